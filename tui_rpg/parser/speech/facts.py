"""Which of the facts that the character has learned a line states, cites or touches on."""

import re
from collections.abc import Sequence

from tui_rpg.english import STOP_WORDS, mentions, stems
from tui_rpg.parser.words.tokens import tokenize, words_of
from tui_rpg.parser.words.wordlists import NEGATIONS
from tui_rpg.perception.talk import LearnedFact
from tui_rpg.reader.examples import likeness

_RESTATED = 0.66
"""A line this near a fact, that shares a word with it, says the same."""
_ALLUDED_TO = 0.5
_CLAUSE_END = re.compile(r"(?<=[,;:.!?])")
_STYLES = frozenset(stems("Mr Mrs Miss Ms Dr Sir"))
"""`Mr Finn` is one word in common, and not two."""


def touched(text: str, facts: Sequence[LearnedFact]) -> tuple[str, ...]:
    typed = set(stems(text))
    return tuple(fact.id for fact in facts if not typed.isdisjoint(stems(fact.text)) or _named(text, fact))


def stated(text: str, facts: Sequence[LearnedFact], terse: bool) -> str | None:
    """The one that it comes to. One word in common is chance, unless it is the fact's alias or all that was typed."""
    rated, whole, affirmed = [], text, _affirmed(text)
    for place, fact in enumerate(facts):
        text = whole if terse or _affirmed(fact.text) != fact.text else affirmed  # to deny a fact is not to tell it
        typed = set(stems(text)) - STOP_WORDS - _STYLES
        shared, named = len(typed.intersection(stems(fact.text))), _named(text, fact)
        enough = shared * 2 >= len(typed) if terse else shared > 1 and shared * 2 >= len(typed)
        if not (terse or named or typed & _unnamed(fact.text)):
            continue  # it speaks of the same people and places, and says something else of them
        if enough and not (terse or named):
            enough = (likeness(text, [fact.text]) or [1])[0] >= _ALLUDED_TO  # its words, but perhaps not its sense
        elif (shared or named) and not (enough or terse):
            near = (likeness(text, [fact.text]) or [0])[0]
            # Passing a fact on can't be taken back, so one of its words in a line about something else won't do.
            named *= named > 1 or shared > 1 or len(typed) < 3 or near >= _ALLUDED_TO
            enough = near >= _RESTATED
        elif shared and not (named or enough):
            enough = (likeness(text, [fact.text]) or [0])[0] >= _RESTATED
        if named or (shared and enough):
            rated.append((shared + 2 * named, place, fact.id))
    return max(rated)[2] if rated else None


def cited(text: str, facts: Sequence[LearnedFact]) -> tuple[str, ...]:
    """Those that it appeals to: by an alias, by the thing that they came from, or in much their own words."""
    typed = set(stems(text)) - STOP_WORDS - _STYLES
    return tuple(
        fact.id
        for fact in facts
        if _named(text, fact) or any(mentions(text, each) for each in fact.sources) or _alludes(text, typed, fact)
    )


def _alludes(text: str, typed: set[str], fact: LearnedFact) -> bool:
    shared = len(typed.intersection(stems(fact.text)))
    return shared > 3 or (shared > 1 and (likeness(text, [fact.text]) or [0])[0] >= _ALLUDED_TO)


def _affirmed(text: str) -> str:
    """Without the clauses that deny something."""
    return "".join(each for each in _CLAUSE_END.split(text) if NEGATIONS.isdisjoint(words_of(tokenize(each))))


def _named(text: str, fact: LearnedFact) -> int:
    return sum(mentions(text, alias) for alias in fact.aliases)


def _unnamed(fact: str) -> set[str]:
    """Its words, other than names."""
    return {stem for word in fact.split() if word[0].islower() for stem in stems(word)} - STOP_WORDS
