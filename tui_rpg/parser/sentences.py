"""Reads the first clause of a line, through whatever English it is wrapped in."""

from dataclasses import dataclass, replace

from tui_rpg.parser import lexicon, replies, speech
from tui_rpg.parser.assumptions import unfounded, unperceived
from tui_rpg.parser.clauses import Splitter
from tui_rpg.parser.forms import Forms
from tui_rpg.parser.framing import Frame, Framer, graver, is_deferred
from tui_rpg.parser.matching import HOPELESS, SOUND, Matcher, Parse
from tui_rpg.parser.nouns import Need, Noun, Nouns
from tui_rpg.parser.reading import Context, Gap, Pins, Reading, Words
from tui_rpg.parser.scope import Scope
from tui_rpg.parser.tokens import Token, Tokens, tokenize, trimmed, typed, words_of
from tui_rpg.parser.verdict import Judge, Setting
from tui_rpg.parser.wordlists import ARTICLES, AUXILIARIES, NEGATIONS, PREPOSITIONS, STEALTHY, Phrases, listed
from tui_rpg.rules.grammar import Command, Grammar

_MOST_PASSED_OVER = 5
_REMARKS = Phrases(
    "am are was have feel felt think know hope guess suppose believe need want like love hate remember sense fear "
    "it_is it_looks it_seems there_is there_are this_is that_is something someone somebody since because as while "
    "before without instead_of rather_than although now_that though once when being no nope nah wow great good cool"
)
_MEANS = listed("use turn try insert")


@dataclass(frozen=True)
class Language:
    """What a parser knows before it sees any line."""

    grammars: dict[str, Grammar]
    forms: Forms
    questions: Forms
    preludes: Forms


