"""What the pieces of an expedition share: its regions, its barred ways and its people."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tui_rpg.authoring.generating.cast import CastMember, topic
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import (
    Beast,
    Goal,
    Local,
    Obstacle,
    Patron,
    Person,
    Rival,
    Sidekick,
    Terrain,
)

RegionShape = Literal["bargain", "waymarks", "stray", "quarrel", "riddle", "inscription"]
"""What a region asks of the player for its part of the directions."""
Errand = list[tuple[str, str]]
"""Rooms to go to, each with what to type there."""
CLOCK = "hurry"
BRIEFED: Data = {"flag": "briefed"}
JOINED: Data = {"flag": "joined"}
CHOSEN: Data = {"flag": "chosen"}
"""They have taken up the prize or the captive, or used the altar."""
FORGONE: Data = {"flag": "forgone"}
"""They have used the altar."""
WON_OVER: Data = {"flag": "won_over"}
SETTLED: Data = {"flag": "settled"}
"""The rival is out of the race, by whatever means."""
_LED_IN = 0.4
"""How much of what people are given to say begins with a turn of phrase from their voice."""


@dataclass
class Region:
    terrain: Terrain
    shape: RegionShape
    rooms: list[str]
    post: str
    """Where its keeper is."""
    cache: str
    """Where anything written is. No shape gives up its part without a visit to this or to the post."""
    locals: list[CastMember[Local]] = field(default_factory=list)
    """The first is the keeper, who knows this region's part of the directions, or how it is come by."""
    part: str = ""
    """That part, as a fact."""
    lead: str = ""
    """Speech on how to set about getting it."""
    hints: list[Any] = field(default_factory=list)
    errands: list[Errand] = field(default_factory=list)
    """Ways of getting it: the most neighbourly first, and the least last."""

    @property
    def keeper(self) -> CastMember[Local]:
        return self.locals[0]


@dataclass
class Gate:
    """A barred way. Met from the far side, it is no trouble."""

    region: Region
    """Whose people know of it."""
    terrain: Terrain
    """Where it lies, which on the way home is somewhere new."""
    near: str
    far: str
    part: Obstacle | Beast | None = None
    """None for a toll."""
    id: str = ""
    tool: str = ""
    supply: str = ""
    """A sentence of speech on where the tool is to be had."""
    supplier: str = ""
    """Who has it, if anybody."""
    lore: str = ""
    """The fact that gives its trick, or its bait."""
    lever: str = ""
    """What the trick is done to."""
    opened: str = ""
    """What is said once an obstacle is overcome."""
    means: set[str] = field(default_factory=set)
    """The ways past it, other than going round. Each is a variable that counts its uses."""

    @property
    def flag(self) -> str:
        return f"past_{self.id}"

    @property
    def cleared(self) -> Data:
        return {"flag": self.flag}

    @property
    def facing(self) -> Data:
        return {"at": self.near, "not": self.cleared}


@dataclass
class Journey:
    draft: WorldDraft
    goal: Goal
    regions: list[Region]
    """The edge first, and the deep last."""
    gates: list[Gate]
    start: str
    threshold: str
    sanctum: str
    homeward: list[str]
    """The short way from the sanctum to the edge."""
    par: int
    patron: CastMember[Patron] = field(init=False)
    companion: CastMember[Sidekick] = field(init=False)
    rival: CastMember[Rival] | None = None
    captive: CastMember[Person] | None = None
    prize: str = ""
    """The thing, or the captive."""
    altar: str = ""
    truth: str = ""
    way: str = ""
    """The fact that follows from all the parts of the directions."""
    light: str = ""
    pack: dict[str, str] = field(default_factory=dict)
    """What the player starts with, by its use."""
    signs: list[str] = field(default_factory=list)
    wants: dict[str, str] = field(default_factory=dict)
    """Each local's."""

    @property
    def locals(self) -> list[CastMember[Local]]:
        return [each for region in self.regions for each in region.locals]

    @property
    def trader(self) -> CastMember[Local]:
        return self.regions[0].locals[1]

    @property
    def road(self) -> list[str]:
        """The rooms on a shortest way from the start to the threshold."""
        return [self.start, *self.draft.chart.path(self.start, self.threshold)]

    def region_of(self, room: str) -> Region:
        return next(each for each in self.regions if room in each.rooms)

    def the(self, id: str) -> str:
        """Its name with its article, whether or not the player has met it."""
        entry = self.draft[id]
        name: str = entry["name"]
        if name.startswith("The "):
            return f"t{name[1:]}"
        proper = entry.get("article") == "none" or (
            id in self.draft.spots and id != self.sanctum and "'" in name.split()[0]
        )
        return name if proper else f"the {name}"

    def called(self, id: str) -> list[str]:
        return [self.draft[id]["name"], *self.draft[id].get("aliases", ())]

    def whereabouts(self, id: str) -> str:
        """Of someone or something that starts in a room."""
        return self.the(self.draft[id]["location"])

    def sum(self, amount: int) -> str:
        return f"{amount} {self.draft.kit.currency.get('many', 'coins')}"

    def say(self, key: str, /, **slots: str) -> str:
        return self.draft.say(f"expedition.{key}", **slots)

    def voiced(self, who: CastMember[Person], key: str, /, **slots: str) -> str:
        led = self.draft.rng.random() < _LED_IN
        return f"{self.say(f'voice_{who.part.voice}')} {self.say(key, **slots)}" if led else self.say(key, **slots)

    def topic(self, who: CastMember[Person], about: list[str], says: Any, **keys: Any) -> None:
        topic(self.draft, who, about, says, **keys)

    def event(self, name: str, when: Data | None, *do: Data) -> str:
        """With no condition, it is a piece of script for effects to name."""
        return self.draft.add("events", name, {"if": when, "do": list(do)})

    def hint(self, when: Data, *steps: Any) -> None:
        self.draft.data.setdefault("hints", []).append({"if": when, "steps": list(steps)})


def hurt(amount: int) -> Data:
    """Never the last of their health."""
    return {"if": {"health": f"{amount + 1}+"}, "health": -amount}


def delay(ticks: int, told: str = "") -> Data:
    """Time counts only while the clock runs."""
    return {"if": {"flag": "hurrying"}, "narrate": told, "advance": {CLOCK: ticks}}
