"""Derives the referee's table of kinds from WordNet 3.0.

Usage: python scripts/build_kinds.py FOLDER

FOLDER is as for build_lexicon.py. The columns are described in tui_rpg/world/kinds.py.
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from build_lexicon import WordNet

TARGET = Path(__file__).parents[1] / "tui_rpg" / "world" / "kinds.tsv.gz"
FILES = {
    "n": {5: "creature", 6: "made", 8: "body", 13: "food", 17: "natural", 20: "plant", 27: "substance"},
    "v": {29: "bodily", 30: "change", 33: "contact", 34: "contact", 35: "contact", 36: "making", 38: "motion",
          39: "sense", 43: "change"},
}  # fmt: skip
ROOTS = {
    "n": {
        "clothes": "clothing.1 footwear.2",
        "notable": "weapon.1 way.6 container.1 movable_barrier.1 room.1 vehicle.1 key.1 jewelry.1 precious_metal.1",
    },
    "v": {"bodily": "utter.2 gesticulate.1 grimace.1 resound.2"},
}
LEVELS = 3


def sort_of(net: WordNet, roots: dict[str, set[str]], word: str, pos: str) -> tuple[str, list[str]]:
    """The class of its likeliest physical sense, and those senses. None, if it is seldom physical."""
    senses = sorted(net.senses[word].get(pos, []), key=lambda sense: -sense[1])
    found: dict[str, list[str]] = defaultdict(list)
    share = 0.0
    for key, weight in senses:
        by_root = next((name for name, tops in roots.items() if tops & net.above(key)), "")
        if name := by_root or FILES[pos].get(net.synsets[key].file, ""):
            found[name].append(key)
            share += weight / sum(each for _, each in senses)
    name = next(iter(found), "")
    return (name, found[name][:2]) if share >= (0.5 if pos == "n" else 0.3) else ("", [])


def kin(net: WordNet, word: str, keys: list[str]) -> str:
    """Its other names and then those of its kinds, the nearest first."""
    names: list[str] = []
    for _ in range(LEVELS):
        names += [name for key in keys for name in sorted(net.names([key]))]
        keys = sorted(net.follow(keys, "@"))
    return " ".join(name for name in dict.fromkeys(names) if name != word)


def main(folder: Path) -> None:
    net = WordNet(folder)
    roots = {pos: net.roots(table, pos) for pos, table in ROOTS.items()}
    rows = []
    for word in sorted(net.senses):
        noun, things = sort_of(net, roots["n"], word, "n")
        verb, deeds = sort_of(net, roots["v"], word, "v")
        wholes = net.above(things[0], 2) if noun in ("made", "notable", "natural", "plant") else set()
        parts = " ".join(sorted(net.names(net.follow(wholes, "%p"))))
        if noun or verb:
            rows.append("\t".join((word, noun, kin(net, word, things[:1]), parts, verb, kin(net, word, deeds))))
    TARGET.write_bytes(gzip.compress(("\n".join(rows) + "\n").encode(), mtime=0))
    print(f"{len(rows)} words, {TARGET.stat().st_size} bytes")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
