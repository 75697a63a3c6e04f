"""The reader's part in storytelling: which candidate answers best, and which note bears on a goal."""

from collections.abc import Sequence

from tui_rpg.english import stems
from tui_rpg.reader.examples import likeness


def bearing(subject: str, texts: Sequence[str]) -> list[float]:
    """How much each text has to do with the subject, from 0 to 1: by meaning, or with no reader by shared words."""
    own = set(stems(subject))
    return likeness(subject, texts) or [len(own.intersection(stems(text))) / max(1, len(own)) for text in texts]
