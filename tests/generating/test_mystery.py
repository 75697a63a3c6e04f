"""Mysteries are fair: the evidence is true to the night, and what a player gathers leaves one suspect."""

import json
from functools import cache
from random import Random

import pytest

from tests.scene import Scene
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.hiding_places import open_hiding_places
from tui_rpg.authoring.generating.making import Design, drafted, prove
from tui_rpg.authoring.generating.mystery.deduction import Reasoner
from tui_rpg.authoring.generating.mystery.evidence import Alibi, Death, Marks, Noise, Proof, Sighting, Statement, Visit
from tui_rpg.authoring.generating.mystery.plot import compose
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.perception.conditions import believes, disproved
from tui_rpg.session.walkthroughs import replay
from tui_rpg.world.loader import inspect_world

KITS = ("twenties", "fantasy", "starfaring", "seafaring")
LENGTHS = ("short", "standard", "long")


@cache
def kit(name):
    return kits.load(kits.find(name))


@cache
def case_for(seed, companion=False):
    stock = kit(KITS[seed % 4])
    favoured = [stock.companions[0], stock.residents[5]] if companion else []
    for deal in range(40):
        try:
            return compose(WorldDraft(stock, Random(f"{seed}/{deal}"), LENGTHS[seed % 3], favoured=favoured))
        except Misfit:
            continue
    raise AssertionError("no deal made a mystery")


def saved(case, folder):
    path = folder / "mystery.json"
    path.write_text(json.dumps(case.draft.finished() | {"id": "mystery"}))
    return path


@pytest.fixture(scope="module")
def cases():
    return [case_for(seed) for seed in range(18)]


def left(*evidence):
    return Reasoner("abc", [Death(2), *evidence]).remaining()


def test_only_another_persons_word_for_the_right_hour_clears():
    assert left(Alibi("a", 2, "attic")) == ["a", "b", "c"]
    assert left(Alibi("a", 2, "attic", ("b",))) == ["a", "c"]
    assert left(Sighting("a", 3, "attic", "b")) == ["a", "b", "c"]


def test_a_liar_is_believed_only_once_borne_out():
    caught = [Alibi("a", 2, "attic"), Marks("a", frozenset({"barn"})), Sighting("a", 2, "crypt", "b")]
    owned = [*caught, Alibi("a", 2, "barn", amended=True)]
    assert left(*caught) == left(*owned) == ["a", "b", "c"]
    assert left(*owned, Proof("a", "barn")) == ["a", "c"]


def test_a_noise_clears_only_someone_who_alone_can_have_made_it():
    heard = [Alibi("a", 2, "attic"), Alibi("b", 2, "barn"), Noise("a", 2, "barn")]
    assert left(*heard) == left(*heard, Alibi("c", 2, "barn")) == ["a", "b", "c"]
    assert left(*heard, Alibi("c", 2, "crypt")) == ["a", "c"]


def test_the_crime_is_possible_and_unwitnessed(cases):
    for night in (case.night for case in cases):
        path = night.where[night.culprit]
        assert night.present(night.scene, night.hour) == [night.culprit]
        assert night.calls["fetch"] in path[: night.hour]
        assert night.calls["hide"] in path[night.hour + 1 :]
        assert not any(night.present(night.body, hour) for hour in range(night.hour + 1, 6))


def test_only_liars_and_the_killer_say_what_is_false(cases):
    for case in cases:
        night = case.night
        for seen in case.every(Sighting):
            assert night.where[seen.who][seen.hour] == seen.room
        for heard in case.every(Noise):
            assert night.present(heard.room, heard.hour)
        false = {told.teller for told in case.every(Alibi) if night.where[told.teller][told.hour] != told.room}
        assert false == {*night.covers, night.culprit}
        assert false - {night.culprit}, "an innocent lies too"


def test_it_takes_both_marks_and_testimony_to_leave_one(cases):
    for case in cases:
        assert case.reasoner.remaining() == [case.night.culprit]
        for kind in (Visit, Statement):
            assert len(Reasoner(case.suspects, [e for e in case.evidence if not isinstance(e, kind)]).remaining()) > 1


def test_each_conclusion_has_three_clues(cases):
    for case in cases:
        for key in ("hour", "place", "weapon", *["pick_up"] * bool(case.night.framed)):
            assert len(set(case.draft[case.facts[key]]["clues"])) >= 3


def test_solutions_differ_in_shape(cases):
    assert len({case.draft.solution for case in cases}) == len(cases)
    assert {twist for case in cases for twist in case.night.twists} == {"moved", "faked", "planted", "shielded"}
    assert {case.night.culprit in case.night.covers for case in cases} == {True, False}
    reasons = {type(case.reasoner.clearances(who)[0].by) for case in cases for who in case.night.innocents}
    assert reasons == {Visit, Alibi, Sighting, Noise}


