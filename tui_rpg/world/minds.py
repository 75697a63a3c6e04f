"""Those who notice the player: NPCs, Owners, Questmakers and Quest Owners."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tui_rpg.world.entities import Appearance, Body
from tui_rpg.world.fields import (
    Count,
    Definition,
    EventId,
    FactId,
    Id,
    Identified,
    Listed,
    Many,
    Name,
    NpcId,
    Number,
    OwnerId,
    PlaceId,
    Positive,
    Prose,
    QuestId,
    RoomId,
    TargetId,
    ThingId,
    lower,
    shorthand,
)
from tui_rpg.world.script import Behaviour, Condition, Effects, Text, VerbName
from tui_rpg.world.talk import Stake, Tell, Topic

ToolName = Literal[
    "NPC_memorize",
    "OWNER_memorize",
    "OWNER_memorize_dependables",
    "shift_attitude",
    "send_message",
    "offer_quest",
    "give_hint",
    "give_item",
    "change_behaviour",
    "open_way",
    "trigger_event",
]
_ARGUMENTS = {
    "offer_quest": "quest",
    "give_item": "thing",
    "change_behaviour": "behaviour",
    "open_way": "door",
    "trigger_event": "event",
}


class Tool(Listed):
    """Something that the model may choose for this mind to do. The story must not depend on it."""

    ANSWERS_TO = ("tool", "quest", "thing", "npc", "behaviour", "door", "event")

    tool: ToolName
    label: Name | None = None
    """How the choice is put to the model: `send a warm breeze`. It is public, so it must hold no secret."""
    if_: Condition | None = Field(None, alias="if")
    quest: QuestId | None = None
    thing: ThingId | None = None
    npc: NpcId | None = None
    """Whose behaviour changes. An NPC's own, if left out."""
    behaviour: Behaviour | None = None
    door: ThingId | None = None
    event: EventId | None = None
    text: Text = ()
    """Shown when it is used."""

    @model_validator(mode="after")
    def _has_argument(self) -> Self:
        if (key := _ARGUMENTS.get(self.tool)) and getattr(self, key) is None:
            raise ValueError(f"{self.tool} needs its {key}: write {{tool: {self.tool}, {key}: ...}}")
        return self


class Reaction(Listed):
    """What a mind does when its threshold is reached, with or without a model. The first that matches runs."""

    ANSWERS_TO = ("on", "if")

    on: Many[Annotated[Name, BeforeValidator(lower)]] = ()
    """Action types or verbs, one of which must be in the batch; or `started`, `advanced`, `completed`, `failed`."""
    if_: Condition | None = Field(None, alias="if")
    once: bool = False
    says: Text = ()
    """Shown at once, as written. Use it for anything that carries a clue."""
    line: Text = ()
    """Shown as written the first time. After that the model may find its own words."""
    do: Effects = ()


class Mind(Definition):
    persona: Prose = ""
    """A sentence or two for the model. It is public, so it must hold no secret."""
    threshold: Positive = 10
    immediate_threshold: Positive | None = None
    tools: Identified[Annotated[Tool, BeforeValidator(shorthand("tool"), json_schema_input_type=ToolName | Tool)]] = ()
    reactions: Identified[Reaction] = ()
    attitude: Annotated[int, Field(ge=-5, le=5)] = 0


class Guise(Appearance):
    """All that the character perceives of an NPC until they are identified."""

    name: Name
    """Without an article: `hooded stranger`."""
    aliases: Many[Name] = ()
    pronoun: Annotated[Literal["he", "she", "they", "it"], BeforeValidator(lower)] | None = None
    persona: Prose = ""
    presence: Text = ()
    details: dict[Name, Text] = {}
    introduces: bool = False
    """They give their name when first spoken to."""


class Stop(Definition):
    time: Count
    """The tick at which they set off."""
    room: RoomId


class Obedience(Definition):
    """Overrides attitude and risk for the orders that it matches."""

    will: Annotated[Literal["always", "never"], BeforeValidator(lower)] = "always"
    verb: Many[VerbName] = ()
    object: Many[TargetId] = ()
    if_: Condition | None = Field(None, alias="if")
    says: Text = ()
    """Their answer, in place of the usual one."""


class Npc(Body, Mind):
    location: PlaceId | None = None
    pronoun: Annotated[Literal["he", "she", "they", "it"], BeforeValidator(lower)] = "they"
    guise: Guise | None = None
    conspicuous: bool = False
    speaks: bool = True
    """False for an animal. Its authored lines are shown as narration, and it passes on no news."""
    monitors: Many[RoomId] = ()
    owners: Many[OwnerId] = ()
    knows: Many[FactId] = ()
    topics: Identified[Topic] = ()
    tells: Identified[Annotated[Tell, BeforeValidator(shorthand("fact"), json_schema_input_type=str | Tell)]] = ()
    stakes: Identified[Stake] = ()
    greeting: Text = ()
    """Their answer to `talk`."""
    deflects: Text = ()
    """Their answer on anything they have no topic for."""
    remarks: dict[Id, Text] = {}
    """What they say on seeing or hearing of a deed, by its kind. `{deed}` is its text, `{source}` who told them."""
    gossips: bool = True
    """They pass on the player's deeds to those they meet."""
    reports_to: NpcId | None = None
    """On seeing a misdeed they walk off to tell this NPC, and come back."""
    behaviour: Behaviour = "normal"
    obeys: Many[
        Annotated[
            Obedience, BeforeValidator(shorthand("will"), json_schema_input_type=Literal["always", "never"] | Obedience)
        ]
    ] = ()
    """Which orders they take. The first that matches decides; with none, their attitude and the risk do."""
    has_keys: bool = True
    """On their own walks no door or guard stops them. If false, they are stopped as the player would be."""
    schedule: Many[Stop] = ()
    period: Positive | None = None
    """The schedule repeats after this many ticks."""
    alertness: Number = 9
    """The difficulty of sneaking or stealing under their eyes."""
    buys: bool = False
    health: Positive | None = None
    """Only an NPC with health can be hurt. One with `damage` fights back."""
    damage: Count = 0
    defence: Number = 7
    defeated: Effects = ()
    """Run at 0 health. If given, they replace death: the NPC stops fighting, and lives unless killed by an effect."""


class Power(Mind):
    """A mind with no body. It is known by its omens, and pays for its tools with influence."""

    name: Name
    description: Prose = ""
    aliases: Many[Name] = ()
    traits: Many[Name] = ()
    influence: Count = 10
    """The most it can hold."""


class Owner(Power):
    aspect: Annotated[Literal["location", "race", "profession"], BeforeValidator(lower)] = "location"
    watches: Many[Name] = ()
    """Room ids, races or professions."""
    cares: Many[Name] = ()
    """If given, the only action types that it hears about."""
