"""The few words of a line that a listener would say back, to show what they are answering: `Chop some wood?`"""

from tui_rpg.parser.speech.forms import Form
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, PREPOSITIONS, QUESTION_WORDS, SMALL_WORDS, listed

_LONGEST = 8
_TURNED = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
    "you": "me", "your": "my", "yours": "mine", "yourself": "myself",
}  # fmt: skip
_AGREEING = {"you": {"am": "are", "was": "were"}, "I": {"are": "am", "were": "was"}}
_JOINTS = listed("and but because so or if when while since although though unless until which who where")
_PADDING = listed("please just really ever actually now then today too anyway again yet already also kindly exactly")
_BEING = listed("am are is was were")


def of(line: str, form: Form, subject: Subject | None) -> str:
    """Nothing, where there is no telling which words would make sense."""
    part = _shortened(_point(form))
    said = words_of(part)
    sound = all(word in SMALL_WORDS or lexicon.is_word(word) or token.proper for word, token in zip(said, part, strict=True))
    if sound and any(word not in SMALL_WORDS for word in said) and {"we", "us", "our"}.isdisjoint(said):
        return _turned(line, part, opens_with_subject=part[0] is form.clause[0])
    return subject.text if subject and subject.solid and not subject.incidental else ""


def _point(form: Form) -> Tokens:
    """What is asked for, asked or asserted, less the words that any line of its form would have."""
    clause, said = form.clause, words_of(form.clause)
    if form.mood in ("order", "leave"):
        return () if form.denies else clause[form.head :]
    if form.mood in ("scrap", "suppose") or (form.person == "other" and not form.asks):
        return ()
    if form.mood == "statement" or not form.head:
        if said[0] not in ("i", "you"):
            return ()
        bare = said[1] in _BEING and said[2:3] != ("not",)
        return clause[2:] if bare and said[2:4] != ("going", "to") else clause
    if form.mood == "whether" and said[0] in _BEING and said[1] in ("you", "i"):
        return clause[2:]
    return clause if len(clause) <= _LONGEST - 2 or form.person != "other" else ()


def _shortened(part: Tokens) -> Tokens:
    """Up to its first joint, and then to a preposition if it is still long."""
    part = tuple(token for token in part if token.word not in _PADDING)
    said = words_of(part)
    end = next((at for at, word in enumerate(said) if at and word in _JOINTS), len(said))
    if end > _LONGEST:
        cuts = (at for at in range(_LONGEST, 2, -1) if PREPOSITIONS.at(said, at) and said[at] not in ("of", "to"))
        end = next(cuts, 0)
    cut_short = 0 < end < len(said) and (said[end - 1] in SMALL_WORDS or _is_only_a_verb(said[end - 1]))
    return () if cut_short or (end and said[end - 1] in ARTICLES - {"this", "that", "her"}) else part[:end]


def _is_only_a_verb(word: str) -> bool:
    return {*lexicon.senses(word)} == {"verb"}


def _turned(line: str, part: Tokens, opens_with_subject: bool) -> str:
    """With `I` and `you` changed about, and the verbs beside them."""
    said = words_of(part)
    out = [_TURNED.get(token.word) or _as_typed(line, token) for token in part]
    for at, word in enumerate(said):
        before, after = said[at - 1] if at else "", said[at + 1] if at + 1 < len(said) else ""
        inverted = opens_with_subject and not AUXILIARIES.isdisjoint(said[:at]) and before in AUXILIARIES | {"not"}
        if word == "you" and (inverted or after in AUXILIARIES or _starts_a_clause(before, after, opens_with_subject)):
            out[at] = "I"
        if word in ("i", "you") and (verbs := _AGREEING.get(out[at])):
            beside = at - 1 - (before == "not") if inverted else at + 1
            out[beside : beside + 1] = [verbs.get(each, each) for each in out[beside : beside + 1]]
    text = " ".join(out).replace(" 's", "'s")
    for full, short in _CONTRACTIONS.items():
        text = text.replace(full, short)
    return text


_CONTRACTIONS = {
    "am not I": "aren't I", "will not": "won't", "can not": "can't", "you will": "you'll", "you would": "you'd",
    **{f"{verb} not ": f"{verb}n't " for verb in ("do", "does", "did", "is", "are", "was", "have", "has", "would", "could")},
}  # fmt: skip


def _starts_a_clause(before: str, after: str, opens_with_subject: bool) -> bool:
    if not before:
        return opens_with_subject
    tensed = lexicon.infinitive(after) != after and not after.endswith(("ing", "s"))
    return tensed or (bool(after) and before in QUESTION_WORDS | {"if", "that", "think", "thing", "hope", "wish"})


def _as_typed(line: str, token: Token) -> str:
    text = line[token.start : token.end]
    name = token.proper and (token.start > 0 or not lexicon.is_word(token.word)) and token.word not in SMALL_WORDS
    return text[: len(token.word)] if name else token.word
