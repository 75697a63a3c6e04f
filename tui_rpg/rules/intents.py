"""What a typed clause comes to. The parser reads a line once, into these, and the rules act on nothing else."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Intent:
    """`target` and `second` are ids from the view; `target` may be a direction."""

    verb: str
    target: str | None = None
    second: str | None = None
    text: str = ""
    """The player's free words, to be shown or remembered. The rules never look inside them."""
    stealthy: bool = False
    """Done quietly, secretly, or by sneaking."""
    amount: int | None = None
    """The number that went with it: coins, minutes, or turns to undo."""
    keywords: frozenset[str] = field(default=frozenset(), compare=False)
    """The phrases that the world's rules listen for, of which the free words hold these."""
    terms: frozenset[str] = field(default=frozenset(), compare=False)
    """The stems of the free words, for picking out a stat, a quest or a goal."""

    @property
    def deed(self) -> "Intent":
        """What is to be done, by whoever is to do it."""
        return self

    @property
    def others(self) -> tuple[str | None, ...]:
        """Who and what it involves, besides the deed's target."""
        return (self.second,)


@dataclass(frozen=True)
class Command(Intent):
    """A verb that the engine or the world defines."""


@dataclass(frozen=True)
class Query(Intent):
    """About the game, and free of time."""


@dataclass(frozen=True)
class Speech(Intent):
    """Something said, to the `target` or to the air."""

    order: Command | None = None
    """What the listener is told to do."""

    @property
    def deed(self) -> Intent:
        return self.order or self

    @property
    def others(self) -> tuple[str | None, ...]:
        return (self.order.second, self.target) if self.order else (self.second,)


@dataclass(frozen=True)
class Attempt(Intent):
    """An action that no verb covers. Its verb is a move, and `second` is the means."""

    purpose: str = ""
