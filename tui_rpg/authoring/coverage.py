"""How much of a world's authored text its walkthroughs bring to the screen."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from tui_rpg.authoring.outline import Outline
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.world.script import Passage
from tui_rpg.world.source import Key
from tui_rpg.world.world import World


@dataclass(frozen=True)
class Coverage:
    """Counts passages. One is reached when its words appear in a transcript, so two that read alike count alike."""

    total: int
    missed: tuple[tuple[Key, str], ...]

    @property
    def reached(self) -> int:
        return self.total - len(self.missed)

    @property
    def share(self) -> float:
        return self.reached / self.total if self.total else 1.0


def measure(world: World) -> Coverage:
    """Replays every walkthrough. One that strays counts as far as it got."""
    loop = TurnLoop(world)
    shown: list[str] = []
    for walkthrough in world.definition.walkthroughs.values():
        with suppress(Strayed):
            for step in replay(world, walkthrough, loop):
                shown += [message.content for message in step.resolution.messages]
    return of_transcripts(Outline(world), shown)


def of_transcripts(outline: Outline, shown: Iterable[str]) -> Coverage:
    transcript = "\0".join(dict.fromkeys(shown))
    passages = [(each.key, each.value.text) for each in outline.every(Passage) if each.value.text]
    return Coverage(len(passages), tuple(each for each in passages if not _appears(each[1], transcript)))


def _appears(text: str, transcript: str) -> bool:
    fixed = PLACEHOLDER.split(text)[::2]
    if not all(piece in transcript for piece in fixed):
        return False
    return len(fixed) == 1 or re.search("[^\0]{0,200}?".join(map(re.escape, fixed)), transcript) is not None
