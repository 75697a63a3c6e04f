"""The model as a second reader of speech. It only chooses among the kinds that the reader thought likeliest."""

from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase
from threading import Event

from tui_rpg.llm.backend import Backend, Chat, Request
from tui_rpg.storyteller.records import Call

_LONGEST_LINE = 160
_WORTH_FOLLOWING = 0.35
_EXAMPLES = (
    ("is the mill far from here", ("says they are lost", "asks how far a journey is", "asks for a number"), "B"),
    ("I sailed with the fleet for years", ("states a plan", "boasts", "tells something of their life"), "C"),
    ("you old goat", ("curses or abuses the listener", "asks about animals", "asks the listener's age"), "A"),
)


def _prompt(line: str, meanings: tuple[str, ...]) -> str:
    options = (f"{letter}. {means}" for letter, means in zip(ascii_uppercase, meanings, strict=False))
    return "\n".join((f'"{line[:_LONGEST_LINE]}"', *options))


_PREFIX = (
    Chat("system", "A player says a line to a character. Answer with the letter of what the player is doing."),
    *(
        chat
        for line, meanings, letter in _EXAMPLES
        for chat in (Chat("user", _prompt(line, meanings)), Chat("assistant", letter))
    ),
)


def warm_request() -> Request:
    return Request("hearing", _PREFIX, _prompt("well", ("hesitates",)), max_tokens=2, temperature=0, stop=("\n",))


def choose(backend: Backend, line: str, options: Mapping[str, str], cancel: Event) -> tuple[str, tuple[Call, ...]]:
    """`options` say what each kind means. Returns the kind, or "" if the model is no surer. Raises ModelError."""
    by_letter = dict(zip(ascii_uppercase, options, strict=False))
    request = replace(warm_request(), prompt=_prompt(line, tuple(options.values())), choices=tuple(by_letter))
    answer = backend.generate(request, cancel)
    whole = "\n".join([*(f"{chat.role}: {chat.content}" for chat in request.prefix), f"user: {request.prompt}"])
    call = Call("interpreter", "hear", whole, answer.text, (), answer.new_tokens, answer.written_tokens, answer.seconds)
    kind = by_letter.get(answer.text.strip().rstrip("."), "")
    return kind if (answer.confidence or 1) >= _WORTH_FOLLOWING else "", (call,)
