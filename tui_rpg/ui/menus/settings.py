"""The settings that a player changes often. Each change is written at once."""

from textual.app import ComposeResult
from textual.binding import Binding

from tui_rpg.settings import NARRATION
from tui_rpg.ui.menus.page import Page
from tui_rpg.ui.themes import LANTERN, PARCHMENT
from tui_rpg.ui.widgets.chooser import Chooser

_NOTES = {
    "theme": "Lantern and parchment were made for this game.",
    "narration": "How much the model adds. Rich suits larger models.",
    "suggestions": "Things to try, shown under the prompt.",
}


class SettingsScreen(Page):
    heading = "Settings"
    lead = "Changes are kept. For the rest, see the file that tui-rpg doctor names."
    AUTO_FOCUS = "Chooser"
    BINDINGS = [
        Binding("up", "app.focus_previous", "Up", show=False, id="setting-up", tooltip="The setting above"),
        Binding("down", "app.focus_next", "Move", key_display="↑↓", id="setting-down", tooltip="The setting below"),
    ]

    def body(self) -> ComposeResult:
        settings = self.context.preferences.current
        themes = list(dict.fromkeys((LANTERN.name, PARCHMENT.name, *sorted(self.app.available_themes))))
        for chooser in (
            Chooser("Theme", themes, themes.index(self.app.theme), id="theme"),
            Chooser("Narration", NARRATION, NARRATION.index(settings.narration), id="narration"),
            Chooser("Suggestions", ("on", "off"), int(not settings.suggestions), id="suggestions"),
        ):
            chooser.note = _NOTES[str(chooser.id)]
            yield chooser

    def on_chooser_changed(self, message: Chooser.Changed) -> None:
        choice = message.chooser.choices[message.chooser.index]
        if message.chooser.id == "theme":
            self.app.theme = choice
        elif message.chooser.id == "narration":
            self.context.preferences.change(narration=choice)
        else:
            self.context.preferences.change(suggestions=choice == "on")
