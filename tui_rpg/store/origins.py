"""Where each game's world was read from. That stays on this machine, since a path in a save would name its maker."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from tui_rpg import paths


def note(fingerprint: str, seed: int, origin: str) -> None:
    with suppress(OSError):
        file = filed_under(f"{fingerprint}/{seed}")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(os.fsencode(origin))


def recall(fingerprint: str, seed: int) -> str | None:
    try:
        return os.fsdecode(filed_under(f"{fingerprint}/{seed}").read_bytes()) or None
    except OSError:
        return None


def filed_under(key: str) -> Path:
    return paths.cache() / "worlds" / hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:32]
