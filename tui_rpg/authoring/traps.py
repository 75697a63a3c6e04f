"""Finds what a player might do, on the way to winning, that makes winning impossible and gets no warning.

Each is played, and is reported only if the solver's hopeful model then proves every best ending out of reach.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tui_rpg.authoring.outline import Finding
from tui_rpg.english import series
from tui_rpg.perception import names, recall
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import effects, moving, ticks
from tui_rpg.rules.turn import Runaway, Turn
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.solver import moves
from tui_rpg.solver.graph import NEVER, Node, Prospects
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.solver.plans import Plan
from tui_rpg.solver.playing import Spent, Trail, Typist
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.source import Key
from tui_rpg.world.state import State

BUDGET = 1_500
"""Turns."""
_FATEFUL = frozenset(("at", "dead", "state", "money", "locked"))
"""The changes that a verb makes by itself, and that may not be put right again."""
_SAYING_SO = "or let the player know, by ending the game or failing a quest"


def check(model: WorldModel, loop: TurnLoop, way: Trail) -> Iterator[Finding]:
    hunt, reported = _Hunt(model, loop), set[Key]()
    steps = [each for each in way if not each.ending]
    with suppress(Spent):
        for finding in hunt.along(steps):
            if finding.key not in reported:
                reported.add(finding.key)
                yield finding


class _Hunt:
    def __init__(self, model: WorldModel, loop: TurnLoop) -> None:
        self._model, self._loop, self._world = model, loop, model.world
        self._player = Typist(model, loop, BUDGET)
        self._best = recall.best_endings(self._world)
        self._typed: set[tuple[str, str]] = set()
        self._untried = {node: found for node in model.graph.moves if (found := self._consequence(node)) is not None}
        self._loss = f"makes winning impossible ({series(map(repr, self._best), 'or')}), and nothing warns the player"

    def along(self, steps: Sequence[Trail]) -> Iterator[Finding]:
        surveys = [self._survey(step.state) for step in steps]
        if not all(map(self._winnable, surveys)):
            return  # the model has misjudged this way, so its proofs are not to be trusted here
        yield from self._left_behind(steps, surveys)
        yield from self._left_to_the_clock(steps, surveys[0])
        for step, survey in zip(steps, surveys, strict=True):
            for move, node in self._options(step.state, survey):
                if finding := self._blunder(step, move, node):
                    yield finding

    def _consequence(self, node: Node) -> object:
        """Equal for moves that come to the same thing. None for one that can do no lasting harm."""
        model, move = self._model, self._model.graph.moves[node]
        if move == WAIT or move.stealthy or move.actor:
            return None
        if hosted := model.actions.rule_of.get(node):
            return hosted if hosted.rule.do else None
        results = model.graph.parents[node]
        if all(each in model.claim_of and model.claim_of[each].kind not in _FATEFUL for each in results):
            return None
        return move.target if move.verb == "attempted" else node if move.verb == "go" else frozenset(results)

    def _survey(self, state: State) -> Prospects:
        self._player.think()
        return self._model.survey(state)

    def _winnable(self, survey: Prospects) -> bool:
        return any(self._model.endings[id] in survey for id in self._best)

    def _lost(self, state: State) -> bool:
        return not state.get(t.ENDING) and not self._winnable(self._survey(state))

    def _options(self, state: State, survey: Prospects) -> Iterator[tuple[Gambit, Node]]:
        """Each is tried once, as early as it can be."""
        plan = Plan(self._model, state, survey, NEVER)
        ready = {
            each: node for node, each in reversed(self._untried.items()) if node in survey and plan.is_at_hand(node)
        }
        self._untried = {node: each for node, each in self._untried.items() if each not in ready}
        yield from ((self._model.graph.moves[node], node) for node in sorted(ready.values()))
        for id in state.contents(PLAYER):
            if (thing := self._world.things[id]).edible or thing.drinkable:
                yield Gambit("eat" if thing.edible else "drink", id), NEVER

    def _blunder(self, step: Trail, move: Gambit, node: Node) -> Finding | None:
        state = step.state
        line = next(moves.lines(move, state, self._loop.verbs), "")
        # Something done a second time may be the answer to an author's own "are you sure?".
        if not line or (mark := (state.here * (move.verb == "go"), line)) in self._typed:
            return None
        self._typed.add(mark)
        start = Trail(state)
        after = self._player.make(start, move, NEVER) if move.verb == "attack" else self._player.type(start, line)
        if after is None or after.ending or self._warned(after):
            return None
        kept = set(self._model.truths(state)) <= set(self._model.truths(after.state))
        moved = any(each.table == t.WHERE.name for step in after if step.last for each in step.last.events)
        if (kept and not moved) or not self._lost(after.state):
            return None
        spent = after.state.get(t.TICK) - state.get(t.TICK)
        idle = self._player.type(start, f"wait {spent}") if spent else start
        if idle is None or idle.ending or self._lost(idle.state):
            return None  # time has run out, whatever was done with it
        key, advice = self._mend(state, move, node)
        when = f"after {len(step.commands)} commands of a way that wins" if step.before else "at the start"
        return Finding(key, f"{line!r} in {state.here}, {when}, {self._loss}; {advice}")

    def _warned(self, after: Trail) -> bool:
        state, results = after.state, [each.last for each in after if each.last]
        statuses = (message.payload.get("status") for each in results for message in each.messages if message.payload)
        objectives = (each for id, _ in recall.quests_in_play(state) for _, each, _ in recall.objectives(state, id))
        asked = any(each.outcome == "confirm" for each in results)
        return asked or "failed" in statuses or any(each.lost and holds(state, each.lost) for each in objectives)

    def _mend(self, state: State, move: Gambit, node: Node) -> tuple[Key, str]:
        world = self._world
        if hosted := self._model.actions.rule_of.get(node):
            key = (*(self._key(hosted.host) if hosted.host else ()), "rules", hosted.place)
            return key, f"put a rule before it that will `refuse` with a warning `once`, {_SAYING_SO}"
        if move.verb == "go":
            advice = "add a way back, or an `if` that bars this way until it is safe"
            return ("rooms", state.here, "exits", move.target), f"{advice}, {_SAYING_SO}"
        key = self._key(move.target) if move.target in world.entities else self._key(state.here)
        if move.verb in ("eat", "drink", "sell", "give", "break"):
            return key, "mark it `keep: true`"
        if move.verb == "attack":
            return key, f"give them `defeated` effects, {_SAYING_SO}"
        return key, f"add a rule that will `refuse` it with a warning `once`, {_SAYING_SO}"

    def _key(self, id: str) -> Key:
        return ("rooms" if id in self._world.rooms else "things" if id in self._world.things else "npcs", id)

    def _cut_off(self, survey: Prospects) -> set[str]:
        return {id for id in self._world.rooms if self._model.claims.true("at", id) not in survey}

    def _left_behind(self, steps: Sequence[Trail], surveys: Sequence[Prospects]) -> Iterator[Finding]:
        """Things put down just before the way itself leaves a room for good."""
        for place, (before, after) in enumerate(pairwise(map(self._cut_off, surveys)), 1):
            if last := next((each for each in reversed(steps[:place]) if each.state.here in after - before), None):
                yield from self._stranding(steps[place].state, last.state, {})

    def _left_to_the_clock(self, steps: Sequence[Trail], first: Prospects) -> Iterator[Finding]:
        """Things put down in a room that a clock then closes, while the player dawdles."""
        leavings = {a.state.here: (a.state, b.state) for a, b in pairwise(steps) if a.state.here != b.state.here}
        for id, clock in self._world.definition.clocks.items():
            claims = (
                each.match for each in self._model.claim_of.values() if (each.kind, each.subject) == ("clock", id)
            )
            bounds = {bound for match in claims for bound in (match.low, match.high and match.high + 1) if bound}
            shut = self._cut_off(first)
            for value in sorted(bound for bound in bounds if bound < clock.length):
                closed = self._cut_off(self._survey(self._changed(steps[0].state, {}, {id: value}))) - shut
                shut |= closed
                for inside, outside in (each for room, each in leavings.items() if room in closed):
                    yield from self._stranding(outside, inside, {id: value})

    def _stranding(self, state: State, there: State, clocks: dict[str, int]) -> Iterator[Finding]:
        """The game itself warns of putting down what is marked `keep`."""
        things = [
            id for id in there.contents(PLAYER) if id in state.contents(PLAYER) and not self._world.things[id].keep
        ]

        def loses(left: Sequence[str]) -> bool:
            return self._lost(self._changed(state, dict.fromkeys(left, there.here), clocks))

        if things and loses(things) and not loses([]):
            for id in things.copy():
                things = fewer if loses(fewer := [each for each in things if each != id]) else things
            what = f"leaving {series(names.the(state, id) for id in things)} in {there.here}, which is later cut off,"
            advice = f"mark it `keep: true`, or `sweep` {there.here} when it closes"
            yield Finding(("things", things[0]), f"{what} {self._loss}; {advice}")

    def _changed(self, state: State, places: dict[str, str], clocks: dict[str, int]) -> State:
        turn = Turn(state, self._loop.verbs, effects.apply)
        for id, room in places.items():
            moving.place(turn, id, room)
        with suppress(Runaway):
            for id, value in clocks.items():
                effects.advance_clock(turn, id, max(0, value - state.get(t.CLOCKS, id)))
                ticks.settle(turn)
        return turn.state
