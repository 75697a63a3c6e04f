"""Deals with the journal that a write leaves when it is killed.

SQLite plays a journal into whichever file has the save's name, and so destroys a backup that was put there since.
Here both readings are tried on copies first, and a file that is whole by itself is never rolled back to another turn.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import peewee as pw

from tui_rpg.errors import SaveError
from tui_rpg.store import cells, codec, file
from tui_rpg.world import tables as t


class _Moment(NamedTuple):
    """Tells one write from any other."""

    revision: int
    saved_at: float


def is_pending(path: Path) -> bool:
    """Whether SQLite would play a journal into the file. That of a game which is still writing doesn't count."""
    if not file.journal_of(path).exists():
        return False
    try:
        with closing(sqlite3.connect(f"{file.address(path.resolve())}?mode=ro", uri=True, timeout=2)) as reader:
            reader.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK:
            return True
        raise
    return False


def sound_copy(path: Path, folder: Path) -> tuple[Path, bool]:
    """A copy of the game in the folder, and whether it took the journal to make it. The save is not touched."""
    alone, rolled_back = folder / "alone", folder / "rolled_back"
    shutil.copyfile(path, alone)
    shutil.copyfile(path, rolled_back)
    shutil.copyfile(file.journal_of(path), file.journal_of(rolled_back))
    without, with_journal = _moment(alone, maybe_torn=True), _moment(rolled_back, maybe_torn=False)
    if with_journal and without in (None, with_journal):
        return rolled_back, True
    if without:
        return alone, False
    raise SaveError(f"{path}: the save is damaged, and the journal beside it does not mend it")


def settle(path: Path) -> None:
    """Leaves the journal for SQLite to play only if it mends the file. Otherwise it may be another file's: keep it."""
    with TemporaryDirectory() as folder:
        _, needed = sound_copy(path, Path(folder))
    if not needed:
        journal = file.journal_of(path)
        journal.rename(file.unused(journal.with_name(f"{journal.name}.bak")))


def _moment(copy: Path, maybe_torn: bool) -> _Moment | None:
    """None unless the file is whole. Every format has the columns that this reads."""
    try:
        with file.explained(copy, "read"), closing(file.connect(copy)) as database:
            file.verify(database, copy, thorough=False)
            file.version(copy)
            head, *moment = database.execute_sql("SELECT head, revision, saved_at FROM game").fetchone()
            sound = database.execute_sql("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
            state = cells.read(database)
            return _Moment(*moment) if sound and (not maybe_torn or _events_agree(database, head, state)) else None
    except SaveError:
        return None


def _events_agree(database: pw.SqliteDatabase, head: int, state: list[cells.Cell]) -> bool:
    """Whether the turns lead to the stored state. Half a write can leave each table sound, but out of step."""
    rows = database.execute_sql("SELECT id, parent, events, messages FROM turn")
    turns = {id: (parent, codec.unpack(events), codec.unpack(messages)) for id, parent, events, messages in rows}
    first: dict[tuple[str, str], str] = {}
    last: dict[tuple[str, str], str] = {}
    at: int | None = head
    while at is not None:
        at, events, _ = turns.pop(at)
        for name, key, before, after in reversed(events):
            first[name, key] = cells.encoded(before)
            last.setdefault((name, key), cells.encoded(after))
    apart = (t.SCORES.name, t.THRESHOLDS.name)
    changed = {(*cell, value) for cell, value in last.items() if value != first[cell] and cell[0] not in apart}
    return changed == set(state)
