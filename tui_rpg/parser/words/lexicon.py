"""Which words are English, and what parts of speech they can be.

The table is LemmInflect's (MIT), derived from the SPECIALIST Lexicon of the US National Library of Medicine. It is
read straight from the package's file, as importing the package would load NumPy.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path


@cache
def _rows() -> list[bytes]:
    """Sorted rows of `word,part,lemma`. Names are left out: a mistyped word is often somebody's name."""
    spec = find_spec("lemminflect")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("lemminflect")
    table = gzip.decompress((Path(spec.origin).parent / "resources" / "lemma_lu.csv.gz").read_bytes())
    return sorted(row for row in table.splitlines() if row[:1].islower())


@lru_cache(maxsize=4096)
def senses(word: str) -> dict[str, str]:
    """The word's lemma under each of `noun`, `verb`, `adj`, `adv` and `aux` that it can be."""
    rows, key = _rows(), word.encode(errors="replace") + b","
    start = bisect_left(rows, key)
    fields = [row.decode().split(",") for row in rows[start : start + 6] if row.startswith(key)]
    return {part: lemma.split("/")[0] for _, part, lemma in fields}


def is_word(word: str) -> bool:
    return bool(senses(word))


def infinitive(word: str) -> str:
    """`take` for `took` or `taking`. Any other word is returned as it is."""
    return senses(word).get("verb", word)


def is_adverb(word: str) -> bool:
    """An adverb of manner, which a command can do without."""
    if len(word) < 5 or not word.endswith("ly"):
        return False
    parts = senses(word)
    return ("adv" in parts and "verb" not in parts) or (not parts and (is_word(word[:-2]) or is_word(word[:-3] + "y")))


def is_participle(word: str) -> bool:
    return word.endswith("ing") and infinitive(word) != word
