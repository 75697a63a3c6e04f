"""Lines that change their mind or their order: `eat the pie, no, the pear`, `go west, but first take the hat`."""

from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, joined, trimmed, words_of
from tui_rpg.parser.words.wordlists import Phrases

_CORRECTIONS = Phrases("no no_wait wait_no sorry i_mean i_meant or_rather make_that actually_no no_actually oops")
_FIRST = Phrases("but_first but_before_that though_first")
_LOOKAHEAD = 24


def revision(tokens: Tokens, line: str, stages: Stages) -> str | None:
    """The line as it would have been put with more thought."""
    words = words_of(tokens[:_LOOKAHEAD])
    if words[:1] == ("before",) and "," in words[2:-1]:
        at = words.index(",")
        return _swapped(tokens[1:at], line[tokens[at + 1].start :], stages)
    if words[:1] in (("before",), ("after",)) and "," not in words and "i" in words[3:-1]:
        at = words.index("i", 3)
        if words[0] == "before":
            return _swapped(tokens[1:at], line[tokens[at].start :], stages)
        return f"{line[: tokens[at - 1].end]}, {line[tokens[at].start :]}" if _command(tokens[1:at], stages) else None
    for at in range(1, len(words) - 1):
        if (size := _FIRST.at(words, at)) and (after := trimmed(tokens[at + size :])):
            return _swapped(tokens[:at], line[after[0].start :], stages)
        if words[at] == "," and _CORRECTIONS.at(words, at + 1):
            after = tokens[at:]
            while size := _CORRECTIONS.at(words_of((after := trimmed(after))[:3])):
                after = after[size:]
            return _corrected(tokens[:at], after, line, stages) if after else None
    return None


def _command(tokens: Tokens, stages: Stages) -> Parse | None:
    frame = stages.framer.unframe(trimmed(tokens))
    parse = stages.verbs.best(frame.core) if frame.mood == "plain" else None
    return parse if parse and parse.clean and not parse.text else None


def _swapped(later: Tokens, first: str, stages: Stages) -> str | None:
    parse = _command(later, stages)
    return f"{first.rstrip(' .!')}, then {joined(words_of(parse.tokens))}" if parse else None


def _corrected(before: Tokens, after: Tokens, line: str, stages: Stages) -> str | None:
    if not (parse := _command(before, stages)):
        return None
    instead, frame = line[after[0].start :], stages.framer.unframe(after)
    if frame.mood != "plain" or (
        stages.framer.verb(frame.core[0].word) and not stages.scope.is_name(frame.core[0].word)
    ):
        return instead
    return f"{joined(words_of(parse.tokens[: parse.fit.spans[-1].start]))} {instead}" if parse.fit.spans else None
