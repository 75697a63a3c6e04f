"""Which open topics a text has the words of, and which of those it fits best."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tui_rpg.english import STOP_WORDS, mentions, stems, words
from tui_rpg.perception.talk import OpenTopic

SELF = frozenset(("you", "yourself", "himself", "herself", "themselves", "themself", "itself"))


class Hit(NamedTuple):
    topic: OpenTopic
    phrases: tuple[str, ...]

    @property
    def stems(self) -> frozenset[str]:
        return frozenset(word for phrase in self.phrases for word in stems(phrase))


def hits(topics: Iterable[OpenTopic], text: str) -> list[Hit]:
    found = (Hit(topic, tuple(phrase for phrase in topic.phrases if _holds(text, phrase))) for topic in topics)
    return [hit for hit in found if hit.phrases]


def best(found: Sequence[Hit], typed: str, listener: str) -> OpenTopic | None:
    """The one that accounts for most of what was typed, and then one not yet heard."""
    # Using someone's name is most often only a way to address them.
    idle, said = SELF.union(stems(listener)), stems(typed)
    ranked = []
    for place, hit in enumerate(found):
        # Of topics that answer to the same words, the author's first is the one that applies.
        first = all(hit.stems != earlier.stems for earlier in found[:place])
        longest = max(len(stems(phrase)) for phrase in hit.phrases)
        rank = (bool(hit.stems - idle), len(hit.stems.intersection(said)), longest)
        ranked.append(((*rank, first and not hit.topic.heard, first and hit.topic.earned, -place), hit.topic))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _holds(text: str, phrase: str) -> bool:
    """A phrase of small words, such as `me` or `who are you`, must be more than scattered through the text."""
    wanted, said = words(phrase), words(text)
    if not STOP_WORDS.issuperset(wanted):
        return mentions(text, phrase)
    if len(wanted) == 1:
        return said[:1] == wanted == said[-1:] or said[-2:] == ("about", *wanted)
    return f" {' '.join(wanted)} " in f" {' '.join(said)} "
