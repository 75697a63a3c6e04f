"""Turns a world's files into a checked World, or into every reason why they can't be one."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.world.definition import CORE_STATS, WorldDefinition
from tui_rpg.world.directions import direction
from tui_rpg.world.fields import ANY, NOWHERE, PLAYER, Definition, suggestion
from tui_rpg.world.salvage import REQUIRED, Salvage
from tui_rpg.world.source import Key, Problem, Severity, Source, read_source
from tui_rpg.world.world import World

ENTITY_SECTIONS = ("rooms", "things", "npcs", "owners", "questmakers", "quest_owners")
_SECTIONS = (*ENTITY_SECTIONS, "facts", "quests", "events", "clocks", "endings", "stats")
_SHOWN_ERRORS = 20
_SALVAGE_ROUNDS = 12
_SUGGESTION_WORK = 200_000
"""Ids compared, in each section."""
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
    """With problems, what is left once the faulty parts are mended or cut out, so that checking can go on."""
    faulty: tuple[Key, ...] = ()
    """Where the faults that were cut out stood."""
    original: Callable[[Key], Key] = lambda key: key
    """From a place in `world` to that place in the files."""

    def problem(self, key: Key, message: str, severity: Severity = "error") -> Problem:
        """A problem at a place in `world`."""
        return _problem(self.source, self.original(key), message, severity)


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


def own_worlds() -> list[Listing]:
    """Those that the app made or imported into, the newest first. Each one's id is its folder."""
    listings = []
    for file in sorted(paths.worlds().glob("*/world.yaml"), key=lambda file: -file.lstat().st_mtime):
        try:
            data = read_source(file).data
        except Unusable:  # choosing it says why
            data = {}
        title, blurb = data.get("title") or file.parent.name, data.get("blurb") or ""
        listings.append(Listing(str(file.parent), str(title), str(blurb).strip()))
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


@contextmanager
def _uncollected() -> Iterator[None]:
    """Loading makes no garbage, and the collector's passes over all that it has made grow faster than the world."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def load_world(name: str | Path) -> World:
    path = find_world(name)
    return world_from_source(read_source(path), str(path.resolve()))


@_uncollected()
def inspect_world(name: str | Path) -> Inspection:
    path = find_world(name)
    return _inspect(read_source(path), str(path.resolve()), salvage=True)


def world_from_data(data: dict[str, Any], name: str = "world") -> World:
    """For a world that a save embeds, or that a program builds."""
    return world_from_source(Source(name, data))


@_uncollected()
def world_from_source(source: Source, origin: str = "") -> World:
    return _sound(_inspect(source, origin, salvage=False))


def _sound(inspection: Inspection) -> World:
    if inspection.problems or inspection.world is None:
        lines = [str(problem) for problem in inspection.problems[:_SHOWN_ERRORS]]
        if (more := len(inspection.problems) - _SHOWN_ERRORS) > 0:
            lines.append(f"... and {more} more; `tui-rpg check` lists them all")
        raise Unusable("\n".join(lines))
    return inspection.world


def _inspect(source: Source, origin: str, salvage: bool) -> Inspection:
    if not source.readable:
        return Inspection(source, _ordered(source.problems), None)
    problems, copy = list(source.problems), None
    for attempt in range(_SALVAGE_ROUNDS):
        data = copy.data if copy else source.data
        try:
            definition = _validated(data)
        except ValidationError as error:
            details = _causes(error)
            # A file of another format would have every other key wrong too.
            foreign = [each for each in details if each["loc"] == ("format",) and each["type"] == "value_error"]
            faults = [(each["loc"], _worded(each)) for each in foreign or details]
            salvage = salvage and not foreign
            news = not attempt  # later ones only follow from the cuts
        else:
            if not (faults := list(_structure(definition, data))):
                world = World(definition, data, origin)
                mending = (tuple(copy.cuts), copy.original) if copy else ()
                return Inspection(source, _ordered(problems), world, *mending)
            news = True
        if news:
            problems += [_problem(source, copy.original(key) if copy else key, message) for key, message in faults]
        if not salvage:
            break
        copy = copy or Salvage(source.data)
        copy.mend(faults)
    return Inspection(source, _ordered(problems), None)


def _ordered(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line)))


def _problem(source: Source, key: Key, message: str, severity: Severity = "error") -> Problem:
    """A loaded world calls an exit `north` where its file may say `N`."""
    if key[:3:2] == ("rooms", "exits") and len(key) > 3 and key[:4] not in source.lines:
        exits = source.data["rooms"][key[1]]["exits"]
        written = next((way for way in exits if direction(way) == key[3]), key[3])
        key = (*key[:3], written, *key[4:])
    return source.problem(key, message, severity)


class _Ids(frozenset[str]):
    """A section's ids. A suggestion reads them all, so with thousands of dangling ids only the first get one."""

    readings = 0

    def __iter__(self) -> Iterator[str]:
        self.readings += 1
        return super().__iter__() if self.readings * len(self) <= _SUGGESTION_WORK else iter(())


