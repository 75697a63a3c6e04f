"""Lays the visited rooms out on grids, one for each level. Worlds need not be planar."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from tui_rpg.perception.views import MapRoom
from tui_rpg.world.directions import OPPOSITE

Cell = tuple[int, int]
COMPASS: dict[str, Cell] = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
    "northeast": (1, -1),
    "northwest": (-1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
}
_CLIMB = {"up": 1, "down": -1}


@dataclass
class Floor:
    """Rooms that can be walked between without going up or down."""

    level: int
    cells: dict[str, Cell] = field(default_factory=dict)

    def heading(self, start: str, end: str) -> Cell | None:
        """The step that leads straight from one room to another, if there is one and no room is in the way."""
        if end not in self.cells or start == end:
            return None
        (x, y), (to_x, to_y) = self.cells[start], self.cells[end]
        distance = max(abs(to_x - x), abs(to_y - y))
        step = ((to_x - x) // distance, (to_y - y) // distance)
        path = [(x + step[0] * n, y + step[1] * n) for n in range(1, distance + 1)]
        return step if path[-1] == (to_x, to_y) and set(self.cells.values()).isdisjoint(path[:-1]) else None

    def place(self, room: str, beside: str, step: Cell) -> None:
        """Where the cell is taken, everything from there on moves one further, which keeps straight ways straight."""
        x, y = self.cells[beside][0] + step[0], self.cells[beside][1] + step[1]
        if (x, y) in self.cells.values():
            for id, (other_x, other_y) in self.cells.items():
                if step[0] and (other_x - x) * step[0] >= 0:
                    self.cells[id] = (other_x + step[0], other_y)
                elif not step[0] and (other_y - y) * step[1] >= 0:
                    self.cells[id] = (other_x, other_y + step[1])
        self.cells[room] = (x, y)


def lay_out(rooms: Sequence[MapRoom]) -> list[Floor]:
    """Highest first. The first room is on level 0."""
    ways: dict[str, list[tuple[str, str]]] = {room.id: [] for room in rooms}
    known = [(room.id, exit.direction, exit.to) for room in rooms for exit in room.exits if exit.to in ways]
    # A vehicle is drawn beside the first of its stops to be placed, and doesn't pull the others in after it.
    stops = {
        room.id: [end for exit in room.exits for end in exit.ends if end in ways] for room in rooms if room.travels
    }
    lifts = {room.id for room in rooms if room.travels == "lift"}
    for start, way, end in known:
        ways[start].append((way, end))
    for start, way, end in known:
        if all(to != start for _, to in ways[end]):
            ways[end].append((OPPOSITE.get(way, way), start))
    taken = {room.id: {COMPASS.get(exit.direction) for exit in room.exits} for room in rooms}
    floors: list[Floor] = []
    placed: set[str] = set()
    starts = deque((room.id, 0) for room in rooms)
    while starts:
        first, level = starts.popleft()
        if first in placed:
            continue
        floors.append(floor := Floor(level, {first: (0, 0)}))
        placed.add(first)
        frontier, doorways = deque([first]), deque[tuple[str, str]]()
        while frontier or doorways:
            if not frontier:  # in and out have no bearing, so they take what cells are left
                start, end = doorways.popleft()
                if end not in placed:
                    floor.place(end, start, _free_step(floor, start, taken[start]))
                    placed.add(end)
                    frontier.append(end)
                continue
            start = frontier.popleft()
            served = stops.get(start, [])
            anchor = next((stop for stop in served if stop in placed), served[0] if served else None)
            for stop in served:
                if anchor and stop != anchor:
                    rise = served.index(stop) - served.index(anchor) if start in lifts else 0
                    starts.appendleft((stop, level + rise))
            for way, end in ways[start]:
                if end in served and end != anchor:
                    continue
                if way in _CLIMB:
                    starts.appendleft((end, level + _CLIMB[way]))
                elif way not in COMPASS:
                    doorways.append((start, end))
                elif end not in placed:
                    floor.place(end, start, COMPASS[way])
                    placed.add(end)
                    frontier.append(end)
    return sorted(floors, key=lambda floor: -floor.level)


def _free_step(floor: Floor, room: str, used: set[Cell | None]) -> Cell:
    x, y = floor.cells[room]
    cells = set(floor.cells.values())
    steps = ((dx * n, dy * n) for n in count(1) for dx, dy in COMPASS.values() if n > 1 or (dx, dy) not in used)
    return next(step for step in steps if (x + step[0], y + step[1]) not in cells)
