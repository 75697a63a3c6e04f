"""The model's part in a session: narration and reactions, done between turns and never in their way."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event, RLock, Timer
from typing import Literal, TypeVar

from tui_rpg.english import capital
from tui_rpg.errors import SaveError
from tui_rpg.llm.backend import Backend, ModelError
from tui_rpg.llm.blanks import Speechless
from tui_rpg.llm.text import one_line
from tui_rpg.parser.reading import Reading
from tui_rpg.perception.cues import NarrationCue, ReactionCue, RecapCue
from tui_rpg.rules import engine
from tui_rpg.rules.engine import Resolution
from tui_rpg.rules.intents import Verdict
from tui_rpg.rules.reactions import Pending
from tui_rpg.session.game import Game
from tui_rpg.session.job_thread import Job, JobThread, Rank
from tui_rpg.session.results import Arrived, Thinking, Traits, Update
from tui_rpg.session.turn_loop import UnreadLine, UnsureSpeech
from tui_rpg.settings import ModelJob, Settings
from tui_rpg.store.save import LoggedCall
from tui_rpg.storyteller import hearing, interpreter, minds, recap
from tui_rpg.storyteller.records import Call, Narration, Response
from tui_rpg.storyteller.teller import Storyteller
from tui_rpg.world.messages import Message

MAX_REACTIONS = 3
"""Waiting for the model at once. The rest of a crowd keeps to its authored consequences."""
PATIENCE_SECONDS = 12.0
"""How long an authored line is held back for the model's, when someone is watching the screen.

The interpreter gets half as long, since the player's line waits on it.
"""
HEARING_SECONDS = 2.0
"""How long a character may be seen to think before the reader's own guess stands."""
_DRAWING_SECONDS = 0.05
"""The model takes every core, so it first lets the outcome be drawn."""
_RECENT = 30
T = TypeVar("T")
Length = Literal["brief", "rich"]
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Task:
    """A narration or a reaction. One begun on a guess at the player's line shows nothing until it is adopted."""

    cue: NarrationCue | ReactionCue
    recent: tuple[str, ...] = ()
    job: Job | None = None
    turn: int | None = None
    """The id of the turn that it belongs to. None while it is a guess."""
    pending: Pending | None = None
    held: Message | None = None
    """The authored line that is waiting to be shown or replaced."""
    may_speak: bool = True
    asked_for: bool = False
    """The player is waiting for it, so silence needs explaining."""
    early: list[str] = field(default_factory=list)
    result: Narration | Response | None = None

    @property
    def cancelled(self) -> bool:
        return self.job is not None and self.job.cancel.is_set()


