"""Installs the one model that the parent names, and reports its progress."""

import errno
import sys
import time
from contextlib import suppress
from queue import SimpleQueue

import psutil

from tui_rpg import paths
from tui_rpg.llm.catalogue import Entry, ReaderEntry
from tui_rpg.llm.download import DownloadError, Progress, Refused
from tui_rpg.llm.fetcher.install import install, install_reader
from tui_rpg.llm.pipe import Message, Parent


def main() -> None:
    orders: SimpleQueue[Message] = SimpleQueue()
    parent = Parent(orders.put)
    with suppress(psutil.Error):  # the game being played comes first
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process().nice(5)
    stage, due = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal stage, due
        if progress.note or progress.stage != stage or progress.done == progress.total or time.monotonic() >= due:
            stage, due = progress.stage, time.monotonic() + 0.2
            parent.send("progress", **vars(progress))

    try:
        match orders.get():
            case {"type": "reader", "entry": table}:
                install_reader(ReaderEntry.parse(table), report)
            case {"type": "model", "entry": table}:
                install(Entry.parse(table), report)
    except DownloadError as error:
        parent.send("error", text=str(error), refused=isinstance(error, Refused))
    except OSError as error:
        text = f"{error.filename or paths.models()}: {error.strerror or error}."
        parent.send("error", text=text, refused=error.errno == errno.ENOSPC)
    else:
        parent.send("done")
    orders.get()  # The parent ends this process. Leaving now would race with the thread that is reading from it.


if __name__ == "__main__":
    main()
