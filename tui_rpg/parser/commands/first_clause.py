"""Reads the first clause of a line, through whatever English it is wrapped in."""

from dataclasses import replace

from tui_rpg.parser.clauses.framing import Frame, graver, is_deferred
from tui_rpg.parser.clauses.matching import HOPELESS, SOUND, Parse
from tui_rpg.parser.clauses.revising import revision
from tui_rpg.parser.clauses.rewording import rewordings
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.exceptions import excepting, is_sparing, named_in
from tui_rpg.parser.commands.guesses import Guesses
from tui_rpg.parser.commands.likeness import compare
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.nouns.phrases import Need, incidental
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.building import SpeechBuilder
from tui_rpg.parser.speech.orders import OrderReader
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import Tokens, tokenize, typed, words_of
from tui_rpg.parser.words.wordlists import (
    AUXILIARIES,
    EVERY,
    PREPOSITIONS,
    REMARKS,
    SMALL_WORDS,
    STEALTHY,
    Phrases,
    listed,
)
from tui_rpg.reader.examples import SURE

_MOST_PASSED_OVER = 5
_MOST_TIMES = 20
_PURPOSE = 2.5
"""A parse that costs less than this has set aside no more than a reason."""
_ENQUIRING = listed("see check look find show read list tell remind describe know")
_HIDING_PLACES = Phrases("from_under from_underneath from_beneath from_behind")
_LIFTING = listed("lift raise tilt")
_UNDER = listed("under underneath beneath behind")
_UNWRAPPING = listed("open unwrap unfold unroll uncork unseal unscrew unstopper peel")


def _is_a_look(parse: Parse) -> bool:
    """At something that is here, with no more than an adjective in doubt."""
    return (
        "looking" in parse.grammar.roles and not parse.aside and bool(parse.target and parse.target.status == "found")
    )


