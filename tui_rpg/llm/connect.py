"""From the player's settings to a backend."""

import os

from tui_rpg.llm.backend import Backend
from tui_rpg.llm.blanks import BlankWatch
from tui_rpg.settings import Settings


def connect(settings: Settings) -> Backend | None:
    """None for no model. Returns at once and never downloads: trouble surfaces as ModelError from the first call.

    Only a malformed server address or key raises, as Unusable.
    """
    if settings.server:
        from tui_rpg.llm.server import Server

        return Server(settings.server, settings.server_model, os.environ.get("TUI_RPG_API_KEY", ""))
    if settings.model.lower() in ("", "none"):
        return None
    from tui_rpg.llm import catalogue
    from tui_rpg.llm.embedded import Embedded

    return Embedded(catalogue.locate(settings.model), threads=settings.threads)


def connect_for_play(settings: Settings) -> Backend | None:
    """As `connect`, but a model that keeps saying nothing is reported."""
    backend = connect(settings)
    return BlankWatch(backend) if backend else None


def model_flags(model: str | None, server: str | None) -> dict[str, str | None]:
    """`--model` and `--server` as settings. Beside a server, the model is one of that server's."""
    if server and model and model.lower() != "none":
        return {"server": server, "server_model": model}
    return {"model": model, "server": server}
