"""Decides between a stock verb's reading of a clause and an attempt."""

from dataclasses import replace
from itertools import pairwise

from tui_rpg.english import singular
from tui_rpg.parser.attempts import clause as clauses
from tui_rpg.parser.attempts import cues, guessing
from tui_rpg.parser.attempts.bounds import first_clause
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.attempts.drafting import LOOKING, Drafter, props_of
from tui_rpg.parser.attempts.fallback import Fallback
from tui_rpg.parser.clauses.framing import graver, is_deferred
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.reading import Choice, Context, Offer, Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    NEGATIONS,
    SMALL_WORDS,
    STEALTHY,
)
from tui_rpg.rules.grammar import OWN_GROUP
from tui_rpg.rules.intents import ATTEMPT, Attempt, Command
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world import matter

_TERSE, _LONGEST = 6, 60


def as_typed(tokens: Tokens, line: str, stages: Stages) -> Tokens:
    """A word that the referee knows was no slip, nor is one that was mended to nothing in particular."""
    if not any(token.corrected for token in tokens):
        return tokens
    kept: list[Token] = []
    for raw in tokenize(line):
        mended = [token for token in tokens if token.start < raw.end and raw.start < token.end]
        known = raw.word in cues.vocabulary() or matter.is_concrete(raw.word)
        known = known or (len(tokens) > _TERSE and bool(matter.of_name(raw.word) or guessing.is_physical(raw.word)))
        known = known or (
            len(tokens) > _TERSE and lexicon.is_word(singular(raw.word)) and any(each.corrected for each in mended)
        )
        if known or (len(mended) > 1 and guessing.is_physical(raw.word)):
            kept.append(raw)
        elif len(mended) == 1 and kept and mended[0].corrected and not stages.scope.is_name(mended[0].word):
            kept.append(mended[0] if mended[0].word in SMALL_WORDS else raw)
        else:
            kept += [token for token in mended if token not in kept]
    return tuple(kept)


