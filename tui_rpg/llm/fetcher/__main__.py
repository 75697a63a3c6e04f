"""Installs what the parent names, and reports its progress."""

import errno
import sys
import time
from contextlib import suppress
from queue import SimpleQueue

import psutil

from tui_rpg import paths
from tui_rpg.llm.catalogue import Entry, ReaderEntry, RuntimeEntry
from tui_rpg.llm.download import DownloadError, DownloadProgress, Report, Unobtainable
from tui_rpg.llm.fetcher.install import Larger, install, install_reader
from tui_rpg.llm.pipe import Message, Parent


def main() -> None:
    orders: SimpleQueue[Message] = SimpleQueue()
    parent = Parent(orders.put)
    with suppress(psutil.Error):  # the game being played comes first
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process().nice(max(5, psutil.Process().nice()))
    stage, due = "", 0.0

    def report(progress: DownloadProgress) -> None:
        nonlocal stage, due
        if progress.note or progress.stage != stage or progress.done == progress.total or time.monotonic() >= due:
            stage, due = progress.stage, time.monotonic() + 0.2
            parent.send("progress", **vars(progress))

    try:
        _install(orders.get(), report)
    except Larger as larger:
        parent.send("resized", size=larger.size, why=larger.why)
    except DownloadError as error:
        parent.send("error", text=str(error), refused=isinstance(error, Unobtainable))
    except OSError as error:
        text = f"{error.filename or paths.models()}: {error.strerror or error}."
        parent.send("error", text=text, refused=error.errno == errno.ENOSPC)
    else:
        parent.send("done")
    orders.get()  # The parent ends this process. Leaving now would race with the thread that is reading from it.


def _install(order: Message, report: Report) -> None:
    def runtime() -> None:
        if "runtime" in order:
            from tui_rpg.llm.fetcher.install_runtime import install_runtime

            install_runtime(RuntimeEntry(**order["runtime"]), report)

    if "reader" in order:
        install_reader(ReaderEntry.parse(order["reader"]), report)
    elif "model" in order:
        install(Entry.parse(order["model"]), report, runtime)
    else:
        runtime()


if __name__ == "__main__":
    main()
