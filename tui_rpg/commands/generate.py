"""`tui-rpg generate`: makes a new adventure."""

import argparse
import shlex
from pathlib import Path

from tui_rpg.authoring.generating.commission import Commission, Proceedings, deliver, make, require_room
from tui_rpg.authoring.generating.draft import LENGTHS
from tui_rpg.authoring.generating.plots import KINDS
from tui_rpg.english import clean


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg generate", description="Make a new adventure that can be won.")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    parser.add_argument("--premise", default="", metavar="TEXT", help="what it should be about")
    parser.add_argument("--kind", choices=KINDS, help="otherwise the premise or the seed chooses")
    parser.add_argument("--kit", default="", metavar="NAME|FOLDER", help="the setting; otherwise chosen likewise")
    parser.add_argument("--length", choices=LENGTHS, default="standard")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same adventure")
    options = parser.parse_args(args)
    require_room(options.folder)
    progress = Proceedings(lambda stage: print(f"{stage}...", flush=True))
    made = make(Commission(options.premise, options.kind, options.kit, options.length, options.seed), progress)
    deliver(made, options.folder)
    design = made.design
    summary = f"Made {made.adventure.data['title']}: {design.kind}, {design.kit.title}, seed {design.seed}."
    print(
        *map(clean, (*progress.notes, summary, f"To play: tui-rpg play {shlex.quote(str(options.folder))}")), sep="\n"
    )
    return 0
