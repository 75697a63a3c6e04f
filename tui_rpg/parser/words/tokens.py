"""Cuts a line into words, stops and quotations, each of which remembers where it was typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tui_rpg.english import fold
from tui_rpg.parser.reading import Words

_PIECE = re.compile(
    r"""["“”«](?P<double>[^"“”»]*)["“”»]?"""
    r"""|(?<![\w'’])['‘](?!em\b)(?P<single>\w.*?)['’](?!\w)"""
    r"""|(?P<figures>(?<![\w.,-])(?:[-−]\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+|\d+\.\d+)(?![\w-]|\.\d))"""
    r"""|(?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W_]))*)"""
    r"""|(?P<stop>\.{2,}|[.;!?\n]+|[,:…—–(]|\s-+\s|[&+])"""
)
_ENDINGS = {"n't": "not", "'m": "am", "'ll": "will", "'d": "would", "'re": "are", "'ve": "have"}
_BEFORE_IS = ("what", "where", "who", "how", "that", "there", "here", "it", "he", "she", "when", "why")
_SHORT_FORMS = {
    **{f"{word}'s": f"{word} is" for word in _BEFORE_IS},
    **{f"{word}s": f"{word} is" for word in ("what", "where", "who", "that", "there", "how")},
    **{f"{word}nt": f"{word} not" for word in ("do", "does", "did", "is", "should", "would", "could", "have")},
    "can't": "can not",
    "cant": "can not",
    "cannot": "can not",
    "won't": "will not",
    "wont": "will not",
    "shan't": "shall not",
    "ain't": "am not",
    "let's": "let us",
    "lets": "let us",
    "im": "i am",
    "ive": "i have",
    "wanna": "want to",
    "gonna": "going to",
    "gotta": "have to",
    "lemme": "let me",
    "gimme": "give me",
    "imma": "i will",
    "ima": "i will",
    "em": "them",
    "thru": "through",
    "ur": "your",
    "abt": "about",
    "pls": "please",
    "plz": "please",
    "towards": "toward",
    "outta": "out of",
    "tuppence": "two pence",
    "twopence": "two pence",
    "threepence": "three pence",
    "fourpence": "four pence",
}


class Token(NamedTuple):
    word: str
    """Folded, and corrected if misspelt. A stop is `.`, `?` or `,`. A quotation is its text after a `"`."""
    start: int
    end: int
    corrected: bool = False
    proper: bool = False
    """It was typed with a capital or an accent, as no slip is."""

    @property
    def quoted(self) -> bool:
        return self.word.startswith('"')


Tokens = tuple[Token, ...]
STOPS = frozenset(".?,")


def spelled_out(word: str) -> list[str]:
    """`do`, `not` for `don't`. A possessive ending becomes a word of its own."""
    if word in _SHORT_FORMS:
        return _SHORT_FORMS[word].split()
    if "'" in word:
        for ending, full in (*_ENDINGS.items(), ("'s", "'s")):
            if word.endswith(ending) and word != ending:
                return [word.removesuffix(ending), full]
    return [word]


def tokenize(line: str) -> Tokens:
    tokens: list[Token] = []
    for piece in _PIECE.finditer(line):
        text = piece[piece.lastgroup or 0]
        if piece.lastgroup == "word":
            found = spelled_out(fold(text))
            if not tokens and found in (["ill"], ["id"]):
                found = ["i", "will" if found == ["ill"] else "would"]
        elif piece.lastgroup == "figures":
            found = [text.replace("−", "-")]
        elif piece.lastgroup == "stop":
            found = [_stop(text)]
        else:
            found = ['"' + text.strip()] if text.strip() else []
        proper = piece.lastgroup == "word" and (text.istitle() or not text.replace("’", "").isascii())
        tokens += [Token(word, *piece.span(), proper=proper) for word in found if word]
    return tuple(tokens)


def _stop(text: str) -> str:
    if text in "&+":
        return "and"
    if "?" in text:
        return "?"
    return "." if text[0] in ".;!\n" and not text.startswith("..") else ","


def words_of(tokens: Sequence[Token]) -> Words:
    return tuple(token.word for token in tokens)


def typed(line: str, tokens: Sequence[Token]) -> str:
    """The stretch of the line that these tokens came from."""
    return line[min(t.start for t in tokens) : max(t.end for t in tokens)] if tokens else ""


def joined(words: Sequence[str]) -> str:
    """Words as a line that reads back to the same words."""
    text = " ".join(f'{word}"' if word.startswith('"') else word for word in words)
    return re.sub(r" ('s\b|[.,?])", r"\1", text)


def trimmed(tokens: Tokens) -> Tokens:
    """Without stops at either end."""
    start, end = 0, len(tokens)
    while start < end and tokens[start].word in STOPS:
        start += 1
    while start < end and tokens[end - 1].word in STOPS:
        end -= 1
    return tokens[start:end]
