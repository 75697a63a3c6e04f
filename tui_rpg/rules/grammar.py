"""What the parser and the engine agree on: how a verb is typed, and what a typed clause comes to."""

from dataclasses import dataclass
from typing import Literal

Want = Literal[
    "any", "takeable", "held", "worn", "wearable", "person", "openable", "closable", "lockable", "holder", "edible",
    "drinkable", "light", "way", "place", "for_sale", "weapon",
]  # fmt: skip
"""What a verb would rather have, for choosing among things of one name and for `all`. Never a reason to refuse."""

OWN_GROUP = "In this story"
"""The heading of a world's own verbs, which win ties with the built-in ones."""


@dataclass(frozen=True)
class Grammar:
    """A verb's outward face.

    Each form is a row of tokens. Lower-case tokens are typed words, with `|` between alternatives, `_` joining
    the words of a phrase, and `?` after an optional one. Capitals are slots:

    - `TARGET`: one perceived entity; `TARGETS`: several, or `all`; `SECOND`: the other object.
    - `WAY`: a direction, as the target. `PLACE`: any known room, thing or person, as the target.
    - `TEXT`: free words, kept as typed.

    For example `take|get|pick_up TARGETS from|out_of SECOND`.
    """

    name: str
    forms: tuple[str, ...]
    help: str = ""
    """An example and a few words, as `put lamp on table: put something in or on something`."""
    group: str = ""
    """The heading it has in `help`."""
    target: Want = "any"
    second: Want = "any"
    grave: bool = False
    """Violent, or not to be taken back in the story. Its object is never guessed."""
    meta: bool = False
    """About the game, not in it. It takes no time, and a model never picks it."""


@dataclass(frozen=True)
class Command:
    """One action. `target` and `second` are ids from the view; `target` may be a direction."""

    verb: str
    target: str | None = None
    second: str | None = None
    text: str = ""
    stealthy: bool = False
    """Done quietly, secretly, or by sneaking."""
    actor: str | None = None
    """Whom the player told to do it: `Tom, open the box`."""
