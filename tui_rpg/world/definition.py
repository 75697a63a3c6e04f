"""A whole world file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from tui_rpg.world.entities import Room, Thing
from tui_rpg.world.fields import (
    Count,
    Definition,
    EndingId,
    FactId,
    Id,
    Identified,
    Many,
    Name,
    NpcId,
    Number,
    Positive,
    Prose,
    RoomId,
    StatId,
    ThingId,
    Value,
    lower,
)
from tui_rpg.world.minds import Npc, Owner, Power
from tui_rpg.world.script import Effects, Rule, Text
from tui_rpg.world.story import Clock, Ending, Fact, Hint, Quest, StoryEvent
from tui_rpg.world.talk import Bank, OwnBank, SpeechKind

FORMAT = 1
CORE_STATS = ("might", "perception", "stealth")
"""The engine rolls these itself, so every world has them."""
SIGNIFICANCE = {
    "move": 1,
    "look": 0,
    "say": 2,
    "talk": 5,
    "attack": 10,
    "use_item": 3,
    "pray": 8,
    "steal": 10,
    "give": 3,
    "gather": 3,
    "trade": 3,
    "gesture": 1,
}


class Player(Definition):
    """The character, until the player makes their own."""

    name: Name = "Traveller"
    location: RoomId
    description: Text = ()
    race: Name | None = None
    profession: Name | None = None
    health: Positive = 10
    money: Count = 0


class Origin(Definition):
    """An ancestry or a profession."""

    name: Name
    description: Prose = ""
    stats: dict[StatId, Number] = {}
    things: Many[ThingId] = ()
    money: Number = 0
    knows: Many[FactId] = ()


class Creation(Definition):
    races: dict[Id, Origin] = {}
    professions: dict[Id, Origin] = {}
    points: Annotated[int, Field(ge=0, le=20)] = 0
    """For the player to add to stats, at the start or later with `train`."""


class Currency(Definition):
    one: Name = "coin"
    many: Name = "coins"


class CustomVerb(Definition):
    """A verb of this world. Rules say what it does."""

    words: Many[Name] = ()
    """Synonyms. The verb's id is a word for it already."""
    takes: Annotated[Literal["nothing", "thing", "optional", "person", "text"], BeforeValidator(lower)] = "thing"
    """A `thing` may be followed by `with` and a second one."""
    reply: Text = ()
    """When no rule applies. `{target}` is the object."""
    past: Name | None = None
    """How onlookers remember it: `polished`."""
    type: Id = "use_item"
    help: Prose = ""


def _stats(value: object, info: ValidationInfo) -> object:
    if lower(value) in (True, "true", "yes"):
        return sorted(info.context["stats"]) if info.context else CORE_STATS
    return () if lower(value) in (False, "false", "no") else value


class Unused(Definition):
    """What this world has no use for, and so never shows."""

    stats: Annotated[Many[StatId], BeforeValidator(_stats, json_schema_input_type=bool | Many[str])] = ()
    """Their names, or `true` for all. The engine still rolls them."""
    levels: bool = False
    """Experience is neither shown nor gained."""
    health: bool = False
    """It is shown only while the character is hurt."""
    verbs: Many[Annotated[Name, BeforeValidator(lower)]] = ()
    """They are left out of `help`, and do only what a rule says."""


class Walkthrough(Definition):
    """Commands that `tui-rpg check` replays. Each must be understood and carried out."""

    seed: Count = 1
    race: Id | None = None
    profession: Id | None = None
    draws: dict[Id, Value] = {}
    """What the seed must draw. The first seed from `seed` on that draws these is used."""
    commands: Many[Prose]
    """`COMMAND => WORDS` must have the words in its reply, and `COMMAND until WORDS` is repeated until it has.

    `! COMMAND` may be refused.
    """
    ending: EndingId | None = None


def _format(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"this version of tui-rpg reads format {FORMAT}, not {version}; a newer one may read it")
    return version


class WorldDefinition(Definition):
    format: Annotated[int, AfterValidator(_format)]
    id: Id
    title: Name
    blurb: Prose = ""
    """A line for the list of worlds."""
    voice: Prose = ""
    """A few words on tone, for the narrator: `warm, dry and rustic`."""
    intro: Text = ()
    player: Player
    creation: Creation | None = None
    stats: dict[Id, Number] = {}
    """Starting values. `might`, `perception` and `stealth` always exist."""
    xp_per_level: Positive = 10
    hide: Unused = Unused()
    currency: Currency = Currency()
    significance: dict[Id, Count] = {}
    """Action type or verb to score, over the defaults."""
    vars: dict[Id, Value] = {}
    draws: dict[Id, Annotated[Many[Value], Field(min_length=1)]] = {}
    """Variables that the seed picks, each from its list."""
    setup: Effects = ()
    """Run before the first screen, after the draws."""
    rooms: Annotated[dict[Id, Room], Field(min_length=1)]
    things: dict[Id, Thing] = {}
    npcs: dict[Id, Npc] = {}
    banks: dict[NpcId, OwnBank] = {}
    """Each NPC's own lines, and the voice that says the rest."""
    voices: dict[Id, Bank] = {}
    speech: dict[Id, SpeechKind] = {}
    """New kinds of speech, or more examples of shared ones."""
    owners: dict[Id, Owner] = {}
    questmakers: dict[Id, Power] = {}
    quest_owners: dict[Id, Power] = {}
    facts: dict[Id, Fact] = {}
    quests: dict[Id, Quest] = {}
    events: dict[Id, StoryEvent] = {}
    clocks: dict[Id, Clock] = {}
    endings: dict[Id, Ending] = {}
    epilogue: Many[Text] = ()
    """After any ending, each entry that has something to say is a paragraph."""
    hints: Identified[Hint] = ()
    verbs: dict[Id, CustomVerb] = {}
    rules: Identified[Rule] = ()
    walkthroughs: dict[Id, Walkthrough] = {}
