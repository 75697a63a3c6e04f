"""One game's file. Each change is one transaction, and raises SaveError if it could not be written."""

import json
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import peewee as pw

from tui_rpg.english import clean
from tui_rpg.errors import SaveError, Unusable
from tui_rpg.store import codec, file, schema
from tui_rpg.store.schema import ActionScore, Bookmark, Cell, Game, ModelCall, Threshold, Turn, WorldData
from tui_rpg.world import tables as t
from tui_rpg.world.loader import world_from_data
from tui_rpg.world.messages import Message
from tui_rpg.world.state import TABLES, Event, State
from tui_rpg.world.world import World


@dataclass(frozen=True)
class Node:
    """A turn's place in the tree."""

    id: int
    parent: int | None
    number: int
    line: str
    place: str


@dataclass(frozen=True)
class Entry:
    """A turn as the player saw it."""

    node: Node
    messages: tuple[Message, ...]


@dataclass(frozen=True)
class LoggedCall:
    turn: int
    who: str
    why: str
    prompt: str
    answer: str
    dropped: tuple[tuple[str, str], ...]
    tool_calls: str
    new_tokens: int
    written_tokens: int
    seconds: float


_NODE = (Turn.id, Turn.parent, Turn.number, Turn.line, Turn.place)
_UPSERT_CELL = "REPLACE INTO cell (name, key, value) VALUES (?, ?, ?)"
_DELETE_CELL = "DELETE FROM cell WHERE name = ? AND key = ?"
_XOR_CHECKSUM = "UPDATE game SET checksum = (checksum | ?) - (checksum & ?)"


