"""Questions that need an answer, such as consent to a download."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Footer, OptionList, Static

from tui_rpg.llm import catalogue
from tui_rpg.llm.catalogue import Entry, Item
from tui_rpg.llm.text import amount
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.page import text


class Question(ModalScreen[None]):
    BINDINGS = [Binding("escape", "dismiss", "Not now", id="not-now", tooltip="Decide another time")]

    def __init__(self, title: str, body: str | Content, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._heading, self._answers = title, answers
        self._body = text(body) if isinstance(body, str) else body

    def compose(self) -> ComposeResult:
        with Vertical(id="window") as window:
            window.border_title = text(self._heading)
            yield Static(self._body, id="question")
            yield OptionList(*map(text, self._answers), markup=False)
        yield Footer(show_command_palette=False)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        if self.is_active:
            self.dismiss()
            list(self._answers.values())[message.option_index]()


class OfferScreen(Question):
    """`reason` is why the last model could not be had. While `browsing`, the player has picked this one."""

    def __init__(self, context: AppContext, entry: Entry, reason: str = "", browsing: bool = False) -> None:
        models, runtime = context.models, catalogue.runtime()
        opening = reason or (
            entry.summary
            if browsing
            else "A small language model can add prose to the story, and bring your premise into a new adventure. "
            "It runs on this machine, and nothing that you type leaves it."
        )
        facts = {
            "Model": entry.title,
            "Download": "none: it is already here" if entry.installed else _transfer(entry),
            **({} if runtime.installed else {"Runtime": f"llama.cpp: {runtime.routes}"}),
            "Licence": entry.licence,
            "Speed here": entry.sentence_wait(),
        }
        verb = "Finish the download" if entry.workshop.exists() else "Download it"
        answers: dict[str, Callable[[], object]] = {
            "Use it" if entry.usable else f"{verb}, and play meanwhile": lambda: models.use(entry)
        }
        if browsing:
            answers["Not now"] = lambda: None
        else:
            answers["Choose another model"] = lambda: self.app.call_later(self.app.run_action, "models")
            answers["Play without one, and don't ask again"] = lambda: models.use(None)
        title = "Try another model?" if reason else "Download this model?" if browsing else "Would you like a narrator?"
        if entry.quoted:
            title = "Download it at this size?"
            opening = reason or f"{entry.title} is a larger download than you were told."
        if reason:  # it comes up by itself, and an Enter that was meant for the menu must agree to nothing
            answers = {"Not now": lambda: None} | answers
        super().__init__(title, _described(opening, facts), answers)


class ReaderOfferScreen(Question):
    """`then` follows any answer, or none. Without it, the player came here from the list of models."""

    def __init__(self, context: AppContext, then: Callable[[], object] | None = None) -> None:
        self._then = then
        models, reader = context.models, catalogue.reader()
        opening = (
            "The reader is a very small model that works out what you mean, so that you can say and try things "
            "in your own words. It runs on this machine, and nothing that you type leaves it."
        )
        facts = {"Model": reader.title, "Download": _transfer(reader), "Licence": reader.licence}
        answers: dict[str, Callable[[], object]] = {"Download it, and play meanwhile": models.pull_reader}
        if then is None:
            answers["Not now"] = lambda: None
        else:
            answers["Play without it, and don't ask again"] = models.decline_reader
        super().__init__("Play in your own words?", _described(opening, facts), answers)

    def dismiss(self, result: None = None) -> AwaitComplete:
        dismissed = super().dismiss()
        if self._then:  # at once, so that the screen below never takes the questions to be over
            self._then()
        return dismissed


class RuntimeOfferScreen(Question):
    """For someone who brings a model file of their own."""

    def __init__(self, context: AppContext) -> None:
        runtime = catalogue.runtime()
        opening = "Your model needs llama.cpp to run it, which isn't installed."
        answers: dict[str, Callable[[], object]] = {
            "Get it, and play meanwhile": lambda: context.models.pull(runtime, remember=False),
            "Not now": lambda: None,
        }
        facts = {"Download": runtime.routes, "Licence": runtime.licence}
        super().__init__("Get the runtime?", _described(opening, facts), answers)


def offer_of(context: AppContext, item: Item, reason: str = "", browsing: bool = False) -> Question:
    if isinstance(item, Entry):
        return OfferScreen(context, item, reason, browsing)
    return ReaderOfferScreen(context) if item == catalogue.reader() else RuntimeOfferScreen(context)


def _transfer(item: Item) -> str:
    return f"{amount(item.download_size)} from Hugging Face, {item.download_wait}"


def _described(opening: str, facts: Mapping[str, str]) -> Content:
    rows = (Content.assemble(text(name.ljust(12), "$text-muted"), text(fact)) for name, fact in facts.items())
    return Content("\n").join([text(opening), Content(), *rows])
