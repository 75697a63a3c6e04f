"""What people say: topics, facts that they tell, what can be won from them, and banks of lines."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tui_rpg.world.fields import (
    Count,
    Definition,
    FactId,
    Id,
    Identified,
    Listed,
    Many,
    Name,
    Number,
    Prose,
    StatId,
    lower,
)
from tui_rpg.world.script import Condition, Effects, Text

Move = Literal["bluff", "threaten", "flatter", "plead", "bribe", "haggle", "accuse", "apologise", "promise"]
"""What is said in order to win something, and is rolled for."""
SpokenAct = Literal[
    Move, "greet", "farewell", "thank", "agree", "decline", "introduce", "own_name", "identity", "concern", "more",
    "why", "remember", "recall", "recall_promise", "price", "wares", "where", "challenge", "insult", "request", "ask",
    "tell", "chat",
]  # fmt: skip
"""What the rules do about a kind of speech."""


class ParticularReply(Listed):
    """An answer to one particular thing that a player might say. It is public, and changes nothing."""

    ANSWERS_TO = ("to", "if")

    to: Annotated[Many[Name], Field(min_length=1)]
    """Ways of saying it. Others that mean the same will do."""
    says: Text
    if_: Condition | None = Field(None, alias="if")


class TopicAnswer(Definition):
    says: Text = ()
    """Speech, without quotation marks."""
    reveals: Many[FactId] = ()
    """Learned as rumours, since the character can't tell a truth from a lie."""
    do: Effects = ()
    """Run the first time only."""


class Topic(TopicAnswer, Listed):
    ANSWERS_TO = ("about", "needs", "if")

    about: Many[Name]
    """A word that names a thing or person works only once the character has come across it."""
    asks: Many[Name] = ()
    """Whole questions that raise it, as do others that mean the same."""
    label: Name | None = None
    """Lists it under `topics` once it can be asked: `the missing boat`. A label is public."""
    needs: Many[FactId] = ()
    """Until the character has learned these, the NPC deflects as if there were no such topic."""
    if_: Condition | None = Field(None, alias="if")
    min_attitude: Number | None = None
    refuses: Text = ()
    """Said when they like the player less than `min_attitude`."""
    again: Text = ()
    """Said in place of `says` from the second time on."""
    confronted: TopicAnswer | None = None
    """For a lie: their answer once the player has disproved it and confronts them."""
    follow_ups: Identified[ParticularReply] = ()
    """Replies that are open only while this is the last topic that they have answered."""


class Tell(Listed):
    """A fact that someone will tell when asked about it, with no topic to write."""

    ANSWERS_TO = ("fact", "if")

    fact: FactId
    if_: Condition | None = Field(None, alias="if")
    min_attitude: Number | None = None
    says: Text = ()
    """Their words for it, if not the fact's own."""


class Odds(Definition):
    if_: Condition = Field(alias="if")
    add: Number = 2
    why: Name
    """Shown in the roll, so it must hold no secret: `the warrant`."""


class Exposure(TopicAnswer):
    """How a bluff that worked is found out."""

    after: Count = 0
    """Ticks."""
    if_: Condition | None = Field(None, alias="if")


def _spelt(value: object) -> object:
    return "apologise" if (word := lower(value)) == "apologize" else word


class Stake(Listed):
    """What a social move can win from someone. The first that matches is played for."""

    ANSWERS_TO = ("on", "if")

    on: Many[Annotated[Move, BeforeValidator(_spelt)]]
    if_: Condition | None = Field(None, alias="if")
    stat: StatId | None = None
    difficulty: Number | None = None
    odds: Many[Odds] = ()
    price: Count = 1
    """The least bribe that they would consider."""
    won: TopicAnswer = TopicAnswer()
    lost: TopicAnswer = TopicAnswer()
    exposed: Exposure | None = None
    """Without this, a bluff that wins this stake is never found out."""


class Line(Definition):
    text: Prose
    if_: Condition | None = Field(None, alias="if")
    mood: Annotated[Literal["warm", "cold"], BeforeValidator(lower)] | None = None
    """Said only by someone who likes, or dislikes, the player."""


def _line(value: object) -> object:
    """`warm: Good to see you.` is short for a line with that mood."""
    if not isinstance(value, dict):
        return {"text": value}
    mood = next((mood for mood in ("warm", "cold") if mood in value and "text" not in value), None)
    return {key: each for key, each in value.items() if key != mood} | (
        {"text": value[mood], "mood": mood} if mood else {}
    )


class Bank(Definition):
    """Written lines, by the kind of speech or the situation that they answer."""

    voice: Id | None = None
    """Where to look for whatever has no line here."""
    lines: dict[Id, Many[Annotated[Line, BeforeValidator(_line, json_schema_input_type=str | dict[str, object])]]] = {}


class PersonalBank(Bank):
    replies: Identified[ParticularReply] = ()


class OwnBank(PersonalBank):
    guise: PersonalBank | None = None
    """Used in its place until they are identified."""


class SpeechKind(Definition):
    """Something that players say, known by its examples."""

    examples: Annotated[Many[Name], Field(min_length=1)]
    """In a kind with a `subject`, each holds `{subject}`."""
    means: Prose = ""
    """A few words for a model that has to choose: `asks about the tides`."""
    act: Annotated[SpokenAct, BeforeValidator(lower)] = "chat"
    subject: bool = False
    about: Many[Name] = ()
    """It raises a topic that has one of these among its words."""
    like: Id | None = None
    """The kind whose lines stand in where a bank has none or, with a `subject`, where that is nothing strange."""
    broad: bool = False
    """It goes by form, as `when` does, and stands in for a line whose sense can't be told."""
    common: bool = False
    """Worth a line in every character's own bank."""
