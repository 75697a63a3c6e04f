"""Finds the likeliest verb and objects for one clause, by costing every form that it fits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tui_rpg.parser.clauses.forms import Fit, Forms
from tui_rpg.parser.clauses.framing import Framer
from tui_rpg.parser.clauses.tails import colouring
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined, incidental
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import Tokens, trimmed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, EXCEPT, MANNER, PREPOSITIONS, QUESTION_WORDS, WAYS, Phrases, listed
from tui_rpg.rules.grammar import OWN_GROUP, Grammar
from tui_rpg.world.directions import direction

SOUND = 4.0
"""A parse that costs less than this accounts for every word that matters."""
HOPELESS = 12.0
_ASTRAY = 5.5
"""What it costs to set aside a place that is really there."""

_ASIDES = Phrases(
    ", so because since as in_order in_case before while whilst for without like until but though although "
    "and_see and_hope and_try and_find_out instead_of rather_than just_in_case cause"
)
_CONDITIONS = listed("if when unless once provided assuming or")
_BEFORE_A_WAY = listed("to toward the a due back on off further through over along")
_EMPTY_TAILS = Phrases("there here again i_go we_go it_is")
_INDEFINITE = listed("a an some any another")
_SLOPES = listed("ramp slope hill bank lane street track alley")
_UPRIGHT = ("up", "down")
_MOST_ASIDES = 5
_LONGEST_CLAUSE = 48


@dataclass(frozen=True)
class Parse:
    fit: Fit
    tokens: Tokens
    """Those that the form was fitted to."""
    cost: float
    target: NounPhrase | None = None
    second: NounPhrase | None = None
    text: Tokens = ()
    aside: Tokens = ()
    """A closing reason or remark that was set aside."""
    doubtful: bool = False
    amount: int | None = None

    @property
    def grammar(self) -> Grammar:
        return self.fit.form.grammar

    @property
    def nouns(self) -> tuple[NounPhrase, ...]:
        return tuple(noun for noun in (self.target, self.second) if noun)

    @property
    def clean(self) -> bool:
        return (
            self.cost < SOUND and not self.fit.lacking and all(n.status in ("found", "ambiguous") for n in self.nouns)
        )

    @property
    def loose(self) -> bool:
        """It leaves unexplained some words that could change its meaning."""
        astray = bool(self.aside) and self.cost >= _ASTRAY and bool(PREPOSITIONS.at(words_of(self.aside)))
        return astray or any(noun.loose or (noun.doubtful and noun.strain >= _ASTRAY) for noun in self.nouns)

    def rank(self) -> tuple[float, int, int, bool, int]:
        """Between equal costs: more of the form's own words, the plainest question, the choosier verb, the earlier."""
        own = len(self.tokens) - sum(span.end - span.start for span in self.fit.spans)
        easy = self.grammar.target == "any" and self.grammar.group != OWN_GROUP
        return round(self.cost, 3), -own, abs(len(self.fit.link) - bool(self.fit.spans)), easy, self.fit.form.order


