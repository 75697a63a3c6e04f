"""Numbers as people write them: `25`, `twenty-five`, and codes read out, as in `double four, seven, one`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tui_rpg.english import fold, mentions

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_SCALES = (("million", 10**6), ("thousand", 1000), ("hundred", 100))
_NOUGHTS = ("oh", "nought")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_LONGEST = 18
"""Digits in a number, and groups in a code."""
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_WITHIN_A_CODE = re.compile(r"[\s,.…/–—-]*")


def number_at(words: Sequence[str], at: int = 0) -> tuple[int, int] | None:
    """The number that starts here among folded words, and how many words it takes: `two hundred and five`, `12`."""
    found = _below(words, at, 0)
    return found and (found[0], found[1] - at)


def number(words: Sequence[str]) -> int | None:
    """The number that these words are, if they are nothing else."""
    found = number_at(words)
    return found[0] if found and found[1] == len(words) else None


def names(digits: str) -> tuple[str, ...]:
    """A small number's words, for counting and for ordering: `three` and `third`. Otherwise nothing."""
    n = number((digits,)) if digits.isdecimal() else None
    return () if n is None else (*_SMALL.split()[n : n + 1], *_ORDINALS.split()[max(n - 1, 0) : n])


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _below(words: Sequence[str], at: int, rank: int) -> tuple[int, int] | None:
    """A number that uses no scale above this rank, and where it ends."""
    word = _word(words, at)
    if rank == len(_SCALES):
        if word.isdecimal() and len(word) <= _LONGEST:
            return int(word), at + 1
        if word not in _VALUES:
            return None
        unit = _VALUES.get(_word(words, at + 1), 0)
        return (_VALUES[word] + unit, at + 2) if _VALUES[word] >= 20 and 0 < unit < 10 else (_VALUES[word], at + 1)
    name, size = _SCALES[rank]
    many = (1, at + 1) if word == "a" and _word(words, at + 1) == name else _below(words, at, rank + 1)
    if many is None or _word(words, many[1]) != name:
        return many
    end = many[1] + 1
    rest = _below(words, end + (_word(words, end) == "and"), rank + 1)
    return (many[0] * size + rest[0], rest[1]) if rest and 0 < rest[0] < size else (many[0] * size, end)


def _group(words: Sequence[str], at: int) -> tuple[str, int] | None:
    """The digits of one group of a code, and how many words it takes."""
    word, after = words[at], _word(words, at + 1)
    if word in _NOUGHTS:
        return "0", 1
    if word in _REPEATS and after and after not in _REPEATS and (digit := _group((after,), 0)) and len(digit[0]) == 1:
        return digit[0] * _REPEATS[word], 2
    found = number_at(words, at)
    return found and (word if word.isdecimal() and found[1] == 1 else str(found[0]), found[1])


def _runs(text: str) -> Iterator[list[tuple[str, int, int]]]:
    """Each row of groups in a folded text, with where each group starts and ends."""
    found = list(_WORD.finditer(text))
    run: list[tuple[str, int, int]] = []
    at = 0
    while at < len(found):
        # Punctuation ends a number, though not a code: `twenty, one` is 201.
        phrase = [found[at][0]]
        for before, word in zip(found[at : at + _LONGEST], found[at + 1 : at + _LONGEST], strict=False):
            if not _may_count(phrase[-1]) or text[before.end() : word.start()].strip(" \n-"):
                break
            phrase.append(word[0])
        group = _group(phrase, 0)
        if run and not (group and _WITHIN_A_CODE.fullmatch(text, run[-1][2], found[at].start())):
            yield from _unless_a_sigh(run, text)
            run = []
        if group:
            run.append((group[0], found[at].start(), found[at + group[1] - 1].end()))
        at += group[1] if group else 1
    yield from _unless_a_sigh(run, text)


def _may_count(word: str) -> bool:
    return word in _VALUES or word.isdecimal() or word in ("a", "and", *_REPEATS, *dict(_SCALES))


def _unless_a_sigh(run: list[tuple[str, int, int]], text: str) -> Iterator[list[tuple[str, int, int]]]:
    """`Oh, one more thing` holds no nought."""
    if kept := run[1:] if 0 < len(run) < 3 and text[run[0][1] : run[0][2]] == "oh" else run:
        yield kept


@lru_cache(maxsize=4096)
def in_digits(text: str) -> str:
    """The folded text, with each number or code as one word of digits: `room one oh one` is `room 101`."""
    text = fold(text)
    for run in reversed(list(_runs(text))):
        text = text[: run[0][1]] + "".join(digits for digits, _, _ in run) + text[run[-1][2] :]
    return text


def codes(text: str) -> set[str]:
    """Every code that a reader might take from the text. Punctuation may or may not end one: `Four. Four. Two men`."""
    text, found = fold(text), set()
    for run in _runs(text):
        cuts = [0, *(n for n in range(1, len(run)) if text[run[n - 1][2] : run[n][1]].strip(" \n-")), len(run)]
        for place, start in enumerate(cuts):
            found |= {"".join(group[0] for group in run[start:end]) for end in cuts[place + 1 : place + _LONGEST]}
    return found


def keywords(text: str, phrases: Iterable[str]) -> frozenset[str]:
    """The phrases that the text holds, however either writes its numbers, and the text's own numbers in digits."""
    plain = in_digits(text)
    held = (each for each in phrases if mentions(plain, in_digits(each)) or (_unordered(each) and mentions(text, each)))
    return frozenset((*held, *(word for word in _WORD.findall(plain) if word.isdecimal())))


@lru_cache(maxsize=4096)
def _unordered(phrase: str) -> bool:
    """A phrase's words may come in any order, but a code's may not."""
    return all(len(run) == 1 for run in _runs(fold(phrase)))
