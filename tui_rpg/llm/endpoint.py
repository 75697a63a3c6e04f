"""The HTTP side of an OpenAI-compatible server. Errors here complete the sentence "The server at ... "."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cached_property, partial
from ssl import SSLContext
from typing import Any

import httpx
from httpx_sse import EventSource

from tui_rpg.errors import Unusable
from tui_rpg.llm import completions, served
from tui_rpg.llm.backend import ModelError, Request
from tui_rpg.llm.completions import Chunk
from tui_rpg.llm.served import Served
from tui_rpg.llm.text import one_line

_LIMIT_BYTES = 4_000_000
_LONGEST_REST = 3600
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_LLAMA_PORTS = (8080, 9931)
Emit = Callable[[Chunk], None]


@dataclass(frozen=True)
class Patience:
    """All in seconds."""

    connecting: float = 5.0
    silent: float = 60.0
    """A server may have to load its model, and read a whole prefix, before its first word."""
    in_all: float = 120.0
    loading: float = 600.0
    """For a call that nobody is waiting for any more."""
    pause: float = 0.5
    """Between calls to a server that says it is loading."""
    retry: float = 3.0
    """The longest `Retry-After` that a call sits out."""


class TooSlow(ModelError):
    """Waiting again would probably be as long."""


class _BadStatus(ModelError):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status


class Endpoint:
    def __init__(self, url: str, model: str, key: str, patience: Patience) -> None:
        try:
            address = httpx.URL(url.strip().rstrip("/"))
        except (httpx.InvalidURL, UnicodeError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host or (address.port or 0) > 65535:
            raise Unusable("the server must be an address such as http://localhost:11434/v1")
        if address.userinfo or address.query:
            raise Unusable("the server's address can't hold a password or a query; put a key in TUI_RPG_API_KEY")
        self._key = key.strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Unusable("TUI_RPG_API_KEY holds characters that a key can't have")
        self._url = address if address.path != "/" else address.copy_with(path="/v1")
        self._model, self._patience = model, patience
        self._rests_until = 0.0
        self.address = str(self._url)
        self.served: Served | None = None
        self.loading = False
        """Its last word was that its model is loading."""

    def sentence(self, error: ModelError) -> str:
        what = str(error).replace(self._key, "[key]") if self._key else str(error)  # some servers quote it back
        return f"The server at {self.address} {one_line(what, 300).rstrip('.')}."

    async def discover(self) -> Served:
        if known := self.served:
            return known
        async with self._client() as client:
            listed = []
            try:
                async with self._ask(client, "models") as response:
                    listed = completions.models(await _body(response))
            except _BadStatus as error:
                if error.status not in (404, 405, 501) or not self._model:  # a named model needs no list
                    raise
            found = await served.choose(listed, self._model, self._url.host, self._key, partial(self._native, client))
        self.served = found
        return found

    async def preload(self) -> None:
        """Ollama loads a model that it is sent no prompt for."""
        body = {"model": (await self.discover()).model}
        async with self._client() as client:
            await self._native(client, "api/generate", body)

    async def complete(self, request: Request, emit: Emit) -> None:
        """What a server rejects is not remembered, so what is sent never depends on the requests before it."""
        *tries, plainest = completions.bodies(request, await self.discover())
        async with self._client() as client:
            for body in tries:
                try:
                    return await self._stream(client, body, emit)
                except _BadStatus as error:
                    # A provider may forbid asking for a model's odds.
                    if error.status not in (400, 422) and not (error.status == 403 and "logprobs" in body):
                        raise
            return await self._stream(client, plainest, emit)

    @cached_property
    def _certificates(self) -> SSLContext | bool:
        # Loading them takes longer than a local server's whole reply. Plain HTTP has none to check.
        return httpx.create_ssl_context() if self._url.scheme == "https" else False

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[httpx.AsyncClient]:
        """Whatever goes wrong inside comes out as a ModelError."""
        try:
            async with httpx.AsyncClient(
                base_url=self._url,
                headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
                timeout=httpx.Timeout(None, connect=self._patience.connecting),
                verify=self._certificates,
                trust_env=self._url.host not in _LOOPBACK,  # a proxy can't reach this machine's own server
            ) as client:
                yield client
        except Exception as error:
            self.served, self.loading = None, False  # it may come back with another model
            raise self._explained(error) from None

    async def _native(self, client: httpx.AsyncClient, path: str, body: object = None) -> Any:
        """The reply of an API that some servers have beside `/v1`, or None."""
        url = f"{self.address.removesuffix('/v1')}/{path}"
        with suppress(httpx.HTTPError, ModelError, ValueError, RecursionError):
            async with client.stream("GET" if body is None else "POST", url, json=body) as response:
                return json.loads(await _body(response)) if response.is_success else None
        return None

    async def _stream(self, client: httpx.AsyncClient, body: dict[str, Any], emit: Emit) -> None:
        async with self._ask(client, "chat/completions", body) as response:
            if "json" in response.headers.get("content-type", ""):  # it ignored `stream`
                emit(completions.parse(await _body(response)))
            else:
                ended = False
                bounded = httpx.Response(200, headers={"Content-Type": "text/event-stream"}, content=_bytes(response))
                async for event in EventSource(bounded).aiter_sse():
                    if event.data.strip() == "[DONE]":
                        ended = True
                        break
                    if event.data.strip():
                        emit(chunk := completions.parse(event.data))
                        ended = ended or bool(chunk.finish_reason)
                if not ended:
                    raise ModelError("broke off its answer")
            emit(Chunk(last=True))

    @asynccontextmanager
    async def _ask(self, client: httpx.AsyncClient, path: str, body: object = None) -> AsyncIterator[httpx.Response]:
        """A successful response. It waits while the model loads, and once for a short `Retry-After`."""
        if (rest := self._rests_until - time.monotonic()) > 0:
            raise ModelError(f"is busy, and asked to be left for {rest:.0f} seconds")
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        headers, retried = {"Content-Type": "application/json"} if content else {}, False
        while True:
            async with client.stream(method, path, content=content, headers=headers) as response:
                if response.is_success:
                    self.loading = False
                    yield response
                    return
                status, said = response.status_code, completions.complaint(await _body(response))
            wait = _retry_after(response) if status in (429, 503) else None
            self.loading = status == 503 and "loading" in said.lower()
            if self.loading:
                await asyncio.sleep(max(wait or 0, self._patience.pause))
            elif wait is not None and wait <= self._patience.retry and not retried:
                retried = True
                await asyncio.sleep(wait)
            else:
                self._rests_until = time.monotonic() + (wait or 0)
                raise _BadStatus(status, self._refusal(status, said, wait))

    def _refusal(self, status: int, said: str, wait: float | None) -> str:
        if status == 401:
            return "refused the key in TUI_RPG_API_KEY" if self._key else "wants a key in TUI_RPG_API_KEY"
        if status == 404 and not self._url.path.endswith("/v1"):
            said = "its address usually ends in /v1"
        what = f"answered with HTTP {status}"
        if status == 403:  # moderation, a region or an origin, as often as a key
            what = "refused the request (HTTP 403)"
        elif wait:
            what = f"is busy, and asked to be left for {wait:.0f} seconds (HTTP {status})"
        elif status == 429:
            what = "is limiting requests (HTTP 429)"
        return f"{what}: {said}" if said else what

    def _explained(self, error: Exception) -> ModelError:
        match error:
            case ModelError():
                return error
            case httpx.ConnectError() if "certificate" in str(error).lower():
                return ModelError("has a certificate that can't be trusted")
            case httpx.ConnectError() | httpx.ConnectTimeout():
                ports = "; llama-server's port is 9931, or 8080 in older builds" * (self._url.port in _LLAMA_PORTS)
                kind = TooSlow if isinstance(error, httpx.ConnectTimeout) else ModelError
                return kind(f"can't be reached. Check that it is running{ports}")
            case httpx.RemoteProtocolError() | httpx.NetworkError():
                return ModelError("broke off its answer")
        return ModelError(f"can't be used ({str(error) or type(error).__name__})")


def _retry_after(response: httpx.Response) -> float | None:
    """The header holds seconds or a date."""
    value = response.headers.get("Retry-After", "")
    for seconds in (float, lambda date: parsedate_to_datetime(date).timestamp() - time.time()):
        with suppress(ValueError, OverflowError):
            return min(max(0.0, seconds(value)), _LONGEST_REST)
    return None


async def _bytes(response: httpx.Response) -> AsyncIterator[bytes]:
    size = 0
    async for data in response.aiter_bytes():
        size += len(data)
        if size > _LIMIT_BYTES:
            raise ModelError("sent far too much")
        yield data


async def _body(response: httpx.Response) -> bytes:
    return b"".join([data async for data in _bytes(response)])
