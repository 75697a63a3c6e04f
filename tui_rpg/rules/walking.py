"""Where characters go of their own accord: their goals first, and then their routine."""

from collections.abc import Iterable
from functools import partial

from tui_rpg.perception import scope, ways
from tui_rpg.rules import errands, moving, tracing
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t

LINGER = 3
"""Ticks that someone stays where they were sent, before their routine claims them again."""


def send(turn: Turn, npc: str, room: str) -> None:
    state, definition = turn.state, turn.world.npcs[npc]
    if definition.schedule:
        if definition.period and state.get(t.GOALS, npc) is None:
            state.set(t.RESUMES, npc, (state.get(t.WALKS, npc) or (state.get(t.WHERE, npc) or "",))[-1])
        state.set(t.GOALS, npc, LINGER)
    state.set(t.WALKS, npc, (room,))


def halt(turn: Turn, npc: str) -> None:
    turn.state.set(t.WALKS, npc, ())
    turn.state.set(t.GOALS, npc, None)
    turn.state.set(t.RESUMES, npc, "")


def advance(turn: Turn, busy: str | None) -> None:
    """Starts those whose time has come, and takes each walker a room further. `busy` is in conversation."""
    state, tick = turn.state, turn.state.get(t.TICK)
    for npc, left in list(state.rows(t.GOALS).items()):
        if not state.get(t.WALKS, npc):
            state.set(t.GOALS, npc, left - 1 if left else None)
            if not left and (stop := state.get(t.RESUMES, npc)):
                state.set(t.RESUMES, npc, "")
                _set_off(turn, npc, stop)
    for period, stops in turn.world.timetable.items():
        for npc, room in stops.get(tick % period if period else tick, ()):
            _set_off(turn, npc, room)
    for npc in sorted(state.rows(t.WALKS), key=turn.world.order.__getitem__):
        if turn.state.get(t.DEAD, npc):
            halt(turn, npc)
        elif npc != busy and turn.state.get(t.BEHAVIOUR, npc) not in ("asleep", "follow"):
            _step(turn, npc)


def _set_off(turn: Turn, npc: str, room: str) -> None:
    state = turn.state
    if state.get(t.BEHAVIOUR, npc) != "normal":
        return
    if state.get(t.GOALS, npc) is not None:
        state.set(t.RESUMES, npc, room)
    else:
        state.set(t.WALKS, npc, (*(goal for goal in state.get(t.WALKS, npc) if goal in turn.world.npcs), room))


def _step(turn: Turn, npc: str) -> None:
    state, rooms = turn.state, turn.world.rooms
    walks, start = state.get(t.WALKS, npc), state.get(t.WHERE, npc)
    goal = scope.room_of(state, walks[0]) if walks else None

    def ways_on(room: str, keys: bool) -> Iterable[tuple[str, str]]:
        exits = rooms[room].exits.items()
        return (
            (way, ways.destination(state, exit))
            for way, exit in exits
            if keys or not (exit.door and state.get(t.LOCKED, exit.door))
        )

    # They go round a locked door if they can.
    routes = (moving.route(start, goal, partial(ways_on, keys=keys)) for keys in (False, True) if start and goal)
    steps = next((found for found in routes if found is not None), None)
    door = rooms[start].exits[steps[0]].door if start and steps else None
    if door and tracing.holds_up(turn, door):
        return
    if steps and turn.world.npcs[npc].has_keys:
        moving.walk(turn, npc, steps[0])
    elif steps and errands.attempt(turn, npc, t.Task("go", steps[0])) is not None:
        steps = []
    if not steps or len(steps) == 1:
        state.set(t.WALKS, npc, walks[1:])
