"""The odds of given texts, from the tree of their tokens. The model is asked only where the tree forks."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tui_rpg.llm.worker.runtime import Logits
from tui_rpg.llm.worker.template import shared

Tokens = tuple[int, ...]


def log_odds(
    options: Sequence[Tokens], scores_after: Callable[[list[Tokens]], Iterable[Logits]], endings: Collection[int]
) -> NDArray[np.float64]:
    """The log of each option's probability, for a model that must write one of them.

    The options must differ. `endings` are the tokens by which the model would end an option that another continues.
    `scores_after` is called once at most, with every fork. The first of them begins all the rest.
    """
    forks = sorted({one[: shared(one, other)] for one, other in pairwise(sorted(options))})
    odds = np.zeros(len(options))
    for fork, logits in zip(forks, scores_after(forks) if forks else (), strict=True):
        ways: dict[int | None, list[int]] = {}
        for index, option in enumerate(options):
            if option[: len(fork)] == fork:
                ways.setdefault(option[len(fork)] if len(option) > len(fork) else None, []).append(index)
        ending = np.logaddexp.reduce(logits[[token for token in endings if token not in ways]])
        scores = np.array([ending if token is None else logits[token] for token in ways], np.float64)
        for score, members in zip(scores - np.logaddexp.reduce(scores), ways.values(), strict=True):
            odds[members] += score
    return odds
