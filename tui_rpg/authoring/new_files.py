"""Writes a world's files where there were none."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml


def as_yaml(data: Mapping[str, Any], comments: Iterable[str] = ()) -> str:
    heading = "".join(f"# {' '.join(line.split())}\n" for line in comments)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return heading + yaml.dump(data, Dumper=dumper, allow_unicode=True, sort_keys=False, width=110)


def write_all(folder: Path, contents: Mapping[str, str]) -> None:
    """Replaces nothing, and leaves nothing behind if it fails or is interrupted."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in contents.items():
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(text.encode("utf-8"))
    except BaseException:
        for undo in (*(path.unlink for path in written), *(path.rmdir for path in missing)):
            with suppress(OSError):
                undo()
        raise


def any_yaml(folder: Path) -> Path | None:
    """A file that would become part of a world made there."""
    return next((each for each in folder.rglob("*") if each.suffix.lower() in (".yaml", ".yml")), None)
