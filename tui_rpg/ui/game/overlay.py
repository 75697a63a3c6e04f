"""What went to the model and what came back, beside a prompt that stays usable. What spoils needs `--debug`."""

from collections import deque
from collections.abc import Iterator
from statistics import median

from textual.app import ComposeResult
from textual.containers import Vertical

from tui_rpg.english import capital
from tui_rpg.errors import SaveError
from tui_rpg.session.results import Traits
from tui_rpg.session.session import Session
from tui_rpg.store.save import LoggedCall
from tui_rpg.ui.game.panels import meter
from tui_rpg.ui.widgets.sheet import Sheet
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, heading, para, typeset

_KEPT = 20
_PUBLIC = ("narrator", "interpreter")
"""A mind's calls would tell who is listening, and who is under a guise."""


class Overlay(Vertical):
    def __init__(self, session: Session, debug: bool) -> None:
        super().__init__()
        self.sheet, self._tabs = Sheet(id="inspected"), Sheet(id="overlay-tabs", scrolls=False)
        self.page = "Traits"
        self._session, self._debug = session, debug
        self._traits: deque[Traits] = deque(maxlen=_KEPT)
        self._pages = {
            "Traits": self._traits_page,
            "Calls": self._calls_page,
            "Prompt": self._prompt_page,
            "Reading": self._reading_page,
        }
        if debug:
            self._pages["Meters"] = self._meters_page

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield self.sheet

    def on_mount(self) -> None:
        self.border_subtitle = f"F6 next page · Shift+↑↓ scroll{' · F7 tune' * self._debug} · F5 close"
        self.update()

    def on_sheet_followed(self, message: Sheet.Followed) -> None:
        message.stop()
        self._turn_to(message.link)

    def add(self, traits: Traits) -> None:
        self._traits.appendleft(traits)
        self.update()

    def next_page(self) -> None:
        names = list(self._pages)
        self._turn_to(names[(names.index(self.page) + 1) % len(names)])

    def update(self) -> None:
        if self.display:
            self._tabs.show(self._tab_line)
            self.sheet.show(self._lines)

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.sheet.move_to(0)
        self.update()

    def _tab_line(self, width: int) -> list[Line]:
        tabs = (Span(f" {name} ", "omen bold reverse" if name == self.page else "muted", name) for name in self._pages)
        return typeset([Para(list(tabs), clip=True)], width)

    def _lines(self, width: int) -> list[Line]:
        try:
            return typeset(self._pages[self.page](), width)
        except SaveError as error:
            return typeset([para(str(error), "bad")], width)

    def _calls(self) -> list[LoggedCall]:
        """Newest first."""
        return [call for call in self._session.calls(_KEPT)[::-1] if self._debug or call.who in _PUBLIC]

    def _traits_page(self) -> Iterator[Para]:
        if not self._traits:
            yield para("The traits of each narration appear here, in the order sent.", "muted")
        for each in self._traits:
            yield heading(f"Turn {each.turn}", "omen", [Span(" sent" if each.sent else " not sent", "muted")])
            described = [(name, traits) for name, traits in each.subjects if traits]
            for name, traits in described:
                yield Para([Span(f"{capital(name)}: ", "bold"), Span("; ".join(traits))], Span("· ", "muted"))
            if not described:
                yield para("No traits.", "muted")

    def _calls_page(self) -> Iterator[Para]:
        if not (calls := self._calls()):
            yield para("The model has not been called yet.", "muted")
            return
        seconds, read = median(call.seconds for call in calls), median(call.new_tokens for call in calls)
        yield para(f"Median of the last {len(calls)}: {seconds:.1f} s, {read:.0f} new prompt tokens.", "muted")
        for call in calls:
            yield _title(call)
            yield para(call.why, "muted", Span("why      ", "muted"))
            yield para(call.answer.strip() or "(nothing)", "", Span("answer   ", "muted"))
            for sentence, reason in call.dropped:
                yield Para([Span(sentence), Span(f" ({reason})", "warning")], Span("dropped  ", "warning"))
            if call.tool_calls:
                yield para(call.tool_calls, "", Span("tool     ", "good"))

    def _prompt_page(self) -> Iterator[Para]:
        if not (calls := self._calls()):
            yield para("The exact prompt of each of the last turn's calls appears here.", "muted")
        for call in calls:
            if call.turn == calls[0].turn:
                yield from (_title(call), *map(para, call.prompt.split("\n")), BLANK)

    def _reading_page(self) -> Iterator[Para]:
        if not (readings := self._session.readings()):
            yield para("How your last line was read appears here.", "muted")
        for each in readings:
            known = {entity.id: entity.name for entity in self._session.view().known}
            target = known.get(each["target"], each["target"]) or ""
            yield heading(f"{capital(each['intent'])}: {_spaced(each['verb'])} {target}".strip(), "omen")
            notes = [f"{key}: {_spaced(each[key])}" for key in ("act", "kind", "subject") if each.get(key)]
            notes += ["no kind was sure"] * bool(each.get("considered") and not each["kind"])
            if notes:
                yield para(capital(" · ".join(notes + ["raises a topic"] * bool(each.get("raises_topic")))))
            for kind, odds in each.get("considered", {}).items():
                mark = Span("● ", "good") if kind == each["kind"] else Span("○ ", "muted")
                yield Para([Span(_spaced(kind))], mark, right=[Span(f"{odds:.0%}", "muted")], clip=True)

    def _meters_page(self) -> Iterator[Para]:
        for each in sorted(self._session.meters(), key=lambda each: -each.score / max(1, each.threshold)):
            gauge = meter(each.score, each.threshold, "omen")
            yield Para([Span(each.name), Span(f"  {' '.join(each.batch)}", "muted")], right=gauge, clip=True)


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _title(call: LoggedCall) -> Para:
    timing = f" read {call.new_tokens}, wrote {call.written_tokens}, {call.seconds:.1f} s"
    return heading(f"Turn {call.turn}: {call.who}", "omen", [Span(timing, "muted")])
