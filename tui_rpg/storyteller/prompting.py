"""The pieces that every prompt is made of."""

from collections.abc import Sequence

from tui_rpg.english import clean
from tui_rpg.llm.backend import Chat

Example = tuple[str, str]
"""A prompt and its answer."""


def clip(text: str, limit: int) -> str:
    """One line of at most `limit` characters, so that no text can pose as another field or fill the context."""
    line = " ".join(clean(text[: limit * 4]).split())
    if len(line) <= limit:
        return line
    line = line[:limit]
    sentence_end = max(line.rfind(mark) for mark in (". ", "! ", "? ")) + 1
    return line[:sentence_end] if sentence_end > limit // 3 else line.rsplit(" ", 1)[0]


def prefix(instructions: str, examples: Sequence[Example]) -> tuple[Chat, ...]:
    turns = (chat for asked, answer in examples for chat in (Chat("user", asked), Chat("assistant", answer)))
    return Chat("system", instructions), *turns
