"""The two forms of the tuning screen. Each shows its part of the draft, and reads what was typed back into it."""

from math import ceil

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Label, SelectionList, Static, TextArea

from tui_rpg.ui.tuning.draft import Draft, whole

_YARDSTICKS = ("talk", "move")


class Number(Input):
    """Up and down move between fields, as in any form."""

    BINDINGS = [
        ("down,enter", "app.focus_next"),
        ("up", "app.focus_previous"),
    ]

    def __init__(self, field: str, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, name=field, max_length=7, compact=True)


class ScoresPage(VerticalScroll, can_focus=False):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def compose(self) -> ComposeResult:
        yield Label("Action scores", classes="heading")
        yield Static(
            "Each action adds its score for everyone who notices it. They react when the sum reaches their threshold.",
            classes="note",
        )
        with Grid():
            for type, text in self._draft.scores.items():
                with Horizontal(classes="field"):
                    yield Label(Text(type))
                    yield Number(type, text)

    def capture(self) -> None:
        self._draft.scores.update({field.name or "": field.value for field in self.query(Number)})


class MindPage(Vertical):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._mind: str | None = None
        self._heading, self._pace = Label(classes="heading"), Label(classes="note")
        self._threshold, self._immediate = Number("threshold"), Number("immediate", placeholder="never")
        self._rooms = SelectionList[str](*((Text(room), room) for room in draft.saved.rooms), compact=True)
        self._rooms_label = Label(classes="caption")
        self._persona = TextArea(compact=True, highlight_cursor_line=False)

    def compose(self) -> ComposeResult:
        yield self._heading
        with Horizontal(classes="field"):
            yield Label("Threshold")
            yield self._threshold
            yield self._pace
        with Horizontal(classes="field"):
            yield Label("At once")
            yield self._immediate
            yield Label("on one action of this score", classes="note")
        yield Label("Persona (public: keep secrets out of it)", classes="caption")
        yield self._persona
        yield self._rooms_label
        yield self._rooms

    def show(self, mind: str) -> None:
        self._mind, saved, typed = mind, self._draft.saved.minds[mind], self._draft.minds[mind]
        self._heading.update(Text.assemble(saved.name, (f"  {mind}", "not bold dim")))
        self._threshold.value, self._immediate.value = typed.threshold, typed.immediate
        self._persona.load_text(typed.persona)
        self._rooms.display = self._rooms_label.display = saved.monitors is not None
        self._rooms.deselect_all()
        for room in typed.monitors:
            self._rooms.select(room)
        places = [place for place, room in enumerate(self._draft.saved.rooms) if room in typed.monitors]
        self._rooms.highlighted = min(places, default=0)

    def capture(self) -> None:
        if self._mind is None:
            return
        typed = self._draft.minds[self._mind]
        typed.threshold, typed.immediate = self._threshold.value, self._immediate.value
        typed.monitors, typed.persona = frozenset(self._rooms.selected), self._persona.text
        self._rooms_label.update(f"Monitored rooms: {len(typed.monitors) or 'none'} (Space to change)")
        threshold = whole(typed.threshold, 1)
        scores = {type: whole(self._draft.scores.get(type, ""), 1) for type in _YARDSTICKS}
        counts = [f"{ceil(threshold / score)} × {type}" for type, score in scores.items() if threshold and score]
        self._pace.update(" or ".join(counts))
