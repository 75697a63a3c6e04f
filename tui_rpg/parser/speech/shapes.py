"""What a line's grammar rules out, however like some kind of speech it sounds."""

from dataclasses import dataclass
from functools import cache

from tui_rpg.english import words
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.kinds import Kinded
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.words.wordlists import NEGATIONS, listed

_LISTENER = listed("you your yours yourself you're you've u ur ya thee thou thy")
_MOSTLY = 0.75


@cache
def _is_of_the_listener(examples: tuple[str, ...]) -> bool:
    return sum(not _LISTENER.isdisjoint(words(each)) for each in examples) >= _MOSTLY * len(examples)


@dataclass(frozen=True)
class Shape:
    said: Words
    opens_as_question: bool
    asking: bool
    hedged: bool
    gives_name: bool
    subject: Subject | None
    hearer: str | None

    def allows(self, kinded: Kinded) -> bool:
        kind = kinded.kind
        if kind.act in ("agree", "promise"):  # these take on a quest, so they must be unqualified
            return not self.hedged
        if kind.act == "introduce":
            return self.gives_name
        if kind.act == "flatter" and self.opens_as_question:
            return False
        if kind.act in ("wares", "price") and not self.asking and not NEGATIONS.isdisjoint(self.said):
            return False
        if kind.subject:
            return self.subject is not None
        # `Where is the pub?` is not `where were you?`
        elsewhere = self.subject is not None and self.subject.id not in (None, self.hearer) and self.opens_as_question
        return not (elsewhere and _LISTENER.isdisjoint(self.said) and _is_of_the_listener(tuple(kind.examples)))
