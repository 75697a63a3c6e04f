"""Expeditions: the shape of many, and a few played."""

from functools import cache
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from tui_rpg.authoring import nouns
from tui_rpg.authoring.generating import entries, kits
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.expedition.barriers import attempt
from tui_rpg.authoring.generating.expedition.gear import PURSE
from tui_rpg.authoring.generating.expedition.journey import RegionShape
from tui_rpg.authoring.generating.expedition.plot import planned
from tui_rpg.authoring.generating.expedition.survey import Survey
from tui_rpg.authoring.generating.making import Design, drafted, prove
from tui_rpg.authoring.generating.parts import Obstacle
from tui_rpg.authoring.generating.route import Route
from tui_rpg.authoring.generating.stand_ins import StandIns
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.authoring.generating.wording import variants
from tui_rpg.authoring.outline import Outline
from tui_rpg.bench.generate import prose, shared
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import replay
from tui_rpg.world.definition import Walkthrough
from tui_rpg.world.loader import world_from_data

KITS = sorted(kits.bundled())


def kit(name):
    return kits.load(kits.bundled()[name])


def plan(parts, seed, length="standard", favoured=()):
    for deal in range(10):
        try:
            return planned(WorldDraft(parts, Random(f"{seed}/{deal}"), length, favoured=favoured))
        except Misfit as misfit:
            reason = misfit
    raise reason


@cache
def standards():
    return [plan(kit(KITS[seed % len(KITS)]), seed) for seed in range(12)]


def short(wanted):
    return next(each for seed in range(60) if wanted(each := plan(kit("seafaring"), seed, "short")))


def play(journey, commands, ending=None):
    world = world_from_data(journey.draft.finished() | {"id": "trip"})
    steps = replay(world, Walkthrough.model_validate({"commands": commands, "ending": ending}))
    return " ".join(message.content for step in steps for message in step.resolution.messages)


def commands(journey, name):
    return journey.draft.data["walkthroughs"][name]["commands"]


def shaped(shape):
    """A journey that starts at the post of such a region, with no obstacle in the way."""
    journey = short(lambda each: any(region.shape == shape for region in each.regions))
    region = next(region for region in journey.regions if region.shape == shape)
    journey.draft.data["player"]["location"] = region.post
    journey.draft.data["vars"] = dict.fromkeys(["briefed", "warned", *(gate.flag for gate in journey.gates)], True)
    return journey, region, journey.draft.finished()["facts"][region.part]["text"]


def test_par_counts_steps_barred_ways_and_the_cheaper_source_of_each_part():
    a, b, c, d, e, f = ((0, y) for y in range(6))
    survey = Survey([[a, b], [c, d], [e, f]], [(a, b), (b, c), (c, d), (d, e), (e, f)], a, f, b, [(d, e)])
    survey.keepers, survey.caches = [b, c, e], [a, d, f]
    steps, barred, asking, homeward, fixed = 5, 1, 3, 3, 5
    assert survey.par() == steps + barred + asking + homeward + fixed


def test_a_standard_one_is_long_and_allows_three_times_its_walkthrough():
    for journey in standards():
        data = journey.draft.data
        assert 40 <= journey.par <= len(commands(journey, "other"))
        assert len(data["rooms"]) >= 20 and len(data["banks"]) >= 10
        assert data["clocks"]["hurry"]["length"] == 3 * len(commands(journey, "home"))


def test_the_map_has_loops_and_no_toll_is_the_only_way():
    for journey in standards():
        chart, rooms = journey.draft.chart, [room for region in journey.regions for room in region.rooms]
        links = {link(room, other) for room in rooms for other in chart.neighbours(room) if other in rooms}
        assert len(links) >= len(rooms)
        tolls = [link(gate.near, gate.far) for gate in journey.gates if not gate.part]
        assert set(chart.paths(journey.start, tolls)) == set(chart.cells)


def test_every_barred_way_has_three_solutions():
    for journey in standards():
        for gate in (each for each in journey.gates if each.part):
            round_it = journey.draft.chart.paths(gate.near, [link(gate.near, gate.far)])
            assert len(gate.means) + (gate.far in round_it and gate.near not in journey.homeward) >= 3, gate.id


def test_the_purse_buys_some_of_the_stall_but_not_all():
    for journey in standards():
        prices = [thing["price"] for thing in journey.draft.data["things"].values() if "price" in thing]
        assert max(prices) < PURSE < sum(prices)


def test_no_two_share_a_solution_and_both_kinds_of_hurry_occur():
    assert len({each.draft.solution for each in standards()}) == len(standards())
    assert {bool(each.rival) for each in standards()} == {True, False}


