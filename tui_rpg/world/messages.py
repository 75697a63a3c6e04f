"""Semantic messages: all that a front end is given to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tui_rpg.english import clean

MessageType = Literal["narrative", "room", "npc", "owner", "quest", "discovery", "roll", "ending", "system", "error"]
Source = Literal["engine", "model"]
Outcome = Literal["done", "refused", "question", "confirm", "not_understood"]


@dataclass(frozen=True)
class Message:
    """`content` is plain text that says everything. `payload` repeats it in parts, for richer front ends.

    Payloads: `room` has title, description, listing (sentences) and exits (direction, label); `roll` has stat,
    dice, bonus, total and, for open checks, difficulty and result; `ending` has title and kind; `quest` has title
    and status; `discovery` has kind; a `narrative` that is only an aside, such as "(first taking the key)", has aside.
    """

    type: MessageType
    content: str
    source: Source = "engine"
    speaker: str | None = None
    payload: Mapping[str, Any] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "content", clean(self.content))

    def to_json(self) -> dict[str, Any]:
        extras = {"speaker": self.speaker, "payload": self.payload}
        return {"type": self.type, "content": self.content, "source": self.source} | {
            key: value for key, value in extras.items() if value is not None
        }
