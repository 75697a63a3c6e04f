"""`tui-rpg doctor`: the build, the paths and the model's measured speed."""

import argparse
import os
import platform
import time
from contextlib import closing
from pathlib import Path
from threading import Event

from tui_rpg import __version__, paths, settings
from tui_rpg.llm import catalogue, download, llamacpp, machine, speed
from tui_rpg.llm.backend import Backend, ModelError
from tui_rpg.llm.connect import connect, model_flags
from tui_rpg.llm.embedded import Embedded
from tui_rpg.llm.fetcher import proof
from tui_rpg.llm.text import amount, one_line
from tui_rpg.settings import Settings

_READ_TOKENS, _WRITE_TOKENS = 48, 24
"""About one narration."""


def run(args: list[str]) -> int:
    """Exits 1 if something needs mending."""
    parser = argparse.ArgumentParser(prog="tui-rpg doctor", description="Check the installation and time the model.")
    parser.add_argument("--model", metavar="NAME|FILE|none", help="check this model, and not the one in use")
    parser.add_argument("--server", metavar="URL", help="check this server")
    options = parser.parse_args(args)
    current = settings.load(model_flags(options.model, options.server))
    _build()
    problems = [*_paths(), *_reader()]
    problems += _runtime(needed=not current.server and current.model.lower() not in ("", "none")) or _model(current)
    print("\nProblems" if problems else "\nNo problems found.")
    for problem in problems:
        print(f"  {problem}")
    return 1 if problems else 0


def _row(label: str, value: object) -> None:
    print(f"  {label:<18}{value}", flush=True)


def _build() -> None:
    host = machine.detect()
    print("Build")
    _row("Python", f"{platform.python_version()} on {platform.platform()}")
    _row("tui-rpg", __version__)
    _row("machine", f"{host.cores} usable cores, {amount(host.memory)} of memory")


def _runtime(needed: bool) -> list[str]:
    """Someone who plays with a server, or with no model, has no use for it."""
    print("\nRuntime")
    if (folder := llamacpp.location()) is None:
        _row(llamacpp.PACKAGE, "not installed" if needed else "not installed, and not needed until a model is")
        return [llamacpp.MISSING] if needed else []
    _row(llamacpp.PACKAGE, f"{llamacpp.VERSION}, in {folder}")
    _row("GPU support", machine.gpu() or "none in this build")
    try:
        _row("llama.cpp", one_line(proof.prove().replace(" = 1 |", "").replace(" :", ":"), 400))
    except proof.Unproven as error:
        _row("llama.cpp", f"doesn't work: {error}")
        return [f"llama.cpp doesn't work ({error}). Run: tui-rpg models pull runtime"] if needed else []
    return []


def _paths() -> list[str]:
    print("\nPaths")
    places = {
        "settings": paths.settings(),
        "saves": paths.saves(),
        "worlds": paths.worlds(),
        "kits": paths.kits(),
        "models": paths.models(),
        "cache": paths.cache(),
        "log": paths.log(),
    }
    for label, path in places.items():
        _row(label, path)
    return [f"{path} can't be written." for path in places.values() if not _writable(path)]


def _writable(path: Path) -> bool:
    """Judged by the nearest part of it that exists, since the rest will be made when it is needed."""
    nearest = next(part for part in (path, *path.absolute().parents) if os.access(part, os.F_OK))
    return (nearest == path or nearest.is_dir()) and os.access(nearest, os.W_OK)


def _reader() -> list[str]:
    """Games play without it, so only a damaged one is a problem."""
    print("\nReader")
    reader = catalogue.reader()
    if problem := machine.reader_problem():
        _row("can't run here", problem)
        return []
    if download.damaged(reader):
        return [f"{reader.path} has changed since it was installed. Run: tui-rpg models pull {reader.name}"]
    _row("installed", "yes" if reader.installed else f"no. To get it: tui-rpg models pull {reader.name}")
    return []


def _model(current: Settings) -> list[str]:
    print("\nModel")
    _row("recommended", best.name if (best := catalogue.recommend()) else "no language model")
    _row("installed", ", ".join(entry.name for entry in catalogue.entries() if entry.installed) or "none")
    entry = None if current.server else catalogue.find(current.model)
    if entry and download.damaged(entry):
        return [f"{entry.path} has changed since it was installed. Run: tui-rpg models pull {entry.name}"]
    backend = connect(current)
    if backend is None:
        _row("in use", "none: games use authored text only")
    else:
        with closing(backend):
            try:
                _measure(backend)
            except speed.Untimed:
                _row("writes", "too briefly to be timed")
            except ModelError as error:
                return [str(error)]
    return []


def _measure(backend: Backend) -> None:
    started = time.perf_counter()
    backend.warm([], Event())
    _row("in use", backend.name)  # a server's model has its name only now
    _row("ready after", f"{time.perf_counter() - started:.1f} s")
    if isinstance(backend, Embedded) and backend.loaded:
        _row("runs on", "the GPU" if backend.loaded.gpu else f"the CPU, with up to {backend.loaded.threads} threads")
    speed.reading(backend, 4)  # brings the weights into memory
    reads = speed.reading(backend, _READ_TOKENS).per_second
    _row("reads", f"{reads:.1f} tokens a second")
    writes = speed.writing(backend, _WRITE_TOKENS).per_second
    _row("writes", f"{writes:.1f} tokens a second")
    _row("a narration", f"about {_READ_TOKENS / reads + _WRITE_TOKENS / writes:.1f} s")
