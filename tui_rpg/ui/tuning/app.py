"""The tuning screen on its own, for `tui-rpg edit`."""

from textual.app import App

from tui_rpg.ui.tuning.screen import TuningScreen


class EditorApp(App[None]):
    TITLE = "tui-rpg edit"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, screen: TuningScreen, theme: str = "") -> None:
        super().__init__()
        self._tuning = screen
        if theme in self.available_themes:
            self.theme = theme

    def on_mount(self) -> None:
        self.push_screen(self._tuning, lambda _: self.exit())

    async def action_quit(self) -> None:
        """Ctrl+Q asks about unsaved changes, as Esc does."""
        if self.screen is self._tuning:
            self._tuning.action_close()
