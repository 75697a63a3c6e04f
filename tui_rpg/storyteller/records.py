"""What the storyteller hands back."""

from dataclasses import dataclass

from tui_rpg.perception.cues import ToolCall


@dataclass(frozen=True)
class Call:
    """One model call, for the save's log and the debug overlay."""

    who: str
    """`narrator`, `interpreter`, or a mind's id."""
    why: str
    prompt: str
    """The whole of it, prefix included."""
    answer: str
    dropped: tuple[tuple[str, str], ...] = ()
    """Sentences that failed the check, each with the reason."""
    new_tokens: int = 0
    written_tokens: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class Narration:
    sentences: tuple[str, ...] = ()
    traits: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each subject's name, with the traits that were sent, in the order sent."""
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Response:
    speech: str = ""
    """Checked, and without quotation marks. Empty when the authored line should stand."""
    tool: ToolCall | None = None
    """Its text is checked. Its key is as the model gave it: the dispatcher judges that."""
    calls: tuple[Call, ...] = ()
