"""A walkthrough proves only what was understood as it was written."""

import json

import pytest

from tests.scene import write_world
from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.world.loader import load_world

QUAY = """
player: {location: quay}
rooms: {quay: {name: Quay}}
things: {lantern: {name: lantern, location: quay, description: Its glass is cracked.}}
npcs:
  juno:
    name: Juno
    location: quay
    topics: {about: ferry, says: It sails at dawn.}
    rules: {on: say, words: ahoy, guessable: true, when: after, narrate: A gull takes fright.}
walkthroughs: {main: {commands: %s}}
"""


def play(tmp_path, *commands):
    world = load_world(write_world(tmp_path, QUAY % json.dumps(commands)))
    return list(replay(world, world.definition.walkthroughs["main"]))


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("juno, frobnicate the wombat", "only a deflection"),
        ("ask juno about the harvest", "only a deflection"),
        ("show lantern to juno", "only a deflection"),
        ("examine lantren", "not understood as written"),
        ("examine lantren => cracked", "not understood as written"),
        ("take lantern then frobnicate", "not understood as written"),
        ("ask juno about ferry => at dusk", "should hold 'at dusk', but is: It sails at dawn."),
        ("examine lantern => glass => whole", "should hold 'whole'"),
        ("! north => You stride off", "should hold"),
    ],
)
def test_a_step_that_did_not_go_as_written_fails_at_its_place(tmp_path, command, complaint):
    with pytest.raises(Strayed, match=complaint) as caught:
        play(tmp_path, "look", command)
    assert caught.value.step == 1


@pytest.mark.parametrize(
    "command",
    [
        "ask juno about ferry => SAILS at  dawn",
        "examine lantern => glass => cracked",
        "wait until Time => passes",
        "! juno, frobnicate the wombat",
        "hello juno",
        "say ahoy to juno",
    ],
)
def test_a_step_that_went_as_written_passes(tmp_path, command):
    assert play(tmp_path, command)[-1].resolution.messages
