"""The state at the head, as a save stores it: a row for each value that differs from the world's, and a checksum."""

import json
import zlib
from collections.abc import Iterable
from functools import reduce
from operator import xor

import peewee as pw

from tui_rpg.errors import Unusable
from tui_rpg.store import codec
from tui_rpg.store.schema import ActionScoreRow, ThresholdRow, WorldDataRow
from tui_rpg.world import tables as t
from tui_rpg.world.loader import world_from_data
from tui_rpg.world.state import TABLES, Event, State
from tui_rpg.world.world import World

Cell = tuple[str, str, str]
"""A table's name, a key, and the value as JSON."""

_UPSERT = "REPLACE INTO cell (name, key, value) VALUES (?, ?, ?)"
_DELETE = "DELETE FROM cell WHERE name = ? AND key = ?"
_XOR_CHECKSUM = "UPDATE game SET checksum = (checksum | ?) - (checksum & ?)"


def embedded_world(database: pw.SqliteDatabase) -> World:
    try:
        return world_from_data(codec.unpack(WorldDataRow.select().get(database).data), "its world")
    except Unusable as error:
        raise ValueError(str(error)) from error


def read(database: pw.SqliteDatabase) -> list[Cell]:
    """Raises ValueError unless they match the checksum."""
    found = database.execute_sql("SELECT name, key, value FROM cell").fetchall()
    seed, expected = database.execute_sql("SELECT seed, checksum FROM game").fetchone()
    if checksum(int(seed), found) != expected:
        raise ValueError("its state does not match its checksum")
    return list(found)


def load(database: pw.SqliteDatabase, world: World, seed: int) -> State:
    state = State(world, seed)
    for name, key, value in read(database):
        state.set(TABLES[name], key, TABLES[name].decode(json.loads(value)))
    for type, score in ActionScoreRow.select().tuples().execute(database):
        state.set(t.SCORES, type, t.SCORES.decode(score))
    for mind, *levels in ThresholdRow.select().tuples().execute(database):
        state.set(t.THRESHOLDS, mind, t.THRESHOLDS.decode(levels))
    return state.fork()


def write(database: pw.SqliteDatabase, world: World, events: Iterable[Event]) -> None:
    """Keeps the stored state in step. Plain statements, since a query built for each cell is slow."""
    change = 0
    for name, key, before, value in events:
        if name == t.SCORES.name:
            ActionScoreRow.insert(action_type=key, score=value).on_conflict_replace().execute(database)
        elif name == t.THRESHOLDS.name:
            levels = ThresholdRow.insert(entity=key, threshold=value[0], immediate=value[1])
            levels.on_conflict_replace().execute(database)
        else:
            default = TABLES[name].default(world, key)
            old, new = (None if each == default else encoded(each) for each in (before, value))
            database.execute_sql(*((_UPSERT, (name, key, new)) if new else (_DELETE, (name, key))))
            change ^= _mark(name, key, old) ^ _mark(name, key, new)
    database.execute_sql(_XOR_CHECKSUM, (change, change))


def encoded(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def checksum(seed: int, cells: Iterable[Cell]) -> int:
    """The exclusive-or of a mark for each, so that a turn updates it without reading them all."""
    return reduce(xor, (_mark(*cell) for cell in cells), _mark("seed", "", str(seed)))


def _mark(name: str, key: str, text: str | None) -> int:
    return zlib.crc32(f"{name}\0{key}\0{text}".encode()) if text else 0
