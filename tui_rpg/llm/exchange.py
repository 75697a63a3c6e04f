"""One call to a server, on a thread of its own. It runs as a task, which unlike a blocked read can be cancelled."""

import asyncio
from collections.abc import Callable, Coroutine
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from tui_rpg.llm.completions import Chunk
from tui_rpg.llm.endpoint import Emit, TooSlow
from tui_rpg.llm.pipe import POLL_SECONDS

Work = Callable[[Emit], Coroutine[Any, Any, object]]


class Exchange:
    def __init__(self, work: Work, seconds: float) -> None:
        """Starts the work, which may take this long whether or not anyone is waiting for it."""
        self.begun = self.over = False
        self.error: BaseException | None = None
        self._chunks: SimpleQueue[Chunk | None] = SimpleQueue()
        self._wanted: Callable[[], bool] = lambda: True
        Thread(target=lambda: asyncio.run(self._supervise(work, seconds)), name="model-server", daemon=True).start()

    def next(self, seconds: float) -> Chunk | None:
        try:
            return self._chunks.get(timeout=seconds)
        except Empty:
            return None

    def hang_up(self) -> None:
        self._wanted = lambda: False

    def hang_up_once_begun(self) -> None:
        self._wanted = lambda: not self.begun

    def _emit(self, chunk: Chunk) -> None:
        self.begun = True
        self._chunks.put(chunk)

    async def _supervise(self, work: Work, seconds: float) -> None:
        task = asyncio.create_task(asyncio.wait_for(work(self._emit), seconds))
        while not task.done():
            await asyncio.wait([task], timeout=POLL_SECONDS)
            if not self._wanted():
                task.cancel()
        error = None if task.cancelled() else task.exception()
        self.error = TooSlow("took too long to answer") if isinstance(error, TimeoutError) else error
        self.over = True
        self._chunks.put(None)
