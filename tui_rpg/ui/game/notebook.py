"""Every panel in full, at any width of terminal. Typing on the journal's page or the people's searches it."""

from collections.abc import Iterable
from functools import partial

from textual import events
from textual.binding import Binding

from tui_rpg.english import clean
from tui_rpg.perception.journal import Grouping, search, search_people
from tui_rpg.ui.game import chart, records
from tui_rpg.ui.game.panels import PANELS, Panel
from tui_rpg.ui.game.runner import PanelData
from tui_rpg.ui.widgets.reader import Reader
from tui_rpg.ui.widgets.sheet import Sheet, Source
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, para, typeset

_MEASURE = 76
_SEARCHED = ("Journal", "People")
_REGROUP = "(regroup)"
_LONGEST_SEARCH = 40


class NotebookScreen(Reader):
    BINDINGS = [
        Binding("f2", "flip('Map')", "Map", show=False, id="notebook-map", tooltip="The map, or back to the story"),
        Binding("f3", "flip('Quests')", "Quests", show=False, id="notebook-quests", tooltip="Quests, or the story"),
        Binding("ctrl+g", "regroup", "Group", id="regroup", tooltip="The journal by quest, or by person"),
    ]

    def __init__(self, knowledge: PanelData, page: str) -> None:
        def full(panel: Panel, width: int) -> list[Line]:
            return typeset([BLANK, *panel(knowledge, True)], min(width, _MEASURE))

        self.wanted = ""
        self._knowledge = knowledge
        self._by: Grouping = "quest"
        pages: dict[str, Source] = {"Map": partial(chart.whole, knowledge.atlas)}
        pages |= {name: partial(full, panel) for name, panel in PANELS.items()}
        super().__init__(pages | {"Journal": self._journal, "People": self._people}, page)

    def on_mount(self) -> None:
        self.call_after_refresh(self._find_player)

    def on_key(self, event: events.Key) -> None:
        """Until something is typed, Space and Esc mean what they do on any page."""
        if self.page not in _SEARCHED:
            return
        if event.key in ("backspace", "escape") and self.wanted:
            self._search(self.wanted[:-1] if event.key == "backspace" else "")
        elif event.is_printable and event.character and (self.wanted or event.character not in " /"):
            self._search(self.wanted + event.character)
        else:
            return
        event.stop()

    def on_paste(self, event: events.Paste) -> None:
        if self.page in _SEARCHED:
            self._search(self.wanted + " ".join(clean(event.text).split()))

    def on_sheet_followed(self, message: Sheet.Followed) -> None:
        if message.link == _REGROUP:
            message.prevent_default()
            self.action_regroup()

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        self._find_player()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "regroup" or self.page == "Journal"

    def action_flip(self, page: str) -> None:
        if page == self.page:
            self.dismiss()
        else:
            self.turn_to(page)

    def action_regroup(self) -> None:
        self._by = "person" if self._by == "quest" else "quest"
        self.turn_to(self.page)

    def _search(self, wanted: str) -> None:
        self.wanted = wanted[:_LONGEST_SEARCH]
        super().turn_to(self.page)

    def _journal(self, width: int) -> list[Line]:
        groups = self._knowledge.journal_groups[self._by]
        if not groups:
            return typeset([BLANK, para("You have learned nothing yet.", "muted")], width)
        ways = [Span(f" by {by} ", "heading reverse" if by == self._by else "muted", _REGROUP * (by != self._by))
                for by in self._knowledge.journal_groups]  # fmt: skip
        return self._found(records.journal_page(search(groups, self.wanted)), ways, width)

    def _people(self, width: int) -> list[Line]:
        if not self._knowledge.dossiers:
            return typeset([BLANK, para("You have met nobody yet.", "muted")], width)
        return self._found(records.people_page(search_people(self._knowledge.dossiers, self.wanted)), [], width)

    def _found(self, found: Iterable[Para], controls: list[Span], width: int) -> list[Line]:
        typed = [Span(self.wanted, "bold"), Span(" ", "reverse"), Span("  Esc clears", "muted")]
        box = Para(typed if self.wanted else [Span("Type to search", "muted")], Span("❯ ", "heading"), right=controls)
        body = [*found] or [BLANK, para("Nothing here has those words.", "muted")]
        return typeset([box, *body], min(width, _MEASURE))

    def _find_player(self) -> None:
        sheet = self.sheet
        row = next((row for row, line in enumerate(sheet.lines) if any(span.link == "look" for span in line)), 0)
        if row > sheet.size.height - 3:
            sheet.move_to(row - sheet.size.height // 2)
