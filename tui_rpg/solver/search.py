"""Looks for a way to a goal, by playing the steps that the model suggests and thinking less of those that fail."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from tui_rpg.solver.graph import VAGUE, Node
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.solver.plans import Plan, PlanStep
from tui_rpg.solver.playing import Playable, Spent, Trail, Typist
from tui_rpg.world.state import State

_TOLL = 6
_IDLE = 40
"""How much farther a goal seems by a step that no plan calls for."""
_UNDOING = 3
"""And for each time that what a step achieves had been achieved already, and lost."""
_SECOND_THOUGHTS = 4


@dataclass(frozen=True)
class Search:
    found: Trail | None
    nearest: Trail | None
    """The end of the most hopeful way. None if the goal is proved to be out of reach from every start."""
    turns: int


@dataclass
class _Position:
    trail: Trail
    achieved: tuple[Node, ...] = ()
    length: int = 0
    steps: list[PlanStep] = field(default_factory=list)
    tried: set[tuple[object, ...]] = field(default_factory=set)
    barred: set[Node] = field(default_factory=set)
    plans: int = 0


def search(
    model: WorldModel,
    game: Playable,
    starts: Iterable[Trail],
    goals: Sequence[Node],
    reached: Callable[[State], bool],
    budget: int,
) -> Search:
    """Any one of the `goals` will do. `budget` is in turns played. Making a plan counts as one."""
    searcher = _Searcher(model, Typist(model, game, budget), goals, reached)
    with suppress(Spent):
        searcher.run(starts)
    return Search(searcher.found, searcher.nearest and searcher.nearest[1], budget - searcher.player.left)


class _Searcher:
    def __init__(
        self, model: WorldModel, player: Typist, goals: Sequence[Node], reached: Callable[[State], bool]
    ) -> None:
        self._model, self.player, self._goals, self._reached = model, player, goals, reached
        self._queue: list[tuple[int, int, _Position]] = []
        self._order = count(0, -1)
        self._seen: set[object] = set()
        self._tolls: Counter[Node] = Counter()
        self._fatal: Counter[object] = Counter()
        """How often each move has put the goal out of reach, which is a reason to leave it until last."""
        self.found: Trail | None = None
        self.nearest: tuple[int, Trail] | None = None

    def run(self, starts: Iterable[Trail]) -> None:
        for trail in starts:
            self._arrive(trail)
        while self._queue and not self.found:
            position = self._queue[0][2]
            if position.steps:
                step = min(position.steps, key=lambda each: self._fatal[each.move])
                position.steps.remove(step)
                self._take(position, step)
            else:
                heapq.heappop(self._queue)
                self._plan(position)

    def _arrive(self, trail: Trail, achieved: tuple[Node, ...] = (), ceiling: int | None = None) -> bool:
        """Says whether the goal is still in reach. With a `ceiling`, it is taken to be no farther than that."""
        if self.found or self._reached(trail.state):
            self.found = self.found or trail
            return True
        if (gist := self.player.gist(trail.state)) in self._seen:
            return True
        self._seen.add(gist)
        return not trail.ending and self._plan(_Position(trail, achieved), ceiling)

    def _plan(self, position: _Position, ceiling: int | None = None) -> bool:
        """First the best plan, then the best without what has been tried, and at last anything at all."""
        model, state = self._model, position.trail.state
        while position.plans <= _SECOND_THOUGHTS:
            idle = position.plans == _SECOND_THOUGHTS
            survey = model.survey(state, (), self._tolls, () if idle else position.barred)
            if not (goals := [goal for goal in self._goals if goal in survey]):
                if not position.plans:
                    return False
                position.plans = _SECOND_THOUGHTS + idle
                continue
            plan = Plan(model, state, survey, min(goals, key=survey.cost))
            if clashes := [node for node in plan.contradictions if not self._tolls[node]]:
                self._tolls.update(dict.fromkeys(clashes, VAGUE))
                continue
            if not position.plans and (self.nearest is None or plan.length < self.nearest[0]):
                self.nearest = (plan.length, position.trail)
            self.player.think()
            steps = {(step.route, step.move): step for step in reversed(plan.every_step() if idle else plan.steps())}
            position.steps = [step for key, step in reversed(steps.items()) if key not in position.tried]
            length = plan.length + _UNDOING * (len(position.achieved) - len(set(position.achieved)))
            length = length if ceiling is None or position.plans or plan.is_vague else min(length, ceiling)
            position.length = max(position.length, length) + (_IDLE if idle else bool(position.plans))
            position.plans = position.plans + 1 if position.steps or idle else _SECOND_THOUGHTS
            if position.steps:
                heapq.heappush(self._queue, (position.length, next(self._order), position))
                break
        return True

    def _take(self, position: _Position, step: PlanStep) -> None:
        position.tried.add((step.route, step.move))
        position.barred.add(step.blame)
        trail, graph = position.trail, self._model.graph
        for node in step.route:
            after = self.player.make(trail, graph.moves[node], step.aim)
            if after is None or after.state.here == trail.state.here or after.ending or self._reached(after.state):
                self._tolls[node] += _TOLL
                position.barred.symmetric_difference_update((step.blame, node))
                if after or trail is not position.trail:
                    self._arrive(after or trail, position.achieved)
                return
            trail = after
        after = self.player.make(trail, step.move, step.aim) if step.move else trail
        if after is None:
            self._tolls[step.blame] += _TOLL
            if trail is not position.trail:  # something may have changed on the way
                self._arrive(trail, position.achieved)
            return
        gained = (step.aim,) * self.player.has(after, step.aim)
        ceiling = position.length if gained and step.aim not in position.achieved else None
        if not self._arrive(after, (*position.achieved, *gained), ceiling):
            self._fatal[step.move] += 1
