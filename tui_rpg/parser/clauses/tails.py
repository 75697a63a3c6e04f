"""Words at the end of a clause that only colour it."""

from collections.abc import Container

from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS
from tui_rpg.parser.words.wordlists import SMALL_WORDS
from tui_rpg.world.directions import direction


def colouring(words: Words, at: int, scope: ViewIndex, verbs: Container[str]) -> int:
    """The length of a pair of adjectives that begins there and ends its clause, or 0: `safe and sound`."""
    pair, after = words[at : at + 3], words[at + 3 : at + 4]
    if len(pair) < 3 or pair[1] != "and" or pair[0] in verbs or (after and after[0] not in (*STOPS, "and", "then")):
        return 0
    plain = (
        "adj" in lexicon.senses(word) and not (word in SMALL_WORDS or direction(word) or scope.is_thing(word))
        for word in pair[::2]
    )
    return 3 if all(plain) else 0
