"""What English words can mean, from a table derived from WordNet by scripts/build_lexicon.py.

The table is sorted text, searched in place, so it costs 3 MB and no parsing. Its columns are the word; how often
it is a noun, verb, adjective and adverb; what it is an irregular form of; its noun classes and its verb classes,
each in ninths of its use; a noun's other names; its parts; a verb's synonyms; an adjective's opposites; and
whether the adjective names an emotion.
"""

import gzip
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

_COLUMNS = 10
_PARTS_OF_SPEECH = "nvar"
_ENDINGS = (
    *(("NS", "n", end, base) for end, base in (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))),
    *(("VS", "v", end, base) for end, base in (("s", ""), ("es", ""), ("ies", "y"))),
    *(("VD", "v", end, base) for end, base in (("ed", "e"), ("ed", ""), ("ied", "y"))),
    *(("VG", "v", "ing", base) for base in ("e", "")),
    *(("J", "a", end, base) for end in ("er", "est") for base in ("", "e")),
    *(("J", "a", end, "y") for end in ("ier", "iest")),
)
_SUFFIXES = {"ness": "N", "ly": "R", "ish": "J", "less": "J", "like": "J", "ed": "J", "y": "J", "ful": "J"}
_PREFIXES = ("un", "over", "under", "half", "re")
_UNCHANGED_IN_THE_PAST = frozenset(("put", "set", "shut", "cut", "hit", "let", "read", "cast", "split", "spread"))


@dataclass(frozen=True)
class Entry:
    uses: Mapping[str, int]
    irregular: tuple[str, ...]
    noun: Mapping[str, int]
    verb: Mapping[str, int]
    names: frozenset[str]
    parts: frozenset[str]
    synonyms: frozenset[str]
    opposites: frozenset[str]
    emotion: bool


@dataclass(frozen=True)
class Reading:
    """One way to take a word. Tags are N, NS, V, VS, VD, VG, J (adjective) and R (adverb)."""

    tag: str
    lemma: str
    weight: float


def wordset(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def load() -> bytes:
    return gzip.decompress(files("tui_rpg.storyteller").joinpath("data/lexicon.tsv.gz").read_bytes())


def _row(word: str) -> list[str]:
    table, key = load(), word.encode()
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        found = table[start : table.index(b"\t", start)]
        if found == key:
            return table[start:end].decode().split("\t")
        low, high = (end + 1, high) if found < key else (low, start)
    return []


@lru_cache(maxsize=2048)
def entry(lemma: str) -> Entry:
    """An unknown word has an empty entry."""
    cells = [cell.split() for cell in _row(lemma)]
    _, uses, irregular, noun, verb, names, parts, synonyms, opposites, emotion = cells + [[]] * (_COLUMNS - len(cells))
    return Entry(
        {pos: int(count) for pos, count in zip(_PARTS_OF_SPEECH, uses, strict=False) if count != "0"},
        tuple(irregular),
        {share[:-1]: int(share[-1]) for share in noun},
        {share[:-1]: int(share[-1]) for share in verb},
        frozenset(names),
        frozenset(parts),
        frozenset(synonyms),
        frozenset(opposites),
        bool(emotion),
    )


def _inflections(word: str) -> Iterator[Reading]:
    own = entry(word)
    for pos, tag in zip(_PARTS_OF_SPEECH, "NVJR", strict=True):
        if pos in own.uses:
            yield Reading(tag, word, own.uses[pos])
    if word in _UNCHANGED_IN_THE_PAST:
        yield Reading("VD", word, own.uses["v"] / 2)
    for form in own.irregular:
        pos, _, lemma = form.partition(":")
        verb = "VG" if word.endswith("ing") else "VS" if word.endswith("s") else "VD"
        yield Reading({"n": "NS", "v": verb, "a": "J", "r": "R"}[pos], lemma, entry(lemma).uses[pos])
    for tag, pos, ending, base in _ENDINGS:
        lemma = word.removesuffix(ending) + base
        if word.endswith(ending) and len(lemma) > 1 and not word.endswith("ss") and pos in entry(lemma).uses:
            yield Reading(tag, lemma, entry(lemma).uses[pos])


def _is_intangible(noun: str) -> bool:
    return sum(entry(noun).noun.get(kind, 0) for kind in ("thing", "person", "creature", "place")) < 4


def _coinages(word: str) -> Iterator[Reading]:
    """Words that no dictionary lists but any reader knows: `sootiness`, `unscuffed`, `lamplit`."""
    for suffix, tag in _SUFFIXES.items():
        stem = word.removesuffix(suffix)
        stems = (stem, stem + "e", stem[:-1], stem[:-1] + "y")
        if stem != word and len(stem) > 2 and any(entry(stem).uses for stem in stems):
            yield Reading(tag, word, 1)
    for prefix in _PREFIXES:
        if word.startswith(prefix) and len(word) > len(prefix) + 3:
            yield from (Reading(found.tag, word, 1) for found in _inflections(word.removeprefix(prefix)))
    for cut in range(4, len(word) - 2):
        if entry(word[:cut]).uses.get("n", 0) > 9:
            # A trapdoor is a new thing, however familiar a door is.
            tails = (tail for tail in _inflections(word[cut:]) if tail.weight > 4)
            harmless = (tail for tail in tails if tail.tag[0] != "N" or _is_intangible(tail.lemma))
            yield from (Reading(tail.tag, word, 1) for tail in harmless)


@lru_cache(maxsize=4096)
def readings(word: str) -> tuple[Reading, ...]:
    """The likeliest reading for each tag. None at all for what is not an English word."""
    best: dict[str, Reading] = {}
    for reading in [*_inflections(word)] or _coinages(word):
        if reading.tag not in best or reading.weight > best[reading.tag].weight:
            best[reading.tag] = reading
    return tuple(best.values())


def lemmas(word: str) -> frozenset[str]:
    return frozenset((word, *(reading.lemma for reading in readings(word))))
