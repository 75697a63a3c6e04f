"""Runs a program in a pseudo-terminal and times what it draws, as a player's terminal would receive it."""

import codecs
import os
import re
import select
import struct
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from tui_rpg import paths
from tui_rpg.errors import Unusable

_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_PATIENCE = 120.0
_UNLIKE_A_PLAYERS = ("COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE")


@contextmanager
def apart() -> Iterator[None]:
    """Keeps a benchmark out of the player's saves, settings and history. The models are shared."""
    before = dict(os.environ)
    os.environ.update(TUI_RPG_MODELS=str(paths.models()), TUI_RPG_HOME=str(paths.cache() / "bench"))
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


class Terminal:
    """`arguments` are Python's."""

    def __init__(self, arguments: Sequence[str], size: tuple[int, int] = (120, 40)) -> None:
        if sys.platform == "win32":
            raise Unusable("this needs a pseudo-terminal, which Windows does not have")
        import fcntl
        import pty
        import termios

        self.descriptor, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        env = {key: value for key, value in os.environ.items() if key not in _UNLIKE_A_PLAYERS}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.output = ""
        """Since the last keys were sent, escape sequences included."""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._since = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments], stdin=inner, stdout=inner, stderr=inner, env=env, start_new_session=True
        )
        os.close(inner)

    def send(self, keys: str) -> None:
        self.output, self._since = "", time.perf_counter()
        os.write(self.descriptor, keys.encode())

    def until(self, words: str) -> float:
        """Seconds from the launch, or from the last keys, until the words are drawn."""
        while words not in _ESCAPES.sub("", self.output):
            if not self._read(_PATIENCE):
                raise Unusable(f"the app never showed {words!r}; it wrote: {_ESCAPES.sub('', self.output)[-300:]}")
        return time.perf_counter() - self._since

    def idle(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0 and self._read(left):
            pass

    def drain(self) -> int:
        """Reads until the program ends, and gives its exit status."""
        while self._read(_PATIENCE):
            pass
        return self.process.wait(_PATIENCE)

    def close(self) -> None:
        self.process.terminate()
        self.drain()
        os.close(self.descriptor)

    def _read(self, timeout: float) -> bool:
        with suppress(OSError):
            if select.select([self.descriptor], [], [], timeout)[0] and (data := os.read(self.descriptor, 1 << 16)):
                self.output += self._decoder.decode(data)
                return True
        return False
