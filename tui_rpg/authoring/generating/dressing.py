"""Puts the premise's own people, places and prize among a kit's parts, to be dealt first."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from tui_rpg.authoring.generating import entries, stand_ins
from tui_rpg.authoring.generating.parts import (
    Goal,
    Kit,
    KitPart,
    Master,
    Patron,
    Person,
    Resident,
    Rival,
    Site,
    Terrain,
)
from tui_rpg.authoring.generating.plots import Kind
from tui_rpg.authoring.generating.slots import PremiseReader
from tui_rpg.authoring.generating.stand_ins import Somebody, StandIns, literal
from tui_rpg.authoring.generating.stock import by_suitability
from tui_rpg.english import fold, mentions, stems

P = TypeVar("P", bound=KitPart)
Named = TypeVar("Named", Site, Terrain)


@dataclass
class Wardrobe:
    """A kit, and the parts of it that are wanted most."""

    kit: Kit
    rng: Random
    favoured: list[KitPart] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.stand_ins = StandIns(self.rng)

    def favour(self, pool: str, part: KitPart, instead_of: KitPart | None = None) -> None:
        rest = (each for each in getattr(self.kit, pool) if each is not instead_of and each is not part)
        self.kit = self.kit.model_copy(update={pool: (part, *rest)})
        self.favoured.append(part)


class Dresser:
    def __init__(self, wardrobe: Wardrobe, slots: PremiseReader) -> None:
        self._wardrobe, self._slots = wardrobe, slots
        self._used: set[str] = set()

    def steps(self, kind: Kind) -> list[Callable[[], object]]:
        """Each fills one slot, and leaves the kit's own part where the premise has none."""
        asks = "Who asks for help?"
        if kind == "mystery":
            victim, suspect = "Who has been killed?", "Who is suspected?"
            return [lambda: self._person(Master, victim), self._site, lambda: self._person(Resident, suspect)]
        if kind == "heist":
            owner = "Who owns what is to be stolen?"
            return [self._prize, lambda: self._person(Master, owner), self._site, lambda: self._person(Patron, asks)]
        rival = "Who is the rival or enemy?"
        return [self._goal, lambda: self._person(Patron, asks), lambda: self._person(Rival, rival)]

    def _fresh(self, phrase: str) -> bool:
        """One thing in the premise fills one slot."""
        fresh = bool(phrase) and self._used.isdisjoint(stems(phrase)[-1:])
        self._used.update(stems(phrase) if fresh else ())
        return fresh

    def _somebody(self, question: str) -> Somebody | None:
        who = self._slots.person(question)
        return who if who and self._fresh(who.name or who.role) else None

    def _person(self, sort: type[Person], question: str) -> None:
        """One of the kit's own does better than a stand-in, if it is the same sort of person."""
        if not (who := self._somebody(question)):
            return
        wardrobe, pool = self._wardrobe, stand_ins.LISTS[sort]
        alike = [each for each in getattr(wardrobe.kit, pool) if not who.role or mentions(who.role, each.role)]
        if alike := [each for each in alike if each.pronoun == who.pronoun and not who.description]:
            base = self._best(alike)
            wardrobe.favour(pool, base.model_copy(update={"called": literal(who.name) or base.called}), base)
        else:
            wardrobe.favour(pool, wardrobe.stand_ins.person(sort, replace(who, role=who.role or "stranger")))

    def _best(self, parts: Sequence[P]) -> P:
        ranked = by_suitability(parts, self._slots.premise)
        return ranked[0][1] if ranked else self._wardrobe.rng.choice(parts)

    def _site(self) -> None:
        if self._fresh(name := self._slots.place("In what building does it happen?")) and self._wardrobe.kit.sites:
            base = self._best(self._wardrobe.kit.sites)
            self._wardrobe.favour("sites", _renamed(base, literal(name)), base)

    def _prize(self) -> None:
        if self._fresh(thing := self._slots.thing("What object is to be stolen?")):
            own = (each for each in self._wardrobe.kit.prizes if fold(each.item.name) == fold(thing))
            part = next(own, None) or self._wardrobe.stand_ins.prize(thing, self._slots.looks(f"the {thing}"))
            self._wardrobe.favour("prizes", part)

    def _goal(self) -> None:
        wardrobe, slots = self._wardrobe, self._slots
        if not (wardrobe.kit.goals and (deep := [each for each in wardrobe.kit.terrains if each.depth == "deep"])):
            return
        base = self._best(wardrobe.kit.goals)
        name = slots.place("What place does the journey lead to?")
        name = name if self._fresh(name) else ""
        terrain = self._best(deep)
        goal: Goal = base
        if who := self._somebody("Who must be rescued?"):
            goal = wardrobe.stand_ins.rescue(replace(who, role=who.role or "traveller"), terrain)
        elif self._fresh(thing := slots.thing("What object must be found?")):
            goal = wardrobe.stand_ins.goal(thing, terrain, slots.looks(f"the {thing}"))
        if goal is not base and (need := slots.opening()):
            goal = goal.model_copy(update={"need": literal(need)})
        wardrobe.favour("goals", goal)
        if name:  # a kit's goal names its own terrain, so the premise's is then crossed on the way there
            wild = [each for each in wardrobe.kit.terrains if each.depth == "wild"]
            crossed = self._best(wild) if goal is base and wild else terrain
            wardrobe.favour("terrains", _renamed(crossed, literal(name)), crossed)


def _renamed(place: Named, name: str) -> Named:
    """Its own text may call it by its name, with or without the article."""
    old = re.compile(rf"\b(?:[Tt]he )?{re.escape(place.name.removeprefix('the '))}\b")
    renamed = entries.rewritten(place, lambda text: entries.fill(old.sub("$renamed", text), {"renamed": name}))
    return renamed.model_copy(update={"name": name})
