"""What the character knows of the exits whose end depends on the state."""

from tui_rpg.world.state import Table

ENDS: Table[tuple[str, ...]] = Table("ends", tuple[str, ...], lambda world, key: ())
"""By `room/direction`: the rooms that it has led to, the latest last."""
