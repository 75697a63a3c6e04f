"""`tui-rpg bench`: picks a benchmark."""

import argparse
import importlib

BENCHMARKS = {
    "engine": "turns, views, loading and saves, with no model",
    "story": "reactions, and how much authored text the walkthroughs reach",
    "check": "the time of `check` and of a hint, and what the solver finds unaided",
    "parser": "parsing time and accuracy",
    "referee": "the time that an attempt takes to be read and ruled on",
    "generate": "whether new adventures can be won, how long they take, and how alike they are",
    "app": "start-up, and Enter to outcome on screen",
    "model": "reading and writing rates, and memory",
    "latency": "Enter to the first model sentence, against a baseline",
    "prose": "samples of narration and speech, to be judged by reading",
    "choices": "how often a mind's choice of tool fits the deeds",
    "talk": "the replies to a file of lines, to be judged by reading",
}


def run(args: list[str]) -> int:
    listing = "\n".join(f"  {name:<9}{purpose}" for name, purpose in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        prog="tui-rpg bench", epilog=f"benchmarks:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name", choices=BENCHMARKS, metavar="NAME")
    name = parser.parse_args(args[:1]).name
    return int(importlib.import_module(f"tui_rpg.bench.{name}").run(args[1:]))
