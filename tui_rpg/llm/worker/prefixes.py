"""Evaluated prefixes, kept on disk between launches. Any file may be missing or damaged, at the cost of rereading."""

import hashlib
import os
import shutil
import time
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from tui_rpg.llm.worker.runtime import Snapshot

_LIMIT_BYTES = 1_000_000_000
_SPARE_BYTES = 500_000_000
"""A cache must never take the room that a save needs."""
_ABANDONED_SECONDS = 600
_CHECK_BYTES = 4


class Prefixes:
    def __init__(self, folder: Path, identity: str, limit: int = _LIMIT_BYTES) -> None:
        """`identity` names the model file and the build: state from any other would be nonsense."""
        self._folder, self._identity, self._limit = folder, identity, limit

    def load(self, tokens: list[int]) -> Snapshot | None:
        path = self._path(tokens)
        with suppress(OSError):
            content = np.fromfile(path, np.uint8)
            data = content[_CHECK_BYTES:]
            if data.size and content[:_CHECK_BYTES].tobytes() == _check(path, data.data):
                with suppress(OSError):
                    os.utime(path)
                return Snapshot(tokens, data)
            path.unlink()
        return None

    def has(self, tokens: list[int]) -> bool:
        with suppress(OSError):
            return self._path(tokens).exists()
        return False

    def save(self, snapshot: Snapshot) -> None:
        path = self._path(snapshot.tokens)
        draft = path.with_suffix(f".{os.getpid()}.draft")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._make_room(snapshot.data.size + _CHECK_BYTES):
                return
            try:
                with draft.open("wb") as file:
                    file.write(_check(path, snapshot.data.data))
                    file.write(snapshot.data.data)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _make_room(self, size: int) -> bool:
        """Deletes the least recently used."""
        if size > self._limit:
            return False
        for draft in self._folder.glob("*.draft"):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                draft.unlink(missing_ok=True)
        total = size
        for path in sorted(self._folder.glob("*.prefix"), key=lambda path: -path.stat().st_mtime_ns):
            total += path.stat().st_size
            if total > self._limit:
                path.unlink(missing_ok=True)
        return shutil.disk_usage(self._folder).free > size + _SPARE_BYTES

    def _path(self, tokens: list[int]) -> Path:
        key = hashlib.sha256(ascii((self._identity, tokens)).encode()).hexdigest()
        return self._folder / f"{key[:32]}.prefix"


def _check(path: Path, data: memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(_CHECK_BYTES, "little")
