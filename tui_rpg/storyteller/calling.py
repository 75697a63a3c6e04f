"""One model call, with every sentence checked as it arrives."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event

from tui_rpg.english import clean, singular
from tui_rpg.llm.backend import Answer, Backend, Request
from tui_rpg.storyteller.profiles import ModelProfile
from tui_rpg.storyteller.records import Call
from tui_rpg.storyteller.sentences import Splitter

_SECOND_TEMPERATURE = 0.6

Judge = Callable[[str, tuple[str, ...]], str]
"""Gives the fault of a sentence, if any, knowing those already kept."""


@dataclass(frozen=True)
class Caller:
    backend: Backend
    profile: ModelProfile
    cancel: Event
    who: str

    def choose(self, why: str, request: Request) -> tuple[str, Call]:
        answer = self.backend.generate(request, self.cancel)
        return clean(answer.text).strip(), self._record(why, request, answer, ())

    def write(
        self,
        why: str,
        request: Request,
        judge: Judge,
        *,
        most: int = 1,
        speaker: str = "",
        second_lead: str = "",
        on_sentence: Callable[[str], None] | None = None,
    ) -> tuple[tuple[str, ...], tuple[Call, ...]]:
        """Up to `most` sentences. It stops at the first fault, since what follows may build on it.

        A profile may allow a second try if nothing was kept. Its prompt is still cached, so that costs only
        the writing, and it is steered away from the word that was at fault, or begun with `second_lead`.
        """
        kept, call = self._attempt(why, request, judge, most, speaker, on_sentence)
        if kept or not call.dropped or self.profile.tries < 2 or self.cancel.is_set():
            return kept, (call,)
        named = call.dropped[0][1].partition(": ")[2].split()[-1:]
        culprit = [form for word in named for form in (word, singular(word), f"{singular(word)}s")]
        again = replace(
            request,
            lead=second_lead or request.lead,
            seed=request.seed + 1,
            temperature=max(request.temperature, _SECOND_TEMPERATURE),
            discouraged=(*request.discouraged, *culprit),
        )
        kept, second = self._attempt(f"{why}, again", again, judge, most, speaker, on_sentence)
        return kept, (call, second)

    def _attempt(
        self, why: str, request: Request, judge: Judge, most: int, speaker: str, show: Callable[[str], None] | None
    ) -> tuple[tuple[str, ...], Call]:
        splitter = Splitter(request.lead, speaker)
        kept: list[str] = []
        dropped: list[tuple[str, str]] = []
        streamed = False

        def wanted() -> bool:
            return len(kept) < most and not dropped and not self.cancel.is_set()

        def consider(sentences: list[str]) -> None:
            for sentence in sentences:
                if not wanted():
                    return
                if reason := judge(sentence, tuple(kept)):
                    dropped.append((sentence, reason))
                    return
                kept.append(sentence)
                if show:
                    show(sentence)

        def on_text(piece: str) -> bool:
            nonlocal streamed
            streamed = True
            consider(splitter.feed(piece))
            return wanted() and not splitter.closed

        answer = self.backend.generate(request, self.cancel, on_text)
        if not streamed:
            on_text(answer.text)
        if answer.finished or splitter.closed:
            consider(splitter.finish())
        return tuple(kept), self._record(why, request, answer, tuple(dropped))

    def _record(self, why: str, request: Request, answer: Answer, dropped: tuple[tuple[str, str], ...]) -> Call:
        lines = [f"{chat.role}: {chat.content}" for chat in request.prefix] + [f"user: {request.prompt}"]
        if request.lead:
            lines.append(f"assistant: {request.lead}")
        costs = answer.new_tokens, answer.written_tokens, answer.seconds
        return Call(self.who, why, "\n".join(lines), clean(answer.text), dropped, *costs)
