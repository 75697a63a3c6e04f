"""Every table of the game's state. A table with one value has the key ""."""

from typing import Literal, NamedTuple

from tui_rpg.world.fields import PLAYER
from tui_rpg.world.state import WHERE as WHERE
from tui_rpg.world.state import Table
from tui_rpg.world.world import World

Method = Literal["seen", "told", "found", "deduced", "background"]
Certainty = Literal["rumored", "known", "witnessed"]
QuestStatus = Literal["unstarted", "offered", "active", "done", "failed"]


class Knowledge(NamedTuple):
    visibility: Certainty
    method: Method
    sources: tuple[str, ...]
    """The ids of who or what it came from, first one first."""
    turn: int
    order: int
    confidence: float
    disproved: bool = False


class Act(NamedTuple):
    """An entry in a mind's buffer."""

    type: str
    verb: str
    text: str
    """In the past tense, and in the character's own names for things."""
    tick: int
    public: bool = True
    """False for what only this mind could know of."""
    deed: str = ""


class Buffer(NamedTuple):
    score: int = 0
    acts: tuple[Act, ...] = ()
    folded: tuple[tuple[str, int], ...] = ()
    """Counts, by type, of the older acts that no longer fit."""


class DeedRecord(NamedTuple):
    kind: str
    text: str
    weight: int
    seen: bool
    order: int


class Report(NamedTuple):
    """A deed that a mind knows of."""

    deed: str
    source: str
    """Who told them. Empty if they saw it."""
    raised: bool
    """They have brought it up with the player."""


class Memory(NamedTuple):
    text: str
    weight: int
    tick: int


class Progress(NamedTuple):
    status: QuestStatus = "unstarted"
    stage: int = 0
    done: tuple[int, ...] = ()
    """The objectives of this stage that are done."""


class Task(NamedTuple):
    """One step of an errand. With no verb, it is only the walk."""

    verb: str
    target: str = ""
    second: str = ""
    room: str = ""
    """Where it is done: a room, `player` for wherever the player is, or "" for on the spot."""
    gist: str = ""
    """As the player would put it: `take the wrench`."""


class Errand(NamedTuple):
    tasks: tuple[Task, ...]
    """Those still to do."""
    after: str
    """Their behaviour once it is over."""


class Duty(NamedTuple):
    """What a companion was last told to do."""

    errand: str = ""
    """The order in words, until they have been seen to finish it."""
    guarding: bool = False


def _flag(name: str) -> Table[bool]:
    return Table(name, bool, lambda world, key: False)


def _count(name: str) -> Table[int]:
    return Table(name, int, lambda world, key: 0)


def _word(name: str) -> Table[str]:
    return Table(name, str, lambda world, key: "")


def _starts_open(world: World, id: str) -> bool:
    thing = world.things[id]
    return thing.open or not thing.closable


def _first_owner(world: World, id: str) -> str | None:
    thing = world.things[id]
    return thing.owner or (thing.location if thing.location in world.npcs else None)


def _background(world: World, id: str) -> Knowledge | None:
    visibility = world.facts[id].visibility
    if visibility == "world":
        return None
    return Knowledge(visibility, "background", (), 0, 0, 0.5 if visibility == "rumored" else 1.0)


def _full_health(world: World, id: str) -> int:
    return world.definition.player.health if id == PLAYER else world.npcs[id].health or 1


# Things and rooms.
OPEN: Table[bool] = Table("open", bool, _starts_open)
LOCKED: Table[bool] = Table("locked", bool, lambda world, id: world.things[id].locked)
LIT: Table[bool] = Table("lit", bool, lambda world, id: world.things[id].lit)
WORN: Table[bool] = Table("worn", bool, lambda world, id: world.things[id].worn)
OWNER: Table[str | None] = Table("owner", str | None, _first_owner)
MODE = _word("mode")
"""The state that an effect gave it."""

# The game.
TURN = _count("turn")
TICK = _count("tick")
LAST_PROGRESS = _count("last_progress")
ENDING = _word("ending")
VARS: Table[int | str] = Table("vars", int | str, lambda world, name: world.definition.vars.get(name, 0))
LAST_NUDGE = _count("last_nudge")
"""The tick of the last event that a stall set off."""
QUESTS: Table[Progress] = Table("quests", Progress, lambda world, id: Progress())
CLOCKS = _count("clocks")
RUNNING: Table[bool] = Table("running", bool, lambda world, id: world.definition.clocks[id].running)
HAPPENED: Table[int | None] = Table("happened", int | None, lambda world, id: None)
"""The tick at which each event last happened."""
OBJECTIVES_SHOWN = _count("objectives_shown")
"""By `quest/stage/objective`."""
HINTS_GIVEN = _count("hints_given")
RULES_USED = _count("rules_used")
"""By `host/rule`, for those that run once."""

# Dice are keyed by how often they were rolled, so only trying again rolls again.
ROLLS = _count("rolls")
"""By `stat/purpose`."""
FAILURES = _count("failures")
"""Of authored checks, by `stat/purpose`."""
PASSIVE_ROLLS = _count("passive_rolls")
BLOWS = _count("blows")

# What has been shown, so that it isn't shown the same way twice.
DESCRIBED = _count("described")
"""A hash of each room's description as it was last read."""
PASSAGES_SHOWN = _count("passages_shown")
"""For passages that take turns, by a hash of the first."""
LINES_SAID = _count("lines_said")
"""By a hash of the line."""
ACTIONS_DONE = _count("actions_done")
"""By `verb/subject`."""

