"""Which kind of speech some words are."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tui_rpg.reader.classifier import Classifier
from tui_rpg.reader.examples import SURE as SURE_OF_AN_EXAMPLE
from tui_rpg.reader.examples import Examples, Nearest
from tui_rpg.speech import library
from tui_rpg.world.talk import SpeechKind

SURE = 0.8
"""From these odds on, a line is acted on as well as answered."""
PROBABLE = 0.6
"""Below these, a second reader is worth asking."""
LIKELY = 0.3
"""Below these, a line that would fit anything does less harm than a guess."""
_PLAIN_FORM = 0.4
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


def by_form(text: str) -> list[Kinded]:
    """The kinds that go by a line's form alone, if it plainly has one. They answer when its sense can't be told."""
    kinds = library.shared_kinds()
    found = [each for each in _shared().rank(text, len(kinds)) if kinds[each.label].broad]
    total = sum(each.score for each in found)
    return [Kinded(name, kinds[name], odds) for name, odds in found if odds >= _PLAIN_FORM * total]


def ranked(text: str, own: Mapping[str, SpeechKind]) -> list[Kinded]:
    """The likeliest first. A world's own kind wins wherever the line is close to its examples."""
    found = _shared().rank(text)
    if own:
        nearest = _own(tuple((name, tuple(each)) for name, each in _filled(own).items())).nearest(text, 1)
        found = [
            *(Nearest(name, max(score, SURE)) for name, score in nearest if score >= SURE_OF_AN_EXAMPLE - 0.1),
            *found,
        ]
    return [Kinded(name, library.shared_kinds().get(name) or own[name], odds) for name, odds in found]
