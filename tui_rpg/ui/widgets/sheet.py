"""A scrolling page of typeset lines.

It draws only the rows in view and keeps its own scroll position, so new text costs a repaint and never a layout.
"""

from collections.abc import Callable
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui_rpg.ui.themes import Inks, inks
from tui_rpg.ui.widgets.typeset import Line

Source = Callable[[int], list[Line]]
"""Makes the lines for a width."""
_WHEEL = 3


@lru_cache(maxsize=1024)
def _strip(line: Line, ink: Inks, measure: int, gutter: str, hovered: str | None) -> Strip:
    """Most of a frame is the last frame's lines, a little higher up."""
    segments = [Segment(text, ink[f"{name} hover" if link == hovered else name]) for text, name, link in line]
    body = Strip(segments).adjust_cell_length(measure, ink[""])
    return Strip([*body, Segment(gutter, ink["rule"])], measure + len(gutter)).simplify()


class Sheet(Widget):
    ALLOW_SELECT = False

    class Followed(Message):
        """A link was clicked."""

        def __init__(self, link: str) -> None:
            super().__init__()
            self.link = link

    def __init__(self, source: Source = lambda width: [], *, id: str | None = None, scrolls: bool = True) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self.top = 0
        self._source = source
        self._gutter = 2 if scrolls else 0
        self._set_for = 0
        self._hovered = (-1, "")
        self._dragging = False

    @property
    def measure(self) -> int:
        """The width of the text. 0 while the sheet is hidden."""
        return max(0, self.size.width - self._gutter) if self.display else 0

    @property
    def length(self) -> int:
        return len(self.lines)

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line).rstrip() for line in self.lines)

    def show(self, source: Source, top: int | None = None) -> None:
        """A hidden sheet does no work until it is seen."""
        self._source, self._set_for = source, self.measure
        if self.measure and (lines := source(self.measure)) != self.lines:
            old, self.lines = self.lines, lines
            self._repaint_changes(old)
        self.move_to(self.top if top is None else top)

    def move_to(self, top: int) -> None:
        top = max(0, min(top, self.length - self.size.height))
        if top != self.top:
            self.top = top
            self.refresh()

    def move(self, rows: int) -> None:
        self.move_to(self.top + rows)

    def turn_page(self, direction: int) -> None:
        self.move(direction * max(1, self.size.height - 2))

    def reflow(self) -> None:
        self.show(self._source)

    def is_live(self, row: int) -> bool:
        """Whether this row's links still mean what they say."""
        return True

    def line_at(self, row: int) -> Line:
        return self.lines[row] if row < len(self.lines) else ()

    def on_resize(self) -> None:
        if self.measure != self._set_for:
            self.reflow()
        self.move(0)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._frame = inks(self.app, self.rich_style), self.measure, self._thumb()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        (ink, measure, thumb), row = self._frame, self.top + y
        gutter = (" ▐" if y in thumb else "  ")[: self._gutter]
        return _strip(self.line_at(row), ink, measure, gutter, self._hovered[1] if self._hovered[0] == row else None)

    def _repaint_changes(self, old: list[Line]) -> None:
        if len(old) != len(self.lines):
            self.refresh()
            return
        for y, row in enumerate(range(self.top, min(len(old), self.top + self.size.height))):
            if old[row] != self.lines[row]:
                self.refresh(Region(0, y, self.size.width, 1))

    def _thumb(self) -> range:
        height = self.size.height
        if self.length <= height:
            return range(0)
        size = max(1, height * height // self.length)
        start = round((height - size) * self.top / (self.length - height))
        return range(start, start + size)

    def _link_under(self, event: events.MouseEvent) -> tuple[int, str]:
        if (offset := event.get_content_offset(self)) is not None and self.is_live(row := self.top + offset.y):
            x = offset.x
            for span in self.line_at(row):
                if (x := x - cell_len(span.text)) < 0:
                    return row, span.link
        return -1, ""

    def _hover(self, found: tuple[int, str]) -> None:
        found = found if found[1] else (-1, "")
        if found != self._hovered:
            self._hovered = found
            self.refresh()

    def _drag(self, event: events.MouseEvent) -> None:
        share = event.get_content_offset_capture(self).y / max(1, self.size.height - 1)
        self.move(round(share * (self.length - self.size.height)) - self.top)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._gutter and (offset := event.get_content_offset(self)) is not None and offset.x >= self.measure:
            self._dragging = True
            self.capture_mouse()
            self._drag(event)

    def on_mouse_up(self) -> None:
        if self._dragging:
            self._dragging = False
            self.release_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._dragging:
            self._drag(event)
        else:
            self._hover(self._link_under(event))

    def on_leave(self) -> None:
        self._hover((-1, ""))

    def on_click(self, event: events.Click) -> None:
        # The second click of a double would land on whatever the first had brought under the pointer.
        if event.chain == 1 and (link := self._link_under(event)[1]):
            self.post_message(self.Followed(link))

    def on_mouse_scroll_up(self) -> None:
        self.move(-_WHEEL)

    def on_mouse_scroll_down(self) -> None:
        self.move(_WHEEL)