# The character.
CHARACTER: Table[str] = Table("character", str, lambda world, key: getattr(world.definition.player, key) or "")
"""`name`, `race` and `profession`."""
STATS: Table[int] = Table("stats", int, lambda world, name: world.stats[name])
HEALTH: Table[int] = Table("health", int, _full_health)
MAX_HEALTH: Table[int] = Table("max_health", int, _full_health)
MONEY: Table[int] = Table("money", int, lambda world, key: world.definition.player.money)
XP = _count("xp")
POINTS = _count("points")
CAME_FROM = _word("came_from")
PARTNER = _word("partner")
UNNOTICED = _flag("unnoticed")
"""Those in the room don't know that the player is there."""
COVER: Table[int | None] = Table("cover", int | None, lambda world, key: None)
"""The stealth roll of the player's latest action, if it had one."""

# What the character knows.
FACTS: Table[Knowledge | None] = Table("facts", Knowledge | None, _background)
SEEN: Table[str | None] = Table("seen", str | None, lambda world, id: None)
"""Where each thing or NPC was last perceived: a room, `player`, or "" once it is known to have gone."""
VISITED: Table[Literal["", "dark", "lit"]] = Table("visited", Literal["", "dark", "lit"], lambda world, id: "")
HEARD_OF: Table[bool] = Table("heard_of", bool, lambda world, id: id in world.heard_of)
WORDS = _flag("words")
"""The world's keywords that the character has heard or read."""
REVEALED = _flag("revealed")
IDENTIFIED = _flag("identified")
HANDLED = _flag("handled")
WAYS: Table[Literal["", "seen", "used"]] = Table("ways", Literal["", "seen", "used"], lambda world, key: "")
"""By `room/direction`."""
SEEN_OPEN = _flag("seen_open")
SEEN_LOCKED: Table[bool | None] = Table("seen_locked", bool | None, lambda world, id: None)
OPINIONS: Table[int | None] = Table("opinions", int | None, lambda world, id: None)
"""Each NPC's attitude when the character last saw them."""
LIES_CAUGHT = _count("lies_caught")

# Conversation.
TOPICS_ASKED = _count("topics_asked")
"""By `npc/topic`."""
LIES_CONFRONTED = _count("lies_confronted")
"""By `npc/topic`."""
DEFLECTIONS = _count("deflections")

# Minds.
DEAD = _flag("dead")
BEHAVIOUR: Table[str] = Table("behaviour", str, lambda world, id: world.npcs[id].behaviour)
WALKS: Table[tuple[str, ...]] = Table("errands", tuple[str, ...], lambda world, id: ())
"""The rooms or NPCs that each NPC is walking to, in order."""
GOALS: Table[int | None] = Table("goals", int | None, lambda world, id: None)
"""For someone sent off their routine, the ticks that they will stay once they have got there."""
RESUMES = _word("resumes")
"""The stop of their routine that they will go back to."""
ERRANDS: Table[Errand | None] = Table("orders", Errand | None, lambda world, id: None)
DUTIES: Table[Duty | None] = Table("duties", Duty | None, lambda world, id: None)
NEWS: Table[tuple[str, ...]] = Table("news", tuple[str, ...], lambda world, id: ())
"""What each companion has yet to report."""
ATTITUDE: Table[int] = Table("attitude", int, lambda world, id: world.minds[id].attitude)
SWAY = _count("sway")
"""What a model has added to an attitude. It may help the player, but never bars the way."""
NPC_FACTS: Table[tuple[str, ...]] = Table("npc_facts", tuple[str, ...], lambda world, id: world.npcs[id].knows)
DEEDS: Table[DeedRecord | None] = Table("deeds", DeedRecord | None, lambda world, key: None)
DEEDS_RAISED = _count("deeds_raised")
"""How often each deed has been brought up."""
FORGIVEN = _flag("forgiven")
REACTIONS_USED = _count("reactions_used")
"""By `mind/reaction`, for those that run once."""
TOOLS_USED = _count("tools_used")
"""By `mind/tool`, for those that work once."""
REPORTS: Table[tuple[Report, ...]] = Table("reports", tuple[Report, ...], lambda world, id: ())
MEMORIES: Table[tuple[Memory, ...]] = Table("memories", tuple[Memory, ...], lambda world, id: ())
EXCHANGES: Table[tuple[tuple[str, str], ...]] = Table(
    "exchanges", tuple[tuple[str, str], ...], lambda world, id: (), prose=True
)
BUFFERS: Table[Buffer] = Table("buffers", Buffer, lambda world, id: Buffer())
SPENT: Table[tuple[int, int]] = Table("spent", tuple[int, int], lambda world, id: (0, 0))
"""The influence that each power was short of, and at which tick."""

# What an author may tune in a running game.
SCORES: Table[int | None] = Table("scores", int | None, lambda world, type: world.scores.get(type))
THRESHOLDS: Table[tuple[int, int | None]] = Table(
    "thresholds",
    tuple[int, int | None],
    lambda world, id: (world.minds[id].threshold, world.minds[id].immediate_threshold),
)
MONITORS: Table[tuple[str, ...]] = Table("monitors", tuple[str, ...], lambda world, id: world.monitors.get(id, ()))
PERSONAS: Table[str] = Table("personas", str, lambda world, id: world.minds[id].persona)
