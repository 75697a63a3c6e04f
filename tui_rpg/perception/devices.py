"""How devices stand, and what the character can tell of them."""

from collections.abc import Iterator

from tui_rpg import numerals
from tui_rpg.english import series
from tui_rpg.perception import names
from tui_rpg.perception.conditions import holds
from tui_rpg.world import tables as t
from tui_rpg.world.devices import Landing
from tui_rpg.world.state import State

_LISTED = 8
"""Settings of a dial, past which only the first and the last are given."""


def setting(state: State, id: str) -> str:
    """A switch's position, a dial's setting, a vehicle's stop, or else the state that an effect gave it."""
    return state.get(t.MODE, id) or state.world.settings.get(id, "normal")


def clock(state: State, id: str) -> str | None:
    """The time of day that it shows, if it shows one."""
    shown = state.world.definition.clocks[id]
    return shown.starts.after(state.get(t.CLOCKS, id) * shown.minutes) if shown.starts else None


def stops(state: State, id: str) -> dict[str, Landing]:
    """Those that the character can choose: marked in the vehicle, or places that they know of."""
    vehicle = state.world.rooms[id].carriage
    return {
        room: stop
        for room, stop in (vehicle.stops.items() if vehicle else ())
        if (bool(stop.called) or state.get(t.VISITED, room) or state.get(t.HEARD_OF, room))
        and holds(state, stop.shown_if)
    }


def stop_name(state: State, room: str, stop: Landing) -> str:
    """A place that is marked keeps its own name to itself until the character has been there."""
    if stop.called and not state.get(t.VISITED, room):
        return stop.called[0]
    return names.the(state, room)


def stop_words(stop: Landing, lift: bool) -> Iterator[str]:
    for label in stop.called:
        for name in (label, *numerals.names(label)):
            yield name
            if lift:
                yield from (f"button {name}", f"floor {name}", f"level {name}", f"{name} floor", f"{name} button")


def choices(settings: tuple[str, ...], joiner: str) -> str:
    if len(settings) > _LISTED and all(map(str.isdecimal, settings)):
        return f"from {settings[0]} to {settings[-1]}"
    return series(settings, joiner)


def remark(state: State, id: str) -> str:
    """What is added to its description."""
    if thing := state.world.things.get(id):
        if thing.dial:
            return f"It is marked {choices(thing.dial.settings, 'and')}, and is set to {setting(state, id)}."
        return f"It is {setting(state, id)}." if thing.switch else ""
    if id not in state.world.vehicles:
        return ""
    known, at = stops(state, id), setting(state, id)
    called = {room: stop.called[0] if stop.called else names.the(state, room) for room, stop in known.items()}
    others = series((name for room, name in called.items() if room != at), "or")
    sentences = (f"You are at {called[at]}." if at in called else "", others and f"You can travel to {others}.")
    return " ".join(filter(None, sentences))
