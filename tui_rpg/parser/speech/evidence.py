"""Every answer that a line might call for, each with the evidence for it.

A topic is judged by its own public words alone, so that neither its answer nor any other topic's being there matters.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from tui_rpg.english import stems, words
from tui_rpg.parser.speech import forms, kinds
from tui_rpg.parser.speech.kinds import Kinded
from tui_rpg.parser.speech.parts import Stretch, telling
from tui_rpg.perception.talk import OpenReply, OpenTopic
from tui_rpg.reader.examples import likeness
from tui_rpg.rules.talk import keywords
from tui_rpg.rules.talk.keywords import SELF
from tui_rpg.world.talk import SpeechKind

Sort = Literal["topic", "reply", "kind"]
_SHORTLIST, _SAMPLE = 3, 30
_ENOUGH = 4
"""Words past this many tell nothing more."""


@dataclass(frozen=True)
class Option:
    sort: Sort
    id: str
    part: Stretch
    evidence: Mapping[str, float]
    example: str = ""
    """The phrasing of it that the line is most like."""
    kinded: Kinded | None = None


def of_kinds(part: Stretch, ranked: Sequence[Kinded]) -> Iterator[Option]:
    for each in ranked:
        kind = each.kind
        moods, persons, vocabulary = _habits(tuple(kind.examples))
        named = telling(part.subject.text) if kind.subject and part.subject else frozenset()
        alike = sum(other.odds for other in ranked if other.kind.act == kind.act)
        near = kinds.nearness(part.text, each)
        evidence = {
            "odds": each.odds,
            "odds_of_a_part": each.odds * part.left_out,
            "log_odds": math.log(each.odds + 0.01),
            "same_act": (alike - each.odds) * (kind.act not in ("ask", "tell", "chat")),
            "same_mood": math.sqrt(moods[part.form.mood] / moods.total()),
            "same_person": math.sqrt(persons[part.form.person] / persons.total()),
            "unexplained": min(len(telling(part.text) - vocabulary - named), _ENOUGH) * (not kind.broad),
            "broad": kind.broad,
            "has_subject": kind.subject,
        }
        closeness = {} if near is None else {"near": near, "near_if_narrow": near * (not (kind.broad or kind.subject))}
        yield Option("kind", each.name, part, {**evidence, **closeness, **_place(part)}, kinded=each)


def is_of_the_listener(kind: SpeechKind) -> bool:
    """It is a question about them, whose answer would be nonsense of anyone else."""
    persons = _habits(tuple(kind.examples))[1]
    return kind.act == "ask" and not kind.subject and persons["listener"] > 0.7 * persons.total()


def of_replies(part: Stretch, replies: Sequence[OpenReply], usual: Kinded) -> Iterator[Option]:
    """`usual` is the kind of speech that the line is most like."""
    every = iter(nearness(part.text, [each for reply in replies for each in reply.to]))
    rated = sorted(((max(islice(every, len(each.to))), each) for each in replies), key=lambda pair: -pair[0])
    said, used = telling(part.text), _uses(tuple(replies))
    follow_up = [pair for pair in rated if pair[1].follows][:1]
    for near, reply in dict.fromkeys((*rated[:_SHORTLIST], *follow_up)):
        example, evidence = _resemblance(part, reply.to, reply.to, usual)
        evidence |= {
            "lead": near - max((each for each, other in rated[:2] if other is not reply), default=near),
            "follows": reply.follows,
            "verbatim": words(example) == words(part.text),
            "answer_likeness": nearness(part.text, [reply.says])[0],
            "words_answered": min(len(said & telling(reply.says)), 2),
            "own_word": any(used[word] == 1 for each in reply.to for word in telling(each) & said),
        }
        yield Option("reply", reply.id, part, evidence, example)


def of_topics(
    part: Stretch, topics: Sequence[OpenTopic], ranked: Sequence[Kinded], listener: str, other_names: str
) -> Iterator[Option]:
    """`other_names` are what else the part's subject is called."""
    idle, said = SELF.union(stems(listener), ("name", "me", "here")), telling(part.text)
    hits = {hit.topic.id: hit for hit in keywords.hits(topics, f"{part.text} {other_names}".strip())}
    about = (
        {*stems(part.subject.text)[-1:], *stems(other_names)} if part.subject and not part.subject.incidental else set()
    )
    enquiring = part.form.asks or part.form.mood == "leave" or ranked[0].kind.act in ("ask", "request", "where")
    taken = set[frozenset[str]]()
    for topic in topics:
        hit = hits.get(topic.id)
        main = [*map(words, topic.main)]
        called_for = sum(each.odds for each in ranked if any(words(word) in main for word in each.kind.about))
        phrases = [each for each in topic.phrases if each in topic.main or (hit and each in hit.phrases)]
        examples = [*topic.asks, *(each for each in phrases if not idle.issuperset(stems(each)))] or phrases
        if not examples or not (hit or topic.closed.isdisjoint(stems(part.text))):
            continue
        if not (hit or called_for > 0.1 or max(nearness(part.text, examples)) > 0.4):
            continue
        shared = hit.stems - idle if hit else frozenset[str]()
        example, evidence = _resemblance(part, examples, (*topic.asks, *topic.phrases, listener), ranked[0])
        besides = len(said - {each for text in (*(hit.phrases if hit else ()), listener) for each in telling(text)})
        is_subject = not shared.isdisjoint(about)
        evidence |= {
            "near_a_question": max(0.5, *nearness(part.text, topic.asks), 0) - 0.5,
            "shares_a_word": bool(shared),
            "main_word": bool(hit and shared and any(each in topic.main for each in hit.phrases)),
            "is_subject": is_subject,
            "nothing_besides": bool(shared) and not besides,
            "besides": min(besides, _ENOUGH),
            "asks_about_it": is_subject * sum(each.odds for each in ranked if each.kind.subject),
            "called_for": called_for,
            "enquiring": enquiring,
            "verbatim": any(words(each) == words(part.text) for each in (*topic.asks, *phrases)),
            "heard": topic.heard,
            # Of topics that answer to the same words, the author's first is the one that applies.
            "second": bool(hit and hit.stems in taken),
        }
        taken |= {hit.stems} if hit else set()
        yield Option("topic", topic.id, part, evidence, example)


