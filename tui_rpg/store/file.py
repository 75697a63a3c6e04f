"""Opens a save's file with care: says what is wrong with one that can't be used, and leaves it as it was."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import peewee as pw

from tui_rpg.errors import SaveError
from tui_rpg.store import schema

MIGRATIONS: dict[int, Callable[[pw.SqliteDatabase], None]] = {}
"""Each takes a save of that format to the next."""

_HEADER = b"SQLite format 3\0"
_CAUSES = (
    ("disk is full", "the disk is full"),
    ("readonly", "the file or its folder is read-only"),
    ("locked", "another program has it locked"),
    ("unable to open", "the file or its folder can't be opened for writing"),
    ("disk i/o", "the disk failed to read or write it, and may be full"),
)


def connect(path: Path) -> pw.SqliteDatabase:
    """A rollback journal keeps the whole game in the one file between turns. The file must exist."""
    pragmas = {"trusted_schema": 0, "synchronous": "full", "cell_size_check": 1}
    address = f"{path.resolve().as_uri()}?mode=rw"
    database = pw.SqliteDatabase(
        address, uri=True, pragmas=pragmas, timeout=2, autoconnect=False, thread_safe=False, check_same_thread=False
    )
    database.connect()
    return database


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turns whatever a bad file or disk raises into one line that names the cause."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"{path}: can't be {doing}: {error.strerror or error}") from error
    except (pw.PeeweeException, sqlite3.Error) as error:
        chain: BaseException | None = error
        said = []
        while chain:  # a full disk surfaces as a failed rollback, with the cause behind it
            said.append(str(chain).lower())
            chain = chain.__context__
        cause = next((cause for sign, cause in _CAUSES if sign in " ".join(said)), f"it is damaged ({said[-1]})")
        raise SaveError(f"{path}: can't be {doing}: {cause}") from error
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error, RecursionError, pw.DoesNotExist) as error:
        raise SaveError(f"{path}: can't be {doing}: it is damaged ({str(error).splitlines()[0]:.80})") from error


def version(path: Path) -> int:
    """Reads the header alone, so that SQLite never touches a file that is not a save."""
    if not path.is_file():
        raise SaveError(f"{path}: {'this is not a file' if path.exists() else 'there is no such save'}")
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(_HEADER):
        raise SaveError(f"{path}: this is not a tui-rpg save")
    if len(header) == 100 and int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        raise SaveError(f"{path}: this is another program's database, not a tui-rpg save")
    page = int.from_bytes(header[16:18])
    promised = int.from_bytes(header[28:32]) * (65536 if page == 1 else page)
    # A write that was killed half way leaves a journal, from which SQLite puts the file right.
    if len(header) < 100 or (path.stat().st_size < promised and not Path(f"{path}-journal").exists()):
        raise SaveError(f"{path}: the save is truncated: part of the file is missing")
    found = int.from_bytes(header[60:64])
    if found > schema.VERSION:
        raise SaveError(f"{path}: a newer version of tui-rpg made this save (format {found}); upgrade to open it")
    return found


def verify(database: pw.SqliteDatabase, path: Path, thorough: bool) -> None:
    for kind, sql in database.execute_sql("SELECT type, sql FROM sqlite_master"):
        if kind not in ("table", "index") or (sql or "").upper().startswith("CREATE VIRTUAL"):
            raise SaveError(f"{path}: it holds a {kind} that tui-rpg did not put there")
    if thorough and (verdict := database.execute_sql("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise SaveError(f"{path}: the save is damaged ({verdict.splitlines()[-1]})")


def migrated(path: Path, found: int) -> Path:
    """An up-to-date copy of an older save, beside it. The save itself is not touched."""
    draft = path.with_name(f"{path.name}.upgrading")
    shutil.copyfile(path, draft)
    database = connect(draft)
    try:
        verify(database, path, thorough=True)
        for step in range(found, schema.VERSION):
            if step not in MIGRATIONS:
                raise SaveError(f"{path}: the save is damaged (there was never a format {found})")
            with database.atomic():
                MIGRATIONS[step](database)
                database.pragma("user_version", step + 1)
    except BaseException:
        database.close()
        draft.unlink()
        raise
    database.close()
    return draft


def upgrade(path: Path, found: int) -> None:
    """Migrates a copy, and only then swaps it in. The old file stays beside it."""
    draft = migrated(path, found)
    shutil.copyfile(path, path.with_name(f"{path.name}.format{found}.bak"))
    draft.replace(path)


class Claim:
    """Keeps a second game off a save. The system lets go of it if the game is killed."""

    def __init__(self, path: Path) -> None:
        folder = path.resolve().parent
        if not os.access(folder, os.W_OK):
            raise SaveError(f"{path}: its folder is read-only, so the game could not be saved")
        if path.exists() and not os.access(path, os.W_OK):
            raise SaveError(f"{path}: the file is read-only, so the game could not be saved")
        self._file = folder / f".{path.resolve().name}.lock"
        self._lock = filelock.FileLock(self._file, timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except filelock.Timeout as error:
            raise SaveError(f"{path}: another game has this save open; quit that one first") from error

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self._file.unlink()
