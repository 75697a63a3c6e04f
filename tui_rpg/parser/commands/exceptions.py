"""What a sweeping command is to leave out, however that is put: `drop it all, but hang on to the knife`."""

from dataclasses import replace

from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import EXCEPT, NEGATIONS, listed

_SPARING = listed("keep leave hold hang spare retain save without bar aside apart exception though although only")
_OPPOSITES = ({"takeable", "held"}, {"openable", "closable"}, {"wearable", "worn"})
_LONGEST = 16


def is_sparing(words: Words) -> bool:
    """The words could be holding something back."""
    return any(
        EXCEPT.at(words, at) or word in NEGATIONS or lexicon.infinitive(word) in _SPARING
        for at, word in enumerate(words)
    )


def named_in(words: Words, stages: Stages) -> set[str]:
    """All that the words could be naming. Of `the iron key` that is one key, and of `my keys` it is each."""
    found: set[str] = set()
    words, at = words[:_LONGEST], 0
    while at < len(words):
        phrases = (words[at:end] for end in range(min(at + 3, len(words)), at, -1))
        nouns = (stages.nouns.resolve(phrase, Need()) for phrase in phrases if "and" not in phrase)
        noun = next((n for n in nouns if n.status in ("found", "ambiguous") and n.strain < 2), None)
        swept = noun is not None and noun.phrase == ("all",)
        found.update(noun.ids if noun and not swept else ())
        at += len(noun.phrase) if noun else 1
    return found


def excepting(parse: Parse, rest: Tokens, joint: str, surround: Surround, stages: Stages) -> tuple[Parse, Surround]:
    """The parse less whatever the words around it hold back. If they only might, it is put to the player."""
    target = parse.target
    if not (target and target.status == "found" and (len(target.ids) > 1 or target.phrase == ("all",))):
        return parse, surround
    spared, doubtful = set(surround.spared), parse.doubtful
    remarks = [words_of(parse.aside)] if parse.aside else []
    while rest and joint != "then" and len(remarks) < _LONGEST:
        frame = stages.framer.unframe(rest)
        clause, later, after = stages.split(frame.core)
        words = words_of(rest[: len(rest) - len(frame.core) + len(clause)])
        if not _holds_back(
            parse, stages.verbs.best(clause), words, joint, bool(named_in(words, stages) & {*target.ids})
        ):
            break
        remarks.append((joint, *words))
        rest, joint = later, after
        surround = replace(surround, rest=surround.line[rest[0].start :] if rest else "")
    for words in remarks:
        named = named_in(words, stages)
        spared |= named
        doubtful |= not named if is_sparing(words) else not named.isdisjoint(target.ids)
    ids = tuple(key for key in target.ids if key not in spared)
    aside = () if is_sparing(words_of(parse.aside)) else parse.aside
    target = replace(target, ids=ids, status="found" if ids else "none")
    return replace(parse, target=target, aside=aside, doubtful=doubtful), surround


def _holds_back(sweep: Parse, after: Parse | None, words: Words, joint: str, named: bool) -> bool:
    """Whether the next clause is an exception to the sweep, and not the next thing to do."""
    if not (after and after.clean) or after.text or not NEGATIONS.isdisjoint(words):
        return named or is_sparing((joint, *words))
    undoes = {sweep.grammar.target, after.grammar.target} in _OPPOSITES and not after.second
    return (named or is_sparing(words)) if joint == "but" else named and undoes and is_sparing(words)
