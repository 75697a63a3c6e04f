"""The grammatical form of a sentence: what sort of question or statement it is, and whom it is about.

The encoder hears what a line is about, and blurs this. `Do you like it?` and `I like it` are near neighbours to it.
"""

import re
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.addressing import TITLES
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    AUXILIARIES,
    NEGATIONS,
    PREPOSITIONS,
    QUESTION_WORDS,
    Phrases,
    listed,
)

Mood = Literal[
    "why", "how", "amount", "when", "where", "who", "what", "suppose", "whether", "order", "leave", "statement", "scrap"
]  # fmt: skip
Person = Literal["speaker", "listener", "other"]
Tense = Literal["past", "present", "future"]

_QUOTES = re.compile('["“”]')
_PERSONS: dict[str, Person] = {
    **dict.fromkeys(listed("i we my our"), "speaker"),
    **dict.fromkeys(listed("you your yours u ye ya thou thy"), "listener"),
}
_MOODS: dict[str, Mood] = {
    "why": "why",
    "whence": "where",
    "whom": "who",
    "how": "how",
    "when": "when",
    "where": "where",
    "who": "who",
    "whose": "who",
}
_IDIOMS: tuple[tuple[Phrases, Mood], ...] = (
    (Phrases("what_if suppose supposing what_would_happen what_happens_if imagine"), "suppose"),
    (Phrases("how_come what_makes_you what_made_you what_for"), "why"),
    (Phrases("what_time what_day what_year how_soon how_often how_early how_late"), "when"),
    (Phrases("how_about how_is how_are how_was"), "what"),
)
_LEAD_INS = Phrases(
    "oh ah um uh hmm well so but and then now ok okay alright right yes yeah no hey hi hello look listen please sorry "
    "wait actually anyway honestly just also excuse_me thanks thank_you sure fine sir madam between_us be_honest first"
)
_NO_LEAD_IN = (("no", "one"), ("look", "at"), ("wait", "for"), ("wait", "here"))
_FRAMES = Phrases(
    "tell_me can_you_tell_me could_you_tell_me do_you_know do_you_happen_to_know any_idea i_wonder i_was_wondering "
    "may_i_ask can_i_ask do_you_have_any_idea have_you_any_idea do_you_remember would_you_know"
)
"""These only wrap the question that follows them."""
_BELIEFS = Phrases("i_think i_suppose i_guess i_bet i_reckon i_believe i_expect i_hear i_heard i_am_afraid i_am_sure")
_OPINIONS = Phrases("do_you_think do_you_reckon do_you_suppose is_it_true_that is_it_true would_you_say")
_ORDERS = Phrases(
    "can_you could_you will_you would_you_please would_you_mind would_you_kindly i_want_you_to i_need_you_to "
    "i_would_like_you_to you_need_to you_must you_have_to"
)
_LEAVE = Phrases("can_i could_i may_i might_i let_me mind_if_i do_you_mind_if_i would_you_mind_if_i")
_PRONOUNS = listed("i you we he she they it there that this")
_AFTER_A_VERB = ARTICLES | listed("me us it him them yourself away back here there home")
_URGING = listed("go stop keep start come try")
_CLIPPED = listed("got seen heard been know want fancy need")
"""These open a question that has lost its `do you` or `have you`."""
_STATES = listed("have see hear remember believe imagine feel read be tell ever really like love hope need want")
"""`Can you hear me?` is no order, nor is `love the hat`."""


class SentenceForm(NamedTuple):
    mood: Mood
    person: Person
    tense: Tense = "present"
    denies: bool = False
    clause: Tokens = ()
    """The words that have this form, without what leads up to them."""
    head: int = 0
    """How many of those only set the form, as `could you` does."""

    @property
    def asks(self) -> bool:
        return asks(self.mood)


def asks(mood: Mood) -> bool:
    return mood not in ("order", "leave", "statement", "scrap")


