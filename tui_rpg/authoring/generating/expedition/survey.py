"""Draws the bare map of a journey: its regions, loops and barred ways, before anything has a name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import combinations, pairwise, permutations, product
from random import Random

from tui_rpg.authoring.generating.stock import Misfit

Point = tuple[int, int]
Leg = tuple[Point, Point]
"""From the side that is nearer home."""
_BLOCK = 3
"""Each region lies in a square of this side."""
_TRIES = 400
_SHAPES: dict[int, list[list[Point]]] = {
    3: [[(0, 0), (0, 1), (0, 2)], [(0, 0), (0, 1), (1, 1)]],
    4: [
        [(0, 0), (0, 1), (0, 2), (0, 3)],
        [(0, 0), (0, 1), (1, 1), (1, 2)],
        [(0, 0), (0, 1), (0, 2), (1, 2)],
        [(0, 0), (0, 1), (1, 0), (1, 1)],
    ],
    5: [
        [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)],
        [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)],
        [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)],
        [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2)],
    ],
}
"""Where the regions' squares lie, by their number. Those that touch are joined, so four in a square make a fork."""
_FIXED_COMMANDS = 5
"""The briefing, finding the way in, going in, choosing, and reporting."""


@dataclass
class Survey:
    regions: list[list[Point]]
    """The edge first, and the deep last."""
    links: list[Leg]
    start: Point = (0, 0)
    threshold: Point = (0, 0)
    """The sanctum lies beside it."""
    landing: Point = (0, 0)
    """Where the short way home comes out."""
    gates: list[Leg] = field(default_factory=list)
    keepers: list[Point] = field(default_factory=list)
    """In each region, where someone knows its part of the directions."""
    caches: list[Point] = field(default_factory=list)
    """And where that part is written down."""

    def paths(self, start: Point) -> dict[Point, list[Point]]:
        """The quickest to each point, with both its ends. A barred way counts double."""
        onward: dict[Point, list[Point]] = {}
        for one, other in self.links:
            onward.setdefault(one, []).append(other)
            onward.setdefault(other, []).append(one)
        found: dict[Point, list[Point]] = {}
        heap = [(0, [start])]
        while heap:
            cost, path = heappop(heap)
            if found.setdefault(here := path[-1], path) is path:
                for other in onward.get(here, ()):
                    heappush(heap, (cost + 1 + ((here, other) in self.gates), [*path, other]))
        return found

    def par(self) -> int:
        """The commands needed by someone who knows the map, wins every roll, and takes a step at a time."""
        paths = {point: self.paths(point) for point in (self.start, *self.keepers, *self.caches)}

        def cost(stops: Sequence[Point]) -> int:
            legs = pairwise((self.start, *stops, self.threshold))
            steps = [step for one, other in legs for step in pairwise(paths[one][other])]
            first_crossings = {frozenset(step): step for step in reversed(steps)}.values()
            learning = sum(1 if stop in self.keepers else 2 for stop in stops)
            return len(steps) + sum(step in self.gates for step in first_crossings) + learning

        sources = product(*zip(self.keepers, self.caches, strict=True))
        outward = min(cost((first, *tour)) for first, *rest in sources for tour in permutations(rest))
        homeward = 2 * (len(self.regions) - 2) + len(paths[self.start][self.landing]) - 1
        return outward + homeward + _FIXED_COMMANDS

    def open_beside(self, point: Point) -> list[Point]:
        taken = {each for region in self.regions for each in region}
        x, y = point
        return [each for each in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)) if each not in taken]


def surveyed(rng: Random, sizes: Sequence[int], inner_gates: int, least: int) -> Survey:
    """With regions of these sizes, and a par of at least `least`. Raises Misfit."""
    across, along, turned = rng.choice((1, -1)), rng.choice((1, -1)), rng.random() < 0.5
    shape = [(x * across, y * along) for x, y in rng.choice(_SHAPES[len(sizes)])]
    blocks = [(y, x) if turned else (x, y) for x, y in shape]
    for _ in range(_TRIES):
        if (survey := _laid(rng, blocks, sizes)) and _marked(rng, survey, inner_gates) and survey.par() >= least:
            return survey
    raise Misfit("no map of that shape is long enough")


