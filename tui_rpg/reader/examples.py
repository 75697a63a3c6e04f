"""Sets of labelled example phrasings, and which of their labels a line is nearest."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from tui_rpg.reader import encoder
from tui_rpg.reader.overlap import WordIndex

if TYPE_CHECKING:
    from tui_rpg.reader.encoder import Vectors

SURE = 0.7
"""From this score on, the nearest label is nearly always right."""
LIKELY = 0.5
"""Below this it is more often wrong."""
_SHARES = (0.6, 0.25, 0.15)
"""What a label's three nearest examples count for, so that one stray example decides little."""


class Nearest(NamedTuple):
    label: str
    score: float
    """Up to 1. It depends on the label's own examples alone, so adding a label moves no other."""


class Examples:
    """Make one for each set and keep it: its examples are embedded on first use, and large sets are cached on disk."""

    def __init__(self, labelled: Mapping[str, Sequence[str]]) -> None:
        labelled = {label: texts for label, texts in labelled.items() if texts}
        self._texts = [text for texts in labelled.values() for text in texts]
        ends = list(accumulate(map(len, labelled.values())))
        self._ranges = dict(zip(labelled, map(slice, (0, *ends), ends), strict=False))
        self._vectors: Vectors | None = None
        self._embedding = Lock()

    def nearest(self, text: str, most: int = 5, among: Container[str] | None = None) -> list[Nearest]:
        """The best first."""
        scores = self._scores(text) if self._texts else []
        rated = [
            Nearest(label, _blend(scores[places]))
            for label, places in self._ranges.items()
            if among is None or label in among
        ]
        return sorted(rated, key=lambda each: -each.score)[:most]

    def prepare(self) -> None:
        """Does now, on any thread, what the first line would otherwise wait for."""
        self.nearest("")

    def _scores(self, text: str) -> list[float]:
        if not (model := encoder.current()):
            return self._by_words.scores(text)
        with self._embedding:
            if self._vectors is None:
                self._vectors = model.embed_all(self._texts)
        # einsum runs on this thread, where a matrix product would wake a pool of them.
        from numpy import einsum

        scores: list[float] = einsum("ij,j->i", self._vectors, model.embed(text)).tolist()
        return scores

    @cached_property
    def _by_words(self) -> WordIndex:
        return WordIndex(self._texts)


def _blend(scores: list[float]) -> float:
    best = sorted(scores, reverse=True)[: len(_SHARES)]
    if best[0] > 0.97:
        return best[0]
    return sum(share * score for share, score in zip(_SHARES, best, strict=False)) / sum(_SHARES[: len(best)])


def likeness(text: str, others: Sequence[str]) -> list[float] | None:
    """The cosine of a line with each of a few texts, or None with no encoder."""
    model = encoder.current()
    if model is None:
        return None
    vector = model.embed(text)
    return [float(vector.dot(model.embed(other))) for other in others]
