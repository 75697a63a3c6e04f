"""One row of a form: a label, and a choice that the arrow keys change."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.message import Message

from tui_rpg.ui.widgets.sheet import Sheet
from tui_rpg.ui.widgets.typeset import Line, Para, Span, typeset, width_of

LABEL = 15


class Chooser(Sheet, can_focus=True):
    """Shows every choice if they fit on a line, and otherwise one at a time."""

    BINDINGS = [
        Binding("left", "step(-1)", "Less", show=False, id="choice-back", tooltip="The choice before"),
        Binding("right,space", "step(1)", "Change", key_display="←→", id="choice-on", tooltip="The next choice"),
    ]

    class Changed(Message):
        def __init__(self, chooser: "Chooser") -> None:
            super().__init__()
            self.chooser = chooser

    def __init__(self, label: str, choices: Sequence[str], index: int = 0, *, id: str | None = None) -> None:
        super().__init__(self._draw, id=id, scrolls=False)
        self.label, self.choices, self.index = label, choices, index
        self.note = ""

    def action_step(self, step: int) -> None:
        self.choose((self.index + step) % len(self.choices))

    def choose(self, index: int) -> None:
        self.index = index
        self.reflow()
        self.post_message(self.Changed(self))

    def annotate(self, note: str) -> None:
        self.note = note
        self.reflow()

    def on_sheet_followed(self, message: Sheet.Followed) -> None:
        message.stop()
        self.action_step(int(message.link))

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.reflow()

    def one_at_a_time(self, shown: str) -> list[Span]:
        return [Span("◀ ", "muted", "-1"), Span(shown, "heading"), Span(" ▶", "muted", "1")]

    def spans(self, room: int) -> list[Span]:
        every = [
            Span(f"● {choice}  ", "heading") if n == self.index else Span(f"○ {choice}  ", "muted", str(n - self.index))
            for n, choice in enumerate(self.choices)
        ]
        return every if width_of(every) - 2 <= room else self.one_at_a_time(self.choices[self.index])

    def _draw(self, width: int) -> list[Line]:
        label = Span(
            f"{'❯' if self.has_focus else ' '} {self.label[: LABEL - 3]}".ljust(LABEL),
            "heading" if self.has_focus else "",
        )
        note = Para([Span(self.note, "muted")], Span(" " * LABEL))
        return typeset([Para([label, *self.spans(width - LABEL)], clip=True), note], width)