@lru_cache(maxsize=4096)
def of(sentence: str) -> SentenceForm:
    """That of its main clause, which is the first question if it has one."""
    forms = of_each_clause(sentence) or [SentenceForm("scrap", "other")]
    form = max(forms, key=lambda each: (each.mood not in ("statement", "scrap", "order"), each.mood != "scrap"))
    if form.mood == "statement" and sentence.rstrip(' "”!').endswith("?"):
        return form._replace(mood="whether", head=0)
    return form


def of_each_clause(text: str) -> list[SentenceForm]:
    return [_of_a_clause(each, "?" in text) for each in _clauses(tokenize(_QUOTES.sub(" ", text)))]


def _clauses(tokens: Tokens) -> list[Tokens]:
    """A tag, as in `you did, didn't you?`, is not one."""
    ends = [at for at, token in enumerate(tokens) if token.word in STOPS and not _ends_a_title(tokens, at)]
    pieces = [tokens[start + 1 : end] for start, end in zip((-1, *ends), (*ends, len(tokens)), strict=True)]
    found: list[Tokens] = []
    for piece in chain.from_iterable(map(_run_together, pieces)):
        while (size := _LEAD_INS.at(words_of(piece))) and words_of(piece[:2]) not in _NO_LEAD_IN:
            piece = piece[size:]
        if piece and not (found and len(piece) < 4 and piece[0].word in AUXILIARIES and piece[-1].word in _PRONOUNS):
            found.append(piece)
    return found


def _run_together(piece: Tokens) -> list[Tokens]:
    """A question may follow other words with no stop between: `hello there is it far`."""
    said = words_of(piece)
    if said[:1] and (said[0] in QUESTION_WORDS | AUXILIARIES or _FRAMES.at(said)):
        return [piece]
    for at in range(1, len(said) - 2):
        inverted = said[at] in AUXILIARIES and said[at + 1] in ("you", "u", "i", "there")
        inverted = inverted and said[at - 1] not in _PRONOUNS | AUXILIARIES | {"to", "not"} and said[at] != "have"
        if inverted or (said[at] in QUESTION_WORDS and said[at + 1] in AUXILIARIES and said[at] != "who"):
            start = next((each for each in range(max(at - 3, 0), at) if said[each] in QUESTION_WORDS), at)
            return [piece[:start], piece[start:]] if said[start] != "which" and said[start - 1] != "me" else [piece]
    return [piece]


def _inverts(said: Words, at: int) -> bool:
    return said[at] in ("do", "does", "will", "can", "would") and said[at + 1] in _PRONOUNS | {"my", "your"}


def _ends_a_title(tokens: Tokens, at: int) -> bool:
    return at > 0 and tokens[at - 1].word in TITLES


