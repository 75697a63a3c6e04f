"""Lines typed at a terminal with no escape codes, where a paste shows only as lines that arrive together."""

import os
import select
import sys
from collections import deque
from collections.abc import Iterator
from typing import BinaryIO

from tui_rpg.errors import Unusable
from tui_rpg.frontends import streams
from tui_rpg.session import pasting

_TOGETHER_SECONDS = 0.02
_MOST_LINES = 500


class Keyboard:
    def __init__(self, stream: BinaryIO) -> None:
        self._descriptor = stream.fileno()
        self._lines = streams.lines(stream)
        self._pasted: deque[str] = deque()
        self._begun = b""
        """A paste's last line, which has been taken from the terminal before its Enter."""
        self._ended = False

    def has_more(self) -> bool:
        """Whether the player has gone on to another line since the last was read."""
        return _waiting(self._descriptor, 0)

    def __iter__(self) -> Iterator[str | Unusable]:
        while not self._ended:
            try:
                self._pasted.extend(pasting.commands(self._together()) or [""] * (not self._ended))
            except Unusable as error:
                yield error
            while self._pasted:
                yield self._pasted.popleft()

    def _together(self) -> str:
        text = ""
        for _ in range(_MOST_LINES):
            line = next(self._lines, False)
            if isinstance(line, bool):
                self._ended = True
                break
            begun, self._begun = self._begun, b""
            text += streams.text(None if line is None else begun + line) + "\n"
            if _waiting(self._descriptor, _TOGETHER_SECONDS):
                continue
            self._begun = _unfinished(self._descriptor)
            rest = streams.text(self._begun)
            if not rest.strip() or len(pasting.commands(text + rest)) > len(pasting.commands(text)):
                break
        return text


def _waiting(descriptor: int, seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([descriptor], [], [], seconds)[0])


def _unfinished(descriptor: int) -> bytes:
    """What the terminal is holding back until Enter is pressed."""
    if sys.platform == "win32":
        return b""
    import termios

    try:
        usual = termios.tcgetattr(descriptor)
    except termios.error:  # the terminal has gone
        return b""
    keys, held = [*usual[6]], b""
    keys[termios.VMIN], keys[termios.VTIME] = 0, 0
    termios.tcsetattr(descriptor, termios.TCSANOW, [*usual[:3], usual[3] & ~termios.ICANON, *usual[4:6], keys])
    try:
        held = os.read(descriptor, streams.MAX_LINE_BYTES)
    finally:
        termios.tcsetattr(descriptor, termios.TCSANOW, usual)
    return held
