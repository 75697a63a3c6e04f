"""Every part of a world with its place in the files, for the checks to search."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from tui_rpg.world.fields import Definition
from tui_rpg.world.source import Key, Severity
from tui_rpg.world.world import World

D = TypeVar("D", bound=Definition, covariant=True)
E = TypeVar("E", bound=Definition)


class Finding(NamedTuple):
    """An error is something that can't work as written. A warning leaves the world playable."""

    key: Key
    message: str
    severity: Severity = "warning"


@dataclass(frozen=True)
class Part(Generic[D]):
    key: Key
    value: D
    parent: "Part[Definition] | None"


class Outline:
    def __init__(self, world: World) -> None:
        self.world = world
        self._parts: dict[type, list[Part[Definition]]] = defaultdict(list)
        self._add((), world.definition, None)

    def every(self, kind: type[E]) -> Iterator[Part[E]]:
        for found, parts in self._parts.items():
            if issubclass(found, kind):
                yield from parts  # type: ignore[misc]

    def _add(self, key: Key, value: object, parent: Part[Definition] | None) -> None:
        if isinstance(value, Definition):
            part: Part[Definition] = Part(key, value, parent)
            self._parts[type(value)].append(part)
            for name, field in type(value).model_fields.items():
                if name in value.model_fields_set:
                    self._add((*key, field.alias or name), getattr(value, name), part)
        elif isinstance(value, dict | tuple):
            for step, each in value.items() if isinstance(value, dict) else enumerate(value):
                self._add((*key, str(step) if isinstance(value, dict) else step), each, parent)
