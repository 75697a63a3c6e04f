"""Just enough grammar to tell `the light falls` from `you light it`, and who does what in a sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tui_rpg.english import fold
from tui_rpg.storyteller.truth.lexicon import Reading, readings, wordset

_CLOSED = {
    "DET": "a an the this these those some any each every another no all both either neither such several many much "
    "few",
    "POSS": "my your his her its our their thy whose",
    "PRON": "i you he she it we they me him us them myself yourself himself herself itself ourselves themselves mine "
    "yours hers ours theirs someone somebody something anyone anybody anything everyone everybody everything "
    "nobody nothing none one ones there thee thou ye ya others",
    "PREP": "of in on at by for from with about into onto over under above below beneath underneath behind beside "
    "besides between beyond through throughout across along alongside around against among amid amidst "
    "amongst atop near past toward towards upon within without inside outside off up down out like than "
    "despite during except per via unlike",
    "TO": "to",
    "CONJ": "and or but nor",
    "SUB": "as if when while where because though although until unless since before after whether whenever "
    "wherever whatever whoever however what why how whilst lest till",
    "REL": "that which who whom",
    "BE": "am is are was were be been being",
    "MODAL": "can could will would shall should may might must do does did ought",
    "R": "not never so too very just still yet even only ever also then now here again once almost quite rather "
    "always away else more most less yes aye oh ah ha hm hmm hmph huh eh er um bah tsk och oi ooh nay nope "
    "yeah please well hello hey okay",
    "NUM": "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen "
    "dozens hundreds thousands millions twice thrice",
}
_TAG_OF = {word: tag for tag, words in _CLOSED.items() for word in words.split()}
_ALSO = {"that": ("DET", "PRON"), "this": ("PRON",), "her": ("PRON",), "like": ("V",), "past": ("N",), "one": ("DET",)}
_HAVE = {"have": "V", "has": "VS", "had": "VD", "having": "VG"}
_SHORT = {"n't": "not", "'re": "are", "'m": "am", "'ll": "will", "'d": "would", "'ve": "have"}
_WHOLE = {"can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "ain't": "is not"}
_WHOLE |= {"let's": "let us", "'tis": "it is", "gonna": "going to", "dunno": "do not know"}

# How readily each tag follows another. What is left out is unlikely, not impossible.
_AFTER_VERB = "DET4 PREP4 TO2 J2 R2 N1 NS1 PRON2 STOP2 CONJ1 SUB1 REL1 NUM1 VG.4 VD.3"
_AFTER_NOUN = "PREP4 TO2 STOP3 CONJ2 BE3 MODAL2 SUB1 REL2 VD1.5 VG1 R1 J.3 PRON.3 DET.2 POSS2"
_FOLLOWS = {
    "STOP": "DET5 PRON3 N1.5 NS1.5 J1.5 VG1.2 VD.8 V.6 R1 PREP1 CONJ1 SUB1 REL.5 BE.5 MODAL.5 NUM1 TO.5 VS.1 STOP1",
    "DET": "N5 NS3 J4 VG.4 VD.4 R.2 NUM1 DET.1 V.001 VS.001",
    "J": "N5 NS3 J1 PREP2 TO2 STOP2 CONJ2 SUB1 REL.5 VG.2 VD.2 R.3 PRON.2",
    "N": f"{_AFTER_NOUN} N1 NS.6 VS4 V.08",
    "NS": f"{_AFTER_NOUN} V4 VS.05 N.05 NS.03",
    "V": _AFTER_VERB,
    "VS": _AFTER_VERB,
    "VD": _AFTER_VERB + " N1.5",
    "VG": _AFTER_VERB + " N1.5",
    "PRON": "V4 VS4 VD3 BE4 MODAL4 PREP1 TO1 R1 J.4 VG.4 STOP1 CONJ1 SUB1 DET.5 PRON.3 N.05",
    "BE": "J4 VD3 VG3 DET3 R2 PREP2 TO1 PRON1 N.7 NS.7 NUM1 STOP.5 SUB.5",
    "MODAL": "V6 R3 PRON2 BE2 STOP.5 DET.5",
    "TO": "V3 DET4 BE2 N1 NS1 J.5 PRON1 STOP.3",
    "PREP": "DET6 N3 NS2 J2 VG.7 VD.3 PRON2 PREP1 TO.5 NUM1 STOP.5 R.5 SUB.5 CONJ.3 V.005",
    "CONJ": "DET3 PRON2 N1.5 NS1.5 J2 V1.5 VS1.2 VD1 VG1 R1 PREP.5 BE.5 MODAL.5 SUB.5 NUM1",
    "SUB": "DET4 PRON4 N1 NS1 J2 VD.7 VG.7 SUB1 BE1 MODAL1 R.5 TO.5 PREP.5 VS.3",
    "REL": "VS3 V1 VD2 BE2 MODAL2 DET2 PRON2 R1",
    "R": "V2 VS2 VD2 VG1 J3 PREP2 TO1 STOP2 R1 DET1 CONJ1 SUB1 PRON1 BE1 MODAL1 N.1 NS.1",
    "NUM": "NS5 J3 N1 PREP1 STOP1 NUM1 R1",
}
_ODDS = {
    tag: {after: float(odds) for after, odds in re.findall(r"([A-Z]+)([\d.]+)", row)} for tag, row in _FOLLOWS.items()
}
_UNLIKELY = 0.02
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W\d_]+)*|[,;:.!?()—–…]|\s-+\s")

NOUNS = wordset("N NS")
VERBS = wordset("V VS VD VG")
NEGATIONS = wordset("not never no nothing none nobody without neither nor hardly")
_NOMINALS = NOUNS | {"PRON"}
_MODIFIERS = wordset("DET POSS J N NUM")


@dataclass(frozen=True)
class Word:
    text: str
    """Folded."""
    tag: str
    lemma: str
    capital: bool
    english: bool


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[Word, ...]

    def at(self, index: int) -> Word:
        """Beyond either end, a full stop."""
        return self.words[index] if 0 <= index < len(self.words) else Word(".", "STOP", ".", False, True)

    def phrase_start(self, index: int) -> int:
        """Where the noun phrase that holds this word begins."""
        while self.at(index).tag not in ("DET", "POSS", "PRON") and self._modifies(index - 1):
            index -= 1
        return index

    def _modifies(self, index: int) -> bool:
        word = self.at(index)
        if word.tag in ("VD", "VG", "R"):
            return self.at(index - 1).tag in ("DET", "POSS", "J") or self._joins_adjectives(index - 1)
        return word.tag in _MODIFIERS or self._joins_adjectives(index)

    def _joins_adjectives(self, index: int) -> bool:
        joined = self.at(index).text in (",", "and") and self.at(index + 1).tag in ("J", "VD", "VG")
        if not joined or self.at(index - 1).tag != "J":
            return False
        while self.at(index).tag == "J" or self.at(index).text in (",", "and"):
            index -= 1
        return self.at(index).tag in ("DET", "POSS")

    def head(self, index: int) -> int | None:
        """The last noun of the phrase that begins here."""
        while self.at(index).tag in ("DET", "POSS", "J", "NUM") or (
            self.at(index).tag != "N" and self._modifies(index)
        ):
            index += 1
        while self.at(index).tag == "N" and self.at(index + 1).tag in NOUNS:
            index += 1
        return index if self.at(index).tag in _NOMINALS else None

    def predicates(self) -> list[tuple[int | None, int]]:
        """Each verb, after the head of its subject. A command has no subject."""
        found: list[tuple[int | None, int]] = []
        for index, word in enumerate(self.words):
            if word.tag == "BE" or (word.tag in VERBS and not self._modifies(index)):
                found.append((self._subject(index, found[-1][0] if found else None), index))
        return found

    def _subject(self, verb: int, last: int | None) -> int | None:
        index = verb - 1
        while self.at(index).tag in ("R", "MODAL", "REL"):
            index -= 1
        if self.at(index).tag not in _NOMINALS:
            opener = self.head(0)
            return last if last is not None or opener is None or opener > verb else opener
        # In `the smell of the oil clings`, it is the smell that clings.
        while self.at(verb).tag not in ("VG", "VD") and self.at(start := self.phrase_start(index) - 1).tag == "PREP":
            if self.at(start - 1).tag not in NOUNS:
                break
            index = start - 1
        return index

    def negated(self, index: int) -> bool:
        """Whether a negation comes earlier in the same clause."""
        for word in reversed(self.words[:index]):
            if word.text in NEGATIONS:
                return True
            if word.tag == "STOP" or word.text in ("but", "and"):
                break
        return False

    def has(self, vocabulary: frozenset[str]) -> str:
        """The first word that is one of these, in any form."""
        return next((word.text for word in self.words if {word.text, word.lemma} & vocabulary), "")


def _split(text: str) -> list[tuple[str, bool]]:
    pieces: list[tuple[str, bool]] = []
    for token in _TOKEN.findall(text.replace("’", "'")):
        word = fold(token).strip()
        ending = next((short for short in _SHORT if word.endswith(short)), "")
        if word in _WHOLE:
            parts = _WHOLE[word].split()
        elif ending:
            parts = [word.removesuffix(ending), _SHORT[ending]]
        elif word.endswith("'s"):
            parts = [word[:-2], "is" if word[:-2] in _TAG_OF else "'s"]
        else:
            parts = [word]
        pieces += [(part, token[0].isupper() and not number) for number, part in enumerate(parts)]
    return pieces


def _options(word: str) -> tuple[Reading, ...]:
    if word == "'s":
        return Reading("POSS", word, 3), Reading("BE", "is", 1)
    if not word[:1].isalnum():
        return (Reading("STOP", word, 1),)
    if any(letter.isdigit() for letter in word):
        return (Reading("NUM", word, 1),)
    if word in _HAVE:
        return (Reading(_HAVE[word], "have", 1),)
    if word in _TAG_OF:
        return Reading(_TAG_OF[word], word, 3), *(Reading(tag, word, 1) for tag in _ALSO.get(word, ()))
    return readings(word)


def _odds(before: str, after: str) -> float:
    row = _ODDS["DET" if before == "POSS" else before]
    return row.get(after, _UNLIKELY) if after != "POSS" else row.get("DET", _UNLIKELY)


@lru_cache(maxsize=256)
def parse(text: str) -> Sentence:
    """Tags each word by the likeliest path through their readings."""
    pieces = _split(text)
    paths: list[tuple[float, tuple[Reading, ...]]] = [(1.0, (Reading("STOP", ".", 1),))]
    for word, capital in [*pieces, (".", False)]:
        options = _options(word)
        if not options or (capital and paths[0][1][-1].tag != "STOP" and word not in _TAG_OF):
            options = (Reading("N", word, 1),)
        total = sum(option.weight for option in options) * max(score for score, _ in paths) ** 2
        paths = [
            max(
                (
                    (score * _odds(path[-1].tag, option.tag) * (option.weight / total) ** 0.5, (*path, option))
                    for score, path in paths
                ),
                key=lambda scored: scored[0],
            )
            for option in options
        ]
    chosen = paths[0][1][1:-1]
    return Sentence(
        text,
        tuple(
            Word(word, reading.tag, reading.lemma, capital, bool(_options(word)))
            for (word, capital), reading in zip(pieces, chosen, strict=True)
        ),
    )
