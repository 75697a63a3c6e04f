"""The few words of a line that a listener would say back, to show what they are answering: `Chop some wood?`

Only a short deed or a name for something is taken up. A whole clause said back sounds like a machine.
"""

from tui_rpg.english import singular
from tui_rpg.parser.speech.forms import SentenceForm
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, QUESTION_WORDS, SMALL_WORDS, listed

_FEW = 4
_TURNED = {"me": "you", "my": "your", "myself": "yourself", "you": "me", "your": "my", "ur": "my", "yourself": "myself"}
_ENDINGS = listed("and but because so or if when while since until please now then for")
_CLAUSAL = AUXILIARIES | QUESTION_WORDS | listed("i u we us our not like")


def of(line: str, form: SentenceForm, subject: Subject | None) -> str:
    """Nothing, where there is no telling which words would make sense."""
    part = _point(form)
    said = words_of(part)
    if 1 < len(part) <= _FEW and _CLAUSAL.isdisjoint(said) and all(map(_is_sound, part)):
        whole = said[-1] not in SMALL_WORDS or said[-1] in ("me", "it")
        return " ".join(_TURNED.get(token.word) or _as_typed(line, token) for token in part) if whole else ""
    # A noun picked out of a long sentence is too often not its point.
    if not (subject and subject.solid and form.mood in ("where", "what") and len(form.clause) <= _FEW + 2):
        return ""
    named = not subject.incidental and f"{subject.words} of " not in line
    return subject.words if named and all(map(_is_sound, tokenize(subject.words))) else ""


def _point(form: SentenceForm) -> Tokens:
    """What is asked for, or what someone is said to be."""
    said = words_of(form.clause)
    if form.mood in ("order", "leave") and not form.denies:
        start = form.head
    elif {*said[:2]} in ({"i", "am"}, {"you", "are"}) and not ARTICLES.isdisjoint(said[2:3]):
        start = 2
    else:
        return ()
    start += said[start : start + 1] in (("please",), ("just",))
    return form.clause[start : next((at for at in range(start + 2, len(said)) if said[at] in _ENDINGS), None)]


def _is_sound(token: Token) -> bool:
    """A slip of the fingers is not said back."""
    return token.word in SMALL_WORDS or token.proper or token.word.isdigit() or lexicon.is_word(singular(token.word))


def _as_typed(line: str, token: Token) -> str:
    name = token.proper and (token.start > 0 or not lexicon.is_word(token.word)) and token.word not in SMALL_WORDS
    return line[token.start : token.end] if name else token.word
