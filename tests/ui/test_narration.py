"""The model's words on screen: in order, out of the way, and never waited for."""

import asyncio

import pytest

from tests.scene import FakeModel
from tests.ui.support import BRASS, OIL, SMALL, GatedModel, inn, sitting, truthful, with_model
from tui_rpg.llm.backend import ModelError
from tui_rpg.session.session import Session


@pytest.fixture
def narrated(tmp_path, monkeypatch):
    return lambda model, *args, **options: sitting(
        inn(tmp_path), "--seed", 1, *with_model(monkeypatch, model), *args, **options
    )


async def ask_until_lou_needs_the_model(player, model):
    """Written lines come first, so all of them are used up."""

    def needed():
        return model.requests or "Lou is thinking" in player.seen

    for _ in range(40):
        await player.play("ask lou about dragons")
        await player.until(lambda: needed() or player.game.story.passages[-1].messages)
        if needed():
            return


async def test_sentences_run_together_under_the_outcome_and_move_nothing(narrated):
    model = GatedModel()
    async with narrated(model, "--narration", "rich", size=SMALL) as player:
        await player.play("east", "south", "take compass")
        await player.until(lambda: player.game.thinker and "❯ take compass" in player.seen)
        assert "thinking" not in player.seen
        place = player.find("❯ take compass")
        model.gate.release()
        await player.until(lambda: OIL in player.seen or BRASS in player.seen)
        model.gate.release()
        await player.until(lambda: OIL in player.seen and BRASS in player.seen)
        assert player.find("❯ take compass") == place
        assert player.find(OIL)[1] == player.find(BRASS)[1] > place[1]


async def test_prose_that_is_ready_before_the_result_still_follows_it(narrated, monkeypatch):
    def slow_to_return(session, line, submit=Session.submit):
        result = submit(session, line)
        session.wait()
        return result

    monkeypatch.setattr(Session, "submit", slow_to_return)
    async with narrated(FakeModel(truthful)) as player:
        await player.play("take lamp")
        await player.sees(OIL)
        assert player.story.index("❯ take lamp") < player.story.index(OIL)


async def test_escape_skips_to_the_authored_line_and_keeps_what_is_typed(narrated):
    async with narrated(model := GatedModel(), "--narration", "off") as player:
        await player.until(lambda: not player.game.thinker)
        await ask_until_lou_needs_the_model(player, model)
        await player.sees("Lou is thinking")
        last = player.game.story.passages[-1]
        assert not last.messages
        await player.press("e", "escape")
        await player.until(lambda: [(each.speaker, each.source) for each in last.messages] == [("Lou", "engine")])
        assert player.game.prompt.value == "e"


async def test_the_model_starts_while_the_player_types_and_shows_nothing_until_enter(narrated):
    model = FakeModel(truthful, embedded=True)
    async with narrated(model) as player:
        player.type("take la")
        await player.until(lambda: any("whale oil" in request.prompt for request in model.requests))
        await player.settle()
        assert OIL not in player.seen
        asked = len(model.requests)
        player.type("mp\n")
        await player.sees(OIL)
        assert len(model.requests) == asked


async def test_a_broken_model_is_mentioned_once(narrated):
    def fail(request):
        raise ModelError("The model fell over.")

    async with narrated(model := FakeModel(fail)) as player:
        await player.play("take lamp")
        await player.sees("The model fell over.")
        for line in ("read ticket", "east", "south", "take compass"):
            await player.play(line)
            await asyncio.to_thread(player.game.session.wait)
        await player.settle()
        assert len(model.requests) > 1
        assert player.story.count("The model fell over.") == 1 and "There is no model" not in player.story


async def test_the_overlay_shows_traits_and_calls_and_leaves_the_prompt_usable(narrated):
    async with narrated(FakeModel(lambda request: "A purple dragon sleeps in it."), "--show-traits") as player:
        await player.play("take lamp")
        await player.sees("Lamp: ")
        await player.press("f6")
        await player.sees("dropped  A purple dragon")
        assert "dragon" not in player.story
        await player.press("f6")
        prompt = player.game.session.calls()[-1].prompt
        assert "".join(prompt.split()) in "".join(player.game.overlay.sheet.text.split())
        await player.press("f5")
        assert not player.game.overlay.display


@pytest.mark.parametrize("debug", [False, True])
async def test_what_spoils_needs_debug(narrated, debug):
    async with narrated(model := FakeModel(), *["--debug"] * debug) as player:
        await player.until(lambda: not player.game.thinker)
        await ask_until_lou_needs_the_model(player, model)
        await player.until(lambda: player.game.story.passages[-1].messages)
        await player.until(lambda: not player.game.thinker)
        pages = ""
        for _ in range(5):
            await player.press("f6")
            pages += player.game.overlay.sheet.text
        assert ("Drowned King" in pages) == (": lou " in pages) == debug
        await player.press("f7")
        assert (player.at == "TuningScreen") == debug
