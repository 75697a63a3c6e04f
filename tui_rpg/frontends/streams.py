"""Reads lines of bounded length from standard input."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

MAX_LINE_BYTES = 64 * 1024


def lines(stream: BinaryIO, before: Callable[[], None] = lambda: None) -> Iterator[bytes | None]:
    """Each line without its end or a byte-order mark. One over the limit is skipped, and gives None."""
    while True:
        before()
        line = stream.readline(MAX_LINE_BYTES + 1)
        if not line:
            return
        if len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(MAX_LINE_BYTES)
            yield None
        else:
            yield line.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n")
