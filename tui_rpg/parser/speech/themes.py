"""Which of the themes that everyone has a view of a line touches on."""

from collections.abc import Iterator
from functools import cache

from tui_rpg.english import singular
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, tokenize
from tui_rpg.parser.words.wordlists import ARTICLES, SMALL_WORDS, listed
from tui_rpg.reader.examples import likeness
from tui_rpg.speech import library
from tui_rpg.world import kinds

_BEARING = 0.25
"""A line less like a theme than this uses its word in some other sense, or in passing."""
_NEAREST_KIN, _TYPICAL = 4, 5
_BEFORE_A_NOUN = ARTICLES | listed("my your his her our their any some no of about")


def of(text: str) -> str:
    """The one that it is most about."""
    found = dict(_touched(tokenize(text)))
    near = likeness(text, [" ".join(library.themes()[name][:_TYPICAL]) for name in found])
    rated = zip(near or [_BEARING * sure for sure in found.values()], found, strict=True)
    bearing, name = max(rated, key=lambda each: round(each[0], 3), default=(0.0, ""))
    return name if bearing >= _BEARING else ""


def _touched(tokens: Tokens) -> Iterator[tuple[str, bool]]:
    """Each theme that has one of the words, and whether that word is surely a noun."""
    for at, token in enumerate(tokens):
        before = tokens[at - 1].word if at else "."
        if token.word in SMALL_WORDS or (token.proper and before not in (".", "?")):  # Mr Lamb is no sheep
            continue
        forms = (token.word, singular(token.word), lexicon.infinitive(token.word))
        noun = before in _BEFORE_A_NOUN or {*lexicon.senses(token.word)} == {"noun"}
        kin = kinds.noun(token.word).kin[:_NEAREST_KIN] if noun else ()
        if name := next((_by_word()[word] for word in (*forms, *kin) if word in _by_word()), None):
            yield name, noun


@cache
def _by_word() -> dict[str, str]:
    return {word: name for name, words in library.themes().items() for word in words}
