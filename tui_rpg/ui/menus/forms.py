"""What the screens that make or add to a world have in common."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Static

from tui_rpg.english import clean
from tui_rpg.session.session import Session
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.character import CharacterScreen
from tui_rpg.ui.menus.page import Page, text
from tui_rpg.world.world import World


def typed_paths(line: str) -> list[Path]:
    """One path as it is typed, or several as a terminal quotes the files that are dropped on it."""
    line = os.path.expanduser(line.strip())  # noqa: PTH111
    if os.path.exists(line):  # noqa: PTH110  (pathlib raises for a name that is too long)
        return [Path(line)]
    try:
        parts = [os.path.expanduser(each.strip("\"'")) for each in shlex.split(line, posix=os.name != "nt")]  # noqa: PTH111
    except ValueError:
        return [Path(line)]
    return list(map(Path, parts if len(parts) < 2 or any(map(os.path.exists, parts)) else [line]))


class FormBox(Input):
    BINDINGS = [
        Binding("enter", "screen.submit", "Go on", id="form-typed", tooltip="Do it, with the form as it stands")
    ]

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return clean(value)

    def labelled(self, label: str) -> Horizontal:
        return Horizontal(Static(f"  {label}"), self, classes="row")


class FormPage(Page):
    AUTO_FOCUS = "FormBox"
    DEFAULT_CSS = """
    FormPage .row { height: 2; }
    FormPage .row Static { width: 15; }
    FormPage .row:focus-within Static { color: $text-primary; text-style: bold; }
    FormPage FormBox { width: 1fr; margin-right: 2; }
    """
    BINDINGS = [
        Binding("enter", "submit", "Go on", id="form-submit", tooltip="Do it, with the form as it stands"),
        Binding("up", "app.focus_previous", "Up", show=False, priority=True, id="form-up", tooltip="The row above"),
        Binding("down", "app.focus_next", "Move", key_display="↑↓", priority=True, id="form-down", tooltip="Next row"),
    ]

    def closing(self, label: str) -> Horizontal:
        return Horizontal(Static(id="points"), Button(label, variant="primary", compact=True), id="closing")

    def report(self, status: str) -> None:
        """From the thread that does the work."""
        if self.is_attached:
            self.app.call_from_thread(self.show_status, status)

    def show_status(self, status: str) -> None:
        self.query_one("#points", Static).update(text(status))

    async def on_button_pressed(self) -> None:
        await self.run_action("submit")


class ReadyScreen(Page):
    """A world that has just been made or added to, and what the player should know of it."""

    lead = "Press Enter to start a new game there, or Esc to go back."
    DEFAULT_CSS = "ReadyScreen #form { padding: 0 2; }"
    BINDINGS = [Binding("enter", "play", "Play", id="play-ready", tooltip="Start a new game in this world")]

    def __init__(self, context: AppContext, world: World, report: Sequence[str]) -> None:
        super().__init__(context)
        self.heading, self._world, self._report = world.title, world, report

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(text("\n".join(self._report))), id="form")
        yield Horizontal(Static(id="points"), Button("Play", variant="primary", compact=True), id="closing")

    def on_button_pressed(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if self._world.definition.creation:
            self.app.push_screen(CharacterScreen(self.context, self._world))
        else:
            self.play(lambda: Session.start(self._world, seed=self.context.flags.seed))
