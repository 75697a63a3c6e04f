"""`tui-rpg models`: list, download, choose and remove models."""

import argparse
import sys
from pathlib import Path

from tui_rpg import paths, settings
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, download, llamacpp, machine, modelfile
from tui_rpg.llm.catalogue import Entry, Item, ReaderEntry, RuntimeEntry
from tui_rpg.llm.text import amount


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg models", description="List, download, choose and remove models.")
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show the catalogue and what is installed (the default)")
    actions.add_parser("pull", help="download a model, or repair a damaged one").add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="reader, runtime or a model (by default, one that suits this machine)",
    )
    actions.add_parser("use", help="choose the model that games start with").add_argument(
        "name", metavar="NAME|FILE|none"
    )
    actions.add_parser("remove", help="delete a downloaded model").add_argument("name", metavar="NAME")
    options = parser.parse_args(args)
    match options.action:
        case "pull":
            if not (wanted := catalogue.item(options.name) if options.name else catalogue.recommend()):
                raise Unusable(
                    "No language model is recommended for this machine. Name one, or run: tui-rpg models pull reader"
                )
            _pull(wanted)
        case "use":
            _use(options.name)
        case "remove":
            _remove(catalogue.item(options.name))
        case _:
            _list()
    return 0


def pull_with_bar(entry: Item, ask: bool = False) -> None:
    """Downloads with progress on stderr. If it is larger than listed, and `ask`, someone at a terminal must agree."""
    while True:
        try:
            return _show_pull(entry)
        except download.Resized as larger:
            print(larger, file=sys.stderr)
            if ask and sys.stdin.isatty():
                print("Download it? [y/N] ", end="", file=sys.stderr, flush=True)
                if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                    raise download.Cancelled("Nothing was downloaded.") from None
            entry = larger.entry
        except download.Unobtainable as error:
            if isinstance(entry, Entry) and (other := catalogue.next_after(entry.name)):
                size = amount(other.download_size)
                offer = f"Try the next one, {other.name} ({size}): tui-rpg models pull {other.name}"
                raise download.Unobtainable(f"{error} {offer}") from error
            raise


def _show_pull(entry: Item) -> None:
    """A bar on a terminal, and a line for each stage elsewhere. The size is given once the hub has confirmed it."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    quotes, runtime = [], catalogue.runtime()
    if entry != runtime and not entry.installed:
        quotes.append(f"Getting {entry.name}: {amount(entry.download_size)}, {entry.licence}, {entry.download_wait}.")
    if entry == runtime or (isinstance(entry, Entry) and not runtime.installed):
        quotes.append(f"Getting the runtime, llama.cpp: {runtime.routes}, {runtime.licence}.")
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task, stage = bar.add_task("Connecting", total=None), ""

        def show(progress: download.DownloadProgress) -> None:
            nonlocal task, stage
            for line in filter(None, [*([] if stage else quotes), progress.note]):
                console.print(line)
            if progress.stage != stage:
                stage = progress.stage
                bar.remove_task(task)
                task = bar.add_task(stage.capitalize(), total=None)
                if not console.is_terminal:
                    console.print(f"{stage.capitalize()}...")
            bar.update(task, completed=progress.done, total=progress.total or None)

        download.pull(entry, show)


def _list() -> None:
    current, host = settings.load(), machine.detect()
    chosen = None if current.server else catalogue.find(current.model)
    for entry in catalogue.entries():
        marks = {
            "installed": entry.installed,
            "partly downloaded": not entry.installed and entry.workshop.exists(),
            "in use": entry == chosen,
            "recommended": entry == catalogue.recommend(host),
        }
        status = ", ".join(mark for mark, applies in marks.items() if applies)
        print(f"{entry.name:<14}{entry.size_text:>7}  {entry.licence}  {entry.sentence_wait(host)}  {status}".rstrip())
        sizes = sorted({entry.download_size, entry.source.size} if entry.source else {entry.download_size})
        print(f"{'':<15}{entry.summary} Download: {' or, to convert, '.join(map(amount, sizes))}.")
    for item in (catalogue.reader(), catalogue.runtime()):
        status = "installed" if item.installed else ""
        if isinstance(item, ReaderEntry) and not item.installed:
            status = "can't run here" if machine.reader_problem() else "recommended"
        print(f"{item.name:<14}{item.size_text:>7}  {item.licence}  {status}".rstrip())
        print(f"{'':<15}{item.summary}")
    print(f"\nWaits are estimates; `tui-rpg doctor` measures. Models are kept in {paths.models()}")
    if current.server:
        print("In use: a server")
    elif current.model and not chosen:
        print(f"In use: {current.model}")


def _pull(entry: Item) -> None:
    current = settings.load()
    if isinstance(entry, ReaderEntry) and (problem := machine.reader_problem()):
        raise Unusable(f"the reader can't run here: {problem}. Games match your words without it.")
    if damaged := download.damaged(entry):
        print(f"{_place(entry)} is damaged, and will be replaced.", file=sys.stderr)
        download.remove(entry)
    if damaged or not entry.usable:
        pull_with_bar(entry, ask=True)
    if isinstance(entry, ReaderEntry):
        from tui_rpg.parser import parser

        print("Reading the example phrasings, once…", file=sys.stderr)
        parser.prepare()
    print(f"{entry.name} is installed: {_place(entry)}")
    if not isinstance(entry, Entry):
        return
    if not (current.model or current.server):
        _use(entry.name)
    elif current.server or catalogue.find(current.model) != entry:
        print(f"To play with it: tui-rpg models use {entry.name}")


def _place(entry: Item) -> Path:
    folder = llamacpp.location() if isinstance(entry, RuntimeEntry) else None
    return folder / "llama_cpp" if folder else entry.path


def _use(model: str) -> None:
    path = catalogue.locate(model)
    if model.lower() == "none":
        model = "none"
    elif catalogue.find(model) or not modelfile.is_meant(model):
        entry = catalogue.get(model)
        if not entry.usable:
            pull_with_bar(entry, ask=True)
        model = entry.name
    elif problem := modelfile.problem(path):
        raise Unusable(problem)
    else:
        if not catalogue.runtime().installed:
            pull_with_bar(catalogue.runtime())
        model = str(path.absolute())
    settings.save(model=model, server="")
    print("Games will use authored text only." if model == "none" else f"Games will use {model}.")


def _remove(entry: Item) -> None:
    in_use = catalogue.find(settings.load().model) == entry
    if not download.remove(entry):
        came_with_game = f"the runtime was installed with the game; to remove it: pip uninstall {llamacpp.PACKAGE}"
        raise Unusable(came_with_game if entry.installed else f"{entry.name} is not installed")
    if in_use:  # or the next game would try to use it
        settings.save(model="")
    if isinstance(entry, ReaderEntry):
        settings.save(offer_reader=False)
    print(f"Removed {entry.name}.")
