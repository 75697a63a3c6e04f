"""`tui-rpg check`: reports a world's mistakes, and proves that its endings can be reached."""

import argparse
import json
import sys
import textwrap
from pathlib import Path

from tui_rpg.authoring.checker import CheckReport, check_world
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.kit_check import check_kit
from tui_rpg.authoring.proofs import Proofs
from tui_rpg.english import clean
from tui_rpg.world import matter
from tui_rpg.world import tables as t
from tui_rpg.world.world import World


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tui-rpg check",
        description="Report a world's mistakes, and find a way to each ending. Errors exit 2, and warnings 0.",
    )
    parser.add_argument("world", metavar="WORLD", help="a YAML file, a folder, a bundled world's id, or a kit's folder")
    parser.add_argument("--coverage", action="store_true", help="list the text that no walkthrough reaches")
    parser.add_argument("--properties", action="store_true", help="list what attempts will take each thing to be like")
    parser.add_argument("--ways", action="store_true", help="show the commands that reach each ending, for each draw")
    options = parser.parse_args(args)
    if (Path(options.world) / kits.MAIN).is_file():
        return _kit(Path(options.world))
    report = check_world(options.world)
    for problem in report.problems:
        print(problem, file=sys.stderr if problem.severity == "error" else sys.stdout, flush=True)
    if options.coverage:
        _show_coverage(report)
    if options.ways and report.proofs:
        _show_ways(report.proofs)
    if options.properties and report.world:
        _show_properties(report.world)
    print(clean(_summary(report)), file=sys.stderr if report.errors else sys.stdout)
    return 2 if report.errors else 0


def _kit(folder: Path) -> int:
    problems = check_kit(folder)
    errors = sum(problem.severity == "error" for problem in problems)
    verdict = f"{_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}."
    print(*problems, verdict, sep="\n", file=sys.stderr if errors else sys.stdout)
    return 2 if errors else 0


def _show_coverage(report: CheckReport) -> None:
    if coverage := report.coverage():
        missed = [report.source.problem(key, textwrap.shorten(text, 60)) for key, text in coverage.missed]
        for each in sorted(missed, key=lambda each: (each.file, each.line)):
            print(clean(f"{each.file}:{each.line}: not reached: {each.message}"))
        share = f"{coverage.reached:,} of {coverage.total:,} passages ({coverage.share:.0%})"
        print(f"The walkthroughs reach {share}.", flush=True)


def _show_ways(proofs: Proofs) -> None:
    for (ending, draw), way in proofs.ways.items():
        if ending:
            who = (way.state.get(t.CHARACTER, key) for key in ("race", "profession"))
            print(clean(f"{ending} ({', '.join(map(str, (f'seed {way.state.seed}', *draw, *filter(None, who))))}):"))
            for line in way.commands:
                print(clean(f"  - {json.dumps(line, ensure_ascii=False)}"))


def _show_properties(world: World) -> None:
    for id, thing in world.things.items():
        known = any(map(matter.of_name, (thing.name, *thing.aliases)))
        basis = "stated, or guessed where not" if thing.properties else "guessed" if known else "unknown noun"
        print(clean(f"{id} ({thing.name}): {matter.of_thing(thing)} [{basis}]"))


def _summary(report: CheckReport) -> str:
    verdict = f"{_count(report.errors, 'error')}, {_count(len(report.problems) - report.errors, 'warning')}."
    world, replays = report.world, report.replays
    if world is None:
        return f"{verdict} The other checks need these mended first."
    sizes = (("room", world.rooms), ("thing", world.things), ("character", world.npcs), ("fact", world.facts))
    checked = f"Checked {world.title}: {', '.join(_count(len(section), noun) for noun, section in sizes)}."
    written, endings = len(world.definition.walkthroughs), world.definition.endings
    if not written:
        played = "It has no walkthrough to replay."
    elif replays is None:
        played = "The walkthroughs are replayed once the world loads."
    else:
        played = f"Replayed {replays.finished} of {_count(written, 'walkthrough')} to the end"
        played += f", in {_count(replays.commands, 'command')}"
        if endings:
            played += f", reaching {len(replays.endings & endings.keys())} of {_count(len(endings), 'ending')}"
        played += "."
    if (proofs := report.proofs) and proofs.endings:
        proved = len(set(proofs.endings) - proofs.unproved)
        played += f"\nProved a way to {proved} of {_count(len(proofs.endings), 'ending')}"
        if proofs.possible_draws > 1:
            some = f"{proofs.draws} of the" if proofs.draws < proofs.possible_draws else "each of"
            played += f", for {some} {_count(proofs.possible_draws, 'draw')}"
        played += f", with {_count(proofs.turns, 'turn')} of search."
    return f"{checked}\n{played}\n{verdict}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
