"""`tui-rpg import`: adds character cards and lorebooks to a world."""

import argparse
from pathlib import Path

from tui_rpg.english import clean


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tui-rpg import", description="Add character cards and lorebooks to a world. No file in it is changed."
    )
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a card (JSON, PNG or CHARX) or a lorebook")
    parser.add_argument("--into", metavar="FOLDER", required=True, type=Path, help="a world's folder, or a new one")
    parser.add_argument("--room", default="", help="where the characters go, if not in the starting room")
    parser.add_argument("--companion", action="store_true", help="they follow you, and take orders")
    options = parser.parse_intermixed_args(args)
    from tui_rpg.authoring.importing.folder import import_into

    print(*import_into(options.into, options.files, options.room, options.companion).report, sep="\n")
    name = clean(str(options.into))
    typed = f'"{name}"' if " " in name else name
    print(f"To play: tui-rpg play {typed}")
    return 0
