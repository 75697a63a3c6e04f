"""Finds where one clause of a line may end and the next begin."""

from collections.abc import Iterator
from itertools import islice

from tui_rpg.parser.clauses.framing import Framer
from tui_rpg.parser.clauses.tails import colouring
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.addressing import TITLES
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Tokens, trimmed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, PREPOSITIONS, QUESTION_WORDS, SMALL_WORDS, Phrases, listed
from tui_rpg.world.directions import direction

_THEN = Phrases("then after_that afterwards afterward after_which followed_by")
_JOINTS = listed(", and so but before")
_LOOKAHEAD = 24
_MOST_BREAKS = 16


class ClauseSplitter:
    def __init__(self, nouns: NounResolver, framer: Framer) -> None:
        self._nouns, self._framer = nouns, framer

    def breaks(self, core: Tokens) -> Iterator[tuple[Tokens, Tokens, str]]:
        """Each clause that could come first, shortest first, with what follows it and the word between."""
        yield from islice(self._breaks(core), _MOST_BREAKS)
        yield trimmed(core), (), core[-1].word if core and core[-1].word in STOPS else ""

    def _breaks(self, core: Tokens) -> Iterator[tuple[Tokens, Tokens, str]]:
        words = words_of(core)
        commanding = words[:1] not in ((), ("using",)) and bool(self._framer.verb(words[0]) or direction(words[0]))
        for at in range(1, len(core)):
            word = words[at]
            stop = word in (".", "?") and words[at - 1] not in TITLES
            if word == "and" and at > 2 and colouring(words, at - 1, self._nouns.scope, self._framer.verbs):
                continue
            if size := _THEN.at(words, at):
                joint, start = "then", at + size
            elif stop or (word in _JOINTS and self._begins(core[at + 1 : at + _LOOKAHEAD], word, words[at - 1])):
                joint, start = word, at + 1
            elif not commanding and self._resumes(words, at):
                joint, start = "", at
            else:
                continue
            clause, rest = trimmed(core[:at]), core[start:]
            while clause and clause[-1].word in ("and", ",", "but", "so"):
                clause = clause[:-1]
            while rest and (rest[0].word in STOPS or (rest[0].word in ("and", "then") and len(rest) > 1)):
                rest = rest[1:]
            if clause:
                yield clause, rest, joint

    def _begins(self, tokens: Tokens, joint: str, before: str) -> bool:
        """A new command starts here, rather than the next thing in a list or the rest of a name."""
        frame = self._framer.unframe(tokens)
        words = words_of(frame.core)
        if not words or (joint == "," and (words[0].startswith('"') or before.startswith('"'))):
            return False
        if joint == "so" and (frame.mood != "plain" or tokens[0].word == "that"):
            return False
        if joint == "before" and not (frame.subject or lexicon.is_participle(tokens[0].word)):
            return False
        if tokens[0].word in ("using", "trying", "hoping", "making", "being", "keeping", "holding", "looking"):
            return False
        if frame.mood == "negated" and tokens[0].word == "not":
            return False
        if words[:2] in (("in", "case"), ("in", "order")):
            return False
        if direction(words[0]):
            return not (before in ("up", "in") and words[0] in ("down", "out")) and not self._is_thing(words)
        if words[0] in ARTICLES or PREPOSITIONS.at(words):
            return False
        if self._framer.verb(words[0]) and words[0] not in QUESTION_WORDS:
            return frame.subject or not self._is_thing(words)
        # A verb that the game lacks still starts a clause of its own.
        verb = "verb" in lexicon.senses(words[0]) or not (lexicon.is_word(words[0]) or words[0] in SMALL_WORDS)
        acts = verb and len(words) > 1 and words[1] in (*ARTICLES, "it", "them", "him", "myself")
        return acts and joint in ("and", ",") and not lexicon.is_participle(words[0])

    def _is_thing(self, words: Words) -> bool:
        end = next((at for at, word in enumerate(words) if word in STOPS or word in ("and", "then")), len(words))
        end = next((at for at in range(1, end) if PREPOSITIONS.at(words, at)), end)
        noun = self._nouns.resolve(words[:end], Need())
        here = self._nouns.view.by_id
        rooms = {known.id for known in self._nouns.view.known if known.kind == "room"}
        ways = all(key in rooms or (key in here and here[key].kind in ("exit", "room")) for key in noun.ids)
        return noun.status in ("found", "ambiguous", "absent") and noun.strain < 0.5 and not ways

    def _resumes(self, words: Words, at: int) -> bool:
        """After an opening phrase with no comma: `with the key unlock the door`, `since it is dark I light it`."""
        if words[0] in QUESTION_WORDS or at + 1 == len(words):
            return False
        if words[at] == "i":
            return at > 1 and words[at + 1] not in ("am", "have", "can", "do")
        fronted = at > 1 and PREPOSITIONS.at(words) and words[at - 1] not in (*ARTICLES, "to", "i")
        return bool(fronted and self._framer.verb(words[at]) == words[at] and not self._nouns.scope.is_name(words[at]))
