"""`tui-rpg bench model`: the model process's speed and memory, beside llama.cpp's own figures."""

import argparse
import json
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from threading import Event

import psutil

from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, machine, pipe, speed
from tui_rpg.llm.backend import ModelError, Request
from tui_rpg.llm.embedded import Embedded
from tui_rpg.llm.text import amount, one_line

_READ_TOKENS, _WRITE_TOKENS = 48, 16
"""About what a turn takes."""
_NEAR_ENOUGH, _WHEN_BUSY, _MEMORY_ALLOWANCE = 0.9, 0.4, 300_000_000
_DEEPEST = 1500
_ROLES, _ROLE_TOKENS = 6, 500
_BUSY_LOOP = (
    "import os, sys, threading\n"
    "threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0))).start()\n"
    "print(flush=True)\n"
    "while True: pass"
)
"""Keeps a core busy until its input closes, so that it can't outlive the benchmark."""
Rates = tuple[float, float]
"""Tokens a second: reading, then writing."""


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench model", description="Measure the embedded model.")
    parser.add_argument("--model", metavar="NAME|FILE", help="by default, the one in use")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="report the median of N runs (default 3)")
    parser.add_argument("--depth", type=int, default=500, metavar="N", help="tokens already read (default 500)")
    parser.add_argument("--quick", action="store_true", help="skip the comparisons, and don't fill the caches")
    options = parser.parse_args(args)
    if options.runs < 1:
        raise Unusable("--runs must be at least 1")
    if not 0 <= options.depth <= _DEEPEST:
        raise Unusable(f"--depth must be from 0 to {_DEEPEST}")
    current = settings.load({"model": options.model})
    if current.model.lower() in ("", "none"):
        raise Unusable("no model is in use; name one with --model")
    with closing(Embedded(catalogue.locate(current.model), threads=current.threads)) as backend:
        try:
            _report(backend, options.runs, options.depth, quick=options.quick)
        except ModelError as error:
            raise Unusable(str(error)) from error
    return 0


def _report(backend: Embedded, runs: int, depth: int, *, quick: bool) -> None:
    backend.warm([], Event())
    assert backend.loaded
    threads, size, process = backend.loaded.threads, backend.path.stat().st_size, psutil.Process(backend.loaded.pid)
    device = "GPU" if backend.loaded.gpu else "CPU"
    print(f"{backend.name} ({amount(size)}), {device}, {threads} threads, {platform.system()} {platform.machine()}")
    print(
        f"Tokens a second, median of {runs}: reading about {_READ_TOKENS} and writing {_WRITE_TOKENS}, after {depth}\n"
    )

    speed.reading(backend, 8, depth)  # brings the weights into memory, and reads to that depth
    ours: list[Rates] = []
    bare: list[Rates] = []
    theirs: list[Rates] = []
    busy: list[float] = []
    program = None if quick else shutil.which("llama-bench")
    for _ in range(runs):  # in alternation, so that a change in the machine's load falls on all alike
        read, written = speed.reading(backend, _READ_TOKENS, depth), speed.writing(backend, _WRITE_TOKENS, depth)
        ours.append((read.per_second, written.per_second))
        if not quick:
            bare.append(_bare(backend, threads, read.tokens, depth))
        if program:
            theirs.append(_llama_bench(program, backend, threads, read.tokens, depth))
        with _one_core_busy():
            busy.append(speed.writing(backend, _WRITE_TOKENS, depth).per_second)
    reads, writes = _medians(ours)
    print(f"{'':<22}{'reads':>8}{'writes':>8}\n{'the game':<22}{reads:>8.1f}{writes:>8.1f}")
    if bare:
        _compare("same build, bare loop", _medians(bare), (reads, writes))
        if theirs:
            _compare("llama-bench", _medians(theirs), (reads, writes))
        else:
            print(f"{'llama-bench':<22}not on the PATH")
    share = median(busy) / writes
    verdict = _verdict(share >= _WHEN_BUSY, f"at least {_WHEN_BUSY:.0%}")
    print(f"{f'1 of {machine.cores()} cores busy':<30}{median(busy):>8.1f}  {share:.0%} of idle {verdict}", flush=True)

    if not quick:
        _fill_slots(backend)
    used, limit = _peak_memory(process), 2 * size + _MEMORY_ALLOWANCE
    load = "with little cached" if quick else f"with {_ROLES} roles of {_ROLE_TOKENS} tokens"
    print(f"\nModel process memory {load}: {used / 1e6:.0f} MB {_verdict(used < limit, f'under {limit / 1e6:.0f} MB')}")


def _medians(rates: list[Rates]) -> Rates:
    return median(rate[0] for rate in rates), median(rate[1] for rate in rates)


def _verdict(met: bool, target: str) -> str:
    return f"(target {target}: {'met' if met else 'MISSED'})"


def _compare(label: str, theirs: Rates, ours: Rates) -> None:
    reads, writes = ours[0] / theirs[0], ours[1] / theirs[1]
    verdict = _verdict(min(reads, writes) >= _NEAR_ENOUGH, f"at least {_NEAR_ENOUGH:.0%}")
    print(f"{label:<22}{theirs[0]:>8.1f}{theirs[1]:>8.1f}  the game has {reads:.0%} and {writes:.0%} {verdict}")


def _bare(backend: Embedded, threads: int, to_read: int, depth: int) -> Rates:
    arguments = map(str, (backend.path, threads, depth, to_read, _WRITE_TOKENS))
    reads, writes = json.loads(_output("the bare loop", [*pipe.python("tui_rpg.llm.worker.bare"), *arguments]))
    return reads, writes


def _llama_bench(program: str, backend: Embedded, threads: int, to_read: int, depth: int) -> Rates:
    flags = {"-m": backend.path, "-t": threads, "-d": depth, "-p": to_read, "-n": _WRITE_TOKENS, "-r": 3, "-o": "json"}
    results = json.loads(_output("llama-bench", [program, *(str(word) for flag in flags.items() for word in flag)]))
    rates = {bool(result["n_gen"]): median(result["samples_ts"]) for result in results}
    return rates[False], rates[True]


def _output(name: str, command: list[str]) -> bytes:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        raise Unusable(f"{name} failed: {one_line(done.stderr.decode('utf-8', 'replace')[-160:])}")
    return done.stdout


@contextmanager
def _one_core_busy() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", _BUSY_LOOP], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as hog:
        assert hog.stdout
        hog.stdout.readline()
        yield


def _fill_slots(backend: Embedded) -> None:
    """The roles share their text, so that each takes its full room in memory but only the first takes time."""
    for role in range(_ROLES):
        backend.generate(Request(f"role {role}", (), "rain " * _ROLE_TOKENS, max_tokens=1), Event())


def _peak_memory(process: psutil.Process) -> int:
    """Linux and Windows record the peak. Elsewhere this is the present size."""
    if sys.platform == "linux":
        status = Path(f"/proc/{process.pid}/status").read_bytes()
        return int(status.partition(b"VmHWM:")[2].split()[0]) * 1024
    # On Windows a virtual environment's python is a launcher, and the model is in its child.
    sizes = [each.memory_info() for each in (process, *process.children())]
    return sum(int(getattr(size, "peak_wset", size.rss)) for size in sizes)
