"""Enough grammar to tell `the light falls` from `you light it`, and who does what in a sentence.

The parts of speech come from HanTa, a statistical tagger whose English model comes in its wheel.
"""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from tui_rpg.english import fold
from tui_rpg.morphology import senses, singular
from tui_rpg.storyteller.truth.lexicon import entry, is_english, wordset

# The check's own coarse tags, each with the CLAWS C5 tags that it stands for. Any other is a noun.
_COARSE = {
    "DET": "AT0 DT0",
    "POSS": "DPS POS",
    "PRON": "PNP PNI PNX EX0",
    "PREP": "PRP PRF AVP",
    "TO": "TO0",
    "CONJ": "CJC",
    "SUB": "CJS AVQ DTQ",
    "REL": "CJT PNQ",
    "BE": "VBB VBD VBG VBI VBN VBZ",
    "MODAL": "VM0 VDB VDD VDZ",
    "R": "AV0 XX0 ITJ",
    "NUM": "CRD",
    "J": "AJ0 AJC AJS ORD",
    "NS": "NN2",
    "V": "VVB VVI VHB VHI VDI",
    "VS": "VVZ VHZ",
    "VD": "VVD VVN VHD VHN VDN",
    "VG": "VVG VHG VDG",
}
_TAG_OF = {fine: tag for tag, fines in _COARSE.items() for fine in fines.split()}
_WHATEVER_ITS_USE = {"to": "TO", "as": "SUB", "which": "REL", "one": "PRON"}
_SHORT = {"n't": "not", "'re": "are", "'m": "am", "'ll": "will", "'d": "would", "'ve": "have"}
_WHOLE = {"can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "ain't": "is not"}
_WHOLE |= {"let's": "let us", "'tis": "it is", "gonna": "going to", "dunno": "do not know"}
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W\d_]+)*|[,;:.!?()—–…]|\s-+\s")
_LONGEST_WORD = 24
"""The tagger's time grows steeply with the length of a word that it doesn't know."""

INTERJECTIONS = wordset(
    "yes no aye oh ah ha hm hmm hmph huh eh er um bah tsk och oi ooh nay nope yeah please hello hey okay"
)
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
    fine: str = ""
    """Its CLAWS C5 tag, which tells a past tense (VVD) from a participle (VVN)."""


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


@cache
def load() -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    # Given a bare name, it would unpickle a file of that name from the working directory.
    return HanoverTagger(str(files("HanTa") / "morphmodel_en.pgz"))


def _split(text: str) -> list[tuple[str, bool]]:
    pieces: list[tuple[str, bool]] = []
    for token in _TOKEN.findall(text.replace("’", "'")):
        word = fold(token).strip()
        ending = next((short for short in _SHORT if word.endswith(short)), "")
        if word in _WHOLE:
            parts = _WHOLE[word].split()
        elif ending:
            parts = [word.removesuffix(ending), _SHORT[ending]]
        else:
            parts = [word[:-2], "'s"] if word.endswith("'s") else [word]
        pieces += [(part, token[0].isupper() and not number) for number, part in enumerate(parts) if part]
    return pieces


def _word(text: str, capital: bool, fine: str, following: str) -> Word:
    tag = _WHATEVER_ITS_USE.get(text) or _TAG_OF.get(fine, "N")
    if text == "'s" and tag != "POSS":
        text, tag = ("has", "VS") if fine == "VHZ" else ("is", "BE")
    elif text != "'s" and not text[0].isalnum():
        tag = "STOP"
    elif any(letter.isdigit() for letter in text):
        tag = "NUM"
    elif text in INTERJECTIONS and (text != "no" or following == "PUN"):
        tag = "R"
    elif fine == "DT0" and not following.startswith(("N", "AJ", "AT", "DT", "DPS", "CRD", "ORD")):
        tag = "PRON"
    part = "verb" if tag in VERBS else "adj" if tag == "J" else ""
    lemma = singular(text) if tag == "NS" else senses(text).get(part, singular(text) if tag == "VS" else text)
    small = tag not in NOUNS | VERBS | {"J", "R"} or text in INTERJECTIONS | NEGATIONS | {"else"}
    return Word(text, tag, lemma, capital, small or is_english(text), fine)


def _with_a_verb(words: list[Word]) -> list[Word]:
    """The tagger takes `its flame flickers` for a phrase, but a whole sentence is likelier to have a verb."""
    if any(word.tag in ("V", "VS", "BE", "MODAL") or word.fine in ("VVD", "VHD") for word in words):
        return words
    for index, (before, word) in enumerate(pairwise(words)):
        lemma, plural = senses(word.text).get("verb", ""), before.tag == "NS" or before.text in ("i", "you", "we")
        nominal = before.tag in _NOMINALS or (index == 0 and "n" in entry(before.text).uses)
        if nominal and word.tag == ("N" if plural else "NS") and "v" in entry(lemma).uses:
            subject = before if before.tag in _NOMINALS else replace(before, tag="N")
            verb = replace(word, tag="V" if plural else "VS", lemma=lemma, fine="VVB" if plural else "VVZ")
            return [*words[:index], subject, verb, *words[index + 2 :]]
    return words


@lru_cache(maxsize=1024)
def parse(text: str) -> Sentence:
    pieces = _split(text)
    tokens = [
        (word.capitalize() if capital else word)[:_LONGEST_WORD] if word[-1].isalnum() or word in ".!?" else ","
        for word, capital in pieces
    ]
    fines = load().tag_sent(tokens, taglevel=0) if tokens else []
    # No verb follows an article, however rare the noun.
    fines = [
        {"VVB": "NN1", "VVI": "NN1", "VVZ": "NN2"}.get(fine, fine) if before in ("AT0", "DPS") else fine
        for before, fine in pairwise(("PUN", *fines))
    ]
    # Nor does a noun come between `you` and a preposition or an article, unless `you` is an object.
    for at in range(1, len(fines) - 1):
        subject = pieces[at - 1][0] in ("i", "you", "we") and (at == 1 or fines[at - 2] in ("AV0", "CJC", "PUN", "ORD"))
        if subject and fines[at] == "NN1" and fines[at + 1] in ("PRP", "AT0") and "v" in entry(pieces[at][0]).uses:
            fines[at] = "VVB"
    words = [_word(*piece, *pair) for piece, pair in zip(pieces, pairwise((*fines, "PUN")), strict=True)]
    return Sentence(text, tuple(_with_a_verb(words) if text[:1].isupper() and text.endswith(".") else words))
