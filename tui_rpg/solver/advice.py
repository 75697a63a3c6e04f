"""Hints that nobody wrote: the next step of a way that the solver has played, from a nudge to the very words."""

from tui_rpg.perception import names, recall
from tui_rpg.rules.hints import Advice
from tui_rpg.solver import ways
from tui_rpg.solver.model.whole import WorldModel, model_of
from tui_rpg.solver.plans import Plan
from tui_rpg.solver.playing import Playable, Trail
from tui_rpg.solver.search import Search, search
from tui_rpg.world import tables as t
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State

BUDGET = 24
"""Turns. A hint needs only the start of a way, and the player is waiting."""


def advise(game: Playable, state: State, goal: Condition | None) -> Advice | None:
    """With no goal, it is to win."""
    model, start = model_of(state.world), Trail(state)
    endings = recall.best_endings(state.world)
    goals = [model.claims.conditions[id(goal)]] if goal else [model.endings[each] for each in endings]
    found = _evidence(game, model, state, goals) or (
        ways.to_condition(game, start, goal, BUDGET) if goal else ways.to_ending(game, [start], *endings, budget=BUDGET)
    )
    trail = found.found or found.nearest
    return next((advice for each in trail or () if (advice := _advice(state, each))), None)


def _evidence(game: Playable, model: WorldModel, state: State, goals: list[int]) -> Search | None:
    """Where the way turns on who did it, the player is led to what can still be learned before they are told."""
    survey = model.survey(state)
    if not (goals := [goal for goal in goals if goal in survey]):
        return None
    nodes = Plan(model, state, survey, min(goals, key=survey.cost)).nodes
    drawn = any((claim := model.claim_of.get(node)) and claim.subject in model.world.definition.draws for node in nodes)
    if not (drawn or any(node in model.graph.moves and model.graph.moves[node].verb == "accuse" for node in nodes)):
        return None
    unknown = {id: model.claims.true("learned", id) for id in model.world.facts if state.get(t.FACTS, id) is None}
    if not (open_ := [node for node in unknown.values() if node in survey]):
        return None
    found = search(model, game, [Trail(state)], open_, lambda s: any(s.get(t.FACTS, id) for id in unknown), BUDGET)
    return found if found.found else None


def _advice(now: State, step: Trail) -> Advice | None:
    """None for a walk over known ground. It names only the places and things that the character has come across."""
    if not (step.before and step.last and step.last.actions):
        return None
    action, room = step.last.actions[0], step.before.state.here
    here = room == now.here
    where = "here" if here else f"in {names.the(now, room)}"
    if action.verb == "go" and step.state.here != room and not step.ending:
        if now.get(t.VISITED, step.state.here) and step.before.state.get(t.VISITED, step.state.here):
            return None if step.state.get(t.LAST_PROGRESS) == now.get(t.LAST_PROGRESS) else _visit(now, step.state.here)
        way = f"From {'here' if here else names.the(now, room)}, try: {step.line}."
        return Advice(f"{room}/{step.line}", ("There is somewhere that you have yet to go.", way))
    target = names.real(now, action.target or "")
    if target in now.world.bodies and now.get(t.SEEN, target) is None:
        return _visit(now, room)
    about = [f"Think about {names.the(now, target)}."] if target in now.world.bodies else []
    answer = f"Try: {step.line}." if here else f"Go to {names.the(now, room)}, and try: {step.line}."
    return Advice(f"{room}/{step.line}", (f"There is more to be done {where}.", *about, answer))


def _visit(now: State, room: str) -> Advice:
    return Advice(room, (f"It may be worth going back to {names.the(now, room)}.",))
