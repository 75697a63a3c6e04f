"""The solver wins worlds that have no walkthrough, and what it finds replays as one."""

import pytest

from tests.scene import write_world
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import replay
from tui_rpg.solver import ways
from tui_rpg.solver.playing import Trail
from tui_rpg.world.definition import Walkthrough
from tui_rpg.world.loader import load_world
from tui_rpg.world.script import Condition

WIN = "player: {location: hall, money: 3}\nendings: {out: {title: Out, if: {at: yard}}}\n"


def gated(exit, hall="", cellar=""):
    return WIN + (
        f"rooms:\n  hall: {{name: Hall, exits: {{north: {{to: yard, {exit}}}, down: cellar}}, {hall}}}\n"
        f"  cellar: {{name: Cellar, exits: {{up: hall}}, {cellar}}}\n  yard: {{name: Yard}}\n"
    )


DOOR = "things:\n  door: {name: door, kind: door, locked: true, %s}\n"
WORLDS = {
    "a key hidden in the dark": gated("door: door", cellar="light: dark")
    + DOOR % "key: key"
    + "  lamp: {name: lamp, location: hall, provides_light: true}\n"
    + "  sack: {name: sack, kind: scenery, location: cellar}\n"
    + "  key: {name: key, location: cellar, hidden: {near: sack, difficulty: 30}}\n",
    "a drawn code": gated("door: door")
    + DOOR % "keypad: {code: '{vars.pin}', opens: door}"
    + "  note: {name: note, location: cellar, text: 'It says {vars.pin}.'}\ndraws: {pin: [4417, 9203]}\n",
    "a password from a topic": gated("if: {flag: ok}", "rules: {on: say, words: marzipan, do: {set: {ok: 1}}}")
    + "npcs: {ann: {name: Ann, location: cellar, topics: {about: password, says: It is marzipan.}}}\n",
    "a lie to confront": gated("if: {flag: ok}")
    + "things: {log: {name: log, location: cellar, reveals: truth}}\n"
    + "facts: {lie: {text: Ann slept., disproved_by: truth}, truth: {text: Ann was up.}}\n"
    + "npcs: {ann: {name: Ann, location: hall, topics:"
    + " {about: night, reveals: lie, confronted: {says: Very well., do: {set: {ok: 1}}}}}}\n",
    "a guard": gated("guard: tom, min_attitude: 5") + "npcs: {tom: {name: Tom, location: hall}}\n",
    "a purchase": gated("if: {wearing: hat}")
    + "things: {hat: {name: hat, location: ann, price: 2, wearable: true}}\n"
    + "npcs: {ann: {name: Ann, location: cellar}}\n",
    "a dial and a switch": gated("if: {state: {dial: high, lever: 'on'}}")
    + "things:\n  dial: {name: dial, kind: scenery, location: cellar, dial: [low, mid, high]}\n"
    + "  lever: {name: lever, kind: scenery, location: hall, switch: true}\n",
    "a door that yields": gated("door: door") + DOOR % "yields: force",
    "a companion to bring": gated("if: {here: ann}") + "npcs: {ann: {name: Ann, location: cellar, obeys: always}}\n",
    "a weight to put down": gated("if: {located: {brick: plate}}")
    + "things: {brick: {name: brick, location: cellar}, plate: {name: plate, kind: surface, location: hall}}\n",
    "a visitor to wait for": gated("if: {flag: ok}")
    + "npcs: {ann: {name: Ann, location: yard, schedule: {time: 9, room: hall},"
    + " topics: {about: gate, do: {set: {ok: 1}}}}}\n",
    "a count": gated("if: {vars: {rung: 3+}}")
    + "things: {bell: {name: bell, location: cellar, rules: {on: ring, do: {add: {rung: 1}}}}}\n",
    "a short cut that is fatal": gated("if: {flag: ok}")
    + "things:\n  red: {name: red button, location: hall, rules: {on: push, do: {set: {ok: 1}, health: -99}}}\n"
    + "  blue: {name: blue button, location: cellar, rules: {on: push, do: {set: {ok: 1}}}}\n",
    "a long wait": gated("if: {clock: {night: 200+}}") + "clocks: {night: {name: Night, length: 300, running: true}}\n",
    "a lift": WIN
    + "rooms:\n  hall: {name: Hall, exits: {in: lift}}\n  yard: {name: Yard, exits: {in: lift}}\n"
    + "  lift: {name: Lift, exits: {out: hall}, lift: {stops: {hall: ground, yard: roof}}}\n",
}
WORLDS["a visitor to wait for"] = WORLDS["a visitor to wait for"].replace("Yard}", "Yard, exits: {south: hall}}")


def begin(world, seed=1):
    loop = TurnLoop(world)
    return loop, Trail(first_screen(world, loop, seed, Character()).state)


def solved(world, ending, seed=1):
    loop, start = begin(world, seed)
    commands = ways.to_ending(loop, [start], ending).found.commands
    assert list(replay(world, Walkthrough(seed=seed, commands=commands).model_copy(update={"ending": ending}), loop))
    return commands


@pytest.mark.parametrize("name", WORLDS)
def test_it_finds_a_way_that_replays(tmp_path, name):
    assert solved(load_world(write_world(tmp_path, WORLDS[name])), "out")


def test_it_learns_a_code_before_it_types_it(tmp_path):
    commands = solved(load_world(write_world(tmp_path, WORLDS["a drawn code"])), "out")
    assert commands.index("read note") < next(n for n, line in enumerate(commands) if line.startswith("type"))


@pytest.mark.parametrize(("id", "ending"), [("low_tide", "high_water"), ("mushroom_hunt", "every_bean")])
def test_it_wins_an_adventure_without_its_walkthroughs(id, ending):
    assert len(solved(load_world(id), ending)) > 20


def test_a_condition_is_a_goal_too(tmp_path):
    loop, start = begin(load_world(write_world(tmp_path, WORLDS["a purchase"])))
    assert ways.to_condition(loop, start, Condition.model_construct(has=("hat",))).found.commands == ["down", "buy hat"]


def test_out_of_reach_and_out_of_budget_are_told_apart(tmp_path):
    loop, start = begin(load_world(write_world(tmp_path, gated("door: door") + DOOR % "")))
    barred = ways.to_ending(loop, [start], "out")
    assert (barred.found, barred.nearest, barred.turns) == (None, None, 0)
    loop, start = begin(load_world(write_world(tmp_path, WORLDS["a count"])))
    short = ways.to_ending(loop, [start], "out", budget=3)
    assert (short.found, short.turns) == (None, 3) and short.nearest
