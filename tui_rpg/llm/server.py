"""A client for OpenAI-compatible servers: llama-server, Ollama, LM Studio and their like."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from queue import Empty, SimpleQueue
from ssl import SSLContext
from threading import Event, Thread
from typing import Any

import httpx

from tui_rpg.errors import Unusable
from tui_rpg.llm import completions
from tui_rpg.llm.backend import Answer, ModelError, Request
from tui_rpg.llm.completions import Chunk, Reply
from tui_rpg.llm.pipe import POLL_SECONDS
from tui_rpg.llm.text import one_line

_LIMIT_BYTES = 4_000_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
Emit = Callable[[Chunk], None]


@dataclass(frozen=True)
class Patience:
    """All in seconds."""

    connecting: float = 5.0
    silent: float = 60.0
    """A server may have to load its model, and read a whole prefix, before its first word."""
    in_all: float = 120.0


@dataclass(frozen=True)
class _Served:
    model: str
    llama_cpp: bool


class _Rejected(ModelError):
    """The server objects to something in the request."""


class Server:
    embedded = False

    def __init__(self, url: str, model: str = "", key: str = "", patience: Patience | None = None) -> None:
        """Raises Unusable for a malformed address or key. Makes no connection."""
        try:
            address = httpx.URL(url.strip().rstrip("/"))
        except (httpx.InvalidURL, UnicodeError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host or (address.port or 0) > 65535:
            raise Unusable("the server must be an address such as http://localhost:8080/v1")
        if address.userinfo or address.query:
            raise Unusable("the server's address can't hold a password or a query; put a key in TUI_RPG_API_KEY")
        self._key = key.strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Unusable("TUI_RPG_API_KEY holds characters that a key can't have")
        self._address = address if address.path != "/" else address.copy_with(path="/v1")
        self._model, self._patience = model, patience or Patience()
        self._served: _Served | None = None
        self._closed = False
        self.name = str(self._address)

    @property
    def model(self) -> str:
        """Empty until the server has been asked, unless the settings name one."""
        return self._served.model if self._served else self._model

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        """Only checks that the server is there. It keeps its own cache, and its time may be paid for."""
        for _ in self._run(lambda client, _: self._discover(client), cancel):
            pass

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        started, reply = time.perf_counter(), Reply(request)
        with closing(self._run(lambda client, emit: self._complete(client, request, emit), cancel)) as chunks:
            for chunk in chunks:
                piece = reply.feed(chunk)
                if (piece and on_text and on_text(piece) is False) or reply.enough:
                    break
        return replace(reply.answer(), seconds=time.perf_counter() - started)

    def close(self) -> None:
        self._closed = True

    def _run(
        self, work: Callable[[httpx.AsyncClient, Emit], Coroutine[Any, Any, object]], cancel: Event
    ) -> Generator[Chunk, None, None]:
        """Does the work on a thread of its own, as a task: unlike a blocked read, that can be cancelled anywhere."""
        if self._closed:
            raise ModelError("The model has been closed.")
        if cancel.is_set():
            return
        results: SimpleQueue[Chunk | Exception | None] = SimpleQueue()
        abandoned = Event()

        async def attempt() -> None:
            async with self._client() as client, asyncio.timeout(self._patience.in_all):
                await work(client, results.put)

        async def supervise() -> None:
            task = asyncio.create_task(attempt())
            while not task.done():
                await asyncio.wait([task], timeout=POLL_SECONDS)
                if abandoned.is_set():
                    task.cancel()
            if not task.cancelled():
                error = task.exception()
                results.put(error if isinstance(error, Exception) else None)

        Thread(target=lambda: asyncio.run(supervise()), name="model-server", daemon=True).start()
        try:
            while not (cancel.is_set() or self._closed):
                try:
                    result = results.get(timeout=POLL_SECONDS)
                except Empty:
                    continue
                if result is None:
                    return
                if isinstance(result, Exception):
                    self._served = None  # it may come back with another model
                    raise ModelError(self._explain(result)) from None
                yield result
        finally:
            abandoned.set()

    @cached_property
    def _certificates(self) -> SSLContext | bool:
        # Loading them takes longer than a local server's whole reply. Plain HTTP has none to check.
        return httpx.create_ssl_context() if self._address.scheme == "https" else False

    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            base_url=self._address,
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(self._patience.silent, connect=self._patience.connecting),
            verify=self._certificates,
            trust_env=self._address.host not in _LOOPBACK,  # a proxy can't reach this machine's own server
        )

    async def _discover(self, client: httpx.AsyncClient) -> _Served:
        if served := self._served:
            return served
        async with client.stream("GET", "models") as response:
            listed: list[dict[str, Any]] = []
            if response.status_code not in (404, 405, 501) or not self._model:  # a named model needs no list
                await self._check(response)
                listed = completions.models(await _body(response))
        names = [str(model["id"]) for model in listed if "embed" not in str(model["id"]).lower()]
        if not (self._model or names):
            raise ModelError("lists no model. Load one there, or name it in the server_model setting")
        served = _Served(self._model or names[0], any(model.get("owned_by") == "llamacpp" for model in listed))
        self._served = served
        return served

    async def _complete(self, client: httpx.AsyncClient, request: Request, emit: Emit) -> None:
        served = await self._discover(client)
        try:
            await self._post(client, completions.full(request, served.model, llama_cpp=served.llama_cpp), emit)
        except _Rejected:
            # Not remembered, so that what is sent for a request never depends on the requests before it.
            await self._post(client, completions.basic(request, served.model), emit)

    async def _post(self, client: httpx.AsyncClient, body: dict[str, Any], emit: Emit) -> None:
        content, headers = json.dumps(body).encode(), {"Content-Type": "application/json"}
        async with client.stream("POST", "chat/completions", content=content, headers=headers) as response:
            await self._check(response)
            if "json" in response.headers.get("content-type", ""):  # it ignored `stream`
                emit(completions.parse(await _body(response)))
            else:
                ended = False
                async for data in _events(response):
                    if data == b"[DONE]":
                        break
                    chunk = completions.parse(data)
                    ended = ended or bool(chunk.finish_reason)
                    emit(chunk)
                else:
                    if not ended:
                        raise ModelError("broke off its answer")
            emit(Chunk(last=True))

    async def _check(self, response: httpx.Response) -> None:
        status = response.status_code
        if status in (401, 403):
            raise ModelError("refused the key in TUI_RPG_API_KEY" if self._key else "wants a key in TUI_RPG_API_KEY")
        if not response.is_success:
            said = completions.complaint(await _body(response))
            if status == 404 and not self._address.path.endswith("/v1"):
                said = "its address usually ends in /v1"
            raise (_Rejected if status in (400, 422) else ModelError)(
                f"answered with HTTP {status}" + (f": {said}" if said else "")
            )

    def _explain(self, error: Exception) -> str:
        match error:
            case ModelError():
                what = str(error)
            case httpx.ConnectError() if "certificate" in str(error).lower():
                what = "has a certificate that can't be trusted"
            case httpx.ConnectError() | httpx.ConnectTimeout():
                what = "can't be reached. Check that it is running"
            case httpx.TimeoutException() | TimeoutError():
                what = "took too long to answer"
            case httpx.RemoteProtocolError() | httpx.NetworkError():
                what = "broke off its answer"
            case _:
                what = f"can't be used ({str(error) or type(error).__name__})"
        if self._key:  # some servers quote it back
            what = what.replace(self._key, "[key]")
        return f"The server at {self.name} {one_line(what).rstrip('.')}."


async def _bytes(response: httpx.Response) -> AsyncIterator[bytes]:
    size = 0
    async for data in response.aiter_bytes():
        size += len(data)
        if size > _LIMIT_BYTES:
            raise ModelError("sent far too much")
        yield data


async def _body(response: httpx.Response) -> bytes:
    return b"".join([data async for data in _bytes(response)])


async def _events(response: httpx.Response) -> AsyncIterator[bytes]:
    """The data of each server-sent event. A last line that was cut off is not one."""
    pending = b""
    async for data in _bytes(response):
        *lines, pending = (pending + data).split(b"\n")
        for line in lines:
            field, _, value = line.partition(b":")
            if field == b"data" and value.strip():
                yield value.strip()
            elif field == b"error":  # as older llama-servers report one
                raise ModelError(f"reported an error: {completions.complaint(value)}")
    if pending.split() == [b"data:", b"[DONE]"]:
        yield b"[DONE]"
