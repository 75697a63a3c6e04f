"""Those who take the player's orders: what they have to report, and the end of their service."""

from tui_rpg.perception import names, scope
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t

_MOST_NEWS = 8


def release(turn: Turn, npc: str) -> None:
    """The story has other plans for them, so whatever they were told is forgotten."""
    state = turn.state
    if (errand := state.get(t.ERRANDS, npc)) and state.get(t.BEHAVIOUR, npc) == "stay":
        state.set(t.BEHAVIOUR, npc, errand.after)
    state.set(t.ERRANDS, npc, None)
    state.set(t.DUTIES, npc, None)


def note(turn: Turn, npc: str, news: str) -> None:
    old = turn.state.get(t.NEWS, npc)
    if news not in old:
        turn.state.set(t.NEWS, npc, (*old, news)[-_MOST_NEWS:])


def note_arrival(turn: Turn, npc: str, room: str) -> None:
    """Whoever keeps watch there will say who came, if they could be seen."""
    state = turn.state
    if room == state.here or not state.rows(t.DUTIES) or scope.companion(state, npc):
        return
    for watcher in scope.present(state, room):
        duty = state.get(t.DUTIES, watcher)
        if duty and duty.guarding and scope.light(state, room) != "dark" and not scope.concealment(state, npc):
            who = names.a(state, npc) if state.get(t.SEEN, npc) is None else names.the(state, npc)
            note(turn, watcher, f"{turn.noun(watcher).The} reports that {who} came by.")


def report(turn: Turn) -> None:
    """Those who are with the player again tell what there is to tell."""
    state = turn.state
    here = [npc for npc in {*state.rows(t.NEWS), *state.rows(t.DUTIES)} if state.get(t.WHERE, npc) == state.here]
    for npc in [npc for npc in scope.company(state) if npc in here] if here else ():
        if turn.world.npcs[npc].speaks:
            turn.say(" ".join(state.get(t.NEWS, npc)))
        state.set(t.NEWS, npc, ())
        if (duty := state.get(t.DUTIES, npc)) and not state.get(t.ERRANDS, npc):
            state.set(t.DUTIES, npc, duty._replace(errand="") if state.get(t.BEHAVIOUR, npc) != "normal" else None)
