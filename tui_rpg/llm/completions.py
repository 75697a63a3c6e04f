"""The chat completions format: what is sent for a request, and what is made of the reply."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tui_rpg.llm import logprobs
from tui_rpg.llm.backend import MIN_P, REPEAT_PENALTY, TOP_K, Answer, ModelError, Request
from tui_rpg.llm.served import Listing, Served
from tui_rpg.llm.text import StopFilter

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_FOREIGN = "doesn't answer as an OpenAI-compatible server does"
_LABEL_CHARACTERS = 24
_CHARACTERS_A_TOKEN = 32
"""Far above any real text's. It only bounds a server that ignores `max_tokens`."""


def bodies(request: Request, served: Served) -> list[dict[str, Any]]:
    """What to send, and then what to send if that is rejected. The last has only what every server accepts."""
    full = _full(request, served)
    if served.kind in ("llamacpp", "vllm"):
        tries = [full | {"chat_template_kwargs": {"enable_thinking": False}}]
    else:  # some providers refuse this for a model that can't think, or that can't stop
        tries = [full | {"reasoning_effort": "none"}, full]
    with_odds = [body | {"logprobs": True, "top_logprobs": logprobs.RIVALS} for body in tries if request.choices]
    return [*with_odds, *tries, _basic(request, served.model)]


def _basic(request: Request, model: str, prefilled: bool = False) -> dict[str, Any]:
    messages = [{"role": message.role, "content": message.content} for message in request.prefix]
    opening = "" if prefilled or request.choices else request.lead.strip('" ')
    prompt = f"{request.prompt}\nBegin with the words: {opening}" if opening else request.prompt
    # A choice's bytes are the most tokens that it can take, with room for the JSON around it.
    most = max((len((request.lead + choice).encode("utf-8", "replace")) + 16 for choice in request.choices), default=0)
    return {
        "model": model,
        "messages": [*messages, {"role": "user", "content": prompt}],
        "max_tokens": most or request.max_tokens,
        "temperature": request.temperature,
        "stream": True,
    }


def _full(request: Request, served: Served) -> dict[str, Any]:
    # KoboldCpp closes a begun reply and starts another, so it is asked for the opening words.
    prefilled = bool(request.lead.strip()) and served.kind != "koboldcpp"
    body = _basic(request, served.model, prefilled)
    body |= {"seed": request.seed % 2**31, "stream_options": {"include_usage": True}}
    if served.kind == "llamacpp":
        body |= {"top_k": TOP_K, "min_p": MIN_P}
    if request.choices:
        # Servers don't combine a constraint with a prefill, so here the lead is part of each choice.
        texts = [request.lead + choice for choice in request.choices]
        if served.kind == "llamacpp":
            return body | {"grammar": "root ::= " + " | ".join(map(_literal, texts))}
        schema = {
            "type": "object",  # strict providers take nothing else at the root
            "properties": {"choice": {"type": "string", "enum": texts}},
            "required": ["choice"],
            "additionalProperties": False,
        }
        named = {"name": "choice", "strict": True, "schema": schema}
        return body | {"response_format": {"type": "json_schema", "json_schema": named}}
    if prefilled:
        body["messages"].append({"role": "assistant", "content": request.lead.rstrip(" ")})
        if served.kind == "vllm":
            body |= {"continue_final_message": True, "add_generation_prompt": False}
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
    reasoned: bool = False
    tokens: tuple[logprobs.RatedToken, ...] = ()
    last: bool = False
    """The reply is complete."""


def parse(data: bytes | str) -> Chunk:
    """One event of a stream, or a whole reply. Errors here complete the sentence "The server ..."."""
    try:
        reply = json.loads(data)
        if reply.get("error"):
            raise ModelError(f"reported an error: {complaint(data)}")
        usage = reply.get("usage") or {}
        choice = ((reply.get("choices") if usage else reply["choices"]) or [{}])[0]
        message = choice.get("delta") or choice.get("message") or {}
        text = message.get("content") or ""
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        return Chunk(
            text.encode("utf-8", "ignore").decode(),  # JSON can spell half a character, which nothing can store
            str(choice.get("finish_reason") or ""),
            int(usage.get("prompt_tokens") or 0) - int(cached),
            int(usage.get("completion_tokens") or 0),
            bool(message.get("reasoning") or message.get("reasoning_content")),
            logprobs.parse(choice.get("logprobs")),
        )
    except _MALFORMED:
        raise ModelError(_FOREIGN) from None


def models(data: bytes) -> list[Listing]:
    try:
        return [model for model in json.loads(data)["data"] or [] if model["id"]]
    except _MALFORMED:
        raise ModelError(_FOREIGN) from None


def complaint(data: bytes | str) -> str:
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
        self._tokens: list[logprobs.RatedToken] = []
        self._complete = self._cut = self._reasoned = False
        self._new_tokens = self._written_tokens = self._pieces = 0

    @property
    def enough(self) -> bool:
        return self._stops.stopped or len(self._text) > (self._request.max_tokens + 1) * _CHARACTERS_A_TOKEN

    def feed(self, chunk: Chunk) -> str:
        """The text that this chunk adds to the answer."""
        self._complete = chunk.last
        self._cut = self._cut or chunk.finish_reason == "length"
        self._reasoned = self._reasoned or chunk.reasoned
        self._new_tokens = chunk.new_tokens or self._new_tokens
        self._written_tokens = chunk.written_tokens or self._written_tokens
        self._tokens += chunk.tokens
        self._pieces += bool(chunk.text)
        piece = chunk.text if self._opening is None else self._open(self._opening + chunk.text)
        if not self._request.choices:
            piece = self._stops.feed(piece) + (self._stops.flush() if chunk.last else "")
        self._text += piece
        return piece

    def answer(self) -> Answer:
        finished = self._stops.stopped or self._text in self._request.choices or (self._complete and not self._cut)
        written = self._written_tokens or self._pieces
        odds = logprobs.odds(self._tokens, self._text, self._request.choices)
        return Answer(self._text, self._new_tokens, written, 0, odds.get(self._text), finished, self._reasoned, odds)

    def _open(self, text: str) -> str:
        request = self._request
        undecided = request.lead.strip() and len(text) < len(request.lead) + _LABEL_CHARACTERS + 8
        if not self._complete and (request.choices or undecided):
            self._opening = text
            return ""
        self._opening = None
        if request.choices:
            return self._chosen(text)
        text = _without_echo(text, request.lead)
        return text.removeprefix(" ") if request.lead.endswith(" ") else text

    def _chosen(self, text: str) -> str:
        request = self._request
        with suppress(*_MALFORMED):
            if text.strip() not in request.choices:
                found = json.loads(text)
                text = (found["choice"] if isinstance(found, dict) else found).strip()
        bare = text.strip().removeprefix(request.lead.strip()).strip()
        return next((choice for choice in request.choices if choice.strip() == bare), bare)


def _without_echo(text: str, lead: str) -> str:
    """A model that starts afresh may repeat the lead loosely: with its name first, or other quotes or commas."""
    if lead.strip() and text.lstrip().startswith(lead.strip()):
        return text.lstrip()[len(lead.strip()) :]
    if not (words := re.findall(r"\w+", lead)):
        return text
    tail = "" if lead.rstrip()[-1].isalnum() else r"[^\w\s]*"
    label = rf"(?:[^:\n]{{1,{_LABEL_CHARACTERS}}}:)?"
    return re.sub(rf"\A{label}\W*" + r"\W+".join(words) + rf"\b{tail}", "", text, flags=re.IGNORECASE)
