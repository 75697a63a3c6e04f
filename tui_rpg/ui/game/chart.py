"""Draws the map. A long name is wrapped, never cut. A way that can't be drawn straight gets a number and a note."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby

from rich.cells import cell_len

from tui_rpg.english import capital, clean, series
from tui_rpg.perception.views import MapExit, MapRoom
from tui_rpg.ui.game.atlas import COMPASS, Cell, Floor, lay_out
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, heading, para, typeset

_GAP = 3
_WRAPS = (30, 16, 12, 9, 6)
"""The widths at which names are wrapped, until the drawing fits."""
_LONGEST_WORD = 24
_SURROUNDINGS = ((-1, 1, 2), (-1, 1, 1), (0, 1, 1), (-1, 0, 1), (0, 0, 1), (-1, 1, 0), (0, 0, 0))
"""How far west, east, and north and south, the side panel reaches. The first that fits is drawn."""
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
    """Some rooms of one floor, as characters. Each column is as wide as its widest label, and each row as high."""

    def __init__(
        self, floor: Floor, shown: Sequence[MapRoom], names: dict[str, str], wrap: int, between_rows: int
    ) -> None:
        self.floor, self._names = floor, names
        self.marks: dict[Cell, Span] = {}
        self.notes: list[Para] = []
        self.notes_here: list[Para] = []
        self._boxes: dict[str, tuple[range, range]] = {}
        self._numbered = 0
        labels = {room.id: _wrapped(room.name, self._badges(room), wrap) for room in shown}
        widths: dict[int, int] = {}
        heights: dict[int, int] = {}
        for id, label in labels.items():
            x, y = floor.cells[id]
            widths[x] = max(widths.get(x, 0), cell_len(label[0]))
            heights[y] = max(heights.get(y, 0), len(label))
        lefts, tops = _offsets(widths, _GAP), _offsets(heights, between_rows)
        for room in shown:
            x, y = floor.cells[room.id]
            self._label(room, labels[room.id], lefts[x] + widths[x] // 2, tops[y])
        # Strokes first, so that doors and arrows are drawn over them.
        undrawn = [(room, exit) for room in shown for exit in room.exits if not self._stroke(room, exit)]
        for room, exit in undrawn:
            self._stub(room, exit)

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

    def _badges(self, room: MapRoom) -> str:
        return "".join(
            _BADGES[exit.direction] + (_DOORS[exit.door].text if exit.door in _DOORS else "" if exit.to else "?")
            for exit in room.exits
            if exit.direction in ("up", "down") or (exit.direction in _BADGES and not self._joined(room, exit))
        )

    def _label(self, room: MapRoom, label: list[str], centre: int, top: int) -> None:
        left = centre - cell_len(label[0]) // 2
        self._boxes[room.id] = range(left, left + cell_len(label[0])), range(top, top + len(label))
        link, badges = "look" if room.here else f"go to {room.name}", self._badges(room)
        for y, text in enumerate(label, top):
            x = left
            for at, character in enumerate(text):
                ink = "muted" if at in (0, len(text) - 1) else "speech" if character in badges else ""
                for part in (character, "")[: cell_len(character)]:
                    self.marks[x, y] = Span(part, "heading reverse" if room.here else ink, link)
                    x += 1

    def _joined(self, room: MapRoom, exit: MapExit) -> Cell | None:
        step = self.floor.heading(room.id, exit.to) if exit.to and exit.direction not in ("up", "down") else None
        return step if step == COMPASS.get(exit.direction, step) else None

    def _doorstep(self, room: str, step: Cell) -> Cell:
        xs, ys = self._boxes[room]
        return (xs[len(xs) // 2], xs.stop, xs.start - 1)[step[0]], (ys.start, ys.stop, ys.start - 1)[step[1]]

    def _stroke(self, room: MapRoom, exit: MapExit) -> bool:
        step = self._joined(room, exit)
        if step is None or exit.to is None or exit.to not in self._boxes or len(exit.ends) > 1:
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
        if step and len(exit.ends) < 2 and self._joined(room, exit):  # to a room beyond the edge of the drawing
            mark = _DOORS.get(exit.door or "", Span(_DOTTED[step], "muted"))
            self.marks[self._doorstep(room.id, step)] = mark
            way = f"go {exit.direction}"
            self.notes_here += [para(f"{exit.direction} to {beyond}", "muted", Span("┄ ", "muted"), way)] * room.here
            return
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


def _wrapped(name: str, badges: str, width: int) -> list[str]:
    """The lines of a label, framed and all of one width."""
    text = capital(" ".join(clean(name).split()).removeprefix("the ").removeprefix("The ")) + badges
    width = max(width, min(_LONGEST_WORD, max(map(cell_len, text.split()), default=0)))
    lines = ["".join(span.text for span in line).strip() for line in typeset([para(text)], width)]
    frames = ["[]"] if len(lines) == 1 else ["┌┐", *["││"] * (len(lines) - 2), "└┘"]
    widest = max(map(cell_len, lines))
    return [
        f"{frame[0]}{line}{' ' * (widest - cell_len(line))}{frame[1]}"
        for line, frame in zip(lines, frames, strict=True)
    ]


def _offsets(sizes: dict[int, int], gap: int) -> dict[int, int]:
    ordered = sorted(sizes)
    return dict(zip(ordered, accumulate((sizes[each] + gap for each in ordered), initial=0), strict=False))


def _centred(whole: range, size: int) -> range:
    start = whole.start - max(0, size - len(whole)) // 2
    return range(start, start + size)


def _names(rooms: Sequence[MapRoom]) -> dict[str, str]:
    return {room.id: capital(room.name) for room in rooms}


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
    (x, y), names = floor.cells[here], _names(rooms)
    placed = [(room, *floor.cells[room.id]) for room in rooms if room.id in floor.cells]

    def attempts() -> Iterator[_Drawing]:
        for west, east, reach in _SURROUNDINGS:
            shown = [room for room, at_x, at_y in placed if west <= at_x - x <= east and abs(at_y - y) <= reach]
            for wrap in _WRAPS:
                yield _Drawing(floor, shown, names, wrap, 1)
        yield _Drawing(floor, shown, names, width - 4, 1)

    for drawing in attempts():
        xs, ys = drawing.bounds()
        if len(xs) <= width and len(ys) < height:
            break
    notes: list[Line] = []
    for note in drawing.notes_here:
        if len(ys) + len(notes) + len(lines := typeset([note], width)) < height:
            notes += lines
    riding = any(room.here and room.travels for room in rooms)  # it is drawn at one stop, wherever it is
    title = heading("Map", right=[Span(f" {_level(floor)}", "muted")] if len(floors) > 1 and not riding else ())
    picture = drawing.lines(_centred(xs, width), _centred(ys, height - 1 - len(notes)))
    return [*typeset([title], width), *picture, *notes]


def _strips(floor: Floor, rooms: Sequence[MapRoom], width: int) -> Iterator[_Drawing]:
    """As many columns as fit, from the west. The next strip begins with the last of them, to show how they join."""
    names, placed = _names(rooms), [room for room in rooms if room.id in floor.cells]
    columns = sorted({x for x, _ in floor.cells.values()})

    def drawn(chosen: list[int], wraps: Sequence[int]) -> _Drawing | None:
        shown = [room for room in placed if floor.cells[room.id][0] in chosen]
        drawings = (_Drawing(floor, shown, names, wrap, 2) for wrap in wraps)
        return next((each for each in drawings if len(chosen) == 1 or len(each.bounds()[0]) <= width), None)

    while columns:
        count = 1
        while count < len(columns) and drawn(columns[: count + 1], _WRAPS[-1:]):
            count += 1
        yield from filter(None, [drawn(columns[:count], _WRAPS)])
        columns = columns[count - (2 < count < len(columns)) :]


def whole(rooms: tuple[MapRoom, ...], width: int) -> list[Line]:
    """Every level, with a legend. One that is too wide is drawn in strips, west to east."""
    legend = [
        span for mark, meaning in _LEGEND for span in (mark, Span(f"\u00a0{meaning.replace(' ', chr(160))}  ", "muted"))
    ]
    lines = typeset([Para(legend)], width)
    last = ""
    for floor in lay_out(rooms):
        for number, drawing in enumerate(_strips(floor, rooms, width)):
            xs, ys = drawing.bounds()
            title = _level(floor) + (", further east" if number else "")
            lines += typeset([BLANK, heading(title), BLANK] if number or title != last else [BLANK], width)
            lines += drawing.lines(_centred(xs, width), ys)
            last = title
            lines += typeset([BLANK, *drawing.notes] if drawing.notes else [], width)
    return lines
