"""The app: themes, the keys that work everywhere, and the way from one screen to the next.

Screens are imported when first shown, so that the title is up before the engine has loaded.
"""

import asyncio
import signal
import threading
from collections.abc import Iterable
from types import FrameType
from typing import TYPE_CHECKING, Any

from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import ModalScreen, Screen

from tui_rpg.english import clean
from tui_rpg.llm.catalogue import Entry, Item
from tui_rpg.settings import Settings
from tui_rpg.ui.context import AppContext, Flags, Play
from tui_rpg.ui.menus.title import TitleScreen
from tui_rpg.ui.model_manager import ModelManager, News
from tui_rpg.ui.preferences import Preferences
from tui_rpg.ui.themes import LANTERN, PARCHMENT

if TYPE_CHECKING:
    from tui_rpg.session.session import Session
    from tui_rpg.world.world import World


class GameApp(App[None]):
    TITLE = "tui-rpg"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (108, "-wide"), (168, "-widest")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]
    BINDINGS = [
        Binding("f1", "help", "Help", id="help", tooltip="The keys, and what to type"),
        Binding("f8", "models", "Models", show=False, id="models", tooltip="Download, choose or remove a model"),
        Binding(
            "ctrl+q,ctrl+c", "quit", "Quit", key_display="^q", priority=True, id="quit", tooltip="The game is saved"
        ),
    ]

    def __init__(self, settings: Settings, flags: Flags, first: "Session | World | None" = None) -> None:
        super().__init__()
        self.animation_level = "none"
        self.failure: Exception | None = None
        preferences = Preferences(settings, lambda text: self.toast(text, trouble=True))
        self.context = AppContext(flags, preferences, ModelManager(preferences, self.call_later))
        self._first = first
        # Settled before the screen is taken over, since it loads native libraries, which may print.
        self._asks_about_reader = not flags.may_download and self.context.models.wants_reader()
        self.register_theme(LANTERN)
        self.register_theme(PARCHMENT)
        self.theme = settings.theme if settings.theme in self.available_themes else LANTERN.name
        self._kept_theme = self.theme

    def on_mount(self) -> None:
        self._heed_signals()
        self.theme_changed_signal.subscribe(self, lambda theme: self._keep_theme(), immediate=True)
        models = self.context.models
        models.watchers.append(self._model_news)
        wanted = models.wanted()
        if isinstance(wanted, Entry) and self.context.flags.may_download:
            models.pull(wanted, remember=False)
        if self._first is None:
            self.push_screen(TitleScreen(self.context))
        else:
            self._begin(self._first)

        def narrator() -> None:
            if wanted and not models.pulling:
                self._offer(wanted)

        if self._asks_about_reader:
            from tui_rpg.ui.menus.offer import ReaderOfferScreen

            self.push_screen(ReaderOfferScreen(self.context, then=narrator))
        else:
            narrator()
        if (theme := self.context.preferences.current.theme) and theme != self.theme:
            self.toast(f"There is no theme called {theme}. Choose one in the settings.", trouble=True)

    def toast(self, text: str, trouble: bool = False) -> None:
        self.notify(clean(text), severity="error" if trouble else "information", timeout=10, markup=False)

    def on_play(self, message: Play) -> None:
        self._clear()
        self._begin(message.session)

    def action_title(self) -> None:
        self._clear()
        self.push_screen(TitleScreen(self.context))

    def action_help(self) -> None:
        from tui_rpg.ui.menus.help import HelpScreen

        sessions = self.context.sessions
        self._open(HelpScreen(sessions[-1].help() if sessions else ""))

    def action_models(self) -> None:
        from tui_rpg.ui.menus.models import ModelsScreen

        if instead := self.context.models.instead:
            self._offer(instead)
        else:
            self._open(ModelsScreen(self.context))

    def action_settings(self) -> None:
        from tui_rpg.ui.menus.settings import SettingsScreen

        self._open(SettingsScreen(self.context))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        yield from getattr(screen, "palette", tuple)()
        if not isinstance(screen, ModalScreen):
            yield SystemCommand("Models", "Download, choose or remove a model", self.action_models)
            yield SystemCommand("Settings", "Theme, narration and suggestions", self.action_settings)
            yield SystemCommand("Help", "The keys, and what to type", self.action_help)
        yield SystemCommand("Theme", "Change the colours", self.action_change_theme)
        yield SystemCommand("Quit", "Every turn is already saved", self.exit)

    def _begin(self, first: "Session | World") -> None:
        from tui_rpg.world.world import World

        if isinstance(first, World):
            from tui_rpg.ui.menus.character import CharacterScreen

            self.push_screen(CharacterScreen(self.context, first, self.context.flags.save, back="app.title"))
        else:
            from tui_rpg.ui.game.screen import GameScreen

            self.push_screen(GameScreen(self.context, first))

    def _clear(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _open(self, screen: Screen[Any]) -> None:
        if not any(type(each) is type(screen) for each in self.screen_stack):
            self.push_screen(screen)

    def _offer(self, entry: Item, reason: str = "") -> None:
        from tui_rpg.ui.menus.offer import offer_of

        self.context.models.instead = None
        self._open(offer_of(self.context, entry, reason))

    def _model_news(self, news: News) -> None:
        # A question that popped up while the player was typing would take their Enter for consent.
        if news.trouble and (instead := self.context.models.instead) and isinstance(self.screen, TitleScreen):
            self._offer(instead, news.text.rpartition(" Press F8")[0])
        elif news.text and not getattr(self.screen, "tells_model_news", False):
            self.toast(news.text, news.trouble)

    def _keep_theme(self) -> None:
        if self.theme != self._kept_theme:
            self._kept_theme = self.theme
            self.context.preferences.change(theme=self.theme)

    def _heed_signals(self) -> None:
        """Leaves by the front door, which puts the terminal back as it was."""
        loop = asyncio.get_running_loop()

        def leave(number: int, frame: FrameType | None) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(self.exit, None, 128 + number)

        if not self.is_headless and threading.current_thread() is threading.main_thread():
            for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
                if hasattr(signal, name):
                    signal.signal(getattr(signal, name), leave)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print the traceback with its locals, which spoil. It belongs in the log."""
        self.failure = self.failure or error
        super()._handle_exception(error)
        self._exit_renderables.clear()
