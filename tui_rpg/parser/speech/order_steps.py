"""Reads one step of an order, which may be about things that are only remembered."""

from dataclasses import replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from tui_rpg.parser.clauses.forms import Forms
from tui_rpg.parser.clauses.matching import Matcher, Parse
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, trimmed, words_of
from tui_rpg.perception.views import EntityView
from tui_rpg.reader.examples import Examples
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.orders import Instruction

_PLACING = ("in", "from", "at", "inside")
_EXACT = 1.0
"""A parse that costs less than this set no words aside."""


@cache
def _phrasings() -> dict[str, Any]:
    text = files(__package__).joinpath("orders.yaml").read_text("utf-8")
    phrasings: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return phrasings


@cache
def grammars() -> dict[str, Grammar]:
    """The orders that are not ordinary verbs."""
    return {
        name: Grammar(name, tuple(entry["forms"]), phrase=entry["phrase"])
        for name, entry in _phrasings().items()
        if "forms" in entry
    }


@cache
def _forms() -> Forms:
    return Forms(list(grammars().values()))


@cache
def examples() -> Examples:
    return Examples({name: entry.get("examples", ()) for name, entry in _phrasings().items()})


class OrderStep(NamedTuple):
    parse: Parse
    place: str | None = None

    @property
    def special(self) -> bool:
        return self.parse.grammar is grammars().get(self.parse.grammar.name)

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        parse = self.parse
        second = parse.second.ids[0] if parse.second else parse.target.tool if parse.target else None
        targets = parse.target.ids if parse.target else (None,)
        return tuple(Instruction(parse.grammar.name, target, second, place=self.place) for target in targets)


class StepReader:
    def __init__(self, stages: Stages) -> None:
        self._here = stages

    @cached_property
    def anywhere(self) -> Stages:
        """The stages, with all that is remembered put in view."""
        stages, view = self._here, self._here.scope.view
        away = [each for each in view.known if each.kind != "room" and each.id not in view.by_id]
        recalled = (
            EntityView(e.id, e.kind, e.name, e.the, e.the, e.aliases, e.pronoun, portable=e.kind == "item")
            for e in away
        )
        rooms = tuple(each for each in view.known if each.kind == "room")
        wider = replace(view, entities=(*view.entities, *recalled), known=rooms)
        return Stages(stages.syntax, ViewIndex(wider), stages.nouns.context, stages.nouns.pins)

    def after(self, ids: tuple[str, ...]) -> "StepReader":
        """For the next step, in which these are `it`."""
        stages = self._here
        context = stages.nouns.context.mentioning(ids, self.anywhere.scope.view)
        return StepReader(Stages(stages.syntax, stages.scope, context, stages.nouns.pins))

    def read(self, clause: Tokens) -> OrderStep | None:
        """The best reading, which is not clean if it names something unknown."""
        steps = [
            OrderStep(parse, place)
            for tokens, place in self._placings(trimmed(clause))
            if (parse := self._parse(tokens, far=place is not None))
        ]
        return min(steps, key=lambda step: (not step.parse.clean, step.parse.cost), default=None)

    def _placings(self, clause: Tokens) -> list[tuple[Tokens, str | None]]:
        """The clause, and the clause without a room that ends it: `the wrench from the corridor`."""
        words, view = words_of(clause), self._here.scope.view
        found: list[tuple[Tokens, str | None]] = []
        for at in (at for at in range(2, len(words) - 1) if words[at] in _PLACING):
            room = self._here.nouns.resolve(words[at + 1 :], Need("place", anywhere=True))
            if room.status == "found" and any(each.id == room.ids[0] and each.kind == "room" for each in view.known):
                found.append((clause[:at], room.ids[0]))
        return [*found, (clause, None)]

    def _parse(self, tokens: Tokens, far: bool) -> Parse | None:
        near = None if far else self._best(self._here, tokens)
        if near and (near.clean or not any(noun.status == "absent" for noun in near.nouns)):
            return near
        return self._best(self.anywhere, tokens) if near or far else None

    def _best(self, stages: Stages, tokens: Tokens) -> Parse | None:
        if not tokens:
            return None
        core, matcher = stages.framer.unframe(tokens), Matcher(_forms(), stages.nouns, stages.framer)
        whole = (tokens,) if core.mood in ("negated", "supposing", "wishing") else (tokens, core.core)
        special = [each for each in map(matcher.best, whole) if each and not each.fit.lacking]
        best = min(special, key=Parse.rank, default=None)
        if best and best.clean and best.cost < _EXACT:
            return best
        usual = stages.verbs.best(core.core) if len(whole) > 1 else None
        if usual and (usual.text or usual.grammar.meta or not {"addressed", "voiced"}.isdisjoint(usual.grammar.roles)):
            usual = None
        return min(filter(None, (best, usual)), key=lambda parse: parse.cost, default=None)
