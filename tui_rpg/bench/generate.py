"""`tui-rpg bench generate`: makes and proves adventures of every kind from every kit, and compares them."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, cycle, product
from statistics import mean, median

from tui_rpg import settings
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.commission import Commission, Made, Proceedings, make
from tui_rpg.authoring.generating.draft import LENGTHS
from tui_rpg.authoring.generating.plots import KINDS
from tui_rpg.english import sentences
from tui_rpg.errors import Unusable


def prose(value: object) -> Iterator[str]:
    """Every sentence of a world that a player may read. Names, traits and commands don't end as one does."""
    if isinstance(value, dict):
        yield from prose([each for key, each in value.items() if key not in ("asks", "to")])  # these are listened for
    elif isinstance(value, list):
        for each in value:
            yield from prose(each)
    elif isinstance(value, str):
        yield from (each for each in sentences(value) if each.rstrip("\"”')")[-1:] in tuple(".!?"))


def shared(one: set[str], other: set[str]) -> float:
    """As a share of the smaller."""
    return len(one & other) / min(len(one), len(other))


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench generate", description=__doc__)
    parser.add_argument("--count", type=int, default=36, help="how many, each with a seed of its own")
    parser.add_argument("--first", type=int, default=1, metavar="SEED")
    parser.add_argument("--kind", choices=KINDS)
    parser.add_argument("--length", choices=LENGTHS, default="standard")
    parser.add_argument("--premise", default="")
    parser.add_argument("--model", default="none")
    options = parser.parse_args(args)
    model = settings.load({"model": options.model})
    made: dict[tuple[str, str], list[Made]] = defaultdict(list)
    waits, work = list[float](), list[float]()
    pairs = cycle(product(kits.bundled(), [options.kind] if options.kind else KINDS))
    for seed, (kit, kind) in zip(range(options.first, options.first + options.count), pairs, strict=False):
        began, spent = time.perf_counter(), time.process_time()
        try:
            commission = Commission(options.premise, kind, kit, options.length, seed, model=model)
            made[kind, kit].append(make(commission, Proceedings()))
        except Unusable as error:
            print(f"seed {seed}, {kit} {kind}: {error}", flush=True)
        waits.append(time.perf_counter() - began)
        work.append(time.process_time() - spent)
    every = [each for group in made.values() for each in group]
    print(f"{len(every)} of {options.count} passed `check` with no warning, and were won by their walkthroughs.")
    print(f"{sum(not each.failed_proofs for each in every)} did so at the first proof.")
    print(f"Seconds for one: median {median(waits):.1f}, worst {max(waits):.1f}.", end=" ")
    print(f"Of this process's CPU: median {median(work):.1f}, worst {max(work):.1f}.")
    for kind in dict.fromkeys(kind for kind, _ in made):
        _compare(kind, [group for (each, _), group in made.items() if each == kind])
    return 0 if len(every) == options.count else 1


def _compare(kind: str, groups: list[list[Made]]) -> None:
    """Each group is of one kit."""
    worlds = [each.adventure.data for group in groups for each in group]
    won = [
        min(
            len(walk["commands"])
            for walk in world["walkthroughs"].values()
            if world["endings"][walk["ending"]].get("kind") != "loss"
        )
        for world in worlds
    ]
    fewest = {name: min(len(world[name]) for world in worlds) for name in ("rooms", "npcs", "endings")}
    print(f"{kind}: at least {', '.join(f'{n} {name}' for name, n in fewest.items())};", end=" ")
    print(f"the shortest winning walkthrough has {min(won)} to {max(won)} commands.")
    texts = [[(set(prose(each.adventure.data)), each.adventure.solution) for each in group] for group in groups]
    if pairs := [pair for group in texts for pair in combinations(group, 2)]:
        shares = [shared(one[0], other[0]) for one, other in pairs]
        alike = sum(one[1] == other[1] for one, other in pairs)
        print(f"  {len(pairs)} pairs from one kit share {mean(shares):.0%} of their sentences on average, and", end=" ")
        print(f"{max(shares):.0%} at most; {sum(s >= 0.3 for s in shares)} share 30% or more, and {alike} a solution.")
