"""Which open topic a bare subject raises, as in `ask Tom about the boat`."""

from collections.abc import Sequence

from tui_rpg.english import STOP_WORDS, stems, words
from tui_rpg.parser.speech.evidence import nearness
from tui_rpg.parser.speech.parts import telling
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.spelling import one_slip_apart
from tui_rpg.perception.talk import OpenTopic
from tui_rpg.reader.examples import likeness
from tui_rpg.rules.talk import keywords
from tui_rpg.rules.talk.keywords import SELF

_SAME_THING = 0.75
"""Two names for one subject: `the physician`, `doctor`."""
_SAME_QUESTION = 0.64


class TopicFinder:
    def __init__(self, topics: Sequence[OpenTopic], listener: str) -> None:
        """`listener` is their names."""
        self._topics, self._name = topics, listener
        self._idle = SELF.union(stems(listener), ("name", "me", "here"))

    def for_subject(self, text: str, other_names: str) -> OpenTopic | None:
        """Any of a topic's words will do."""
        own = f"{self._name} yourself himself herself" if SELF.intersection(words(text)[-1:]) - {"you"} else ""
        found = keywords.hits(self._topics, " ".join(filter(None, (text, own, other_names))))
        return (
            keywords.best(found, text, self._name) or self._by_noun(text) or self.by_synonym(text) or self._asked(text)
        )

    def in_force(self, topic: OpenTopic) -> OpenTopic:
        """An earlier topic that has all of its main words takes its place."""
        return next(each for each in self._topics if each is topic or (topic.main and {*topic.main} <= {*each.phrases}))

    def by_synonym(self, subject: str) -> OpenTopic | None:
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
        return self._nearest(rated, _SAME_THING)

    def _by_noun(self, text: str) -> OpenTopic | None:
        """Asking about nothing but `the mill` or `the captian` is asking about the one old mill, or the captain."""
        typed = stems(text)

        def near(phrase: tuple[str, ...]) -> bool:
            if len(phrase) == 1 == len(typed) and len(phrase[0]) > 4 and sorted(phrase[0]) == sorted(typed[0]):
                return one_slip_apart(typed[0], phrase[0])
            return len(phrase) == 2 and phrase[1:] == typed

        fitting = [topic for topic in self._topics if any(near(stems(phrase)) for phrase in topic.phrases)]
        return fitting[0] if len(fitting) == 1 else None

    def _asked(self, text: str) -> OpenTopic | None:
        rated = []
        for topic in self._topics:
            if topic.closed.isdisjoint(stems(text)):
                questions = [*topic.asks, *(each for each in topic.phrases if len(telling(each) - self._idle) > 1)]
                rated.append((max(nearness(text, questions), default=0.0), topic))
        return self._nearest(rated, _SAME_QUESTION)

    def _nearest(self, rated: Sequence[tuple[float, OpenTopic]], needed: float) -> OpenTopic | None:
        near, found = max(rated, key=lambda each: round(each[0], 3), default=(0.0, None))
        return self.in_force(found) if found and near >= needed else None
