"""What is kept of a card or a lorebook, whatever format it came in.

Every text is plain prose with no prompt, script or control character in it. It may hold `USER`, and lore `CHAR`.
"""

from dataclasses import dataclass
from typing import Literal

USER = "{{user}}"
"""Stands for the player's character."""
CHAR = "{{char}}"
"""Stands for whoever is speaking."""

Pronoun = Literal["he", "she", "they", "it"]


@dataclass(frozen=True)
class SampleDialogue:
    heard: str
    """What the player said. Empty for a line that the character volunteers."""
    reply: str


@dataclass(frozen=True)
class Lore:
    title: str
    keys: tuple[str, ...]
    """The phrases that raise it, in lower case. There is at least one."""
    text: str
    asks: tuple[str, ...] = ()
    """Questions that it answers."""


@dataclass(frozen=True)
class Lorebook:
    name: str
    entries: tuple[Lore, ...]
    left_out: tuple[str, ...] = ()
    """For the player: `2 entries that are switched off`."""


@dataclass(frozen=True)
class Card:
    name: str
    aliases: tuple[str, ...] = ()
    pronoun: Pronoun = "they"
    persona: str = ""
    description: str = ""
    """What is seen on looking at them."""
    speaks: bool = True
    greetings: tuple[str, ...] = ()
    """Speech or, for one who doesn't speak, narration. The card's first message comes first."""
    exchanges: tuple[SampleDialogue, ...] = ()
    lore: tuple[Lore, ...] = ()
    scenario: str = ""
    """Where the card's own story begins, which need not be true of any world."""
    creator: str = ""
    left_out: tuple[str, ...] = ()
    """For the player: `its system prompt`."""
