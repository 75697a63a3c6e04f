"""What things are like: as their author says, or else as their names suggest. No model is asked."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, get_args

import yaml

from tui_rpg.english import singular, words
from tui_rpg.world import kinds
from tui_rpg.world.entities import Thing
from tui_rpg.world.properties import Material, Size, Weight

SIZES: tuple[str, ...] = get_args(Size)
TINY, SMALL, MEDIUM, LARGE, HUGE = range(5)
QUALITIES = ("fixed", "flammable", "sharp", "long", "flexible", "hollow", "flame")
_BURNS = ("wood", "cloth", "rope", "paper", "plant")
_BENDS = ("cloth", "leather", "rope", "paper")
_LINKS = ("of", "with", "in", "on", "to", "for", "from")


@dataclass(frozen=True)
class Matter:
    size: int = MEDIUM
    weight: str = "light"
    material: str = ""
    """Empty if nothing suggests one."""
    tags: frozenset[str] = frozenset()
    """The `QUALITIES` that it has, and those that the table of nouns explains."""

    def has(self, *tags: str) -> bool:
        """Any of these, as a quality or as its material."""
        return self.material in tags or not self.tags.isdisjoint(tags)

    @property
    def hard(self) -> bool:
        return self.material in ("wood", "metal", "stone") and "flexible" not in self.tags

    @property
    def brittle(self) -> bool:
        return self.material in ("glass", "pottery")

    @property
    def soft(self) -> bool:
        return self.material in (*_BENDS, "plant", "food")

    def __str__(self) -> str:
        qualities = (each for each in QUALITIES if each in self.tags)
        return ", ".join(filter(None, (SIZES[self.size], self.weight, self.material, *qualities)))


@cache
def _table() -> dict[str, Any]:
    text = files("tui_rpg.world").joinpath("nouns.yaml").read_text("utf-8")
    table: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return table


def _made_of(matter: Matter, material: str) -> Matter:
    tags = matter.tags - {"flammable"} | ({"flammable"} if material in _BURNS else set())
    return replace(matter, material=material, tags=tags | ({"flexible"} if material in _BENDS else set()))


@cache
def _nouns() -> dict[str, Matter]:
    found: dict[str, Matter] = {}
    for sort, nouns in _table()["nouns"].items():
        size, *rest = sort.split()
        material = next((each for each in rest if each in get_args(Material)), "")
        usual = ("light", "light", "heavy" if material in ("stone", "metal") else "light", "heavy", "immense")
        weight = next((each for each in rest if each in get_args(Weight)), usual[SIZES.index(size)])
        matter = _made_of(Matter(SIZES.index(size), weight), material)
        matter = replace(matter, tags=matter.tags | {*rest} - {material, weight})
        found |= dict.fromkeys(map(singular, nouns.split()), matter)
    return found


@cache
def _materials() -> dict[str, str]:
    return {word: material for material, each in _table()["materials"].items() for word in each.split()}


def is_concrete(word: str) -> bool:
    return singular(word) in _nouns()


def is_physical(word: str) -> bool:
    return is_concrete(word) or bool(kinds.noun(word).sort)


def is_dry(description: str) -> bool:
    """A river or a fountain that is described so has no water to give."""
    return not {"dry", "dried", "drought", "parched"}.isdisjoint(words(description))


def is_part(word: str, whole: str) -> bool:
    parts = _table()["parts"].items()
    names, kind = {singular(whole), *kinds.noun(whole).kin[:2]}, kinds.noun(word)
    if singular(word) in kinds.noun(whole).parts and kind.sort and kind.sort != "notable":
        return not (each := of_name(word)) or not each.has("arms")
    return any(singular(word) in each.split() for wholes, each in parts if not names.isdisjoint(wholes.split()))


def furnishes(word: str, prose: frozenset[str]) -> bool:
    """Whether it goes without saying in a place that is described in these words."""
    return not prose.isdisjoint(_furnishings().get(singular(word), ()))


@cache
def _furnishings() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for signs, things in _table()["furnishings"].items():
        for thing in things.split():
            found[singular(thing)].update(map(singular, signs.split()))
    return found


def is_ordinary(word: str) -> bool:
    """Supposing that there is one gives the player no tool, prize, document, way out or ally."""
    found = of_scenery(word)
    special = is_useful(word) or found.has("paper", "creature", "folk", "instrument")
    return not special and (found.size <= MEDIUM or found.has("unplaced"))


def is_prize(word: str) -> bool:
    return singular(word) in _table()["prizes"].split() or (kinds.noun(word).sort == "notable" and not of_name(word))


def is_useful(name: str) -> bool:
    """It is a tool, a light, a vehicle or a prize, which can't be had for the saying."""
    found = of_scenery(name)
    tool = found.has("arms", "lever", "flame", "long", "wheels") or (found.has("sharp") and found.size > TINY)
    return tool or is_prize((words(name) or ("",))[-1])


