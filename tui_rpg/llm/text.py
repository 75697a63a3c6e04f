"""Text handling that the backends share."""

from collections.abc import Sequence


def amount(size: float) -> str:
    """Bytes, as a person would say them."""
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def one_line(text: object, limit: int = 160) -> str:
    """Someone else's words, made fit to quote in a message."""
    line = " ".join("".join(char if char.isprintable() else " " for char in str(text)[: limit * 8]).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


class StopFilter:
    """Passes streamed text on up to the first stop string, holding back whatever may be the start of one."""

    def __init__(self, stops: Sequence[str]) -> None:
        self._stops = [stop for stop in stops if stop]
        self._held = ""
        self.stopped = False

    def feed(self, piece: str) -> str:
        if self.stopped:
            return ""
        text = self._held + piece
        if found := [text.index(stop) for stop in self._stops if stop in text]:
            self.stopped, self._held = True, ""
            return text[: min(found)]
        begun = (size for stop in self._stops for size in range(1, len(stop)) if text.endswith(stop[:size]))
        cut = len(text) - max(begun, default=0)
        self._held = text[cut:]
        return text[:cut]

    def flush(self) -> str:
        held, self._held = self._held, ""
        return held
