"""Chooses among an author's passages, and fills in names as the character knows them."""

import re

from tui_rpg.english import capital
from tui_rpg.perception import names
from tui_rpg.perception.conditions import holds
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Passage
from tui_rpg.world.state import State

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def chosen(state: State, text: tuple[Passage, ...], turn: int | None = None) -> list[Passage]:
    """The passages that apply. `turn` picks among those that take turns; by default the clock does."""
    first = next((passage for passage in text if not passage.also and holds(state, passage.if_)), None)
    if first and first.if_ is None and len(text) > 1:
        plain = [passage for passage in text if passage.if_ is None and not passage.also]
        first = plain[(state.get(t.TICK) if turn is None else turn) % len(plain)]
    extra = [passage for passage in text if passage.also and holds(state, passage.if_)]
    return [first, *extra] if first else extra


def render(state: State, text: tuple[Passage, ...], turn: int | None = None, **fills: str) -> str:
    if not text:
        return ""
    return fill(state, " ".join(passage.text for passage in chosen(state, text, turn) if passage.text), **fills)


def fill(state: State, text: str, **fills: str) -> str:
    def named(match: re.Match[str]) -> str:
        key = match[1]
        if key in fills:
            value = fills[key]
        elif key == PLAYER:
            value = names.name(state, PLAYER)
        elif key in state.world.order:
            value = names.the(state, key)
        else:
            return match[0]
        starts = re.search(r"(^|[.!?]\s+|\n|(^|\s)[\"“])$", text[: match.start()][-8:])
        return capital(value) if starts else value

    return PLACEHOLDER.sub(named, text) if "{" in text else text
