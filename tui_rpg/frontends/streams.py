"""Reads lines of bounded length from standard input."""

from collections.abc import Iterator
from typing import BinaryIO

from tui_rpg.errors import Unusable
from tui_rpg.textfile import decode

MAX_LINE_BYTES = 64 * 1024


def lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Each line without its end or a byte-order mark. One over the limit is skipped, and gives None."""
    while True:
        line = stream.readline(MAX_LINE_BYTES + 1)
        if not line:
            return
        if len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(MAX_LINE_BYTES)
            yield None
        else:
            yield line.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n")


def text(line: bytes | None) -> str:
    """One of `lines`. Raises Unusable."""
    if line is None:
        raise Unusable(f"That line is longer than the limit of {MAX_LINE_BYTES:,} bytes.")
    return decode(line, "That line").text
