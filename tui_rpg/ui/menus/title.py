"""The first screen."""

import asyncio
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.ui.menus.page import Page, text
from tui_rpg.ui.model_manager import News
from tui_rpg.ui.widgets.typeset import shortened

if TYPE_CHECKING:
    from tui_rpg.session.saves import SavedGame
    from tui_rpg.session.session import Session

_LOGO = """\
▄▄▄▄▄ ▄   ▄ ▄▄▄     ▄▄▄▄  ▄▄▄▄   ▄▄▄▄
  █   █   █  █      █   █ █   █ █    
  █   █   █  █  ▀▀▀ █▀▀█  █▀▀▀  █  ▀█
  █   ▀▄▄▄▀ ▄█▄     █   █ █     ▀▄▄▄▀"""  # noqa: W291
_DETAIL = 45


def _saved() -> list["SavedGame"]:
    from tui_rpg.session.saves import saved_games

    return [game for game in saved_games() if not game.problem]


def _resume_latest() -> "Session":
    from tui_rpg.session.session import Session

    if not (games := _saved()):
        raise Unusable("None of the saved games can be opened. Saved games says why.")
    return Session.resume(games[0].path)


class TitleScreen(Page):
    _latest = ""

    def body(self) -> ComposeResult:
        yield Static(Content(_LOGO), id="logo")
        yield Static("Stories that notice what you do, told on your own machine", id="motto")
        self._menu = OptionList(*self._entries(), markup=False)
        yield self._menu

    def on_mount(self) -> None:
        self.context.models.watchers.append(self._model_news)

    def on_unmount(self) -> None:
        self.context.models.watchers.remove(self._model_news)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.run_worker, self._read_saves, exclusive=True, group="saves")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    async def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option_id == "continue":
            self.play(_resume_latest)
        elif message.option_id == "new":
            from tui_rpg.ui.menus.worlds import WorldsScreen

            self.app.push_screen(WorldsScreen(self.context))
        elif message.option_id == "adventure":
            from tui_rpg.ui.menus.adventure import AdventureScreen

            self.app.push_screen(AdventureScreen(self.context))
        elif message.option_id == "saves":
            from tui_rpg.ui.menus.saves import SavesScreen

            self.app.push_screen(SavesScreen(self.context))
        elif message.option_id == "import":
            from tui_rpg.ui.menus.importing import ImportScreen

            self.app.push_screen(ImportScreen(self.context))
        else:
            await self.run_action(f"app.{message.option_id}")

    async def _read_saves(self) -> None:
        """This also loads the engine, while the player is reading the menu."""
        await self.context.vacated()
        games = await asyncio.to_thread(_saved)
        self._latest = f"{games[0].title} · {games[0].place}" if games else ""
        self._update()

    def _entries(self) -> list[Option]:
        def entry(id: str, title: str, detail: str = "") -> Option:
            return Option(
                Content.assemble(text(title.ljust(15), "bold"), text(shortened(detail, _DETAIL), "not bold")), id
            )

        saves = sum(1 for _ in paths.saves().glob("*.db"))
        return [
            *[entry("continue", "Continue", self._latest)] * bool(saves),
            entry("new", "New game", "Choose a world and a character"),
            entry("adventure", "New adventure", "Have one made, from a premise or by surprise"),
            *[entry("saves", "Saved games", f"{saves} on this machine")] * bool(saves),
            entry("models", "Models", self.context.models.summary),
            entry("settings", "Settings", "Theme, narration and suggestions"),
            entry("import", "Import", "Bring your own characters and lore"),
            entry("quit", "Quit"),
        ]

    def _update(self) -> None:
        menu, entries = self._menu, self._entries()
        ids, at = [each.id for each in entries], menu.highlighted_option
        menu.set_options(entries)
        menu.highlighted = ids.index(at.id) if at and at.id in ids else 0

    def _model_news(self, news: News) -> None:
        self._update()
