"""Carries out an author's effects."""

from collections.abc import Callable
from typing import Any

from tui_rpg.perception import names, scope
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.text import fill
from tui_rpg.rules import character, checks, combat, companions, deeds, knowledge, moving, noticing, quests, walking
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import NOWHERE, PLAYER
from tui_rpg.world.script import Check, Deed, Effect, Sound

Step = Callable[[Turn, Any], None]
_THE_ACTORS = ("narrate", "give", "check", "then")
"""The steps that go with whoever set them off. The rest happen to the world, or to the player, wherever they are."""


def apply(turn: Turn, effect: Effect) -> None:
    if not holds(turn.state, effect.if_, turn.actor):
        turn.run(effect.else_)
        return
    for key in sorted(effect.model_fields_set & _ORDER.keys(), key=_ORDER.__getitem__):
        if turn.actor == PLAYER or key in _THE_ACTORS:
            _STEPS[key](turn, getattr(effect, key))
        else:
            with turn.acting(PLAYER):
                _STEPS[key](turn, getattr(effect, key))


def set_off(turn: Turn, id: str) -> None:
    event = turn.world.definition.events[id]
    scripted = event.if_ is None and event.stalled is None
    # An event that only effects set off is a shared piece of script, which runs whenever it is called.
    if scripted or event.every or turn.state.get(t.HAPPENED, id) is None:
        turn.state.set(t.HAPPENED, id, turn.state.get(t.TICK))
        turn.run(event.do)


def advance_clock(turn: Turn, id: str, amount: int) -> None:
    clock, old = turn.world.definition.clocks[id], turn.state.get(t.CLOCKS, id)
    turn.state.set(t.CLOCKS, id, new := max(0, min(clock.length, old + amount)))
    for mark in sorted(clock.marks):
        if old < mark <= new:
            turn.run(clock.marks[mark])
    if old < new == clock.length:
        turn.state.set(t.RUNNING, id, False)
        turn.run(clock.full)


def _each(step: Callable[[Turn, Any], object]) -> Step:
    def run(turn: Turn, values: Any) -> None:
        for value in values:
            step(turn, value)

    return run


def _pairs(step: Callable[[Turn, str, Any], object]) -> Step:
    def run(turn: Turn, pairs: Any) -> None:
        for key, value in pairs.items():
            step(turn, key, value)

    return run


def _shut(is_open: bool | None, locked: bool | None) -> Step:
    def step(turn: Turn, id: str) -> None:
        state = turn.state
        if not turn.world.things[id].closable:
            return
        if is_open is not None:
            state.set(t.OPEN, id, is_open)
        if locked is not None:
            state.set(t.LOCKED, id, locked)
            if state.get(t.SEEN_LOCKED, id) is not None and state.get(t.SEEN, id) in (state.here, PLAYER):
                state.set(t.SEEN_LOCKED, id, None)  # the character has only an old belief, and no longer trusts it

    return _each(step)


def _add(turn: Turn, name: str, amount: int) -> None:
    old = turn.state.get(t.VARS, name)
    turn.state.set(t.VARS, name, (old if isinstance(old, int) else 0) + amount)


def _give(turn: Turn, id: str) -> None:
    if turn.state.get(t.WHERE, id) != turn.actor:
        moving.acquire(turn, id)
        has = f"{turn.doer.does('now has', 'now have')} {names.a(turn.state, id)}."
        turn.say(has, "system" if turn.actor == PLAYER else "narrative")


def _move(turn: Turn, id: str, holder: str) -> None:
    if id != PLAYER:
        if holder == NOWHERE or holder in turn.world.npcs:
            _rescue(turn, id)
        moving.place(turn, id, None if holder == NOWHERE else holder)
        if id in turn.world.npcs:
            walking.halt(turn, id)
            companions.release(turn, id)
    elif holder != NOWHERE and (room := scope.room_of(turn.state, holder)):
        moving.arrive(turn, room)


def _rescue(turn: Turn, id: str) -> None:
    """What the story needs doesn't vanish with the bag that the player put it in, or the companion who fetched it."""
    state = turn.state
    if id in turn.world.npcs and not scope.companion(state, id):
        return
    for kept in moving.kept_within(turn, id):
        if kept != id and state.get(t.HANDLED, kept) and state.get(t.WHERE, kept) != turn.world.starts[kept]:
            carried = scope.carried(state, kept)
            moving.place(turn, kept, PLAYER if carried else state.get(t.WHERE, id))
            turn.say(f"You hold on to {names.the(state, kept)}." if carried else "", "system")


