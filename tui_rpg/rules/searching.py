"""Finding what is hidden, by looking for it or by luck."""

from collections.abc import Iterator

from tui_rpg.perception import names, scope, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import checks, knowledge
from tui_rpg.rules.turn import Noun, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import two_dice
from tui_rpg.world.entities import Hidden
from tui_rpg.world.fields import PLAYER

IMPOSSIBLE = 20
_DIM = -2
_FOCUS = 2


def search(turn: Turn, place: Noun | None, thorough: bool) -> bool:
    """One roll, whether or not there is anything to find. A thorough search of the right place needs no luck."""
    here = turn.state.here
    modifiers = {"dim light": _DIM if scope.light(turn.state) == "dim" else 0}
    modifiers["persistence"] = min(turn.counted(t.ROLLS, "perception", here), 10)
    rolled = checks.roll(turn, "perception", here, modifiers)
    checks.show(turn, rolled)
    return uncover(turn, place, None if thorough and place else rolled.total)


def uncover(turn: Turn, place: Noun | None, roll: int | None) -> bool:
    """Reveals what the roll finds or, with none, all that is hidden in that place."""
    found = False
    for id, hidden in list(_findable(turn)):
        holder = turn.state.get(t.WHERE, id)
        close = place is not None and (place.id == holder or place.id in hidden.near)
        if roll is None:
            lucky = close
        else:
            lucky = hidden.difficulty <= IMPOSSIBLE and roll + _FOCUS * close >= hidden.difficulty
        if lucky:
            found = True
            knowledge.reveal(turn, id, f"You {'find' if id in turn.world.things else 'spot'} {_placed(turn, id)}.")
    return found


def notice(turn: Turn) -> None:
    """Passive rolls. One that fails is silent, and is counted against the hidden thing alone."""
    state = turn.state
    for id, hidden in list(_findable(turn)):
        if hidden.passive is not None and not state.get(t.ENDING):
            total = sum(two_dice(state.seed, "passive", id, turn.count(t.PASSIVE_ROLLS, id))) + state.get(
                t.STATS, "perception"
            )
            if total + (_DIM if scope.light(state) == "dim" else 0) >= hidden.passive:
                knowledge.reveal(turn, id, f"You notice {_placed(turn, id)}.")


def _findable(turn: Turn) -> Iterator[tuple[str, Hidden]]:
    state = turn.state
    if scope.light(state) == "dark":
        return
    places = [state.here, PLAYER, *(id for id in ways.in_scope(state) if scope.shows_contents(state, id))]
    doors = [exit.door for exit in turn.world.rooms[state.here].exits.values() if exit.door]
    for id in dict.fromkeys((*(id for place in places for id in state.contents(place)), *doors)):
        if (hidden := scope.concealment(state, id)) and holds(state, hidden.if_):
            yield id, hidden


def _placed(turn: Turn, id: str) -> str:
    holder = turn.state.get(t.WHERE, id)
    if holder not in turn.world.bodies or holder is None:
        return names.a(turn.state, id)
    inside = holder in turn.world.things and turn.world.things[holder].kind == "container"
    return f"{names.a(turn.state, id)} {'in' if inside else 'on'} {names.the(turn.state, holder)}"
