"""Finds where narration keeps the cue's words and changes what they say, or tells what no one could see just now."""

import re
from collections.abc import Iterator

from tui_rpg.english import sentences, words
from tui_rpg.storyteller.truth.grounds import Grounds, about, heads, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.propositions import propositions
from tui_rpg.storyteller.truth.support import follows
from tui_rpg.storyteller.truth.tagging import NEGATIONS, NOUNS, VERBS, Sentence, parse

_CONTENT = (*NOUNS, *VERBS, "J")
_LIFELESS = wordset("lie rest hang sprawl slump cover show smell dead still cold pale stiff silent motionless limp")
_EXPLAINING = re.compile(
    r"\b(?:because|due to|caused by|(?:sign|symbol|result|proof|reminder|mark) (?:of|that)(?! (?:wear|use|age))|"
    r"used (?:to|for|by)|belongs?|means|meant)\b"
)
_PRONOUNS = {"he": wordset("he him his"), "she": wordset("she her"), "they": wordset("they them their")}
_PLACING = wordset("on in to over under through up down round around across behind beside near from into along at")
_SOLIDS = ("thing", "material", "body")
_ANYWHERE = wordset("air surface edge side")
_OF_A_ROOM = wordset("wall floor ceiling ground corner")
_COMPASS = wordset("north south east west northeast northwest southeast southwest upstairs downstairs")


def _sources(grounds: Grounds) -> Iterator[str]:
    return (each for text in (*grounds.told, *about(grounds.view.room)) for each in sentences(text))


def twists(sentence: Sentence, grounds: Grounds) -> str:
    """`The stove is warm`, from `no warmth in it`; `a dog chases the cat`, from `a cat chasing the dog`."""
    for trait in map(parse, grounds.sent):
        shared = [
            (at, index)
            for at, theirs in enumerate(trait.words)
            for index, word in enumerate(sentence.words)
            if theirs.tag in _CONTENT and (lemmas(word.text) & lemmas(theirs.text) or word.text[:5] == theirs.text[:5])
        ]
        denied = [sentence.negated(index) for _, index in shared]
        if any(trait.negated(at) for at, _ in shared) and not sentence.has(NEGATIONS):
            return f"contradicts the trait: {trait.has(NEGATIONS)}"
        if any(denied) and not trait.has(NEGATIONS):
            return f"contradicts the trait: {sentence.has(NEGATIONS)}"
        own = vocabulary([trait.text])
        opposites = frozenset().union(*(entry(lemma).opposites for lemma in own))
        for word in sentence.words:
            contrary = word.lemma in opposites or entry(word.lemma).opposites & own
            if word.tag == "J" and word.lemma not in own and contrary:
                return f"contradicts the trait: {word.text}"
        for at, index in shared:
            if trait.at(at).tag in VERBS and sentence.at(index).tag in ("V", "VS", "VG"):
                sides = {(theirs < at, own < index) for theirs, own in shared if trait.at(theirs).tag in NOUNS}
                if sides == {(True, False), (False, True)}:
                    return f"changes who does what: {sentence.at(index).text}"
    return ""


