"""Installs and removes catalogue models. A child process does the work, so the game can be played meanwhile."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from threading import Event
from typing import Literal

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, pipe
from tui_rpg.llm.catalogue import Entry, Item, ReaderEntry

Stage = Literal["downloading", "verifying", "converting", "quantizing"]


class DownloadError(Unusable):
    """The model could not be installed. The text is one line, fit to show a player."""


class Refused(DownloadError):
    """The hub won't serve this model, or the disk can't hold it. `catalogue.next_after` may do instead."""


class Cancelled(DownloadError):
    """The caller stopped it. What was downloaded is kept for the next attempt."""


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int
    total: int
    """Bytes while downloading or verifying, tensors after that."""
    note: str = ""
    """Something to tell the player once, such as a change of route."""

    @property
    def fraction(self) -> float:
        return min(1.0, self.done / self.total) if self.total else 0.0


def pull(model: str | Item, progress: Callable[[Progress], None] | None = None, cancel: Event | None = None) -> Path:
    """Blocks until the model is installed, calling `progress` on this thread. One already there costs nothing."""
    entry = catalogue.item(model) if isinstance(model, str) else model
    cancel = cancel or Event()
    if not entry.installed:
        with _locked(entry, cancel):
            if not entry.installed:  # another game may have finished it while this one waited
                _fetch(entry, progress or (lambda _: None), cancel)
    return entry.path


def damaged(entry: Item) -> bool:
    """Whether it has changed since it was installed. Reads all of it. A GGUF file put there by hand is trusted."""
    try:
        if isinstance(entry, ReaderEntry) and entry.path.exists():
            return any(_sha256(entry.path / file.name) != file.sha256 for file in entry.files)
        if isinstance(entry, Entry) and entry.installed and entry.checksum_path.exists():
            return _sha256(entry.path).encode() != entry.checksum_path.read_bytes().strip()
    except OSError:
        return True
    return False


def remove(entry: Item) -> bool:
    """Deletes it and any unfinished download of it. False if there was neither."""
    if not (entry.path.exists() or entry.workshop.exists()):
        return False
    with _locked(entry, None):
        entry.workshop.mkdir(exist_ok=True)
        if entry.path.exists():  # a folder goes in one step, so that no game finds half of it
            entry.path.rename(Path(tempfile.mkdtemp(dir=entry.workshop)) / "removed")
        if isinstance(entry, Entry):
            entry.checksum_path.unlink(missing_ok=True)
        shutil.rmtree(entry.workshop)
    return True


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _locked(entry: Item, cancel: Event | None) -> Iterator[None]:
    """Keeps two games off one model's files. Waits for the other only if there is a `cancel` to end the wait."""
    from filelock import FileLock, Timeout

    try:
        paths.models().mkdir(parents=True, exist_ok=True)
        lock = FileLock(paths.models() / f".{entry.name}.lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.1)
            except Timeout:
                if cancel is None:
                    raise DownloadError(f"{entry.name} is being downloaded by another game; stop that first.") from None
                _heed(cancel, entry)
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise DownloadError(f"{error.filename or paths.models()}: can't be written: {error.strerror}") from error


def _heed(cancel: Event, entry: Item) -> None:
    if cancel.is_set():
        raise Cancelled(f"The download of {entry.name} was stopped. It will resume where it left off.")


def _fetch(entry: Item, progress: Callable[[Progress], None], cancel: Event) -> None:
    child = pipe.Child(pipe.python("tui_rpg.llm.fetcher"), os.environ)
    try:
        child.send({"type": "reader" if isinstance(entry, ReaderEntry) else "model", "entry": asdict(entry)})
        while True:
            _heed(cancel, entry)
            match child.receive(0.05):
                case {"type": "progress", "stage": stage, "done": done, "total": total, "note": note}:
                    progress(Progress(stage, done, total, note))
                case {"type": "done"}:
                    return
                case {"type": "error", "text": text, "refused": refused}:
                    raise (Refused if refused else DownloadError)(f"{entry.name} can't be installed: {text}")
                case {"type": "exit"}:
                    raise DownloadError(f"The download of {entry.name} stopped unexpectedly; see {paths.log()}")
    finally:
        child.end()
