"""Text from a player, a world or a save stays text on every screen."""

import json

import pytest
from textual import events

from tests.scene import write_world
from tests.ui.support import sitting
from tui_rpg.ui.game.looks import look
from tui_rpg.ui.widgets.typeset import width_of
from tui_rpg.world.messages import Message

TAGS = "[/b][@click=app.quit]x"
NASTY = f"{TAGS}\x1b[2J\x07"
WORLD = {
    "format": 1,
    "id": "nasty",
    "title": NASTY,
    "intro": f"[sighs] {NASTY}",
    "player": {"name": NASTY, "location": "hall"},
    "creation": {"races": {"odd": {"name": NASTY, "description": NASTY}}},
    "rooms": {"hall": {"name": NASTY, "description": NASTY, "traits": [NASTY]}},
    "things": {"box": {"name": f"box {NASTY}", "location": "player", "traits": [NASTY]}},
    "npcs": {"imp": {"name": f"Imp {NASTY}", "location": "hall", "deflects": NASTY}},
}


async def test_no_markup_or_escape_takes_effect(tmp_path):
    def inert():
        assert TAGS in player.seen and not {"\x1b", "\x07"} & set(player.seen)

    world = write_world(
        tmp_path, "format: 1\n" + "\n".join(f"{k}: {json.dumps(v)}" for k, v in list(WORLD.items())[1:])
    )
    async with sitting(world, "--model", "none", "--show-traits", "--debug", size=(200, 50)) as player:
        inert()
        await player.press("enter")
        await player.reaches("GameScreen")
        assert "[sighs]" in player.seen
        player.app.post_message(events.Paste(NASTY))
        await player.until(lambda: player.game.prompt.value == TAGS)
        await player.press("enter")
        await player.play("ask imp about [red]eggs", "examine box")
        player.game.session._game.save.bookmark("[/i]")
        assert f"❯ {TAGS}" in player.story
        for keys in (["f6"] * 3, ["f3", "left"], ["left"], ["escape", "f4"]):
            await player.press(*keys)
            inert()
        assert "⚑ [/i]" in player.seen
        await player.press("escape", "ctrl+o")
        await player.sees(f"Continue       {TAGS}")
        await player.press("down", "down", "down", "enter")
        inert()
        player.app.toast(f"toast {NASTY}")
        await player.sees(f"toast {TAGS}")
        inert()


@pytest.mark.parametrize("type", ["narrative", "room", "npc", "owner", "quest", "discovery", "roll", "ending", "error"])
@pytest.mark.parametrize("payload", [None, [1], {"exits": [3, {"label": NASTY}], "dice": [NASTY], "result": 4}])
def test_any_message_from_a_save_fits_its_width_and_is_inert(type, payload):
    message = Message(type, f"李明: {'宽' * 40}\n{'x' * 90}", speaker=NASTY, payload=payload)
    for width in (12, 41):
        lines = look(message, width, {})
        text = "".join(span.text for line in lines for span in line)
        assert max(map(width_of, lines)) <= width and "\x1b" not in text and text.count("x") >= 90
