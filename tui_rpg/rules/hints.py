"""Graded hints, from a nudge to the answer. They pass over what is done, and what is lost."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tui_rpg.english import series, stems
from tui_rpg.perception import recall
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import hint_steps, losses
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State
from tui_rpg.world.story import HintPassage, Objective

STUCK_AFTER = 8


@dataclass(frozen=True)
class Advice:
    """Hints that were worked out, and not written."""

    key: str
    """The same for as long as the same step is next."""
    steps: tuple[str, ...]


Adviser = Callable[[State, Condition | None], Advice | None]
"""Given what is to be brought about, or nothing for a win."""


@dataclass(frozen=True)
class _Lead:
    """An objective, or one of the world's own hints."""

    key: str
    goal: str
    steps: tuple[tuple[HintPassage, ...], ...]
    objective: Objective | None = None


def stuck(turn: Turn) -> bool:
    """Whether the player has gone a while without progress, on something that has a written hint."""
    idle = turn.state.get(t.TICK) - turn.state.get(t.LAST_PROGRESS)
    return idle >= STUCK_AFTER and any(lead.steps for lead in _leads(turn))


def nudge(turn: Turn) -> str:
    """The gentlest hint, which nobody needs to have asked for."""
    steps = (text for lead in _leads(turn) if not _lost(turn, lead) for text in _steps(turn, lead).values())
    return next(steps, "") or _general(turn)


def give(turn: Turn, about: frozenset[str], adviser: Adviser | None = None) -> None:
    def bearing(lead: _Lead) -> int:
        return len(about & set(stems(lead.goal)))

    leads = sorted(_leads(turn), key=bearing, reverse=True)
    live = [lead for lead in leads if not _lost(turn, lead)]
    if leads and leads[0] not in live and (bearing(leads[0]) or not live):
        _say(turn, f"This can no longer be done: {leads[0].goal}")
        return
    for lead in live:
        key, steps = lead.key, _steps(turn, lead)
        if adviser and lead.objective and not lead.steps and (advice := adviser(turn.state, lead.objective.done)):
            key, steps = f"{key}/{advice.key}", dict(enumerate(advice.steps))
        if steps:
            others = [each.goal.rstrip(".") for each in live if each is not lead and each.goal]
            if _next(turn, key, steps) and others:
                turn.say(f"For help with another goal, type hint and a word from it: {'; '.join(others)}.", "system")
            return
        if bearing(lead):
            break
    if adviser and not live and recall.best_endings(turn.world) and (advice := adviser(turn.state, None)):
        _next(turn, advice.key, dict(enumerate(advice.steps)))
        return
    goal = next((f"Still to do: {lead.goal} " for lead in live if lead.goal), "")
    _say(turn, goal + _general(turn))


def _next(turn: Turn, key: str, steps: Mapping[int, str]) -> bool:
    """Gives the first that has not been given. Says whether that was the last."""
    given = turn.counted(t.HINTS_GIVEN, key)
    place = next((place for place in steps if place >= given), max(steps))
    turn.state.set(t.HINTS_GIVEN, key, max(given, place + 1))
    _say(turn, f"Hint {list(steps).index(place) + 1} of {len(steps)}: {steps[place]}")
    return place == max(steps)


def _say(turn: Turn, text: str) -> None:
    turn.say(text, "quest", title="Hint", status="hint")


def _leads(turn: Turn) -> list[_Lead]:
    state = turn.state
    hints = turn.world.definition.hints
    urgent = [_Lead(f"/{hint.id}", "", hint.steps) for hint in hints if holds(state, hint.if_)]
    goals = [
        (each.optional, _Lead(f"{id}/{progress.stage}/{n}", turn.text(each.text), each.hints, each))
        for id, progress in recall.quests_in_play(state)
        for n, each, done in recall.objectives(state, id)
        if not done
    ]
    return urgent + [lead for _, lead in sorted(goals, key=lambda goal: (goal[0], not goal[1].steps))]


def _lost(turn: Turn, lead: _Lead) -> bool:
    if (objective := lead.objective) is None:
        return False
    marked = objective.lost is not None and holds(turn.state, objective.lost)
    return marked or losses.hopeless(turn.state, objective.done)


def _steps(turn: Turn, lead: _Lead) -> dict[int, str]:
    """Those with something left to say, by their place. Where an author has marked what is done, that is final."""
    found: dict[int, str] = {}
    for place, step in enumerate(lead.steps):
        text = turn.text(tuple(each for each in step if not (each.done and holds(turn.state, each.done))))
        if not any(each.done for each in step):
            text = hint_steps.outstanding(turn.state, text)
        if text and text not in found.values():
            found[place] = text
    return found


def _general(turn: Turn) -> str:
    if offered := [quest.title for quest in recall.quests(turn.state) if quest.status == "offered"]:
        return f"You have been offered a task: {offered[0]}. Type accept to take it on."
    untried = [
        f"{exit.direction} from {room.name}" for room in recall.atlas(turn.state) for exit in room.exits if not exit.to
    ]
    if untried:
        return f"You have yet to go {series(untried[:3], 'or')}."
    return "Examine what you see, search where something could be hidden, and ask people about what you find."
