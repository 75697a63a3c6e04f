"""The exits and doors that the character perceives."""

from tui_rpg.perception import scope
from tui_rpg.perception.conditions import holds
from tui_rpg.world import tables as t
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
    return exit.to


def remembered(state: State, room: str, way: str) -> str | None:
    """Where the character knows it to lead, having been through."""
    return state.world.rooms[room].exits[way].to if state.get(t.WAYS, f"{room}/{way}") == "used" else None


def note_used(state: State, room: str, way: str) -> None:
    state.set(t.WAYS, f"{room}/{way}", "used")
