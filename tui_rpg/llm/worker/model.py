"""Answers requests with a loaded model."""

import codecs
import math
from collections.abc import Callable, Iterator
from pathlib import Path

from tui_rpg import paths
from tui_rpg.llm.backend import Answer, Chat, ModelError, Request
from tui_rpg.llm.text import StopFilter
from tui_rpg.llm.worker.choices import Tokens, log_odds
from tui_rpg.llm.worker.prefixes import Prefixes
from tui_rpg.llm.worker.runtime import Logits, Runtime
from tui_rpg.llm.worker.sampling import Sampler, draw, generator
from tui_rpg.llm.worker.slots import Slots
from tui_rpg.llm.worker.template import Template, shared
from tui_rpg.llm.worker.threads import Threads

_PARKING_BYTES = 64_000_000
"""Plus half the file's size, which keeps the whole process under twice that size and 300 MB."""


class Model:
    def __init__(self, path: Path, threads: Threads, pulse: Callable[[], bool]) -> None:
        file = path.stat()
        self.runtime = runtime = Runtime(path, threads, pulse)
        self._vocabulary = runtime.vocabulary
        self._template = Template(runtime.chat_template, runtime.vocabulary)
        identity = f"{path.resolve()} {file.st_size} {file.st_mtime_ns} {runtime.build} {runtime.on_gpu}"
        prefixes = Prefixes(paths.cache() / "prefixes", identity)
        self._slots = Slots(runtime, prefixes, _PARKING_BYTES + file.st_size // 2)

    def warm(self, request: Request) -> None:
        messages, _ = self._fitted(request, request.max_tokens)
        self._slots.warm(request.slot, self._template.prefix(messages[:-1]))

    def answer(self, request: Request, emit: Callable[[Answer], None]) -> Answer:
        """`emit` gets each new piece of the text, with the counts so far. Raises Interrupted."""
        return self._choose(request, emit) if request.choices else self._write(request, emit)

    def _write(self, request: Request, emit: Callable[[Answer], None]) -> Answer:
        runtime = self.runtime
        most = max(0, min(request.max_tokens, runtime.context_tokens // 2))
        messages, lead = self._fitted(request, most)
        # A word's token holds the space before it, so a prompt that ends in a space would derail the model.
        owes_space = lead.endswith(" ")
        tokens = self._template.tokens(messages, lead.rstrip(" "))
        before = runtime.tokens_read
        self._slots.reach(request.slot, tokens, self._prefix_length(messages, tokens))
        new_tokens = runtime.tokens_read - before

        sampler = Sampler(self._vocabulary, request)
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        stops = StopFilter([*request.stop, *self._template.stops])
        text, written, ended = "", 0, False
        while written < most and not ended:
            token = sampler.pick(runtime.logits())
            written += 1
            ended = token in self._vocabulary.endings
            piece = "" if ended else decoder.decode(self._vocabulary.piece(token))
            piece = stops.feed(piece.removeprefix(" ") if owes_space and written == 1 else piece)
            ended = ended or stops.stopped
            if ended or written == most:
                piece += stops.flush()
            text += piece
            emit(Answer(piece, new_tokens, written, finished=ended))
            if written < most and not ended:
                runtime.read([token])
        return Answer(text, new_tokens, written, finished=ended)

    def _choose(self, request: Request, emit: Callable[[Answer], None]) -> Answer:
        runtime, vocabulary = self.runtime, self._vocabulary
        longest = max(len(vocabulary.plain(choice)) for choice in request.choices) + 2
        if longest > runtime.context_tokens // 2:
            raise ModelError("A choice is too long for the model's context.")
        messages, lead = self._fitted(request, longest)
        # Each choice is tokenized in its place, as the model would write it there.
        texts = {tuple(self._template.tokens(messages, lead + choice)): choice for choice in request.choices}
        options = list(texts)
        prompt = self._template.tokens(messages, lead.rstrip(" "))
        before = runtime.tokens_read

        def scores_at(fork: Tokens) -> Logits:
            self._slots.reach(request.slot, list(fork), self._prefix_length(messages, list(fork)))
            return runtime.logits()

        def scores_after(forks: list[Tokens]) -> Iterator[Logits]:
            first, *later = forks
            yield scores_at(first)
            paths = [fork[len(first) :] for fork in later]
            yield from runtime.explore(paths) if runtime.can_explore(paths) else map(scores_at, later)

        marks = {vocabulary.plain(mark)[-1] for mark in ("\n", "a.", *request.stop) if mark}
        scores = log_odds(options, scores_after, sorted(vocabulary.endings | marks))
        chosen = options[draw(scores, generator(request.seed).random(len(options)), request.temperature)]
        odds = dict.fromkeys(request.choices, 0.0) | dict(zip(texts.values(), map(math.exp, scores), strict=True))
        text, written = texts[chosen], len(chosen) - shared(chosen, prompt)
        answer = Answer(text, runtime.tokens_read - before, written, confidence=odds[text], odds=odds)
        emit(answer)
        return answer

    def _fitted(self, request: Request, reply_tokens: int) -> tuple[list[Chat], str]:
        context = self.runtime.context_tokens
        room = context - max(1, min(reply_tokens, context // 2))
        return self._template.fitted([*request.prefix, Chat("user", request.prompt)], request.lead, room)

    def _prefix_length(self, messages: list[Chat], tokens: list[int]) -> int:
        return min(shared(self._template.prefix(messages[:-1]), tokens), len(tokens) - 1)
