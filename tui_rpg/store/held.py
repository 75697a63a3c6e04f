"""A save's file while it is open: the connection to it, and the claim that keeps other games off."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import peewee as pw

from tui_rpg import paths
from tui_rpg.errors import SaveError
from tui_rpg.store import file, journal, migrations, schema


class HeldFile:
    def __init__(self, path: Path, claim: file.Claim | None, cleanup: ExitStack, source: Path | None = None) -> None:
        """Takes over what `cleanup` holds. `source` is a copy to read in the file's place."""
        self.path, self._claim = path, claim
        self.database = file.connect(source or path, writing=claim is not None)
        cleanup.callback(self.database.close)
        file.verify(self.database, path, thorough=claim is not None)
        self._identity = path.stat()
        self._cleanup = cleanup.pop_all()

    @classmethod
    def create(cls, path: Path, fill: Callable[[pw.SqliteDatabase], None]) -> "HeldFile":
        with file.explained(path, "created"), ExitStack() as cleanup:
            path.resolve().parent.mkdir(parents=True, exist_ok=True)
            cleanup.callback((claim := file.Claim(path)).release)
            if path.exists() and path.stat().st_size:
                raise SaveError(f"{path}: there is a file here already")
            with file.drafted(path) as database:
                fill(database)
            return cls(path, claim, cleanup)

    @classmethod
    def for_playing(cls, path: Path) -> "HeldFile":
        with file.explained(path, "opened"), ExitStack() as cleanup:
            found = file.version(path)
            cleanup.callback((claim := file.Claim(path)).release)
            if journal.is_pending(path):
                journal.settle(path)
            if found < schema.VERSION:
                migrations.upgrade(path, found)
            return cls(path, claim, cleanup)

    @classmethod
    def for_reading(cls, path: Path) -> "HeldFile":
        with file.explained(path, "opened"), ExitStack() as cleanup:
            file.version(path)
            if not journal.is_pending(path):
                return cls(path, None, cleanup)
            copy, _ = journal.sound_copy(path, Path(cleanup.enter_context(TemporaryDirectory())))
            return cls(path, None, cleanup, copy)

    def close(self) -> None:
        self._cleanup.close()

    def in_place(self) -> bool:
        """Whether the path still leads to the file that was opened."""
        try:
            return os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return False

    def written_again(self) -> tuple["HeldFile", str]:
        """Copies a game that has lost its file out of the open connection, and closes that. Says what happened.

        It goes where it was or, failing that, in the player's folder. A file that has taken its place is left alone.
        """
        old = self.path
        replaced = os.path.lexists(old)
        fate = "another file has taken its place" if replaced else "that file was deleted or moved"
        if self._claim:
            self._claim.release()
        try:
            new = HeldFile.create(file.unused(old) if replaced else old, self._copy)
        except SaveError as error:
            try:
                new = HeldFile.create(file.unused(paths.saves() / f"{old.stem}.db"), self._copy)
            except SaveError:
                raise SaveError(f"{old}: {fate}, and the game can't be written again ({error})") from error
        self.close()
        where = "there again" if new.path == old else f"to {new.path}"
        return new, f"This game was saved in {old}, but {fate}. Nothing is lost: all of it has been written {where}."

    def _copy(self, draft: pw.SqliteDatabase) -> None:
        self.database.connection().backup(draft.connection())
