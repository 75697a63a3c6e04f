"""The second reader: which verbs a clause is like, once the names in it are masked, going by `phrasings.toml`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path

from tui_rpg.english import singular
from tui_rpg.parser.clauses.forms import Fit, Form
from tui_rpg.parser.clauses.matching import Parse, way_in
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Tokens, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, HERE, PREPOSITIONS, SMALL_WORDS, listed
from tui_rpg.reader.examples import Examples
from tui_rpg.rules.grammar import Grammar, Want

IMPROVISED, FLOURISH = "_improvised", "_flourish"
"""The labels of what is no command: a try that no verb covers, and a bit of acting that asks for nothing."""
_PRONOUNS = listed("it him her them")
_LONGEST_NAME = 5
_LONGEST_CLAUSE = 24


@cache
def examples() -> Examples:
    return Examples(tomllib.loads(Path(__file__).with_name("phrasings.toml").read_text("utf-8")))


@dataclass(frozen=True)
class Likeness:
    scores: dict[str, float]
    """By label."""
    parses: tuple[Parse, ...]
    """The verbs that suit the things named, the likeliest first."""
    named: bool

    def of(self, label: str) -> float:
        return self.scores.get(label, 0)

    @property
    def best(self) -> float:
        return self.of(self.parses[0].grammar.name) if self.parses else 0

    @property
    def rival(self) -> float:
        """The score of the next best thing that it could be, a command or not."""
        return max(self.of(label) for label in (IMPROVISED, FLOURISH, *(p.grammar.name for p in self.parses[1:])))


def compare(clause: Tokens, stages: Stages) -> Likeness:
    return _Comparison(stages, clause[:_LONGEST_CLAUSE]).likeness()


class _Comparison:
    def __init__(self, stages: Stages, clause: Tokens) -> None:
        self._stages, self._here, self._clause = stages, stages.scope.view.by_id, clause
        self._names: list[Words] = []
        self._subject: Tokens = ()
        self._masked = " ".join(self._mask())

    def likeness(self) -> Likeness:
        grammars = self._stages.syntax.grammars
        scores = dict(examples().nearest(self._masked, most=len(grammars)))
        parses = (self._bound(grammars[label]) for label in scores if label in grammars)
        return Likeness(scores, tuple(filter(None, parses)), bool(self._names))

    def _mask(self) -> Iterator[str]:
        """The words as the examples are written: `it` for a thing, `him` for a person, `north` for a way."""
        words, at = words_of(self._clause), 0
        while at < len(words):
            name = self._name_at(words, at)
            if words[at] == "about" and self._names and self._is_person(self._names[-1]) and words[at + 1 :]:
                self._subject = self._clause[at + 1 :]
                yield "about that"
                return
            if len(self._names) == 2 and words[at : at + 3] == ("in", "front", "of"):
                return  # it only sets the scene
            if name:
                self._names.append(name)
                yield "him" if self._is_person(name) else "it"
            elif (way := way_in(words[at : at + 1])) in self._here and at and words[at] not in SMALL_WORDS:
                self._names.append((way,))
                yield "north"
            elif words[at] not in STOPS and not self._stages.framer.is_manner(words[at]):
                yield words[at]
            at += len(name) or 1

    def _name_at(self, words: Words, at: int) -> Words:
        scope = self._stages.scope
        if not at and "verb" in lexicon.senses(words[0]):
            return ()
        for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
            phrase = words[at:end]
            by_kind = len(phrase) == 2 and phrase[0] == "the" and singular(phrase[1]) not in HERE  # `the lid`
            if not (scope.is_thing(phrase[-1]) or by_kind or (len(phrase) == 1 and phrase[0] in _PRONOUNS)):
                continue
            linked = any(PREPOSITIONS.at(phrase, n) or word in ARTICLES for n, word in enumerate(determined(phrase)))
            if linked and not scope.named(determined(phrase))[1]:
                continue
            noun = self._stages.nouns.resolve(phrase, Need())
            if noun.status in ("found", "ambiguous") and noun.strain < 2:
                return phrase
        return ()

    def _is_person(self, name: Words) -> bool:
        ids = self._stages.nouns.resolve(name, Need()).ids
        return bool(ids) and ids[0] in self._here and self._here[ids[0]].kind == "actor"

    def _suited(self, name: Words, want: Want, grammar: Grammar) -> NounPhrase | None:
        """The name, if it is just what the verb would want."""
        noun = self._stages.nouns.resolve(name, Need(want, grammar.grave))
        things = [self._here[key] for key in noun.ids if key in self._here]
        if noun.status not in ("found", "ambiguous") or not things:
            return None
        if want == "any":
            return noun if things[0].kind != "exit" else None
        lifted = want == "held" and (grammar.second != "any") and things[0].portable
        fixture = want == "holder" and things[0].kind in ("scenery", "detail")
        return noun if lifted or fixture or all(map(FITS[want], things)) else None

    def _bound(self, grammar: Grammar) -> Parse | None:
        """The verb with the things that were named, if they suit it and none is left over."""
        fit, names = Fit(Form(grammar, (), 0), ()), list(dict.fromkeys(self._names))
        if bool(self._subject) != grammar.needs("TEXT"):
            return None
        if not names:
            return Parse(fit, self._clause, 0) if grammar.stands_alone else self._implied(fit)
        if len(names) == 1:
            target = self._suited(names[0], grammar.target, grammar)
            whole = target and grammar.takes_target and not grammar.needs("SECOND")
            return Parse(fit, self._clause, 0, target, text=self._subject) if whole else None
        for one, other in permutations(names, 2) if len(names) == 2 else ():
            if not (target := self._suited(one, grammar.target, grammar)):
                continue
            holders = {self._here[key].holder for key in target.ids}
            if not grammar.needs("SECOND") and holders & {*self._stages.nouns.resolve(other, Need()).ids}:
                return Parse(fit, self._clause, 0, target)  # the other only says where it is
            if grammar.second != "any" and (second := self._suited(other, grammar.second, grammar)):
                return Parse(fit, self._clause, 0, target, second)
        return None

    def _implied(self, fit: Fit) -> Parse | None:
        """`let there be light`, where only one thing could be meant."""
        want = fit.form.grammar.target
        if want not in ("edible", "drinkable", "light"):
            return None
        noun = self._stages.nouns.resolve(("something",), Need(want))
        return Parse(fit, self._clause, 0, noun) if noun.status == "found" else None
