"""What there is to talk about, for the parser to read speech against. A topic that can't be raised yet is not in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tui_rpg.english import mentions, stems
from tui_rpg.perception import names, recall, serializer
from tui_rpg.perception.conditions import believes, disproved, holds
from tui_rpg.perception.text import render
from tui_rpg.world import tables as t
from tui_rpg.world.state import State
from tui_rpg.world.talk import ParticularReply, SpeechKind, Topic
from tui_rpg.world.talk_tables import THREADS

_MAIN = 5
_FOLLOWING = "then "
"""Marks a follow-up's id, which a reply in the bank may have too."""


@dataclass(frozen=True)
class OpenTopic:
    id: str
    phrases: tuple[str, ...]
    """The words that raise it, and that the character has come across."""
    main: tuple[str, ...]
    """Those of them that say what it is about. The rest are only other ways in."""
    asks: tuple[str, ...]
    """Whole lines that mean the same as asking it."""
    closed: frozenset[str]
    """Stems of its names that the character has not come across. A line that holds one can't raise it by meaning."""
    heard: bool
    earned: bool
    """It took a discovery to open."""


class OpenReply(NamedTuple):
    id: str
    to: tuple[str, ...]
    says: str
    """As it is first written. A reply is public."""
    follows: bool = False
    """It follows up their last answer."""


@dataclass(frozen=True)
class LearnedFact:
    id: str
    text: str
    aliases: tuple[str, ...]
    sources: tuple[str, ...]
    """The names of the things that it was learned from."""


def topics(state: State, npc: str) -> list[Topic]:
    """Those that can be raised now, the facts that they will tell among them."""
    return [
        topic
        for topic in state.world.topics(npc)
        if all(believes(state, fact) or disproved(state, fact) for fact in topic.needs)
        and holds(state, topic.if_)
        and (not topic.about or any(_learned_of(state, topic, phrase) for phrase in topic.about))
    ]


def replies(state: State, npc: str) -> list[ParticularReply]:
    """Someone in a guise would give themselves away by their bank's."""
    own = state.world.definition.banks.get(npc)
    bank = own.guise if own and names.guise(state, npc) else own
    return [*_follow_ups(state, npc), *(each for each in (bank.replies if bank else ()) if holds(state, each.if_))]


def _follow_ups(state: State, npc: str) -> list[ParticularReply]:
    if not (told := state.get(THREADS, npc).told):
        return []
    written = (each for topic in state.world.topics(npc) if topic.id == told for each in topic.follow_ups)
    return [each.model_copy(update={"id": f"{_FOLLOWING}{each.id}"}) for each in written if holds(state, each.if_)]


def _learned_of(state: State, topic: Topic, phrase: str) -> bool:
    """False for a name that the character has never come across, whatever the player remembers."""
    world, name = state.world, stems(phrase)
    if all(state.get(t.WORDS, word) for word in name):
        return True
    if bearers := world.named.get(name) or (topic.reveals and world.sorts.get(name)):
        named = (stems(world.things[id].name) for id in bearers if id in world.things and phrase.islower())
        if any(all(state.get(t.WORDS, word) for word in each) for each in named):
            return True  # another word for a thing that they have heard called by its name
        return any(
            state.get(t.HEARD_OF, id) or (state.get(t.SEEN, id) is not None and not names.guise(state, id))
            for id in bearers
        ) or any(mentions(" ".join((k.name, *k.aliases)), phrase) for k in serializer.known(state))
    # A name may belong to no entity. It is taken for one if it has a capital both here and in the answer.
    told = (*topic.says, *(passage for fact in topic.reveals for passage in world.facts[fact].text))
    return not (phrase[0].isupper() and any(phrase in passage.text for passage in told))


class TalkView:
    """People go by their ids in views. Each part is worked out only if it is asked for."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._topics: dict[str, tuple[OpenTopic, ...]] = {}

    @property
    def passwords(self) -> frozenset[str]:
        return self._state.world.passwords

    @property
    def kinds(self) -> Mapping[str, SpeechKind]:
        """The world's own."""
        return self._state.world.definition.speech

    def speaks(self, person: str) -> bool:
        npc = self._state.world.npcs.get(names.real(self._state, person))
        return npc is not None and npc.speaks

    def subject(self, person: str) -> str:
        """What the talk with them was last about."""
        return self._state.get(THREADS, names.real(self._state, person)).subject

    def topics(self, person: str) -> tuple[OpenTopic, ...]:
        npc = names.real(self._state, person)
        if person not in self._topics and npc in self._state.world.npcs:
            self._topics[person] = tuple(self._opened(npc, topic) for topic in topics(self._state, npc))
        return self._topics.get(person, ())

    def replies(self, person: str) -> list[OpenReply]:
        """The remarks that they have an answer of their own to."""
        own = replies(self._state, names.real(self._state, person))
        return [
            OpenReply(
                each.id, each.to, "".join(p.text for p in each.says[:1] if not p.if_), each.id.startswith(_FOLLOWING)
            )
            for each in own
        ]

    def _opened(self, npc: str, topic: Topic) -> OpenTopic:
        state = self._state
        met = [phrase for phrase in topic.about if _learned_of(state, topic, phrase)]
        said = [word for line in topic.asks for word in stems(line) if (word,) in state.world.named]
        unmet = [
            *(each for each in topic.about if each not in met),
            *(w for w in said if not _learned_of(state, topic, w)),
        ]
        return OpenTopic(
            id=topic.id,
            phrases=(*met, *filter(None, [topic.label])),
            main=(*(each for each in met if each in topic.about[:_MAIN]), *filter(None, [topic.label])),
            asks=topic.asks,
            closed=frozenset(word for each in unmet for word in stems(each)) - {w for each in met for w in stems(each)},
            heard=bool(state.get(t.TOPICS_ASKED, f"{npc}/{topic.id}")),
            earned=bool(topic.needs),
        )

    @cached_property
    def facts(self) -> tuple[LearnedFact, ...]:
        """Oldest first."""
        state, world = self._state, self._state.world
        return tuple(
            LearnedFact(
                id,
                render(state, world.facts[id].text, 0),
                world.facts[id].aliases,
                tuple(
                    name
                    for source in knowledge.sources
                    if source in world.things
                    for name in (world.things[source].name, *world.things[source].aliases)
                ),
            )
            for id, knowledge in recall.learned(state).items()
        )
