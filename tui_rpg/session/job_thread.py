"""The model's one thread, and its queue. Nothing here knows what the jobs are about."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from threading import Condition, Event, Thread

_log = logging.getLogger(__name__)


class Rank(IntEnum):
    """Lower goes first. Jobs from `NARRATION` on give way to the player."""

    LOAD = 0
    INTERPRET = 1
    ANSWER = 2
    REACTION = 3
    NARRATION = 4
    GUESS = 5
    WARM = 6


@dataclass(eq=False)
class Job:
    rank: Rank
    work: Callable[["Job"], None]
    cancel: Event = field(default_factory=Event)
    finished: Event = field(default_factory=Event)


class JobThread:
    def __init__(self, on_idle: Callable[[], None]) -> None:
        self._on_idle = on_idle
        self._changed = Condition()
        self._queue: list[Job] = []
        self._running: Job | None = None
        self._closed = False
        self._thread = Thread(target=self._run, name="storyteller", daemon=True)
        self._thread.start()

    def add(self, job: Job) -> Job:
        with self._changed:
            if self._closed:
                job.cancel.set()
                job.finished.set()
                return job
            running = self._running
            if running and running.rank >= Rank.GUESS and job.rank < running.rank:
                running.cancel.set()
            self._queue.append(job)
            self._changed.notify_all()
        return job

    def jobs(self) -> list[Job]:
        with self._changed:
            return [job for job in (self._running, *self._queue) if job and not job.cancel.is_set()]

    def wait(self) -> None:
        """Until all that the player would see has been done."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._closed or all(job.rank >= Rank.GUESS for job in (self._running, *self._queue) if job)
            )

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in (self._running, *self._queue):
                if job:
                    job.cancel.set()
                    job.finished.set()
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    return
                job = self._running = min(self._queue, key=lambda each: each.rank)
                self._queue.remove(job)
            try:
                if not job.cancel.is_set():
                    job.work(job)
                if not any(each.rank < Rank.GUESS for each in self.jobs() if each is not job):
                    self._on_idle()
            except Exception:
                _log.exception("a model job failed")
            with self._changed:
                self._running = None
                job.finished.set()
                self._changed.notify_all()
