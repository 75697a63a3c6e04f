"""Adds cards and lorebooks to a world's folder, as one new file. No file that is there is ever changed."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from tui_rpg import paths
from tui_rpg.authoring.importing.cards import Card, Lore, Lorebook
from tui_rpg.authoring.importing.casting import Casting, Data, Role, unused
from tui_rpg.authoring.importing.reading import read
from tui_rpg.authoring.new_files import any_yaml, as_yaml, write_all
from tui_rpg.english import clean, series, slug, words
from tui_rpg.errors import Unusable
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.world.definition import Walkthrough
from tui_rpg.world.fields import suggestion
from tui_rpg.world.loader import bundled_ids, load_world, world_from_data
from tui_rpg.world.source import read_data, world_files
from tui_rpg.world.world import World

_MAIN = "world.yaml"
_KEEPER = Card(
    "Maud the Keeper",
    ("Maud", "keeper"),
    "she",
    "A genial innkeeper who has heard every traveller's tale, and likes to be asked about them.",
    "Sleeves rolled, spectacles pushed up, and listening to everything.",
    greetings=("Come in out of the weather. I hear a little of everything here, so ask me what you like.",),
)
"""Tells the lore in a world that has nobody else to."""


@dataclass(frozen=True)
class Imported:
    world: World
    report: tuple[str, ...]
    """For the player: who and what came in, and what was left out."""


def import_into(folder: Path, sources: Sequence[Path], room: str = "", companion: bool = False) -> Imported:
    """All or nothing: raises Unusable, with every file as it was, unless the world loads and plays afterwards."""
    found = {path: read(path) for path in sources}
    try:
        contents = {} if _holds_a_world(folder) else {_MAIN: _wayhouse(folder)}
        before = world_from_data(read_data(contents[_MAIN], _MAIN)) if contents else load_world(folder)
        place, taken = _room(before, room, folder), {each.stem.lower() for each in folder.glob("*")}
        name = unused(f"imported_{slug(next(iter(found.values())).name)[:40]}", taken) + ".yaml"
        # One more witness at the player's heels can spoil a story. Then it is left to the player to bring them.
        roles: tuple[Role, ...] = ("companion", "willing") if companion else ("resident",)
        for role in roles:
            data, report = _cast(before, found, place, role)
            contents |= {name: _written(data, found)} if data else {}
            if not (spoiled := _spoiled(before, _tried(folder, contents))):
                break
        else:
            cause = f"the walkthrough {spoiled!r} would fail; try another room, or another name"
            raise Unusable(f"{folder}: nothing was imported, as {cause}")
        write_all(folder, contents)
    except OSError as error:
        raise Unusable(f"{folder}: can't be imported into: {error.strerror}") from error
    if _MAIN in contents:
        report.insert(0, f"Made a small world, {before.title}, in {folder}.")
    report += [f"Wrote {folder / name}. Delete it to undo this." for name in contents if name != _MAIN]
    return Imported(load_world(folder), tuple(map(clean, report)))


def _holds_a_world(folder: Path) -> bool:
    inside = folder.resolve().is_relative_to(paths.bundled("worlds").resolve())
    if inside or (str(folder) in bundled_ids() and not folder.exists()):
        copy = f"tui-rpg new my_world --from {folder.resolve().name}"
        raise Unusable(f"{folder}: a bundled world is read-only. Copy it with `{copy}`, and import into my_world.")
    if folder.exists() and not folder.is_dir():
        raise Unusable(f"{folder}: this is a file; name a world's folder, or a new one")
    if (folder / _MAIN).exists():
        return True
    if stray := any_yaml(folder):
        raise Unusable(f"{folder}: it has no {_MAIN}, and {stray.name} would become part of a new world; name another")
    return False


def _wayhouse(folder: Path) -> str:
    text = files(__package__).joinpath("wayhouse.yaml").read_text("utf-8")
    id = json.dumps(slug(folder.resolve().name)[:60] or "wayhouse", ensure_ascii=False)
    return text.replace("\nid: wayhouse\n", f"\nid: {id}\n")


def _room(world: World, wanted: str, folder: Path) -> str:
    if not wanted or wanted in world.rooms:
        return wanted or world.definition.player.location
    if named := [id for id, room in world.rooms.items() if words(wanted) in (words(room.name), words(id))]:
        return named[0]
    hint = suggestion(wanted, list(world.rooms)) or f"; its rooms are {', '.join(list(world.rooms)[:30])}"
    raise Unusable(f"{folder}: there is no room {wanted!r}{hint}")


def _cast(world: World, found: dict[Path, Card | Lorebook], room: str, role: Role) -> tuple[Data, list[str]]:
    casting, report = Casting(world), []
    cards = [each for each in found.values() if isinstance(each, Card)]
    lore = [entry for each in found.values() if isinstance(each, Lorebook) for entry in each.entries]
    tellers = [each.name for each in cards if each.speaks]
    place, joining = world.rooms[room].name, " as a companion" * (role != "resident")
    for path, each in found.items():
        left_out = list(each.left_out)
        if isinstance(each, Card):
            id = casting.character(each, room, role, lore)
            report.append(f"{path.name}: added {each.name} to {place}{joining}{_made(casting, id)}.")
            if role == "willing":
                report.append(f"  Company changes this story, so they wait until you say: {each.name}, follow me")
            left_out += ["its scenario"] * bool(each.scenario)
            left_out += ["its lore, as they don't speak"] * bool(each.lore and not each.speaks)
            if any(words(each.name) == words(npc.name) for npc in world.npcs.values()):
                report.append(f"  There was a {each.name} already, so this one's id is {id}.")
        else:
            report.append(f"{path.name}: {_count(len(each.entries), 'subject')}, such as {_samples(each.entries)}.")
        report += [f"  Left out: {'; '.join(left_out)}."] * bool(left_out)
    if lore:
        residents, untold = casting.teach(lore)
        if not tellers and not any(npc.speaks for npc in world.npcs.values()):
            casting.character(_KEEPER, room, lore=lore)
            tellers.append(f"{_KEEPER.name}, who is now in {place},")
        # Who lives in a world may be a secret of its story.
        tellers += ["anyone who was there already"] * bool(residents)
        report += [f"Ask {series(tellers, 'or')} about the lore."] * bool(tellers)
        if untold and any(npc.speaks for npc in world.npcs.values()):
            report.append(f"  Those who were there already keep their own answers on {_count(untold, 'subject')}.")
    return casting.data, report


def _made(casting: Casting, id: str) -> str:
    if not (bank := casting.data.get("banks", {}).get(id)):
        return ", with no speech"
    lines = len({line for each in bank.get("lines", {}).values() for line in each})
    topics = len(casting.data["npcs"][id].get("topics", ()))
    parts = [_count(number, noun) for number, noun in ((lines, "line"), (topics, "topic")) if number]
    return ", with " + series([f"the {bank['voice']} voice", *parts])


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _samples(entries: Sequence[Lore]) -> str:
    return series(each.title for each in entries[:3])


def _written(data: Data, found: dict[Path, Card | Lorebook]) -> str:
    credits = (f"{each.name}, by {each.creator}" for each in found.values() if isinstance(each, Card) and each.creator)
    return as_yaml(data, ("Written by `tui-rpg import`. Edit it as you like.", *credits))


def _tried(folder: Path, contents: dict[str, str]) -> World:
    """The world as it would be, loaded from a copy."""
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        for file in () if _MAIN in contents else world_files(folder):
            (target := copy / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
        write_all(copy, contents)
        try:
            return load_world(copy)
        except Unusable as error:
            cause = str(error).replace(name, str(folder))
            raise Unusable(f"{folder}: nothing was imported, as the world would not load:\n{cause}") from error


def _spoiled(before: World, after: World) -> str | None:
    """A walkthrough that worked, and no longer does."""
    old, new = TurnLoop(before), TurnLoop(after)
    walkthroughs = after.definition.walkthroughs.items()
    return next(
        (name for name, each in walkthroughs if not _plays(after, each, new) and _plays(before, each, old)), None
    )


def _plays(world: World, walkthrough: Walkthrough, loop: TurnLoop) -> bool:
    try:
        for _ in replay(world, walkthrough, loop):
            pass
    except Strayed:
        return False
    return True
