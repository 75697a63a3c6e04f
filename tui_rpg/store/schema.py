"""The tables of a save. They are bound to no database: each query names the save that it runs on."""

import peewee as pw

APPLICATION_ID = 0x54525047
"""`TRPG`, in the SQLite header."""
VERSION = 1


class Row(pw.Model):
    class Meta:
        legacy_table_names = False


class Game(Row):
    """One row. `revision` rises with every write, so that two writers can't interleave."""

    world_id = pw.TextField()
    title = pw.TextField()
    origin = pw.TextField()
    fingerprint = pw.TextField()
    seed = pw.TextField()
    head = pw.IntegerField()
    revision = pw.IntegerField()
    checksum = pw.IntegerField()
    """Of the seed and the cells, which SQLite's own checks don't cover."""
    saved_at = pw.FloatField()


class WorldData(Row):
    """One row: the world's merged files, as compressed JSON."""

    data = pw.BlobField()


class Turn(Row):
    """A node of the tree of turns. A root is a first screen."""

    id = pw.AutoField()
    parent = pw.IntegerField(null=True, index=True)
    number = pw.IntegerField()
    line = pw.TextField()
    place = pw.TextField()
    left_at = pw.IntegerField(default=0)
    """The revision at which the head last went back over it, which tells `redo` the branch."""
    events = pw.BlobField()
    messages = pw.BlobField()


class Cell(Row):
    """The state at the head, so that resuming replays nothing."""

    name = pw.TextField()
    key = pw.TextField()
    value = pw.TextField()

    class Meta:
        primary_key = pw.CompositeKey("name", "key")
        without_rowid = True


class ActionScore(Row):
    action_type = pw.TextField(primary_key=True)
    score = pw.IntegerField(null=True)


class Threshold(Row):
    entity = pw.TextField(primary_key=True)
    threshold = pw.IntegerField()
    immediate = pw.IntegerField(null=True)


class Bookmark(Row):
    name = pw.TextField(primary_key=True)
    turn = pw.IntegerField()


class ModelCall(Row):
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


TABLES: tuple[type[Row], ...] = (Game, WorldData, Turn, Cell, ActionScore, Threshold, Bookmark, ModelCall)