class ClauseReader:
    def __init__(self, stages: Stages, depth: int = 0) -> None:
        self._stages, self._depth = stages, depth
        self._talk, self._guesses = SpeechBuilder(stages), Guesses(stages)
        self._went_on = False

    def read(self, tokens: Tokens, surround: Surround) -> Reading:
        if (called := self._stages.addressees.called(tokens)) and not any(token.quoted for token in tokens):
            return self._talk.address(*called, tokens, surround)
        if words_of(tokens[:1]) == ("because",) and (whom := self._stages.concluder.listener(surround)):
            return self._talk.speak(whom, tokens, surround)  # a reason is given to someone, never acted on
        if revised := self._revised(tokens, surround):
            return revised
        frame = self._stages.framer.unframe(tokens)
        clause, rest, joint = self._stages.split(frame.core)
        if not clause:
            return self._guesses.baffled(tokens, frame, surround)
        whole = tokens[: len(tokens) - len(frame.core)] + clause
        mood = graver(graver(surround.mood, frame.mood), "asking" if joint == "?" else "plain")
        stealthy = surround.stealthy or frame.stealthy
        later = surround.line[rest[0].start :] if rest else ""
        surround = replace(surround, clause=clause, rest=later, mood=mood, stealthy=stealthy)
        reading = self._clause(frame, whole, rest, joint, surround)
        stopped = not (reading.intents or reading.rest or reading.context.pending or self._went_on)
        return replace(reading, rest=later) if stopped and mood not in replies.NOT_ACTING else reading

    def _clause(self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, surround: Surround) -> Reading:
        clause = surround.clause
        if surround.mood in replies.NOT_ACTING:
            return self._not_acting(whole, rest, joint, surround)
        if counted := self._repeated(clause, surround) or self._measured(clause, surround):
            return counted
        if any(token.quoted for token in clause) and (spoken := self._talk.quoted(clause, surround)):
            return spoken
        if (order := self._stages.addressees.ordered(clause)) and (
            reading := OrderReader(self._stages).read(*order, surround)
        ):
            return reading
        if order and clause[0].word not in ("ask", "tell"):
            return self._talk.speak(order[0].ids[0], order[1], surround)
        return self._act(frame, whole, rest, joint, surround)

    def _revised(self, tokens: Tokens, surround: Surround) -> Reading | None:
        """A line that changes its mind, or gives its steps out of order, is read as it would have been put."""
        line = revision(tokens, surround.line, self._stages) if self._depth < _MOST_PASSED_OVER else None
        return self._onward(tokenize(line), replace(surround, line=line)) if line else None

    def _repeated(self, clause: Tokens, surround: Surround) -> Reading | None:
        """`knock three times` is `knock. again. again`."""
        if not (count := amounts.times(words_of(clause))):
            return None
        once = clause[: count.start] + clause[count.end :]
        parse = self._parse(once)
        if not parse or parse.text or parse.cost >= HOPELESS:
            return None
        if parse.grammar.meta:
            counted = "counted" in parse.grammar.roles
            return self._stages.concluder.conclude(replace(parse, amount=count.value), surround) if counted else None
        if "lasting" in parse.grammar.roles:
            return self._stages.concluder.conclude(replace(parse, amount=count.value), surround)
        if words_of(clause)[count.end - 1].startswith("step"):
            return None  # a distance
        if not 0 < count.value <= _MOST_TIMES:
            return self._stages.concluder.reply(
                "refused", f"You can do a thing from 1 to {_MOST_TIMES} times in a row."
            )
        later = ". ".join(filter(None, (*["again"] * (count.value - 1), surround.rest)))
        return self._stages.concluder.conclude(parse, replace(surround, rest=later))

    def _measured(self, clause: Tokens, surround: Surround) -> Reading | None:
        """`wait ten minutes`, and the bare number of `wait 10` or `undo 3`."""
        words = words_of(clause)
        length = amounts.minutes(words)
        if not (amount := length or amounts.count_at(words, 1)) or (not length and amount.end < len(words)):
            return None
        parse = self._stages.verbs.best(clause[: amount.start] + clause[amount.end :])
        if length and not (parse and parse.clean):
            like = compare(clause[: amount.start], self._stages)
            parse = like.parses[0] if like.best >= SURE else None
        roles = parse.grammar.roles if parse and parse.clean else ()
        if parse and ("lasting" in roles or ("counted" in roles and not length)):
            return self._stages.concluder.conclude(replace(parse, amount=amount.value), surround)
        return None

    def _onward(self, tokens: Tokens, surround: Surround, mentioned: tuple[str, ...] = ()) -> Reading:
        """Passes over a clause that asks for nothing, and reads on."""
        self._went_on = True
        context = self._stages.nouns.context.mentioning(mentioned, self._stages.scope.view)
        if self._depth >= _MOST_PASSED_OVER:
            return self._stages.concluder.reply(
                "not_understood", f"I lost the thread of that. {replies.try_instead(self._stages.scope)}"
            )
        people = [person.id for person in self._stages.scope.view.people if person.id in mentioned]
        surround = replace(surround, listener=people[0] if people else surround.listener)
        return ClauseReader(
            Stages(self._stages.syntax, self._stages.scope, context, self._stages.nouns.pins), self._depth + 1
        ).read(tokens, surround)

    def _passed_over(self, rest: Tokens, surround: Surround, mentioned: tuple[str, ...] = ()) -> Reading:
        """Reads on past an act that the game can do nothing with, and says so."""
        reading = self._onward(rest, surround, mentioned)
        note = f"(“{replies.short(typed(surround.line, surround.clause))}” changes nothing.)"
        return replace(reading, notes=(note, *reading.notes), guessed=True) if reading.intents else reading

    def _not_acting(self, whole: Tokens, rest: Tokens, joint: str, surround: Surround) -> Reading:
        words, partner = words_of(whole), self._stages.scope.view.partner
        if surround.mood == "negated" and rest and joint != "and":
            spared = (*surround.spared, *named_in(words, self._stages))
            return self._onward(rest, replace(surround, mood="hedged", spared=spared), self._stages.mentioned(words))
        parses = (self._stages.verbs.best(surround.clause[at:]) for at in range(3))
        about_acting = any(parse and parse.clean and not parse.text for parse in parses)
        if partner and (not about_acting or addressing.is_personal(words)) and surround.mood != "wishing":
            return self._talk.speak(partner, whole, surround)
        refusal = self._stages.concluder.reply("refused", replies.NOT_ACTING[surround.mood])
        return replace(refusal, needless=surround.mood == "negated" and not rest)

    def _act(self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, surround: Surround) -> Reading:
        clause = surround.clause
        words = words_of(clause)
        going_on = words_of(rest[:2]) == ("so", "i") or (joint in ("so", ".") and words_of(rest[:1]) == ("i",))
        if going_on and words_of(whole[:2]) == ("i", "could"):
            return self._onward(rest, replace(surround, mood="plain"))  # `I could use a rest, so I sit down`
        if led := self._after_prelude(clause, rest, surround):
            return led
        if reordered := self._reordered(clause, rest, surround) or self._looked_under(clause, rest, surround):
            return reordered
        parse = self._parse(clause)
        if (parse is None or not parse.text) and is_deferred(words, words_of(rest), self._stages.scope):
            return replace(
                self._stages.concluder.reply("refused", "Another time, then. What do you do now?"), needless=True
            )
        if talk := self._talk.conversation(parse, whole, joint, surround):
            return talk
        if parse and parse.fit.lacking and rest and joint == "and" and not parse.fit.spans:
            # `unlock and open the door`: the object comes with the second verb.
            after = self._stages.verbs.best(self._stages.first_clause(rest)[0])
            for span in after.fit.spans[:1] if after else ():
                assert after
                parse = self._stages.verbs.best(clause + after.tokens[span.start : span.end]) or parse
        if not (parse and parse.clean) and (uncovered := self._uncovered(clause, surround)):
            return uncovered
        if rest and not (parse and parse.clean) and (paid := self._with_sum(clause, rest, surround)):
            return paid
        if (not parse or parse.cost >= 1) and (gapped := self._gapped(clause, surround)):
            return gapped
        unfinished = parse and parse.second and not parse.target  # `see if the box opens`... what?
        if parse and (parse.loose or unfinished) and (other := self._guesses.second_opinion(parse, surround)):
            return other
        if parse:
            parse, surround = excepting(parse, rest, joint, surround, self._stages)
        if parse and parse.cost < SOUND:
            return self._stages.concluder.conclude(parse, surround)
        if rest and (opened := self._after_opening(frame, whole, rest, joint, surround, parse)):
            return opened
        if (rest or surround.chained) and self._guesses.is_flourish(clause, parse):
            return self._passed_over(rest, surround) if rest else self._guesses.improvised(surround)
        if likened := self._guesses.by_reader(parse, surround):
            return likened
        remark = REMARKS.at(words) and (not parse or words[0] in ("have", "feel"))
        if parse and parse.cost < HOPELESS and not remark and not self._is_figurative(parse):
            return self._stages.concluder.conclude(parse, surround)
        if likely := self._guesses.likely(whole, surround):
            return likely
        if rest and joint in ("and", ",") and self._guesses.is_idle(clause):
            return self._passed_over(rest, replace(surround, unsure=True))
        return self._guesses.baffled(whole, frame, surround, parse)

    def _uncovered(self, clause: Tokens, surround: Surround) -> Reading | None:
        """`take the key from under the mat` looks there first, whether or not there is a key."""
        words = words_of(clause)
        at = next((at for at in range(2, len(words) - 2) if _HIDING_PLACES.at(words, at)), 0)
        looking = self._stages.verbs.best((clause[0]._replace(word="look"), *clause[at + 1 :])) if at else None
        if not (looking and looking.clean):
            return None
        later = ". ".join(filter(None, (typed(surround.line, clause[:at]), surround.rest)))
        return self._stages.concluder.conclude(looking, replace(surround, rest=later))

    def _looked_under(self, clause: Tokens, rest: Tokens, surround: Surround) -> Reading | None:
        """`lift the mat and see what is underneath` is a look under the mat."""
        if not (rest and len(clause) > 1 and clause[0].word in _LIFTING):
            return None
        looking, later = self._stages.first_clause(rest)
        said = tuple(word for word in words_of(looking) if word not in ("it", "them"))
        if not said or said[0] not in _ENQUIRING or said[-1] not in _UNDER:
            return None
        parse = self._stages.verbs.best((*(clause[0]._replace(word=word) for word in ("look", "under")), *clause[1:]))
        surround = replace(surround, rest=surround.line[later[0].start :] if later else "")
        here = parse and parse.target and parse.target.ids and parse.target.status in ("found", "scenery")
        return self._stages.concluder.conclude(parse, surround) if parse and here else None

    def _with_sum(self, clause: Tokens, rest: Tokens, surround: Surround) -> Reading | None:
        """In `dig out a penny and give it to her`, `it` is the penny."""
        coins = self._stages.syntax.coins
        amount = amounts.sum_in(words_of(clause), coins)
        it = next((token for token in self._stages.first_clause(rest)[0] if token.word in ("it", "them")), None)
        if amount is None or it is None:
            return None
        line = f"{surround.line[rest[0].start : it.start]}{amount} {min(coins)}{surround.line[it.end :]}"
        tokens = tokenize(line)
        parse = self._stages.verbs.best(self._stages.first_clause(tokens)[0])
        return self._onward(tokens, replace(surround, line=line)) if parse and parse.amount else None

    def _is_figurative(self, parse: Parse) -> bool:
        """What the verb seems to lack is a figure of speech, not a thing: `set my sights on the lamp`."""
        words = words_of(parse.tokens + parse.aside)
        for noun in parse.nouns:
            if noun.status == "garbled":
                return True
            if noun.status in ("unknown", "scenery") and self._stages.mentioned(words[1:]):
                parts = lexicon.senses(noun.phrase[-1])
                bare = noun is parse.target and len(parse.nouns) == 1 and noun.phrase[0] != "the"
                beside = self._stages.mentioned(tuple(word for word in words[1:] if word not in noun.phrase))
                if (parts and "noun" not in parts) or (beside and parts and (bare or incidental(noun.phrase))):
                    return True
        return False

    def _parse(self, clause: Tokens) -> Parse | None:
        stages, words = self._stages, words_of(clause)
        plain = stages.verbs.best(clause)
        if plain and plain.clean and plain.cost < 0.3 and not plain.text:
            return plain
        for tokens in rewordings(clause, stages.syntax.forms.verbs):
            reworded = stages.verbs.best(tokens)
            if (
                reworded
                and (
                    reworded.cost < (_PURPOSE if reworded.aside else SOUND)
                    or (_is_a_look(reworded) and not (plain and plain.clean))
                )
                and not (plain and plain.grammar is reworded.grammar and self._names_a_thing(plain))
                and not (reworded.text and reworded.grammar.target == "person")
                and not (plain and plain.cost < 0.3)
            ):
                return reworded
        # `see what is in the box` asks the question that it contains.
        starts = [
            at
            for at, word in enumerate(words[:4])
            if word in ("what", "where", "who", "how") and words[0] in _ENQUIRING
        ]
        asked = [stages.questions.best(clause[at:]) for at in (0, *starts)]
        found = [plain, *(p for p in asked if p and (p.cost < 0.5 or not isinstance(p.fit.form.parts[0], str)))]
        found = [p for p in found if p is plain or not (p and p.fit.lacking) or words[-1] == "inside"]
        return min(filter(None, found), key=Parse.rank, default=None)

    def _names_a_thing(self, parse: Parse) -> bool:
        """`the plaque on the pump` is the plaque, if there is such a thing."""
        named = parse.target if parse.clean and parse.target and EVERY.isdisjoint(parse.target.phrase) else None
        thing = self._stages.scope.view.by_id.get(named.ids[0]) if named else None
        return thing is not None and thing.kind != "detail" and not (parse.aside or parse.doubtful)

    def _after_prelude(self, clause: Tokens, rest: Tokens, surround: Surround) -> Reading | None:
        after = (
            self._stages.verbs.best(self._stages.first_clause(rest)[0])
            if clause[0].word in _UNWRAPPING and rest
            else None
        )
        if after and not after.text and "travel" not in after.grammar.roles:
            noun = self._stages.nouns.resolve(words_of(clause[1:]), Need())
            things = [self._stages.scope.view.by_id[key] for key in noun.ids] if noun.status == "found" else []
            senses = after.grammar.target in ("any", "edible", "drinkable")
            if (
                senses
                and things
                and all(thing.open is None and (thing.portable or after.grammar.name == "read") for thing in things)
            ):
                return self._onward(rest, replace(surround, chained=True), noun.ids)
        if clause[0].word == "take" and words_of(self._stages.framer.unframe(rest).core[:1]) == ("sit",):
            seat = self._stages.nouns.resolve(words_of(clause[1:]), Need())
            if seat.status == "found" and not self._stages.scope.view.by_id[seat.ids[0]].portable:
                return self._onward(rest, replace(surround, chained=True), seat.ids)  # `take the bench and sit`
        parse = self._stages.preludes.best(clause)
        if not parse or parse.fit.lacking or parse.cost >= 6 or parse.doubtful or words_of(parse.aside[:1]) == ("for",):
            return None
        if len(parse.aside) > 1 and parse.aside[0].word == "to" and self._stages.framer.verb(parse.aside[1].word):
            rest = tuple(t for t in tokenize(surround.line) if t.start >= parse.aside[1].start)
        ids = parse.target.ids if parse.target and parse.target.status == "found" else ()
        leaves = parse.target and self._stages.nouns.resolve(parse.target.phrase, Need("place", anywhere=True))
        here = self._stages.scope.view.by_id
        if not rest or (leaves and any(key not in here or here[key].kind == "exit" for key in leaves.ids)):
            return None
        own = None if parse.target else self._stages.verbs.best(clause)
        if own and own.clean and ("travel" in own.grammar.roles or own.grammar.target == "worn"):
            return None
        stealthy = surround.stealthy or not STEALTHY.isdisjoint(words_of(clause))
        return self._onward(rest, replace(surround, stealthy=stealthy, chained=surround.chained or bool(ids)), ids)

    def _reordered(self, clause: Tokens, rest: Tokens, surround: Surround) -> Reading | None:
        """`go north after taking the lamp` takes the lamp first."""
        words = words_of(clause)
        if "after" not in words[:-1] or addressing.is_voiced(words[0]):
            return None
        at = words.index("after")
        first = self._stages.framer.unframe(clause[at + 1 :])
        if not (first.subject or lexicon.is_participle(words[at + 1])) or not first.core:
            return None
        if at == 0:
            return self._onward(tuple(t for t in tokenize(surround.line) if t.start >= clause[1].start), surround)
        parse = self._stages.verbs.best(first.core)
        later = ". ".join(filter(None, (typed(surround.line, clause[:at]), surround.rest)))
        return self._stages.concluder.conclude(parse, replace(surround, rest=later)) if parse and parse.clean else None

    def _gapped(self, clause: Tokens, surround: Surround) -> Reading | None:
        """`put the key on the table and the coin in the box`: one verb serves for two clauses."""
        for at in [at for at, token in enumerate(clause[:24]) if token.word == "and"][:3]:
            one, other = self._stages.verbs.best(clause[:at]), self._stages.verbs.best((clause[0], *clause[at + 1 :]))
            if one and other and one.clean and other.clean and (one.second or one.grammar is not other.grammar):
                later = f"{clause[0].word} {surround.line[clause[at + 1].start :]}"
                return self._stages.concluder.conclude(one, replace(surround, rest=later))
        return None

    def _after_opening(
        self, frame: Frame, whole: Tokens, rest: Tokens, joint: str, surround: Surround, parse: Parse | None
    ) -> Reading | None:
        """A phrase or remark that comes before the command: `with the key, ...`, `I have a bad feeling, ...`."""
        clause, words = surround.clause, words_of(surround.clause)
        following = self._stages.framer.unframe(rest)
        if is_sparing(words[:1]) or (is_sparing(words[:3]) and PREPOSITIONS.at(words)):
            # `except for the hat, drop everything`
            sweeping = self._stages.verbs.best(self._stages.first_clause(rest)[0])
            if sweeping and sweeping.target and sweeping.target.phrase == ("all",):
                spared = tuple(named_in(words, self._stages))
                return self._onward(rest, replace(surround, spared=spared, mood=surround.mood if spared else "hedged"))
        fronted = PREPOSITIONS.at(words)
        if fronted and joint in (",", "") and following.mood == "plain":
            main, later, _ = self._stages.split(following.core)
            moved, means = self._stages.verbs.best(main + clause), words[0] == "using" or words[:2] == ("with", "the")
            if moved and not moved.aside and moved.cost < HOPELESS and (moved.clean or means):
                tail = surround.line[later[0].start :] if later else ""
                return self._stages.concluder.conclude(moved, replace(surround, clause=main + clause, rest=tail))
        typed_first = lexicon.is_participle(typed(surround.line, clause[:1]).lower())
        unread = not parse or parse.cost >= HOPELESS
        # `What a mess. Open the door.`
        verbless = "verb" not in lexicon.senses(words[0]) and (lexicon.is_word(words[0]) or words[0] in SMALL_WORDS)
        idle = verbless and joint == "." and not self._stages.mentioned(words) and self._stages.is_command(rest)
        describing = not frame.subject and (fronted or typed_first or (unread and (following.subject or idle)))
        stated = len(words) > 2 and not AUXILIARIES.isdisjoint(words[1:5]) and not parse
        if not (REMARKS.at(words) or describing or stated):
            return None
        if flag := unfounded(words_of(whole), self._stages.scope, wary=True):
            return self._stages.concluder.groundless(flag)
        stealthy = surround.stealthy or words[0] == "without"
        mentioned = self._stages.mentioned(words)
        if is_sparing(words) or words[0] in ("need", "want"):
            surround = replace(surround, spared=(*surround.spared, *mentioned))
        onward = self._passed_over if typed_first and mentioned else self._onward
        return onward(rest, replace(surround, stealthy=stealthy), mentioned)
