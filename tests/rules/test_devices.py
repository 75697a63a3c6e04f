"""Switches, dials, keypads, vehicles and the rest, beginning with every recipe in the manual."""

import re
from pathlib import Path

import pytest

from tests.scene import write_world
from tui_rpg.authoring.checker import check_world
from tui_rpg.ui.game.atlas import lay_out

PAGE = (Path(__file__).parents[2] / "docs" / "devices.md").read_text("utf-8")
HEADER = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
SECTIONS = {section.split("\n")[0]: section for section in PAGE.split("\n## ")[1:] if "```yaml" in section}
WORLDS = {name: HEADER + re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1] for name, text in SECTIONS.items()}


def changed(name, *pairs):
    text = WORLDS[name]
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("name", SECTIONS)
def test_a_recipe_is_clean_and_plays_as_printed(name, play, tmp_path):
    assert check_world(write_world(tmp_path, WORLDS[name], "recipe.yaml")).problems == ()
    scene = play(WORLDS[name])
    for step in re.search(r"```text\n> (.*?)```", SECTIONS[name], re.DOTALL)[1].split("\n> "):
        line, *replies = step.splitlines()
        shown = scene(line)
        assert all(reply in shown for reply in replies) if replies else scene.outcome == "done", (line, shown)


@pytest.mark.parametrize(
    "line",
    ["push lever", "flip lever", "flick the lever", "use lever", "turn lever on", "switch on lever", "set lever to on",
     "activate lever", "toggle lever", "throw the lever"],
)  # fmt: skip
def test_ways_to_work_a_switch(play, line):
    assert "coughs" in play(WORLDS["Switches"])(line)


def test_a_companion_works_a_switch(play):
    scene = play(WORLDS["Switches"] + "npcs: {bo: {name: Bo, location: hall, behaviour: follow, attitude: 5}}")
    assert "Bo switches the lever on." in scene("Bo, pull the lever")


def test_off_is_a_setting(play):
    assert play(WORLDS["Switches"])("pull lever", "turn lever to off") == "You switch the lever off."


def test_a_device_that_is_blocked_stays_as_it_was(play):
    scene = play(changed("Switches", "switch:\n", "switch:\n      if: {flag: oiled}\n      blocked: Rusted.\n"))
    assert scene("pull lever") == "Rusted."
    assert scene("x lever") == "It is off."


def test_a_switch_starts_in_its_state(play):
    scene = play(changed("Switches", "switch:\n", "switch:\n      starts: on\n"))
    assert "hums" in scene.shown
    assert "still" in scene("pull lever", "look")
    assert "hums" in scene("restart", "look")


def test_a_dial_is_not_turned_on_a_guess(play):
    scene = play(WORLDS["Dials"])
    for line in ("turn valve", "set valve to half or full", "set valve to eleven"):
        assert "shut, half or full" in scene(line)
    assert scene.turn == 0
    assert scene("set tuner to 07") == "You set the tuner to 7."


@pytest.mark.parametrize(
    "line",
    ["type five oh eight two", "enter 5082 on the safe", "punch in 5-0-8-2", "enter code 5082", "turn safe to 5082",
     "type fifty eighty-two into safe", "type 5 0 8 2", 'type "5082"', "enter 5082", "key in 5, 0, 8, 2"],
)  # fmt: skip
def test_ways_to_type_a_code(play, line):
    assert "accepts" in play(WORLDS["Keypads"])("ask Ida about the code", line)


def test_a_code_not_yet_met_is_as_any_wrong_one(play):
    scene = play(WORLDS["Keypads"])
    assert scene("type 5082") == scene("type 5082") == scene("type 1111")
    scene("ask Ida about the code")
    for line in ("type 2805", "type 508", "type 50821", "type 1111 5082", "type 1111 or 5082"):
        assert "refuses" in scene(line)
    assert "accepts" in play(changed("Keypads", "code: 5082", "code: 5082, guessable: true"))("type 5082")


def test_words_that_are_no_code_are_not_tried_as_one(play):
    scene = play(WORLDS["Keypads"])
    scene("enter shed", "enter the code", "type it")
    assert scene.turn == 0


def test_a_code_may_be_drawn(play):
    said = "Five, oh, eight, two."
    scene = play(changed("Keypads", "5082", '"{vars.pin}"', said, "{vars.pin}.") + "draws: {pin: [1234, 9876]}")
    pin = re.search(r"\d+", scene("ask Ida about the code"))[0]
    assert "refuses" in scene(f"type {({'1234', '9876'} - {pin}).pop()}")
    assert "accepts" in scene(f"type {pin}")


def test_a_drawn_code_may_be_a_word(play):
    scene = play(
        changed("Keypads", "5082", '"{vars.pin}"', "Five, oh, eight, two.", "Try teal.") + "draws: {pin: teal}"
    )
    scene("ask Ida about the code")
    assert "accepts" in scene("type teal")


@pytest.mark.parametrize(
    "line",
    ["push button 1", "press one", "press the first floor button", "select 1", "go to floor 1", "go to the first floor",
     "take the lift to 1", "press the 1 button"],
)  # fmt: skip
def test_ways_to_choose_a_floor(play, line):
    assert "stops at 1" in play(WORLDS["Lifts"])("north", line)


