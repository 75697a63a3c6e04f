"""`tui-rpg bench latency`: from Enter to the model's first sentence in the app, against the usual way to ask."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from statistics import median

import psutil
from textual import events

from tui_rpg import settings
from tui_rpg.bench import baseline, ties
from tui_rpg.bench.app import IDLE, load, main_steps, started
from tui_rpg.bench.terminal import apart
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, machine
from tui_rpg.llm.embedded import Embedded
from tui_rpg.parser.reading import Context
from tui_rpg.perception import serializer
from tui_rpg.session.results import Arrived
from tui_rpg.session.session import Session
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import Step, replay
from tui_rpg.settings import Settings
from tui_rpg.ui.app import GameApp
from tui_rpg.ui.context import Flags
from tui_rpg.ui.game.runner import Answered, Updated
from tui_rpg.ui.game.screen import GameScreen
from tui_rpg.world.loader import load_world
from tui_rpg.world.world import World

PARTS = ("pasted", "typed", "baseline", "ties", "tokens")
_SECONDS_A_KEY = 60 / (40 * 5)
"""At 40 words a minute, a word being five keys."""
_TARGETS = {"pasted": 12, "typed": 20}
"""How many times sooner than the baseline."""
_HANDLING = ("touch", "knock on", "push", "shake")
_POLL = 0.05
Waits = dict[int, float]
"""Seconds, by the line's place in the walkthrough."""


@dataclass
class _Sitting:
    sentences: Waits = field(default_factory=dict)
    """A line that brought no model sentence has none."""
    outcomes: Waits = field(default_factory=dict)


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench latency", description=__doc__)
    parser.add_argument("--world", default="mushroom_hunt")
    parser.add_argument("--model", default="smollm2-1.7b", metavar="NAME|FILE")
    parser.add_argument("--lines", type=int, default=40, metavar="N", help="of the main walkthrough, to explore along")
    parser.add_argument("--narration", choices=("brief", "rich"), default="brief", help="rich has more to time")
    parser.add_argument("--baseline-lines", type=int, default=12, metavar="N", help="the baseline is slow")
    parser.add_argument("--late", type=int, default=1_000, metavar="N", help="the later turn to count tokens at")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="leave the other parts out")
    options = parser.parse_args(args)
    if not (path := catalogue.locate(options.model).absolute()).is_file():
        raise Unusable(f"{options.model} is not installed; run: tui-rpg models pull {options.model}")
    # Narration is on, whatever the model's profile says.
    threads = settings.load().threads or machine.cores()
    chosen = Settings(model=str(path), threads=threads, narration=options.narration, jobs="narration")
    world = load_world(options.world)
    steps = exploring(world, max(1, options.lines))
    print(f"{path.stem} on {chosen.threads} threads, {len(steps)} lines of {world.title}", flush=True)
    with apart(), tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        most = options.baseline_lines if "baseline" in options.only else 0
        _sentences(world, folder, chosen, steps, [mode for mode in _TARGETS if mode in options.only], most)
        if "ties" in options.only:
            with closing(Embedded(path, threads=threads)) as backend:
                print(f"A tie broken: {ties.measure(backend, main_steps(world, 100))} (target: under 1 s)", flush=True)
        if "tokens" in options.only:
            print("Median new prompt tokens (targets: 48 and 128, and no higher later)")
            for turn in (10, options.late):
                with _playing(world, folder / f"{turn}.db", turn, chosen) as session:
                    print(f"  from turn {turn:,}: {_tokens(session, steps)}", flush=True)
    return 0


def exploring(world: World, most: int) -> list[Step]:
    """The main walkthrough, as a curious player would take it: they look round each new room, and handle something.

    A walkthrough alone goes from one authored answer to the next, and the narrator leaves those alone.
    """
    lines, loop, context = [step.line for step in main_steps(world, most)], TurnLoop(world), Context()
    state = next(replay(world, world.definition.walkthroughs["main"], loop)).resolution.state
    steps, seen, handling = list[Step](), set[str](), cycle(_HANDLING)
    while lines:
        if (view := serializer.view(state)).room.id not in seen:
            seen.add(view.room.id)
            things = [each for each in view.entities if each.kind != "actor" and each.traits and not each.carried]
            lines[:0] = ["look", *(f"{next(handling)} {each.the}" for each in things[:1])]
        played = loop.play(state, line := lines.pop(0), context)
        state, context = played.resolution.state, played.context
        steps.append(Step(line, played.resolution))
    return steps