class Save:
    """Not safe for two threads at once."""

    def __init__(self, path: Path, database: pw.SqliteDatabase, cleanup: ExitStack) -> None:
        self.path, self._database, self._cleanup = path, database, cleanup
        with self._reading():
            game = Game.select().get(database)
            self.world_id, self.title, self.origin = game.world_id, clean(game.title), clean(game.origin)
            self.fingerprint, self.seed, self.saved_at = game.fingerprint, int(game.seed), float(game.saved_at)
            self._revision: int = game.revision
            self.head = self.node(game.head)

    @classmethod
    def create(cls, path: Path, state: State, place: str, messages: Sequence[Message]) -> "Save":
        """A new game at its first screen. It is built elsewhere and renamed, so half a save never exists."""
        world, draft = state.world, path.with_name(f".{path.name}.new")
        with file.explained(path, "created"), ExitStack() as cleanup:
            path.parent.mkdir(parents=True, exist_ok=True)
            cleanup.callback(file.Claim(path).release)
            if path.exists() and path.stat().st_size:
                raise SaveError(f"{path}: there is a file here already")
            with ExitStack() as drafting:
                drafting.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(b"")
                database = file.connect(draft)
                drafting.callback(database.close)
                database.pragma("journal_mode", "memory")
                with database.atomic():
                    _lay_out(database, world, state.seed)
                    _insert_turn(database, None, state, "", place, state.events(), messages)
                    _write_cells(database, world, state.events())
                database.close()
                Path(f"{path}-journal").unlink(missing_ok=True)
                draft.replace(path.resolve())
            database = file.connect(path)
            cleanup.callback(database.close)
            save = cls(path, database, cleanup)
            save._cleanup = cleanup.pop_all()
        return save

    @classmethod
    def open(cls, path: Path, playing: bool = True) -> "Save":
        """Unless `playing`, it is only read, and may be in use by a game."""
        with file.explained(path, "opened"), ExitStack() as cleanup:
            found, source = file.version(path), path
            if playing:
                cleanup.callback(file.Claim(path).release)
            if found < schema.VERSION and playing:
                file.upgrade(path, found)
            elif found < schema.VERSION:
                source = file.migrated(path, found)
                cleanup.callback(source.unlink)
            database = file.connect(source)
            cleanup.callback(database.close)
            file.verify(database, path, thorough=playing)
            save = cls(path, database, cleanup)
            save._cleanup = cleanup.pop_all()
        return save

    def close(self) -> None:
        self._cleanup.close()

    def load(self) -> State:
        """The state at the head, in the world that the save embeds."""
        database = self._database
        with self._reading():
            try:
                world = world_from_data(codec.unpack(WorldData.select().get(database).data), "its world")
            except Unusable as error:
                raise SaveError(f"{self.path}: the save is damaged: {error}") from error
            state = State(world, self.seed)
            checksum = _mark("seed", "", str(self.seed))
            for name, key, value in database.execute(Cell.select(Cell.name, Cell.key, Cell.value)):
                state.set(TABLES[name], key, TABLES[name].decode(json.loads(value)))
                checksum ^= _mark(name, key, value)
            if checksum != Game.select(Game.checksum).scalar(database):
                raise SaveError(f"{self.path}: the save is damaged (its state does not match its checksum)")
            for type, score in ActionScore.select().tuples().execute(database):
                state.set(t.SCORES, type, t.SCORES.decode(score))
            for mind, *levels in Threshold.select().tuples().execute(database):
                state.set(t.THRESHOLDS, mind, t.THRESHOLDS.decode(levels))
            return state.fork()

    def add_turn(
        self,
        state: State,
        events: Sequence[Event],
        line: str,
        place: str,
        messages: Sequence[Message],
        root: bool = False,
    ) -> None:
        """A child of the head or, for a new first screen, a root."""
        with self._writing() as move:
            if root:
                _write_cells(self._database, state.world, self._route(None))
            parent = None if root else self.head.id
            id = _insert_turn(self._database, parent, state, line, place, events, messages)
            _write_cells(self._database, state.world, events)
            move.append(Node(id, parent, state.get(t.TURN), line, place))

    def amend(
        self,
        world: World,
        events: Sequence[Event] = (),
        added: Sequence[Message] = (),
        answering: tuple[int, Message | None] | None = None,
        calls: Iterable[LoggedCall] = (),
    ) -> None:
        """Adds what a model did to the head's turn.

        With `answering`, the messages go to that turn instead, in place of the line that stood in for them.
        """
        database = self._database
        turn, stand_in = answering or (self.head.id, None)
        with self._writing():
            if added or stand_in:
                kept = self.messages(turn)
                if stand_in and stand_in in kept:
                    del kept[len(kept) - 1 - kept[::-1].index(stand_in)]
                Turn.update(messages=codec.pack_messages([*kept, *added])).where(Turn.id == turn).execute(database)
            if events:
                whole = codec.pack([*self._events(self.head.id), *events])
                Turn.update(events=whole).where(Turn.id == self.head.id).execute(database)
                _write_cells(database, world, events)
            for call in calls:
                fields = {key: clean(value) if isinstance(value, str) else value for key, value in vars(call).items()}
                ModelCall.insert(fields | {"dropped": json.dumps(call.dropped)}).execute(database)

    def travel(self, state: State, id: int) -> State:
        """Moves the head to any turn, by undoing and redoing the events between."""
        with self._writing() as move:
            events = self._route(self.node(id))
            moved = state.after(events)
            _write_cells(self._database, state.world, moved.events())
            move.append(self.node(id))
        return moved.fork()

    def replay(self, world: World) -> State:
        """The state at the head, rebuilt from the first screen by events alone."""
        with self._reading():
            return State(world, self.seed).after(e for node in self.path_to_head() for e in self._events(node.id))

    def node(self, id: int) -> Node:
        with self._reading():
            return _node(Turn.select(*_NODE).where(Turn.id == id).tuples().get(self._database))

    def nodes(self) -> list[Node]:
        with self._reading():
            return [_node(row) for row in self._database.execute(Turn.select(*_NODE).order_by(Turn.id))]

    def path_to_head(self, limit: int | None = None, before: Node | None = None) -> list[Node]:
        """The last turns of the current branch, or those before one of them, oldest first."""
        path = [] if before else [self.head]
        at = before or self.head
        while at.parent is not None and (limit is None or len(path) < limit):
            path.append(at := self._parent(at))
        return path[::-1]

    def transcript(self, limit: int | None = None, before: Node | None = None) -> list[Entry]:
        return [Entry(node, tuple(self.messages(node.id))) for node in self.path_to_head(limit, before)]

    def messages(self, id: int) -> list[Message]:
        with self._reading():
            return codec.messages(Turn.select(Turn.messages).where(Turn.id == id).scalar(self._database))

    def redo_target(self) -> Node | None:
        with self._reading():
            latest = (
                Turn.select(*_NODE).where(Turn.parent == self.head.id).order_by(Turn.left_at.desc(), Turn.id.desc())
            )
            return next((_node(row) for row in latest.limit(1).tuples().execute(self._database)), None)

    def played(self) -> bool:
        """Whether any branch goes past a first screen."""
        with self._reading():
            return bool(Turn.select().where(Turn.parent.is_null(False)).exists(self._database))

    def bookmark(self, name: str) -> None:
        with self._writing():
            Bookmark.insert(name=name, turn=self.head.id).on_conflict_replace().execute(self._database)

    def bookmarks(self) -> dict[str, int]:
        with self._reading():
            rows = Bookmark.select().order_by(Bookmark.turn).tuples().execute(self._database)
            return {clean(name): turn for name, turn in rows}

    def calls(self, limit: int) -> list[LoggedCall]:
        """The latest model calls, oldest first."""
        with self._reading():
            rows = list(ModelCall.select().order_by(ModelCall.id.desc()).limit(limit).dicts().execute(self._database))
            for row in rows:
                del row["id"]
                row["dropped"] = tuple((clean(text), clean(why)) for text, why in json.loads(row["dropped"]))
                row.update({key: clean(value) for key, value in row.items() if isinstance(value, str)})
            return [LoggedCall(**row) for row in reversed(rows)]

    def _parent(self, node: Node) -> Node:
        if node.parent is None or node.parent >= node.id:
            raise SaveError(f"{self.path}: the save is damaged (its turns form a loop)")
        return self.node(node.parent)

    def _events(self, id: int) -> list[Event]:
        return codec.events(Turn.select(Turn.events).where(Turn.id == id).scalar(self._database))

    def _route(self, goal: Node | None) -> list[Event]:
        """The events from the head to a turn, or to before any first screen. A child's id is above its parent's."""
        back: list[Event] = []
        forward: list[Node] = []
        at: Node | None = self.head
        while at != goal:
            if at and (goal is None or at.id > goal.id):
                back += [event.reversed() for event in reversed(self._events(at.id))]
                Turn.update(left_at=self._revision + 1).where(Turn.id == at.id).execute(self._database)
                at = None if at.parent is None else self._parent(at)
            elif goal:
                forward.append(goal)
                goal = None if goal.parent is None else self._parent(goal)
        return back + [event for node in reversed(forward) for event in self._events(node.id)]

    def _reading(self) -> Any:
        return file.explained(self.path, "read")

    @contextmanager
    def _writing(self) -> Iterator[list[Node]]:
        """One transaction. A node put in the list becomes the head, once all of it is on disk."""
        move: list[Node] = []
        with file.explained(self.path, "written"), self._database.atomic(lock_type="IMMEDIATE"):
            yield move
            head = move[-1] if move else self.head
            update = Game.update(head=head.id, revision=self._revision + 1, saved_at=time.time())
            if not update.where(Game.revision == self._revision).execute(self._database):
                raise SaveError(f"{self.path}: can't be written: another game has changed it")
        self.head, self._revision = head, self._revision + 1


