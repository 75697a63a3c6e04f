"""A new adventure, from the title screen."""

from threading import Event

from tests.ui.support import SMALL, sitting
from tui_rpg import paths
from tui_rpg.authoring.generating import commission


async def test_an_adventure_is_made_played_and_listed(monkeypatch):
    monkeypatch.setattr(commission, "prove", lambda adventure: None)
    async with sitting("--model", "none", "--seed", "3", size=SMALL) as player:
        await player.click("New adventure")
        await player.reaches("AdventureScreen")
        player.type("A heist [/b]")
        await player.press("down", "left", "enter")
        await player.reaches("ReadyScreen")
        title = player.app.screen.heading
        await player.press("enter")
        await player.reaches("GameScreen")
        await player.press("ctrl+o")
        await player.reaches("TitleScreen")
        await player.click("New game")
        await player.sees(title)
    assert "heist, short, seed 3" in next(paths.worlds().glob("*/world.yaml")).read_text("utf-8")


async def test_stopping_leaves_nothing_behind(monkeypatch):
    proved = Event()
    monkeypatch.setattr(commission, "prove", lambda adventure: proved.wait(30))
    async with sitting("--model", "none", size=SMALL) as player:
        await player.click("New adventure")
        await player.reaches("AdventureScreen")
        await player.press("enter")
        await player.sees("Playing it through")
        await player.press("escape")
        await player.sees("Stopping")
        proved.set()
        await player.until(lambda: "Stopping" not in player.seen)
        assert player.at == "AdventureScreen"
    assert not paths.worlds().exists()
