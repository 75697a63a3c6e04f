"""From launch to a game, and the first run's question about a model."""

import threading

import pytest

from tests.scene import FakeModel
from tests.ui.support import CATALOGUE, CREATION, OIL, SMALL, app_for, inn, sitting, truthful, with_model
from tui_rpg import paths, settings
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, download, llamacpp, machine


class Hub:
    """Stands in for downloads. Each stops half way until the test lets it finish."""

    size = 0

    def __init__(self):
        self.asked, self.refused, self.finish, self.stopped = [], set(), threading.Event(), False

    def pull(self, entry, progress, cancel):
        self.asked.append(entry.name)
        if entry.name in self.refused:
            raise download.Unobtainable(f"{entry.name} can't be installed: the hub said no.")
        if self.size > entry.download_size:
            raise download.Resized(entry, self.size, "the ready-made file was refused.")
        progress(download.DownloadProgress("downloading", 1, 2))
        while not self.finish.wait(0.005):
            if cancel.is_set():
                self.stopped = True
                raise download.Cancelled("stopped")
        install(entry)


def install(entry):
    for path in [entry.path / file.name for file in getattr(entry, "files", ())] or [entry.path]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    monkeypatch.setattr(download, "pull", (hub := Hub()).pull)
    return hub


def test_a_bad_world_or_save_is_refused_before_there_is_an_app(tmp_path):
    (notes := tmp_path / "notes.db").write_text("not a save")
    for args in (["nowhere"], ["--save", notes], [inn(tmp_path, CREATION), "--save", notes / "game.db"]):
        with pytest.raises(Unusable, match=r"nowhere|notes\.db"):
            app_for(*args)
    assert notes.read_text() == "not a save"


async def test_the_character_screen_makes_the_character(tmp_path):
    save = tmp_path / "game.db"
    async with sitting(inn(tmp_path, CREATION), "--model", "none", "--save", save, size=SMALL) as player:
        assert not save.exists()
        await player.press(*"João", "down", "right", "down", "down", "right", "right", "right", "left")
        assert "Never quite dry." in player.seen and "1 point to spend" in player.seen
        await player.press("enter")
        await player.reaches("GameScreen")
        status = player.game.session.status()
        assert (status.name, status.race, dict(status.stats)["might"], status.points) == ("João", "Fenlander", 3, 1)
        assert player.game.session.path == save


async def test_continue_comes_first_and_resumes_the_game_just_left(tmp_path):
    async with sitting(inn(tmp_path), "--model", "none") as player:
        await player.play("east")
        await player.press("ctrl+o")
        await player.sees("The Last Ferry · Stable Yard")
        await player.press("enter")
        await player.reaches("GameScreen")
        assert "Welcome back" in player.seen and player.game.session.head.number == 1


async def test_saved_games_give_their_place_and_explain_one_that_is_damaged(tmp_path):
    async with sitting(inn(tmp_path), "--model", "none") as player:
        await player.play("east")
    (paths.saves() / "[b]broken.db").write_text("not a save")
    async with sitting("--model", "none") as player:
        await player.press("down", "down", "down", "enter")
        await player.sees("Stable Yard · turn 1")
        assert "[b]broken.db" in player.seen and "Can't be opened" in player.seen
        await player.press("down", "enter")
        await player.until(lambda: player.app.screen.query("Toast"))
        await player.press("up", "enter")
        await player.reaches("GameScreen")


async def test_settings_persist():
    async with sitting("--model", "none") as player:
        await player.press("down", "down", "down", "enter")
        await player.reaches("SettingsScreen")
        await player.press("right", "down", "left", "down", "right")
    kept = settings.load()
    assert (kept.theme, kept.narration, kept.suggestions, kept.model) == ("parchment", "off", False, "")
    assert app_for().theme == "parchment"


async def test_every_theme_can_draw_the_game(tmp_path):
    async with sitting(inn(tmp_path), "--model", "none") as player:
        for theme in ("parchment", "textual-light", *(name for name in player.app.available_themes if "ansi" in name)):
            player.app.theme = theme
            await player.settle()
            assert "Low beams" in player.seen and settings.load().theme == theme


async def test_first_run_asks_then_plays_while_it_downloads(tmp_path, monkeypatch, hub):
    with_model(monkeypatch, FakeModel(truthful))
    async with sitting(inn(tmp_path), size=SMALL) as player:
        assert all(fact in player.seen for fact in ("Medium Model", "1.0 GB", "Apache-2.0", "min at"))
        assert not hub.asked
        await player.press("enter")
        await player.sees("medium: downloading 50%")
        await player.play("read ticket")
        assert "Admit one." in player.seen and "There is no model" not in player.story
        hub.finish.set()
        await player.sees("medium is ready")
        await player.play("take lamp")
        await player.sees(OIL)
    assert settings.load().model == "medium"


