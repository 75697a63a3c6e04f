"""Plays a session off the UI thread, and posts what happens in the order that it should be read."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from textual.message import Message as Posted

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.llm.connect import connect_for_play
from tui_rpg.perception.dossier import Dossier
from tui_rpg.perception.journal import Grouping, JournalGroup
from tui_rpg.perception.views import JournalEntry, MapRoom, QuestView, Status, View
from tui_rpg.session.results import Arrived, Result, Update
from tui_rpg.session.session import Session
from tui_rpg.settings import Settings
from tui_rpg.store.save import Node, TurnRecord
from tui_rpg.world.messages import Message

HISTORY_TURNS = 20
_TYPING_PAUSE = 0.08
_OPENING = -1
"""In place of a turn's id, until the first screen has been posted."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PanelData:
    """All that the panels show, read at one moment."""

    turn: int
    view: View
    status: Status
    atlas: tuple[MapRoom, ...]
    quests: tuple[QuestView, ...]
    journal: tuple[JournalEntry, ...]
    journal_groups: dict[Grouping, tuple[JournalGroup, ...]]
    dossiers: tuple[Dossier, ...]
    suggestions: tuple[str, ...]

    @classmethod
    def of(cls, session: Session) -> "PanelData":
        return cls(
            session.head.number,
            session.view(),
            session.status(),
            session.atlas(),
            session.quests(),
            session.journal(),
            {"quest": session.journal_groups("quest"), "person": session.journal_groups("person")},
            session.dossiers(),
            tuple(session.suggestions()),
        )


@dataclass
class Answered(Posted):
    line: str
    result: Result
    node: Node | None
    """The turn that the line made, if it made one."""
    history: list[TurnRecord] | None
    """Replaces the story so far."""
    view: View


@dataclass
class Updated(Posted):
    update: Update


@dataclass
class Learned(Posted):
    knowledge: PanelData


@dataclass
class Completed(Posted):
    text: str
    completions: tuple[str, ...]


class Runner:
    """One thread plays lines in order. Another follows the typing, so that neither can hold up the other."""

    def __init__(self, session: Session, post: Callable[[Posted], object]) -> None:
        self.session, self._post = session, post
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._typed: SimpleQueue[str | None] = SimpleQueue()
        self._gate = Lock()
        self._playing_from: int | None = _OPENING
        self._held: list[Update] = []
        self._closed = False
        session.listener = self._heard
        self._threads = [Thread(target=target, daemon=True) for target in (self._work, self._follow_typing)]
        for thread in self._threads:
            thread.start()

    def open(self) -> None:
        self._jobs.put(lambda: self._play("", self.session.open, opening=True))

    def submit(self, line: str) -> None:
        self._jobs.put(lambda: self._play(line, lambda: self.session.submit(line)))

    def travel(self, id: int) -> None:
        self._jobs.put(lambda: self._play("", lambda: self.session.travel(id)))

    def connect(self, settings: Settings | None) -> None:
        self._jobs.put(
            lambda: self.session.use_model(connect_for_play(settings) if settings else None, settings=settings)
        )

    def learn(self) -> None:
        self._jobs.put(self._learn)

    def typing(self, text: str) -> None:
        self._typed.put(text)

    def close(self) -> None:
        """Lines that were typed ahead and not yet begun are dropped."""
        self._closed = True
        self._jobs.put(None)
        self._typed.put(None)
        self.session.skip()
        for thread in self._threads:
            thread.join(5)
        self.session.close()

    def _work(self) -> None:
        while (job := self._jobs.get()) and not self._closed:
            try:
                job()
            except Exception as error:
                self._post(Updated(Arrived((_mishap(error),))))

    def _learn(self) -> None:
        self._post(Learned(PanelData.of(self.session)))

    def _play(self, line: str, play: Callable[[], Result], opening: bool = False) -> None:
        session, before = self.session, self.session.head
        with self._gate:
            self._playing_from = _OPENING if opening else before.id
        told: tuple[Message, ...] = ()
        try:
            try:
                result = play()
                looks_back = result.rewound or (opening and session.head.parent is not None)
                history = session.transcript(HISTORY_TURNS) if looks_back else None
            except Exception as error:
                result, history = Result(session.head.number, "refused", (_mishap(error),)), None
            if history and result.rewound:
                told = history[-1].messages
                result = replace(result, messages=_besides(result.messages, told))
            made = history is None and (opening or session.head != before)
            self._post(Answered(line, result, session.head if made else None, history, session.view()))
        finally:
            with self._gate:
                for update in self._held:
                    self._post(
                        Updated(Arrived(_besides(update.messages, told)) if isinstance(update, Arrived) else update)
                    )
                self._playing_from, self._held = None, []
        self._learn()

    def _heard(self, update: Update) -> None:
        """What belongs to a turn that is still being played waits for that turn's result."""
        with self._gate:
            if self._playing_from not in (None, self.session.head.id):
                self._held.append(update)
            else:
                self._post(Updated(update))

    def _follow_typing(self) -> None:
        """Completes at once, and lets the model start on the likeliest line when the keys pause."""
        likely = ""
        while True:
            try:
                text = self._typed.get(timeout=_TYPING_PAUSE if likely else None)
            except Empty:
                with _logged():
                    self.session.anticipate(likely)
                likely = ""
                continue
            if text is None:
                return
            likely = text
            if text and self._typed.empty():
                with _logged():
                    completions = self.session.complete(text)
                    self._post(Completed(text, completions))
                    # One letter says too little, and a wrong start holds the model until its batch ends.
                    likely = _likeliest(text, completions) if len(text) > 1 else ""


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception:
        _log.exception("could not follow the typing")


def _likeliest(text: str, completions: tuple[str, ...]) -> str:
    """A word that is half typed will probably be finished as offered, which gives the model seconds of a start."""
    finishes_word = completions and not text.endswith(" ") and completions[0][len(text) : len(text) + 1] != " "
    return completions[0] if finishes_word else text


def _besides(messages: tuple[Message, ...], told: tuple[Message, ...]) -> tuple[Message, ...]:
    """A room counts as told by its title, since a return to it is described more briefly."""

    def gist(message: Message) -> tuple[str, str]:
        return message.type, message.content.partition("\n")[0] if message.type == "room" else message.content

    known = set(map(gist, told))
    return tuple(message for message in messages if gist(message) not in known)


def _mishap(error: Exception) -> Message:
    """The state changes only once a turn is on disk, so the game can go on."""
    if isinstance(error, Unusable):
        return Message("error", str(error))
    _log.error("unexpected error", exc_info=error)
    return Message("error", f"That hit an error. Every turn that was shown is saved. The details are in {paths.log()}")
