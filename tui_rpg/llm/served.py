"""Which kind of server this is, and which of its models to use. A paid or cloud model has to be named."""

import re
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, Literal, Protocol

from tui_rpg.english import series
from tui_rpg.llm.backend import ModelError
from tui_rpg.llm.text import one_line

Kind = Literal["llamacpp", "vllm", "koboldcpp", "ollama", "lmstudio", "other"]
Listing = dict[str, Any]

_SIGNED: tuple[Kind, ...] = ("llamacpp", "vllm", "koboldcpp")
"""These put their own name in each model's `owned_by`."""
_VENDORS = ("openai", "openai-internal", "system", "anthropic", "google")
"""Owners that a gateway on this machine gives to the paid models behind it."""
_HOME_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa", ".ts.net")
_CLOUD = re.compile(r":(.*-)?cloud$", re.IGNORECASE)
_MUTE = re.compile(r"embed|rerank|minilm|whisper|\b(bge|e5|gte|tts)\b", re.IGNORECASE)
_NAME_ONE = "with --model NAME beside --server, or in the server_model setting"
_MOST_LOOKED_INTO = 8


class Native(Protocol):
    def __call__(self, path: str, body: object = None) -> Awaitable[Any]: ...


@dataclass(frozen=True)
class Served:
    model: str
    kind: Kind

    @property
    def loads_on_demand(self) -> bool:
        return self.kind not in _SIGNED


async def choose(listed: list[Listing], named: str, host: str, key: str, native: Native) -> Served:
    """`listed` is from `/v1/models`. Errors complete the sentence "The server at ... "."""
    home = is_home(host)
    kind = next((kind for kind in _SIGNED if any(each.get("owned_by") == kind for each in listed)), None)
    details: dict[str, Listing] = {}
    if kind is None:
        kind, details = await _look_closer(native) if home else ("other", {})
    models = [details.get(str(each["id"]), {}) | each | {"id": str(each["id"])} for each in listed]
    if kind in ("llamacpp", "koboldcpp") and len(models) == 1 and "status" not in models[0]:
        return Served(models[0]["id"], kind)  # it answers with this one, whatever it is asked for
    if named:
        return Served(named, kind)
    talkers = [each for each in models if each.get("type") != "embeddings" and not _MUTE.search(each["id"])]
    # Nothing can be charged without a key. An unknown server nearby that has one, and a choice, may be a gateway.
    own = (kind != "other" or not key or len(talkers) == 1) if home else (len(models) == 1 and not key)
    free = [each for each in talkers if own and not _is_hired(each)]
    for model in sorted(free, key=lambda each: not _is_loaded(each))[:_MOST_LOOKED_INTO]:
        if kind != "ollama" or await _can_chat(native, model["id"]):
            return Served(model["id"], kind)
    if others := [one_line(each["id"], 40) for each in talkers if each not in free]:
        some = series(others[:3], "or")
        raise ModelError(
            f"lists only models that may be paid for or run in a cloud. Name one, such as {some}, {_NAME_ONE}"
        )
    raise ModelError(f"lists no model that can chat. Load one there, or name it {_NAME_ONE}")


def is_home(host: str) -> bool:
    """Whether it is this machine or on a private network, going by its address alone."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_HOME_DOMAINS)


async def _look_closer(native: Native) -> tuple[Kind, dict[str, Listing]]:
    """Ollama and LM Studio say more in their own lists: what is loaded, what embeds, and what is in a cloud."""
    if tags := _by("name", await native("api/tags"), "models"):
        running = _by("name", await native("api/ps"), "models")
        return "ollama", {name: tag | {"state": "loaded" if name in running else ""} for name, tag in tags.items()}
    studio = _by("id", await native("api/v0/models"), "data")
    return ("lmstudio", studio) if any("state" in each for each in studio.values()) else ("other", {})


def _by(key: str, reply: Any, field: str) -> dict[str, Listing]:
    rows = reply.get(field) if isinstance(reply, dict) else None
    return {str(row.get(key)): row for row in rows if isinstance(row, dict)} if isinstance(rows, list) else {}


async def _can_chat(native: Native, model: str) -> bool:
    shown = await native("api/show", {"model": model})
    abilities = shown.get("capabilities") if isinstance(shown, dict) else None
    return not isinstance(abilities, list) or "completion" in abilities


def _is_loaded(model: Listing) -> bool:
    status = model.get("status")
    return "loaded" in (model.get("state"), status.get("value") if isinstance(status, dict) else status)


def _is_hired(model: Listing) -> bool:
    pricing = model.get("pricing")
    prices: Iterable[object] = pricing.values() if isinstance(pricing, dict) else ()
    priced = any(re.search("[1-9]", str(price)) for price in prices)
    return priced or bool(model.get("remote_host") or _CLOUD.search(model["id"])) or model.get("owned_by") in _VENDORS
