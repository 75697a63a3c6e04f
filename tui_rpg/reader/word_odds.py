"""How likely a line's words and pairs of words are under each label: naive Bayes.

It sees what the encoder blurs, such as whether a line says `you` or `I`, and whether it asks `when` or `why`.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from tui_rpg.english import singular, words

_PRIOR = 12
"""Each label is taken to have this many more examples, which use words as all labels do."""
_RARE = 0.004


def _features(text: str) -> set[str]:
    stems = [singular(word.replace("'", ""))[:6] for word in words(text)]
    return {*stems, *map(" ".join, pairwise(("^", *stems, "$"))), *"?"[: "?" in text]}


class WordOdds:
    def __init__(self, groups: Iterable[Sequence[str]]) -> None:
        self._counts: dict[str, Counter[int]] = defaultdict(Counter)
        self._sizes: list[int] = []
        for label, texts in enumerate(groups):
            self._sizes.append(len(texts))
            for feature in (each for text in texts for each in _features(text)):
                self._counts[feature][label] += 1

    def scores(self, text: str) -> list[float]:
        """Log odds, less a constant. They are damped, since a line's words are not independent."""
        known = [self._counts[feature] for feature in sorted(_features(text)) if feature in self._counts]
        totals = [-len(known) * math.log(size + _PRIOR) for size in self._sizes]
        for counts in known:
            expected = _PRIOR * (counts.total() / sum(self._sizes) + _RARE)
            for label, count in counts.items():
                totals[label] += math.log1p(count / expected)
        return [total / math.sqrt(len(known) or 1) for total in totals]
