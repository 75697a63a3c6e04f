"""The games in the player's folder."""

import time

from textual.app import ComposeResult
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_rpg.session.saves import SavedGame, saved_games
from tui_rpg.session.session import Session
from tui_rpg.ui.menus.page import Menu, Page, option


def _when(seconds: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(seconds)).lstrip("0")
    except (OverflowError, OSError, ValueError):
        return "an unknown date"


def _entry(game: SavedGame) -> Option:
    if game.problem:
        return option(game.title, f"Can't be opened: {game.problem}")
    return option(game.title, f"{game.place} · turn {game.turn} · {_when(game.saved_at)}")


class SavesScreen(Page):
    heading = "Saved games"
    lead = "Every turn is saved as it is played. The latest game is first."

    def body(self) -> ComposeResult:
        self._games = saved_games()
        yield Menu(*map(_entry, self._games))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.play(lambda: Session.resume(self._games[message.option_index].path))
