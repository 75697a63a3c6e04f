"""How each screen and each type of message looks, at two sizes. The small one is dark and the large one light.

All the words are this file's or the small world's, so rewording a verb or a bundled world changes nothing here.
"""

import pytest

from tests.ui.support import CREATION, LARGE, OIL, SMALL, Player, app_for, inn
from tui_rpg import settings
from tui_rpg.session.session import Session
from tui_rpg.ui.game.story import StoryTurn
from tui_rpg.ui.menus import saves, worlds
from tui_rpg.world.loader import Listing, load_world
from tui_rpg.world.messages import Message

EXITS = [{"direction": "east", "label": "east (Stable Yard)"}, {"direction": "down", "label": "down"}]
ROLL = {"dice": [3, 5], "result": "success"}
PASSAGES = {
    "scene": [
        Message("room", "Taproom\nLow beams, and a lamp.\nExits: east, down.", payload={"exits": EXITS}),
        Message("narrative", "(first taking the lamp)", payload={"aside": True}),
        Message("narrative", "You light the lamp."),
        Message("narrative", OIL, "model"),
        Message("npc", "Mind the beams.", speaker="Lou"),
        Message("owner", "Under the floor, the river turns over.", speaker="The Drowned King"),
    ],
    "news": [
        Message("roll", "Perception: 3 + 5 = 8, against 7: success.", payload=ROLL),
        Message("discovery", "Learned: The ferry left at ten."),
        Message("system", "You gain 1 experience."),
        Message("error", "The model stopped."),
        Message("quest", "New quest: The Crossing.\nTo do: Find a boat."),
        Message("ending", "Across\nThe far bank is just as wet."),
    ],
}
MENUS = {
    "title": ([], "The Last Ferry · Stable Yard"),
    "worlds": (["down", "enter"], "One wet night."),
    "saves": (["down", "down", "down", "enter"], "Stable Yard · turn 1"),
    "models": (["f8"], "Medium Model  recommended"),
    "settings": (["end", "up", "up", "enter"], "● brief"),
    "help": (["f1"], "someone speaks"),
}
WINDOWS = {"map": ("f2", "Level -1"), "notebook": ("f3", "Get over the river"), "timeline": ("f4", "◀ now")}


@pytest.fixture(params=[SMALL, LARGE], ids=["80x24", "120x40"])
def snapshot_of(request, snap_compare):
    """Runs the app, has `before` play and assert, and compares what is then on screen."""
    settings.save(theme="lantern" if request.param == SMALL else "parchment", suggestions=False)

    def compare(before, *args):
        async def run_before(pilot):
            await (player := Player(pilot)).settle()
            await before(player)
            await player.until(lambda: "esc" in player.rows[-1] or "f1" in player.rows[-1])

        app = app_for("--seed", 1, *args)
        try:
            return snap_compare(app, terminal_size=request.param, run_before=run_before)
        finally:
            app.context.close()

    return compare


def retell(player, line, messages):
    player.game.story.restart([])
    player.game.story.begin(StoryTurn(line, list(messages), links={"lamp": "examine lamp"}))


@pytest.mark.parametrize("name", MENUS)
def test_menu(snapshot_of, tmp_path, monkeypatch, name):
    monkeypatch.setattr(saves, "_when", lambda seconds: "the day before")
    listings = [Listing("inn", "The Last Ferry", "One wet night."), Listing("moor", "The Moor", "A long walk.")]
    monkeypatch.setattr(worlds, "bundled_worlds", lambda: listings)
    session = Session.start(load_world(inn(tmp_path)))
    session.submit("east")
    session.close()

    async def before(player):
        await player.sees(MENUS["title"][1])
        await player.press(*MENUS[name][0])
        await player.sees(MENUS[name][1])

    assert snapshot_of(before, "--model", "none")


def test_first_run(snapshot_of):
    assert snapshot_of(lambda player: player.sees("Would you like a narrator?"))


def test_character(snapshot_of, tmp_path):
    async def before(player):
        await player.press("down", "right")
        await player.sees("Never quite dry.")

    assert snapshot_of(before, inn(tmp_path, CREATION), "--model", "none")


@pytest.mark.parametrize("name", PASSAGES)
def test_messages(snapshot_of, tmp_path, name):
    async def before(player):
        await player.play("east", "west")
        retell(player, "light the lamp", PASSAGES[name])
        await player.sees(PASSAGES[name][-1].content.split("\n")[-1])

    assert snapshot_of(before, inn(tmp_path), "--model", "none")


@pytest.mark.parametrize("name", WINDOWS)
def test_window(snapshot_of, tmp_path, name):
    async def before(player):
        await player.play("open office door", "down", "up", "east", "south", "undo", "save yard", "west")
        retell(player, "", [])
        await player.press(WINDOWS[name][0], *["up"] * (name == "timeline"))
        await player.sees(WINDOWS[name][1])

    assert snapshot_of(before, inn(tmp_path), "--model", "none")


def test_overlay(snapshot_of, tmp_path):
    async def before(player):
        await player.play("examine ticket")
        retell(player, "examine ticket", [Message("narrative", "Admit one.")])
        await player.sees("Ticket: damp")

    assert snapshot_of(before, inn(tmp_path), "--model", "none", "--show-traits")
