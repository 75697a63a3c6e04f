"""Which open topic a line raises. Each is judged by its own public words, so no other topic's being there matters."""

import re
from collections.abc import Sequence

from tui_rpg.english import STOP_WORDS, stems, words
from tui_rpg.parser.speech.kinds import PROBABLE, SURE, Kinded
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.spelling import one_slip_apart
from tui_rpg.parser.words.wordlists import SMALL_WORDS, listed
from tui_rpg.perception.talk import OpenTopic
from tui_rpg.reader.examples import likeness
from tui_rpg.rules.talk import keywords
from tui_rpg.rules.talk.keywords import SELF, Hit

_SUPPORTED = 0.46
"""A line that shares one word with a topic must be this near it in meaning too."""
_DOUBT = 0.09
"""And this much nearer for each reason to doubt it."""
_MOST_BESIDES = 3
"""A line with more words than this besides its subject is about more than that."""
_SAME_THING = 0.75
"""Two names for one subject: `the physician`, `doctor`."""
SAME_QUESTION = 0.64
_DENIAL = re.compile(r"n['’]t\b|\b(not|never)\b", re.IGNORECASE)
_ENQUIRING = listed("tell know ask talk think hear heard say like want wonder mind explain really exactly thing ever")
_AFTER_SOMETHING = ("request", "concern", "where", "price", "wares")
_ON_ITS_OWN_ACCOUNT = ("introduce", "own_name", "remember", "recall", "recall_promise", "insult", "flatter")
"""Acts that are about the speaker or the listener, whatever else they mention."""


