"""Which open topic a line raises. Each is judged by its own public words, so no other topic's being there matters."""

import re
from collections.abc import Sequence

from tui_rpg.english import STOP_WORDS, stems, words
from tui_rpg.parser.speech.kinds import PROBABLE, Kinded
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.spelling import one_slip_apart
from tui_rpg.parser.words.wordlists import SMALL_WORDS, listed
from tui_rpg.perception.talk import OpenTopic
from tui_rpg.reader.examples import likeness
from tui_rpg.rules.talk import keywords
from tui_rpg.rules.talk.keywords import SELF, Hit

_SUPPORTED = 0.42
"""A line that shares one word with a topic must be this near it in meaning too."""
_SAME_THING = 0.72
"""Two names for one subject: `the physician`, `doctor`."""
_SAME_QUESTION = 0.62
_DENIAL = re.compile(r"n['’]t\b|\b(not|never)\b", re.IGNORECASE)
_ENQUIRING = listed("tell know ask talk think hear heard say like want wonder mind explain really exactly thing ever")
_AFTER_SOMETHING = ("ask", "tell", "request", "concern", "where", "price", "wares")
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
        return keywords.best(found, text, self._name) or self._by_noun(text) or self._by_meaning(text, text)

    def for_sentence(
        self, text: str, other_names: str, subject: str, kinded: Kinded | None, asking: bool
    ) -> OpenTopic | None:
        asking = asking or (kinded is not None and kinded.kind.act == "request")
        sure = kinded is not None and kinded.odds >= PROBABLE
        if kinded and sure and kinded.kind.act in _ON_ITS_OWN_ACCOUNT:
            return None
        found = keywords.hits(self._topics, f"{text} {other_names}".strip())
        # A kind of speech that the line surely is outweighs a word that it only happens to hold.
        claimed = kinded is not None and sure and not kinded.kind.subject and kinded.kind.act not in _AFTER_SOMETHING
        fitting = [hit for hit in found if self._bears_out(hit, text, other_names, subject if asking else "", claimed)]
        named = keywords.best(fitting, text, self._name)
        wanted = {words(each) for each in kinded.kind.about} if kinded else set()
        by_kind = [Hit(t, held) for t in self._topics if (held := tuple(p for p in t.phrases if words(p) in wanted))]
        if by_kind and (sure or not named):
            # Of the topics for that kind of question, one that the line also has words of is meant.
            both = [hit for hit in found if any(hit.topic is each.topic for each in by_kind)]
            weighty = named and any(len(hit.stems - self._idle) > 1 for hit in fitting if hit.topic is named)
            return named if weighty else keywords.best(both or by_kind, text, self._name)
        return named or (None if claimed else self._by_meaning(text, subject if asking else ""))

    def _bears_out(self, hit: Hit, text: str, other_names: str, subject: str, claimed: bool) -> bool:
        """One shared word is not enough, unless it is what the line is about."""
        shared = hit.stems - self._idle
        phrased = any(
            len(words(phrase)) > 1 and not set(stems(phrase)) <= set(stems(self._name)) for phrase in hit.phrases
        )
        if not (shared or phrased):
            return "yourself" in words(text)[-1:] or set(words(text)) <= hit.stems
        if not (subject or phrased or len(shared) > 1) and _DENIAL.search(text):
            return False  # `I never saw that pie` is no question about it
        unexplained = set(_telling(text)) - hit.stems - self._idle
        if not unexplained or (phrased and len(hit.stems) > 1):
            return True
        if not claimed and (len(shared) > 1 or not shared.isdisjoint((*stems(subject)[-1:], *stems(other_names)))):
            return True
        near = likeness(text, (*hit.phrases, ", ".join(hit.topic.phrases), *hit.topic.asks))
        return max(near) >= _SUPPORTED + 0.1 * claimed if near else len(unexplained) < 2 and not claimed

    def _by_noun(self, text: str) -> OpenTopic | None:
        """Asking about nothing but `the mill` or `the captian` is asking about the one old mill, or the captain."""
        typed = stems(text)

        def near(phrase: tuple[str, ...]) -> bool:
            if len(phrase) == 1 == len(typed) and len(phrase[0]) > 4 and sorted(phrase[0]) == sorted(typed[0]):
                return one_slip_apart(typed[0], phrase[0])
            return len(phrase) == 2 and phrase[1:] == typed

        fitting = [topic for topic in self._topics if any(near(stems(phrase)) for phrase in topic.phrases)]
        return fitting[0] if len(fitting) == 1 else None

    def _by_meaning(self, text: str, subject: str) -> OpenTopic | None:
        said, rated = set(stems(text)), []
        noun = " ".join(word for word in words(subject) if word not in STOP_WORDS)
        noun = noun if all(map(lexicon.is_word, noun.split())) else ""  # a name means only itself
        for place, topic in enumerate(self._topics):
            if not said.isdisjoint(topic.closed):
                continue
            phrases = [each for each in topic.phrases if not self._idle.issuperset(stems(each))]
            questions = [*topic.asks, *(each for each in phrases if len(words(each)) > 2)]
            asked = likeness(text, questions)
            if asked is None:
                asked = [len(said & {*stems(each)}) / max(2, len(said)) for each in topic.asks]
            called = (noun and likeness(noun, phrases)) or []
            margin = max((*(each - _SAME_QUESTION for each in asked), *(each - _SAME_THING for each in called), -1))
            if margin >= 0:
                rated.append((round(margin, 3), -place, topic))
        return max(rated, key=lambda each: each[:2])[2] if rated else None


def _telling(text: str) -> list[str]:
    """The stems that say what a line is about."""
    small = (SMALL_WORDS, STOP_WORDS, _ENQUIRING)
    return [
        each
        for word in words(text)
        if "'" not in word and not any(word in group for group in small)
        for each in stems(word)
    ]
