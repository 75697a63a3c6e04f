"""Doors, lids and locks. The character learns whether something is locked only by trying it."""

from tui_rpg.english import series
from tui_rpg.perception import scope, serializer
from tui_rpg.rules import describe, tracing
from tui_rpg.rules.carrying_out import first, hold, instead, matching, one
from tui_rpg.rules.intents import Command
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn, Warned
from tui_rpg.world import matter
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "Things"
_WORKING = ("turn", "pull", "push")


def _closable(turn: Turn, action: Action, word: str) -> Noun:
    target = action.target
    if not (target.thing and target.thing.closable):
        if target.seen and matter.of_scenery(target.seen.name).has("opens", "wheels", "clothes"):
            raise Refused(f"There is no call to {word} {target} just now.")
        raise Refused(f"{target.is_} not something {one(turn)} can {word}.")
    return target


def _own_key(turn: Turn, target: Noun) -> Noun | None:
    key = target.thing.key if target.thing else None
    pocketed = key and turn.state.get(t.WHERE, key) == turn.actor and not scope.concealment(turn.state, key)
    return turn.noun(key) if key and (pocketed or key in scope.exposed(turn.state, turn.actor)) else None


def _note_lock(turn: Turn, target: Noun, locked: bool) -> None:
    if turn.unseen is None:
        turn.state.set(t.SEEN_LOCKED, target.id, locked)


@verb(
    "open",
    "open|open_up|unwrap|uncover|uncork|unlatch|unseal|unfasten|push_open|pull_open|swing_open|throw_open|flip_open|"
    "slide_open|crack_open|pop_open|ease_open|yank_open|tug_open|nudge_open|heave_open|shove_open|fling_open|"
    "lift_open|get_open|pop TARGETS",
    "open|open_up TARGET with|using SECOND",
    "lift|raise|remove|take_off|flip|pop|lift_up the? lid of|on|off|from|off_of TARGET",
    "take|lift the lid off TARGET",
    "get|push|pull TARGET open with|using SECOND",
    "try TARGET",
    "turn|try the handle|knob of|on TARGET",
    past="opened {target}",
    help="open box, close door",
    group=GROUP,
    target="openable",
    second="held",
    roles=("reversible",),
    anyone=True,
)
def open_(turn: Turn, action: Action) -> None:
    if action.actor == PLAYER and not (action.target.thing and action.target.thing.closable):
        return _open_otherwise(turn, action)
    target = _closable(turn, action, "open")
    if turn.state.get(t.OPEN, target.id):
        raise Refused(f"{target.is_} open already.")
    if turn.state.get(t.LOCKED, target.id):
        _note_lock(turn, target, True)
        key = action.second or _own_key(turn, target)
        if key is None:
            raise Failed(f"{target.is_} locked.")
        first(turn, "unlock", f"unlocking {target} with {key}", target, key)
        if turn.state.get(t.LOCKED, target.id):
            raise Failed("")
    tracing.unwedge(turn, target.id)
    turn.state.set(t.OPEN, target.id, True)
    inside = serializer.view(turn.state).inside(target.id) if turn.unseen is None and target.kind != "door" else ()
    found = series(describe.item(turn, each) for each in inside)
    turn.report(action, f"{turn.doer.does('opens')} {target}" + (f", revealing {found}." if found else "."))
    return None


def _open_otherwise(turn: Turn, action: Action) -> None:
    """What has no lid may still be looked into, or be worked in another way. That may be final, so it takes a yes."""
    target = action.target
    stuff = matter.of_scenery(target.seen.name) if target.seen and target.thing else None
    if stuff and stuff.has("hollow") and not stuff.has("wheels", "deep", "wet"):
        return instead(turn, action, "look_in", target)
    for name in _WORKING if target.thing else ():
        rules = matching(turn, Action(turn.verbs[name], target), "instead")
        if any(found.host == target.id and name in found.rule.on and not found.rule.refuse for found in rules):
            raise Warned(f"Do you mean to {name} {target}? (yes or no)", Command(name, action.intent.target))
    if target.seen and matter.of_scenery(target.seen.name).has("opens", "clothes") and turn.actor == PLAYER:
        return ruling.take_over(turn, action, "handle")
    raise Refused(f"{target.is_} not something you can open.")


