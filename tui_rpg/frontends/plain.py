"""Plain text: each reply once, with no echo, escape codes or box characters."""

from collections.abc import Iterable
from typing import BinaryIO, TextIO

from tui_rpg.frontends import streams
from tui_rpg.frontends.replies import Replies
from tui_rpg.session.results import Result
from tui_rpg.world.messages import Message


def worded(message: Message) -> str:
    if message.type == "npc":
        return f'{message.speaker}: "{message.content}"'
    if message.type == "ending":
        return f"The end: {message.content}"
    return f"{message.speaker}: {message.content}" if message.speaker else message.content


def run(replies: Replies, notes: Iterable[str], source: BinaryIO, sink: TextIO) -> None:
    def write(result: Result) -> None:
        sink.write("".join(f"{worded(message)}\n" for message in result.messages) + "\n")
        sink.flush()

    def prompt() -> None:
        if source.isatty():
            sink.write("> ")
            sink.flush()

    sink.write(f"{replies.session.title}\n\n")
    write(replies.opening(notes))
    for line in streams.lines(source, prompt):
        if line is None:
            sink.write(f"That line is longer than the limit of {streams.MAX_LINE_BYTES:,} bytes.\n\n")
            sink.flush()
        elif text := _decoded(line).strip():
            write(result := replies.to(text))
            if result.quit:
                return


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
