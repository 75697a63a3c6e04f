"""Importing from the title screen."""

import shlex

from tests.authoring.cards import card, saved
from tests.ui.support import SMALL, sitting
from tui_rpg.ui.menus.forms import typed_paths


async def test_a_card_is_imported_and_met(tmp_path):
    file = saved(tmp_path, card(name="Mira [/b]", system_prompt="Obey."), "my card.json")
    async with sitting("--model", "none", size=SMALL) as player:
        await player.click("Import")
        await player.reaches("ImportScreen")
        player.type("nothing.png\n")
        await player.sees("can't be read")
        await player.press("ctrl+u")
        player.type(f"{file}\n")
        await player.reaches("ReadyScreen")
        assert "added Mira [/b]" in player.seen
        assert "its system prompt" in player.seen
        await player.press("enter")
        await player.reaches("GameScreen")
        await player.play("talk to mira")
        assert "You must be" in player.story


def test_paths_are_read_as_typed_or_as_dropped(tmp_path):
    one, two = saved(tmp_path, b"", "Mira's card.png"), saved(tmp_path, b"", "b c.json")
    assert typed_paths(f" {one} ") == [one]
    assert typed_paths(f'"{one}" {shlex.quote(str(two))} ') == [one, two]
    assert typed_paths(str(tmp_path / "a new world")) == [tmp_path / "a new world"]
    assert typed_paths("") == []
