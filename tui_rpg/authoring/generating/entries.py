"""Writes a kit's parts as entries of the world format."""

import re
from collections.abc import Callable, Mapping
from string import Template
from typing import Any, TypeVar

from tui_rpg.authoring.generating.parts import Article, Chamber, Fixture, KitPart, Paper, Place
from tui_rpg.english import capital

Data = dict[str, Any]
T = TypeVar("T")
_OPENING_SLOT = re.compile(r"(?:^|(?<=[.!?] )|(?<=\n))\$(\w+)")


def fill(text: str, slots: Mapping[str, str]) -> str:
    """A slot that opens a sentence gets a capital. Those that aren't given are left for later, and so is `$$`."""
    if "$" not in text:
        return text
    text = _OPENING_SLOT.sub(lambda found: capital(slots.get(found[1], found[0])), text)
    return Template(text.replace("$$", "$$$$")).safe_substitute(slots)


def filled(value: T, slots: Mapping[str, str]) -> T:
    return rewritten(value, lambda text: fill(text, slots))


def rewritten(value: T, change: Callable[[str], str]) -> T:
    """A copy of an entry or a part, with all its text changed."""
    result: Any = value
    if isinstance(value, str):
        result = change(value)
    elif isinstance(value, dict):
        result = {key: rewritten(each, change) for key, each in value.items()}
    elif isinstance(value, list | tuple):
        result = [rewritten(each, change) for each in value]
    elif isinstance(value, KitPart):
        texts = {name: getattr(value, name) for name in type(value).model_fields}
        result = value.model_copy(update=rewritten(texts, change))
    return result  # type: ignore[no-any-return]


def item(part: Article) -> Data:
    entry: Data = {"name": part.name, "aliases": list(part.aliases), "description": part.description}
    if part.article:
        entry["article"] = part.article
    if isinstance(part, Fixture):
        entry |= {"kind": "scenery", "presence": part.presence}
    if isinstance(part, Paper):
        entry["text"] = part.text
    return entry


def place(part: Place) -> Data:
    description, details = part.description, dict(part.details)
    if isinstance(part, Chamber):
        description = f"{description} {part.trace.source}"
        details.setdefault(part.trace.name, part.trace.source)
    return {
        "name": part.name,
        "aliases": list(part.aliases),
        "description": description,
        "details": details,
        "sound": part.sound,
        "smell": part.smell,
        "traits": list(part.traits),
        "exits": {},
    }
