"""The first clause of a line, where it tells of something that the player does now."""

from dataclasses import dataclass, replace

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import NEGATIONS, STEALTHY, listed
from tui_rpg.rules.grammar import OWN_GROUP

_FOR_ANOTHER = listed("you your yourself ? if unless later tomorrow")
_LONGEST = 80


@dataclass(frozen=True)
class OwnDeed:
    stages: Stages
    surround: Surround
    peel: Words
    """What stands before the verb: `I`, `let us`."""
    rest: Tokens
    joint: str

    @property
    def line(self) -> str:
        return self.surround.line

    @property
    def clause(self) -> Tokens:
        return self.surround.clause

    @property
    def words(self) -> Words:
        return words_of(self.clause)

    @property
    def is_narrated(self) -> bool:
        """It can't be an order, or a promise to whoever is listening."""
        return (self.surround.chained or not {"i", "us", "me"}.isdisjoint(self.peel)) and "will" not in self.peel

    @property
    def has_own_verb(self) -> bool:
        """The world has given these words a meaning."""
        parse = self.stages.verbs.best(self.clause)
        return parse is not None and parse.grammar.group == OWN_GROUP

    def spliced(self, start: int, end: int, text: str = "") -> str:
        """The line with other words in place of a stretch of its characters."""
        return " ".join(filter(None, (self.line[:start].rstrip(), text, self.line[end:].lstrip())))


def own_deed(line: str, stages: Stages, chained: bool) -> OwnDeed | None:
    tokens = tokenize(line)
    if not 1 < len(tokens) <= _LONGEST or stages.addressees.called(tokens):
        return None
    frame = stages.framer.unframe(tokens)
    clause, rest, joint = stages.split(frame.core)
    peel = words_of(tokens[: len(tokens) - len(frame.core)])
    words = words_of(clause)
    said = {*peel, *words[: words.index("see") if "see" in words else None], joint}  # `to see if` sets no condition
    if frame.mood != "plain" or not clause or said & (_FOR_ANOTHER | NEGATIONS) or any(each.quoted for each in clause):
        return None
    surround = Surround(line, clause, line[rest[0].start :] if rest else "", chained=chained)
    return OwnDeed(stages, replace(surround, stealthy=not STEALTHY.isdisjoint(said)), peel, rest, joint)
