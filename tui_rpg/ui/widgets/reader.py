"""A window over the screen, with pages of text behind tabs."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Footer

from tui_rpg.ui.widgets.sheet import Sheet, Source
from tui_rpg.ui.widgets.typeset import Line, Para, Span, typeset


class Reader(ModalScreen[str | None]):
    """Dismissed with the link that was clicked, if one was."""

    BINDINGS = [
        Binding("escape", "dismiss", "Close", id="close", tooltip="Back to where you were"),
        Binding("left,shift+tab", "turn(-1)", "Back a page", show=False, id="page-back", tooltip="The page before"),
        Binding("right,tab", "turn(1)", "Page", key_display="←→", id="page-on", tooltip="The next page"),
        Binding("up", "move(-2)", "Up", show=False, id="read-up", tooltip="Scroll up"),
        Binding("down", "move(2)", "Scroll", key_display="↑↓", id="read-down", tooltip="Scroll down"),
        Binding("pageup", "leaf(-1)", "Up", show=False, id="leaf-up", tooltip="Scroll up a screenful"),
        Binding("pagedown,space", "leaf(1)", "Down", show=False, id="leaf-down", tooltip="Scroll down a screenful"),
    ]

    def __init__(self, pages: Mapping[str, Source], page: str) -> None:
        super().__init__()
        self.page, self._pages = page, pages
        self.sheet = Sheet(pages[page], id="page")
        self._tabs = Sheet(self._tab_lines, id="tabs", scrolls=False)

    def compose(self) -> ComposeResult:
        with Vertical(id="window"):
            yield self._tabs
            yield self.sheet
        yield Footer(show_command_palette=False)

    def on_sheet_followed(self, message: Sheet.Followed) -> None:
        if message.link in self._pages:
            self.turn_to(message.link)
        else:
            self.dismiss(message.link)

    def turn_to(self, page: str) -> None:
        self.page = page
        self._tabs.show(self._tab_lines)
        self.sheet.show(self._pages[page], top=0)

    def action_turn(self, step: int) -> None:
        names = list(self._pages)
        self.turn_to(names[(names.index(self.page) + step) % len(names)])

    def action_move(self, rows: int) -> None:
        self.sheet.move(rows)

    def action_leaf(self, direction: int) -> None:
        self.sheet.turn_page(direction)

    def _tab_lines(self, width: int) -> list[Line]:
        tabs = [Span(f" {name} ", "heading" if name == self.page else "muted", name) for name in self._pages]
        rules = [
            Span("━" * len(tab.text), "primary") if tab.link == self.page else Span("─" * len(tab.text), "rule")
            for tab in tabs
        ]
        return typeset([Para(tabs, clip=True), Para(rules, fill=Span("─", "rule"), clip=True)], width)
