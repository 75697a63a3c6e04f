"""A turn in the making: a draft of the state, and what there is to tell of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from tui_rpg.english import capital
from tui_rpg.perception import names, scope
from tui_rpg.perception.cues import SpeechAct
from tui_rpg.perception.text import chosen, render
from tui_rpg.perception.views import EntityView, Kind, Known
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Command, Intent, Meaning, Speech
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.entities import Thing
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.messages import Message, MessageType
from tui_rpg.world.minds import Npc
from tui_rpg.world.script import Effect, Passage
from tui_rpg.world.state import State, Table

MAX_STEPS = 5_000
"""Effects in one tick."""
MAX_CHAIN = 40
"""Effects set off by effects."""

Earshot = Literal["listener", "room", "loud"]


class Refused(Exception):
    """The action can't be done. Nothing changes, and no time passes."""


class Asked(Refused):
    """The action needs more from the player."""


class Warned(Refused):
    """The action can't be taken back, and waits for a yes."""

    def __init__(self, question: str, intent: Intent) -> None:
        super().__init__(question)
        self.intent = intent


class Failed(Exception):
    """The action was tried, and didn't work. It takes time, and can be seen."""


class Runaway(Exception):
    """A world's rules set each other off without end."""


@dataclass(frozen=True)
class Noun:
    """Something that an action is about. It formats as `the lamp`."""

    id: str
    kind: Kind
    the: str
    pronoun: str = "it"
    thing: Thing | None = None
    npc: Npc | None = None
    seen: EntityView | None = None
    """As it was perceived when the action began. None for something that is only known of."""
    known: Known | None = None
    """How it is remembered, if it is not perceived."""

    def __str__(self) -> str:
        return self.the

    @property
    def The(self) -> str:
        return "You" if self.id == PLAYER else capital(self.the)

    @property
    def plural(self) -> bool:
        return self.id == PLAYER or (self.pronoun == "they" and self.npc is None)

    @property
    def it(self) -> str:
        return {"he": "him", "she": "her", "they": "them"}.get(self.pronoun, "it")

    def does(self, one: str, many: str | None = None) -> str:
        """The subject with its verb: `does("is", "are")`, `does("opens")`."""
        return f"{self.The} {(many or one.removesuffix('s')) if self.plural else one}"

    @property
    def is_(self) -> str:
        return self.does("is", "are")


@dataclass(frozen=True)
class Verb:
    grammar: Grammar
    perform: Callable[["Turn", "Action"], None]
    past: str
    """How onlookers remember it: `took {target}`. A part in [brackets] is left out if its slot is empty."""
    type: str
    """What the significance monitor scores it as."""
    touches: bool = True
    """Its objects must be within reach."""
    holds: bool = False
    """The target is picked up first."""
    far: bool = False
    """The target may be anything that the character knows of."""
    like: tuple[str, ...] = ()
    """A world's rules for these verbs apply to it too."""
    free: bool = False
    """Takes no time, and nobody notices."""
    narrated: bool = True
    earshot: Earshot = "room"
    """For speech."""
    provokes: bool = False
    """A mind may take offence at it."""
    on_parts: bool = False
    """It is done to a lock itself, where other verbs are done to what has the lock."""
    anyone: bool = False
    """A character can do it too, so it is written about `turn.doer` and `turn.room`, never about the player."""
    timeless: bool = False
    """Moves no clock, but is noticed."""

    @property
    def name(self) -> str:
        return self.grammar.name


@dataclass
class Action:
    """A command bound to the world. Carrying it out fills in the fields after `implicit`."""

    verb: Verb
    object: Noun | None = None
    second: Noun | None = None
    text: str = ""
    stealthy: bool = False
    intent: Intent = field(default=Intent(""))
    """What the parser made of the line, if it came from one."""
    actor: str = PLAYER
    implicit: bool = False
    type: str = ""
    """Overrides the verb's."""
    past: str = ""
    """Overrides the verb's."""
    topic: str | None = None
    addressee: str | None = None
    private: bool = False
    """Only the addressee hears."""
    stealth: int | None = None
    """The roll, once made."""
    deed: tuple[str, str, int] | None = None
    """Its kind, text and weight."""
    victim: str | None = None
    shows: tuple[EntityView, ...] | None = None
    """What its result is about, if that is not its objects."""
    passing: bool = False
    """A step on the way to somewhere else."""
    ticks: int = 1
    """How long it lasts, unless something happens first."""
    then: list[Command] = field(default_factory=list)
    """Commands that take this one's place."""

    @property
    def meaning(self) -> Meaning:
        return self.intent.meaning if isinstance(self.intent, Speech) else Meaning()

    @property
    def target(self) -> Noun:
        if self.object is None:
            raise Asked(f"What do you want to {self.verb.name.replace('_', ' ')}?")
        return self.object


@dataclass(frozen=True)
class SaidLine:
    """What an NPC said this turn, and why."""

    act: SpeechAct
    heard: str
    message: Message
    replaceable: bool
    """It carries no clue, so a model may find other words for it."""


@dataclass(frozen=True)
class Trigger:
    """A mind has reached its threshold, with all that it had noticed since the last time."""

    mind: str
    acts: tuple[t.Act, ...]
    folded: tuple[tuple[str, int], ...] = ()


