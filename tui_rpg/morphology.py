"""The forms of English words: the one table that the parser, the rules and the storyteller share.

It is LemmInflect's (MIT), derived from the SPECIALIST Lexicon of the US National Library of Medicine. It is searched
in place in the package's file, as importing the package would load NumPy.
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path


def rows(table: bytes, word: str, separator: str) -> Iterator[list[str]]:
    """The cells of each line that begins with this word, in text that is sorted by its first column."""
    key, mark = word.encode(errors="replace"), separator.encode()
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        before = table[start : table.index(mark, start)] < key
        low, high = (table.index(b"\n", start) + 1, high) if before else (low, start)
    while mark not in key and table.startswith(key + mark, low):
        end = table.index(b"\n", low)
        yield table[low:end].decode().split(separator)
        low = end + 1


@cache
def _table() -> bytes:
    """Lines of `word,part,lemma/lemma`."""
    spec = find_spec("lemminflect")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("lemminflect")
    return gzip.decompress((Path(spec.origin).parent / "resources" / "lemma_lu.csv.gz").read_bytes())


@lru_cache(maxsize=8192)
def _forms(word: str) -> dict[str, list[str]]:
    """Names are left out: a mistyped word is often somebody's name."""
    found = rows(_table(), word, ",") if word[:1].islower() else ()
    return {part: lemmas.lower().split("/") for _, part, lemmas in found}


@lru_cache(maxsize=4096)
def senses(word: str) -> dict[str, str]:
    """The word's lemma under each of `noun`, `verb`, `adj`, `adv` and `aux` that it can be."""
    return {part: lemmas[0] for part, lemmas in _forms(word).items()}


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    """A stem that matches `knives` with `knife`, and `sinks` with `sink`. Not for showing: `pliers` gives `plier`."""
    noun, verb = senses(word).get("noun", word), senses(word).get("verb", word)
    if not word.endswith("s"):
        return noun if len(word) > 2 and noun != word and word not in _forms(word)["noun"] and verb == word else word
    if len(word) < 4 or word.endswith("ss"):
        return word
    # `lives` is more often of `live` than of `life`, but `shelves` is not of `shelve`.
    if verb != word and (noun == word or {"noun", "adj"} & senses(verb).keys()):
        return verb
    if noun != word or word.endswith(("us", "is")) or senses(word + "es").get("noun") == word:
        return noun
    return re.sub(r"(?<=...)ies$", "ys", re.sub(r"(?<=..)(ch|sh|x|ss)es$", r"\1s", word))[:-1]


@lru_cache(maxsize=4096)
def lemmas(word: str) -> frozenset[str]:
    """The word, and whatever it may be a form of."""
    return frozenset((word, singular(word))).union(*_forms(word).values())
