"""Downloading, choosing and removing models."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_rpg.llm import catalogue, machine
from tui_rpg.llm.catalogue import Entry, Item
from tui_rpg.llm.text import amount
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.offer import Question, offer_of
from tui_rpg.ui.menus.page import Menu, Page, option
from tui_rpg.ui.model_manager import News


class ModelsScreen(Page):
    heading = "Models"
    lead = "A model adds prose and voices. Every story can be played without one."
    BINDINGS = [
        Binding("r,delete", "remove", "Remove", id="model-remove", tooltip="Delete its file"),
        Binding("s", "stop", "Stop download", id="model-stop", tooltip="It resumes where it left off"),
    ]

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._host = machine.detect()
        self._entries: list[Item | None] = [*catalogue.entries(), None]
        if catalogue.reader().installed or not machine.reader_problem():
            self._entries.insert(0, catalogue.reader())
        if context.models.wanted() == catalogue.runtime():
            self._entries.insert(0, catalogue.runtime())
        self._menu = Menu(*map(self._option, self._entries))
        first = context.models.chosen or catalogue.recommend(self._host)
        self._menu.highlighted = self._entries.index(first) if first else 0
        if (settings := context.models.usable) and not context.models.chosen:
            self.lead = f"In use: {'a server' if settings.server else settings.model}. Choosing below replaces it."

    @property
    def _highlighted(self) -> Item | None:
        return self._entries[self._menu.highlighted or 0]

    def body(self) -> ComposeResult:
        yield self._menu

    def on_mount(self) -> None:
        self.context.models.watchers.append(self._model_news)

    def on_unmount(self) -> None:
        self.context.models.watchers.remove(self._model_news)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        entry = self._entries[message.option_index]
        if entry and self.context.models.progress(entry):
            return
        if entry and not entry.usable:
            self.app.push_screen(offer_of(self.context, entry, browsing=True))
        elif isinstance(entry, Entry | None):
            self.context.models.use(entry)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "remove":
            return (entry := self._highlighted) is not None and (entry.installed or entry.workshop.exists())
        return action != "stop" or bool(self.context.models.activity)

    def action_stop(self) -> None:
        self.context.models.stop()

    def action_remove(self) -> None:
        if entry := self._highlighted:
            answers = {"Keep it": lambda: None, "Remove it": lambda: self.context.models.remove(entry)}
            self.app.push_screen(Question(f"Remove {entry.title}?", f"This frees up to {entry.size_text}.", answers))

    def _option(self, entry: Item | None) -> Option:
        models = self.context.models
        if entry is None:
            unused = not (models.usable or models.pulling)
            return option("No model", "The author's words alone.", note="✓ in use" if unused else "")
        if progress := models.progress(entry):
            state = f"↓ {progress}"
        elif entry.installed and not entry.usable:
            state = "needs the runtime"
        elif entry.installed:
            state = "✓ in use" if entry in (models.chosen, catalogue.reader()) else "installed"
        else:
            state = "partly downloaded" if entry.workshop.exists() else ""
        note = " · ".join(filter(None, (state, "recommended" if entry == catalogue.recommend(self._host) else "")))
        does = "understands what you type" if entry == catalogue.reader() else "runs your model"
        if isinstance(entry, Entry):
            does = entry.sentence_wait(self._host)
        size = entry.size_text if entry.installed else amount(entry.download_size)
        facts = f"{size} · {entry.licence} · {does}"
        return option(entry.title, f"{facts}\n{entry.summary}" if self.app.size.height >= 30 else facts, note=note)

    def _model_news(self, news: News) -> None:
        self._menu.fill(*map(self._option, self._entries))
        self.refresh_bindings()
