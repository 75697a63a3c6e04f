"""A line does what was meant, all of it, and nothing costly on a guess."""

import tomllib
from pathlib import Path

import pytest

from tests.parser.scenes import PARSER, meant, read
from tui_rpg.parser.commands import likeness
from tui_rpg.parser.reading import Context
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import PlayedLine, TurnLoop
from tui_rpg.world import tables as t
from tui_rpg.world.loader import world_from_data


def held(name, **fields):
    return {"name": name, "location": "player", **fields}


WORLD = world_from_data(
    {
        "format": 1,
        "id": "market",
        "title": "Market",
        "currency": {"one": "groat", "many": "groats"},
        "player": {"location": "stall", "money": 30},
        "rooms": {
            "stall": {"name": "Stall", "exits": {"east": {"to": "store", "door": "gate"}, "west": "road"}},
            "store": {"name": "Store"},
            "road": {"name": "Road", "exits": {"east": "stall"}},
        },
        "things": {
            "gate": {"name": "gate", "kind": "door", "locked": True},
            "bench": {"name": "bench", "kind": "surface", "location": "stall"},
            "urn": {
                "name": "urn",
                "location": "stall",
                "description": "It has a wax stopper.",
                "rules": [{"on": "break", "narrate": "The wax gives."}],
            },
            "bag": held("satchel", kind="container", portable=True, open=True, value=2),
            "axe": held("axe", damage=2, value=6),
            "deed": held("deed", keep=True),
            "fig": held("fig", edible=True),
            "rug": {"name": "rug", "location": "ola", "price": 9},
            **{f"egg{n}": {"name": "egg", "location": "ola", "price": 2, "edible": True} for n in (1, 2, 3)},
        },
        "npcs": {
            "ola": {"name": "Ola", "pronoun": "she", "location": "stall", "buys": True},
            "bo": {"name": "Bo", "pronoun": "he", "location": "stall", "health": 9},
            "porter": {
                "name": "porter",
                "pronoun": "they",
                "location": "stall",
                "rules": [{"on": "pay", "do": {"money": -5}}],
            },
        },
    }
)
LOOP = TurnLoop(WORLD)
START = PlayedLine(first_screen(WORLD, LOOP, 7, Character()), Context())


def played(*lines):
    last = START
    for line in lines:
        last = LOOP.play(last.resolution.state, line, last.context)
    return last


def told(*lines):
    return " ".join(message.content for message in played(*lines).resolution.messages)


def done(*lines):
    return [(action.verb, action.target) for action in played(*lines).resolution.actions if action.success]


def carried(*lines):
    return set(played(*lines).resolution.state.contents("player"))


@pytest.mark.parametrize(
    ("lines", "outcome", "purse"),
    [
        (["offer 3 groats for the rug"], "confirm", 30),
        (["buy the rug for a groat", "yes"], "done", 21),
        (["buy the rug for twenty groats"], "done", 21),
        (["buy 2 eggs for 3 groats"], "confirm", 30),
        (["sell the axe for 50"], "confirm", 30),
        (["pay the porter 2 groats"], "confirm", 30),
        (["bribe the porter with a groat"], "confirm", 30),
        (["pay the porter five groats"], "done", 25),
        (["give Bo twenty-one groats"], "done", 9),
        (["fish out a groat and toss it to Bo"], "done", 29),
        (["pay Bo 4"], "done", 26),
        (["pay Bo 1,000 groats"], "refused", 30),
        (["pay the porter -5 groats"], "refused", 30),
        (["pay Bo 2.5 groats"], "refused", 30),
        ([f"pay Bo {'9' * 400} groats"], "refused", 30),
        (["buy a couple of eggs"], "done", 26),
        (["buy seven eggs"], "confirm", 30),
        (["buy minus two eggs"], "refused", 30),
        (["buy 0 eggs"], "refused", 30),
        (["buy egg", "again", "buy another"], "done", 24),
    ],
)
def test_sums_and_counts(lines, outcome, purse):
    resolution = played(*lines).resolution
    assert (resolution.outcome, resolution.state.get(t.MONEY)) == (outcome, purse)


def test_the_price_of_one_ware_buys_it():
    assert "rug" in carried("hand Ola nine groats")


@pytest.mark.parametrize("line", ["count my groats", "check how much money I've got left"])
def test_the_purse_can_be_counted(line):
    assert told(line) == "You have 30 groats."


def test_a_container_is_sold_alone_and_never_with_what_the_story_needs():
    assert carried("put axe in satchel", "sell satchel") == {"axe", "deed", "fig"}
    assert "hold on to the deed" in told("put deed in satchel", "sell satchel")


