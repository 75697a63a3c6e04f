"""The model of one world, and what it says can be reached from a state."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from tui_rpg import numerals
from tui_rpg.perception import scope
from tui_rpg.rules.deeds import ENGINE_DEEDS
from tui_rpg.rules.verbs import verbs
from tui_rpg.solver.graph import Node, Prospects
from tui_rpg.solver.model import people, places, story, things
from tui_rpg.solver.model.actions import Actions
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.model.claims import READINGS, StateClaim
from tui_rpg.world import tables as t
from tui_rpg.world.fields import Definition
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State
from tui_rpg.world.world import World, grouped

_UNRULY = frozenset(
    (
        "attitude",
        "obliges",
        "behaviour",
        "npc_knows",
        "heard_of",
        "reputation",
        "stat",
        "health",
        "dark",
        "alone",
        "noticed",
    )
)
"""The engine changes these in more ways than the model lists."""
_EASILY_LOST = frozenset(("at", "has", "wearing", "lit"))
_NUMBERS = {"clock": 0.5, "time": 0.5, "money": 1, "health": 1, "vars": 2, "attitude": 4, "obliges": 4, "reputation": 4}
"""The cost of each point by which one falls short."""


class WorldModel(Builder):
    def __init__(self, world: World, goal: Condition | None = None) -> None:
        """`goal` is a condition to plan for, besides the world's own."""
        super().__init__(world, verbs(world))
        self.actions = actions = Actions(self)
        places.add(self, actions)
        things.add(self, actions)
        people.add(self, actions)
        story.add(self)
        actions.add_rules()
        self.endings = {id: self.claims.equals("ending", "", id) for id in world.definition.endings}
        self.claims.of(goal)
        events = world.definition.events
        for kind, ids in (
            ("learned", world.facts),
            ("seen", world.bodies),
            ("has", world.things),
            ("happened", events),
        ):
            for id in ids:
                self.claims.true(kind, id)
        things.add_placings(self, actions)
        self._allow_for_the_rest()
        self.claims.link()
        self.claim_of: dict[Node, StateClaim] = {node: claim for claim, node in self.claims.nodes.items()}
        self._numbers = [(node, claim) for node, claim in self.claim_of.items() if claim.kind in _NUMBERS]
        self._tests = grouped(((c.kind, c.subject), (c, node)) for c, node in self.claims.nodes.items())

    def truths(self, state: State) -> list[Node]:
        found = []
        for (kind, subject), tests in self._tests.items():
            value = READINGS[kind](state, subject)
            found += [node for claim, node in tests if claim.match.accepts(value) != claim.negated]
        return found

    def survey(
        self,
        state: State,
        granted: Collection[Node] = (),
        tolls: Mapping[Node, int] | None = None,
        barred: Collection[Node] = (),
    ) -> Prospects:
        where = {id: holder for id in self.world.bodies if (holder := state.get(t.WHERE, id))}
        extra = {self.placed(id): self.access(holder) for id, holder in where.items()}
        felt_for = (id for id in state.rows(t.HANDLED) if where.get(id) in self.dark_rooms)
        extra |= {self.placed(id): self.claims.true("at", where[id]) for id in felt_for}
        within = [node for (id, room), node in self.withins.items() if scope.room_of(state, id) == room]
        given = {*self.truths(state), *within, *granted}
        far = {node: int(c.distance(state) * _NUMBERS[c.kind]) for node, c in self._numbers if node not in given}
        return self.graph.survey(given, extra, {**far, **(tolls or {})}, barred)

    def before_the_start(self, *granted: Node) -> Prospects:
        """For every draw and every character."""
        return self.survey(State(self.world, 0), (self.prologue, *granted))

    def _allow_for_the_rest(self) -> None:
        graph, world = self.graph, self.world
        said, loose = (self._words(known) for known in (set(), self.shown))
        for claim, node in self.claims.nodes.items():
            kind, subject = claim.kind, claim.subject
            if kind == "met":
                # Only passwords are followed through the texts, and the words of one may be met one at a time.
                spellings = self.passwords.get(subject, ())
                possible = not spellings or any(each <= (said if len(each) > 1 else loose) for each in spellings)
            else:
                possible = (
                    kind in _UNRULY
                    or (kind in _EASILY_LOST and claim.accepts(False))
                    or (kind == "located" and subject in world.npcs)
                    or (kind == "did" and subject in ENGINE_DEEDS)
                    or (kind == "money" and claim.is_served_by(-1))
                )
            if possible:
                graph.lead(graph.somehow(), node)

    def _words(self, known: set[int]) -> set[str]:
        texts = list(_texts(self.world.definition, known)) if self.passwords else []
        found = self.words_in(" ".join({word for text in texts for word in text.split()}), codes=False)
        return found.union(*map(numerals.codes, texts if self.world.has_codes else ()))


def _texts(value: object, known: set[int]) -> Iterator[str]:
    """All that a player might be shown, but for the known passages."""
    if isinstance(value, Definition):
        if isinstance(value, Condition) or id(value) in known:
            return
        for name in value.model_fields_set - {"words", "code", "walkthroughs", "about", "asks", "on", "verb", "id"}:
            yield from _texts(getattr(value, name), known)
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each, known)
    elif isinstance(value, str):
        yield value


@lru_cache(maxsize=2)
def model_of(world: World) -> WorldModel:
    return WorldModel(world)
