"""The chat completions format: what is sent for a request, and what is made of the reply."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tui_rpg.llm.backend import MIN_P, REPEAT_PENALTY, TOP_K, Answer, ModelError, Request
from tui_rpg.llm.text import StopFilter

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_FOREIGN = "doesn't answer as an OpenAI-compatible server does"
_CHARACTERS_A_TOKEN = 32
"""Far above any real text's. It only bounds a server that ignores `max_tokens`."""


def basic(request: Request, model: str) -> dict[str, Any]:
    """Only what every server accepts."""
    messages = [{"role": message.role, "content": message.content} for message in request.prefix]
    # A choice's bytes are the most tokens that it can take, with room for quotes and the ending.
    most = max((len((request.lead + choice).encode("utf-8", "replace")) + 4 for choice in request.choices), default=0)
    return {
        "model": model,
        "messages": [*messages, {"role": "user", "content": request.prompt}],
        "max_tokens": most or request.max_tokens,
        "temperature": request.temperature,
        "stream": True,
    }


def full(request: Request, model: str, *, llama_cpp: bool) -> dict[str, Any]:
    body = basic(request, model)
    body |= {"seed": request.seed % 2**31, "stream_options": {"include_usage": True}}
    if llama_cpp:
        body |= {"top_k": TOP_K, "min_p": MIN_P, "chat_template_kwargs": {"enable_thinking": False}}
    if request.choices:
        # Servers don't combine a constraint with a prefill, so here the lead is part of each choice.
        texts = [request.lead + choice for choice in request.choices]
        if llama_cpp:
            return body | {"grammar": "root ::= " + " | ".join(map(_literal, texts))}
        schema = {"name": "choice", "strict": True, "schema": {"type": "string", "enum": texts}}
        return body | {"response_format": {"type": "json_schema", "json_schema": schema}}
    if request.lead.strip():
        body["messages"].append({"role": "assistant", "content": request.lead.rstrip(" ")})
    if request.stop and not any(stop in request.lead for stop in request.stop):  # or an echo would end the answer
        body["stop"] = list(request.stop[:4])
    return body | {"frequency_penalty": REPEAT_PENALTY}


def _literal(text: str) -> str:
    plain = (char if char.isprintable() and char not in '"\\' else f"\\U{ord(char):08x}" for char in text)
    return '"' + "".join(plain) + '"'


@dataclass(frozen=True)
class Chunk:
    text: str = ""
    finish_reason: str = ""
    new_tokens: int = 0
    written_tokens: int = 0
    last: bool = False
    """The reply is complete."""


def parse(data: bytes) -> Chunk:
    """One event of a stream, or a whole reply. Errors here complete the sentence "The server ..."."""
    try:
        reply = json.loads(data)
        if reply.get("error"):
            raise ModelError(f"reported an error: {complaint(data)}")
        usage = reply.get("usage") or {}
        choice = ((reply.get("choices") if usage else reply["choices"]) or [{}])[0]
        text = (choice.get("delta") or choice.get("message") or {}).get("content") or ""
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        return Chunk(
            text.encode("utf-8", "ignore").decode(),  # JSON can spell half a character, which nothing can store
            str(choice.get("finish_reason") or ""),
            int(usage.get("prompt_tokens") or 0) - int(cached),
            int(usage.get("completion_tokens") or 0),
        )
    except _MALFORMED:
        raise ModelError(_FOREIGN) from None


def models(data: bytes) -> list[dict[str, Any]]:
    try:
        return [model for model in json.loads(data)["data"] or [] if model["id"]]
    except _MALFORMED:
        raise ModelError(_FOREIGN) from None


def complaint(data: bytes) -> str:
    """What an error's body says, if it is in any of the usual shapes."""
    with suppress(*_MALFORMED):
        body = json.loads(data)
        error = body.get("error", body)
        return error if isinstance(error, str) else str(error["message"])
    return ""


class Reply:
    """Gathers an answer. A server that doesn't prefill, and some that do, begin by repeating the lead."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._stops = StopFilter(request.stop)
        self._opening: str | None = ""
        """Held back while it may yet turn out to be the lead, or a choice."""
        self._text = ""
        self._complete = self._cut = False
        self._new_tokens = self._written_tokens = self._pieces = 0

    @property
    def enough(self) -> bool:
        return self._stops.stopped or len(self._text) > (self._request.max_tokens + 1) * _CHARACTERS_A_TOKEN

    def feed(self, chunk: Chunk) -> str:
        """The text that this chunk adds to the answer."""
        self._complete = chunk.last
        self._cut = self._cut or chunk.finish_reason == "length"
        self._new_tokens = chunk.new_tokens or self._new_tokens
        self._written_tokens = chunk.written_tokens or self._written_tokens
        self._pieces += bool(chunk.text)
        piece = chunk.text if self._opening is None else self._open(self._opening + chunk.text)
        if not self._request.choices:
            piece = self._stops.feed(piece) + (self._stops.flush() if chunk.last else "")
        self._text += piece
        return piece

    def answer(self) -> Answer:
        finished = self._stops.stopped or self._text in self._request.choices or (self._complete and not self._cut)
        return Answer(self._text, self._new_tokens, self._written_tokens or self._pieces, finished=finished)

    def _open(self, text: str) -> str:
        request, lead = self._request, self._request.lead.strip()
        if not self._complete and (request.choices or (lead and lead.startswith(text.lstrip()))):
            self._opening = text
            return ""
        self._opening = None
        if request.choices:
            with suppress(*_MALFORMED):
                if text.strip() not in request.choices:
                    text = json.loads(text).strip()  # a schema's answer comes in quotes
        if lead and text.lstrip().startswith(lead):
            text = text.lstrip()[len(lead) :]
        if request.choices:
            return next((choice for choice in request.choices if choice.strip() == text.strip()), text)
        return text.removeprefix(" ") if request.lead.endswith(" ") else text
