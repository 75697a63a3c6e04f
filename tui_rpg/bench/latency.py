"""`tui-rpg bench latency`: from Enter to the model's first sentence in the app, against the usual way to ask."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from threading import Event
from typing import Any

import psutil
from textual import events

from tui_rpg import settings
from tui_rpg.bench import baseline
from tui_rpg.bench.app import IDLE, load, main_steps, started
from tui_rpg.bench.terminal import apart
from tui_rpg.english import sentence_ends
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, llamacpp, machine, speed
from tui_rpg.llm.backend import Request
from tui_rpg.llm.embedded import Embedded
from tui_rpg.session.results import Arrived
from tui_rpg.session.session import Session
from tui_rpg.session.walkthroughs import Step
from tui_rpg.settings import Settings
from tui_rpg.ui.app import GameApp
from tui_rpg.ui.context import Flags
from tui_rpg.ui.game.runner import Updated
from tui_rpg.ui.game.screen import GameScreen
from tui_rpg.world.loader import load_world
from tui_rpg.world.world import World

PARTS = ("pasted", "typed", "baseline", "rates", "tokens")
_SECONDS_A_KEY = 60 / (40 * 5)
"""At 40 words a minute, a word being five keys."""
_TARGETS = {"pasted": "1/3", "typed": "1/6"}
_POLL = 0.05
Waits = dict[int, float]
"""Seconds, by the line's place in the walkthrough. A line that brought no model sentence has none."""


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench latency", description=__doc__)
    parser.add_argument("--world", default="mushroom_hunt")
    parser.add_argument("--model", default="smollm2-1.7b", metavar="NAME|FILE")
    parser.add_argument("--lines", type=int, default=20, metavar="N", help="of the main walkthrough")
    parser.add_argument("--baseline-lines", type=int, default=6, metavar="N", help="the baseline is slow")
    parser.add_argument("--late", type=int, default=1_000, metavar="N", help="the later turn to count tokens at")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="leave the other parts out")
    options = parser.parse_args(args)
    if not (path := catalogue.locate(options.model).absolute()).is_file():
        raise Unusable(f"{options.model} is not installed; run: tui-rpg models pull {options.model}")
    chosen = Settings(model=str(path), threads=settings.load().threads or machine.cores())
    world = load_world(options.world)
    steps = main_steps(world, max(1, options.lines))
    print(f"{path.stem} on {chosen.threads} threads, {len(steps)} lines of {world.title}", flush=True)
    with apart(), tempfile.TemporaryDirectory() as name:
        folder, waits = Path(name), dict[str, Waits]()
        for mode in _TARGETS:
            if mode in options.only:
                session = started(world, folder / f"{mode}.db")
                found = waits[mode] = asyncio.run(_in_the_app(session, chosen, steps, typed=mode == "typed"))
                print(f"Enter to the first model sentence, {mode}: {_summary(found, len(steps))}", flush=True)
        if "rates" in options.only:
            with closing(Embedded(path, threads=chosen.threads)) as backend:
                backend.warm((), Event())
                rates = [(speed.reading(backend, 48), speed.writing(backend, 24)) for _ in range(3)]
            seconds = median(48 / read.per_second + 24 / written.per_second for read, written in rates)
            print(f"Reading 48 tokens and writing 24: {seconds:.2f} s (target: pasted is no longer)", flush=True)
        if "baseline" in options.only:
            _compare(waits, _baseline(chosen, steps, options.baseline_lines))
        if "tokens" in options.only:
            print("Median new prompt tokens (targets: 48 and 128, and no higher later)")
            for turn in (10, options.late):
                print(f"  from turn {turn:,}: {_tokens(world, folder / f'{turn}.db', turn, chosen, steps)}", flush=True)
    return 0


def _summary(waits: Waits, lines: int) -> str:
    if not waits:
        return "none was shown"
    each = " ".join(f"{seconds:.1f}" for seconds in waits.values())
    return f"median {median(waits.values()):.2f} s, on {len(waits)} of {lines} lines ({each})"


def _compare(waits: dict[str, Waits], plain: Waits) -> None:
    print(f"The baseline's first sentence: {_summary(plain, len(plain))}")
    for mode, ours in waits.items():
        if ours and plain:
            ratio = median(ours.values()) / median(plain.values())
            print(f"  {mode} takes {ratio:.2f} of that (target: {_TARGETS[mode]})")


async def _in_the_app(session: Session, chosen: Settings, steps: Sequence[Step], typed: bool) -> Waits:
    """The player lets the model finish before each line. The app is headless, but composes every frame."""
    app, waits, entered = GameApp(chosen, Flags(), session), Waits(), dict[int, float]()

    def drawn(place: int) -> None:
        waits.setdefault(place, time.perf_counter() - entered[place])

    def hook(message: object) -> None:
        update = message.update if isinstance(message, Updated) else None
        if entered and isinstance(update, Arrived) and any(each.source == "model" for each in update.messages):
            app.screen.call_after_refresh(drawn, max(entered))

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
                for keys in step.line if typed else [step.line]:
                    screen.prompt.insert_text_at_cursor(keys)
                    await asyncio.sleep(_SECONDS_A_KEY * typed)
                entered[place] = time.perf_counter()
                app.post_message(events.Key("enter", "\r"))
                await settle(screen)
    return waits


def _warm() -> None:
    """Until every role's prefix has been read, as it is from a player's second launch on."""
    while load(psutil.Process(), time.sleep, 2.0) > IDLE:
        pass


def _requests(steps: Sequence[Step]) -> Iterator[tuple[int, Request]]:
    """For each line, the call that the game would answer it with first."""
    for place, step in enumerate(steps):
        resolution, result = step.resolution, baseline.serialized(step.resolution)
        if spoken := [pending.cue for pending in resolution.pending if pending.cue.act]:
            yield place, baseline.reaction(result, spoken[0])
        elif resolution.narration:
            yield place, baseline.narration(result, resolution.narration.seed)


def _baseline(chosen: Settings, steps: Sequence[Step], most: int) -> Waits:
    """On lines spread over the same stretch of the walkthrough, after one call to bring the weights in."""
    llamacpp.make_importable()
    from llama_cpp import Llama

    def first_sentence(request: Request) -> float:
        begun, text = time.perf_counter(), ""
        messages: Any = baseline.messages(request)
        chunks: Any = model.create_chat_completion(
            messages,
            max_tokens=request.max_tokens,
            temperature=request.temperature,
            seed=request.seed % 2**31,
            stream=True,
        )
        for chunk in chunks:
            text += chunk["choices"][0]["delta"].get("content") or ""
            if any(sentence_ends(text)):
                break
        return time.perf_counter() - begun

    requests, threads = list(_requests(steps)), chosen.threads
    model = Llama(chosen.model, n_ctx=4096, n_threads=threads, n_threads_batch=threads, n_gpu_layers=-1, verbose=False)
    with closing(model):
        first_sentence(baseline.narration({}))
        spread = requests[:: max(1, len(requests) // max(1, most))][:most]
        return {place: first_sentence(request) for place, request in spread}


def _tokens(world: World, save: Path, turn: int, chosen: Settings, steps: Sequence[Step]) -> str:
    with closing(started(world, save, turn)) as session:
        session.use_model(Embedded(Path(chosen.model), threads=chosen.threads))
        _warm()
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
