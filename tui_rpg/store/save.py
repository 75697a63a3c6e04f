"""One game's file. Each change is one transaction, and raises SaveError if it could not be written."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import peewee as pw

from tui_rpg.english import clean
from tui_rpg.errors import SaveError
from tui_rpg.store import cells, codec, file, schema
from tui_rpg.store.held import HeldFile
from tui_rpg.store.schema import ActionScoreRow, BookmarkRow, GameRow, ModelCallRow, ThresholdRow, TurnRow, WorldDataRow
from tui_rpg.world import tables as t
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
class TurnRecord:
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


_NODE = (TurnRow.id, TurnRow.parent, TurnRow.number, TurnRow.line, TurnRow.place)


class Save:
    """Not safe for two threads at once."""

    def __init__(self, held: HeldFile) -> None:
        self._file = held
        self.notices: list[str] = []
        """What befell the file, for the player. Whoever tells them empties it."""
        try:
            with self._reading():
                game = GameRow.select().get(self._database)
                self.world_id, self.title, self.fingerprint = game.world_id, clean(game.title), game.fingerprint
                self.seed, self.saved_at = int(game.seed), float(game.saved_at)
                self._revision: int = game.revision
                self.head = self.node(game.head)
        except BaseException:
            held.close()
            raise

    @classmethod
    def create(cls, path: Path, state: State, place: str, messages: Sequence[Message]) -> "Save":
        """A new game at its first screen."""

        def fill(database: pw.SqliteDatabase) -> None:
            with database.atomic():
                _lay_out(database, state.world, state.seed)
                _insert_turn(database, None, 0, state, "", place, state.events(), messages)
                cells.write(database, state.world, state.events())

        return cls(HeldFile.create(path, fill))

    @classmethod
    def open(cls, path: Path, playing: bool = True) -> "Save":
        """Unless `playing`, the file is left as it is, and may be in use by a game.

        It may then be of an older format too, so only its title, turns and messages can be read.
        """
        return cls(HeldFile.for_playing(path) if playing else HeldFile.for_reading(path))

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def _database(self) -> pw.SqliteDatabase:
        return self._file.database

    def close(self) -> None:
        self._file.close()

    def discard(self) -> None:
        """Closes it and deletes its file, but never one that has taken its place."""
        ours = self._file.in_place()
        self.close()
        if ours:
            self.path.unlink(missing_ok=True)

    def secure(self) -> None:
        """Makes sure that the game is on disk, by writing it again if its file has gone. Raises SaveError if not."""
        with self._reading():
            stamp = self._database.execute_sql("SELECT revision, saved_at FROM game").fetchone()
        if stamp != (self._revision, self.saved_at):
            raise SaveError(f"{self.path}: can't be written: another game has changed it, or was copied over it")
        if not self._file.in_place():
            self._file, notice = self._file.written_again()
            self.notices.append(notice)

    def load(self) -> State:
        """The state at the head, in the world that the save embeds."""
        with self._reading():
            return cells.load(self._database, cells.embedded_world(self._database), self.seed)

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
                cells.write(self._database, state.world, self._undoing(self.path_to_head()))
            parent = None if root else self.head.id
            id = _insert_turn(self._database, parent, self._revision + 1, state, line, place, events, messages)
            cells.write(self._database, state.world, events)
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
        turn, stand_in = answering or (self.head.id, None)
        with self._writing():
            database = self._database
            if added or stand_in:
                kept = self.messages(turn)
                if stand_in and stand_in in kept:
                    del kept[len(kept) - 1 - kept[::-1].index(stand_in)]
                TurnRow.update(messages=codec.pack_messages([*kept, *added])).where(TurnRow.id == turn).execute(
                    database
                )
            if events:
                whole = codec.pack([*self._events(self.head.id), *events])
                TurnRow.update(events=whole).where(TurnRow.id == self.head.id).execute(database)
                cells.write(database, world, events)
            for call in calls:
                fields = {key: clean(value) if isinstance(value, str) else value for key, value in vars(call).items()}
                ModelCallRow.insert(fields | {"dropped": json.dumps(call.dropped)}).execute(database)

    def travel(self, state: State, id: int) -> State:
        """Moves the head to any turn: by the events between, or from its first screen if that is nearer."""
        with self._writing() as move:
            goal = self.node(id)
            # Scores and thresholds can be edited in their tables, where no event records it.
            tuned = len(state.rows(t.SCORES)) + len(state.rows(t.THRESHOLDS))
            if goal.number < self.head.number - goal.number and not tuned:
                entered = [*self.path_to_head(before=goal), goal]
                moved = _changed_to(state, State(state.world, self.seed).after(self._redoing(entered)))
            else:
                left, entered = self._route(goal)
                moved = state.after([*self._undoing(left), *self._redoing(entered)])
            marks = [(self._revision + 1, node.id) for node in entered]
            self._database.cursor().executemany("UPDATE turn SET entered_at = ? WHERE id = ?", marks)
            cells.write(self._database, state.world, moved.events())
            move.append(goal)
        return moved.fork()

    def replay(self, world: World) -> State:
        """The state at the head, rebuilt from the first screen by events alone."""
        with self._reading():
            return State(world, self.seed).after(self._redoing(self.path_to_head()))

    def node(self, id: int) -> Node:
        with self._reading():
            query = "SELECT id, parent, number, line, place FROM turn WHERE id = ?"
            if (row := self._database.execute_sql(query, (id,)).fetchone()) is None:
                raise LookupError(f"turn {id} is missing")
            return _node(row)

    def nodes(self) -> list[Node]:
        with self._reading():
            return [_node(row) for row in self._database.execute(TurnRow.select(*_NODE).order_by(TurnRow.id))]

    def path_to_head(self, limit: int | None = None, before: Node | None = None) -> list[Node]:
        """The last turns of the current branch, or those before one of them, oldest first."""
        path = [] if before else [self.head]
        at = before or self.head
        while at.parent is not None and (limit is None or len(path) < limit):
            path.append(at := self._parent(at))
        return path[::-1]

    def transcript(self, limit: int | None = None, before: Node | None = None) -> list[TurnRecord]:
        return [TurnRecord(node, tuple(self.messages(node.id))) for node in self.path_to_head(limit, before)]

    def messages(self, id: int) -> list[Message]:
        with self._reading():
            return codec.messages(TurnRow.select(TurnRow.messages).where(TurnRow.id == id).scalar(self._database))

    def first_screen(self) -> Node:
        """The root of the current branch."""
        return self.entered_last(None) or self.head

    def entered_last(self, parent: int | None) -> Node | None:
        """Of a turn's children, the one that was last on the current branch."""
        with self._reading():
            children = TurnRow.select(*_NODE).where(TurnRow.parent == parent)
            latest = children.order_by(TurnRow.entered_at.desc(), TurnRow.id.desc()).limit(1)
            return next((_node(row) for row in latest.tuples().execute(self._database)), None)

    def played(self) -> bool:
        """Whether any branch goes past a first screen."""
        with self._reading():
            return bool(TurnRow.select().where(TurnRow.parent.is_null(False)).exists(self._database))

    def bookmark(self, name: str, replacing: str | None = None) -> None:
        with self._writing():
            BookmarkRow.delete().where(BookmarkRow.name == replacing).execute(self._database)
            BookmarkRow.insert(name=name, turn=self.head.id).on_conflict_replace().execute(self._database)

    def bookmarks(self) -> dict[str, int]:
        """In the order in which they were last saved."""
        with self._reading():
            rows = BookmarkRow.select(BookmarkRow.name, BookmarkRow.turn).order_by(BookmarkRow.id)
            return {clean(name): turn for name, turn in rows.tuples().execute(self._database)}

    def calls(self, limit: int) -> list[LoggedCall]:
        """The latest model calls, oldest first."""
        with self._reading():
            rows = list(
                ModelCallRow.select().order_by(ModelCallRow.id.desc()).limit(limit).dicts().execute(self._database)
            )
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
        return codec.events(self._database.execute_sql("SELECT events FROM turn WHERE id = ?", (id,)).fetchone()[0])

    def _redoing(self, nodes: Sequence[Node]) -> list[Event]:
        return [event for node in nodes for event in self._events(node.id)]

    def _undoing(self, nodes: Sequence[Node]) -> list[Event]:
        return [event.reversed() for event in reversed(self._redoing(nodes))]

    def _route(self, goal: Node) -> tuple[list[Node], list[Node]]:
        """The turns that lead only to the head, and only to the goal, oldest first. A child's id is the greater."""
        left: list[Node] = []
        entered: list[Node] = []
        at: Node | None = self.head
        to: Node | None = goal
        while at != to:
            if at and (to is None or at.id > to.id):
                left.append(at)
                at = None if at.parent is None else self._parent(at)
            elif to:
                entered.append(to)
                to = None if to.parent is None else self._parent(to)
        return left[::-1], entered[::-1]

    def _reading(self) -> Any:
        return file.explained(self.path, "read")

    @contextmanager
    def _writing(self) -> Iterator[list[Node]]:
        """One transaction. A node put in the list becomes the head, once all of it is on disk."""
        self.secure()
        move: list[Node] = []
        with file.explained(self.path, "written"), self._database.atomic(lock_type="IMMEDIATE"):
            yield move
            head, now = move[-1] if move else self.head, time.time()
            update = GameRow.update(head=head.id, revision=self._revision + 1, saved_at=now)
            if not update.where(GameRow.revision == self._revision).execute(self._database):
                raise SaveError(f"{self.path}: can't be written: another game has changed it")
        self.head, self._revision, self.saved_at = head, self._revision + 1, now


