"""What a sentence is about, and the name that someone gives as their own."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tui_rpg.english import capital, singular
from tui_rpg.parser.nouns.index import HEAD, ViewIndex, bare
from tui_rpg.parser.nouns.phrases import determined, incidental
from tui_rpg.parser.speech.addressing import TITLES
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, typed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, HERE, PREPOSITIONS, SMALL_WORDS, Phrases, listed
from tui_rpg.rules.intents import Standing

_LONGEST = 4
_OPENERS = ARTICLES | {"any"}
_BEFORE_A_VERB = listed("i you we they he she to not who please")
_OTHER_PERSON = {"my": "your", "your": "my", "our": "your", "any": "", "this": "that", "these": "those"}
_NO_SUBJECT = listed(
    "been being thing things bit lot way sort kind today tonight yesterday tomorrow chance called story idea"
)
_NAMING = Phrases("name_is name_'s names call_me called i_am it_is go_by known_as me_as this_is")
_SETTING = listed("in at by since during after before until all around")
_NO_NAME = listed("and from of the a an here but so what who nice pleased")


class Subject(NamedTuple):
    text: str
    """As the listener would say it back: `your sword`, `the prince`, `Alaric`."""
    id: str | None = None
    standing: Standing = "strange"
    incidental: bool = False
    """It only says where or when, as `town` does in `who in town would know?`."""
    solid: bool = True
    """It is surely a name for something: it has an article or a capital, or the character knows of it."""
    words: str = ""
    """The same in the player's own words, whatever it is properly called."""


def find(line: str, tokens: Tokens, index: ViewIndex, listener: str | None) -> Subject | None:
    """The noun phrase after `about`, or else the likeliest: a known name, then a proper one, then the first."""
    found = [(phrase, _subject(line, phrase, index)) for phrase in _phrases(tokens, index)]
    before = {token: earlier.word for earlier, token in pairwise(tokens)}

    def rank(pair: tuple[Tokens, Subject]) -> tuple[bool, ...]:
        phrase, subject = pair
        solid = (
            phrase[0].word in _OPENERS or (phrase[0].proper and phrase[0] is not tokens[0]) or subject.id is not None
        )
        central = before.get(phrase[0]) not in _SETTING
        return subject.id is None or subject.id != listener, before.get(phrase[0]) == "about", central, solid

    if not found:
        return None
    phrase, subject = max(found, key=rank)
    aside = before.get(phrase[0]) in _SETTING or incidental(words_of(phrase))
    return subject._replace(incidental=aside, solid=rank((phrase, subject))[-1], words=_said_back(line, phrase))


def whole(line: str, tokens: Tokens, index: ViewIndex) -> Subject:
    """The words as a subject, when they were typed as one."""
    return _subject(line, tokens[: 2 * _LONGEST], index)


def _phrases(tokens: Tokens, index: ViewIndex) -> Iterator[Tokens]:
    at = 0
    while at < len(tokens):
        word, before = tokens[at].word, tokens[at - 1].word if at else "."
        start = at + (word in _OPENERS)
        verb = (
            start == at
            and (
                before in _BEFORE_A_VERB
                or before in AUXILIARIES - {"is", "are", "have"}
                or before in (".", ",", "?", "and")
            )
            and _can_be(word, "verb")
        )
        end = start if verb and not index.is_name(word) else _end(tokens, start, index)
        if end > start:
            yield tokens[at:end]
        at = max(end, at + 1)


def _end(tokens: Tokens, start: int, index: ViewIndex) -> int:
    """Where a name that starts here stops: after the last of its words that can be a noun."""
    # In `why did the king leave`, a verb is still to come.
    awaited = start > 1 and any(
        each.word in ("did", "does", "do", "will", "would", "can") for each in tokens[start - 2 : start]
    )
    end = start
    for at in range(start, min(len(tokens), start + _LONGEST)):
        token, parts = tokens[at], lexicon.senses(tokens[at].word)
        if end > start and (token.word == "'s" or (token.word == "." and tokens[at - 1].word in TITLES)):
            continue
        if (
            token.word in SMALL_WORDS
            or token.word in _NO_SUBJECT
            or not token.word[0].isalnum()
            or lexicon.is_adverb(token.word)
        ):
            break
        named = index.is_name(token.word) or (token.proper and at > 0)
        inflected = parts.get("verb", token.word) != token.word and singular(token.word) == token.word
        if end > start and token.proper and not tokens[at - 1].proper and tokens[at - 1].word != "'s":
            break  # `where is the key Ellen`
        if end > start and not named and (inflected or ("verb" in parts and (awaited or tokens[at - 1].proper))):
            break
        if named or not parts or ("noun" in parts and not (end > start and {"adj", "adv"} & {*parts})):
            end = at + 1
        elif end > start or not ("adj" in parts or inflected):
            break
    alone = end == start + 1 and not (start and tokens[start - 1].word in _OPENERS)
    vague = (
        alone
        and not _is_proper(tokens, start, index)
        and not {"adj", "adv"}.isdisjoint(lexicon.senses(tokens[start].word))
    )
    following = tokens[end].word if end < len(tokens) else ""
    cut_short = end == start + 1 and _can_be(tokens[start].word, "adj") and _can_be(following, "noun")  # `a long time`
    return (
        start if vague or (cut_short and not _is_proper(tokens, start, index) and following not in AUXILIARIES) else end
    )


