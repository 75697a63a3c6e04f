"""What the narrator has left to say of a turn, and whether a sentence has said it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from tui_rpg.english import STOP_WORDS, capital, mentions, stems, words
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.truth.additions import handles
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import parse

Length = Literal["brief", "rich"]

_OBJECTIVE = {"he": "him", "she": "her"}
_POSSESSIVE = {"he": "his", "she": "her"}
_WROUGHT, _KEPT_SHARE = 5, 0.8
"""A trait of this many words, articles aside, is the author's own phrase, and this share of it must survive."""
_ARTICLES = wordset("a an the its")
_UNCOUNTED = _ARTICLES | {"that", "which"}
_SUBJECT = re.compile(r"(?:\w+ ){0,5}?\w{3,}(?<!the)(?<!your)(?= (?:that|(?:\w+ly |still )?\w{2,}ing) )")
_UNSEEN = wordset("smell scent whiff reek stink odour tang sound creak squeak rattle hum clink")
_OPENINGS = {
    "sensed": ("You catch", "This close, you catch", "It gives off"),
    "seen": ("Your eye is drawn to", "You notice", "A closer look shows"),
    "held": ("", "Your fingers find"),
    "handled": ("Up close, you notice", "", "You get a good look at"),
    "fight": ("For an instant you see", "You catch a glimpse of", "This close, you can see"),
}
_ABOUT_THE_ROOM = wordset("look go wait listen smell search")
_PATIENCE = {"brief": 2, "rich": 4}
"""How many times the same thing may be done before it passes without comment."""


@dataclass(frozen=True)
class Detail:
    entity: EntityView
    trait: str

    @property
    def wrought(self) -> bool:
        return len(_skeleton(self.trait)) >= _WROUGHT

    def prompt(self, cue: NarrationCue) -> str:
        """The deed is given only if it was done to this alone, or the model ties the trait to the wrong thing."""
        entity, deed = self.entity, cue.deed
        if entity.kind == "room" and not set(words(entity.name)) <= set(words(deed)):
            deed = f"looked round {entity.the}"
        elif cue.subjects != (entity,):
            deed = f"looked at {entity.the}"
        whose = f" of {_OBJECTIVE[entity.pronoun]}" if entity.pronoun in _OBJECTIVE else ""
        return f"You {clip(deed, 80)}. Detail{whose}: {clip(self.trait, 90)}"

    def avoided(self) -> list[str]:
        avoided: list[str] = []
        if self.wrought:
            return avoided
        trait = parse(self.trait)
        # `pegs on a line` lacks only a verb, and any is better than `are`.
        if any(word.tag == "PREP" and word.text != "of" for word in trait.words):
            avoided += ["is", "are"]
        # Asked where a room's smell comes from, the model will make up an oven.
        if self.entity.kind == "room" and not trait.has(wordset("from")):
            avoided.append("from")
        return avoided

    def openings(self, cue: NarrationCue) -> tuple[str, ...]:
        """One for each try. Left to itself, a small model hangs the trait on something, or has it do something."""
        entity, trait = self.entity, parse(self.trait)
        if self.wrought:  # `A smell of tar`, in `a smell of tar following you about`
            found = None if " so " in self.trait else _SUBJECT.match(self.trait)
            return capital(found[0]) if found else "", ""
        if trait.head(0) is None or _is_clause(self.trait):
            return ("",)
        sensed = trait.has(_UNSEEN)
        if entity.kind == "room":
            return "", "You catch" if sensed else "You notice"
        how = "held" if entity.carried else "handled" if handles(cue.verb, (entity,)) else "seen"
        how = "fight" if entity.kind == "actor" and cue.verb == "attack" else how
        options = _OPENINGS["sensed" if sensed else how][: 2 if entity.kind == "actor" and sensed else None]
        plain = not sensed and all(word.tag not in ("PREP", "POSS") for word in trait.words)
        whose = _POSSESSIVE.get(entity.pronoun, "") if plain else ""
        return tuple(f"{options[(cue.seed + step) % len(options)]} {whose}".strip() for step in range(2))

    def is_missed_by(self, sentence: str) -> bool:
        """Whether a sentence has lost the trait, made a fact of its comparison, or never got as far as a verb."""
        own, written = ({word[:4] for word in stems(text)} for text in (self.trait, sentence))
        added = set(words(sentence)) - set(words(self.trait))
        # The tagger can miss the verb in `coins of lichen cling`, so any new word that may be one will do.
        verb = parse(sentence).predicates() or any(entry(word).uses.get("v", 0) > 4 for word in added - STOP_WORDS)
        literal = " like " in self.trait and not re.search(r" (?:like|as|resembles?) ", sentence)
        return 2 * len(own & written) < len(own) or literal or not verb or self._is_garbled_by(sentence)

    def _is_garbled_by(self, sentence: str) -> bool:
        """A small model that rearranges a whole phrase makes nonsense of it, and one that trims it loses its point."""
        if not self.wrought:
            return False
        own, written = _skeleton(self.trait), _skeleton(sentence)
        if _skeleton(sentence, _ARTICLES) == _skeleton(self.trait, _ARTICLES) and not _is_clause(self.trait):
            return True  # it is still only a phrase
        # Each word that the sentence only inflects is taken as the trait has it.
        written = [next((mine for mine in own if lemmas(mine) & lemmas(word)), word) for word in written]
        blocks = SequenceMatcher(None, own, written, autojunk=False).get_matching_blocks()
        kept = {block.a + step for block in blocks for step in range(block.size)}
        return len(kept) < _KEPT_SHARE * len(own) or not {0, len(own) - 1} <= kept


def _skeleton(text: str, without: frozenset[str] = _UNCOUNTED) -> list[str]:
    return [word for word in words(text) if word not in without]


def _is_clause(text: str) -> bool:
    """It has a verb of its own, before any `that` or `to`."""
    tags = (word.tag for word in parse(text).words if word.tag in ("V", "VS", "BE", "MODAL", "REL", "SUB", "TO", "VG"))
    return next(tags, "") in ("V", "VS", "BE", "MODAL")


def _is_spent(trait: str, texts: Sequence[str]) -> bool:
    own = set(stems(trait))
    return any(len(own & set(stems(text))) >= 0.6 * len(own) for text in texts)


def details(cue: NarrationCue, length: Length, recent: Sequence[str]) -> list[Detail]:
    """What is left to say: of the subjects. Rich narration goes on to the room."""
    if cue.repeats >= _PATIENCE[length] or (cue.rounded and length == "brief"):
        return []
    read = (cue.shown, *recent)
    # When a gift changes hands, it is the one who takes it that the player is looking at.
    # A thing that has been cleaned, soaked or scarred may no longer be as its traits say.
    subjects = sorted((each for each in cue.subjects if not each.traces), key=lambda subject: subject.kind != "actor")
    sources = (*subjects, *([cue.view.room] if length == "rich" and not cue.repeats else []))
    if length == "brief" and cue.verb not in _ABOUT_THE_ROOM and not mentions(cue.deed, cue.view.room.name):
        sources = tuple(each for each in sources if each.kind != "room")  # the hay has nothing to do with whistling
    fresh = [Detail(each, trait) for each in sources for trait in each.traits if not _is_spent(trait, read)]
    return list(dict.fromkeys(fresh))[: 1 if length == "brief" else 3]
