"""Whether a rule that was written about the player can be followed for a character, and in which words."""

import re
from collections.abc import Iterable

from tui_rpg.english import sentences
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Effect, Passage, Rule

_SECOND_PERSON = re.compile(r"\b(you|your|yours|yourself)\b|\{player\}", re.IGNORECASE)
_IMPERSONAL = frozenset(
    (
        "if_", "else_", "then", "narrate", "say", "omen", "sound", "set", "add", "state", "unlock", "open", "close",
        "lock", "light", "douse", "remove", "move", "send", "behaviour", "start_clock", "stop_clock", "advance",
    )
)  # fmt: skip
"""The effects that come to the same whoever sets them off."""


def suits_anyone(rule: Rule) -> bool:
    """Nothing of it would be lost on the player. Its first sentence may say "you", since that only tells the deed."""
    rest = (sentence for passage in rule.narrate for sentence in sentences(passage.text)[1:])
    return not any(map(_SECOND_PERSON.search, rest)) and _impersonal(rule.do)


def retold(text: str) -> str:
    """Without the sentences that are about the player."""
    return " ".join(sentence for sentence in sentences(text) if not _SECOND_PERSON.search(sentence))


def _impersonal(effects: Iterable[Effect]) -> bool:
    return all(
        effect.model_fields_set <= _IMPERSONAL
        and PLAYER not in (*effect.move, *effect.move.values())
        and not _addresses(effect.narrate)
        and _impersonal((*effect.then, *effect.else_))
        for effect in effects
    )


def _addresses(text: Iterable[Passage]) -> bool:
    return any(_SECOND_PERSON.search(passage.text) for passage in text)