def _of_a_clause(clause: Tokens, marked: bool) -> SentenceForm:
    said = words_of(clause)
    if (size := _FRAMES.at(said)) and said[size:] and said[size] in QUESTION_WORDS | {"if", "whether"}:
        mood = _asked(said[size:]) if said[size] in QUESTION_WORDS else "whether"
        return _form(mood, clause[size:], 1)
    if (size := _OPINIONS.at(said)) and said[size + 1 :]:
        return _form("whether", clause[size:], 0)
    if (size := _BELIEFS.at(said)) and said[size + 1 :] and said[size] in _PRONOUNS | ARTICLES:
        return _form("statement", clause[size + (said[size] == "that" and said[size + 1] not in AUXILIARIES) :], 0)
    if size := _LEAVE.at(said):
        return SentenceForm("leave", "speaker", clause=clause, head=size)
    if (
        (size := _ORDERS.at(said))
        and said[size:]
        and (said[size] not in _STATES or said[size : size + 2] == ("tell", "me"))
    ):
        return SentenceForm("order", "listener", clause=clause, head=size)
    if said[0] == "if" and (main := next((at for at in range(3, len(said) - 1) if _inverts(said, at)), 0)):
        return _form("whether", clause[main:], 1)  # `if I wait does it open`
    if said[0] in QUESTION_WORDS or _IDIOMS[0][0].at(said):
        exclaimed = said[:2] in (("what", "a"), ("what", "an")) or (said[1:2] and said[1] in _PRONOUNS and not marked)
        return _form("statement" if exclaimed and said[:2] != ("what", "you") else _asked(said), clause, 1)
    if PREPOSITIONS.at(said) and said[1:2] and said[1] in QUESTION_WORDS:
        return _form(_asked(said[1:]), clause, 2)
    if said[:2] == ("do", "not") and said[2:3] != ("you",):
        return SentenceForm("order", "listener", denies=True, clause=clause)
    if said[0] == "do" and not marked and said[1:] and said[1] not in _PRONOUNS | ARTICLES | _PERSONS.keys():
        return SentenceForm("order", "listener", clause=clause, head=1)  # `do sit down`
    if said[0] in AUXILIARIES and said[1:] and said[1] != "be" and (marked or said[0] != "have" or said[1] in _PERSONS):
        return _form("whether", clause, 1)
    if said[0] in ("any", "ever") or said[:2] == ("got", "any") or (marked and said[0] in _CLIPPED):
        return SentenceForm("whether", "listener", clause=clause)
    if _is_an_order(said) and not (marked and "adv" in lexicon.senses(said[0])):
        return SentenceForm("order", "listener", clause=clause)
    has_a_verb = any(word in AUXILIARIES or "verb" in lexicon.senses(word) for word in said[1:])
    whole = has_a_verb and (
        said[0] in _PRONOUNS or len(said) > 3 or _tense(said) == "past" or not AUXILIARIES.isdisjoint(said)
    )
    return _form("statement" if whole else "scrap", clause, 0)


def _asked(said: Words) -> Mood:
    if mood := next((mood for phrases, mood in _IDIOMS if phrases.at(said)), None):
        return mood
    if said[0] == "how" and said[1:] and said[1] not in AUXILIARIES | _PRONOUNS | {"to", "exactly", "on", "the"}:
        return "amount"
    return _MOODS.get(said[0], "what")


def _is_an_order(said: Words) -> bool:
    parts = lexicon.senses(said[0])
    if (
        parts.get("verb") != said[0]
        or (said[0] in _STATES and said[0] not in ("tell", "be", "have", "read"))
        or said[0] in _PRONOUNS
        or not said[1:]
    ):
        return False
    only_a_verb = len(parts) == 1
    return said[1] not in AUXILIARIES | {"of"} and (
        only_a_verb or said[1] in _AFTER_A_VERB or said[0] in _URGING or bool(PREPOSITIONS.at(said, 1))
    )


def _form(mood: Mood, clause: Tokens, head: int) -> SentenceForm:
    said = words_of(clause)
    verb = next((at for at, word in enumerate(said) if word in AUXILIARIES), len(said))
    # The subject opens a statement, and follows the first auxiliary of a question.
    at = verb + 1 if head and verb < 5 and not _PERSONS.keys() & said[:verb] else head
    at += said[at : at + 1] == ("not",)
    person = _PERSONS.get(said[at] if at < len(said) else "", "other")
    if said[at : at + 1] in (("my",), ("our",)) and mood != "statement":
        person = "other"
    return SentenceForm(mood, person, _tense(said), not NEGATIONS.isdisjoint(said[:5]), clause, head)


def _tense(said: Words) -> Tense:
    for at, word in enumerate(said[:6]):
        if word in ("will", "shall") or said[at : at + 2] == ("going", "to"):
            return "future"
        if word in ("did", "was", "were", "had"):
            return "past"
        inflected = lexicon.infinitive(word) != word and not word.endswith(("s", "ing")) and word not in AUXILIARIES
        if at and inflected and {"am", "is", "are", *ARTICLES}.isdisjoint(said[max(at - 2, 0) : at]):
            return "past"
    return "present"
