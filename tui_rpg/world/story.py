"""Facts, quests, events, clocks and endings."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from tui_rpg.world.daytime import DAY, Daytime, daytime
from tui_rpg.world.fields import (
    Count,
    Definition,
    EntityId,
    FactId,
    Id,
    Listed,
    Many,
    Name,
    NpcId,
    Positive,
    QuestId,
    QuestmakerId,
    QuestOwnerId,
    lower,
    shorthand,
)
from tui_rpg.world.script import Condition, Effects, Passage, Text

Visibility = Literal["world", "rumored", "known", "witnessed"]


class Fact(Definition):
    text: Text
    about: Many[EntityId] = ()
    """Learning the fact makes these known by name. Name no one whom the text keeps secret."""
    visibility: Annotated[Visibility, BeforeValidator(lower)] = "world"
    aliases: Many[Name] = ()
    """More words that pick it out in `tell` and `confront`."""
    disproved_by: Many[FactId] = ()
    """Makes it a lie or a false rumour: learning any of these disproves it."""
    deduced_from: Many[FactId] = ()
    """It follows once all of these are learned."""
    clues: Many[FactId] = ()
    """Makes it a revelation, which follows from any `needs` of them. Give at least three."""
    needs: Positive = 1
    if_: Condition | None = Field(None, alias="if")
    """It can be deduced only while this holds."""
    identifies: Many[NpcId] = ()
    """Learning it sees through their guise."""
    spreads: bool = False
    """NPCs who know it tell those they meet."""
    do: Effects = ()
    """Run when it is first learned."""


class StoryEvent(Definition):
    """Something that comes to the player. With no `if` and no `stalled`, only an effect or a tool sets it off."""

    if_: Condition | None = Field(None, alias="if")
    stalled: Positive | None = None
    """Waits until this many ticks have passed with no new room, fact or step of a quest."""
    every: Positive | None = None
    """It may happen again after this many ticks. Otherwise it happens once."""
    do: Effects


class HintPassage(Passage):
    done: Condition | None = None
    """Makes it one thing to do. It is added to the rest of its step, as with `also`, until this holds."""

    @model_validator(mode="before")
    @classmethod
    def _adds_to_its_step(cls, data: Any) -> Any:
        return {"also": True} | data if isinstance(data, dict) and data.get("done") else data


HintStep = Many[Annotated[HintPassage, BeforeValidator(shorthand("text"), json_schema_input_type=str | HintPassage)]]


class Objective(Definition):
    text: Text
    done: Condition
    """Once it has held, the objective stays done."""
    optional: bool = False
    shown_if: Condition | None = None
    hints: Many[HintStep] = ()
    """From a nudge to the answer. Each `hint` gives the next."""
    lost: Condition | None = None
    """While this holds, `hint` says that it can no longer be done."""
    do: Effects = ()


class Stage(Definition):
    """Ends when all its objectives that are not optional are done."""

    id: Id
    text: Text = ()
    """Shown when it begins."""
    objectives: Annotated[Many[Objective], Field(min_length=1)]
    do: Effects = ()
    """Run when it ends."""


class Quest(Definition):
    title: Name
    summary: Text = ()
    start: bool = False
    """Active from the first screen."""
    accept: Condition | None = None
    """Once offered, it starts when this holds, or when the player types `accept`."""
    questmaker: QuestmakerId | None = None
    quest_owner: QuestOwnerId | None = None
    involves: Many[EntityId] = ()
    """The places, people and things that its Questmaker hears about."""
    facts: Many[FactId] = ()
    """Those that the journal files under it, once they are learned."""
    stages: Annotated[Many[Stage], Field(min_length=1)]
    reward: Effects = ()
    fails: Condition | None = None
    failure: Effects = ()
    next: Many[QuestId] = ()
    """Offered when this one is done."""


class Hint(Listed):
    """Help with something that is no quest's objective. It comes first while its `if` holds."""

    ANSWERS_TO = ("if",)

    if_: Condition | None = Field(None, alias="if")
    steps: Annotated[Many[HintStep], Field(min_length=1)]


class Clock(Definition):
    """Fills by one on each tick while it runs, and by `advance` effects."""

    name: Name
    length: Positive
    running: bool = False
    visible: bool = True
    """Shown to the player once it runs or has advanced."""
    starts: Annotated[Daytime | None, PlainValidator(daytime, json_schema_input_type=str)] = None
    """Shows it as a time of day, beginning at this one: `22:30` or `10:30 pm`."""
    minutes: Positive = 1
    """In each of its steps, for a time of day."""
    marks: dict[Count, Effects] = {}
    """Run on reaching these values or, with `starts`, these times of day."""
    full: Effects = ()

    @model_validator(mode="before")
    @classmethod
    def _marks_by_time(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and data.get("starts") and isinstance(data.get("marks"), dict)):
            return data
        start, step = daytime(data["starts"]).minute, str(data.get("minutes") or 1)
        if not (step.isdecimal() and int(step)):
            return data
        marks: dict[str, Any] = {}
        for mark, effects in data["marks"].items():
            value = str(
                mark if str(mark).isdecimal() else -(-((daytime(mark).minute - start) % DAY or DAY) // int(step))
            )
            if value in marks:
                raise ValueError(f"the mark {mark} falls on the same step as another; join them")
            marks[value] = effects
        return data | {"marks": marks}


class Ending(Definition):
    title: Name
    text: Text = ()
    kind: Annotated[Literal["win", "mixed", "loss"], BeforeValidator(lower)] = "win"
    if_: Condition | None = Field(None, alias="if")
    """The game ends as soon as this holds. Otherwise it takes an `end` effect. The id `death` is used at 0 health."""
