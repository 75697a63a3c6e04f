"""In company, a line that is not clearly a command of the player's own is said to whoever is there, whole."""

from dataclasses import replace

from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.transactions import Transactions
from tui_rpg.parser.speech.utterance import Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens
from tui_rpg.parser.words.wordlists import AUXILIARIES, SMALL_WORDS, Phrases, listed
from tui_rpg.rules.intents import Command

_LONGEST_SPEECH = 120
_SEEMING = listed("seems sounds smells needs misses wants says thinks knows likes loves hates")
_ENQUIRIES = Phrases("who_is who_are where_is where_are what_is_going_on what_is_happening")


def _is_astray(ruled: Reading) -> bool:
    """It asks for something that is not here."""
    return any(flag.issue == "not_present" for flag in ruled.flags)


class SpeechDetector:
    def __init__(self, stages: Stages, tokens: Tokens, surround: Surround) -> None:
        self._stages, self._view, self._setting = stages, stages.scope.view, surround
        self._tokens = tokens[:_LONGEST_SPEECH]

    def overrule(self, ruled: Reading) -> Reading | None:
        """A better reading than the one that took the line for a command, if there is one."""
        if not (self._stages.concluder.company and "say" in self._stages.syntax.grammars):
            return None
        if not self._tokens or any(token.quoted for token in self._tokens) or self._is_terse(ruled):
            return None
        said = Utterance(self._tokens, self._stages)
        if not said.parts or (said.called and said.called.status == "ambiguous"):
            return None
        here = said.called is not None and said.called.status == "found"
        if said.called and not here and not (self._view.partner and len(said.parts) > 1):
            return None
        whom = said.called.ids[0] if said.called and here else self._stages.concluder.listener(self._setting)
        if deal := Transactions(self._stages, said, whom or self._stages.concluder.company[0]).command():
            if whom is None and deal.verb != "buy":
                return self._stages.concluder.ask_whom(self._setting)
            leaving = said.parting
            rest = self._setting.line[leaving.tokens[0].start :] if leaving else ""
            return self._stages.concluder.act((deal,), replace(self._setting, rest=rest))
        if self._is_spoken(said, ruled) or said.addressed or (not here and self._is_talk(said, ruled)):
            return self._speak(said, whom)
        last = self._stages.addressees.called_last(self._tokens) if ruled.outcome == "not_understood" else None
        return self._speak(said, last.ids[0]) if last and last.status == "found" else None

    def _is_spoken(self, said: Utterance, ruled: Reading) -> bool:
        """It was already taken for speech, though perhaps without its opening remarks."""
        texts = [command.text for command in ruled.intents if command.verb in ("say", "ask") and command.text]
        voiced = any(addressing.is_voiced(part.verb) or said.attempts(part) for part in said.parts)
        line = self._setting.line
        return any(text == line or (line.endswith(text) and not voiced) for text in texts)

    def _is_terse(self, ruled: Reading) -> bool:
        """Most lines are a bare command, and need no second look."""
        first = self._tokens[0].word
        plain = bool(ruled.intents) and first == ruled.intents[0].verb and not ruled.rest
        return plain and first not in ("take", "give", "pay", "go") and all(t.word != "," for t in self._tokens[1:2])

    def _is_talk(self, said: Utterance, ruled: Reading) -> bool:
        partner, first = self._view.partner, said.parts[0]
        if partner and _ENQUIRIES.at(first.words):
            return True
        if _is_astray(ruled) and (first.frame.mood == "asking" or (partner and {"like", "want"} & {*first.peel})):
            return True
        if first.words[:4] == ("i", "am", "looking", "for"):
            return {"clues", "anything", "something"}.isdisjoint(first.words)
        if (
            said.words[0] in ("wait", "look", "listen")
            and said.words[1:2] == (",",)
            and first.tokens != said.tokens[:1]
        ):
            return not any(map(said.attempts, said.parts))
        if ruled.intents:
            return False
        if ruled.context.pending and ruled.outcome == "question":
            return first.past or (said.asks and not said.attempts(first))
        words = [word for word in said.words if word.isalpha()]
        real = [w for w in words if w in SMALL_WORDS or lexicon.is_word(w) or self._stages.scope.is_name(w)]
        if len(real) * 2 <= len(words) or any(token.corrected for token in said.tokens[:1]):
            return False
        things = [
            key for key in self._stages.mentioned(said.words) if self._view.by_id[key].kind not in ("actor", "room")
        ]
        if ruled.reply in replies.NOT_ACTING.values():
            about_acting = any(part.firm or self._acts_later(part.frame.core) for part in said.parts)
            about_acting = about_acting or (bool(things) and not partner and "i" in said.words)
            dreaming = ruled.reply == replies.NOT_ACTING["wishing"] and (first.frame.subject or not partner)
            dreaming = dreaming and _SEEMING.isdisjoint(said.words)
            return not (about_acting or dreaming) or (first.past and not dreaming)
        if any(map(said.attempts, said.parts)):
            # An attempt on nothing that is here, in the midst of talk, is likelier advice: `go easy on him`.
            lost = ruled.outcome == "not_understood" or not said.attempts(first)
            return bool(partner) and lost and not things and not ruled.flags
        if partner or said.asks:
            return True
        if ruled.outcome == "confirm" and not first.past:
            return False
        wanting = first.verb in ("need", "want") or (bool(things) and not first.past)
        stated = len(words) > 2 or not AUXILIARIES.isdisjoint(words)
        return stated and not (ruled.interpretable and wanting)

    def _acts_later(self, core: Tokens) -> bool:
        parses = (self._stages.verbs.best(core[at:]) for at in (1, 2))
        return any(parse and parse.clean and parse.target and not parse.text for parse in parses)

    def _speak(self, said: Utterance, whom: str | None) -> Reading:
        line, rest = self._setting.line, ""
        if leaving := said.parting:
            line, rest = line[: leaving.tokens[0].start].rstrip(" ,;"), line[leaving.tokens[0].start :]
        if whom is None and said.asks and not addressing.is_pleasantry(said.words):
            return self._stages.concluder.ask_whom(self._setting)
        verb = "ask" if whom and said.asks and "ask" in self._stages.syntax.grammars else "say"
        return self._stages.concluder.act((Command(verb, whom, text=line),), replace(self._setting, rest=rest))
