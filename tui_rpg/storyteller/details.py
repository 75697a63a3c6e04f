"""What the narrator has left to say of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tui_rpg.english import mentions, stems, words
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.truth.lexicon import wordset

Length = Literal["brief", "rich"]

_OBJECTIVE = {"he": "him", "she": "her"}
_SENSES = {
    "smell": wordset("smell scent whiff reek stink odour tang"),
    "listen": wordset("sound creak squeak rattle hum clink rustle rumble echo hush voice"),
}
_ABOUT_THE_ROOM = wordset("look go wait listen smell")
_HEEDLESS = wordset("hide climb sit search")
"""Whoever does these has their mind on something other than how the thing looks."""
_FULL, _OBSERVATION = 35, 6
"""After so many words, a bare detail is an anticlimax, and only a trait of so many is worth adding."""
_PATIENCE = {"brief": 2, "rich": 4}
"""How many times the same thing may be done before it passes without comment."""


@dataclass(frozen=True)
class Detail:
    entity: EntityView
    trait: str

    @property
    def sense(self) -> str:
        """The verb that would find it, if it is not for the eye."""
        return next((verb for verb, names in _SENSES.items() if names.intersection(stems(self.trait))), "")

    @property
    def note(self) -> str:
        pronoun = self.entity.pronoun
        whose = f" of {_OBJECTIVE[pronoun]}" if pronoun in _OBJECTIVE else ""
        return f"Detail{whose}: {clip(self.trait, 90)}"

    def prompt(self, cue: NarrationCue) -> str:
        """The deed is given only if it was done to this alone, or the model ties the trait to the wrong thing."""
        entity, deed = self.entity, cue.deed
        if entity.kind == "room" and not set(words(entity.name)) <= set(words(deed)):
            deed = f"looked round {entity.the}"
        elif cue.subjects != (entity,):
            deed = f"looked at {entity.the}"
        return f"You {clip(deed, 80)}. {self.note}"


def _is_spent(trait: str, texts: Sequence[str]) -> bool:
    own = set(stems(trait))
    return any(len(own & set(stems(text))) >= 0.6 * len(own) for text in texts)


def details(cue: NarrationCue, length: Length, recent: Sequence[str]) -> list[Detail]:
    """What is left to say: of the subjects. Rich narration goes on to the room."""
    if cue.repeats >= _PATIENCE[length] or (length == "brief" and (cue.rounded or cue.verb in _HEEDLESS)):
        return []
    read = (cue.shown, *recent)
    # When a gift changes hands, it is the one who takes it that the player is looking at.
    # A thing that has been cleaned, soaked or scarred may no longer be as its traits say.
    subjects = sorted((each for each in cue.subjects if not each.traces), key=lambda subject: subject.kind != "actor")
    sources = (*subjects, *([cue.view.room] if length == "rich" and not cue.repeats else []))
    if length == "brief" and cue.verb not in _ABOUT_THE_ROOM and not mentions(cue.deed, cue.view.room.name):
        sources = tuple(each for each in sources if each.kind != "room")  # the hay has nothing to do with whistling
    fresh = [Detail(each, trait) for each in sources for trait in each.traits if not _is_spent(trait, read)]
    if length == "brief" and cue.verb in _SENSES:
        fresh = [each for each in fresh if each.sense == cue.verb]
    elif length == "brief" and len(words(cue.shown)) >= _FULL:
        fresh = [each for each in fresh if len(words(each.trait)) >= _OBSERVATION]
    return list(dict.fromkeys(fresh))[: 1 if length == "brief" else 3]
