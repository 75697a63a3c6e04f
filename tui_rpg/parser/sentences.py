"""Reads the first clause of a line, through whatever English it is wrapped in."""

from dataclasses import replace

from tui_rpg.parser import lexicon, replies, speech
from tui_rpg.parser.assumptions import unfounded
from tui_rpg.parser.framing import Frame, graver, is_deferred
from tui_rpg.parser.guesses import Guesses
from tui_rpg.parser.kit import Kit
from tui_rpg.parser.matching import HOPELESS, SOUND, Parse
from tui_rpg.parser.phrases import Need, incidental
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.revising import revision
from tui_rpg.parser.rewording import rewordings
from tui_rpg.parser.talk import Talk
from tui_rpg.parser.tokens import Tokens, tokenize, typed, words_of
from tui_rpg.parser.verdict import Setting
from tui_rpg.parser.wordlists import AUXILIARIES, NUMBERS, PREPOSITIONS, REMARKS, STEALTHY, listed

_MOST_PASSED_OVER = 5
_TIMES = {"twice": 2, "thrice": 3}
_ENQUIRING = listed("see check look find show read list tell remind describe know")
_ENJOYING = listed("read eat drink bite sip")
_UNWRAPPING = listed("open unwrap unfold unroll uncork unseal peel")


class Reader:
    def __init__(self, kit: Kit, depth: int = 0) -> None:
        self._kit, self._depth = kit, depth
        self._talk, self._guesses = Talk(kit), Guesses(kit)

    def read(self, tokens: Tokens, setting: Setting) -> Reading:
        if (called := self._kit.ear.called(tokens)) and not any(token.quoted for token in tokens):
            return self._talk.address(*called, tokens, setting)
        if words_of(tokens[:1]) == ("because",) and (whom := self._kit.judge.listener(setting)):
            return self._talk.speak(whom, tokens, setting)  # a reason is given to someone, never acted on
        if revised := self._revised(tokens, setting):
            return revised
        frame = self._kit.framer.unframe(tokens)
        clause, rest, joint = self._kit.split(frame.core)
        if not clause:
            return self._guesses.baffled(tokens, frame, setting)
        whole = tokens[: len(tokens) - len(frame.core)] + clause
        mood = graver(graver(setting.mood, frame.mood), "asking" if joint == "?" else "plain")
        stealthy = setting.stealthy or frame.stealthy
        later = setting.line[rest[0].start :] if rest else ""
        setting = replace(setting, clause=clause, rest=later, mood=mood, stealthy=stealthy)
        if mood in replies.NOT_ACTING:
            return self._not_acting(whole, rest, joint, setting)
        if repeated := self._repeated(clause, setting):
            return repeated
        if any(token.quoted for token in clause) and (spoken := self._talk.quoted(clause, setting)):
            return spoken
        if (order := self._kit.ear.ordered(clause)) and (reading := self._talk.order(*order, setting)):
            return reading
        if order and clause[0].word not in ("ask", "tell"):
            return self._talk.speak(order[0].ids[0], order[1], setting)
        return self._act(frame, whole, rest, joint, setting)

    def _revised(self, tokens: Tokens, setting: Setting) -> Reading | None:
        """A line that changes its mind, or gives its steps out of order, is read as it would have been put."""
        line = revision(tokens, setting.line, self._kit) if self._depth < _MOST_PASSED_OVER else None
        return self._onward(tokenize(line), replace(setting, line=line)) if line else None

    def _repeated(self, clause: Tokens, setting: Setting) -> Reading | None:
        """`knock three times` is `knock. again. again`."""
        words = words_of(clause)
        size, count = (2, NUMBERS.get(words[-2])) if words[1:][-1:] == ("times",) else (1, _TIMES.get(words[-1]))
        parse = self._kit.verbs.best(clause[:-size]) if count else None
        if not (count and parse and parse.clean) or parse.text or parse.grammar.grave or parse.grammar.meta:
            return None
        later = ". ".join(filter(None, (*["again"] * (count - 1), setting.rest)))
        return self._kit.judge.conclude(parse, replace(setting, rest=later))

    def _onward(self, tokens: Tokens, setting: Setting, mentioned: tuple[str, ...] = ()) -> Reading:
        """Passes over a clause that asks for nothing, and reads on."""
        context = self._kit.nouns.context.mentioning(mentioned, self._kit.scope.view)
        if self._depth >= _MOST_PASSED_OVER:
            return self._kit.judge.reply(
                "not_understood", f"I lost the thread of that. {replies.try_instead(self._kit.scope)}"
            )
        people = [person.id for person in self._kit.scope.view.people if person.id in mentioned]
        setting = replace(setting, listener=people[0] if people else setting.listener)
        return Reader(Kit(self._kit.language, self._kit.scope, context, self._kit.nouns.pins), self._depth + 1).read(
            tokens, setting
        )

    def _not_acting(self, whole: Tokens, rest: Tokens, joint: str, setting: Setting) -> Reading:
        words, partner = words_of(whole), self._kit.scope.view.partner
        if setting.mood == "negated" and rest and joint != "and":
            return self._onward(rest, replace(setting, mood="hedged"), self._kit.mentioned(words))
        parses = (self._kit.verbs.best(setting.clause[at:]) for at in range(3))
        about_acting = any(parse and parse.clean and not parse.text for parse in parses)
        if partner and (not about_acting or speech.is_personal(words)) and setting.mood != "wishing":
            return self._talk.speak(partner, whole, setting)
        return self._kit.judge.reply("refused", replies.NOT_ACTING[setting.mood])

    def _act(self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, setting: Setting) -> Reading:
        clause = setting.clause
        words = words_of(clause)
        if led := self._after_prelude(clause, rest, setting):
            return led
        if reordered := self._reordered(clause, rest, setting):
            return reordered
        parse = self._parse(clause)
        if (parse is None or not parse.text) and is_deferred(words, words_of(rest), self._kit.scope):
            return self._kit.judge.reply("refused", "Another time, then. What do you do now?")
        if talk := self._talk.conversation(parse, whole, joint, setting):
            return talk
        if parse and parse.fit.lacking and rest and joint == "and" and not parse.fit.spans:
            # `unlock and open the door`: the object comes with the second verb.
            after = self._kit.verbs.best(self._kit.first_clause(rest)[0])
            for span in after.fit.spans[:1] if after else ():
                assert after
                parse = self._kit.verbs.best(clause + after.tokens[span.start : span.end]) or parse
        if (not parse or parse.cost >= 1) and (gapped := self._gapped(clause, setting)):
            return gapped
        if parse and parse.cost < SOUND:
            return self._kit.judge.conclude(parse, setting)
        if rest and (opened := self._after_opening(frame, whole, rest, joint, setting, parse)):
            return opened
        if shaped := self._guesses.shaped(parse, setting):
            return shaped
        remark = REMARKS.at(words) and (not parse or words[0] in ("have", "feel"))
        if parse and parse.cost < HOPELESS and not remark and not self._is_figurative(parse):
            return self._kit.judge.conclude(parse, setting)
        return self._guesses.likely(whole, setting) or self._guesses.baffled(whole, frame, setting, parse)

    def _is_figurative(self, parse: Parse) -> bool:
        """What the verb seems to lack is a figure of speech, not a thing: `set my sights on the lamp`."""
        words = words_of(parse.tokens + parse.aside)
        for noun in parse.nouns:
            if noun.status == "garbled":
                return True
            if noun.status in ("unknown", "scenery") and self._kit.mentioned(words[1:]):
                parts = lexicon.senses(noun.phrase[-1])
                bare = noun is parse.target and len(parse.nouns) == 1 and noun.phrase[0] != "the"
                beside = self._kit.mentioned(tuple(word for word in words[1:] if word not in noun.phrase))
                if (parts and "noun" not in parts) or (beside and parts and (bare or incidental(noun.phrase))):
                    return True
        return False

    def _parse(self, clause: Tokens) -> Parse | None:
        kit, words = self._kit, words_of(clause)
        plain = kit.verbs.best(clause)
        if plain and plain.clean and plain.cost < 0.3 and not plain.text:
            return plain
        for tokens in rewordings(clause):
            reworded = kit.verbs.best(tokens)
            if (
                reworded
                and reworded.cost < SOUND
                and not (reworded.aside or (reworded.text and reworded.grammar.target == "person"))
                and not (plain and plain.cost < 0.3)
            ):
                return reworded
        # `see what is in the box` asks the question that it contains.
        starts = [
            at for at, word in enumerate(words[:4]) if word in ("what", "where", "who") and words[0] in _ENQUIRING
        ]
        asked = [kit.questions.best(clause[at:]) for at in (0, *starts)]
        found = [plain, *(p for p in asked if p and (p.cost < 0.5 or not isinstance(p.fit.form.parts[0], str)))]
        found = [p for p in found if p is plain or not (p and p.fit.lacking) or words[-1] == "inside"]
        return min(filter(None, found), key=Parse.rank, default=None)

    def _after_prelude(self, clause: Tokens, rest: Tokens, setting: Setting) -> Reading | None:
        after = words_of(self._kit.framer.unframe(rest).core[:4]) if clause[0].word in _UNWRAPPING else ()
        if _ENJOYING.intersection(after):
            noun = self._kit.nouns.resolve(words_of(clause[1:]), Need())
            if noun.status == "found" and all(self._kit.scope.view.by_id[key].open is None for key in noun.ids):
                return self._onward(rest, replace(setting, chained=True), noun.ids)
        parse = self._kit.preludes.best(clause)
        if not parse or parse.fit.lacking or parse.cost >= 6 or parse.doubtful or words_of(parse.aside[:1]) == ("for",):
            return None
        if len(parse.aside) > 1 and parse.aside[0].word == "to" and self._kit.framer.verb(parse.aside[1].word):
            rest = tuple(t for t in tokenize(setting.line) if t.start >= parse.aside[1].start)
        ids = parse.target.ids if parse.target and parse.target.status == "found" else ()
        leaves = parse.target and self._kit.nouns.resolve(parse.target.phrase, Need("place", anywhere=True))
        here = self._kit.scope.view.by_id
        if not rest or (leaves and any(key not in here or here[key].kind == "exit" for key in leaves.ids)):
            return None
        if (
            not parse.target
            and (own := self._kit.verbs.best(clause))
            and own.clean
            and own.grammar.name.startswith("go")
        ):
            return None
        stealthy = setting.stealthy or not STEALTHY.isdisjoint(words_of(clause))
        return self._onward(rest, replace(setting, stealthy=stealthy, chained=setting.chained or bool(ids)), ids)

    def _reordered(self, clause: Tokens, rest: Tokens, setting: Setting) -> Reading | None:
        """`go north after taking the lamp` takes the lamp first."""
        words = words_of(clause)
        if "after" not in words[:-1] or speech.is_voiced(words[0]):
            return None
        at = words.index("after")
        first = self._kit.framer.unframe(clause[at + 1 :])
        if not (first.subject or lexicon.is_participle(words[at + 1])) or not first.core:
            return None
        if at == 0:
            return self._onward(tuple(t for t in tokenize(setting.line) if t.start >= clause[1].start), setting)
        parse = self._kit.verbs.best(first.core)
        later = ". ".join(filter(None, (typed(setting.line, clause[:at]), setting.rest)))
        return self._kit.judge.conclude(parse, replace(setting, rest=later)) if parse and parse.clean else None

    def _gapped(self, clause: Tokens, setting: Setting) -> Reading | None:
        """`put the key on the table and the coin in the box`: one verb serves for two clauses."""
        for at in [at for at, token in enumerate(clause[:24]) if token.word == "and"][:3]:
            one, other = self._kit.verbs.best(clause[:at]), self._kit.verbs.best((clause[0], *clause[at + 1 :]))
            if one and other and one.clean and other.clean and (one.second or one.grammar is not other.grammar):
                later = f"{clause[0].word} {setting.line[clause[at + 1].start :]}"
                return self._kit.judge.conclude(one, replace(setting, rest=later))
        return None

    def _after_opening(
        self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, setting: Setting, parse: Parse | None
    ) -> Reading | None:
        """A phrase or remark that comes before the command: `with the key, ...`, `I have a bad feeling, ...`."""
        clause, words = setting.clause, words_of(setting.clause)
        following = self._kit.framer.unframe(rest)
        fronted = PREPOSITIONS.at(words)
        if fronted and joint in (",", "") and following.mood == "plain":
            main, later, _ = self._kit.split(following.core)
            moved, means = self._kit.verbs.best(main + clause), words[0] == "using" or words[:2] == ("with", "the")
            if moved and not moved.aside and moved.cost < HOPELESS and (moved.clean or means):
                tail = setting.line[later[0].start :] if later else ""
                return self._kit.judge.conclude(moved, replace(setting, clause=main + clause, rest=tail))
        typed_first = lexicon.is_participle(typed(setting.line, clause[:1]).lower())
        describing = not frame.subject and (fronted or typed_first or (following.subject and not parse))
        stated = len(words) > 2 and not AUXILIARIES.isdisjoint(words[1:5]) and not parse
        if not (REMARKS.at(words) or describing or stated):
            return None
        if flag := unfounded(words_of(whole), self._kit.scope, wary=True):
            return self._kit.judge.groundless(flag)
        stealthy = setting.stealthy or words[0] == "without"
        return self._onward(rest, replace(setting, stealthy=stealthy), self._kit.mentioned(words))
