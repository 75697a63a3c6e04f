"""Coming to blows."""

from tui_rpg.rules import checks, combat, companions, noticing
from tui_rpg.rules.carrying_out import hold
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Failed, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "Daring"
ASSAULT, KILLING = -3, -5
_TELLING_BLOW = 3
"""A roll this far over the defence does one more damage."""
_AMBUSH = 2


@verb(
    "attack",
    "attack|hit|fight|kill|strike|punch|kick|stab|slay|murder|assault|assail|slap|smack|whack|beat|beat_up|bash|"
    "slash|shoot|strangle|tackle|thump|club|hurt|wound|headbutt|knock_out TARGET",
    "attack|hit|fight|kill|strike|stab|slay|murder|whack|beat|bash|slash|shoot|club|smack TARGET with|using SECOND",
    "swing|lunge|charge|strike|shoot|fire|slash|lash_out|take_a_swing|throw_a_punch at TARGET",
    "swing|fire|thrust SECOND at TARGET",
    past="attacked {target}",
    help="attack wolf, attack wolf with stick",
    group=GROUP,
    target="person",
    second="weapon",
    grave=True,
    roles=("wary",),
    provokes=True,
    anyone=True,
)
def attack(turn: Turn, action: Action) -> None:
    state, foe, doer = turn.state, action.target, turn.doer
    if foe.id in (PLAYER, doer.id):
        raise Refused("You have troubles enough.")
    if foe.npc is None and action.actor == PLAYER:
        return ruling.take_over(turn, action, "strike")
    if foe.npc is None:
        return turn.say(f"{doer.does('strikes')} {foe}, to no effect.")
    if state.get(t.DEAD, foe.id):
        raise Refused(f"{foe.is_} beyond hurting.")
    if action.second:
        hold(turn, action.second)
    defending = state.get(t.BEHAVIOUR, foe.id) == "hostile"
    surprised = action.stealth is not None and not noticing.alert(turn, foe.id, action.stealth)
    surprised = surprised or state.get(t.BEHAVIOUR, foe.id) == "asleep"
    action.victim, action.stealth, action.past = foe.id, None, f"attacked {foe}"
    if not defending:
        action.deed = ("attack", action.past, ASSAULT)
    if foe.npc.health is None:
        raise Failed(f"{foe.The} fends {'you' if doer.id == PLAYER else doer} off.")
    if not state.get(t.HEALTH, foe.id):
        raise Refused(f"{foe.is_} beaten already.")
    turn.state.set(t.BEHAVIOUR, foe.id, "hostile" if foe.npc.damage else "normal")
    companions.release(turn, foe.id)
    weapon = action.second or combat.weapon(turn)
    rolled = checks.roll(turn, "might", foe.id, {"surprise": _AMBUSH * surprised})
    checks.show(turn, rolled, foe.npc.defence, "success" if rolled.total >= foe.npc.defence else "failure")
    if rolled.total < foe.npc.defence:
        miss = f"{doer.does('swings')} at {foe}, and {'miss' if doer.plural else 'misses'}."
        turn.say(turn.vary(miss, f"{foe.The} slips {'your' if doer.id == PLAYER else 'the'} blow."))
        return None
    turn.say(f"{doer.does('hits')} {foe}{f' with {weapon}' if weapon else ''}.")
    damage = max(1, weapon.thing.damage if weapon and weapon.thing else 0, doer.npc.damage if doer.npc else 0)
    combat.wound(turn, foe, damage + (rolled.total >= foe.npc.defence + _TELLING_BLOW))
    if turn.state.get(t.DEAD, foe.id) and foe.npc.behaviour != "hostile":
        action.deed = ("killing", f"killed {foe}", KILLING)
    return None
