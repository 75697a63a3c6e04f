"""Last resorts for a clause that fits no form: a likely reading, or a reply that helps the player try again."""

from dataclasses import replace

from tui_rpg.english import singular
from tui_rpg.parser.clauses.framing import Frame
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.likeness import FLOURISH, IMPROVISED, Likeness, compare
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.reading import Gap, Offer, Reading, Words
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.building import SpeechBuilder
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, trimmed, typed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, BODY, NEGATIONS, PREPOSITIONS, REMARKS, listed
from tui_rpg.reader.examples import LIKELY, SURE
from tui_rpg.rules.intents import Command, Intent

_LEAD = 0.08
"""How far ahead of any other a reading must be, to be acted on unasked."""
_FAINT = 0.4
"""The least score that is worth a question, if nothing else comes near."""
_MOST_OPTIONS = 6
_PRONOUNS = listed("it him her them all everything")


def _is_imperative(words: Words) -> bool:
    """The clause is a verb and its objects, so it is an attempt at something, not a remark."""
    if not words or "verb" not in lexicon.senses(words[0]) or REMARKS.at(words):
        return False
    return AUXILIARIES.isdisjoint(words)


class Guesses:
    def __init__(self, stages: Stages) -> None:
        self._stages, self._talk = stages, SpeechBuilder(stages)

    def second_opinion(self, parse: Parse, surround: Surround) -> Reading | None:
        """For a parse that left words unexplained: the reading to take instead, if the clause is more like another."""
        reasoned = parse.aside and not PREPOSITIONS.at(words_of(parse.aside))
        like = compare(parse.tokens if reasoned else surround.clause, self._stages)
        own, improvised = like.of(parse.grammar.name), like.of(IMPROVISED)
        if own and improvised > max(own, like.best, LIKELY):
            return self.improvised(surround)
        if like.best < max(own + _LEAD, improvised, LIKELY) or (not own and not parse.doubtful):
            return None
        other, here = like.parses[0], self._stages.scope.view.by_id
        # `slap the map down on the table`: the rules' verb wants a person, and this one has a use for both things.
        things = parse.target and all(key in here and here[key].carried for key in parse.target.ids)
        return self._by_likeness(like, surround, bool(things and parse.grammar.target == "person" and other.second))

    def by_reader(self, parse: Parse | None, surround: Surround) -> Reading | None:
        """The command that the clause is most like, unless the rules have something better to say of it."""
        clause, words = surround.clause, words_of(surround.clause)
        unseen = parse and any(noun.status in ("unknown", "absent") and noun.phrase[0] == "the" for noun in parse.nouns)
        afar = parse and "looking" in parse.grammar.roles and parse.target and parse.target.status == "absent"
        part = parse and not parse.aside and any(n.status == "scenery" and n.ids for n in parse.nouns)
        if unseen or afar or part or len(clause) < 2 or not NEGATIONS.isdisjoint(words) or "too" in words:
            return None
        like = compare(clause, self._stages)
        # A line that names nothing may be anything, and in the midst of talk is likelier talk.
        plain = like.named and _is_imperative(words)
        if not plain and (self._stages.scope.view.partner or unfounded(words, self._stages.scope, wary=True)):
            return None
        if like.best < max(like.of(IMPROVISED), like.of(FLOURISH)):
            return None
        likely = like.best >= max(LIKELY, like.of(IMPROVISED) + _LEAD) or like.best >= max(
            _FAINT, like.rival + 2 * _LEAD
        )
        return self._by_likeness(like, surround) if like.best >= SURE or (likely and plain and not parse) else None

    def _by_likeness(self, like: Likeness, surround: Surround, borne_out: bool = False) -> Reading:
        parse, concluder = like.parses[0], self._stages.concluder
        harmless = not {"reversible", "looking"}.isdisjoint(parse.grammar.roles) and self._is_easy(like, surround)
        needed = max(LIKELY if "looking" in parse.grammar.roles else SURE, like.rival + _LEAD)
        if harmless and (borne_out or like.best >= needed):
            reading = concluder.conclude(parse, surround)
            return replace(reading, notes=(f"({reading.gist})",), guessed=True) if reading.intents else reading
        offer = concluder.conclude(parse, replace(surround, mood="hedged"))
        return self._with_options(offer, like, surround) if offer.outcome == "confirm" else offer

    def _is_easy(self, like: Likeness, surround: Surround) -> bool:
        words, here = words_of(surround.clause), self._stages.scope.view.by_id
        anothers = any(here[key].owned for key in self._stages.mentioned(words))
        return like.named and _is_imperative(words) and surround.mood == "plain" and not anothers

    def _with_options(self, reading: Reading, like: Likeness, surround: Surround) -> Reading:
        """With the reader's best few, for a model to choose among."""
        options: list[Intent] = []
        for parse in like.parses[:_MOST_OPTIONS] if surround.mood == "plain" else ():
            offer = self._stages.concluder.conclude(parse, replace(surround, mood="hedged")).context.pending
            options += offer.intents[:1] if isinstance(offer, Offer) else ()
        return replace(reading, options=tuple(options), interpretable=bool(options), easy=self._is_easy(like, surround))

    def is_flourish(self, clause: Tokens, parse: Parse | None) -> bool:
        """It is only acting, and involves nothing that is here: `square my shoulders`."""
        words = words_of(clause)
        if (parse and parse.clean) or not self.is_idle(clause):
            return False
        if "my" in words and singular(words[-1]) in BODY:
            return True
        like = compare(clause, self._stages)
        return like.of(FLOURISH) >= max(SURE if parse else LIKELY, like.best, like.of(IMPROVISED))

    def is_idle(self, clause: Tokens) -> bool:
        """Some act or other, that involves nothing that is here."""
        words = words_of(clause)
        return _is_imperative(words) and not self._stages.mentioned(words[1:]) and _PRONOUNS.isdisjoint(words)

    def improvised(self, surround: Surround) -> Reading:
        """For a try that no verb covers."""
        tried = replies.short(typed(surround.line, surround.clause))
        reply = f"I don't know how to “{tried}”. {replies.try_instead(self._stages.scope)}"
        return self._stages.concluder.reply("not_understood", reply)

    def likely(self, whole: Tokens, surround: Surround) -> Reading | None:
        clause, words = surround.clause, words_of(whole)
        if named := self._named_alone(clause, surround):
            return named
        if not NEGATIONS.isdisjoint(words) or "too" in words or self._stages.scope.view.partner:
            return None
        # A command at the end of words that mean nothing to the rules.
        tries = [clause[at:] for at in range(2, min(len(clause), 12)) if clause[at - 1].word in ("to", "i", "and", ",")]
        for tokens in tries:
            parse = self._stages.verbs.best(self._stages.framer.unframe(tokens).core)
            fitting = parse and parse.clean and parse.cost < 0.5 and parse.grammar.target != "place" and not parse.text
            if parse and fitting and not unfounded(words, self._stages.scope, wary=True):
                return self._stages.concluder.conclude(parse, replace(surround, mood="hedged"))
        return None

    def _named_alone(self, clause: Tokens, surround: Surround) -> Reading | None:
        """A bare name is looked at, or gone to. In `wear the hat, then the coat` it takes the verb before it."""
        hailed = len(clause) == 1 and self._stages.scope.is_name(clause[0].word) and surround.rest
        grammars = self._stages.syntax.grammars
        cry = next((each for each in grammars.values() if "voiced" in each.roles and not each.needs("TEXT")), None)
        if hailed and cry and surround.line[clause[0].end :].startswith("!"):
            called = Command(cry.name, text=surround.line[clause[0].start :])
            return self._stages.concluder.act((called,), replace(surround, rest=""))
        last = self._stages.nouns.context.last
        carried = [last[-1].verb] if surround.chained and last and not last[-1].text and not last[-1].second else []
        usual = (grammars.first("looking", "reversible"), grammars.first("travel", "entering"))
        for verb in (*carried, *(grammar.name for grammar in usual if grammar)):
            parse = self._stages.verbs.best((Token(verb, clause[0].start, clause[0].start), *clause))
            if parse and parse.clean and parse.cost < 1 and parse.target and not parse.aside:
                here = self._stages.scope.view.by_id
                if "travel" in parse.grammar.roles or all(
                    here[key].kind != "exit" for key in parse.target.ids if key in here
                ):
                    return self._stages.concluder.conclude(parse, surround)
        return None

    def baffled(self, whole: Tokens, frame: Frame, surround: Surround, parse: Parse | None = None) -> Reading:
        words, hint = words_of(surround.clause or whole), replies.try_instead(self._stages.scope)
        if not trimmed(whole):
            return self._stages.concluder.reply("not_understood", f"What do you want to do? {hint}")
        remark = bool(REMARKS.at(words)) or not AUXILIARIES.isdisjoint(words[1:5])
        if remark and (partner := self._stages.scope.view.partner):
            return self._talk.speak(partner, whole, surround)
        flag = unfounded(words_of(whole), self._stages.scope, wary=True)
        if flag and (remark or parse or lexicon.is_word(words[0])):
            return self._stages.concluder.groundless(flag)
        narrated = not frame.subject and (
            words[0] in (*ARTICLES, "he", "she", "it") or self._stages.scope.is_name(words[0])
        )
        if narrated and not remark and any(w.endswith("s") and lexicon.infinitive(w) != w for w in words[1:5]):
            return self._stages.concluder.reply("refused", replies.NOT_ACTING["wishing"])
        first = (surround.clause or whole)[0]
        if first.word in self._stages.syntax.forms.verbs and not addressing.is_question(words):
            reply = f"I followed that as far as “{first.word}”. {hint}"
        elif remark or narrated or addressing.is_question(words) or not first.word.isalpha():
            reply = f"I can't tell what you want to do. {hint}"
        else:
            reply = f"I don't know how to “{replies.short(first.word)}”. {hint}"
        wanting = words[0] in ("need", "want", "have") or bool(self._stages.mentioned(words))
        hopeful = NEGATIONS.isdisjoint(words) and (wanting or not remark) and any(map(lexicon.is_word, words))
        reading = self._stages.concluder.reply("not_understood", reply)
        if hopeful and surround.clause:
            like = compare(surround.clause, self._stages)
            if like.of(IMPROVISED) < max(SURE, like.best):
                reading = self._with_options(reading, like, surround)
        odd = next((t for t in surround.clause[1:] if not self._is_known(t.word)), first) if parse else first
        slip = Gap(surround.line[: odd.start], surround.line[odd.end :])
        return replace(reading, context=replace(reading.context.lost(), slip=slip))

    def _is_known(self, word: str) -> bool:
        return word in ARTICLES or word in self._stages.syntax.forms.words or self._stages.scope.is_name(word)
