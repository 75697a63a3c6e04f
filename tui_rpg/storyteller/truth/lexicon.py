"""What English words can mean, from a table derived from WordNet by scripts/build_lexicon.py.

The table is sorted text, searched in place, so it costs 3 MB and no parsing. Its columns are the lemma; how often
it is a noun, verb, adjective and adverb; its noun classes and its verb classes, each in ninths of its use; a noun's
other names; its parts; a verb's synonyms; an adjective's opposites; and whether the adjective names an emotion.
"""

import gzip
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from tui_rpg.morphology import lemmas as lemmas
from tui_rpg.morphology import rows, senses

CONCRETE = ("thing", "person", "creature", "place")
_COLUMNS = 9
_PARTS_OF_SPEECH = "nvar"
_AFFIX = re.compile(r"^(?:un|over|under|half|re)(?=....)|(?<=...)(?:ness|ly|ish|less|like|ed|ing|y|ful)$")


@dataclass(frozen=True)
class Meanings:
    uses: Mapping[str, int]
    noun: Mapping[str, int]
    verb: Mapping[str, int]
    names: frozenset[str]
    parts: frozenset[str]
    synonyms: frozenset[str]
    opposites: frozenset[str]
    emotion: bool

    @property
    def concrete(self) -> bool:
        """As a noun, it is mostly something that could be pointed at."""
        return sum(self.noun.get(kind, 0) for kind in CONCRETE) >= 4


def wordset(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def load() -> bytes:
    return gzip.decompress(files("tui_rpg.storyteller").joinpath("data/lexicon.tsv.gz").read_bytes())


@lru_cache(maxsize=2048)
def entry(lemma: str) -> Meanings:
    """An unknown word has none."""
    cells = [cell.split() for cell in next(rows(load(), lemma, "\t"), [])]
    _, uses, noun, verb, names, parts, synonyms, opposites, emotion = cells + [[]] * (_COLUMNS - len(cells))
    return Meanings(
        {pos: int(count) for pos, count in zip(_PARTS_OF_SPEECH, uses, strict=False) if count != "0"},
        {share[:-1]: int(share[-1]) for share in noun},
        {share[:-1]: int(share[-1]) for share in verb},
        frozenset(names),
        frozenset(parts),
        frozenset(synonyms),
        frozenset(opposites),
        bool(emotion),
    )


def is_listed(word: str) -> bool:
    return bool(senses(word)) or any(entry(lemma).uses for lemma in lemmas(word))


def is_english(word: str) -> bool:
    """Listed, or a coinage that any reader knows: `sootiness`, `unscuffed`, `lamplit`."""
    if is_listed(word):
        return True
    stem = _AFFIX.sub("", word)
    if stem != word and any(map(is_listed, (stem, stem + "e", stem[:-1], stem[:-1] + "y"))):
        return True
    # A trapdoor is a new thing, however familiar a door is.
    halves = ((word[:cut], word[cut:]) for cut in range(4, min(len(word), 16) - 2))
    return any(
        entry(head).uses.get("n", 0) > 9 and senses(tail) and not any(entry(each).concrete for each in lemmas(tail))
        for head, tail in halves
    )
