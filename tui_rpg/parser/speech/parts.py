"""The stretches of a spoken line that an answer might be to, and the one that matters most."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tui_rpg.english import STOP_WORDS, sentences, stems, words
from tui_rpg.parser.speech import addressing, forms
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import tokenize, words_of
from tui_rpg.parser.words.wordlists import SMALL_WORDS, listed

_MOST = 3
_JOINTS = re.compile(r",| (?=or (?:else|i|you)\b)", re.IGNORECASE)
_PRONOUNS = re.compile(r"\b(it|that|them|they|him|he|she|her)\b(?=\W*$|(\W+\w+){1,2}\W*$)", re.IGNORECASE)
_ENQUIRING = listed(
    "tell know ask talk think hear say like want wonder mind explain really exactly thing ever make get way still "
    "call anybody anyone"
)


@dataclass(frozen=True)
class Stretch:
    text: str
    subject: Subject | None
    left_out: float = 0
    """The share of the line's telling words that it lacks."""
    main: bool = True
    """It is, or holds, the sentence that matters most."""
    followed: bool = False
    """A pronoun in it has been replaced by what the talk was last about."""

    @cached_property
    def form(self) -> forms.SentenceForm:
        return forms.of(weightiest(self.text))

    @property
    def is_personal(self) -> bool:
        """It speaks of the listener."""
        return addressing.is_personal(("", *words_of(tokenize(self.text))))


@lru_cache(maxsize=4096)
def telling(text: str) -> frozenset[str]:
    """The lemmas that say what a text is about."""
    large = (word for word in words(text) if "'" not in word and word not in SMALL_WORDS and word not in STOP_WORDS)
    return frozenset(lexicon.infinitive(each) for word in large for each in stems(word)) - _ENQUIRING


def of(line: str, subject_of: Callable[[str], Subject | None], last_subject: str) -> list[Stretch]:
    """The sentence that matters comes first."""
    every = [each for each in sentences(line) if words(each)] or [line]
    main = weightiest(line)
    pieces = every if every[1:] else [each.strip() for each in _JOINTS.split(line) if words(each)]
    key = telling(line)
    # `All right` and `no` are not what a line with more to it is saying.
    pieces = [each for each in pieces if telling(each) or len(key) < 2 or forms.of(each).mood != "scrap"]
    found = [
        Stretch(text, subject_of(text), len(key - telling(text)) / max(len(key), 1), _holds(text, main))
        for text in dict.fromkeys((main, line, *pieces[-_MOST:]))
    ]
    followed = _PRONOUNS.sub(lambda _: last_subject, main, count=1)
    if last_subject and followed != main and len(words(main)) > 2 and not (found[0].subject and found[0].subject.id):
        found.append(Stretch(followed, subject_of(followed), found[0].left_out, followed=True))
    return found


def weightiest(text: str) -> str:
    """A question before a request, and that before a remark; then the one that says most, and then the last."""

    def weight(sentence: str) -> tuple[bool, bool, bool, int]:
        form, size = forms.of(sentence), len(telling(sentence))
        return (
            form.asks and len(form.clause) > 2,
            form.mood in ("order", "leave") and size > 1,
            not is_courtesy(sentence),
            min(size, 3),
        )

    return max(reversed(sentences(text)), key=weight, default=text)


def is_courtesy(sentence: str) -> bool:
    """`Good morning, Tom`, and no more."""
    return len(words(sentence)) < 4 and addressing.is_pleasantry(words(sentence))


def _holds(text: str, main: str) -> bool:
    clause = forms.of(main).clause
    return main in text or (bool(clause) and main[clause[0].start : clause[-1].end] in text)
