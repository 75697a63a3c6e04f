"""Finds a sentence, a trait or an order that a comma has split in two, inside [ ]."""

from collections.abc import Iterator
from itertools import pairwise

from tui_rpg.english import fold, stems
from tui_rpg.parser.words import lexicon
from tui_rpg.world.source import Key, Problem, Source
from tui_rpg.world.world import World

_STOPS = tuple(".!?…\"'”’)*")
_WORDS_ONLY = frozenset(("about", "aliases", "words", "called", "settings", "examples", "to", "commands", "traits"))
"""Lists that don't hold sentences."""
_JOINTS = ("and", "but", "or", "which", "though", "yet")


def check(source: Source, world: World) -> Iterator[tuple[Key, Problem]]:
    """Each with the place of the first piece."""
    for key, items in _lists((), source.data):
        field = next((part for part in reversed(key) if isinstance(part, str)), "")
        for place, (first, second) in enumerate(pairwise(items)):
            lines = [source.lines.get((*key, number)) for number in range(place, len(items))]
            if not (lines[0] and lines[0] == lines[1] and isinstance(first, str) and isinstance(second, str)):
                continue
            rest = [each for each, line in zip(items[place + 1 :], lines[1:], strict=True) if line == lines[0]]
            if (
                first.strip()
                and second.strip()
                and not lines[0][0].endswith(".json")
                and _is_split(world, field, first, rest)
            ):
                message = f"the comma after {first!r} splits this into two entries; put the whole of it in quotes"
                yield (*key, place), source.problem((*key, place), message, "warning")
                break


def _is_split(world: World, field: str, first: str, rest: list[object]) -> bool:
    if field == "commands":
        return any(id in world.npcs for id in world.named.get(stems(first), ())) and len(first.split()) <= 2
    if field == "traits":
        opening, *more = fold(first).split()
        describing = len(more) == 1 and (senses := lexicon.senses(more[0])) and "noun" not in senses
        return str(rest[0]).split()[0] in _JOINTS or (opening in ("a", "an", "the") and bool(describing))
    unfinished = first[0].isupper() and not first.rstrip().endswith(_STOPS)
    return field not in _WORDS_ONLY and unfinished and any(isinstance(e, str) and e.endswith(_STOPS[:4]) for e in rest)


def _lists(key: Key, value: object) -> Iterator[tuple[Key, list[object]]]:
    if isinstance(value, list):
        yield key, value
    if isinstance(value, list | dict):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _lists((*key, step), each)
