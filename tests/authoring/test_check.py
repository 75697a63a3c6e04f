import pytest

from tests.scene import write_world
from tui_rpg import cli
from tui_rpg.authoring import coverage
from tui_rpg.authoring.checker import check_world
from tui_rpg.world.loader import load_world

HOUSE = """
player: {location: hall}
rooms:
  hall: {name: Hall, exits: {north: {to: study, door: door}}}
  study: {name: Study, exits: {south: {to: hall, door: door}}}
things:
  door: {name: door, kind: door}
"""
LOCKED = HOUSE.replace("kind: door}", "kind: door, locked: true, key: key}")
KEY_INSIDE = LOCKED + "  key: {name: key, location: study}\n"
BUTLER = HOUSE + (
    "  note: {name: note, location: hall, reveals: poison}\n"
    "facts:\n  poison: {text: The butler poisoned the wine.}\n"
    "npcs:\n  butler: {name: butler, location: hall, %s}\n"
)
QUEST = "quests: {q: {title: Q, start: true, stages: {id: first, objectives: {text: Go., done: %s}}}}\n"


@pytest.fixture
def check(tmp_path):
    return lambda text: [f"{p.severity}: {p.message}" for p in check_world(write_world(tmp_path, text)).problems]


def rule(keys):
    return HOUSE + f"rules: {{{keys}}}\n"


def described(text):
    return HOUSE.replace("name: Hall,", f'name: Hall, description: "{text}",')


def test_one_run_reports_every_mistake_at_its_line(tmp_path, capsys):
    text = """\
format: 1
id: test
title: Test
player: {location: hall}
rooms:
  hall:
    name: Hall
    descripton: A hall.
    exits: {N: studdy}
  study:
    name: Study
    name: Den
    description: A chandelier hangs here.
  attic: {name: Attic}
things:
  box: {name: box, kind: container, location: bag}
  bag: {name: bag, kind: container, location: box}
  safe: {name: safe, kind: container, location: hall, locked: true, key: key}
  key: {name: key, location: safe}
  clue: {name: clue, location: hall, reveals: stain}
facts:
  stain: {text: There is a stain.}
  guilt: {text: The cook drowned the bishop., clues: stain}
npcs:
  cook: {name: cook, location: hall, persona: Jumpy since she drowned the bishop.}
rules:
  - 12
  - on: grab
"""
    assert cli.main(["check", str(write_world(tmp_path, text))]) == 2
    out, err = capsys.readouterr()
    errors = {
        8: "did you mean 'description'",
        9: "did you mean 'study'",
        12: "already given on line 11",
        16: "inside itself",
        27: "write a mapping",
        28: "write take",
    }
    warnings = {13: "'chandelier'", 14: "unreachable", 18: "behind its own lock", 23: "three clues", 25: "leaks"}
    for severity, stream, expected in (("error", err, errors), ("warning", out, warnings)):
        found = {
            int(line.split(":")[1]): line
            for line in stream.replace(str(tmp_path), "").splitlines()
            if f": {severity}: " in line
        }
        assert found.keys() == expected.keys()
        assert all(words in found[line] for line, words in expected.items())
    assert "6 errors, 5 warnings" in err


@pytest.mark.parametrize(
    ("world", "severity", "words"),
    [
        (rule("on: pick up"), "error", "write take"),
        (rule("on: exmine"), "error", "did you mean 'examine'"),
        (rule("on: frobnicate"), "error", "declare it under `verbs`"),
        (BUTLER % "reactions: {on: atack}", "error", "did you mean 'attack'"),
        (HOUSE + "significance: {chat: 3}\n", "warning", "write talk"),
        (rule("on: wait, narrate: '{dor} creaks.'"), "warning", "did you mean 'door'"),
        (rule("on: wait, do: {narrate: 'Hit {target}.'}"), "warning", "only in a rule's own"),
        (rule("on: wait, if: {flag: rung}"), "warning", "'rung' is never set"),
        (rule("on: wait, do: {set: {rung: 1}}"), "warning", "never read"),
        (rule("on: wait, if: {vars: {who: anne}}") + "draws: {who: [ann, bob]}\n", "warning", "did you mean 'ann'"),
        (rule("on: wait, do: {state: {door: burnt}}"), "warning", "no state 'burnt'"),
        (rule("on: wait, if: {state: {door: burnt}}"), "warning", "not a state that any effect gives"),
        (HOUSE.replace("kind: door", "kind: door, states: {opn: {}}"), "warning", "did you mean 'open'"),
        (rule("on: wait, if: {quest: {q: frist}}") + QUEST % "{at: study}", "error", "did you mean 'first'"),
        (rule("on: wait, if: {race: elv}") + "creation: {races: {elf: {name: Elf}}}\n", "warning", "mean 'elf'"),
        (HOUSE + "owners: {o: {name: O, aspect: profession, watches: monk}}\n", "warning", "not a profession"),
        (rule("on: wait, if: {did: thieft}"), "warning", "did you mean 'theft'"),
        (HOUSE + "facts: {f: {text: Lost.}}\n", "warning", "can never be learned"),
        (HOUSE + "events: {e: {do: {narrate: Bang.}}}\n", "warning", "never happens"),
        (HOUSE + "clocks: {c: {name: C, length: 3}}\n", "warning", "never moves"),
        (HOUSE + "clocks: {c: {name: C, length: 3, running: true, marks: {4: {}}}}\n", "warning", "use 1 to 3"),
        (HOUSE + QUEST.replace("start: true, ", "") % "{at: study}", "warning", "never begins"),
        (HOUSE + QUEST % "{has: door}", "warning", "can never be done"),
        (HOUSE + "endings: {a: {title: A, if: {at: study}}, b: {title: B}}\n", "error", "nothing reaches"),
        (HOUSE + "endings: {b: {title: B}}\n", "error", "nothing reaches"),
        (HOUSE + "  gem: {name: gem}\n", "warning", "never comes into the game"),
        (HOUSE + "  gem: {name: gem, location: hall, hidden: {difficulty: 21}}\n", "warning", "never be found"),
        (HOUSE.replace("kind: door", "kind: door, locked: true"), "warning", "nothing opens door"),
        (KEY_INSIDE + "rules: {on: knock, do: {unlock: door}}\n" + "intro: Room #3\n", "warning", "stops at the #"),
        (KEY_INSIDE + "owners: {o: {name: O, tools: {tool: open_way, door: door}}}\n", "warning", "needs no model"),
        (BUTLER % "persona: He hopes nobody learns that he put poison in the wine.", "warning", "a persona is public"),
        (BUTLER % "traits: a smell of poisoned wine", "warning", "a trait is public"),
        (BUTLER % "topics: {about: wine, label: the poisoned wine}", "warning", "a label is public"),
        (BUTLER % "reactions: {do: {remember: {butler: I poisoned the wine.}}}", "warning", "a memory is public"),
        (BUTLER.replace("name: butler", "name: Jeeves") % "guise: {name: man, aliases: jeeves}", "warning", "name"),
        (
            HOUSE + "npcs: {spy: {name: sniper, location: hall, hidden: true},"
            " tom: {name: Tom, location: hall, persona: Afraid of the sniper.}}\n",
            "warning",
            "which is hidden",
        ),
        (described("A portrait hangs over a long table."), "warning", "'portrait' and 'table' can't be examined"),
        (HOUSE + "walkthroughs: {w: {commands: [north, take moon]}}\n", "error", "'take moon' was"),
    ],
    ids=lambda value: value if len(value) < 45 else "world",
)
def test_a_mistake_is_reported_once(check, world, severity, words):
    (problem,) = check(world)
    assert problem.startswith(severity)
    assert words in problem


