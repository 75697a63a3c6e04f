"""Every turn of every branch, to look at and to go back to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.screen import ModalScreen
from textual.widgets import Footer

from tui_rpg.errors import SaveError
from tui_rpg.session.session import Session
from tui_rpg.store.save import Node
from tui_rpg.ui.game.story import StoryTurn
from tui_rpg.ui.widgets.sheet import Sheet
from tui_rpg.ui.widgets.typeset import Line, Para, Span, typeset
from tui_rpg.world.messages import Message

_DEEPEST = 6


@dataclass(frozen=True)
class TimelineRow:
    node: Node
    rails: str
    played: bool
    """On the way to where the player is now."""
    landmark: bool
    """A fork, or either end of a branch."""


def rows(nodes: Sequence[Node], head: int) -> list[TimelineRow]:
    """The player's own branch runs down the left. Each other one is indented under the turn that it left from."""
    by_id = {node.id: node for node in nodes}
    children: dict[int | None, list[Node]] = defaultdict(list)
    for node in nodes:
        children[node.parent].append(node)
    played: set[int] = set()
    at: int | None = head
    while at in by_id and at not in played:
        played.add(at)
        at = by_id[at].parent

    def after(parent: int | None, depth: int) -> list[tuple[Node, int, bool]]:
        ordered = sorted(children[parent], key=lambda node: (node.id in played, node.id), reverse=True)
        return [(node, depth + (place > 0), place > 0) for place, node in enumerate(ordered)]

    result, pending = [], after(None, 0)
    while pending:
        node, depth, forks = pending.pop()
        indent = min(depth, _DEEPEST)
        rails = "│ " * (indent - 1) + "├─" if forks else "│ " * indent
        result.append(TimelineRow(node, rails, node.id in played, forks or len(children[node.id]) != 1))
        pending += after(node.id, depth)
    return result


class Turns(Sheet):
    """Sets only the rows in view, since a game may have thousands."""

    def __init__(self, nodes: Sequence[Node], head: int, bookmarks: Mapping[str, int]) -> None:
        super().__init__(id="turns")
        self.rows, self.head = rows(nodes, head), head
        self.cursor = next((n for n, row in enumerate(self.rows) if row.node.id == head), 0)
        self.names: dict[int, list[str]] = defaultdict(list)
        for name, id in bookmarks.items():
            self.names[id].append(name)

    @property
    def length(self) -> int:
        return len(self.rows)

    def on_resize(self) -> None:
        self.move_to(self.cursor - self.size.height // 2)

    def point_at(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, self.length - 1))
        self.move_to(max(self.cursor + 3 - self.size.height, min(self.top, self.cursor - 2)))
        self.refresh()

    def line_at(self, row: int) -> Line:
        if row >= self.length:
            return ()
        each = self.rows[row]
        node, ink = each.node, "" if each.played else "muted"
        spans = [
            Span(f"{node.number:>{len(str(self.length)) + 1}} ", "muted"),
            Span(each.rails, "muted"),
            Span("● " if each.played else "○ ", "primary" if each.played else "muted"),
            Span(node.line or "the beginning", ink if node.line else f"{ink} italic"),
        ]
        notes = [Span(f" ⚑ {name[:16]}", "good") for name in self.names.get(node.id, ())[:2]]
        notes.append(Span(" ◀ now ", "heading") if node.id == self.head else Span(f"  {node.place[:18]} ", "muted"))
        line = typeset([Para(spans, right=notes, clip=True)], self.measure)[0]
        return tuple(Span(span.text, "heading reverse") for span in line) if row == self.cursor else line


class TimelineScreen(ModalScreen[int | None]):
    """Dismissed with the id of the turn to go to."""

    BINDINGS = [
        Binding("escape,f4", "dismiss", "Close", id="timeline-close", tooltip="Stay where you are"),
        Binding("enter", "go", "Go there", id="timeline-go", tooltip="Later turns are kept, as a branch"),
        Binding("up", "step(-1)", "Earlier", show=False, id="timeline-up", tooltip="The turn above"),
        Binding("down", "step(1)", "Turn", key_display="↑↓", id="timeline-down", tooltip="The turn below"),
        Binding("left", "leap(-1)", "Back", show=False, id="timeline-left", tooltip="The fork or bookmark above"),
        Binding("right", "leap(1)", "Fork or bookmark", key_display="←→", id="timeline-right", tooltip="The next one"),
        Binding("pageup", "step(-10)", "Earlier", show=False, id="timeline-back", tooltip="Ten turns up"),
        Binding("pagedown", "step(10)", "Later", show=False, id="timeline-on", tooltip="Ten turns down"),
        Binding("home", "step(-1000000)", "First", show=False, id="timeline-first", tooltip="The beginning"),
        Binding("end", "step(1000000)", "Last", show=False, id="timeline-last", tooltip="The last turn"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        nodes, bookmarks = session.timeline()
        self._session = session
        self.turns, self.preview = Turns(nodes, session.head.id, bookmarks), Sheet(id="preview")

    def compose(self) -> ComposeResult:
        with Vertical(id="window") as window, Container(id="leaves"):
            window.border_title = "Timeline"
            window.border_subtitle = "Going back loses nothing: later turns stay, as a branch"
            yield self.turns
            yield self.preview
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self._preview()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.turns and (offset := event.get_content_offset(self.turns)) is not None:
            if event.chain > 1:
                self.action_go()
            else:
                self.action_step(self.turns.top + offset.y - self.turns.cursor)

    def action_step(self, step: int) -> None:
        self.turns.point_at(self.turns.cursor + step)
        self._preview()

    def action_leap(self, direction: int) -> None:
        turns = self.turns
        ahead = range(turns.cursor + direction, turns.length if direction > 0 else -1, direction)
        stops = (n for n in ahead if turns.rows[n].landmark or turns.rows[n].node.id in (turns.head, *turns.names))
        self.action_step(next(stops, turns.length * (direction > 0)) - turns.cursor)

    def action_go(self) -> None:
        id = self.turns.rows[self.turns.cursor].node.id
        self.dismiss(None if id == self.turns.head else id)

    def _preview(self) -> None:
        try:
            passage = StoryTurn.of(self._session.turn(self.turns.rows[self.turns.cursor].node.id))
        except SaveError as error:
            passage = StoryTurn("", [Message("error", str(error))])
        self.preview.show(lambda width: passage.set(width)[1:], top=0)
