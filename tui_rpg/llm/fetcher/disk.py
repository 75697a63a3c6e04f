"""Room on the disk, and making sure that a file has reached it."""

import os
import shutil
from pathlib import Path

from tui_rpg.llm.download import Unobtainable
from tui_rpg.llm.text import amount

_SPARE_BYTES = 100_000_000
"""Left free, so that a download never takes the room that a save needs."""


def need_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE_BYTES:
        raise Unobtainable(f"it needs {amount(size + _SPARE_BYTES)} free in {folder.parent}, which has {amount(free)}.")


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
