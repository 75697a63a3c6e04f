"""The tables of a save. They are bound to no database: each query names the save that it runs on."""

import re

import peewee as pw

APPLICATION_ID = 0x54525047
"""`TRPG`, in the SQLite header."""
VERSION = 2


def _table_name(row: type[pw.Model]) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", row.__name__.removesuffix("Row")).lower()


class Row(pw.Model):
    class Meta:
        legacy_table_names = False
        table_function = _table_name


class GameRow(Row):
    """One row. `revision` rises with every write, so that two writers can't interleave."""

    world_id = pw.TextField()
    title = pw.TextField()
    fingerprint = pw.TextField()
    seed = pw.TextField()
    head = pw.IntegerField()
    revision = pw.IntegerField()
    checksum = pw.IntegerField()
    """Of the seed and the cells, which SQLite's own checks don't cover."""
    saved_at = pw.FloatField()


class WorldDataRow(Row):
    """One row: the world's merged files, as compressed JSON."""

    data = pw.BlobField()


class TurnRow(Row):
    """A node of the tree of turns. A root is a first screen."""

    id = pw.AutoField()
    parent = pw.IntegerField(null=True, index=True)
    number = pw.IntegerField()
    line = pw.TextField()
    place = pw.TextField()
    entered_at = pw.IntegerField(default=0)
    """The revision at which it last joined the current branch. Among siblings, the latest is where `redo` goes."""
    events = pw.BlobField()
    messages = pw.BlobField()


class CellRow(Row):
    """The state at the head, so that resuming replays nothing."""

    name = pw.TextField()
    key = pw.TextField()
    value = pw.TextField()

    class Meta:
        primary_key = pw.CompositeKey("name", "key")
        without_rowid = True


class ActionScoreRow(Row):
    action_type = pw.TextField(primary_key=True)
    score = pw.IntegerField(null=True)


class ThresholdRow(Row):
    entity = pw.TextField(primary_key=True)
    threshold = pw.IntegerField()
    immediate = pw.IntegerField(null=True)


class BookmarkRow(Row):
    id = pw.AutoField()
    """Rises with each one saved, even under an old name."""
    name = pw.TextField(unique=True)
    turn = pw.IntegerField()


class ModelCallRow(Row):
    id = pw.AutoField()
    turn = pw.IntegerField()
    who = pw.TextField()
    why = pw.TextField()
    prompt = pw.TextField()
    answer = pw.TextField()
    dropped = pw.TextField()
    tool_calls = pw.TextField()
    new_tokens = pw.IntegerField()
    written_tokens = pw.IntegerField()
    seconds = pw.FloatField()


TABLES: tuple[type[Row], ...] = (
    GameRow,
    WorldDataRow,
    TurnRow,
    CellRow,
    ActionScoreRow,
    ThresholdRow,
    BookmarkRow,
    ModelCallRow,
)


def create(database: pw.SqliteDatabase) -> None:
    database.pragma("application_id", APPLICATION_ID)
    database.pragma("user_version", VERSION)
    for table in TABLES:
        pw.SchemaManager(table, database).create_all()
