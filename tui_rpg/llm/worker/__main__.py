"""The model process: loads the file that the parent names, then answers its calls in order.

From the parent: `load`, then any number of `warm`, `generate` and `cancel`. Calls have rising ids.
To the parent: `ready` or `failed`; for each call, any `text`, then `done` or `error`; and `pulse` while it works.
"""

import sys
import time
import traceback
from dataclasses import asdict, replace
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from tui_rpg.llm.backend import Answer, Chat, ModelError, Request
from tui_rpg.llm.pipe import Message, Parent
from tui_rpg.llm.text import one_line

if TYPE_CHECKING:
    from tui_rpg.llm.worker.model import Model

_PULSE_SECONDS = 1.0


class Worker:
    def __init__(self) -> None:
        self._orders: SimpleQueue[Message] = SimpleQueue()
        self._call = 0
        self._cancelled = -1
        self._pulse_due = 0.0
        self._parent = Parent(self._hear)

    def run(self) -> None:
        model = self._load(self._orders.get())
        while True:
            order = self._orders.get()
            if model:
                self._serve(model, order)

    def _hear(self, message: Message) -> None:
        if message["type"] == "cancel":
            self._cancelled = message["id"]
        else:
            self._orders.put(message)

    def _pulse(self) -> bool:
        """Called from inside llama.cpp's work, so the parent can tell a slow model from a hung one."""
        if time.monotonic() >= self._pulse_due:
            self._pulse_due = time.monotonic() + _PULSE_SECONDS
            self._parent.send("pulse")
        return self._call <= self._cancelled

    def _load(self, order: Message) -> "Model | None":
        path = Path(order["path"])
        try:
            from tui_rpg.llm.worker.model import Model
            from tui_rpg.llm.worker.threads import Threads

            threads = Threads(order["threads"])
            model = Model(path, threads, self._pulse)
        except ModelError as error:
            self._parent.send("failed", text=str(error))
        except Exception as error:  # above all, a llama.cpp that wasn't built for this machine
            traceback.print_exc()
            self._parent.send("failed", text=f"The model {path} can't be loaded ({one_line(error)}).")
        else:
            runtime = model.runtime
            self._parent.send("ready", threads=threads.most, gpu=runtime.on_gpu, context=runtime.context_tokens)
            return model
        return None

    def _serve(self, model: "Model", order: Message) -> None:
        from tui_rpg.llm.worker.runtime import Interrupted

        call = self._call = order["id"]
        answer = Answer("")
        try:
            if self._pulse():
                raise Interrupted
            if order["type"] == "warm":
                for fields in order["requests"]:
                    model.warm(_request(fields))
            else:
                request = _request(order["request"])
                answer = model.answer(request, lambda piece: self._parent.send("text", id=call, **asdict(piece)))
        except Interrupted:
            answer = Answer("", finished=False)
        except ModelError as error:
            print(error, file=sys.stderr)
            self._parent.send("error", id=call, text=str(error))
            return
        self._parent.send("done", id=call, **asdict(answer))


def _request(fields: dict[str, Any]) -> Request:
    return replace(Request(**fields), prefix=tuple(Chat(**message) for message in fields["prefix"]))


if __name__ == "__main__":
    Worker().run()
