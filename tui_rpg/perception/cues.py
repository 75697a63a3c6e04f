"""What the storyteller is told. Like views, cues hold nothing that the character has not perceived or learned."""

from dataclasses import dataclass
from typing import Literal

from tui_rpg.perception.views import EntityView, View

Role = Literal["npc", "owner", "questmaker", "quest_owner"]
SpeechAct = Literal["tell", "deflect", "refuse", "chat", "remark"]
"""A lie is a `tell`. A `remark` is unprompted."""
Tone = Literal["reward", "penalty", "help", "news", ""]


@dataclass(frozen=True)
class NarrationCue:
    """The last action of a turn."""

    verb: str
    success: bool
    deed: str
    """The action in the past tense, with no subject: `took the oil lamp`, `went north to the Garden`."""
    outcome: str
    """The engine's own sentence for it, as shown. For a look or an arrival, the description."""
    shown: str
    """All the text that the player was shown this turn."""
    subjects: tuple[EntityView, ...]
    """What it was done to and with, as they are afterwards. For a look or an arrival, the room."""
    view: View
    repeats: int
    """How many times this verb was done to this subject before."""
    seed: int
    rounded: bool = False
    """The turn is long, or ends on the author's own joke, clue or speech, which another sentence would spoil."""


@dataclass(frozen=True)
class RecapCue:
    """The journal, for the story so far."""

    goal: str
    """The objectives that are left, or else the story's title."""
    notes: tuple[str, ...]
    """The entries that are too old to count as lately learned, oldest first. Hearsay says whose it is."""


@dataclass(frozen=True)
class ToolOffer:
    """A call that a mind may make now."""

    key: str
    tool: str
    label: str
    """A short imperative that gives nothing away: `remember this`, `think better of them`."""
    takes_text: bool = False
    """The model also writes a sentence: a memory or an omen."""
    tone: Tone = ""
    """What sort of response it is, which follows from the tool alone."""


@dataclass(frozen=True)
class ToolCall:
    key: str
    text: str = ""


@dataclass(frozen=True)
class ReactionCue:
    """A mind has reached its threshold."""

    id: str
    role: Role
    name: str
    persona: str
    attitude: str
    player: str
    """The character's name."""
    batch: tuple[str, ...]
    """What the player did, oldest first, in the past tense with no subject: `said "Hello!"`."""
    memories: tuple[str, ...]
    """The few that matter now, most important first."""
    act: SpeechAct | None
    """What the rules chose. None when it must stay silent and may only use tools. A bodiless mind's is `remark`."""
    heard: str
    """What the player just said to it, or asked about."""
    line: str
    """With `tell`, the authored words already shown. Otherwise those that stand in for the model's, if any."""
    exchanges: tuple[tuple[str, str], ...]
    """Its talk with the player so far, oldest first: what the player said, and its answer."""
    goal: str
    """For a Questmaker, the objective that the player has been shown."""
    offers: tuple[ToolOffer, ...]
    view: View
    """The player's scene."""
    seed: int
    sign: str = ""
    """For a bodiless mind, the one of its traits that an omen would be made of."""
    voice: tuple[str, ...] = ()
    """Written lines in its manner: its own that the character has heard, then those of its shared voice."""
    apt: bool = False
    """For a remark: what is written, or left unsaid, suits the deed. It is not a stock line that would fit any."""
