"""Sorts a line into one of many labels, with odds that can be trusted.

A linear head on the encoder's vectors and the odds of the line's own words each get about half of real lines right,
and they err on different ones. With no encoder, the words decide alone.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING

from tui_rpg.reader import encoder
from tui_rpg.reader.examples import Nearest
from tui_rpg.reader.word_odds import WordOdds

if TYPE_CHECKING:
    from tui_rpg.reader.encoder import Vectors

_STEPS, _RATE, _MOMENTUM, _SHARPNESS = 60, 0.04, 0.9, 15
_WORDS_ALONE, _WORDS, _MEANING = 1.4, 0.62, 0.42
"""Weights, chosen so that a probability is about the share of such lines that are read right."""
hurried = Event()
"""Set where someone is watching the screen: the words then decide alone while the examples are first embedded."""


class Classifier:
    def __init__(self, labelled: Mapping[str, Sequence[str]]) -> None:
        self._labels, self._groups = list(labelled), list(labelled.values())
        self._texts = [text for texts in labelled.values() for text in texts]
        self._classes = [place for place, texts in enumerate(labelled.values()) for _ in texts]
        self._known = {_plain(text): label for label, texts in labelled.items() for text in texts}
        self._head: Vectors | None = None
        self._vectors: Vectors | None = None
        self._training = Lock()

    def rank(self, text: str, most: int = 5) -> list[Nearest]:
        """The likeliest labels first, each with its probability."""
        if label := self._known.get(_plain(text)):
            return [Nearest(label, 1.0)]
        scores = [_WORDS_ALONE * each for each in self._by_words.scores(text)]
        if (model := encoder.current()) and self._is_ready():
            from numpy import einsum

            head = self._trained(model)
            meanings = (einsum("i,ij->j", model.embed(text), head[:-1]) + head[-1]).tolist()
            scores = [_WORDS * one + _MEANING * other for one, other in zip(scores, meanings, strict=True)]
        best = max(scores)
        odds = [math.exp(each - best) for each in scores]
        total = sum(odds)
        return [Nearest(label, each / total) for each, label in nlargest(most, zip(odds, self._labels, strict=True))]

    def nearness(self, text: str, label: str) -> float | None:
        """The cosine of a line with the nearest of a label's examples, or None where the words decide alone."""
        if not ((model := encoder.current()) and self._is_ready()):
            return None
        if label not in self._labels:
            return 1.0
        from numpy import einsum

        if self._vectors is None:
            self._vectors = model.embed_all(self._texts)
        first = self._classes.index(place := self._labels.index(label))
        return float(
            einsum("ij,j->i", self._vectors[first : first + len(self._groups[place])], model.embed(text)).max()
        )

    @cached_property
    def _by_words(self) -> WordOdds:
        return WordOdds(self._groups)

    def prepare(self) -> None:
        """Does now, on any thread, what the first line would otherwise wait for."""
        self._by_words.scores("")
        if model := encoder.current():
            self._trained(model)

    def _is_ready(self) -> bool:
        if self._head is None and hurried.is_set():
            if not self._training.locked():
                Thread(target=self.prepare, name="reader", daemon=True).start()
            return False
        return True

    def _trained(self, model: encoder.Encoder) -> "Vectors":
        with self._training:
            if self._head is None:
                key = [*self._texts, *map(str, (*self._classes, _STEPS, _RATE, _SHARPNESS))]
                self._head = model.kept(key, lambda: self._fit(model.embed_all(self._texts)))
            return self._head

    def _fit(self, vectors: "Vectors") -> "Vectors":
        """Softmax regression, from the labels' centres. Its last row is the bias."""
        import numpy as np

        mean = vectors.mean(axis=0)
        centred, truth = vectors - mean, np.eye(len(self._labels), dtype=np.float32)[self._classes]
        weights = centred.T @ truth
        weights *= _SHARPNESS / np.linalg.norm(weights, axis=0)
        # Every label counts for the same, however many examples it has.
        shares = (truth / truth.sum(axis=0) * 15).sum(axis=1, keepdims=True)
        velocity = np.zeros_like(weights)
        for _ in range(_STEPS):
            odds = np.exp(centred @ weights)
            velocity = _MOMENTUM * velocity + _RATE * centred.T @ ((odds / odds.sum(1, keepdims=True) - truth) * shares)
            weights -= velocity
        return np.vstack([weights, -mean @ weights])


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'").strip(" .!")