def test_a_lift_gives_no_floor_away(play):
    scene = play(changed("Lifts", "if: {has: pass}", "shown_if: {has: pass}"))
    seen = [scene("north"), scene("map"), str(scene.query("location")), scene("press 1"), scene("look"), scene("map")]
    assert not re.search("office|roof|button 2", " ".join(seen), re.IGNORECASE)
    assert scene("go to office").replace("office", "attic") == scene("go to attic")


def test_a_lift_comes_when_walked_up_to_and_its_floors_are_levels_of_the_map(play):
    scene = play(changed("Lifts", "Office, exits: {", "Office, exits: {east: hall, "))
    scene("north", "press 1", "south", "take pass", "north", "press 2", "south")
    floors = lay_out(scene.session.atlas())
    assert [(floor.level, set(floor.cells)) for floor in floors] == [
        (2, {"roof"}),
        (1, {"office"}),
        (0, {"hall", "car"}),
    ]
    assert "You call the lift" in scene("go to office", "east", "north")
    scene("south")
    assert scene.truth["room"] == "hall"
    scene("go to roof")
    assert scene.truth["room"] == "roof"
    assert "is here" in scene("call the lift")


def test_a_vehicle_left_elsewhere_is_no_way_to_go(play):
    scene = play(changed("Vehicles", "Island, exits: {", "Island, exits: {south: hall, "))
    scene("north", "south", "in", "row to island", "out", "south")
    assert "in" not in [exit["id"] for exit in scene.query("location")["exits"]]
    assert "(through the Island)" in scene("go to mill")
    assert scene.truth["room"] == "mill"


def test_go_to_does_not_walk_on_from_the_wrong_room(play):
    attic = "exits: {west: hall, up: attic}}\n  attic: {name: Attic, exits: {down: library}}"
    scene = play(changed("Exits that change", "exits: {west: hall}}", attic))
    before = scene("east", "up", "go to hall", "map")
    assert scene("turn crank", "map") == before
    assert "don't know a way" in scene("go to attic")
    assert scene.truth["room"] == "crypt"


def test_a_bare_word_in_braces_stays_text(play):
    assert "shows {fuel}." in play(changed("Values in text", "{vars.fuel}", "{fuel}"))("x gauge")


def test_a_clock_keeps_its_way_of_writing_the_time(play):
    scene = play(changed("Time of day", "11:40 pm", "23:50", "12:00 am", "00:00"))
    assert "Midnight" in scene("wait")
    assert scene("time") == "It is 00:00."


def test_a_detail_does_not_pass_on_what_its_whole_has_no_answer_to(play):
    scene = play(changed("Parts", "parts:", "edible: true\n    details:"))
    scene("eat handle", "take handle")
    assert scene.thing("kettle")["location"] == "hall"


def test_what_is_hidden_stays_out_of_sight(play):
    rules = "rules: [{on: dance, do: {xp: 50}}, {on: jump, do: {health: -1}}]"
    scene = play(WORLDS["Hiding what you don't use"] + rules)
    assert not re.search(r"- (pray|attack|train)", scene("help"))
    assert "experience" not in scene("dance")
    assert scene("status") == "Traveller."
    assert scene("jump", "status") == "Traveller.\nHealth 9 of 10."


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("Switches", "lever: on", "lever: up", "'up' is not a setting or stop of lever"),
        ("Dials", "full: {narrate", "ful: {narrate", "did you mean 'full'"),
        ("Dials", "0..99", "0..5000", "at most 1,000"),
        ("Dials", "0..99", "low", "two or more settings"),
        ("Dials", ", tuner: 42", "", "nothing depends on it"),
        ("Dials", "events:", "verbs: {set: {}}\nevents:", "take the words that set a dial"),
        ("Keypads", "code: 5082", "code: 5083", "no text gives this code"),
        ("Keypads", "opens: safe, ", "", "the right code does nothing"),
        ("Keypads", "code: 5082", 'code: "{vars.pin}"', "must be under `draws` or `vars`"),
        ("Lifts", "south: hall", "", "exactly one exit to a stop"),
        ("Lifts", "Roof, exits: {north: car}", "Roof", "no way back in"),
        ("Lifts", "office: 1", "office: 2", "another stop is called '2'"),
        ("Lifts", "        office: 1\n", "", "never stops here"),
        ("Lifts", "location: office", "location: roof", "unreachable"),
        ("Vehicles", "known: true, ", "", "unreachable"),
        ("Exits that change", "to: crypt", "to: crpyt", "did you mean 'crypt'"),
        ("Values in text", "vars.fuel", "vars.feul", "did you mean 'fuel'"),
        ("Values in text", "vars.fuel", "fuel", "write {vars.fuel}"),
        ("Time of day", "11:40 pm", "25:00", "not a time of day"),
        ("Time of day", "12:00 am", "12:00 pm", "never reaches this mark"),
        ("Hiding what you don't use", "pray", "worship", "write pray"),
        ("Hiding what you don't use", "stats: true", "stats: migth", "did you mean 'might'"),
    ],
)
def test_check_catches(tmp_path, name, old, new, message):
    problems = check_world(write_world(tmp_path, changed(name, old, new))).problems
    assert message in "\n".join(map(str, problems))
