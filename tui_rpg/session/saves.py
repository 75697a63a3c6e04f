"""The games in the player's folder of saves."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.store import origins
from tui_rpg.store.save import Save, TurnRecord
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
    """The latest first, and those that can't be opened last."""
    return sorted(map(_listed, paths.saves().glob("*.db")), key=lambda game: (bool(game.problem), -game.saved_at))


def passed_over(resumed: Save | None) -> str:
    """Says so if the latest of the player's games can't be opened, and the next best was resumed or none is left."""
    if resumed and resumed.path.resolve().parent != paths.saves().resolve():
        return ""
    since, damaged = resumed.saved_at if resumed else 0.0, []
    for path in paths.saves().glob("*.db"):
        if _modified(path) > since and not (resumed and path.name == resumed.path.name):
            if (game := _listed(path)).problem:
                damaged.append(game)
            elif game.saved_at > since:
                return ""
    if not damaged:
        return ""
    latest = max(damaged, key=lambda game: game.saved_at)
    instead = "an older one" if resumed else "a new one"
    others = f" Nor can {len(damaged) - 1} more in that folder." if damaged[1:] else ""
    return f"Your latest saved game can't be opened, so this is {instead}. {latest.problem}.{others}"


def _listed(path: Path) -> SavedGame:
    try:
        with closing(Save.open(path, playing=False)) as save:
            return SavedGame(path, save.title, save.head.place, save.head.number, save.saved_at)
    except Unusable as error:
        return SavedGame(path, path.name, "", 0, _modified(path), str(error))


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def read_story(path: Path) -> tuple[str, list[TurnRecord]]:
    """A save's title, and every turn of its current branch. A game may have it open meanwhile."""
    with closing(Save.open(path, playing=False)) as save:
        return save.title, save.transcript()


def drift(save: Save, world: str | None) -> str:
    """Says so if the world that the player named, or that the save began from, is no longer the one that it embeds."""
    named = world or origins.recall(save.fingerprint, save.seed)
    try:
        source = read_source(find_world(named or save.world_id, bundled_only=not named))
    except Unusable:
        return f"{named} can't be read, so the game goes on with the copy of its world in the save." if named else ""
    if fingerprint(source.data) == save.fingerprint:
        return ""
    if world and source.data.get("id") != save.world_id:
        return f"This save is a game of {save.title}, not of {world}. It goes on with the save's own world."
    return f"{save.title} now differs from the world in this save. The game goes on with the save's own copy."