def _square(block: Point) -> list[Point]:
    return [(block[0] * _BLOCK + x, block[1] * _BLOCK + y) for x in range(_BLOCK) for y in range(_BLOCK)]


def _apart(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _laid(rng: Random, blocks: list[Point], sizes: Sequence[int]) -> Survey | None:
    """There are two ways on from each region, or sometimes one from the edge."""
    joins = [(a, b) for a, b in combinations(range(len(blocks)), 2) if _apart(blocks[a], blocks[b]) == 1]
    crossings: list[Leg] = []
    for near, far in joins:
        lanes = [leg for leg in product(_square(blocks[near]), _square(blocks[far])) if _apart(*leg) == 1]
        forks = sum(each == near for each, _ in joins) > 1
        crossings += rng.sample(lanes, 1 if forks or (not near and rng.random() < 0.6) else 2)
    survey = Survey([], list(crossings))
    for block, size in zip(blocks, sizes, strict=True):
        fixed = [point for point in _square(block) if any(point in leg for leg in crossings)]
        spare = [point for point in _square(block) if point not in fixed]
        draws = (fixed + rng.sample(spare, size - len(fixed)) for _ in range(8 * (size >= len(fixed))))
        region = next((each for each in draws if len(Survey([], list(_links(each))).paths(each[0])) == size), None)
        if region is None:
            return None
        survey.regions.append(region)
        survey.links += _links(region)
    survey.gates = [leg for leg in crossings if leg[0] not in survey.regions[0]]
    return survey


def _links(region: list[Point]) -> Iterator[Leg]:
    """Between neighbours, and across a corner where there is no way round it."""
    for one, other in combinations(region, 2):
        corners = {(one[0], other[1]), (other[0], one[1])}
        if _apart(one, other) == 1 or (_apart(one, other) == 2 and corners.isdisjoint(region)):
            yield one, other


def _marked(rng: Random, survey: Survey, inner_gates: int) -> bool:
    """Says whether all that a journey needs could be placed."""
    edge, *beyond = survey.regions
    inward = survey.paths(beyond[-1][0])
    survey.start = max(edge, key=lambda point: len(inward[point]) + rng.random())
    paths = survey.paths(survey.start)
    landings = [point for point in edge if point != survey.start and survey.open_beside(point)]
    thresholds = [point for point in beyond[-1] if survey.open_beside(point)]
    if not (landings and thresholds):
        return False
    survey.landing = max(landings, key=lambda point: len(paths[point]) + 2 * rng.random())
    survey.threshold = max(thresholds, key=lambda point: len(paths[point]) + rng.random())
    for region in beyond:
        for _ in range(inner_gates * 2 + 1 if region is beyond[-1] else inner_gates):
            road = list(pairwise(survey.paths(survey.start)[survey.threshold]))
            taken = {survey.threshold, *(near for near, _ in survey.gates)}
            legs = [leg for one, other in _links(region) for leg in ((one, other), (other, one))]
            legs = [(near, far) for near, far in legs if len(paths[near]) < len(paths[far]) and near not in taken]
            if legs:
                survey.gates.append(max(legs, key=lambda leg: (leg in road) + 1.3 * rng.random()))
    paths, onward = survey.paths(survey.start), survey.paths(survey.threshold)
    for region in survey.regions:
        remote = sorted(region, key=lambda point: len(paths[point]) + len(onward[point]) + rng.random())
        keeper, cache = rng.sample([point for point in remote if point not in (survey.start, survey.threshold)][-2:], 2)
        survey.keepers.append(keeper)
        survey.caches.append(cache)
    return len({near for near, _ in survey.gates}) == len(survey.gates)
