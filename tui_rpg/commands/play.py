"""`tui-rpg [play]`: arguments and wiring for each front end."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from tui_rpg import settings as configuration
from tui_rpg.llm import catalogue, modelfile
from tui_rpg.llm.connect import connect, connect_for_play, model_flags
from tui_rpg.settings import Settings

if TYPE_CHECKING:
    from tui_rpg.session.session import Session

FIRST_WORLD = "mushroom_hunt"


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tui-rpg [play]", description="Play a story.", allow_abbrev=False)
    parser.add_argument("world", nargs="?", metavar="WORLD", help="a bundled world's id, a YAML file or a folder")
    parser.add_argument("--save", type=Path, metavar="FILE", help="start a game there, or resume the one that is there")
    parser.add_argument("--seed", type=int, metavar="N", help="fix the dice of a new game")
    parser.add_argument(
        "--model",
        metavar="NAME|FILE|none",
        help="a catalogue name (may download it), a GGUF file, or a model of --server",
    )
    parser.add_argument("--server", metavar="URL", help="an OpenAI-compatible server, ending in /v1")
    parser.add_argument("--narration", choices=configuration.NARRATION, help="how much the narrator adds")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--plain", action="store_true", help="plain text, for screen readers and pipes")
    modes.add_argument("--json", action="store_true", help="the JSON protocol, one object a line")
    parser.add_argument("--show-traits", action="store_true", help="show the traits sent for each narration")
    parser.add_argument("--debug", action="store_true", help="show the unfiltered truth, which spoils")
    return parser


def run(args: list[str]) -> int:
    options = arguments().parse_args(args)
    flags = model_flags(options.model, options.server)
    options.model = flags.get("model")
    settings = configuration.load(flags | {"narration": options.narration})
    if options.model and options.model.lower() != "none" and not modelfile.is_meant(options.model):
        catalogue.get(options.model)
    if settings.server and (server := connect(settings)):
        server.close()  # a bad address is refused before any file is made
    terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if terminal and not (options.plain or options.json):
        from tui_rpg.ui.launch import launch

        return launch(options, settings)
    _play_in_lines(options, settings)
    return 0


def _session(options: argparse.Namespace) -> "Session":
    from tui_rpg.session.saves import has_game, saved_games
    from tui_rpg.session.session import Session
    from tui_rpg.world.loader import load_world

    if has_game(options.save):
        return Session.resume(options.save, options.world)
    if options.world is None and options.save is None and options.seed is None and not options.json:
        for game in saved_games():
            if not game.problem:
                return Session.resume(game.path)
    return Session.start(load_world(options.world or FIRST_WORLD), options.save, options.seed)


def _play_in_lines(options: argparse.Namespace, settings: Settings) -> None:
    from tui_rpg.frontends import plain, protocol
    from tui_rpg.frontends.replies import Replies

    with closing(_session(options)) as session:
        notes = _fetch(options.model) if options.model and not settings.server else []
        replies = Replies(session, options.show_traits)
        session.set_narration(settings.narration)
        session.use_model(None if notes else connect_for_play(settings), patient=True, settings=settings)
        if session.model_name is None and not notes:
            advice = "" if settings.model else " For a narrator, run: tui-rpg models pull"
            notes.append(f"There is no model, so the story is told in its author's words alone.{advice}")
        elif session.model_name and not settings.server:  # a server's model is named when the server has told it
            notes.append(f"The model is {session.model_name}.")
        if session.can_create:
            notes.append(f"You are {session.status().name}. To make your own character, type create. For help, help.")
        if options.json:
            protocol.run(replies, notes, sys.stdin.buffer, sys.stdout, options.debug)
        else:
            plain.run(replies, notes, sys.stdin.buffer, sys.stdout)


def _fetch(name: str) -> list[str]:
    """Naming a model with `--model` allows its download. Returns what to tell the player if that fails."""
    from tui_rpg.commands.models import pull_with_bar
    from tui_rpg.llm.download import DownloadError

    if (entry := catalogue.find(name)) and not entry.usable:
        try:
            pull_with_bar(entry)
        except DownloadError as error:
            return [f"{error} The story is told in its author's words alone."]
    return []
