"""`tui-rpg bench check`: the CPU time of `check` and of a hint, and what the solver finds with no walkthrough."""

import argparse
import statistics
import time

from tui_rpg.authoring import proofs
from tui_rpg.authoring.checker import check_world
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.solver.advice import advise
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.world.loader import bundled_ids

_HINTS_EVERY = 5


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench check", description=__doc__)
    parser.add_argument("worlds", nargs="*", metavar="WORLD", help="the bundled ones, unless given")
    for name in parser.parse_args(args).worlds or bundled_ids():
        start = time.process_time()
        report = check_world(name)
        print(f"{name}: checked in {time.process_time() - start:.1f} s, with {len(report.problems)} problems")
        if not (report.world and report.proofs and report.proofs.ways):
            continue
        loop, start = TurnLoop(report.world), time.process_time()
        model = WorldModel(report.world)
        print(f"  its model takes {(time.process_time() - start) * 1000:.0f} ms to build, once")
        times = []
        for step in list(next(iter(report.proofs.ways.values())))[:-1:_HINTS_EVERY]:
            start = time.process_time()
            advise(loop, step.state, None)
            times.append((time.process_time() - start) * 1000)
        print(f"  a hint takes {statistics.median(times):.0f} ms, and {max(times):.0f} at worst (of {len(times)})")
        start = time.process_time()
        unaided = proofs.prove(model, loop, [])
        found = f"{len(unaided.ways)} of {len(unaided.endings) * unaided.draws} ways"
        print(f"  with no walkthrough: {found}, in {unaided.turns:,} turns and {time.process_time() - start:.1f} s")
        print("".join(f"  none found to {id}\n" for id in sorted(unaided.unproved)), end="")
    return 0
