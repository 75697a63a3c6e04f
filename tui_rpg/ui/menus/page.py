"""What the menu screens have in common."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from tui_rpg.english import clean
from tui_rpg.errors import Unusable
from tui_rpg.ui.context import AppContext, Play

if TYPE_CHECKING:
    from tui_rpg.session.session import Session

T = TypeVar("T")


def text(words: str, style: str = "") -> Content:
    """Outside text, as a widget may be given it: never markup, and nothing that a terminal would obey."""
    return Content.styled(clean(words), style) if style else Content(clean(words))


def option(title: str, detail: str = "", id: str | None = None, note: str = "") -> Option:
    lines = [Content.assemble(text(title, "bold"), text(f"  {note}" if note else "", "$text-success"))]
    return Option(Content("\n").join([*lines, text(detail, "$text-muted not bold")] if detail else lines), id)


class Menu(OptionList):
    """Entries with a blank line between them."""

    BINDINGS = [Binding("enter", "select", "Choose", id="choose", tooltip="The entry that is highlighted")]

    def __init__(self, *options: Option) -> None:
        super().__init__(markup=False)
        self.fill(*options)

    def fill(self, *options: Option) -> None:
        at = self.highlighted or 0
        self.set_options([each for entry in options for each in (entry, None)][:-1])
        self.highlighted = min(at, len(options) - 1) if options else None


class Page(Screen[None]):
    """A heading over a column in the middle of the screen."""

    BINDINGS = [Binding("escape", "back", "Back", id="page-back", tooltip="To the screen before")]
    heading = ""
    lead = ""
    back = "dismiss"
    """The action that Esc takes."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._busy = False

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            if self.heading:
                yield Static(text(self.heading), id="heading")
                yield Static(text(self.lead), id="lead")
            yield from self.body()
        yield Footer()

    async def action_back(self) -> None:
        if not self._busy:
            await self.run_action(self.back)

    def load(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Does slow work off the UI thread, one piece at a time. What can't be used is explained."""

        async def run() -> None:
            try:
                await self.context.vacated()
                then(await asyncio.to_thread(work))
            except Unusable as error:
                self.notify(clean(str(error)), severity="error", timeout=12, markup=False)
            finally:
                self.app.call_later(setattr, self, "_busy", False)  # once the app has acted on the result

        if self.is_active and not self._busy:
            self._busy = True
            self.run_worker(run())

    def play(self, start: Callable[[], "Session"]) -> None:
        self.load(start, lambda session: self.app.post_message(Play(session)))
