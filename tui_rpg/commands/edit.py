"""`tui-rpg edit`: tunes a world's scores, thresholds, monitored rooms and personas in its own files."""

import argparse
import sys

from tui_rpg import settings
from tui_rpg.authoring.editing import Editor
from tui_rpg.errors import Unusable


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tui-rpg edit",
        description="Tune a world's action scores, thresholds, monitored rooms and personas. Comments are kept.",
    )
    parser.add_argument("world", metavar="WORLD", help="a YAML file or a folder")
    editor = Editor(parser.parse_args(args).world)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Unusable(f"{editor.path}: `tui-rpg edit` needs a terminal; any text editor can change the same keys")

    from tui_rpg.ui.tuning.app import EditorApp
    from tui_rpg.ui.tuning.screen import TuningScreen

    screen = TuningScreen(editor.tuning, editor.save, f"Tuning {editor.title}  ·  {editor.path}")
    app = EditorApp(screen, settings.load().theme)
    app.run()
    return app.return_code or 0
