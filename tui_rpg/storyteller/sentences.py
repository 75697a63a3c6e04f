"""Cuts a model's stream into sentences, each as soon as it is whole."""

import re
from dataclasses import dataclass

from tui_rpg.english import clean, sentence_ends, stopped

_THOUGHT = re.compile(r"\s*<think>.*?(?:</think>|$)", re.DOTALL)
_STAGE_DIRECTION = re.compile(r"^(?:\s*(?:\*[^*\n]*(?:\*|$)|\([^)\n]*(?:\)|$)))+")
_LONGEST = 4000


@dataclass(frozen=True)
class Framing:
    """The words that the rules put before the model's own, and after them."""

    lead: str = ""
    rest: str = ""
    discouraged: tuple[str, ...] = ()

    def completed(self, text: str) -> str:
        """The whole sentence, once the model has written a word of its own and then the first of the rest."""
        if not (first := re.match(r"\w+", self.rest)):
            return ""
        found = re.match(rf"({re.escape(self.lead)} ?[\w'][^.!?]*? ){first[0]}\b", text, re.IGNORECASE)
        return stopped(found[1] + self.rest) if found else ""


class Splitter:
    """Only the first line counts: what follows it is the model playing on by itself."""

    def __init__(self, frame: Framing, speaker: str = "") -> None:
        self._frame, self._lead = frame, frame.lead
        self._speaker = speaker
        self._raw = ""
        self._taken = 0
        self.closed = False
        """Nothing that comes later will be used."""

    def feed(self, piece: str) -> list[str]:
        self._raw = (self._raw + piece)[:_LONGEST]
        text, found = self._text(), []
        if not self._taken and (whole := self._frame.completed(text)):
            self._taken, self.closed = _LONGEST, True
            return [whole]
        while end := next(sentence_ends(text, self._taken), 0):
            found.append(text[self._taken : end].strip())
            self._taken = end
        return found

    def finish(self) -> list[str]:
        """The last sentence of an answer that ended properly but without its full stop."""
        rest = self._text()[self._taken :].strip().rstrip(",;")
        return [rest + "."] if rest.strip('."”') else []

    def _text(self) -> str:
        text = clean(_THOUGHT.sub("", self._raw))
        if not text.strip():
            return ""
        # A server that ignores the lead starts a sentence of its own.
        ignored = re.match(r"""\s*["“*(]\w""", text) or (self._lead[-1:].isalnum() and re.match("\n*[A-Z]", text))
        text = text if ignored else self._lead + text
        text = text.lstrip()
        if self._speaker:
            text = self._spoken(text)
        line, newline, _ = text.partition("\n")
        self.closed = self.closed or bool(newline) or len(self._raw) == _LONGEST
        return re.sub(" +", " ", line)

    def _spoken(self, text: str) -> str:
        """The words themselves, out of `Tom: *sighs* "Aye," he says.`"""
        label, colon, rest = text.partition(":")
        if colon and label.strip('"').lower() in self._speaker.lower():
            text = rest
        text = _STAGE_DIRECTION.sub("", text).lstrip()
        if text[:1] not in ('"', "“"):
            return text
        inside, *after = re.split('["”]', text[1:], maxsplit=1)
        self.closed = self.closed or bool(after)
        return re.sub(",$", ".", inside) if after else inside