@verb(
    "close",
    "close|shut|close_up|slam|seal|push_shut|pull_shut|slam_shut|swing_shut|snap_shut|slide_shut|kick_shut|flip_shut|"
    "lower TARGETS",
    "close|shut|push|pull|swing|slam|snap|flip TARGET closed|shut|to",
    "put the lid back? on TARGET",
    past="closed {target}",
    target="closable",
    roles=("reversible",),
    anyone=True,
)
def close(turn: Turn, action: Action) -> None:
    lidless = action.target.thing and not action.target.thing.closable and action.actor == PLAYER
    if lidless and turn.counted(t.ACTIONS_DONE, "open", action.target.id):
        return turn.say(f"You leave {action.target} as you found {action.target.it}.")
    target = _closable(turn, action, "close")
    if not turn.state.get(t.OPEN, target.id):
        raise Refused(f"{target.is_} closed already.")
    tracing.unwedge(turn, target.id)
    turn.state.set(t.OPEN, target.id, False)
    return turn.report(action, f"{turn.doer.does('closes')} {target}.")


def _turn_key(turn: Turn, action: Action, locking: bool) -> None:
    word = "lock" if locking else "unlock"
    target = _closable(turn, action, word)
    assert target.thing
    locked = turn.state.get(t.LOCKED, target.id)
    if locked == locking:
        if locked or turn.state.get(t.SEEN_LOCKED, target.id):
            _note_lock(turn, target, locked)
        raise Failed(f"{target.is_} {'locked already' if locked else 'not locked'}.")
    key = action.second or _own_key(turn, target)
    if locked:
        _note_lock(turn, target, True)
    if key is None:
        raise Failed(f"{turn.doer.does('has', 'have')} nothing that will {word} {target}.")
    if action.second:
        hold(turn, key)
    if key.id != target.thing.key:
        raise Failed(f"{key.does('does', 'do')} not fit {target}.")
    if locking and turn.state.get(t.OPEN, target.id):
        first(turn, "close", f"closing {target}", target)
        if turn.state.get(t.OPEN, target.id):
            raise Failed("")
    action.second = key
    turn.state.set(t.LOCKED, target.id, locking)
    _note_lock(turn, target, locking)
    turn.report(action, f"{turn.doer.does(word + 's')} {target} with {key}.")


@verb(
    "unlock",
    "unlock|unbolt TARGET",
    "get TARGET unlocked",
    "unlock|unbolt TARGET with|using SECOND",
    "try|turn|twist|fit|test|swipe|scan SECOND in|on|into|at|through TARGET",
    "put|insert|slide|stick|slip|push SECOND in|into the lock|keyhole of|on TARGET",
    "see|check|test if|whether SECOND fits|opens|unlocks|works_on|works_in|will_open|will_fit TARGET",
    past="unlocked {target}",
    help="unlock door, lock chest with key",
    group=GROUP,
    target="lockable",
    second="held",
    roles=("reversible",),
    anyone=True,
)
def unlock(turn: Turn, action: Action) -> None:
    _turn_key(turn, action, locking=False)


@verb(
    "lock",
    "lock|lock_up|relock|bolt|secure TARGET",
    "lock|lock_up|relock|secure TARGET with|using SECOND",
    past="locked {target}",
    target="lockable",
    second="held",
    roles=("reversible",),
    anyone=True,
)
def lock(turn: Turn, action: Action) -> None:
    _turn_key(turn, action, locking=True)


@verb(
    "force",
    "force|pry|prise|prize|jimmy|lever|force_open|pry_open|prise_open|lever_open|break_open|wrench_open|smash_open|"
    "bash_open|kick_open|bust_open|break_down|kick_down|bash_down|knock_down|break_into|kick_in|lockpick|ram TARGET",
    "force|pry|prise|jimmy|lever|force_open|pry_open|prise_open|lever_open|break_open TARGET with|using SECOND",
    "pick the? lock on|of TARGET",
    "pick|lockpick TARGET",
    "pick|lockpick TARGET with|using SECOND",
    past="forced {target}",
    type="use_item",
    target="lockable",
    second="held",
    grave=True,
    anyone=True,
)
def force(turn: Turn, action: Action) -> None:
    if action.actor == PLAYER:
        return ruling.take_over(turn, action, "force")
    target = _closable(turn, action, "force")
    if not turn.state.get(t.LOCKED, target.id):
        return instead(turn, action, "open", target)
    _note_lock(turn, target, True)
    raise Failed(f"{turn.doer.does('strains')} at {target}, but the lock holds.")


@verb(
    "knock",
    "knock|rap|bang|pound|hammer on|at TARGET",
    "knock TARGET",
    "tap on TARGET",
    past="knocked on {target}",
    type="gesture",
    target="lockable",
    phrase="knock on {target}",
    anyone=True,
)
def knock(turn: Turn, action: Action) -> None:
    target = action.target
    turn.say(f"{turn.doer.does('knocks')} on {target}." + (" Nobody comes." if target.kind == "door" else ""))
