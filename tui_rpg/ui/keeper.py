"""Which model the games use, and the download that may be running behind them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Event, Thread

from tui_rpg import paths
from tui_rpg.llm import catalogue, download
from tui_rpg.llm.catalogue import Entry
from tui_rpg.settings import Settings
from tui_rpg.ui.preferences import Preferences


@dataclass(frozen=True)
class News:
    """Something has changed. With no text, it is only the download's progress."""

    text: str = ""
    trouble: bool = False
    switched: bool = False
    """A running game should connect again."""


class ModelKeeper:
    """Used from the UI thread. `later` brings a call back to that thread from the download's."""

    def __init__(self, preferences: Preferences, later: Callable[[Callable[[], None]], object]) -> None:
        self.watchers: list[Callable[[News], None]] = []
        self.pulling: Entry | None = None
        self.progress = ""
        self.instead: Entry | None = None
        """The model to offer, after one was refused."""
        self._preferences, self._later = preferences, later
        self._cancel = Event()
        self._threads: list[Thread] = []

    @property
    def chosen(self) -> Entry | None:
        settings = self._preferences.current
        return None if settings.server else catalogue.find(settings.model)

    @property
    def usable(self) -> Settings | None:
        """The settings to connect with, unless there is nothing to connect to yet."""
        settings = self._preferences.current
        absent = self.chosen is not None and not self.chosen.installed
        return settings if settings.server or not (absent or settings.model.lower() in ("", "none")) else None

    @property
    def summary(self) -> str:
        if self.pulling:
            return f"{self.pulling.name}: {self.progress}"
        if (settings := self.usable) is None:
            return "no model"
        return "a server" if settings.server else catalogue.locate(settings.model).stem

    def wanted(self) -> Entry | None:
        """The model to ask the player about: one for this machine on a first run, or a chosen one that isn't here."""
        settings = self._preferences.current
        if not (settings.model or settings.server):
            return catalogue.recommend()
        return self.chosen if self.chosen and not self.chosen.installed else None

    def use(self, entry: Entry | None) -> None:
        """Downloads it first if need be. None is for the author's words alone."""
        self.instead = None
        if entry is None or entry.installed:
            self.stop()
            self._preferences.change(model=entry.name if entry else "none", server="")
            self._tell(News(switched=True))
            return
        if self.usable is None:  # so that the next launch offers to finish the download
            self._preferences.change(model=entry.name, server="")
        self.pull(entry, remember=True)

    def pull(self, entry: Entry, remember: bool) -> None:
        if self.pulling == entry:
            return
        self.stop()
        self.pulling, self.progress, self._cancel = entry, "connecting", Event()
        self._threads.append(Thread(target=self._pull, args=(entry, remember, self._cancel), daemon=True))
        self._threads[-1].start()
        self._tell(News())

    def stop(self) -> None:
        """What was downloaded is kept for the next attempt."""
        self._cancel.set()
        if self.pulling:
            self.pulling = None
            self._tell(News())

    def remove(self, entry: Entry) -> None:
        if self.pulling == entry:
            self.close()
            self.stop()
        try:
            download.remove(entry)
        except download.DownloadError as error:
            self._tell(News(str(error), trouble=True))
            return
        if in_use := self.chosen == entry:
            self._preferences.change(model="")
        self._tell(News(f"Removed {entry.name}.", switched=in_use))

    def close(self) -> None:
        """Waits for the download's process to end, so that it is not left behind."""
        self._cancel.set()
        while self._threads:
            self._threads.pop().join(5)

    def _tell(self, news: News) -> None:
        for watcher in list(self.watchers):
            watcher(news)

    def _pull(self, entry: Entry, remember: bool, cancel: Event) -> None:
        shown = ""

        def unless_stopped(call: Callable[[], None]) -> None:
            self._later(lambda: None if cancel.is_set() else call())

        def report(progress: download.Progress) -> None:
            nonlocal shown
            text = f"{progress.stage} {progress.fraction:.0%}"
            if text != shown or progress.note:
                shown = text
                unless_stopped(partial(self._advanced, text, progress.note))

        try:
            download.pull(entry, report, cancel)
        except download.DownloadError as error:
            unless_stopped(partial(self._failed, entry, str(error), isinstance(error, download.Refused)))
        except Exception:
            logging.getLogger(__name__).exception("the download failed")
            unless_stopped(partial(self._failed, entry, f"The download failed; see {paths.log()}", False))
        else:
            unless_stopped(partial(self._arrived, entry, remember))

    def _advanced(self, progress: str, note: str) -> None:
        self.progress = progress
        self._tell(News(note))

    def _failed(self, entry: Entry, why: str, refused: bool) -> None:
        self.pulling, self.instead = None, catalogue.next_after(entry.name) if refused else None
        advice = f"Press F8 to try {self.instead.name} instead." if self.instead else "Press F8 for the models."
        self._tell(News(f"{why.rstrip('.')}. {advice}", trouble=True))

    def _arrived(self, entry: Entry, remember: bool) -> None:
        self.pulling = None
        if remember:
            self._preferences.change(model=entry.name, server="")
        self._tell(News(f"{entry.name} is ready, and narrates from here on.", switched=True))
