"""The game's side of the model process: starts it, calls it, and replaces it when it dies or hangs."""

import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Event, Lock
from time import monotonic, perf_counter

from tui_rpg import paths
from tui_rpg.llm import llamacpp, modelfile, pipe
from tui_rpg.llm.backend import Answer, ModelError, ModelLoading, Request
from tui_rpg.llm.pipe import Child, Message

_TUNING = {
    # Threads wait for each other by spinning. Too long a spin starves the thread that it is waiting for
    # whenever a core is busy; none at all means a sleep and a wake-up for every operation.
    "GOMP_SPINCOUNT": "3000",
    "KMP_BLOCKTIME": "1",
    # Every token goes through all the weights, which is quicker when Linux keeps them in huge pages.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
    # NumPy would start a pool of threads that is never used.
    "OPENBLAS_NUM_THREADS": "1",
}


@dataclass(frozen=True)
class Timeouts:
    """All in seconds. A process at work reports every second, however slow the machine is."""

    loading: float = 90.0
    working: float = 15.0
    first_rest: float = 2.0
    """One failure is retried at once. After the second there is this pause, which doubles each time."""
    longest_rest: float = 60.0


@dataclass(frozen=True)
class Loaded:
    pid: int
    threads: int
    gpu: bool
    context: int


class Embedded:
    embedded = True

    def __init__(
        self,
        path: Path,
        name: str = "",
        threads: int = 0,
        *,
        command: Sequence[str] = (),
        patience: Timeouts | None = None,
    ) -> None:
        self.name = name or path.stem
        self.path = path.absolute()
        self.loaded: Loaded | None = None
        """Set once a call has seen the current process finish loading."""
        self._threads = threads
        self._command = command or pipe.python("tui_rpg.llm.worker")
        self._patience = patience or Timeouts()
        self._lock = Lock()
        self._closed = False
        self._child: Child | None = None
        self._calls = 0
        self._silence = 0.0
        self._failures = 0
        self._failure = ""
        self._retry_at = 0.0
        self._file_tried: object = None
        self._start()

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        self._call({"type": "warm", "requests": [asdict(request) for request in requests]}, cancel, None)

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        """Waits for the model to load, and raises ModelLoading if it is cancelled before then."""
        started = perf_counter()
        answer = self._call({"type": "generate", "request": asdict(request)}, cancel, on_text)
        if answer.written_tokens:
            self._failures = 0
        return replace(answer, seconds=perf_counter() - started)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop()

    def _call(self, order: Message, cancel: Event, on_text: Callable[[str], bool] | None) -> Answer:
        child = self._ready(cancel)
        answer = Answer("", finished=False)
        if cancel.is_set():
            return answer
        call = self._calls = self._calls + 1
        child.send(order | {"id": call})
        try:
            while not cancel.is_set():
                message = self._receive(child, self._patience.working)
                if message.pop("id", None) != call:  # the tail of a cancelled call, or a pulse
                    continue
                match message:
                    case {"type": "done", **fields}:
                        return Answer(**fields)
                    case {"type": "error", "text": text}:
                        raise ModelError(text)
                    case {"type": "text", "text": piece, **fields}:
                        answer = Answer(answer.text + piece, **fields)
                        if piece and on_text and on_text(piece) is False:
                            break
            return answer
        finally:
            # The caller doesn't wait for the process to notice. Cancelling a finished call does nothing.
            child.send({"type": "cancel", "id": call})

    def _ready(self, cancel: Event) -> Child:
        if not self._child and (monotonic() >= self._retry_at or self._file() != self._file_tried):
            self._start()
        child = self._child
        if not child:
            raise ModelError("The model has been closed." if self._closed else self._failure)
        while not self.loaded:
            match self._receive(child, self._patience.loading):
                case {"type": "ready", **fields}:
                    self.loaded = Loaded(child.pid, **fields)
                case {"type": "failed", "text": text}:
                    raise self._failed(text, restart=False)
                case {"type": "nothing"} if cancel.is_set():
                    raise ModelLoading(f"The model {self.name} is still loading.")
        return child

    def _receive(self, child: Child, patience: float) -> Message:
        message = child.receive()
        if message is None:
            # Counted in waits rather than by the clock, so that a suspended game doesn't blame the model,
            # and across calls, so that a hang is found even if the player cancels each of them.
            self._silence += pipe.POLL_SECONDS
            if self._silence > patience:
                raise self._failed(f"The model {self.name} stopped answering, and will be restarted.")
            return {"type": "nothing"}
        self._silence = 0.0
        if message["type"] != "exit":
            return message
        if self._closed:
            raise ModelError("The model has been closed.")
        if self.loaded:
            raise self._failed(f"The model {self.name} stopped unexpectedly, and will be restarted.")
        cause = f"it may be damaged or too large for the memory that is free; see {paths.log()}"
        raise self._failed(f"The model {self.path} crashed while loading: {cause}", restart=False)

    def _failed(self, text: str, *, restart: bool = True) -> ModelError:
        """Every call gives this same line until the next attempt, so that the player can be told only once."""
        self._stop()
        self._failure = text
        self._failures += 1
        if restart and self._failures == 1:
            self._retry_at = 0.0
            self._start()
        else:
            rest = self._patience.first_rest * 2 ** min(max(0, self._failures - 2), 16)
            self._retry_at = monotonic() + min(rest, self._patience.longest_rest)
        return ModelError(text)

    def _start(self) -> None:
        self._file_tried = self._file()
        if problem := modelfile.problem(self.path) or (None if llamacpp.location() else llamacpp.MISSING):
            self._failure = problem
            return
        with self._lock:
            if self._closed:
                return
            try:
                self._child = Child(self._command, _TUNING | dict(os.environ))
            except OSError as error:
                self._failure = f"The model process can't be started: {error.strerror}."
                return
            self._silence = 0.0
            self._child.send({"type": "load", "path": str(self.path), "threads": self._threads})

    def _stop(self) -> None:
        with self._lock:
            child, self._child, self.loaded = self._child, None, None
        if child:
            child.end()

    def _file(self) -> object:
        """Changes when the file is replaced, which is reason to try again at once."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns
