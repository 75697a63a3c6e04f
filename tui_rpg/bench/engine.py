"""`tui-rpg bench engine`: what turns, views, loading and saves cost with no model."""

import argparse
import gc
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

import psutil
import yaml

from tui_rpg.bench.wandering import random_line
from tui_rpg.parser.reading import Context
from tui_rpg.perception import serializer
from tui_rpg.rules.character import Character
from tui_rpg.session import walkthroughs
from tui_rpg.session.game import first_screen
from tui_rpg.session.session import Session
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world import tables as t
from tui_rpg.world.loader import ENTITY_SECTIONS, bundled_ids, load_world, world_from_data
from tui_rpg.world.world import World

_CHORES = (
    "take pebble 0",
    "say hello",
    "east",
    "drop pebble 0",
    "talk to Bob",
    "take pebble 0",
    "west",
    "drop pebble 0",
)


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench engine", description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="random turns in each bundled world")
    turns = parser.parse_args(args).turns
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for id in bundled_ids():
            _loading(id, folder)
            _walkthrough(load_world(id), folder)
        _views()
        _bystanders(folder)
        _errands(folder)
        _armfuls()
        for id in bundled_ids():
            _soak(load_world(id), folder, turns)
    return 0


def _medians(rounds: int, *tasks: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> list[float]:
    """In milliseconds. The tasks alternate, so that a noisy moment falls on all of them."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds):
        for task, taken in zip(tasks, times, strict=True):
            start = clock()
            task()
            taken.append((clock() - start) * 1000)
    return [statistics.median(taken) for taken in times]


def _loading(id: str, folder: Path) -> None:
    """The larger world is the bundled one with nine more copies of each entity and fact, under new ids."""
    data = load_world(id).data
    files = []
    for copies in (1, 10):
        larger = dict(data)
        for section in (*ENTITY_SECTIONS, "facts", "quests", "events", "endings", "walkthroughs"):
            entries = data.get(section, {}).items()
            larger[section] = {f"{key}{f'_{n}' if n else ''}": value for n in range(copies) for key, value in entries}
        files.append(folder / f"{id}{copies}.yaml")
        files[-1].write_text(yaml.dump(larger, Dumper=_NoAliases, sort_keys=False, allow_unicode=True), "utf-8")
    bundled, one, ten = _medians(5, lambda: load_world(id), lambda: load_world(files[0]), lambda: load_world(files[1]))
    size = files[1].stat().st_size / files[0].stat().st_size
    print(f"{id}: loads in {bundled:.0f} ms; {size:.1f} times its size takes {ten / one:.1f} times as long")


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _walkthrough(world: World, folder: Path) -> None:
    main = world.definition.walkthroughs["main"]
    lines = [step.line for step in walkthroughs.replay(world, main) if step.line]
    seed, who = walkthroughs.seed_for(world, main), walkthroughs.character_for(main)
    with closing(Session.start(world, folder / f"{world.id}-main.db", seed, who)) as session:
        script = iter(lines)
        (median,) = _medians(len(lines), lambda: session.submit(next(script)))
    print(f"{world.id}: a turn takes {median:.1f} ms with its commit (median of {len(lines)})")


def _street(rooms: int, facts: int, strangers: int = 0, porters: int = 0) -> World:
    """A row of like rooms. Half the facts are known, and the strangers are all far from the player."""

    def room(n: int) -> dict[str, Any]:
        exits = {"east": f"r{(n + 1) % rooms}", "west": f"r{(n - 1) % rooms}"}
        return {"name": f"Room {n}", "traits": ["dust", "echoes", "draughts"], "exits": exits}

    npcs = {"bob": {"name": "Bob", "location": "r1", "monitors": ["r0", "r1"]}}
    for n in range(strangers):
        npcs[f"s{n}"] = {"name": f"Stranger {n}", "location": f"r{5 + n % 10}", "monitors": [f"r{5 + n % 10}"]}
    npcs |= {f"porter{n}": {"name": f"Porter {n}", "location": "r0", "obeys": "always"} for n in range(porters)}
    return world_from_data(
        {
            "format": 1,
            "id": "street",
            "title": "Street",
            "player": {"location": "r0"},
            "npcs": npcs,
            "rooms": {f"r{n}": room(n) for n in range(rooms)},
            "things": {f"p{n}": {"name": f"pebble {n}", "location": f"r{n // 5}"} for n in range(rooms * 5)},
            "facts": {
                f"f{n}": {"text": f"Fact {n}.", "about": f"r{n // 10}", "visibility": ("known", "world")[n % 2]}
                for n in range(facts)
            },
        }
    )


def _views() -> None:
    def builder(world: World) -> Callable[[], object]:
        state = first_screen(world, TurnLoop(world), 1, Character()).state

        def build() -> object:
            later = state.fork()
            later.add(t.TICK, "")  # or the last view would be reused
            return serializer.view(later)

        return build

    small, large = _medians(500, builder(_street(20, 200)), builder(_street(2_000, 20_000)))
    print(f"a view takes {small:.2f} ms with 20 rooms, and {large / small:.2f} times that with 2,000 and 20,000 facts")


def _bystanders(folder: Path) -> None:
    def player(session: Session) -> Callable[[], object]:
        script = cycle(_CHORES)
        return lambda: session.submit(next(script))

    with (
        closing(Session.start(_street(20, 0), folder / "few.db", 1)) as few,
        closing(Session.start(_street(20, 0, 1_000), folder / "many.db", 1)) as many,
    ):
        alone, crowded = _medians(400, player(few), player(many))
    print(f"a turn takes {alone:.1f} ms, and {crowded / alone:.2f} times that with 1,000 unrelated NPCs")


def _errands(folder: Path) -> None:
    """Each porter has a long round to make, and acts on every turn that is timed. The other game has no porters."""
    world = _street(40, 0, porters=50)
    with (
        closing(Session.start(_street(40, 0), folder / "idle.db", 1)) as idle,
        closing(Session.start(world, folder / "busy.db", 1)) as busy,
    ):
        for session in (idle, busy):
            for line in (*["east"] * 19, *["west"] * 19):
                session.submit(line)
        for n in range(50):
            rounds = " and ".join(["go to Room 19 and go to Room 3"] * 3)
            busy.submit(f"Porter {n}, {rounds} and fetch pebble {45 + n}")
        for session in (idle, busy):
            for line in ("east", "east", "west", "west"):
                session.submit(line)
        chores = [cycle(("take pebble 0", "drop pebble 0")) for _ in range(2)]
        turns = (lambda: idle.submit(next(chores[0])), lambda: busy.submit(next(chores[1])))
        quiet, bustling = _medians(20, *turns, clock=time.process_time)
        working = sum(each.doing.startswith("gone") for each in busy.status().companions)
    print(f"a turn takes {quiet:.1f} ms of CPU, and {bustling / quiet:.2f} times that with {working} people on errands")


def _armfuls() -> None:
    def taker(count: int) -> Callable[[], object]:
        things = {f"p{n}": {"name": f"pebble {n}", "location": "r0"} for n in range(count)}
        world = world_from_data(_street(2, 0).data | {"things": things, "npcs": {}})
        loop = TurnLoop(world)
        state = first_screen(world, loop, 1, Character()).state
        return lambda: loop.play(state, "take all", Context())

    few, many = _medians(3, taker(50), taker(500))
    print(f"taking 50 things at once takes {few:.0f} ms, and 500 take {many / few:.1f} times as long")


def _soak(world: World, folder: Path, turns: int) -> None:
    """Counts the turns that were stored. When the story ends, the player goes back some way and plays on."""
    path, early, dice = folder / f"{world.id}-soak.db", folder / f"{world.id}-early.db", Random(1)
    memory: list[float] = []
    with closing(Session.start(world, path, 1)) as session:
        empty, played = path.stat().st_size, 0
        while played < turns:
            head = session.head.id
            result = session.submit(random_line(session.view(), dice))
            if errors := [message.content for message in result.messages if message.type == "error"]:
                raise RuntimeError(errors[0])
            if session.head.id != head:
                played += 1
                if played == min(100, turns):
                    shutil.copy(path, early)
                if played % max(1, turns // 10) == 0:
                    gc.collect()
                    memory.append(psutil.Process().memory_info().rss / 1e6)
            if session.status().ending:
                session.travel(session.transcript(dice.choice((2, 5, 20, 100)))[0].node.id)
    first, last = _medians(7, lambda: Session.resume(early).close(), lambda: Session.resume(path).close())
    print(
        f"{world.id}: {turns:,} random turns raised nothing; memory changed by {memory[-1] - memory[0]:+.1f} MB after "
        f"the first tenth; the save grew {(path.stat().st_size - empty) / turns:.0f} bytes a turn; resuming takes "
        f"{last:.0f} ms, {last / first:.2f} times as long as at turn 100"
    )
