"""Both ends of a child process that speaks JSON lines and never outlives its parent."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any

import psutil

from tui_rpg import paths

Message = dict[str, Any]
POLL_SECONDS = 0.01
"""How often a call in progress looks at its cancel event. Nothing polls between calls."""


def python(module: str) -> list[str]:
    # -P keeps the current folder, which may hold someone else's world, off the import path.
    return [sys.executable, "-P", "-m", module]


class Child:
    """The parent's end. Threads do the reading and writing, so a frozen child can't block the caller."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        with ExitStack() as stack:
            errors: IO[bytes] | int = subprocess.DEVNULL
            with suppress(OSError):
                paths.log().parent.mkdir(parents=True, exist_ok=True)
                errors = stack.enter_context(paths.log().open("ab"))
            # A process group of its own keeps Ctrl+C from reaching it: the parent decides when it ends.
            apart: dict[str, Any] = {"process_group": 0}
            if sys.platform == "win32":
                apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
            self._process: subprocess.Popen[bytes] = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, env=environment, **apart
            )
        self.pid = self._process.pid
        self._inbox: SimpleQueue[Message] = SimpleQueue()
        self._outbox: SimpleQueue[Message | None] = SimpleQueue()
        Thread(target=self._read, args=[self._process.stdout], name="child-reader", daemon=True).start()
        Thread(target=self._write, args=[self._process.stdin], name="child-writer", daemon=True).start()

    def send(self, message: Message) -> None:
        self._outbox.put(message)

    def receive(self, timeout: float = POLL_SECONDS) -> Message | None:
        """The next message, or None if there is none yet. The last is always of type `exit`."""
        try:
            return self._inbox.get(timeout=timeout)
        except Empty:
            return None

    def end(self) -> None:
        helpers = _descendants(self.pid) if self._process.poll() is None else []
        self._process.kill()
        _kill(helpers)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                with suppress(ValueError):  # a library's chatter, or a line cut off by a crash
                    message = json.loads(line)
                    if isinstance(message, dict) and "type" in message:
                        self._inbox.put(message)
        self._outbox.put(None)
        self._inbox.put({"type": "exit", "code": self._process.wait()})

    def _write(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while (message := self._outbox.get()) is not None:
                stream.write(json.dumps(message).encode() + b"\n")
                stream.flush()


class Parent:
    """The child's end. However the parent dies, the pipe closes, and this process exits at once."""

    def __init__(self, on_message: Callable[[Message], None]) -> None:
        # The pipes move off the standard descriptors, where native libraries print, and where on Windows a
        # pending read blocks the loading of DLLs.
        incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = Lock()
        Thread(target=self._read, args=[incoming, on_message], daemon=True).start()

    def send(self, kind: str, **fields: object) -> None:
        try:
            with self._lock:
                self._outgoing.write(json.dumps({"type": kind, **fields}).encode() + b"\n")
                self._outgoing.flush()
        except OSError:
            _leave()

    @staticmethod
    def _read(stream: IO[bytes], on_message: Callable[[Message], None]) -> None:
        try:
            for line in stream:
                on_message(json.loads(line))
        finally:
            _leave()


def _leave() -> None:
    try:
        _kill(_descendants(os.getpid()))
    finally:
        os._exit(0)


def _descendants(pid: int) -> list[psutil.Process]:
    """A compiler, say. A process group wouldn't hold them all: Ninja gives each of its jobs a new one."""
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