def _validated(data: dict[str, Any]) -> WorldDefinition:
    sections = {name: list(data[name]) if isinstance(data.get(name), dict) else [] for name in _SECTIONS}
    sections["stats"] += CORE_STATS
    ids = {name: _Ids(each) for name, each in sections.items()}
    return WorldDefinition.model_validate(data, context=ids)


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """Leaves out "this list is empty" where it is only empty because its entries are wrong."""
    details = error.errors(include_url=False)
    above = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    return [detail for detail in details if not (detail["type"] == "too_short" and detail["loc"] in above)]


def faults_of(error: ValidationError, root: type[Definition]) -> list[tuple[Key, str]]:
    """For other formats that are made of a world's kinds of value."""
    return [(each["loc"], _worded(each, root)) for each in _causes(error)]


def _worded(detail: ErrorDetails, root: type[Definition] = WorldDefinition) -> str:
    kind = detail["type"]
    if kind == "missing":
        return REQUIRED
    if kind == "extra_forbidden":
        if detail["input"] is None and " " in str(detail["loc"][-1]):
            return "unknown key; inside { } put text that holds a comma in quotes"
        keys = _keys_at(detail["loc"][:-1], root)
        return f"unknown key{suggestion(str(detail['loc'][-1]), keys) or '; the keys here are ' + ', '.join(keys)}"
    if kind == "literal_error":
        expected = str(detail.get("ctx", {}).get("expected", ""))
        return f"{detail['input']!r:.60} is not allowed; write {expected}"
    return _PLAIN.get(kind) or detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")


def _keys_at(key: Key, model: type[Definition]) -> list[str]:
    """The keys of the mapping at this place in the format."""

    def models(annotation: Any) -> Iterator[type[Definition]]:
        if isinstance(annotation, type) and issubclass(annotation, Definition):
            yield annotation
        for argument in getattr(annotation, "__args__", ()):
            yield from models(argument)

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


def _structure(world: WorldDefinition, data: dict[str, Any]) -> Iterator[tuple[Key, str]]:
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
            message = "only a door or a container with a lid locks; add `kind: door` or `kind: container`"
            yield ("things", id, "locked" if thing.locked else "key"), message
    for id, room in world.rooms.items():
        written: dict[str | None, str] = {}
        for way in data["rooms"][id].get("exits") or ():
            if (first := written.setdefault(direction(way), way)) != way:
                yield ("rooms", id, "exits", way), f"this is the same direction as {first!r}; keep one of them"
        for way, exit in room.exits.items():
            if exit.door and world.things[exit.door].kind != "door":
                key = ("rooms", id, "exits", written[way], "door")
                yield key, f"{exit.door!r} is not a door; give it `kind: door`"
    for id, owner in world.owners.items():
        for index, watched in enumerate(owner.watches if owner.aspect == "location" else ()):
            if watched not in world.rooms:
                message = f"there is no {watched!r} in rooms{suggestion(watched, list(world.rooms))}"
                yield ("owners", id, "watches", index), message
