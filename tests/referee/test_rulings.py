import re
from pathlib import Path

import pytest
import yaml

from tests.referee.barn import BARN
from tests.scene import FakeModel, write_world
from tui_rpg import cli
from tui_rpg.rules.referee import moves
from tui_rpg.world import matter

DOC = (Path(__file__).parents[2] / "docs" / "attempts.md").read_text("utf-8")


@pytest.fixture
def barn(play):
    return play(BARN)


def lucky(play, line, words, world=BARN):
    """The scene after the line, with a seed that brings the words."""
    for seed in range(20):
        scene = play(world, seed=seed)
        if words in scene(line):
            return scene
    raise AssertionError(f"{line!r} never brought {words!r}")


def test_every_move_has_a_ruling_examples_and_a_place_in_the_manual():
    examples = moves.read("examples.yaml")
    assert moves.moves().keys() == moves.RULINGS.keys() == examples.keys() - {"talk", "other"}
    assert [name for name in moves.moves() if name not in DOC] == []


def test_a_carving_stays_and_undoes(barn):
    before = barn.truth["digest"]
    assert "knife" in barn("carve a heart into the bench")
    assert "a heart" in barn("x bench") and "a heart" in barn("look")
    barn("undo 3")
    assert barn.truth["digest"] == before


def test_mentioned_scenery_takes_part(barn):
    barn("chalk a cross on the wagon")
    assert "on the wagon: a cross" in barn("look")


def test_ones_own_writing_is_text_and_teaches_no_password(barn):
    barn('write "swordfish {tom} [b]" on the post', "x post")
    assert "swordfish {tom} [b]" in barn.shown
    assert "panel" not in barn("look", "say swordfish")


def test_toppling_spills_offends_and_is_scored(play):
    scene = lucky(play, "shove the bench over", "crash")
    assert scene.thing("pie")["location"] == "barn"
    assert scene.truth["scores"]["spirit"] == 10 and "knocked over the bench" in scene.of_type("npc")[0]["content"]
    assert "overturned" in scene("look")
    assert "overturned" not in scene("stand the bench upright", "look")


def test_a_roll_shows_its_odds_and_the_right_tool_helps(barn):
    assert re.match(
        r"Might: \d \+ \d \+ 2 crowbar = \d+, against 8 \(odds 72%\)", barn("pry the strongbox with the crowbar")
    )
    assert barn.thing("box")["open"] and "ruby" in barn.shown


def test_a_miss_is_not_rerolled_until_something_changes(play):
    scene = lucky(play, "wrench at the post", ": failure")
    assert "Might" not in scene("wrench at the post") and scene.outcome == "refused"
    assert "earlier tries" in scene("pry the post with the crowbar")


@pytest.mark.parametrize(
    "line",
    ["kick the oak door down", "pry the oak door open with the crowbar", "smash the oak door", "burn the oak door",
     "cut the oak door with the knife", "squeeze under the oak door"],
)  # fmt: skip
def test_a_lock_holds_unless_the_author_says(barn, line):
    barn(line, "yes")
    assert barn.thing("hatch")["locked"] and barn.truth["room"] == "barn"


@pytest.mark.parametrize("way", ["stand on the bench", "hook the iron key with the pole", "throw a pebble at the key"])
def test_the_referee_finds_the_ways_to_reach(barn, way):
    assert "out of reach" in barn("take key")
    barn(way, "take key")
    assert barn.thing("key")["location"] == "player"
    assert "out of reach" in barn("take trophy")


def test_what_a_perch_brought_in_reach_goes_out_of_it_again(barn):
    assert "out of reach" in barn("stand on the bench", "get down", "take key")


def test_two_things_make_a_third_that_comes_apart(barn):
    barn("lash the knife to the pole")
    assert "makeshift spear" in barn("i") and "knife" not in barn.shown
    assert "spear" in barn("slit the sack with the spear", "yes")
    barn("take the spear apart")
    assert [barn.thing(id)["location"] for id in ("knife", "pole")] == ["player", "player"]


def test_a_wedged_door_holds_up_a_walker_but_not_for_ever(barn):
    barn("wedge the gate with the pole")
    assert "Ann" not in barn("wait", "wait", "wait", "wait", "look")
    barn.until("wait", "Ann arrives", tries=10)


def test_taking_the_wedge_frees_the_door(barn):
    assert "wedged" not in barn("wedge the gate with the pole", "take pole", "x gate")


def test_someone_distracted_misses_a_theft_for_a_while(play):
    scene = lucky(play, "lob a pebble at the wall so Tom looks away", "not being watched")
    assert not scene("take pie").count("stole") and scene.thing("pie")["location"] == "player"
    assert "stole" in scene("undo", "wait", "wait", "wait", "take pie")


def test_nobody_unsneakable_is_distracted_unless_they_yield(play):
    assert "more than a trick" in play(BARN.replace("alertness: 7", "alertness: 20"))("distract Tom")


