"""The settings in force, and changes to them that last."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.settings import Settings


class Preferences:
    def __init__(self, current: Settings, complain: Callable[[str], None]) -> None:
        self.current = current
        self.watchers: list[Callable[[], None]] = []
        self._complain = complain

    def change(self, **changes: Any) -> None:
        """A change that can't be written still holds until the app closes."""
        self.current = replace(self.current, **changes)
        try:
            settings.save(**changes)
        except Unusable as error:
            self._complain(f"{error}. The change lasts until you quit.")
        for watcher in self.watchers:
            watcher()