@pytest.mark.parametrize(
    "world",
    [
        HOUSE,
        HOUSE + "  safe: {name: safe, kind: container, location: hall, locked: true}\n",
        HOUSE + "endings: {death: {title: Dead}}\n",
        LOCKED + "  key: {name: key, location: tom}\nnpcs: {tom: {name: Tom, location: hall}}\n",
        KEY_INSIDE + "rules: {on: knock, do: {open: door}}\n",
        KEY_INSIDE + "events: {e: {if: {time: 5+}, do: {move: {key: hall}}}}\n",
        KEY_INSIDE + "npcs: {tom: {name: Tom, location: hall, topics: {about: key, do: {give: key}}}}\n",
        KEY_INSIDE + "rules: {on: pray, do: {check: {stat: might, failure: {move: {player: study}}}}}\n",
        KEY_INSIDE + "creation: {professions: {thief: {name: Thief, things: key}}}\n",
        rule("on: [polish, any], if: {flag: hiding}, narrate: '{target} and {player}'") + "verbs: {polish: {}}\n",
        BUTLER % "persona: A butler who is proud of the wine cellar.",
        BUTLER % "topics: {about: wine, label: the poisoned wine, needs: poison}",
        described("It is as cold as a tomb, and creaks like a ship. There is no lamp, only a smell of candles."),
        described("A door leads to the Study. You could swing a cat here."),
        described("A chandelier hangs here.").replace("exits", "details: {'light, chandelier': Dusty.}, exits", 1),
    ],
    ids=lambda value: "world",
)
def test_a_sound_world_gets_no_false_alarm(check, world):
    assert check(world) == []


def test_keys_that_lock_each_other_away_are_found(check):
    boxes = (
        "  a: {name: red box, kind: container, location: hall, locked: true, key: ka, transparent: true}\n"
        "  b: {name: blue box, kind: container, location: hall, locked: true, key: kb}\n"
        "  ka: {name: red key, location: b}\n  kb: {name: blue key, location: a}\n"
    )
    assert ["behind its own lock" in problem for problem in check(HOUSE + boxes)] == [True]


def test_a_way_in_that_needs_what_is_inside_is_no_way_in(check):
    problems = check(KEY_INSIDE + "rules: {on: knock, if: {visited: study}, do: {unlock: door}}\n")
    assert ["behind its own lock" in problem for problem in problems] == [True]


def test_warnings_exit_0_and_the_replay_is_summed_up(tmp_path, capsys):
    text = described("A piano stands here.") + (
        "endings: {e: {title: E, text: 'Well done, {player}.', if: {at: study}}}\n"
        "rules: {on: sing, narrate: Nobody claps.}\n"
        "walkthroughs: {w: {commands: [open door, north], ending: e}}\n"
    )
    path = write_world(tmp_path, text)
    assert cli.main(["check", str(path), "--coverage"]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    assert "Replayed 1 of 1 walkthrough to the end, in 2 commands, reaching 1 of 1 ending." in out
    assert f"{path}:12: not reached: rules.narrate: Nobody claps." in out
    assert "2 of 3 passages (67%)" in out
    measured = coverage.measure(load_world(path))
    assert (measured.reached, measured.total) == (2, 3)


def test_naming_one_file_of_a_folder_says_what_was_left_out(tmp_path):
    world = write_world(tmp_path, HOUSE, "world.yaml")
    assert not check_world(world).problems
    (tmp_path / "people.yaml").write_text("npcs: {ann: {name: Ann, location: hall}}")
    assert ["only this file" in problem.message for problem in check_world(world).problems] == [True]
    assert not check_world(tmp_path).problems
