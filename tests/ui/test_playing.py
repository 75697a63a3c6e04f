"""The game screen, with no model."""

import pytest
from textual import events
from textual.widgets import Input

from tests.scene import write_world
from tests.ui.support import INN, SMALL, inn, sitting
from tui_rpg import paths, settings
from tui_rpg.session import walkthroughs
from tui_rpg.session.session import Session
from tui_rpg.ui.game import story
from tui_rpg.world.loader import load_world


@pytest.fixture
def game(tmp_path):
    return inn(tmp_path), "--model", "none", "--seed", 1, "--save", tmp_path / "game.db"


async def test_a_turn_shows_in_the_story_and_the_panels(game):
    async with sitting(*game) as player:
        assert "The rain has followed you" in player.seen
        await player.play("take lamp", "ask lou about ferry")
        assert "❯ take lamp" in player.seen and "“It left at ten.”" in player.seen
        side = player.game.query_one("#right").text
        assert "lamp" in side.split("Carrying")[1] and "lamp" not in side.split("Carrying")[0]
        assert "The ferry left at ten." in side.split("Journal")[1]
        assert "turn 2" in player.rows[0]
        assert "pearl" not in player.seen
        assert player.story.count("There is no model") == 1


async def test_keys_typed_ahead_keep_their_order(game):
    async with sitting(*game) as player:
        player.type("take lampx\b\neast\nsouth\nlo")
        await player.until(lambda: player.game.session.head.number == 3 and player.game.prompt.value == "lo")
        assert [entry.node.line for entry in player.game.session.transcript()][1:] == ["take lamp", "east", "south"]


async def test_pasted_lines_are_all_kept(game):
    async with sitting(*game) as player:
        player.app.post_message(events.Paste("take lamp\r\neast\n"))
        await player.until(lambda: player.game.prompt.value == "take lamp. east")


async def test_tab_goes_through_completions_and_suggestions(game):
    async with sitting(*game) as player:
        prompt = player.game.prompt
        await player.press("tab", "tab")
        assert prompt.value == player.game.knowledge.suggestions[1]
        await player.press("escape")
        player.type("take la")
        await player.until(lambda: prompt.stem == "take la")
        await player.press("tab")
        assert prompt.value == "take lamp"
        await player.press("escape")
        player.type("take bl")
        await player.until(lambda: prompt.stem == "take bl")
        assert not prompt.choices


async def test_history_and_the_story_outlast_the_app(game):
    async with sitting(*game) as player:
        await player.play("take lamp", "east")
    async with sitting(*game) as player:
        assert "Welcome back" in player.seen and "The story so far" in player.seen
        assert "❯ take lamp" in player.story
        await player.press("x", "up", "up")
        assert player.game.prompt.value == "take lamp"
        await player.press("down", "down")
        assert player.game.prompt.value == "x"


async def test_things_and_exits_can_be_clicked_but_not_those_of_a_room_left_behind(game):
    async with sitting(*game) as player:
        await player.click("lamp")
        await player.sees("A ship's lamp.")
        await player.click("east")
        await player.sees("Puddles.")
        await player.click("east")
        assert player.game.session.view().room.id == "yard"
        await player.click("[Taproom")
        await player.until(lambda: player.game.session.view().room.id == "taproom")


async def test_undo_takes_the_turn_off_the_screen(game):
    async with sitting(*game) as player:
        await player.play("take lamp", "east")
        await player.press("ctrl+z")
        await player.sees("Undone: east")
        assert "Puddles." not in player.story and "❯ take lamp" in player.story
        await player.press("ctrl+y")
        await player.sees("Redone: east")
        assert player.story.count("Puddles.") == 1


async def test_the_timeline_returns_to_another_branch(game):
    async with sitting(*game) as player:
        await player.play("east", "south", "save wet", "undo", "undo", "down")
        await player.press("f4")
        assert "├─○ east" in player.seen and "⚑ wet" in player.seen
        await player.press("left")
        assert "No ferry." in player.seen
        await player.press("enter")
        await player.until(lambda: "Quay" in player.rows[0])
        assert "Cellar" not in player.story


async def test_panels_fold_away_on_a_narrow_terminal_and_stay_in_reach(game):
    async with sitting(*game, size=SMALL) as player:
        assert "Carrying" not in player.seen
        await player.play("map")
        assert "[Taproom▼?]→" in player.seen
        await player.press("f3")
        assert "Get over the river tonight." in player.seen
        await player.press("left")
        await player.click("ticket")
        await player.sees("❯ examine ticket")
        await player.pilot.resize_terminal(200, 50)
        await player.sees("Carrying")
        await player.sees("○ Find out about the ferry.")
        assert player.game.story.measure < 90
        await player.press("f9")
        assert "Carrying" not in player.seen