class Reader:
    """Reads one line against one view."""

    def __init__(self, language: Language, scope: Scope, context: Context, pins: Pins = (), depth: int = 0) -> None:
        self._language, self._scope, self._depth = language, scope, depth
        self.nouns = Nouns(scope, context, pins)
        self.judge = Judge(self.nouns, language.grammars)
        self._framer = Framer(language.forms, scope)
        self._verbs = Matcher(language.forms, self.nouns, self._framer)
        self._questions = Matcher(language.questions, self.nouns, self._framer)
        self._preludes = Matcher(language.preludes, self.nouns, self._framer)
        self._splitter = Splitter(self.nouns, self._framer)
        self._ear = speech.Ear(self.nouns)

    def read(self, tokens: Tokens, setting: Setting) -> Reading:
        if (called := self._ear.called(tokens)) and not any(token.quoted for token in tokens):
            return self._address(*called, tokens, setting)
        frame = self._framer.unframe(tokens)
        clause, rest, joint = self.split(frame.core)
        if not clause:
            return self._baffled(tokens, frame, setting)
        whole = tokens[: len(tokens) - len(frame.core)] + clause
        mood = graver(graver(setting.mood, frame.mood), "asking" if joint == "?" else "plain")
        stealthy = setting.stealthy or frame.stealthy
        later = setting.line[rest[0].start :] if rest else ""
        setting = replace(setting, clause=clause, rest=later, mood=mood, stealthy=stealthy)
        if any(token.quoted for token in clause) and mood not in replies.NOT_ACTING:
            if spoken := self._quoted(clause, setting):
                return spoken
        if mood in replies.NOT_ACTING:
            return self._not_acting(whole, rest, joint, setting)
        if (order := self._ear.ordered(clause)) and (reading := self._order(*order, setting)):
            return reading
        return self._act(frame, whole, rest, joint, setting)

    def split(self, core: Tokens) -> tuple[Tokens, Tokens, str]:
        """The first clause, the rest, and the word between. Words being spoken run on until a real command follows."""
        talking = bool(core) and speech.is_voiced(core[0].word) and not any(token.quoted for token in core)
        for clause, rest, joint in self._splitter.breaks(core):
            if not (talking and rest) or joint == "then" or not ((parse := self._verbs.best(clause)) and parse.text):
                break
            following = self._framer.unframe(rest)
            after = self._verbs.best(next(self._splitter.breaks(following.core))[0])
            reported = joint != "." and ("i" in words_of(parse.text) or (following.subject and joint != "and"))
            if after and (after.clean or joint == ".") and after.cost < HOPELESS and not reported:
                if following.mood == "plain" and (after.clean or not following.subject):
                    break
        return clause, rest, joint

    def first_clause(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        return self.split(self._framer.unframe(tokens).core)[:2]

    def _onward(self, tokens: Tokens, setting: Setting, mentioned: tuple[str, ...] = ()) -> Reading:
        """Passes over a clause that asks for nothing, and reads on."""
        context = self.nouns.context.mentioning(mentioned, self._scope.view)
        if self._depth >= _MOST_PASSED_OVER:
            return self.judge.reply("not_understood", f"I lost the thread of that. {replies.try_instead(self._scope)}")
        people = [person.id for person in self._scope.view.people if person.id in mentioned]
        setting = replace(setting, listener=people[0] if people else setting.listener)
        return Reader(self._language, self._scope, context, self.nouns.pins, self._depth + 1).read(tokens, setting)

    def _mentioned(self, words: Words) -> tuple[str, ...]:
        found = [self._scope.named((word,))[1] for word in words[:24]]
        return tuple(things[0].id for things in found if len(things) == 1)

    def _not_acting(self, whole: Tokens, rest: Tokens, joint: str, setting: Setting) -> Reading:
        words, partner = words_of(whole), self._scope.view.partner
        if setting.mood == "negated" and rest and joint != "and":
            return self._onward(rest, replace(setting, mood="hedged"), self._mentioned(words))
        about_acting = any(self._framer.verb(word) for word in words_of(setting.clause)[:3])
        if partner and (not about_acting or speech.is_personal(words)) and setting.mood != "wishing":
            return self._speak(partner, whole, setting)
        return self.judge.reply("refused", replies.NOT_ACTING[setting.mood])

    def _act(self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, setting: Setting) -> Reading:
        clause = setting.clause
        words = words_of(clause)
        if led := self._after_prelude(clause, rest, setting):
            return led
        if reordered := self._reordered(clause, rest, setting):
            return reordered
        parse = self._parse(clause)
        if (parse is None or not parse.text) and is_deferred(words):
            return self.judge.reply("refused", "Another time, then. What do you do now?")
        if talk := self._conversation(parse, whole, joint, setting):
            return talk
        if parse and parse.fit.lacking and rest and joint == "and" and not parse.fit.spans:
            # `unlock and open the door`: the object comes with the second verb.
            after = self._verbs.best(self.first_clause(rest)[0])
            for span in after.fit.spans[:1] if after else ():
                assert after
                parse = self._verbs.best(clause + after.tokens[span.start : span.end]) or parse
        if parse and parse.cost < SOUND:
            return self.judge.conclude(parse, setting)
        if gapped := self._gapped(clause, setting):
            return gapped
        if rest and (opened := self._after_opening(frame, whole, rest, joint, setting, parse)):
            return opened
        remark = _REMARKS.at(words) and not (parse and parse.cost < HOPELESS and words[0] not in ("have", "feel"))
        if parse and parse.cost < HOPELESS and not remark and all(n.status != "garbled" for n in parse.nouns):
            return self.judge.conclude(parse, setting)
        return self._named_alone(clause, setting) or self._baffled(whole, frame, setting, parse)

    def _parse(self, clause: Tokens) -> Parse | None:
        words = words_of(clause)
        candidates = [self._verbs.best(clause), self._questions.best(clause)]
        for at, word in enumerate(words[:12]):
            if word == "to" and words[0] in _MEANS and 1 < at < len(words) - 1 and self._framer.verb(words[at + 1]):
                # `use the key to open the door` is `open the door with the key`.
                means = self._verbs.best((*clause[at + 1 :], clause[at]._replace(word="with"), *clause[1:at]))
                if means and means.cost < SOUND and (means.second or (means.target and means.target.tool)):
                    return means
            if word in ("what", "where", "who") and 0 < at < 4 and words[0] in ("see", "check", "look", "find", "show"):
                candidates.append(self._questions.best(clause[at:]))
        found = [parse for parse in candidates if parse and not (parse.fit.lacking and parse is not candidates[0])]
        return min(found, key=Parse.rank, default=None)

    def _after_prelude(self, clause: Tokens, rest: Tokens, setting: Setting) -> Reading | None:
        parse = self._preludes.best(clause)
        if not parse or parse.fit.lacking or parse.cost >= 6 or parse.doubtful:
            return None
        if len(parse.aside) > 1 and parse.aside[0].word == "to" and self._framer.verb(parse.aside[1].word):
            rest = tuple(t for t in tokenize(setting.line) if t.start >= parse.aside[1].start)
        ids = parse.target.ids if parse.target and parse.target.status == "found" else ()
        leaves = parse.target and self.nouns.resolve(parse.target.phrase, Need("place", anywhere=True))
        here = self._scope.view.by_id
        if not rest or (leaves and any(key not in here or here[key].kind == "exit" for key in leaves.ids)):
            return None
        if not parse.target and (own := self._verbs.best(clause)) and own.clean and own.grammar.name.startswith("go"):
            return None
        stealthy = setting.stealthy or not STEALTHY.isdisjoint(words_of(clause))
        return self._onward(rest, replace(setting, stealthy=stealthy, chained=setting.chained or bool(ids)), ids)

    def _reordered(self, clause: Tokens, rest: Tokens, setting: Setting) -> Reading | None:
        """`go north after taking the lamp` takes the lamp first."""
        words = words_of(clause)
        if "after" not in words[:-1] or speech.is_voiced(words[0]):
            return None
        at = words.index("after")
        first = self._framer.unframe(clause[at + 1 :])
        if not (first.subject or lexicon.is_participle(words[at + 1])) or not first.core:
            return None
        if at == 0:
            return self._onward(tuple(t for t in tokenize(setting.line) if t.start >= clause[1].start), setting)
        parse = self._verbs.best(first.core)
        later = ". ".join(filter(None, (typed(setting.line, clause[:at]), setting.rest)))
        return self.judge.conclude(parse, replace(setting, rest=later)) if parse and parse.clean else None

    def _gapped(self, clause: Tokens, setting: Setting) -> Reading | None:
        """`put the key on the table and the coin in the box`: one verb serves for two clauses."""
        for at in [at for at, token in enumerate(clause[:24]) if token.word == "and"][:3]:
            one, other = self._verbs.best(clause[:at]), self._verbs.best((clause[0], *clause[at + 1 :]))
            if one and other and one.clean and other.clean and (one.second or one.grammar is not other.grammar):
                later = f"{clause[0].word} {setting.line[clause[at + 1].start :]}"
                return self.judge.conclude(one, replace(setting, rest=later))
        return None

    def _after_opening(
        self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, setting: Setting, parse: Parse | None
    ) -> Reading | None:
        """A phrase or remark that comes before the command: `with the key, ...`, `I have a bad feeling, ...`."""
        clause, words = setting.clause, words_of(setting.clause)
        following = self._framer.unframe(rest)
        fronted = PREPOSITIONS.at(words)
        if fronted and joint in (",", "") and following.mood == "plain":
            main, later, _ = self.split(following.core)
            if (moved := self._verbs.best(main + clause)) and not moved.aside and moved.cost < HOPELESS:
                if moved.clean or words[0] == "using" or words[:2] == ("with", "the"):
                    tail = setting.line[later[0].start :] if later else ""
                    return self.judge.conclude(moved, replace(setting, clause=main + clause, rest=tail))
        typed_first = lexicon.is_participle(typed(setting.line, clause[:1]).lower())
        describing = not frame.subject and (fronted or typed_first or (following.subject and not parse))
        stated = len(words) > 2 and not AUXILIARIES.isdisjoint(words[1:5]) and not parse
        if not (_REMARKS.at(words) or describing or stated):
            return None
        if flag := unfounded(words_of(whole), self._scope):
            return self.judge.groundless(flag)
        stealthy = setting.stealthy or words[0] == "without"
        return self._onward(rest, replace(setting, stealthy=stealthy), self._mentioned(words))

    def _named_alone(self, clause: Tokens, setting: Setting) -> Reading | None:
        """A bare name is looked at, or gone to."""
        for verb in ("examine", "go"):
            parse = self._verbs.best((Token(verb, clause[0].start, clause[0].start), *clause))
            if parse and parse.clean and parse.cost < 1 and parse.target and not parse.aside:
                here = self._scope.view.by_id
                if verb == "go" or all(here[key].kind != "exit" for key in parse.target.ids if key in here):
                    return self.judge.conclude(parse, setting)
        return None

    def _quoted(self, clause: Tokens, setting: Setting) -> Reading | None:
        said = " ".join(token.word[1:] for token in clause if token.quoted).rstrip(",")
        outside = self._framer.unframe(trimmed(tuple(token for token in clause if not token.quoted)))
        heard = self._ear.quotation(words_of(outside.core), said)
        if not heard or "say" not in self._language.grammars:
            return None
        verb, whom = heard
        if whom and whom.status != "found":
            return self._nobody(whom, setting)
        target = whom.ids[0] if whom else self.judge.listener(setting) if verb == "ask" else setting.listener
        inner = words_of(tokenize(said))
        if verb == "say" and inner and (speech.is_question(inner) or speech.is_request(inner)):
            verb, target = "ask", target or self.judge.listener(setting)
        verb = verb if verb in self._language.grammars and (target or verb != "ask") else "say"
        stealthy = setting.stealthy or outside.stealthy or not STEALTHY.isdisjoint(words_of(outside.core))
        return self.judge.act((Command(verb, target, text=said, stealthy=stealthy),), setting)

    def _nobody(self, whom: Noun, setting: Setting) -> Reading:
        """The question or refusal for a listener who is not plainly here."""
        if whom.status == "ambiguous":
            return self.judge.choice(whom, setting)
        if whom.status == "absent":
            return self.judge.reply("refused", replies.absent(whom, self._scope))
        return self.judge.groundless(unperceived(whom.phrase[-1:]))

    def _address(self, whom: Noun, said: Tokens, whole: Tokens, setting: Setting) -> Reading:
        if whom.status != "found":
            return self._nobody(whom, setting)
        frame = self._framer.unframe(said)
        if frame.core and frame.mood in ("plain", "asking") and not {"i", "we", "us"} & {*words_of(said[:2])}:
            clause, rest, _ = self.split(frame.core)
            name = typed(setting.line, [token for token in whole if token.word in whom.phrase][: len(whom.phrase)])
            later = f"{name}, {setting.line[rest[0].start :]}" if rest else ""
            if clause and (order := self._order(whom, clause, replace(setting, clause=clause, rest=later))):
                return order
        return self._speak(whom.ids[0], whole, setting, question=speech.is_question(words_of(said or whole)))

    def _order(self, whom: Noun, clause: Tokens, setting: Setting) -> Reading | None:
        """Someone is told to do something. None if the words are only talk."""
        if whom.status != "found":
            return self._nobody(whom, setting)
        words = words_of(clause)
        if words[0] in ("give", "hand", "pass", "lend") and "me" in words and "ask_for" in self._language.grammars:
            thing = tuple(token for token in clause[1:] if token.word not in ("me", "to", "please"))
            ask = (clause[0]._replace(word="ask"), clause[0]._replace(word="for"), *thing)
            if (wanted := self._verbs.best(ask)) and wanted.grammar.name == "ask_for":
                return self.judge.conclude(wanted, replace(setting, listener=whom.ids[0]))
        parse = self._verbs.best(self._framer.unframe(clause).core)
        if not parse or not parse.clean or parse.text or parse.grammar.meta or speech.is_request(words):
            return None
        if speech.is_pleasantry(words) or speech.is_voiced(words[0]):
            return None
        return self.judge.conclude(parse, replace(setting, actor=whom.ids[0]))

    def _conversation(self, parse: Parse | None, whole: Tokens, joint: str, setting: Setting) -> Reading | None:
        """A line with no quotation marks that is nonetheless said to somebody."""
        words, core = words_of(whole), words_of(setting.clause)
        listener = self.judge.listener(setting)
        if speech.is_request(words) and not (parse and parse.text and core[1:2] != ("me",)):
            return self._speak(listener, whole, setting, question=True) if listener else None
        if parse and parse.clean:
            return None
        if speech.is_pleasantry(words) or speech.is_pleasantry(core):
            return self._speak(listener, whole, setting)
        asking = speech.is_question(core) or (joint == "?" and not parse)
        if listener and (asking or (speech.is_personal(words) and not parse)):
            return self._speak(listener, whole, setting, question=asking)
        return None

    def _speak(self, whom: str | None, tokens: Tokens, setting: Setting, question: bool = False) -> Reading:
        """Says the line from these tokens on, all of it."""
        text = setting.line[tokens[0].start :].strip()
        question = question or speech.is_request(words_of(tokens))
        verb = "ask" if question and whom and "ask" in self._language.grammars else "say"
        if verb not in self._language.grammars:
            return self.judge.reply("refused", "Nobody answers.")
        return self.judge.act((Command(verb, whom, text=text, stealthy=setting.stealthy),), replace(setting, rest=""))

    def _baffled(self, whole: Tokens, frame: Frame, setting: Setting, parse: Parse | None = None) -> Reading:
        words, hint = words_of(setting.clause or whole), replies.try_instead(self._scope)
        if not trimmed(whole):
            return self.judge.reply("not_understood", f"What do you want to do? {hint}")
        remark = bool(_REMARKS.at(words)) or not AUXILIARIES.isdisjoint(words[1:5])
        if remark and (partner := self._scope.view.partner):
            return self._speak(partner, whole, setting)
        if (flag := unfounded(words_of(whole), self._scope)) and (remark or parse or lexicon.is_word(words[0])):
            return self.judge.groundless(flag)
        narrated = not frame.subject and (words[0] in (*ARTICLES, "he", "she", "it") or self._scope.is_name(words[0]))
        if narrated and not remark and any(w.endswith("s") and lexicon.infinitive(w) != w for w in words[1:5]):
            return self.judge.reply("refused", replies.NOT_ACTING["wishing"])
        first = (setting.clause or whole)[0]
        if parse:
            reply = f"I followed that as far as “{parse.tokens[0].word}”. {hint}"
        elif remark or narrated or speech.is_question(words) or not first.word.isalpha():
            reply = f"I can't tell what you want to do. {hint}"
        else:
            reply = f"I don't know how to “{replies.short(first.word)}”. {hint}"
        wanting = words[0] in ("need", "want", "have")
        hopeful = NEGATIONS.isdisjoint(words) and (wanting or not remark) and any(map(lexicon.is_word, words))
        reading = self.judge.reply("not_understood", reply, interpretable=hopeful)
        odd = next((t for t in setting.clause[1:] if not self._is_known(t.word)), first) if parse else first
        slip = Gap(setting.line[: odd.start], setting.line[odd.end :])
        return replace(reading, context=replace(reading.context, slip=slip))

    def _is_known(self, word: str) -> bool:
        return word in ARTICLES or word in self._language.forms.words or self._scope.is_name(word)