class TopicFinder:
    def __init__(self, topics: Sequence[OpenTopic], listener: tuple[str, ...]) -> None:
        """`listener` is their names."""
        self._topics, self._name = topics, " ".join(listener)
        self._idle = SELF.union(stems(self._name), ("name", "me", "here"))

    def for_subject(self, text: str, other_names: str) -> OpenTopic | None:
        """For `ask X about ...`, where any of a topic's words will do."""
        own = f"{self._name} yourself himself herself" if SELF.intersection(words(text)[-1:]) - {"you"} else ""
        found = keywords.hits(self._topics, " ".join(filter(None, (text, own, other_names))))
        return (
            keywords.best(found, text, self._name)
            or self._by_noun(text)
            or self._by_synonym(text)
            or self.asked(text)[1]
        )

    def for_sentence(
        self, text: str, other_names: str, subject: str, kinded: Kinded | None, asking: bool
    ) -> OpenTopic | None:
        """`subject` and its `other_names` are what the sentence seems to be about."""
        kind = kinded.kind if kinded and kinded.odds >= PROBABLE else None
        if kind and kind.act in _ON_ITS_OWN_ACCOUNT:
            return None
        enquiring = asking or (kinded is not None and kinded.kind.act in _AFTER_SOMETHING)
        # A kind of speech that the line probably is outweighs a word that it only happens to hold.
        claimed = kind is not None and not kind.subject
        about = f"{' '.join(stems(subject)[-1:])} {other_names}" if enquiring and not (claimed and asking) else ""
        needed = _SUPPORTED + _DOUBT * (claimed + (not enquiring))
        found = keywords.hits(self._topics, f"{text} {other_names}".strip())
        borne_out = {hit.stems for hit in found if self._bears_out(hit, text, about, needed, enquiring)}
        fitting = [hit for hit in found if hit.stems in borne_out]
        if claimed and not enquiring and kinded and kinded.odds >= SURE and kinded.kind.act != "threaten":
            # `My mother made plum pie` is about her, since most of it is.
            fitting = [hit for hit in fitting if 2 * len(hit.stems - self._idle) > len(_telling(text))]
        named = keywords.best(fitting, text, self._name)
        weighty = any(len(hit.stems - self._idle) > 1 for hit in fitting if hit.topic is named)
        wanted = [words(each) for each in kind.about] if kind else []
        meant = [each for phrase in wanted if (each := self._first_with(phrase))]
        if meant and not weighty:
            # Of the topics for that kind of question, one that the line also has words of is meant.
            return keywords.best([hit for hit in found if hit.topic in meant], text, self._name) or meant[0]
        return named or (self._by_synonym(subject) if enquiring and not claimed else None)

    def _first_with(self, phrase: tuple[str, ...]) -> OpenTopic | None:
        """Of topics that answer to the same words, the author's first is the one that applies."""
        if not any(phrase in map(words, each.main) for each in self._topics):
            return None
        return next(each for each in self._topics if phrase in map(words, each.phrases))

    def _bears_out(self, hit: Hit, text: str, about: str, needed: float, enquiring: bool) -> bool:
        """One shared word is not enough, unless it is what the line is about."""
        shared, spoken = hit.stems - self._idle, f" {' '.join(words(text))} "
        phrased = any(
            len(words(each)) > 1
            and f" {' '.join(words(each))} " in spoken
            and not set(stems(each)) <= set(stems(self._name))
            for each in hit.phrases
        )
        if not (shared or phrased):
            return words(text)[-2:] == ("about", "yourself") or set(words(text)) <= hit.stems
        if not (enquiring or phrased or len(shared) > 1) and _DENIAL.search(text):
            return False  # `I never saw that pie` is no question about it
        unexplained = set(_telling(text)) - hit.stems - self._idle
        main = any(each in hit.topic.main for each in hit.phrases)
        if (not unexplained and (main or needed < _SUPPORTED + _DOUBT or len(words(text)) < 3)) or (
            phrased and len(shared) > 1
        ):
            return True
        if len(shared) > 1 or (main and not shared.isdisjoint(stems(about)) and len(unexplained) <= _MOST_BESIDES):
            return True
        near = likeness(text, (*hit.phrases, ", ".join(hit.topic.phrases), *hit.topic.asks))
        return (
            max(near) >= needed + _DOUBT * (not main)
            if near
            else len(unexplained) < 2 and needed < _SUPPORTED + 2 * _DOUBT
        )

    def _in_force(self, topic: OpenTopic) -> OpenTopic:
        """An earlier topic that has all of its main words takes its place."""
        return next(each for each in self._topics if each is topic or (topic.main and {*topic.main} <= {*each.phrases}))

    def _by_noun(self, text: str) -> OpenTopic | None:
        """Asking about nothing but `the mill` or `the captian` is asking about the one old mill, or the captain."""
        typed = stems(text)

        def near(phrase: tuple[str, ...]) -> bool:
            if len(phrase) == 1 == len(typed) and len(phrase[0]) > 4 and sorted(phrase[0]) == sorted(typed[0]):
                return one_slip_apart(typed[0], phrase[0])
            return len(phrase) == 2 and phrase[1:] == typed

        fitting = [topic for topic in self._topics if any(near(stems(phrase)) for phrase in topic.phrases)]
        return fitting[0] if len(fitting) == 1 else None

    def asked(self, text: str) -> tuple[float, OpenTopic | None]:
        """The topic with a question that is most like the line, and how like."""
        said, rated = set(stems(text)), []
        for topic in self._topics:
            if said.isdisjoint(topic.closed):
                questions = [*topic.asks, *(each for each in topic.phrases if len({*_telling(each)} - self._idle) > 1)]
                rated.append((nearness(text, questions), topic))
        near, found = max(rated, key=lambda each: round(each[0], 3), default=(0.0, None))
        return (near, self._in_force(found)) if found and near >= SAME_QUESTION else (0.0, None)

    def _by_synonym(self, subject: str) -> OpenTopic | None:
        noun = [word for word in words(subject) if word not in STOP_WORDS]
        if not (noun and all(map(lexicon.is_word, noun))):  # a name means only itself
            return None
        rated = [
            (
                max(likeness(" ".join(noun), [e for e in topic.main if not self._idle.issuperset(stems(e))]) or [0]),
                topic,
            )
            for topic in self._topics
            if topic.closed.isdisjoint(stems(subject))
        ]
        near, found = max(rated, key=lambda each: round(each[0], 3), default=(0.0, None))
        return self._in_force(found) if found and near >= _SAME_THING else None


def nearness(text: str, examples: Sequence[str]) -> float:
    """How like the nearest example a line is. With no encoder, that is the share of words that they have in common."""
    near = likeness(text, examples)
    if near is None:
        said = set(_telling(text))
        near = [len(said & (own := {*_telling(each)})) / max(2, len(said), len(own)) for each in examples]
    return max(near, default=0.0)


def _telling(text: str) -> list[str]:
    """The stems that say what a line is about."""
    small = (SMALL_WORDS, STOP_WORDS, _ENQUIRING)
    return [
        each
        for word in words(text)
        if "'" not in word and not any(word in group for group in small)
        for each in stems(word)
    ]
