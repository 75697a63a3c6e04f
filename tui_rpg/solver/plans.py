"""Reads a plan off a survey: how far a goal is, and the steps towards it that could be taken now."""

from dataclasses import dataclass
from functools import cached_property

from tui_rpg.solver.graph import Node, Prospects
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.world.state import State

_BY_WALKING = ("at", "here")
_VAGUENESS = 6
_FARTHEST = 12
"""How much a number's distance can count for."""


@dataclass(frozen=True)
class PlanStep:
    """A walk, and then a move."""

    route: tuple[Node, ...]
    move: Gambit | None
    aim: Node
    """The claim that it should make true."""
    blame: Node
    """What to think less of, if it doesn't."""


class Plan:
    def __init__(self, model: WorldModel, state: State, survey: Prospects, goal: Node) -> None:
        self._model, self._state, self._survey, self._goal = model, state, survey, goal
        self._shortfalls: dict[Node, int] = {}
        self._routes: dict[Node, tuple[Node, ...] | None] = {}

    @cached_property
    def nodes(self) -> list[Node]:
        found, pending = {self._goal: None}, [self._goal]
        while pending:
            fresh = [each for each in self._supports(pending.pop()) if each not in found]
            found.update(dict.fromkeys(fresh))
            pending += fresh
        return list(found)

    @cached_property
    def length(self) -> int:
        """How much is left to do, walking aside."""
        claims, graph, total = self._model.claim_of, self._model.graph, 0
        for node in self.nodes:
            if node in graph.vague_nodes:
                total += _VAGUENESS
            elif node in claims and node not in self._survey.given and claims[node].kind not in _BY_WALKING:
                total += 1 + min(claims[node].distance(self._state), _FARTHEST)
        return total + _VAGUENESS * sum(self._shortfalls.values())

    @property
    def is_vague(self) -> bool:
        return not self._model.graph.vague_nodes.isdisjoint(self.nodes) or any(self._shortfalls.values())

    @property
    def contradictions(self) -> list[Node]:
        """Where it would part with a thing that it also counts on carrying."""
        about = [
            (node, claim) for node in self.nodes if (claim := self._model.claim_of.get(node)) and claim.kind == "has"
        ]
        kept = {claim.subject for _, claim in about if claim.negated}
        return [
            node
            for node, claim in about
            if not claim.negated and claim.subject in kept and node not in self._survey.given
        ]

    def steps(self) -> list[PlanStep]:
        """The nearest first, and waiting last."""
        claims, given = self._model.claim_of, self._survey.given
        aims = [node for node in self.nodes if node in claims and node not in given]
        found = [step for aim in aims if claims[aim].kind not in _BY_WALKING for step in self._towards(aim, aim)]
        found += [
            step for aim in [*self._shortfalls] for deed in self._supports(aim) for step in self._towards(deed, aim)
        ]
        if not found and self._goal not in claims:
            found = self._towards(self._goal, self._goal)
        found.sort(key=lambda step: (step.move == WAIT, len(step.route)))
        # A room that only a rule leads to is an aim like any other.
        others = [step for aim in aims if self._is_room(aim) for step in self._towards(aim, aim)]
        leaving = [step for aim in aims if claims[aim].kind in _BY_WALKING for step in self._towards(aim, aim)]
        return [*found, *(step for step in others if step.move and step.move.verb != "go")] or leaving

    def every_step(self) -> list[PlanStep]:
        """All that could be done now, whatever it would lead to. The cheapest first."""
        moves = sorted(filter(self._survey.__contains__, self._model.graph.moves), key=self._survey.cost)
        return [step for node in moves for step in self._towards(node, self._goal)]

    def is_at_hand(self, move: Node) -> bool:
        """Whether it could be made now, without walking anywhere."""
        needs = self._needs(move)
        return needs is not None and needs[0] == [move] and self._survey.given.issuperset(needs[1])

    def _supports(self, node: Node) -> list[Node]:
        """A reputation takes several deeds, since each counts only once."""
        claim, survey = self._model.claim_of.get(node), self._survey
        if claim is None or claim.kind != "reputation" or node in survey.given:
            return survey.supports(node)
        lacking, deeds = claim.distance(self._state), list[Node]()
        for each in sorted(filter(survey.__contains__, survey.children(node)), key=survey.cost):
            if lacking > 0 and (amount := self._model.claims.amounts.get((each, node))):
                lacking -= amount
                deeds.append(each)
        self._shortfalls[node] = max(0, lacking)
        return deeds or survey.supports(node)

    def _is_room(self, node: Node) -> bool:
        claim = self._model.claim_of.get(node)
        return claim is not None and claim.kind == "at" and claim.negated

    def _needs(self, top: Node) -> tuple[list[Node], list[Node], list[Node]] | None:
        """The moves that lead straight to it, the rooms they need, and all between. None if more must come first."""
        graph, survey = self._model.graph, self._survey
        moves, rooms, seen = [top] * (top in graph.moves), list[Node](), dict[Node, None]()
        pending = survey.supports(top)
        while pending:
            if (node := pending.pop()) in seen:
                continue
            seen[node] = None
            if self._is_room(node):
                rooms.append(node)
            elif claim := self._model.claim_of.get(node):
                if node not in survey.given and claim.kind not in _BY_WALKING:
                    return None
            elif node in graph.vague_nodes:
                return None
            else:
                moves += [node] * (node in graph.moves)
                pending += survey.supports(node)
        return moves, rooms, list(seen)

    def _route(self, room: Node) -> tuple[Node, ...] | None:
        """None if it takes more than walking."""
        start, walked = room, list[Node]()
        while room not in self._survey.given and room not in self._routes:
            moves, rooms, _ = self._needs(room) or ([], [], [])
            if len(moves) != 1 or self._model.graph.moves[moves[0]].verb != "go" or not rooms:
                self._routes[start] = None
                return None
            walked.append(moves[0])
            room = max(rooms, key=self._survey.reached.__getitem__)
        rest = self._routes.get(room, ())
        self._routes[start] = None if rest is None else (*rest, *reversed(walked))
        return self._routes[start]

    def _towards(self, top: Node, aim: Node) -> list[PlanStep]:
        model = self._model
        if (needs := self._needs(top)) is None:
            return []
        moves, rooms, between = needs
        routes = {room: route for room in rooms if (route := self._route(room)) is not None}
        if len(routes) < len(rooms):
            return []
        # The deepest move comes first, as when someone must be waited for before they can be asked.
        blame = moves[-1] if moves else next(iter(self._survey.supports(top)), top)
        move = model.graph.moves.get(blame)
        steps = [PlanStep(route, move or (None if route else WAIT), aim, blame) for route in routes.values() or [()]]
        if len(rooms) > 1:  # what it needs is in different places, so something must be fetched
            for id in model.world.bodies:
                place = self._needs(model.placed(id)) if model.placed(id) in between else None
                if place and place[1] and (route := routes.get(place[1][0])) is not None:
                    fetch = (
                        Gambit("order", actor=id, forms=("follow me",))
                        if id in model.world.npcs
                        else Gambit("take", id)
                    )
                    steps.append(PlanStep(route, fetch, aim, blame))
        return sorted(steps, key=lambda step: -len(step.route))
