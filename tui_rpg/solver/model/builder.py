"""What every part of the model is made with: perceiving, showing text, and running effects."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from tui_rpg import numerals
from tui_rpg.english import stems, words
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.rules.turn import Verb
from tui_rpg.solver.graph import ALWAYS, NEVER, Graph, Node
from tui_rpg.solver.model.claims import Claims
from tui_rpg.world.fields import NOWHERE, PLAYER
from tui_rpg.world.script import Effect, Passage
from tui_rpg.world.talk import TopicAnswer
from tui_rpg.world.world import World, grouped

_SWITCHES = {
    "unlock": (("locked", False),),
    "open": (("open", True), ("locked", False)),
    "close": (("open", False),),
    "lock": (("open", False), ("locked", True)),
    "light": (("lit", True),),
    "douse": (("lit", False),),
    "reveal": (("revealed", True),),
    "identify": (("identified", True),),
    "kill": (("dead", True),),
    "start_clock": (("running", True),),
    "stop_clock": (("running", False),),
}
_MISSING_A_ROLL = 8
_BEING_MOVED = 20
"""To be carried off is seldom the short cut that it seems."""


class Builder:
    def __init__(self, world: World, verbs: Mapping[str, Verb]) -> None:
        self.world, self.verbs = world, verbs
        self.graph = Graph()
        self.claims = Claims(self.graph)
        self.prologue = self.graph.named("prologue")
        """Given only before the game has begun."""
        self.with_model = self.graph.named("with a model")
        self.lights = [id for id, thing in world.things.items() if thing.provides_light or thing.lit]
        self.dark_rooms: list[str] = []
        self.withins: dict[tuple[str, str], Node] = {}
        self.shown: set[int] = set()
        """The identities of the passages whose showing is accounted for."""

    def access(self, holder: str) -> Node:
        """What is directly in it is at hand."""
        return ALWAYS if holder == PLAYER else self.graph.named("access", holder)

    def placed(self, id: str) -> Node:
        """It is at hand, though perhaps hidden."""
        return self.graph.named("placed", id)

    def near(self, id: str) -> Node:
        """It is perceived, and at hand."""
        return self.graph.named("near", id)

    def sighted(self, id: str) -> Node:
        """It is perceived, if only through glass."""
        return self.graph.named("sighted", id)

    def within(self, id: str, room: str) -> Node:
        """It is somewhere in that room, wherever the player is."""
        return self.withins.setdefault((id, room), self.graph.named("within", id, room))

    def awake(self, npc: str) -> Node:
        return self.graph.all(self.claims.false("dead", npc), self.claims.equals("behaviour", npc, "asleep", False))

    def once(self, kind: str, subject: str) -> Node:
        """The moment at which it comes true, for what is set off by that. It is out of reach once it has passed."""
        return self.graph.all(self.claims.true(kind, subject), self.claims.false(kind, subject))

    def show(self, cause: Node, text: Iterable[Passage]) -> None:
        for passage in text:
            self.shown.add(id(passage))
            if phrases := self.passwords_in(passage.text):
                for phrase in phrases:
                    self.claims.sets(self.graph.all(cause, self.claims.of(passage.if_)), "met", phrase)

    def passwords_in(self, text: str) -> list[str]:
        """Those of which it holds every word."""
        if not self.passwords:
            return []
        said = self.words_in(text, self.world.has_codes)
        return list(
            dict.fromkeys(p for w in sorted(said & self._by_word.keys()) for p, all in self._by_word[w] if all <= said)
        )

    def words_in(self, text: str, codes: bool) -> set[str]:
        values = (f"{{{name}}}" for name in PLACEHOLDER.findall(text))
        return {*stems(text), *words(text), *values, *(numerals.codes(text) if codes else ())}

    @cached_property
    def passwords(self) -> dict[str, list[frozenset[str]]]:
        """The phrases that must have been heard or read, each with the words of its spellings."""
        phrases = [phrase for rule in self.world.rules if not rule.guessable for phrase in rule.words]
        phrases += [t.keypad.code for t in self.world.things.values() if t.keypad and not t.keypad.guessable]
        return {
            phrase: [
                frozenset([phrase] if "{" in phrase else stems(each)) for each in (phrase, numerals.in_digits(phrase))
            ]
            for phrase in phrases
        }

    @cached_property
    def _by_word(self) -> dict[str, tuple[tuple[str, frozenset[str]], ...]]:
        return grouped(
            (min(each), (phrase, each)) for phrase, every in self.passwords.items() for each in every if each
        )

    def answer(self, cause: Node, answer: TopicAnswer, first: Node = ALWAYS) -> None:
        self.show(cause, answer.says)
        self.teach(cause, answer.reveals, surely=False)
        self.run(self.graph.all(cause, first), answer.do)

    def teach(self, cause: Node, facts: Iterable[str], surely: bool = True) -> None:
        for id in facts:
            self.claims.sets(cause, "learned", id)
            for kind in ("knows", "sure") if surely else ("knows",):
                self.claims.sets(self.graph.all(cause, self.claims.false("disproved", id)), kind, id)

    def put(self, cause: Node, id: str, holder: str) -> None:
        claims = self.claims
        if id == PLAYER:
            for room in [holder] if holder in self.world.rooms else self.world.rooms if holder != NOWHERE else ():
                moved = self.graph.unlikely(cause, _BEING_MOVED) if holder == room else self.graph.somehow(cause)
                claims.sets(moved, "at", room)
            return
        claims.sets(cause, "located", id, holder)
        claims.sets(cause, "has", id, holder == PLAYER)
        if holder == PLAYER:
            claims.sets(cause, "revealed", id)
        elif id in self.lights and holder in self.world.rooms:
            self.graph.lead(cause, self.within(id, holder))
        if holder != NOWHERE:
            self.graph.lead(self.graph.all(cause, self.access(holder)), self.placed(id))

    def run(self, cause: Node, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self._apply(self.graph.all(cause, self.claims.of(effect.if_)), effect)
            self.run(self.graph.all(cause, self.claims.of(effect.if_, False)) if effect.else_ else NEVER, effect.else_)

    def _apply(self, cause: Node, effect: Effect) -> None:
        graph, claims = self.graph, self.claims
        for text in (effect.narrate, *effect.say.values(), *effect.omen.values()):
            self.show(cause, text)
        for key in sorted(effect.model_fields_set & _SWITCHES.keys()):
            for id in getattr(effect, key):
                for kind, value in _SWITCHES[key]:
                    claims.sets(cause, kind, id, value)
        if any(id not in self.lights for id in effect.light):  # a fire, say, which lights whatever room it is in
            graph.lead(graph.somehow(cause), graph.named("glow"))
        for kind, values in (("vars", effect.set), ("state", effect.state), ("behaviour", effect.behaviour)):
            for id, setting in values.items():
                claims.sets(cause, kind, id, setting)
        sums = {"vars": effect.add, "attitude": effect.attitude, "obliges": effect.attitude, "stat": effect.stat}
        sums |= {"clock": effect.advance, "money": {"": effect.money}, "health": {"": effect.health}}
        for kind, changes in sums.items():
            for id, change in changes.items():
                if change:
                    claims.adds(cause, kind, id, change)
        gone, given = dict.fromkeys(effect.remove, NOWHERE), dict.fromkeys(effect.give, PLAYER)
        for places in (given, gone, effect.move, effect.send):
            for id, holder in places.items():
                self.put(cause, id, holder)
        for room, to in effect.sweep.items():
            for id in (id for id, thing in self.world.things.items() if thing.takeable):
                self.put(graph.somehow(cause, self.within(id, room)), id, to)
        self.teach(cause, (*effect.learn, *effect.witness))
        self.teach(cause, effect.rumor, surely=False)
        for npc, facts in effect.tell.items():
            for fact in facts:
                claims.sets(cause, "npc_knows", f"{npc}/{fact}")
        if deed := effect.deed:
            claims.sets(cause, "did", deed.kind)
            claims.adds(
                graph.all(cause, claims.false("deed", f"{deed.kind}: {deed.text}")), "reputation", "", deed.weight
            )
        for key in ("offer_quest", "start_quest", "fail_quest", "event"):
            for id in getattr(effect, key):
                graph.lead(cause, graph.named(key, id))
        if check := effect.check:
            self.run(cause, check.success)
            self.run(graph.unlikely(cause, _MISSING_A_ROLL), (*check.cost, *check.failure))
        self.run(cause, effect.then)
        if effect.end:
            claims.sets(cause, "ending", "", effect.end)
