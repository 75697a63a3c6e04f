"""Draws the map. A way that can't be drawn as a straight line gets a number and a note."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len

from tui_rpg.english import capital, clean, series
from tui_rpg.perception.views import MapExit, MapRoom
from tui_rpg.ui.game.atlas import COMPASS, Cell, Floor, lay_out
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, heading, para, shortened, typeset

_GAP = 3
_ARROWS = dict(zip(COMPASS.values(), "↑↓→←↗↖↘↙", strict=True))
_STROKES = dict(zip(COMPASS.values(), "││──╱╲╲╱", strict=True))
_DOTTED = dict(zip(COMPASS.values(), "┊┊┄┄····", strict=True))
_BADGES = {"up": "▲", "down": "▼", "in": "»", "out": "«"}
_DOORS = {"closed": Span("+", "warning bold"), "locked": Span("×", "bad bold")}
_LEGEND = (
    (Span("→\u00a0?", "primary bold"), "untried"),
    (_DOORS["closed"], "closed door"),
    (_DOORS["locked"], "locked door"),
    (Span("▲▼", "speech"), "up, down"),
    (Span("»«\u00a0┄", "speech"), "in, out"),
)
_SPACE = Span(" ")


class _Drawing:
    """One floor, as characters. A room's name is centred on its cell, and `pitch` is the size of a cell."""

    def __init__(self, floor: Floor, rooms: Sequence[MapRoom], label: int, rows: int) -> None:
        self.floor, self.pitch = floor, (label + 2 + _GAP, rows)
        self.marks: dict[Cell, Span] = {}
        self.notes: list[Para] = []
        self.notes_here: list[Para] = []
        self._names = {room.id: capital(room.name) for room in rooms}
        self._extent: dict[str, tuple[int, int]] = {}
        self._numbered = 0
        here = [room for room in rooms if room.id in floor.cells]
        words = Counter(word for room in here for word in room.name.lower().split())
        for room in here:
            self._label(room, label, words)
        # Strokes first, so that doors and arrows are drawn over them.
        undrawn = [(room, exit) for room in here for exit in room.exits if not self._stroke(room, exit)]
        for room, exit in undrawn:
            self._stub(room, exit)

    def centre(self, room: str) -> Cell:
        x, y = self.floor.cells[room]
        return x * self.pitch[0], y * self.pitch[1]

    def bounds(self) -> tuple[range, range]:
        xs, ys = [x for x, _ in self.marks], [y for _, y in self.marks]
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def lines(self, xs: range, ys: range) -> list[Line]:
        def row(y: int) -> Line:
            marks = [self.marks.get((x, y), _SPACE) for x in xs]
            if marks and not marks[0].text:  # the second half of a wide character
                marks[0] = _SPACE
            runs = groupby(marks, key=lambda mark: (mark.ink, mark.link))
            return tuple(Span("".join(mark.text for mark in run), *look) for look, run in runs)

        return [row(y) for y in ys]

    def _label(self, room: MapRoom, width: int, words: Counter[str]) -> None:
        badges = "".join(
            _BADGES[exit.direction] + (_DOORS[exit.door].text if exit.door in _DOORS else "" if exit.to else "?")
            for exit in room.exits
            if exit.direction in ("up", "down") or (exit.direction in _BADGES and not self._joined(room, exit))
        )[: width - 3]
        text = f"[{_fitted(room.name, width - max(0, len(badges) - 1), words)}{badges}]"
        x, y = self.centre(room.id)
        x -= cell_len(text) // 2
        self._extent[room.id] = (x, x + cell_len(text) - 1)
        link = "look" if room.here else f"go to {room.name}"
        for at, character in enumerate(text):
            ink = "muted" if at in (0, len(text) - 1) else "speech" if at >= len(text) - 1 - len(badges) else ""
            ink = "heading reverse" if room.here else ink
            for part in (character, "")[: cell_len(character)]:
                self.marks[x, y] = Span(part, ink, link)
                x += 1

    def _joined(self, room: MapRoom, exit: MapExit) -> Cell | None:
        step = self.floor.heading(room.id, exit.to) if exit.to and exit.direction not in ("up", "down") else None
        return step if step == COMPASS.get(exit.direction, step) else None

    def _doorstep(self, room: str, step: Cell) -> Cell:
        x, y = self.centre(room)
        left, right = self._extent[room]
        return (right + 1 if step[0] > 0 else left - 1 if step[0] else x), y + step[1]

    def _stroke(self, room: MapRoom, exit: MapExit) -> bool:
        step = self._joined(room, exit)
        if step is None or exit.to is None or len(exit.ends) > 1:
            return False
        ends = self._doorstep(room.id, step), self._doorstep(exit.to, (-step[0], -step[1]))
        start, end = sorted(ends, key=lambda cell: cell[::-1])
        path = _path(start, end, (_STROKES if exit.direction in COMPASS else _DOTTED)[step])
        for cell, stroke in path:
            self.marks.setdefault(cell, Span(stroke, "muted"))
        if exit.door in _DOORS:
            self.marks[path[len(path) // 2][0]] = _DOORS[exit.door]
        return True

    def _stub(self, room: MapRoom, exit: MapExit) -> None:
        step = COMPASS.get(exit.direction)
        beyond = series((self._names[end] for end in exit.ends or (exit.to or "",) if end in self._names), "or")
        mark = Span(_BADGES.get(exit.direction, ""), "speech")
        if step and beyond:
            self._numbered += 1
            mark = Span(str(self._numbered) if self._numbered < 10 else "*", "omen bold")
        elif step:
            mark = _DOORS.get(exit.door or "", Span(_ARROWS[step], "primary bold"))
        if step:
            self.marks[self._doorstep(room.id, step)] = mark._replace(link=f"go {exit.direction}" if room.here else "")
        if beyond:
            note, key = f"{exit.direction} to {beyond}", mark._replace(text=f"{mark.text} ")
            self.notes.append(para(f"{self._names[room.id]}: {note}", "muted", key))
            self.notes_here += [para(note, "muted", key, f"go {exit.direction}")] * room.here


def _path(start: Cell, end: Cell, stroke: str) -> list[tuple[Cell, str]]:
    """From the upper or left end. A slope is a flight of steps, since a cell is far wider than it is high."""
    (x, y), (end_x, end_y) = start, end
    if stroke in "─┄":
        return [((at, y), stroke) for at in range(x, end_x + 1)]
    stops = [x + (end_x - x) * n // max(1, end_y - y) for n in range(end_y - y + 1)]
    path = []
    for row, (at, beyond) in enumerate(zip(stops, [*stops[1:], end_x], strict=True), y):
        towards = 1 if beyond > at else -1
        path += [((at, row), stroke), *(((each, row), "_") for each in range(at + towards, beyond, towards))]
    return path


def _fitted(name: str, width: int, words: Counter[str]) -> str:
    """The whole name if it fits, or else its most telling word."""
    name = capital(" ".join(clean(name).split()).removeprefix("the ").removeprefix("The "))
    if cell_len(name) <= width or " " not in name:
        return shortened(name, width)
    telling = [word for word in name.split()[::-1] if len(word) > 2] or [name]
    return shortened(capital(min(telling, key=lambda word: (words[word.lower()], cell_len(word) > width))), width)


def _window(whole: range, focus: int, size: int) -> range:
    """Centres the whole if it fits, and otherwise keeps the focus in view."""
    if len(whole) <= size:
        start = whole.start - (size - len(whole)) // 2
    else:
        start = max(whole.start, min(focus - size // 2, whole.stop - size))
    return range(start, start + size)


def _label_width(columns: int, width: int) -> int:
    return max(8, min(20, (width + 1) // columns - 2 - _GAP))


def _level(floor: Floor) -> str:
    return f"Level {floor.level:+}" if floor.level else "Ground level"


@lru_cache(maxsize=8)
def nearby(rooms: tuple[MapRoom, ...], width: int, height: int) -> list[Line]:
    """The player's surroundings, for a side panel."""
    here = next((room.id for room in rooms if room.here), None)
    floors = lay_out(rooms)
    floor = next((floor for floor in floors if here in floor.cells), None)
    if here is None or floor is None:
        return []
    drawing = _Drawing(floor, rooms, _label_width(min(3, floor.columns), width), 2)
    notes = typeset([replace(note, clip=True) for note in drawing.notes_here[:2]], width)
    (xs, ys), (x, y) = drawing.bounds(), drawing.centre(here)
    title = heading("Map", right=[Span(f" {_level(floor)}", "muted")] if len(floors) > 1 else ())
    picture = drawing.lines(_window(xs, x, width), _window(ys, y, height - 1 - len(notes)))
    return [*typeset([title], width), *picture, *notes]


def whole(rooms: tuple[MapRoom, ...], width: int) -> list[Line]:
    """Every level, with a legend. One that is too wide is drawn in strips, west to east."""
    legend = [
        span for mark, meaning in _LEGEND for span in (mark, Span(f"\u00a0{meaning.replace(' ', chr(160))}  ", "muted"))
    ]
    lines = typeset([Para(legend)], width)
    floors = lay_out(rooms)
    for floor in floors:
        drawing = _Drawing(floor, rooms, _label_width(floor.columns, width), 3)
        xs, ys = drawing.bounds()
        strips = [_window(xs, 0, width)] if len(xs) <= width else [xs[n : n + width] for n in range(0, len(xs), width)]
        for number, strip in enumerate(strips):
            title = _level(floor) + (", further east" if number else "")
            lines += [*typeset([BLANK, heading(title), BLANK], width), *drawing.lines(strip, ys)]
        lines += typeset([BLANK, *drawing.notes] if drawing.notes else [], width)
    return lines
