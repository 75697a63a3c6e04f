"""Replays a world's walkthroughs, with no save and no model."""

from collections.abc import Iterator
from dataclasses import dataclass

from tui_rpg.english import fold
from tui_rpg.errors import Unusable
from tui_rpg.parser.reading import Context
from tui_rpg.rules import engine
from tui_rpg.rules.character import Character
from tui_rpg.rules.engine import Resolution
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world import tables as t
from tui_rpg.world.definition import Walkthrough
from tui_rpg.world.world import World

MAX_TRIES = 30
_SEEDS_TRIED = 10_000


class Strayed(Exception):
    """A walkthrough did not go as written. `step` is the command's place, or None for the whole."""

    def __init__(self, step: int | None, message: str) -> None:
        super().__init__(message)
        self.step = step


@dataclass(frozen=True)
class Step:
    line: str
    """As typed. Empty for the first screen."""
    resolution: Resolution


def seed_for(world: World, walkthrough: Walkthrough) -> int:
    draws = world.definition.draws
    for seed in range(walkthrough.seed, walkthrough.seed + _SEEDS_TRIED):
        if all(name in draws and engine.drawn(seed, name, draws[name]) == v for name, v in walkthrough.draws.items()):
            return seed
    raise Strayed(None, "no seed draws these values; compare them with the world's `draws`")


def character_for(walkthrough: Walkthrough) -> Character:
    return Character(race=walkthrough.race or "", profession=walkthrough.profession or "")


def replay(world: World, walkthrough: Walkthrough, loop: TurnLoop | None = None) -> Iterator[Step]:
    """Each line as it is played. Raises Strayed."""
    loop = loop or TurnLoop(world)
    try:
        last = first_screen(world, loop, seed_for(world, walkthrough), character_for(walkthrough))
    except Unusable as error:
        raise Strayed(None, str(error)) from error
    yield Step("", last)
    context = Context()
    for place, written in enumerate(walkthrough.commands):
        lenient = written.startswith("!")
        line, _, awaited = written.removeprefix("!").strip().partition(" until ")
        for _ in range(MAX_TRIES):
            played = loop.play(last.state, line, context)
            if played.request:
                raise Strayed(place, f"{line!r} is about the game, not in it; leave it out")
            last, context = played.resolution, played.context
            yield Step(line, last)
            reply = " ".join(message.content for message in last.messages)
            if last.outcome != "done" and not (lenient or (awaited and last.events)):
                raise Strayed(place, f"{line!r} was {last.outcome.replace('_', ' ')}: {reply[:200]}")
            if fold(awaited) in fold(reply):
                break
        else:
            raise Strayed(place, f"{line!r} did not bring {awaited!r} in {MAX_TRIES} tries")
    if walkthrough.ending and (reached := last.state.get(t.ENDING)) != walkthrough.ending:
        raise Strayed(
            None,
            f"it should end in {walkthrough.ending!r}, but {f'ends in {reached!r}' if reached else 'does not end'}",
        )