async def test_a_long_reply_shows_from_its_top(game):
    async with sitting(*game, size=SMALL) as player:
        await player.play("help")
        assert "❯ help" in player.rows[1] and "more lines" in player.seen
        await player.press("enter")
        assert "❯ help" not in player.seen


async def test_only_a_window_of_turns_is_kept_and_the_rest_is_read_on_scrolling(game, monkeypatch):
    monkeypatch.setattr(story, "WINDOW", 5)
    async with sitting(*game) as player:
        await player.play(*["east", "xyzzy", "west"] * 12)
        assert len(player.game.story.passages) <= 6 and "The rain" not in player.story
        for _ in range(12):
            player.game.action_page(-1)
        await player.sees("The rain has followed you")
        assert player.story.count("❯ east") == player.story.count("❯ west") == 12


async def test_the_palette_lists_only_what_applies(game):
    def titles():
        return {command.title for command in player.app.get_system_commands(player.app.screen)}

    async with sitting(*game) as player:
        assert "Timeline" in titles() and not {"Undo", "Redo", "Retell", "Tune"} & titles()
        await player.play("east")
        assert "Undo" in titles() and "Redo" not in titles()
        await player.play("undo")
        assert "Redo" in titles()
        await player.press("ctrl+p", *"journal")
        await player.sees("what you only heard")
        await player.press("enter")
        await player.sees("You have learned nothing yet.")


async def test_help_has_the_keys_and_this_games_commands(game):
    async with sitting(*game) as player:
        await player.press("f1", "right")
        assert "Ctrl+P" in player.seen
        await player.press("right")
        assert "examine" in player.seen
        await player.press("escape")
        assert player.app.focused is player.game.prompt


async def test_narration_is_remembered_and_quit_closes_the_save(game):
    async with sitting(*game) as player:
        await player.play("narration rich")
        player.type("quit\n")
        await player.until(lambda: player.app.return_code == 0)
    assert settings.load().narration == "rich"
    Session.resume(game[-1]).close()


async def test_an_error_in_a_turn_is_logged_and_play_goes_on(game, monkeypatch, caplog):
    async with sitting(*game) as player:
        with monkeypatch.context() as patch:
            patch.setattr(Session, "submit", lambda self, line: 1 / 0)
            await player.play("east")
        assert str(paths.log()) in player.game.story.passages[-1].messages[0].content
        assert "ZeroDivisionError" in caplog.text
        await player.play("east")
        assert "Puddles." in player.seen


async def test_a_whole_adventure_by_keyboard_at_80_by_24():
    world = load_world("mushroom_hunt")
    walkthrough = world.definition.walkthroughs["main"]
    lines = [step.line for step in walkthroughs.replay(world, walkthrough)][1:]
    seed = walkthroughs.seed_for(world, walkthrough)
    async with sitting("--model", "none", "--seed", seed, size=SMALL) as player:
        await player.press("enter")
        await player.reaches("WorldsScreen")
        await player.press("enter")
        await player.reaches("CharacterScreen")
        for key, options in (
            ("race", world.definition.creation.races),
            ("profession", world.definition.creation.professions),
        ):
            await player.press("down")
            wanted = getattr(walkthrough, key) or getattr(world.definition.player, key)
            await player.press(*["right"] * ((list(options).index(wanted) - player.app.focused.index) % len(options)))
        await player.press("enter")
        await player.reaches("GameScreen")
        await player.play(*lines)
        assert f"❯ {lines[-1]}" in player.seen
        title = world.definition.endings[walkthrough.ending].title
        assert player.game.session.status().ending == title
        while title not in player.seen and player.game.story.unread:
            await player.press("pagedown")
        assert title in player.seen


async def test_tuning_is_a_turn_of_the_running_game(game):
    async with sitting(*game, "--debug") as player:
        await player.press("f7")
        player.app.screen.query(Input).first().value = "9"
        await player.settle()
        await player.press("ctrl+s", "escape")
        await player.sees("Tuned")
        assert player.game.session.head.line == "(tuning)"


async def test_redoing_a_return_shows_the_room_once(tmp_path):
    world = write_world(tmp_path, INN.replace("description: Puddles.", "description: Puddles. Straw too."))
    async with sitting(world, "--model", "none") as player:
        await player.play("east", "west", "east", "undo", "redo")
        await player.sees("Redone: east")
        assert player.story.count("Puddles.") == 2
