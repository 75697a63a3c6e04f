"""Takes a save from format 1 to format 2. Tables are named in text, since both formats are fixed for good."""

import json
from collections.abc import Sequence
from typing import Any

import peewee as pw

from tui_rpg.english import singular, words
from tui_rpg.store import cells, codec, origins
from tui_rpg.world.fields import Listed
from tui_rpg.world.world import World

_TABLE_OF_PREFIX = {
    "blow": "blows",
    "confronted": "lies_confronted",
    "deflected": "deflections",
    "described": "described",
    "did": "actions_done",
    "failed": "failures",
    "forgiven": "forgiven",
    "hint": "hints_given",
    "lies": "lies_caught",
    "line": "lines_said",
    "passive": "passive_rolls",
    "raised": "deeds_raised",
    "reaction": "reactions_used",
    "roll": "rolls",
    "rule": "rules_used",
    "shown": "objectives_shown",
    "stall": "last_nudge",
    "text": "passages_shown",
    "tool": "tools_used",
    "topic": "topics_asked",
    # These two only numbered the rows of `deeds` and `facts`, which hold their own order.
    "deeds": None,
    "facts": None,
}

_LAYOUT = (
    "ALTER TABLE game RENAME TO old_game",
    """CREATE TABLE "game" ("id" INTEGER NOT NULL PRIMARY KEY, "world_id" TEXT NOT NULL, "title" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL, "seed" TEXT NOT NULL, "head" INTEGER NOT NULL, "revision" INTEGER NOT NULL,
    "checksum" INTEGER NOT NULL, "saved_at" REAL NOT NULL)""",
    """INSERT INTO game SELECT id, world_id, title, fingerprint, seed, head, revision + 1, checksum, saved_at
    FROM old_game""",
    "DROP TABLE old_game",
    # Saving under an old name replaced its row, so the rowids give the order of saving.
    "ALTER TABLE bookmark RENAME TO old_bookmark",
    'CREATE TABLE "bookmark" ("id" INTEGER NOT NULL PRIMARY KEY, "name" TEXT NOT NULL, "turn" INTEGER NOT NULL)',
    'CREATE UNIQUE INDEX "bookmark_name" ON "bookmark" ("name")',
    "INSERT INTO bookmark SELECT rowid, name, turn FROM old_bookmark",
    "DROP TABLE old_bookmark",
    # Siblings were left in the order in which they were entered. Only the current branch has yet to be left.
    "ALTER TABLE turn RENAME COLUMN left_at TO entered_at",
    """WITH RECURSIVE branch(id) AS (SELECT head FROM game UNION SELECT parent FROM turn JOIN branch USING (id))
    UPDATE turn SET entered_at = (SELECT revision FROM game) WHERE id IN branch""",
)


def migrate(database: pw.SqliteDatabase) -> None:
    """Splits `counts` and restems `words`, in the state and in every turn's events, and drops the world's path."""
    world = cells.embedded_world(database)
    fingerprint, seed, origin = database.execute_sql("SELECT fingerprint, seed, origin FROM game").fetchone()
    for name, key, value in cells.read(database):
        if name == "counts":
            database.execute_sql("DELETE FROM cell WHERE name = ? AND key = ?", (name, key))
            for table, new_key, count in _moved(world, name, key, json.loads(value)):
                database.execute_sql("INSERT INTO cell VALUES (?, ?, ?)", (table, new_key, cells.encoded(count)))
    _restem(database, world)
    checksum = cells.checksum(int(seed), database.execute_sql("SELECT name, key, value FROM cell"))
    database.execute_sql("UPDATE game SET checksum = ?", (checksum,))
    for id, blob in database.execute_sql("SELECT id, events FROM turn").fetchall():
        events = [moved for event in codec.unpack(blob) for moved in _moved(world, *event)]
        database.execute_sql("UPDATE turn SET events = ? WHERE id = ?", (codec.pack(events), id))
    for statement in _LAYOUT:
        database.execute_sql(statement)
    # Format 1 left this mark for a path that the player had named. Any other path may be a stranger's.
    if origins.filed_under(origin).exists():
        origins.note(fingerprint, int(seed), origin)


def _stem(word: str) -> str:
    """As format 1 filed a word."""
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if len(word) > 4 and word.endswith(("ches", "shes", "xes", "sses")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


def _restem(database: pw.SqliteDatabase, world: World) -> None:
    """Files each word that the character has met under today's stem: `knife`, where format 1 had `knive`."""
    phrases = [*world.passwords, *(phrase for npc in world.npcs for each in world.topics(npc) for phrase in each.about)]
    stems: dict[str, set[str]] = {}
    for word in words(" ".join(phrases)):
        stems.setdefault(_stem(word), set()).add(singular(word))
    if all(new == {old} for old, new in stems.items()):
        return
    found = database.execute_sql("SELECT key, value FROM cell WHERE name = 'words'").fetchall()
    database.execute_sql("DELETE FROM cell WHERE name = 'words'")
    for key, value in found:
        for stem in stems.get(key, {key}):
            database.execute_sql("REPLACE INTO cell VALUES ('words', ?, ?)", (stem, value))
    # `men` and `man` are now one word, which only the first turn to meet it may set, or undoing would unset it early.
    met: dict[int, frozenset[str]] = {}
    for id, parent, blob in database.execute_sql("SELECT id, parent, events FROM turn ORDER BY id").fetchall():
        met[id] = met.get(parent, frozenset())
        events = []
        for table, key, *values in codec.unpack(blob):
            keys = sorted(stems.get(key, {key}) - met[id]) if table == "words" else [key]
            events += [(table, each, *values) for each in keys]
            if table == "words":
                met[id] = met[id].union(keys)
        database.execute_sql("UPDATE turn SET events = ? WHERE id = ?", (codec.pack(events), id))


def _moved(world: World, table: str, key: str, *values: Any) -> list[tuple[Any, ...]]:
    """A cell or an event as format 2 has it, if it has it at all."""
    if table != "counts":
        return [(table, key, *values)]
    prefix, _, key = key.partition("/")
    if (new_table := _TABLE_OF_PREFIX[prefix]) is None:
        return []
    holder, _, place = key.rpartition("/")
    if (entries := _listed(world, prefix, holder)) is not None:
        key = f"{holder}/{entries[int(place)].id}"
    return [(new_table, key, *(map(bool, values) if prefix == "forgiven" else values))]


def _listed(world: World, prefix: str, holder: str) -> Sequence[Listed] | None:
    """The list that keys of this kind gave a place in."""
    match prefix:
        case "topic" | "confronted":
            return world.npcs[holder].topics
        case "reaction":
            return world.minds[holder].reactions
        case "tool":
            return world.minds[holder].tools
        case "rule" if holder:
            return (world.rooms[holder] if holder in world.rooms else world.bodies[holder]).rules
        case "rule":
            return world.definition.rules
        case "hint" if not holder:
            return world.definition.hints
    return None
