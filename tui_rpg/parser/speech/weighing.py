"""One decision among topics, replies and kinds of speech: the odds that each would fit, and which is worth most."""

import math
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tui_rpg.parser.speech.evidence import Option, Sort

_WORTH: dict[Sort, float] = {"topic": 1.0, "reply": 1.0, "kind": 0.6}
"""Where both would fit, what was written for these words beats what was written for their kind."""
_SAFE = 0.33
"""What an answer to the line's form alone is worth. It is seldom wrong, and seldom more than fitting."""
_ON_THE_SUBJECT = 0.08
"""A topic that misses the question may still tell the player something that they wanted."""


class Weighed(NamedTuple):
    option: Option
    odds: float

    @property
    def worth(self) -> float:
        evidence = self.option.evidence
        asked_about = all(evidence.get(name) for name in ("is_subject", "main_word", "enquiring"))
        return self.odds * _WORTH[self.option.sort] + _ON_THE_SUBJECT * asked_about

    @property
    def beats_the_form(self) -> bool:
        return self.worth >= _SAFE


def ranked(options: Iterable[Option]) -> list[Weighed]:
    """The best first, each once, by the part of the line that speaks most for it."""
    best: dict[tuple[Sort, str], Weighed] = {}
    for each in sorted((Weighed(option, odds(option)) for option in options), key=lambda each: -round(each.worth, 3)):
        best.setdefault((each.option.sort, each.option.id), each)
    return [*best.values()]


def odds(option: Option) -> float:
    weights = _weights()[option.sort]["by_sense" if "near" in option.evidence else "by_words"]
    total = weights["base"] + sum(weights.get(name, 0) * value for name, value in option.evidence.items())
    return 1 / (1 + math.exp(-total))


@cache
def _weights() -> dict[str, dict[str, dict[str, float]]]:
    return tomllib.loads(Path(__file__).with_name("weighing.toml").read_text("utf-8"))
