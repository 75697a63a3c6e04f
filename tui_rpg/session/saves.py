"""The games in the player's folder of saves."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.store.save import Entry, Save
from tui_rpg.world.loader import find_world
from tui_rpg.world.source import read_source
from tui_rpg.world.world import fingerprint


@dataclass(frozen=True)
class SavedGame:
    path: Path
    title: str
    place: str
    turn: int
    saved_at: float
    problem: str = ""
    """Why it can't be opened, if it can't."""


def saved_games() -> list[SavedGame]:
    """The latest first."""
    games = []
    for path in paths.saves().glob("*.db"):
        try:
            with closing(Save.open(path, playing=False)) as save:
                games.append(SavedGame(path, save.title, save.head.place, save.head.number, save.saved_at))
        except Unusable as error:
            games.append(SavedGame(path, path.name, "", 0, 0.0, str(error)))
    return sorted(games, key=lambda game: game.saved_at, reverse=True)


def read_story(path: Path) -> tuple[str, list[Entry]]:
    """A save's title, and every turn of its current branch. A game may have it open meanwhile."""
    with closing(Save.open(path, playing=False)) as save:
        return save.title, save.transcript()


def drift(save: Save, world: str | None) -> str:
    """Says so if the world that the player named, or else the bundled one, is not the one that the save embeds.

    The path that a save records is never followed, since the save may be someone else's.
    """
    try:
        source = read_source(find_world(world or save.world_id, bundled_only=not world))
    except Unusable:
        return f"{world} can't be read, so the game goes on with the copy of its world in the save." if world else ""
    if fingerprint(source.data) == save.fingerprint:
        return ""
    return f"{world or save.title} differs from the world in this save. The game goes on with its own copy."
