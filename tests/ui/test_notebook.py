"""The dossiers and the journal on screen, and the side panel's sharing of its height."""

import threading

import pytest

from tests.perception.test_dossier import WORLD
from tests.scene import FakeModel, write_world
from tests.ui.support import INN, SMALL, sitting, with_model
from tui_rpg.session import model_queue


async def test_the_journal_and_the_dossiers_are_searched_by_typing(tmp_path):
    async with sitting(write_world(tmp_path, WORLD), "--model", "none", size=SMALL) as player:
        await player.play("examine boat", "ask Lou about alibi", "east", "read ticket", "west")
        await player.press("f3", "right")
        assert "◆ Afloat" in player.seen and "◆ That Night" in player.seen
        await player.press(*"boat", "space", "x", "backspace", "h")
        assert "The boat is holed." in player.seen and "That Night" not in player.seen
        await player.press("escape")
        await player.click("by person")
        assert "@ Lou Pike" in player.seen and "Afloat" not in player.seen
        await player.press("right", *"lou")
        assert "but A café ticket" in player.seen and "stranger" not in player.seen
        await player.click("confront Lou Pike")
        await player.until(lambda: "❯ confront Lou Pike" in player.story)


@pytest.mark.parametrize("size", [(108, 24), (120, 40)])
async def test_quests_never_push_the_inventory_out_of_sight(tmp_path, size):
    stages = "{id: s, objectives: {text: Walk all the way to the far end of the lane and back., done: {flag: never}}}"
    quests = "".join(f"  q{n}: {{title: Errand {n}, start: true, stages: {stages}}}\n" for n in range(12))
    things = "".join(f"  bit{n}: {{name: bit{n}, location: player}}\n" for n in range(6))
    world = INN.replace("things:\n", f"things:\n{things}") + quests
    async with sitting(write_world(tmp_path, world), "--model", "none", size=size) as player:
        side = "\n".join(row[-38:] for row in player.rows)
        assert all(words in side for words in ("bit0", "bit5", "ticket", "Lou", "The Crossing"))
        await player.click("more: F3")
        assert player.at == "NotebookScreen" and "Get over the river" in player.seen


async def test_a_listener_is_seen_to_think_until_the_model_is_given_up_on(tmp_path, monkeypatch):
    stuck, line = threading.Event(), "Tell me, is that hat warm?"
    model = FakeModel(lambda request: stuck.wait(20) and "" if request.slot == "hearing" else "")
    monkeypatch.setattr(model_queue, "HEARING_SECONDS", 1.0)
    replies = "replies: {to: [Why do you wear that hat, Who knitted your hat], says: It was free.}"
    world = write_world(tmp_path, INN.replace("voice: plain", replies))
    async with sitting(world, *with_model(monkeypatch, model), "--narration", "off") as player:
        await player.until(lambda: not player.game.thinker)
        await player.play("talk to Lou")
        await player.until(lambda: not player.game.thinker)
        try:
            player.type(f"{line}\n")
            await player.until(lambda: "Lou is thinking" in player.seen and player.game.waiting)
            await player.until(lambda: line in player.story and "thinking" not in player.seen)
            assert player.story.count(line) == 1
        finally:
            stuck.set()
