"""How many threads to run. They meet after every operation, so one that has lost its core holds up all the rest."""

import math
import time

import psutil

from tui_rpg.llm import machine

_WINDOW_SECONDS = 0.3
_LONG_BATCH = 16
"""Its operations are long enough to bear a busy core, and it would be stuck with too few threads if the load passed."""
_WORTH_A_THREAD = 0.55
"""The part of a core that must be free. A busy program that shares one with a thread takes at least half of it."""


class Threads:
    def __init__(self, fixed: int) -> None:
        """With `fixed` 0, the count follows the cores that other programs leave free."""
        self._cpus = machine.allowed_cpus()
        self._adapts = not fixed
        self.most = self._count = min(fixed, len(self._cpus)) or machine.cores()
        self._since, self._others = time.monotonic(), self._seconds_used_by_others()

    def for_batch(self, tokens: int) -> int:
        if not self._adapts or tokens >= _LONG_BATCH:
            return self.most
        if time.monotonic() - self._since >= _WINDOW_SECONDS:
            self._recount()
        return self._count

    def _recount(self) -> None:
        now, others = time.monotonic(), self._seconds_used_by_others()
        free = len(self._cpus) - (others - self._others) / (now - self._since)
        self._count = max(1, min(self.most, math.floor(free + 1 - _WORTH_A_THREAD)))
        self._since, self._others = now, others

    def _seconds_used_by_others(self) -> float:
        every = psutil.cpu_times(percpu=True)
        ours = [every[cpu] for cpu in self._cpus] if max(self._cpus) < len(every) else every
        # Time at a lowered priority isn't counted: those programs give way.
        return float(sum(cpu.user + cpu.system for cpu in ours)) - time.process_time()
