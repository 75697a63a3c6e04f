"""Makes commands of speech: what is quoted, what is said to someone by name, and orders."""

from dataclasses import replace

from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.phrases import NounPhrase
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.absent import nobody
from tui_rpg.parser.speech.orders import OrderReader
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, tokenize, trimmed, typed, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES, STEALTHY, SUBJECTS
from tui_rpg.rules.intents import Command, Speech

_THINGS = ("item", "container", "surface", "door", "scenery")


class SpeechBuilder:
    def __init__(self, stages: Stages) -> None:
        self._stages = stages

    def quoted(self, clause: Tokens, surround: Surround) -> Reading | None:
        said = " ".join(token.word[1:] for token in clause if token.quoted).rstrip(",")
        outside = self._stages.framer.unframe(trimmed(tuple(token for token in clause if not token.quoted)))
        heard = self._stages.addressees.quotation(words_of(outside.core), said)
        if "say" not in self._stages.syntax.grammars:
            return None
        if not heard and clause[0].quoted and (after := trimmed(clause[1:])):  # `"Goodbye." I go north.`
            return self.quoted(clause[:1], replace(surround, rest=surround.line[after[0].start :]))
        if not heard:
            return None
        verb, whom = heard
        if whom and whom.status != "found":
            return nobody(self._stages, whom, surround)
        target = (
            whom.ids[0] if whom else self._stages.concluder.listener(surround) if verb == "ask" else surround.listener
        )
        inner = words_of(tokenize(said))
        if verb == "say" and inner and (addressing.is_question(inner) or addressing.is_request(inner)):
            verb, target = "ask", target or self._stages.concluder.listener(surround)
        verb = verb if verb in self._stages.syntax.grammars and (target or verb != "ask") else "say"
        stealthy = surround.stealthy or outside.stealthy or not STEALTHY.isdisjoint(words_of(outside.core))
        return self._stages.concluder.act((Speech(verb, target, text=said, stealthy=stealthy),), surround)

    def address(self, whom: NounPhrase, said: Tokens, whole: Tokens, surround: Surround) -> Reading:
        if whom.status != "found":
            return nobody(self._stages, whom, surround)
        frame, own = self._stages.framer.unframe(said), words_of(said[:2]) == ("let", "me")
        if (
            frame.core
            and frame.mood in ("plain", "asking")
            and not {"i", "we", "us"} & {*words_of(said[:2])}
            and not own
        ):
            clause, rest, _ = self._stages.split(frame.core)
            name = typed(surround.line, [token for token in whole if token.word in whom.phrase][: len(whom.phrase)])
            later = f"{name}, {surround.line[rest[0].start :]}" if rest else ""
            if clause and (
                order := OrderReader(self._stages).read(whom, clause, replace(surround, clause=clause, rest=later))
            ):
                return order
        return self.speak(whom.ids[0], whole, surround, question=addressing.is_question(words_of(said or whole)))

    def conversation(self, parse: Parse | None, whole: Tokens, joint: str, surround: Surround) -> Reading | None:
        """A line with no quotation marks that is nonetheless said to somebody."""
        words, core = words_of(whole), words_of(surround.clause)
        listener = self._stages.concluder.listener(surround)
        looking = (
            parse and parse.clean and not (self._stages.scope.view.partner or addressing.is_personal(("", *words)))
        )
        spoken = parse and parse.text and parse.grammar.target == "person" and core[1:2] != ("me",)
        if addressing.is_request(words) and not (spoken or looking):
            return self.speak(listener, whole, surround, question=True) if listener else None
        if listener and joint == "?" and surround.mood == "asking" and parse and parse.aside and not parse.target:
            return self.speak(listener, whole, surround, question=True)  # `can I stay for the winter?` is no wait
        if parse and parse.clean:
            return None
        answering = words[0] in ("yes", "yeah", "no", "nope")
        if answering and not self._stages.scope.view.partner:
            return (
                None
                if surround.rest or len(words) > 1
                else self._stages.concluder.reply("refused", "Nobody has asked you anything.")
            )
        if addressing.is_pleasantry(words) or addressing.is_pleasantry(core):
            return self.speak(listener, whole, surround)
        stated = words[0] in SUBJECTS and core[0] in AUXILIARIES
        asking = (addressing.is_question(core) and not stated) or (joint == "?" and not parse)
        if asking and not self._stages.scope.view.partner and not addressing.is_personal(words):
            # Unless a conversation is going on, a question about something in view is a wish to look at it.
            things = {key for key in self._stages.mentioned(core) if self._stages.scope.view.by_id[key].kind in _THINGS}
            if len(things) == 1 and {"where", "who", "why", "which", "how"}.isdisjoint(core):
                key = things.pop()
                inside = self._stages.scope.view.by_id[key].kind == "container" and {"in", "inside"} & {*core}
                if (verb := "look_in" if inside else "examine") in self._stages.syntax.grammars:
                    return self._stages.concluder.act((Command(verb, key),), surround)
        if listener and (asking or (addressing.is_personal(words) and not parse)):
            return self.speak(listener, whole, surround, question=asking)
        return None

    def speak(self, whom: str | None, tokens: Tokens, surround: Surround, question: bool = False) -> Reading:
        """Says the line from these tokens on, all of it."""
        text = surround.line[tokens[0].start :].strip()
        question = question or addressing.is_request(words_of(tokens))
        verb = "ask" if question and whom and "ask" in self._stages.syntax.grammars else "say"
        if verb not in self._stages.syntax.grammars:
            return self._stages.concluder.reply("refused", "Nobody answers.")
        return self._stages.concluder.act(
            (Speech(verb, whom, text=text, stealthy=surround.stealthy),), replace(surround, rest="")
        )
