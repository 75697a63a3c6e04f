"""Doors, lids and locks. The character learns whether something is locked only by trying it."""

from tui_rpg.english import series
from tui_rpg.perception import scope, serializer
from tui_rpg.rules import describe
from tui_rpg.rules.attempt import first, hold, instead
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "Things"


def _closable(action: Action, word: str) -> Noun:
    target = action.target
    if not (target.thing and target.thing.closable):
        raise Refused(f"{target.is_} not something you can {word}.")
    return target


def _own_key(turn: Turn, target: Noun) -> Noun | None:
    key = target.thing.key if target.thing else None
    return turn.noun(key) if key and key in scope.exposed(turn.state, PLAYER) else None


@verb(
    "open",
    "open|open_up|uncover|unwrap TARGETS",
    "open TARGET with|using SECOND",
    past="opened {target}",
    help="open box, close door",
    group=GROUP,
    target="openable",
)
def open_(turn: Turn, action: Action) -> None:
    target = _closable(action, "open")
    if turn.state.get(t.OPEN, target.id):
        raise Refused(f"{target.is_} open already.")
    if turn.state.get(t.LOCKED, target.id):
        turn.state.set(t.SEEN_LOCKED, target.id, True)
        key = action.second or _own_key(turn, target)
        if key is None:
            raise Failed(f"{target.is_} locked.")
        first(turn, "unlock", f"unlocking {target} with {key}", target, key)
        if turn.state.get(t.LOCKED, target.id):
            raise Failed("")
    turn.state.set(t.OPEN, target.id, True)
    inside = serializer.view(turn.state).inside(target.id)
    found = series(describe.item(turn, each) for each in inside)
    turn.report(action, f"You open {target}" + (f", revealing {found}." if found else "."))


@verb("close", "close|shut|slam TARGETS", past="closed {target}", target="closable")
def close(turn: Turn, action: Action) -> None:
    target = _closable(action, "close")
    if not turn.state.get(t.OPEN, target.id):
        raise Refused(f"{target.is_} closed already.")
    turn.state.set(t.OPEN, target.id, False)
    turn.report(action, f"You close {target}.")


def _turn_key(turn: Turn, action: Action, locking: bool) -> None:
    word = "lock" if locking else "unlock"
    target = _closable(action, word)
    assert target.thing
    locked = turn.state.get(t.LOCKED, target.id)
    if locked == locking:
        if locked or turn.state.get(t.SEEN_LOCKED, target.id):
            turn.state.set(t.SEEN_LOCKED, target.id, locked)
        raise Failed(f"{target.is_} {'locked already' if locked else 'not locked'}.")
    key = action.second or _own_key(turn, target)
    if locked:
        turn.state.set(t.SEEN_LOCKED, target.id, True)
    if key is None:
        raise Failed(f"You have nothing that will {word} {target}.")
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
    turn.state.set(t.SEEN_LOCKED, target.id, locking)
    turn.report(action, f"You {word} {target} with {key}.")


@verb(
    "unlock",
    "unlock|unbolt|unlatch TARGET",
    "unlock TARGET with|using SECOND",
    "try|turn SECOND in|on TARGET",
    past="unlocked {target}",
    help="unlock door, lock chest with key",
    group=GROUP,
    target="lockable",
    second="held",
)
def unlock(turn: Turn, action: Action) -> None:
    _turn_key(turn, action, locking=False)


@verb("lock", "lock TARGET", "lock TARGET with|using SECOND", past="locked {target}", target="lockable", second="held")
def lock(turn: Turn, action: Action) -> None:
    _turn_key(turn, action, locking=True)


@verb(
    "force",
    "force|pry|prise|prize|jimmy|lever|lockpick open? TARGET open?",
    "force|pry|prise|jimmy|lever open? TARGET open? with|using SECOND",
    past="forced {target}",
    type="use_item",
    target="lockable",
    second="held",
    grave=True,
)
def force(turn: Turn, action: Action) -> None:
    target = _closable(action, "force")
    if not turn.state.get(t.LOCKED, target.id):
        return instead(turn, action, "open", target)
    turn.state.set(t.SEEN_LOCKED, target.id, True)
    raise Failed(f"You strain at {target}, but the lock holds.")


@verb("knock", "knock|rap|bang on|at? TARGET", past="knocked on {target}", type="gesture", target="lockable")
def knock(turn: Turn, action: Action) -> None:
    target = action.target
    turn.say(f"You knock on {target}." + (" Nobody comes." if target.kind == "door" else ""))
