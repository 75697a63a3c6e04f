"""The names in a view, indexed, and what each kind of verb would rather be given."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from tui_rpg.english import STOP_WORDS, sentences, singular, words
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words.wordlists import STAIRS, WAYS, listed
from tui_rpg.perception.views import EntityView, Known, View
from tui_rpg.rules.grammar import Want
from tui_rpg.world.directions import direction

FULL, HEAD, PART = 3, 2, 1
"""How well words name a thing: its whole name, the noun of its name, or only words that qualify that."""

_LINKS = frozenset({"of", "with", "in", "on", "from", "to", "for"})
_ENTRANCES = ("into", "inside", "door", "doorway", "entrance", "porch", "mouth")
OPENINGS = listed("hatch trapdoor door doorway gate gateway arch archway gap hole opening")
_FRAGMENT = re.compile(r"[.;:!?,]| and | while | but ")

FITS: dict[Want, Callable[[EntityView], bool]] = {
    "any": lambda e: True,
    "takeable": lambda e: e.portable and e.holder != "player",
    "held": lambda e: e.carried,
    "worn": lambda e: bool(e.worn),
    "wearable": lambda e: e.worn is False,
    "person": lambda e: e.kind == "actor",
    "openable": lambda e: e.open is False,
    "closable": lambda e: e.open is True,
    "lockable": lambda e: e.locked is not None or e.kind in ("door", "lock") or e.open is not None,
    "holder": lambda e: e.kind in ("container", "surface"),
    "edible": lambda e: e.edible,
    "drinkable": lambda e: e.drinkable,
    "light": lambda e: e.lit is not None,
    "way": lambda e: e.kind in ("exit", "door"),
    "place": lambda e: e.kind in ("room", "exit"),
    "for_sale": lambda e: e.price is not None and not e.carried,
    "weapon": lambda e: e.weapon,
}


class Names(NamedTuple):
    full: Words
    aliases: frozenset[Words]
    heads: frozenset[str]
    stems: frozenset[str]
    spellings: frozenset[str]


def bare(phrase: Words) -> Words:
    """Without the words that a player may leave out of a name. The `A` of `type A key` stays."""
    start = 1 if len(phrase) > 1 and phrase[0] in ("a", "an") else 0
    return tuple(word for word in phrase[start:] if word not in ("the", "of", "'s", ".")) or phrase


@lru_cache(maxsize=16384)
def names(name: str, aliases: tuple[str, ...]) -> Names:
    every = [words(text) for text in (name, *aliases)]
    heads = set()
    for phrase in filter(None, every):
        # Both nouns of `loaf of bread` name it, but only the first of `man with a dog` or `door to the yard`.
        link = next((at for at, word in enumerate(phrase) if at and (word in _LINKS or word == "the")), 0)
        heads.add(singular(phrase[link - 1]))
        if link and phrase[link] in ("of", "the"):
            heads.add(singular(phrase[-1]))
    spellings = frozenset(word for phrase in every for word in phrase)
    stems = frozenset(map(singular, spellings))
    return Names(bare(every[0]), frozenset(map(bare, every[1:])), frozenset(heads), stems, spellings)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(singular, words(text)))


def _quality(phrase: Words, stems: list[str], called: Names) -> int:
    if phrase == called.full:
        return FULL
    if not called.stems.issuperset(stems):
        return 0
    return HEAD if phrase in called.aliases or not called.heads.isdisjoint(stems) else PART


class ViewIndex:
    def __init__(self, view: View) -> None:
        self.view = view
        self.names: dict[str, Names] = {}
        self._by_stem: dict[str, list[EntityView]] = defaultdict(list)
        for entity in view:
            self.names[entity.id] = called = names(entity.name, self._aliases(entity))
            for stem in called.stems:
                self._by_stem[stem].append(entity)

    def _aliases(self, entity: EntityView) -> tuple[str, ...]:
        if entity.kind == "exit":
            return (*entity.aliases, *(f"{entity.id} {way}" for way in sorted(WAYS)))
        if entity.kind == "door" and entity.direction:
            return (*entity.aliases, f"{entity.direction} {entity.name}", f"{entity.direction}ern {entity.name}")
        return entity.aliases

    def named(self, phrase: Words) -> tuple[int, list[EntityView]]:
        """The perceived things that the words name best, and how well."""
        stems = [singular(word) for word in phrase]
        if not stems or (STOP_WORDS.issuperset(phrase) and not any(n.full == phrase for n in self.names.values())):
            return 0, []
        rated = [(_quality(phrase, stems, self.names[e.id]), e) for e in self._by_stem.get(stems[-1], ())]
        best = max((quality for quality, _ in rated), default=0)
        found = [entity for quality, entity in rated if quality and quality == best]
        # A room or an exit often shares its name with something in it, and the thing is what can be handled.
        return best, [entity for entity in found if entity.kind not in ("room", "exit")] or found

    def with_word(self, word: str) -> list[EntityView]:
        return self._by_stem.get(singular(word), [])

    @cached_property
    def _elsewhere(self) -> dict[str, list[tuple[Known, Names]]]:
        index = defaultdict(list)
        for known in self.view.known:
            if known.id not in self.view.by_id:
                called = names(known.name, known.aliases)
                for stem in called.stems:
                    index[stem].append((known, called))
        return index

    def remembered(self, phrase: Words) -> tuple[int, list[Known]]:
        """The same, among things that are known but not here."""
        stems = [singular(word) for word in phrase]
        if not stems or STOP_WORDS.issuperset(phrase):
            return 0, []
        rated = [(_quality(phrase, stems, called), known) for known, called in self._elsewhere.get(stems[-1], ())]
        best = max((quality for quality, _ in rated), default=0)
        return best, [known for quality, known in rated if quality and quality == best]

    def the(self, key: str) -> str:
        if entity := self.view.by_id.get(key):
            return entity.the
        return next((known.the for known in self.view.known if known.id == key), key)

    def qualities(self, entity: EntityView) -> frozenset[str]:
        """Every word that the player has been given for it."""
        states = {
            "open opened": entity.open,
            "closed shut": entity.open is False,
            "locked": entity.locked,
            "unlocked": entity.locked is False,
            "lit burning glowing": entity.lit,
            "unlit": entity.lit is False,
            "dead": entity.alive is False,
        }
        texts = (entity.description, entity.state or "", *entity.traits, *(k for k, holds in states.items() if holds))
        return self.names[entity.id].stems.union(*map(_stems, texts))

    @cached_property
    def prose(self) -> frozenset[str]:
        """The words of the descriptions and traits of what is perceived."""
        texts = (text for e in self.view for text in (e.description, e.presence, *e.traits))
        return frozenset(word for text in texts for word in words(text))

    @cached_property
    def described(self) -> frozenset[str]:
        return frozenset(map(singular, self.prose))

    @cached_property
    def learned(self) -> frozenset[str]:
        """The words of the facts that the character knows about what is here."""
        return frozenset().union(*(_stems(fact) for entity in self.view for fact in entity.facts))

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset().union(*(called.spellings for called in self.names.values()))

    @cached_property
    def remembered_spellings(self) -> frozenset[str]:
        return frozenset().union(*(called.spellings for row in self._elsewhere.values() for _, called in row))

    @cached_property
    def dotted(self) -> frozenset[Words]:
        """The words on either side of a full stop within a name."""
        texts = (text for entity in self.view for text in (entity.name, *entity.aliases) if "." in text)
        return frozenset(words(" ".join(pair)) for text in texts for pair in re.findall(r"(\w+)\. ?(?=(\w+))", text))

    @cached_property
    def compounds(self) -> frozenset[Words]:
        """The names with a small word inside them, which a command's own words could cut in two."""
        every = (words(entity.name) for entity in self.view.entities)
        return frozenset(name for name in every if not STOP_WORDS.isdisjoint(name[1:]))

    def is_name(self, word: str) -> bool:
        stem = singular(word)
        return stem in self._by_stem or stem in self._elsewhere

    def is_thing(self, word: str) -> bool:
        """The word is the noun of something here that can be handled."""
        stem = singular(word)
        return any(e.kind not in ("exit", "room") and stem in self.names[e.id].heads for e in self.with_word(word))

    def has_met(self, word: str) -> bool:
        """The word names something known, or has been used of something here."""
        return self.is_name(word) or singular(word) in self.described or singular(word) in self.learned

    def wholes(self, stem: str) -> tuple[str, ...]:
        """The things whose descriptions have a word that the room's own does not."""
        if stem in _stems(self.view.room.description):
            return ()
        return tuple(e.id for e in self.view.entities if e.kind != "actor" and stem in _stems(e.description))

    def entrances(self, ways: list[EntityView]) -> list[EntityView]:
        """Those that the room's words give as a way into somewhere."""
        inward = {way.id for word in _ENTRANCES if (way := self.way_to((word,)))}
        return [way for way in ways if way.id in inward]

    def way_to(self, phrase: Words) -> EntityView | None:
        """The exit that the room's own words tie to these: `steps` or `cellar`, in `steps go down to the cellar`."""
        stems = set(map(singular, phrase))
        exits = {way.id: way for way in self.view.exits}
        found = {key for key, way in exits.items() if stems <= _stems(f"{way.description} {way.leads_to or ''}")}
        # A door leads somewhere, so for one the whole sentence counts.
        for split in (_FRAGMENT.split, sentences)[: 1 + (singular(phrase[-1]) in OPENINGS)]:
            for fragment in () if found else split(self.view.room.description):
                if stems <= _stems(fragment):
                    ways = _directions(words(fragment)) & exits.keys()
                    found |= ways - {"in", "out"} or ways - {"in"}
        if not found and singular(phrase[-1]) in STAIRS:
            found = exits.keys() & {"up", "down"}
        return exits[found.pop()] if len(found) == 1 else None

    def way_towards(self, phrase: Words) -> EntityView | None:
        """The exit for what the room's words place beyond it: `a path runs east to a wreck`, `the lamps are east`."""
        way = self.way_to(phrase) if phrase else None
        if way is None:
            return None
        name = re.escape(singular(phrase[-1]))
        beyond = rf"\b{way.id}\b.* (to|towards|into) .*\b{name}|\b{name}.* (is|are|lies|lie|stands) {way.id}$"
        fragments = (" ".join(words(each)) for each in _FRAGMENT.split(self.view.room.description))
        return way if any(re.search(beyond, each) for each in fragments) else None


def _directions(text: Iterable[str]) -> set[str]:
    aloft = {"above": "up", "below": "down", "descend": "down", "descends": "down", "climbs": "up"}
    found = (
        aloft.get(word) or direction(re.sub("wards?$", "", word)) for word in text if len(word) > 2 or word == "up"
    )
    return {way for way in found if way}
