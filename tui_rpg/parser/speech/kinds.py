"""Which kind of speech some words are."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tui_rpg.parser.speech.forms import SentenceForm
from tui_rpg.parser.words.tokens import words_of
from tui_rpg.reader.classifier import Classifier
from tui_rpg.reader.examples import SURE as SURE_OF_AN_EXAMPLE
from tui_rpg.reader.examples import Examples, Nearest
from tui_rpg.speech import library
from tui_rpg.world.talk import SpeechKind

SURE = 0.8
"""From these odds on, a line is acted on as well as answered."""
PROBABLE = 0.6
"""Enough for a move that has something to win."""
LIKELY = 0.3
_SHORTLIST = 8
_BY_FORM = {
    "why listener": "why_did_you", "why": "why_is_it",
    "how listener": "how_did_you", "how speaker past": "how_is_it", "how speaker": "how_to_do", "how": "how_is_it",
    "amount long": "how_long", "amount": "how_many", "when": "when", "where": "where_was", "who": "who_does",
    "what listener": "what_you", "where listener": "what_you", "what speaker": "what_me", "what": "what_world",
    "whether listener": "yesno_you", "whether speaker": "yesno_me", "whether they": "yesno_them",
    "whether": "yesno_world", "suppose": "what_if",
    "order not": "advice_given", "order tell": "what_world", "order": "order_task", "leave": "may_i",
    "statement speaker not": "denial", "statement speaker past": "my_deed", "statement speaker future": "my_plan",
    "statement speaker": "about_me",
    "statement listener should": "advice_given", "statement listener past": "you_did",
    "statement listener future": "prediction", "statement listener": "about_you",
    "statement they": "third_party", "statement": "remark", "scrap": "what_of_it",
}  # fmt: skip
_MARKS = {
    "long": {"long"},
    "they": {"he", "she"},
    "tell": {"tell", "describe", "explain"},
    "should": {"should", "ought", "could", "better"},
}
_SUBJECTS = (
    "the miller", "a rope", "Marcus", "the old bridge", "wolves", "Mrs Hale", "the key", "some iron", "my brother",
    "the captain", "Eldermoor", "a map", "the cellar", "that letter", "Yuki", "the reactor", "apples", "the queen",
    "a boat", "the forest", "this ring", "your sister", "the stranger",
)  # fmt: skip
"""Put in turn into the examples' slots, so that the reader learns the shape of a line and not its subject."""


class Kinded(NamedTuple):
    name: str
    kind: SpeechKind
    odds: float


def _filled(kinds: Mapping[str, SpeechKind]) -> dict[str, list[str]]:
    return {
        name: [
            example.replace("{subject}", _SUBJECTS[(5 * place + 2 * at + turn) % len(_SUBJECTS)])
            for at, example in enumerate(kind.examples)
            for turn in range(1 + kind.subject)
        ]
        for place, (name, kind) in enumerate(kinds.items())
    }


@cache
def _shared() -> Classifier:
    return Classifier(_filled(library.shared_kinds()))


@lru_cache(maxsize=4)
def _own(examples: tuple[tuple[str, tuple[str, ...]], ...]) -> Examples:
    return Examples(dict(examples))


def prepare() -> None:
    _shared().prepare()


def by_form(form: SentenceForm) -> Kinded:
    """The kind whose lines fit anything of this form. They answer a line whose sense can't be told."""
    said = words_of(form.clause)
    marks = (
        *(mark for mark, group in _MARKS.items() if not group.isdisjoint(said[: max(form.head + 1, 3)])),
        *("not",) * form.denies,
    )
    tried = (*((form.person, mark) for mark in (*marks, form.tense)), (form.person,), *zip(marks), ())
    name = next(_BY_FORM[key] for each in tried if (key := " ".join((form.mood, *each))) in _BY_FORM)
    return Kinded(name, library.shared_kinds()[name], 0.0)


def goes_by_grammar(kinded: Kinded) -> bool:
    """It is nothing but a form of question, which grammar tells better than the reader does."""
    return kinded.kind.broad and kinded.kind.act == "ask" and kinded.name in _BY_FORM.values()


def nearness(text: str, kinded: Kinded) -> float | None:
    """The cosine of a line with the nearest of a kind's examples, or None with no encoder."""
    return _shared().nearness(text, kinded.name)


def ranked(text: str, own: Mapping[str, SpeechKind]) -> list[Kinded]:
    """The likeliest first. A world's own kind wins wherever the line is close to its examples."""
    found = _shared().rank(text, _SHORTLIST)
    if own:
        nearest = _own(tuple((name, tuple(each)) for name, each in _filled(own).items())).nearest(text, 1)
        found = [
            *(Nearest(name, max(score, SURE)) for name, score in nearest if score >= SURE_OF_AN_EXAMPLE - 0.1),
            *found,
        ]
    return [Kinded(name, library.shared_kinds().get(name) or own[name], odds) for name, odds in found]
