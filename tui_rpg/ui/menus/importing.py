"""Bringing character cards and lorebooks into a world."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Static

from tui_rpg import paths
from tui_rpg.english import clean
from tui_rpg.errors import Unusable
from tui_rpg.session.session import Session
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.character import CharacterScreen
from tui_rpg.ui.menus.page import Page, text
from tui_rpg.ui.widgets.chooser import Chooser

if TYPE_CHECKING:
    from tui_rpg.authoring.importing.folder import Imported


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


class PathBox(Input):
    BINDINGS = [Binding("enter", "screen.import", "Import", id="import-typed", tooltip="Add the files to the world")]

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return clean(value)


class ImportScreen(Page):
    heading = "Import"
    lead = "Character cards (PNG, JSON or CHARX) and lorebooks. A new folder gets a small world of its own."
    AUTO_FOCUS = "PathBox"
    DEFAULT_CSS = """
    ImportScreen .row { height: 2; }
    ImportScreen .row Static { width: 15; }
    ImportScreen .row:focus-within Static { color: $text-primary; text-style: bold; }
    ImportScreen PathBox { width: 1fr; margin-right: 2; }
    """
    BINDINGS = [
        Binding("enter", "import", "Import", id="import", tooltip="Add the files to the world"),
        Binding("up", "app.focus_previous", "Up", show=False, priority=True, id="import-up", tooltip="The row above"),
        Binding(
            "down", "app.focus_next", "Move", key_display="↑↓", priority=True, id="import-down", tooltip="Next row"
        ),
    ]

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._files = PathBox(placeholder="Type a path, or drop files here")
        self._folder = PathBox(str(paths.saves().with_name("worlds") / "wayhouse"), "A world's folder, or a new one")
        self._room = PathBox(placeholder="The starting room")
        self._role = Chooser("They", ["stay there", "come with you"])

    def body(self) -> ComposeResult:
        for label, box in (("Files", self._files), ("World", self._folder), ("Room", self._room)):
            yield Horizontal(Static(f"  {label}"), box, classes="row")
        yield self._role
        yield Horizontal(Static(id="points"), Button("Import", variant="primary", compact=True), id="closing")

    def on_button_pressed(self) -> None:
        self.action_import()

    def action_import(self) -> None:
        files, folders = typed_paths(self._files.value), typed_paths(self._folder.value)
        room, companion = self._room.value.strip(), bool(self._role.index)
        status = self.query_one("#points", Static)

        def work() -> "Imported":
            from tui_rpg.authoring.importing.folder import import_into

            if not files or len(folders) != 1:
                raise Unusable("Name the files to import, and one folder for the world.")
            self.app.call_from_thread(status.update, text("Importing…"))
            try:
                return import_into(folders[0], files, room, companion)
            finally:
                self.app.call_from_thread(status.update, "")

        self.load(work, self._show)

    def _show(self, imported: "Imported") -> None:
        self._files.value = ""
        self.app.push_screen(ImportedScreen(self.context, imported))


class ImportedScreen(Page):
    """What came in, and what was left out."""

    lead = "Press Enter to start a new game there, or Esc to import more."
    DEFAULT_CSS = "ImportedScreen #form { padding: 0 2; }"
    BINDINGS = [Binding("enter", "play", "Play", id="play-imported", tooltip="Start a new game in this world")]

    def __init__(self, context: AppContext, imported: "Imported") -> None:
        super().__init__(context)
        self.heading, self._imported = imported.world.title, imported

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(text("\n".join(self._imported.report))), id="form")
        yield Horizontal(Static(id="points"), Button("Play", variant="primary", compact=True), id="closing")

    def on_button_pressed(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        world = self._imported.world
        if world.definition.creation:
            self.app.push_screen(CharacterScreen(self.context, world))
        else:
            self.play(lambda: Session.start(world, seed=self.context.flags.seed))
