"""Tells from the shape of a line's parts whether it is something done or something said."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from tui_rpg.parser.clauses.framing import Frame
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.nouns.phrases import NounPhrase
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Tokens, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES, PREPOSITIONS, REMARKS, Phrases, listed
from tui_rpg.world.directions import direction

_MOST_PARTS = 8
STATIVE = listed(
    "like love hate want need prefer think know hope believe suppose guess feel wish mean remember see understand "
    "agree doubt miss own live work come bet promise swear thank appreciate admire enjoy find"
)
"""Verbs that tell how things are with the speaker, and do nothing."""
BETWEEN_THEM = listed("you your yours yourself me ye thee thou thy us")
_YOU = listed("you your yours")
_FILLERS = Phrases(
    "wait look listen see hang_on hold_on hold_up come_on well oh ah um uh hmm so but and ok okay right alright now "
    "then please hey actually anyway honestly here there_there"
)
_ASSENTS = Phrases("yes yes_please yeah sure no no_thanks")
_TAGGED = listed("you he she it they we i")
_LEAD_INS = listed("but and so oh well ok okay then now please")
_COURTESIES = Phrases("if_you_please if_you_can if_you_would will_you would_you thank_you see_if_you_can")
_REQUESTING = Phrases("can_you could_you would_you will_you do_you_mind")
_SOCIAL = Phrases(
    "do_not_worry do_not_cry do_not_be do_not_fret do_not_give_up never_fear no_worries no_problem cheer_up calm_down "
    "i_promise i_swear i_am_sorry i_am_so_sorry i_apologise_for i_apologize_for forgive_me trust_me believe_me "
    "leave_it_to_me leave_it_with_me count_me_in count_on_me good_luck well_done take_care welcome congratulations "
    "i_will_help i_can_help i_will_do_it i_can_do_that i_will_try_my i_will_do_my_best_to_help i_will_take_the_job "
    "i_will_take_the_case i_will_look_into_it i_will_see_what i_will_be_back happy_to glad_to let_me_help "
    "tell_the_truth own_up admit_it come_clean stop_lying go_on keep_talking take_it_easy "
    "liar that_is_a_lie i_am_here_about i_am_here_for i_am_here_to i_have_come_about i_have_come_for i_have_come_to "
    "i_came_about i_am_new my_name_is i_was_sent i_was_told"
)
_CONFIDING = Phrases("i_did_not i_have_not i_never how_can_i how_do_i how_could_i watch_out look_out_for")
_PLEAS = Phrases(
    "let_me_pass let_me_through let_me_in let_me_out let_me_cross let_me_by come_home come_back come_with_me "
    "come_out time_to_come_home look_what_i_found guess_what i_would_like_to_help i_want_to_help can_i_help "
    "sounds_good sounds_fair keep_the_change"
)
_UNDERTAKINGS = listed("find look search hunt bring fetch return help tell sort fix keep catch track")
_TRAVEL = ("go", "go_to", "go_back", "leave", "enter")


@dataclass(frozen=True)
class SpokenPart:
    """The words between two stops."""

    tokens: Tokens
    frame: Frame
    parse: Parse | None
    stop: str

    @cached_property
    def words(self) -> Words:
        words = words_of(self.tokens)
        return words[next((at for at, word in enumerate(words) if word not in _LEAD_INS), 0) :]

    @property
    def peel(self) -> Words:
        return words_of(self.tokens[: len(self.tokens) - len(self.frame.core)])

    @property
    def verb(self) -> str:
        return self.frame.core[0].word

    @property
    def past(self) -> bool:
        typed = self.tokens[len(self.peel)].word
        if typed in ("am", "are") or (self.parse and self.verb == typed and not self.frame.subject):
            return False
        return lexicon.infinitive(typed) != typed and not typed.endswith(("ing", "s"))

    @property
    def firm(self) -> bool:
        """It is a whole command as it stands, with no free words."""
        return bool(self.parse and self.parse.clean and not self.parse.text and not self.parse.doubtful)


class Utterance:
    def __init__(self, tokens: Tokens, stages: Stages) -> None:
        self._stages, self._partner = stages, stages.scope.view.partner
        self.tokens, self.words = tokens, words_of(tokens)
        called = stages.addressees.called(tokens)
        self.called: NounPhrase | None = called[0] if called else None
        self.parts: list[SpokenPart] = []
        # In `Thanks, Tom. Go north` the name closes a sentence, and what follows is no order to him.
        before = self.words[: len(tokens) - len(called[1])] if called else ()
        closed = addressing.is_pleasantry(self.words) and before[-1:] == (".",)
        pieces = _pieces(called[1] if called and not closed else tokens)[:_MOST_PARTS]
        for piece, stop in (*pieces[:-1], *(each for last in pieces[-1:] for each in self._and_leaves(*last))):
            words = words_of(piece)
            if len(pieces) > 1 and (named := stages.addressees.person(words, by_name=True)) and named.status == "found":
                # A name at the end of a list is only one of its items.
                listing = self.parts and self.attempts(self.parts[0]) and self.parts[0].words not in _ASSENTS
                self.called = self.called or (None if listing else named)
            elif len(pieces) == 1 or words not in _FILLERS:
                frame = stages.framer.unframe(piece)
                frame = frame if frame.core else Frame(piece, frame.mood)
                self.parts.append(SpokenPart(piece, frame, stages.verbs.best(stages.split(frame.core)[0]), stop))

    def _and_leaves(self, piece: Tokens, stop: str) -> list[tuple[Tokens, str]]:
        """`I wish him luck and head east` is a leave-taking, and then a going."""
        words = words_of(piece)
        if words[0] == "i" and words[1:2] and words[1] in STATIVE and "and" in words[2:-1]:
            at = words.index("and")
            going = self._stages.verbs.best(piece[at + 1 :])
            if going and going.clean and going.grammar.name in _TRAVEL:
                return [(piece[:at], "."), (piece[at + 1 :], stop)]
        return [(piece, stop)]

    @property
    def asks(self) -> bool:
        """It ends in a real question, not in a tag such as `didn't you?`."""
        if not self.parts:
            return False
        last = self.parts[-1].words
        if len(self.parts) > 1 and len(last) < 4 and last[0] in AUXILIARIES and last[-1] in _TAGGED:
            return False
        opens = any(addressing.is_question(part.words) and part.words[0] != "have" for part in self.parts[:1])
        return opens or "?" in self.words or addressing.is_request(self.words)

    def attempts(self, part: SpokenPart) -> bool:
        """The part opens with a verb that the player could be doing, whether or not the game has it."""
        words = words_of(part.frame.core)
        if part.past or part.frame.mood not in ("plain", "asking", "hedged") or _SOCIAL.at(part.words):
            return False
        if part is not self.parts[0] and part.tokens[0].word == f"{part.verb}s":
            return False  # `he is tall, eats sweets`
        if part.firm:
            return True
        if (
            words[0] in AUXILIARIES
            or REMARKS.at(words)
            or addressing.is_question(words)
            or addressing.is_pleasantry(words)
        ):
            return False
        if words[0] in self._stages.syntax.forms.verbs or direction(words[0]):
            return AUXILIARIES.isdisjoint(words[1:2]) and not (words[0] == "here" and words[2:3] in (("is",), ("are",)))
        stated = self._stages.scope.is_name(words[0]) or not AUXILIARIES.isdisjoint(words[1:4])
        acts = lexicon.senses(words[0]).get("verb") == words[0] or lexicon.is_participle(words[0])
        return not stated and (acts or bool(PREPOSITIONS.at(words)))

    @property
    def addressed(self) -> bool:
        """It could only be meant for a listener, whatever command might be mined from it."""
        if not self.parts:
            return False
        first = self.parts[0]
        if self.parting and addressing.is_pleasantry(self.words) and self.words[0] not in ("yes", "yeah", "no", "nope"):
            return True
        if first.words in _PLEAS or (self._partner and _CONFIDING.at(first.words)):
            return True
        if self.attempts(first) and not first.peel and (first.firm or (first.parse and first.parse.text)):
            return self._shares(first) and not addressing.is_voiced(first.verb) and not first.firm
        if addressing.is_voiced(first.verb) and self.attempts(first) and not {"you", "will"} & {*first.peel}:
            return False
        if first.words[0] == "you" and not self._accuses(first):
            return False
        return any(map(self._addresses, self.parts))

    def _addresses(self, part: SpokenPart) -> bool:
        words = part.words
        if words in _COURTESIES:
            return False
        if _SOCIAL.at(words):
            return words[:2] != ("go", "on") or (len(words) == 2 and bool(self._partner))
        if words[0] == "you":
            return self._accuses(part)
        if _REQUESTING.at(words):
            # `could you open the box` is also how a courteous player gives a command.
            asked = bool(self._partner) and part.stop == "?"
            return not self.called and (asked or not part.firm) and (asked or not self._is_for_the_game(part))
        if part.frame.subject and self._partner and self._reports_or_promises(part):
            return True
        return self._shares(part) and not (part.firm and not part.past and "will" not in part.peel)

    def _is_for_the_game(self, part: SpokenPart) -> bool:
        core = words_of(part.frame.core)
        return addressing.is_voiced(core[0]) and "me" not in core

    def _reports_or_promises(self, part: SpokenPart) -> bool:
        if part.past:
            return True
        sought = not part.firm or (part.parse is not None and part.parse.grammar.name == "go_to")
        return sought and ("need" in part.peel or (bool({"will", "can"} & {*part.peel}) and part.verb in _UNDERTAKINGS))

    def _shares(self, part: SpokenPart) -> bool:
        """It speaks of the listener."""
        words = part.words
        return any(
            word in _YOU and not any(_COURTESIES.at(words, start) for start in range(max(at - 2, 0), at + 1))
            for at, word in enumerate(words)
        )

    def _accuses(self, part: SpokenPart) -> bool:
        """A `you` that is the listener, as in `you lied`, and not the player, as in `you open the door`."""
        if part.past or part.stop == "?" or part.frame.mood in ("negated", "hedged", "supposing"):
            return True
        contracted = any(one.start == other.start for one, other in pairwise(part.tokens[:4]))
        if part.words[1:2] == ("are",) and (self._partner or not part.firm or "lying" in part.words or contracted):
            return True
        if {"must", "need", "have", "better"} & {*part.peel} or "me" in part.words:
            return True
        seeming = part.verb in ("look", "sound", "seem", "smell", "know", "make") and not part.firm
        return not self.attempts(part) or (seeming and not any(PREPOSITIONS.at((word,)) for word in part.words))

    @property
    def deed(self) -> SpokenPart | None:
        """A later part in which the player tells what they do: `Hold still. I pick him up.`"""
        for part in self.parts[1:]:
            doing = "i" in part.peel and all(
                word in _LEAD_INS or word == "i" or lexicon.is_adverb(word) for word in part.peel
            )
            known = part.tokens[len(part.peel)].word in self._stages.syntax.forms.verbs and part.verb not in STATIVE
            if (
                doing
                and known
                and lexicon.infinitive(part.verb) == part.verb
                and part.parse
                and not part.parse.text
                and BETWEEN_THEM.isdisjoint(part.words)
            ):
                return part
        return None

    @property
    def parting(self) -> SpokenPart | None:
        """A last sentence that is done and not said: `Thanks, Tom. Go north.`"""
        if self.deed:
            return self.deed
        if len(self.parts) < 2 or not (last := self.parts[-1]).firm or not last.parse:
            return None
        apart = self.parts[-2].stop != "," or last.tokens[0].word == "then" or not last.parse.fit.spans
        apart = apart or bool(last.parse.target and direction(last.parse.target.ids[0]))
        own = last.peel in ((), ("then",), ("i",), ("then", "i"), ("i", "will")) and last.verb != "come"
        return last if apart and own and last.parse.grammar.name in _TRAVEL else None


def _pieces(tokens: Tokens) -> list[tuple[Tokens, str]]:
    pieces, start = [], 0
    for at, token in enumerate(tokens):
        if token.word in STOPS and not (at and tokens[at - 1].word in addressing.TITLES):
            pieces.append((tokens[start:at], token.word))
            start = at + 1
    return [(piece, stop) for piece, stop in (*pieces, (tokens[start:], "")) if piece]
