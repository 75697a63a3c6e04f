"""What a session hands to a front end."""

from dataclasses import dataclass

from tui_rpg.rules.recounting import Performed
from tui_rpg.rules.turn import Trigger
from tui_rpg.world.messages import Message, Outcome


@dataclass(frozen=True)
class Result:
    """The answer to a line. It is on disk before it is returned."""

    turn: int
    outcome: Outcome = "done"
    messages: tuple[Message, ...] = ()
    actions: tuple[Performed, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    """Unfiltered, so for debugging only."""
    rewound: bool = False
    """The head has moved to another turn, so a front end that shows history should read it again."""
    quit: bool = False


@dataclass(frozen=True)
class Arrived:
    """Messages that follow the last result: a sentence of narration, a mind's words, or news of the model."""

    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Thinking:
    who: str | None
    """`The narrator`, or a name that the character knows. None when the model is idle or its work is private."""
    shown: bool = True
    """False when nothing may come of it, so that the player isn't kept watching for words."""


@dataclass(frozen=True)
class Traits:
    """The traits of one narration's subjects, in the order sent."""

    turn: int
    subjects: tuple[tuple[str, tuple[str, ...]], ...]
    sent: bool
    """False when no model was asked, in which case these are all that the serializer offered."""


Update = Arrived | Thinking | Traits
