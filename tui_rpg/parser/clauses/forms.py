"""Compiles the verbs' forms, and finds every way that a row of words fits one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tui_rpg.english import fold
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words.tokens import spelled_out
from tui_rpg.rules.grammar import Grammar

SLOTS = frozenset({"TARGET", "TARGETS", "SECOND", "WAY", "PLACE", "TEXT", "SUM"})
LONGEST_NAME = 24
_MOVABLE = frozenset({"up", "down", "on", "off", "out", "open", "shut", "away", "over", "back", "apart", "aside"})


@dataclass(frozen=True)
class Literal:
    options: tuple[Words, ...]
    optional: bool = False


FormPart = Literal | str
"""A string is a slot."""


@dataclass(frozen=True)
class Form:
    grammar: Grammar
    parts: tuple[FormPart, ...]
    order: int


class SlotSpan(NamedTuple):
    slot: str
    start: int
    end: int


@dataclass(frozen=True)
class Fit:
    form: Form
    spans: tuple[SlotSpan, ...]
    lacking: str | None = None
    """The slot that the words ran out before."""
    link: Words = ()
    """The words that would have led up to that slot."""


def _part(token: str) -> FormPart:
    if token in SLOTS:
        return token
    options = [option.replace("-", "_").split("_") for option in fold(token.removesuffix("?")).split("|")]
    phrases = [tuple(word for piece in option if piece for word in spelled_out(piece)) for option in options]
    return Literal(tuple(phrase for phrase in phrases if phrase), token.endswith("?"))


def _with_split_verbs(parts: tuple[FormPart, ...]) -> Iterator[tuple[FormPart, ...]]:
    """`pick_up TARGET` may also be typed `pick TARGET up`."""
    yield parts
    if len(parts) > 1 and isinstance(verb := parts[0], Literal) and parts[1] in ("TARGET", "TARGETS"):
        by_particle: dict[str, list[Words]] = defaultdict(list)
        for option in verb.options:
            if len(option) == 2 and option[1] in _MOVABLE:
                by_particle[option[1]].append(option[:1])
        for particle, verbs in by_particle.items():
            yield (Literal(tuple(verbs)), parts[1], Literal(((particle,),)), *parts[2:])


class Forms:
    def __init__(self, grammars: Sequence[Grammar]) -> None:
        self._by_first: dict[str, list[Form]] = defaultdict(list)
        self._open: list[tuple[Form, set[str]]] = []
        self.words: set[str] = set()
        self.verbs: dict[str, int] = {}
        """Each word that can begin a command, with how far down its list of synonyms it first comes."""
        for order, grammar in enumerate(grammars):
            for text in grammar.forms:
                for parts in _with_split_verbs(tuple(_part(token) for token in text.split())):
                    self._add(Form(grammar, parts, order))

    def _add(self, form: Form) -> None:
        literals = [part for part in form.parts if isinstance(part, Literal)]
        self.words.update(word for part in literals for option in part.options for word in option)
        for part in form.parts:
            if isinstance(part, str):
                required = [literal for literal in literals if not literal.optional][:1]
                self._open.append((form, {option[0] for literal in required for option in literal.options}))
                return
            for place, first in enumerate(dict.fromkeys(option[0] for option in part.options)):
                self._by_first[first].append(form)
                place = 0 if first == form.grammar.name else place + (1 if len(first) > 2 else 4)
                self.verbs[first] = min(place, self.verbs.get(first, place))
            if not part.optional:
                return

    def fits(self, words: Words) -> Iterator[Fit]:
        if words:
            # A form that opens with a slot fits anything, so its first words must at least be somewhere.
            likely = [form for form, marks in self._open if not marks or not marks.isdisjoint(words)]
            for form in (*self._by_first.get(words[0], ()), *likely):
                yield from _walk(form, words, 0, 0, ())


def _walk(form: Form, words: Words, index: int, at: int, spans: tuple[SlotSpan, ...]) -> Iterator[Fit]:
    if at == len(words):
        yield from _ending(form, index, spans)
    elif index < len(form.parts):
        part = form.parts[index]
        if isinstance(part, Literal):
            for option in part.options:
                if option[0] == words[at] and words[at : at + len(option)] == option:
                    yield from _walk(form, words, index + 1, at + len(option), spans)
            if part.optional:
                yield from _walk(form, words, index + 1, at, spans)
            return
        last = len(words) if part == "TEXT" else min(len(words), at + LONGEST_NAME)
        for end in range(len(words) if index + 1 == len(form.parts) else at + 1, last + 1):
            yield from _walk(form, words, index + 1, end, (*spans, SlotSpan(part, at, end)))


def _ending(form: Form, index: int, spans: tuple[SlotSpan, ...]) -> Iterator[Fit]:
    """The words have run out. Either the form has too, or the player can be asked for the next slot."""
    link: Words = ()
    for place, part in enumerate(form.parts[index:], index):
        if isinstance(part, str):
            if not any(isinstance(later, Literal) and not later.optional for later in form.parts[place:]) or not link:
                yield Fit(form, spans, part, link)
            return
        if not part.optional and part.options:
            link += part.options[0]
    if not link:
        yield Fit(form, spans)
