"""Lines in the player's own words."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.parser.scenes import KITCHEN, meant, read, scene, thing
from tests.sandbox import Sandbox
from tui_rpg.rules.intents import Command, Speech
from tui_rpg.world.loader import load_world

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I think I'll carefully pick the lamp up, please", "take lamp"),
        ("You are opening the box", "open box"),
        ("With the iron key, unlock the door", "unlock door iron_key"),
        ("Using the iron key I unlock the door", "unlock door iron_key"),
        ("use the iron key to open the door", "open door iron_key"),
        ("walk over to the table and take the pear", "take pear"),
        ("It's dark, so I light the lamp to see better", "light lamp"),
        ("go north after taking the lamp", "take lamp; go north"),
        ("take a big bite out of the pear", "eat pear"),
        ("give the box a good shake", "shake box"),
        ("open the box and see what's inside", "open box; look_in box"),
        ("where am I?", "look"),
        ("wedge the coin on the table", "put coin table"),
        ("take the blue hat", "confirm"),
        ("leave the coin sitting on the table", "put coin table"),
        ("I suppose I'll open the box", "open box"),
        ("eat the pear if it is ripe", "confirm"),
    ],
)
def test_a_sentence(line: str, expected: str) -> None:
    assert meant(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        "I am not going to eat the pear",
        "don't open the box",
        "should I eat the pear?",
        "what if I take the lamp",
        "suppose I open the box",
        "I find a million coins",
        "I turn into a bat and fly north",
        "Ned gives me the pear",
        "eat the pear later",
        "leave the hat alone",
    ],
)
def test_what_is_not_an_attempt_changes_nothing_and_never_reaches_a_model(line: str) -> None:
    reading = read(line)
    assert (reading.intents, reading.outcome, reading.interpretable) == ((), "refused", False)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("say Meet me at DAWN and bring rope", Speech("say", text="Meet me at DAWN and bring rope")),
        ('"Nice hat," I say to the cook', Speech("say", "ned", text="Nice hat")),
        ('"Ned, what is in the cellar?"', Speech("ask", "ned", text="Ned, what is in the cellar?")),
        ("ask about the cellar", Speech("ask", "ned", text="the cellar")),
        ("Ned, give me the pear", Speech("ask_for", "ned", text="the pear")),
        ("whisper run to Ned", Speech("whisper", "ned", text="run")),
        ("I quietly take the lamp", Command("take", "lamp", stealthy=True)),
        ("sneak north", Command("go", "north", stealthy=True)),
    ],
)
def test_words_and_manner_reach_the_command(line: str, command: Command) -> None:
    assert read(line).intents == (command,)


def test_in_a_conversation_a_remark_is_said_to_the_partner() -> None:
    assert meant("I don't know", view=scene()) == "refused"
    assert meant("I don't know", view=replace(KITCHEN, partner="ned")) == "say ned"
    assert meant("don't open the box", view=replace(KITCHEN, partner="ned")) == "say ned"


def test_with_several_people_it_asks_who_is_meant() -> None:
    view = scene(thing("ned", "Ned", "actor"), thing("ida", "Ida", "actor"))
    assert read("ask about the flood", view=view).reply == "Who do you mean, Ned or Ida?"
    assert meant("ask about the flood", "Ida", view=view) == "ask ida"


@pytest.mark.parametrize("name", ["inn", "station"])
def test_whole_sets_of_lines_played_through_the_engine(name: str) -> None:
    lines = Sandbox(load_world(DATA / f"{name}.yaml")).verdicts(DATA / f"{name}.tsv")
    assert lines["harmful"] == []
    assert len(lines["missed"]) <= 0.05 * len(lines["all"]), lines["missed"]
    assert len(lines["asked"]) <= 0.1 * len(lines["all"])
