"""Moves the player, things and NPCs, and keeps true all that depends on where they are."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from tui_rpg.english import capital
from tui_rpg.perception import names, scope, ways
from tui_rpg.rules import deeds, describe, knowledge
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import OPPOSITE, coming_from, towards
from tui_rpg.world.fields import PLAYER


def place(turn: Turn, id: str, holder: str | None) -> None:
    """Moves a thing or an NPC in silence. A move that would put something inside itself does nothing."""
    state = turn.state
    if holder == id or (holder is not None and id in scope.holders(state, holder)):
        return
    if id in turn.world.npcs:
        room = scope.room_of(state, holder) if holder else None
        state.set(t.WHERE, id, room)
        if room:
            deeds.meet(turn, room)
        return
    if state.get(t.WHERE, id) != holder:
        state.set(t.WORN, id, False)
    state.set(t.WHERE, id, holder)
    thing = turn.world.things[id]
    if holder and (thing.owner or thing.price is not None) and holder == t.OWNER.default(turn.world, id):
        state.set(t.OWNER, id, holder)  # handed back, it is theirs to keep or sell again
    if holder == PLAYER:
        state.set(t.HANDLED, id, True)
        state.set(t.OWNER, id, None)
        if thing.hidden:
            state.set(t.REVEALED, id, True)


def arrive(turn: Turn, room: str, way: str | None = None, passing: bool = False) -> None:
    """Brings the player, and any who follow them, to a room."""
    state, left = turn.state, turn.state.here
    followers = [id for id in scope.present(state, left) if state.get(t.BEHAVIOUR, id) == "follow"]
    new = not state.get(t.VISITED, room)
    state.set(t.WHERE, PLAYER, room)
    state.set(t.CAME_FROM, "", left)
    state.set(t.PARTNER, "", "")
    state.set(t.VARS, "hiding", 0)
    for id in followers:
        place(turn, id, room)
    if way:
        ways.note_used(state, left, way)
        back = [each for each, exit in turn.world.rooms[room].exits.items() if ways.destination(state, exit) == left]
        back = [OPPOSITE[way]] if OPPOSITE[way] in back else back
        if len(back) == 1 and ways.usable(state, back[0]):
            ways.note_used(state, room, back[0])
    if passing and not new:
        turn.say(f"(through {'the dark' if names.unlit(state, room) else names.the(state, room)})", aside=True)
    else:
        describe.room(turn, arriving=True)
    if new:
        knowledge.progress(turn)
        turn.run(turn.world.rooms[room].first)


def route(start: str, goal: str, exits: Callable[[str], Iterable[tuple[str, str]]]) -> list[str] | None:
    """The directions of a shortest way, given each room's (direction, room) pairs."""
    came: dict[str, tuple[str, str] | None] = {start: None}
    frontier = deque([start])
    while frontier and goal not in came:
        room = frontier.popleft()
        for way, beyond in exits(room):
            if beyond not in came:
                came[beyond] = (room, way)
                frontier.append(beyond)
    if goal not in came:
        return None
    steps: list[str] = []
    while step := came[goal]:
        goal = step[0]
        steps.append(step[1])
    return steps[::-1]


def walk_npcs(turn: Turn, busy: str | None) -> None:
    """Starts those whose time has come, and takes each walker a room further. `busy` is in conversation."""
    state, tick = turn.state, turn.state.get(t.TICK)
    for period, stops in turn.world.timetable.items():
        for npc, room in stops.get(tick % period if period else tick, ()):
            if state.get(t.BEHAVIOUR, npc) == "normal":
                reporting = [goal for goal in state.get(t.ERRANDS, npc) if goal in turn.world.npcs]
                state.set(t.ERRANDS, npc, (*reporting, room))
    for npc in sorted(state.rows(t.ERRANDS), key=turn.world.order.__getitem__):
        if state.get(t.DEAD, npc):
            state.set(t.ERRANDS, npc, ())
        elif npc != busy and state.get(t.BEHAVIOUR, npc) not in ("asleep", "follow"):
            _step(turn, npc)


def _step(turn: Turn, npc: str) -> None:
    state, rooms = turn.state, turn.world.rooms
    errands, start = state.get(t.ERRANDS, npc), state.get(t.WHERE, npc)
    goal = scope.room_of(state, errands[0])

    def ways_on(room: str, keys: bool) -> Iterable[tuple[str, str]]:
        exits = rooms[room].exits.items()
        return (
            (way, ways.destination(state, exit))
            for way, exit in exits
            if keys or not (exit.door and state.get(t.LOCKED, exit.door))
        )

    # They go round a locked door if they can, and are otherwise taken to have its key.
    routes = (route(start, goal, partial(ways_on, keys=keys)) for keys in (False, True) if start and goal)
    steps = next((found for found in routes if found is not None), None)
    if not steps or len(steps) == 1:
        state.set(t.ERRANDS, npc, errands[1:])
    if not (start and steps):
        return
    end = ways.destination(state, rooms[start].exits[steps[0]])
    door = rooms[start].exits[steps[0]].door
    shut = door in ways.doors(state) and door and not state.get(t.OPEN, door)
    behind = f", shutting {names.the(state, door)} again" if door and shut else ""
    seen_leaving = npc in scope.perceived(state)
    met = state.get(t.SEEN, npc) is not None
    place(turn, npc, end)
    if seen_leaving:
        known_way = steps[0] in ways.exits(state)
        turn.say(f"{turn.noun(npc).The} leaves{f', heading {steps[0]}' if known_way else ''}{behind}.")
        state.set(t.SEEN, npc, end if state.get(t.WAYS, f"{start}/{steps[0]}") == "used" else "")
    elif npc in scope.perceived(state):
        side = next((way for way, exit in ways.exits(state).items() if ways.destination(state, exit) == start), None)
        who = names.the(state, npc) if met else names.a(state, npc)
        turn.say(f"{capital(who)} arrives{f' {coming_from(side)}' if side else ''}{behind}.")


def sound(turn: Turn, room: str, seen: str, heard: str, loud: bool) -> None:
    """Something out of sight reaches the player only as a noise, and only if the noise carries."""
    state = turn.state
    if room == state.here:
        turn.say((seen if scope.light(state) != "dark" else "") or f"You hear {heard}.")
        return
    way = next(
        (way for way, exit in turn.world.rooms[state.here].exits.items() if ways.destination(state, exit) == room), None
    )
    if way and (loud or scope.noise(state) != "deafening"):
        turn.say(f"You hear {heard} {towards(way)}.")
    elif loud:
        turn.say(f"Somewhere far off you hear {heard}.")
