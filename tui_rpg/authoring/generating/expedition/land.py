"""Deals the goal and the terrains, and makes rooms of the surveyed map."""

from typing import get_args

from tui_rpg.authoring.generating.chart import DIAGONAL, LEVEL
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.expedition.journey import CHOSEN, Gate, Journey, Region, RegionShape
from tui_rpg.authoring.generating.expedition.survey import surveyed
from tui_rpg.authoring.generating.parts import Goal, Terrain
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.english import series


def lay_out(draft: WorldDraft) -> Journey:
    goal, terrains = _dealt(draft)
    sizes = draft.sized([3, 4, 4], [5, 5, 5, 5], [5, 5, 5, 5, 5])
    survey = surveyed(draft.rng, sizes, inner_gates=draft.sized(0, 1, 1), least=draft.sized(22, 40, 50))
    chart, ids, regions = draft.chart, {}, []
    plans = zip(terrains, _shapes(draft, len(sizes)), survey.regions, survey.keepers, survey.caches, strict=True)
    for terrain, shape, points, keeper, cache in plans:
        for point, place in zip(points, draft.stock.deal(terrain.places, len(points)), strict=True):
            ids[point] = draft.room(place)
            chart.cells[ids[point]] = (*point, 0)
        regions.append(Region(terrain, shape, [ids[point] for point in points], ids[keeper], ids[cache]))
    for one, other in survey.links:
        way = next(way for way in (*LEVEL, *DIAGONAL) if chart.beyond(ids[one], way) == (*other, 0))
        chart.join(ids[one], way, ids[other])
    threshold, sanctum = ids[survey.threshold], draft.room(goal.sanctum)
    _attach(draft, sanctum, threshold)
    journey = Journey(draft, goal, regions, [], ids[survey.start], threshold, sanctum, [], survey.par())
    for near, far in survey.gates:
        region = journey.region_of(ids[near])
        journey.gates.append(Gate(region, region.terrain, ids[near], ids[far]))
    _bearings(journey)
    _short_way_home(journey, ids[survey.landing])
    return journey


def _dealt(draft: WorldDraft) -> tuple[Goal, list[Terrain]]:
    """A favoured deep terrain that is not the goal's is crossed on the way."""
    kit, stock = draft.kit, draft.stock
    favoured = [each for each in draft.favoured if isinstance(each, Terrain | Goal)]
    deep_ids = [each.id for each in favoured if isinstance(each, Terrain) and each.depth == "deep"]
    goals = [each for each in kit.goals if each in favoured or each.terrain in deep_ids]
    goal = stock.one(goals or kit.goals)
    edge = stock.one(kit.terrains, lambda each: each.depth == "edge")
    deep = stock.one(kit.terrains, lambda each: each.id == goal.terrain)
    wilds = stock.deal(kit.terrains, draft.sized(1, 2, 3), lambda each: each.depth == "wild" or each.id in deep_ids)
    draft.rng.shuffle(wilds)
    return goal, [edge, *wilds, deep]


def _shapes(draft: WorldDraft, count: int) -> list[RegionShape]:
    """No two alike, and nobody is lost at the edge."""
    first = draft.rng.choice([each for each in get_args(RegionShape) if each != "stray"])
    return [first, *draft.rng.sample([each for each in get_args(RegionShape) if each != first], count - 1)]


def _attach(draft: WorldDraft, room: str, beside: str) -> None:
    if not (ways := draft.chart.free(beside) or draft.chart.free(beside, ["up"])):
        raise Misfit(f"there is no room beside {beside}")
    draft.chart.attach(room, beside, draft.rng.choice(ways))


def _bearings(journey: Journey) -> None:
    """Each room says what lies which way, and each terrain announces itself on the way in."""
    draft, chart = journey.draft, journey.draft.chart
    for region in journey.regions:
        unvisited = {"not": [{"visited": room} for room in region.rooms]}
        for room in region.rooms:
            ways = []
            for way, exit in chart.exits(room).items():
                if (other := exit["to"]) in region.rooms:
                    ways.append(f"{way} to {journey.the(other)}")
                    exit["description"] = journey.say("way_to", way=way, place=journey.the(other))
                elif other != journey.sanctum:
                    beyond = journey.region_of(other)
                    onward = journey.regions.index(beyond) > journey.regions.index(region)
                    ways.append(f"{way}{', onward,' if onward else ', back'} into {beyond.terrain.name}")
                    exit["description"] = journey.say("way_to", way=way, place=beyond.terrain.name)
                    chart.exit(other, room)["travel"] = [{"if": unvisited, "text": region.terrain.arrival}]
            ways.sort(key=lambda each: ("onward" in each, "," in each))
            draft[room]["description"] += " " + journey.say("bearings", ways=series(ways, "or"))


def _short_way_home(journey: Journey, landing: str) -> None:
    """Through a place in each of as many wild terrains, each with a barred way. Its last step can't be retraced."""
    draft, chart, outer = journey.draft, journey.draft.chart, landing
    for region in journey.regions[1:-1]:
        try:
            terrain = draft.stock.one(draft.kit.terrains, lambda each: each.depth == "wild")
        except Misfit:  # a small kit has none that wasn't crossed
            terrain = region.terrain
        room = draft.room(draft.stock.one(terrain.places))
        _attach(draft, room, outer)
        draft[room]["description"] += " " + journey.say("homeward", terrain=terrain.name, way=chart.way(room, outer))
        journey.gates.append(Gate(region, terrain, room, outer))
        journey.homeward.insert(0, room)
        outer = room
    del chart.exits(landing)[chart.way(landing, journey.homeward[-1])]
    chart.exit(journey.homeward[-1], landing)["travel"] = journey.say("last_step")
    chart.join(journey.sanctum, "out", outer)
    chart.exit(journey.sanctum, outer).update(
        shown_if=CHOSEN, travel=journey.say("short_cut"), name="short cut", aliases=["shortcut", "way home"]
    )
