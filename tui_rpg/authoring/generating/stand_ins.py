"""Parts for people and things that a premise or a card brings, and that no kit has."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, TypeVar

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Goal, Master, Patron, Person, Prize, Resident, Rival, Sidekick, Terrain
from tui_rpg.world.source import read_data

P = TypeVar("P", bound=Person)
LISTS: dict[type[Person], str] = {
    Master: "masters",
    Patron: "patrons",
    Resident: "residents",
    Rival: "rivals",
    Sidekick: "companions",
}
"""Where a kit keeps each sort of person."""


@dataclass(frozen=True)
class Somebody:
    role: str
    name: str = ""
    """Without one, the kit supplies it."""
    pronoun: str = "they"
    description: str = ""


def literal(text: str) -> str:
    """Outside words, with nothing in them that a kit or a world would fill in."""
    return text.replace("$", "$$").replace("{", "(").replace("}", ")")


@cache
def _written() -> dict[str, Any]:
    return read_data(files(__package__).joinpath("stand_ins.yaml").read_text("utf-8"), "stand_ins.yaml")


def how_many(sort: type[Person]) -> int:
    return len(_written()[LISTS[sort]])


class StandIns:
    """Gives out each written part once, for as long as they last."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._left: dict[str, list[Data]] = {}

    def _next(self, name: str) -> Data:
        if not self._left.get(name):
            self._left[name] = self._rng.sample(_written()[name], len(_written()[name]))
        return self._left[name].pop()

    def person(self, sort: type[P], who: Somebody) -> P:
        written = self._next("people") | (self._next(LISTS[sort]) if sort in LISTS else {})
        own: Data = {"role": literal(who.role), "called": literal(who.name) or "$given $family", "pronoun": who.pronoun}
        own |= {"description": literal(who.description)} if who.description else {}
        own |= {"suits": own["role"]} if sort is Master else {}
        return sort.model_validate(entries.filled(written, {"role": own["role"]}) | own)

    def prize(self, thing: str, description: str = "") -> Prize:
        written = entries.filled(self._next("prizes"), {"thing": literal(thing)})
        item = _named(thing) | {
            "description": literal(description) or "You have heard so much that it is like meeting someone famous."
        }
        return Prize.model_validate(written | _titled(thing) | {"item": item})

    def goal(self, thing: str, terrain: Terrain, description: str = "") -> Goal:
        written = entries.filled(self._next("goals"), {"thing": literal(thing)})
        prize = written["prize"] | _named(thing) | ({"description": literal(description)} if description else {})
        return Goal.model_validate(written | _titled(thing) | self._within(terrain) | {"prize": prize})

    def rescue(self, who: Somebody, terrain: Terrain) -> Goal:
        title = _titled(f"search for {who.name or f'the {who.role}'}")
        return Goal.model_validate(
            self._next("rescues") | title | self._within(terrain) | {"captive": self.person(Person, who)}
        )

    def _within(self, terrain: Terrain) -> Data:
        return {"terrain": terrain.id, "sanctum": self._rng.choice(terrain.places)}


def _named(thing: str) -> Data:
    return {"name": literal(thing), "aliases": [literal(thing.split(" of ")[0].split()[-1])]}


def _titled(thing: str) -> Data:
    small = ("of", "for", "the")
    title = " ".join(word if word in small else word[0].upper() + word[1:] for word in thing.split())
    return {"title": literal(f"The {title}"), "suits": literal(thing)}
