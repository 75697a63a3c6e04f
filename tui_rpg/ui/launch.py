"""From the command line to the app, and back to a usable terminal however it ends."""

import argparse
import gc
import os
from typing import TYPE_CHECKING

from tui_rpg.reader import classifier
from tui_rpg.settings import Settings

if TYPE_CHECKING:
    from tui_rpg.session.session import Session
    from tui_rpg.ui.app import GameApp
    from tui_rpg.world.world import World

FIRST_WORLD = "mushroom_hunt"
_YOUNG_OBJECTS = 20_000
_LONGEST_KEY = 16_000


def launch(options: argparse.Namespace, settings: Settings) -> int:
    """Raises Unusable before the screen is taken over, and any unexpected error after it is given back."""
    classifier.hurried.set()
    # A frame is drawn only when something has changed, so this just shortens the wait for one. Textual reads it once.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # Nearly all that is made on starting lasts, and each full collection of it would stall a turn.
    gc.set_threshold(_YOUNG_OBJECTS)
    gc.disable()
    try:
        app = prepare(options, settings)
    finally:
        gc.freeze()
        gc.enable()
    _accept_long_keys()
    try:
        app.run()
    finally:
        app.context.close()
    if app.failure:
        raise app.failure
    return app.return_code or 0


def _accept_long_keys() -> None:
    """Under the kitty keyboard protocol, all that an input method commits is one escape sequence.

    Textual has no setting for this, and gives up on a sequence after 32 characters: about four of Chinese.
    """
    from textual import _xterm_parser

    _xterm_parser._MAX_SEQUENCE_SEARCH_THRESHOLD = _LONGEST_KEY


def prepare(options: argparse.Namespace, settings: Settings) -> "GameApp":
    from tui_rpg.ui.app import GameApp
    from tui_rpg.ui.context import Flags

    flags = Flags(options.save, options.seed, options.show_traits, options.debug, may_download=bool(options.model))
    return GameApp(settings, flags, _named(options) if options.world or options.save else None)


def _named(options: argparse.Namespace) -> "Session | World":
    """The game to go straight into, or its world if there is a character to make first."""
    from tui_rpg.session.saves import has_game
    from tui_rpg.session.session import Session
    from tui_rpg.world.loader import load_world

    if has_game(options.save):
        return Session.resume(options.save, options.world)
    world = load_world(options.world or FIRST_WORLD)
    if world.definition.creation is None:
        return Session.start(world, options.save, options.seed)
    if options.save:  # only making the file shows that it can be made
        existed = options.save.exists()
        Session.start(world, options.save, options.seed).close()
        if existed:
            options.save.write_bytes(b"")
        else:
            options.save.resolve().unlink()
    return world