class AttemptDetector:
    def __init__(self, stages: Stages, tokens: Tokens, surround: Surround) -> None:
        self._stages, self._tokens, self._surround = stages, tokens, surround
        self._view, self._drafter, self._fallback = stages.scope.view, Drafter(stages), Fallback(stages)

    def overrule(self, ruled: Reading) -> Reading:
        """The same reading, a better one, or the same with an attempt to fall back on."""
        stages, tokens = self._stages, as_typed(self._tokens, self._surround.line, self._stages)
        if (
            not 1 < len(tokens) <= _LONGEST
            or ATTEMPT not in stages.syntax.grammars
            or (ruled.needless and ruled.intents)
        ):
            return ruled
        frame = stages.framer.unframe(tokens)
        core, mood = frame.core, graver(frame.mood, self._surround.mood)
        peel = words_of(tokens[: len(tokens) - len(core)])
        if "pretend" in peel and NEGATIONS.isdisjoint(peel) and core[0].word == "to":
            core, mood = tokens[peel.index("pretend") :], "plain"
        if len(core) > 1 and core[0].word in ("start", "begin", "keep", "am") and lexicon.is_participle(core[1].word):
            core = core[1:]
        if len(core) > 2 and core[0].word == "help" and (frame.subject or self._surround.chained):
            core = core[1:] if guessing.is_physical(core[1].word) and not stages.scope.is_name(core[1].word) else core
        tool: Tokens = ()
        if core and core[0].word in ("using", "with") and (fronted := stages.split(core))[1]:
            tool, core = fronted[0][1:], stages.framer.unframe(fronted[1]).core
        if mood in replies.NOT_ACTING or not core or core[0].quoted or isinstance(ruled.context.pending, Choice):
            return ruled
        first, rest = first_clause(core, stages)
        if not first or is_deferred(words_of(first), words_of(rest), stages.scope):
            return ruled
        clause = clauses.read(first, stages, tool)
        stealthy = frame.stealthy or not STEALTHY.isdisjoint(words_of(first))
        later = self._surround.line[rest[0].start :] if rest else ""
        surround = replace(self._surround, clause=first, rest=later, mood=mood, stealthy=stealthy)
        reading = self._decide(ruled, clause, surround, frame.subject)
        if (
            reading is ruled
            and self._fallback.is_needed(ruled, clause, self._tokens)
            and not self._is_talk(clause, frame.subject or surround.chained)
        ):
            reading = self._fallback.read(ruled, clause, surround, frame.subject)
        if reading.intents and words_of(clause.reason[:2]) == ("so", "i") and len(reading.rest) > len(later):
            reading = replace(reading, rest=later)  # a purpose is no next step
        return self._with_purpose(self._fallback.worded(reading, clause) if len(tokens) > 3 else reading, clause)

    def _decide(self, ruled: Reading, clause: Clause, surround: Surround, own: bool) -> Reading:
        command = ruled.intents[0] if ruled.intents else None
        if self._is_talk(clause, own):
            return ruled
        if not isinstance(command, Command | None):
            # Speech that is aimed at a thing was a deed: `lean on the gate`.
            aimed = self._view.by_id.get(command.second or command.target or "")
            misread = aimed and aimed.kind != "actor"
            if not (clause.cue and misread) or any(each.quoted for each in clause.tokens):
                return ruled
            return self._drafter.conclude(self._drafter.attempt(clause, clause.cue.move, surround), clause, surround)
        if clause.cue is None and clause.indirect and command and command.verb == "use" and not command.second:
            others = sum(bool(each.prop) for each in clause.phrases) > 1
            unread = self._stages.concluder.reply("not_understood", "")
            better = self._fallback.read(unread, clause, surround, own) if others else unread
            return ruled if better is unread else better
        if clause.cue is None:
            return ruled
        attempt = self._drafter.attempt(clause, clause.cue.move, surround)
        if command:
            return self._against(ruled, command, attempt, clause, surround)
        traits = moves()[attempt.move].traits
        violent = "grave" in traits and attempt.move != "throw" and any("person" in p.tags for p in clause.phrases[:1])
        looking = clause.verb in LOOKING and clause.cue.parts == 1
        astray = any(flag.issue == "not_present" for flag in ruled.flags) and not (
            attempt.subject and attempt.subject.id
        )
        astray = astray and any(each.prop and each.prop.kind == "missing" for each in clause.phrases)
        if astray or (violent and ruled.context.pending) or (looking and ruled.outcome != "not_understood"):
            return ruled
        if unsure := next((each.unsure for each in clause.phrases if each.unsure), None):
            return self._stages.concluder.choice(unsure, surround)
        lost = attempt.subject is None or attempt.subject.kind == "missing"
        strange = any(not each.prop and words_of(each.tokens[:1]) in (("the",), ("it",)) for each in clause.phrases[:1])
        needs = "shown" not in traits and attempt.move not in ("mark", "dig", "combine", "climb", "soak", "restore")
        acting = attempt.move in ("perform", "feign", "disguise") and not attempt.subject
        if (
            lost
            and (needs or (strange and not attempt.text) or (ruled.flags and self._is_definite(clause)))
            and not acting
        ):
            return ruled
        if unfounded(words_of(clause.reason), self._stages.scope, wary=False) and ruled.flags:
            return ruled
        if isinstance(pending := ruled.context.pending, Offer):
            offered = self._stages.syntax.grammars[pending.intents[0].verb]
            handing = {verb for move in moves().values() for verb in move.like} - {"take", "enter", "light"}
            weak = "idle" in traits and clause.cue.parts < 3 and not (surround.rest and attempt.move == "gesture")
            if surround.mood == "hedged" or (weak and offered.group != "Gestures" and offered.name not in handing):
                return ruled
        return self._drafter.conclude(attempt, clause, surround)

    def _is_definite(self, clause: Clause) -> bool:
        """It takes for granted that something is here."""
        absent = (each for each in clause.phrases if each.tokens and (not each.prop or each.prop.kind == "missing"))
        return any(
            each.tokens[0].word == "the" or (each.tokens[0].word not in ARTICLES and each.prop) for each in absent
        )

    def _is_talk(self, clause: Clause, own: bool) -> bool:
        """`cut the nonsense` and `hold your tongue` are said, and not done."""
        said = words_of(clause.tokens)
        if own or not self._stages.concluder.company:
            return False
        physical = any(each.prop and each.prop.kind != "missing" for each in clause.phrases)
        said = tuple(word for before, word in pairwise(("", *said)) if before not in ("toward", "behind", "around"))
        return not {"you", "your", "me", "us"}.isdisjoint(said) or (
            self._view.partner is not None
            and not physical
            and not (clause.cue and "shown" in moves()[clause.cue.move].traits)
        )

    def _against(
        self, ruled: Reading, command: Command, attempt: Attempt, clause: Clause, surround: Surround
    ) -> Reading:
        """A stock verb that has read the whole clause keeps it, and hands over if it has no answer."""
        assert clause.cue
        grammar, move = self._stages.syntax.grammars[command.verb], moves()[attempt.move]
        parse = self._stages.verbs.best(surround.clause)
        if (grammar.group == OWN_GROUP and parse and parse.grammar is grammar) or len(ruled.intents) > 1:
            shown = grammar.group != OWN_GROUP and attempt.move == "perform"
            return self._drafter.conclude(attempt, clause, surround) if shown else ruled
        if command.verb == "go" and clause.verb == "take":  # `take the lane north`
            return ruled
        this = parse is not None and parse.grammar is grammar
        sound = this and parse is not None and parse.clean and not parse.loose
        named = {each.prop.id for each in clause.phrases if each.prop and each.prop.id}
        whole = attempt.subject is not None or "shown" in move.traits or attempt.move in ("climb", "restore")
        agreed = command.target is None or command.target in named or command.target == attempt.target
        mended = {self._surround.line[each.start : each.end].lower() for each in self._tokens if each.corrected}
        if not this and not mended.isdisjoint({clause.verb}.union(*clause.cue.following)):
            return self._drafter.conclude(attempt, clause, surround) if whole else ruled
        passed_over = any("changes nothing" in note for note in ruled.notes)
        if any(each.unsure for each in clause.phrases):
            return ruled
        attempt = replace(attempt, stock=command.verb if sound and agreed else "")
        if clause.cue.insists and whole and not (command.target in self._view.by_id and self._is_way(command.target)):
            return self._drafter.conclude(attempt, clause, surround)
        if passed_over and whole and (attempt.move != "gesture" or clause.purpose):
            return self._drafter.conclude(attempt, clause, surround)
        own = any("self" in each.tags and each.link in ("", "off", "out", "up") for each in clause.phrases[:1])
        idiom = (this and not (surround.chained or len(clause.phrases) > 1)) or command.verb == clause.verb
        own = own and (this or not surround.rest)
        if own and not grammar.meta and (not agreed or not (idiom or command.target)) and clause.verb not in LOOKING:
            return self._drafter.conclude(attempt, clause, surround)
        firm = clause.cue.parts > 2 if "idle" in move.traits else attempt.subject is not None or clause.cue.parts > 1
        if not sound and not passed_over and this and firm and whole and not (agreed and command.verb in move.like):
            return self._drafter.conclude(attempt, clause, surround)
        if clause.indirect and whole and command.target != attempt.target:
            return self._drafter.conclude(attempt, clause, surround)
        if attempt.move == "lift" and whole and any("unlisted" in each.tags for each in clause.phrases[:1]):
            return self._drafter.conclude(attempt, clause, surround)
        mistaken = command.target in self._view.by_id and (
            any(" of " in note for note in ruled.notes) or (attempt.move == "inspect" and self._is_way(command.target))
        )
        aimed = self._view.by_id.get(command.target or "")
        if command.verb == "pay" and attempt.move == "throw" and aimed and aimed.kind != "actor":
            return self._drafter.conclude(attempt, clause, surround)
        if not agreed and mistaken and whole and not any(each.kind == "missing" for each in props_of(attempt)):
            return self._drafter.conclude(attempt, clause, surround)
        if passed_over or not agreed:
            return ruled
        return replace(ruled, intents=(replace(command, otherwise=attempt),), context=self._noted(ruled, attempt))

    def _is_way(self, key: str | None) -> bool:
        return self._view.by_id[key or ""].kind == "exit"

    def _noted(self, ruled: Reading, attempt: Attempt) -> Context:
        last = tuple(
            replace(each, otherwise=attempt) if isinstance(each, Command) else each for each in ruled.context.last
        )
        return replace(ruled.context, last=last)

    def _with_purpose(self, reading: Reading, clause: Clause) -> Reading:
        """Any command may be meant as a distraction, which is then tried as the next thing."""
        done = reading.intents[0] if reading.intents else None
        if (
            done is None
            or done.verb in (ATTEMPT, "wait", "hide", "ask")
            or clause.purpose != "distraction"
            or not self._view.people
        ):
            return reading
        if isinstance(done, Command) and done.otherwise:  # whichever rules on it, the purpose is tried once
            reading = replace(reading, intents=(replace(done, otherwise=replace(done.otherwise, purpose="")),))
        mentioned = self._stages.mentioned(words_of((*clause.reason, *clause.tokens)))
        dupe = next((each.name for each in self._view.people if each.id in mentioned), "everyone")
        return replace(reading, rest=". ".join(filter(None, (f"distract {dupe}", reading.rest))))
