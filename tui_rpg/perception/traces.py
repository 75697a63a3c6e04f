"""What can be seen of the player's attempts, and what they have changed about reach and attention."""

from tui_rpg.world import tables as t
from tui_rpg.world.state import State
from tui_rpg.world.traces import DISTRACTED, FETCHED, PERCH, TRACES, Trace, TraceKind

DISTRACTION = 3
"""For how many actions someone looks away."""
_CLOSE_UP = ("blunted", "cleaned", "shaped")


def find(state: State, key: str, *kinds: TraceKind) -> Trace | None:
    return next((trace for trace in state.get(TRACES, key) if trace.kind in kinds), None)


def on(state: State, key: str) -> tuple[str, ...]:
    return tuple(trace.text for trace in state.get(TRACES, key))


def about(state: State, holders: set[str]) -> list[str]:
    """What shows from across a room, on these things and on their details and scenery."""
    rows = sorted(row for row in state.rows(TRACES).items() if row[0].partition("#")[0] in holders)
    return [trace.text for key, traces in rows for trace in traces if trace.kind not in _CLOSE_UP or "#" in key]


def without_own_words(state: State, text: str) -> str:
    """Reading what one wrote oneself teaches nothing, least of all a password."""
    for traces in state.rows(TRACES).values():
        for trace in traces:
            text = text.replace(trace.text, "") if trace.words else text
    return text


def distracted(state: State, npc: str) -> bool:
    spell = state.get(DISTRACTED, npc)
    return spell is not None and spell[0] < state.get(t.TICK) <= spell[1]


def distant(state: State, id: str) -> bool:
    """Out of reach. Standing on something helps only where the author says that it does."""
    body = state.world.bodies[id]
    if not body.distant or state.get(FETCHED, id):
        return False
    return not (state.get(PERCH) and state.get(FETCHED, f"{id}/perched"))
