"""Notices a model that answers without saying anything, which would otherwise look like no narrator at all."""

from collections.abc import Callable, Sequence
from threading import Event

from tui_rpg.llm.backend import Answer, Backend, ModelError, Request
from tui_rpg.llm.text import one_line

_IN_A_ROW = 3


class Speechless(ModelError):
    """Raised once. The model is still asked, and is reported again only after it has written something."""


class BlankWatch:
    """A backend that passes everything on to another."""

    def __init__(self, backend: Backend) -> None:
        self._backend, self.embedded = backend, backend.embedded
        self._blanks = 0

    @property
    def name(self) -> str:
        return self._backend.name

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        self._backend.warm(requests, cancel)

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        answer = self._backend.generate(request, cancel, on_text)
        thought, closed, rest = answer.text.partition("</think>")
        thinks = thought.lstrip().startswith("<think>")
        if (rest if closed or thinks else thought).strip():
            self._blanks = self._blanks if request.choices else 0  # a grammar can get a choice out of any model
        elif not cancel.is_set() and self._blanks < _IN_A_ROW:
            reasoned = thinks or answer.reasoned
            self._blanks = _IN_A_ROW if reasoned else self._blanks + 1
            if self._blanks == _IN_A_ROW:
                raise Speechless(f"The model {one_line(self.name)} {self._fault(reasoned)}")
        return answer

    def close(self) -> None:
        self._backend.close()

    def _fault(self, reasoned: bool) -> str:
        if reasoned:
            cure = "Choose" if self.embedded else "Turn its thinking off in the server, or choose"
            return f"answers only with reasoning. {cure} an instruct model that doesn't think."
        where = "its file" if self.embedded else "the server"
        return f"keeps answering with nothing. Choose an instruct model, and check that {where} has its chat template."
