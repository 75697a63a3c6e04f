"""Plain text: the outcome at once and the model's words as they come, with no echo, escape codes or box characters."""

from collections.abc import Callable, Iterable, Iterator
from threading import Event, Thread
from typing import BinaryIO, TextIO

from tui_rpg.errors import Unusable
from tui_rpg.frontends import streams
from tui_rpg.frontends.keyboard import Keyboard
from tui_rpg.frontends.replies import Replies
from tui_rpg.world.messages import Message

_POLL_SECONDS = 0.02


def worded(message: Message) -> str:
    if message.type == "npc":
        return f'{message.speaker}: "{message.content}"'
    if message.type == "ending":
        return f"The end: {message.content}"
    return f"{message.speaker}: {message.content}" if message.speaker else message.content


def run(replies: Replies, notes: Iterable[str], source: BinaryIO, sink: TextIO) -> None:
    """A pipe's next line waits for the model, so that a script always gets the same text. A player's does not."""
    session, keyboard = replies.session, Keyboard(source) if source.isatty() else None
    prompt = "> " if keyboard else ""

    def write(text: str) -> None:
        sink.write(text)
        sink.flush()

    def tell(messages: Iterable[Message]) -> None:
        write("".join(f"{worded(message)}\n" for message in messages))

    def follow() -> None:
        done = _begun(session.wait) if session.model_name else None
        while done and not done.wait(_POLL_SECONDS) and not (keyboard and keyboard.has_more()):
            tell(replies.arrived())
        tell(replies.arrived())
        write(f"\n{prompt}")

    write(f"{session.title}\n\n")
    tell((*session.open().messages, *(Message("system", note) for note in notes)))
    follow()
    for line in keyboard or _piped(source):
        if isinstance(line, Unusable):
            write(f"{line}\n\n{prompt}")
        elif not line.strip():
            write(prompt)
        else:
            tell(replies.arrived())
            result = session.submit(line)
            tell(result.messages)
            if result.quit:
                write("\n")
                return
            follow()


def _begun(work: Callable[[], None]) -> Event:
    """Set when the work is done."""
    done = Event()

    def run() -> None:
        work()
        done.set()

    Thread(target=run, daemon=True).start()
    return done


def _piped(source: BinaryIO) -> Iterator[str | Unusable]:
    for line in streams.lines(source):
        try:
            yield streams.text(line)
        except Unusable as error:
            yield error
