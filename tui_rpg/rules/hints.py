"""Graded hints, from a nudge to the answer."""

from dataclasses import dataclass

from tui_rpg.english import series, stems
from tui_rpg.perception import recall
from tui_rpg.perception.conditions import holds
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.script import Passage

STUCK_AFTER = 8


@dataclass(frozen=True)
class _Thread:
    key: str
    goal: str
    steps: tuple[tuple[Passage, ...], ...]


def stuck(turn: Turn) -> bool:
    """Whether the player has gone a while without progress, on something that has a hint."""
    idle = turn.state.get(t.TICK) - turn.state.get(t.LAST_PROGRESS)
    return idle >= STUCK_AFTER and bool(_threads(turn))


def nudge(turn: Turn) -> str:
    """The gentlest hint, which nobody needs to have asked for."""
    return next((turn.text(thread.steps[0]) for thread in _threads(turn)), "")


def give(turn: Turn, about: frozenset[str]) -> None:
    threads = _threads(turn)
    if not threads:
        turn.say(_general(turn), "quest", title="Hint", status="hint")
        return
    thread = max(threads, key=lambda each: len(about & set(stems(each.goal))))
    steps = [text for step in thread.steps if (text := turn.text(step))] or [_general(turn)]
    given = turn.counted(t.HINTS_GIVEN, thread.key)
    if given < len(steps):
        turn.count(t.HINTS_GIVEN, thread.key)
    level = min(given, len(steps) - 1)
    turn.say(f"Hint {level + 1} of {len(steps)}: {steps[level]}", "quest", title="Hint", status="hint")
    others = [each.goal.rstrip(".") for each in threads if each is not thread and each.goal]
    if others and level == len(steps) - 1:
        turn.say(f"For help with another goal, type hint and a word from it: {'; '.join(others)}.", "system")


def _threads(turn: Turn) -> list[_Thread]:
    state = turn.state
    hints = turn.world.definition.hints
    urgent = [_Thread(f"/{hint.id}", "", hint.steps) for hint in hints if holds(state, hint.if_)]
    goals = [
        (objective.optional, _Thread(f"{id}/{progress.stage}/{n}", turn.text(objective.text), objective.hints))
        for id, progress in recall.quests_in_play(state)
        for n, objective, done in recall.objectives(state, id)
        if objective.hints and not done
    ]
    return urgent + [thread for _, thread in sorted(goals, key=lambda goal: goal[0])]


def _general(turn: Turn) -> str:
    if offered := [quest.title for quest in recall.quests(turn.state) if quest.status == "offered"]:
        return f"You have been offered a task: {offered[0]}. Type accept to take it on."
    untried = [
        f"{exit.direction} from {room.name}" for room in recall.atlas(turn.state) for exit in room.exits if not exit.to
    ]
    if untried:
        return f"You have yet to go {series(untried[:3], 'or')}."
    return "Examine what you see, search where something could be hidden, and ask people about what you find."
