"""What a sentence is checked against. It is built from a cue alone, so the check can't leak a secret."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from tui_rpg.english import sentences, words
from tui_rpg.perception.cues import NarrationCue, ReactionCue, SpeechAct
from tui_rpg.perception.views import EntityView, View
from tui_rpg.storyteller.truth.lexicon import entry, lemmas
from tui_rpg.storyteller.truth.propositions import propositions
from tui_rpg.storyteller.truth.tagging import NOUNS, Sentence, parse

Mode = Literal["narration", "speech", "memory", "omen"]

_QUOTED = re.compile(r'["“].*["”]|\babout .*')
_PRONOUNS = {"it": "it", "its": "it", "he": "he", "his": "he", "she": "she", "they": "they"}
_CALLED = {"he": "man fellow", "she": "woman lady", "they": ""}


@lru_cache(maxsize=512)
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(lemma for word in words(text) for lemma in lemmas(word))


def vocabulary(texts: Iterable[str]) -> frozenset[str]:
    """Every word of these texts, with whatever each may be a form of."""
    return frozenset().union(*map(_vocabulary, texts))


def heads(entity: EntityView) -> frozenset[str]:
    """The words that can stand for it alone: `lamp` for the oil lamp, and any part of a person's name."""
    names = [words(re.split(" (?:of|with|in) ", name)[0]) for name in (entity.name, *entity.aliases)]
    found = [word for name in names for word in name[-1:]]
    return vocabulary(found + (list(names[0]) if entity.kind == "actor" else [])) - {"the"}


def _is_part(word: str, entity: EntityView) -> bool:
    """`the lid` and `the tin` both stand for the tin box."""
    return entity.kind == "container" and word in ("lid", *words(entity.name))


def about(entity: EntityView) -> tuple[str, ...]:
    return entity.name, *entity.aliases, entity.description, *entity.traits, *entity.facts, entity.state or ""


@dataclass(frozen=True)
class Grounds:
    mode: Mode
    view: View
    told: tuple[str, ...]
    """What is true of this moment. The scene is true too."""
    subjects: tuple[EntityView, ...] = ()
    """What `it` may mean, likeliest first."""
    deeds: tuple[str, ...] = ()
    """What the player did."""
    success: bool = True
    act: SpeechAct | None = None
    speaker: str = ""
    heard: str = ""
    """What the player has just said to the speaker."""
    facts: tuple[str, ...] = ()
    """Sentences that are so, in which `I` is the speaker and `you` the player."""
    own: tuple[str, ...] = ()
    """The speaker's persona and memories, which they can't deny knowing."""
    sent: tuple[str, ...] = ()
    """The traits that the sentence is to put into words."""
    begun: bool = False
    """An earlier sentence has performed the act."""
    hearsay: tuple[str, ...] = ()
    """The player's own words, which prove nothing."""
    said: Sequence[str] = field(default=())
    """What has been shown already, and must not be said again."""
    examples: tuple[str, ...] = ()

    @cached_property
    def texts(self) -> tuple[str, ...]:
        scene = (text for entity in self.view for text in (*about(entity), entity.leads_to or ""))
        return *self.told, *scene

    @cached_property
    def given(self) -> frozenset[str]:
        return vocabulary(self.texts)

    @cached_property
    def at_hand(self) -> frozenset[str]:
        """The words for this moment and its subjects, without the rest of the scene."""
        return vocabulary((*self.told, *(text for subject in self.subjects for text in about(subject))))

    @cached_property
    def rumoured(self) -> frozenset[str]:
        return vocabulary(self.hearsay) - self.given

    @cached_property
    def implied(self) -> frozenset[str]:
        """Other names for what was given, and its parts: `fruit` and `peel`, once there is an apple."""
        nouns = {word.lemma for text in self.told for word in parse(text).words if word.tag in NOUNS}
        nouns.update(*(heads(entity) for entity in self.view))
        # Someone called Tom implies no cat.
        nouns -= {
            words(person.name)[-1] for person in self.view.people if person.name == person.the and words(person.name)
        }
        called = vocabulary(_CALLED.get(person.pronoun, "") for person in self.view.people)
        return called.union(*(entry(noun).names | entry(noun).parts for noun in nouns))

    @cached_property
    def _by_head(self) -> dict[str, list[EntityView]]:
        found: dict[str, list[EntityView]] = {}
        for entity in (*self.subjects, *self.view.entities):
            for head in heads(entity):
                found.setdefault(head, []).append(entity)
        return found

    def meanings(self, sentence: Sentence, index: int | None) -> list[EntityView]:
        """The entities that this word may stand for, narrowed by the words before it."""
        if index is None:
            return []
        word = sentence.at(index)
        if word.text in _PRONOUNS:
            fitting = (e for e in (*self.subjects, *self.view.people) if e.pronoun == _PRONOUNS[word.text])
            return [entity for entity in fitting if entity.kind != "room"][:1]
        if word.tag not in NOUNS or sentence.at(index + 1).tag in NOUNS:
            return []
        found = self._by_head.get(word.lemma) or self._by_head.get(word.text, [])
        found = found or [e for e in self.subjects if _is_part(word.text, e)]
        # The locker's dented door is not the room's door.
        own = any(word.lemma in vocabulary(e.traits) for e in self.subjects if e.kind != "room")
        if own and not any(e in self.subjects for e in found) and not any(word.lemma in words(e.name) for e in found):
            return []
        phrase = {before.text for before in sentence.words[sentence.phrase_start(index) : index]}
        named = [entity for entity in found if phrase & set(words(entity.name))]
        return named or [entity for entity in found if entity in self.subjects][:1] or found


