"""Conditions, effects and rules: how a world says what happens, as data."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tui_rpg.world.fields import (
    ActorId,
    BodyId,
    ClockId,
    Definition,
    EndingId,
    EventId,
    FactId,
    HolderId,
    Id,
    Listed,
    Many,
    MindId,
    MovableId,
    Name,
    NpcId,
    Number,
    PowerId,
    Prose,
    QuestId,
    Range,
    RoomId,
    StatefulId,
    StatId,
    TargetId,
    Test,
    ThingId,
    Value,
    lower,
    shorthand,
)

VerbName = Annotated[Name, BeforeValidator(lower)]
Behaviour = Annotated[Literal["normal", "follow", "hostile", "asleep", "stay"], BeforeValidator(lower)]


class Condition(Definition):
    """Holds when every key holds. A list means all of them, except under `at`, `race`, `profession` and `any`."""

    has: Many[ThingId] = ()
    """The player carries it, perhaps inside something."""
    wearing: Many[ThingId] = ()
    at: Many[RoomId] = ()
    """The player is in one of these rooms."""
    here: Many[BodyId] = ()
    """It is in the player's room, perceived or not. An NPC must also be alive."""
    located: dict[BodyId, HolderId] = {}
    """It is directly in, on or with that holder."""
    visited: Many[RoomId] = ()
    seen: Many[BodyId] = ()
    """The character has perceived it at some time."""
    identified: Many[NpcId] = ()
    """The character knows who is behind this NPC's guise."""
    knows: Many[FactId] = ()
    """The character has learned it, if only as a rumour, and has not disproved it."""
    sure: Many[FactId] = ()
    """The character knows it as more than a rumour."""
    disproved: Many[FactId] = ()
    open: Many[ThingId] = ()
    locked: Many[ThingId] = ()
    lit: Many[ThingId] = ()
    dead: Many[NpcId] = ()
    state: dict[StatefulId, Name] = {}
    """The state that a `state` effect last gave it."""
    flag: Many[Id] = ()
    """The variable is set, and is not 0 or false."""
    vars: dict[Id, Test] = {}
    attitude: dict[MindId, Range] = {}
    """From -5 to 5. Only authored changes and deeds count here, never a model's."""
    behaviour: dict[NpcId, Behaviour] = {}
    npc_knows: dict[NpcId, Many[FactId]] = {}
    heard_of: dict[MindId, Id] = {}
    """They saw or heard of a deed of this kind: `theft`, `attack`, `killing`, or a kind from a `deed` effect."""
    did: Many[Id] = ()
    """The player has done a deed of this kind, seen or not."""
    reputation: Range | None = None
    """The sum of the weights of the player's deeds that anyone saw."""
    stat: dict[StatId, Range] = {}
    money: Range | None = None
    health: Range | None = None
    time: Range | None = None
    """Ticks since the game began."""
    clock: dict[ClockId, Range] = {}
    quest: dict[QuestId, Many[Id]] = {}
    """The quest is one of: `unstarted`, `offered`, `active`, `done`, `failed`, or at the stage with that id."""
    happened: Many[EventId] = ()
    race: Many[Id] = ()
    profession: Many[Id] = ()
    dark: bool | None = None
    """The player can't see."""
    alone: bool | None = None
    """Nobody whom the character perceives is here and awake."""
    noticed: Many[NpcId] = ()
    """They are here and aware of the player, whose stealth roll, if there was one, fell short of their alertness."""
    not_: Many[Condition] = Field((), alias="not")
    """None of these holds."""
    any: Many[Condition] = ()
    all: Many[Condition] = ()


class Passage(Definition):
    text: Prose
    if_: Condition | None = Field(None, alias="if")
    also: bool = False
    """Added after the chosen passage whenever it holds, instead of competing with the others."""


Text = Many[Annotated[Passage, BeforeValidator(shorthand("text"), json_schema_input_type=str | Passage)]]
"""A string, or a list of passages. The first whose `if` holds is shown; passages with no `if` take turns.

`{player}` is the character's name, and `{some_id}` is that entity's name as the character knows it.
"""


class Check(Definition):
    """Two dice plus a stat, against a difficulty. The roll is shown."""

    stat: StatId
    difficulty: Number = 8
    success: Many[Effect] = ()
    cost: Many[Effect] = ()
    """Runs before `success` on a miss by 1 or 2, or on any miss when there is no `failure`."""
    failure: Many[Effect] = ()
    """Each failure adds 1 to later rolls of the same check."""


class Sound(Definition):
    """Something that happens in a room. From next door it is only heard, and from farther off not at all."""

    at: RoomId
    seen: Text = ()
    """Shown when the player is in that room and can see."""
    heard: Name
    """A noun phrase, for "You hear a crash to the north."."""
    loud: bool = False
    """Heard everywhere."""


