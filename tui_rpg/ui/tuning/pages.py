"""The two forms of the tuning screen. Each shows its part of the draft, and reads what was typed back into it."""

from collections.abc import Iterable
from math import ceil

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import Input, Label, OptionList, Static, TextArea

from tui_rpg.english import capital
from tui_rpg.ui.tuning.draft import Draft, whole

_YARDSTICKS = ("talk", "move")


class Number(Input):
    """Up and down move between fields, as in any form."""

    BINDINGS = [
        Binding("down,enter", "app.focus_next", "Next", show=False, id="tuning.down", tooltip="The next field"),
        Binding("up", "app.focus_previous", "Previous", show=False, id="tuning.up", tooltip="The previous field"),
    ]

    def __init__(self, field: str, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, name=field, max_length=7, compact=True)


class RoomList(OptionList):
    """Textual's own list of ticks tells them apart by colour alone."""

    BINDINGS = [Binding("space", "select", "Toggle room", id="tuning.room", tooltip="Monitor this room, or stop")]

    class Changed(Message):
        pass

    def __init__(self, rooms: Iterable[str]) -> None:
        super().__init__(compact=True)
        self._rooms = sorted(rooms)
        self.chosen: frozenset[str] = frozenset()

    def show(self, chosen: frozenset[str]) -> None:
        """Those that are monitored come first, so that they are seen without scrolling."""
        self.chosen = chosen
        self._rooms.sort(key=lambda room: (room not in chosen, room))
        self.set_options(map(self._entry, self._rooms))
        self.highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        room = self._rooms[event.option_index]
        self.chosen ^= {room}
        self.replace_option_prompt_at_index(event.option_index, self._entry(room))
        self.post_message(self.Changed())

    def _entry(self, room: str) -> Text:
        return Text(f" [{'x' if room in self.chosen else ' '}] {room}")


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
        self._rooms = RoomList(draft.saved.rooms)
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
        self._heading.update(Text.assemble(capital(saved.name), (f"  {mind}", "not bold dim")))
        self._threshold.value, self._immediate.value = typed.threshold, typed.immediate
        self._persona.load_text(typed.persona)
        self._rooms.display = self._rooms_label.display = saved.monitors is not None
        self._rooms.show(typed.monitors)

    def capture(self) -> None:
        if self._mind is None:
            return
        typed = self._draft.minds[self._mind]
        typed.threshold, typed.immediate = self._threshold.value, self._immediate.value
        typed.monitors, typed.persona = self._rooms.chosen, self._persona.text
        self._rooms_label.update(f"Monitored rooms: {len(typed.monitors) or 'none'}")
        threshold = whole(typed.threshold, 1)
        scores = {type: whole(self._draft.scores.get(type, ""), 1) for type in _YARDSTICKS}
        counts = [f"{ceil(threshold / score)} × {type}" for type, score in scores.items() if threshold and score]
        self._pace.update(" or ".join(counts))
