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
from tui_rpg.session.turn_loop import PlayedLine, TurnLoop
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


@dataclass(frozen=True)
class Direction:
    """One entry of a walkthrough's `commands`."""

    line: str
    lenient: bool = False
    awaited: str = ""
    expected: tuple[str, ...] = ()

    @classmethod
    def of(cls, written: str) -> "Direction":
        command, *expected = written.removeprefix("!").split(" => ")
        line, _, awaited = command.strip().partition(" until ")
        return cls(line, written.startswith("!"), awaited, tuple(words.strip() for words in expected))

    def fault(self, played: PlayedLine) -> str:
        """How it was not understood as written, or not carried out."""
        result = played.resolution
        if self.lenient:
            return ""
        if result.outcome != "done" and not (self.awaited and result.events):
            return f"was {result.outcome.replace('_', ' ')}: {_reply(result)[:200]}"
        if played.liberty:
            return f"was not understood as written, so reword it: {played.liberty}"
        meant = self.expected or self.awaited or any(intent.keywords for intent in played.intents)
        if result.deflected and not meant:
            return f"got only a deflection; reword it or, if that is meant, add `=> WORDS`: {_reply(result)[:200]}"
        return ""


def _reply(resolution: Resolution) -> str:
    return " ".join(" ".join(message.content for message in resolution.messages).split())


def _holds(resolution: Resolution, words: str) -> bool:
    return fold(" ".join(words.split())) in fold(_reply(resolution))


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
        direction = Direction.of(written)
        for _ in range(MAX_TRIES):
            played = loop.play(last.state, direction.line, context)
            if played.request:
                raise Strayed(place, f"{direction.line!r} is about the game, not in it; leave it out")
            last, context = played.resolution, played.context
            yield Step(direction.line, last)
            if fault := direction.fault(played):
                raise Strayed(place, f"{direction.line!r} {fault}")
            if _holds(last, direction.awaited):
                break
        else:
            raise Strayed(place, f"{direction.line!r} did not bring {direction.awaited!r} in {MAX_TRIES} tries")
        if missing := next((words for words in direction.expected if not _holds(last, words)), None):
            raise Strayed(
                place, f"the reply to {direction.line!r} should hold {missing!r}, but is: {_reply(last)[:200]}"
            )
    if walkthrough.ending and (reached := last.state.get(t.ENDING)) != walkthrough.ending:
        raise Strayed(
            None,
            f"it should end in {walkthrough.ending!r}, but {f'ends in {reached!r}' if reached else 'does not end'}",
        )
