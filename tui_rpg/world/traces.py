"""The tables of what attempts leave behind.

Their keys are ids, or `room#noun` for scenery that is only mentioned, or `holder#name` for a detail.
"""

from typing import Literal, NamedTuple

from tui_rpg.world.state import Table

TraceKind = Literal[
    "marked", "smeared", "carved", "damaged", "blunted", "remains", "toppled", "moved", "placed", "wet", "scorched",
    "covered", "tied", "wedged", "shaped", "dug", "cleaned", "disguised",
]  # fmt: skip


class Trace(NamedTuple):
    kind: TraceKind
    text: str
    """A whole sentence, for descriptions."""
    by: str = ""
    """The thing that it depends on, such as the wedge. When that is moved, the trace goes."""
    words: str = ""
    """The part of the text that is the player's own."""


class Joint(NamedTuple):
    part: str
    name: str
    """What the two are called together."""


TRACES: Table[tuple[Trace, ...]] = Table("traces", tuple[Trace, ...], lambda world, key: ())
JOINTS: Table[Joint | None] = Table("joints", Joint | None, lambda world, id: None)
"""By the thing that the part is fastened to."""
PERCH: Table[str] = Table("perch", str, lambda world, key: "")
"""What the player is standing on, as it is called."""
FETCHED: Table[bool] = Table("fetched", bool, lambda world, id: False)
"""It was out of reach, and has been brought down."""
DISTRACTED: Table[tuple[int, int] | None] = Table("distracted", tuple[int, int] | None, lambda world, id: None)
"""The tick at which each NPC's attention was drawn away, and the last for which it stays so."""
FOOLED: Table[int] = Table("fooled", int, lambda world, id: 0)
"""How often that has happened."""
UNFOOLED: Table[tuple[str, ...] | None] = Table("unfooled", tuple[str, ...] | None, lambda world, key: None)
"""While the player has a makeshift disguise, those who saw it put on."""
SHOVES: Table[int] = Table("shoves", int, lambda world, id: 0)
"""How often others have tried each wedged door."""
MISSES: Table[tuple[str, ...]] = Table("misses", tuple[str, ...], lambda world, key: ())
"""By `move/subject`, the ways that were tried and failed."""
YIELDED: Table[bool] = Table("yielded", bool, lambda world, key: False)
"""By `obstacle/entry`."""
