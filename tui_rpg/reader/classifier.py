"""Sorts a line into one of many labels, with odds that can be trusted: a linear head on the encoder's vectors.

Among hundreds of labels this is right more often than the nearest example is, since it learns to ignore what a line
happens to be about. With no encoder, the nearest examples by words stand in.
"""

from collections.abc import Mapping, Sequence
from threading import Lock
from typing import TYPE_CHECKING

from tui_rpg.reader import encoder
from tui_rpg.reader.examples import Examples, Nearest

if TYPE_CHECKING:
    from tui_rpg.reader.encoder import Vectors

_STEPS, _RATE, _MOMENTUM, _SHARPNESS = 60, 0.04, 0.9, 15
_WORD_SCORES = (0.38, 0.9)
"""The scores by words that stand for no chance and for certainty."""


class Classifier:
    def __init__(self, labelled: Mapping[str, Sequence[str]]) -> None:
        self._labels, self._by_words = list(labelled), Examples(labelled)
        self._texts = [text for texts in labelled.values() for text in texts]
        self._classes = [place for place, texts in enumerate(labelled.values()) for _ in texts]
        self._known = {_plain(text): label for label, texts in labelled.items() for text in texts}
        self._head: Vectors | None = None
        self._training = Lock()

    def rank(self, text: str, most: int = 5) -> list[Nearest]:
        """The likeliest labels first, each with its probability."""
        if label := self._known.get(_plain(text)):
            return [Nearest(label, 1.0)]
        if not (model := encoder.current()):
            low, high = _WORD_SCORES
            found = self._by_words.nearest(text, most)
            return [Nearest(label, min(1, max(0, score - low) / (high - low))) for label, score in found]
        import numpy as np

        head = self._trained(model)
        odds = np.exp(np.einsum("i,ij->j", model.embed(text), head[:-1]) + head[-1])
        return [Nearest(self._labels[at], float(odds[at] / odds.sum())) for at in np.argsort(-odds)[:most]]

    def prepare(self) -> None:
        """Does now, on any thread, what the first line would otherwise wait for."""
        self.rank("?!")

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
