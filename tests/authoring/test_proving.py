"""`check` proves what can be reached, and names the one mistake that bars the rest."""

import pytest

from tests.authoring.test_check import BUTLER, HOUSE, KEY_INSIDE
from tests.scene import write_world
from tui_rpg import cli
from tui_rpg.authoring.checker import check_world

WIN = "endings: {won: {title: Won, if: {at: study}}}\n"
WINCH = HOUSE + "  winch: {name: winch, kind: scenery, location: hall, rules: [%s]}\n"
ANN = HOUSE + "npcs: {ann: {name: Ann, location: hall, %s}}\n"
SPY = HOUSE + "npcs: {spy: {name: spy, location: hall, hidden: true}}\n"
SUSPECTS = (
    HOUSE
    + "draws: {culprit: [ann, bob]}\n"
    + "npcs:\n  ann: {name: Ann, location: hall}\n  bob: {name: Bob, location: hall, %s}\n"
)
ACCUSING = "rules:\n  - {on: accuse, target: ann, if: {vars: {culprit: ann}}, do: {end: won}}\n"
CHUTE = """
player: {location: attic}
rooms:
  attic: {name: Attic, exits: {down: {to: cellar, %s}}}
  cellar: {name: Cellar, exits: {north: {to: yard, door: door}}}
  yard: {name: Yard}
things:
  door: {name: door, kind: door, locked: true, key: key}
  key: {name: key, location: attic, %s}
endings: {free: {title: Free, if: {at: yard}}}
"""
SHORE = """
player: {location: quay}
rooms:
  quay: {name: Quay, exits: {down: {to: sands, if: {clock: {tide: ..20}}}, east: {to: cave, if: {has: shell}}}}
  sands: {name: Sands, exits: {up: quay}}
  cave: {name: Cave, light: dark, exits: {west: quay}}
things:
  torch: {name: torch, location: player, provides_light: true}
  lamp: {name: lamp, location: player, provides_light: true}
  shell: {name: shell, location: sands, keep: true}
  pearl: {name: pearl, location: cave}
clocks: {tide: {name: Tide, length: 99, running: true, marks: {21: %s}}}
endings: {rich: {title: Rich, if: {has: pearl}}}
"""


@pytest.fixture
def check(tmp_path):
    def problems(text, **options):
        return [f"{p.severity}: {p.message}" for p in check_world(write_world(tmp_path, text), **options).problems]

    return problems


def hall(passage):
    return f"name: Hall, description: [{passage}, Bare.],"


MISTAKES = [
    (WINCH % "{on: turn, narrate: Stuck.}, {on: turn, narrate: Free.}", "warning", "rule 1 always answers first"),
    (
        WINCH % "{on: turn, if: {has: door}, narrate: A.}",
        "warning",
        "can never fire; it needs `has: door`",
    ),
    (
        WINCH % "{on: turn, if: {time: 3+}, narrate: A.}, {on: turn, if: {time: 3+}, narrate: B.}",
        "warning",
        "rule 1 always answers first",
    ),
    (WINCH % "{on: type, words: '8052', narrate: Beep.}", "warning", "no text within reach gives '8052'"),
    (ANN % "rules: {on: order, target: door, narrate: No.}", "warning", "write `object: door`"),
    (HOUSE + "events: {a: {do: {event: a}}}\nrules: {on: sing, do: {event: a}}\n", "error", "(a calls a)"),
    (
        HOUSE
        + "events: {a: {do: {event: b}}, b: {do: {if: {at: hall}, event: a}}}\nrules: {on: sing, do: {event: a}}\n",
        "error",
        "(a calls b calls a)",
    ),
    (HOUSE + "events: {a: {if: {time: 2+}, do: {event: a}}}\n", "warning", "calls itself, which does nothing"),
    (
        CHUTE.split("things")[0].replace(", door: door", "") % ""
        + "npcs: {rat: {name: rat, location: cellar, schedule: {time: 2, room: attic}}}\n",
        "warning",
        "no route from cellar to attic",
    ),
    (ANN % "greeting: [Good evening, stranger.]", "warning", "the comma after 'Good evening'"),
    (ANN % "traits: [a thin, nervous smile, a hat]", "warning", "the comma after 'a thin'"),
    (ANN % "obeys: always" + "walkthroughs: {w: {commands: [ann, wait here, frob]}}\n", "warning", "comma after 'ann'"),
    (
        BUTLER.replace(
            "text: The butler poisoned the wine.",
            "text: 'It rained all week. The roof leaked, and the market shut. The butler poisoned the wine.'",
        )
        % "persona: He poisoned the wine.",
        "warning",
        "a persona is public",
    ),
    (SPY.replace("name: Hall,", hall("{if: {here: spy}, text: Someone breathes.}")), "warning", "add `seen: spy`"),
    (
        SUSPECTS % "description: [{if: {vars: {culprit: bob}}, text: He sweats.}, Calm.]",
        "warning",
        "the draw 'culprit'",
    ),
    (HOUSE + "endings: {won: {title: Won, if: {has: door}}}\n", "error", "it needs `has: door`"),
    (HOUSE + "endings: {won: {title: Won, if: {flag: rung}}}\n", "error", "nothing reaches the ending 'won'"),
    (
        KEY_INSIDE
        + "  map: {name: map, location: study, reveals: route, rules: {on: tear, narrate: Rip.}}\n"
        + "facts: {route: {text: Go west.}}\nevents: {e: {if: {knows: route}, do: {end: won}}}\n"
        + "endings: {won: {title: Won}}\nwalkthroughs: {w: {commands: [north], ending: won}}\n",
        "error",
        "behind its own lock; move it, or add another way to open door. Until then, nothing reaches the ending 'won'",
    ),
    (SUSPECTS % "" + ACCUSING + "endings: {won: {title: Won}}\n", "error", "can't be won when culprit is bob"),
    (HOUSE + WIN + "walkthroughs: {w: {commands: [north => a roaring fire], ending: won}}\n", "error", "should hold"),
    (CHUTE % ("", "keep: true"), "warning", "'down' in attic, at the start, makes winning impossible ('free')"),
    (CHUTE % ("if: {has: key}", "edible: true"), "warning", "mark it `keep: true`"),
    (
        KEY_INSIDE.replace("location: study", "location: hall, rules: {on: throw, do: {remove: key}}") + WIN,
        "warning",
        "`refuse` with a warning `once`",
    ),
    (SHORE % "{narrate: The tide is in.}", "warning", "leaving the torch and the lamp in sands"),
]


