"""The tuning screen."""

from collections.abc import Callable
from typing import Literal

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Footer, Input, Label, OptionList, Static, TextArea

from tui_rpg.english import capital, clean
from tui_rpg.errors import Unusable
from tui_rpg.session.inspector import Tuning
from tui_rpg.ui.tuning.draft import Draft
from tui_rpg.ui.tuning.pages import MindPage, Number, RoomList, ScoresPage

Choice = Literal["save", "discard", "stay"]


class UnsavedScreen(ModalScreen[Choice]):
    DEFAULT_CSS = """
    UnsavedScreen {
        align: center middle;
        & > Vertical { width: 58; height: auto; padding: 1 2; border: round $warning; background: $surface; }
        Horizontal { height: 1; margin-top: 1; }
        Button { width: auto; min-width: 0; margin-right: 2; padding: 0 1; }
    }
    """
    BINDINGS = [
        Binding("s,ctrl+s", "dismiss('save')", "Save", id="unsaved.save", tooltip="Save the changes and close"),
        Binding("d", "dismiss('discard')", "Discard", id="unsaved.discard", tooltip="Close without saving"),
        Binding("escape", "dismiss('stay')", "Keep editing", id="unsaved.stay", tooltip="Go back to the form"),
        Binding("left", "app.focus_previous", "Previous", id="unsaved.previous", tooltip="The previous button"),
        Binding("right", "app.focus_next", "Next", id="unsaved.next", tooltip="The next button"),
    ]
    AUTO_FOCUS = "Button"

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label("There are unsaved changes.")
            with Horizontal():
                yield Button("Save (S)", "primary", action="screen.dismiss('save')", compact=True)
                yield Button("Discard (D)", action="screen.dismiss('discard')", compact=True)
                yield Button("Keep editing (Esc)", action="screen.dismiss('stay')", compact=True)


