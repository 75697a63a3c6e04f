"""A mystery in the writing: its night, its people, and the ids of all that has been written so far."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from tui_rpg.authoring.generating.cast import CastMember
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.house import House
from tui_rpg.authoring.generating.mystery.deduction import Reasoner
from tui_rpg.authoring.generating.mystery.evidence import Alibi, Evidence, Statement, claim
from tui_rpg.authoring.generating.mystery.night import Night
from tui_rpg.authoring.generating.parts import Master, Officer, Resident
from tui_rpg.english import series

E = TypeVar("E")


@dataclass
class Casebook:
    draft: WorldDraft
    house: House
    night: Night
    evidence: list[Evidence]
    victim: CastMember[Master]
    officer: CastMember[Officer]
    suspects: dict[str, CastMember[Resident]]
    reticent: str
    """Who won't say what they saw until they are won over."""
    noted: dict[Evidence, str] = field(default_factory=dict)
    """The fact that each piece of evidence became."""
    facts: dict[str, str] = field(default_factory=dict)
    """The ids of facts, by what they are to the plot. `grudge/ID` is a suspect's."""
    things: dict[str, str] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)

    @cached_property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.suspects, self.evidence)

    @property
    def thorough(self) -> bool:
        """The officer wants everybody's grudge, and not just that of the accused."""
        return self.draft.length == "long"

    def every(self, kind: type[E]) -> list[E]:
        return [each for each in self.evidence if isinstance(each, kind)]

    def say(self, key: str, /, **slots: str) -> str:
        return self.draft.say(f"mystery.{key}", **slots)

    def aside(self, key: str, /, **slots: str) -> str:
        return self.draft.aside(f"mystery.{key}", **slots)

    def fact(self, key: str, slots: dict[str, str], **keys: Any) -> str:
        """Its text is the wording `fact_KEY`, less any `/ID`."""
        text = self.say(f"fact_{key.partition('/')[0]}", **slots)
        return self.record(key, text, **keys)

    def record(self, key: str, text: str, **keys: Any) -> str:
        """Facts are numbered, since a name could give away what one is."""
        self.facts[key] = self.draft.fact(f"note_{len(self.draft.section('facts')) + 1}", text, **keys)
        return self.facts[key]

    def knows(self, *keys: str) -> Data:
        return {"knows": [self.facts[key] for key in keys]}

    def place(self, room: str) -> dict[str, str]:
        """Slots for wording about a room."""
        part = self.house.rooms[room]
        spot = {"spot": part.spot.name, "where": part.spot.where}
        trace = {"trace": part.trace.name, "worn": part.trace.worn}
        return {
            "room": self.house.called(room),
            "at": part.at,
            "doing": part.doing,
            "noise": part.noise,
            **spot,
            **trace,
        }

    def lying(self, thing: str) -> dict[str, str]:
        """Slots for wording about a thing, and where it is to be found."""
        entry = self.draft[self.things[thing]]
        return self.place(entry["location"]) | {"thing": entry["name"]}

    def when(self, hour: int) -> str:
        return self.draft.kit.hours[hour]

    def names(self, *who: str) -> str:
        return series(self.suspects[each].name for each in who)

    def told(self, told: Statement) -> dict[str, str]:
        """Slots for wording about a statement."""
        others = told.company if isinstance(told, Alibi) else [told.who] if hasattr(told, "who") else []
        slots = {"hour": self.when(told.hour), "teller": self.names(told.teller), "other": self.names(*others)}
        return self.place(told.room) | slots

    def first_story(self, who: str) -> Alibi:
        return claim(self.night, who, self.night.hour)

    def last_story(self, who: str) -> Alibi:
        return claim(self.night, who, self.night.hour, amended=who in self.night.covers)

    def observations(self, who: str, withheld: bool) -> list[Statement]:
        """A liar can't tell what they noticed at the hour of their lie until they have owned up."""
        own = (each for each in self.every(Statement) if each.teller == who and not isinstance(each, Alibi))
        lied = who in self.night.covers
        return sorted((e for e in own if (lied and e.hour == self.night.hour) == withheld), key=lambda e: e.hour)