def test_no_two_regions_ask_the_same_and_every_shape_occurs():
    dealt = [[region.shape for region in journey.regions] for journey in standards()]
    assert all(len(set(shapes)) == len(shapes) for shapes in dealt)
    assert {shape for shapes in dealt for shape in shapes} == set(get_args(RegionShape))


@pytest.mark.parametrize("shape", get_args(RegionShape))
def test_a_region_gives_its_part_at_the_end_of_its_errand_and_not_for_the_asking(shape):
    journey, region, part = shaped(shape)
    route = Route(journey.draft, region.post)
    route.ask(region.keeper.id, "directions")
    for room, command in region.errands[0]:
        before = list(route.commands)
        route.go(room)
        route.do(command)
    assert part not in play(journey, before) and part in play(journey, route.commands)


def test_a_riddle_is_answered_by_a_right_guess_and_not_by_a_wrong_one():
    journey, region, part = shaped("riddle")
    (_, hear), _, (_, answer) = region.errands[0]
    assert part not in play(journey, [hear, "! say a kipper"])
    assert part in play(journey, [hear, f"is it the {answer.removeprefix('say ')}?"])


def test_two_that_seek_the_same_goal_share_few_of_their_sentences():
    parts = kit("modern")
    worlds = [set(prose(plan(parts, seed, favoured=parts.goals[:1]).draft.finished())) for seed in range(6)]
    assert max(shared(*pair) for pair in combinations(worlds, 2)) < 0.3


def test_the_way_home_is_through_new_country_if_the_kit_has_any():
    def ways_home(journey):
        crossed = [region.terrain.id for region in journey.regions]
        return {gate.terrain.id in crossed for gate in journey.gates if gate.near in journey.homeward}

    assert all(ways_home(journey) == {False} for journey in standards())
    parts = kit("gothic")
    kept = [each for each in parts.terrains if each.depth != "wild" or each.id in ("moor", "marsh")]
    terrains = [each.model_copy(update={"places": each.places[:6], "locals": each.locals[:2]}) for each in kept]
    assert ways_home(plan(parts.model_copy(update={"terrains": terrains, "wayfarers": ()}), 1)) == {True}


def test_what_is_added_to_a_place_names_nothing_that_cannot_be_examined():
    terrains = [each.name for name in KITS for each in kit(name).terrains]
    slots = {"ways": "north", "way": "north", "sanctum": "the Vault", "terrain": "the Fells"}
    keys = ("bearings", "homeward", "too_little", "way_open")
    texts = [entries.fill(text, slots) for key in keys for text in variants(f"expedition.{key}")]
    texts += [f"You can go north, back into {name}." for name in terrains]
    rooms = {"spot": {"name": "Spot", "description": texts}}
    world = world_from_data(
        {"format": 1, "id": "trip", "title": "Trip", "player": {"location": "spot"}, "rooms": rooms}
    )
    assert list(nouns.check(Outline(world), TurnLoop(world))) == []


def test_no_trait_names_what_is_hidden():
    parts = kit("seafaring")
    wanted = [who.want.item.name for who in parts.terrains[0].locals]
    patron = parts.patrons[0].model_copy(
        update={"traits": ("a cough", *(f"a taste for the {each}" for each in wanted))}
    )
    journey = plan(parts.model_copy(update={"patrons": (patron,)}), 1, "short", favoured=parts.terrains[:1])
    lost = [journey.draft[journey.wants[who.id]]["name"] for who in journey.regions[0].locals]
    kept = ["a cough", *(f"a taste for the {each}" for each in wanted if each not in lost)]
    assert journey.draft[journey.patron.id]["traits"] == kept and len(kept) < len(patron.traits)


def test_the_hinted_way_past_a_beast_works_in_the_middle_of_a_talk():
    parts = kit("fantasy")
    ebb = next(each for each in parts.terrains if each.id == "ebb")
    journey = plan(parts, 1, "short", favoured=(ebb, *ebb.beasts))
    gate = next(each for each in journey.gates if each.terrain is ebb and each.part)
    who = gate.region.keeper
    journey.draft[who.id]["location"] = journey.draft.data["player"]["location"] = gate.near
    assert gate.part.drawn_off in play(journey, [f"ask {who.name} about road ahead", attempt(journey, gate)])


def test_a_stuff_is_some_and_never_a():
    journey = short(lambda each: any(each.draft[id].get("article") for id in each.draft.curios.values()))
    room, curio = next(each for each in journey.draft.curios.items() if journey.draft[each[1]].get("article"))
    journey.draft.data["player"]["location"] = room
    assert f"some {journey.draft[curio]['name']}" in play(journey, ["look"])


