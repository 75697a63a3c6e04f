"""Simulates the night: who was where at each hour, and who will lie about it. Nothing here is prose."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import Literal, TypeVar

T = TypeVar("T")
Twist = Literal["moved", "faked", "planted", "shielded"]
Purpose = Literal["fetch", "hide", "kill", "pick_up"]
HOURS = range(6)
_CAREFUL = 0.3
"""How often the killer tells a lie that nothing disproves."""


class Implausible(Exception):
    """This night can't have happened. The next may."""


@dataclass(frozen=True)
class FloorPlan:
    hall: str
    indoors: Sequence[str]
    steps: Mapping[str, Mapping[str, int]]
    """How far each room is from each."""


@dataclass
class Night:
    layout: FloorPlan
    twists: Collection[Twist]
    culprit: str
    window: tuple[int, int]
    """The two hours at either of which, by the state of the body, it could have been done."""
    hour: int
    body: str
    calls: dict[Purpose, str]
    """The rooms that the crime took the killer to, other than where the body lies."""
    where: dict[str, list[str]]
    """Each suspect's room at each hour. Whoever has no errand is in the hall."""
    secrets: dict[str, int] = field(default_factory=dict)
    """The hour at which each was alone with their secret."""
    covers: dict[str, str] = field(default_factory=dict)
    """Where each liar claims to have been at the hour of the death."""
    shield: tuple[str, str] | None = None
    """Who lies for whom."""
    dropped: dict[str, str] = field(default_factory=dict)
    """Where each one's belonging now lies."""
    framed: str = ""

    @property
    def innocents(self) -> list[str]:
        return [who for who in self.where if who != self.culprit]

    @property
    def scene(self) -> str:
        return self.calls.get("kill", self.body)

    @property
    def other_hour(self) -> int:
        return sum(self.window) - self.hour

    @property
    def spare(self) -> list[str]:
        """The rooms that have no part in the crime."""
        return [room for room in self.layout.steps if room not in (self.layout.hall, self.body, *self.calls.values())]

    def present(self, room: str, hour: int) -> list[str]:
        return [who for who, rooms in self.where.items() if rooms[hour] == room]

    def company(self, who: str, hour: int) -> tuple[str, ...]:
        return tuple(other for other in self.present(self.where[who][hour], hour) if other != who)

    def marks(self, who: str) -> frozenset[str]:
        """Everybody has been in the hall, and crowded round the body, so those two tell nothing."""
        return frozenset(self.where[who]) - {self.layout.hall, self.body}

    def secret_room(self, who: str) -> str:
        return self.where[who][self.secrets[who]]

    def idle(self, who: str) -> list[int]:
        return [hour for hour in HOURS if hour not in self.window and self.where[who][hour] == self.layout.hall]


def simulate(rng: Random, layout: FloorPlan, suspects: Sequence[str], twists: Collection[Twist]) -> Night:
    """Raises Implausible."""
    night = _crime(rng, layout, suspects, twists)
    avoided = cycle(rng.sample(list(night.calls.values()), len(night.calls)))
    for place, who in enumerate(rng.sample(night.innocents, len(night.innocents))):
        # At least one goes, by bad luck, everywhere that the killer went.
        _wander(rng, night, who, next(avoided) if place and rng.random() < 0.85 else "")
    if "faked" in twists:
        night.where[night.culprit][night.other_hour] = night.where[rng.choice(night.innocents)][night.other_hour]
    _lose_things(rng, night)
    _keep_secrets(rng, night)
    return night


def _pick(rng: Random, options: Sequence[T]) -> T:
    if not options:
        raise Implausible
    return rng.choice(options)


def _crime(rng: Random, layout: FloorPlan, suspects: Sequence[str], twists: Collection[Twist]) -> Night:
    start = rng.choice((2, 3) if "planted" in twists else (1, 2, 2, 3))
    body, rack = rng.sample([room for room in layout.indoors if room != layout.hall], 2)
    where = {who: [layout.hall for _ in HOURS] for who in suspects}
    hour, window = start + rng.randrange(2), (start, start + 1)
    night = Night(layout, twists, rng.choice(suspects), window, hour, body, {"fetch": rack}, where)
    path = where[night.culprit]
    if "moved" in twists:
        night.calls["kill"] = _pick(rng, [room for room in night.spare if layout.steps[body][room] == 1])
    if "planted" in twists:
        path[start - 1] = night.calls["pick_up"] = rng.choice(night.spare)
    path[rng.choice([each for each in night.idle(night.culprit) if each < start])] = rack
    path[hour] = night.scene
    path[rng.choice(HOURS[start + 2 :])] = night.calls["hide"] = rng.choice(night.spare)
    alone = night.secrets[night.culprit] = (
        _pick(rng, night.idle(night.culprit)) if "faked" in twists else night.other_hour
    )
    path[alone] = rng.choice(night.spare)
    return night


def _wander(rng: Random, night: Night, who: str, avoided: str) -> None:
    """An innocent's evening, which never crosses the killer's at a moment that matters."""
    path, killer = night.where[who], night.where[night.culprit]
    first, second = night.window
    rooms = [room for room in night.spare if room != night.secret_room(night.culprit)]
    path[first] = rng.choice(rooms)
    path[second] = path[first] if rng.random() < 0.3 * len(night.calls) - 0.15 else rng.choice(rooms)
    for purpose, room in sorted(night.calls.items(), key=lambda call: call[0] != "pick_up"):
        if room != avoided:
            free = [hour for hour in night.idle(who) if killer[hour] != room]
            damning = [hour for hour in free if (hour > second) == (purpose == "hide")]
            path[_pick(rng, damning or free)] = room
    if len(night.marks(who)) < 3:
        path[rng.choice(night.idle(who))] = rng.choice(rooms)


def _lose_things(rng: Random, night: Night) -> None:
    """One belonging ends up by the body: the killer put it there, or its owner looked in beforehand."""
    start = night.window[0]
    if room := night.calls.get("pick_up"):
        night.framed = _pick(rng, [who for who in night.innocents if room in night.where[who][: start - 1]])
        night.dropped[night.framed] = night.body
        return
    who = rng.choice(list(night.where))
    if early := [hour for hour in night.idle(who) if hour < start]:
        night.where[who][rng.choice(early)] = night.dropped[who] = night.body


def _keep_secrets(rng: Random, night: Night) -> None:
    culprit, hour = night.culprit, night.hour
    lonely = [who for who in night.innocents if not night.company(who, hour)]
    count = rng.randint(1 + (len(night.innocents) > 3), min(2, len(night.innocents) - 1))
    if len(lonely) < count:
        raise Implausible
    liars = rng.sample(lonely, count)
    for who, path in night.where.items():
        alone = [each for each in HOURS if path[each] in night.marks(who) and not night.company(who, each)]
        if who != culprit:
            night.secrets[who] = hour if who in liars else _pick(rng, alone)
        night.dropped.setdefault(who, night.secret_room(who))
    if rng.random() > _CAREFUL:
        liars.append(culprit)
    if "shielded" in night.twists:
        night.shield = liars[0], _pick(rng, liars[1:])
    for who in liars:
        party = night.shield if night.shield and who in night.shield else (who,)
        if who not in night.covers:
            been = {*night.covers.values(), *(room for each in party for room in night.where[each])}
            night.covers |= dict.fromkeys(party, _pick(rng, [room for room in night.spare if room not in been]))
