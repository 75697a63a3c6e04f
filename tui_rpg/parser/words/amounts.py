"""Counts, sums of money and lengths of time, in figures or in words."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from tui_rpg import numerals
from tui_rpg.english import singular
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words.wordlists import listed

_FIGURES = re.compile(r"-?\d[\d,]*(\.\d+)?")
_MOST_FIGURES = 15
_IDIOMS = {
    ("a", "couple", "of"): 2,
    ("a", "couple"): 2,
    ("half", "a", "dozen"): 6,
    ("a", "dozen"): 12,
    ("a", "single"): 1,
}
_OFTEN = {("twice",): 2, ("thrice",): 3, ("a", "few", "times"): 3, ("several", "times"): 3}
_TURNS = listed("time turn move step")
_MINUTES = {"second": 1 / 60, "minute": 1, "min": 1, "hour": 60, "hr": 60, "day": 24 * 60}
_SHARES = {("half", "an"): 0.5, ("half", "a"): 0.5, ("a", "quarter", "of", "an"): 0.25, ("a", "few"): 3}
_LEADING_UP = listed("for about another the last")
_AROUND_A_SUM = listed("the my his her their your some all of few only just more shiny whole last little bit a")
MONEY = listed("money coin cash")


class Amount(NamedTuple):
    value: int
    """Not above zero if it is negative or a fraction, and so can't be counted out."""
    start: int
    end: int


def count_at(words: Words, at: int = 0) -> Amount | None:
    if at >= len(words):
        return None
    for idiom, value in _IDIOMS.items():
        if words[at : at + len(idiom)] == idiom:
            return Amount(value, at, at + len(idiom))
    if words[at] in ("minus", "negative") and (after := numerals.number_at(words, at + 1)):
        return Amount(-after[0], at, at + 1 + after[1])
    if found := numerals.number_at(words, at):
        return Amount(found[0], at, at + found[1])
    if figures := _FIGURES.fullmatch(words[at]):
        return Amount(0 if figures[1] else int(words[at].replace(",", "")[:_MOST_FIGURES]), at, at + 1)
    return None


def _counts(words: Words) -> Iterator[Amount]:
    at = 0
    while at < len(words):
        found = count_at(words, at)
        if found:
            yield found
        at = found.end if found else at + 1


def count_in(words: Words) -> int | None:
    return next((count.value for count in _counts(words)), None)


def _measures(words: Words, units: Set[str]) -> Iterator[tuple[float, str, int, int]]:
    """Each number that has one of these units after it, with the unit and the place of the two."""
    counts = {count.end: count for count in _counts(words)}
    for at, word in enumerate(words):
        if at and (unit := singular(word) if singular(word) in units else word) in units:
            end = at - (words[at - 1] == "more")
            shares = ((share, len(key)) for key, share in _SHARES.items() if words[:end][-len(key) :] == key)
            if count := counts.get(end):
                yield count.value, unit, count.start, at + 1
            elif share := next(shares, (1, 1) if words[at - 1] in ("a", "an", "another") else None):
                yield share[0], unit, end - share[1], at + 1


def _with_lead(words: Words, value: int, start: int, end: int) -> Amount:
    while start > 1 and words[start - 1] in _LEADING_UP:
        start -= 1
    return Amount(value, start, end)


def times(words: Words) -> Amount | None:
    """`twice`, `seven times`, `the last two moves`."""
    for at in range(1, len(words)):
        for phrase, value in _OFTEN.items():
            if words[at : at + len(phrase)] == phrase:
                return Amount(value, at, at + len(phrase))
    counted = (each for each in _measures(words, _TURNS) if each[2] and words[each[2]] not in ("a", "an"))
    return next((_with_lead(words, int(value), start, end) for value, _, start, end in counted), None)


def minutes(words: Words) -> Amount | None:
    """`ten minutes`, `for half an hour`, `an hour and five minutes`."""
    parts = list(_measures(words, _MINUTES.keys()))
    if not parts or not parts[0][2]:
        return None
    total = sum(value * _MINUTES[unit] for value, unit, _, _ in parts)
    return _with_lead(words, max(round(total), 1) if total > 0 else 0, parts[0][2], parts[-1][3])


def sum_in(words: Words, coins: Set[str]) -> int | None:
    """The last sum of money that the words name."""
    return next((int(value) for value, *_ in reversed(list(_measures(words, coins)))), None)


def sole_sum(words: Words, coins: Set[str]) -> int | None:
    """The sum that some talk offers, if there is no mistaking it. A bare number counts where it ends a clause."""
    bare = {count.value for count in _counts(words) if not "".join(words[count.end : count.end + 1]).isalpha()}
    named = bare | {int(value) for value, *_ in _measures(words, coins)}
    return named.pop() if len(named) == 1 else None


def is_sum(phrase: Words, coins: Set[str]) -> bool:
    """The words are money and nothing else: `three pence`, `some cash`, or a bare number."""
    counted = {at for count in _counts(phrase) for at in range(count.start, count.end)}
    rest = [word for at, word in enumerate(phrase) if at not in counted and word not in _AROUND_A_SUM]
    return bool(coins and (rest or counted)) and all(word in coins or singular(word) in coins for word in rest)


def worth(phrase: Words, coins: Set[str]) -> int | None:
    """What a phrase that is a sum comes to. None for `some money`."""
    count = count_in(phrase)
    return sum_in(phrase, coins) if count is None else count