def _node(row: Any) -> Node:
    id, parent, number, line, place = row
    return Node(int(id), parent and int(parent), int(number), clean(line), clean(place))


def _lay_out(database: pw.SqliteDatabase, world: World, seed: int) -> None:
    database.pragma("application_id", schema.APPLICATION_ID)
    database.pragma("user_version", schema.VERSION)
    for table in schema.TABLES:
        pw.SchemaManager(table, database).create_all()
    about: dict[str, object] = {
        "world_id": world.id,
        "title": world.title,
        "origin": clean(world.origin),
        "fingerprint": world.fingerprint,
    }
    about["checksum"] = _mark("seed", "", str(seed))
    Game.insert(about | {"seed": str(seed), "head": 1, "revision": 0, "saved_at": time.time()}).execute(database)
    WorldData.insert(data=codec.pack(world.data)).execute(database)
    for scores in pw.chunked(world.scores.items(), 200):
        ActionScore.insert_many(scores, [ActionScore.action_type, ActionScore.score]).execute(database)
    levels = [(id, mind.threshold, mind.immediate_threshold) for id, mind in world.minds.items()]
    for rows in pw.chunked(levels, 200):
        Threshold.insert_many(rows, [Threshold.entity, Threshold.threshold, Threshold.immediate]).execute(database)


def _insert_turn(
    database: pw.SqliteDatabase,
    parent: int | None,
    state: State,
    line: str,
    place: str,
    events: Sequence[Event],
    messages: Sequence[Message],
) -> int:
    fields = {"parent": parent, "number": state.get(t.TURN), "line": line, "place": place}
    blobs = {"events": codec.pack(events), "messages": codec.pack_messages(messages)}
    return int(Turn.insert(fields | blobs).execute(database))


def _write_cells(database: pw.SqliteDatabase, world: World, events: Iterable[Event]) -> None:
    """Keeps the stored state in step. Plain statements, since a query built for each cell is slow."""
    change = 0
    for name, key, before, value in events:
        if name == t.SCORES.name:
            ActionScore.insert(action_type=key, score=value).on_conflict_replace().execute(database)
        elif name == t.THRESHOLDS.name:
            Threshold.insert(entity=key, threshold=value[0], immediate=value[1]).on_conflict_replace().execute(database)
        else:
            default = TABLES[name].default(world, key)
            old, new = (
                None if each == default else json.dumps(each, separators=(",", ":")) for each in (before, value)
            )
            database.execute_sql(*((_UPSERT_CELL, (name, key, new)) if new else (_DELETE_CELL, (name, key))))
            change ^= _mark(name, key, old) ^ _mark(name, key, new)
    database.execute_sql(_XOR_CHECKSUM, (change, change))


def _mark(name: str, key: str, text: str | None) -> int:
    """A cell's part in the checksum, which is the exclusive-or of them all."""
    return zlib.crc32(f"{name}\0{key}\0{text}".encode()) if text else 0