def _is_proper(tokens: Tokens, at: int, index: ViewIndex) -> bool:
    return (tokens[at].proper and at > 0) or index.is_name(tokens[at].word)


def _can_be(word: str, part: str) -> bool:
    return part in lexicon.senses(word)


def _subject(line: str, phrase: Tokens, index: ViewIndex) -> Subject:
    words = words_of(phrase)
    core = bare(determined(words) or words)
    if singular(core[-1]) in HERE and len(core) == 1:
        return Subject(_said_back(line, phrase), index.view.room.id, "place")
    quality, here = index.named(core)
    recalled, known = index.remembered(core)
    if (max(quality, recalled) >= HEAD and words[0] not in ("a", "an", "any", "some", "my")) or (
        here and here[0].carried
    ):
        entity = here[0] if here and quality >= recalled else known[0]
        kind: Standing = "person" if entity.kind == "actor" else "place" if entity.kind in ("room", "exit") else "thing"
        if kind == "person" and singular(core[-1]) != core[-1] and lexicon.is_word(core[-1]):
            return Subject(_said_back(line, phrase), None, "thing")  # `the figures` are not the figure on the roof
        # A detail goes by many words, and a surname by several people, so the first may not be the player's.
        own = entity.kind == "detail" or (kind == "person" and not here and len(known) > 1)
        return Subject(_said_back(line, phrase) if own else entity.the, entity.id, kind)
    if here and quality >= HEAD:
        return Subject(here[0].the, here[0].id, "person" if here[0].kind == "actor" else "thing")
    return Subject(_said_back(line, phrase), None, "thing" if index.has_met(core[-1]) else "strange")


def _said_back(line: str, phrase: Tokens) -> str:
    words = words_of(phrase)
    opened = words[0] in _OPENERS and len(words) > 1
    name = " ".join(typed(line, phrase[opened:]).split())[:40]
    if not (opened or lexicon.is_word(words[-1]) or singular(words[-1]) != words[-1]):
        name = name.title() if name.islower() else name
    elif lexicon.is_word(words[opened]) and phrase[opened].start == 0:
        name = name[0].lower() + name[1:]
    return f"{_OTHER_PERSON.get(words[0], words[0])} {name}".strip() if opened else name


def own_name(line: str, tokens: Tokens) -> str:
    """The name in `my name is Wren`, `call me Ash` or `I'm Nadia`. After a bare `I am`, it must look like one."""
    words = words_of(tokens)
    for at in range(len(words)):
        if not (size := _NAMING.at(words, at)):
            continue
        name: list[Token] = []
        for token in tokens[at + size : at + size + 3]:
            if (
                token.word in _NO_NAME
                or not token.word.isalpha()
                or token.word in AUXILIARIES
                or PREPOSITIONS.at((token.word,))
            ):
                break
            name.append(token)
        before = words[max(at - 2, 0) : at]
        opens = not before or before[-1] in ("my", ",", ".") or before in (("the",), (",", "the"), (".", "the"))
        outright = (words[at] in ("name", "names") and opens) or words[at] == "call"
        outright = outright or (words[at] == "called" and before == ("i", "am"))
        while name and not (name[-1].proper or not _is_english(name[-1].word) or (outright and len(name) == 1)):
            name.pop()
        if name and not (outright or name[0].proper or not _is_english(name[0].word)):
            continue  # `I'm helping Tom`
        runs_on = words[at + size + len(name) :][:1] not in ((), (".",), (",",), ("?",), ("and",), ("i",), ("from",))
        if name and runs_on and not (outright or name[0].proper):
            continue  # `i am definately not` is only a slip
        if name and (outright or words[at] in ("i", "go", "known", "me")):
            text = typed(line, name)[:40]
            return text if not text.islower() else " ".join(map(capital, text.split()))
    return ""


def _is_english(word: str) -> bool:
    return word in SMALL_WORDS or lexicon.is_word(word) or len(word) < 2
