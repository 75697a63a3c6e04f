"""Turns a choice of answers into a walkthrough, and looks for the shortest choice."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tui_rpg.authoring.generating.chart import Link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.route import Route
from tui_rpg.authoring.generating.stock import Misfit


@dataclass(frozen=True)
class Errand:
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


Answer = tuple[Errand, ...]


@dataclass
class Run:
    route: Route
    noises: list[tuple[int, int]] = field(default_factory=list)
    """After how many commands each was made, and how loud it was."""


def run(draft: WorldDraft, start: str, barred: Sequence[Link], answers: Sequence[Answer]) -> Run:
    """Always does the nearest errand that is due. A link opens once it has been opened as often as it was barred."""
    bars, done, result = Counter(barred), set[Errand](), Run(Route(draft, start))
    route = result.route
    while left := [rest for answer in answers if (rest := [each for each in answer if each not in done])]:
        route.barred = set(+bars)
        paths = draft.chart.paths(route.room, route.barred)
        due = [rest[0] for rest in left if rest[0].room in paths and (rest is left[0] or not rest[0].waits)]
        if not due:
            raise Misfit(f"nothing leads to {left[0][0].room}")
        done.add(errand := min(due, key=lambda each: len(paths[each.room])))
        route.go(errand.room)
        if errand.search and errand.search not in route.commands:
            route.do(errand.search)
        route.commands += errand.commands
        result.noises.append((len(route.commands), errand.noise))
        bars.update(errand.bars)
        bars.subtract(errand.opens)
        if errand.dash:
            route.barred = set(+bars)
            route.go(errand.dash)
    return result


def shortest(
    draft: WorldDraft,
    start: str,
    barred: Sequence[Link],
    options: Sequence[Sequence[Answer]],
    plans: Sequence[Sequence[Answer]],
) -> int:
    """The fewest commands found by changing one answer at a time, from each of these plans, while that helps.

    Waiting for a guard is not counted, since with luck there is none to do.
    """
    lengths: dict[tuple[Answer, ...], float] = {}

    def length(plan: tuple[Answer, ...]) -> float:
        if plan not in lengths:
            lengths[plan] = float("inf")
            if sum(errand.knack for answer in plan for errand in answer) <= 1:
                with suppress(Misfit):
                    commands = run(draft, start, barred, plan).route.commands
                    lengths[plan] = sum(" until " not in each for each in commands)
        return lengths[plan]

    for plan in map(tuple, plans):
        while True:
            near = [(*plan[:at], other, *plan[at + 1 :]) for at, others in enumerate(options) for other in others]
            if length(best := min(near, key=length)) >= length(plan):
                break
            plan = best
    return int(min(lengths.values()))
