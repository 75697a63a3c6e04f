"""The model as a second reader of speech. It only says whether a written reply, which is public, answers a line."""

import math
from dataclasses import replace
from threading import Event

from tui_rpg.llm.backend import Backend, Chat, Request
from tui_rpg.rules.intents import Doubt, Verdict
from tui_rpg.storyteller.records import Call

_LONGEST = 160
_TRUST, _SURE_OF_A_WORD = 0.6, 0.9
"""What the model's log odds count for beside the reader's, and its odds where a server gives only its answer."""
_ENOUGH = -1.0
_EXAMPLES = (
    ("Is the mill far?", "An hour, if the ford is low.", "Yes"),
    ("Do you sell rope?", "I was tied up all morning with the accounts.", "No"),
    ("My father was a sailor.", "My father? He kept bees, and they kept him.", "No"),
    ("That's a big dog.", "He was small when I agreed to him.", "Yes"),
)


def _prompt(line: str, reply: str) -> str:
    return f'Player: "{line[:_LONGEST]}"\nCharacter: "{reply[:_LONGEST]}"'


_PREFIX = (
    Chat(
        "system",
        "Say whether the character's words are a direct and sensible reply to what the player said. Answer Yes or No.",
    ),
    *(
        chat
        for line, reply, answer in _EXAMPLES
        for chat in (Chat("user", _prompt(line, reply)), Chat("assistant", answer))
    ),
)


def warm_request() -> Request:
    return Request("hearing", _PREFIX, _prompt("Well?", "Well."), max_tokens=2, temperature=0, stop=("\n",))


def judge(backend: Backend, line: str, doubt: Doubt, cancel: Event) -> tuple[Verdict, tuple[Call, ...]]:
    """Weighs the model's word with the reader's odds. Raises ModelError."""
    request = replace(warm_request(), prompt=_prompt(line, doubt.says), choices=("Yes", "No"))
    answer = backend.generate(request, cancel)
    whole = "\n".join([*(f"{chat.role}: {chat.content}" for chat in request.prefix), f"user: {request.prompt}"])
    call = Call("interpreter", "hear", whole, answer.text, (), answer.new_tokens, answer.written_tokens, answer.seconds)
    said = {"Yes": _SURE_OF_A_WORD, "No": 1 - _SURE_OF_A_WORD}.get(answer.text.strip().rstrip("."))
    if (odds := answer.odds.get("Yes", said)) is None:
        return "", (call,)
    return "fits" if _log_odds(doubt.odds) + _TRUST * _log_odds(odds) > _ENOUGH else "misses", (call,)


def _log_odds(odds: float) -> float:
    return math.log((odds + 1e-4) / (1 - odds + 1e-4))
