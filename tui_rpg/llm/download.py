"""Installs and removes what the catalogue lists. A child process does the work, so the game can be played meanwhile."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Event

from tui_rpg import paths, settings
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, pipe
from tui_rpg.llm.catalogue import Entry, Item, ReaderEntry, RuntimeEntry
from tui_rpg.llm.text import amount


class DownloadError(Unusable):
    """The model could not be installed. The text is one line, fit to show a player."""


class Unobtainable(DownloadError):
    """The hub won't serve this model, or the disk can't hold it. `catalogue.next_after` may do instead."""


class Resized(DownloadError):
    """The download is larger than was quoted, and nothing has been fetched. Pulling `entry` agrees to its size."""

    def __init__(self, quoted: Entry, size: int, why: str) -> None:
        super().__init__(f"{quoted.name} is a download of {amount(size)}, not {amount(quoted.download_size)}: {why}")
        self.entry = replace(quoted, quoted=size)


class Cancelled(DownloadError):
    """The caller stopped it. What was downloaded is kept for the next attempt."""


@dataclass(frozen=True)
class DownloadProgress:
    stage: str
    done: int = 0
    total: int = 0
    """Bytes, tensors or files to compile. 0 where there is nothing to count."""
    note: str = ""
    """Something to tell the player once, such as a change of route."""

    @property
    def fraction(self) -> float:
        return min(1.0, self.done / self.total) if self.total else 0.0


Report = Callable[[DownloadProgress], None]


def pull(model: str | Item, progress: Report | None = None, cancel: Event | None = None) -> Path:
    """Blocks until it is usable, calling `progress` on this thread. What is already there costs nothing.

    A language model brings the runtime. The runtime, asked for by itself, is installed even if the environment has one.
    """
    entry = catalogue.item(model) if isinstance(model, str) else model
    cancel = cancel or Event()
    with ExitStack() as locks:
        for missing in _missing(entry):
            locks.enter_context(_locked(missing, cancel))
        if needed := _missing(entry):  # another game may have finished while this one waited
            _fetch(entry, needed, progress or (lambda _: None), cancel)
    return entry.path


def _missing(entry: Item) -> list[Item]:
    if isinstance(entry, RuntimeEntry):
        return [] if entry.path.exists() else [entry]
    needs = [entry, catalogue.runtime()] if isinstance(entry, Entry) else [entry]
    return [item for item in needs if not item.installed]


def damaged(entry: Item) -> bool:
    """Reads all of it, or tries the runtime out. A GGUF file put there by hand is trusted."""
    if isinstance(entry, RuntimeEntry) and entry.installed:
        from tui_rpg.llm.fetcher import proof

        try:
            proof.prove()
        except proof.Unproven:
            return True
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
        entry.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(entry.path.parent / f".{entry.name}.lock")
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
        raise DownloadError(f"{error.filename or entry.path.parent}: can't be written: {error.strerror}") from error


def _heed(cancel: Event, entry: Item) -> None:
    if cancel.is_set():
        raise Cancelled(f"The download of {entry.name} was stopped. It will resume where it left off.")


def _fetch(entry: Item, needed: list[Item], progress: Report, cancel: Event) -> None:
    order: pipe.Message = {"type": "pull"}
    for item in needed:
        if isinstance(item, RuntimeEntry):
            item = replace(item, index=settings.load().runtime_index or item.index)
        order["model" if isinstance(item, Entry) else item.name] = asdict(item)
    child = pipe.Child(pipe.python("tui_rpg.llm.fetcher"), _environment())
    try:
        child.send(order)
        while True:
            _heed(cancel, entry)
            match child.receive(0.05):
                case {"type": "progress", "stage": stage, "done": done, "total": total, "note": note}:
                    progress(DownloadProgress(stage, done, total, note))
                case {"type": "done"}:
                    return
                case {"type": "resized", "size": size, "why": why} if isinstance(entry, Entry):
                    raise Resized(entry, size, why)
                case {"type": "error", "text": text, "refused": refused}:
                    raise (Unobtainable if refused else DownloadError)(f"{entry.name} can't be installed: {text}")
                case {"type": "exit"}:
                    raise DownloadError(f"The download of {entry.name} stopped unexpectedly; see {paths.log()}")
    finally:
        child.end()


def _environment() -> dict[str, str]:
    # GNOME and some proxy apps write socks://, a scheme that neither httpx nor pip knows.
    proxies = {name: url for name, url in os.environ.items() if name.lower().endswith("_proxy")}
    spelt_out = {name: url.replace("socks://", "socks5h://", 1) for name, url in proxies.items()}
    return {**os.environ, **spelt_out, "HF_HUB_DISABLE_TELEMETRY": "1"}
