"""The few words of a line that a listener would say back, to show what they are answering: `Chop some wood?`"""

import re

from tui_rpg.english import singular
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.forms import SentenceForm
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, PREPOSITIONS, QUESTION_WORDS, SMALL_WORDS, listed

_FEW, _LONGEST = 5, 10
_TURNED = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
    "you": "me", "u": "me", "your": "my", "yours": "mine", "yourself": "myself",
}  # fmt: skip
_AGREEING = {"you": {"am": "are", "was": "were"}, "I": {"are": "am", "were": "was"}}
_JOINTS = listed("and but because so or if when while since although though unless until which who where")
_PADDING = listed("please just really actually anyway kindly exactly literally basically lol um")
_TRAILING = listed("now then today too again yet though sir madam mate friend mister ma'am lady")
_BEFORE_A_NOUN = ARTICLES | listed("my your his her our their")
_CLINGING = listed("of to up down out off")
_OBJECTS = listed("me you it him them")
_CONTRACTIONS = {
    "am not I": "aren't I", "I am": "I'm", "you are not": "you're not", "will not": "won't", "can not": "can't",
    "you will": "you'll", "you would": "you'd",
    **{f"{verb} not": f"{verb}n't" for verb in listed("do does did is are was were have has would could should")},
}  # fmt: skip
_SUBJECTS = listed("i you he she it they")
_BEING = listed("am are is was were")


def of(line: str, form: SentenceForm, subject: Subject | None) -> str:
    """Nothing, where there is no telling which words would make sense."""
    part = _shortened(_point(form))
    said = words_of(part)
    if all(map(_is_sound, part)) and not SMALL_WORDS.issuperset(said) and {"we", "us", "our"}.isdisjoint(said):
        return _turned(line, part, opens_with_subject=part[0] is form.clause[0])
    # A noun picked out of a long sentence is too often not its point.
    named = subject is not None and subject.solid and (subject.id or len(form.clause) <= _FEW)
    named = named and subject is not None and not subject.incidental and f"{subject.words} of " not in line
    return subject.words if subject and named and all(map(_is_sound, tokenize(subject.words))) else ""


def _is_sound(token: Token) -> bool:
    """A slip of the fingers is not said back."""
    return (
        token.word in SMALL_WORDS | {"'s"}
        or token.proper
        or token.word.isdigit()
        or lexicon.is_word(singular(token.word))
    )


def _point(form: SentenceForm) -> Tokens:
    """What is asked for, asked or asserted, less the words that any line of its form would have."""
    clause, said = form.clause, words_of(form.clause)
    if form.mood in ("order", "leave"):
        return () if form.denies else clause[form.head :]
    if form.mood == "scrap" or len(said) < 2 or {"is", "got"} <= {*said}:
        return ()
    if said[0] in ("i", "you") and said[1] in _BEING and said[2:3] != ("not",) and form.tense != "future":
        return clause[2:]
    if said[0] in _BEING and said[1] in ("you", "i"):
        return clause[2:]
    return clause[1:] if said[0] in ("if", "whether") and form.mood == "whether" else clause


def _shortened(part: Tokens) -> Tokens:
    """Up to its first joint, and then to a preposition if it is still long."""
    part = tuple(token for token in part if token.word not in _PADDING)
    while part and part[-1].word in _TRAILING and not (part[1:] and part[-2].word in _BEFORE_A_NOUN):
        part = part[:-1]
    said = words_of(part)
    end = next(
        (at for at, word in enumerate(said[:-2]) if at > 1 and (word in _JOINTS or _runs_on(said, at))), len(said)
    )
    if end > _LONGEST:
        cuts = (at for at in range(_LONGEST, 4, -1) if PREPOSITIONS.at(said, at) and said[at] not in _CLINGING)
        end = next(cuts, 0)
    cut_short = 0 < end < len(said) and (said[end - 1] in SMALL_WORDS - _OBJECTS or _is_only_a_verb(said[end - 1]))
    return () if cut_short else part[:end]


def _runs_on(said: Words, at: int) -> bool:
    """Another sentence starts here with no stop: `is that an axe can I hold it`."""
    opens = said[at] == "i" or (said[at] in AUXILIARIES and said[at + 1] in ("i", "you"))
    return (
        opens
        and at > 2
        and said[at - 1] not in SMALL_WORDS
        and not _is_only_a_verb(said[at - 1])
        and "what" not in said[:at]
    )


def _is_only_a_verb(word: str) -> bool:
    return {*lexicon.senses(word)} == {"verb"}


def _turned(line: str, part: Tokens, opens_with_subject: bool) -> str:
    """With `I` and `you` changed about, and the verbs beside them."""
    said = tuple("you" if word == "u" else word for word in words_of(part))
    out = [_TURNED.get(token.word) or _as_typed(line, token) for token in part]
    for at, word in enumerate(said):
        before, after = said[at - 1] if at else "", said[at + 1] if at + 1 < len(said) else ""
        inverted = opens_with_subject and said[max(at - 1 - (before == "not"), 0)] in AUXILIARIES and at > 0
        inverted = inverted and _SUBJECTS.isdisjoint(said[:at])
        if word == "you" and (inverted or after in AUXILIARIES or _starts_a_clause(before, after, opens_with_subject)):
            out[at] = "I"
        if word in ("i", "you") and (verbs := _AGREEING.get(out[at])):
            beside = at - 1 - (before == "not") if inverted else at + 1
            out[beside : beside + 1] = [verbs.get(each, each) for each in out[beside : beside + 1]]
    text = " ".join(out).replace(" 's", "'s")
    for full, short in _CONTRACTIONS.items():
        text = re.sub(rf"\b{full}\b(?!$)", short, text)
    return text


def _starts_a_clause(before: str, after: str, opens_with_subject: bool) -> bool:
    if not before:
        return opens_with_subject
    tensed = lexicon.infinitive(after) != after and not after.endswith(("ing", "s"))
    noun = before.endswith(("thing", "one", "body")) or {*lexicon.senses(before)} == {"noun"}
    relative = noun and "verb" in lexicon.senses(after)  # `anything you want`, `a fine bakery you run`
    return (
        tensed
        or relative
        or (bool(after) and before in QUESTION_WORDS | {"if", "that", "think", "thing", "hope", "wish"})
    )


def _as_typed(line: str, token: Token) -> str:
    text = line[token.start : token.end]
    name = token.proper and (token.start > 0 or not lexicon.is_word(token.word)) and token.word not in SMALL_WORDS
    return text[: len(token.word)] if name else token.word
