"""Measures a backend from the outside, through the same calls that the game makes."""

import random
import time
from dataclasses import dataclass
from threading import Event

from tui_rpg.llm.backend import Backend, Chat, ModelError, Request

_WORDS = "rain stone lamp door river bread night road tower field smoke glass horse bell wall boat"
"""Each is one token in any English vocabulary."""
_TRIES = 4


class Untimed(ModelError):
    """It works, but its answers are too short to time, or arrive in one piece."""


@dataclass(frozen=True)
class Rate:
    tokens: int
    seconds: float

    @property
    def per_second(self) -> float:
        return self.tokens / self.seconds


def _prefix(depth: int) -> tuple[Chat, ...]:
    """About this many tokens, which are read only by the first call that has them."""
    return (Chat("system", " ".join(random.Random(0).choices(_WORDS.split(), k=depth))),) if depth else ()


def reading(backend: Backend, tokens: int, depth: int = 0) -> Rate:
    """About this many prompt tokens that the backend has never seen, and so can't have cached."""
    prompt = " ".join(random.choices(_WORDS.split(), k=tokens))
    answer = backend.generate(Request("speed", _prefix(depth), prompt, max_tokens=1), Event())
    return Rate(answer.new_tokens or tokens, answer.seconds)


def writing(backend: Backend, tokens: int, depth: int = 0) -> Rate:
    """Timed from the first token, so that reading the prompt is left out. Sampling is included."""
    arrivals: list[float] = []

    def note(_: str) -> bool:
        arrivals.append(time.perf_counter())
        return True

    for seed in range(_TRIES):  # a model may end its story at once
        arrivals.clear()
        request = Request("speed", _prefix(depth), "Tell a long story.", "Once upon a time,", tokens + 1, seed=seed)
        answer = backend.generate(request, Event(), note)
        if len(arrivals) > tokens // 2 and arrivals[-1] > arrivals[0]:
            return Rate(answer.written_tokens - 1 - answer.finished, arrivals[-1] - arrivals[0])
    raise (Untimed if answer.text.strip() else ModelError)(f"The model {backend.name} wrote too little to be timed.")