@pytest.mark.parametrize(("world", "severity", "words"), MISTAKES, ids=[each[2][:40] for each in MISTAKES])
def test_one_mistake_gives_one_message(check, world, severity, words):
    (problem,) = check(world)
    assert problem.startswith(severity)
    assert words in problem


@pytest.mark.parametrize(
    "world",
    [
        WINCH % "{on: turn, once: true, narrate: Stuck.}, {on: turn, narrate: Free.}",
        WINCH % "{on: turn, narrate: Stuck.}, {on: [turn, push], narrate: Free.}",
        HOUSE + "events: {a: {do: {if: {vars: {n: ..2}}, add: {n: 1}, event: a}}}\nrules: {on: sing, do: {event: a}}\n",
        ANN % "greeting: ['Good evening, stranger.', Hello.], traits: [a hat, thin hands], aliases: [Annie, the cook]",
        SPY.replace("name: Hall,", hall("{if: {here: spy, seen: spy}, text: Someone breathes.}")),
        SUSPECTS % "reveals: f, description: [{if: {vars: {culprit: bob}}, text: He sweats.}, Calm.]"
        + "facts: {f: {text: You have looked at Bob.}}\n",
        SUSPECTS % "rules: {on: accuse, if: {vars: {culprit: bob}}, do: {end: also}}"
        + ACCUSING
        + "endings: {won: {title: Won}, also: {title: Also}}\n",
        HOUSE + "creation: {races: {man: {name: Man}, elf: {name: Elf}}}\n" + WIN.replace("at:", "race: elf, at:"),
        CHUTE % ("if: {has: key}", "edible: true, keep: true"),
        KEY_INSIDE.replace(
            "location: study",
            "location: hall, rules: [{on: throw, once: true, refuse: Really}, {on: throw, do: {remove: key}}]",
        )
        + WIN,
        SHORE % "{sweep: {sands: quay}}",
    ],
    ids=lambda world: "world",
)
def test_what_is_sound_gets_no_false_alarm(check, world):
    assert check(world) == []


def test_each_dead_ending_is_traced_to_its_own_cause(check):
    rules = (
        "{on: type, words: '6120', do: {end: a}}, {on: push, narrate: Jammed.}, {on: push, do: {end: b}},"
        " {on: pull, if: {has: winch}, do: {end: c}}, {on: turn, do: {end: d}}"
    )
    problems = check(WINCH % rules + "endings: {a: {title: A}, b: {title: B}, c: {title: C}, d: {title: D}}\n")
    assert sorted(problem[-3:] for problem in problems) == ["'a'", "'b'", "'c'"]
    assert all(problem.startswith("error") for problem in problems)


def test_running_out_of_budget_is_a_warning_that_states_the_budget(check):
    (problem,) = check(CHUTE % ("if: {has: key}", ""), budget=2)
    assert problem.startswith("warning") and "found no way here within its budget" in problem and "2 in all" in problem


def test_one_draws_walkthrough_is_adapted_to_the_others_and_the_ways_can_be_shown(tmp_path, capsys):
    world = SUSPECTS % "" + ACCUSING + "  - {on: accuse, target: bob, if: {vars: {culprit: bob}}, do: {end: won}}\n"
    world += "endings: {won: {title: Won}}\n"
    world += "walkthroughs: {w: {draws: {culprit: ann}, commands: [sing, accuse ann], ending: won}}\n"
    assert cli.main(["check", str(write_world(tmp_path, world)), "--ways"]) == 0
    out = capsys.readouterr().out
    assert "Proved a way to 1 of 1 ending, for each of 2 draws, with 2 turns of search." in out
    assert '  - "sing"\n  - "accuse bob"\n' in out
