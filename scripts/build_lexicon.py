"""Derives the truth check's lexicon from WordNet 3.0.

Usage: python scripts/build_lexicon.py FOLDER

FOLDER holds WordNet's `data.*` and `index.sense`. Debian's `wordnet-base` and `wordnet-sense-index`
put them in /usr/share/wordnet. The columns are described in tui_rpg/storyteller/truth/lexicon.py.
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(__file__).parents[1] / "tui_rpg" / "storyteller" / "data" / "lexicon.tsv.gz"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

# A class is every sense under its roots, written `word.number`. The first class that fits a sense wins.
NOUN_ROOTS = {
    "colour": "chromatic_color.1 achromatic_color.1",
    "thing": "currency.1 money.1 treasure.1 gem.2 precious_metal.1 poison.1 writing.2 writing.4 document.1 "
    "written_symbol.1 sign.2 body.3 bone.1 blood.1 skeletal_system.1 footprint.1 crystal.1 quartz.2",
    "person": "person.1 spiritual_being.1 imaginary_being.1 gathering.1 people.1 military_unit.1 apparition.1",
    "creature": "animal.1 animal_group.1",
    "place": "building.1 room.1 way.6 housing.1 geographical_area.1 district.1 body_of_water.1 "
    "geological_formation.1 establishment.4 facility.1 tower.1 forest.1",
    "sense": "sensation.1 sound.4 sound.1 light.1 visual_property.1 tactile_property.1 physical_property.1 "
    "olfactory_property.1 taste_property.1 sound_property.1 blemish.1 atmospheric_phenomenon.1",
    "material": "fabric.1 building_material.1 coating.1",
}
NOUN_FILES = {5: "creature", 6: "thing", 8: "body", 12: "feeling", 13: "thing", 15: "place", 17: "thing"}
NOUN_FILES |= {18: "person", 20: "thing", 27: "material"}
CONCRETE = ("thing", "person", "creature", "place")
VERB_ROOTS = {
    "harm": "kill.1 die.1 injure.1 hurt.2 attack.1 attack.3 bleed.1 stab.1 wound.1 hit.3 bite.1",
    "ruin": "break.2 break.5 break.4 destroy.1 destroy.2 explode.1 explode.2 burst.1 collapse.1 crumble.1 "
    "disintegrate.1 melt.1 shatter.1 tear.1 spill.1 split.1 crack.1 snap.3 smash.2 repair.1",
    "fire": "ignite.1 burn.1 burn.3 burn.5 extinguish.2 erupt.2 kindle.1",
    "shift": "disappear.1 appear.2 vanish.2 materialize.1 transform.3 open.1 close.1 lock.1 unlock.1 "
    "fall.1 fall.2 drop.1 topple.1 tumble.1 leave.1 arrive.1 enter.1 exit.1 escape.1 flee.1 wake_up.2 slam.1",
    "transfer": "give.3 pass.5 steal.1 take.8 snatch.1 seize.1 sell.1 buy.1 pay.1 throw.1 reward.1 offer.1",
    "travel": "travel.1",
    "speak": "talk.2 state.1 shout.1 shout.2 ask.1 tell.2 answer.1",
}
# WordNet's counts come from newspapers and essays. In a tale, these words nearly always mean something else.
IN_FICTION = {
    "person": "ghost figure spirit phantom footstep footfall silhouette monster",
    "creature": "beast swarm",
    "thing": "chest letter potion rune clue symbol trap treasure message scroll compartment torch",
    "place": "passage cell market",
}
VERB_FILES = {29: "body", 31: "think", 32: "speak", 34: "consume", 37: "feel", 39: "sense", 42: "state", 43: "sense"}


@dataclass(frozen=True)
class Synset:
    file: int
    words: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = {key: synset for pos in FILES for key, synset in self._read(folder, pos)}
        self.numbered: dict[tuple[str, str, int], str] = {}
        self.senses: dict[str, dict[str, list[tuple[str, float]]]] = defaultdict(lambda: defaultdict(list))
        for line in (folder / "index.sense").read_text().splitlines():
            sense, offset, number, count = line.split()
            word, _, rest = sense.partition("%")
            pos = SENSE_TYPES[rest[0]]
            self.numbered[word, pos, int(number)] = pos + offset
            # A sense that is only ever capitalized is a name, and names must come from the game.
            if word.isalpha() and word in self.synsets[pos + offset].words:
                self.senses[word][pos].append((pos + offset, int(count) + 1 / int(number)))

    @staticmethod
    def _read(folder: Path, pos: str) -> Iterator[tuple[str, Synset]]:
        for line in (folder / f"data.{FILES[pos]}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition("|")
            cells = head.split()
            end = 4 + 2 * int(cells[3], 16)
            words = tuple(word.partition("(")[0] for word in cells[4:end:2])
            starts = range(end + 1, end + 1 + 4 * int(cells[end]), 4)
            links = tuple((cells[at], cells[at + 2].replace("s", "a") + cells[at + 1]) for at in starts)
            yield pos + cells[0], Synset(int(cells[1]), words, links, gloss.partition(";")[0])

    def follow(self, keys: Iterable[str], *symbols: str) -> set[str]:
        return {to for key in keys for symbol, to in self.synsets[key].links if symbol in symbols}

    def above(self, key: str, levels: int = 20) -> set[str]:
        found = {key}
        for _ in range(levels):
            if not (more := self.follow(found, "@") - found):
                break
            found |= more
        return found

    def roots(self, table: dict[str, str], pos: str) -> dict[str, set[str]]:
        return {
            kind: {self.numbered[word, pos, int(number)] for word, number in re.findall(r"(\w+)\.(\d+)", names)}
            for kind, names in table.items()
        }

    def names(self, keys: Iterable[str]) -> set[str]:
        return {word for key in keys for word in self.synsets[key].words if word.isalpha() and word.islower()}

    def main(self, word: str, pos: str, limit: int = 3) -> list[str]:
        """The senses that the word is likely to have."""
        ranked = sorted(self.senses[word].get(pos, []), key=lambda sense: -sense[1])
        return [key for key, weight in ranked[:limit] if weight >= ranked[0][1] / 4]


class Builder:
    def __init__(self, net: WordNet) -> None:
        self.net = net
        self.roots = {"n": net.roots(NOUN_ROOTS, "n"), "v": net.roots(VERB_ROOTS, "v")}

    def kind(self, key: str) -> str:
        above = self.net.above(key)
        by_file = (NOUN_FILES if key[0] == "n" else VERB_FILES).get(self.net.synsets[key].file, "other")
        return next((kind for kind, roots in self.roots[key[0]].items() if roots & above), by_file)

    def shares(self, word: str, pos: str) -> str:
        """Each class with its tenths of the word's use, such as `thing7 sense2`."""
        if pos == "n" and (kind := next((kind for kind, words in IN_FICTION.items() if word in words.split()), "")):
            return f"{kind}9"
        weights: dict[str, float] = defaultdict(float)
        for key, weight in self.net.senses[word].get(pos, []):
            weights[self.kind(key)] += weight
        tenths = Counter({kind: round(9 * weight / sum(weights.values())) for kind, weight in weights.items()})
        return " ".join(f"{kind}{share}" for kind, share in tenths.most_common() if share and kind != "other")

    def kin(self, word: str) -> tuple[set[str], set[str]]:
        """What may be named once this noun is given: its other names, and its parts or the tools of its trade."""
        net = self.net
        names: set[str] = set()
        parts: set[str] = set()
        for key in net.main(word, "n", 2):
            if (kind := self.kind(key)) not in CONCRETE:
                continue
            names |= net.names(net.above(key, 3))
            if kind == "person":
                parts |= {gloss.removesuffix("s") for gloss in re.findall("[a-z]{3,}", net.synsets[key].gloss)}
            elif kind != "place":
                parts |= net.names(net.follow(net.above(key, 2), "%p", "%s"))
        return set(filter(self.is_concrete, names - {word})), set(filter(self.is_concrete, parts - {word}))

    def is_concrete(self, word: str) -> bool:
        return word in self.net.senses and any(self.kind(key) in CONCRETE for key in self.net.main(word, "n"))

    def opposites(self, word: str) -> set[str]:
        net = self.net
        own = net.main(word, "a", 1)
        heads = own if net.follow(own, "!") else net.follow(own, "&")
        return net.names(net.follow(heads, "!"))

    def is_emotion(self, word: str) -> bool:
        net = self.net
        own = net.main(word, "a", 1)
        return any(net.synsets[key].file == 12 for key in net.follow(own, "+", "="))

    def row(self, word: str) -> str:
        net = self.net
        uses = [round(2 * sum(weight for _, weight in net.senses[word].get(pos, []))) for pos in FILES]
        cells = [
            word,
            " ".join(str(max(use, int(pos in net.senses[word]))) for use, pos in zip(uses, FILES, strict=True)),
            self.shares(word, "n"),
            self.shares(word, "v"),
            *(" ".join(sorted(words)) for words in self.kin(word)),
            " ".join(sorted(net.names(net.main(word, "v", 2)) - {word})),
            " ".join(sorted(self.opposites(word))),
            "emotion" if self.is_emotion(word) else "",
        ]
        return "\t".join(cells).rstrip("\t")


def main(folder: Path) -> None:
    net = WordNet(folder)
    builder = Builder(net)
    rows = [builder.row(word) for word in sorted(net.senses)]
    TARGET.write_bytes(gzip.compress(("\n".join(rows) + "\n").encode(), mtime=0))
    print(f"{len(rows)} words, {TARGET.stat().st_size} bytes")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