def _changed_to(state: State, goal: State) -> State:
    """A fork of the state that equals the goal, and whose events are the difference."""
    moved = state.fork()
    for table in TABLES.values():
        for key in {*state.rows(table), *goal.rows(table)}:
            moved.set(table, key, goal.get(table, key))
    return moved


def _node(row: Any) -> Node:
    id, parent, number, line, place = row
    return Node(int(id), parent and int(parent), int(number), clean(line), clean(place))


def _lay_out(database: pw.SqliteDatabase, world: World, seed: int) -> None:
    schema.create(database)
    about: dict[str, object] = {"world_id": world.id, "title": world.title, "fingerprint": world.fingerprint}
    about["checksum"] = cells.checksum(seed, ())
    GameRow.insert(about | {"seed": str(seed), "head": 1, "revision": 0, "saved_at": time.time()}).execute(database)
    WorldDataRow.insert(data=codec.pack(world.data)).execute(database)
    for scores in pw.chunked(world.scores.items(), 200):
        ActionScoreRow.insert_many(scores, [ActionScoreRow.action_type, ActionScoreRow.score]).execute(database)
    levels = [(id, mind.threshold, mind.immediate_threshold) for id, mind in world.minds.items()]
    for rows in pw.chunked(levels, 200):
        ThresholdRow.insert_many(rows, [ThresholdRow.entity, ThresholdRow.threshold, ThresholdRow.immediate]).execute(
            database
        )


def _insert_turn(
    database: pw.SqliteDatabase,
    parent: int | None,
    revision: int,
    state: State,
    line: str,
    place: str,
    events: Sequence[Event],
    messages: Sequence[Message],
) -> int:
    fields = {"parent": parent, "entered_at": revision, "number": state.get(t.TURN), "line": line, "place": place}
    blobs = {"events": codec.pack(events), "messages": codec.pack_messages(messages)}
    return int(TurnRow.insert(fields | blobs).execute(database))
