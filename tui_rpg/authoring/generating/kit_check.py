"""Reports a kit's mistakes, as `check` does a world's."""

from collections.abc import Iterator
from pathlib import Path

from tui_rpg.authoring import nouns
from tui_rpg.authoring.generating import entries, kits
from tui_rpg.authoring.generating.parts import Chamber, Fixture, Kit, Person, Place
from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.english import mentions
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world.loader import world_from_data
from tui_rpg.world.source import Problem


def check_kit(folder: Path) -> list[Problem]:
    source, kit = kits.inspect(folder)
    findings = [*_unmentioned(kit), *_unexaminable(kit)] if kit and not source.problems else []
    problems = (*source.problems, *source.warnings, *(source.problem(*each) for each in findings))
    return sorted(problems, key=lambda each: (each.file, each.line))


def _unmentioned(kit: Kit) -> Iterator[Finding]:
    """What the player is meant to name, and would never read of."""
    for key, part, _ in kits.walk(kit):
        if isinstance(part, Place) and not _names(part.description, part.spot.name, *part.spot.aliases):
            yield Finding((*key, "description"), f"it never mentions its spot, the {part.spot.name}")
        if isinstance(part, Chamber) and not mentions(part.trace.source, part.trace.name):
            yield Finding((*key, "trace", "source"), f"it never mentions the {part.trace.name}")
        if isinstance(part, Fixture) and not _names(part.presence, part.name, *part.aliases):
            yield Finding((*key, "presence"), f"it never mentions the {part.name}, by its name or an alias")
        if isinstance(part, Person) and "$name" not in part.presence:
            yield Finding((*key, "presence"), "it never says who this is; use $name")


def _names(text: str, *names: str) -> bool:
    return any(mentions(text, name) for name in names)


def _unexaminable(kit: Kit) -> Iterator[Finding]:
    """Each place is tried alone, since no other is sure to be beside it."""
    loop = None
    for key, part, _ in kits.walk(kit):
        if isinstance(part, Place):
            spot = entries.item(part.spot) | {"kind": "scenery", "location": "place"}
            data = {"rooms": {"place": entries.place(part)}, "things": {"spot": spot}, "player": {"location": "place"}}
            filled = entries.filled(
                data, {"site": "Here", "master": "Anne", "patron": "Anne", "rival": "Anne", "name": "Anne"}
            )
            world = world_from_data({"format": 1, "id": "kit", "title": "Kit", **filled})
            loop = loop or TurnLoop(world)
            for finding in nouns.check(Outline(world), loop):
                yield Finding((*key, "description"), finding.message)
