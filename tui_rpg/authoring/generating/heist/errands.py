"""Turns a choice of answers into a walkthrough, and looks for the shortest choice."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from tui_rpg.authoring.generating.chart import Link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.route import Route
from tui_rpg.authoring.generating.stock import Misfit


class Legwork(NamedTuple):
    """Something to go and do. One that two answers share is done once."""

    room: str
    commands: tuple[str, ...] = ()
    opens: tuple[Link, ...] = ()
    bars: tuple[Link, ...] = ()
    noise: int = 0
    waits: bool = False
    """Until every earlier answer is complete."""
    dash: str = ""
    """A room to make for at once, while the chance lasts."""
    search: str = ""
    """A command that comes first, unless an earlier errand has made the same search."""
    knack: bool = False
    """It uses up the companion's one turn."""


Answer = tuple[Legwork, ...]


@dataclass
class Run:
    route: Route
    noises: list[tuple[int, int]] = field(default_factory=list)
    """After how many commands each was made, and how loud it was."""


class Planner:
    def __init__(self, draft: WorldDraft, start: str, barred: Sequence[Link]) -> None:
        """A link opens once it has been opened as often as it was barred."""
        self._draft, self._start, self._barred = draft, start, Counter(barred)
        self._walks: dict[tuple[str, frozenset[Link]], dict[str, list[str]]] = {}

    def _from(self, room: str, barred: frozenset[Link]) -> dict[str, list[str]]:
        """The directions to each room that can be reached."""
        if (room, barred) not in self._walks:
            chart = self._draft.chart
            paths = chart.paths(room, barred).items()
            self._walks[room, barred] = {end: list(map(chart.way, [room, *path], path)) for end, path in paths}
        return self._walks[room, barred]

    def run(self, answers: Sequence[Answer]) -> Run:
        """Always does the nearest errand that is due. Raises Misfit if none is."""
        bars, result = self._barred.copy(), Run(route := Route(self._draft, self._start))
        barred, left = frozenset(bars), [list(answer) for answer in answers]
        while left:
            walks = self._from(route.room, barred)
            due = [rest[0] for rest in left if rest[0].room in walks and (rest is left[0] or not rest[0].waits)]
            if not due:
                raise Misfit(f"nothing leads to {left[0][0].room}")
            errand = min(due, key=lambda each: len(walks[each.room]))
            for rest in left:
                if errand in rest:
                    rest.remove(errand)
            left = list(filter(None, left))
            route.commands += walks[errand.room]
            if errand.search and errand.search not in route.commands:
                route.do(errand.search)
            route.commands += errand.commands
            result.noises.append((len(route.commands), errand.noise))
            if errand.bars or errand.opens:
                bars.update(errand.bars)
                bars.subtract(errand.opens)
                barred = frozenset(+bars)
            if errand.dash:
                if errand.dash not in (onward := self._from(errand.room, barred)):
                    raise Misfit(f"nothing leads to {errand.dash}")
                route.commands += onward[errand.dash]
            route.room = errand.dash or errand.room
        return result

    def _length(self, plan: Sequence[Answer]) -> float:
        """Waiting for a guard is not counted, since with luck there is none to do."""
        if len({errand for answer in plan for errand in answer if errand.knack}) <= 1:
            with suppress(Misfit):
                return sum(" until " not in each for each in self.run(plan).route.commands)
        return float("inf")

    def shortest(self, options: Sequence[Sequence[Answer]], plan: Sequence[Answer]) -> float:
        """The fewest commands found by changing one of the plan's answers at a time, for as long as that helps."""
        best, before = self._length(plan), float("inf")
        while best < before:
            before = best
            for at, others in enumerate(options):
                for other in (each for each in others if each != plan[at]):
                    if (length := self._length(changed := [*plan[:at], other, *plan[at + 1 :]])) < best:
                        best, plan = length, changed
        return best
