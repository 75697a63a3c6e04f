"""A world in the making."""

from collections.abc import Sequence
from random import Random
from string import Template
from typing import Any, Literal, TypeVar

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.chart import Chart
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.familiar import familiar
from tui_rpg.authoring.generating.parts import Article, Kit, KitPart, Place
from tui_rpg.authoring.generating.pronouns import Pronouns
from tui_rpg.authoring.generating.stock import Stock
from tui_rpg.authoring.generating.wording import Wording
from tui_rpg.authoring.importing.casting import unused
from tui_rpg.english import slug
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import ANY, NOWHERE, PLAYER

T = TypeVar("T")
Length = Literal["short", "standard", "long"]
LENGTHS: tuple[Length, ...] = ("short", "standard", "long")


class WorldDraft:
    """`data` is the world format, as plain values. Its text may keep `$` slots until `finished` fills them."""

    def __init__(
        self, kit: Kit, rng: Random, length: Length = "standard", premise: str = "", favoured: Sequence[KitPart] = ()
    ) -> None:
        self.kit, self.rng, self.length, self.favoured = kit, rng, length, favoured
        self.stock = Stock(kit, rng, premise, favoured)
        self.data: Data = {"format": 1, "id": "", "title": "", "blurb": "", "voice": kit.voice, "intro": ""}
        self.data |= {"player": {}, "currency": dict(kit.currency)}
        self.chart = Chart(self.section("rooms"))
        self.slots: dict[str, str] = {}
        """What stands for the same throughout: `site`, `master`, `patron`."""
        self.spots: dict[str, str] = {}
        """Each room's hiding place."""
        self.curios: dict[str, str] = {}
        """Each room's trifle."""
        self.played_by: dict[str, KitPart] = {}
        self.pronouns: dict[str, str] = {}
        """By name, for everyone who is spoken of."""
        self.given: dict[str, str] = {}
        """By full name, for those who are spoken of so often that the given name will do."""
        self.solution: tuple[str, ...] = ()
        """What a player must find out or do, in a few words each. Two adventures that agree in this are one."""
        self._wording = Wording(rng)
        self._entries: dict[str, Data] = {}

    def sized(self, short: T, standard: T, long: T) -> T:
        return (short, standard, long)[LENGTHS.index(self.length)]

    def say(self, key: str, /, **slots: str) -> str:
        """One of the ways of putting it, from the `wording` package."""
        return entries.fill(self._wording.next(key), slots)

    def aside(self, key: str, /, **slots: str) -> str:
        """For a line that is written in many places and seldom heard. Other adventures keep some of its variants."""
        return entries.fill(self._wording.one_of_few(key), slots)

    def section(self, name: str) -> dict[str, Data]:
        found: dict[str, Data] = self.data.setdefault(name, {})
        return found

    def add(self, section: str, wanted: str, entry: Data) -> str:
        """Returns its id, which is like `wanted`. The JSON protocol shows the ids of entities, so they keep secrets."""
        id = unused(slug(wanted)[:40] or section, {PLAYER, NOWHERE, ANY, *DIRECTIONS, *self._entries})
        self.section(section)[id] = self._entries[id] = entry
        return id

    def __getitem__(self, id: str) -> Data:
        """The entry that `add` gave this id."""
        return self._entries[id]

    def extend(self, id: str, key: str, *values: Any) -> None:
        """Adds to a list in an entry: its `rules`, `topics` or `reveals`."""
        had = self[id].get(key, [])
        self[id][key] = [*(had if isinstance(had, list) else [had]), *values]

    def typed(self, id: str) -> str:
        """How a walkthrough names it."""
        return entries.fill(self[id]["name"], self.slots).lower()

    def room(self, place: Place, **keys: Any) -> str:
        """With its spot and its curio. It is on the chart only once it has been placed there."""
        id = self.add("rooms", place.name, entries.place(place) | keys)
        self.spots[id] = self.thing(place.spot, id, kind="scenery")
        self.curios[id] = self.thing(place.curio, id)
        self.played_by[id] = place
        return id

    def thing(self, part: Article, location: str | None, **keys: Any) -> str:
        return self.add("things", part.name, entries.item(part) | {"location": location} | keys)

    def hidden(self, part: Article, room: str, **keys: Any) -> str:
        """Searching the room's spot always finds it, and searching the room may."""
        return self.thing(part, room, hidden={"near": self.spots[room]}, **keys)

    def fact(self, wanted: str, text: str, **keys: Any) -> str:
        return self.add("facts", wanted, {"text": text} | keys)

    def finished(self) -> Data:
        """Raises KeyError for a slot that nothing filled."""
        done: Data = _final(entries.rewritten(entries.filled(self.data, self.slots), Pronouns(self.pronouns)))
        return familiar(done, self.given)


def _final(value: Any) -> Any:
    """Without empty keys, and with `$$` as the sign that it stands for."""
    if isinstance(value, dict):
        kept = {key: _final(each) for key, each in value.items()}
        return {key: each for key, each in kept.items() if each not in (None, "", [], {})}
    if isinstance(value, list):
        return [_final(each) for each in value]
    return Template(value).substitute() if isinstance(value, str) else value
