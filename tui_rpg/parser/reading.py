"""What the parser makes of a line, and what it remembers from one line to the next."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from tui_rpg.perception.views import View
from tui_rpg.rules.intents import Intent

Outcome = Literal["refused", "question", "confirm", "not_understood"]
Words = tuple[str, ...]
Pins = tuple[tuple[Words, tuple[str, ...]], ...]
"""Noun phrases, each with the ids that the player said it means."""


@dataclass(frozen=True)
class PerceptionFlag:
    """Something that a line takes for granted and the character has no grounds for."""

    phrase: str
    """The player's own words. There is no id, since the parser can't tell a hidden thing from one that isn't there."""
    issue: Literal["not_perceived", "not_present", "not_learned"]
    assumption: str


@dataclass(frozen=True)
class Choice:
    """The game asked which thing was meant."""

    line: str
    phrase: Words
    options: tuple[str, ...]
    pins: Pins = ()


@dataclass(frozen=True)
class Gap:
    """A place in an earlier line for the player to fill."""

    before: str
    after: str
    free: bool = False
    """Any words will do, not only a name."""
    link: str = ""
    """The preposition that the answer needs, unless it brings its own."""

    def filled(self, text: str) -> str:
        return " ".join(filter(None, (self.before, self.link, text, self.after)))


@dataclass(frozen=True)
class Offer:
    """The game asked whether it had understood."""

    intents: tuple[Intent, ...]
    rest: str = ""


@dataclass(frozen=True)
class Context:
    it: tuple[str, ...] = ()
    """The objects of the last command that had any, its target first."""
    them: tuple[str, ...] = ()
    found: tuple[str, ...] | None = None
    """What the last search or opening in this room brought to light."""
    people: tuple[str, ...] = ()
    """The people last referred to, the latest first."""
    pending: Choice | Gap | Offer | None = None
    slip: Gap | None = None
    """Where the word that wasn't understood stood, for `oops`."""
    last: tuple[Intent, ...] = ()
    """For `again`."""
    age: int = 0
    """How many commands there have been since `it` was last pointed at anything."""

    def lost(self) -> Context:
        """After a name that meant nothing here, a pronoun may mean that, so it no longer means what it did."""
        return replace(self, it=(), them=(), found=None, people=())

    def settled(self) -> Context:
        """With no question left open."""
        return replace(self, pending=None, slip=None)

    def noting(self, commands: tuple[Intent, ...], view: View) -> Context:
        """After these commands: pronouns point at their objects, and `again` repeats them."""
        targets = tuple(key for c in commands if (key := c.deed.target))
        others = tuple(key for c in commands for key in c.others if key)
        noted = replace(self, age=self.age + 1).mentioning((*reversed(targets), *others), view)
        things = all(key in view.by_id and view.by_id[key].kind != "exit" for key in targets)
        if commands and self.last and commands[0].verb == self.last[0].verb and things:
            # After `take hat` and `take lamp`, `them` is both.
            earlier = tuple(c.target for c in self.last if c.target)
            targets = tuple(dict.fromkeys((*(self.them if {*earlier} <= {*self.them} else earlier), *targets)))
        return replace(noted.settled(), them=targets if len(targets) > 1 else noted.them, last=commands)

    def mentioning(self, ids: tuple[str, ...], view: View) -> Context:
        found = [view.by_id[key] for key in dict.fromkeys(ids) if key in view.by_id and key != view.player.id]
        things = tuple(
            e.id for e in found if e.kind not in ("exit", "room") and (e.kind != "actor" or e.pronoun == "it")
        )
        people = tuple(e.id for e in found if e.kind == "actor")
        return replace(
            self,
            it=things or self.it,
            age=0 if things else self.age,
            them=tuple(e.id for e in found if e.pronoun == "they")[:1] or self.them,
            people=tuple(dict.fromkeys((*people, *self.people)))[:4],
        )


@dataclass(frozen=True)
class Reading:
    intents: tuple[Intent, ...] = ()
    """The proposed actions of the first clause: several for lists and `all`."""
    rest: str = ""
    """The remaining clauses, to be read against the view that these commands leave. With no commands, what
    is left undone."""
    context: Context = field(default_factory=Context)
    notes: tuple[str, ...] = ()
    """Shown first: a corrected spelling, or what was assumed."""
    guessed: bool = False
    """The words were not taken as they stood: one was respelt or passed over, or they were only like a command."""
    outcome: Outcome | None = None
    """Set when there are no commands."""
    reply: str = ""
    interpretable: bool = False
    """The rules gave up, and a model may try."""
    options: tuple[Intent, ...] = ()
    """The reader's best few, for a model to choose among."""
    easy: bool = False
    """The clause is a verb and things that are nobody else's, so a sure choice that is reversible needs no `yes`."""
    wondrous: bool = False
    """It was refused as impossible, which the words that a world listens for are not."""
    needless: bool = False
    """What it asks for is so already, which in a chain is no reason to stop."""
    gist: str = ""
    """The reading in plain words: `take the oil lamp`."""
    referenced: tuple[str, ...] = ()
    flags: tuple[PerceptionFlag, ...] = ()