def is_to_be_expected(word: str, place: str) -> bool:
    """It is the sort of ordinary thing that a place of this name might have, though nobody has said so."""
    found, sort = of_scenery(word), kinds.noun(word).sort
    natural = sort in ("natural", "plant", "substance") or found.has("plant", "earth", "stone")
    wild = not set(_table()["wilds"].split()).isdisjoint(map(singular, words(place)))
    slight = (
        found.size <= SMALL or found.has("unplaced") or (found.size == MEDIUM and (natural or not found.has("fixed")))
    )
    return is_ordinary(word) and slight and sort != "creature" and (natural or not wild)


def is_modest(name: str) -> bool:
    """Anyone might make one of odds and ends, and be no better off."""
    found = of_scenery(name)
    if not {"little", "tiny", "toy", "model", "fake", "pretend", "of"}.isdisjoint(words(name)):
        return not is_useful(name)
    notional = found.has("unplaced") and kinds.noun((words(name) or ("",))[-1]).sort != "made"
    return not (is_useful(name) or found.has("food", "creature")) and (
        found.size <= MEDIUM or notional or found.has("under")
    )


def implied(word: str, prose: frozenset[str]) -> bool:
    """Whether a place that is described in these words can be supposed to have some of this lying about."""
    table, kind = _table()["implied"], kinds.noun(word)
    wild = kind.sort in ("plant", "natural", "substance") and not is_concrete(word)
    for name in (singular(word), *(kind.kin if wild else ())):
        if found := [signs for stuff, signs in table.items() if name in stuff.split()]:
            return any(signs == "anywhere" or not prose.isdisjoint(signs.split()) for signs in found)
    return False


@lru_cache(maxsize=4096)
def of_name(name: str) -> Matter | None:
    """By its head noun, or by the end of a compound such as `glovebox`. `iron` or `silk` before it is its material."""
    every, nouns = [singular(word) for word in words(name)], _nouns()
    link = next((at for at, word in enumerate(every) if at and word in _LINKS), len(every))
    heads = [*every[:link][-1:], *(every[-1:] if every[link : link + 1] == ["of"] else ())]
    endings = [head[at:] for head in heads for at in range(3, len(head) - 2)]
    endings = [word for word in endings if word in nouns and nouns[word].material != "flesh"]  # a `kitchen` is no hen
    matter = next((nouns[word] for word in (*heads, *endings) if word in nouns), None)
    material = next((_materials()[word] for word in every[: link - 1] if word in _materials()), None)
    return _made_of(matter or Matter(), material) if material else matter


def of_scenery(name: str) -> Matter:
    """Something that is only described. What can't be placed is taken to be part of the place."""
    found = of_name(_table()["fixtures"].get(name, name)) or _of_kind((words(name) or ("",))[-1])
    return found or Matter(LARGE, "immense", tags=frozenset({"fixed", "unplaced"}))


def _of_kind(word: str) -> Matter | None:
    """As the nearest of its kinds that the table has: a currant is a berry. What people make has no sure material."""
    kind = kinds.noun(word)
    if kind.sort == "made":
        like = (_nouns()[noun] for name in kind.kin for noun, each in _table()["made"].items() if name in each.split())
        return next((replace(each, material="", tags=each.tags & {"fixed", "seat", "under"}) for each in like), None)
    if not (usual := _table()["sorts"].get(kind.sort)):
        return None
    alike = (_nouns()[name] for name in kind.kin if name in _nouns() and kinds.noun(name).sort == kind.sort)
    return next(alike, _nouns()[usual])


def guessed(thing: Thing) -> Matter:
    """From its name, corrected by what the world says can be done with it."""
    matter = next(filter(None, map(of_name, (thing.name, *thing.aliases))), None)
    if matter is None:
        matter = Matter(SMALL) if thing.takeable else of_scenery(thing.name)
        hints = ((thing.wearable, "cloth"), (thing.text and thing.takeable, "paper"), (thing.kind == "door", "wood"))
        matter = _made_of(matter, next((material for fits, material in hints if fits), ""))
    if thing.edible:
        matter = _made_of(matter, "food")
    tags = matter.tags - {"far"}
    facts = {"hollow": thing.kind == "container", "fixed": thing.kind == "door", "wet": thing.drinkable}
    tags |= {tag for tag, holds in facts.items() if holds}
    if not thing.takeable:
        # What is small and yet can't be taken must be held by something.
        return replace(
            matter,
            tags=tags - {"high"}
            | ({"fixed"} if (matter.size <= SMALL and "hollow" not in tags) or thing.text else set()),
        )
    weight = "heavy" if matter.weight != "light" and not matter.has("fixed") else "light"
    size = SMALL if matter.has("fixed") else min(matter.size, MEDIUM)
    return Matter(size, weight, matter.material, tags - {"fixed", "high", "deep", "ground"})


def of_thing(thing: Thing) -> Matter:
    matter, said = guessed(thing), thing.properties
    if said is None:
        return matter
    matter = _made_of(matter, said.material) if said.material else matter
    stated = {each: getattr(said, each) for each in QUALITIES if getattr(said, each) is not None}
    tags = matter.tags - stated.keys() - {"unplaced"} | {each for each, holds in stated.items() if holds}
    size = SIZES.index(said.size) if said.size else matter.size
    loosened = said.fixed is False and matter.weight == "immense" and size < HUGE
    return Matter(size, said.weight or ("heavy" if loosened else matter.weight), matter.material, tags)
