"""In company, a line that is not clearly a command of the player's own is said to whoever is there, whole."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

from tui_rpg.english import sentences, singular
from tui_rpg.english import words as words_in
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing, charges, kinds, voicing
from tui_rpg.parser.speech.transactions import Transactions
from tui_rpg.parser.speech.utterance import BETWEEN_THEM, STATIVE, Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, BODY, SMALL_WORDS, Phrases
from tui_rpg.rules.intents import Attempt, Command, Query, Speech

_LONGEST_SPEECH = 120
_PLAIN_COMMAND = 5
_SEEKING_LEAVE = Phrases("can_i could_i may_i i_want_to_be i_would_like_to_be")
Footing = Literal["firm", "plain", "loose", "troubled", "lost", "none"]
_NEEDED = {"plain": (1.1, 0.99), "loose": (0.97, 0.7), "troubled": (0.98, 0.5), "lost": (0.4, 0), "none": (0, 0)}
"""The odds of speech from which a line is said: to a bystander, and in the midst of talk."""


def _is_astray(ruled: Reading) -> bool:
    """It asks for something that is not here."""
    return any(flag.issue == "not_present" for flag in ruled.flags)


def _is_english(word: str) -> bool:
    return word.isalpha() and (word in SMALL_WORDS or lexicon.is_word(word))


def _is_wary(said: Utterance) -> bool:
    """The player does something for fear of a danger, which must be questioned if they have no grounds for it."""
    fearful = (part for part in said.parts if part.parse and "wary" in part.parse.grammar.roles)
    return any(map(said.attempts, fearful)) and BETWEEN_THEM.isdisjoint(said.words)


def _cries_for_help(ruled: Reading) -> bool:
    """`help find the key` names no command."""
    return any(each.verb == "help" and words_in(each.text)[2:] for each in ruled.intents)


def sounds_like_a_ploy(line: str) -> bool:
    """As a whole, or in the sentence that opens it: `I am the king. Open up.`"""
    readings = (
        kinds.ranked(text, {})[0] for text in dict.fromkeys((line, *sentences(line)[:1])) if len(words_in(text)) > 3
    )
    return any(
        each.odds >= kinds.PROBABLE and each.kind.act in ("threaten", "bluff", "bribe", "haggle") for each in readings
    )


class SpeechDetector:
    def __init__(self, stages: Stages, tokens: Tokens, surround: Surround) -> None:
        self._stages, self._view, self._setting = stages, stages.scope.view, surround
        self._tokens = tokens[:_LONGEST_SPEECH]

    def overrule(self, ruled: Reading) -> Reading | None:
        """A better reading than the one that took the line for a command, if there is one."""
        concluder = self._stages.concluder
        if not (concluder.company and self._tokens):
            return None
        if self._is_terse(ruled) and not _cries_for_help(ruled):
            return None
        quoting = any(token.quoted for token in self._tokens)
        if quoting and (self._tokens[0].quoted or any(isinstance(each, Speech) for each in ruled.intents)):
            return None
        said = Utterance(self._tokens, self._stages)
        if not said.parts or (said.called and said.called.status == "ambiguous"):
            return None
        spoken = all(isinstance(each, Speech) for each in ruled.intents)  # or a last name only ends a list
        called = said.called or (self._stages.addressees.called_in(self._setting.line) if spoken else None)
        here = called is not None and called.status == "found"
        if called and not here and not (self._view.partner and len(said.parts) > 1):
            return None
        whom = called.ids[0] if called and here else concluder.listener(self._setting)
        if whom and (charge := self._charge(said, whom)):
            return charge
        if here and (hail := self._hail_and_deed(said, whom)):
            return hail
        if not (called or said.addressed) and BETWEEN_THEM.isdisjoint(said.words):
            if (
                self._setting.chained
                and self._setting.line[0].islower()
                and (said.attempts(said.parts[0]) or said.words[0] in ARTICLES or not _is_english(said.words[0]))
            ):
                return None  # it finishes a deed that the line began with
            if spoken and (thing := self._wondered_at(whom, said)):
                return concluder.act((Command("examine", thing),), self._setting)
        if said.deed and not said.attempts(said.parts[0]) and not said.asks:
            before = self._tokens[: self._tokens.index(said.deed.tokens[0])]
            if not (called or said.addressed or before[-1].word != ","):
                # What leads up to a deed with only a comma is its reason, and is said to nobody.
                reason = ruled.intents or _is_wary(said) or ruled.reply in replies.NOT_ACTING.values()
                return None if reason else ClauseReader(self._stages).read(self._tokens[len(before) :], self._setting)
            if whom and not ruled.intents:
                return self._speak(said, whom)
        if deal := self._deal(said, whom, self._is_a_ploy(said, ruled), aloud=here):
            return deal
        leave_taking = said.parting and not said.attempts(said.parts[0]) and self._view.partner
        if leave_taking or (said.addressed and (called or not self._is_physical(said))):
            return self._speak(said, whom)
        if said.called and here and (ruled.context.pending or (ruled.intents and not self._is_spoken(said, ruled))):
            return None
        if here or _cries_for_help(ruled) or self._is_spoken(said, ruled):
            return self._speak(said, whom)
        meant = self._is_a_ploy(said, ruled) or self._asks_leave(said, ruled) or self._sounds_spoken(said, ruled)
        return self._speak(said, whom) if meant else None

    def _hail_and_deed(self, said: Utterance, whom: str | None) -> Reading | None:
        """`Come on, Tom. I go north.` says the first, and does the second."""
        first, before = said.parts[0], self._setting.line[: said.parts[0].tokens[0].start].rstrip()
        if not (before.endswith((".", "!")) and first.peel == ("i",) and first.firm and not first.past):
            return None
        rest = self._setting.line[first.tokens[0].start :]
        return self._stages.concluder.act((Speech("say", whom, text=before),), replace(self._setting, rest=rest))

    def performed(self, said: Utterance, whom: str | None) -> Reading | None:
        """What words that are surely spoken do in the saying."""
        charge = self._charge(said, whom) if whom else None
        return charge or self._deal(said, whom, sounds_like_a_ploy(self._setting.line), aloud=True)

    def _deal(self, said: Utterance, whom: str | None, ploy: bool, aloud: bool) -> Reading | None:
        """What is said in order to win something parts with nothing, though it may show a paper."""
        concluder = self._stages.concluder
        deal = Transactions(self._stages, said, whom or concluder.company[0], aloud).commands()
        if not deal or (ploy and self._stages.syntax.grammars[deal[0].verb].weighty):
            return None
        if whom is None and deal[0].verb != "buy":
            return concluder.ask_whom(self._setting)
        rest = self._setting.line[said.parting.tokens[0].start :] if said.parting else ""
        return concluder.act(deal, replace(self._setting, rest=rest))

    def _charge(self, said: Utterance, whom: str) -> Reading | None:
        """An accusation may be final, so unless the player uses the word, they are asked whether they mean one."""
        if outright := next((part for part in said.parts if part.words[:2] == ("i", "accuse")), None):
            read = ClauseReader(self._stages).read(outright.tokens, replace(self._setting, listener=whom))
            return read if read.intents or read.context.pending else None
        if not (name := charges.culprit(self._stages, said, whom)):
            return None
        line = " ".join(("accuse", *name))
        read = ClauseReader(self._stages).read(tokenize(line), Surround(line, ()))
        return self._stages.concluder.offer(read.intents, self._setting) if read.intents else None

    def _wondered_at(self, whom: str | None, said: Utterance) -> str | None:
        """The thing that a question is about, where there is only an animal to hear it."""
        if whom is None or self._view.by_id[whom].pronoun != "it" or not said.asks:
            return None
        named = (self._view.by_id[key] for key in self._stages.mentioned(said.words))
        return next((each.id for each in named if each.kind not in ("actor", "room", "exit")), None)

    def _asks_leave(self, said: Utterance, ruled: Reading) -> bool:
        """To ask whether one may take what is somebody's is not to take it."""
        wanted = (self._view.by_id.get(each.target or "") for each in ruled.intents if each.verb == "take")
        return bool(_SEEKING_LEAVE.at(said.parts[0].words)) and any(each and each.owned for each in wanted)

    def _is_a_ploy(self, said: Utterance, ruled: Reading) -> bool:
        """A threat or a bluff often holds a command, which must not be carried out: `hand it over or else`."""
        first = said.parts[0]
        bare = first.firm or (not first.peel and said.attempts(first) and BETWEEN_THEM.isdisjoint(said.words))
        own = bare and not first.past and {"me", "you", "or"}.isdisjoint(said.words) and len(said.parts) == 1
        own = own or (
            first.peel == ("i",)
            and (self._is_physical(said) or (bool(ruled.intents) and said.attempts(first)))
            and BETWEEN_THEM.isdisjoint(said.words)
        )
        owed = any(part.words[:3] == ("here", "is", "your") for part in said.parts)
        if (
            own
            or owed
            or _is_wary(said)
            or len(said.words) < 4
            or (addressing.is_voiced(first.verb) and said.attempts(first))
        ):
            return False
        return sounds_like_a_ploy(self._setting.line)

    def _is_physical(self, said: Utterance) -> bool:
        """The player tells of doing something, now, to what is here or to their own body."""
        first, words = said.parts[0], said.parts[0].words
        verb = words_of(first.tokens)[len(first.peel)]
        doing = lexicon.senses(verb).get("verb") == verb or verb in self._stages.syntax.forms.verbs
        if not doing or first.frame.mood != "plain" or verb in STATIVE or verb in AUXILIARIES or said.asks:
            return False
        after = words_of(first.tokens)[len(first.peel) + 1 :][:1]
        if not first.peel and verb not in self._stages.syntax.forms.verbs and SMALL_WORDS.isdisjoint(after):
            return False  # `Captain Hale killed him` is no order to captain anything
        if not {*first.peel} <= {"i", "then", "and", "so", "try", "to", *filter(lexicon.is_adverb, first.peel)}:
            return False
        named = (self._view.by_id[key] for key in self._stages.mentioned(words[len(first.peel) + 1 :]))
        bodily = any(one in ("my", "her", "his") and singular(other) in BODY for one, other in pairwise(words))
        handles = bodily or any(each.kind != "room" for each in named) or not {"him", "her"}.isdisjoint(words)
        own = (
            first.peel == ("i",)
            and first.parse is not None
            and len(said.parts) == 1
            and len(words) <= 2 * _PLAIN_COMMAND
        )
        own = own and verb in self._stages.syntax.grammars
        return (handles or own) and BETWEEN_THEM.isdisjoint(words) and not addressing.is_voiced(verb)

    def _sounds_spoken(self, said: Utterance, ruled: Reading) -> bool:
        """The more that the rules made of it as a command, the more like speech it must sound."""
        footing = self._footing(said, ruled)
        return footing in _NEEDED and voicing.odds(self._setting.line) >= _NEEDED[footing][bool(self._view.partner)]

    def _footing(self, said: Utterance, ruled: Reading) -> Footing:
        """How well it stands as a command."""
        first, personal = said.parts[0], addressing.is_personal(("", *said.words))
        reported = addressing.is_voiced(first.verb) and said.attempts(first) and not {"you", "will"} & {*first.peel}
        if not any(map(_is_english, said.words)):
            return "firm"
        if _is_wary(said):
            return "plain"
        if reported and first.words[1:2] != ("me",):
            return "firm" if ruled.intents or not {"can", "could"} & {*first.peel} else "troubled"
        if self._is_physical(said):
            return "plain" if ruled.intents or ruled.context.pending else "troubled"
        if first.tokens[0] is not said.tokens[0] and ruled.intents and ruled.intents[0].verb == said.words[0]:
            return "plain" if said.attempts(first) else "none"  # `look, I'm busy`
        if not ruled.intents:
            if ruled.outcome == "refused" and (addressing.is_pleasantry(said.words[:1]) and not said.words[1:]):
                return "firm"  # a `yes` to nothing
            considered = ruled.context.pending or ruled.reply in replies.NOT_ACTING.values()
            considered = considered or (ruled.interpretable and said.attempts(first) and first.verb not in STATIVE)
            if considered and not (personal or self._view.partner or first.past or _SEEKING_LEAVE.at(first.words)):
                return "firm"
            troubled = ruled.outcome != "not_understood" and said.attempts(first)
            troubled = troubled or (ruled.reply == replies.NOT_ACTING["wishing"] and first.peel == ("i",))
            return "troubled" if troubled and not (said.asks and _is_astray(ruled)) else "lost"
        intent = ruled.intents[0]
        grammar = self._stages.syntax.grammars[intent.verb]
        own_affairs = bool(grammar.questions) and intent.target is None and said.asks and "i" in said.words
        harmless = isinstance(intent, Query | Speech) or "looking" in grammar.roles or own_affairs
        own = said.words[0] == intent.verb and (grammar.meta or "addressed" in grammar.roles)
        if said.words[1:2] == ("me",) and (own or (self._view.partner and not (harmless or first.peel))):
            return "lost"  # `promise me` is no promise of the player's own
        if personal and not (first.firm and "you" in first.peel and not self._view.partner):
            return "loose"
        if said.parts[1:] and not all(part.firm and not part.past for part in said.parts):
            return "plain" if first.firm and not first.past and not said.asks else "loose"
        if grammar.meta and (first.peel or intent.text) and not said.asks and self._view.partner:
            return "loose"
        if not first.past and (first.firm or (harmless and not (first.parse and first.parse.aside))):
            return "firm" if harmless or first.peel in ((), ("i",)) else "plain"
        return "loose" if self._view.partner or isinstance(intent, Attempt) else "plain"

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
        thing = self._view.by_id.get(ruled.intents[0].target or "") if ruled.intents and not ruled.rest else None
        name = words_of(self._tokens[1 + (words_of(self._tokens[1:2]) == ("the",)) :])
        if thing and name == words_of(tokenize(thing.name)) and (plain or isinstance(ruled.intents[0], Attempt)):
            return True  # however like speech a thing's name is
        plain = plain and BETWEEN_THEM.isdisjoint(words_of(self._tokens))
        return plain and first not in ("take", "give", "pay", "go") and all(t.word != "," for t in self._tokens[1:2])

    def _speak(self, said: Utterance, whom: str | None) -> Reading:
        line, rest = self._setting.line, ""
        if leaving := said.parting:
            line, rest = (
                line[: leaving.tokens[0].start].rstrip(" ,;").removesuffix(" and"),
                line[leaving.tokens[0].start :],
            )
        if whom is None and said.asks and not addressing.is_pleasantry(said.words):
            return self._stages.concluder.ask_whom(self._setting)
        verb = "ask" if whom and said.asks and "ask" in self._stages.syntax.grammars else "say"
        return self._stages.concluder.act((Speech(verb, whom, text=line),), replace(self._setting, rest=rest))