def for_narration(cue: NarrationCue, said: Sequence[str], sent: Sequence[str]) -> Grounds:
    return Grounds(
        "narration",
        cue.view,
        (cue.deed, cue.outcome, cue.shown, *sent, *(text for subject in cue.subjects for text in about(subject))),
        subjects=cue.subjects,
        deeds=(cue.deed, cue.verb.replace("_", " ")),
        success=cue.success,
        facts=tuple(each for text in (cue.shown, *sent) for each in sentences(text)),
        sent=tuple(sent),
        said=(*said, *(each for line in cue.shown.splitlines() for each in sentences(line))),
    )


def _as_their_own(persona: str) -> str:
    """`I am a widow, and I keeps her word`, for `A widow who keeps her word`. Only the lemmas count."""
    if re.match(r"(?:An?|The) ", persona) and not any(clause.verb for clause in propositions(persona)[:1]):
        persona = "I am " + persona[0].lower() + persona[1:]
    return re.sub(r"\b(?:[Hh]e|[Ss]he)\b", "I", re.sub(r"(?<=^I am )(.*?),? who\b", r"\1, and I", persona))


def for_reaction(cue: ReactionCue, mode: Mode, examples: Iterable[str]) -> Grounds:
    reports = (*cue.batch, *cue.memories)
    deeds = tuple(_QUOTED.sub("", report) for report in reports)
    answers = tuple(answer for _, answer in cue.exchanges)
    done = (f"You {deed.strip()}." for deed in deeds[: len(cue.batch)])
    facts = (*done, *deeds[len(cue.batch) :], *map(_as_their_own, sentences(cue.persona)), cue.line, *answers)
    return Grounds(
        mode,
        cue.view,
        (cue.name, cue.persona, cue.player, cue.goal, cue.line, cue.sign if mode == "omen" else "", *deeds, *answers),
        deeds=deeds,
        act=cue.act if mode == "speech" else None,
        speaker=cue.name,
        heard=cue.heard,
        facts=tuple(each for text in facts for each in sentences(text)),
        own=(cue.persona, *deeds[len(cue.batch) :]),
        sent=(cue.sign,) if mode == "omen" else (),
        hearsay=(cue.heard, *reports, *(asked for asked, _ in cue.exchanges)),
        said=(*answers, cue.line if cue.act == "tell" else "") if mode == "speech" else (),
        examples=tuple(examples),
    )
