"""Makes commands of speech: what is quoted, what is said to someone by name, and orders."""

from dataclasses import replace

from tui_rpg.parser import replies, speech
from tui_rpg.parser.assumptions import unperceived
from tui_rpg.parser.kit import Kit
from tui_rpg.parser.matching import Parse
from tui_rpg.parser.phrases import Need, Noun
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.tokens import Tokens, tokenize, trimmed, typed, words_of
from tui_rpg.parser.verdict import Setting
from tui_rpg.parser.wordlists import AUXILIARIES, STEALTHY, SUBJECTS
from tui_rpg.rules.grammar import Command

_THINGS = ("item", "container", "surface", "door", "scenery")


class Talk:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit

    def quoted(self, clause: Tokens, setting: Setting) -> Reading | None:
        said = " ".join(token.word[1:] for token in clause if token.quoted).rstrip(",")
        outside = self._kit.framer.unframe(trimmed(tuple(token for token in clause if not token.quoted)))
        heard = self._kit.ear.quotation(words_of(outside.core), said)
        if not heard or "say" not in self._kit.language.grammars:
            return None
        verb, whom = heard
        if whom and whom.status != "found":
            return self._nobody(whom, setting)
        target = whom.ids[0] if whom else self._kit.judge.listener(setting) if verb == "ask" else setting.listener
        inner = words_of(tokenize(said))
        if verb == "say" and inner and (speech.is_question(inner) or speech.is_request(inner)):
            verb, target = "ask", target or self._kit.judge.listener(setting)
        verb = verb if verb in self._kit.language.grammars and (target or verb != "ask") else "say"
        stealthy = setting.stealthy or outside.stealthy or not STEALTHY.isdisjoint(words_of(outside.core))
        return self._kit.judge.act((Command(verb, target, text=said, stealthy=stealthy),), setting)

    def _nobody(self, whom: Noun, setting: Setting) -> Reading:
        """The question or refusal for a listener who is not plainly here."""
        if whom.status == "ambiguous":
            return self._kit.judge.choice(whom, setting)
        if whom.status == "absent":
            return self._kit.judge.reply("refused", replies.absent(whom, self._kit.scope))
        return self._kit.judge.groundless(unperceived(whom.phrase[-1:]))

    def address(self, whom: Noun, said: Tokens, whole: Tokens, setting: Setting) -> Reading:
        if whom.status != "found":
            return self._nobody(whom, setting)
        frame = self._kit.framer.unframe(said)
        if frame.core and frame.mood in ("plain", "asking") and not {"i", "we", "us"} & {*words_of(said[:2])}:
            clause, rest, _ = self._kit.split(frame.core)
            name = typed(setting.line, [token for token in whole if token.word in whom.phrase][: len(whom.phrase)])
            later = f"{name}, {setting.line[rest[0].start :]}" if rest else ""
            if clause and (order := self.order(whom, clause, replace(setting, clause=clause, rest=later))):
                return order
        return self.speak(whom.ids[0], whole, setting, question=speech.is_question(words_of(said or whole)))

    def order(self, whom: Noun, clause: Tokens, setting: Setting) -> Reading | None:
        """Someone is told to do something. None if the words are only talk."""
        if whom.status != "found":
            return self._nobody(whom, setting)
        words = words_of(clause)
        if words[0] in ("give", "hand", "pass", "lend") and "me" in words and "ask_for" in self._kit.language.grammars:
            thing = tuple(token for token in clause[1:] if token.word not in ("me", "to", "please"))
            ask = (clause[0]._replace(word="ask"), clause[0]._replace(word="for"), *thing)
            if (wanted := self._kit.verbs.best(ask)) and wanted.grammar.name == "ask_for":
                return self._kit.judge.conclude(wanted, replace(setting, listener=whom.ids[0]))
        if words[0] in ("take", "have", "keep") and "give" in self._kit.language.grammars:
            gift = self._kit.nouns.resolve(words[1:], Need("held"))
            if gift.status == "found" and all(self._kit.scope.view.by_id[key].carried for key in gift.ids):
                return self._kit.judge.act(tuple(Command("give", key, whom.ids[0]) for key in gift.ids), setting)
        parse = self._kit.verbs.best(self._kit.framer.unframe(clause).core)
        if not parse or not parse.clean or parse.text or parse.grammar.meta or speech.is_request(words):
            return None
        if speech.is_pleasantry(words) or speech.is_voiced(words[0]):
            return None
        return self._kit.judge.conclude(parse, replace(setting, actor=whom.ids[0]))

    def conversation(self, parse: Parse | None, whole: Tokens, joint: str, setting: Setting) -> Reading | None:
        """A line with no quotation marks that is nonetheless said to somebody."""
        words, core = words_of(whole), words_of(setting.clause)
        listener = self._kit.judge.listener(setting)
        looking = parse and parse.clean and not (self._kit.scope.view.partner or speech.is_personal(("", *words)))
        spoken = parse and parse.text and parse.grammar.target == "person" and core[1:2] != ("me",)
        if speech.is_request(words) and not (spoken or looking):
            return self.speak(listener, whole, setting, question=True) if listener else None
        if listener and joint == "?" and setting.mood == "asking" and parse and parse.aside and not parse.target:
            return self.speak(listener, whole, setting, question=True)  # `can I stay for the winter?` is no wait
        if parse and parse.clean:
            return None
        answering = words[0] in ("yes", "yeah", "no", "nope")
        if answering and not self._kit.scope.view.partner:
            return (
                None
                if setting.rest or len(words) > 1
                else self._kit.judge.reply("refused", "Nobody has asked you anything.")
            )
        if speech.is_pleasantry(words) or speech.is_pleasantry(core):
            return self.speak(listener, whole, setting)
        stated = words[0] in SUBJECTS and core[0] in AUXILIARIES
        asking = (speech.is_question(core) and not stated) or (joint == "?" and not parse)
        if asking and not self._kit.scope.view.partner and not speech.is_personal(words):
            # Unless a conversation is going on, a question about something in view is a wish to look at it.
            things = {key for key in self._kit.mentioned(core) if self._kit.scope.view.by_id[key].kind in _THINGS}
            if len(things) == 1 and {"where", "who", "why", "which", "how"}.isdisjoint(core):
                key = things.pop()
                inside = self._kit.scope.view.by_id[key].kind == "container" and {"in", "inside"} & {*core}
                if (verb := "look_in" if inside else "examine") in self._kit.language.grammars:
                    return self._kit.judge.act((Command(verb, key),), setting)
        if listener and (asking or (speech.is_personal(words) and not parse)):
            return self.speak(listener, whole, setting, question=asking)
        return None

    def speak(self, whom: str | None, tokens: Tokens, setting: Setting, question: bool = False) -> Reading:
        """Says the line from these tokens on, all of it."""
        text = setting.line[tokens[0].start :].strip()
        question = question or speech.is_request(words_of(tokens))
        verb = "ask" if question and whom and "ask" in self._kit.language.grammars else "say"
        if verb not in self._kit.language.grammars:
            return self._kit.judge.reply("refused", "Nobody answers.")
        return self._kit.judge.act(
            (Command(verb, whom, text=text, stealthy=setting.stealthy),), replace(setting, rest="")
        )
