"""Finds what a remark takes for granted that the character has no grounds for."""

from tui_rpg.english import singular
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.nouns.phrases import incidental
from tui_rpg.parser.reading import PerceptionFlag, Words
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, joined
from tui_rpg.parser.words.wordlists import ARTICLES, FLOURISHES, PARTS, SMALL_WORDS, STAIRS, WAYS, Phrases, listed

_POINTERS = Phrases("the that those his her their there_is_a there_is_an there_are have_a have_an is_a")
_THREATS = listed(
    "avoid dodge evade escape from before because since know knowing there stop disarm defuse kill catch away "
    "attack fight shoot shoots hit surprise ambush confront spot sees lose hide find case"
)
_CLAIMS = Phrases(
    "because since cause as know_that i_know know knowing heard remember aware_that now_that someone_is somebody_is"
)
_OWN_MIND = listed("i it we my you why how better nothing")
_NOTIONS = listed(
    "feeling idea hunch plan look sense suspicion thought question go try chance mind heart stomach nerve courage "
    "lock keyhole key clue answer exit"
)


def unfounded(remark: Words, scope: ViewIndex, wary: bool = False) -> PerceptionFlag | None:
    """The first thing or fact in a reason or an aside that the character has neither perceived nor learned.

    A mere purpose (`to save the battery`) is let pass, unless it speaks of danger or the caller is `wary`.
    """
    return _thing(remark, scope, wary or not _THREATS.isdisjoint(remark)) or _fact(remark, scope)


def _is_new(word: str, scope: ViewIndex) -> bool:
    stem = singular(word)
    if word in SMALL_WORDS or word in FLOURISHES or not word.isalpha() or scope.has_met(word):
        return False
    return not (incidental((word,)) or any(stem in group for group in (_NOTIONS, PARTS, STAIRS, WAYS)))


def _thing(remark: Words, scope: ViewIndex, wary: bool) -> PerceptionFlag | None:
    for at in range(len(remark)):
        if not (size := _POINTERS.at(remark, at)):
            continue
        name: list[str] = []
        for word in remark[at + size : at + size + 3]:
            parts = lexicon.senses(word)
            acts = bool(name) and parts.get("verb", word) != word and "adj" not in lexicon.senses(name[-1])
            if word in SMALL_WORDS or word in STOPS or acts:
                break
            name.append(word)
        if not name or not _is_new(name[-1], scope) or (len(name) > 1 and scope.is_name(name[-2])):
            continue
        parts = lexicon.senses(name[-1])
        if not parts or (wary and "noun" in parts):
            return unperceived(tuple(name))
    return None


def _fact(remark: Words, scope: ViewIndex) -> PerceptionFlag | None:
    for at in range(len(remark) - 1):
        size = _CLAIMS.at(remark, at)
        claim = remark[at:] if remark[at].startswith("some") else remark[at + size :]
        if not size or len(claim) < 3 or claim[0] in _OWN_MIND or (remark[at] == "as" and claim[0] not in ARTICLES):
            continue
        news = [word for word in claim if _is_new(word, scope) and not scope.has_met(lexicon.infinitive(word))]
        if [word for word in news if word not in ("locked", "closed", "open", "looks", "seems", "hungry", "said")]:
            return PerceptionFlag(joined(claim), "not_learned", f"The player assumes that {joined(claim)}.")
    return None


def unperceived(name: Words) -> PerceptionFlag:
    return PerceptionFlag(joined(name), "not_perceived", f"The player assumes that “{joined(name)}” is here.")
