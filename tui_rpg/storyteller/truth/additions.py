"""Narration may put a trait into a sentence, and no more. Any other word must be one that tells nothing new.

A word that is missing from these lists costs only a true sentence.
"""

import re
from collections.abc import Sequence

from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.truth.events import deed_verbs, is_glance
from tui_rpg.storyteller.truth.grounds import Grounds, vocabulary
from tui_rpg.storyteller.truth.lexicon import lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NOUNS, VERBS, Sentence

_BEING_THERE = wordset(
    "have hang lie sit stand rest cling linger cover coat mark line run show bear carry hold wear give come go rise "
    "drift waft float spread fill reach meet greet catch find see hear notice feel smell taste look sound make let "
    "settle gather stick stretch cross surround dust speckle fleck streak spot dot edge frame form emit emanate "
    "permeate pervade remain keep stay seem appear take draw glimpse end lace thread scatter strew set sport "
    "feature display reveal hover curl tinge follow escape get"
    " stain crust cake"
)
"""Ways of saying that something is there, or is sensed."""
_SENSES = wordset(
    "air eye ear nose nostril throat breath glance look sight sound noise smell scent odour odor aroma whiff tang "
    "reek stink stench light surface place room side part bit hint trace glimpse instant moment attention"
)
_TOUCH = wordset("hand finger fingertip thumb palm grip touch brush press")
_DEGREES = wordset(
    "faint faintly slight slightly softly gently quietly steadily plain plainly clear clearly visible close "
    "closer here there about around all very quite rather just still now too so up out away over along "
    "everywhere somewhere underfoot overhead above below long thick thickly good well little own first high low "
    "even together distinct distinctly noticeable unmistakable unmistakably not then back"
)
_LOOKING = wordset("look examine go listen smell read")
_ENDING = re.compile(r"(?<=...)(?:iness|ness|ish|ing|ed|en|ly|th|y|e)$")


def handles(verb: str, subjects: Sequence[EntityView]) -> bool:
    """Whether the player's hands may be on them."""
    within_reach = all(each.kind not in ("room", "actor") and not each.distant for each in subjects)
    return any(each.carried for each in subjects) or (within_reach and verb not in _LOOKING | {"throw"})


def _root(word: str) -> str:
    """The same for `rust` and `rusty`, and for `mud` and `muddy`."""
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word))


def adds(sentence: Sentence, grounds: Grounds) -> str:
    subjects = grounds.subjects
    names = (name for each in (*subjects, grounds.view.room) for name in (each.name, *each.aliases))
    own = vocabulary((*grounds.sent, *names, *(trait for each in subjects for trait in each.traits)))
    roots, done = {*own, *map(_root, own)}, vocabulary(grounds.deeds) | deed_verbs(grounds)
    free = _SENSES | _DEGREES | (_TOUCH if handles(grounds.deeds[-1], subjects) else frozenset())
    for index, word in enumerate(sentence.words):
        before, after = sentence.at(index - 1), sentence.at(index + 1)
        if word.text in ("all", "off") and word.text not in own:  # `all he wears`, `the paint comes off`
            if (
                not (after.tag in ("PREP", "R") if word.text == "all" else before.lemma == "give")
                and before.text != "at"
            ):
                return f"adds to the trait: {word.text}"
        elif word.tag in (*NOUNS, *VERBS, "J", "R") and not {*lemmas(word.text), _root(word.lemma)} & roots:
            # `a stain` is a new thing to see, however little `stains` says. And the deed is the player's alone.
            nominal = word.tag in NOUNS and before.tag in ("DET", "POSS", "J")
            allowed = (
                free | (frozenset() if nominal else _BEING_THERE) | (done if before.text == "you" else frozenset())
            )
            if not (lemmas(word.text) & allowed or is_glance(sentence, index)):
                return f"adds to the trait: {word.text}"
    return ""
