"""Gathers what follows a turn's outcome, to be written as it comes or as part of one whole reply."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from tui_rpg.session.results import Arrived, Result, Traits, Update
from tui_rpg.session.session import Session
from tui_rpg.world.messages import Message


def joined(messages: Iterable[Message]) -> tuple[Message, ...]:
    """With the narrator's sentences run together into a paragraph."""
    result: list[Message] = []
    for message in messages:
        if result and all((each.type, each.source) == ("narrative", "model") for each in (message, result[-1])):
            result[-1] = replace(message, content=f"{result[-1].content} {message.content}")
        else:
            result.append(message)
    return tuple(result)


class Replies:
    def __init__(self, session: Session, show_traits: bool) -> None:
        self.session, self.show_traits = session, show_traits
        self._late: deque[Message] = deque()
        session.listener = self._collect

    def opening(self, notes: Iterable[str]) -> Result:
        result = self._whole(self.session.open)
        return replace(result, messages=(*result.messages, *(Message("system", note) for note in notes)))

    def to(self, line: str) -> Result:
        return self._whole(lambda: self.session.submit(line))

    def arrived(self) -> list[Message]:
        """Since the last call."""
        return [self._late.popleft() for _ in range(len(self._late))]

    def _whole(self, play: Callable[[], Result]) -> Result:
        result = play()
        self.session.wait()
        return replace(result, messages=joined((*result.messages, *self.arrived())))

    def _collect(self, update: Update) -> None:
        if isinstance(update, Arrived):
            self._late += update.messages
        elif isinstance(update, Traits) and self.show_traits:
            label = "Traits sent" if update.sent else "Traits (not sent)"
            self._late += [
                Message(
                    "system",
                    f"{label} for {name}: {'; '.join(traits)}",
                    payload={"subject": name, "traits": list(traits)},
                )
                for name, traits in update.subjects
                if traits
            ]
