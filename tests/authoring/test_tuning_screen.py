import asyncio
from dataclasses import replace

import pytest

from tests.scene import write_world
from tui_rpg.authoring.editing import Editor
from tui_rpg.errors import Unusable
from tui_rpg.session.inspector import MindTuning, Tuning
from tui_rpg.ui.tuning.app import EditorApp
from tui_rpg.ui.tuning.screen import TuningScreen, UnsavedScreen
from tui_rpg.world.loader import load_world

TUNING = Tuning(
    {"move": 1, "look": 0, "talk": 5, "attack": 10},
    {
        "tom": MindTuning("Captain João", 7, None, ("yard", "gate"), "Gruff, but fair."),
        "fate": MindTuning("[/b]Fate [@click=app.quit]", 15, 10, None, "[sighs] Patient."),
    },
    ("gate", "hall", "yard"),
)


@pytest.fixture(autouse=True)
def colour(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


def shown(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def typed(*keys, tuning=TUNING, apply=None):
    """What was applied, and what is then on the screen: None if it has closed."""
    applied = []

    async def run():
        app = EditorApp(TuningScreen(tuning, apply or applied.append))
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.press(*keys)
            await pilot.pause()
            return shown(app) if isinstance(app.screen, TuningScreen | UnsavedScreen) else None

    return applied, asyncio.run(run())


def test_every_kind_of_value_is_changed_by_keyboard():
    scores, numbers = ("enter", "3", "ctrl+l"), ("down", "enter", "9", "down", "4", "down")
    applied, screen = typed(*scores, *numbers, "O", " ", "tab", "space", "end", "space", "ctrl+s")
    tom = MindTuning("Captain João", 9, 4, ("yard", "hall"), "O Gruff, but fair.")
    assert applied == [replace(TUNING, scores={**TUNING.scores, "move": 3}, minds={**TUNING.minds, "tom": tom})]
    assert "Saved." in screen
    assert "[ ] gate" in screen
    assert "[x] hall" in screen


def test_saving_goes_to_a_wrong_value_and_applies_nothing():
    applied, screen = typed("down", "enter", "0", "ctrl+l", "down", "ctrl+s")
    assert applied == []
    assert "! Captain João" in screen
    assert "The threshold must be a whole number from 1" in screen


def test_looking_changes_nothing_and_world_text_stays_text():
    applied, screen = typed("down", "down", "ctrl+s")
    assert applied == []
    assert "[/b]Fate [@click=app.quit]" in screen
    assert "[sighs] Patient." in screen
    assert "Monitored" not in screen
    assert typed("down", "down", "escape") == ([], None)


@pytest.mark.parametrize(("answer", "saves", "closes"), [("enter", 1, True), ("d", 0, True), ("escape", 0, False)])
def test_leaving_asks_about_unsaved_changes(answer, saves, closes):
    applied, screen = typed("enter", "3", "escape", answer)
    assert (len(applied), screen is None) == (saves, closes)


def test_a_refused_save_keeps_the_screen_and_the_changes():
    def refuse(tuning):
        raise Unusable("[/b] the disk is full")

    _, screen = typed("enter", "3", "ctrl+q", "s", apply=refuse)
    assert "Not saved: [/b] the disk is full" in screen
    assert "* Action scores" in screen


def test_it_writes_to_a_world(tmp_path):
    path = write_world(tmp_path, "player: {location: hall}\nrooms: {hall: {name: Hall}}\n")
    editor = Editor(path)
    typed("enter", "3", "ctrl+s", "down", "2", "ctrl+s", tuning=editor.tuning, apply=editor.save)
    assert load_world(path).definition.significance == {"move": 3, "look": 2}


@pytest.mark.parametrize(("size", "theme"), [((80, 24), ""), ((120, 40), "textual-light")], ids=["80x24", "120x40"])
@pytest.mark.parametrize(
    ("keys", "words"),
    [((), "Action scores"), (("down", "enter", "9", "ctrl+l"), "2 × talk"), (("enter", "3", "escape"), "Discard")],
    ids=["scores", "mind", "unsaved"],
)
def test_looks(snap_compare, size, theme, keys, words):
    async def before(pilot):
        await pilot.press(*keys)
        await pilot.pause()
        assert words in shown(pilot.app)

    assert snap_compare(EditorApp(TuningScreen(TUNING, print), theme), terminal_size=size, run_before=before)
