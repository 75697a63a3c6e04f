"""`tui-rpg bench app`: the real program in a pseudo-terminal, timed by what it draws."""

import argparse
import itertools
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

import psutil

from tui_rpg import settings
from tui_rpg.bench.terminal import Terminal, apart
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue
from tui_rpg.session import walkthroughs
from tui_rpg.session.session import Session
from tui_rpg.world.loader import load_world
from tui_rpg.world.world import World

_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
_FILLER = ("look", "say hello", "examine me")
IDLE = 0.1
"""Of one core. Below this, the model is not working."""
_PAUSE = 0.15
_IDLE_SECONDS = 5.0


@dataclass(frozen=True)
class Sitting:
    milliseconds: list[float]
    """From Enter to the outcome, for each line."""
    memory: int
    idle_share: float
    """Of one core, the model's process included."""

    def __str__(self) -> str:
        return f"median {median(self.milliseconds):.0f} ms, 9 in 10 under {quantiles(self.milliseconds, n=10)[-1]:.0f}"


def main_steps(world: World, most: int) -> list[walkthroughs.Step]:
    if "main" not in world.definition.walkthroughs:
        raise Unusable(f"{world.title} has no walkthrough called main")
    return list(itertools.islice(walkthroughs.replay(world, world.definition.walkthroughs["main"]), 1, most + 1))


def started(world: World, save: Path, turns: int = 0) -> Session:
    """The game of the main walkthrough, after dawdling in the first room for this many turns."""
    walkthrough = world.definition.walkthroughs["main"]
    session = Session.start(
        world, save, walkthroughs.seed_for(world, walkthrough), walkthroughs.character_for(walkthrough)
    )
    for line in itertools.islice(itertools.cycle(_FILLER), turns):
        session.submit(line)
    if session.head.number < turns:
        session.close()
        raise Unusable(f"{world.title} ends before turn {turns:,}; choose another world, or fewer turns")
    return session


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench app", description=__doc__)
    parser.add_argument("--world", default="mushroom_hunt")
    parser.add_argument("--model", metavar="NAME|FILE|none", help="by default, the one in use")
    parser.add_argument("--launches", type=int, default=5, metavar="N", help="of each kind; 0 leaves them out")
    parser.add_argument("--lines", type=int, default=40, metavar="N", help="of the main walkthrough, to time")
    parser.add_argument("--long", type=int, default=5_000, metavar="N", help="turns in the long game; 0 for none")
    options = parser.parse_args(args)
    model = options.model or settings.load().model or "none"
    if model != "none" and not catalogue.locate(model).is_file():
        raise Unusable(f"{model} is not installed; pull it, or pass --model none")
    world = load_world(options.world)
    lines = [step.line for step in main_steps(world, max(2, options.lines))]
    with apart(), tempfile.TemporaryDirectory() as folder:

        def save(name: str, turns: int) -> Path:
            started(world, path := Path(folder) / f"{name}.db", turns).close()
            return path

        if options.launches > 0:
            _launches(options.world, save("resumed", 10), options.launches)
        print(f"Enter to outcome on screen, at 120x40, {len(lines)} lines (target: 50 ms at the median)")
        lengths = (0, options.long) if options.long > 0 else (0,)
        sittings = _sit([save(str(turns), turns) for turns in lengths], "none", lines)
        print(f"  with no model        {sittings[0]}", flush=True)
        for long in sittings[1:]:
            ratio = median(long.milliseconds) / median(sittings[0].milliseconds)
            print(f"  {f'after {options.long:,} turns':<21}{long}: {ratio:.2f}x (target: 1.3x)", flush=True)
        if model != "none":
            sittings += _sit([save("narrated", 0)], model, lines)
            print(f"  while the model runs {sittings[-1]} ({model})")
    memory = max(each.memory for each in sittings) / 1e6
    print(f"Memory of the game's process: {memory:.0f} MB (target: 150 MB, and 150 more for the reader)")
    print(f"Idle: {max(each.idle_share for each in sittings):.1%} of one core")
    return 0


def _launches(world: str, save: Path, times: int) -> None:
    game = ["-m", "tui_rpg", "--model", "none"]
    kinds = {
        "empty Textual app": (["-c", _EMPTY_APP], "ready"),
        "title": (game, "New game"),
        "named world": ([*game, world], "Help"),
        "resumed save": ([*game, "--save", str(save)], "Welcome back"),
    }
    seconds: dict[str, list[float]] = {kind: [] for kind in kinds}
    for _ in range(1 + times):  # in turn, so that a busy spell falls on all alike
        for kind, (arguments, words) in kinds.items():
            with closing(Terminal(arguments)) as terminal:
                seconds[kind].append(terminal.until(words))
    seconds = {kind: taken[1:] for kind, taken in seconds.items()}  # the first launch compiles what is new
    print(f"First screen, median of {times} (target: {1.5 * median(seconds['empty Textual app']) + 0.5:.2f} s)")
    for kind, taken in seconds.items():
        print(f"  {kind:<21}{median(taken):.2f} s", flush=True)


def _sit(saves: Sequence[Path], model: str, lines: Sequence[str]) -> list[Sitting]:
    """Plays each line in every game before the next, so that a busy spell falls on all alike."""
    with ExitStack() as stack:
        taken: dict[Terminal, list[float]] = {}
        for save in saves:
            terminal = stack.enter_context(closing(Terminal(["-m", "tui_rpg", "--save", str(save), "--model", model])))
            terminal.until("Try ")
            _settle(terminal)
            taken[terminal] = []
        for line, terminal in itertools.product(lines, taken):
            terminal.send(line)
            terminal.idle(_PAUSE)
            terminal.send("\r")
            # A line is echoed in the same frame as its outcome.
            taken[terminal].append(1000 * terminal.until(f"❯ {line[:60]}"))
            terminal.idle(_PAUSE)
        sittings = []
        for terminal, milliseconds in taken.items():
            terminal.send("\x1b")
            process = _settle(terminal)
            sittings.append(
                Sitting(milliseconds, process.memory_info().rss, load(process, terminal.idle, _IDLE_SECONDS))
            )
        return sittings


def load(process: psutil.Process, wait: Callable[[float], None], seconds: float) -> float:
    """The share of one core that a process and its children use."""

    def used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))

    before = used()
    wait(seconds)
    return (used() - before) / seconds


def _settle(terminal: Terminal) -> psutil.Process:
    """Until the model has loaded, or has finished what it was doing."""
    process = psutil.Process(terminal.process.pid)
    for _ in range(300):
        if load(process, terminal.idle, 1.0) < IDLE:
            break
    return process
