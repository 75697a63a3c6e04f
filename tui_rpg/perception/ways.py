"""The exits and doors that the character perceives."""

from tui_rpg.perception import scope
from tui_rpg.perception.conditions import holds
from tui_rpg.world import tables as t
from tui_rpg.world.ends import ENDS
from tui_rpg.world.entities import Exit
from tui_rpg.world.state import State


def usable(state: State, way: str) -> Exit | None:
    """The exit that way, if it exists for the character. In the dark it can still be groped for."""
    exit = state.world.rooms[state.here].exits.get(way)
    if exit is None or (exit.door and scope.concealment(state, exit.door)) or not holds(state, exit.shown_if):
        return None
    return exit


def exits(state: State) -> dict[str, Exit]:
    dark = scope.light(state) == "dark"
    return {
        way: exit
        for way in state.world.rooms[state.here].exits
        if (exit := usable(state, way)) and (not dark or state.get(t.WAYS, f"{state.here}/{way}"))
    }


def doors(state: State) -> dict[str, str]:
    """The direction of each door."""
    return {exit.door: way for way, exit in reversed(exits(state).items()) if exit.door}


def in_scope(state: State) -> list[str]:
    """Every thing and NPC that the character perceives now."""
    return list(dict.fromkeys((*scope.perceived(state), *reversed(doors(state)))))


def destination(state: State, exit: Exit) -> str:
    """Where it leads now."""
    return next((end.to for end in exit.ends if holds(state, end.if_)), exit.to)


def ends(state: State, room: str, way: str) -> tuple[str, ...]:
    """The rooms that the character has known it to lead to, the latest last."""
    exit = state.world.rooms[room].exits[way]
    if exit.ends:
        return state.get(ENDS, f"{room}/{way}")
    return (exit.to,) if state.get(t.WAYS, f"{room}/{way}") == "used" else ()


def remembered(state: State, room: str, way: str) -> str | None:
    """Where the character expects it to lead, having been through. A change that they haven't seen doesn't count."""
    rooms, known = state.world.rooms, ends(state, room, way)
    if not known:
        return None
    if rooms[room].carriage and way == rooms[room].way_off:  # only from inside can they tell where it is
        return now if room == state.here and (now := destination(state, rooms[room].exits[way])) in known else None
    beyond = rooms[known[-1]]
    if beyond.vehicle and beyond.way_off and room in beyond.vehicle.stops:
        left_at = ends(state, known[-1], beyond.way_off)[-1:]
        return known[-1] if (usable(state, way) if room == state.here else left_at == (room,)) else None
    return known[-1]


def note_used(state: State, room: str, way: str) -> None:
    """For the way that the player has just left a room by, or the way back from the one that they are now in."""
    place, exit = state.world.rooms[room], state.world.rooms[room].exits[way]
    if exit.ends:
        if room == state.here and not place.carriage:
            return  # that it happens to lead back just now is not for the character to know
        end = destination(state, exit) if room == state.here else state.here
        state.set(ENDS, f"{room}/{way}", (*(each for each in ends(state, room, way) if each != end), end))
    state.set(t.WAYS, f"{room}/{way}", "used")
