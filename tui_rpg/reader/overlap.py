"""Likeness by shared words and pairs of words, for when there is no encoder."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from tui_rpg.english import singular, words

_FLOOR = 0.25
"""Unrelated lines have about this cosine by the encoder, so scores start here and the same thresholds serve both."""


def _features(text: str) -> dict[str, float]:
    stems = [singular(word.replace("'", "")) for word in words(text)]
    pairs = dict.fromkeys(map(" ".join, pairwise(("^", *stems))), 0.5)
    return pairs | {stem[:5]: 1.0 for stem in stems}


class WordIndex:
    """TF-IDF cosines."""

    def __init__(self, texts: Sequence[str]) -> None:
        every = [_features(text) for text in texts]
        self._size = len(texts)
        self._counts = Counter(feature for features in every for feature in features)
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for place, features in enumerate(every):
            for feature, weight in self._weighted(features).items():
                self._postings[feature].append((place, weight))

    def _weighted(self, features: dict[str, float]) -> dict[str, float]:
        # A word that no example has counts as a rare one does, and no more.
        weights = {
            feature: weight * math.log(1 + self._size / max(self._counts[feature], 2))
            for feature, weight in features.items()
        }
        norm = math.hypot(*weights.values()) or 1
        return {feature: weight / norm for feature, weight in weights.items()}

    def scores(self, text: str) -> list[float]:
        totals = [0.0] * self._size
        for feature, weight in self._weighted(_features(text)).items():
            for place, other in self._postings.get(feature, ()):
                totals[place] += weight * other
        return [total and _FLOOR + (1 - _FLOOR) * total for total in totals]
