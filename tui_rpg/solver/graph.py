"""A graph in which each node is reached once enough of its children are, and the cheapest way to every node."""

import heapq
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from tui_rpg.solver.moves import Gambit

Node = int
ALWAYS: Node = 0
NEVER: Node = 1
VAGUE = 60
"""The cost of a way that may exist, though the model can't say which move it would take."""


class Graph:
    def __init__(self) -> None:
        self.children: list[list[Node]] = []
        self.parents: list[list[Node]] = []
        self.wanted: list[int] = []
        self.costs: list[int] = []
        self.moves: dict[Node, Gambit] = {}
        self.vague_nodes: set[Node] = set()
        self._shared: dict[object, Node] = {}
        self._add(0, ())
        self._add(1, ())

    def named(self, *name: object) -> Node:
        """A node that is reached by any one of those that are later said to `lead` to it."""
        if name not in self._shared:
            self._shared[name] = self._add(1, ())
        return self._shared[name]

    def lead(self, cause: Node, result: Node) -> None:
        if cause != NEVER and cause not in self.children[result]:
            self.children[result].append(cause)
            self.parents[cause].append(result)

    def all(self, *nodes: Node) -> Node:
        unique = dict.fromkeys(nodes)
        return self.some(len(unique), unique)

    def any(self, *nodes: Node) -> Node:
        return self.some(1, nodes)

    def some(self, count: int, nodes: Iterable[Node]) -> Node:
        unique = dict.fromkeys(nodes)
        count -= ALWAYS in unique
        rest = tuple(node for node in unique if node not in (ALWAYS, NEVER))
        if count <= 0 or count > len(rest):
            return ALWAYS if count <= 0 else NEVER
        if len(rest) == 1:
            return rest[0]
        if (count, rest) not in self._shared:
            self._shared[count, rest] = self._add(count, rest)
        return self._shared[count, rest]

    def by(self, move: Gambit, *needs: Node, cost: int = 1) -> Node:
        """The player makes a move."""
        if (need := self.all(*needs)) == NEVER:
            return NEVER
        node = self._add(1, (need,), cost)
        self.moves[node] = move
        return node

    def somehow(self, *needs: Node) -> Node:
        if (need := self.all(*needs)) == NEVER:
            return NEVER
        if (VAGUE, need) not in self._shared:
            self._shared[VAGUE, need] = node = self._add(1, (need,), VAGUE)
            self.vague_nodes.add(node)
        return self._shared[VAGUE, need]

    def unlikely(self, need: Node, cost: int) -> Node:
        return NEVER if need == NEVER else self._add(1, (need,), cost)

    def survey(
        self, given: Collection[Node], extra: Mapping[Node, Node], tolls: Mapping[Node, int], barred: Collection[Node]
    ) -> "Prospects":
        """`given` are reached already, and each key of `extra` has one more child."""
        parents, costs, lacking = self.parents, self.costs, self.wanted.copy()
        sums = [0] * len(lacking)
        also: dict[Node, list[Node]] = {}
        for parent, child in extra.items():
            also.setdefault(child, [*parents[child]]).append(parent)
        for node in (*barred, *given):
            lacking[node] = -1
        queue = [(0, node) for node in sorted({ALWAYS, *given})]
        reached: dict[Node, tuple[int, int]] = {}
        while queue:
            cost, node = heapq.heappop(queue)
            reached[node] = (len(reached), cost)
            for parent in also[node] if node in also else parents[node]:
                lacking[parent] -= 1
                sums[parent] += cost
                if lacking[parent] == 0:
                    heapq.heappush(queue, (sums[parent] + costs[parent] + tolls.get(parent, 0), parent))
        return Prospects(self, frozenset(given), extra, reached)

    def _add(self, wanted: int, children: Iterable[Node], cost: int = 0) -> Node:
        node = len(self.wanted)
        self.children.append(list(children))
        self.parents.append([])
        self.wanted.append(wanted)
        self.costs.append(cost)
        for child in self.children[node]:
            self.parents[child].append(node)
        return node


@dataclass(frozen=True)
class Prospects:
    """All that can be reached from one state."""

    graph: Graph
    given: frozenset[Node]
    extra: Mapping[Node, Node]
    reached: Mapping[Node, tuple[int, int]]
    """For each, its place in the order of reaching, and its cost."""

    def __contains__(self, node: Node) -> bool:
        return node in self.reached

    def cost(self, node: Node) -> int:
        return self.reached[node][1]

    def children(self, node: Node) -> list[Node]:
        own = self.graph.children[node]
        return [*own, self.extra[node]] if node in self.extra else own

    def supports(self, node: Node) -> list[Node]:
        """The children by which it was reached."""
        if node in self.given:
            return []
        found = sorted(filter(self.reached.__contains__, self.children(node)), key=self.reached.__getitem__)
        return found[: self.graph.wanted[node]]
