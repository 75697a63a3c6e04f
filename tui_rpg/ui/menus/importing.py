"""Bringing character cards and lorebooks into a world."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.forms import FormBox, FormPage, ReadyScreen, typed_paths
from tui_rpg.ui.widgets.chooser import Chooser

if TYPE_CHECKING:
    from tui_rpg.authoring.importing.folder import Imported


class ImportScreen(FormPage):
    heading = "Import"
    lead = "Character cards (PNG, JSON or CHARX) and lorebooks. A new folder gets a small world of its own."

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._files = FormBox(placeholder="Type a path, or drop files here")
        self._folder = FormBox(str(paths.worlds() / "wayhouse"), "A world's folder, or a new one")
        self._room = FormBox(placeholder="The starting room")
        self._role = Chooser("They", ["stay there", "come with you"])

    def body(self) -> ComposeResult:
        yield from (self._files.labelled("Files"), self._folder.labelled("World"), self._room.labelled("Room"))
        yield self._role
        yield self.closing("Import")

    def action_submit(self) -> None:
        files, folders = typed_paths(self._files.value), typed_paths(self._folder.value)
        room, companion = self._room.value.strip(), bool(self._role.index)

        def work() -> "Imported":
            from tui_rpg.authoring.importing.folder import import_into

            if not files or len(folders) != 1:
                raise Unusable("Name the files to import, and one folder for the world.")
            self.report("Importing…")
            try:
                return import_into(folders[0], files, room, companion)
            finally:
                self.report("")

        self.load(work, self._show)

    def _show(self, imported: "Imported") -> None:
        self._files.value = ""
        self.app.push_screen(ReadyScreen(self.context, imported.world, imported.report))
