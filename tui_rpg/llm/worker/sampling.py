"""Picks each token of free text."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tui_rpg.llm.backend import MIN_P, REPEAT_PENALTY, TOP_K, Request
from tui_rpg.llm.worker.runtime import Logits
from tui_rpg.llm.worker.vocabulary import Vocabulary

_DISCOURAGEMENT = 8.0
"""In logits: enough to lose to any reasonable alternative."""


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def draw(scores: NDArray[np.floating], uniform: NDArray[np.floating], temperature: float) -> int:
    """Samples an index by the Gumbel-max trick.

    Scores differ in their last digits with how the prompt was split into batches, and so with what was cached.
    Giving each candidate its own noise means that this changes the choice only in a near tie.
    """
    return int(np.argmax(scores - max(0.0, temperature) * np.log(-np.log(np.clip(uniform, 1e-9, 1 - 1e-7)))))


class Sampler:
    def __init__(self, vocabulary: Vocabulary, request: Request) -> None:
        self._vocabulary, self._temperature = vocabulary, request.temperature
        self._random = generator(request.seed)
        self._written: list[int] = []
        self._discouraged: dict[tuple[int, ...], set[int]] = {}
        """The tokens that would complete a discouraged word, by the tokens that begin it."""
        self._openers: set[int] = set()
        """Discouraged words with no space before them. Inside a word, these are innocent syllables."""
        for word in filter(None, map(str.strip, request.discouraged)):
            for form in {word, word.lower(), word.capitalize()}:
                self._discourage(vocabulary.plain(" " + form), opener=False)
                self._discourage(vocabulary.plain(form), opener=True)

    def _discourage(self, tokens: Sequence[int], *, opener: bool) -> None:
        if opener and len(tokens) == 1 and not self._vocabulary.piece(tokens[0]).startswith(b" "):
            self._openers.add(tokens[0])
        elif tokens:
            self._discouraged.setdefault(tuple(tokens[:-1]), set()).add(tokens[-1])

    def pick(self, logits: Logits) -> int:
        vocabulary, written = self._vocabulary, self._written
        for token, count in Counter(written).items():
            logits[token] -= REPEAT_PENALTY * count
        avoided = set() if written and vocabulary.piece(written[-1])[-1:].isalpha() else set(self._openers)
        for beginning, completions in self._discouraged.items():
            if not beginning or tuple(written[-len(beginning) :]) == beginning:
                avoided |= completions
        logits[list(avoided)] -= _DISCOURAGEMENT

        count = min(TOP_K, logits.size)
        best = np.argpartition(logits, -count)[-count:].tolist()
        allowed = [token for token in best if token in vocabulary.endings or not vocabulary.is_marker(token)]
        candidates = np.array(allowed or [vocabulary.eos])
        candidates = candidates[logits[candidates] >= logits[candidates].max() + np.log(MIN_P)]
        uniform = self._random.random(logits.size)[candidates]
        written.append(int(candidates[draw(logits[candidates], uniform, self._temperature)]))
        return written[-1]
