"""What a premise asks for."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random

from tui_rpg.authoring.generating import kits, wording
from tui_rpg.authoring.generating.plots import KINDS, Kind
from tui_rpg.english import STOP_WORDS, clean, mentions, singular, stems, words
from tui_rpg.errors import Unusable
from tui_rpg.reader.examples import Examples
from tui_rpg.storyteller.truth import lexicon
from tui_rpg.textfile import read_text
from tui_rpg.world.source import MAX_BYTES, yaml_files

LONGEST = 2_000
_A_WORD_OF_ITS_OWN, _FEW_USES = 0.3, 2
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
    chosen = _best(_likeness(premise, {kind: wording.variants(f"common.{kind}") for kind in KINDS}), rng)
    return next(kind for kind in KINDS if kind == chosen)


def kit_for(premise: str, rng: Random) -> Path:
    """The reader hears the plot of a premise more than its setting, which shows in single words: `planet`."""
    known = kits.available()
    scores = _likeness(premise, {name: kits.heading(folder).suits for name, folder in known.items()})
    vocabularies = {name: _vocabulary(folder) for name, folder in known.items()} if premise else {}
    for word in set(stems(premise)):
        uses = {name: counts[word] for name, counts in vocabularies.items()}
        for name, count in uses.items():
            scores[name] += _A_WORD_OF_ITS_OWN * (count / (sum(uses.values()) + _FEW_USES)) ** 2
    return known[_best(scores, rng)]


def _vocabulary(folder: Path) -> Counter[str]:
    text = " ".join(read_text(file, MAX_BYTES) for file in yaml_files(folder, kits.MAIN))
    counts: Counter[str] = Counter()
    for word, count in Counter(re.findall(r"[a-z]+", text.lower())).items():
        counts[singular(word)] += count
    return counts


def _likeness(premise: str, examples: Mapping[str, tuple[str, ...]]) -> dict[str, float]:
    return dict.fromkeys(examples, 0.0) | dict(Examples(examples).nearest(premise, len(examples)) if premise else ())


def _best(scores: Mapping[str, float], rng: Random) -> str:
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _UNLIKE else rng.choice(sorted(scores))
