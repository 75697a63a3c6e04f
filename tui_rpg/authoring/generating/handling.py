"""Lets things answer to the words that their own descriptions put in a player's mouth."""

import re

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.parts import Approach, Place
from tui_rpg.english import STOP_WORDS, mentions, singular, words
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.wordlists import SMALL_WORDS
from tui_rpg.world import kinds
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.matter import is_physical, of_scenery

WORKING = [
    *("use", "open", "turn", "pull", "push", "knock", "rub", "force", "attack", "break"),
    *("ring", "play", "switch", "light", "shake", "swing", "blow", "cut", "untie"),
]
"""Any of these works a lever, whichever its kit names."""
_NEAR: dict[Approach, tuple[Approach, ...]] = {
    "digging": ("cutting", "force"),
    "force": ("cutting",),
    "cutting": ("force",),
    "covering": ("jamming",),
    "jamming": ("covering",),
}
_LIKENESS = re.compile(r"\b(?:like|as|the size of) [^,.]*")
_SLOT = re.compile(r"\$\w+")
_BEFORE_NO_NOUN = (
    "is",
    "are",
    "be",
    "to",
    "would",
    "could",
    "might",
    "may",
    "can",
    "will",
    "should",
    "it",
    "they",
    "you",
)


def near_enough(approaches: tuple[Approach, ...]) -> list[Approach]:
    """With those that come to much the same thing: what can be dug can be hacked at."""
    return list(dict.fromkeys([*approaches, *(near for each in approaches for near in _NEAR.get(each, ()))]))


def answer_to(draft: WorldDraft, id: str, text: str) -> None:
    """Each thing that the text mentions stands for this one, unless something else might be meant. Call it last."""
    taken = _spoken_for(draft, draft[id]["location"])
    draft.extend(id, "aliases", *dict.fromkeys(noun for noun in _nouns(text) if singular(noun) not in taken))


def point_out_spots(draft: WorldDraft) -> None:
    """Each hiding place is in sight and answers to the words that point to it. A find is said to need taking."""
    for room, spot in draft.spots.items():
        place, entry = draft.played_by[room], draft[spot]
        assert isinstance(place, Place)
        if not any(mentions(place.description, name) for name in (entry["name"], *entry["aliases"])):
            entry["presence"] = draft.say("common.spot", spot=f"{{{spot}}}")
        answer_to(draft, spot, place.spot.where)
        for thing in draft.section("things").values():
            if (hidden := thing.get("hidden") or {}).get("near") == spot:
                hidden["found"] = draft.say("common.found", thing=f"the {thing['name']}")


def keywords(text: str) -> list[str]:
    """The nouns and names by which someone might take up a remark. Those that can be nothing else come first."""
    said = (word for word in words(_SLOT.sub("", text)) if word not in SMALL_WORDS and len(word) > 3 and word.isalpha())
    senses = {word: set(lexicon.senses(word)) or {"noun"} for word in said}
    nouns = [word for word, parts in senses.items() if "noun" in parts and not parts & {"adj", "adv"}]
    return sorted(nouns, key=lambda word: len(senses[word]))


def _nouns(text: str) -> list[str]:
    said = words(_LIKENESS.sub("", text))
    return [
        word
        for before, word in zip(("", *said), said, strict=False)
        if before not in _BEFORE_NO_NOUN and word not in STOP_WORDS and word not in DIRECTIONS and word.isalpha()
        if is_physical(word) and kinds.noun(word).sort != "body" and not of_scenery(word).has("ground")
    ]


def _spoken_for(draft: WorldDraft, room: str) -> set[str]:
    """The words by which anything that may be in the room is called."""
    bodies = [*draft.section("things").values(), *draft.section("npcs").values()]
    near = [draft[room], *(each for each in bodies if each.get("kind") != "scenery" or each["location"] == room)]
    names = (name for each in near for name in (each["name"], *each.get("aliases", ()), *each.get("details", ())))
    return {singular(word) for name in names for word in words(name)}
