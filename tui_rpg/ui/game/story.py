"""The story so far: a window of turns, with older ones read in as the player scrolls back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tui_rpg.store.save import Node, TurnRecord
from tui_rpg.ui.game import looks
from tui_rpg.ui.widgets.sheet import Sheet, Source
from tui_rpg.ui.widgets.typeset import Line, Span, heading, typeset
from tui_rpg.world.messages import Message

WINDOW = 60
"""Passages kept while the player is at the end."""


@dataclass
class StoryTurn:
    """A typed line, and all that answered it."""

    line: str
    messages: list[Message]
    node: Node | None = None
    links: looks.Links = field(default_factory=dict)
    divider: str = ""
    figure: Source | None = None
    """Drawn under the line, in place of an answer in words."""
    lines: list[Line] = field(default_factory=list)

    @classmethod
    def of(cls, entry: TurnRecord) -> "StoryTurn":
        return cls(entry.node.line, list(entry.messages), entry.node)

    def set(self, width: int) -> list[Line]:
        lines: list[Line] = [()]
        if self.divider:
            lines += [*typeset([heading(self.divider, "muted")], width)]
        if self.line:
            lines += looks.echo(self.line, width)
        if self.figure:
            lines += self.figure(width)
        messages = looks.run_together(self.messages)
        rooms = [message for message in messages if message.type == "room"]
        before = None
        for message in messages:
            if len(lines) > 1 and looks.needs_gap(before, message):
                lines.append(())
            drawn = looks.look(message, width, self.links)
            if message.type == "room" and message is not rooms[-1]:  # walked through, so its exits are behind
                drawn = [tuple(Span(span.text, span.ink) for span in line) for line in drawn]
            lines += drawn
            before = message
        self.lines = lines
        return lines


class Story(Sheet):
    """`older` gives the turns before one. `moved` is called whenever `unread` may have changed."""

    def __init__(self, older: Callable[[Node], Sequence[TurnRecord]], moved: Callable[[], None]) -> None:
        super().__init__(id="story")
        self.passages: list[StoryTurn] = []
        self.expects_more = False
        """Leaves room under each outcome, so that the model's words can arrive without moving it."""
        self._older, self._moved = older, moved
        self._floor = 0
        self._at_latest = True

    @property
    def length(self) -> int:
        return max(len(self.lines), self._floor)

    @property
    def unread(self) -> int:
        """Lines below the foot of the view."""
        return max(0, len(self.lines) - self.top - self.size.height)

    def restart(self, history: Iterable[TurnRecord]) -> None:
        self.passages = [StoryTurn.of(entry) for entry in history]
        self.top = 0
        self._set(self.passages)

    def begin(self, passage: StoryTurn) -> None:
        """Shows a new passage: its end if it fits, and otherwise its start."""
        self.passages.append(passage)
        # Older turns are found from the first passage that is kept, so that one has to be a turn.
        surplus = range(len(self.passages) - WINDOW, 0, -1)
        del self.passages[: next((n for n in surplus if self.passages[n].node), 0)]
        self._set([passage])
        self.show_latest()

    def add(self, messages: Sequence[Message]) -> None:
        """Adds to the last passage. Prose never moves the view; words spoken to the player may, to be seen."""
        if not self.passages:
            self.begin(StoryTurn("", list(messages)))
            return
        following = not self.unread
        self.passages[-1].messages += messages
        self._set(self.passages[-1:])
        if following and not all(map(looks.is_prose, messages)):
            self.move_to(max(self.top, min(len(self.lines) - self.size.height, self._start_of_last())))
        self._moved()

    def move_to(self, top: int) -> None:
        super().move_to(top)
        self._moved()

    def move(self, rows: int) -> None:
        if rows < 0 and self.top + rows < self.size.height:
            self._read_older()
        super().move(rows)
        if rows:
            self._at_latest = rows > 0 and not self.unread

    def reflow(self) -> None:
        share = self.top / max(1, len(self.lines))
        self._floor = 0
        self._set(self.passages)
        self.move_to(round(share * len(self.lines)))

    def on_resize(self) -> None:
        if self.measure != self._set_for:
            self.reflow()
        if self._at_latest:
            self.show_latest()

    def is_live(self, row: int) -> bool:
        """Only the room that the player is in has exits that lead where they say."""
        start = len(self.lines)
        for passage in reversed(self.passages):
            start -= len(passage.lines)
            if any(message.type == "room" for message in passage.messages):
                break
        return row >= start

    def _start_of_last(self) -> int:
        return len(self.lines) - len(self.passages[-1].lines) + 1 if self.passages else 0

    def show_latest(self) -> None:
        height, start = self.size.height, self._start_of_last()
        spare = min(7, height // 3) if self.expects_more else 1
        self._floor = min(len(self.lines) + spare, max(len(self.lines), start + height))
        self._at_latest = True
        self.move_to(min(start, self._floor - height))

    def _set(self, passages: Iterable[StoryTurn]) -> None:
        self._set_for = self.measure
        if self.measure:
            for passage in passages:
                passage.set(self.measure)
        self.lines = [line for passage in self.passages for line in passage.lines]
        self.refresh()

    def _read_older(self) -> None:
        first = self.passages[0].node if self.passages else None
        if first and first.parent is not None:
            older, before = [StoryTurn.of(entry) for entry in self._older(first)], len(self.lines)
            self.passages[:0] = older
            self._set(older)
            self.top += len(self.lines) - before
            self._floor += len(self.lines) - before
