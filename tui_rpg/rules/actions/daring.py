"""Fighting, hiding, praying, biding time and getting better at things."""

from tui_rpg.english import series, words
from tui_rpg.perception import scope
from tui_rpg.rules import checks, combat, hints, noticing
from tui_rpg.rules.attempt import hold
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Failed, Refused, Turn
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
)
def attack(turn: Turn, action: Action) -> None:
    state, foe = turn.state, action.target
    if foe.id == PLAYER:
        raise Refused("You have troubles enough.")
    if foe.npc is None:
        return turn.say(f"You strike {foe}, to no effect.")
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
        raise Failed(f"{foe.The} fends you off.")
    if not state.get(t.HEALTH, foe.id):
        raise Refused(f"{foe.is_} beaten already.")
    turn.state.set(t.BEHAVIOUR, foe.id, "hostile" if foe.npc.damage else "normal")
    weapon = action.second or combat.weapon(turn)
    rolled = checks.roll(turn, "might", foe.id, {"surprise": _AMBUSH * surprised})
    checks.show(turn, rolled, foe.npc.defence, "success" if rolled.total >= foe.npc.defence else "failure")
    if rolled.total < foe.npc.defence:
        turn.say(turn.vary(f"You swing at {foe}, and miss.", f"{foe.The} slips your blow."))
        return None
    turn.say(f"You hit {foe}{f' with {weapon}' if weapon else ''}.")
    damage = max(1, weapon.thing.damage if weapon and weapon.thing else 0)
    combat.wound(turn, foe, damage + (rolled.total >= foe.npc.defence + _TELLING_BLOW))
    if turn.state.get(t.DEAD, foe.id) and foe.npc.behaviour != "hostile":
        action.deed = ("killing", f"killed {foe}", KILLING)
    return None


@verb(
    "hide",
    "hide|duck|dodge|lurk|take_cover|lie_low|crouch|hide_myself|conceal_myself down?",
    "hide|duck|crouch|take_cover|dive|get|shelter down? behind|under|beneath|underneath TARGET",
    "hide|duck|crouch|take_cover|shelter in|inside|into|among TARGET",
    "duck|dive|run|get|scramble|dash|head|go|look for|into|behind|to|under some? cover",
    "find|seek some? cover|shelter",
    "dodge|evade TARGET",
    "hit the deck|ground|dirt",
    past="took cover[ behind {target}]",
    help="hide: keep out of sight until you move or act openly",
    group=GROUP,
    touches=False,
)
def hide(turn: Turn, action: Action) -> None:
    company = scope.company(turn.state)
    stealth = noticing.sneak(turn, action)
    watching = [str(turn.noun(npc)) for npc in company if noticing.alert(turn, npc, stealth)]
    turn.state.set(t.UNNOTICED, "", not watching)
    turn.state.set(t.VARS, "hiding", 1)
    cover = f" behind {action.object}" if action.object else ""
    turn.say(f"You take cover{cover}" + (f", though not from {series(watching)}." if watching else "."))


@verb(
    "pray",
    "pray|worship|say_a_prayer|offer_a_prayer|kneel_in_prayer",
    "pray|worship at|to|before? TARGET",
    "say|offer|whisper|murmur|mutter a|my little|quick|short|small|silent|quiet? prayer|prayers",
    "say|offer|whisper|murmur a little|quick|short|small|silent|quiet? prayer at|to|before TARGET",
    "pray for|to? TEXT",
    past="prayed[ at {target}]",
    help="pray",
    group=GROUP,
    touches=False,
)
def pray(turn: Turn, action: Action) -> None:
    turn.say("You bow your head and pray.")


@verb(
    "wait",
    "wait|z|linger|idle|pause|stay around|here|put?",
    "do nothing",
    "pass the? time",
    "let some? time pass",
    "stand still",
    "bide my time",
    "wait and see",
    "hang|hold on",
    "wait for TEXT",
    "take my time",
    past="waited",
    help="wait, z: let a moment pass",
    group=GROUP,
)
def wait(turn: Turn, action: Action) -> None:
    turn.say("Time passes.")


@verb(
    "train",
    "train|improve|level_up",
    "train|improve TEXT",
    "put|spend|add|use|assign my|a|the|one|all_my? point|points in|into|on|to TEXT",
    help="train might: spend a point on a stat",
    group=GROUP,
    meta=True,
)
def train(turn: Turn, action: Action) -> None:
    state = turn.state
    if not state.get(t.POINTS):
        raise Refused("You have no points to spend. Each new level brings one.")
    stat = next((name for name in turn.world.stats if words(name) == words(action.text)), None)
    if stat is None:
        raise Asked(f"Type train and one of {series(turn.world.stats, 'or')}.")
    state.add(t.POINTS, "", -1)
    turn.say(f"Your {stat} is now {state.add(t.STATS, stat)}.", "system")


@verb(
    "hint",
    "hint|hints|clue",
    "give me a hint|clue",
    "need a hint|clue",
    "hint|hints|clue about|for|on? TEXT",
    "stuck",
    help="hint: a nudge, and a plainer one each time you ask",
    group="The game",
    meta=True,
)
def hint(turn: Turn, action: Action) -> None:
    hints.give(turn, action.text)
