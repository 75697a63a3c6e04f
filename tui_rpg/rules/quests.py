"""Moves quests along. Only conditions and effects do that, never a model."""

from tui_rpg.english import stopped
from tui_rpg.perception import recall
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import knowledge, significance
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t


def offer(turn: Turn, id: str) -> None:
    if turn.state.get(t.QUESTS, id).status == "unstarted":
        quest = turn.world.quests[id]
        turn.state.set(t.QUESTS, id, t.Progress("offered"))
        if quest.accept is None or not holds(turn.state, quest.accept):
            how = "" if quest.accept else "Type accept to take it on."
            _announce(turn, id, "offered", f"Quest offered: {stopped(quest.title)}", turn.text(quest.summary), how)


def start(turn: Turn, id: str, quietly: bool = False) -> None:
    """`quietly` is for a quest that the game opens with, which is no milestone."""
    if turn.state.get(t.QUESTS, id).status in ("unstarted", "offered"):
        quest = turn.world.quests[id]
        turn.state.set(t.QUESTS, id, t.Progress("active"))
        _announce(
            turn, id, "started", f"New quest: {stopped(quest.title)}", turn.text(quest.summary), *_stage_lines(turn, id)
        )
        if not quietly:
            _milestone(turn, id, "started", f"took on the quest {quest.title}")


def fail(turn: Turn, id: str) -> None:
    progress, quest = turn.state.get(t.QUESTS, id), turn.world.quests[id]
    if progress.status in ("offered", "active"):
        turn.state.set(t.QUESTS, id, progress._replace(status="failed"))
        _announce(turn, id, "failed", f"Quest failed: {stopped(quest.title)}")
        turn.run(quest.failure)
        _milestone(turn, id, "failed", f"failed the quest {quest.title}")


def advance(turn: Turn) -> bool:
    """Takes one step in each quest that can take one, and says whether any did."""
    return any([_advance(turn, id) for id, _ in recall.quests_in_play(turn.state)])  # noqa: C419


def _advance(turn: Turn, id: str) -> bool:
    state, quest = turn.state, turn.world.quests[id]
    progress = state.get(t.QUESTS, id)
    if progress.status == "offered" and quest.accept and holds(state, quest.accept):
        start(turn, id)
        return True
    if progress.status not in ("offered", "active"):
        return False
    if progress.status == "active":
        stage = quest.stages[progress.stage]
        for number, objective in enumerate(stage.objectives):
            if number not in progress.done and holds(state, objective.done):
                state.set(t.QUESTS, id, progress._replace(done=tuple(sorted((*progress.done, number)))))
                text = turn.text(objective.text)
                _announce(turn, id, "objective", f"Done: {text}")
                turn.run(objective.do)
                if not _stage_done(turn, id):
                    _milestone(turn, id, "advanced", f"finished a task: {text.rstrip('.')}")
                return True
        if _stage_done(turn, id):
            _end_stage(turn, id)
            return True
        for number, objective, done in recall.objectives(state, id):
            if objective.shown_if and not done and not turn.counted(t.OBJECTIVES_SHOWN, id, progress.stage, number):
                turn.count(t.OBJECTIVES_SHOWN, id, progress.stage, number)
                _announce(turn, id, "stage", f"To do: {turn.text(objective.text)}")
    if quest.fails and holds(state, quest.fails):
        fail(turn, id)
        return True
    return False


def _stage_done(turn: Turn, id: str) -> bool:
    progress = turn.state.get(t.QUESTS, id)
    objectives = turn.world.quests[id].stages[progress.stage].objectives
    return all(objective.optional or number in progress.done for number, objective in enumerate(objectives))


def _end_stage(turn: Turn, id: str) -> None:
    quest, stage = turn.world.quests[id], turn.state.get(t.QUESTS, id).stage
    last = stage + 1 == len(quest.stages)
    turn.state.set(t.QUESTS, id, t.Progress("done", stage) if last else t.Progress("active", stage + 1))
    turn.run(quest.stages[stage].do)
    if last:
        _announce(turn, id, "done", f"Quest complete: {stopped(quest.title)}")
        turn.run(quest.reward)
        _milestone(turn, id, "completed", f"completed the quest {quest.title}")
        for following in quest.next:
            offer(turn, following)
    elif turn.state.get(t.QUESTS, id).status == "active":
        _announce(turn, id, "stage", *_stage_lines(turn, id))
        _milestone(turn, id, "advanced", f"took a step forward in the quest {quest.title}")


def _stage_lines(turn: Turn, id: str) -> list[str]:
    number = turn.state.get(t.QUESTS, id).stage
    lines = [turn.text(turn.world.quests[id].stages[number].text)]
    for place, objective, _ in recall.objectives(turn.state, id):
        if objective.shown_if:
            turn.count(t.OBJECTIVES_SHOWN, id, number, place)
        if not holds(turn.state, objective.done):
            lines.append(f"To do{' (optional)' if objective.optional else ''}: {turn.text(objective.text)}")
    return lines


def _announce(turn: Turn, id: str, status: str, *lines: str) -> None:
    knowledge.progress(turn)
    turn.say("\n".join(filter(None, lines)), "quest", title=turn.world.quests[id].title, status=status)


def _milestone(turn: Turn, id: str, kind: str, text: str) -> None:
    """A Questmaker reacts to every step. A Quest Owner hears of each, and reacts when a quest ends."""
    quest = turn.world.quests[id]
    act = t.Act(kind, kind, text, turn.state.get(t.TICK))
    if quest.questmaker:
        significance.log(turn, quest.questmaker, act, 0, urgent=True)
    if quest.quest_owner:
        listens = any(kind in reaction.on for reaction in turn.world.minds[quest.quest_owner].reactions)
        significance.log(turn, quest.quest_owner, act, 0, urgent=listens or kind in ("completed", "failed"))
