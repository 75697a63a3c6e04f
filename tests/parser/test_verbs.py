"""Gestures and the long tail, played through the engine."""

from pathlib import Path
from typing import Any

import pytest

from tests.sandbox import Sandbox
from tui_rpg.rules.registry import BUILT_IN
from tui_rpg.world import tables as t
from tui_rpg.world.loader import load_world, world_from_data

INN = Sandbox(load_world(Path(__file__).parent / "data" / "inn.yaml"))
_FILLS = {"TARGET": "chest", "TARGETS": "hat", "SECOND": "basket", "WAY": "west", "PLACE": "Zoe", "TEXT": "mill"}


def cellar(**sections: Any) -> Sandbox:
    base = {"format": 1, "id": "w", "title": "W", "player": {"location": "r"}, "rooms": {"r": {"name": "Cellar"}}}
    return Sandbox(world_from_data(base | sections))


def told(sandbox: Sandbox, *lines: str) -> str:
    return " ".join(message.content for message in sandbox.play(sandbox.start, *lines).resolution.messages)


@pytest.mark.parametrize("name", [name for name, verb in BUILT_IN.items() if verb.grammar.forms])
def test_every_form_of_a_verb_is_understood_and_answered(name: str) -> None:
    for form in BUILT_IN[name].grammar.forms:
        words = [_FILLS.get(token, token.split("|")[0]) for token in form.split() if not token.endswith("?")]
        line = " ".join(words).replace("_", " ").replace(" 's", "'s")
        played = INN.play(INN.start, line).resolution
        assert played.outcome != "not_understood", line
        assert played.messages, line


def test_a_gesture_is_seen_by_those_present() -> None:
    sandbox = cellar(npcs={"ida": {"name": "Ida", "location": "r", "threshold": 1}})
    played = sandbox.play(sandbox.start, "I bow deeply to Ida").resolution
    assert [act.text for trigger in played.triggers for act in trigger.acts] == ["bowed to Ida"]


def test_a_futile_act_takes_no_time_and_ends_the_line() -> None:
    played = INN.play(INN.start, "cook the hat and take it").resolution
    assert (played.outcome, played.events) == ("refused", ())


def test_a_world_gives_a_long_tail_verb_its_effect() -> None:
    rope = {"name": "rope", "location": "r", "rules": [{"on": "cut", "narrate": "It parts."}]}
    assert told(cellar(things={"rope": rope}), "I slice the rope") == "It parts."


def test_a_sleeper_can_be_woken() -> None:
    sandbox = cellar(npcs={"ida": {"name": "Ida", "location": "r", "behaviour": "asleep"}})
    assert sandbox.play(sandbox.start, "wake Ida up").resolution.state.get(t.BEHAVIOUR, "ida") == "normal"
    assert told(sandbox, "wake Ida", "wake Ida") == "Ida is awake already."


def test_emptying_takes_what_is_inside() -> None:
    assert INN.play(INN.start, "open chest", "empty it").resolution.state.get(t.WHERE, "ring") == "player"


def test_words_that_raise_a_topic_count_as_asking() -> None:
    (action,) = INN.play(INN.start, '"I need a room"').resolution.actions
    assert (action.verb, action.target, action.topic) == ("ask", "zoe", "room")
