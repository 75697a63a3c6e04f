"""Whether a clause follows from one clause of the cue: the same doer, deed and object, denied or not alike."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from tui_rpg.english import sentences, words
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.truth.grounds import Grounds, heads
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.propositions import Proposition, propositions
from tui_rpg.storyteller.truth.tagging import NEGATIONS, NOUNS, VERBS, Word

SPEAKER, PLAYER = wordset("i me we us myself"), wordset("you yourself stranger")
_ANY_OBJECT = wordset("it them that this something")
_EMPHASIS = wordset("just really indeed so very quite now then too oh ah first")
_PLACING = wordset("in on under behind inside outside before after from without")
_RELATING = wordset("to from for than of with")
_SUPPOSING = wordset("if unless whether until when")
_RECITAL = re.compile(r"(?:(?:first|now|then|so|why|did|must|do) )*you ")
_BETWEEN_DEEDS = re.compile(r",|\b(?:and|then|now)\b")
_ALSO_MEANS = {
    "steal": "take",
    "take": "pick",
    "say": "speak talk greet",
    "ask": "speak talk",
    "go": "come walk",
    "strike": "hit",
}


def role(word: Word | None, grounds: Grounds) -> str:
    """`i` for the speaker and `you` for the player, by whatever name."""
    if word is None:
        return ""
    if word.text in PLAYER or (word.capital and word.text in words(grounds.view.player.name)):
        return "you"
    named = (
        word.tag in NOUNS
        and word.text in words(grounds.speaker)
        and (word.capital or word.text == words(grounds.speaker)[-1])
    )
    return "i" if word.text in SPEAKER or named else ""


@lru_cache(maxsize=256)
def _said_of(entity: EntityView) -> tuple[str, ...]:
    states = {"open": entity.open, "locked": entity.locked, "lit": entity.lit, "alive": entity.alive}
    told = [f"{'' if so else 'not '}{state}" for state, so in states.items() if so is not None]
    told += [*filter(None, [entity.state]), "here", *(["dead"] if entity.alive is False else [])]
    written = (each for text in (entity.description, *entity.facts) for each in sentences(text))
    return *(f"{entity.the} is {state}" for state in told), *(f"{entity.the} has {t}" for t in entity.traits), *written


def _known(claim: Proposition, grounds: Grounds) -> Iterator[Proposition]:
    """Only texts that share a word with the claim are parsed."""
    wanted = frozenset().union(*(lemmas(word.text) for word in claim.words if word.tag in NOUNS))
    scene = (text for entity in grounds.view for text in _said_of(entity))
    for text in (*grounds.facts, *(text for text in scene if any(lemmas(word) & wanted for word in words(text)))):
        if not text.endswith("?"):
            yield from (each for each in propositions(text) if each.link not in _SUPPOSING and each.mood != "order")


def _names(word: Word, grounds: Grounds) -> frozenset[str]:
    """All that may be said for this word of the cue."""
    if who := role(word, grounds):
        return frozenset([who])
    if word.tag == "BE":
        return frozenset(["be"])
    own = lemmas(word.text)
    if word.tag in VERBS:
        return own | entry(word.lemma).synonyms | wordset(_ALSO_MEANS.get(word.lemma, ""))
    return own.union(*(heads(entity) for entity in grounds.view.entities if word.lemma in heads(entity)))


def _matches(word: Word, other: Word | None, grounds: Grounds) -> bool:
    own = role(word, grounds) or ("be" if word.tag == "BE" else word.lemma)
    return other is not None and own in _names(other, grounds)


def _entails(known: Proposition, claim: Proposition, grounds: Grounds) -> bool:
    if not (claim.subject and claim.verb) or known.negated != claim.negated or known.passive != claim.passive:
        return False
    # What was so may be so no longer, and what will be is not yet.
    # But `first you kick it, and now you climb on it` tells of the player's deeds as well as the past tense would.
    timeless = role(claim.subject, grounds) == "you" and (known.tense, claim.tense) == ("past", "present")
    if (known.tense != claim.tense and not (timeless and claim.verb.tag in ("V", "VG"))) or not _matches(
        claim.subject, known.subject, grounds
    ):
        return False
    if not _matches(claim.verb, known.verb, grounds):
        return False
    told = [word for word in claim.words if word is not claim.subject and word is not claim.verb]
    told = [
        word
        for word in told
        if word.tag in (*NOUNS, "J", "R", "NUM", "PRON", "V", "VD", "VG")
        and word.text not in _EMPHASIS | NEGATIONS
        and (word.lemma != "have" or word in claim.rest)
        and (word.text not in _ANY_OBJECT or claim.verb.lemma in ("do", "did", "does", "done"))
    ]
    others = [word for word in known.words if word is not known.subject]
    if not all(any(_matches(word, other, grounds) for other in others) for word in told):
        return False
    # `gave Ann to Bob` has all the words of `gave Bob to Ann`.
    places = [next(at for at, other in enumerate(others) if _matches(word, other, grounds)) for word in told]
    nominal = [at for at, word in zip(places, told, strict=True) if word.tag in (*NOUNS, "PRON", "NUM")]
    ordered = nominal == sorted(nominal) or not (claim.has(_RELATING) or any(word.tag == "NUM" for word in told))
    return ordered and {word.text for word in claim.rest} & _PLACING <= {word.text for word in known.words}


def presumes(question: Proposition, grounds: Grounds) -> bool:
    """Whether what `why did you kick it?` or `must you kick it?` takes for granted is so."""
    own = tuple(word for word in question.words if word.tag != "MODAL" or word is question.verb)
    verbs = [at + 1 for at, (word, after) in enumerate(pairwise(own)) if word.text == "and" and after.tag in VERBS]
    # `take it and drop it` is two deeds.
    deeds = (
        replace(question, words=own[start:end], verb=own[start] if start else question.verb, tense="past")
        for start, end in pairwise((0, *verbs, len(own)))
    )
    return all(follows(deed, grounds) for deed in deeds)


def _retells(said: tuple[str, ...], deed: tuple[str, ...]) -> bool:
    """It is the deed's own words, as far as it goes, in any tense. `It` may stand for the thing that is named next."""
    said, deed = (tuple("the" if word in ("a", "an") else word for word in each) for each in (said, deed))
    rest = (*said[1:-1], "the") if said[-1] == "it" else said[1:]
    return bool(deed and lemmas(said[0]) & lemmas(deed[0])) and rest == deed[1 : len(said)]


def recites(text: str, grounds: Grounds) -> bool:
    """`First you take it and knock on it, and now you sing?` lists the player's deeds. The tagger is lost in lists."""
    deeds = [words(deed) for deed in grounds.deeds if deed[:1].islower()]  # the rest are memories
    parts = (" ".join(words(part)) for part in _BETWEEN_DEEDS.split(text.lower()))
    told = (words(_RECITAL.sub("", part, 1).removeprefix("just ")) for part in parts if part)
    listed = all(said and any(_retells(said, deed) for deed in deeds) for said in told)
    return listed and bool(_RECITAL.match(text.lower()))


def follows(claim: Proposition, grounds: Grounds) -> bool:
    return any(_entails(known, claim, grounds) for known in _known(claim, grounds))
