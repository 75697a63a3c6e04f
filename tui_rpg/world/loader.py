"""Turns a world's files into a checked World, or into every reason why they can't be one."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.world.definition import CORE_STATS, WorldDefinition
from tui_rpg.world.fields import ANY, NOWHERE, PLAYER, Definition, suggestion
from tui_rpg.world.source import Key, Problem, Source, read_source
from tui_rpg.world.world import World

ENTITY_SECTIONS = ("rooms", "things", "npcs", "owners", "questmakers", "quest_owners")
_SECTIONS = (*ENTITY_SECTIONS, "facts", "quests", "events", "clocks", "endings", "stats")
_SHOWN_ERRORS = 20
_PLAIN = {
    "bool_parsing": "write true or false",
    "bool_type": "write true or false",
    "int_parsing": "write a whole number",
    "int_type": "write a whole number",
    "string_type": "write one piece of text; put it in quotes if it holds `: ` or starts with { or [",
    "model_type": "write a mapping of `key: value` here",
    "dict_type": "write a mapping of `key: value` here",
    "too_short": "it needs at least one entry",
}


@dataclass(frozen=True)
class Inspection:
    source: Source
    problems: tuple[Problem, ...]
    world: World | None
    """With problems, what is left once the faulty parts are cut out, so that checking can go on."""


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    blurb: str


def bundled_ids() -> list[str]:
    return sorted(file.parent.name for file in paths.bundled("worlds").glob("*/world.yaml"))


def bundled_worlds() -> list[Listing]:
    """Reads only each world's main file, and puts the one to start with first."""
    listings = []
    for name in sorted(bundled_ids(), reverse=True):
        data = read_source(paths.bundled("worlds") / name / "world.yaml").data
        listings.append(Listing(name, data["title"], data.get("blurb", "").strip()))
    return listings


def find_world(name: str | Path, bundled_only: bool = False) -> Path:
    """The file or folder for a path or a bundled world's id."""
    path = Path(name)
    try:
        if not bundled_only and (path.is_file() or (path / "world.yaml").exists()):
            return path
        if name in bundled_ids():
            return paths.bundled("worlds") / name
        if not bundled_only and path.exists():
            return path
    except (OSError, ValueError) as error:
        raise Unusable(f"{name}: can't be read: {error}") from error
    hint = suggestion(str(name), bundled_ids()) or f"; the bundled worlds are {', '.join(bundled_ids())}"
    raise Unusable(f"{name}: there is no such file, folder or bundled world{hint}")


def load_world(name: str | Path) -> World:
    path = find_world(name)
    return _sound(_inspect(read_source(path), str(path.resolve()), salvage=False))


def inspect_world(name: str | Path) -> Inspection:
    path = find_world(name)
    return _inspect(read_source(path), str(path.resolve()), salvage=True)


def world_from_data(data: dict[str, Any], name: str = "world") -> World:
    """For a world that a save embeds, or that a program builds."""
    return _sound(_inspect(Source(name, data), "", salvage=False))


def _sound(inspection: Inspection) -> World:
    if inspection.problems or inspection.world is None:
        lines = [str(problem) for problem in inspection.problems[:_SHOWN_ERRORS]]
        if (more := len(inspection.problems) - _SHOWN_ERRORS) > 0:
            lines.append(f"... and {more} more; `tui-rpg check` lists them all")
        raise Unusable("\n".join(lines))
    return inspection.world


def _inspect(source: Source, origin: str, salvage: bool) -> Inspection:
    problems = list(source.problems)
    definition = None
    if source.readable:
        try:
            definition = _validated(source.data)
        except ValidationError as error:
            details = _causes(error)
            # A file of another format would have every other key wrong too.
            details = [d for d in details if d["loc"] == ("format",) and d["type"] == "value_error"] or details
            problems += [source.problem(detail["loc"], _worded(detail)) for detail in details]
            definition = _salvaged(source.data) if salvage else None
    faults = list(_structure(definition)) if definition else []
    problems += [source.problem(key, message) for key, message in faults]
    world = World(definition, source.data, origin) if definition and not faults else None
    if salvage and definition and faults and (rest := _salvaged(source.data, [key for key, _ in faults])):
        world = None if any(_structure(rest)) else World(rest, source.data, origin)
    return Inspection(source, tuple(sorted(problems, key=lambda problem: (problem.file, problem.line))), world)


def _validated(data: dict[str, Any]) -> WorldDefinition:
    ids = {name: frozenset(data[name] if isinstance(data.get(name), dict) else ()) for name in _SECTIONS}
    ids["stats"] |= frozenset(CORE_STATS)
    return WorldDefinition.model_validate(data, context=ids)


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """Leaves out "this list is empty" where it is only empty because its entries are wrong."""
    details = error.errors(include_url=False)
    above = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    return [detail for detail in details if not (detail["type"] == "too_short" and detail["loc"] in above)]


