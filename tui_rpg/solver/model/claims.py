"""What a condition can ask of a state, and what an effect can make of it, in the same terms."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from tui_rpg import numerals
from tui_rpg.english import fold, stems
from tui_rpg.perception import conditions, scope, standing
from tui_rpg.perception.text import fill
from tui_rpg.solver.graph import ALWAYS, NEVER, Graph, Node
from tui_rpg.world import tables as t
from tui_rpg.world.fields import NOWHERE, PLAYER, Match
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State, Table
from tui_rpg.world.talk_tables import PLOYS
from tui_rpg.world.traces import YIELDED

Reading = Callable[[State, str], Any]
_FALSE = Match(equals=0)


def _table(table: Table[Any]) -> Reading:
    return lambda state, key: state.get(table, key)


def _set(table: Table[Any]) -> Reading:
    return lambda state, key: state.get(table, key) is not None


def _met(state: State, phrase: str) -> bool:
    phrase = fill(state, phrase)
    return any(all(state.get(t.WORDS, word) for word in stems(each)) for each in (phrase, numerals.in_digits(phrase)))


def _stage(state: State, id: str) -> str:
    progress = state.get(t.QUESTS, id)
    return state.world.quests[id].stages[progress.stage].id if progress.status == "active" else ""


def _objective(state: State, key: str) -> bool:
    id, stage, number = key.rsplit("/", 2)
    progress = state.get(t.QUESTS, id)
    return progress.stage == int(stage) and int(number) in progress.done


def _heard_of(state: State, key: str) -> bool:
    mind, _, kind = key.partition("/")
    return any(report.deed.startswith(f"{kind}: ") for report in state.get(t.REPORTS, mind))


READINGS: dict[str, Reading] = {
    "at": lambda state, room: state.here == room,
    "has": scope.carried,
    "wearing": lambda state, id: state.get(t.WORN, id) and state.get(t.WHERE, id) == PLAYER,
    "here": lambda state, id: scope.room_of(state, id) == state.here and not state.get(t.DEAD, id),
    "located": lambda state, id: state.get(t.WHERE, id) or NOWHERE,
    "visited": lambda state, room: bool(state.get(t.VISITED, room)),
    "seen": _set(t.SEEN),
    "heard": _table(t.HEARD_OF),
    "revealed": _table(t.REVEALED),
    "identified": _table(t.IDENTIFIED),
    "learned": _set(t.FACTS),
    "knows": conditions.believes,
    "sure": conditions.sure,
    "disproved": conditions.disproved,
    "met": _met,
    "open": _table(t.OPEN),
    "locked": _table(t.LOCKED),
    "lit": _table(t.LIT),
    "dead": _table(t.DEAD),
    "state": lambda state, id: state.get(t.MODE, id) or "normal",
    "vars": _table(t.VARS),
    "attitude": _table(t.ATTITUDE),
    "obliges": standing.compliance,
    "behaviour": _table(t.BEHAVIOUR),
    "npc_knows": lambda state, key: key.partition("/")[2] in state.get(t.NPC_FACTS, key.partition("/")[0]),
    "heard_of": _heard_of,
    "did": lambda state, kind: any(key.startswith(f"{kind}: ") for key in state.rows(t.DEEDS)),
    "deed": lambda state, key: state.get(t.DEEDS, fill(state, key)) is not None,
    "reputation": lambda state, _: conditions.reputation(state),
    "stat": _table(t.STATS),
    "money": _table(t.MONEY),
    "health": lambda state, _: state.get(t.HEALTH, PLAYER),
    "time": _table(t.TICK),
    "clock": _table(t.CLOCKS),
    "running": _table(t.RUNNING),
    "quest": lambda state, id: state.get(t.QUESTS, id).status,
    "stage": _stage,
    "objective": _objective,
    "happened": _set(t.HAPPENED),
    "race": lambda state, _: fold(state.get(t.CHARACTER, "race")),
    "profession": lambda state, _: fold(state.get(t.CHARACTER, "profession")),
    "dark": lambda state, _: scope.light(state) == "dark",
    "alone": lambda state, _: not scope.company(state),
    "noticed": scope.has_noticed,
    "used": _table(t.RULES_USED),
    "asked": _table(t.TOPICS_ASKED),
    "confronted": _table(t.LIES_CONFRONTED),
    "bluffed": lambda state, key: bool((ploy := state.get(PLOYS, key)) and ploy.won),
    "yielded": _table(YIELDED),
    "ending": _table(t.ENDING),
}


@dataclass(frozen=True)
class StateClaim:
    """That one value of the state passes a test, or that it fails it."""

    kind: str
    subject: str
    match: Match
    negated: bool

    def accepts(self, value: int | str) -> bool:
        return self.match.accepts(value) != self.negated

    def holds(self, state: State) -> bool:
        return self.accepts(READINGS[self.kind](state, self.subject))

    def is_served_by(self, change: int) -> bool:
        """Whether adding this much could make it true."""
        low, high = self.match.low, self.match.high
        if (low is None) == (high is None):
            return change != 0
        return change * (1 if (high is None) != self.negated else -1) > 0

    def distance(self, state: State) -> int:
        """How far a number is from passing. 0 for anything else."""
        value, match = READINGS[self.kind](state, self.subject), self.match
        if isinstance(value, bool | str):
            return 0
        bounds = [each for each in (match.equals, match.low, match.high) if isinstance(each, int)]
        near = [each + step for each in bounds for step in (-1, 0, 1) if self.accepts(each + step)]
        return min((abs(each - value) for each in near), default=0)


class Claims:
    """Makes nodes of conditions, and leads each change to the claims that it would make true."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.nodes: dict[StateClaim, Node] = {}
        self.conditions: dict[int, Node] = {}
        """By the identity of each condition that was met with."""
        self.amounts: dict[tuple[Node, Node], int] = {}
        """How far each cause moves the number that a claim is about."""
        self._values: dict[tuple[str, str], list[tuple[Node, int | str]]] = defaultdict(list)
        self._changes: dict[tuple[str, str], list[tuple[Node, int]]] = defaultdict(list)

    def test(self, kind: str, subject: str, match: Match, wanted: bool = True) -> Node:
        claim = StateClaim(kind, subject, match, not wanted)
        if claim not in self.nodes:
            self.nodes[claim] = self._graph.named(claim)
        return self.nodes[claim]

    def true(self, kind: str, subject: str = "", wanted: bool = True) -> Node:
        return self.test(kind, subject, _FALSE, not wanted)

    def false(self, kind: str, subject: str = "") -> Node:
        return self.true(kind, subject, False)

    def equals(self, kind: str, subject: str, value: int | str, wanted: bool = True) -> Node:
        return self.test(kind, subject, Match(equals=value), wanted)

    def of(self, condition: Condition | None, wanted: bool = True, room: str = "") -> Node:
        """That it holds or, if it is not `wanted`, that it doesn't. `room` is the player's, where that is known."""
        parts = self._parts(condition, wanted, room) if condition else ()
        node = self._graph.all(*parts) if wanted else self._graph.any(*parts)
        if condition and wanted and not room:
            self.conditions[id(condition)] = node
        return node

    def sets(self, cause: Node, kind: str, subject: str = "", value: int | str = True) -> None:
        self._values[kind, subject].append((cause, value))

    def adds(self, cause: Node, kind: str, subject: str, change: int) -> None:
        self._changes[kind, subject].append((cause, change))

    def link(self) -> None:
        """Once all claims and changes are known."""
        for claim, node in self.nodes.items():
            for cause, value in self._values.get((claim.kind, claim.subject), ()):
                if claim.accepts(value):
                    self._graph.lead(cause, node)
            for cause, change in self._changes.get((claim.kind, claim.subject), ()):
                if claim.is_served_by(change):
                    self._graph.lead(cause, node)
                    self.amounts[cause, node] = abs(change)

    def _parts(self, c: Condition, wanted: bool, room: str) -> Iterator[Node]:
        one_of = self._graph.any if wanted else self._graph.all
        for key in sorted(c.model_fields_set):
            value = getattr(c, key)
            if value is None:
                yield ALWAYS if wanted else NEVER
            elif key in ("not_", "all"):
                yield from (self.of(each, wanted == (key == "all"), room) for each in value)
            elif key == "any":
                yield one_of(*(self.of(each, wanted, room) for each in value))
            elif key == "at" and room:
                yield ALWAYS if (room in value) == wanted else NEVER
            elif key == "at":
                yield one_of(*(self.true("at", id, wanted) for id in value))
            elif key == "here" and wanted:
                yield from (self._graph.named("here", id) for id in value)
            elif key in ("race", "profession"):
                yield one_of(*(self.equals(key, "", fold(name), wanted) for name in value))
            elif key == "quest":
                for id, names in value.items():
                    yield one_of(*(self.equals("quest" if n in _STATUSES else "stage", id, n, wanted) for n in names))
            elif key == "npc_knows":
                yield from (self.true(key, f"{id}/{fact}", wanted) for id, facts in value.items() for fact in facts)
            elif key == "heard_of":
                yield from (self.true(key, f"{id}/{kind}", wanted) for id, kind in value.items())
            elif isinstance(value, dict):
                for id, each in value.items():
                    yield self.test(key, id, each if isinstance(each, Match) else Match(equals=each), wanted)
            elif isinstance(value, Match):
                yield self.test(key, "", value, wanted)
            elif isinstance(value, bool):
                yield self.true(key, "", wanted == value)
            else:
                yield from (self.true("vars" if key == "flag" else key, id, wanted) for id in value)


_STATUSES = ("unstarted", "offered", "active", "done", "failed")
