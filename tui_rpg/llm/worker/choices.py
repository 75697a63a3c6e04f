"""Chooses among given texts by walking the tree of their tokens. The model is asked only where the tree forks."""

import heapq
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from tui_rpg.llm.worker import sampling
from tui_rpg.llm.worker.runtime import Logits
from tui_rpg.llm.worker.template import shared

_SECOND_THOUGHTS = 2
"""How many more forks may be tried, once there is an answer, in case a likelier one lies behind them."""


@dataclass(frozen=True, order=True)
class _Branch:
    doubt: float
    """The negative log of its probability."""
    members: tuple[int, ...]
    """The options that lie this way."""


def choose(
    options: Sequence[list[int]],
    scores_after: Callable[[list[int]], Logits],
    endings: Collection[int],
    temperature: float,
    seed: int,
) -> tuple[int, float]:
    """An option's index and its probability among them all: the likeliest at temperature 0, and else a sample.

    The options must differ. `endings` are the tokens by which the model would end an option that another continues.
    """

    def fork(branch: _Branch) -> list[_Branch]:
        # In sorted order, what the first and the last share is shared by all.
        first, *_, last = sorted(options[member] for member in branch.members)
        depth = shared(first, last)
        ways: dict[int | None, list[int]] = {}
        for member in branch.members:
            ways.setdefault(options[member][depth] if depth < len(options[member]) else None, []).append(member)
        logits = scores_after(first[:depth])
        ending = np.logaddexp.reduce(logits[[token for token in endings if token not in ways]])
        scores = np.array([ending if token is None else logits[token] for token in ways], np.float64)
        doubts = np.logaddexp.reduce(scores) - scores
        return [_Branch(branch.doubt + doubt, tuple(way)) for doubt, way in zip(doubts, ways.values(), strict=True)]

    random = sampling.generator(seed)
    passed: list[_Branch] = []
    chosen = _Branch(0.0, tuple(range(len(options))))
    while len(chosen.members) > 1:
        branches = fork(chosen)
        scores = np.array([-branch.doubt for branch in branches])
        chosen = branches.pop(sampling.draw(scores, random.random(len(branches)), temperature))
        passed += branches

    heapq.heapify(passed)
    tries = _SECOND_THOUGHTS
    while temperature <= 0 and passed and passed[0] < chosen:
        branch = heapq.heappop(passed)
        if len(branch.members) == 1:
            chosen = branch
        elif tries:
            tries -= 1
            for twig in fork(branch):
                heapq.heappush(passed, twig)
    return chosen.members[0], float(np.exp(-chosen.doubt))
