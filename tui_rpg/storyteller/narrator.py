"""Adds a sentence or three to the authored outcome, each grown from one trait that the player hasn't just read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from tui_rpg.english import STOP_WORDS, capital, stems, words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.prompting import clip, prefix
from tui_rpg.storyteller.records import Call, Narration
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import for_narration, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NOUNS, VERBS, parse

Length = Literal["brief", "rich"]

_INSTRUCTIONS = (
    "You are a novelist with a spare, exact style. Write the detail as one short, natural sentence in the present "
    "tense. Keep its words and their order. Add no other object, person or event."
)
_EXAMPLES = (
    ("You went east to the Tannery. Detail: a smell of lye", "The smell of lye catches at the back of your throat."),
    ("You took the pewter mug. Detail: a dented rim", "Your thumb finds a dent in the rim."),
    ("You went up to the Chapel. Detail: guttering candles", "Candles gutter in the draught."),
    ("You talked to Odo. Detail of him: inky cuffs", "Ink has crept a good way up his cuffs."),
    (
        "You went west to the Vestry. Detail: a stove ticking to itself, well out of the way",
        "A stove ticks to itself, well out of the way.",
    ),
    ("You opened the wardrobe. Detail: creaks", "It lets out a long, dry creak."),
    ("You looked round the Mill Yard. Detail: sacks under a tarpaulin", "Sacks slump together under a tarpaulin."),
    ("You looked at the saddle. Detail: a brass buckle", "Its brass buckle has been rubbed bright with use."),
    ("You looked at Bren. Detail of her: a slow smile", "Her smile is slow in coming."),
    (
        "You took the ladle. Detail: a handle too short to be of much help",
        "Its handle is too short to be of much help.",
    ),
    ("You read the sermon. Detail: a crossed-out word", "One word has been firmly crossed out."),
    ("You took the hymn book. Detail: a whiff of mildew", "It gives off a whiff of mildew."),
    ("You looked round the Orchard. Detail: distant hammering", "Distant hammering comes and goes on the wind."),
    (
        "You went in to the Forge. Detail: a smell of scorched hoof that follows you about",
        "A smell of scorched hoof follows you about.",
    ),
    ("You took the shawl. Detail: no warmth in it", "There is no warmth in it at all."),
    ("You looked at the fiddle. Detail: a chalk mark", "A chalk mark shows pale against the wood."),
    (
        "You took the kettle. Detail: a loose lid chattering at the least excuse",
        "Its loose lid chatters at the least excuse.",
    ),
)
# The sampler is steered away from these, unless the prompt has them: stock filler, and the narrator's own `I`.
_STOCK = (
    "testament reminder symphony tapestry contrast secrets mystery mysterious ancient eerie palpable seems sense "
    "atmosphere ambiance adding creating casting filling fills filled presence beauty charm magical notice feature "
    "emanates emanating permeates wafts indicating suggesting hinting gentle gently visible remains tiny bit nearby "
    "reminiscent like added air faded clean clear place look sight shock reveal I"
)
_AFTERTHOUGHTS = (", a ", ", an ", ", but ", ", and ", ", as ", ", its ", ", which ", ", making ", " as if ")
"""Where a small model, having said the thing, starts to pad. Its sentence is ended there."""
_OBJECTIVE = {"he": "him", "she": "her"}
_WROUGHT, _KEPT_SHARE = 5, 0.8
"""A trait of this many words, articles aside, is the author's own phrase, and this share of it must survive."""
_ARTICLES = wordset("a an the its")
_UNCOUNTED = _ARTICLES | {"that", "which"}
_SUBJECT = re.compile(r"(?:\w+ ){0,5}?\w{3,}(?<!the)(?<!your)(?= (?:that|(?:\w+ly |still )?\w{2,}ing) )")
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

    def avoided(self, prompt: str) -> list[str]:
        avoided = [word for word in _STOCK.split() if word not in words(prompt)]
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

    def subject(self) -> str:
        """How a wrought trait's sentence should begin: `A smell of tar`, in `a smell of tar following you about`."""
        found = _SUBJECT.match(self.trait) if self.wrought and " so " not in self.trait else None
        return capital(found[0]) if found else ""

    def is_missed_by(self, sentence: str) -> bool:
        """Whether a sentence has lost the trait, made a fact of its comparison, or never got as far as a verb."""
        own, written = ({word[:4] for word in stems(text)} for text in (self.trait, sentence))
        added = set(words(sentence)) - set(words(self.trait))
        # The tagger can miss the verb in `coins of lichen cling`, so any new word that may be one will do.
        verb = parse(sentence).predicates() or any(entry(word).uses.get("v", 0) > 4 for word in added - STOP_WORDS)
        literal = " like " in self.trait and not re.search(r" (?:like|as|resembles?) ", sentence)
        return 2 * len(own & written) < len(own) or literal or not verb or self._is_garbled_by(sentence)

    def is_embroidered_by(self, sentence: str) -> bool:
        """A small model that needs a new noun, or sets the trait moving, has run out of what it was told."""
        own = vocabulary((self.trait, self.entity.name, *self.entity.aliases, "air"))
        for word in parse(re.split(r" (?:like|as) ", sentence)[0]).words:
            meanings = entry(word.lemma)
            moving = word.tag in VERBS and meanings.verb.get("shift", 0) > 4
            if (moving or word.tag in NOUNS) and not lemmas(word.text) & own:
                return True
        return False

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