class Turn:
    """`state` is a private fork, so nothing that is done here touches the state that the turn began from."""

    def __init__(self, state: State, verbs: Mapping[str, Verb], apply: Callable[["Turn", Effect], None]) -> None:
        self.state, self.world, self.verbs, self._apply = state.fork(), state.world, verbs, apply
        self.number = state.get(t.TURN) + 1
        self.messages: list[Message] = []
        self.authored: list[str] = []
        """The author's own texts that were put into words for it."""
        self.answers: dict[str, SaidLine] = {}
        self.triggers: list[Trigger] = []
        """Those not yet answered."""
        self.source: str | None = None
        """Who or what the facts learned just now come from."""
        self.stealth: int | None = None
        """The stealth roll of the action under way."""
        self.actor = PLAYER
        """Whose action is under way."""
        self.unseen: list[str] | None = None
        """While they act where the player can't see, what would have been told of it."""
        self.deflected = False
        """Something said to someone got only a line that would do for anything."""
        self._steps = self._depth = 0

    @property
    def doer(self) -> Noun:
        return self.noun(self.actor)

    @property
    def room(self) -> str:
        """Where the actor is."""
        return self.state.get(t.WHERE, self.actor) or self.state.here

    @contextmanager
    def acting(self, actor: str) -> Iterator[list[str]]:
        """Within this, actions are the actor's. It yields the list that takes what the player doesn't perceive."""
        state, outer = self.state, (self.actor, self.unseen)
        watched = actor == PLAYER or (state.get(t.WHERE, actor) == state.here and actor in scope.perceived(state))
        unseen: list[str] = []
        self.actor, self.unseen = actor, None if watched else unseen
        try:
            yield unseen
        finally:
            self.actor, self.unseen = outer

    def run(self, effects: Sequence[Effect]) -> None:
        self._steps += len(effects)
        if self._steps > MAX_STEPS or self._depth >= MAX_CHAIN:
            raise Runaway(f"more than {MAX_CHAIN} effects deep or {MAX_STEPS:,} in all")
        self._depth += 1
        try:
            for effect in effects:
                self._apply(self, effect)
        finally:
            self._depth -= 1

    def renew_budget(self) -> None:
        """Each tick may run as many effects as the last, so that a long wait is not taken for a runaway."""
        self._steps = 0

    def mark(self) -> Callable[[], None]:
        """Returns a function that takes the turn back to this point."""
        kept = (self.state.copy(), self.messages.copy(), self.answers.copy(), self.triggers.copy())

        def restore() -> None:
            self.state, self.messages, self.answers, self.triggers = kept

        return restore

    def noun(self, id: str, seen: EntityView | None = None) -> Noun:
        state, thing, npc = self.state, self.world.things.get(id), self.world.npcs.get(id)
        kind: Kind = thing.kind if thing else "room" if id in self.world.rooms else "actor"
        the = "you" if id == PLAYER != self.actor else names.the(state, id)
        return Noun(id, kind, the, names.pronoun(state, id), thing, npc, seen)

    def text(self, text: tuple[Passage, ...], **fills: str) -> str:
        """Passages that take turns do so in order, from the first."""
        plain = [passage for passage in chosen(self.state, text, 0)[:1] if passage.if_ is None and not passage.also]
        rotates = plain and sum(passage.if_ is None and not passage.also for passage in text) > 1
        place = self.count(t.PASSAGES_SHOWN, dice.number(0, plain[0].text)) if rotates else 0
        self.authored.append(render(self.state, text, place, **fills))
        return self.authored[-1]

    def count(self, table: Table[int], *key: object) -> int:
        """How many times this was counted before."""
        return self.state.add(table, "/".join(map(str, key))) - 1

    def counted(self, table: Table[int], *key: object) -> int:
        return self.state.get(table, "/".join(map(str, key)))

    def vary(self, *wordings: str) -> str:
        """One of several ways to say the same thing."""
        return dice.pick(wordings, self.state.seed, "wording", wordings[0], self.state.get(t.TICK))

    def say(self, content: str, type: MessageType = "narrative", **payload: Any) -> None:
        if content and self.unseen is not None and type == "narrative":
            self.unseen.append(content)
        elif content:
            self.messages.append(Message(type, content, payload=payload or None))

    def report(self, action: Action, content: str) -> None:
        """An action's stock reply, which an implicit step of the player's does without."""
        if not action.implicit or action.actor != PLAYER:
            self.say(content)

    def speak(self, mind: str, words: str, act: SpeechAct = "tell", heard: str = "", replaceable: bool = False) -> None:
        """Shows a mind's words, if it can be heard. The dead, the absent and the hidden never speak."""
        if words and (message := self.speech(mind, words)):
            self.messages.append(message)
            self.answers[mind] = SaidLine(act, heard, message, replaceable)

    def speech(self, mind: str, words: str) -> Message | None:
        state = self.state
        if mind in self.world.powers:
            return Message("owner", words, speaker=names.name(state, mind))
        if scope.lurking(state, mind) or mind not in scope.present(state, state.here):
            return None
        if not self.world.npcs[mind].speaks:
            return Message("narrative", words)
        if scope.concealment(state, mind):  # speaking up picks them out of a crowd
            state.set(t.REVEALED, mind, True)
        placed = mind in scope.perceived(state) or state.get(t.SEEN, mind) is not None
        return Message("npc", words, speaker=capital(names.name(state, mind)) if placed else "A voice")