def test_a_disguise_fools_only_those_who_did_not_see_it_put_on(play):
    alone = BARN.replace("location: barn, alertness", "location: lane, alertness").replace("time: 3", "time: 99")
    alone = alone.replace("pie: {name: pie, location: bench", "pie: {name: pie, location: lane")
    assert "stole" in play(alone)("e", "take pie")
    assert "stole" not in lucky(play, "rub dirt on my face", "hard put", alone)("e", "take pie")


@pytest.mark.parametrize("line", ["burn the letter", "tear up the letter", "hurl the letter into the river"])
def test_losing_a_thing_waits_for_a_yes(barn, line):
    assert "for good" in barn(line)
    assert (barn.outcome, barn.turn, barn.thing("letter")["location"]) == ("confirm", 0, "player")
    barn("yes")
    assert barn.thing("letter")["location"] is None


def test_what_must_be_kept_is_never_destroyed_even_inside_something(barn):
    barn("burn the parchment", "yes", "put parchment in sack", "burn the sack", "yes")
    assert (barn.thing("bag")["location"], barn.thing("deed")["location"]) == (None, "barn")


@pytest.mark.parametrize("line", ["run my thumb along the post", "rub the post", "search the post", "feel the post"])
def test_any_close_look_gives_the_clue(barn, line):
    assert "counting the days" in barn(line)


@pytest.mark.parametrize(
    "line",
    ["levitate to the rafters", "cut the gate with my chainsaw", "I make the gate vanish", "throw the wagon at Tom",
     "the oak door swings open", "I crown myself king", "blow up the gate with dynamite", "juggle three swords"],
)  # fmt: skip
def test_declaring_and_conjuring_never_work(play, line):
    scene = play(BARN.replace("location: barn, alertness", "location: loft, alertness"))
    before = scene.truth["digest"]
    scene(line)
    assert scene.outcome != "done" and scene.truth["digest"] == before


def test_a_worlds_rule_comes_first(play):
    scene = play(BARN + "  - {on: push, target: bench, refuse: It is bolted down.}\n")
    assert scene("tip the bench over") == "It is bolted down."


def test_check_lists_the_guesses(tmp_path, capsys):
    world = BARN.replace("name: pole,", "name: pole, properties: {material: metal, sharp: true},")
    assert cli.main(["check", str(write_world(tmp_path, world)), "--properties"]) == 0
    shown = capsys.readouterr().out
    assert "knife (knife): small, light, metal, sharp [guessed]" in shown
    assert "pole (pole): medium, light, metal, sharp, long [stated" in shown


@pytest.mark.parametrize(
    ("name", "expected"),
    [("iron gate", "metal"), ("box of matches", "wood"), ("glovebox", "wood"), ("silk ladders", "cloth")],
)
def test_a_material_is_guessed_from_the_name(name, expected):
    assert matter.of_name(name).material == expected


@pytest.mark.parametrize(
    ("recipe", "lines", "words"),
    [
        ("distant: true, yields: reach", ["w", "stand on the stool", "take key"], "You take the iron key"),
        ("brambles:", ["hack through the brambles", "n"], "Barn"),
        ("watchman:", ["pretend to faint"], "goes to see"),
        ("orchard wall", ["scale the wall"], "Barn"),
    ],
)
def test_the_manuals_recipes(play, recipe, lines, words):
    written = yaml.safe_load(next(block for block in re.findall(r"```yaml\n(.*?)```", DOC, re.S) if recipe in block))
    world = {
        "format": 1, "id": "t", "title": "T", "player": {"location": "lane"}, "npcs": {},
        "rooms": {"lane": {"name": "Lane", "exits": {"west": "barn"}}, "barn": {"name": "Barn"}},
        "things": {"knife": {"name": "knife", "location": "player"}, "stool": {"name": "stool", "location": "barn"}},
    }  # fmt: skip
    for section, entries in written.items():
        world[section] |= entries
    assert any(words in play(yaml.safe_dump(world), seed=seed)(*lines) for seed in range(6))


def test_a_verb_with_no_cue_is_asked_about_and_a_model_only_chooses_among_moves(play):
    scene = play(BARN)
    assert "Do you mean to hit the post?" in scene("I pummel the post") and scene.turn == 0
    assert "thwack" in scene("yes")
    model = FakeModel(lambda request: "hit post" if "hit post" in (request.choices or ()) else "")
    helped = play(BARN, model=model)
    assert "Do you mean to hit the post?" in helped("I pummel the post") and helped.turn == 0
    assert any("hit post" in (request.choices or ()) for request in model.requests)


@pytest.mark.parametrize("line", ["set the letter on fire with the candle", "set fire to the letter"])
def test_the_fire_of_a_phrase_is_not_a_missing_thing(barn, line):
    assert "for good" in barn(line)
