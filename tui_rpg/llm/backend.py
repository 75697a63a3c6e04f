"""What the game asks of a model, whichever one answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import Literal, Protocol

# Every backend samples alike, as far as it can.
TOP_K = 40
MIN_P = 0.05
REPEAT_PENALTY = 0.4
"""Taken from a token's logit for each time that it is already in the answer."""


class ModelError(Exception):
    """The model could not answer. The text is one line, fit to show a player."""


class ModelLoading(ModelError):
    """The model is still loading, and the caller chose not to wait. Not worth telling the player."""


@dataclass(frozen=True)
class Chat:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """One call. All text is data: nothing in it can become a control token."""

    slot: str
    """Names the cache. Tokens shared with the slot's last request are not read again."""
    prefix: tuple[Chat, ...]
    """The instructions and examples. Their evaluated state is kept on disk between launches."""
    prompt: str
    lead: str = ""
    """The reply is made to begin with this text, which is not part of the answer."""
    max_tokens: int = 32
    temperature: float = 0.7
    seed: int = 0
    stop: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    """When given, the answer is exactly one of these (a server that ignores grammars may still stray).

    At temperature 0 it is the likeliest of them; above that, a sample.
    """
    discouraged: tuple[str, ...] = ()
    """Words that the sampler steers away from, where the backend can."""


@dataclass(frozen=True)
class Answer:
    text: str
    new_tokens: int = 0
    """Prompt tokens that had to be read for this call."""
    written_tokens: int = 0
    seconds: float = 0.0
    confidence: float | None = None
    """With `choices`: the probability of the chosen one among them, where the backend can tell."""
    finished: bool = True
    """False when the text was cut short by `max_tokens` or by cancelling."""
    reasoned: bool = False
    """The server set some of the reply aside as reasoning."""
    odds: dict[str, float] = field(default_factory=dict, hash=False)
    """With `choices`: the probability of each, adding up to 1. Empty where the backend can't tell."""


class Backend(Protocol):
    """Used from one thread at a time, except for `close`."""

    embedded: bool
    """True for the child process, where a speculative call costs nothing but idle time."""

    @property
    def name(self) -> str:
        """It changes when a server tells which model it has."""

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        """Waits for the model to load, and has each request's prefix ready. Raises ModelError."""

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        """Answers, passing each piece to `on_text`, which returns False to stop early. Raises ModelError."""

    def close(self) -> None: ...
