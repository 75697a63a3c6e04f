"""The `tui-rpg` command: picks a subcommand, and sees that every way out is a tidy one."""

import importlib
import io
import keyword
import logging
import logging.handlers
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType

from tui_rpg import __version__, paths
from tui_rpg.english import clean
from tui_rpg.errors import Unusable

COMMANDS = {
    "play": "play a story (the default)",
    "models": "list, pull, use or remove models",
    "export": "write a saved story as Markdown or HTML",
    "new": "start a world of your own",
    "generate": "make a new adventure",
    "import": "add character cards and lorebooks to a world",
    "check": "report a world's mistakes, and replay its walkthroughs",
    "edit": "tune a world's scores, thresholds and personas",
    "doctor": "report the build, the paths and the model's speed",
    "bench": "measure the game",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status."""
    args = list(sys.argv[1:] if argv is None else argv)
    _prepare_streams()
    if args[:1] == ["--version"]:
        print(f"tui-rpg {__version__}")
        return 0
    if args[:1] in (["-h"], ["--help"]):
        from tui_rpg.commands.play import arguments

        print(arguments().format_help(), "commands:", sep="\n")
        print(*(f"  {name:<10}{purpose}" for name, purpose in COMMANDS.items()), sep="\n")
        return 0
    command = args.pop(0) if args[:1] and args[0] in COMMANDS else "play"
    _prepare_log()
    with suppress(ValueError):  # only the main thread may set a handler
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), _leave)
    try:
        module = f"{command}_" if keyword.iskeyword(command) else command
        return int(importlib.import_module(f"tui_rpg.commands.{module}").run(args))
    except Unusable as error:
        print(clean(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        logging.getLogger(__name__).exception("unexpected error")
        print(f"tui-rpg hit an error it did not expect: {clean(repr(error))[:200]}", file=sys.stderr)
        print(f"Every turn that was shown is saved. The details are in {paths.log()}", file=sys.stderr)
        return 1


def _leave(number: int, frame: FrameType | None) -> None:
    raise SystemExit(128 + number)


def _prepare_streams() -> None:
    """UTF-8 whatever the locale, so that any name can be written."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


class _LogFile(logging.handlers.RotatingFileHandler):
    """Makes its folder only when there is something to write. A log that can't be written is no reason to stop."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            paths.log().parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        pass


def _prepare_log() -> None:
    handler = _LogFile(paths.log(), maxBytes=2_000_000, backupCount=1, encoding="utf-8", errors="replace", delay=True)
    logging.basicConfig(
        handlers=[handler], format="%(asctime)s %(name)s %(message)s", level=logging.WARNING, force=True
    )
