"""Views: the game as the character perceives it. A field that is not listed here reaches nobody."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Kind = Literal["item", "container", "surface", "door", "scenery", "detail", "lock", "exit", "room", "actor"]


@dataclass(frozen=True)
class EntityView:
    """One entity of any kind. A property that doesn't apply, or that the character can't tell, is None."""

    id: str
    """For someone in a guise, an id made from the guise. For an exit, its direction. `player` for the character."""
    kind: Kind
    name: str
    the: str
    """`the oil lamp`, `Tom`, `yourself`."""
    a: str
    """`an oil lamp`, `Tom`."""
    aliases: tuple[str, ...] = ()
    pronoun: str = "it"
    """`he`, `she`, `they` or `it`. A plural thing is `they`."""
    description: str = ""
    traits: tuple[str, ...] = ()
    """Shuffled afresh on each tick. Those of the current state come first."""
    state: str | None = None
    """The one state variant that applies: `open`, `lit`, `broken`, `dead`."""
    holder: str | None = None
    """The room, thing or actor that it is in, on, carried by or part of. `player` for what is held."""
    carried: bool = False
    """With the player, if only inside something."""
    portable: bool = False
    distant: bool = False
    open: bool | None = None
    locked: bool | None = None
    lit: bool | None = None
    worn: bool | None = None
    edible: bool = False
    drinkable: bool = False
    weapon: bool = False
    owned: bool = False
    """Plainly someone else's, so taking it is theft."""
    price: int | None = None
    alive: bool | None = None
    attitude: str | None = None
    """`hostile`, `cold`, `wary`, `neutral`, `warm`, `friendly` or `devoted`."""
    direction: str | None = None
    """For an exit or a door."""
    door: str | None = None
    """For an exit: its door's id."""
    leads_to: str | None = None
    """For an exit: the name of the room beyond, once the character has been through."""
    facts: tuple[str, ...] = ()
    """What the character has learned about it."""
    presence: str = ""
    """For someone in sight: how the room's description introduces them."""
    traces: tuple[str, ...] = ()
    """Sentences for what the player's attempts have left on it."""
    companion: bool = False
    """They follow the player, or are under the player's orders."""


@dataclass(frozen=True)
class Known:
    """Something that the character has perceived or heard of, wherever it is now."""

    id: str
    kind: Kind
    name: str
    the: str
    aliases: tuple[str, ...] = ()
    pronoun: str = "it"
    room: str | None = None
    """Where it was last perceived. For a room, itself once visited. None if only heard of."""


@dataclass(frozen=True)
class View:
    """The scene."""

    room: EntityView
    player: EntityView
    light: Literal["bright", "dim", "dark"]
    noise: Literal["quiet", "noisy", "deafening"]
    entities: tuple[EntityView, ...]
    """Things (held ones too), people, doors, locks and details that are perceived now."""
    exits: tuple[EntityView, ...]
    """An exit that its author did not name is called by its direction."""
    known: tuple[Known, ...]
    """All that was ever perceived or heard of, including what is here."""
    partner: str | None = None
    """The id of whoever the player last spoke to, while they are here."""

    def __iter__(self) -> Iterator[EntityView]:
        return iter(self.by_id.values())

    @cached_property
    def by_id(self) -> dict[str, EntityView]:
        return {entity.id: entity for entity in (*self.exits, self.room, self.player, *self.entities)}

    @property
    def people(self) -> tuple[EntityView, ...]:
        return tuple(entity for entity in self.entities if entity.kind == "actor")

    @property
    def inventory(self) -> tuple[EntityView, ...]:
        return self.inside("player")

    def inside(self, holder: str) -> tuple[EntityView, ...]:
        """The things directly in, on or held by it."""
        return tuple(e for e in self.entities if e.holder == holder and e.kind not in ("detail", "lock", "actor"))


@dataclass(frozen=True)
class JournalEntry:
    text: str
    visibility: Literal["rumored", "known", "witnessed"]
    method: Literal["seen", "told", "found", "deduced", "background"]
    source: str | None
    """Who or what it came from, by the name the character knows."""
    turn: int
    confidence: float
    disproved: bool


@dataclass(frozen=True)
class QuestView:
    title: str
    status: Literal["offered", "active", "done", "failed"]
    summary: str
    objectives: tuple[tuple[str, bool], ...]
    """The current stage's, each with whether it is done."""


@dataclass(frozen=True)
class MapExit:
    direction: str
    to: str | None
    """The id of the room beyond. None while untried."""
    door: Literal["open", "closed", "locked"] | None
    """As last perceived."""
    ends: tuple[str, ...] = ()
    """For an exit whose end changes: every room that it is known to lead to. A lift's go from the bottom up."""


@dataclass(frozen=True)
class MapRoom:
    id: str
    name: str
    here: bool
    exits: tuple[MapExit, ...]
    travels: Literal["lift", "vehicle"] | None = None


@dataclass(frozen=True)
class Companion:
    name: str
    doing: str
    """`following you`, `gone to fetch the wrench`."""
    here: bool


@dataclass(frozen=True)
class Status:
    name: str
    race: str | None
    profession: str | None
    health: int
    max_health: int
    money: str | None
    """`3 pennies`. None in a world without money."""
    stats: tuple[tuple[str, int], ...]
    level: int
    xp: int
    next_level: int
    points: int
    """Unspent, for `train`."""
    tick: int
    clocks: tuple[tuple[str, int, int], ...]
    """Name, value and length."""
    ending: str | None
    """Its title, once the game is over."""
    times: tuple[tuple[str, str], ...] = ()
    """For those of the clocks that are shown as a time of day: name, and `10:34 pm`."""
    hidden: tuple[Literal["health", "levels"], ...] = ()
    """What the world has no use for, and is not to be shown. Hidden stats are simply left out of `stats`."""
    companions: tuple[Companion, ...] = ()


@dataclass(frozen=True)
class Opinion:
    """What someone thinks of the player, as far as the player could last tell."""

    name: str
    attitude: str
