"""Reads a deed that is told at length. It is never speech, and a stock verb keeps it only by fitting what it names."""

from dataclasses import replace

from tui_rpg.parser.attempts import clause as clauses
from tui_rpg.parser.attempts import cues, fitting, guessing
from tui_rpg.parser.attempts.accounting import LIGHT_VERBS
from tui_rpg.parser.attempts.bounds import first_clause
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.attempts.detecting import AttemptDetector, as_typed
from tui_rpg.parser.attempts.drafting import Drafter, props_of
from tui_rpg.parser.clauses.framing import Frame, is_deferred
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.nouns.assumptions import unfounded, unperceived
from tui_rpg.parser.reading import Offer, Reading, Words
from tui_rpg.parser.speech import addressing, voicing
from tui_rpg.parser.speech.detecting import sounds_like_a_ploy
from tui_rpg.parser.speech.utterance import STATIVE
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, NEGATIONS, SMALL_WORDS, STEALTHY, listed
from tui_rpg.rules.intents import ATTEMPT, Attempt
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world import kinds

_SHORTEST, _LONGEST = 6, 60
_LEADING_IN = listed("i then and try to just now first")
_SPOKEN, _SILENT = 0.5, 0.2
"""From these odds that a line is speech, it is left for whoever is there to hear. A short one needs less."""
_PERCEIVING = listed("hear gather notice bring carry leave")
"""After `I`, these tell how things are."""
_GROPING = listed("behind under along a the whether around")
_UNMISTAKABLE = listed("eat drink read examine smell wear light")
_ALSO_DEEDS = listed("work feel see come")


