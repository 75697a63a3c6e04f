"""One decision among topics, replies and kinds of speech: the odds that each would fit, and which is worth most."""

import math
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from tui_rpg.parser.speech.evidence import Option, Sort
from tui_rpg.world.talk import Move

_WRITTEN, _ACTED_ON, _PARTICULAR, _GENERAL = 1.0, 0.7, 0.6, 0.45
"""Where several answers would fit, what each is worth: one written for these words, or one for some kind of speech."""
_ON_THE_SUBJECT = 0.15
"""A topic that misses the question may still tell the player something that they wanted."""
_DIRECT = 0.45
_AS_WRITTEN = 0.32
"""A line that is this `near_a_question` of a topic's asks that one, whichever others share its subject."""
_WORTH_THE_RISK, _LIKELY_KIND, _LIKELY_MOVE = 0.5, 0.62, 0.55
"""Below these, it is safer to answer the line's form alone. That is seldom wrong, and seldom more than fitting."""
_HALF_LIKELY, _UNLIKELY, _SLIGHT = 0.3, 0.2, 0.14
"""What a topic needs where the only other answer is a shrug, by how it bears on the question."""


class Weighed(NamedTuple):
    option: Option
    odds: float

    @property
    def worth(self) -> float:
        if self.odds >= _DIRECT and (near := self.option.evidence.get("near_a_question", 0)) > _AS_WRITTEN:
            return self.odds * _WRITTEN + _ON_THE_SUBJECT * (2 + 2 * near)
        if self.option.kinded is None:
            return self.odds * _WRITTEN + _ON_THE_SUBJECT * max(
                self.is_asked_about, 2 * self.option.evidence.get("called_for", 0) * (self.odds >= _DIRECT)
            )
        kind = self.option.kinded.kind
        if kind.broad or kind.subject or kind.act == "request":
            return self.odds * _GENERAL
        return self.odds * (_PARTICULAR if kind.act in ("ask", "tell", "chat") else _ACTED_ON)

    @property
    def is_asked_about(self) -> bool:
        """It is a topic, and the line enquires after one of its words, and after little else."""
        found = self.option.evidence
        if not (found.get("shares_a_word") and found["enquiring"]) or self.option.part.followed:
            return False
        return found["main_word"] + found["is_subject"] + (found["besides"] < 2) >= 2

    @property
    def is_loose(self) -> bool:
        """It is a topic that is on the line's subject, rather than an answer to it."""
        return self.option.part.followed or (self.odds < _DIRECT and not self.option.evidence.get("nothing_besides"))

    @property
    def is_evasive(self) -> bool:
        """It is a loose topic that is given only for want of an answer."""
        return self.is_loose and self.odds < _UNLIKELY

    @property
    def beats_a_shrug(self) -> bool:
        """It is a topic that has a question like this one, or the question names it and little else."""
        found = self.option.evidence
        if self.option.sort != "topic" or not found["enquiring"] or self.option.part.followed:
            return False
        named = self.is_asked_about and found["main_word"] and (found["besides"] < 2 or found["called_for"] > 0.5)
        alike = found["near_a_question"] > 0.05 or found["called_for"] > 0.3
        return self.option.part.main and self.odds >= (_SLIGHT if named else _HALF_LIKELY if alike else 1)

    @property
    def is_a_shrug(self) -> bool:
        """It is a kind of question, to which stock lines can give no real answer."""
        return self.option.kinded is not None and self.option.kinded.kind.act in ("ask", "request", "concern")

    @property
    def beats_the_form(self) -> bool:
        if self.option.kinded is None:
            return self.worth >= _WORTH_THE_RISK
        return self.odds >= (_LIKELY_MOVE if self.option.kinded.kind.act in get_args(Move) else _LIKELY_KIND)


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
