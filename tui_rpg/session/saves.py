"""The games in the player's folder of saves."""

import hashlib
from contextlib import closing, suppress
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


def has_game(save: Path | None) -> bool:
    try:
        return save is not None and save.exists() and (not save.is_file() or save.stat().st_size > 0)
    except OSError as error:
        raise Unusable(f"{save}: can't be opened: {error.strerror}") from error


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


def trust(origin: str) -> None:
    """Notes that the player themselves named this world, so that a save which records its path may be believed."""
    with suppress(OSError):
        _note_of(origin).parent.mkdir(parents=True, exist_ok=True)
        _note_of(origin).touch()


def drift(save: Save, world: str | None) -> str:
    """Says so if the world that the player named, or that the save began from, is no longer the one that it embeds.

    A save may be someone else's, so the path in it is followed only if the player has played from there.
    """
    named = world or (save.origin if save.origin and _note_of(save.origin).exists() else None)
    try:
        source = read_source(find_world(named or save.world_id, bundled_only=not named))
    except Unusable:
        return f"{named} can't be read, so the game goes on with the copy of its world in the save." if named else ""
    if fingerprint(source.data) == save.fingerprint:
        return ""
    if world and source.data.get("id") != save.world_id:
        return f"This save is a game of {save.title}, not of {world}. It goes on with the save's own world."
    return f"{save.title} now differs from the world in this save. The game goes on with the save's own copy."


def _note_of(origin: str) -> Path:
    return paths.cache() / "worlds" / hashlib.sha256(origin.encode("utf-8", "replace")).hexdigest()[:32]
