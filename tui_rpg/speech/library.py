"""Reads the shared kinds of speech and voices, each when it is first needed, and lays a world's own over them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tui_rpg.world.talk import Bank, SpeechKind
from tui_rpg.world.world import World

DEFAULT_VOICE = "plain"
_FOLDER = Path(__file__).parent


def _read(name: str, until: bytes = b"\0") -> dict[str, Any]:
    text = (_FOLDER / name).read_bytes().partition(until)[0]
    data: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return data


@cache
def shared_kinds() -> Mapping[str, SpeechKind]:
    return {name: SpeechKind.model_validate(kind) for name, kind in _read("kinds.yaml").items()}


def kind(world: World, name: str) -> SpeechKind | None:
    """A world's kind with a shared one's name only adds examples to it."""
    return shared_kinds().get(name) or world.definition.speech.get(name)


@cache
def situations() -> Mapping[str, tuple[str, ...]]:
    """The moments that the rules choose a line for, each with the slots that its lines may use."""
    return {name: tuple(each["slots"]) for name, each in _read("situations.yaml").items()}


@cache
def themes() -> Mapping[str, tuple[str, ...]]:
    """What people have a view of, each with its words."""
    return {name: tuple(words.split()) for name, words in _read("themes.yaml").items()}


@cache
def personas() -> Mapping[str, tuple[str, ...]]:
    """For each shared voice, the sort of people who speak so."""
    names = sorted(file.stem for file in _FOLDER.glob("voices/*.yaml"))
    return {name: tuple(_read(f"voices/{name}.yaml", until=b"\nlines:")["like"]) for name in names}


@cache
def shared_voice(name: str) -> Bank:
    return Bank.model_validate({"lines": _read(f"voices/{name}.yaml")["lines"]})


def voices(world: World, name: str) -> list[Bank]:
    """A voice and those that it falls back on, ending in a shared one, which has a line for everything."""
    chain: dict[str, Bank] = {}
    while name not in chain and (own := world.definition.voices.get(name)):
        chain[name] = own
        name = own.voice or name
    return [*chain.values(), shared_voice(name if name in personas() else DEFAULT_VOICE)]
