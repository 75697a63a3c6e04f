"""One look for each type of message. Each has a mark or a shape of its own, so none relies on colour."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tui_rpg.perception.views import View
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, boxed, heading, para, typeset
from tui_rpg.world.messages import Message

Links = Mapping[str, str]
"""From a name, in lower case, to the line that a click on it plays."""
_LABEL = re.compile(r"([^:.]{1,32}:)( .*)")


def links_in(view: View) -> Links:
    around = (each for each in view.entities if not each.carried and each.kind != "lock")
    return {each.name.lower(): f"{'talk to' if each.attitude else 'examine'} {each.name}" for each in around}


def is_prose(message: Message) -> bool:
    return (message.type, message.source) == ("narrative", "model")


def run_together(messages: Iterable[Message]) -> list[Message]:
    """The narrator's sentences arrive one by one, and make one paragraph."""
    result: list[Message] = []
    for message in messages:
        if result and is_prose(message) and is_prose(result[-1]):
            result[-1] = replace(message, content=f"{result[-1].content} {message.content}")
        else:
            result.append(message)
    return result


def echo(line: str, width: int) -> list[Line]:
    return typeset([para(line, "bold", Span("❯ ", "heading"))], width)


def _is_note(message: Message) -> bool:
    return message.type in ("discovery", "quest", "system") and "\n" not in message.content


def needs_gap(before: Message | None, message: Message) -> bool:
    """Routine lines keep together. Whatever has a shape of its own gets air around it."""
    routine = ("narrative", "roll", "system", "error")
    if before is None:
        return message.type not in routine
    if _is_note(before) and _is_note(message):
        return False
    return before.type not in routine or message.type not in routine or "\n" in before.content


def look(message: Message, width: int, links: Links) -> list[Line]:
    if message.type == "quest":
        title, *body = message.content.split("\n")
        if _payload(message).get("status") == "hint" or not body or len(title) > width - 8:
            return typeset(_marked(message.content, Span("◆ ", "primary"), "heading"), width)
        return boxed(Span(f"◆ {title.rstrip('.')}", "heading"), map(_labelled, body), width, "primary")
    if message.type == "ending":
        title, *body = message.content.split("\n")
        paras = [BLANK, para(title, "heading"), *([BLANK, *map(para, body)] if body else []), BLANK]
        return boxed(Span("The End", "heading"), paras, width, "primary", "╔═╗║╚╝")
    if message.type == "room":
        return typeset(_room(message, links), width)
    return typeset(_LOOKS.get(message.type, _narrative)(message), width)


def listing(text: str, ink: str = "") -> list[Para]:
    """Lines of the game's own, such as help: `Group:` is a heading and `- ` a bullet."""
    return [
        replace(_labelled(line[2:], "bold", ink), first=Span("  • ", "muted"))
        if line.startswith("- ")
        else para(line, "heading")
        if line.endswith(":")
        else _labelled(line, "bold", ink)
        for line in text.split("\n")
    ]


def _payload(message: Message) -> Mapping[str, Any]:
    """A save may be anyone's, so nothing is assumed of what a payload holds."""
    return message.payload if isinstance(message.payload, Mapping) else {}


def _items(message: Message, key: str) -> Sequence[Any]:
    value = _payload(message).get(key)
    return value if isinstance(value, list | tuple) else ()


def _labelled(line: str, label_ink: str = "bold", ink: str = "") -> Para:
    found = _LABEL.fullmatch(line)
    return Para((Span(found[1], label_ink), Span(found[2], ink))) if found else para(line, ink)


def _marked(text: str, mark: Span, label_ink: str, ink: str = "") -> list[Para]:
    return [
        replace(_labelled(line, label_ink, ink), first=Span("  ") if number else mark)
        for number, line in enumerate(text.split("\n"))
    ]


def _linked(text: str, links: Links) -> Para:
    if not links:
        return para(text)
    names = "|".join(map(re.escape, sorted(links, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({names})(?!\w)", text, flags=re.IGNORECASE)
    return Para(
        [Span(part, "thing", links.get(part.lower(), "")) if n % 2 else Span(part) for n, part in enumerate(parts)]
    )


def _room(message: Message, links: Links) -> list[Para]:
    title, *lines = message.content.split("\n")
    ways: list[Span] = []
    for exit in _items(message, "exits"):
        if isinstance(exit, Mapping):
            way = str(exit.get("direction"))
            note = str(exit.get("label", "")).removeprefix(way)
            ways += [Span(" · ", "muted"), Span(way, "speech bold", f"go {way}"), Span(note, "muted")]
    if not (ways and lines and lines[-1].startswith("Exits")):
        return [heading(title), *(_linked(line, links) for line in lines)]
    return [heading(title), *(_linked(line, links) for line in lines[:-1]), Para(ways[1:], Span("Exits  ", "muted"))]


def _narrative(message: Message) -> list[Para]:
    ink = "prose" if is_prose(message) else "muted" if _payload(message).get("aside") else ""
    return (
        listing(message.content, ink)
        if "\n- " in message.content
        else [para(line, ink) for line in message.content.split("\n")]
    )


def _voice(speaker: str | None, words: str, bar: Span, ink: str) -> list[Para]:
    name = [para(speaker, f"{bar.ink} bold", bar)] if speaker else []
    return [*name, *(Para((Span(line, ink),), bar, bar) for line in words.split("\n"))]


def _speech(message: Message) -> list[Para]:
    return _voice(message.speaker, f"“{message.content}”", Span("┃ ", "speech"), "")


def _omen(message: Message) -> list[Para]:
    return _voice(message.speaker and f"✦ {message.speaker}", message.content, Span("┊ ", "omen"), "omen italic")


def _discovery(message: Message) -> list[Para]:
    disproved = _payload(message).get("kind") == "disproved"
    ink = "warning" if disproved else "good"
    return _marked(message.content, Span("✗ " if disproved else "★ ", ink), f"{ink} bold")


def _roll(message: Message) -> list[Para]:
    dice = [span for die in _items(message, "dice") for span in (Span(f" {die} ", "muted reverse bold"), Span(" "))]
    sums, colon, verdict = message.content.rpartition(": ")
    if not (colon and (result := _payload(message).get("result"))):
        return [Para([*dice, Span(message.content, "muted")])]
    ink = "bad" if "fail" in str(result) else "good" if "success" in str(result) else "warning"
    return [Para([*dice, Span(sums + colon, "muted"), Span(verdict, f"{ink} bold")])]


def _system(message: Message) -> list[Para]:
    if "\n" in message.content:
        return listing(message.content)
    return [para(message.content, "muted", Span("· ", "muted"))]


def _error(message: Message) -> list[Para]:
    return _marked(message.content, Span("! ", "bad bold"), "bad", "bad")


_LOOKS: dict[str, Callable[[Message], list[Para]]] = {
    "npc": _speech,
    "owner": _omen,
    "discovery": _discovery,
    "roll": _roll,
    "system": _system,
    "error": _error,
}