def test_favoured_parts_are_used():
    parts = kit("fantasy")
    deep, other_deep, *_ = (each for each in parts.terrains if each.depth == "deep")
    goal = StandIns(Random(1)).goal("silver kettle", deep)
    favoured = (goal, other_deep, parts.companions[-1], parts.rivals[-1])
    journey = plan(parts.model_copy(update={"goals": (*parts.goals, goal)}), 1, favoured=favoured)
    assert journey.draft[journey.prize]["name"] == "silver kettle"
    assert other_deep in [region.terrain for region in journey.regions]
    assert [journey.draft.played_by[who.id] for who in (journey.companion, journey.rival)] == list(favoured[2:])


def test_a_rival_who_was_helped_gives_way_at_the_threshold_and_not_before():
    journey = short(lambda each: each.rival)
    rival, route = journey.draft.typed(journey.rival.id), commands(journey, "other")
    halt = [room for room in journey.road if room in journey.regions[1].rooms][-1]
    gift = next(rule for rule in journey.draft[journey.rival.id]["rules"] if "give" in rule["on"])["target"][0]
    journey.draft[journey.rival.id]["location"] = halt
    journey.draft.data["player"]["location"] = halt
    told = play(journey, ["wait", f"give {journey.draft.typed(gift)} to {rival}"])
    assert journey.rival.part.reason in told and journey.rival.part.relents not in told
    journey.draft.data["player"]["location"] = journey.start
    journey.draft.data["vars"] = {"aided": True}
    assert journey.rival.part.relents in play(journey, route[: route.index(f"distract {rival}")])


def test_one_who_has_taken_the_captive_can_go_back_and_choose_otherwise():
    journey = short(lambda each: each.captive and each.goal.verb == "knock")
    route, altar = commands(journey, "other"), journey.draft.typed(journey.altar)
    at = route.index(f"knock {altar}")
    second_thoughts = ["I've come to take you home", "out", "in", f"knock out the {altar}"]
    play(journey, [*route[:at], *second_thoughts, *route[at + 1 :]], "other")


def test_the_altar_answers_to_any_handling_but_only_at_the_second_asking():
    journey = short(lambda each: not each.captive)
    altar = journey.draft.typed(journey.altar)
    journey.draft.data["player"]["location"] = journey.sanctum
    beyond = journey.draft[journey.homeward[0]]["name"]
    once = play(journey, [f"open the {altar}"])
    assert "if you mean it" in once and beyond not in once
    assert beyond in play(journey, [f"open the {altar}", f"shake the {altar}"])


def test_an_obstacle_yields_through_what_its_description_names_and_can_then_be_crossed():
    def jammable(gate):
        return isinstance(gate.part, Obstacle) and "jamming" in gate.part.yields

    def mentioned(journey, gate):
        return [each for each in journey.draft[gate.id]["aliases"] if each not in gate.part.aliases]

    journey = short(lambda each: any(jammable(gate) and mentioned(each, gate) for gate in each.gates))
    gate = next(gate for gate in journey.gates if jammable(gate) and mentioned(journey, gate))
    journey.draft.data["player"]["location"] = gate.near
    part, name = mentioned(journey, gate)[-1], journey.draft.typed(gate.id)
    told = play(journey, [f"pull the {part}", f"climb the {name}"])
    assert gate.part.improvised in told and journey.draft[gate.far]["name"] in told.partition(gate.opened)[2]


def test_what_is_said_is_not_said_again_for_the_journal():
    journey = short(lambda each: each.regions[0].shape == "bargain")
    route, edge = commands(journey, "other"), journey.regions[0]
    told = play(journey, route[: route.index(edge.errands[-1][-1][1]) + 1])
    assert told.count(journey.draft.finished()["facts"][edge.part]["text"]) == 1 and "Noted in your journal" in told


def test_a_chasm_is_not_jumped_for_nothing():
    def unclimbable(gate):
        return isinstance(gate.part, Obstacle) and "reach" not in gate.part.yields

    journey = short(lambda each: any(map(unclimbable, each.gates)))
    gate = next(filter(unclimbable, journey.gates))
    journey.draft.data["player"]["location"] = gate.near
    assert gate.part.blocked in play(journey, [f"! jump over the {journey.draft.typed(gate.id)}"])


def test_it_passes_check():
    prove(drafted(Design(kit("twenties"), "expedition", 1, "short")))
