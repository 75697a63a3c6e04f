"""Lays rooms out on a grid, so that the map can be drawn, and finds the ways between them."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import Any

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.world.directions import OPPOSITE

Cell = tuple[int, int, int]
Link = frozenset[str]
"""Two rooms that an exit joins."""
LEVEL = ("north", "east", "south", "west")
DIAGONAL = ("northeast", "southeast", "southwest", "northwest")
_STEPS: dict[str, Cell] = {
    way: (("east" in way) - ("west" in way), ("north" in way) - ("south" in way), (way == "up") - (way == "down"))
    for way in (*LEVEL, *DIAGONAL, "up", "down")
}


def link(one: str, other: str) -> Link:
    return frozenset((one, other))


class Chart:
    def __init__(self, rooms: dict[str, Data]) -> None:
        self._rooms = rooms
        self.cells: dict[str, Cell] = {}

    def beyond(self, room: str, way: str) -> Cell:
        (x, y, z), (east, north, up) = self.cells[room], _STEPS[way]
        return x + east, y + north, z + up

    def free(self, room: str, ways: Collection[str] = LEVEL) -> list[str]:
        """The ways in which a new room could lie."""
        return [w for w in ways if self.beyond(room, w) not in self.cells.values() and w not in self.exits(room)]

    def attach(self, room: str, beside: str, way: str) -> None:
        """Puts a room next to one that is placed already, and joins them."""
        self.cells[room] = self.beyond(beside, way)
        self.join(beside, way, room)

    def join(self, room: str, way: str, other: str, **keys: Any) -> None:
        """An exit each way, both with these keys."""
        self.exits(room)[way] = {"to": other, **keys}
        self.exits(other)[OPPOSITE[way]] = {"to": room, **keys}

    def exits(self, room: str) -> dict[str, Data]:
        found: dict[str, Data] = self._rooms[room]["exits"]
        return found

    def way(self, room: str, other: str) -> str:
        return next(way for way, exit in self.exits(room).items() if exit["to"] == other)

    def exit(self, room: str, other: str) -> Data:
        """To be given a `door`, a `guard` or an `if`."""
        return self.exits(room)[self.way(room, other)]

    def neighbours(self, room: str) -> list[str]:
        return [exit["to"] for exit in self.exits(room).values()]

    def unjoined(self, rooms: Collection[str], ways: Collection[str] = LEVEL) -> Iterator[tuple[str, str, str]]:
        """Where two of these lie side by side with no exit between: a room, the way, and the other."""
        at = {self.cells[room]: room for room in rooms}
        for room in rooms:
            for way in ways:
                other = at.get(self.beyond(room, way), "")
                if room < other and way not in self.exits(room) and OPPOSITE[way] not in self.exits(other):
                    yield room, way, other

    def paths(self, start: str, barred: Collection[Link] = ()) -> dict[str, list[str]]:
        """The rooms passed on a shortest way to each that can be reached, that one last."""
        found: dict[str, list[str]] = {start: []}
        queue = deque([start])
        while queue:
            for other in self.neighbours(room := queue.popleft()):
                if other not in found and link(room, other) not in barred:
                    found[other] = [*found[room], other]
                    queue.append(other)
        return found

    def path(self, start: str, end: str, barred: Collection[Link] = ()) -> list[str]:
        if (found := self.paths(start, barred).get(end)) is None:
            raise Misfit(f"no way leads from {start} to {end}")
        return found
