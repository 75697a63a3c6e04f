"""Lays a request out in the model's own chat format, as tokens that are sure to fit its context."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tui_rpg.llm.backend import Chat, ModelError
from tui_rpg.llm.text import one_line
from tui_rpg.llm.worker.vocabulary import Vocabulary

_TRANSCRIPT = "{% for message in messages %}{{ message.role | title }}: {{ message.content }}\n\n{% endfor %}Assistant:"
"""For a file with no template of its own."""
_BLANK = "\ue000{}\ue001"
_BLANKS = re.compile("\ue000([0-9]+)\ue001")
_OPEN_THOUGHT = re.compile(r"<((?:\w+[:|])?think\w*)>\s*\Z")
_OVERRIDE = "/system_override"
"""Unless the system text has this, SmolLM3's template adds a date and a persona of its own."""
_PLAIN_SYSTEM = "Be helpful."
_CHARACTERS_A_TOKEN = 16
"""Far above any real text's, so that cutting by it only spares the tokenizer an absurd input."""


@dataclass(frozen=True)
class _Content:
    """The place of the message with this index."""

    index: int


_Layout = list[str | int | _Content]
"""The template's own text, its control tokens, and the places for the messages."""


def shared(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens both begin with."""
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


class Template:
    """The template sees only blanks, never a message's text, so no text can be taken for its control tokens."""

    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self._source, self._vocabulary = source or _TRANSCRIPT, vocabulary
        self.stops: tuple[str, ...] = () if source else ("\nUser:",)
        self._layout = lru_cache(64)(self._lay_out)
        self._plain = lru_cache(256)(vocabulary.plain)
        self._layout(("system", "user"))  # a broken template fails the load, rather than every call

    def prefix(self, messages: Sequence[Chat]) -> list[int]:
        """The tokens with which any prompt after these messages begins."""
        one, other = (self.tokens([*messages, Chat("user", prompt)]) for prompt in ("a", "Z"))
        return one[: shared(one, other)]

    def tokens(self, messages: Sequence[Chat], lead: str = "") -> list[int]:
        tokens: list[int] = []
        text = ""
        for part in self._layout(tuple(message.role for message in messages)):
            if isinstance(part, int):
                tokens += [*self._after(tokens, text), part]
                text = ""
            else:
                text += part if isinstance(part, str) else messages[part.index].content
        tokens += self._after(tokens, text + lead)
        if self._vocabulary.adds_bos and tokens[:1] != [self._vocabulary.bos]:
            tokens.insert(0, self._vocabulary.bos)
        return tokens

    def fitted(self, messages: Sequence[Chat], lead: str, room: int) -> tuple[list[Chat], str]:
        """Cuts to `room` tokens: first any text that is out of all proportion, then the oldest examples."""
        most = room * _CHARACTERS_A_TOKEN
        kept = [Chat(message.role, _shortened(message.content, most)) for message in messages]
        lead = lead[-most:]
        first = 1 if kept[0].role == "system" else 0
        del kept[first : first + max(0, len(kept) - room // 4) // 2 * 2]
        while (size := len(self.tokens(kept, lead))) > room:
            longest = max(range(len(kept)), key=lambda index: len(kept[index].content))
            text = max(kept[longest].content, lead, key=len)
            if len(kept) - first > 2 and len(self._plain(text)) < room // 3:
                del kept[first : first + 2]
                continue
            if not text:
                raise ModelError("The model's context is too small for its own chat format.")
            length = int(len(text) * max(0.5, min(0.9, room / size)))
            if text is lead:
                lead = lead[len(lead) - length :]
            else:
                kept[longest] = Chat(kept[longest].role, _shortened(text, length))
        return kept, lead

    def _after(self, tokens: list[int], text: str) -> list[int]:
        return self._plain(text.lstrip() if tokens and self._vocabulary.swallows_space(tokens[-1]) else text)

    def _lay_out(self, roles: tuple[str, ...]) -> _Layout:
        messages = [{"role": role, "content": _BLANK.format(index)} for index, role in enumerate(roles)]
        if _OVERRIDE in self._source:
            if roles[0] != "system":
                messages.insert(0, {"role": "system", "content": _PLAIN_SYSTEM})
            messages[0]["content"] += _OVERRIDE
        try:
            rendered = self._render(messages, len(roles))
        except ModelError:
            rendered = self._render(_without_system(messages), len(roles))
        if thought := _OPEN_THOUGHT.search(rendered):  # some templates begin one whatever they are told
            rendered += f"\n</{thought[1]}>\n\n"
        markers = self._vocabulary.markers_in(_BLANKS.sub(" ", rendered))
        marker = "|".join(map(re.escape, sorted(markers, key=len, reverse=True))) or "(?!)"
        layout: _Layout = []
        for part in re.split(f"({marker}|\ue000[0-9]+\ue001)", rendered):
            blank = _BLANKS.fullmatch(part)
            layout.append(_Content(int(blank[1])) if blank else markers.get(part, part))
        return layout

    def _render(self, messages: list[dict[str, str]], blanks: int) -> str:
        sandbox = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        # Some templates mark the assistant's words for training, with a tag that Jinja doesn't have.
        source = re.sub(r"\{%(-?)\s*(end)?generation\s*(-?)%\}", r"{#\1 \3#}", self._source)
        try:
            rendered = sandbox.from_string(source).render(
                messages=messages,
                add_generation_prompt=True,
                enable_thinking=False,
                bos_token=self._vocabulary.spelling(self._vocabulary.bos),
                eos_token=self._vocabulary.spelling(self._vocabulary.eos),
                raise_exception=_refuse,
                strftime_now=date(2025, 1, 1).strftime,  # today's date would spoil the cached prefixes every day
            )
        except Exception as error:  # the template is a stranger's program, and may fail in any way
            raise ModelError(f"The model's chat template can't be used ({one_line(error, 100)}).") from error
        if {int(index) for index in _BLANKS.findall(rendered)} != set(range(blanks)):
            raise ModelError("The model's chat template can't be used (it leaves out messages).")
        return rendered


def _without_system(messages: list[dict[str, str]]) -> list[dict[str, str]]:
    """For templates that know only a user and an assistant, strictly in turn."""
    merged: list[dict[str, str]] = []
    for message in messages:
        role = "assistant" if message["role"] == "assistant" else "user"
        if merged and merged[-1]["role"] == role:
            merged[-1]["content"] += "\n\n" + message["content"]
        else:
            merged.append({"role": role, "content": message["content"]})
    return merged


def _shortened(text: str, length: int) -> str:
    """Loses the middle: a prompt opens with its subject and closes with its question."""
    return text if len(text) <= length else text[: length // 2] + text[len(text) - (length - length // 2) :]


def _refuse(reason: str) -> NoReturn:
    raise jinja2.TemplateError(reason)
