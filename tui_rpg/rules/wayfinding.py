"""The map in the character's head: the ways that they have taken, and those that they have been told of."""

from collections.abc import Iterator

from tui_rpg.english import mentions, sentences, series, words
from tui_rpg.perception import names, ways
from tui_rpg.perception.text import render
from tui_rpg.world import tables as t
from tui_rpg.world.directions import OPPOSITE
from tui_rpg.world.state import State

_MOST_LEADS = 3


def known_ways(state: State, room: str) -> Iterator[tuple[str, str]]:
    """Each way out of a room whose end the character can tell, with that end."""
    for way, exit in state.world.rooms[room].exits.items():
        if beyond := ways.remembered(state, room, way):
            yield way, beyond
        elif state.get(t.WAYS, f"{room}/{way}") and not exit.ends:
            back = OPPOSITE[way]
            facing = state.get(t.WAYS, f"{exit.to}/{back}") and state.world.rooms[exit.to].exits[back].to == room
            if _is_signposted(state, room, way) or (facing and _is_signposted(state, exit.to, back)):
                yield way, exit.to


def _is_signposted(state: State, room: str, way: str) -> bool:
    """The words of a room that the character has seen, or of the exit itself, say what lies that way."""
    if state.get(t.VISITED, room) != "lit":
        return False
    here = state.world.rooms[room]
    exit = here.exits[way]
    beyond = state.world.rooms[exit.to]
    told = [each for each in sentences(render(state, here.description, 0)) if way in words(each)]
    return any(mentions(text, name) for text in (*told, exit.name or "") for name in (beyond.name, *beyond.aliases))


def untried(state: State) -> str:
    """A sentence on the nearest ways that lead the character knows not where, or nothing."""
    rooms, leads = [state.here], []
    for room in rooms:
        known = dict(known_ways(state, room))
        rooms += [each for each in dict.fromkeys(known.values()) if each not in rooms]
        seen = [way for way in state.world.rooms[room].exits if state.get(t.WAYS, f"{room}/{way}") == "seen"]
        if unknown := [way for way in seen if way not in known]:
            leads.append(f"{series(unknown, 'or')} from {'here' if room == state.here else names.the(state, room)}")
    return f" You have yet to try {'; '.join(leads[:_MOST_LEADS])}." if leads else ""
