"""A game and its save, kept in step: the state changes only once the change is on disk."""

import secrets
import time
from pathlib import Path

from tui_rpg import paths
from tui_rpg.english import capital, slug
from tui_rpg.errors import Unusable
from tui_rpg.parser.reading import Context
from tui_rpg.perception import names, serializer
from tui_rpg.rules import engine
from tui_rpg.rules.character import Character
from tui_rpg.rules.engine import Resolution
from tui_rpg.rules.turn import Runaway
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.store import file, origins
from tui_rpg.store.save import Save
from tui_rpg.world.state import State
from tui_rpg.world.world import World

MAX_STORED_LINE = 2_000


def first_screen(world: World, loop: TurnLoop, seed: int, character: Character) -> Resolution:
    try:
        return engine.begin(State(world, seed), loop.verbs, character)
    except (Runaway, RecursionError) as error:
        raise Unusable(f"{world.origin or world.id}: its rules set each other off without end ({error})") from error


def place(state: State) -> str:
    return capital(names.name(state, state.here))


class Game:
    def __init__(self, save: Save, state: State, loop: TurnLoop, opening: Resolution | None = None) -> None:
        self.save, self.state, self.loop, self.world = save, state, loop, state.world
        self.opening = opening
        """The first screen, if the game was started and not resumed."""
        self.context = Context()

    @classmethod
    def start(cls, world: World, path: Path | None, seed: int | None, character: Character) -> "Game":
        loop = TurnLoop(world)
        opening = first_screen(world, loop, secrets.randbelow(10**6) if seed is None else seed, character)
        if path is None:
            name = f"{slug(world.id)[:40]}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.db"
            path = paths.saves() / name
        save = Save.create(path, opening.state, place(opening.state), opening.messages)
        if world.origin and not Path(world.origin).is_relative_to(paths.bundled("worlds")):
            origins.note(save.fingerprint, save.seed, world.origin)
        return cls(save, opening.state, loop, opening)

    @classmethod
    def resume(cls, path: Path) -> "Game":
        save = Save.open(path)
        try:
            state = save.load()
            with file.explained(path, "opened"):
                serializer.view(state)  # a state that names things the world lacks fails here, not in mid-play
            return cls(save, state, TurnLoop(state.world))
        except BaseException:
            save.close()
            raise

    def commit(self, line: str, resolution: Resolution, root: bool = False) -> None:
        shown = resolution.messages
        self.save.add_turn(
            resolution.state, resolution.events, line[:MAX_STORED_LINE], place(resolution.state), shown, root
        )
        self.state = resolution.state

    def travel(self, id: int) -> None:
        self.state = self.save.travel(self.state, id)
        self.context = self.context.settled()
