"""What a night leaves behind: marks, things, and what people saw, heard and will claim."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tui_rpg.authoring.generating.mystery.night import HOURS, Night, Purpose


@dataclass(frozen=True)
class Death:
    hour: int


@dataclass(frozen=True)
class Visit:
    """The killer was in this room."""

    purpose: Purpose
    room: str


@dataclass(frozen=True)
class Marks:
    """All the rooms that have left their trace on someone."""

    who: str
    rooms: frozenset[str]


@dataclass(frozen=True)
class Proof:
    """What someone's secret left in a room. It doesn't say when."""

    who: str
    room: str


@dataclass(frozen=True)
class Statement:
    teller: str
    hour: int
    room: str


@dataclass(frozen=True)
class Alibi(Statement):
    """Where they say that they were."""

    company: tuple[str, ...] = ()
    amended: bool = False
    """It is a liar's second story."""


@dataclass(frozen=True)
class Sighting(Statement):
    who: str


@dataclass(frozen=True)
class Noise(Statement):
    """Somebody was heard in the room."""


@dataclass(frozen=True)
class Fall(Statement):
    """The death itself, heard from a distance."""


Evidence = Death | Visit | Marks | Proof | Statement


def derive(rng: Random, night: Night) -> list[Evidence]:
    found: list[Evidence] = [Death(night.hour), *(Visit(*call) for call in night.calls.items())]
    for who in night.where:
        found += [Marks(who, night.marks(who)), Proof(who, night.secret_room(who))]
        found += [claim(night, who, hour) for hour in night.window]
        found += [claim(night, who, night.hour, amended=True)] * (who in night.covers)
        found += _noticed(rng, night, who)
    steps = night.layout.steps
    nearest = min(night.innocents, key=lambda who: steps[night.scene][night.where[who][night.hour]])
    found.append(Fall(nearest, night.hour, night.scene))
    cache = night.calls["hide"]
    late = rng.choice([hour for hour in HOURS[night.window[1] + 1 :] if night.present(cache, hour)])
    if away := [who for who, path in night.where.items() if path[late] != cache]:
        found.append(Noise(min(away, key=lambda who: steps[cache][night.where[who][late]]), late, cache))
    return found


def claim(night: Night, who: str, hour: int, amended: bool = False) -> Alibi:
    """People lie only about the hour of the death. The killer's last story is always their own secret's room."""
    if hour != night.hour:
        return Alibi(who, hour, night.where[who][hour], night.company(who, hour))
    if who in night.covers and not amended:
        party = night.shield if night.shield and who in night.shield else ()
        return Alibi(who, hour, night.covers[who], tuple(each for each in party if each != who))
    if who == night.culprit:
        return Alibi(who, hour, night.secret_room(who), (), amended)
    return Alibi(who, hour, night.where[who][hour], night.company(who, hour), amended)


def _noticed(rng: Random, night: Night, teller: str) -> Iterator[Statement]:
    """What went on next door. Nobody sees the killing, and the killer says nothing of that hour."""

    def next_door(hour: int) -> list[Sighting]:
        near = night.layout.steps[night.where[teller][hour]]
        others = night.innocents if hour == night.hour else night.where
        return [Sighting(teller, hour, room, who) for who in others if near[room := night.where[who][hour]] == 1]

    noticed = []
    for hour in night.window:
        telling = (teller, hour) != (night.culprit, night.hour) and rng.random() < 0.55
        if telling and (near := next_door(hour)):
            seen = rng.choice(near)
            noticed.append(seen if rng.random() < 0.55 else Noise(teller, hour, seen.room))
    errands = [each for hour in HOURS if hour not in night.window for each in next_door(hour)]
    if not noticed and (errands := [each for each in errands if each.room in night.marks(each.who)]):
        noticed.append(rng.choice(errands))
    return iter(noticed)
