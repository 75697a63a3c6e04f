"""The story so far, as Markdown or as one HTML page. Whatever the text holds, it stays text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from importlib.resources import files

from tui_rpg.english import clean
from tui_rpg.store.save import TurnRecord
from tui_rpg.world.messages import Message

# What can begin markup anywhere in a line, in CommonMark or in GitHub's additions: tables, maths, emoji and links.
_INLINE = re.compile(r"[\\`*_\[\]<>&|~$#@{}^]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_OPENING = re.compile(r"^(\d*)([-+=.):])")
_STYLES = {"owner": "omen", "system": "note", "error": "note", "roll": "note", "npc": "speech"}


@dataclass(frozen=True)
class _Block:
    """`kind` is a message type, or `command`, `speech`, `omen` or `note`."""

    kind: str
    text: str
    label: str = ""
    """A room's or an ending's title, or who speaks."""


def markdown(title: str, entries: Iterable[TurnRecord]) -> str:
    parts = [f"# {_literal(title)}"]
    for block in _blocks(entries):
        paragraphs = ["\\\n".join(map(_literal, lines)) for lines in _paragraphs(block.text)]
        label = _literal(block.label)
        if block.kind == "command":
            paragraphs = [f"**\\> {_literal(block.text)}**"]
        elif block.kind in ("room", "ending") and label:
            paragraphs.insert(0, f"## {label}")
        elif label and paragraphs:
            paragraphs[0] = f"**{label}:** {paragraphs[0]}"
        text = "\n\n".join(paragraphs)
        if block.kind in ("quest", "discovery", "omen", "note"):
            text = "\n".join(f"> {line}".rstrip() for line in text.split("\n"))
        parts.append(text)
    return "\n\n".join(filter(None, parts)) + "\n"


def html(title: str, entries: Iterable[TurnRecord]) -> str:
    """It loads nothing and runs nothing, and tells the browser to hold it to that."""
    heading = escape(_one_line(title))
    style = files("tui_rpg.frontends").joinpath("export.css").read_text("utf-8")
    body = "\n".join(map(_element, _blocks(entries)))
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{heading}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{heading}</h1>
{body}
</main>
</body>
</html>
"""


def _element(block: _Block) -> str:
    paragraphs = ["<br>".join(map(escape, lines)) for lines in _paragraphs(block.text)]
    label, heading = escape(_one_line(block.label)), ""
    if block.kind in ("room", "ending") and label:
        heading = f"<h2>{label}</h2>"
    elif label and paragraphs:
        paragraphs[0] = f"<b>{label}</b> {paragraphs[0]}"
    return f'<div class="{escape(block.kind)}">{heading}{"".join(f"<p>{each}</p>" for each in paragraphs)}</div>'


def _blocks(entries: Iterable[TurnRecord]) -> Iterator[_Block]:
    for entry in entries:
        if clean(entry.node.line).strip():
            yield _Block("command", entry.node.line)
        yield from (_block(message) for message in entry.messages if message.content.strip())


def _block(message: Message) -> _Block:
    payload = message.payload or {}
    if message.type in ("room", "ending"):
        title, _, rest = message.content.partition("\n")
        if title == payload.get("title"):
            return _Block(message.type, rest.replace("\n", "\n\n"), title)
    kind = "note" if payload.get("aside") else _STYLES.get(message.type, message.type)
    return _Block(kind, f"“{message.content}”" if kind == "speech" else message.content, message.speaker or "")


def _paragraphs(text: str) -> list[list[str]]:
    groups = ([line for line in map(_one_line, part.split("\n")) if line] for part in re.split(r"\n\s*\n", clean(text)))
    return [lines for lines in groups if lines]


def _one_line(text: str) -> str:
    return " ".join(clean(text).split())


def _literal(text: str) -> str:
    """One line that Markdown shows as it is."""
    return _OPENING.sub(r"\1\\\2", _INLINE.sub(r"\\\g<0>", _one_line(text)))