def opening(sentence: str) -> tuple[str, ...]:
    return words(sentence)[:2]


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


def _is_spent(trait: str, texts: Sequence[str]) -> bool:
    own = set(stems(trait))
    return any(len(own & set(stems(text))) >= 0.6 * len(own) for text in texts)


def details(cue: NarrationCue, length: Length, recent: Sequence[str]) -> list[Detail]:
    """What is left to say: of the subjects, or else, the first time that something is done, of the room."""
    if cue.repeats >= _PATIENCE[length] or (cue.rounded and length == "brief"):
        return []
    read = (cue.shown, *recent)
    # When a gift changes hands, it is the one who takes it that the player is looking at.
    subjects = sorted(cue.subjects, key=lambda subject: subject.kind != "actor")
    sources = (*subjects, *([cue.view.room] if not cue.repeats else []))
    fresh = [Detail(entity, trait) for entity in sources for trait in entity.traits if not _is_spent(trait, read)]
    return list(dict.fromkeys(fresh))[: 1 if length == "brief" else 3]


class Narrator:
    def __init__(self, voice: str) -> None:
        tone = f" The story's voice: {clip(voice, 240)}" if voice.strip() else ""
        self._prefix = prefix(_INSTRUCTIONS + tone, _EXAMPLES)

    def request(self, prompt: str = "", seed: int = 0, discouraged: Sequence[str] = ()) -> Request:
        return Request(
            "narrator",
            self._prefix,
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
        prompt = detail.prompt(cue)

        def judge(sentence: str, kept: tuple[str, ...]) -> str:
            earlier = (*said, *kept)
            if earlier and opening(sentence) == opening(earlier[-1]):
                return f"opens like the last sentence: {opening(sentence)[-1]}"
            if caller.profile.guided and detail.is_missed_by(sentence):
                return "loses the trait"
            grounds = for_narration(cue, earlier, [detail.trait], (answer for _, answer in _EXAMPLES))
            found = _echo(sentence, cue, detail.trait) or fault(sentence, grounds)
            return found or (
                "adds to the trait" if caller.profile.guided and detail.is_embroidered_by(sentence) else ""
            )

        request = replace(self.request(prompt, cue.seed, detail.avoided(prompt)), max_tokens=caller.profile.tokens)
        if caller.profile.guided:
            request = replace(request, stop=tuple(stop for stop in _AFTERTHOUGHTS if stop not in detail.trait))
        return caller.write("narration", request, judge, second_lead=detail.subject(), on_sentence=on_sentence)
