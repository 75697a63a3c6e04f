"""Tells an outcome that the player declares from something that they do."""

from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, PREPOSITIONS, SMALL_WORDS
from tui_rpg.world import matter

_OTHERS = ("he", "she", "it", "one", "everyone", "everybody", "everything")
_LONGEST_SUBJECT = 4


def _is_finite(word: str, stages: Stages) -> bool:
    """A verb in the third person: `falls`."""
    inflected = word.endswith("s") and lexicon.infinitive(word) != word and word not in AUXILIARIES
    return inflected and not stages.scope.is_thing(word) and not matter.is_concrete(word)


def is_narrated(words: Words, stages: Stages) -> bool:
    """The words begin by saying what somebody or something else does."""
    if not words or not (words[0] in (*ARTICLES, *_OTHERS) or stages.scope.is_thing(words[0])):
        return False
    if "verb" in lexicon.senses(words[0]) and not ARTICLES.isdisjoint(words[1:2]):
        return False
    for at in range(1 + (words[0] in ARTICLES), min(len(words), _LONGEST_SUBJECT + 1)):
        named = words[at - 1] in _OTHERS or stages.scope.has_met(words[at - 1]) or matter.is_physical(words[at - 1])
        if named and _is_finite(words[at], stages):
            return True
        if words[at] in SMALL_WORDS or PREPOSITIONS.at(words, at):
            break
    return False


def declares(words: Words, stages: Stages) -> bool:
    """`I clap and the gate opens`."""
    return any(word == "and" and is_narrated(words[at + 1 :], stages) for at, word in enumerate(words))


def carries_on(words: Words, stages: Stages) -> bool:
    """What somebody else does has a second verb, which is no more the player's than the first."""
    later = (words[at + 1] for at, word in enumerate(words[:-1]) if word in ("and", ",", "then"))
    return is_narrated(words, stages) and any(
        word.endswith("s") and lexicon.infinitive(word) != word and word not in AUXILIARIES for word in later
    )
