"""Carries a change over to a file as its author laid it out.

ruamel.yaml respaces and rewraps what it writes, and drops the comments that follow a removed entry. So its output
before and after a change is compared, and only what differs is used.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile

_LEAD = re.compile(r"[ \t]*(?:-[ \t])?")
_TOKEN = re.compile(r"""((?:\s+(?:#[^\r\n]*)?)*+)("(?:\\.|[^"\\\r\n])*"|\w+|\S|\Z)""")
"""The spaces and comments before a word, and the word."""


def carried(own: list[str], old: list[str], new: list[str], newline: str, careful: bool) -> str:
    """Each is a list of ended rows, and `old` is `own` in another layout.

    With `careful`, a changed row keeps its spacing, and replaced rows leave their comment lines behind.
    """
    in_own = _matches(*([*map(_key, rows)] for rows in (old, own)))
    in_new = _matches(old, new)
    fixed = [(at, in_own[at], in_new[at]) for at in sorted(in_own.keys() & in_new.keys())]
    result: list[str] = []
    leads: dict[str, str] = {}
    was = mine = now = 0
    for at, own_at, new_at in (*fixed, (len(old), len(own), len(new))):
        seen = (n for n in range(max(was - 1, 0), at) if n in in_own and old[n].strip()[:1] not in ("", "#"))
        leads |= {_lead(old[n]): _lead(own[in_own[n]]) for n in seen}
        replaced = own[mine:own_at]
        fresh = [_indented(row, leads).replace("\n", newline) for row in new[now:new_at]]
        if old[was:at] == new[now:new_at]:
            result += replaced
        elif not careful:
            result += fresh
        elif len(replaced) == len(fresh) == at - was:
            result += map(_spliced, replaced, old[was:at], fresh)
        else:
            if replaced and fresh and _key(replaced[0]) == _key(fresh[0]) and not _comment(fresh[0]):
                fresh[0] = fresh[0].rstrip() + _comment(replaced[0]) + newline
            # The comments above an entry are about that entry, so a new one goes before them.
            above = len(result) - (0 if replaced else len(_remarks_ending(result, _lead(fresh[0]) if fresh else "")))
            result[above:above] = fresh
            result += _lost_remarks(replaced, fresh)
        result += own[own_at : own_at + 1]
        was, mine, now = at + 1, own_at + 1, new_at + 1
    return "".join(result)


def _key(row: str) -> str:
    """Enough of its start to know it by in any layout."""
    return " ".join(row.partition(":")[0].partition(" #")[0].split()[:2])


def _comment(row: str) -> str:
    """The one at its end, with the spaces before it."""
    return next((gap.rstrip() for gap, word in _TOKEN.findall(row) if not word), "")


def _matches(one: Sequence[str], other: Sequence[str]) -> dict[int, int]:
    blocks = SequenceMatcher(None, one, other).get_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}


def _spliced(own: str, old: str, new: str) -> str:
    """The author's row, with only the stretch that changed taken from the new one."""
    mine, before, fresh = (_TOKEN.findall(row) for row in (own, old, new))
    words, was, now = ([word for _, word in tokens] for tokens in (mine, before, fresh))
    start = _shared(was, now)
    end = _shared(was[start:][::-1], now[start:][::-1])
    places = _matches(was, words)
    if not (end and start - 1 in places and len(was) - end in places):
        return new
    first, last = places[start - 1] + 1, places[len(was) - end]
    middle, (gap, word) = fresh[start:-end], mine[last]
    if middle and first < last:
        middle[0] = (mine[first][0], now[start])
    if not middle:  # the comment before a removed item is on its neighbour's line
        remark = next((each for each, _ in mine[first:last] if "#" in each), "")
        gap = remark.rstrip(" \t") + gap[len(gap.rstrip(" \t")) :] if remark else gap
    if word and not re.search("[\r\n]", gap):  # the author has this on one line
        middle = [(" " if re.search("[\r\n]", each) else each, text) for each, text in middle]
        gap = gap if re.search("[\r\n]", fresh[-end][0]) else fresh[-end][0]
    return "".join(map("".join, (*mine[:first], *middle, (gap, word), *mine[last + 1 :])))


def _shared(one: list[str], other: list[str]) -> int:
    return len([*takewhile(bool, map(str.__eq__, one, other))])


def _lead(row: str) -> str:
    found = _LEAD.match(row)
    return found[0] if found else ""


def _indented(row: str, leads: dict[str, str]) -> str:
    """As the nearest row above at its depth is, or else further in than the nearest that is shallower."""
    lead = _lead(row)
    known = max((each for each in leads if lead.startswith(each)), key=len, default="")
    own, further = leads.get(known, ""), lead[len(known) :]
    return own + (further.replace("  ", "\t") if "\t" in own else further) + row[len(lead) :] if row.strip() else row


def _remarks_ending(rows: Sequence[str], within: str | None = None) -> list[str]:
    """The last blank and comment lines. Those further in than `within` belong to what is above them."""

    def is_remark(row: str) -> bool:
        return not row.strip() or (row.lstrip()[0] == "#" and (within is None or len(_lead(row)) <= len(within)))

    return [*takewhile(is_remark, reversed(rows))][::-1]


def _lost_remarks(replaced: Sequence[str], fresh: Sequence[str]) -> list[str]:
    last = _remarks_ending(replaced)
    inner = [row for row in replaced[: len(replaced) - len(last)] if row.lstrip().startswith("#")]
    kept = {row.strip() for row in fresh}
    return [row for row in (*inner, *last) if row.strip() not in kept]
