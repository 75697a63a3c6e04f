"""Finds kits and reads them, or says what is wrong with one."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Template

from pydantic import ValidationError

from tui_rpg import paths
from tui_rpg.authoring.generating.parts import Goal, Heading, Kit, KitPart, Person
from tui_rpg.errors import Unusable
from tui_rpg.speech import library
from tui_rpg.world.fields import Definition, suggestion
from tui_rpg.world.loader import faults_of
from tui_rpg.world.source import Key, Problem, Source, read_source, yaml_files

MAIN = "kit.yaml"
_SHOWN_ERRORS = 20


def bundled() -> dict[str, Path]:
    return _kits_in(paths.bundled("kits"))


def available() -> dict[str, Path]:
    """By name. The player's own take the place of bundled ones."""
    return bundled() | _kits_in(paths.kits())


def _kits_in(folder: Path) -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(folder.glob(f"*/{MAIN}"))}


def find(name: str) -> Path:
    if (Path(name) / MAIN).is_file():
        return Path(name)
    if name in (known := available()):
        return known[name]
    hint = suggestion(name, list(known)) or f"; the kits are {', '.join(known)}"
    raise Unusable(f"{name}: there is no such kit, and no folder of that name with a {MAIN}{hint}")


def heading(folder: Path) -> Heading:
    """Reads only the main file."""
    source = read_source(folder / MAIN)
    try:
        return Heading.model_validate({key: source.data[key] for key in Heading.keys() & source.data.keys()})
    except ValidationError as error:
        problems = source.problems or [source.problem(*fault) for fault in faults_of(error, Heading)]
        raise Unusable(_listed(problems)) from error


def load(folder: Path) -> Kit:
    """With the parts of the kit that it extends after its own."""
    if folder in bundled().values():
        return _bundled(folder)
    return _sound(folder)


@cache
def _bundled(folder: Path) -> Kit:
    return _sound(folder)


def _sound(folder: Path) -> Kit:
    source, kit = inspect(folder)
    if source.problems or kit is None:
        raise Unusable(_listed(source.problems))
    return kit.extending(load(bundled()[kit.extends])) if kit.extends else kit


def _listed(problems: list[Problem]) -> str:
    return "\n".join(map(str, problems[:_SHOWN_ERRORS]))


def inspect(folder: Path) -> tuple[Source, Kit | None]:
    """The kit's own parts. What is wrong with them is in the source's problems."""
    source = read_source(folder, files=yaml_files(folder, MAIN))
    if not source.readable:
        return source, None
    try:
        kit = Kit.model_validate(source.data)
    except ValidationError as error:
        source.problems += [source.problem(*fault) for fault in faults_of(error, Kit)]
        return source, None
    source.problems += [source.problem(*fault) for fault in _faults(kit)]
    return source, kit


def walk(value: object, key: Key = (), slots: tuple[str, ...] = ()) -> Iterator[tuple[Key, object, tuple[str, ...]]]:
    """Every value inside this one, with its place and the slots that it may use."""
    if isinstance(value, KitPart):
        slots = (*slots, *value.SLOTS)
    yield key, value, slots
    if isinstance(value, Definition):
        for name in type(value).model_fields:
            yield from walk(getattr(value, name), (*key, name), ("given", "family") if name == "called" else slots)
    elif isinstance(value, dict | tuple):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(each, (*key, step), slots)


def _faults(kit: Kit) -> Iterator[tuple[Key, str]]:
    if kit.extends and kit.extends not in bundled():
        yield ("extends",), f"there is no such bundled kit; they are {', '.join(bundled())}"
        return
    terrains = (*kit.terrains, *(load(bundled()[kit.extends]).terrains if kit.extends else ()))
    deep = [each.id for each in terrains if each.depth == "deep"]
    for key, value, slots in walk(kit):
        if isinstance(value, str) and "$" in value:
            text = Template(value)
            if not text.is_valid():
                yield key, "a $ that begins no slot; write $$ for the sign itself"
            elif unknown := [each for each in text.get_identifiers() if each not in slots]:
                allowed = ", ".join(f"${each}" for each in dict.fromkeys(slots)) or "no slot"
                yield key, f"${unknown[0]} means nothing here, where there is {allowed}"
        elif isinstance(value, Person) and value.voice not in library.personas():
            yield (*key, "voice"), f"there is no such voice; they are {', '.join(library.personas())}"
        elif isinstance(value, Goal):
            if bool(value.prize) == bool(value.captive):
                yield key, "a goal has either a `prize` or a `captive`"
            if value.terrain not in deep:
                yield (*key, "terrain"), f"name a terrain whose depth is deep: {', '.join(deep)}"
