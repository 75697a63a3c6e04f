"""The stages of reading, set up for one line against one view."""

from dataclasses import dataclass

from tui_rpg.parser.clauses.forms import Forms
from tui_rpg.parser.clauses.framing import Framer
from tui_rpg.parser.clauses.matching import HOPELESS, Matcher
from tui_rpg.parser.clauses.splitting import ClauseSplitter
from tui_rpg.parser.commands.concluding import Concluder
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Context, Pins, Words
from tui_rpg.parser.speech import addressing
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.rules.grammar import Grammars


@dataclass(frozen=True)
class Syntax:
    """What a parser knows before it sees any line."""

    grammars: Grammars
    forms: Forms
    questions: Forms
    preludes: Forms
    coins: frozenset[str]
    """The words for money, if the world has any."""


class Stages:
    def __init__(self, syntax: Syntax, scope: ViewIndex, context: Context, pins: Pins = ()) -> None:
        self.syntax, self.scope = syntax, scope
        self.nouns = NounResolver(scope, context, pins)
        self.concluder = Concluder(self.nouns, syntax.grammars)
        self.framer = Framer(syntax.forms, scope)
        self.verbs = Matcher(syntax.forms, self.nouns, self.framer, syntax.coins)
        self.questions = Matcher(syntax.questions, self.nouns, self.framer, syntax.coins)
        self.preludes = Matcher(syntax.preludes, self.nouns, self.framer)
        self.splitter = ClauseSplitter(self.nouns, self.framer)
        self.addressees = addressing.AddresseeFinder(self.nouns)

    def split(self, core: Tokens) -> tuple[Tokens, Tokens, str]:
        """The first clause, the rest, and the word between. Words being spoken run on until a real command follows."""
        talking = bool(core) and addressing.is_voiced(core[0].word) and not any(token.quoted for token in core)
        for clause, rest, joint in self.splitter.breaks(core):
            if rest and joint != "then" and self._is_naming(clause) and not self.is_command(rest):
                continue  # `save rock and roll`
            if not (talking and rest) or joint == "then" or not ((parse := self.verbs.best(clause)) and parse.text):
                break
            following = self.framer.unframe(rest)
            after = self.verbs.best(next(self.splitter.breaks(following.core))[0])
            reported = joint != "." and ("i" in words_of(parse.text) or (following.subject and joint != "and"))
            commands = after and (after.clean or (joint == "." and after.cost < HOPELESS and not following.subject))
            if commands and following.mood == "plain" and not reported:
                break
        return clause, rest, joint

    def _is_naming(self, clause: Tokens) -> bool:
        """A command about the game that ends in free text."""
        parse = self.verbs.best(clause)
        return parse is not None and parse.clean and parse.grammar.meta and bool(parse.text)

    def is_command(self, tokens: Tokens) -> bool:
        parse = self.verbs.best(next(self.splitter.breaks(self.framer.unframe(tokens).core))[0])
        return parse is not None and parse.clean

    def first_clause(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        return self.split(self.framer.unframe(tokens).core)[:2]

    def mentioned(self, words: Words) -> tuple[str, ...]:
        """The things that a word or two of these can only mean."""
        found = [self.scope.named(words[at : at + size])[1] for at in range(min(len(words), 24)) for size in (1, 2)]
        return tuple(dict.fromkeys(things[0].id for things in found if len(things) == 1))
