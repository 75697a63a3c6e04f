"""Rooms and things."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tui_rpg.world.devices import Dial, End, Keypad, Switch, Vehicle
from tui_rpg.world.fields import (
    BodyId,
    Count,
    Definition,
    Direction,
    FactId,
    HolderId,
    Identified,
    Many,
    Name,
    NpcId,
    Number,
    PossessorId,
    RoomId,
    StatId,
    ThingId,
    lower,
    shorthand,
)
from tui_rpg.world.properties import Properties, Yielding
from tui_rpg.world.script import Condition, Effects, Rule, Text

Light = Annotated[Literal["bright", "dim", "dark"], BeforeValidator(lower)]
Noise = Annotated[Literal["quiet", "noisy", "deafening"], BeforeValidator(lower)]


class Appearance(Definition):
    description: Text = ()
    traits: Many[Name] = ()
    """Short sensory phrases for the narrator. They are public, so they must hold no secret."""


class Variant(Appearance):
    """How an entity seems in one state. Its description replaces the usual one; its traits come first."""

    light: Light | None = None
    """For a room."""
    noise: Noise | None = None
    """For a room."""


class Entity(Appearance):
    name: Name
    aliases: Many[Name] = ()
    article: Annotated[Literal["a", "an", "some", "the", "none"], BeforeValidator(lower)] | None = None
    """How it is first mentioned, when the guess from its name is wrong."""
    states: dict[Name, Variant] = {}
    """One applies: a state set by an effect, else dead, asleep, hostile, lit, unlit, worn, locked, open or closed."""
    details: dict[Name, Text] = {}
    """Parts that can only be examined, as `noun, other noun: text`."""
    sound: Text = ()
    """The reply to `listen`. A thing with a sound is perceived in the dark too."""
    smell: Text = ()
    known: bool = False
    """The character has heard of it before the game starts."""
    rules: Identified[Rule] = ()


class Hidden(Definition):
    """How something hidden is found. `hidden: true` takes these defaults."""

    difficulty: Number = 7
    """For `search` and `scan` in its room. Above 20, no roll finds it."""
    near: Many[BodyId] = ()
    """Searching one of these, or what it lies in or on, always finds it. Scanning one adds 2."""
    passive: Number | None = None
    """The difficulty of noticing it unprompted, rolled in silence on each tick spent in its room."""
    if_: Condition | None = Field(None, alias="if")
    """Until this holds it can't be found."""
    found: Text = ()
    do: Effects = ()


def _optional(value: object) -> object:
    """`true` stands for a mapping with all its defaults, and `false` for none."""
    word = lower(value)
    if word in (True, "true", "yes", "on"):
        return {}
    return None if word in (False, "false", "no", "off") else value


def _switch(value: object) -> object:
    return {"starts": value} if lower(value) in ("on", "off") else _optional(value)


class Body(Entity):
    """What things and NPCs have in common."""

    hidden: Annotated[Hidden | None, BeforeValidator(_optional, json_schema_input_type=bool | Hidden)] = None
    presence: Text = ()
    """Its sentence in the room's description. For a thing, only until it is first moved."""
    reveals: Many[FactId] = ()
    """Facts learned by examining it or, if it has `text`, by reading it."""
    distant: bool = False
    """In sight but out of reach."""
    yields: Identified[
        Annotated[Yielding, BeforeValidator(shorthand("to"), json_schema_input_type=str | Yielding)]
    ] = ()
    """The kinds of attempt that overcome it. Without one, no attempt opens a lock or brings it in reach."""


class Exit(Appearance):
    to: RoomId
    ends: Many[End] = ()
    """The first of these whose `if` holds is where it leads, in place of `to`."""
    door: ThingId | None = None
    """A hidden door hides the exit."""
    name: Name | None = None
    """What the way itself is called: `stone steps`. Climbing or entering it goes there."""
    aliases: Many[Name] = ()
    shown_if: Condition | None = None
    """Until this holds the exit doesn't exist for the character."""
    if_: Condition | None = Field(None, alias="if")
    """Needed to pass. With a `guard`, it is one more way past them."""
    guard: NpcId | None = None
    """While here and awake, they stop a player whom they like less than `min_attitude`. Sneaking may work."""
    min_attitude: Number = 0
    blocked: Text = ()
    travel: Text = ()
    """Shown on the way."""


