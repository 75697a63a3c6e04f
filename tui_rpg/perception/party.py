"""Who is with the player, and what they are doing, as far as the player knows."""

from tui_rpg.perception import names, scope
from tui_rpg.perception.views import Companion
from tui_rpg.world import tables as t
from tui_rpg.world.state import State


def party(state: State) -> tuple[Companion, ...]:
    near = [id for id in scope.perceived(state) if id in state.world.npcs]
    members = {*state.rows(t.DUTIES), *(id for id in near if scope.companion(state, id))}
    members -= {id for id in near if state.get(t.DEAD, id)}
    ordered = sorted(members, key=state.world.order.__getitem__)
    return tuple(Companion(names.name(state, id), _doing(state, id, id in near), id in near) for id in ordered)


def _doing(state: State, npc: str, near: bool) -> str:
    duty, room = state.get(t.DUTIES, npc) or t.Duty(), state.get(t.SEEN, npc)
    if duty.errand:
        return f"{'told' if near else 'gone'} to {duty.errand}"
    if near and state.get(t.BEHAVIOUR, npc) == "follow":
        return "guarding you" if duty.guarding else "following you"
    where = "here" if near else f"in {names.the(state, room)}" if room else "somewhere"
    return f"{'on watch' if duty.guarding else 'waiting'} {where}"