class ModelQueue:
    """`lock` guards the game. It is never held while a model works.

    With `patient`, as in a pipe, every reply waits for the model, so nothing is ever skipped for being slow.
    """

    def __init__(
        self,
        game: Game,
        lock: RLock,
        emit: Callable[[Update], None],
        backend: Backend,
        patient: bool,
        settings: Settings | None,
    ) -> None:
        self.game, self.lock, self.emit, self.backend, self.patient = game, lock, emit, backend, patient
        self.length: Length | None = "brief"
        self._teller = Storyteller(backend, game.world.definition.voice, settings)
        self._jobs = JobThread(self._idle)
        self._ready = patient
        self._warm = patient or not backend.embedded
        self._failing = self._closed = False
        self._name = backend.name
        self._recent: deque[str] = deque(maxlen=_RECENT)
        self._tasks: list[_Task] = []
        self._guess: _Task | None = None
        self._recalling: Job | None = None
        self._jobs.add(Job(Rank.LOAD, self._load))

    def follow(self, resolution: Resolution) -> list[Message]:
        """Queues the model's work for a turn that is on disk. Returns the lines to hold back from the player."""
        self._tasks = [task for task in self._tasks if task.job and not task.job.finished.is_set()]
        room = MAX_REACTIONS - sum(task.pending is not None and not task.cancelled for task in self._tasks)
        held: list[Message] = []
        for pending in self._wanted(resolution)[: max(0, room)] if self._ready else ():
            task = self._task(pending.cue)
            task.pending = pending
            task.held = pending.stand_in if minds.speaks(pending.cue, self._teller.profile) else None
            held += filter(None, [task.held])
            self._begin(task, Rank.ANSWER if pending.addressed else Rank.REACTION)
            if task.held and not self.patient:
                timer = Timer(PATIENCE_SECONDS, self._lose_patience, [task])
                timer.daemon = True
                timer.start()
        if resolution.narration:
            self.narrate(resolution.narration)
        self._drop_guess()
        return held

    def overtaken(self, resolution: Resolution) -> list[Message]:
        """The lines still held back for those who speak again in this turn, which must not come after it."""
        speakers = {message.speaker for message in resolution.messages}
        tasks = [task for task in self._tasks if task.held and task.held.speaker in speakers]
        lines = [task.held for task in tasks if task.held]
        for task in tasks:
            task.held, task.may_speak = None, False
        return lines

    def narrate(self, cue: NarrationCue, asked_for: bool = False) -> None:
        if self.length:
            task = self._task(cue)
            task.asked_for = asked_for
            self._begin(task, Rank.NARRATION)

    def recall(self, cue: RecapCue) -> bool:
        """Has the model choose the older news for the story so far, and says whether it will. No turn keeps that."""

        def work(job: Job) -> None:
            self.emit(Thinking("The narrator"))
            found = self._ask(lambda: self._teller.recall(cue, job.cancel)) if self._does("recap") else None
            text, calls = found or (recap.written(cue), ())
            with self.lock:
                if not job.cancel.is_set():
                    self._store(calls=calls)
                    self.emit(Arrived((Message("system", text),)))

        wanted = self._does("recap") and len(cue.notes) > recap.RECALLED
        self._recalling = self._jobs.add(Job(Rank.NARRATION, work)) if wanted else None
        return wanted

    def guess(self, resolve: Callable[[], Resolution | None]) -> None:
        """Starts on the turn that the line in the box would make, if the embedded model has nothing better to do."""
        if not self.backend.embedded or self._failing or any(job.rank < Rank.GUESS for job in self._jobs.jobs()):
            return
        resolution = resolve()
        with self.lock:
            cue: NarrationCue | ReactionCue | None = resolution.narration if resolution and self.length else None
            if resolution and (wanted := self._wanted(resolution)):
                cue = wanted[0].cue
            if cue is None or self._guessed(cue):
                return  # words that don't parse yet may be on their way back to the same guess
            self._drop_guess()
            task = self._guess = _Task(cue, tuple(self._recent))
            task.job = self._jobs.add(Job(Rank.GUESS, partial(self._work, task)))

    def interpret(self, unread: UnreadLine) -> Reading | None:
        """Blocks until the model has read the words, or is skipped or too slow. Call it without the lock."""
        read = partial(
            interpreter.interpret, self.backend, self.game.loop.parser, unread.text, unread.view, unread.context
        )
        return self._consult("The interpreter", read, PATIENCE_SECONDS / 2) if self._does("interpreting") else None

    def hear(self, unsure: UnsureSpeech) -> Verdict:
        """The same, for whether a written reply answers some speech. Empty leaves it to the reader."""
        if not self._does("hearing"):
            return ""
        choose = partial(hearing.judge, self.backend, unsure.text, unsure.doubt)
        return self._consult(capital(unsure.hearer), choose, HEARING_SECONDS) or ""

    def _does(self, job: ModelJob) -> bool:
        return job in self._teller.profile.jobs

    def _wanted(self, resolution: Resolution) -> list[Pending]:
        profile = self._teller.profile
        return [
            each for each in resolution.pending if minds.speaks(each.cue, profile) or minds.chooses(each.cue, profile)
        ]

    def _consult(self, who: str, ask: Callable[[Event], tuple[T, Sequence[Call]] | None], seconds: float) -> T | None:
        found: list[T] = []

        def work(job: Job) -> None:
            answer = self._ask(lambda: ask(job.cancel))
            if answer and not job.cancel.is_set():
                found.append(answer[0])
                self._store(calls=answer[1])

        if self._ready:
            self.emit(Thinking(who))
            with self.lock:
                job = self._jobs.add(Job(Rank.INTERPRET, work))
                for task in self._tasks:  # a reaction gives way, and is begun again afterwards
                    if task.pending and task.job and task.result is None and not task.cancelled:
                        task.job.cancel.set()
                        task.job = self._jobs.add(Job(task.job.rank, partial(self._work, task)))
            if not job.finished.wait(None if self.patient else seconds):
                job.cancel.set()
        return found[0] if found else None

    def interrupt(self) -> None:
        """The player has moved on, so unfinished narration is of no use. Reactions go on."""
        if self._recalling:
            self._recalling.cancel.set()
        for task in self._tasks:
            if task.pending is None and task.job:
                task.job.cancel.set()

    def skip(self, show: bool = True) -> None:
        """Stops everything. Lines that were held back are shown, unless the turn that they belong to is being left."""
        for job in self._jobs.jobs():
            if job.rank != Rank.LOAD:
                job.cancel.set()
        for task in self._tasks:
            if show:
                self._speak(task, "")
            task.held, task.may_speak = None, False
        self._tasks, self._guess = [], None
        self.emit(Thinking(None))

    def wait(self) -> None:
        self._jobs.wait()

    def close(self) -> None:
        """After this, nothing more is written to the save."""
        with self.lock:
            self._closed = True
        self._jobs.close()
        self.backend.close()

    def _task(self, cue: NarrationCue | ReactionCue) -> _Task:
        guess = self._guess
        if guess and self._guessed(cue):
            self._guess = None
            return guess
        return _Task(cue, tuple(self._recent))

    def _guessed(self, cue: NarrationCue | ReactionCue) -> bool:
        guess = self._guess
        return guess is not None and not guess.cancelled and guess.cue == cue and guess.recent == tuple(self._recent)

    def _drop_guess(self) -> None:
        if self._guess and self._guess.job:
            self._guess.job.cancel.set()
        self._guess = None

    def _begin(self, task: _Task, rank: Rank) -> None:
        """Everything is shown from the model's thread, so that it follows the turn's own result."""
        task.turn = self.game.save.head.id
        self._tasks.append(task)
        if task.job is None:
            task.job = self._jobs.add(Job(rank, partial(self._work, task)))
        elif task.result is None:
            task.job.rank = rank
            self._announce(task)
        else:
            task.job = self._jobs.add(Job(rank, lambda job: self._finish(task)))

    def _announce(self, task: _Task) -> None:
        """Words are sure to follow only if a written line is being held back, or silence would be explained."""
        if isinstance(task.cue, NarrationCue):
            self.emit(Thinking("The narrator", shown=task.asked_for))
        else:
            self.emit(Thinking(capital(task.cue.name) if task.cue.act else None, shown=task.held is not None))

    def _work(self, task: _Task, job: Job) -> None:
        def early(text: str) -> None:
            with self.lock:
                task.early.append(text)
                self._flush(task)
                if task.pending and task.turn is not None:
                    self._announce(task)  # it has spoken, and a choice of tool may come to nothing

        def call() -> Narration | Response:
            if isinstance(task.cue, ReactionCue):
                return self._teller.react(task.cue, job.cancel, early)
            length: Length = "rich" if task.asked_for else self.length or "brief"
            if not (self._does("narration") or length == "rich"):
                return Narration()
            return self._teller.narrate(task.cue, length, task.recent, job.cancel, early)

        if task.turn is not None:
            self._announce(task)
            job.cancel.wait(0 if self.patient else _DRAWING_SECONDS)
        result = self._ask(call, quiet=lambda: task.turn is None)
        with self.lock:
            if job is not task.job:
                return
            if result is None and task.turn is None:
                job.cancel.set()
            task.result = result or (Response() if isinstance(task.cue, ReactionCue) else Narration())
            if task.turn is not None:
                self._finish(task)

    def _flush(self, task: _Task) -> None:
        while task.early and task.turn is not None and not task.cancelled:
            text = task.early.pop(0)
            if task.pending:
                self._speak(task, text)
            elif task.turn == self.game.save.head.id:
                self._recent.append(text)
                self._store(added=[Message("narrative", text, "model")])

    def _finish(self, task: _Task) -> None:
        with self.lock:
            self._flush(task)
            result = task.result
            assert result is not None
            if isinstance(result, Response) and not task.cancelled:
                self._speak(task, result.speech)
                self._use_tool(task, result)
                return
            if isinstance(result, Narration) and isinstance(task.cue, NarrationCue) and not task.cancelled:
                offered = tuple((subject.name, subject.traits) for subject in task.cue.subjects)
                sent = bool(result.calls)
                if task.asked_for and not result.sentences:
                    self.emit(Arrived((Message("system", "The narrator has nothing more to add."),)))
                self.emit(Traits(self.game.save.head.number, result.traits if sent else offered, sent))
            self._store(calls=result.calls)

    def _lose_patience(self, task: _Task) -> None:
        with self.lock:
            if not task.cancelled:
                self._speak(task, "")

    def _speak(self, task: _Task, speech: str) -> None:
        """The model's words or, failing them, the authored line: one or the other, once, if the listener is there."""
        if not (task.pending and task.may_speak and task.turn is not None):
            return
        held, task.held, task.may_speak = task.held, None, False
        game, pending = self.game, task.pending
        audible = engine.audible(game.state, pending.trigger.mind)
        if speech and audible and pending.cue.act:
            resolution, _ = engine.land(game.state, game.loop.verbs, pending, speech, None)
            self._store(resolution, resolution.messages, (task.turn, held))
        elif held and (audible or task.turn == game.save.head.id):
            self.emit(Arrived((held,)))  # it was saved with its turn
        elif held:
            self._store(answering=(task.turn, held))

    def _use_tool(self, task: _Task, response: Response) -> None:
        assert task.pending
        resolution, verdict = engine.land(self.game.state, self.game.loop.verbs, task.pending, "", response.tool)
        self._store(resolution, resolution.messages, calls=response.calls, verdict=verdict)

    def _store(
        self,
        resolution: Resolution | None = None,
        added: Sequence[Message] = (),
        answering: tuple[int, Message | None] | None = None,
        calls: Sequence[Call] = (),
        verdict: str = "",
    ) -> None:
        """A short commit of its own. What could not be written is not shown."""
        events = resolution.events if resolution else ()
        with self.lock:
            if self._closed or not (events or added or answering or calls):
                return
            game = self.game
            logged = [LoggedCall(turn=game.save.head.number, tool_calls="", **vars(call)) for call in calls]
            if logged:
                logged[-1] = replace(logged[-1], tool_calls=verdict)
            try:
                game.save.amend(game.world, events, added, answering, logged)
            except SaveError as error:
                _log.warning("%s", error)
                added = [answering[1]] if answering and answering[1] and added else []
            else:
                game.state = resolution.state if resolution else game.state
            if added:
                self.emit(Arrived(tuple(added)))

    def _ask(self, call: Callable[[], T], quiet: Callable[[], bool] = lambda: False) -> T | None:
        """A failing model is mentioned once, and tried again on every turn. A server's is named once it is known."""
        try:
            result = call()
        except Speechless as error:
            self.emit(Arrived((Message("error", str(error)),)))
            return None
        except Exception as error:
            _log.warning("the model failed", exc_info=not isinstance(error, ModelError))
            cause = (
                str(error).rstrip(".") if isinstance(error, ModelError) else "The narrator hit an error; see the log"
            )
            if not self._failing and not quiet():
                self._failing = True
                self.emit(Arrived((Message("error", f"{capital(cause)}. The story goes on in its author's words."),)))
            return None
        if self._name != self.backend.name:
            self._name = self.backend.name
            self.emit(Arrived((Message("system", f"The server's model is {one_line(self._name)}."),)))
        if self._failing and getattr(result, "calls", None):
            self._failing = False
            self.emit(Arrived((Message("system", "The model is answering again."),)))
        return result

    def _load(self, job: Job) -> None:
        if not self.patient:
            self.emit(Thinking("The narrator", shown=False))
        self._ask(lambda: self.backend.warm((), job.cancel))
        self._ready = True

    def _idle(self) -> None:
        self.emit(Thinking(None))
        if not (self._warm or self._failing or any(job.rank == Rank.WARM for job in self._jobs.jobs())):
            self._jobs.add(Job(Rank.WARM, lambda job: self._warm_up(job.cancel)))

    def _warm_up(self, cancel: Event) -> None:
        """Reads each role's prefix while there is nothing else to do, and gives way whenever there is."""
        with suppress(ModelError):
            self._teller.warm(cancel)
            readers = [hearing.warm_request()] if self._does("hearing") else []
            self.backend.warm(readers + [interpreter.warm_request()] * self._does("interpreting"), cancel)
        self._warm = not cancel.is_set()
