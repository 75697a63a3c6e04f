"""Adds a sentence or three to the authored outcome, each grown from one trait that the player hasn't just read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from tui_rpg.english import stems, words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.prompting import clip, prefix
from tui_rpg.storyteller.records import Call, Narration
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import for_narration

Length = Literal["brief", "rich"]

_INSTRUCTIONS = (
    "You narrate a story in the present tense. Turn the detail into one short, plain, vivid sentence. "
    "Keep the detail's meaning. Add no other object, person or event. Never retell the action."
)
_EXAMPLES = (
    ("You took the pewter mug.\nThe pewter mug: dented rim", "Its rim has been dented more than once."),
    ("You went east to the Tannery.\nHere: smell of lye", "The smell of lye is sharp enough to taste."),
    ("You opened the wardrobe.\nThe wardrobe: creaks at the hinges", "The hinges let out a long, dry creak."),
    ("You greeted Odo.\nOdo (he): ink on the cuffs", "Old ink has dried black on both his cuffs."),
    ("You looked around.\nHere: slow dripping", "Somewhere close by, a slow drip keeps time."),
    ("You examined the saddle.\nThe saddle: worn smooth", "Years of use have worn it smooth."),
)
_STOCK = (
    "testament reminder symphony tapestry contrast secrets mystery mysterious ancient eerie palpable seems "
    "sense atmosphere ambiance adding creating casting filling fills filled presence beauty charm magical "
    "notice emanates emanating permeates wafts indicating suggesting hinting"
)
_NOT_THE_NARRATORS = "I like reminiscent"
_PATIENCE = {"brief": 2, "rich": 4}
"""How many times the same thing may be done before it passes without comment."""


@dataclass(frozen=True)
class Detail:
    entity: EntityView
    trait: str

    @property
    def line(self) -> str:
        entity = self.entity
        label = "Here" if entity.kind == "room" else entity.the[:1].upper() + entity.the[1:]
        pronoun = f" ({entity.pronoun})" if entity.kind == "actor" else ""
        return f"{clip(label, 48)}{pronoun}: {clip(self.trait, 90)}"


def opening(sentence: str) -> tuple[str, ...]:
    return words(sentence)[:2]


def _is_spent(trait: str, texts: Sequence[str]) -> bool:
    own = set(stems(trait))
    return any(len(own & set(stems(text))) >= 0.6 * len(own) for text in texts)


def details(cue: NarrationCue, length: Length, recent: Sequence[str]) -> list[Detail]:
    """What is left to say: of the subjects, or else, the first time that something is done, of the room."""
    if cue.repeats >= _PATIENCE[length]:
        return []
    read = (cue.shown, *recent)
    sources = (*cue.subjects, *([cue.view.room] if not cue.repeats else []))
    fresh = [Detail(entity, trait) for entity in sources for trait in entity.traits if not _is_spent(trait, read)]
    return list(dict.fromkeys(fresh))[: 1 if length == "brief" else 3]


class Narrator:
    def __init__(self, voice: str) -> None:
        tone = f" The story's voice: {clip(voice, 240)}" if voice.strip() else ""
        self._prefix = prefix(_INSTRUCTIONS + tone, _EXAMPLES)

    def request(self, prompt: str = "", seed: int = 0, discouraged: Sequence[str] = ()) -> Request:
        return Request(
            "narrator", self._prefix, prompt, max_tokens=32, temperature=0.5, seed=seed, discouraged=tuple(discouraged)
        )

    def narrate(
        self,
        caller: Caller,
        cue: NarrationCue,
        length: Length,
        recent: Sequence[str],
        on_sentence: Callable[[str], None] | None,
    ) -> Narration:
        sentences: list[str] = []
        calls: list[Call] = []
        traits: dict[str, tuple[str, ...]] = {}
        # One call for each trait: given two at once, a small model welds them together.
        for detail in details(cue, length, recent):
            if caller.cancel.is_set():
                break
            kept, made = self._describe(caller, cue, detail, (*recent, *sentences), on_sentence)
            sentences += kept
            calls += made
            traits[detail.entity.name] = (*traits.get(detail.entity.name, ()), detail.trait)
        return Narration(tuple(sentences), tuple(traits.items()), tuple(calls))

    def _describe(
        self,
        caller: Caller,
        cue: NarrationCue,
        detail: Detail,
        said: Sequence[str],
        on_sentence: Callable[[str], None] | None,
    ) -> tuple[tuple[str, ...], tuple[Call, ...]]:
        prompt = f"You {clip(cue.deed, 80)}.\n{detail.line}"
        avoided = [word for word in f"{_STOCK} {_NOT_THE_NARRATORS}".split() if word not in words(prompt)]

        def judge(sentence: str, kept: tuple[str, ...]) -> str:
            earlier = (*said, *kept)
            if earlier and opening(sentence) == opening(earlier[-1]):
                return f"opens like the last sentence: {opening(sentence)[-1]}"
            return fault(sentence, for_narration(cue, earlier, [detail.trait], (answer for _, answer in _EXAMPLES)))

        request = self.request(prompt, cue.seed, avoided)
        return caller.write("narration", request, judge, on_sentence=on_sentence)
