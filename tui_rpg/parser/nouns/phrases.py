"""Noun phrases: what a slot needs of one, and what one turned out to mean."""

from dataclasses import dataclass, replace
from typing import Literal

from tui_rpg.english import singular
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words import wordlists as lists
from tui_rpg.rules.grammar import Want

Status = Literal["found", "ambiguous", "vague", "none", "miscounted", "absent", "scenery", "unknown", "garbled"]
"""`vague` is a pronoun for nothing; `none`, an `all` that comes to nothing; `miscounted`, `-2 buns`; and `scenery`, a
word that is only prose, with the ids of the things whose descriptions it is in."""

_COSTS: dict[Status, float] = {
    "found": 0, "ambiguous": 0.4, "vague": 3, "none": 2, "miscounted": 2,
    "absent": 4, "scenery": 5, "unknown": 6, "garbled": 12,
}  # fmt: skip


@dataclass(frozen=True)
class NounPhrase:
    status: Status
    phrase: Words
    ids: tuple[str, ...] = ()
    strain: float = 0
    """How far the words had to be stretched."""
    doubtful: bool = False
    """Some words were set aside, so the player should be asked first."""
    guessed: bool = False
    """Chosen among several or by kind, so the player should be told."""
    tool: str | None = None
    """What a closing `with` named."""
    loose: bool = False
    """Words that could change what the verb means were let pass: the `over` of `knock over the cart`."""
    part: bool = False
    """The words name only something in its description."""

    @property
    def cost(self) -> float:
        return _COSTS[self.status] + self.strain

    def strained(self, strain: float, doubtful: bool = False, loose: bool = False) -> "NounPhrase":
        return replace(self, strain=self.strain + strain, doubtful=self.doubtful or doubtful, loose=self.loose or loose)


@dataclass(frozen=True)
class Need:
    """What a slot is after."""

    want: Want = "any"
    grave: bool = False
    within: str | None = None
    """The other object, where it may hold this one."""
    anywhere: bool = False
    """Things that are only remembered will do."""


def determined(phrase: Words) -> Words:
    """The phrase without the articles, numbers and quantifiers that open it."""
    at = 0
    while at < len(phrase):
        word, count = phrase[at], amounts.count_at(phrase, at)
        counts = count or word in lists.EVERY or word in lists.ANY or word in lists.ORDINALS
        if not (counts or word in lists.ARTICLES or word == "other" or (at and word in ("of", "more"))):
            return phrase[at:]
        at = count.end if count else at + 1
    return ()


def incidental(phrase: Words) -> bool:
    """It names the player's body, a manner or the mere surroundings, none of which needs to be modelled."""
    head = singular(phrase[-1])
    return any(head in group for group in (lists.BODY, lists.AMBIENT, lists.ABSTRACT, lists.HERE)) or (
        head in ("left", "right", "there") or head.endswith(("ness", "tion", "ity", "ment", "ence", "ance", "asm"))
    )
