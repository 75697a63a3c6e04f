"""`tui-rpg doctor`: the build, the paths and the model's measured speed."""

import argparse
import os
import platform
import subprocess
import sys
import time
from contextlib import closing
from importlib import metadata
from pathlib import Path
from threading import Event

from tui_rpg import paths, settings
from tui_rpg.llm import catalogue, download, machine, speed
from tui_rpg.llm.backend import Backend, ModelError
from tui_rpg.llm.connect import connect
from tui_rpg.llm.embedded import Embedded
from tui_rpg.llm.text import amount, one_line
from tui_rpg.settings import Settings

_READ_TOKENS, _WRITE_TOKENS = 48, 24
"""About one narration."""
_ASK_BUILD = "import llama_cpp; print(llama_cpp.llama_print_system_info().decode())"


def run(args: list[str]) -> int:
    """Exits 1 if something needs mending."""
    parser = argparse.ArgumentParser(prog="tui-rpg doctor", description="Check the installation and time the model.")
    voice = parser.add_mutually_exclusive_group()
    voice.add_argument("--model", metavar="NAME|FILE|none", help="check this model, and not the one in use")
    voice.add_argument("--server", metavar="URL", help="check this server")
    current = settings.load(vars(parser.parse_args(args)))
    problems = [*_build(), *_paths(), *_reader(), *_model(current)]
    print("\nProblems" if problems else "\nNo problems found.")
    for problem in problems:
        print(f"  {problem}")
    return 1 if problems else 0


def _row(label: str, value: object) -> None:
    print(f"  {label:<18}{value}", flush=True)


def _build() -> list[str]:
    host = machine.detect()
    print("Build")
    _row("Python", f"{platform.python_version()} on {platform.platform()}")
    for package in ("tui-rpg", "llama-cpp-python"):
        try:
            _row(package, metadata.version(package))
        except metadata.PackageNotFoundError:
            _row(package, "not installed")
    _row("machine", f"{host.cores} usable cores, {amount(host.memory)} of memory")
    _row("GPU support", host.gpu or "none in this build")
    # In a process of its own: a build for another processor dies on loading.
    asked = subprocess.run([sys.executable, "-P", "-c", _ASK_BUILD], capture_output=True, check=False)
    if asked.returncode:
        said = asked.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
        return [f"llama.cpp doesn't load ({one_line(said) or f'exit {asked.returncode}'}). Reinstall llama-cpp-python."]
    _row("llama.cpp", one_line(asked.stdout.decode("utf-8", "replace").replace(" = 1 |", "").replace(" :", ":"), 400))
    return []


def _paths() -> list[str]:
    print("\nPaths")
    places = {
        "settings": paths.settings(),
        "saves": paths.saves(),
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
    _row("recommended", catalogue.recommend().name)
    _row("installed", ", ".join(entry.name for entry in catalogue.entries() if entry.installed) or "none")
    entry = None if current.server else catalogue.find(current.model)
    if entry and download.damaged(entry):
        return [f"{entry.path} has changed since it was installed. Run: tui-rpg models pull {entry.name}"]
    backend = connect(current)
    _row("in use", backend.name if backend else "none: games use authored text only")
    if backend:
        with closing(backend):
            try:
                _measure(backend)
            except ModelError as error:
                return [str(error)]
    return []


def _measure(backend: Backend) -> None:
    started = time.perf_counter()
    backend.warm([], Event())
    _row("ready after", f"{time.perf_counter() - started:.1f} s")
    if isinstance(backend, Embedded) and backend.loaded:
        _row("runs on", "the GPU" if backend.loaded.gpu else f"the CPU, with up to {backend.loaded.threads} threads")
    speed.reading(backend, 4)  # brings the weights into memory
    reads = speed.reading(backend, _READ_TOKENS).per_second
    _row("reads", f"{reads:.1f} tokens a second")
    writes = speed.writing(backend, _WRITE_TOKENS).per_second
    _row("writes", f"{writes:.1f} tokens a second")
    _row("a narration", f"about {_READ_TOKENS / reads + _WRITE_TOKENS / writes:.1f} s")
