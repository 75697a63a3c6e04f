"""Which model the games use, and the downloads that may be running behind them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tui_rpg.llm import catalogue, download, machine
from tui_rpg.llm.catalogue import Entry, Item, ReaderEntry
from tui_rpg.llm.download import DownloadError
from tui_rpg.settings import Settings
from tui_rpg.ui.download_job import DownloadJob, Later
from tui_rpg.ui.preferences import Preferences


@dataclass(frozen=True)
class News:
    """Something has changed. With no text, it is only the download's progress."""

    text: str = ""
    trouble: bool = False
    switched: bool = False
    """A running game should connect again."""


class ModelManager:
    """Used from the UI thread. `later` brings a call back to that thread from the download's."""

    def __init__(self, preferences: Preferences, later: Later) -> None:
        self.watchers: list[Callable[[News], None]] = []
        self.instead: Entry | None = None
        """What to offer next: another model after a refusal, or the same at its true size."""
        self._preferences = preferences
        self._jobs = [DownloadJob(later, lambda note: self._tell(News(note))) for _ in range(2)]
        self._reader_job, self._model_job = self._jobs

    @property
    def pulling(self) -> Item | None:
        """The language model, or the runtime, that is on its way."""
        return self._model_job.item

    @property
    def activity(self) -> str:
        """Each download that is running, and how far it has come."""
        return " · ".join(f"{job.item.name}: {job.progress}" for job in self._jobs if job.item)

    def progress(self, item: Item) -> str:
        """Nothing unless it is being downloaded."""
        return next((job.progress for job in self._jobs if job.item == item), "")

    @property
    def chosen(self) -> Entry | None:
        settings = self._preferences.current
        return None if settings.server else catalogue.find(settings.model)

    @property
    def usable(self) -> Settings | None:
        """The settings to connect with, unless there is nothing to connect to yet."""
        settings = self._preferences.current
        return settings if settings.server or not (settings.model.lower() in ("", "none") or self._lacking()) else None

    @property
    def summary(self) -> str:
        if self.activity:
            return self.activity
        if (settings := self.usable) is None:
            return "no model"
        return "a server" if settings.server else catalogue.locate(settings.model).stem

    def wants_reader(self) -> bool:
        """Whether to ask the player about it."""
        return self._preferences.current.offer_reader and not (catalogue.reader().installed or machine.reader_problem())

    def pull_reader(self) -> None:
        self._reader_job.start(catalogue.reader(), self._reader_ended)

    def decline_reader(self) -> None:
        self._preferences.change(offer_reader=False)

    def wanted(self) -> Item | None:
        """What to ask the player about: a model for this machine on a first run, or what the chosen one lacks."""
        settings = self._preferences.current
        return self._lacking() if settings.model or settings.server else catalogue.recommend()

    def _lacking(self) -> Item | None:
        settings = self._preferences.current
        if self.chosen:
            return None if self.chosen.usable else self.chosen
        own_file = not settings.server and settings.model.lower() not in ("", "none")
        return catalogue.runtime() if own_file and not catalogue.runtime().installed else None

    def use(self, entry: Entry | None) -> None:
        """Downloads it first if need be. None is for the author's words alone."""
        self.instead = None
        if entry is None or entry.usable:
            self._model_job.stop()
            self._preferences.change(model=entry.name if entry else "none", server="")
            self._tell(News(switched=True))
            return
        if self.usable is None:  # so that the next launch offers to finish the download
            self._preferences.change(model=entry.name, server="")
        self.pull(entry, remember=True)

    def pull(self, entry: Item, remember: bool) -> None:
        """Without `remember`, it is what the settings or the command line already name."""
        self._model_job.start(entry, partial(self._model_ended, entry, remember))

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()

    def remove(self, entry: Item) -> None:
        for job in self._jobs:
            if job.item == entry:
                job.close()
                job.stop()
        try:
            download.remove(entry)
        except DownloadError as error:
            self._tell(News(str(error), trouble=True))
            return
        if in_use := self.chosen == entry:
            self._preferences.change(model="")
        if isinstance(entry, ReaderEntry):
            self.decline_reader()
        self._tell(News(f"Removed {entry.name}.", switched=in_use))

    def close(self) -> None:
        for job in self._jobs:
            job.close()

    def _tell(self, news: News) -> None:
        for watcher in list(self.watchers):
            watcher(news)

    def _reader_ended(self, failure: DownloadError | None) -> None:
        if failure:
            self._tell(News(f"{str(failure).rstrip('.')}. Press F8 for the models.", trouble=True))
        else:
            self._tell(News("The reader is ready, so the game understands more of what you type."))

    def _model_ended(self, entry: Item, remember: bool, failure: DownloadError | None) -> None:
        if isinstance(failure, download.Resized) and not remember:  # the player named it, and was quoted nothing
            self.pull(failure.entry, remember)
            self._tell(News(str(failure)))
        elif isinstance(failure, download.Resized):
            self.instead = failure.entry
            self._tell(News(f"{failure} Press F8 to decide.", trouble=True))
        elif failure:
            refused = isinstance(failure, download.Unobtainable) and isinstance(entry, Entry)
            self.instead = catalogue.next_after(entry.name) if refused else None
            advice = f"Press F8 to try {self.instead.name} instead." if self.instead else "Press F8 for the models."
            self._tell(News(f"{str(failure).rstrip('.')}. {advice}", trouble=True))
        else:
            if remember:
                self._preferences.change(model=entry.name, server="")
            name = entry.name if isinstance(entry, Entry) else "Your model"
            self._tell(News(f"{name} is ready, and narrates from here on.", switched=True))
