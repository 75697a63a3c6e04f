"""The tables of conversation: what is being talked of, what people remember, and what has been tried on them."""

from typing import Literal, NamedTuple

from tui_rpg.world.state import Table


class Thread(NamedTuple):
    """Where the conversation with someone stands."""

    subject: str = ""
    """What `it` means in the next thing said."""
    topic: str = ""
    answer: str = ""
    """The written answer to that topic, as it was shown."""
    heard: int = 0
    """A hash of the player's last words."""
    tick: int = 0
    stumped: bool = False
    """They had no answer to the last question."""
    told: str = ""
    """The last topic whose answer they gave and still stand by, however the talk has strayed since."""


class Recollection(NamedTuple):
    """Something that the player said to someone."""

    kind: Literal["claim", "promise", "slight", "bluff"]
    words: str
    raised: bool = False
    """They have brought it up."""
    quest: str = ""
    """For a promise, the quest that keeps it."""


class Ploy(NamedTuple):
    """A social move that has been tried on someone."""

    won: bool
    edge: int
    """The sum of its modifiers. Only a better one is worth another try."""
    tick: int
    words: str = ""
    exposed: bool = False


THREADS: Table[Thread] = Table("threads", Thread, lambda world, id: Thread())
NAMES_GIVEN: Table[str] = Table("names_given", str, lambda world, id: "")
"""The name that the player gave each NPC."""
RECOLLECTIONS: Table[tuple[Recollection, ...]] = Table("recollections", tuple[Recollection, ...], lambda world, id: ())
VOICES: Table[str] = Table("voices", str, lambda world, id: "")
"""The voice that the reader chose for someone whose author chose none, by their id in views."""
PLOYS: Table[Ploy | None] = Table("ploys", Ploy | None, lambda world, key: None)
"""By `npc/move/stake`."""
LEVERAGE: Table[int] = Table("leverage", int, lambda world, id: 0)
"""How much further someone will oblige the player than their liking would take them."""
WARINESS: Table[int] = Table("wariness", int, lambda world, id: 0)
"""How many ploys each NPC has seen through."""
DISCOUNTS: Table[int] = Table("discounts", int, lambda world, id: 0)
"""What haggling has taken off each seller's prices, in tenths."""
