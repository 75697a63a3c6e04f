"""`tui-rpg bench parser`: how long a line takes to read, and how often it is read rightly."""

import argparse
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from threading import Event

from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.llm.backend import Backend, ModelError
from tui_rpg.llm.connect import connect
from tui_rpg.parser.commands import likeness
from tui_rpg.parser.reading import Context, Reading
from tui_rpg.perception import serializer
from tui_rpg.perception.views import View
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import PlayedLine, TurnLoop
from tui_rpg.storyteller import interpreter
from tui_rpg.world import tables as t
from tui_rpg.world.loader import load_world
from tui_rpg.world.state import State
from tui_rpg.world.world import World

DATA = Path(__file__).parent / "data"
_IN_SCOPE, _LIMIT_MS, _SEED = 100, 5, 7
_ADJECTIVES = ("amber", "bent", "carved", "dented", "enamel", "faded", "glazed", "horn", "ivory", "jade")
_NOUNS = ("bowl", "comb", "flute", "jar", "ladle", "mask", "purse", "spoon", "tile", "whistle")


@dataclass(frozen=True)
class TrialLine:
    setup: tuple[str, ...]
    typed: str
    meaning: tuple[str, ...]
    """Plain commands with the same effect. Empty when nothing may change."""


@dataclass
class Score:
    total: int = 0
    missed: list[str] = field(default_factory=list)
    harmful: list[str] = field(default_factory=list)
    """Those of the missed that changed something unasked."""
    asked: list[str] = field(default_factory=list)
    model_seconds: list[float] = field(default_factory=list)


def cases(path: Path) -> list[TrialLine]:
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]
    return [
        TrialLine(tuple(filter(None, setup.split("|"))), typed, () if meaning == "-" else tuple(meaning.split("|")))
        for setup, typed, meaning in rows
    ]


class Trial:
    """Plays each line and its plain meaning from the same state, and compares what they did."""

    def __init__(self, world: World, backend: Backend | None = None) -> None:
        self.loop, self._backend = TurnLoop(world), backend
        self.start = PlayedLine(first_screen(world, self.loop, _SEED, Character()), Context())
        self._seconds: list[float] = []

    def play(self, last: PlayedLine, *lines: str) -> PlayedLine:
        for line in lines:
            readings: dict[str, Reading | None] = {}
            state, context = last.resolution.state, last.context
            while (last := self.loop.play(state, line, context, readings)).unread and self._backend:
                unread, began = last.unread, time.perf_counter()
                answer = interpreter.interpret(
                    self._backend, self.loop.parser, unread.text, unread.view, unread.context, Event()
                )
                self._seconds.append(time.perf_counter() - began)
                readings[unread.text] = answer[0] if answer else None
        return last

    def score(self, every: list[TrialLine]) -> Score:
        score = Score(len(every), model_seconds=self._seconds)
        for case in every:
            before = self.play(self.start, *case.setup)
            got = self.play(before, case.typed)
            asked = got.resolution.outcome == "confirm" and bool(case.meaning)
            if asked:
                got = self.play(got, "yes")
                score.asked.append(case.typed)
            plain = self.play(before, *case.meaning)
            right = _physical(got) == _physical(plain)
            if right and case.meaning and _physical(plain) == _physical(before):
                right = bool(_gist(plain)) and _gist(got) == _gist(plain)
            if not right:
                score.missed.append(case.typed)
                if _physical(got) != _physical(before) and not asked:
                    score.harmful.append(case.typed)
        return score


def _physical(played: PlayedLine) -> object:
    state: State = played.resolution.state
    flags = [dict(state.rows(table)) for table in (t.OPEN, t.LOCKED, t.LIT, t.WORN)]
    return state.here, dict(state.rows(t.WHERE)), flags


def _gist(played: PlayedLine) -> list[object]:
    return [(last.verb, last.target, last.topic, last.success) for last in played.resolution.actions[-1:]]


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench parser", description="Measure the parser.")
    parser.add_argument("--model", default="none", metavar="NAME|FILE", help="interpret with this model too")
    parser.add_argument("--misses", action="store_true", help="list the lines that were misread")
    options = parser.parse_args(args)
    world, every = load_world(DATA / "theatre.yaml"), cases(DATA / "theatre.tsv")

    times = list(_parse_times(Trial(world), [case.typed for case in every]))
    slow = quantiles(times, n=100)[94]
    print(f"Reading {len(times)} lines, each against a new view of {_IN_SCOPE} things:")
    print(f"  median {median(times):.1f} ms, 95th percentile {slow:.1f} ms, slowest {max(times):.1f} ms", end=" ")
    print(f"(target under {_LIMIT_MS} ms: {'met' if slow < _LIMIT_MS else 'MISSED'} at the 95th percentile)\n")

    print(f"{len(every)} model-written lines:")
    _report("no language model", Trial(world).score(every), options.misses)
    if backend := connect(replace(settings.load({"model": options.model}), server="")):
        with closing(backend):
            try:
                backend.warm([interpreter.warm_request()], Event())
                _report(f"with {backend.name}", Trial(world, backend).score(every), options.misses)
            except ModelError as error:
                raise Unusable(str(error)) from error
    return 0


def _report(label: str, score: Score, misses: bool) -> None:
    counts = (score.total - len(score.missed), len(score.harmful), len(score.asked))
    right, harmful, asked = (f"{count} ({count / score.total:.1%})" for count in counts)
    print(f"  {label}: {right} right, {harmful} with a wrong effect, {asked} asked first")
    if score.model_seconds:
        print(f"    the model was given {len(score.model_seconds)} lines, median {median(score.model_seconds):.1f} s")
    for typed in score.missed if misses else ():
        print(f"    {'wrong effect' if typed in score.harmful else 'missed'}: {typed}")


def _crowded(view: View) -> View:
    model = next(entity for entity in view.entities if entity.kind == "item")
    names = [" ".join(pair) for pair in product(_ADJECTIVES, _NOUNS)][len(view.entities) :]
    more = [replace(model, id=name, name=name, the=f"the {name}", a=f"a {name}", aliases=()) for name in names]
    return replace(view, entities=(*view.entities, *more))


def _parse_times(trial: Trial, lines: list[str]) -> Iterator[float]:
    """Processor time, so that a busy machine doesn't count. Each view is a copy, so its index is built afresh."""
    parser, view = trial.loop.parser, _crowded(serializer.view(trial.start.resolution.state))
    likeness.examples().prepare()
    parser.read("I slowly tkae a word list", view, Context())
    for line in lines:
        fresh, began = replace(view), time.process_time()
        parser.read(line, fresh, Context())
        yield (time.process_time() - began) * 1000