def _worded(detail: ErrorDetails) -> str:
    kind = detail["type"]
    if kind == "missing":
        return "this key is required; add it"
    if kind == "extra_forbidden":
        if detail["input"] is None and " " in str(detail["loc"][-1]):
            return "unknown key; inside { } put text that holds a comma in quotes"
        keys = _keys_at(detail["loc"][:-1])
        return f"unknown key{suggestion(str(detail['loc'][-1]), keys) or '; the keys here are ' + ', '.join(keys)}"
    if kind == "literal_error":
        expected = str(detail.get("ctx", {}).get("expected", ""))
        return f"{detail['input']!r:.60} is not allowed; write {expected}"
    return _PLAIN.get(kind) or detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")


def _keys_at(key: Key) -> list[str]:
    """The keys of the mapping at this place in the format."""

    def models(annotation: Any) -> Iterator[type[Definition]]:
        if isinstance(annotation, type) and issubclass(annotation, Definition):
            yield annotation
        for argument in getattr(annotation, "__args__", ()):
            yield from models(argument)

    model: type[Definition] = WorldDefinition
    is_id = False
    for part in key:
        if isinstance(part, int) or is_id:
            is_id = False
            continue
        model.model_rebuild()
        fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
        is_id = getattr(fields.get(part), "__origin__", None) is dict
        model = next(models(fields.get(part)), model)
    return sorted(model.keys())


def _salvaged(original: dict[str, Any], faults: list[Key] | None = None) -> WorldDefinition | None:
    data = json.loads(json.dumps(original))
    for _ in range(12):
        try:
            definition = _validated(data)
        except ValidationError as error:
            _cut(data, [(detail["loc"], detail["type"] == "missing") for detail in _causes(error)])
            continue
        if not faults:
            return definition
        _cut(data, [(key, False) for key in faults])
        faults = None
    return None


def _cut(data: dict[str, Any], faults: list[tuple[Key, bool]]) -> None:
    doomed: list[tuple[Any, str | int]] = []
    for key, missing in faults:
        parent: Any = None
        value: Any = data
        last: str | int = ""
        for part in key:
            if (isinstance(value, dict) and part in value) or (isinstance(value, list) and part in range(len(value))):
                parent, last, value = value, part, value[part]  # type: ignore[index]
            elif part != 0:
                break
        if missing and key[-1] in ("name", "title", "id") and isinstance(value, dict):
            value[key[-1]] = "unnamed"
        elif parent is not None:
            doomed.append((parent, last))
    gone = object()
    for parent, last in doomed:
        parent[last] = gone
    for parent, last in doomed:
        if isinstance(parent, list):
            parent[:] = [item for item in parent if item is not gone]
        else:
            parent.pop(last, None)


def _structure(world: WorldDefinition) -> Iterator[tuple[Key, str]]:
    """Faults that span several entries, and that the engine could not run with."""
    sections: dict[str, str] = {}
    for section in ENTITY_SECTIONS:
        for id in getattr(world, section):
            if id in (PLAYER, NOWHERE, ANY):
                yield (section, id), f"{id!r} has a meaning of its own; choose another id"
            elif id in sections:
                yield (section, id), f"the id {id!r} is already used in {sections[id]}; choose another"
            sections[id] = section
    settled: set[str] = set()
    for id, thing in world.things.items():
        trail: dict[str, None] = {}
        holder: str | None = id
        while holder in world.things and holder not in settled and holder not in trail:
            trail[holder] = None
            holder = world.things[holder].location
        if holder in trail:
            loop = " in ".join([*list(trail)[list(trail).index(holder) :][:8], holder])
            yield ("things", holder, "location"), f"it is inside itself ({loop}); put one of them in a room"
        settled.update(trail)
        if thing.open and thing.locked:
            yield ("things", id, "open"), "it can't be both open and locked; remove one"
        if (thing.locked or thing.key) and not thing.closable:
            yield ("things", id, "locked" if thing.locked else "key"), "only a door or a container with a lid locks"
    for id, room in world.rooms.items():
        for way, exit in room.exits.items():
            if exit.door and world.things[exit.door].kind != "door":
                yield ("rooms", id, "exits", way, "door"), f"{exit.door!r} is not a door; give it `kind: door`"
    for id, owner in world.owners.items():
        for index, watched in enumerate(owner.watches if owner.aspect == "location" else ()):
            if watched not in world.rooms:
                message = f"there is no {watched!r} in rooms{suggestion(watched, list(world.rooms))}"
                yield ("owners", id, "watches", index), message
