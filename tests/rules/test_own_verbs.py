"""A world's own verbs, beside the built-in ones."""

import pytest

from tui_rpg.rules.format_verbs import ORIGINAL
from tui_rpg.rules.registry import BUILT_IN

WORLD = """
player: {location: hall}
rooms: {hall: {name: Hall}}
things:
  trap: {name: trap, location: hall, rules: {on: turn, narrate: It turns.}}
  bell: {name: bell, location: hall}
"""


@pytest.mark.parametrize("name", sorted(BUILT_IN.keys() - ORIGINAL))
def test_a_later_verb_is_replaced_by_a_worlds_own_of_that_name(play, name):
    scene, spoken = play(f"{WORLD}verbs: {{{name}: {{}}}}"), name.replace("_", " ")
    assert scene(f"{spoken} trap") == f"You {spoken} the trap, and nothing comes of it."


def test_a_later_verb_gives_up_a_worlds_own_words_and_keeps_the_rest(play):
    scene = play(WORLD + "verbs: {arm: {words: [set, time], reply: Armed.}}")
    assert scene("set trap") == scene("set trap to bell") == "Armed."
    assert "It turns" not in scene("set trap to maximum")
    assert "Traveller" not in scene("time")
    assert scene("twist trap to maximum") == "It turns."


def test_naming_an_original_verb_adds_words_to_it(play):
    scene = play(WORLD + "verbs: {turn: {words: birl}}")
    assert scene("birl trap") == scene("rotate trap") == scene("turn trap to maximum") == "It turns."


def test_every_original_verb_is_still_there():
    assert BUILT_IN.keys() >= ORIGINAL
