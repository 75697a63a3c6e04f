"""Small facts of English and of plain text that every layer needs."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from tui_rpg.morphology import singular as singular

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?)")
# Control characters but newline, the marks that reorder text, and halves of surrogate pairs.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_LETTERS = str.maketrans({"’": "'", "‘": "'", "ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ł": "l", "ı": "i"})
_SENTENCE_END = re.compile(r"""[.!?…]+["”'’]?(?=\s|$)""")
_ABBREVIATION = re.compile(r"\b(?:Mrs?|Ms|Dr|St|Capt|Sgt|[A-HJ-Z])\.$")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_DENIALS = frozenset(("no", "not"))

STOP_WORDS = frozenset(
    "a an the of to in on at by for from with about and or but is are was were be been it its this that these those "  # noqa: SIM905
    "i me my you your he him his she her they them their we us our what who where when why how do does did has have "
    "had there here some any if as so not no".split()
)


def clean(text: str) -> str:
    """The text with nothing in it that a terminal would obey. All outside text passes through here."""
    return _CONTROLS.sub("", _ESCAPES.sub("", text)).replace("\t", " ")


def fold(text: str) -> str:
    """Lower case without accents, for comparing what was typed with what was written."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_LETTERS))
    return "".join(part for part in parts if not unicodedata.combining(part))


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """The folded words of a text, without possessive endings."""
    return tuple(word.removesuffix("'s") for word in _WORD.findall(fold(text)))


def sentence_ends(text: str, start: int = 0) -> Iterator[int]:
    """The offset just past each stop that can end a sentence, which that of `Mrs.` can't."""
    ends = (found.end() for found in _SENTENCE_END.finditer(text, start))
    return (end for end in ends if not _ABBREVIATION.search(text, max(end - 8, 0), end))


@lru_cache(maxsize=1024)
def sentences(text: str) -> tuple[str, ...]:
    """The sentences of a finished text. `"Halt!" he says.` is one."""
    cuts = [end for end in sentence_ends(text) if not text[end:].lstrip()[:1].islower()]
    parts = (text[start:end].strip() for start, end in pairwise((0, *cuts, len(text))))
    return tuple(filter(None, parts))


@lru_cache(maxsize=4096)
def stems(text: str) -> tuple[str, ...]:
    """The words that carry a text's meaning, in the singular. A text of only small words keeps them."""
    every = words(text)
    return tuple(singular(word) for word in [word for word in every if word not in STOP_WORDS] or every)


@lru_cache(maxsize=4096)
def looks_plural(name: str) -> bool:
    """True of `leather boots` and `keys to the shed`, but not of `box of matches` or `lens`."""
    found = re.split(r"[ ,(]+(?:of|with|in|on|to|for|from|marked|labelled|labeled|called)\b", name)[0].split()
    head = found[-1] if found and fold(found[0]) not in ("a", "an") else ""
    return head.isalpha() and head.islower() and singular(head) != head and head not in ("news", "series", "chaos")


def indefinite(name: str) -> str:
    vowel = re.match(r"(?!uni|use|eu|one)[aeiou]|hour|honest|heir", fold(name))
    return f"{'an' if vowel else 'a'} {name}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it has an ending of its own."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def series(parts: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *first, last = [*parts] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def slug(text: str) -> str:
    return "_".join(words(text)).replace("'", "")


def mentions(text: str, phrase: str) -> bool:
    """Whether the text holds all of the phrase's words, in any order."""
    wanted = stems(phrase)
    denials = _DENIALS.intersection(words(phrase))
    denied = not denials or not _DENIALS.isdisjoint(words(text)) or "n't" in text.replace("’", "'")
    return bool(wanted) and denied and set(wanted) <= {*stems(text), *words(text)}
