"""Brings an older save up to the current format."""

import shutil
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import peewee as pw

from tui_rpg.store import cells, file, format1, schema

STEPS: dict[int, Callable[[pw.SqliteDatabase], None]] = {1: format1.migrate}
"""Each takes a save of that format to the next."""


def upgrade(path: Path, found: int) -> None:
    """Migrates a copy, and swaps it in only once its game loads. The old file stays beside it."""
    with file.drafted(path) as draft:
        with closing(file.connect(path)) as old:
            file.verify(old, path, thorough=True)
            old.connection().backup(draft.connection())
        draft.pragma("secure_delete", 1)
        for step in range(found, schema.VERSION):
            with draft.atomic():
                STEPS[step](draft)
                draft.pragma("user_version", step + 1)
        draft.execute_sql("VACUUM")  # so that nothing which a step removed lingers in the file's bytes
        game = schema.GameRow.select().get(draft)
        schema.TurnRow.select().where(schema.TurnRow.id == game.head).get(draft)
        cells.load(draft, cells.embedded_world(draft), int(game.seed))
        shutil.copy2(path, file.unused(path.with_name(f"{path.name}.format{found}.bak")))