def _sentences(
    world: World, folder: Path, chosen: Settings, steps: Sequence[Step], modes: list[str], most: int
) -> None:
    """The baseline answers each line straight after the game has, so that a slow spell falls on both."""
    plain, to_type = Waits(), set(range(len(steps)))
    with ExitStack() as stack:
        chat = (
            stack.enter_context(closing(baseline.PlainChat(chosen.model, chosen.threads))) if modes and most else None
        )

        def compare(place: int) -> None:
            if chat and place not in plain and len(plain) < most:
                plain[place] = chat.first_sentence(baseline.first_request(steps[place].resolution))

        for mode in modes:
            session = started(world, folder / f"{mode}.db")
            sitting = asyncio.run(_in_the_app(session, chosen, steps, to_type if mode == "typed" else (), compare))
            waits = sitting.sentences
            print(f"Enter to the first model sentence, {mode}: {_summary(waits)}")
            if waits:
                outcome = median(sitting.outcomes[place] for place in waits)
                print(f"  Enter to the outcome, on those lines: median {outcome * 1000:.0f} ms", flush=True)
            if both := {place: plain[place] for place in waits if place in plain}:
                times = median(both.values()) / median(waits[place] for place in both)
                print(f"  The baseline: {_summary(both)}")
                print(f"  On those lines the game takes 1/{times:.1f} of that (target: 1/{_TARGETS[mode]})", flush=True)
                print(f"  They were: {'; '.join(steps[place].line for place in both)}", flush=True)
            to_type = set(waits)  # typing the others would only take time


def _summary(waits: Waits) -> str:
    if not waits:
        return "none was shown"
    each = " ".join(f"{seconds:.1f}" for seconds in waits.values())
    return f"median {median(waits.values()):.2f} s, on {len(waits)} lines ({each})"


async def _in_the_app(
    session: Session, chosen: Settings, steps: Sequence[Step], typed: Container[int], after: Callable[[int], None]
) -> _Sitting:
    """The player waits for the first sentence, and skips the rest. The app is headless, but composes every frame.

    `after` is called for each line that brought a sentence, once the model is idle.
    """
    app, sitting, entered = GameApp(chosen, Flags(), session), _Sitting(), Waits()

    def drawn(waits: Waits, place: int) -> None:
        waits.setdefault(place, time.perf_counter() - entered[place])
        if waits is sitting.sentences:
            session.skip()

    def hook(message: object) -> None:
        update = message.update if isinstance(message, Updated) else None
        if entered and isinstance(message, Answered):
            app.screen.call_after_refresh(drawn, sitting.outcomes, max(entered))
        if entered and isinstance(update, Arrived) and any(each.source == "model" for each in update.messages):
            app.screen.call_after_refresh(drawn, sitting.sentences, max(entered))

    async def settle(screen: GameScreen) -> None:
        await asyncio.sleep(_POLL)
        while screen.waiting or screen.knowledge is None:
            await asyncio.sleep(_POLL)
        await asyncio.to_thread(session.wait)
        await asyncio.sleep(4 * _POLL)

    with closing(app.context):
        async with app.run_test(size=(120, 40), message_hook=hook):
            screen = app.screen
            assert isinstance(screen, GameScreen)
            await settle(screen)
            await asyncio.to_thread(_warm)
            for place, step in enumerate(steps):
                for keys in step.line if place in typed else [step.line]:
                    screen.prompt.insert_text_at_cursor(keys)
                    await asyncio.sleep(_SECONDS_A_KEY * (place in typed))
                entered[place] = time.perf_counter()
                app.post_message(events.Key("enter", "\r"))
                await settle(screen)
                if place in sitting.sentences:
                    await asyncio.to_thread(after, place)
    return sitting


def _warm() -> None:
    """Until every role's prefix has been read, as it is from a player's second launch on."""
    while load(psutil.Process(), time.sleep, 2.0) > IDLE:
        pass


@contextmanager
def _playing(world: World, save: Path, turn: int, chosen: Settings) -> Iterator[Session]:
    with closing(started(world, save, turn)) as session:
        session.use_model(Embedded(Path(chosen.model), threads=chosen.threads), settings=chosen)
        _warm()
        yield session


def _tokens(session: Session, steps: Sequence[Step]) -> str:
    for step in steps:
        session.submit(step.line)
        session.wait()
    calls = [call for call in session.calls(10 * len(steps)) if call.who != "interpreter"]
    totals: Counter[tuple[int, str]] = Counter()  # speech, the choice of tool and any second try count as one
    for call in calls:
        totals[call.turn, call.who] += call.new_tokens
    kinds = {
        "narrations": [tokens for (_, who), tokens in totals.items() if who == "narrator"],
        "reactions": [tokens for (_, who), tokens in totals.items() if who != "narrator"],
    }
    return ", ".join(
        f"{median(read):.0f} in {len(read)} {kind}" if read else f"no {kind}" for kind, read in kinds.items()
    )
