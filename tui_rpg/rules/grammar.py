"""What the parser and the engine agree on: how a verb is typed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Want = Literal[
    "any", "takeable", "held", "worn", "wearable", "person", "openable", "closable", "lockable", "holder", "edible",
    "drinkable", "light", "way", "place", "for_sale", "weapon",
]  # fmt: skip
"""What a verb would rather have, for choosing among things of one name and for `all`. Never a reason to refuse."""

Role = Literal[
    "looking", "surveying", "travel", "entering", "pursuing", "addressed", "voiced", "wary", "reversible", "costly",
    "lasting", "counted", "naming", "asking", "wanting", "seeking", "uncovering",
]  # fmt: skip
"""What the parser needs to know of a verb, so that it need know none by name.

- `looking`: it only shows something. `surveying`: it takes in the whole place, so it can do without an object.
- `seeking`: it hunts for what is hidden. `uncovering`: it raises a rug or a curtain to do so.
- `travel`: it takes the player through an exit. `entering`: a gap or an arch will do for the exit.
  `pursuing`: it goes after something, which may be no more than a trail.
- `addressed`: speech that needs a listener. `voiced`: speech that is quoted, and may be said to the air.
  `asking`: its words are a question. `wanting`: they name what is asked for.
- `wary`: it is done for fear of something, so a reason given for it must be one that the character has.
- `reversible`: easily taken back, so an unsure reading may be acted on. `costly`: it spends or gives something away.
- `lasting`: a length of time may go with it, as the amount, in minutes. `counted`: so may a number of times.
- `naming`: its text is a name, taken as typed.
"""

OWN_GROUP = "In this story"
"""The heading of a world's own verbs, which win ties with the built-in ones."""
_TARGETS = frozenset({"TARGET", "TARGETS", "WAY", "PLACE"})


@dataclass(frozen=True)
class Grammar:
    """A verb's outward face.

    Each form is a row of tokens. Lower-case tokens are typed words, with `|` between alternatives, `_` joining
    the words of a phrase, and `?` after an optional one. Capitals are slots:

    - `TARGET`: one perceived entity; `TARGETS`: several, or `all`; `SECOND`: the other object.
    - `WAY`: a direction, as the target. `PLACE`: any known room, thing or person, as the target.
    - `TEXT`: free words, kept as typed. `SUM`: money, as the amount.

    For example `take|get|pick_up TARGETS from|out_of SECOND`.
    """

    name: str
    forms: tuple[str, ...]
    help: str = ""
    """An example and a few words, as `put lamp on table: put something in or on something`."""
    group: str = ""
    """The heading it has in `help`."""
    target: Want = "any"
    second: Want = "any"
    grave: bool = False
    """Violent, or not to be taken back in the story. Its object is never guessed."""
    meta: bool = False
    """About the game, not in it. It takes no time, and a model never picks it."""
    roles: tuple[Role, ...] = ()
    questions: tuple[str, ...] = ()
    """Further forms, for the questions and turns of phrase that it answers: `what is in TARGET`."""
    phrase: str = ""
    """How a reading is put to the player, if not as `VERB {target} with {second}`."""

    @cached_property
    def _slots(self) -> tuple[frozenset[str], ...]:
        return tuple(frozenset(filter(str.isupper, form.split())) for form in self.forms)

    def takes(self, slot: str) -> bool:
        return any(slot in slots for slots in self._slots)

    def needs(self, slot: str) -> bool:
        return bool(self.forms) and all(slot in slots for slots in self._slots)

    @property
    def takes_target(self) -> bool:
        return any(slots & _TARGETS for slots in self._slots)

    @property
    def stands_alone(self) -> bool:
        """It can do without a target."""
        return any(not slots & _TARGETS for slots in self._slots)

    @property
    def curious(self) -> bool:
        """It only finds things out, which costs too little to be worth a question."""
        return "looking" in self.roles or "seeking" in self.roles

    @property
    def weighty(self) -> bool:
        """It spends, gives, harms or moves, so it is never done on a guess."""
        return self.grave or "costly" in self.roles or "travel" in self.roles


class Grammars(dict[str, Grammar]):
    """A world's verbs by name, in the order in which they win ties."""

    def first(self, *roles: Role, target: Want | None = None) -> Grammar | None:
        """The plainest verb for a job: the first with these roles that wants this kind of target."""
        fitting = (each for each in self.values() if {*roles} <= {*each.roles} and target in (None, each.target))
        return next(fitting, None)
