"""Hints never ask for what is done, or for what is lost."""

import pytest

WORLD = """
player: {location: hut}
rooms:
  hut: {name: Hut, exits: {east: yard}}
  yard: {name: Yard, exits: {west: hut}}
things:
  plum: {name: plum, location: hut, edible: true}
  pear: {name: pear, location: hut, edible: true}
  map: {name: old chart, location: hut, text: X.}
  spade: {name: spade, location: hut}
npcs:
  tom:
    name: Tom
    location: hut
    topics: [{about: gold, says: In the yard., reveals: where}, {about: rain, says: Wet.}]
    rules: {on: give, target: plum, do: {set: {fed: true}, remove: plum}}
rules:
  - {on: sing, do: {kill: tom}}
  - {on: dance, do: {remove: plum}}
facts: {where: {text: The gold is in the yard.}}
quests:
  q:
    title: Q
    start: true
    stages:
      id: s
      objectives:
        - {text: Do the thing., done: DONE, hints: HINTS}
        - {text: Go out., done: {at: yard, flag: never}, hints: Go east.}
"""


def world(done="{flag: never}", hints="Think."):
    return WORLD.replace("DONE", done).replace("HINTS", hints)


@pytest.mark.parametrize(
    ("done", "lines"),
    [
        ("{has: plum, at: yard}", ["eat plum"]),
        ("{has: plum, at: yard}", ["take plum", "dance"]),
        ("{located: {plum: yard}}", ["eat plum"]),
        ("{any: [{located: {plum: yard}}, {located: {pear: yard}}]}", ["eat plum", "eat pear"]),
        ("{flag: fed}", ["eat plum"]),
        ("{flag: fed}", ["sing"]),
        ("{knows: where}", ["sing"]),
        ("{attitude: {tom: 3+}}", ["sing"]),
        ("{at: yard, not: {dead: tom}}", ["sing"]),
        ("{flag: never}, lost: {has: spade}", ["take spade"]),
    ],
)
def test_a_lost_objective_gives_way_to_the_next(play, done, lines):
    scene = play(world(done))
    assert "Think." in scene(*lines[:-1], "hint")
    assert scene(lines[-1], "hint") == "Hint 1 of 1: Go east."
    assert scene("hint thing") == "This can no longer be done: Do the thing."


@pytest.mark.parametrize(
    ("done", "rule"),
    [
        ("{has: plum, at: yard}", "{on: jump, do: {give: plum}}"),
        ("{flag: fed}", "{on: jump, do: {set: {fed: true}}}"),
    ],
)
def test_nothing_is_lost_while_there_is_another_way(play, done, rule):
    scene = play(world(done).replace("rules:\n", f"rules:\n  - {rule}\n"))
    assert "Think." in scene("eat plum", "hint")


def test_a_loss_counts_only_once_the_character_knows_of_it(play):
    scene = play(world("{knows: where}"))
    assert "Think." in scene("east", "sing", "hint")
    assert "Think." not in scene("west", "hint")
    scene = play(world("{located: {plum: yard}}"))
    assert "Think." in scene("east", "dance", "hint")
    assert "Think." not in scene("west", "hint")


@pytest.mark.parametrize(
    ("hint", "line", "left"),
    [
        ("Read the old chart. Then dig.", "read chart", "Dig."),
        ("In the hut, TAKE SPADE and READ CHART. Dig.", "take spade and read chart", "Dig."),
        ("Ask Tom about the gold. Dig.", "ask Tom about gold", "Dig."),
        ("Ask Tom about the gold. Dig.", "sing", "Dig."),
        ("Give the plum to Tom. Or dig.", "eat plum", "Dig."),
        ("Ask Tom about the gold. Dig.", "ask Tom about rain", None),
        ("Take the spade and read the chart.", "take spade", None),
        ("Take the spade. Dig with it.", "take spade", None),
        ("Take the spade. Dig.", "take spade, then drop spade", None),
        ("Examine Tom. Dig.", "sing", None),
    ],
)
def test_a_plain_instruction_is_left_out_once_it_is_done_or_lost(play, hint, line, left):
    scene = play(world(hints=f'"{hint}"'))
    assert scene(line, "hint").splitlines()[0] == f"Hint 1 of 1: {left or hint}"


def test_an_author_marks_steps_and_the_grading_keeps_its_place(play):
    steps = "[{text: Arm yourself., done: {has: spade}}, [Well., {text: Eat., done: {has: pear}}], Dig.]"
    scene = play(world(hints=steps))
    assert scene("hint") == "Hint 1 of 3: Arm yourself."
    assert scene("take spade", "hint") == "Hint 1 of 2: Well. Eat."
    assert scene("take pear", "hint").startswith("Hint 2 of 2: Dig.")
    assert play(world(hints=steps))("take pear", "hint", "hint") == "Hint 2 of 3: Well."


def test_a_goal_with_every_step_done_is_still_named(play):
    scene = play(world(hints="Take the spade."))
    assert scene("take spade", "hint thing").startswith("Still to do: Do the thing.")


def test_hidden_verbs_are_never_suggested(play):
    assert {"take plum", "talk to Tom"} <= set(play(world()).session.suggestions())
    left = play(world() + "hide: {verbs: [take, talk]}").session.suggestions()
    assert left and not any(line.startswith(("take", "talk")) for line in left)


def test_the_adventures_pass_over_what_was_done(play):
    scene = play("low_tide")
    assert "tide table" in scene("hint", "hint")
    scene("undo", "undo", "read tide table")
    assert not any("tide table" in scene("hint") or "Deep water" in scene.shown for _ in range(3))