class Deed(Definition):
    """Something that the player did, which those who saw it remember and pass on."""

    kind: Id
    text: Name
    """Follows "you", in the past tense: `rang the alarm bell`."""
    weight: Number = 0
    """What it does to a witness's attitude, and to the player's reputation."""
    public: bool = False
    """Everyone hears of it at once."""


class Effect(Definition):
    """One step. With several keys, they run in the order they are listed here."""

    if_: Condition | None = Field(None, alias="if")
    """The rest of this step runs only when this holds; otherwise `else` does."""
    narrate: Text = ()
    say: dict[NpcId, Text] = {}
    """Spoken only if that NPC is here, awake and not hidden."""
    omen: dict[PowerId, Text] = {}
    sound: Sound | None = None
    set: dict[Id, Value] = {}
    add: dict[Id, Number] = {}
    state: dict[StatefulId, Name] = {}
    """Puts it in one of its `states`, or in `normal`."""
    unlock: Many[ThingId] = ()
    open: Many[ThingId] = ()
    """Unlocks it too."""
    close: Many[ThingId] = ()
    lock: Many[ThingId] = ()
    """Closes it too."""
    light: Many[ThingId] = ()
    douse: Many[ThingId] = ()
    reveal: Many[BodyId] = ()
    identify: Many[NpcId] = ()
    give: Many[ThingId] = ()
    """Hands it to the player, and says so."""
    remove: Many[BodyId] = ()
    move: dict[MovableId, HolderId] = {}
    """Moves it at once and in silence. Moving the player describes the new room."""
    sweep: dict[RoomId, RoomId] = {}
    """Moves whatever the player has left in one room to another, in silence."""
    send: dict[NpcId, RoomId] = {}
    """The NPC walks there, a room a tick."""
    kill: Many[NpcId] = ()
    behaviour: dict[NpcId, Behaviour] = {}
    learn: Many[FactId] = ()
    """The character finds it out, as `known`."""
    witness: Many[FactId] = ()
    rumor: Many[FactId] = ()
    tell: dict[NpcId, Many[FactId]] = {}
    """The NPC learns it."""
    attitude: dict[MindId, Number] = {}
    remember: dict[MindId, Name] = {}
    """A memory of the player, which reaches that mind's prompts. It must hold no secret."""
    deed: Deed | None = None
    forgive: Many[Id] = ()
    """People stop bringing up the deeds of these kinds done so far."""
    money: Number = 0
    health: Number = 0
    xp: Number = 0
    stat: dict[StatId, Number] = {}
    start_clock: Many[ClockId] = ()
    stop_clock: Many[ClockId] = ()
    advance: dict[ClockId, Number] = {}
    offer_quest: Many[QuestId] = ()
    start_quest: Many[QuestId] = ()
    fail_quest: Many[QuestId] = ()
    check: Check | None = None
    event: Many[EventId] = ()
    then: Many[Effect] = ()
    end: EndingId | None = None
    else_: Many[Effect] = Field((), alias="else")


Effects = Many[Effect]


class Rule(Listed):
    """What an action does in this world. Of the `instead` rules that match, only the first runs.

    Rules are tried on the target, then the second object, then the room, then the world. A rule written on a
    thing or NPC is about it as the target or, when the rule names a `target`, as the second object.
    """

    ANSWERS_TO = ("on", "target", "with", "words", "fact", "if", "when")

    on: Many[VerbName]
    """Verb names, or `any`."""
    target: Many[TargetId] = ()
    """Ids, a direction for `go`, or `any`."""
    with_: Many[BodyId] = Field((), alias="with")
    """The second object. A held thing is used unasked, and `use THING on TARGET` finds this rule too."""
    by: Many[ActorId] = ()
    """Whose actions it is for: NPCs, `player` or `any`. Left out, the player's, and a companion's where it suits."""
    verb: Many[VerbName] = ()
    """For `order`: what they are told to do."""
    object: Many[TargetId] = ()
    """For `order`: what they are told to do it to, or where."""
    words: Many[Name] = ()
    """What was said or typed must contain one of these, and the character must have heard or read it."""
    guessable: bool = False
    """The `words` work even if the character never came across them, as a riddle's answer should."""
    fact: Many[FactId] = ()
    """For `tell` and `confront`: the fact that the player brought up."""
    if_: Condition | None = Field(None, alias="if")
    when: Annotated[Literal["instead", "before", "after"], BeforeValidator(lower)] = "instead"
    """`after` rules run only if the action succeeded."""
    once: bool = False
    refuse: Text = ()
    """Stops the action with this reply. With no `do`, that costs no time."""
    narrate: Text = ()
    """Short for a first `narrate` effect."""
    do: Effects = ()