def nearness(text: str, examples: Sequence[str]) -> list[float]:
    """How like each example a line is. With no encoder, that is the share of words that they have in common."""
    said = telling(text)
    near = likeness(text, examples)
    return near or [len(said & telling(each)) / max(2, len(said), len(telling(each))) for each in examples]


def _resemblance(
    part: Stretch, examples: Sequence[str], wording: Sequence[str], usual: Kinded
) -> tuple[str, dict[str, float]]:
    """The example that the part is most like, and how the two compare in sense, in form and in words."""
    rated = sorted(zip(nearness(part.text, examples), examples, strict=True), reverse=True)
    near, example = rated[0]
    said, form = telling(part.text), forms.of(example)
    unexplained = said - {each for text in wording for each in telling(text)}
    evidence: dict[str, float] = {
        "likeness": near,
        "next_likeness": rated[:2][-1][0],
        "any_alike": any((e.asks, e.person) == (part.form.asks, part.form.person) for e in map(forms.of, examples)),
        "same_form": (form.mood, form.person) == (part.form.mood, part.form.person),
        "same_person": form.person == part.form.person,
        "same_asking": form.asks == part.form.asks,
        "unexplained": min(len(unexplained), _ENOUGH),
        "explained": min(len(said - unexplained), _ENOUGH),
        "unsaid": min(len(telling(example) - said), _ENOUGH),
        "usual": usual.odds * (not (usual.kind.subject or usual.kind.broad)),
    }
    if (nearest := kinds.nearness(part.text, usual)) is not None:
        # A word that is not there may still be there in sense.
        lacking = [(likeness(word, [part.text]) or [0])[0] for word in telling(example) - said]
        evidence |= {"near": near, "near_the_usual": nearest, "lacking": min(lacking, default=0.5)}
        del evidence["likeness"]
    return example, evidence | _place(part)


def _place(part: Stretch) -> dict[str, float]:
    return {"left_out": part.left_out, "beside_the_main": not part.main, "followed": part.followed}


@lru_cache(maxsize=8)
def _uses(replies: tuple[OpenReply, ...]) -> Counter[str]:
    return Counter(word for reply in replies for word in telling(" ".join(reply.to)))


@lru_cache(maxsize=512)
def _habits(examples: tuple[str, ...]) -> tuple[Counter[forms.Mood], Counter[forms.Person], frozenset[str]]:
    """The forms that a kind's examples take, and their words."""
    shapes = [forms.of(each.replace("{subject}", "the thing")) for each in examples[:: 1 + len(examples) // _SAMPLE]]
    vocabulary = telling(" ".join(examples))
    return Counter(each.mood for each in shapes), Counter(each.person for each in shapes), vocabulary