class DeedReader:
    def __init__(self, stages: Stages, tokens: Tokens, surround: Surround) -> None:
        self._stages, self._view, self._surround = stages, stages.scope.view, surround
        self._spelt, self._tokens = tokens, as_typed(tokens, surround.line, stages)

    def read(self, ruled: Reading) -> Reading | None:
        """None if the line is not such a deed. `ruled` is what the stock verbs made of it."""
        stages, line = self._stages, self._surround.line
        if not self._may_be_a_deed(ruled) or not (frame := self._frame()):
            return None
        first, rest = first_clause(frame.core, stages)
        if not first or not self._is_a_deed(clause := self._clause(first), frame, rest):
            return None
        if is_deferred(words_of(clause.tokens), words_of(rest), stages.scope):
            return None
        if self._is_groundless(ruled, words_of(clause.reason)):
            return None
        if self._is_the_stock_verbs(ruled, clause):
            return None
        later = line[rest[0].start :] if rest else ""
        if len(ruled.rest) != len(later) and not self._is_led_up_to(ruled, first, rest):
            alone = tuple(token for token in self._spelt if token.start < first[-1].end)
            cut = replace(self._surround, line=line[: first[-1].end])
            ruled = ClauseReader(stages).read(alone, cut)
            if self._fits(ruled, clause):
                return _followed_by(AttemptDetector(stages, alone, cut).overrule(self._firmed(ruled, clause)), later)
        elif len(ruled.rest) != len(later) or self._fits(ruled, clause):
            return AttemptDetector(stages, self._spelt, self._surround).overrule(self._firmed(ruled, clause))
        stealthy = frame.stealthy or not STEALTHY.isdisjoint(words_of(first))
        return self._attempt(ruled, clause, replace(self._surround, clause=first, rest=later, stealthy=stealthy))

    def _is_the_stock_verbs(self, ruled: Reading, clause: Clause) -> bool:
        """They have rewritten the line, swept up `everything`, or missed whom it is for, or a model may yet read it."""
        grammar = self._stages.syntax.grammars.get(clause.verb)
        if ruled.intents:
            sweeping = not {"all", "everything"}.isdisjoint(words_of(clause.tokens[1:2])) and grammar is not None
            rewritten = not self._surround.line.endswith(ruled.rest) and not any(
                "person" in each.tags for each in clause.phrases
            )
            return sweeping or (rewritten and not ruled.rest.startswith("again"))
        if clause.verb in ("take", "bring", "carry") and ruled.flags and [p.link for p in clause.phrases] == ["", "to"]:
            return True
        dealing = grammar is not None and ("costly" in grammar.roles or clause.verb in ("show", "attack"))
        unread = ruled.interpretable and bool(ruled.options) and not guessing.is_physical(clause.verb)
        return (dealing and bool(ruled.flags) and not any("person" in each.tags for each in clause.phrases)) or (
            unread and clause.verb not in LIGHT_VERBS and len(clause.phrases) == 1
        )

    def _is_groundless(self, ruled: Reading, reason: Words) -> bool:
        """Its reason takes for granted something other than how somebody here looks."""
        doubted = any(set(flag.phrase.split()) <= set(reason) for flag in ruled.flags)
        return (
            doubted
            and reason[1:2] not in (("his",), ("her",), ("case",))
            and bool(unfounded(reason, self._stages.scope))
        )

    def _may_be_a_deed(self, ruled: Reading) -> bool:
        """It is long enough to need this reader, and doesn't sound like talk."""
        said = tuple(token.word for token in self._tokens if not token.quoted)
        said = said[:-1] if said[-1:] == (".",) else said
        unread = ruled.outcome == "not_understood" and not ruled.options and said[1:2] != () and said[1] in ARTICLES
        unplaced = len(said) > 3 and not (ruled.intents or ruled.options or ruled.flags or ruled.context.pending)
        unplaced = unplaced and not self._sounds_spoken(_SILENT)
        shortest = 2 if self._surround.chained or unread or unplaced else _SHORTEST
        if not shortest <= len(said) <= _LONGEST or "." in said:
            return False
        if ATTEMPT not in self._stages.syntax.grammars:
            return False
        return "?" not in said and not self._sounds_spoken(_SPOKEN)

    def _sounds_spoken(self, odds: float) -> bool:
        heard = bool(self._stages.concluder.company) and not self._surround.chained
        return heard and voicing.odds(self._surround.line) >= odds

    def _frame(self) -> Frame | None:
        frame = self._stages.framer.unframe(self._tokens)
        peel = words_of(self._tokens[: len(self._tokens) - len(frame.core)])
        plain = frame.mood == "plain" and all(word in _LEADING_IN or lexicon.is_adverb(word) for word in peel)
        if not (plain and frame.core and frame.core[0].word == self._tokens[len(peel)].word):
            return None
        head = words_of(frame.core[:2])
        if head == ("try", "to") and frame.core[2:]:
            return replace(frame, core=frame.core[2:])
        if head[1:] and head[0] in ("start", "begin", "keep") and lexicon.is_participle(head[1]):
            return replace(frame, core=(frame.core[1]._replace(word=lexicon.infinitive(head[1])), *frame.core[2:]))
        return frame

    def _is_a_deed(self, clause: Clause, frame: Frame, rest: Tokens) -> bool:
        verb, said, chained = frame.core[0].word, words_of(clause.tokens), self._surround.chained
        if not self._is_done_now(verb, clause) or (said[1:2] == (",",) and not frame.subject):  # `kneel, mortal`
            return False
        solid = [each for each in clause.phrases if each.prop]
        handled = any("person" not in each.tags or (each.prop and each.prop.part) for each in solid)
        if verb in STATIVE or (verb in _PERCEIVING and frame.subject and not rest):
            groping = not _GROPING.isdisjoint(said[1:2]) and not (verb == "see" and said[1] in ARTICLES)
            bodily = any(each.prop and each.prop.part and "person" in each.tags for each in solid)
            return verb in _ALSO_DEEDS and (chained or (handled and groping) or (verb == "feel" and bodily))
        if clause.cue and clause.cue.move in ("perform", "gesture") and not self._sounds_spoken(_SILENT):
            return True
        physical = guessing.is_physical(verb) or verb in LIGHT_VERBS
        if chained or not self._stages.concluder.company:
            return physical or bool(solid) or (chained and len(said) > 1)
        if frame.subject and physical:
            return bool(solid or rest) or "the" in said
        if frame.subject:
            return handled and said[1] == "the"
        if not cues.is_verb(verb) and SMALL_WORDS.isdisjoint(said[1:2]) and len(said) == 2:  # `foul beast, ...`
            return False
        if rest and not solid and physical and (later := self._stages.framer.unframe(rest)).core:
            following, after = first_clause(later.core, self._stages)
            return bool(following) and self._is_a_deed(self._clause(following), later, after)
        named = self._stages.scope.is_name(verb) and ARTICLES.isdisjoint(said[1:2]) and not cues.is_verb(verb)
        ploy = bool(rest or clause.reason or "or" in said) and sounds_like_a_ploy(self._surround.line)
        return physical and handled and not named and not ploy

    def _is_done_now(self, verb: str, clause: Clause) -> bool:
        """The verb is in its plain form, is no way of speaking, and has no statement after it."""
        said, grammar = words_of(clause.tokens), self._stages.syntax.grammars.get(verb)
        coined = self._surround.chained and said[1:2] == ("the",) and not lexicon.is_word(verb)
        if not (lexicon.senses(verb).get("verb") == verb or guessing.is_physical(verb) or coined):
            return False
        if addressing.is_voiced(verb) or (grammar and "addressed" in grammar.roles):
            return False
        light = verb == "do" or (verb == "have" and self._surround.chained)
        if verb in AUXILIARIES and not (light and said[1:2] and said[1] in ARTICLES):
            return False
        described = next((each.start for each in clause.phrases if each.link in ("as", "like")), len(said))
        return (AUXILIARIES - {"can"} | NEGATIONS).isdisjoint(said[1:described])

    def _clause(self, tokens: Tokens) -> Clause:
        return clauses.read(tokens, self._stages, generous=True)

    def _is_led_up_to(self, ruled: Reading, first: Tokens, rest: Tokens) -> bool:
        """The stock verbs passed over clauses that only set the scene, and what they read fits a later one."""
        if not ruled.intents or any("changes nothing" in note for note in ruled.notes):
            return False
        stages, line = self._stages, self._surround.line
        own = stages.verbs.best(first)
        if own is not None and own.grammar.name == ruled.intents[0].verb and len(own.tokens) > 1:
            return False  # it is the first clause's command, which has swallowed the others
        while rest:
            first, rest = first_clause(stages.framer.unframe(rest).core, stages)
            if first and (not rest or len(line) - rest[0].start <= len(ruled.rest)):
                return self._fits(ruled, self._clause(first))
        return False

    def _firmed(self, ruled: Reading, clause: Clause) -> Reading:
        """There is no need to ask about the very verb and thing that were typed, whatever colour follows them."""
        offer, direct = ruled.context.pending, next(iter(clause.phrases), None)
        if not (isinstance(offer, Offer) and direct and direct.prop and not direct.link):
            return ruled
        if not {"if", "unless", "when", "once"}.isdisjoint(words_of(self._tokens)):
            return ruled
        meant = offer.intents[0]
        plain = meant.verb == clause.verb in _UNMISTAKABLE and meant.target == direct.prop.id and not direct.prop.part
        return self._stages.concluder.act(offer.intents, replace(self._surround, rest=offer.rest)) if plain else ruled

    def _fits(self, ruled: Reading, clause: Clause) -> bool:
        respelt = any(token.corrected and token not in self._tokens for token in self._spelt[:2])
        return not respelt and fitting.fits(ruled, clause, self._stages, self._surround.chained)

    def _attempt(self, ruled: Reading, clause: Clause, surround: Surround) -> Reading:
        drafter, concluder = Drafter(self._stages), self._stages.concluder
        if unsure := next((each.unsure for each in clause.phrases[:1] if each.unsure), None):
            return concluder.choice(unsure, surround)
        move = clause.cue.move if clause.cue else guessing.guess(clause).move
        guessed = not clause.cue and "grave" in moves()[move].traits
        slight = any(not {"self", "unlisted"}.isdisjoint(each.tags) for each in clause.phrases)
        if (guessed and (slight or kinds.verb(clause.verb).sort != "contact")) or (
            move == "perform" and slight and not clause.cue
        ):
            move, guessed = "gesture", False
        attempt = drafter.attempt(clause, move, surround)
        aimless = attempt.subject is None and not attempt.text and move not in ("dig", "clean")
        if aimless and "shown" not in moves()[attempt.move].traits:
            attempt, guessed = drafter.attempt(clause, "gesture", surround), False
        if lacking := self._lacking(attempt, clause):
            missed = concluder.groundless(unperceived(lacking))
            return replace(missed, reply=replies.not_to_hand(" ".join(lacking)), rest=surround.rest)
        parse = self._stages.verbs.best(clause.tokens)
        stock = next((each.verb for each in ruled.intents if each.target == attempt.target), "")
        if parse and parse.grammar.name == stock and not (attempt.subject and attempt.subject.part):
            attempt = replace(attempt, stock=stock)
        return drafter.conclude(attempt, clause, surround, unsure=guessed)

    def _lacking(self, attempt: Attempt, clause: Clause) -> Words:
        """What the deed can't be done without, and nothing here answers to."""
        needed = props_of(attempt)
        if attempt.move not in ("feign", "perform", "distract", "inspect", "mark", "throw"):
            needed += [
                p.prop for p in clause.phrases if p.prop and p.link and (p.start == 1 or p.tokens[0].word == "the")
            ]
        said = next((words_of(each.tokens) for each in clause.phrases[:1] if not (each.link or each.prop)), ())
        strange = said[:1] == ("the",) and not lexicon.is_word(said[-1]) and said[-1].islower()
        return next(((each.word,) for each in needed if each.kind == "missing"), said[1:] if strange else ())


def _followed_by(reading: Reading, later: str) -> Reading:
    if isinstance(offer := reading.context.pending, Offer):
        return replace(reading, context=replace(reading.context, pending=replace(offer, rest=later)))
    return replace(reading, rest=". ".join(filter(None, (reading.rest, later))))
