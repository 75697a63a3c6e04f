"""Tells a line break that only wraps a sentence from one that parts two commands.

A sentence cut in two can do the opposite of what it says, while two commands run together are at worst not
understood. So a break is a wrap whenever the words on either side of it could not stand alone.
"""

import re

from tui_rpg.english import clean, fold, sentence_ends, singular
from tui_rpg.storyteller.truth.lexicon import entry, is_english, wordset

_DETERMINERS = "a an the my your his its our their"
_LINKS = "to of with without about at for from into onto and or but nor than because unless if whether"
_AUXILIARIES = "am is are was were will would shall should can could may might must has had"
_NEVER_LAST = wordset(f"{_DETERMINERS} {_LINKS} {_AUXILIARIES} i we he she they who not never ever cannot")
_NEVER_FIRST = wordset(f"{_DETERMINERS} {_LINKS} that which not never in on off under behind him her it them me")
_WHOLE_COMMANDS = wordset("in about journal status timeline narration hello hi yes ok okay goodbye bye")
"""They look like a fragment, or like a thing's name."""
_CONTRACTION = re.compile(r"(n't|'ll|'d|'ve|'re|'m)$")
_REPORTING = re.compile(
    r"\b((say|swear|think|promise|shout|whisper)|(tell|warn|promise|assure|remind|beg|ask) (the )?\w+)( that)?$"
)
_BULLET = re.compile(r"([-*•>❯]|\d{1,3}[.)])\s+")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_MARGIN = 60
"""Text is seldom wrapped narrower than this, and a command is seldom as long."""


def commands(text: str) -> list[str]:
    """The commands in pasted text, each on one line and without its bullet."""
    found: list[str] = []
    rows = [clean(row).strip() for row in text.splitlines()]
    before = ""
    for row in rows:
        bullet = _BULLET.match(row) if len(rows) > 1 else None
        if before and row and not bullet and _wraps(found[-1], before, row):
            found[-1] += row if re.search(r"\w-$", before) else f" {row}"
        elif row:
            found.append(row[bullet.end() if bullet else 0 :])
        before = row
    return found


def as_one_line(text: str) -> str:
    """The same commands, as sentences."""
    *first, last = commands(text) or [""]
    return " ".join([*(each if _is_closed(each) else f"{each.rstrip(',;')}." for each in first), last])


def _is_closed(text: str) -> bool:
    return len(text) in sentence_ends(text, max(len(text) - 8, 0))


def _wraps(command: str, before: str, after: str) -> bool:
    if command.count('"') % 2 or command.count("“") > command.count("”"):
        return True
    last, following = _WORD.findall(fold(before)), _WORD.findall(fold(after))
    if _is_closed(before) or not (last and following):
        return False
    if before[-1] in ".,:-–—(" or _REPORTING.search(fold(before)):  # a stop here is that of `Mrs.`
        return True
    if (last[-1] in _NEVER_LAST or _CONTRACTION.search(last[-1])) and " " in command:
        return True
    if following[0] in _WHOLE_COMMANDS and len(following) == 1:
        return False
    if after[0].isupper():
        return _is_name(following[0], after)
    is_prose = len(before) >= _MARGIN or (command[0].isupper() and len(command.split()) > 2)
    return following[0] in _NEVER_FIRST or _is_thing(following[0]) or (is_prose and not _is_bare_order(after))


def _is_thing(word: str) -> bool:
    """It has no use as an order, nor as an adverb before one."""
    known = len(word) > 2 and word not in _WHOLE_COMMANDS and is_english(word)
    return known and singular(word) == word and not entry(word).uses.keys() & {"v", "r"}


def _is_name(word: str, line: str) -> bool:
    """`Mara`, but not `Mara, hello`, `Look` or `Where am I?`"""
    unknown = len(word) > 2 and not is_english(word) and word not in _NEVER_LAST | _NEVER_FIRST
    return (unknown or _is_thing(word)) and not re.match(r"\S+[,:!]|.*\?$|(?i:wh|how\b)", line)


def _is_bare_order(line: str) -> bool:
    """One word with no stop, such as `north`, which is seldom all that is left of a sentence."""
    return line.isalpha()