def _sweep(turn: Turn, holder: str, to: str) -> None:
    for id in (id for id in turn.state.contents(holder) if id in turn.world.things):
        if turn.state.get(t.HANDLED, id):
            moving.place(turn, id, to)
        else:
            _sweep(turn, id, to)


def _send(turn: Turn, npc: str, room: str) -> None:
    companions.release(turn, npc)
    walking.send(turn, npc, room)


def _behave(turn: Turn, npc: str, behaviour: str) -> None:
    companions.release(turn, npc)
    turn.state.set(t.BEHAVIOUR, npc, behaviour)


def _learn(visibility: t.Certainty, method: t.Method) -> Step:
    return _each(lambda turn, id: knowledge.learn(turn, id, visibility, method, turn.source))


def _sound(turn: Turn, sound: Sound) -> None:
    moving.sound(turn, sound.at, turn.text(sound.seen), sound.heard, sound.loud)


def _deed(turn: Turn, deed: Deed) -> None:
    state = turn.state
    unseen = scope.light(state) == "dark" or state.get(t.UNNOTICED)
    witnesses = [id for id in scope.present(state, state.here) if not unseen and noticing.alert(turn, id, turn.stealth)]
    (deeds.proclaim if deed.public else deeds.commit)(turn, deed.kind, fill(state, deed.text), deed.weight, witnesses)


def _check(turn: Turn, check: Check) -> None:
    purpose = f"{turn.source or turn.state.here}/{check.difficulty}"
    margin = None if not check.failure else checks.NEAR_MISS if check.cost else 0
    practice = {"practice": turn.counted(t.FAILURES, check.stat, purpose)}
    result = checks.check(turn, check.stat, purpose, check.difficulty, margin, practice)
    if result == "failure":
        turn.count(t.FAILURES, check.stat, purpose)
    turn.run({"success": check.success, "cost": (*check.cost, *check.success), "failure": check.failure}[result])


def _end(turn: Turn, id: str) -> None:
    if not turn.state.get(t.ENDING):
        turn.state.set(t.ENDING, "", id)


_STEPS: dict[str, Step] = {
    "narrate": lambda turn, text: turn.say(turn.text(text)),
    "say": _pairs(lambda turn, id, text: turn.speak(id, turn.text(text))),
    "omen": _pairs(lambda turn, id, text: turn.speak(id, turn.text(text))),
    "sound": _sound,
    "set": _pairs(lambda turn, name, value: turn.state.set(t.VARS, name, value)),
    "add": _pairs(_add),
    "state": _pairs(lambda turn, id, name: turn.state.set(t.MODE, id, "" if name == "normal" else name)),
    "unlock": _shut(None, False),
    "open": _shut(True, False),
    "close": _shut(False, None),
    "lock": _shut(False, True),
    "light": _each(lambda turn, id: turn.state.set(t.LIT, id, True)),
    "douse": _each(lambda turn, id: turn.state.set(t.LIT, id, False)),
    "reveal": _each(knowledge.reveal),
    "identify": _each(knowledge.identify),
    "give": _each(_give),
    "remove": _each(lambda turn, id: _move(turn, id, NOWHERE)),
    "move": _pairs(_move),
    "sweep": _pairs(_sweep),
    "send": _pairs(_send),
    "kill": _each(combat.kill),
    "behaviour": _pairs(_behave),
    "learn": _learn("known", "found"),
    "witness": _learn("witnessed", "seen"),
    "rumor": _learn("rumored", "told"),
    "tell": _pairs(knowledge.teach),
    "attitude": _pairs(deeds.shift),
    "remember": _pairs(lambda turn, id, text: deeds.remember(turn, id, fill(turn.state, text), weight=3)),
    "deed": _deed,
    "forgive": _each(deeds.forgive),
    "money": character.change_money,
    "health": character.change_health,
    "xp": character.gain_xp,
    "stat": _pairs(lambda turn, name, amount: turn.state.add(t.STATS, name, amount)),
    "start_clock": _each(lambda turn, id: turn.state.set(t.RUNNING, id, True)),
    "stop_clock": _each(lambda turn, id: turn.state.set(t.RUNNING, id, False)),
    "advance": _pairs(advance_clock),
    "offer_quest": _each(quests.offer),
    "start_quest": _each(quests.start),
    "fail_quest": _each(quests.fail),
    "check": _check,
    "event": _each(set_off),
    "then": Turn.run,
    "end": _end,
}
_ORDER = {key: place for place, key in enumerate(Effect.model_fields) if key not in ("if_", "else_")}
