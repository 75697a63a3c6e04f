"""Moves the player, things and NPCs, and keeps true all that depends on where they are."""

from collections import deque
from collections.abc import Callable, Iterable

from tui_rpg.english import capital
from tui_rpg.perception import names, scope, ways
from tui_rpg.rules import companions, deeds, describe, knowledge, tracing
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import OPPOSITE, coming_from, towards
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.traces import PERCH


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
        tracing.moved(turn, id)
    state.set(t.WHERE, id, holder)
    thing = turn.world.things[id]
    if holder and (thing.owner or thing.price is not None) and holder == t.OWNER.default(turn.world, id):
        state.set(t.OWNER, id, holder)  # handed back, it is theirs to keep or sell again
    if holder == PLAYER:
        state.set(t.HANDLED, id, True)
        state.set(t.OWNER, id, None)
        if thing.hidden:
            state.set(t.REVEALED, id, True)


def acquire(turn: Turn, id: str) -> None:
    """Puts a thing in the actor's hands. What a companion carries for the player is in plain sight, and nobody's."""
    place(turn, id, turn.actor)
    if turn.actor != PLAYER:
        turn.state.set(t.HANDLED, id, True)
        turn.state.set(t.OWNER, id, None)


def kept_within(turn: Turn, id: str) -> list[str]:
    """The things that the story needs and that would go with this one: itself, and all in it that has been seen."""
    state, found, pending = turn.state, [], [id]
    while pending:
        each = pending.pop(0)
        pending += state.contents(each)
        if each in turn.world.things and turn.world.things[each].keep and state.get(t.SEEN, each) is not None:
            found.append(each)
    return found


def arrive(turn: Turn, room: str, way: str | None = None, passing: bool = False) -> None:
    """Brings the player, and any who follow them, to a room."""
    state, left = turn.state, turn.state.here
    followers = [id for id in scope.present(state, left) if state.get(t.BEHAVIOUR, id) == "follow"]
    new = not state.get(t.VISITED, room)
    state.set(t.WHERE, PLAYER, room)
    state.set(t.CAME_FROM, "", left)
    state.set(t.PARTNER, "", "")
    state.set(PERCH, "", "")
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


def walk(turn: Turn, npc: str, way: str) -> None:
    """Takes a character through an exit, and tells the player as much of it as they perceive."""
    state = turn.state
    start = state.get(t.WHERE, npc)
    assert start
    exit = turn.world.rooms[start].exits[way]
    end = ways.destination(state, exit)
    if state.here not in (start, end):
        place(turn, npc, end)
    else:
        with turn.acting(PLAYER):
            _walk_in_sight(turn, npc, start, way, end)
    companions.note_arrival(turn, npc, end)


def _walk_in_sight(turn: Turn, npc: str, start: str, way: str, end: str) -> None:
    state, door = turn.state, turn.world.rooms[start].exits[way].door
    shut = door and door in ways.doors(state) and not state.get(t.OPEN, door)
    behind = f", shutting {names.the(state, door)} again" if door and shut else ""
    seen_leaving = start == state.here and npc in scope.perceived(state)
    met = state.get(t.SEEN, npc) is not None
    place(turn, npc, end)
    if seen_leaving:
        turn.say(f"{turn.noun(npc).The} leaves{f', heading {way}' if way in ways.exits(state) else ''}{behind}.")
        state.set(t.SEEN, npc, end if ways.remembered(state, start, way) == end else "")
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
