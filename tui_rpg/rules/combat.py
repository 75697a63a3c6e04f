"""Blows given and taken."""

from tui_rpg.perception import scope
from tui_rpg.rules import character, checks, moving
from tui_rpg.rules.turn import Noun, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import two_dice
from tui_rpg.world.fields import PLAYER

_FOE_HITS_ON = 7


def foes(turn: Turn) -> list[str]:
    """Those here who will hurt the player. Someone in hiding bides their time."""
    state = turn.state
    hostile = [id for id in scope.company(state) if state.get(t.BEHAVIOUR, id) == "hostile"]
    return [id for id in hostile if turn.world.npcs[id].damage]


def weapon(turn: Turn) -> Noun | None:
    best = max(checks.gear(turn), key=lambda id: turn.world.things[id].damage, default=None)
    return turn.noun(best) if best and turn.world.things[best].damage else None


def wound(turn: Turn, foe: Noun, amount: int) -> bool:
    """Says whether it was the last blow."""
    assert foe.npc and foe.npc.health
    state = turn.state
    state.set(t.HEALTH, foe.id, left := max(0, state.get(t.HEALTH, foe.id) - amount))
    if left:
        shape = "badly hurt" if left * 3 <= foe.npc.health else "hurt" if left * 3 <= foe.npc.health * 2 else "shaken"
        turn.say(f"{foe.is_} {shape}.")
    elif foe.npc.defeated:
        state.set(t.BEHAVIOUR, foe.id, "stay")
        with turn.acting(PLAYER):
            turn.run(foe.npc.defeated)
    else:
        turn.say(f"{foe.The} falls, and does not get up.")
        kill(turn, foe.id)
    return not left


def kill(turn: Turn, npc: str) -> None:
    """What they had falls where they lie."""
    state = turn.state
    state.set(t.DEAD, npc, True)
    state.set(t.BUFFERS, npc, t.Buffer())
    for thing in state.contents(npc):
        state.set(t.OWNER, thing, None)
        moving.place(turn, thing, state.get(t.WHERE, npc))


def spent(turn: Turn, npc: str) -> bool:
    """Too badly hurt to be asked to fight."""
    full = turn.world.npcs[npc].health
    return full is not None and full > turn.state.get(t.HEALTH, npc) <= max(1, full // 3)


def strike(turn: Turn, npc: str, certain: bool = False, victim: str = PLAYER) -> None:
    """A foe's blow. Armour softens it, but never to nothing, and it never kills a companion."""
    foe, state, mark = turn.noun(npc), turn.state, turn.noun(victim)
    assert foe.npc
    whom, whose = ("you", "your") if victim == PLAYER else (str(mark), f"{mark}'s")
    if not certain and sum(two_dice(state.seed, "blow", npc, turn.count(t.BLOWS, npc))) < _FOE_HITS_ON:
        dodge = f"{mark.does('twists')} away from {foe} just in time."
        turn.say(turn.vary(f"{foe.The} comes at {whom}, and misses.", dodge))
        return
    harm = max(1, foe.npc.damage - sum(turn.world.things[id].armour for id in checks.gear(turn, victim)))
    blows = (f"hits {whom}", f"catches {whom} hard", f"gets through {whose} guard")
    turn.say(turn.vary(*(f"{foe.The} {blow}." for blow in blows)))
    if victim == PLAYER:
        character.change_health(turn, -harm)
    else:
        state.set(t.HEALTH, victim, max(1, state.get(t.HEALTH, victim) - harm))
