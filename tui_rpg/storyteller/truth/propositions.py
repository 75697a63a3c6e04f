"""Cuts a sentence into its clauses, and finds who does what in each, when, and whether it is denied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tui_rpg.storyteller.truth.lexicon import wordset
from tui_rpg.storyteller.truth.tagging import NEGATIONS, NOUNS, VERBS, Sentence, Word, parse

Mood = Literal["statement", "question", "order", "phrase"]
Tense = Literal["past", "present", "future"]

_QUOTATION = re.compile(r'["“][^"”]*["”]?')
_SUBJECTS = wordset("i you he she it we they there that this")
_LINKS = ("CONJ", "SUB", "REL")
_PAST = ("VVD", "VBD", "VHD", "VDD")
_FORESEEING = wordset("will shall can may might would could")


@dataclass(frozen=True)
class Proposition:
    words: tuple[Word, ...]
    """Without the word that links it to the clause before."""
    link: str
    """That word, or a comma. Empty if it follows straight on, as in `I think you know`."""
    mood: Mood
    subject: Word | None = None
    """The head of it, which may be borrowed from the clause before."""
    verb: Word | None = None
    """The main one, after any auxiliaries."""
    tense: Tense = "present"
    """What is only possible counts as future, and what has been done as past."""
    passive: bool = False

    @property
    def negated(self) -> bool:
        return sum(word.text in NEGATIONS for word in self.words) % 2 == 1

    @property
    def rest(self) -> tuple[Word, ...]:
        """What follows the verb."""
        at = next((index for index, word in enumerate(self.words) if word is self.verb), -1)
        return self.words[at + 1 :]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def has(self, vocabulary: frozenset[str]) -> str:
        return Sentence("", self.words).has(vocabulary)


def _is_finite(sentence: Sentence, index: int) -> bool:
    """It is the first word of a group of verbs that has a tense."""
    word, before = sentence.at(index), index - 1
    while sentence.at(before).tag == "R":
        before -= 1
    if sentence.at(before).tag in ("MODAL", "TO", "BE", "DET", "POSS") or sentence.at(before).lemma == "have":
        return False
    bare = word.fine in ("VVI", "VHI", "VDI", "VVN") and sentence.at(before).text not in (
        "i",
        "we",
        "he",
        "she",
        "they",
    )
    tensed = word.tag in ("V", "VS", "VD", "MODAL") or word.fine in ("VBB", "VBD", "VBZ")
    return tensed and not bare


def _spans(sentence: Sentence) -> Iterator[tuple[int, int]]:
    start, tensed = 0, False
    for index, word in enumerate(sentence.words):
        ahead = next(at for at in range(index + 1, len(sentence.words) + 1) if sentence.at(at).tag in ("STOP", *_LINKS))
        links = word.tag in _LINKS and (
            word.tag == "SUB" or any(_is_finite(sentence, at) for at in range(index + 1, ahead))
        )
        cut = index if word.tag == "STOP" or links else None
        if cut is None and tensed and _is_finite(sentence, index):
            before = index - 1 - (sentence.at(index - 1).tag == "R")
            nominal = sentence.at(before).tag in NOUNS or sentence.at(before).text in _SUBJECTS
            inverted = any(each.tag == "MODAL" for each in sentence.words[start : start + 2]) and (
                sentence.at(start + (sentence.at(start).tag in ("STOP", *_LINKS))).tag == "MODAL"
            )
            cut = sentence.phrase_start(before) if nominal and not inverted else None
        if cut is not None and cut > start:
            yield start, cut
            start, tensed = cut, False
        tensed = tensed or _is_finite(sentence, index)
    yield start, len(sentence.words)


def _verbs(words: tuple[Word, ...]) -> list[Word]:
    """The auxiliaries, and last the main verb."""
    group: list[Word] = []
    for index, word in enumerate(words):
        attributive = word.tag in ("VD", "VG") and index > 0 and words[index - 1].tag in ("DET", "POSS", "J")
        helps = bool(group) and (group[-1].tag in ("BE", "MODAL") or group[-1].lemma == "have")
        if word.tag in (*VERBS, "BE", "MODAL") and not attributive:
            if group and not helps:
                break
            group.append(word)
        elif group and word.tag != "R" and not (helps and words[0] is group[0] and word.tag not in ("TO", "PREP")):
            break
    return group


def _proposition(words: tuple[Word, ...], link: str, asks: bool, last: Proposition | None) -> Proposition:
    group = _verbs(words)
    if not group:
        return Proposition(words, link, "phrase")
    first, verb, clause = group[0], group[-1], Sentence("", words)
    at = next(index for index, word in enumerate(words) if word is first)
    inverted = at == 0 and (first.tag in ("BE", "MODAL") or first.lemma == "have") and asks
    heads = (clause.head(index) for index in (range(1, len(words)) if inverted else range(at)))
    subject = next((words[head] for head in heads if head is not None and (inverted or head < at)), None)
    pronouns = [word for word in words[:at] if word.text in _SUBJECTS and word.tag == "PRON"]
    subject = pronouns[-1] if pronouns and pronouns[-1] is words[at - 1] else subject
    commands = first.tag == "V" or first.text in ("do", "be")
    if subject is None and last and link not in ("", ",") and not (commands and last.tense == "past"):
        nouns = [word for word in last.words if word.tag in NOUNS]
        subject = nouns[-1] if nouns and link in ("who", "which", "that") else last.subject
    elif subject is None and last and first.tag == "VG":
        subject = last.subject
    passive = verb.tag == "VD" and len(group) > 1 and group[-2].tag == "BE"
    perfect = any(word.lemma == "have" for word in group[:-1]) and verb.tag != "BE"
    past = first.fine in _PAST or first.tag == "VD" or perfect
    future = first.text in _FORESEEING or " going to " in f" {' '.join(word.text for word in words)} "
    mood: Mood = "question" if inverted or (asks and link.startswith("wh")) else "statement"
    mood = "order" if subject is None and commands and mood == "statement" else mood
    return Proposition(words, link, mood, subject, verb, "past" if past else "future" if future else "present", passive)


@lru_cache(maxsize=1024)
def propositions(text: str) -> tuple[Proposition, ...]:
    """Quotations are left out: they are somebody else's."""
    sentence = parse(_QUOTATION.sub("", text).strip())
    found: list[Proposition] = []
    for start, end in _spans(sentence):
        words, link = sentence.words[start:end], ""
        while words and words[0].tag in ("STOP", *_LINKS):
            link, words = "," if words[0].tag == "STOP" else words[0].text, words[1:]
        if words:
            last = next((each for each in reversed(found) if each.verb), None)
            asks = text.endswith("?")
            made = _proposition(words, link, asks, last)
            found.append(replace(made, mood="question") if asks and made.mood == "phrase" and not last else made)
    return tuple(found)
