"""Lays out the house: its grounds, the part where the company is, and a private wing that ends in the strongroom."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.chart import DIAGONAL, LEVEL
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.house import STOREYS, House, add_room, build_house
from tui_rpg.authoring.generating.parts import Chamber
from tui_rpg.authoring.generating.stock import Misfit


@dataclass(frozen=True)
class Layout:
    house: House
    meeting: str
    """Where the patron waits. It lies between the approach and the rear."""
    rear: str
    front: list[str]
    """The rooms where a stranger may be seen, the hall first."""
    spine: list[str]
    """The only way to the strongroom, from a front room. Each step but the last has a defence."""
    sides: dict[str, str]
    """Private rooms off the spine, each with the room that it opens from."""

    @property
    def strongroom(self) -> str:
        return self.spine[-1]

    @property
    def wing(self) -> list[str]:
        return [*self.spine[1:], *self.sides]

    @property
    def inside(self) -> list[str]:
        return [*self.front, *self.wing]

    def before(self, room: str) -> list[str]:
        """The rooms inside that can be reached without going further along the spine than this one."""
        passed = self.spine[1 : self.spine.index(room) + 1]
        return [*self.front, *passed, *(side for side, host in self.sides.items() if host in passed)]


def lay_out(draft: WorldDraft, defences: int) -> Layout:
    house, rng, rooms = build_house(draft, 2), draft.rng, draft.kit.rooms
    grounds = [house.approach]
    for _ in range(2):
        part = draft.stock.one(rooms, lambda room: room.zone == "outside")
        ways = [way for way in draft.chart.free(grounds[-1]) if draft.chart.beyond(grounds[-1], way)[1] < 0]
        grounds.append(_placed(draft, house, part, grounds[-1], rng.choice(ways)))
    for zone in ("public", "service", "public", "service", "public", "service", "public")[: draft.sized(2, 5, 7)]:
        add_room(draft, house, draft.stock.one(rooms, lambda room, zone=zone: room.zone == zone))  # type: ignore[misc]
    for gap in list(draft.chart.unjoined(house.inside))[:1]:
        draft.chart.join(*gap)
    front = house.inside
    spine = [rng.choice(front[1:])]
    for pool in (*[[room for room in rooms if room.zone == "private"]] * defences, draft.kit.strongrooms):
        spine.append(_beside(draft, house, list(pool), spine[-1]))
    hosts = rng.sample(spine[1:-1], draft.sized(0, 1, 2))
    others = [room for room in rooms if room.zone in ("private", "service")]
    sides = {_beside(draft, house, others, host): host for host in hosts}
    return Layout(house, grounds[1], grounds[2], front, spine, sides)


def _beside(draft: WorldDraft, house: House, pool: list[Chamber], host: str) -> str:
    """Deals a room that can open from the host, and from nowhere else."""
    chart = draft.chart

    def ways(room: Chamber) -> list[str]:
        rise = STOREYS[room.floor] - chart.cells[host][2]
        if rise:
            return chart.free(host, {1: ["up"], -1: ["down"]}.get(rise, []))
        level = [way for way in chart.free(host, (*LEVEL, *DIAGONAL)) if chart.beyond(host, way)[1] >= 0]
        return [way for way in level if way in LEVEL] or level

    if not any(map(ways, pool)):
        raise Misfit("the private wing has no room to grow")
    part = draft.stock.one(pool, ways)
    return _placed(draft, house, part, host, draft.rng.choice(ways(part)))


def _placed(draft: WorldDraft, house: House, part: Chamber, host: str, way: str) -> str:
    id = draft.room(part)
    draft.chart.attach(id, host, way)
    house.rooms[id] = part
    return id
