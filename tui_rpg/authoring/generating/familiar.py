"""Lets people call each other by their given names, where the narrator gives the name in full."""

from collections.abc import Collection, Mapping
from typing import Any

from tui_rpg.authoring.generating.entries import Data, rewritten
from tui_rpg.english import sentences

_SPEECH = ("say", "says", "again", "greeting", "line", "lines")


def familiar(data: Data, given: Mapping[str, str]) -> Data:
    """`given` has the given name for each full one. A fact is spoken as the journal has it, so as not to be echoed."""
    facts = {each for fact in data.get("facts", {}).values() for each in sentences(fact["text"])}

    def spoken(value: Any) -> Any:
        if isinstance(value, list):
            return [spoken(each) for each in value]
        if not isinstance(value, dict):
            return value
        return {
            key: rewritten(each, lambda text: _shortened(text, given, facts)) if key in _SPEECH else spoken(each)
            for key, each in value.items()
        }

    return dict(spoken(data)) if given else data


def _shortened(text: str, given: Mapping[str, str], kept: Collection[str]) -> str:
    for full in (each for each in given if each in text):
        for sentence in (each for each in sentences(text) if each not in kept):
            text = text.replace(sentence, sentence.replace(full, given[full]))
    return text
