"""Says `she` or `his` where a text, put together from parts, would repeat a name."""

import re
from collections.abc import Mapping

from tui_rpg.english import capital
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.wordlists import AUXILIARIES, SMALL_WORDS, listed

FORMS = {"he": ("him", "his"), "she": ("her", "her"), "they": ("them", "their"), "it": ("it", "its")}
_OPENS_A_CLAUSE = listed("and but so that if when because until unless while since before after as where what how why")
_BEFORE_AN_OBJECT = listed("to for with of at from by about on behind against without")
_SENTENCE_END = re.compile(r"[.!?]\s")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"(\w+|\S)\s*$"), re.compile(r"\s*(\w+|\S|$)")


class Pronouns:
    """It leaves the name wherever the grammar, or who is meant, is in any doubt."""

    def __init__(self, people: Mapping[str, str]) -> None:
        """`people` has each name's pronoun."""
        self._people = {each: pronoun for name, pronoun in people.items() for each in (name, capital(name))}
        names = "|".join(map(re.escape, sorted(self._people, key=len, reverse=True)))
        self._mention = re.compile(rf"(?<!\w)({names})(?!\w)('s)?")

    def __call__(self, text: str) -> str:
        found = list(self._mention.finditer(text)) if self._people else []
        for at, each in reversed(list(enumerate(found))):
            pronoun, between = self._people[each[1]], _SENTENCE_END.findall
            recent = [e for e in found[:at] if len(between(text, e.end(), each.start())) < 2]
            meant = {capital(e[1]) for e in recent if self._people[e[1]] == pronoun}
            own = each[2] and text.startswith(" own", each.end())
            if pronoun in ("he", "she") and capital(each[1]) in meant and (len(meant) == 1 or own):
                before, after = text[: each.start()], text[each.end() :]
                if word := _standing_in(pronoun, bool(each[2]), before, after):
                    text = before + word + after
        return text


def _standing_in(pronoun: str, possessive: bool, before: str, after: str) -> str:
    previous = found[1].lower() if (found := _WORD_BEFORE.search(before)) else "."
    following = found[1] if (found := _WORD_AFTER.match(after)) else ""
    him, his = FORMS[pronoun]
    acts = following in AUXILIARIES or _is(following, "verb") or lexicon.is_adverb(following)
    stops = not following.isalpha() or (following in SMALL_WORDS and following not in (*AUXILIARIES, "and", "or"))
    paired = previous == "and" and not before.rstrip().endswith(", and")
    if possessive:
        word = his if following == "own" or not stops else ""
    elif previous in (*_OPENS_A_CLAUSE, *".!?,"):
        word = pronoun if acts and not paired else ""
    else:
        word = him if stops and (previous in _BEFORE_AN_OBJECT or _is(previous, "verb")) else ""
    return capital(word) if previous in ".!?" else word


def _is(word: str, part: str) -> bool:
    return word not in SMALL_WORDS and part in lexicon.senses(word)
