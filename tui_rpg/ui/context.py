"""What every screen of one run of the app shares."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from textual.message import Message

from tui_rpg.ui.model_manager import ModelManager
from tui_rpg.ui.preferences import Preferences

if TYPE_CHECKING:
    from tui_rpg.session.session import Session


@dataclass(frozen=True)
class Flags:
    """From the command line."""

    save: Path | None = None
    seed: int | None = None
    show_traits: bool = False
    debug: bool = False
    may_download: bool = False
    """The model was named with `--model`."""


@dataclass
class AppContext:
    flags: Flags
    preferences: Preferences
    models: ModelManager
    sessions: list["Session"] = field(default_factory=list)
    """Those that are open, so that they are closed however the app ends."""

    async def vacated(self) -> None:
        """Until a game that was left has let go of its save."""
        while self.sessions:
            await asyncio.sleep(0.02)

    def close(self) -> None:
        while self.sessions:
            self.sessions.pop().close()
        self.models.close()


class Play(Message):
    """Asks the app to show this game in place of the menus."""

    def __init__(self, session: "Session") -> None:
        super().__init__()
        self.session = session
