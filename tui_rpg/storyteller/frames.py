"""How a trait becomes a guided model's sentence: the rules begin it, the model gives the verb, and the rest is copied.

Left to write it all, a small model turns the trait round or hangs it on a wall, and spends its time copying.
"""

import re
from itertools import pairwise

from tui_rpg.english import capital, words
from tui_rpg.morphology import senses
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.details import Detail
from tui_rpg.storyteller.sentences import Framing
from tui_rpg.storyteller.truth.additions import handles
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NEGATIONS, NOUNS, Sentence, parse

_ARTICLE = re.compile(r"^(?:an?|the) ", re.IGNORECASE)
_UNCOUNTED = wordset("a an the its his her their that which of")
_FINITE = ("V", "VS", "BE", "MODAL")
_PLACING = wordset("in on under over at behind beside near across along round around among between through")
_TANGIBLE = ("thing", "material", "body", "creature")


def _phrase(trait: str) -> Sentence:
    """An article keeps the tagger from taking `clogs` or `mirrors everywhere` for a verb."""
    return parse(f"the {_ARTICLE.sub('', trait)}")


def _is_clause(detail: Detail) -> bool:
    """It has a verb of its own, before any `that` or `to`: `the floor is worn`, `smells of oil`, `creaks`."""
    bare = parse(detail.trait)
    first, uses = bare.at(0), entry(bare.at(0).lemma).uses
    if first.tag in ("VS", "NS") and bare.at(1).text == "of":
        return bool(detail.sense)
    # A door may ring or clog, but a room has rings, and a person clogs.
    if (
        first.tag in ("VS", "NS")
        and detail.entity.kind not in ("room", "actor")
        and uses.get("v", 0) > uses.get("n", 0)
    ):
        return bare.at(1).tag not in ("VD", "VG", "REL")
    marks = (*_FINITE, "REL", "SUB", "TO", "VG", "PREP")
    verb = next((word for word in _phrase(detail.trait).words[:-1] if word.tag in marks), None)
    return verb is not None and verb.tag in _FINITE and not verb.text.endswith("ing")


def _is_quality(trait: str) -> bool:
    """`cold`, `sticky to the touch`."""
    tags = (word.tag for word in parse(trait).words if word.tag not in ("J", "R", "VD", "CONJ", "STOP"))
    return next(tags, "PREP") in ("PREP", "TO")


def _divided(trait: str, entity: EntityView) -> Framing | None:
    """Where a verb is missing: `arrows | in the sand`, `a path | mown in a loop`, `lunch (lasting) until five`."""
    phrase = _phrase(trait)
    if re.search(r" and \w+ing\b", trait):
        return None
    for index, (before, word) in enumerate(pairwise(phrase.words), 1):
        after = phrase.at(index + 1)
        # The tagger can miss these verbs too.
        inflected = senses(word.text).get("verb", word.text) != word.text and after.tag not in ("N", "STOP")
        doing = word.tag == "VG" or (inflected and word.text.endswith("ing"))
        done = after.tag != "STOP" and (word.tag == "VD" or (inflected and word.text.endswith("ed")))
        placed = word.text in _PLACING and all(later.tag != "VG" for later in phrase.words[index:])
        if (before.tag in (*NOUNS, "NUM") or before.text == "here") and (doing or done or placed):
            if not (found := re.search(rf" {re.escape(word.text)}(?= |$)", trait, re.IGNORECASE)):
                return None
            subject = trait[: found.start()]
            if done and entity.kind != "room" and entity.pronoun == "it":
                subject = _ARTICLE.sub("its ", subject)
            rest = trait[found.end() if doing else found.start() :].strip()
            return Framing(capital(subject), rest, () if done else ("is", "are"))
        if word.tag not in (*NOUNS, "J", "NUM", "DET", "POSS", "VD", "VG") and word.text not in ("of", "same", "here"):
            return None
    return None


def _leads(detail: Detail, cue: NarrationCue) -> tuple[str, ...]:
    """Those that suit the deed, for a trait that stays whole. Only what has a body is put under an eye or a hand."""
    entity, phrase, first = detail.entity, _phrase(detail.trait), parse(detail.trait).at(0).text
    shares = entry(phrase.at(phrase.head(0) or -1).lemma).noun
    tangible = not detail.sense and sum(shares.get(kind, 0) for kind in _TANGIBLE) >= 5
    owner = capital(entity.pronoun)
    if first in NEGATIONS:
        return ("There",) if entity.kind == "room" else ("There", owner)
    if entity.kind == "room" and any(word.tag == "REL" or word.text == "that" for word in phrase.words):
        return ("There",)  # `a hum that has stopped` can't be heard
    if entity.kind == "room":
        return "You", "Your eye" if tangible else "After a moment you", *(["There"] * (first in ("a", "an")))
    if not tangible:
        return owner, "You"
    if entity.kind == "actor" and cue.verb == "attack":
        return "For an instant you", "This close, you"
    if entity.carried:
        return owner, "Your fingers"
    return (owner, "Up close, you") if handles(cue.verb, (entity,)) else ("Your eye", "You", "A closer look")


def frames(detail: Detail, cue: NarrationCue) -> list[Framing]:
    """One for each try."""
    whole = _ARTICLE.sub("", detail.trait)
    if _is_clause(detail) or _is_quality(detail.trait):
        return [Framing("", whole)]
    leads = _leads(detail, cue)
    # `You hear rings` and `your eye sees` are the model's likeliest slips.
    slips = ("sees", *(() if detail.sense else ("hear", "smell")))
    found = [Framing(leads[(cue.seed + step) % len(leads)], whole, slips) for step in range(len(leads))]
    divided = None if detail.entity.kind == "actor" else _divided(detail.trait, detail.entity)
    return [divided, *found] if divided else found


def garbles(sentence: str, detail: Detail) -> bool:
    """Whether a sentence lacks a word of the trait, has them out of order, denies it, or never got as far as a verb."""
    own, written = words(detail.trait), iter(words(sentence))
    # `rusty` may give way to `rust`.
    in_order = all(
        any(lemmas(mine) & lemmas(word) or mine[:4] == word[:4] for word in written)
        for mine in own
        if mine not in _UNCOUNTED
    )
    denied = sum(word in NEGATIONS for word in words(sentence)) > sum(word in NEGATIONS for word in own)
    added = (word for word in parse(sentence).words if word.text not in own and word.tag != "DET")
    # The tagger can miss the verb in `coins of lichen cling`, so any new word that may be one will do.
    verb = any(word.tag == "BE" or "v" in entry(lemma).uses for word in added for lemma in lemmas(word.text))
    if sentence.startswith(("You're", "You are")):  # the player is not the trait
        return True
    return denied or not in_order or not (verb or _is_clause(detail))
