"""What kind of thing or deed a word is, from a table derived from WordNet by scripts/build_kinds.py.

Only physical words are in it. Its columns are the word; its class as a noun, the names of its kinds and its parts; and
its class as a verb and the verbs that it is a way of doing. WordNet's licence is in storyteller/data.
"""

import gzip
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from tui_rpg.english import singular
from tui_rpg.morphology import rows


class Kind(NamedTuple):
    sort: str = ""
    """A noun is `made`, `notable` (a way, a holder, a weapon or a valuable), `clothes`, `natural`, `substance`,
    `plant`, `food`, `creature` or `body`. A verb is `bodily`, `contact`, `motion`, `making`, `change` or `sense`."""
    kin: tuple[str, ...] = ()
    """The nearest first."""
    parts: tuple[str, ...] = ()


@cache
def _table() -> bytes:
    return gzip.decompress(files("tui_rpg.world").joinpath("kinds.tsv.gz").read_bytes())


def _row(word: str) -> list[str]:
    return next(rows(_table(), word, "\t"), [""] * 6)


@lru_cache(maxsize=2048)
def noun(word: str) -> Kind:
    _, sort, kin, parts, _, _ = _row(singular(word))
    return Kind(sort, tuple(kin.split()), tuple(parts.split()))


@lru_cache(maxsize=512)
def verb(word: str) -> Kind:
    *_, sort, kin = _row(word)
    return Kind(sort, tuple(kin.split()))
