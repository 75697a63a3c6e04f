"""Avoids reading a token twice. The model holds one sequence; each other slot's is parked in memory."""

from tui_rpg.llm.worker.prefixes import Prefixes
from tui_rpg.llm.worker.runtime import Runtime, Snapshot
from tui_rpg.llm.worker.template import shared

MOST_PARKED = 8
_WORTH_KEEPING = 24
"""A prefix of fewer tokens is not worth a file."""
_WORTH_SWAPPING = 3
"""A swap costs about as much as reading this many tokens."""


class Slots:
    def __init__(self, runtime: Runtime, prefixes: Prefixes, budget: int) -> None:
        """`budget` is the bytes that parked slots may take."""
        self._runtime, self._prefixes, self._budget = runtime, prefixes, budget
        self._current: str | None = None
        self._parked: dict[str, Snapshot] = {}
        """Least recently used first."""
        self._spare: Snapshot | None = None
        """No longer needed, except for its memory."""

    def warm(self, slot: str, prefix: list[int]) -> None:
        """Has the prefix at hand, without losing anything that the slot has read beyond it."""
        parked = self._parked.get(slot)
        held = parked.tokens if parked else self._runtime.tokens if slot == self._current else []
        if held[: len(prefix)] != prefix:
            self.reach(slot, prefix, len(prefix))

    def reach(self, slot: str, tokens: list[int], prefix_length: int) -> None:
        """Leaves the model holding exactly these tokens, of which the first `prefix_length` are kept on disk."""
        runtime, prefix = self._runtime, tokens[:prefix_length]
        # Scores are not part of the state, so a prompt's last token is always read again.
        reusable = tokens[: max(prefix_length, len(tokens) - 1)]
        self._switch(slot, reusable)
        runtime.roll_back(shared(runtime.tokens, reusable))
        if len(prefix) >= _WORTH_KEEPING and len(runtime.tokens) <= len(prefix):
            self._reach_prefix(prefix)
        runtime.read(tokens[len(runtime.tokens) :])

    def _reach_prefix(self, prefix: list[int]) -> None:
        runtime = self._runtime
        if len(runtime.tokens) == len(prefix):
            if self._prefixes.has(prefix):
                return
        elif (kept := self._prefixes.load(prefix)) and runtime.restore(kept):
            return
        runtime.read(prefix[len(runtime.tokens) :])
        self._spare = runtime.snapshot(self._spare)
        self._prefixes.save(self._spare)

    def _switch(self, slot: str, wanted: list[int]) -> None:
        """Starts from whichever sequence shares most with `wanted`, be it this slot's or another's."""
        runtime = self._runtime
        best = max(self._parked.values(), key=lambda parked: shared(parked.tokens, wanted), default=None)
        if slot != self._current:
            if self._current is not None and runtime.tokens:
                self._parked[self._current], self._spare = runtime.snapshot(self._spare), None
            self._current, self._spare = slot, self._parked.pop(slot, self._spare)
        if best and shared(best.tokens, wanted) >= shared(runtime.tokens, wanted) + _WORTH_SWAPPING:
            runtime.restore(best)
        while len(self._parked) > MOST_PARKED or sum(each.buffer.size for each in self._parked.values()) > self._budget:
            self._spare = self._parked.pop(next(iter(self._parked)))
        if self._spare and self._spare.buffer.size > self._budget // 3:
            self._spare = None
