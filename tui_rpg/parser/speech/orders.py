"""Reads what someone is told to do."""

from dataclasses import replace

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.phrases import Need, NounPhrase
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.speech.absent import nobody
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.rules.intents import Command


class OrderReader:
    def __init__(self, stages: Stages) -> None:
        self._stages = stages

    def read(self, whom: NounPhrase, clause: Tokens, surround: Surround) -> Reading | None:
        """Someone is told to do something. None if the words are only talk."""
        if whom.status != "found":
            return nobody(self._stages, whom, surround)
        words = words_of(clause)
        if words[0] in ("give", "hand", "pass", "lend") and "me" in words and "ask_for" in self._stages.syntax.grammars:
            thing = tuple(token for token in clause[1:] if token.word not in ("me", "to", "please"))
            ask = (clause[0]._replace(word="ask"), clause[0]._replace(word="for"), *thing)
            if (wanted := self._stages.verbs.best(ask)) and wanted.grammar.name == "ask_for":
                return self._stages.concluder.conclude(wanted, replace(surround, listener=whom.ids[0]))
        if words[0] in ("take", "have", "keep") and "give" in self._stages.syntax.grammars:
            gift = self._stages.nouns.resolve(words[1:], Need("held"))
            if gift.status == "found" and all(self._stages.scope.view.by_id[key].carried for key in gift.ids):
                return self._stages.concluder.act(
                    tuple(Command("give", key, whom.ids[0]) for key in gift.ids), surround
                )
        parse = self._stages.verbs.best(self._stages.framer.unframe(clause).core)
        if not parse or not parse.clean or parse.text or parse.grammar.meta or addressing.is_request(words):
            return None
        if addressing.is_pleasantry(words) or addressing.is_voiced(words[0]):
            return None
        return self._stages.concluder.conclude(parse, replace(surround, actor=whom.ids[0]))
