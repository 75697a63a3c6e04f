"""Mistakes in banks, voices and kinds of speech, which would only make a line go unsaid."""

from collections.abc import Iterator

from tui_rpg.authoring.outline import Finding
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.rules.talk.banks import SLOTS
from tui_rpg.speech import library
from tui_rpg.world.fields import suggestion
from tui_rpg.world.source import Key
from tui_rpg.world.talk import Bank
from tui_rpg.world.world import World


def check(world: World) -> Iterator[Finding]:
    definition = world.definition
    for name, own in definition.banks.items():
        yield from _bank(world, ("banks", name), own)
        if own.guise:
            yield from _bank(world, ("banks", name, "guise"), own.guise)
    for name, voice in definition.voices.items():
        yield from _bank(world, ("voices", name), voice)
    for name, kind in definition.speech.items():
        if kind.like and _slots(world, kind.like) is None:
            yield Finding(("speech", name, "like"), _unknown(world, kind.like), "error")


def _bank(world: World, key: Key, bank: Bank) -> Iterator[Finding]:
    voices = [*library.personas(), *world.definition.voices]
    if bank.voice and bank.voice not in voices:
        hint = suggestion(bank.voice, voices) or f"; the voices are {', '.join(voices)}"
        yield Finding((*key, "voice"), f"there is no voice {bank.voice!r}{hint}", "error")
    for name, lines in bank.lines.items():
        if (slots := _slots(world, name)) is None:
            yield Finding((*key, "lines", name), _unknown(world, name), "error")
            continue
        for place, line in enumerate(lines):
            for slot in sorted(SLOTS.intersection(PLACEHOLDER.findall(line.text)).difference(slots)):
                message = f"{name} has no {{{slot}}}, so this line would never be said"
                yield Finding((*key, "lines", name, place), message, "error")


def _slots(world: World, name: str) -> tuple[str, ...] | None:
    kind = library.kind(world, name)
    if name in library.themes():
        return ()
    return ("subject",) * kind.subject if kind else library.situations().get(name)


def _unknown(world: World, name: str) -> str:
    known = [*library.shared_kinds(), *library.situations(), *library.themes(), *world.definition.speech]
    return f"{name!r} is no kind of speech, situation or theme{suggestion(name, known) or '; add it under `speech`'}"
