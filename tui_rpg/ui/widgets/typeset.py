"""Sets paragraphs into lines. Text is never parsed, so nothing in it can become markup."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from tui_rpg.english import clean

_PIECES = re.compile(r" +|[^ ]+")
_BREAKS = re.compile("[\n\u2028\u2029]")


class Span(NamedTuple):
    text: str
    ink: str = ""
    """Names from `themes.inks`, separated by spaces."""
    link: str = ""
    """What a click on it means."""


Line = tuple[Span, ...]
NOTHING = Span("")


@dataclass(frozen=True)
class Para:
    spans: Sequence[Span] = ()
    first: Span = NOTHING
    """Starts the first line."""
    rest: Span | None = None
    """Starts the other lines. By default they hang under the first."""
    right: Sequence[Span] = ()
    """Set flush right on the first line."""
    fill: Span | None = None
    """A character that runs from the end of the text to the margin."""
    clip: bool = False
    """One line, cut short rather than wrapped."""


BLANK = Para()


def para(text: str, ink: str = "", first: Span = NOTHING, link: str = "") -> Para:
    return Para((Span(text, ink, link),), first)


def heading(text: str, ink: str = "heading", right: Sequence[Span] = ()) -> Para:
    return Para((Span(f"{text} ", ink),), fill=Span("─", "rule"), right=right, clip=True)


def joined(spans: Iterable[Span], between: Span) -> list[Span]:
    return [each for span in spans for each in (between, span)][1:]


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"


def typeset(paras: Iterable[Para], width: int) -> list[Line]:
    return [line for each in paras for line in _lines(each, width)]


def boxed(title: Span, body: Iterable[Para], width: int, ink: str, frame: str = "╭─╮│╰╯") -> list[Line]:
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(frame)
    top = Para(
        (title._replace(text=f" {title.text} "),),
        Span(top_left + across, ink),
        right=(Span(across + top_right, ink),),
        fill=Span(across, ink),
        clip=True,
    )
    inside = (
        (Span(f"{side} ", ink), *line, Span(" " * (width - 4 - width_of(line))), Span(f" {side}", ink))
        for line in typeset(body, width - 4)
    )
    return [*_lines(top, width), *inside, (Span(bottom_left + across * (width - 2) + bottom_right, ink),)]


def _safe(spans: Iterable[Span]) -> list[Span]:
    return [Span(_BREAKS.sub(" ", clean(span.text)), span.ink, span.link) for span in spans if span.text]


def _lines(each: Para, width: int) -> list[Line]:
    spans, right, indent = _safe(each.spans), _safe(each.right), cell_len(each.first.text)
    room = max(2, width - indent - width_of(right))
    rows = [spans] if width_of(spans) <= room else [_clipped(spans, room)] if each.clip else _wrapped(spans, room)
    if right or each.fill:
        fill = each.fill or Span(" ")
        rows[0] += [fill._replace(text=fill.text * (room - width_of(rows[0]))), *right]
    rest = each.rest or Span(" " * indent)
    return [(rest if number else each.first, *row) if indent else tuple(row) for number, row in enumerate(rows)]


def _clipped(spans: list[Span], room: int) -> list[Span]:
    kept: list[Span] = []
    for span in spans:
        if cell_len(span.text) >= room:
            return [*kept, span._replace(text=shortened(span.text + " ", room))]
        kept.append(span)
        room -= cell_len(span.text)
    return kept


def _words(spans: list[Span], room: int) -> list[list[Span]]:
    """Words and gaps. A word may be in several inks, as a link and its full stop are."""
    words: list[list[Span]] = []
    for text, ink, link in spans:
        for piece in _PIECES.findall(text):
            if cell_len(piece) > room:
                words += [[Span(part, ink, link)] for part in chop_cells(piece, room)]
            elif (
                words
                and " " not in (piece[0], words[-1][-1].text[:1])
                and width_of(words[-1]) + cell_len(piece) <= room
            ):
                words[-1].append(Span(piece, ink, link))
            else:
                words.append([Span(piece, ink, link)])
    return words


def _wrapped(spans: list[Span], room: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans, room):
        size, gap = width_of(word), word[0].text.startswith(" ")
        if used + size > room and not gap:
            rows.append([])
            used = 0
        used += size
        if used > room:
            continue
        row = rows[-1]
        for span in word:
            if row and row[-1][1:] == span[1:]:
                row[-1] = Span(row[-1].text + span.text, span.ink, span.link)
            else:
                row.append(span)
    return rows
