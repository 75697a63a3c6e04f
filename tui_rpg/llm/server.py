"""A model on an OpenAI-compatible server, and how long the game waits for it."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from threading import Event

from tui_rpg.llm.backend import Answer, ModelError, Request
from tui_rpg.llm.completions import Chunk, Reply
from tui_rpg.llm.endpoint import Endpoint, Patience, TooSlow
from tui_rpg.llm.exchange import Exchange, Work
from tui_rpg.llm.pipe import POLL_SECONDS


class Server:
    embedded = False

    def __init__(self, url: str, model: str = "", key: str = "", patience: Patience | None = None) -> None:
        """Raises Unusable for a malformed address or key. Makes no connection."""
        self._patience = patience or Patience()
        self._endpoint = Endpoint(url, model, key, self._patience)
        self.name = self._endpoint.address
        """The address until the server has answered, and then the model's name."""
        self._silence: TooSlow | None = None
        """Why the server is not being waited for."""
        self._left: list[Exchange] = []
        """Calls that go on with nobody waiting: the oldest, which may be loading the model, and the newest."""
        self._closed = False

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        """Finds the model, and has Ollama start loading it. No prompt is sent, since it may be paid for."""
        for _ in self._run(lambda emit: self._endpoint.discover(), cancel):
            pass
        if (served := self._endpoint.served) and served.kind == "ollama":
            self._leave(Exchange(lambda emit: self._endpoint.preload(), self._patience.loading))

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        started, reply = time.perf_counter(), Reply(request)
        with closing(self._run(partial(self._endpoint.complete, request), cancel)) as chunks:
            for chunk in chunks:
                piece = reply.feed(chunk)
                if (piece and on_text and on_text(piece) is False) or reply.enough:
                    break
        return replace(reply.answer(), seconds=time.perf_counter() - started)

    def close(self) -> None:
        self._closed = True
        for exchange in self._left:
            exchange.hang_up()

    def _run(self, work: Work, cancel: Event) -> Generator[Chunk, None, None]:
        """After a timeout, calls are still sent but fail at once, until one of them is answered in full."""
        if self._closed:
            raise ModelError("The model has been closed.")
        if cancel.is_set():
            return
        if any(each.over and not isinstance(each.error, TooSlow) for each in self._left):
            self._silence = None
        self._left = [each for each in self._left if not each.over]
        exchange = Exchange(work, self._patience.loading)
        try:
            if self._silence:
                raise self._silence
            yield from self._follow(exchange, cancel)
        except TooSlow as error:
            self._silence = TooSlow(str(error))
            raise ModelError(self._endpoint.sentence(error)) from None
        except ModelError as error:
            raise ModelError(self._endpoint.sentence(error)) from None
        finally:
            served = self._endpoint.served
            self.name = served.model if served else self.name
            # Ollama abandons loading a model when the call that asked for it hangs up.
            may_be_loading = served and served.loads_on_demand and not (exchange.begun or exchange.over or self._left)
            if self._silence or may_be_loading:
                self._leave(exchange, whole=self._silence is not None)
            else:
                exchange.hang_up()

    def _follow(self, exchange: Exchange, cancel: Event) -> Generator[Chunk, None, None]:
        started = heard = time.monotonic()
        while not (cancel.is_set() or self._closed):
            over = exchange.over
            if chunk := exchange.next(0 if over else POLL_SECONDS):
                heard = time.monotonic()
                yield chunk
            elif over:
                if exchange.error:
                    raise exchange.error
                return
            if time.monotonic() > min(heard + self._patience.silent, started + self._patience.in_all):
                raise TooSlow("is still loading its model" if self._endpoint.loading else "took too long to answer")

    def _leave(self, exchange: Exchange, whole: bool = False) -> None:
        if not whole:
            exchange.hang_up_once_begun()
        for overtaken in self._left[1:]:
            overtaken.hang_up()
        self._left = [*self._left[:1], exchange]
        if self._closed:
            exchange.hang_up()
