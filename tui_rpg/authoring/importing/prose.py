"""Reads text in the conventions of chat role-play: macros, `*actions*`, `Name:` turns and notes to the model."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import pairwise

from tui_rpg.authoring.importing.cards import CHAR, USER, SampleDialogue
from tui_rpg.english import clean, sentences, words

MAX_SPEECH = 2_000
"""Characters in one answer."""

_USER = re.compile(r"\{\{ ?user ?\}\}|<user>", re.IGNORECASE)
_CHAR = re.compile(r"\{\{ ?char ?\}\}|<char>|<bot>", re.IGNORECASE)
_COMMENT = re.compile(r"\{\{(?://|hidden_key:|comment:)(?:[^{}]|\{\{\w+\}\})*+\}\}|^@@.*", re.IGNORECASE | re.MULTILINE)
_MACRO = re.compile(r"\{\{(?!(?:user|char)\}\})[^{}]++\}\}")
_SCRIPT = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)|<%.*?(?:%>|\Z)", re.IGNORECASE | re.DOTALL)
_PICTURE = re.compile(r"!\[[^\[\]]*+\]\([^()]*+\)|<img\b[^<>]*+>", re.IGNORECASE)
_TO_THE_MODEL = r"(?:system(?: note| prompt| message)?|ooc|author'?s note|instructions?|jailbreak) ?:"
_NOTE = re.compile(
    rf"\[{_TO_THE_MODEL}[^\]]*+\]?|\(\(?{_TO_THE_MODEL}[^)]*+\)*|^[# ]*+{_TO_THE_MODEL}.*", re.IGNORECASE | re.MULTILINE
)
_TURN = re.compile(r"^ *+(\{\{\w+\}\}|[^\W\d_][\w .'’-]{0,60}): *", re.MULTILINE)
_BREAK = re.compile(r"<start>|END_OF_DIALOG|^\[.*\] *$", re.IGNORECASE | re.MULTILINE)
_ACTION = re.compile(r"\*(?!\s)[^*]++(?:\*|\Z)")
_BOLD = re.compile(r"\*\*(?!\s)([^*]++)\*\*")
_STYLING = re.compile(r"</?(?:b|i|u|em|strong|span|font)\b[^<>]*+>", re.IGNORECASE)
_SPACING = re.compile(r"</?(?:br|p|div)\b[^<>]*+>", re.IGNORECASE)
_STRESS = re.compile(r"(?<=[\w,] )\*(\w+)\*(?= [a-z]|[.,!?])")
_QUOTE = re.compile(r"[\"“「]([^\"“”「」]++)[\"”」]")
_SPOKEN_ENDINGS = tuple(",.!?…—-~。！？")
_FIRST_PERSON = frozenset(("i", "i'm", "i've", "i'll", "i'd", "me", "my", "we", "our"))
_LONG_UNMARKED = 40
"""Words. More than this with no `I`, question or exclamation is narration."""


class Omissions(Counter[str]):
    """What was left out, each written with its `(s)`: `script(s)`."""

    def listed(self) -> tuple[str, ...]:
        return tuple(
            f"{count:,} {what.replace('(s)', 's' * (count > 1))}" if "(s)" in what else what
            for what, count in self.items()
            if count
        )


def tidied(text: str, omitted: Omissions) -> str:
    """With one spelling of each macro, and without what was meant for a model or a browser."""
    text = clean("\n".join(text.splitlines())).replace("\xa0", " ").replace("\ufffe", "").replace("\uffff", "")
    text = _CHAR.sub(CHAR, _USER.sub(USER, _COMMENT.sub("", unicodedata.normalize("NFC", text))))
    for pattern, what in ((_SCRIPT, "script(s)"), (_PICTURE, "picture(s)"), (_NOTE, "note(s) to the model")):
        text, count = pattern.subn("", text)
        omitted[what] += count
    omitted["the working of {{macro}}s, which stay as text"] += bool(_MACRO.search(text))
    return _BOLD.sub(r"\1", _STYLING.sub("", _SPACING.sub("\n", text))).replace("&nbsp;", " ").strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def cut(text: str, limit: int) -> str:
    """As many whole sentences as fit or, if the first is too long, its start."""
    if len(text) <= limit:
        return text
    kept = sentences(text[: limit + 1])[:-1]
    return " ".join(kept) or textwrap.wrap(text[:limit], limit - 1)[0] + "…"


def answer(text: str, omitted: Omissions) -> str:
    omitted[f"the end of any answer over {MAX_SPEECH:,} characters"] += len(text) > MAX_SPEECH
    return cut(text, MAX_SPEECH)


def stopped(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() or text.endswith(("}", ")")) else text


def narration(message: str) -> str:
    return one_line(message.replace("*", ""))


def speech(message: str, names: Collection[str] = ()) -> str:
    """The words that are spoken aloud in a message by someone with these names."""
    message = _STRESS.sub(r"\1", message)
    pieces = list(filter(None, map(one_line, _ACTION.split(message))))
    rest = " ".join(pieces)
    quoted = [each.strip() for each in _QUOTE.findall(rest) if each.strip()]
    around = _QUOTE.sub("", rest)
    # A quotation within speech, or a name in quotes, doesn't make narration of what is around it.
    if quoted and not words(around):
        return _joined(quoted)
    if any(each.endswith(_SPOKEN_ENDINGS) for each in quoted) and (rest[0] in '"“「' or not _is_personal(around)):
        return _joined(quoted)
    return "" if rest == one_line(message) and _is_narration(rest, names) else _joined(pieces)


def _joined(pieces: Iterable[str]) -> str:
    """`"Halt," she says. "Who goes there?"` is two sentences, and `"Well," she says, "come in."` is one."""
    return " ".join(
        piece if following[:1].islower() or not (following or piece.endswith(",")) else stopped(piece.rstrip(","))
        for piece, following in pairwise((*pieces, ""))
    )


def _is_personal(text: str) -> bool:
    return not _FIRST_PERSON.isdisjoint(words(text))


def _is_narration(text: str, names: Collection[str]) -> bool:
    if _is_personal(text) or "?" in text or "!" in text:
        return False
    return len(words(text)) > _LONG_UNMARKED or text.startswith(tuple(f"{name} " for name in names))


def dialogue(
    text: str, names: Collection[str], omitted: Omissions, sure: bool = False
) -> tuple[str, list[SampleDialogue]]:
    """Parts a text into what is not dialogue, and the exchanges in which someone with these names speaks.

    Unless it is `sure` to be dialogue, the player must speak too: `Mira: a cartographer` may be a heading.
    """
    own = {CHAR, *(name.casefold() for name in names)}
    prose: list[str] = []
    exchanges: list[SampleDialogue] = []
    for block in _BREAK.sub(lambda found: f"\0{found[0] if found[0][0] == '[' else ''}\0", text).split("\0"):
        turns = [each for each in _TURN.finditer(block) if each[1].casefold() in own or _is_player(each[1])]
        turns = turns if sure or any(_is_player(each[1]) for each in turns) else []
        prose.append(block[: turns[0].start()] if turns else block)
        heard = ""
        for turn, end in zip(turns, [*(each.start() for each in turns[1:]), len(block)], strict=False):
            message = block[turn.end() : end]
            # A third speaker's words are not theirs, and nor is an attribute that follows.
            other = next((each for each in _TURN.finditer(message) if each.start() and each[1].istitle()), None)
            if other:
                prose.append(message[other.start() :])
                message = message[: other.start()]
            if _is_player(turn[1]):
                heard = speech(message)
                continue
            if reply := speech(message, names):
                exchanges.append(SampleDialogue(heard, answer(reply, omitted)))
            omitted["the actions around speech"] += words(reply) != words(message)
            heard = ""
    return "\n".join(prose).strip(), exchanges


def _is_player(speaker: str) -> bool:
    return speaker.casefold() in (USER, "you", "user") or speaker.startswith("{{random_user")
