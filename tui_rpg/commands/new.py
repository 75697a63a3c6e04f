"""`tui-rpg new`: writes a small, playable world to start from."""

import argparse
from pathlib import Path

from tui_rpg.authoring.scaffold import create
from tui_rpg.english import clean


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg new", description="Start a world of your own.")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    parser.add_argument("--from", dest="original", metavar="WORLD", help="copy this world in place of the template")
    options = parser.parse_args(args)
    written = create(options.folder, options.original)
    name = clean(str(options.folder))
    typed = f'"{name}"' if " " in name else name
    print(f"Wrote {len(written)} files. Open {clean(str(written[0]))} in an editor, and then:")
    print(f"  tui-rpg check {typed}")
    print(f"  tui-rpg play {typed}")
    return 0
