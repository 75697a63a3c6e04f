"""Builds the house in which a mystery or a heist is set."""

import re
from dataclasses import dataclass
from itertools import cycle, islice

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.parts import Chamber, Floor, Site, Zone
from tui_rpg.authoring.generating.stock import Misfit

_PLAN: tuple[tuple[Zone | None, Floor], ...] = (
    ("public", "ground"),
    ("service", "ground"),
    (None, "upper"),
    ("outside", "ground"),
    ("public", "ground"),
    (None, "ground"),
    (None, "upper"),
    (None, "lower"),
    (None, "ground"),
    (None, "ground"),
)
"""What each further room is, so that a house of any size has the same proportions."""
STOREYS: dict[Floor, int] = {"lower": -1, "ground": 0, "upper": 1}


@dataclass(frozen=True)
class House:
    """The approach lies south of the hall, and that door is the only way between the grounds and the inside."""

    site: Site
    approach: str
    hall: str
    rooms: dict[str, Chamber]
    """All of them, by id."""

    @property
    def grounds(self) -> list[str]:
        return [id for id, room in self.rooms.items() if id != self.hall and (id == self.approach or _outdoors(room))]

    @property
    def inside(self) -> list[str]:
        return [id for id in self.rooms if id not in self.grounds]

    def called(self, room: str) -> str:
        """As it is in the middle of a sentence: `the library`."""
        part = self.rooms[room]
        found = (re.search(rf"the {re.escape(each)}$", part.at, re.IGNORECASE) for each in (part.name, *part.aliases))
        return next((each[0] for each in found if each), f"the {part.name}")


def build_house(draft: WorldDraft, size: int, loops: int = 2) -> House:
    """Of `size` rooms in all. It sets the `site` slot."""
    site = draft.stock.one(draft.kit.sites)
    draft.slots["site"] = site.name
    approach, hall = draft.room(site.approach), draft.room(site.hall)
    house = House(site, approach, hall, {approach: site.approach, hall: site.hall})
    draft.chart.cells[approach] = (0, -1, 0)
    draft.chart.attach(hall, approach, "north")
    for zone, floor in islice(cycle(_PLAN), size - 2):
        add_room(draft, house, _dealt(draft, zone, floor))
    gaps = list(draft.chart.unjoined(house.inside))
    for gap in draft.rng.sample(gaps, min(loops, len(gaps))):
        draft.chart.join(*gap)
    return house


def _dealt(draft: WorldDraft, zone: Zone | None, floor: Floor) -> Chamber:
    if zone == "outside":
        return draft.stock.one(draft.kit.rooms, _outdoors)
    return draft.stock.one(draft.kit.rooms, lambda r: r.floor == floor and not _outdoors(r) and zone in (None, r.zone))


def _outdoors(room: Chamber) -> bool:
    return room.zone == "outside"


def add_room(draft: WorldDraft, house: House, room: Chamber) -> str:
    """Beside one of its own zone if it can be, and where it makes the house compact."""
    chart, storey = draft.chart, 0 if _outdoors(room) else STOREYS[room.floor]
    hosts = house.grounds if _outdoors(room) else house.inside
    options = [
        (host, way)
        for host in hosts
        for way in chart.free(host)
        if chart.cells[host][2] == storey and (storey or (chart.beyond(host, way)[1] < 0) == _outdoors(room))
    ]
    if storey and not options:
        stairs = "up" if storey > 0 else "down"
        options = [(host, stairs) for host in hosts if chart.cells[host][2] == 0 and chart.free(host, [stairs])]
    if not options:
        raise Misfit(f"the house has no place for the {room.name}")

    def fit(option: tuple[str, str]) -> float:
        (host, way), (x, y, z) = option, chart.beyond(*option)
        touching = sum(abs(x - i) + abs(y - j) + abs(z - k) == 1 for i, j, k in map(chart.cells.__getitem__, hosts))
        akin = house.rooms[host].zone == room.zone or (host == house.hall and way != "down")
        return 2 * akin + touching - 2 * (house.rooms[host].zone == "private" != room.zone) + 1.5 * draft.rng.random()

    id = draft.room(room)
    chart.attach(id, *max(options, key=fit))
    house.rooms[id] = room
    return id
