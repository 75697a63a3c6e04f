"""`tui-rpg export`: writes the story of a save's current branch as Markdown or HTML."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.frontends import export
from tui_rpg.session.saves import read_story
from tui_rpg.textfile import replace_files

_FORMATS = {"md": export.markdown, "html": export.html}
_SQLITE = b"SQLite format 3\0"


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg export", description="Write a saved story as Markdown or HTML.")
    parser.add_argument(
        "save", metavar="SAVE", type=Path, help=f"a save file, or the name of one in {paths.saves()}".replace("%", "%%")
    )
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, help="where to write it (default: standard output)"
    )
    parser.add_argument("--format", choices=_FORMATS, help="default: html if FILE ends in .html, and otherwise md")
    options = parser.parse_args(args)
    save, output = _found(options.save), options.output
    format = options.format or ("html" if output and output.suffix.lower() in (".html", ".htm") else "md")
    story = _FORMATS[format](*read_story(save))
    if output is None or output == Path("-"):
        sys.stdout.write(story)
        sys.stdout.flush()
    elif _is_a_save(output, save):
        raise Unusable(f"{output}: this is a saved game, or part of one; export to another file")
    else:
        replace_files({output: story.encode("utf-8")})
    return 0


def _found(save: Path) -> Path:
    with suppress(OSError):
        if not save.exists() and (paths.saves() / save).is_file():
            return paths.saves() / save
    return save


def _is_a_save(output: Path, save: Path) -> bool:
    """Any save is spared, not only this one, and so are the files that SQLite keeps beside it."""
    with suppress(OSError):
        if output.resolve() in [Path(f"{save.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]:
            return True
        if output.is_file():
            with output.open("rb") as file:
                return file.read(len(_SQLITE)) == _SQLITE
    return False