@pytest.mark.parametrize("seed", [3, 4])
def test_the_journal_of_a_real_game_leaves_only_the_killer(seed, tmp_path):
    case = case_for(seed)
    world = inspect_world(saved(case, tmp_path)).world
    steps = replay(world, world.definition.walkthroughs["justice"])
    state = next(step for step in steps if step.line.startswith("accuse")).resolution.state
    journal = [each for each, fact in case.noted.items() if believes(state, fact) or disproved(state, fact)]
    assert len(journal) < len(case.evidence)
    assert Reasoner(case.suspects, journal).remaining() == [case.night.culprit]


def test_an_adventure_passes_check():
    for deal in range(40):
        try:
            adventure = drafted(Design(kit("seafaring"), "mystery", 1, "short"), deal)
        except Misfit:
            continue
        return prove(adventure)
    raise AssertionError("no deal made a mystery")


def test_the_officer_answers_every_name_alike_until_it_is_final(tmp_path):
    case = case_for(0)
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    commands = case.draft.section("walkthroughs")["mistake"]["commands"]
    game("north")
    assert len({game(f"accuse {case.draft.typed(who)}").split("\n")[0] for who in case.suspects}) == 1
    game("south")
    for command in commands[:-1]:
        reply = game(command)
    assert "because" in reply
    assert case.draft.finished()["endings"][case.endings["mistake"]]["title"] in game("because I say so")


def test_a_question_about_an_hour_is_answered_about_that_hour(tmp_path):
    case = case_for(0)
    who = next(iter(case.suspects))
    case.draft.data["player"]["location"], start = case.draft[who]["location"], case.house.approach
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    case.draft.data["player"]["location"] = start
    for hour in case.draft.kit.hours:
        short = hour.removesuffix(" o'clock")
        assert f"t {hour}" in game(f"{case.draft.typed(who)}, where were you at {short}?")


def test_favoured_people_get_real_parts(tmp_path):
    case = case_for(0, companion=True)
    parts = {id(part): who for who, part in case.draft.played_by.items()}
    friend, resident = (parts[id(part)] for part in case.draft.favoured)
    assert resident in case.suspects
    world = inspect_world(saved(case, tmp_path)).world
    steps = replay(world, world.definition.walkthroughs["justice"])
    speakers = [message.speaker for step in steps for message in step.resolution.messages]
    assert speakers.count(case.draft[friend]["name"]) >= 8


def test_the_dead_can_have_their_pockets_checked(tmp_path):
    case = case_for(0)
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    rooms = [case.house.approach, *case.draft.chart.path(case.house.approach, case.night.body)]
    game(*map(case.draft.chart.way, rooms, rooms[1:]))
    assert "folded slip" in game("check her pockets")


def test_an_accusation_is_heard_in_the_players_own_words(tmp_path):
    case = case_for(0)
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    commands, killer = case.draft.section("walkthroughs")["justice"]["commands"], case.suspects[case.night.culprit]
    game(*commands[: next(at for at, each in enumerate(commands) if each.startswith("accuse"))])
    assert "because" in game(f"{case.officer.name}, it was {killer.name} who murdered {case.victim.name}.", "yes")
    others = " and ".join(each.name for each in case.suspects.values() if each is not killer)
    assert case.draft.finished()["npcs"][killer.id]["name"] in game(f"Because {others} can't be the killer.")
    assert killer.part.grudge.confesses[-20:] in game.shown


@pytest.mark.parametrize("verb", ["open", "examine", "look in"])
def test_a_hiding_place_yields_to_any_way_of_looking(tmp_path, verb):
    case = case_for.__wrapped__(0)
    open_hiding_places(case.draft)
    weapon = case.draft[case.things["weapon"]]
    case.draft.data["player"]["location"] = weapon["location"]
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    assert weapon["name"] in game(f"{verb} {case.draft.typed(weapon['hidden']['near'])}")


def test_asking_again_about_a_story_that_is_disproved_confronts_the_liar(tmp_path):
    case = case_for(0)
    game = Scene.start(saved(case, tmp_path), tmp_path / "game.db")
    commands = case.draft.section("walkthroughs")["justice"]["commands"]
    at = next(at for at, each in enumerate(commands) if each.startswith("confront"))
    liar = next(each for each in case.suspects.values() if each.name.lower() in commands[at])
    game(*commands[:at])
    assert liar.part.secret.admits[-20:] in game(f"{liar.name}, where were you last night?")
