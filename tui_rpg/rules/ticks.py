"""What the world does when time passes, and whatever follows from a change."""

from tui_rpg.perception import recall
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import combat, companions, deeds, effects, errands, knowledge, quests, reactions, searching, walking
from tui_rpg.rules.talk import memory, ploys
from tui_rpg.rules.turn import Action, Runaway, Trigger, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

MAX_ROUNDS = 200


def tick(turn: Turn, action: Action, threatening: list[str]) -> None:
    """`threatening` are those who were foes already, since a new foe gives the player a moment."""
    turn.state.add(t.TICK, "")
    if _over(turn):
        return
    for foe in combat.foes(turn):
        provoked = action.verb.type == "attack" and action.object is not None and action.object.id == foe
        if (foe in threatening or provoked) and not turn.state.get(t.UNNOTICED) and not _over(turn):
            combat.strike(turn, foe)
    errands.advance(turn, None if action.verb.name == "order" else action.addressee)
    walking.advance(turn, action.addressee)
    companions.report(turn)
    for id in turn.world.definition.clocks:
        if turn.state.get(t.RUNNING, id) and not _over(turn):
            effects.advance_clock(turn, id, 1)
    if not _over(turn):
        searching.notice(turn)
        ploys.expose(turn)
        memory.bring_up(turn)
        deeds.bring_up(turn)


def settle(turn: Turn) -> list[Trigger]:
    """Follows consequences until there are no more, and returns the triggers that were answered on the way.

    Only the player's actions and quests' milestones fill buffers, so reactions can't trigger each other.
    """
    answered: list[Trigger] = []
    for _ in range(MAX_ROUNDS):
        knowledge.observe(turn)
        if _over(turn):
            ending = recall.ending(turn.state)
            if ending and ending.kind != "loss" and quests.advance(turn):
                continue  # the last act may have finished a quest as well as the story
            answered += turn.triggers
            turn.triggers = []
            return answered
        if turn.triggers:
            answered.append(turn.triggers.pop(0))
            reactions.react(turn, answered[-1])
            while turn.triggers and turn.triggers[0].mind in turn.world.npcs and not _over(turn):
                answered.append(turn.triggers.pop(0))
                reactions.react(turn, answered[-1])
        elif not (quests.advance(turn) or _event(turn) or _deduction(turn) or _ending(turn)):
            return answered
    raise Runaway(f"more than {MAX_ROUNDS} rounds of consequences")


def _over(turn: Turn) -> bool:
    if not turn.state.get(t.HEALTH, PLAYER) and not turn.state.get(t.ENDING):
        turn.state.set(t.ENDING, "", recall.DEATH)
    return bool(turn.state.get(t.ENDING))


def _event(turn: Turn) -> bool:
    state, any_fired = turn.state, False
    for id, event in turn.world.definition.events.items():
        now, last = state.get(t.TICK), state.get(t.HAPPENED, id)
        if (event.if_ is None and event.stalled is None) or (
            last is not None and now - last < (event.every or now + 1)
        ):
            continue
        idle = now - max(state.get(t.LAST_PROGRESS), state.get(t.LAST_NUDGE))
        if idle >= (event.stalled or 0) and holds(state, event.if_) and not _over(turn):
            if event.stalled:  # one nudge at a time
                state.set(t.LAST_NUDGE, "", now)
            effects.set_off(turn, id)
            any_fired = True
    return any_fired


def _deduction(turn: Turn) -> bool:
    """A conclusion with a condition may come due without any new fact."""
    before = len(turn.messages)
    knowledge.deduce(turn, turn.world.conditional_conclusions)
    return len(turn.messages) > before


def _ending(turn: Turn) -> bool:
    for id, ending in turn.world.definition.endings.items():
        if ending.if_ and holds(turn.state, ending.if_):
            turn.state.set(t.ENDING, "", id)
            return True
    return False
