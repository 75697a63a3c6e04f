"""Reads what a description says lies in each direction, so that `go to the bakery` works before the first visit.

Only the description is read, never the room beyond, whose name is still a secret.
"""

import re
from functools import lru_cache
from itertools import groupby

from tui_rpg.english import STOP_WORDS
from tui_rpg.world.directions import DIRECTIONS

_CLAUSES = re.compile(r"[.;:,!?]| and | but | while ")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_COMPASS = frozenset(DIRECTIONS) - {"in", "out"}
_VERBS = "lie lead go run stand slip head climb drop open wind look rise fall continue carry turn take bend descend"
_FILLER = (
    STOP_WORDS
    | _COMPASS
    | {f"{verb}{ending}" for verb in _VERBS.split() for ending in ("", "s", "es")}
    | {"back", "off", "away", "out", "into", "through", "towards", "beyond", "past", "along", "over", "further", "way"}
    | {"under", "behind", "between", "beside", "across", "can", "just", "straight", "them", "which", "other", "one"}
)


@lru_cache(maxsize=256)
def signposts(description: str) -> dict[str, tuple[str, ...]]:
    """For each direction, the phrases of the clauses that name it alone: `the bakery is west` gives `bakery`."""
    found: dict[str, tuple[str, ...]] = {}
    for clause in _CLAUSES.split(description):
        words = _WORD.findall(clause)
        ways = {word.lower() for word in words} & _COMPASS
        if len(ways) > 1:
            ways -= {"up", "down"}  # `looks down from the north`
        if len(ways) == 1:
            runs = groupby(words, key=lambda word: word.lower() in _FILLER)
            (way,) = ways
            found[way] = (*found.get(way, ()), *(" ".join(run) for filler, run in runs if not filler))
    return found
