"""Peels a sentence down to its verb, and tells from the peel whether the player means to act."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tui_rpg.parser.clauses.forms import Forms
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    AUXILIARIES,
    MANNER,
    PARTICLES,
    PREPOSITIONS,
    STEALTHY,
    SUBJECTS,
    Phrases,
)
from tui_rpg.world.directions import direction

Mood = Literal["plain", "asking", "hedged", "negated", "supposing", "wishing"]
"""`asking` is `can I ...?`, which may be courtesy or a real question."""

_RANK: tuple[Mood, ...] = ("plain", "asking", "hedged", "supposing", "wishing", "negated")
_OPENERS: dict[Mood, Phrases] = {
    "plain": Phrases(
        ", . would_you_mind do_you_mind i we you will shall must kindly and so but well alright all_right oh ah "
        "um uh hmm hm ooh fine yes yeah sure "
        "right_, right_then hurry_off_to go_off_to set_off_to "
        "finally afterwards after_that meanwhile actually simply let_us let_me allow_me_to want_to wish_to "
        "would_like_to would_love_to like_to need_to have_to have_got_to got_to am_about_to am_ready_to decide_to "
        "decided_to have_decided_to choose_to opt_to intend_to plan_to mean_to try_to try_and tries_to attempt_to "
        "trying_to attempting_to proceed_to begin_to start_to continue_to manage_to dare_to make_sure_to be_sure_to "
        "do_my_best_to go_ahead_and time_to it_is_time_to it_is_time_i feel_like had_better would_better better "
        "might_as_well may_as_well think_i guess_i suppose_i reckon_i figure_i believe_i guess_we think_we guess_it_is "
        "think_it_is_time_to my_character the_player could_you can_you why_not why_do_not_i why_do_not_we "
        "how_about would_rather take_a_moment_to take_the_time_to stop_to pause_to move_to hurry_to hurry_and "
        "hurry_up_and pause_and stop_and come_on see_if_i_can no_wait wait_no see_if_you_can should_like_to"
    ),
    "asking": Phrases("can_i could_i may_i can_we could_we might_i mind_if_i do_you_mind_if_i"),
    "hedged": Phrases("maybe perhaps should might could can ought_to probably possibly would what_about wonder"),
    "negated": Phrases(
        "do_not does_not did_not will_not would_not should_not must_not can_not could_not shall_not am_not are_not "
        "have_not not never refuse_to decline_to no_way no_need_to avoid resist refrain_from stop_myself "
        "decide_against think_better_of there_is_no_way have_no_intention have_no_wish have_no_desire hate_to "
        "under_no_circumstances forget_about"
    ),
    "supposing": Phrases(
        "should_i should_we shall_i would_i will_i do_i_dare do_i_need do_i_have_to must_i what_if what_happens "
        "what_would what_will what_might if unless suppose supposing imagine hypothetically pretend consider "
        "considering think_about_whether thinking_about thinking_of am_thinking_about am_thinking_of contemplate "
        "wonder_if wonder_whether almost nearly was_going_to was_about_to would_have could_have should_have used_to "
        "is_it_safe is_it_possible is_it_ok is_it_okay is_it_wise is_it_worth is_it_a would_it why_would why_should "
        "how_do_i how_can_i how_would_i someday one_day tomorrow later yesterday am_tempted dream_of dream_about "
        "dream_that did_i have_i already have_already"
    ),
    "wishing": Phrases(
        "wish if_only magically teleport become transform_into turn_into morph_into conjure spawn am_now "
        "now_have win_the_game levitate out_of_nowhere"
    ),
}
_BEFORE_A_VERB = Phrases("am_going_to are_going_to going_to go_and go come_and come do")
_BEFORE_A_PARTICIPLE = Phrases("am are try start begin keep continue")
_CLAIMS = ("find", "found", "discover", "spot", "notice", "gain", "receive", "win", "own", "summon")
_RETRACTIONS = Phrases(
    "never_mind nevermind nvm just_kidding scratch_that forget_it no_thanks or_not in_my_imagination"
)
_DEFERRALS = Phrases(
    "alone be untouched where_it_is later tomorrow someday yesterday some_other_time in_my_dreams not "
    "just_kidding or_not eventually"
)

FRAME_WORDS = frozenset().union(*(phrases.words for phrases in _OPENERS.values()))


@dataclass(frozen=True)
class Frame:
    core: Tokens
    mood: Mood = "plain"
    stealthy: bool = False
    subject: bool = False
    """The sentence began with `I`, `we` or `you`."""


def graver(one: Mood, other: Mood) -> Mood:
    return max(one, other, key=_RANK.index)


def _is_verb(word: str) -> bool:
    return lexicon.senses(word).get("verb") == word


def is_deferred(words: Words, rest: Words, scope: ViewIndex) -> bool:
    """The clause, or the line, ends by taking it back: `eat the apple later`, `eat it... never mind`."""
    # In `take the pie for later` it is the purpose that waits, and a forget-me-not is only a flower.
    aimed = any(one == "to" and _is_verb(other) for one, other in pairwise(words[1:]))
    if words[-2:-1] == ("for",) or (words[-1] == "later" and aimed):
        words = words[:-1]
    words = next((words[: -len(name)] for name in scope.compounds if words[-len(name) :] == name), words)
    line = tuple(word for word in (*words, *rest[:6]) if word not in (".", ",", "?"))
    return any(
        (size < len(words) and words[-size:] in _DEFERRALS) or line[-size:] in _RETRACTIONS for size in (1, 2, 3)
    )


class Framer:
    def __init__(self, forms: Forms, scope: ViewIndex) -> None:
        self.verbs, self._forms, self._scope = forms.verbs, forms, scope

    def verb(self, word: str) -> str | None:
        """The game's verb that the word is, or is an inflection of."""
        if word in self.verbs:
            return word
        if (word,) in MANNER or word in AUXILIARIES or (self._scope.is_name(word) and not word.endswith("ing")):
            return None
        stem = lexicon.infinitive(word)
        return stem if stem in self.verbs else None

    def is_manner(self, word: str) -> bool:
        return lexicon.is_adverb(word) and word not in self.verbs and not self._scope.is_name(word)

    def unframe(self, tokens: Tokens) -> Frame:
        words = words_of(tokens[:40])
        mood: Mood = "plain"
        at = 0
        while at < len(words) - 1:
            size, opener = self._opener(words, at)
            if not size or (at + size == len(tokens) and opener == "plain") or words[at + 1] == "?":
                break
            mood, at = graver(mood, opener), at + size
        peel, core = words[:at], tokens[at:]
        subject = not SUBJECTS.isdisjoint(peel)
        if subject and len(core) > 2 and core[0].word in _CLAIMS:
            invented = core[1].word in ("a", "an", "some", "myself") or amounts.count_at(words_of(core[1:2]))
            mood = graver(mood, "wishing" if invented else "plain")
        if len(core) > 2 and words_of(core[:2]) in (("think", "about"), ("think", "of")):
            mood = graver(mood, "supposing" if lexicon.is_participle(core[2].word) else "plain")
        if core and (core[0].word != "using" or subject) and (verb := self.verb(core[0].word)):
            # `I ate the pear` may be a move or only a report.
            mood = graver(mood, "plain" if core[0].word == verb or core[0].word.endswith(("ing", "s")) else "asking")
            core = (core[0]._replace(word=verb), *core[1:])
        return Frame(core, mood, not STEALTHY.isdisjoint(peel), subject)

    def _opener(self, words: Words, at: int) -> tuple[int, Mood]:
        word = words[at]
        if word == "i" and words[at + 1] in (",", ".", "then", "and"):
            return 0, "plain"
        size, mood = max((phrases.at(words, at), mood) for mood, phrases in _OPENERS.items())
        if word == "suppose" and words[at - 1 : at] != ("i",):
            return 1, "supposing"
        if size == 1 and word != "i" and word in self.verbs and not self._acts(words, at + 1) and mood != "plain":
            # A verb of this world outranks the same word as a mere turn of phrase.
            size = 0
        if (
            size > 1
            and words[at + size - 1] == "to"
            and word in self.verbs
            and mood == "plain"
            and not self._acts(words, at + size)
        ):
            size = 0
        if size:
            return size, mood
        if (size := _BEFORE_A_VERB.at(words, at)) and self._acts(words, at + size):
            return size, "plain"
        if _BEFORE_A_PARTICIPLE.at(words, at):
            after = next((w for w in words[at + 1 :] if not self.is_manner(w) and (w,) not in MANNER), "")
            if lexicon.is_participle(after) and self.verb(after) and not self._is_idiom(words[at:]):
                return 1, "plain"
        size = MANNER.at(words, at) or int(self.is_manner(word))
        if size and word not in self.verbs and not self._scope.is_name(word):
            return size, "plain"
        return 0, "plain"

    def _is_idiom(self, words: Words) -> bool:
        """Its first two words are a whole command, and end the clause: `keep going`."""
        ended = words[2:3] in ((), (".",), (",",), ("and",), ("then",))
        return ended and any(not (fit.lacking or fit.spans) for fit in self._forms.fits(words[:2]))

    def _acts(self, words: Words, at: int) -> bool:
        """A verb stands there, and can't be taken for a direction or a thing."""
        while at < len(words) and self.is_manner(words[at]):
            at += 1
        if at >= len(words):
            return False
        word = words[at]
        if word in PARTICLES or word in ARTICLES or word == "i" or direction(word) or PREPOSITIONS.at(words, at):
            return False
        followed = at + 1 < len(words) and words[at + 1] in ARTICLES
        return self.verb(word) is not None and (followed or not self._scope.is_name(word))
