"""Expeditions: the shape of many, and a few played."""

from functools import cache
from random import Random

from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.expedition.gear import PURSE
from tui_rpg.authoring.generating.expedition.plot import planned
from tui_rpg.authoring.generating.expedition.survey import Survey
from tui_rpg.authoring.generating.making import Design, drafted, prove
from tui_rpg.authoring.generating.parts import Obstacle
from tui_rpg.authoring.generating.stand_ins import StandIns
from tui_rpg.authoring.generating.stock import Misfit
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


def test_favoured_parts_are_used():
    parts = kit("fantasy")
    deep, other_deep, _ = (each for each in parts.terrains if each.depth == "deep")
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
    journey = short(lambda each: True)
    route, edge = commands(journey, "other"), journey.regions[0]
    told = play(journey, route[: route.index(f"read {journey.draft.typed(edge.notes)}") + 1])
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
