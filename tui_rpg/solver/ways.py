"""The solver's face: a way from a state to an ending, or to where a condition holds."""

from collections.abc import Sequence

from tui_rpg.perception.conditions import holds
from tui_rpg.solver.model.whole import WorldModel, model_of
from tui_rpg.solver.playing import Playable, Trail
from tui_rpg.solver.search import Search, search
from tui_rpg.world import tables as t
from tui_rpg.world.script import Condition

BUDGET = 1_000
"""Turns, for one search."""


def to_ending(game: Playable, starts: Sequence[Trail], *endings: str, budget: int = BUDGET) -> Search:
    """From whichever start seems nearest, to any one of the endings."""
    model = model_of(starts[0].state.world)
    goals = [model.endings[id] for id in endings]
    return search(model, game, starts, goals, lambda state: state.get(t.ENDING) in endings, budget)


def to_condition(game: Playable, start: Trail, condition: Condition, budget: int = BUDGET) -> Search:
    model = model_of(start.state.world)
    if id(condition) not in model.claims.conditions:  # it is not one of the world's own
        model = WorldModel(model.world, condition)
    goal = model.claims.conditions[id(condition)]
    return search(model, game, [start], [goal], lambda state: holds(state, condition), budget)
