"""A Python program run on a pseudo-terminal of its own."""

import os
import re
import select
import subprocess
import sys
from contextlib import suppress


class PseudoTerminal:
    def __init__(self, arguments):
        import termios  # Windows has none

        self._outer, inner = os.openpty()
        termios.tcsetwinsize(inner, (40, 120))
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": "120", "LINES": "40"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), inner)
        self.process = subprocess.Popen([sys.executable, *arguments], env=env, start_new_session=True, **streams)
        self._written = b""
        os.close(inner)

    @property
    def output(self):
        """Since the last keys were sent, escape sequences included."""
        return self._written.decode(errors="replace")

    def send(self, keys):
        self._written = b""
        os.write(self._outer, keys.encode())

    def until(self, words):
        while words not in re.sub(r"\x1b\[[0-?]*[ -/]*[@-~]", "", self.output):
            assert self._more(), f"{words!r} never appeared; the last output was {self.output[-300:]!r}"

    def drain(self):
        """Reads until the program ends, and gives its exit status."""
        while self._more():
            pass
        return self.process.wait(120)

    def close(self):
        self.process.terminate()
        self.drain()
        os.close(self._outer)

    def _more(self):
        size = len(self._written)
        with suppress(OSError):  # how Linux says that the other end has closed
            if select.select([self._outer], [], [], 120)[0]:
                self._written += os.read(self._outer, 65536)
        return len(self._written) > size
