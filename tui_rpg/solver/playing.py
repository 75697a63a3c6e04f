"""Types lines into the real game, and counts them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol

from tui_rpg.parser.reading import Context
from tui_rpg.rules.actions.waiting import LONGEST_WAIT
from tui_rpg.rules.engine import Resolution
from tui_rpg.rules.turn import Verb
from tui_rpg.solver import moves
from tui_rpg.solver.graph import Node
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.world import tables as t
from tui_rpg.world.state import State, Table

_PHRASINGS = 6
_NODES_TO_A_TURN = 5_000
_RETRIES = 12
_IDLING = 40
_FLEETING = frozenset(("at", "here", "dark", "alone", "noticed"))
_COUNTED: tuple[Table[Any], ...] = (t.VARS, t.MONEY, t.BEHAVIOUR, t.ATTITUDE, t.DEEDS)


class Played(Protocol):
    @property
    def resolution(self) -> Resolution: ...
    @property
    def context(self) -> Context: ...
    @property
    def liberty(self) -> str: ...


class Playable(Protocol):
    verbs: dict[str, Verb]

    def play(self, state: State, line: str, context: Context) -> Played: ...


@dataclass(frozen=True)
class Trail:
    """A state, and the lines that led to it."""

    state: State
    before: Trail | None = None
    line: str = ""
    clean: bool = True
    """It was carried out, and got more than a deflection."""
    last: Resolution | None = None

    def __iter__(self) -> Iterator[Trail]:
        """From the start."""
        found: list[Trail] = [self]
        while found[-1].before:
            found.append(found[-1].before)
        return reversed(found)

    @property
    def ending(self) -> str:
        return self.state.get(t.ENDING)

    @property
    def commands(self) -> list[str]:
        """As a walkthrough would have them."""
        return [each.line if each.clean else f"! {each.line}" for each in self if each.line]


class Spent(Exception):
    """The budget has run out."""


class Typist:
    def __init__(self, model: WorldModel, game: Playable, budget: int) -> None:
        self.model, self._game, self.left = model, game, budget

    def think(self) -> None:
        """A survey counts as a turn, or as several in a very large world."""
        self._spend(1 + len(self.model.graph.wanted) // _NODES_TO_A_TURN)

    def _spend(self, turns: int) -> None:
        if self.left <= 0:
            raise Spent
        self.left = max(0, self.left - turns)

    def type(self, trail: Trail, line: str) -> Trail | None:
        """None if nothing came of it. A warning is answered with a yes."""
        context = Context()
        for typed in (line, "yes"):
            self._spend(1)
            played = self._game.play(trail.state, typed, context)
            result, context = played.resolution, played.context
            if played.liberty or result.outcome in ("question", "not_understood"):
                return None
            trail = Trail(result.state, trail, typed, result.outcome == "done" and not result.deflected, result)
            if result.outcome != "confirm":
                return trail if result.events else None
        return None

    def make(self, trail: Trail, move: Gambit, aim: Node) -> Trail | None:
        """Tries its wordings, and its luck, until something changes. None if nothing does."""
        if move == WAIT:
            return self._wait(trail, aim)
        best = None
        for line in islice(moves.lines(move, trail.state, self._game.verbs), _PHRASINGS):
            after = self.type(trail, line)
            for _ in range(_RETRIES):
                rolled = after and after.last and any(each.type == "roll" for each in after.last.messages)
                if not after or after.ending or self.has(after, aim) or after.state.here != trail.state.here:
                    break
                if not (rolled or move.dogged) or not (again := self.type(after, line)):
                    break
                after = again
            if after and (after.state.here != trail.state.here or self.gist(after.state) != self.gist(trail.state)):
                if self.has(after, aim) or after.ending or not (move.words or move.facts):
                    return after
                best = best or after
        return best

    def _wait(self, trail: Trail, aim: Node) -> Trail | None:
        claim = self.model.claim_of.get(aim)
        for _ in range(_IDLING):
            far = claim.distance(trail.state) if claim and claim.kind in ("clock", "time") else 1
            after = self.type(trail, f"wait {min(far, LONGEST_WAIT)}" if far > 1 else "wait")
            if after is None or after.ending or self.has(after, aim):
                return after
            arrived = self._company(after.state) - self._company(trail.state)
            trail = after
            if arrived and far == 1:
                return trail
        return None

    def _company(self, state: State) -> set[str]:
        return {id for id in state.contents(state.here) if id in state.world.npcs}

    def has(self, trail: Trail, aim: Node) -> bool:
        claim = self.model.claim_of.get(aim)
        return claim is not None and claim.holds(trail.state)

    def gist(self, state: State) -> object:
        """Equal for two states between which nothing has happened that the model knows to matter."""

        def build() -> object:
            claims = self.model.claim_of
            truths = tuple(node for node in self.model.truths(state) if claims[node].kind not in _FLEETING)
            return (
                state.here,
                truths,
                *(frozenset(state.rows(table).items()) for table in _COUNTED),
                frozenset(self._company(state)),
            )

        return state.memo("gist", build)