async def test_the_reader_is_offered_first_and_downloads_beside_the_model(tmp_path, monkeypatch, hub):
    monkeypatch.setattr(machine, "reader_problem", lambda: "")
    with_model(monkeypatch, FakeModel(truthful))
    async with sitting(inn(tmp_path), size=SMALL) as player:
        assert "24 MB" in player.seen and "narrator" not in player.seen and not hub.asked
        await player.press("enter")
        await player.sees("Would you like a narrator?")
        await player.press("enter")
        await player.sees("reader: downloading 50% · medium: downloading 50%")
        hub.finish.set()
        await player.sees("The reader is ready")
        await player.sees("medium is ready")
        assert "There is no model" not in player.story
    async with sitting() as player:
        assert player.at == "TitleScreen"


async def test_someone_who_has_played_is_asked_about_the_reader_once_and_can_get_it_later(monkeypatch, hub):
    monkeypatch.setattr(machine, "reader_problem", lambda: "")
    settings.save(model="none")
    async with sitting() as player:
        assert player.at == "ReaderOfferScreen"
        await player.press("down", "enter")
    async with sitting() as player:
        assert player.at == "TitleScreen" and not hub.asked
        hub.finish.set()
        await player.press("f8", "home", "enter", "enter")
        await player.sees("L6-v2)  ✓ in use")
        await player.press("r", "down", "enter")
        assert not catalogue.reader().path.exists() and settings.load().model == "none"


async def test_declining_is_remembered_and_putting_it_off_is_not(hub):
    async with sitting() as player:
        await player.press("escape")
    async with sitting() as player:
        assert player.at == "OfferScreen"
        await player.press("down", "down", "enter")
    async with sitting() as player:
        assert player.at == "TitleScreen" and not hub.asked


async def test_a_refusal_says_so_and_offers_the_next(hub):
    hub.refused.add("medium")
    async with sitting() as player:
        await player.press("enter")
        await player.sees("Small Model")
        assert "the hub said no" in player.seen and hub.asked == ["medium"]
        await player.press("down", "enter")
        await player.sees("small: downloading 50%")
    assert hub.stopped


async def test_a_refusal_in_a_game_does_not_take_the_keyboard(tmp_path, hub):
    hub.refused.add("medium")
    async with sitting(inn(tmp_path)) as player:
        await player.press("enter")
        await player.sees("the hub said no")
        assert player.at == "GameScreen"
        await player.press("f8")
        assert "Small Model" in player.seen


async def test_a_download_that_turns_out_larger_is_asked_about_again(tmp_path, hub):
    hub.size = 3_400_000_000
    async with sitting(inn(tmp_path), size=SMALL) as player:
        await player.press("enter")
        await player.sees("3.4 GB, not 1.0 GB")
        assert player.at == "GameScreen" and not player.app.context.models.pulling
        await player.press("f8")
        assert "3.4 GB from Hugging Face" in player.seen
        await player.press("enter")
        await player.sees("medium: downloading 50%")


async def test_an_enter_meant_for_the_title_does_not_agree_to_the_larger_download(hub):
    hub.size = 3_400_000_000
    async with sitting(size=SMALL) as player:
        await player.press("enter")
        await player.sees("Download it at this size?")
        await player.press("enter")
        assert player.at == "TitleScreen" and hub.asked == ["medium"]


@pytest.mark.parametrize(("model", "asked"), [("small", "small"), ("mine.gguf", "runtime")])
async def test_a_model_that_lacks_the_runtime_is_offered_it(tmp_path, monkeypatch, hub, model, asked):
    install(CATALOGUE[2])
    settings.save(model=model)
    with_model(monkeypatch, FakeModel(truthful))
    monkeypatch.setattr(llamacpp, "location", lambda: tmp_path if hub.finish.is_set() else None)
    async with sitting(inn(tmp_path), size=SMALL) as player:
        assert "79 MB to compile" in player.seen and not hub.asked
        await player.press("enter")
        await player.sees(f"{asked}: downloading 50%")
        hub.finish.set()
        await player.sees("is ready")
        await player.play("take lamp")
        await player.sees(OIL)
    assert settings.load().model == model


async def test_naming_a_model_allows_its_download_for_this_run(tmp_path, hub):
    async with sitting(inn(tmp_path), "--model", "small") as player:
        await player.sees("small: downloading 50%")
        assert player.at == "GameScreen"
    assert settings.load().model == ""


async def test_the_models_screen_uses_pulls_and_removes(hub):
    install(small := CATALOGUE[2])
    async with sitting("--model", "none") as player:
        await player.press("f8", "down", "enter")
        assert settings.load().model == "small" and "Small Model  ✓ in use" in player.seen
        await player.press("up", "enter", "enter")
        await player.sees("downloading 50%")
        await player.press("s")
        await player.until(lambda: hub.stopped)
        assert settings.load().model == "small"
        await player.press("down", "r", "enter")
        assert small.installed
        await player.press("r", "down", "enter")
        assert not small.installed and settings.load().model == ""
