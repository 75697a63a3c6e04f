"""A culprit who is named in so many words: `it was Ida who killed him`, `Ida is the murderer`."""

from itertools import groupby

from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.utterance import Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import words_of
from tui_rpg.parser.words.wordlists import NEGATIONS, Phrases, listed

_NAMING = Phrases("the_killer_is the_murderer_is the_culprit_is the_killer_was the_murderer_was arrest")
_GUILTY = Phrases(
    "killed murdered did_it is_guilty is_the_killer is_the_murderer is_the_culprit is_your_killer is_your_murderer"
)
_HEDGES = NEGATIONS | listed("if maybe perhaps think say says said")
_LONGEST_NAME = 4


def culprit(stages: Stages, said: Utterance, listener: str | None) -> Words:
    """Their name. Nothing, if the player only asks or wonders, or says it to their face."""
    for place, part in enumerate(() if said.asks else said.parts):
        if not _HEDGES.isdisjoint(part.words):
            continue
        names = _names(part.words, said.called is not None) if place < 2 else []
        if part.words[0] in ("he", "she") and _GUILTY.at(part.words, 1):
            names = _last_named(said, place)
        for name in names:
            noun = stages.addressees.person(name, by_name=True)
            if noun and len(noun.ids) == 1 and noun.ids[0] != listener:
                return name
    return ()


def _last_named(said: Utterance, place: int) -> list[Words]:
    """What `he` might be in that part: the ends of runs of capitalised words before it, the latest first."""
    tokens = (token for part in said.parts[:place] for token in part.tokens)
    runs = [words_of(tuple(run)) for proper, run in groupby(tokens, key=lambda token: token.proper) if proper]
    return [run[start:] for run in reversed(runs) for start in range(len(run))]


def _names(words: Words, called: bool) -> list[Words]:
    if size := _NAMING.at(words):
        return [words[size:]]
    cleft = words[:2] == ("it", "was")
    rest = words[2:] if cleft else words
    for end in range(1, min(len(rest), _LONGEST_NAME + 1)):
        if _GUILTY.at(rest, end + (cleft and rest[end] in ("who", "that"))):
            return [rest[:end]]
    # With no crime named, it is a charge only when it is put to someone, and is all name: `it was Ida the cook`.
    if not (cleft and called and rest) or {"who", "that", "'s"} & {*rest}:
        return []
    return [rest[: rest.index("the", 1)] if "the" in rest[1:] else rest]
