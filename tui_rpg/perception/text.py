"""Chooses among an author's passages, and fills in names as the character knows them, and values."""

import re

from tui_rpg.english import capital
from tui_rpg.perception import devices, names
from tui_rpg.perception.conditions import holds
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Passage
from tui_rpg.world.state import State

PLACEHOLDER = re.compile(r"\{(\w+|(?:vars|clock|state)\.[\w .'-]+)\}")
"""A value has a prefix, so that a bare word in braces which names no entity stays as it is written."""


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


def _value(state: State, kind: str, name: str) -> str | None:
    if kind == "vars" and name:
        return str(state.get(t.VARS, name))
    if kind == "clock" and name in state.world.definition.clocks:
        return devices.clock(state, name) or str(state.get(t.CLOCKS, name))
    if kind == "state" and name in state.world.entities:
        now, vehicle = devices.setting(state, name), name in state.world.vehicles and state.world.rooms[name].carriage
        return devices.stop_name(state, now, vehicle.stops[now]) if vehicle and now in vehicle.stops else now
    return None


def fill(state: State, text: str, **fills: str) -> str:
    def named(match: re.Match[str]) -> str:
        key = match[1]
        if key in fills:
            value = fills[key]
        elif key == PLAYER:
            value = names.name(state, PLAYER)
        elif key in state.world.order:
            value = names.the(state, key)
        elif (found := _value(state, *key.partition(".")[::2])) is not None:
            value = found
        else:
            return match[0]
        starts = re.search(r"(^|[.!?]\s+|\n|(^|\s)[\"“])$", text[: match.start()][-8:])
        return capital(value) if starts else value

    return PLACEHOLDER.sub(named, text) if "{" in text else text
