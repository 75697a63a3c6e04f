"""What can be perceived from where the player stands, by the rules of light, noise and concealment."""

from collections.abc import Iterator

from tui_rpg.perception import traces
from tui_rpg.world import tables as t
from tui_rpg.world.entities import Hidden, Light, Noise
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.state import State

_IN_A_CROWD = Hidden(difficulty=6, passive=9)


def holders(state: State, id: str) -> Iterator[str]:
    """What it is in, from the inside out, ending with its room if it is anywhere."""
    holder = None if id in state.world.rooms else state.get(t.WHERE, id)
    while holder is not None:
        yield holder
        holder = None if holder in state.world.rooms else state.get(t.WHERE, holder)


def room_of(state: State, id: str) -> str | None:
    return next((holder for holder in (id, *holders(state, id)) if holder in state.world.rooms), None)


def carried(state: State, id: str, by: str = PLAYER) -> bool:
    return by in holders(state, id)


def concealment(state: State, id: str) -> Hidden | None:
    """How it is hidden, if it still is."""
    if state.get(t.REVEALED, id):
        return None
    world = state.world
    if hidden := world.bodies[id].hidden:
        return hidden
    if id in world.npcs and not world.npcs[id].conspicuous and state.get(t.SEEN, id) is None:
        room = state.get(t.WHERE, id)
        if room and world.rooms[room].crowd:
            return _IN_A_CROWD
    return None


def lurking(state: State, npc: str) -> bool:
    """In hiding by the author's word, and not merely lost in a crowd."""
    return state.world.npcs[npc].hidden is not None and not state.get(t.REVEALED, npc)


def shows_contents(state: State, id: str) -> bool:
    thing = state.world.things.get(id)
    return thing is None or thing.transparent or state.get(t.OPEN, id)


def on_show(state: State, id: str, holder: str) -> bool:
    """Whether something is out in the open, and not in its holder's pockets."""
    if holder not in state.world.npcs or state.get(t.DEAD, holder):
        return True
    thing = state.world.things[id]
    plain = thing.shown or thing.price is not None or state.get(t.WORN, id) or state.get(t.LIT, id)
    return plain or state.get(t.HANDLED, id) or state.get(t.REVEALED, id)


def exposed(state: State, holder: str) -> tuple[str, ...]:
    """All that would be seen in or on it, given light. A holder comes before what it holds."""
    sources = (t.WHERE, t.OPEN, t.REVEALED, t.SEEN, t.DEAD, t.WORN, t.LIT, t.HANDLED)
    cache: dict[str, tuple[str, ...]] = state.memo("exposed", dict, *sources)
    if holder not in cache:
        cache[holder] = tuple(_exposed(state, holder))
    return cache[holder]


def _exposed(state: State, holder: str) -> list[str]:
    found: list[str] = []
    pending = [(id, holder) for id in reversed(state.contents(holder))]
    while pending:
        id, parent = pending.pop()
        if concealment(state, id) is None and on_show(state, id, parent):
            found.append(id)
            if shows_contents(state, id):
                pending += [(inner, id) for inner in reversed(state.contents(id))]
    return found


def light(state: State, where: str | None = None) -> Light:
    """In the player's room, unless another is named."""
    where = where or state.here
    room = state.world.rooms[where]
    variant = room.states.get(state.get(t.MODE, where))
    level = (variant and variant.light) or room.light
    if level != "bright":
        near = (*(exposed(state, PLAYER) if where == state.here else ()), *exposed(state, where))
        if any(id in state.world.things and state.get(t.LIT, id) for id in near):
            return "bright"
    return level


def noise(state: State) -> Noise:
    room = state.world.rooms[state.here]
    variant = room.states.get(state.get(t.MODE, state.here))
    return (variant and variant.noise) or room.noise


def perceived(state: State) -> list[str]:
    """The things and NPCs that the character perceives now, doors aside."""
    around = exposed(state, state.here)
    if light(state) == "dark":
        around = tuple(id for id in around if _sensed_in_the_dark(state, id))
    return [*around, *exposed(state, PLAYER)]


def _sensed_in_the_dark(state: State, id: str) -> bool:
    if id in state.world.npcs:
        if state.get(t.DEAD, id):
            return False
        if state.get(t.BEHAVIOUR, id) in ("follow", "hostile") or state.get(t.DUTIES, id):
            return True
    elif state.get(t.HANDLED, id) and state.get(t.SEEN, id) in (PLAYER, state.here):
        return state.get(t.WHERE, id) == state.here  # what the player put down can be felt for
    return bool(state.world.bodies[id].sound) and noise(state) != "deafening"


def awake(state: State, npc: str) -> bool:
    return not state.get(t.DEAD, npc) and state.get(t.BEHAVIOUR, npc) != "asleep"


def present(state: State, room: str) -> list[str]:
    """The NPCs who are in a room and awake, perceived or not."""
    return [id for id in state.contents(room) if id in state.world.npcs and awake(state, id)]


def company(state: State) -> list[str]:
    """Those present whom the character perceives."""
    return [id for id in perceived(state) if id in state.world.npcs and awake(state, id)]


def alert(state: State, npc: str, stealth: int | None) -> bool:
    return not traces.distracted(state, npc) and (stealth is None or stealth < state.world.npcs[npc].alertness)


def has_noticed(state: State, npc: str) -> bool:
    if state.get(t.WHERE, npc) != state.here or not awake(state, npc):
        return False
    if light(state) == "dark":
        return state.get(t.PARTNER) == npc
    if traces.distracted(state, npc):
        return False
    cover = state.get(t.COVER)
    return not state.get(t.UNNOTICED) if cover is None else alert(state, npc, cover)


def companion(state: State, npc: str) -> bool:
    """They follow the player, or have been told to wait, to keep guard or to run an errand."""
    return state.get(t.BEHAVIOUR, npc) == "follow" or state.get(t.DUTIES, npc) is not None


def barrier(state: State, id: str) -> str | None:
    """The closed container, if any, that keeps a visible thing out of reach."""
    things = state.world.things
    return next((each for each in holders(state, id) if each in things and not state.get(t.OPEN, each)), None)
