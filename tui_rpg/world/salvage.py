"""Mends or cuts out the faulty parts of a world's data, so that the rest can be checked in the same run."""

import json
import re
from typing import Any

from rapidfuzz import fuzz

from tui_rpg.world.source import Key

REQUIRED = "this key is required; add it"
_MEANT = re.compile(r"did you mean '([^']+)'\?$")
_A_SLIP = 75
"""How like the suggestion a word must be to be taken as that, out of 100."""
_GONE = object()


class Salvage:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data: dict[str, Any] = json.loads(json.dumps(data))  # unlike deepcopy, it parts what aliases share
        self.cuts: list[Key] = []
        self._steps: dict[int, tuple[object, dict[str | int, str | int]]] = {}
        """For each list or mapping that was changed, the index or key that its entries had in the files."""

    def original(self, key: Key) -> Key:
        steps: list[str | int] = []
        value: Any = self.data
        for part in key:
            steps.append(self._renamed(value).get(part, part) if id(value) in self._steps else part)
            if _holds(value, part):
                value = value[part]
            elif part != 0:
                value = None
        return tuple(steps)

    def mend(self, faults: list[tuple[Key, str]]) -> None:
        """Takes a slip for what was meant, so that one typing mistake does not lead to a string of reports."""
        located = [(key, message, *self._find(key), self.original(key)) for key, message in faults]
        doomed: dict[int, Any] = {}
        for key, message, parent, last, original in located:
            value = self.data if parent is None else parent[last] if _holds(parent, last) else None
            if message == REQUIRED:
                # A key that is there but misspelt is a fault of its own, and is mended as that.
                near = isinstance(value, dict) and any(fuzz.ratio(name, str(key[-1])) >= _A_SLIP for name in value)
                if near or self._supplied(key, value):
                    continue
            elif (meant := _MEANT.search(message)) and self._corrected(key, message, parent, last, meant[1]):
                continue
            if _holds(parent, last):
                parent[last], doomed[id(parent)] = _GONE, parent
                self.cuts.append(original)
        for parent in doomed.values():
            self._sweep(parent)

    def _find(self, key: Key) -> tuple[Any, str | int]:
        """The deepest list or mapping on the way to a place, and the step from it."""
        parent: Any = None
        value: Any = self.data
        last: str | int = ""
        for part in key:
            if _holds(value, part):
                parent, last, value = value, part, value[part]
            elif part != 0:  # a lone value stands for the first of a list
                break
        return parent, last

    def _supplied(self, key: Key, value: Any) -> bool:
        rooms = self.data.get("rooms")
        start = next(iter(rooms), None) if isinstance(rooms, dict) else None
        stand_ins: dict[Key, object] = {("format",): 1, ("player",): {}, ("player", "location"): start}
        if key not in stand_ins and key[-1] not in ("name", "title", "id"):
            return False
        if isinstance(value, dict):
            value[str(key[-1])] = stand_ins.get(key, "unnamed")
        return isinstance(value, dict)

    def _corrected(self, key: Key, message: str, parent: Any, last: str | int, meant: str) -> bool:
        if not _holds(parent, last):
            return False
        is_key = key[-1] == "[key]" or message.startswith("unknown key")
        wrong = last if is_key else parent[last]
        if not isinstance(wrong, str) or fuzz.ratio(wrong.lower(), meant.lower()) < _A_SLIP:
            return False
        if not is_key:
            parent[last] = meant
        elif parent.get(meant) is not None:
            return False
        else:
            parent[meant] = parent.pop(last)
            self._renamed(parent)[meant] = last
        return True

    def _sweep(self, parent: Any) -> None:
        if isinstance(parent, dict):
            for name in [name for name, value in parent.items() if value is _GONE]:
                del parent[name]
            return
        steps = self._renamed(parent)
        kept = [(steps.get(index, index), item) for index, item in enumerate(parent) if item is not _GONE]
        parent[:] = [item for _, item in kept]
        steps.update({index: was for index, (was, _) in enumerate(kept)})

    def _renamed(self, container: object) -> dict[str | int, str | int]:
        return self._steps.setdefault(id(container), (container, {}))[1]


def _holds(value: Any, part: str | int) -> bool:
    return (isinstance(value, dict) and part in value) or (isinstance(value, list) and part in range(len(value)))