class TuningScreen(Screen[None]):
    """Edits a tuning. Saving hands it to `apply`, which may warn or raise Unusable. It dismisses itself."""

    DEFAULT_CSS = """
    TuningScreen {
        #tuning-title { width: 100%; padding: 0 1; background: $panel; text-style: bold; text-overflow: ellipsis; }
        #tuning-body { height: 1fr; }
        #tuning-pages {
            width: 30%; max-width: 36; height: 100%; max-height: 100%; padding: 0; background: transparent;
            border: round $border-blurred; text-wrap: nowrap; text-overflow: ellipsis; scrollbar-size-vertical: 1;
            &:focus { border: round $border; background-tint: transparent; }
        }
        ScoresPage, MindPage {
            width: 1fr; height: 100%; padding: 0 1; border: round $border-blurred; scrollbar-size-vertical: 1;
            &:focus-within { border: round $border; }
        }
        .heading { width: 100%; margin-bottom: 1; text-style: bold; text-wrap: nowrap; text-overflow: ellipsis; }
        .caption { margin-top: 1; }
        .note { color: $text-muted; }
        ScoresPage > .note { margin-bottom: 1; }
        ScoresPage .field > Label { width: 18; }
        .field { height: 1; }
        .field > Label { width: 11; text-wrap: nowrap; text-overflow: ellipsis; }
        .field > .note { width: 1fr; margin-left: 2; }
        Number { width: 10; padding: 0 1; background: $surface; }
        Number:focus { background: $primary 35%; }
        Number.wrong { background: $error 40%; text-style: underline; }
        TextArea { height: 1fr; max-height: 10; max-width: 100; background: $surface; scrollbar-size-vertical: 1; }
        RoomList { height: 1fr; max-height: 100%; max-width: 100; background: $surface; scrollbar-size-vertical: 1; }
        #tuning-status { height: auto; max-height: 4; padding: 0 1; color: $text-muted; }
        #tuning-status.wrong { color: $text-error; }
    }
    """
    BINDINGS = [
        Binding("ctrl+s", "save", "Save", id="tuning.save", tooltip="Check the values and save them"),
        Binding("escape", "close", "Close", id="tuning.close", tooltip="Leave, asking about unsaved changes"),
        Binding("tab", "app.focus_next", "Next field", id="tuning.field", tooltip="Shift+Tab goes back"),
        Binding("ctrl+l", "to_list", "List", id="tuning.list", tooltip="Go back to the list on the left"),
    ]
    AUTO_FOCUS = "#tuning-pages"

    def __init__(self, tuning: Tuning, apply: Callable[[Tuning], str | None], title: str = "Tuning") -> None:
        super().__init__()
        self._draft, self._apply, self._title = Draft(tuning), apply, clean(title)
        self._page: str | None = None
        self._marks: dict[str | None, str] = {}
        """For the pages that differ from what is saved: `*`, or `!` where something is wrong."""
        self._at_rest = "Choose a page with ↑ and ↓, and press Enter to edit it."
        self._list = OptionList(*map(self._entry, self._draft.pages), id="tuning-pages")
        self._scores, self._mind = ScoresPage(self._draft), MindPage(self._draft)
        self._mind.display = False
        self._status = Static(id="tuning-status")

    def compose(self) -> ComposeResult:
        yield Label(Text(self._title, no_wrap=True), id="tuning-title")
        yield Horizontal(self._list, self._scores, self._mind, id="tuning-body")
        yield self._status
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self._list.highlighted = 0

    def action_to_list(self) -> None:
        self._list.focus()

    def action_save(self) -> None:
        self._save()

    def action_close(self) -> None:
        def chosen(choice: Choice | None) -> None:
            if choice == "discard" or (choice == "save" and self._save()):
                self.dismiss()

        self._capture()
        if self._marks:
            self.app.push_screen(UnsavedScreen(), chosen)
        else:
            self.dismiss()

    @on(OptionList.OptionHighlighted, "#tuning-pages")
    def _highlighted(self) -> None:
        if (page := self._draft.pages[self._list.highlighted or 0]) != self._page:
            self._turn_to(page)

    @on(OptionList.OptionSelected, "#tuning-pages")
    def _selected(self) -> None:
        self.focus_next()

    @on(Input.Changed)
    @on(TextArea.Changed)
    @on(RoomList.Changed)
    def _capture(self) -> None:
        """Reads the fields themselves, since a message may be about a page that has been left."""
        self._form.capture()
        faults = self._draft.faults(self._page)
        for field in self._form.query(Number):
            field.set_class(any(fault.field == field.name for fault in faults), "wrong")
        self._mark(self._page, "!" if faults else "*" if self._draft.changed(self._page) else "")
        if faults:
            self._say(faults[0].message, wrong=True)
        else:
            self._say("* Unsaved changes" if self._marks else self._at_rest)

    @property
    def _form(self) -> ScoresPage | MindPage:
        return self._scores if self._page is None else self._mind

    def _turn_to(self, page: str | None) -> None:
        self._capture()
        self._page = page
        self._scores.display, self._mind.display = page is None, page is not None
        if page is not None:
            self._mind.show(page)
        self._capture()

    def _save(self) -> bool:
        self._capture()
        draft = self._draft
        if fault := next((fault for page in draft.pages for fault in draft.faults(page)), None):
            self._turn_to(fault.mind)
            self._list.highlighted = draft.pages.index(fault.mind)
            next(field for field in self._form.query(Number) if field.name == fault.field).focus()
            return False
        if self._marks:
            try:
                warning = self._apply(tuning := draft.tuning())
            except Unusable as error:
                self._say(f"Not saved: {error}", wrong=True)
                return False
            draft.saved, self._at_rest = tuning, f"Saved, but {warning}" if warning else "Saved."
        for page in list(self._marks):
            self._mark(page, "")
        self._say(self._at_rest)
        return True

    def _mark(self, page: str | None, mark: str) -> None:
        if self._marks.pop(page, "") != mark:
            self._list.replace_option_prompt_at_index(self._draft.pages.index(page), self._entry(page, mark))
        if mark:
            self._marks[page] = mark

    def _entry(self, page: str | None, mark: str = "") -> Text:
        name = "Action scores" if page is None else capital(clean(self._draft.saved.minds[page].name))
        return Text(f"{mark or ' '} {name}")

    def _say(self, text: str, wrong: bool = False) -> None:
        self._status.set_class(wrong, "wrong").update(Text(clean(text)))
