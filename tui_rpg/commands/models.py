"""`tui-rpg models`: list, download, choose and remove models."""

import argparse
import sys

from tui_rpg import paths, settings
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, download, machine, modelfile
from tui_rpg.llm.catalogue import Entry, Item, ReaderEntry
from tui_rpg.llm.text import amount


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg models", description="List, download, choose and remove models.")
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show the catalogue and what is installed (the default)")
    actions.add_parser("pull", help="download a model, or repair a damaged one").add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="reader, or a language model (by default, one that suits this machine)",
    )
    actions.add_parser("use", help="choose the model that games start with").add_argument(
        "name", metavar="NAME|FILE|none"
    )
    actions.add_parser("remove", help="delete a downloaded model").add_argument("name", metavar="NAME")
    options = parser.parse_args(args)
    match options.action:
        case "pull":
            _pull(catalogue.item(options.name) if options.name else catalogue.recommend())
        case "use":
            _use(options.name)
        case "remove":
            _remove(catalogue.item(options.name))
        case _:
            _list()
    return 0


def pull_with_bar(entry: Item) -> None:
    """Downloads with progress on stderr: a bar on a terminal, and a line for each stage elsewhere."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    console.print(f"Getting {entry.name}: {amount(entry.download_size)}, {entry.licence}, {entry.download_wait}.")
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task, stage = bar.add_task("Connecting", total=None), ""

        def show(progress: download.Progress) -> None:
            nonlocal stage
            if progress.note:
                console.print(progress.note)
            if progress.stage != stage:
                stage = progress.stage
                bar.reset(task, total=progress.total, completed=progress.done, description=stage.capitalize())
                if not console.is_terminal:
                    console.print(f"{stage.capitalize()}...")
            bar.update(task, completed=progress.done, total=progress.total)

        try:
            download.pull(entry, show)
        except download.Refused as error:
            if isinstance(entry, Entry) and (other := catalogue.next_after(entry.name)):
                offer = f"Try the next one, {other.name} ({other.size_text}): tui-rpg models pull {other.name}"
                raise download.Refused(f"{error} {offer}") from error
            raise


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
        print(f"{'':<15}{entry.summary}")
    reader = catalogue.reader()
    status = "installed" if reader.installed else "can't run here" if machine.reader_problem() else "recommended"
    print(f"{reader.name:<14}{reader.size_text:>7}  {reader.licence}  {status}\n{'':<15}{reader.summary}")
    print(f"\nWaits are estimates; `tui-rpg doctor` measures. Models are kept in {paths.models()}")
    if current.server:
        print("In use: a server")
    elif current.model and not chosen:
        print(f"In use: {current.model}")


def _pull(entry: Item) -> None:
    current = settings.load()
    if isinstance(entry, ReaderEntry) and (problem := machine.reader_problem()):
        raise Unusable(f"the reader can't run here: {problem}. Games match your words without it.")
    if download.damaged(entry):
        print(f"{entry.path} is damaged, and will be replaced.", file=sys.stderr)
        download.remove(entry)
    if not entry.installed:
        pull_with_bar(entry)
    print(f"{entry.name} is installed: {entry.path}")
    if not isinstance(entry, Entry):
        return
    if not (current.model or current.server):
        _use(entry.name)
    elif current.server or catalogue.find(current.model) != entry:
        print(f"To play with it: tui-rpg models use {entry.name}")


def _use(model: str) -> None:
    path = catalogue.locate(model)
    if model.lower() == "none":
        model = "none"
    elif catalogue.find(model) or not modelfile.is_meant(model):
        entry = catalogue.get(model)
        if not entry.installed:
            pull_with_bar(entry)
        model = entry.name
    elif problem := modelfile.problem(path):
        raise Unusable(problem)
    else:
        model = str(path.absolute())
    settings.save(model=model, server="")
    print("Games will use authored text only." if model == "none" else f"Games will use {model}.")


def _remove(entry: Item) -> None:
    in_use = catalogue.find(settings.load().model) == entry
    if not download.remove(entry):
        raise Unusable(f"{entry.name} is not installed")
    if in_use:  # or the next game would try to use it
        settings.save(model="")
    if isinstance(entry, ReaderEntry):
        settings.save(offer_reader=False)
    print(f"Removed {entry.name}.")
