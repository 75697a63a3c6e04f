"""The state of a game: tables of values that differ from the world's own, and the events that change them."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from tui_rpg.world.fields import PLAYER
from tui_rpg.world.world import World

T = TypeVar("T")

TABLES: dict[str, "Table[Any]"] = {}


class Table(Generic[T]):
    """One property of many entities. Its name and the shape of its values are part of the save format.

    Values are immutable, and fit JSON. A `prose` table holds a model's words, so the digest leaves it out.
    """

    def __init__(self, name: str, shape: Any, default: Callable[[World, str], T], prose: bool = False) -> None:
        self.name, self.shape, self.default, self.prose = name, shape, default, prose
        TABLES[name] = self

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def decode(self, value: object) -> T:
        return self._adapter.validate_python(value)


class Event(NamedTuple):
    """One change. Applied backwards, it is its own undo."""

    table: str
    key: str
    before: Any
    after: Any

    def reversed(self) -> "Event":
        return Event(self.table, self.key, self.after, self.before)


WHERE: Table[str | None] = Table(
    "where", str | None, lambda world, id: world.definition.player.location if id == PLAYER else world.starts[id]
)
_CONTENTS = "contents"
_ANY = "any table"
_NOTHING: dict[str, Any] = {}


class State:
    """Cheap to fork, since a table is copied only when first written. A state that others hold is never written."""

    def __init__(self, world: World, seed: int) -> None:
        self.world, self.seed = world, seed
        self._tables: dict[str, dict[str, Any]] = {}
        self._own: set[str] = set()
        self._before: dict[tuple[str, str], Any] = {}
        self._versions: dict[str, object] = {}
        self._memos: dict[str, tuple[tuple[object, ...], Any]] = {}

    def fork(self) -> "State":
        twin = State(self.world, self.seed)
        twin._tables, twin._versions, twin._memos = self._tables.copy(), self._versions.copy(), self._memos.copy()
        self._own.clear()
        return twin

    def copy(self) -> "State":
        """A fork that keeps the record of changes so far."""
        twin = self.fork()
        twin._before = self._before.copy()
        return twin

    def get(self, table: Table[T], key: str = "") -> T:
        rows = self._tables.get(table.name, _NOTHING)
        return rows[key] if key in rows else table.default(self.world, key)

    def rows(self, table: Table[T]) -> Mapping[str, T]:
        """Only the values that differ from the world's. Their order means nothing: sort them before use."""
        return self._tables.get(table.name, _NOTHING)

    def set(self, table: Table[T], key: str, value: T) -> None:
        before = self.get(table, key)
        if before == value:
            return
        self._before.setdefault((table.name, key), before)
        self._versions[table.name] = self._versions[_ANY] = object()
        if value == table.default(self.world, key):
            del self._writable(table.name)[key]
        else:
            self._writable(table.name)[key] = value
        if table.name == WHERE.name and key != PLAYER:
            self._reindex(key, before, value)

    def add(self, table: Table[int], key: str, amount: int = 1) -> int:
        self.set(table, key, total := self.get(table, key) + amount)
        return total

    def contents(self, holder: str) -> tuple[str, ...]:
        """What is directly in, on or with it, perceived or not, in the world's order."""
        moved: dict[str, tuple[str, ...]] = self._tables.get(_CONTENTS, _NOTHING)
        return moved[holder] if holder in moved else self.world.contents.get(holder, ())

    @property
    def here(self) -> str:
        room = self.get(WHERE, PLAYER)
        assert room is not None
        return room

    def events(self) -> tuple[Event, ...]:
        """The changes since the fork."""
        pairs = ((name, key, before, self.get(TABLES[name], key)) for (name, key), before in self._before.items())
        return tuple(Event(*change) for change in pairs if change[2] != change[3])

    def after(self, events: Iterable[Event]) -> "State":
        state = self.fork()
        for event in events:
            state.set(TABLES[event.table], event.key, event.after)
        return state

    def memo(self, name: str, build: Callable[[], T], *tables: Table[Any]) -> T:
        """Something derived from the state, built again only after a change: to these tables, if any are named."""
        versions = tuple(self._versions.get(each) for each in [table.name for table in tables] or [_ANY])
        kept = self._memos.get(name)
        if kept is None or kept[0] != versions:
            kept = self._memos[name] = (versions, build())
        value: T = kept[1]
        return value

    def digest(self) -> str:
        tables = {name: rows for name, rows in self._tables.items() if rows and name in TABLES}
        whole = [self.seed, {name: rows for name, rows in tables.items() if not TABLES[name].prose}]
        return hashlib.sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:32]

    def _writable(self, name: str) -> dict[str, Any]:
        if name not in self._own:
            self._tables[name] = self._tables.get(name, _NOTHING).copy()
            self._own.add(name)
        return self._tables[name]

    def _reindex(self, id: str, old: Any, new: Any) -> None:
        if old is not None:
            self._writable(_CONTENTS)[old] = tuple(each for each in self.contents(old) if each != id)
        if new is not None:
            self._writable(_CONTENTS)[new] = tuple(sorted((*self.contents(new), id), key=self.world.order.__getitem__))
