"""Decides between a stock verb's reading of a clause and an attempt."""

from dataclasses import replace

from tui_rpg.parser.attempts import clause as clauses
from tui_rpg.parser.attempts import cues
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.clauses.framing import graver, is_deferred
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.reading import Choice, Context, Offer, Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, tokenize, typed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, NEGATIONS, REMARKS, SMALL_WORDS, STEALTHY
from tui_rpg.rules.grammar import OWN_GROUP
from tui_rpg.rules.intents import ATTEMPT, Attempt, Command
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world import matter

SURE, LIKELY = 0.75, 0.5
"""The reader's odds from which a harmless move is made unasked, and from which any move is offered."""
_LONGEST = 60
_HARMLESS = ("gesture", "handle", "perform", "inspect")
_LOOKING = ("look", "examine", "inspect", "study", "check", "search")


class AttemptDetector:
    def __init__(self, stages: Stages, tokens: Tokens, surround: Surround) -> None:
        self._stages, self._tokens, self._surround = stages, tokens, surround
        self._view = stages.scope.view

    def overrule(self, ruled: Reading) -> Reading:
        """The same reading, a better one, or the same with an attempt to fall back on."""
        stages, tokens = self._stages, self._as_typed()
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
        tool: Tokens = ()
        if core and core[0].word in ("using", "with") and (fronted := stages.split(core))[1]:
            tool, core = fronted[0][1:], stages.framer.unframe(fronted[1]).core
        if mood in replies.NOT_ACTING or not core or core[0].quoted or isinstance(ruled.context.pending, Choice):
            return ruled
        first, rest = clauses.first_clause(core, stages)
        if not first or is_deferred(words_of(first), words_of(rest), stages.scope):
            return ruled
        clause = clauses.read(first, stages, tool)
        stealthy = frame.stealthy or not STEALTHY.isdisjoint(words_of(first))
        later = self._surround.line[rest[0].start :] if rest else ""
        surround = replace(self._surround, clause=first, rest=later, mood=mood, stealthy=stealthy)
        reading = self._decide(ruled, clause, surround, frame.subject)
        return self._with_purpose(reading, clause)

    def _as_typed(self) -> Tokens:
        """A word that the referee knows was no slip, nor is one that was mended to nothing in particular."""
        if not any(token.corrected for token in self._tokens):
            return self._tokens
        kept: list[Token] = []
        for raw in tokenize(self._surround.line):
            mended = [token for token in self._tokens if token.start < raw.end and raw.start < token.end]
            if raw.word in cues.vocabulary() or matter.is_concrete(raw.word):
                kept.append(raw)
            elif len(mended) == 1 and kept and mended[0].corrected and not self._stages.scope.is_name(mended[0].word):
                kept.append(mended[0] if mended[0].word in SMALL_WORDS else raw)
            else:
                kept += [token for token in mended if token not in kept]
        return tuple(kept)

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
            return self._conclude(self._attempt(clause, clause.cue.move, surround), clause, surround)
        if clause.cue is None and clause.indirect and command and command.verb == "use" and not command.second:
            others = sum(bool(each.prop) for each in clause.phrases) > 1
            unread = self._stages.concluder.reply("not_understood", "")
            better = self._by_reader(unread, clause, surround, own) if others else unread
            return ruled if better is unread else better
        if clause.cue is None:
            shrug = ruled.outcome == "refused" and any(p.prop and p.prop.kind == "scenery" for p in clause.phrases[:1])
            baffled = ruled.outcome == "not_understood" or (shrug and clause.verb not in _LOOKING)
            return self._by_reader(ruled, clause, surround, own) if baffled else ruled
        attempt = self._attempt(clause, clause.cue.move, surround)
        if command:
            return self._against(ruled, command, attempt, clause, surround)
        traits = moves()[attempt.move].traits
        violent = "grave" in traits and attempt.move != "throw" and any("person" in p.tags for p in clause.phrases[:1])
        looking = clause.verb in _LOOKING and clause.cue.parts == 1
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
        acting = acting or (attempt.move == "impossible" and not ruled.flags)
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
        return self._conclude(attempt, clause, surround)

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
        return not {"you", "your", "me", "us"}.isdisjoint(said) or (
            self._view.partner is not None
            and not physical
            and not (clause.cue and "shown" in moves()[clause.cue.move].traits)
        )

    def _attempt(self, clause: Clause, move: str, surround: Surround) -> Attempt:
        idle = "idle" in moves()[move].traits
        if clause.purpose == "concealment" and (idle or move in ("mark", "cover", "tie", "move")):
            move = "disguise"
        elif clause.purpose == "discovery" and move in ("gesture", "handle", "strike"):
            move = "inspect"
        attempt = clauses.attempt(clause, moves()[move], surround.line, self._stages)
        if move in ("gesture", "handle", "perform", "inspect") and len(clause.tokens) + len(clause.reason) > 3:
            likeliest = cues.likeliest(self._typed(surround))[0]
            if likeliest.label == "impossible" and likeliest.score >= SURE:
                attempt = replace(attempt, move="impossible")
        return replace(attempt, stealthy=surround.stealthy, prelude=bool(surround.rest))

    def _typed(self, surround: Surround) -> str:
        return " ".join(words_of(surround.clause))

    def _against(
        self, ruled: Reading, command: Command, attempt: Attempt, clause: Clause, surround: Surround
    ) -> Reading:
        """A stock verb that has read the whole clause keeps it, and hands over if it has no answer."""
        assert clause.cue
        grammar, move = self._stages.syntax.grammars[command.verb], moves()[attempt.move]
        parse = self._stages.verbs.best(surround.clause)
        if (grammar.group == OWN_GROUP and parse and parse.grammar is grammar) or len(ruled.intents) > 1:
            shown = grammar.group != OWN_GROUP and attempt.move == "perform"
            return self._conclude(attempt, clause, surround) if shown else ruled
        this = parse is not None and parse.grammar is grammar
        sound = this and parse is not None and parse.clean and not parse.loose
        named = {each.prop.id for each in clause.phrases if each.prop and each.prop.id}
        whole = attempt.subject is not None or "shown" in move.traits or attempt.move in ("climb", "restore")
        agreed = command.target is None or command.target in named or command.target == attempt.target
        mended = {self._surround.line[each.start : each.end].lower() for each in self._tokens if each.corrected}
        if not this and not mended.isdisjoint({clause.verb}.union(*clause.cue.following)):
            return self._conclude(attempt, clause, surround) if whole else ruled
        passed_over = any("changes nothing" in note for note in ruled.notes)
        if any(each.unsure for each in clause.phrases):
            return ruled
        attempt = replace(attempt, stock=command.verb if sound and agreed else "")
        if clause.cue.insists and whole and not (command.target in self._view.by_id and self._is_way(command.target)):
            return self._conclude(attempt, clause, surround)
        if passed_over and whole and (attempt.move != "gesture" or clause.purpose):
            return self._conclude(attempt, clause, surround)
        firm = clause.cue.parts > 2 if "idle" in move.traits else attempt.subject is not None or clause.cue.parts > 1
        if not sound and not passed_over and this and firm and whole and not (agreed and command.verb in move.like):
            return self._conclude(attempt, clause, surround)
        if clause.indirect and whole and command.target != attempt.target:
            return self._conclude(attempt, clause, surround)
        if attempt.move == "lift" and whole and any("unlisted" in each.tags for each in clause.phrases[:1]):
            return self._conclude(attempt, clause, surround)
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

    def _conclude(self, attempt: Attempt, clause: Clause, surround: Surround, unsure: bool = False) -> Reading:
        concluder, grave = self._stages.concluder, "grave" in moves()[attempt.move].traits
        respelt = any(token.corrected for token in clause.tokens)
        if unsure or surround.mood == "hedged" or (grave and respelt):
            return concluder.offer((attempt,), surround)
        named = next((each for each in clause.phrases if each.prop and each.prop is attempt.subject), None)
        it = next((token for token in tokenize(surround.rest)[:8] if token.word in ("it", "them")), None)
        if named and it and attempt.target is None:  # only things have ids for a pronoun to point at
            noun = typed(surround.line, named.tokens)
            surround = replace(surround, rest=surround.rest[: it.start] + noun + surround.rest[it.end :])
        return concluder.act((attempt,), surround)

    def _by_reader(self, ruled: Reading, clause: Clause, surround: Surround, own: bool) -> Reading:
        said = words_of(surround.clause)
        coined = not lexicon.is_word(said[0]) and said[0] not in SMALL_WORDS and not ARTICLES.isdisjoint(said[1:2])
        verb = (coined or "verb" in lexicon.senses(said[0])) and not REMARKS.at(said) and said[0] not in AUXILIARIES
        if not verb or len(said) < 2 or not NEGATIONS.isdisjoint(said):
            return ruled
        ranked = cues.likeliest(self._typed(surround))
        if sum(odds for label, odds in ranked if label in _HARMLESS) >= LIKELY and ranked[0].label in _HARMLESS:
            attempt = self._attempt(clause, ranked[0].label, surround)
            present = all(each.prop.kind != "missing" for each in clause.phrases if each.prop)
            if present and (ranked[0].score >= SURE or not ruled.options or ranked[0].label != "handle"):
                return self._conclude(attempt, clause, surround)
        options = [
            attempt
            for label, odds in ranked
            if label in moves() and odds >= LIKELY / 3
            if (attempt := self._attempt(clause, label, surround)).subject or "shown" in moves()[label].traits
        ]
        if not options or options[0].move != ranked[0].label or ranked[0].score < LIKELY:
            return self._how(ruled, clause, surround, own)
        best = options[0]
        if "shown" in moves()[best.move].traits and ranked[0].score < SURE:
            return self._how(ruled, clause, surround, own)
        if best.move == "impossible":
            return self._conclude(best, clause, surround)
        offer = self._conclude(best, clause, surround, unsure=True)
        return replace(offer, options=(*options, *ruled.options), interpretable=True)

    def _how(self, ruled: Reading, clause: Clause, surround: Surround, own: bool) -> Reading:
        """It is plain what it is to be done to, but not what the doing would be."""
        solid = any(each.prop and each.prop.kind != "missing" for each in clause.phrases)
        if not (solid or (own and len(clause.tokens) > 2)) or (
            ruled.outcome == "refused" and self._stages.framer.verb(clause.verb)
        ):
            return ruled
        deed = clauses.second_person(clause.tokens, surround.line)
        deed = deed if len(deed) <= _LONGEST else "do that"
        if not solid:
            return replace(ruled, reply=f"You see no way to {deed} with what is here. Say what you would use, and how.")
        return replace(ruled, reply=f"How would you {deed}? Say what you do with your hands, and with what.")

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
