"""Starts a world in a new folder, from the template or as a copy of another world."""

import json
import re
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from tui_rpg.authoring import schema
from tui_rpg.authoring.new_files import any_yaml
from tui_rpg.english import slug
from tui_rpg.errors import Unusable
from tui_rpg.world.loader import find_world, load_world
from tui_rpg.world.source import world_files


def create(folder: Path, original: str | None = None) -> list[Path]:
    """Returns the files written. It never replaces one, and leaves none behind if it fails."""
    written: list[Path] = []
    try:
        contents = _copied(original) if original else {Path("world.yaml"): _template(folder)}
        contents[Path(schema.FILE)] = schema.bundled().read_bytes()
        taken = [folder / name for name in contents if (folder / name).exists()]
        # Other YAML files there would become part of the new world.
        taken += filter(None, [any_yaml(folder)])
        if taken:
            raise Unusable(f"{taken[0]}: this file is there already; choose a new or empty folder")
        for name, data in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(data)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise Unusable(f"{folder}: can't be made into a world's folder: {error.strerror}") from error
    return written


def _template(folder: Path) -> bytes:
    text = files("tui_rpg.authoring").joinpath("template.yaml").read_text("utf-8")
    id = slug(folder.resolve().name)[:60] or "my_world"
    written = id if re.fullmatch("[a-z][a-z0-9_]*", id) and id != "null" else json.dumps(id, ensure_ascii=False)
    return text.replace("\nid: ferry\n", f"\nid: {written}\n").encode("utf-8")


def _copied(original: str) -> dict[Path, bytes]:
    load_world(path := find_world(original))
    return {
        file.relative_to(path) if path.is_dir() else Path("world.yaml"): file.read_bytes() for file in world_files(path)
    }
