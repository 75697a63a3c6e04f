"""One model call, with every sentence checked as it arrives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from threading import Event

from tui_rpg.english import clean, singular
from tui_rpg.llm.backend import Answer, Backend, Request
from tui_rpg.storyteller.profiles import ModelProfile
from tui_rpg.storyteller.records import Call
from tui_rpg.storyteller.sentences import Framing, Splitter

_SECOND_TEMPERATURE = 0.6

Judge = Callable[[str, tuple[str, ...]], str]
"""Gives the fault of a sentence, if any, knowing those already kept."""


@dataclass(frozen=True)
class Caller:
    backend: Backend
    profile: ModelProfile
    cancel: Event
    who: str

    def choose(self, why: str, request: Request) -> tuple[Answer, Call]:
        answer = self.backend.generate(request, self.cancel)
        return answer, self._record(why, request, answer, ())

    def write(
        self,
        why: str,
        request: Request,
        judge: Judge,
        *,
        most: int = 1,
        speaker: str = "",
        frames: Sequence[Framing] = (),
        merit: Callable[[str], float] = lambda text: 1,
        on_sentence: Callable[[str], None] | None = None,
    ) -> tuple[tuple[str, ...], tuple[Call, ...]]:
        """The best candidate, of up to `most` sentences. Each stops at its first fault, as the rest may build on it.

        `merit` is 0 or less for what is not worth showing, and 1 or more for what needs no rival. The prompt stays
        cached, so a further try costs only the writing. It takes the next of `frames`, and avoids the word at fault.
        """
        best: tuple[str, ...] = ()
        calls: list[Call] = []
        highest = 0.0
        for number in range(self.profile.tries):
            frame = frames[number % len(frames)] if frames else Framing(request.lead)
            asked = replace(request, lead=frame.lead, discouraged=(*request.discouraged, *frame.discouraged))
            splitter = Splitter(frame, speaker)
            kept, call = self._attempt(f"{why}, again" if number else why, asked, judge, most, splitter, on_sentence)
            calls.append(call)
            if kept and (score := merit(" ".join(kept))) > highest:
                best, highest = kept, score
            if highest >= 1 or self.cancel.is_set() or not (kept or call.dropped):
                break
            named = [word for _, reason in call.dropped for word in reason.partition(": ")[2].split()[-1:]]
            culprit = [form for word in named for form in (word, singular(word), f"{singular(word)}s")]
            request = replace(
                request,
                seed=request.seed + 1,
                temperature=max(request.temperature, _SECOND_TEMPERATURE),
                discouraged=(*request.discouraged, *culprit),
            )
        return best, tuple(calls)

    def _attempt(
        self,
        why: str,
        request: Request,
        judge: Judge,
        most: int,
        splitter: Splitter,
        show: Callable[[str], None] | None,
    ) -> tuple[tuple[str, ...], Call]:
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
