"""The kinds of adventure."""

from collections.abc import Callable
from importlib import import_module
from typing import Literal, get_args

from tui_rpg.authoring.generating.draft import WorldDraft

Kind = Literal["mystery", "heist", "expedition"]
KINDS: tuple[Kind, ...] = get_args(Kind)


def plot(kind: Kind) -> Callable[[WorldDraft], None]:
    """What fills a draft with that kind of adventure. It raises Misfit if the parts that it was dealt won't do."""
    build: Callable[[WorldDraft], None] = import_module(f"{__package__}.{kind}.plot").build
    return build