@pytest.mark.parametrize(
    "line",
    [
        "drop it all but hang on to the axe",
        "drop everything, keeping my weapon",
        "drop all while keeping hold of the axe",
        "drop all. Keep the axe",
        "drop everything bar the axe",
        "drop everything but don't drop the axe",
        "apart from the axe, drop everything",
        "keep the axe and drop the rest",
    ],
)
def test_an_exception_in_any_wording(line):
    assert carried(line) == {"axe"}


def test_an_exception_that_names_nothing_drops_nothing():
    assert carried("drop everything but keep the good stuff") == carried()


@pytest.mark.parametrize(
    "lines",
    [
        ["x Bo", "x burglar", "punch him"],
        ["talk to Bo", "x burglar", "punch him"],
        ["x fig", "take the plum", "eat it"],
        ["x fig", "w", "e", "w", "eat it"],
        ["x axe", "take the sword", "give it to Bo"],
        ["thrust the deed at Bo"],
        ["hobble about like a fool and attack Bo"],
    ],
)
def test_nothing_costly_is_done_on_a_guess(lines):
    resolution = played(*lines).resolution
    assert resolution.outcome in ("confirm", "question")
    assert not resolution.actions


def test_a_door_that_stopped_the_player_is_it():
    assert [action.target for action in played("x fig", "e", "unlock it").resolution.actions] == ["gate"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I give Bo an almighty thump with my axe to teach him manners", [("attack", "bo")]),
        ("whack the deed down on the bench", [("put", "deed")]),
        ("drop to my knees and hunt for crumbs beneath the bench", [("gesture", None), ("search", "bench")]),
        ("take out my axe and hit Bo", [("attack", "bo")]),
        ("grab the urn and put it in my pocket", [("take", "urn")]),
        ("take the urn, just in case", [("take", "urn")]),
        ("take the urn but leave the bench where it is", [("take", "urn")]),
        ("unwrap the fig and smell it", [("smell", "fig")]),
        ("knock three times on the gate", [("knock", "gate")] * 3),
    ],
)
def test_decoration_spoils_nothing(line, expected):
    resolution = played(line).resolution
    assert [(action.verb, action.target) for action in resolution.actions] == expected
    assert resolution.outcome == "done" or expected[0][0] == "attack"


@pytest.mark.parametrize(
    ("line", "outcome", "undone"),
    [
        ("take the urn and zorble it", "done", "zorble it"),
        ("north, then take the urn", "refused", "take the urn"),
        ("take the moose and go west", "question", "go west"),
        ("go west while eating the fig", "done", "while eating the fig"),
    ],
)
def test_no_clause_is_dropped_in_silence(line, outcome, undone):
    assert played(line).resolution.outcome == outcome
    assert f"Left undone: “{undone}”" in told(line)


def test_a_described_part_stands_for_its_whole_except_to_look_at():
    assert told("smash the stopper").startswith("(the stopper of the urn) The wax gives.")
    assert "closer look" in told("x stopper")
    assert played("take urn", "give the stopper to Bo").resolution.outcome == "confirm"


@pytest.mark.parametrize(
    ("line", "amount"),
    [("wait twelve minutes", 12), ("wait for half an hour", 30), ("undo 4", 4), ("redo twice", 2), ("undo", None)],
)
def test_an_amount_reaches_the_intent(line, amount):
    assert [intent.amount for intent in read(line).intents] == [amount]


@pytest.mark.parametrize("name", ["lamp", "first", "lmap", "the end", "before the fight", "Act 2.n", "up and away"])
@pytest.mark.parametrize("verb", ["save", "restore"])
def test_a_bookmark_is_named_as_typed(verb, name):
    assert [(intent.verb, intent.text) for intent in read(f"{verb} {name}").intents] == [(verb, name)]


def test_going_in_takes_the_door_in_mind_and_otherwise_asks():
    assert meant("x door", "go in") == "go door"
    assert done("w", "go in") == [("go", "east")]


def test_the_reader_acts_on_what_is_harmless_and_offers_the_rest():
    assert read("I confiscate the lamp").notes == ("(take the oil lamp)",)
    assert meant("I clobber Ned") == "confirm"
    assert meant("I clobber Ned", "yes") == "attack ned"


@pytest.mark.parametrize("line", ["knock the table over", "kick over the table", "tip the table over"])
def test_an_improvised_try_is_not_taken_for_another_command(line):
    assert not {"knock", "attack", "pay"} & {intent.verb for intent in read(line).intents}


def test_every_set_of_phrasings_is_for_a_verb():
    labels = tomllib.loads(Path(likeness.__file__).with_name("phrasings.toml").read_text("utf-8"))
    assert labels.keys() - PARSER.grammars.keys() == {likeness.IMPROVISED, likeness.FLOURISH}


def test_a_wait_lasts_as_long_as_was_said():
    assert played("wait for seven minutes").resolution.state.get(t.TICK) == 7
