"""Opens a save's file with care: says what is wrong with one that can't be used, and leaves it as it was."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path, PurePath

import filelock
import peewee as pw

from tui_rpg.errors import SaveError
from tui_rpg.store import schema

_HEADER = b"SQLite format 3\0"
_CAUSES = (
    ("disk is full", "the disk is full"),
    ("readonly", "the file or its folder is read-only"),
    ("locked", "another program has it locked"),
    ("unable to open", "the file or its folder can't be opened for writing"),
    ("disk i/o", "the disk failed to read or write it, and may be full"),
)


def address(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows network path becomes part of the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path, writing: bool = True) -> pw.SqliteDatabase:
    """A rollback journal keeps the whole game in the one file between turns. The file must exist."""
    # With no spilling, the file is written only as a transaction commits.
    pragmas = {"trusted_schema": 0, "synchronous": "full", "cell_size_check": 1, "cache_spill": 0}
    uri = f"{address(path.resolve())}?mode={'rw' if writing else 'ro'}"
    database = pw.SqliteDatabase(
        uri, uri=True, pragmas=pragmas, timeout=2, autoconnect=False, thread_safe=False, check_same_thread=False
    )
    database.connect()
    return database


def journal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")


def unused(path: Path) -> Path:
    """That name or, if a file has it, a numbered one like it."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def drafted(path: Path) -> Iterator[pw.SqliteDatabase]:
    """An empty database that takes the path's place only if it is finished, so that half a save never exists."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(b"")
        if path.exists():
            shutil.copymode(path, draft)
        with closing(connect(draft)) as database:
            database.pragma("journal_mode", "memory")
            yield database
        journal_of(path).unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turns whatever a bad file or disk raises into one line that names the cause."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"{path}: can't be {doing}: {error.strerror or error}") from error
    except (pw.PeeweeException, sqlite3.Error) as error:
        link: BaseException | None = error
        said = []
        while link:  # a full disk surfaces as a failed rollback, with the cause behind it
            said.append(str(link).lower())
            link = link.__context__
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
    if len(header) < 100 or (path.stat().st_size < promised and not journal_of(path).exists()):
        raise SaveError(f"{path}: the save is truncated: part of the file is missing")
    found = int.from_bytes(header[60:64])
    if found > schema.VERSION:
        raise SaveError(f"{path}: a newer version of tui-rpg made this save (format {found}); upgrade to open it")
    if found < 1:
        raise SaveError(f"{path}: the save is damaged (there was never a format {found})")
    return found


def verify(database: pw.SqliteDatabase, path: Path, thorough: bool) -> None:
    for kind, sql in database.execute_sql("SELECT type, sql FROM sqlite_master"):
        if kind not in ("table", "index") or (sql or "").upper().startswith("CREATE VIRTUAL"):
            raise SaveError(f"{path}: it holds a {kind} that tui-rpg did not put there")
    if thorough and (verdict := database.execute_sql("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise SaveError(f"{path}: the save is damaged ({verdict.splitlines()[-1]})")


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
        if self._lock.is_locked:
            self._lock.release()
            with suppress(OSError):
                self._file.unlink()
