"""What a premise asks for."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from tui_rpg.authoring.generating import kits, wording
from tui_rpg.authoring.generating.plots import KINDS, Kind
from tui_rpg.english import STOP_WORDS, clean, mentions, words
from tui_rpg.errors import Unusable
from tui_rpg.reader.examples import Examples
from tui_rpg.storyteller.truth import lexicon

LONGEST = 2_000
_UNLIKE = 0.08
"""A premise that is less like every example than this says nothing about them."""


def tidied(premise: str) -> str:
    if len(premise) > LONGEST:
        raise Unusable(
            f"The premise has {len(premise):,} characters, and the limit is {LONGEST:,}. A sentence will do."
        )
    return " ".join(clean(premise).split())


def is_english(premise: str) -> bool:
    """Two in three of its words are, not counting what look like names after the first."""
    first, *rest = premise.split() or [""]
    counted = words(" ".join([first, *(each for each in rest if not each[0].isupper())]))
    known = sum(word in STOP_WORDS or "'" in word or word.isdigit() or lexicon.is_english(word) for word in counted)
    return bool(known) and 3 * known >= 2 * (len(counted) - first[:1].isupper())


def kind_for(premise: str, rng: Random) -> Kind:
    if len(named := [kind for kind in KINDS if mentions(premise, kind)]) == 1:
        return named[0]
    chosen = _nearest(premise, {kind: wording.variants(f"common.{kind}") for kind in KINDS}, rng)
    return next(kind for kind in KINDS if kind == chosen)


def kit_for(premise: str, rng: Random) -> Path:
    known = kits.available()
    return known[_nearest(premise, {name: kits.heading(folder).suits for name, folder in known.items()}, rng)]


def _nearest(premise: str, examples: Mapping[str, tuple[str, ...]], rng: Random) -> str:
    chance = rng.choice(sorted(examples))
    best = Examples(examples).nearest(premise, 1)[0] if premise else None
    return best.label if best and best.score >= _UNLIKE else chance
