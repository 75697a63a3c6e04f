"""The world's rules: the moves that set each off, and the earlier rules that would answer in its place."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tui_rpg.solver.graph import ALWAYS, NEVER, Node
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.moves import Gambit, fits
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import ANY, PLAYER
from tui_rpg.world.script import Condition, Rule
from tui_rpg.world.world import grouped

_THE_ONLY_WAY = ("go", "open", "unlock", "take")
"""No other verb gets round a rule that stands in for one of these."""
_GRAVE = 4
_ONE_OF = ("at", "race", "profession", "any")
_NOTHING = Condition()


@dataclass(frozen=True, eq=False)
class Hosted:
    rule: Rule
    host: str
    """The entity that it is written on, if any."""
    place: int


class Actions:
    def __init__(self, builder: Builder) -> None:
        self._b, world = builder, builder.world
        hosts = {**world.bodies, **world.rooms}
        self.rules = [Hosted(rule, id, n) for id, host in hosts.items() for n, rule in enumerate(host.rules)]
        self.rules += [Hosted(rule, "", n) for n, rule in enumerate(world.definition.rules)]
        self._split: dict[Hosted, list[Condition]] = {}
        self.rule_of: dict[Node, Hosted] = {}
        self.shadows: dict[tuple[str, int], Hosted] = {}
        """For a rule that one of its moves can't reach, by host and place, the rule that always comes first."""

    def add_rules(self) -> None:
        b = self._b
        for each in self.rules:
            rule, fires = each.rule, b.graph.named("rule", each.host, each.place)
            spent = f"{each.host}/{rule.id}"
            ready = b.graph.all(
                b.claims.of(rule.if_),
                b.claims.false("used", spent) if rule.once else ALWAYS,
                b.claims.true("at", each.host) if each.host in b.world.rooms else ALWAYS,
                b.graph.any(*(b.claims.true("met", w) for w in rule.words))
                if rule.words and not rule.guessable
                else ALWAYS,
                b.graph.any(*(b.claims.true("learned", id) for id in rule.fact)) if rule.fact else ALWAYS,
            )
            for way in self._ways(each, ready):
                b.graph.lead(way, fires)
                if way in b.graph.moves:
                    self.rule_of[way] = each
            if rule.once:
                b.claims.sets(fires, "used", spent)
            b.show(fires, (*rule.refuse, *rule.narrate))
            b.run(fires, rule.do)

    def does(self, move: Gambit, *needs: Node, cost: int = 1, room: str = "") -> Node:
        """A verb has its own effect, with no rule in its way."""
        graph = self._b.graph
        clear = self._clear(move, None, room)
        way = graph.by(move, *needs, clear, cost=cost)
        return way if clear == ALWAYS or move.verb in _THE_ONLY_WAY else graph.any(way, graph.somehow(*needs))

    def _ways(self, hosted: Hosted, ready: Node) -> Iterator[Node]:
        b, rule = self._b, hosted.rule
        room = hosted.host if hosted.host in b.world.rooms else ""
        helpers = [id for id in b.world.npcs if id in rule.by or ANY in rule.by]
        for move in self._moves(hosted):
            objects = self._objects(move)
            if not rule.by or PLAYER in rule.by or ANY in rule.by:
                clear = self._clear(move, hosted, room) if rule.when == "instead" else ALWAYS
                grave = b.verbs[move.verb].grammar.grave or move.verb == "order"
                yield b.graph.by(self._sayable(move), ready, objects, clear, cost=1 + _GRAVE * (grave + rule.guessable))
            for npc in helpers:
                yield b.graph.by(replace(move, actor=npc), ready, objects, b.near(npc), b.awake(npc), cost=_GRAVE)
        if helpers:  # they may do it far from the player, and what it asks is then asked of them
            yield b.graph.somehow()

    def _moves(self, hosted: Hosted) -> Iterator[Gambit]:
        b, rule = self._b, hosted.rule
        body = hosted.host if hosted.host in b.world.bodies else ""
        for verb in self._verbs(rule):
            for target in rule.target or (body,):
                if verb == "order" and target not in (*b.world.npcs, ANY, ""):
                    continue
                other = (body,) if body and rule.target and target not in (body, ANY) else rule.with_
                for second in other or (body if target == ANY and not fits(b.verbs[verb].grammar, "TARGET") else "",):
                    aim = (
                        ANY
                        if target == second == body != ""
                        else body
                        if target == ANY and body and not second
                        else target
                    )
                    yield Gambit(verb, aim, second, rule.words, rule.fact)
        if "order" in rule.on and (rule.verb or rule.object):
            for npc in [id for id in rule.target or (body or ANY,) if id in b.world.npcs or id == ANY]:
                for deed in rule.verb or ("use",):
                    for aim in rule.object or ("",):
                        yield Gambit(
                            deed if deed in b.verbs else "order", aim, actor=npc, forms=_order_forms(deed, aim)
                        )

    def _verbs(self, rule: Rule) -> list[str]:
        """Where words are listened for, a kindred verb that takes some stands in for one that takes none."""
        verbs = self._b.verbs
        named = ["say", "touch", "wait", "go"] if ANY in rule.on else []
        named += [name for name in rule.on if name in verbs]
        mute = {name for name in named if rule.words and not verbs[name].grammar.takes("TEXT")}
        kin = [name for name, verb in verbs.items() if mute.intersection(verb.like) and verb.grammar.takes("TEXT")]
        return list(dict.fromkeys((*named, *kin)))

    def _sayable(self, move: Gambit) -> Gambit:
        """With whatever else the verb can't be typed without."""
        if move.verb == "order" and not move.forms:
            return replace(
                move, target="", actor=move.target or ANY, forms=("TEXT",), words=move.words or ("wait here",)
            )
        grammar = self._b.verbs[move.verb].grammar
        if move.forms or move.actor:
            return move
        options = (
            move,
            replace(move, words=move.words or ("it",)),
            replace(move, amount=1),
            replace(move, target=move.target or ANY),
            replace(move, second=move.second or ANY),
            replace(move, target=move.target or ANY, words=move.words or ("it",)),
            replace(move, second=""),
        )
        return next((each for each in options if fits(grammar, *_slots(each))), move)

    def _objects(self, move: Gambit) -> Node:
        b, verb = self._b, self._b.verbs[move.verb]
        needs = [b.near(move.actor)] if move.actor in b.world.npcs else []
        for id, held in ((move.target, verb.holds or verb.grammar.target == "held"), (move.second, not verb.holds)):
            if move.actor or (verb.far and id in b.world.entities):
                known = [
                    b.claims.true(kind, id)
                    for kind in ("heard", "visited" if id in b.world.rooms else "seen")
                    if id in b.world.entities
                ]
                needs.append(b.graph.any(*known, b.graph.somehow()))
            elif id in b.world.rooms:
                needs.append(b.claims.true("at", id))
            elif id in b.world.bodies:
                at_hand = b.near(id) if verb.touches else b.sighted(id)
                portable = held and id in b.world.things and b.world.things[id].takeable
                needs.append(
                    b.graph.any(b.claims.true("has", id), b.graph.unlikely(at_hand, 20)) if portable else at_hand
                )
        return b.graph.all(*needs)

    def _clear(self, move: Gambit, own: Hosted | None, room: str) -> Node:
        """That no rule which is tried sooner applies. `room` is where it is done, if that is known."""
        b, needs = self._b, list[Node]()
        found = (*self._by_verb.get(move.verb, ()), *(() if b.verbs[move.verb].free else self._by_verb.get(ANY, ())))
        ranks = {move.second: 1, move.target: 0, "": 3}

        def rank(each: Hosted) -> tuple[int, int]:
            return (2 if each.host in b.world.rooms else ranks.get(each.host, 3), each.place)

        for each in found:
            rule, in_room = each.rule, each.host in b.world.rooms
            sooner = own is None or rule.when == "before" or rank(each) < rank(own)
            elsewhere = in_room and room not in ("", each.host)
            if each is own or not sooner or elsewhere or not self._catches(each, move):
                continue
            escapes = b.graph.any(
                *(
                    b.claims.of(part, False, room)
                    for part in self._parts(each)
                    if not (own and part in self._parts(own))
                ),
                b.claims.true("used", f"{each.host}/{rule.id}") if rule.once else NEVER,
                b.claims.false("at", each.host) if in_room and each.host != room else NEVER,
            )
            if own and escapes == NEVER:
                self.shadows[own.host, own.place] = each
            needs.append(escapes)
        return b.graph.all(*needs)

    def _parts(self, hosted: Hosted) -> list[Condition]:
        """An earlier rule can't be escaped by a part of its condition that the later one needs too."""
        if hosted not in self._split:
            self._split[hosted] = list(_conjuncts(hosted.rule.if_))
        return self._split[hosted]

    def _catches(self, hosted: Hosted, move: Gambit) -> bool:
        """Whether it is sure to, whatever else the player names."""
        rule, body = hosted.rule, hosted.host in self._b.world.bodies
        if body and hosted.host != move.target and not (hosted.host == move.second and rule.target):
            return False
        aimed = not rule.target or move.target in rule.target or (bool(move.target) and ANY in rule.target)
        return aimed and (not rule.with_ or move.second in rule.with_)

    @cached_property
    def _by_verb(self) -> dict[str, tuple[Hosted, ...]]:
        """The rules that stop or replace an action, whoever does it and whatever is said."""

        def blunt(rule: Rule) -> bool:
            stops = rule.when == "instead" or (rule.when == "before" and any(each.if_ is None for each in rule.refuse))
            return stops and not (rule.by or rule.words or rule.fact or rule.verb or rule.object)

        return grouped((verb, each) for each in self.rules if blunt(each.rule) for verb in each.rule.on)


def _conjuncts(condition: Condition | None) -> Iterator[Condition]:
    for key in sorted(condition.model_fields_set) if condition else ():
        value = getattr(condition, key)
        if key == "all":
            yield from (part for each in value for part in _conjuncts(each))
            continue
        if isinstance(value, dict):
            pieces: list[Any] = [dict([pair]) for pair in value.items()]
        else:
            pieces = [(each,) for each in value] if isinstance(value, tuple) and key not in _ONE_OF else [value]
        yield from (_NOTHING.model_copy(update={key: piece}) for piece in pieces)


def _slots(move: Gambit) -> list[str]:
    filled = {"TARGET": move.target, "SECOND": move.second, "TEXT": move.words or move.facts, "SUM": move.amount}
    return [slot for slot, value in filled.items() if value]


def _order_forms(deed: str, aim: str) -> tuple[str, ...]:
    if not aim:
        return ({"follow": "follow me", "wait": "wait here", "dismiss": "you can go"}.get(deed, deed),)
    return (f"{'go to' if deed == 'go' and aim not in DIRECTIONS else deed} TARGET",)