def _counted(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each number, with the noun that it counts, if any."""
    for index, word in enumerate(sentence.words):
        if word.tag == "NUM":
            head = sentence.head(index + 1)
            yield word.text, "" if head is None else sentence.at(head).lemma


def miscounts(sentence: Sentence, grounds: Grounds) -> str:
    """A number belongs to what the cue says it of."""
    for number, noun in _counted(sentence):
        given = (pair for text in _sources(grounds) if number in words(text) for pair in _counted(parse(text)))
        if not any(number == other and (noun == of or not noun or not of) for other, of in given):
            return f"invents a number: {number}"
    return ""


def points_the_way(sentence: Sentence, grounds: Grounds) -> str:
    """So does a bearing, which would be taken for a clue."""
    head = sentence.head(0)
    for bearing in _COMPASS.intersection(words(sentence.text)):
        clauses = (each for text in _sources(grounds) if bearing in words(text) for each in propositions(text))
        named = vocabulary(each.text for each in clauses if bearing in words(each.text))
        if bearing not in vocabulary(grounds.sent) and (head is None or sentence.at(head).lemma not in named):
            return f"gives directions: {bearing}"
    return ""


def tells_of_another_time(sentence: Sentence, grounds: Grounds) -> str:
    """A history or a forecast would be believed. Wear that shows now, as in `rust has eaten it`, is neither."""
    for clause in propositions(sentence.text):
        if (
            not (clause.verb and clause.subject)
            or clause.subject.text == "you"
            or clause.link in ("as", "if", "though")
        ):
            continue
        marks = (word for word in clause.words if word.fine in ("VBD", "VHD") or word.text in ("will", "once", "ago"))
        simple = clause.tense == "past" and clause.verb.fine == "VVD" and not clause.has(wordset("have"))
        for word in (*marks, *([clause.verb] if simple else [])):
            if not lemmas(word.text) & (grounds.at_hand - {"be", "have"}) and not clause.negated:
                return f"tells of another time: {word.text}"
    return ""


def explains(sentence: Sentence, grounds: Grounds) -> str:
    """A cause, a purpose or a meaning can't be seen, and would be taken for a clue."""
    found = _EXPLAINING.search(" ".join(word.text for word in sentence.words))
    return f"explains: {found[0]}" if found and not lemmas(found[0].split()[0]) & grounds.at_hand else ""


def stirs_the_absent(sentence: Sentence, grounds: Grounds) -> str:
    """Of the dead, and of those who are elsewhere, there is nothing to say but what the cue says."""
    view, own = grounds.view, vocabulary(grounds.sent)
    living = [person for person in view.people if person.alive is not False]
    dead = [person for person in view.people if person.alive is False]
    meant = frozenset().union(*(heads(each) for each in dead), *(_PRONOUNS.get(each.pronoun, ()) for each in dead))
    meant -= frozenset().union(*(_PRONOUNS.get(each.pronoun, ()) for each in living if each in grounds.subjects))
    if sentence.has(meant) or any(subject in dead for subject in grounds.subjects):
        allowed = vocabulary(text for person in dead for text in about(person)) | own | _LIFELESS
        # Traits are written for the living, so one that has them doing something no longer holds.
        for word in sentence.words:
            acts = word.tag in ("V", "VS", "VG") and word.lemma not in _LIFELESS | {"have"}
            if acts or (word.tag in ("J", "VD", "R") and not lemmas(word.text) & allowed):
                return f"stirs the dead: {word.text}"
    away = (each.name for each in view.known if each.kind == "actor" and each.id not in view.by_id)
    absent = vocabulary(away) - vocabulary(entity.name for entity in view) - own
    for clause in propositions(sentence.text):
        named = next((word.text for word in clause.words if word.text in absent and word.tag in NOUNS), "")
        if named and not follows(clause, grounds):
            return f"brings in someone absent: {named}"
    return ""


def misplaces(sentence: Sentence, grounds: Grounds) -> str:
    """A trait is of one thing. Put `on the wall` or `through the straw`, it is a new fact about another."""
    trait, head = vocabulary(grounds.sent), sentence.head(0)
    if head is None or not lemmas(sentence.at(head).text) & trait:
        return ""
    holders = [each for each in (*grounds.subjects, grounds.view.room) if {*each.traits} & {*grounds.sent}]
    names = vocabulary(name for each in (*holders, *grounds.subjects) for name in (each.name, *each.aliases))
    own = trait | names | vocabulary(grounds.deeds) | _ANYWHERE
    own |= _OF_A_ROOM if grounds.view.room in holders else frozenset()
    for index, word in enumerate(sentence.words):
        start, solid = sentence.phrase_start(index), sum(entry(word.lemma).noun.get(kind, 0) for kind in _SOLIDS) > 4
        placed = word.tag in NOUNS and sentence.at(start - 1).text in _PLACING and sentence.at(start).tag != "POSS"
        compared = any(earlier.text in ("like", "as") for earlier in sentence.words[:index])
        if placed and solid and not compared and not lemmas(word.text) & own:
            return f"moves the trait: {word.text}"
    return ""