class Matcher:
    def __init__(self, forms: Forms, nouns: NounResolver, framer: Framer, coins: frozenset[str] = frozenset()) -> None:
        self._forms, self._nouns, self._framer, self._coins = forms, nouns, framer, coins

    def best(self, core: Tokens) -> Parse | None:
        best: Parse | None = None
        seen: set[Tokens] = set()
        for tokens, aside, strain in self._variants(trimmed(core)):
            if not tokens or tokens in seen or (best and best.cost <= strain):
                continue
            seen.add(tokens)
            for fit in self._forms.fits(words_of(tokens)):
                if fit.lacking and (
                    aside or fit.lacking == "SUM" or (not fit.spans and fit.form.parts[0] == fit.lacking)
                ):
                    continue
                if parse := self._filled(fit, tokens, strain, aside):
                    best = parse if best is None or parse.rank() < best.rank() else best
        return best

    def _variants(self, core: Tokens) -> Iterator[tuple[Tokens, Tokens, float]]:
        """The clause, and the clause with less and less of what a command can do without."""
        yield core, (), 0
        if len(core) > _LONGEST_CLAUSE:
            return
        plain = trimmed(tuple(t for t in core if not self._framer.is_manner(t.word) and t.word != "please"))
        for tokens, strain in self._unmannered(plain):
            yield tokens, (), strain
        cuts = [(at, strain) for at in range(1, len(plain)) if (strain := self._cut(plain, at))]
        for at, strain in cuts[:_MOST_ASIDES]:
            for tokens, more in self._unmannered(trimmed(plain[:at])):
                yield tokens, plain[at:], strain + more

    def _unmannered(self, tokens: Tokens) -> Iterator[tuple[Tokens, float]]:
        yield tokens, 0.1
        shorter = tokens
        while size := next((n for n in (4, 3, 2, 1) if n < len(shorter) and words_of(shorter[-n:]) in MANNER), 0):
            shorter = trimmed(shorter[:-size])
            yield shorter, 0.2
        words, kept, at = words_of(shorter), list(shorter[:1]), 1
        while at < len(shorter):
            size = 0 if self._nouns.scope.is_name(words[at]) or words[at - 1] in ARTICLES else MANNER.at(words, at)
            kept += [] if size else [shorter[at]]
            at += size or 1
        yield tuple(kept), 0.6

    def _cut(self, tokens: Tokens, at: int) -> float:
        """What it costs to set aside everything from here on, or 0 if that can't be done."""
        words = words_of(tokens)
        word, after = words[at], words[at + 1 :]
        if not after or words[at - 1] in ARTICLES:
            return 0
        if at > 1 and colouring(words, at + (word == ","), self._nouns.scope, self._forms.verbs):
            return 0.8
        if word in _CONDITIONS:
            return 3.5
        if word == "," and (after[0] in ARTICLES or self._nouns.scope.is_name(after[0]) or len(after) == 1):
            # More likely the next in a list than a remark.
            return 6.9 if len(after) < 4 or "and" in after else 2.5
        if word == "but" and (after[0] in ARTICLES or after[0] == "not" or self._nouns.scope.is_name(after[0])):
            return 0
        if _ASIDES.at(words, at):
            return 2.6 if word == "for" else 1.2
        purpose = word == "to" and (lexicon.senses(after[0]).get("verb") == after[0] or after[0] in ("be", "not"))
        if purpose and not self._nouns.scope.is_name(after[0]) and not direction(after[0]):
            return 1.2
        if lexicon.is_participle(word) and word != "using" and not self._nouns.scope.is_name(word):
            return 2.5
        if (size := PREPOSITIONS.at(words, at)) and (place := words[at + size :]):
            if incidental(place) and len(place) < 5:
                return 3.8 if at > 2 else 5.2
            if self._nouns.resolve(place, Need()).status in ("found", "scenery"):
                return _ASTRAY
        return 0

    def _filled(self, fit: Fit, tokens: Tokens, cost: float, aside: Tokens) -> Parse | None:
        grammar, words = fit.form.grammar, words_of(tokens)
        slotted = {at for span in fit.spans for at in range(span.start, span.end)}
        # A real bag outranks the `my bag` of a turn of phrase.
        cost += 0.3 * sum(self._nouns.scope.is_thing(words[at]) for at in range(1, len(words)) if at not in slotted)
        cost += HOPELESS if grammar.meta and aside and aside[0].word != "," else 0
        cost += self._cuts_a_name(fit, words)
        target = second = amount = None
        text: Tokens = ()
        excepted: Words = ()
        for slot, start, end in sorted(fit.spans, key=lambda span: span.slot != "SECOND"):
            phrase = words[start:end]
            if slot == "SECOND":
                # In `all from the table but the pear`, the exception belongs to `all`.
                cut = next((at for at in range(1, len(phrase) - 1) if EXCEPT.at(phrase, at)), len(phrase))
                if end == len(words) and any(span.slot == "TARGETS" for span in fit.spans):
                    phrase, excepted = phrase[:cut], phrase[cut:]
                second = self._nouns.resolve(phrase, Need(grammar.second, grammar.grave))
            elif slot == "SUM":
                if not amounts.is_sum(phrase, self._coins) or (fit.lacking and phrase == ("one",)):
                    return None
                amount = amounts.worth(phrase, self._coins)
                # A real coin outranks the money in one's purse, and a bare number may be a count of things.
                cost += 0.3 * any(map(self._nouns.scope.is_thing, phrase)) + 0.02 * bool(amounts.count_at(phrase[-1:]))
                cost += 0.1 * bool(fit.lacking and grammar.target != "person")
            elif slot == "TEXT":
                text = trimmed(tokens[start:end])
                # Free words fit anything, so only speech gets them cheaply.
                cost += (0.05 if grammar.target == "person" else 1.1) + min(len(text), 20) * 0.01
                if (
                    grammar.meta
                    and (phrase[0] in (*ARTICLES, "it", "them", "him", "myself") or PREPOSITIONS.at(phrase))
                    and phrase[-1] != "game"
                    and len(phrase) > 1
                ):
                    # `load the cart` and `help the old man` are not about the game.
                    cost += HOPELESS
                if "addressed" in grammar.roles and start == 1 and phrase[0] not in (*QUESTION_WORDS, "if", "whether"):
                    # What follows a bare `ask` is more likely somebody's name than the question.
                    cost += 7
            elif slot == "WAY":
                if not (target := self._way(phrase, alone=start == 0)):
                    return None
                cost += 3.2 if "entering" not in grammar.roles and target.ids[0] not in self._nouns.view.by_id else 0
            else:
                within = second.ids[0] if second and second.status == "found" else None
                want = "place" if slot == "PLACE" and grammar.target != "person" else grammar.target
                target = self._nouns.resolve(phrase + excepted, Need(want, grammar.grave, within, slot == "PLACE"))
                if slot == "PLACE" and phrase[0] in _INDEFINITE and self._is_elsewhere(target):
                    target = target.strained(2, doubtful=True)  # `look for a lamp` is no journey to one that was seen
                if slot != "TARGETS" and target.status == "found" and len(target.ids) > 1:
                    target = target.strained(0.1)
        if fit.lacking and (text or any(noun.strain > 1 for noun in (target, second) if noun)):
            cost += HOPELESS
        if second and second.status == "found" and len(second.ids) > 1:
            second = replace(second, status="ambiguous")
        if second and second.status == "unknown" and incidental(second.phrase):
            second = second.strained(0.5)
        cost += sum(noun.cost for noun in (target, second) if noun) + (3 if fit.lacking else 0)
        if "costly" in grammar.roles and amount and target and target.ids == (self._nouns.view.player.id,):
            cost += 2  # `lend us a penny` pays nobody
        if target and second and target.ids and target.ids == second.ids and target.status == second.status:
            cost += 5
        if grammar.grave and second and second.strain and fit.spans[0].slot == "SECOND" and grammar.second == "weapon":
            second = second.strained(0, loose=True)  # to thrust a letter at someone may be no attack
        opener = aside[0].word if aside else ""
        doubtful = (
            opener in _CONDITIONS or (opener == "," and cost > 6) or any(n.doubtful for n in (target, second) if n)
        )
        return Parse(fit, tokens, cost, target, second, text, aside, doubtful, amount)

    def _is_elsewhere(self, noun: NounPhrase) -> bool:
        return noun.status == "found" and noun.ids[0] not in self._nouns.view.by_id

    def _cuts_a_name(self, fit: Fit, words: Words) -> bool:
        """`drop jack-in-the-box` puts nothing in a box."""
        return any(
            words[at : at + len(name)] == name and not any(s.start <= at and at + len(name) <= s.end for s in fit.spans)
            for name in self._nouns.scope.compounds
            if name[0] in words
            for at in range(1, len(words))
        )

    def _way(self, phrase: Words, alone: bool) -> NounPhrase | None:
        """A direction, with whatever is said of the way there: `to the north`, `down the steps`."""
        start = int(
            len(phrase) > 2 and phrase[0] in ("in", "out") and any(_direction((word,))[0] for word in phrase[2:])
        )
        while start < len(phrase) - 1 and phrase[start] in _BEFORE_A_WAY:
            start += 1
        way, size = _direction(phrase[start : start + 2])
        tail = phrase[start + size :]
        if not way:
            return None if alone or phrase[0] == "from" else self._way_at_end(phrase)
        if tail[:1] == ("and",) and way_in(tail[1:]):
            return None  # to walk up and down is to go nowhere
        found = NounPhrase("found", phrase, (way,))
        if not tail or tail in _EMPTY_TAILS or (len(tail) == 1 and tail[0] in WAYS):
            return found
        if way in ("up", "down") and (heading := self._way_at_end(phrase) or self._route(phrase, tail)):
            return heading
        exists = way in self._nouns.view.by_id
        link = PREPOSITIONS.at(tail)
        place = self._nouns.resolve(tail[link:], Need("place", anywhere=True))
        if not link and tail[0] not in ARTICLES and (alone or not (exists or (place.ids and way in ("up", "down")))):
            return None
        if place.status == "garbled" or (place.status == "unknown" and way in ("in", "out") and not exists):
            return None
        entity = self._nouns.view.by_id.get(place.ids[0]) if place.ids else None
        if not (exists or entity) and any(
            known.id in place.ids and known.kind == "room" for known in self._nouns.view.known
        ):
            return place.strained(1)  # `down the lane` goes to the lane, whichever way that is
        if entity and entity.kind == "door" and entity.direction != way:
            return NounPhrase("found", phrase, (entity.id,), 1.5, doubtful=True)
        if entity and entity.kind == "exit" and (way in ("up", "down") or (not exists and way in ("in", "out"))):
            # `down the corridor` goes wherever the corridor does, but `up the stairs` only ever up.
            upright = entity.id in ("up", "down") and way in ("up", "down")
            return NounPhrase("found", phrase, (way if upright else entity.id,), 1)
        if entity and entity.kind not in ("exit", "door", "room"):
            # `walk up to Tom` is no climb, but `go up the ladder` is.
            landmark = way not in (*_UPRIGHT, "out") and entity.kind != "actor" and not entity.portable
            return found.strained(1.5) if exists and (landmark or not link) and way != "in" else None
        return found.strained(
            1 if exists else 5.8, doubtful=way in ("in", "up") and place.status == "unknown" and link > 0
        )

    def _route(self, phrase: Words, tail: Words) -> NounPhrase | None:
        """`down the ramp to the quay` goes where the ramp does, though something else here leads down."""
        scope, here = self._nouns.scope, self._nouns.view.by_id
        at = next((at for at, word in enumerate(tail) if word in ("to", "toward", "into")), len(tail))
        goal, route = self._nouns.resolve(tail[at + 1 :], Need("place", anywhere=True)), determined(tail[:at])
        if goal.status == "found" and not goal.doubtful and goal.strain < 1:
            key = goal.ids[0]
            way = here.get(key) or scope.way_to(determined(goal.phrase) or goal.phrase)
            if way and way.kind == "exit":
                return None if way.id in _UPRIGHT else NounPhrase("found", phrase, (way.id,), 1)
            if key not in here and any(known.id == key and known.kind == "room" for known in scope.view.known):
                return goal.strained(1)
        way = scope.way_to(route) if route and route[-1] in _SLOPES else None
        return NounPhrase("found", phrase, (way.id,), 1) if way and way.id not in _UPRIGHT else None

    def _way_at_end(self, phrase: Words) -> NounPhrase | None:
        """`through the door to the north`, `the stairs down`."""
        for size in (2, 1):
            way, used = _direction(phrase[-size:])
            if way and used == size and len(phrase) > size and way in self._nouns.view.by_id and way != "in":
                before = [word for word in determined(phrase[:-size]) if word not in ("to", "the", "leading", "going")]
                route = tuple(before[PREPOSITIONS.at(tuple(before)) :])
                noun = self._nouns.resolve(route, Need("way"))
                ways = [e for key in noun.ids if (e := self._nouns.view.by_id.get(key)) and e.kind in ("exit", "door")]
                if ways or noun.status == "scenery":
                    return NounPhrase("found", phrase, (way,), 0.9)
        return None


def way_in(words: Words) -> str:
    """The direction that the words begin with, or nothing."""
    return _direction(words)[0] or ""


def _direction(words: Words) -> tuple[str | None, int]:
    if words and words[0] in ("ascend", "descend"):
        return "up" if words[0] == "ascend" else "down", 1
    for size in (2, 1):
        way = direction(re.sub(r"(?<=\w\w)(wards?|erly|ern)$", "", "".join(words[:size])))
        if way and len(words) >= size and (size == 1 or min(map(len, words[:2])) > 3):
            return way, size
    return None, 0
