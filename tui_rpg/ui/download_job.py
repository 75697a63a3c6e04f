"""One download at a time, behind the game."""

import logging
from collections.abc import Callable
from functools import partial
from threading import Event, Thread

from tui_rpg import paths
from tui_rpg.llm import download
from tui_rpg.llm.catalogue import Item
from tui_rpg.llm.download import DownloadError

Later = Callable[[Callable[[], None]], object]
"""Brings a call back to the UI thread."""


class DownloadJob:
    """Used from the UI thread, where it also calls back. `changed` is given a note for the player, or no text."""

    def __init__(self, later: Later, changed: Callable[[str], None]) -> None:
        self.item: Item | None = None
        """What is being downloaded."""
        self.progress = ""
        self._later, self._changed = later, changed
        self._cancel = Event()
        self._threads: list[Thread] = []

    def start(self, item: Item, ended: Callable[[DownloadError | None], None]) -> None:
        """`ended` is not called for a download that was stopped."""
        if self.item == item:
            return
        self.stop()
        self.item, self.progress, self._cancel = item, "connecting", Event()
        self._threads.append(Thread(target=self._pull, args=(item, ended, self._cancel), daemon=True))
        self._threads[-1].start()
        self._changed("")

    def stop(self) -> None:
        """What was downloaded is kept for the next attempt."""
        self._cancel.set()
        if self.item:
            self.item = None
            self._changed("")

    def close(self) -> None:
        """Waits for the download's process to end, so that it is not left behind."""
        self._cancel.set()
        while self._threads:
            self._threads.pop().join(5)

    def _pull(self, item: Item, ended: Callable[[DownloadError | None], None], cancel: Event) -> None:
        shown = ""

        def unless_stopped(call: Callable[[], None]) -> None:
            self._later(lambda: None if cancel.is_set() else call())

        def report(progress: download.DownloadProgress) -> None:
            nonlocal shown
            text = f"{progress.stage} {progress.fraction:.0%}" if progress.total else progress.stage
            if text != shown or progress.note:
                shown = text
                unless_stopped(partial(self._advanced, text, progress.note))

        failure = None
        try:
            download.pull(item, report, cancel)
        except DownloadError as error:
            failure = error
        except Exception:
            logging.getLogger(__name__).exception("the download failed")
            failure = DownloadError(f"The download failed; see {paths.log()}")
        unless_stopped(partial(self._ended, ended, failure))

    def _advanced(self, progress: str, note: str) -> None:
        self.progress = progress
        self._changed(note)

    def _ended(self, ended: Callable[[DownloadError | None], None], failure: DownloadError | None) -> None:
        self.item = None
        ended(failure)
