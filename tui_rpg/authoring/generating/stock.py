"""Deals a kit's parts, and names for its people."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from tui_rpg.authoring.generating import entries, kits
from tui_rpg.authoring.generating.parts import Article, Kit, KitPart, Person, Place, Terrain
from tui_rpg.english import fold
from tui_rpg.reader.examples import Examples

P = TypeVar("P", bound=KitPart)
_AS_SUITABLE = 0.04
"""Parts whose likeness to the premise differs by less than this may be dealt in either order."""


class Misfit(Exception):
    """These parts make no adventure. Another deal may."""


def by_suitability(parts: Sequence[P], premise: str) -> list[tuple[float, P]]:
    """The best first."""
    suits = {str(place): getattr(part, "suits", ()) for place, part in enumerate(parts)}
    found = Examples(suits).nearest(premise, len(parts)) if premise else []
    return [(each.score, parts[int(each.label)]) for each in found]


class Stock:
    def __init__(self, kit: Kit, rng: Random, premise: str = "", favoured: Sequence[KitPart] = ()) -> None:
        """`favoured` parts are dealt before any others of their lists."""
        self._kit, self._rng, self._premise, self._favoured = kit, rng, premise, favoured
        self._dealt: list[KitPart] = []
        self._labels: set[str] = set()
        self._names: set[str] = set()

    def one(self, pool: Sequence[P], where: Callable[[P], object] = lambda _: True) -> P:
        return self.deal(pool, 1, where)[0]

    def deal(self, pool: Sequence[P], count: int, where: Callable[[P], object] = lambda _: True) -> list[P]:
        """No part comes twice, and no two have the same name for a thing, a place or a role. Raises Misfit."""
        hand: list[P] = []
        for part in self._ordered(pool):
            if len(hand) < count and where(part) and not any(part is each for each in self._dealt):
                labels = set(_labels(part))
                if self._labels.isdisjoint(labels):
                    self._labels |= labels
                    self._dealt.append(part)
                    hand.append(part)
        if len(hand) < count:
            what = type(pool[0]).__name__.lower() if pool else "some"
            raise Misfit(f"the kit has too few {what} parts")
        return hand

    def _ordered(self, pool: Sequence[P]) -> list[P]:
        scores = {id(part): score for score, part in by_suitability(pool, self._premise)}
        luck = {id(part): scores.get(id(part), 0) + self._rng.uniform(0, _AS_SUITABLE) for part in pool}
        favoured, inherited = set(map(id, self._favoured)), set(map(id, self._kit.inherited()))
        return sorted(pool, key=lambda part: (id(part) not in favoured, id(part) in inherited, -luck[id(part)]))

    def name(self, person: Person) -> str:
        """No two begin alike while that can be helped, so that the player can tell people apart."""
        names = self._kit.names
        given = {"she": names.women, "he": names.men}.get(person.pronoun, (*names.women, *names.men))
        pools = {"given": given, "family": names.family}
        return entries.fill(
            person.called, {k: self._unused(pool) for k, pool in pools.items() if f"${k}" in person.called}
        )

    def _unused(self, pool: Sequence[str]) -> str:
        initials = {name[0] for name in self._names}
        if not (free := [name for name in pool if name not in self._names]):
            raise Misfit("the kit has too few names")
        self._names.add(name := self._rng.choice([name for name in free if name[0] not in initials] or free))
        return name


def _labels(part: KitPart) -> Iterator[str]:
    """A terrain's parts are dealt one by one."""
    for _, each, _ in () if isinstance(part, Terrain) else kits.walk(part):
        if isinstance(each, Article | Place):
            yield fold(each.name)
        elif isinstance(each, Person):
            yield fold(each.role)
