"""Every panel in full, at any width of terminal."""

from functools import partial

from textual.binding import Binding

from tui_rpg.ui.game import chart
from tui_rpg.ui.game.panels import PANELS, Panel
from tui_rpg.ui.game.runner import PanelData
from tui_rpg.ui.widgets.reader import Reader
from tui_rpg.ui.widgets.sheet import Source
from tui_rpg.ui.widgets.typeset import BLANK, Line, typeset

_MEASURE = 76


class NotebookScreen(Reader):
    BINDINGS = [
        Binding("f2", "flip('Map')", "Map", show=False, id="notebook-map", tooltip="The map, or back to the story"),
        Binding("f3", "flip('Quests')", "Quests", show=False, id="notebook-quests", tooltip="Quests, or the story"),
    ]

    def __init__(self, knowledge: PanelData, page: str) -> None:
        def full(panel: Panel, width: int) -> list[Line]:
            return typeset([BLANK, *panel(knowledge, True)], min(width, _MEASURE))

        pages: dict[str, Source] = {"Map": partial(chart.whole, knowledge.atlas)}
        super().__init__(pages | {name: partial(full, panel) for name, panel in PANELS.items()}, page)

    def on_mount(self) -> None:
        self.call_after_refresh(self._find_player)

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        self._find_player()

    def action_flip(self, page: str) -> None:
        if page == self.page:
            self.dismiss()
        else:
            self.turn_to(page)

    def _find_player(self) -> None:
        sheet = self.sheet
        row = next((row for row, line in enumerate(sheet.lines) if any(span.link == "look" for span in line)), 0)
        if row > sheet.size.height - 3:
            sheet.move_to(row - sheet.size.height // 2)
