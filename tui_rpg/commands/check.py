"""`tui-rpg check`: reports a world's mistakes, and replays its walkthroughs."""

import argparse
import sys

from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.world.loader import inspect_world


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg check", description="Report a world's mistakes.")
    parser.add_argument("world", metavar="WORLD")
    inspection = inspect_world(parser.parse_args(args).world)
    problems = list(inspection.problems)
    if inspection.world and not problems:
        for name, walkthrough in inspection.world.definition.walkthroughs.items():
            try:
                list(replay(inspection.world, walkthrough))
            except Strayed as strayed:
                step = () if strayed.step is None else ("commands", strayed.step)
                problems.append(inspection.source.problem(("walkthroughs", name, *step), str(strayed)))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 2 if problems else 0
