"""Adds a sentence or three to the authored outcome, each grown from one trait that the player hasn't just read."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tui_rpg.english import STOP_WORDS, words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.details import Detail, Length, details
from tui_rpg.storyteller.frames import frames, garbles
from tui_rpg.storyteller.prompting import clip, prefix
from tui_rpg.storyteller.records import Call, Narration
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import for_narration
from tui_rpg.storyteller.truth.lexicon import lemmas

_INSTRUCTIONS = (
    "You are a novelist with a spare, exact style. Write the detail as one short, natural sentence in the present "
    "tense. Keep its words. Add no other object, quality, person or event."
)
_EXAMPLES = (
    ("You went east to the Tannery. Detail: a smell of lye", "A smell of lye catches in your throat."),
    ("You took the pewter mug. Detail: a dented rim", "Your thumb finds the dent in its rim."),
    ("You went up to the Chapel. Detail: guttering candles", "Candles gutter all around you."),
    ("You attacked Odo. Detail of him: inky cuffs", "This close, you can see the ink on his cuffs."),
    (
        "You went west to the Vestry. Detail: a stove ticking to itself, well out of the way",
        "A stove ticks to itself, well out of the way.",
    ),
    ("You opened the wardrobe. Detail: creaks", "It lets out a long creak."),
    ("You went down to the Crypt. Detail: cracked flagstones", "The flagstones are cracked underfoot."),
    ("You shifted the trunk. Detail: greasy leather", "The leather is greasy under your hands."),
    ("You looked at the saddle. Detail: a brass buckle", "A brass buckle catches your eye."),
    ("You attacked Bren. Detail of her: a crooked nose", "You get a good look at her crooked nose."),
    (
        "You took the ladle. Detail: a handle too short to be of much help",
        "Its handle is too short to be of much help.",
    ),
    ("You struck the barrel. Detail: a whiff of mildew", "It gives off a whiff of mildew."),
    ("You looked round the Orchard. Detail: distant hammering", "Distant hammering carries on the air."),
    ("You climbed on the wall. Detail: moss", "Moss clings to it here and there."),
    ("You took the shawl. Detail: no warmth in it", "There is no warmth in it at all."),
)
_FRAMED_INSTRUCTIONS = "Make a sentence of the detail by giving it a verb. Keep all its words."
_FRAMED_EXAMPLES = (
    ("Detail: a smell of lye", "You catch a smell of lye."),
    ("Detail: pegs on a line", "Pegs hang on a line."),
    ("Detail: a stove ticking to itself", "A stove ticks to itself."),
    ("Detail of him: inky cuffs", "This close, you see his inky cuffs."),
    ("Detail: a name cut in the beam", "A name has been cut in the beam."),
    ("Detail: creaks", "It creaks."),
    ("Detail: a brass buckle", "Your eye falls on a brass buckle."),
    ("Detail: distant hammering", "You hear distant hammering."),
    ("Detail: a dented rim", "Your fingers find a dented rim."),
    ("Detail: eels in a tub", "Eels lie in a tub."),
    ("Detail: a whiff of mildew", "It gives off a whiff of mildew."),
    ("Detail: a hem stiffened by salt", "Its hem is stiffened by salt."),
    ("Detail: a shortage of spoons", "There is a shortage of spoons."),
    ("Detail: a hopeful air", "You notice a hopeful air."),
    ("Detail: cracked tiles", "You notice cracked tiles."),
    ("Detail: a cat under the bench", "A cat sits under the bench."),
    ("Detail: a wooden grip", "It has a wooden grip."),
)
# The sampler is steered away from these, unless the prompt has them: stock filler, and the narrator's own `I`.
_STOCK = (
    "testament reminder symphony tapestry contrast secrets mystery mysterious ancient eerie palpable seems sense "
    "atmosphere ambiance adding creating casting filling fills filled presence beauty charm magical notice feature "
    "emanates emanating permeates wafts indicating suggesting hinting gentle gently visible remains tiny bit nearby "
    "reminiscent like added air faded clean clear place look sight shock reveal I"
)


def _echo(sentence: str, cue: NarrationCue, trait: str) -> str:
    """`A purple stamp is stamped on it`. A thing's own name may recur: an oil lamp does smell of oil."""
    exempt = STOP_WORDS.union(*(words(entity.name) for entity in cue.subjects))
    exempt |= {word for word in words(trait) if words(trait).count(word) > 1}
    seen: set[str] = set()
    for word in words(sentence):
        if word not in exempt and len(word) > 3:
            if lemmas(word) & seen:
                return f"repeats itself: {word}"
            seen |= lemmas(word)
    return ""


class Narrator:
    def __init__(self, voice: str) -> None:
        tone = f" The story's voice: {clip(voice, 240)}" if voice.strip() else ""
        self._free = prefix(_INSTRUCTIONS + tone, _EXAMPLES)
        self._framed = prefix(_FRAMED_INSTRUCTIONS, _FRAMED_EXAMPLES)

    def request(self, guided: bool, prompt: str = "", seed: int = 0, discouraged: Sequence[str] = ()) -> Request:
        return Request(
            "narrator",
            self._framed if guided else self._free,
            prompt,
            temperature=0.2,
            seed=seed,
            discouraged=tuple(discouraged),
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
        guided = caller.profile.guided

        def judge(sentence: str, kept: tuple[str, ...]) -> str:
            if guided and garbles(sentence, detail):
                return "loses the trait"
            grounds = for_narration(cue, (*said, *kept), [detail.trait])
            return _echo(sentence, cue, detail.trait) or fault(sentence, grounds)

        # A frame already suits the deed, so a guided model is spared the reading of it.
        prompt = detail.note if guided else detail.prompt(cue)
        avoided = [] if guided else [word for word in _STOCK.split() if word not in words(prompt)]
        request = replace(self.request(guided, prompt, cue.seed, avoided), max_tokens=caller.profile.tokens)
        options = frames(detail, cue) if guided else []
        # No two sentences running begin alike, if that can be helped.
        options.sort(key=lambda frame: bool(frame.lead and said and said[-1].startswith(f"{frame.lead} ")))
        return caller.write("narration", request, judge, frames=options, on_sentence=on_sentence)
