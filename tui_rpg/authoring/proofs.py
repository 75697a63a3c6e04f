"""Finds a way to each ending for each draw: a walkthrough, another draw's walkthrough, or else a search."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from math import prod

from tui_rpg.authoring.blockers import blocker
from tui_rpg.authoring.outline import Finding
from tui_rpg.english import series
from tui_rpg.errors import Unusable
from tui_rpg.perception import recall
from tui_rpg.rules import engine
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.solver import ways
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.solver.playing import Spent, Trail, Typist
from tui_rpg.world import tables as t

BUDGET = 5_000
"""Turns, for a whole world."""
MOST_DRAWS = 12
_MOST_CHARACTERS = 25
_SEEDS_TRIED = 2_000
_STRIDE = 4
"""A search may set out from every so many turns of a way that went elsewhere."""

Draw = tuple[int | str, ...]


@dataclass
class Proofs:
    endings: tuple[str, ...] = ()
    """Those that a way was sought to."""
    draws: int = 0
    possible_draws: int = 0
    ways: dict[tuple[str, Draw], Trail] = field(default_factory=dict)
    unproved: set[str] = field(default_factory=set)
    turns: int = 0
    findings: list[Finding] = field(default_factory=list)


class Prover:
    def __init__(self, model: WorldModel, loop: TurnLoop, played: Sequence[Trail], budget: int) -> None:
        self._model, self._loop, self._world, self._budget = model, loop, model.world, budget
        tested = {claim.subject for claim in model.claim_of.values() if claim.kind == "vars"}
        self._names = [name for name in self._world.definition.draws if name in tested]
        self._played, self._starts = played, dict[tuple[int, int], Trail]()
        self.proofs = Proofs(tuple(id for id in self._world.definition.endings if id != recall.DEATH))

    def prove(self) -> Proofs:
        proofs, seeds, hopeful = self.proofs, self._seeds(), self._model.before_the_start()
        proofs.draws = len(seeds)
        for trail in self._played:
            proofs.ways.setdefault((trail.ending, self._draw(trail.state.seed)), trail)
        best = recall.best_endings(self._world)
        barred: dict[Draw, list[str]] = {draw: [] for draw in seeds}
        for ending in sorted(proofs.endings, key=lambda id: id not in best):
            missing = [draw for draw in seeds if (ending, draw) not in proofs.ways]
            if len(missing) == len(seeds) and self._model.endings[ending] not in hopeful:
                proofs.unproved.add(ending)  # the search for dead ends has said why
                continue
            shut = [draw for draw in missing if not self._openings(ending, seeds[draw])]
            for draw in shut:
                barred[draw].append(ending)
            if len(shut) == len(seeds):
                self._fail(ending, f"nothing reaches this ending; {self._why(ending, seeds[shut[0]])}", error=True)
            elif lost := [draw for draw in missing if draw not in shut and not self._seek(ending, draw, seeds[draw])]:
                limits = f"{ways.BUDGET:,} turns for a search, and {self._budget:,} in all"
                message = f"the solver found no way here{self._when(lost)} within its budget ({limits})"
                self._fail(ending, f"{message}; if there is one, write a walkthrough for it")
        unwinnable = [draw for draw in seeds if best and set(best) <= set(barred[draw])]
        if unwinnable and len(unwinnable) < len(seeds):
            why = self._why(best[0], seeds[unwinnable[0]])
            self._fail(best[0], f"the game can't be won{self._when(unwinnable)}; {why}", error=True)
        return proofs

    def _fail(self, ending: str, message: str, error: bool = False) -> None:
        self.proofs.unproved.add(ending)
        self.proofs.findings.append(Finding(("endings", ending), message, "error" if error else "warning"))

    def _when(self, draws: Sequence[Draw]) -> str:
        told = (series(f"{name} is {value}" for name, value in zip(self._names, draw, strict=True)) for draw in draws)
        return f" when {', or '.join(told)}" if self._names else ""

    def _why(self, ending: str, seed: int) -> str:
        survey = self._model.survey(next(self._characters(seed)).state)
        return blocker(self._model, survey, self._model.endings[ending]) or "another ending always comes first"

    def _draw(self, seed: int) -> Draw:
        return tuple(engine.drawn(seed, name, self._world.definition.draws[name]) for name in self._names)

    def _seeds(self) -> dict[Draw, int]:
        """One for each draw. Where there are too many, first those that bring a value not yet tried."""
        options = self._world.definition.draws
        self.proofs.possible_draws = total = prod(len(set(options[name])) for name in self._names)
        found = {self._draw(trail.state.seed): trail.state.seed for trail in reversed(self._played)}
        for fussy, seed in product((True, False), range(1, _SEEDS_TRIED)):
            if len(found) >= min(total, MOST_DRAWS):
                break
            draw = self._draw(seed)
            if not fussy or any(all(value != each[n] for each in found) for n, value in enumerate(draw)):
                found.setdefault(draw, seed)
        return found

    def _characters(self, seed: int) -> Iterator[Trail]:
        creation = self._world.definition.creation
        choices = product(creation.races or [""], creation.professions or [""]) if creation else ()
        every = [Character(), *(Character(race=race, profession=profession) for race, profession in choices)]
        for place, character in enumerate(every[:_MOST_CHARACTERS]):
            if (seed, place) not in self._starts:
                self._starts[seed, place] = Trail(first_screen(self._world, self._loop, seed, character).state)
            yield self._starts[seed, place]

    def _openings(self, ending: str, seed: int) -> list[Trail]:
        """The first character for whom the ending is not proved to be out of reach, if any is."""
        for start in self._characters(seed):
            if start.ending == ending or (
                not start.ending and self._model.endings[ending] in self._model.survey(start.state)
            ):
                return [start]
        return []

    def _seek(self, ending: str, draw: Draw, seed: int) -> bool:
        like = [trail for (id, _), trail in self.proofs.ways.items() if id == ending]
        adapted = [self._adapted(trail, seed) for trail in sorted(like, key=lambda each: len(each.commands))[:1]]
        found = next((trail for trail in adapted if trail.ending == ending), None)
        known = [trail for (_, each), trail in self.proofs.ways.items() if each == draw]
        midway = [each for trail in adapted or known[:2] for each in list(trail)[::-1][1::_STRIDE]]
        for starts in (self._openings(ending, seed), [*midway, *self._characters(seed)]):
            if found is None and (left := self._budget - self.proofs.turns) > 0:
                search = ways.to_ending(self._loop, starts, ending, budget=min(left, ways.BUDGET))
                found, self.proofs.turns = search.found, self.proofs.turns + search.turns
        if found:
            self.proofs.ways[ending, draw] = found
        return found is not None

    def _adapted(self, model: Trail, seed: int) -> Trail:
        """The same lines, with this draw's values in place of that one's, as far as they go."""
        who = Character(**{key: self._chosen(model, key) for key in ("race", "profession")})  # type: ignore[arg-type]
        trail = Trail(first_screen(self._world, self._loop, seed, who).state)
        swaps: Mapping[str, str] = {
            str(engine.drawn(model.state.seed, name, options)): str(engine.drawn(seed, name, options))
            for name, options in self._world.definition.draws.items()
        }
        player = Typist(self._model, self._loop, left := self._budget - self.proofs.turns)
        with suppress(Spent):
            for step in model:
                if step.line and not trail.ending:
                    line = re.sub(r"\w+", lambda word: swaps.get(word[0].lower(), word[0]), step.line)
                    trail = player.type(trail, line) or trail
        self.proofs.turns += left - player.left
        return trail

    def _chosen(self, trail: Trail, key: str) -> str:
        choice = trail.state.get(t.CHARACTER, key)
        return choice if choice in getattr(self._world.definition.creation, f"{key}s", ()) else ""


def prove(model: WorldModel, loop: TurnLoop, played: Sequence[Trail], budget: int = BUDGET) -> Proofs:
    """`played` are the walkthroughs that ended as they were written."""
    prover = Prover(model, loop, played, budget)
    try:
        return prover.prove()
    except Unusable as error:
        return Proofs(findings=[Finding(("setup",), str(error), "error")])
