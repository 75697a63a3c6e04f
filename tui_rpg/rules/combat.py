"""Blows given and taken."""

from tui_rpg.perception import scope
from tui_rpg.rules import character, checks, moving
from tui_rpg.rules.turn import Noun, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import two_dice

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


def strike(turn: Turn, npc: str, certain: bool = False) -> None:
    """An NPC's blow. Armour softens it, but never to nothing."""
    foe, state = turn.noun(npc), turn.state
    assert foe.npc
    if certain or sum(two_dice(state.seed, "blow", npc, turn.count(t.BLOWS, npc))) >= _FOE_HITS_ON:
        armour = sum(turn.world.things[id].armour for id in checks.gear(turn))
        turn.say(
            turn.vary(f"{foe.The} hits you.", f"{foe.The} catches you hard.", f"{foe.The} gets through your guard.")
        )
        character.change_health(turn, -max(1, foe.npc.damage - armour))
    else:
        turn.say(turn.vary(f"{foe.The} comes at you, and misses.", f"You twist away from {foe} just in time."))
