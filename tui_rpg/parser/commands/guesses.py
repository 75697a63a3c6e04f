"""Last resorts for a clause that fits no form: a likely reading, or a reply that helps the player try again."""

from dataclasses import replace

from tui_rpg.parser.clauses.framing import Frame
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.clauses.rewording import by_shape
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.reading import Gap, Reading
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.building import SpeechBuilder
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, trimmed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, NEGATIONS, REMARKS
from tui_rpg.rules.intents import Command

_LOOKS = ("look", "examine")


class Guesses:
    def __init__(self, stages: Stages) -> None:
        self._stages, self._talk = stages, SpeechBuilder(stages)

    def shaped(self, parse: Parse | None, surround: Surround) -> Reading | None:
        """Offers the action that the clause has the shape of, whatever its verb."""
        clause = surround.clause
        unseen = parse and any(noun.status in ("unknown", "absent") and noun.phrase[0] == "the" for noun in parse.nouns)
        afar = parse and parse.grammar.name in _LOOKS and parse.target and parse.target.status == "absent"
        if unseen or afar or (parse and parse.grammar.grave) or len(clause) < 2 or REMARKS.at(words_of(clause)):
            return None
        if "verb" not in lexicon.senses(clause[0].word) or self._stages.scope.is_name(clause[0].word):
            return None
        guesses = [guess for tokens in by_shape(clause) if (guess := self._stages.verbs.best(tokens))]
        best = min(filter(self._is_natural, guesses), key=Parse.rank, default=None)
        if best is None:
            return None
        offer = self._stages.concluder.conclude(best, replace(surround, mood="hedged"))
        return replace(offer, interpretable=offer.outcome == "confirm" and surround.mood == "plain")

    def _is_natural(self, guess: Parse) -> bool:
        """Each object is just what the verb would want."""
        grammar, here = guess.grammar, self._stages.scope.view.by_id
        if not guess.clean or guess.cost > 1.3 or (guess.text and grammar.name != "ask"):
            return False
        wanted = zip((guess.target, guess.second), (grammar.target, grammar.second), strict=True)
        for noun, want in wanted:
            for key in noun.ids if noun else ():
                entity = here.get(key)
                suits = entity and (FITS[want](entity) or (want == "held" and entity.portable))
                if not suits or key == self._stages.scope.view.player.id:
                    return False
        if grammar.name == "go" and guess.target and guess.target.tool:
            return False
        return grammar.target != "any" or grammar.name in _LOOKS

    def likely(self, whole: Tokens, surround: Surround) -> Reading | None:
        clause, words = surround.clause, words_of(whole)
        if named := self._named_alone(clause, surround):
            return named
        if not NEGATIONS.isdisjoint(words) or "too" in words or self._stages.scope.view.partner:
            return None
        # `I want the hat`, or a command at the end of words that mean nothing to the rules.
        wanted = clause[0].word in ("want", "need", "like", "fancy") or (clause[0].word == "have" and "will" in words)
        tries = [(clause[0]._replace(word="take"), *clause[1:])] if wanted else []
        tries += [
            clause[at:] for at in range(2, min(len(clause), 12)) if clause[at - 1].word in ("to", "i", "and", ",")
        ]
        for tokens in tries:
            parse = self._stages.verbs.best(self._stages.framer.unframe(tokens).core)
            fitting = parse and parse.clean and parse.grammar.name != "go_to" and not parse.text
            if parse and parse.grammar.name == "take":
                fitting = self._is_natural(parse)
            if parse and fitting and not unfounded(words, self._stages.scope, wary=True):
                return self._stages.concluder.conclude(parse, replace(surround, mood="hedged"))
        return None

    def _named_alone(self, clause: Tokens, surround: Surround) -> Reading | None:
        """A bare name is looked at, or gone to. In `wear the hat, then the coat` it takes the verb before it."""
        hailed = len(clause) == 1 and self._stages.scope.is_name(clause[0].word) and surround.rest
        if hailed and surround.line[clause[0].end :].startswith("!") and "shout" in self._stages.syntax.grammars:
            called = Command("shout", text=surround.line[clause[0].start :])
            return self._stages.concluder.act((called,), replace(surround, rest=""))
        last = self._stages.nouns.context.last
        carried = [last[-1].verb] if surround.chained and last and not last[-1].text and not last[-1].second else []
        for verb in (*carried, "examine", "go"):
            parse = self._stages.verbs.best((Token(verb, clause[0].start, clause[0].start), *clause))
            if parse and parse.clean and parse.cost < 1 and parse.target and not parse.aside:
                here = self._stages.scope.view.by_id
                if verb == "go" or all(here[key].kind != "exit" for key in parse.target.ids if key in here):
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
        reading = self._stages.concluder.reply("not_understood", reply, interpretable=hopeful)
        odd = next((t for t in surround.clause[1:] if not self._is_known(t.word)), first) if parse else first
        slip = Gap(surround.line[: odd.start], surround.line[odd.end :])
        return replace(reading, context=replace(reading.context, slip=slip))

    def _is_known(self, word: str) -> bool:
        return word in ARTICLES or word in self._stages.syntax.forms.words or self._stages.scope.is_name(word)
