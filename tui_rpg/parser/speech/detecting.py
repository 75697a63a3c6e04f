"""In company, a line that is not clearly a command of the player's own is said to whoever is there, whole."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from tui_rpg.english import sentences, singular
from tui_rpg.english import words as words_in
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.reading import Choice, Offer, Reading
from tui_rpg.parser.speech import addressing, charges, forms, kinds
from tui_rpg.parser.speech.kinds import Kinded
from tui_rpg.parser.speech.transactions import Transactions
from tui_rpg.parser.speech.utterance import BETWEEN_THEM, STATIVE, Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, BODY, SMALL_WORDS, Phrases, listed
from tui_rpg.rules.intents import Attempt, Command, Intent, Speech
from tui_rpg.world.fields import PLAYER

_LONGEST_SPEECH = 120
_SEEMING = listed("seems sounds smells needs misses wants says thinks knows likes loves hates")
_PLAIN_COMMAND = 5
_SEEKING_LEAVE = Phrases("can_i could_i may_i i_want_to_be i_would_like_to_be")
_CRIES = Phrases("watch_out look_out_for save_me save_us")
_ENQUIRIES = Phrases("who_is who_are where_is where_are what_is_going_on what_is_happening")


def _is_astray(ruled: Reading) -> bool:
    """It asks for something that is not here."""
    return any(flag.issue == "not_present" for flag in ruled.flags)


def _is_english(word: str) -> bool:
    return word.isalpha() and (word in SMALL_WORDS or lexicon.is_word(word))


def _is_wary(said: Utterance) -> bool:
    """The player does something for fear of a danger, which must be questioned if they have no grounds for it."""
    fearful = (part for part in said.parts if part.parse and "wary" in part.parse.grammar.roles)
    return any(map(said.attempts, fearful)) and BETWEEN_THEM.isdisjoint(said.words)


def _is_a_deed(form: forms.SentenceForm) -> bool:
    """It is an order, or the player's own doing: `I climb up`, but not `I climbed up`, `I can climb` or `I like it`."""
    said = words_of(form.clause)
    if form.mood != "statement":
        return (form.mood == "order" and not form.head) or (
            form.mood in ("whether", "leave") and form.person == "speaker"
        )
    if said[0] != "i" or form.tense == "past" or form.denies:
        return False
    verb = next(word for word in (*said[1:], "") if word not in ("just", "really") and not lexicon.is_adverb(word))
    under_way = verb in ("am", "will") and form.tense != "future" and any(map(lexicon.is_participle, said[2:3]))
    return under_way or verb == "will" or not (verb in AUXILIARIES or verb in STATIVE - {"find"})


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
        asked_for = words_of(self._tokens)[1:2] == ("me",) and any(
            each.target == PLAYER and "addressed" in self._stages.syntax.grammars[each.verb].roles
            for each in ruled.intents
        )  # `promise me` is no promise of the player's own
        if asked_for or any(
            each.verb == "help" and (words_in(each.text)[2:] or sentences(self._setting.line)[1:])
            for each in ruled.intents
        ):
            # `help me find the key` names no command, and is for whoever is there.
            said_aloud = Speech("say", concluder.listener(self._setting), text=self._setting.line)
            return concluder.act((said_aloud,), replace(self._setting, rest=""))
        cried = bool(self._view.partner and _CRIES.at(words_of(self._tokens)))
        if self._is_terse(ruled) and not cried:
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
        if (cried and not any(each.target for each in ruled.intents)) or self._only_opens_like_a_command(said, ruled):
            return self._speak(said, whom)
        if whom and (charge := self._charge(said, whom)):
            return charge
        if not (called or said.addressed) and BETWEEN_THEM.isdisjoint(said.words):
            if (
                self._setting.chained
                and self._setting.line[0].islower()
                and (said.attempts(said.parts[0]) or said.words[0] in ARTICLES)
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
        if self._argues(said) or self._asks_leave(said, ruled):
            return self._speak(said, whom)
        if deal := self._deal(said, whom, self._is_a_ploy(said, ruled)):
            return deal
        if self._is_a_ploy(said, ruled) or (self._view.partner and self._has_the_form_of_talk(said, ruled)):
            return self._speak(said, whom)
        if not called and self._is_physical(said):
            return None
        if self._is_spoken(said, ruled) or said.addressed or (here and not said.called):
            return self._speak(said, whom)
        if said.called and here:
            return None if ruled.intents or ruled.context.pending else self._speak(said, whom)
        return self._speak(said, whom) if self._is_talk(said, ruled) or self._sounds_spoken(said, ruled) else None

    def performed(self, said: Utterance, whom: str | None) -> Reading | None:
        """What words that are surely spoken do in the saying."""
        return (self._charge(said, whom) if whom else None) or self._deal(
            said, whom, sounds_like_a_ploy(self._setting.line)
        )

    def _deal(self, said: Utterance, whom: str | None, ploy: bool) -> Reading | None:
        """What is said in order to win something parts with nothing, though it may show a paper."""
        concluder = self._stages.concluder
        deal = Transactions(self._stages, said, whom or concluder.company[0]).commands()
        if not deal or (ploy and self._stages.syntax.grammars[deal[0].verb].weighty):
            return None
        if whom is None and deal[0].verb != "buy":
            return concluder.ask_whom(self._setting)
        rest = self._setting.line[said.parting.tokens[0].start :] if said.parting else ""
        return concluder.act(deal, replace(self._setting, rest=rest))

    def _only_opens_like_a_command(self, said: Utterance, ruled: Reading) -> bool:
        """In the midst of talk, a verb with no object is followed by words that are no deed: `I agree. It is late.`"""
        if not (self._view.partner and ruled.intents and said.parts[1:]) or said.called or said.parting:
            return False
        intent, grammar = ruled.intents[0], self._stages.syntax.grammars[ruled.intents[0].verb]
        if intent.target or not isinstance(intent, Command) or grammar.meta or "looking" in grammar.roles:
            return False
        if any(word.isdigit() for word in words_in(intent.text)):
            return False  # `key in 5, 0, 8`
        later = said.parts[2:] if said.parts[0].words == ("yes",) and said.parts[2:] else said.parts[1:]
        return not any(said.attempts(part) and BETWEEN_THEM.isdisjoint(part.words) for part in later)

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

    def _argues(self, said: Utterance) -> bool:
        """In the midst of talk, a long statement leads up to an order, which is then the listener's to obey."""
        if self._view.partner and said.words[:2] == ("go", "on") and said.asks:
            return True  # `Go on, then, what is it?`
        opening, *rest = sentences(self._setting.line)
        form = forms.of(opening)
        reasoned = form.mood == "statement" and form.person != "speaker" and len(form.clause) > _PLAIN_COMMAND
        ordered = bool(rest) and forms.of(rest[0]).mood == "order"
        return bool(self._view.partner) and reasoned and ordered and not (said.deed or _is_wary(said))

    @cached_property
    def _kind(self) -> Kinded:
        return kinds.ranked(self._setting.line, {})[0]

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

    def _has_the_form_of_talk(self, said: Utterance, ruled: Reading) -> bool:
        """In the midst of talk, the rules made nothing firm of it, and none of its clauses tells of a deed."""
        if isinstance(pending := ruled.context.pending, Offer) and pending.intents[0].target == self._view.player.id:
            return "me" in said.words
        strained = [
            isinstance(each, Attempt) or (each.target is None and len(said.words) > _PLAIN_COMMAND)
            for each in ruled.intents[:1]
        ]
        if not all(strained) or _is_wary(said) or any(isinstance(each, Speech) for each in ruled.intents):
            return False
        form = forms.of(self._setting.line)
        if (
            form.asks
            and form.person == "speaker"
            and any(self._stages.syntax.grammars[e.verb].meta for e in ruled.intents)
        ):
            return False  # `how long have I got?` is for the game
        if ruled.intents and ruled.intents[0].target is None and "?" in said.words and not said.parts[0].firm:
            return True
        spoken = [part for part in said.parts if part is not said.parting]
        clauses = forms.of_each_clause(self._setting.line[: said.parting.tokens[0].start if said.parting else None])
        telling = [each for each in clauses if each.mood != "scrap"]
        return bool(telling) and not any(map(_is_a_deed, telling)) and not any(part.firm for part in spoken)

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
        """The rules made nothing firm of it, and it is a statement, or the reader knows it for something said."""
        first, partner = said.parts[0], self._view.partner
        if ruled.intents:
            return bool(partner) and self._is_mined(said, ruled.intents[0])
        if isinstance(ruled.context.pending, Choice) or not any(map(_is_english, said.words)):
            return bool(partner) and not ruled.context.pending and self._kind.odds >= kinds.SURE
        misspelt = said.tokens[0].corrected and len(said.words) < 3 and self._kind.odds >= kinds.PROBABLE
        if partner and (ruled.outcome == "not_understood" or misspelt) and not (ruled.interpretable and first.parse):
            return misspelt or len(said.words) > 2 or said.words[0] in SMALL_WORDS or self._kind.odds >= kinds.LIKELY
        if ruled.reply in replies.NOT_ACTING.values() or first.frame.mood == "hedged":
            return bool(partner) and not BETWEEN_THEM.isdisjoint(said.words)
        if _is_wary(said):
            return False
        if not said.attempts(first):
            stated = not any(part.firm for part in said.parts) and not first.frame.subject
            return len(said.words) > 2 and (stated or bool(partner))
        if not partner or any(token.corrected for token in said.tokens[:1]):
            return False
        # A short command whose object isn't here is still a command. Anything looser is for the listener.
        plain = first.parse is not None and len(said.words) - len(first.peel) <= _PLAIN_COMMAND and len(said.parts) == 1
        if plain and BETWEEN_THEM.isdisjoint(said.words) and {"can", "like", "will"}.isdisjoint(first.peel):
            return self._kind.odds >= kinds.SURE
        return bool(ruled.flags) or ruled.outcome != "confirm"

    def _is_mined(self, said: Utterance, intent: Intent) -> bool:
        """A command was got from the line only by passing over much of it: `you smell like a stable`."""
        first, grammar = said.parts[0], self._stages.syntax.grammars[intent.verb]
        if isinstance(intent, Speech) and intent.target is None and first.verb == "call":
            return not BETWEEN_THEM.isdisjoint(said.words)  # `call me Ash`
        if isinstance(intent, Speech | Attempt) or len(said.words) < 2:
            return False
        aimless = intent.target is None or intent.target not in self._stages.mentioned(said.words)
        if said.asks and len(said.words) > _PLAIN_COMMAND and "looking" in grammar.roles and aimless:
            return "i" not in said.words  # `what is the mayor doing about it?`
        if "travel" in grammar.roles and first.peel[-1:] == ("am",) and len(said.parts) > 1:
            return True  # `I'm going that way, so I'll look`
        objects = [key for key in (intent.target, intent.second) if key not in (None, self._view.room.id, PLAYER)]
        for_them = first.peel[-1:] == ("you",) and len(first.peel) > 1
        if for_them or ("me" in said.words[1:3] and not (grammar.meta or "looking" in grammar.roles)):
            return not (objects and for_them) or self._kind.odds >= kinds.PROBABLE
        loose = not first.firm or first.parse is None or bool(first.parse.aside) or first.parse.cost > 0.5
        wordy = bool(first.parse) and (loose or bool({"will", "we", "you"} & {*first.peel}))
        return (
            not objects
            and wordy
            and not (grammar.meta and said.asks and "we" not in said.words)
            and (self._kind.odds >= kinds.LIKELY or not first.peel[:1] or len(said.parts) > 1)
            and (bool(first.peel) or first.tokens[0].word != first.verb)
        )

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
        unsettled = ruled.outcome == "confirm" or any(isinstance(each, Attempt) for each in ruled.intents)
        if partner and unsettled and _SEEKING_LEAVE.at(first.words):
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
            line, rest = (
                line[: leaving.tokens[0].start].rstrip(" ,;").removesuffix(" and"),
                line[leaving.tokens[0].start :],
            )
        if whom is None and said.asks and not addressing.is_pleasantry(said.words):
            return self._stages.concluder.ask_whom(self._setting)
        verb = "ask" if whom and said.asks and "ask" in self._stages.syntax.grammars else "say"
        return self._stages.concluder.act((Speech(verb, whom, text=line),), replace(self._setting, rest=rest))
