"""`tui-rpg generate`: makes a new adventure."""

import argparse
import shlex
from pathlib import Path

from tui_rpg import settings
from tui_rpg.authoring.generating import premises
from tui_rpg.authoring.generating.commission import Commission, Proceedings, deliver, make, require_room
from tui_rpg.authoring.generating.draft import LENGTHS
from tui_rpg.authoring.generating.plots import KINDS
from tui_rpg.commands.models import pull_with_bar
from tui_rpg.english import clean
from tui_rpg.llm import catalogue, modelfile
from tui_rpg.llm.connect import model_flags
from tui_rpg.llm.download import DownloadError


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg generate", description="Make a new adventure that can be won.")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    parser.add_argument("--premise", default="", metavar="TEXT", help="what it should be about")
    parser.add_argument("--kind", choices=KINDS, help="otherwise the premise or the seed chooses")
    parser.add_argument("--kit", default="", metavar="NAME|FOLDER", help="the setting; otherwise chosen likewise")
    parser.add_argument("--length", choices=LENGTHS, default="standard")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same adventure")
    for flag, part in (("--companion", "come with you"), ("--suspect", "be a suspect")):
        parser.add_argument(flag, metavar="CARD", type=Path, action="append", default=[], help=f"a character to {part}")
    parser.add_argument("--model", metavar="NAME|FILE|none", help="reads the premise; naming one may download it")
    parser.add_argument("--server", metavar="URL", help="an OpenAI-compatible server, ending in /v1")
    options = parser.parse_args(args)
    flags = model_flags(options.model, options.server)
    model = settings.load(flags)
    require_room(options.folder)
    progress = Proceedings(lambda stage: print(f"{stage}...", flush=True))
    if (name := flags.get("model")) and name.lower() != "none" and not modelfile.is_meant(name):
        entry = catalogue.get(name)
        if premises.tidied(options.premise) and not entry.usable and not model.server:
            try:
                pull_with_bar(entry)
            except DownloadError as error:
                progress.notes.append(str(error))
    wishes = options.premise, options.kind, options.kit, options.length, options.seed
    made = make(Commission(*wishes, options.companion, options.suspect, model), progress)
    deliver(made, options.folder)
    design = made.design
    summary = f"Made {made.adventure.data['title']}: {design.kind}, {design.kit.title}, seed {design.seed}."
    print(
        *map(clean, (*progress.notes, summary, f"To play: tui-rpg play {shlex.quote(str(options.folder))}")), sep="\n"
    )
    return 0
