"""Packs events and messages for a save, and checks them on the way out, since a save may come from anyone."""

import json
import zlib
from collections.abc import Iterable
from typing import Any, get_args

from tui_rpg.english import clean
from tui_rpg.world.messages import Message, MessageType
from tui_rpg.world.state import TABLES, Event

MAX_UNPACKED = 64 * 1024 * 1024


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 6)


def unpack(blob: bytes) -> Any:
    inflater = zlib.decompressobj()
    text = inflater.decompress(blob, MAX_UNPACKED)
    if not inflater.eof:
        raise ValueError("a record is cut short, or too large")
    return json.loads(text)


def events(blob: bytes) -> list[Event]:
    return [
        Event(name, key, TABLES[name].decode(before), TABLES[name].decode(after))
        for name, key, before, after in unpack(blob)
    ]


def pack_messages(messages: Iterable[Message]) -> bytes:
    return pack([message.to_json() for message in messages])


def messages(blob: bytes) -> list[Message]:
    found = [Message(**_cleaned(fields)) for fields in unpack(blob)]
    if any(message.type not in get_args(MessageType) for message in found):
        raise ValueError("a message is of no known type")
    return found


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _cleaned(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_cleaned(each) for each in value]
    return clean(value) if isinstance(value, str) else value