class Room(Entity):
    light: Light = "bright"
    noise: Noise = "quiet"
    crowd: bool = False
    """An NPC whom the character has not met must be picked out by searching or by luck, unless `conspicuous`."""
    exits: dict[Direction, Annotated[Exit, BeforeValidator(shorthand("to"), json_schema_input_type=str | Exit)]] = {}
    first: Effects = ()
    """Run on the first arrival, after the description."""
    lift: Vehicle | None = None
    """It goes between floors, and comes to whoever walks up to it."""
    vehicle: Vehicle | None = None
    """It goes between places, and stays where it is left."""

    @model_validator(mode="after")
    def _can_be_left(self) -> Self:
        if self.lift and self.vehicle:
            raise ValueError("it can't be both a `lift` and a `vehicle`; remove one")
        if self.carriage and sum(exit.to in self.carriage.stops for exit in self.exits.values()) != 1:
            example = f"`exits: {{out: {next(iter(self.carriage.stops))}}}`"
            raise ValueError(f"it needs exactly one exit to a stop, which is where it starts: {example}")
        return self

    @property
    def carriage(self) -> Vehicle | None:
        return self.lift or self.vehicle

    @property
    def way_off(self) -> str | None:
        """For a lift or a vehicle, the exit that leads to its stops."""
        stops = self.carriage.stops if self.carriage else ()
        return next((way for way, exit in self.exits.items() if exit.to in stops), None)


class Thing(Body):
    kind: Annotated[Literal["item", "container", "surface", "door", "scenery"], BeforeValidator(lower)] = "item"
    location: HolderId | None = None
    """Left out for a door, or for a thing that an effect brings in later."""
    portable: bool | None = None
    """Only items are, unless this says otherwise."""
    plural: bool = False
    openable: bool = True
    """False for a container with no lid, which is always open."""
    transparent: bool = False
    open: bool = False
    locked: bool = False
    key: ThingId | None = None
    lock: Appearance | None = None
    """How its lock looks."""
    edible: bool = False
    drinkable: bool = False
    heals: Number = 0
    wearable: bool = False
    worn: bool = False
    disguise: bool = False
    """While it is worn, nobody pins a deed on the player."""
    provides_light: bool = False
    lit: bool = False
    text: Text = ()
    owner: PossessorId | None = None
    """Taking it is theft, until it is bought or given. What an NPC starts with is theirs."""
    price: Count | None = None
    """Its owner sells it."""
    value: Count = 0
    """What an NPC who buys things pays. Half the price, unless given."""
    shown: bool = False
    """Plain to see on the NPC who has it, as things worn, lit or for sale are. The rest is in their pockets."""
    keep: bool = False
    """The story needs it: only a rule can give it away, sell it or use it up."""
    damage: Count = 0
    armour: Count = 0
    bonus: dict[StatId, Number] = {}
    """Added to rolls while it is carried or, if wearable, worn."""
    properties: Properties | None = None
    """What it is like, for attempts, where its name would mislead."""
    parts: dict[Name, Text] = {}
    """As `details`, but whatever is done to one, short of looking at it, is done to the whole."""
    switch: Annotated[
        Switch | None, BeforeValidator(_switch, json_schema_input_type=bool | Literal["on", "off"] | Switch)
    ] = None
    dial: Annotated[Dial | None, BeforeValidator(shorthand("settings"), json_schema_input_type=Many[str] | Dial)] = None
    keypad: Annotated[Keypad | None, BeforeValidator(shorthand("code"), json_schema_input_type=str | Keypad)] = None

    @model_validator(mode="after")
    def _has_one_control(self) -> Self:
        if self.switch and self.dial:
            raise ValueError("it can't be both a `switch` and a `dial`; make them two things")
        return self

    @property
    def control(self) -> Switch | Dial | None:
        return self.switch or self.dial

    @property
    def takeable(self) -> bool:
        return self.kind == "item" if self.portable is None else self.portable

    @property
    def closable(self) -> bool:
        return self.kind in ("container", "door") and self.openable
