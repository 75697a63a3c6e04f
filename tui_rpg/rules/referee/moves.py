"""The closed list of moves: how each is recognised, and the function that rules on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import yaml

if TYPE_CHECKING:
    from tui_rpg.rules.referee.case import Case

Ruling = Callable[["Case"], None]
RULINGS: dict[str, Ruling] = {}


@dataclass(frozen=True)
class Move:
    """The head of `moves.yaml` explains the fields."""

    name: str
    gist: str
    cues: tuple[str, ...]
    like: tuple[str, ...]
    traits: frozenset[str]


def read(name: str) -> dict[str, Any]:
    text = files("tui_rpg.rules.referee").joinpath(name).read_text("utf-8")
    data: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return data


@cache
def moves() -> dict[str, Move]:
    return {
        name: Move(name, m["gist"], tuple(m["cues"]), tuple(m.get("like", ())), frozenset(m.get("is", ())))
        for name, m in read("moves.yaml").items()
    }


def ruling(name: str) -> Callable[[Ruling], Ruling]:
    def register(settle: Ruling) -> Ruling:
        RULINGS[name] = settle
        return settle

    return register
