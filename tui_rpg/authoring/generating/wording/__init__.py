"""The words of a plot that suit any setting. Each file here maps a key to several ways of putting it."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import cycle
from random import Random

from tui_rpg.world.source import read_data


@cache
def variants(key: str) -> tuple[str, ...]:
    """`heist.caught` is `caught` in heist.yaml."""
    name, _, entry = key.partition(".")
    found = _file(name)[entry]
    return (found,) if isinstance(found, str) else tuple(found)


@cache
def _file(name: str) -> dict[str, str | list[str]]:
    return read_data(files(__name__).joinpath(f"{name}.yaml").read_text("utf-8"), name)


class Wording:
    """Uses no variant twice until all of that key's have been used."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._left: dict[str, list[str]] = {}
        self._few: dict[str, Iterator[str]] = {}

    def one_of_few(self, key: str) -> str:
        if key not in self._few:
            self._few[key] = cycle(self._rng.sample(variants(key), 2))
        return next(self._few[key])

    def next(self, key: str) -> str:
        if not self._left.get(key):
            self._left[key] = self._rng.sample(variants(key), len(variants(key)))
        return self._left[key].pop()
