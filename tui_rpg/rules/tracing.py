"""Leaves and removes the traces of attempts, and keeps them true as things move."""

from tui_rpg.perception import names, traces
from tui_rpg.rules.turn import Failed, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.traces import FETCHED, JOINTS, PERCH, SHOVES, TRACES, UNFOOLED, Trace, TraceKind

_MOST_MARKS = 3
_WEDGE_HOLDS = 8
"""Shoves that a wedge stands, so that nobody whom the story needs is shut away for good."""
_OF_ITS_PLACE: tuple[TraceKind, ...] = ("toppled", "moved", "placed", "tied", "covered")


def leave(turn: Turn, key: str, trace: Trace) -> None:
    """It replaces the last of its kind, though a few marks can stand side by side."""
    old = [each for each in turn.state.get(TRACES, key) if each != trace]
    alike = [each for each in old if each.kind == trace.kind]
    stale = alike[: 1 - _MOST_MARKS] if trace.kind in ("marked", "carved", "remains") else alike
    turn.state.set(TRACES, key, (*(each for each in old if each not in stale), trace))


def clear(turn: Turn, key: str, *kinds: TraceKind) -> None:
    turn.state.set(TRACES, key, tuple(each for each in turn.state.get(TRACES, key) if each.kind not in kinds))


def moved(turn: Turn, id: str) -> None:
    """A thing that changes place no longer wedges, covers, bears or is tied to anything."""
    state = turn.state
    clear(turn, id, *_OF_ITS_PLACE)
    for key, left in list(state.rows(TRACES).items()):
        state.set(TRACES, key, tuple(trace for trace in left if trace.by != id))
    if not traces.find(state, PLAYER, "disguised"):
        state.set(UNFOOLED, "", None)
    for host, joint in list(state.rows(JOINTS).items()):
        if joint and joint.part == id:
            state.set(JOINTS, host, None)
    if state.get(PERCH) == names.the(state, id):
        state.set(PERCH, "", "")
    if state.get(FETCHED, f"{id}/perched"):
        state.set(FETCHED, id, True)


def unwedge(turn: Turn, door: str) -> None:
    """Before it is opened or closed. The player frees it, and anyone else is held up, which raises Failed."""
    if not traces.find(turn.state, door, "wedged"):
        return
    if turn.actor == PLAYER:
        turn.say(f"(first freeing {turn.noun(door)})", aside=True)
    elif holds_up(turn, door):
        raise Failed(f"{turn.noun(door).is_} wedged fast.")
    clear(turn, door, "wedged")


def holds_up(turn: Turn, door: str) -> bool:
    """Someone tries a door. Says whether a wedge stops them."""
    state = turn.state
    if not traces.find(state, door, "wedged") or state.get(t.OPEN, door):
        return False
    shoves = state.add(SHOVES, door)
    near = any(exit.door == door for exit in turn.world.rooms[state.here].exits.values())
    if near and shoves in (1, _WEDGE_HOLDS - 2, _WEDGE_HOLDS + 1):
        how = "rattles, and holds" if shoves == 1 else "bursts free" if shoves > _WEDGE_HOLDS else "is starting to give"
        with turn.acting(PLAYER):
            turn.say(f"{turn.noun(door).The} {how}.")
    if shoves > _WEDGE_HOLDS:
        clear(turn, door, "wedged")
    return shoves <= _WEDGE_HOLDS


def set_upright(turn: Turn, id: str) -> None:
    if traces.find(turn.state, id, "toppled"):
        turn.say(f"(first setting {turn.noun(id)} upright)" if turn.actor == PLAYER else "", aside=True)
        clear(turn, id, "toppled")
