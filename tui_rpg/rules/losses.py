"""Losing what the story needs: a word of caution beforehand, and what the character knows can no longer be done."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tui_rpg.english import series
from tui_rpg.perception import names, recall, scope
from tui_rpg.perception.conditions import holds
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import NOWHERE, PLAYER, Definition
from tui_rpg.world.script import Condition, Effect, Rule
from tui_rpg.world.state import State
from tui_rpg.world.world import World

Needs = tuple[tuple[str, ...], ...]
"""One way to bring something about: it takes one thing or person from each of these groups."""
_DESTROYING = ("eat", "drink", "break", "burn", "cut", "attack", "throw")
_WHILE_ALIVE = ("topics", "tells", "greeting", "stakes", "reactions")
_TO_THE_LIVING = frozenset(("talk", "ask", "tell", "give", "show", "pay", "confront", "order", "ask_for"))


def kept(state: State) -> list[str]:
    """What the player carries that is marked as needed by the story."""
    return [id for id in scope.exposed(state, PLAYER) if state.world.things[id].keep]


def caution(turn: Turn, carried: Sequence[str]) -> None:
    """For those of them that have just been put down. It is the same in every room, so it gives nothing away."""
    state = turn.state
    chains = {id: set(scope.holders(state, id)) for id in carried}
    left = [id for id, chain in chains.items() if state.here in chain and chain.isdisjoint((PLAYER, *turn.world.npcs))]
    if left:
        it = "it" if len(left) == 1 and not names.plural(state, left[0]) else "them"
        needed = series(names.the(state, id) for id in left)
        turn.say(f"(You may need {needed} yet. Don't leave {it} anywhere that you might not get back to.)", aside=True)


def gone(state: State, id: str) -> bool:
    """Someone whom the character has seen dead, or a thing that they saw the end of and that nothing brings back."""
    if id in state.world.npcs:
        return recall.known_dead(state, id)
    if id not in state.world.things or state.get(t.WHERE, id) is not None or (seen := state.get(t.SEEN, id)) is None:
        return False
    if state.world.things[id].kind == "door" or ("thing", id) in _ways(state.world):
        return False
    missed = seen == "" or (seen == state.here and scope.light(state) != "dark")
    return missed or any(state.get(t.ACTIONS_DONE, f"{verb}/{id}") for verb in _DESTROYING)


def hopeless(state: State, condition: Condition) -> bool:
    """Whether it can never hold again. In doubt, it can."""
    if holds(state, condition):
        return False
    c, npcs = condition, state.world.npcs
    placed = [each for id, holder in c.located.items() if holder != NOWHERE for each in (id, holder)]
    bodies = [*c.has, *c.wearing, *c.here, *c.open, *c.lit, *c.noticed]
    bodies += [id for id in placed if id not in npcs or state.get(t.WHERE, id) != c.located.get(id)]
    bodies += [id for id, wanted in c.attitude.items() if not wanted.accepts(state.get(t.ATTITUDE, id))]
    bodies += [id for id, facts in c.npc_knows.items() if not set(facts) <= set(state.get(t.NPC_FACTS, id))]
    unset = [("flag", name) for name in c.flag if not state.get(t.VARS, name)]
    unset += [("fact", id) for id in (*c.knows, *c.sure) if state.get(t.FACTS, id) is None]
    return (
        any(gone(state, id) for id in bodies)
        or any(_cut_off(state, key) for key in unset)
        or any(hopeless(state, each) for each in c.all)
        or (bool(c.any) and all(hopeless(state, each) for each in c.any))
        or any(each.model_fields_set == {"dead"} and all(gone(state, id) for id in each.dead) for each in c.not_)
    )


def _cut_off(state: State, key: tuple[str, str]) -> bool:
    ways = _ways(state.world).get(key, ())
    return bool(ways) and all(any(all(gone(state, id) for id in group) for group in needs) for needs in ways)


@lru_cache(maxsize=2)
def _ways(world: World) -> dict[tuple[str, str], list[Needs]]:
    """The ways in which the world sets each `flag`, teaches each `fact` and brings each `thing`."""
    found: dict[tuple[str, str], list[Needs]] = defaultdict(list)

    def visit(value: object, needs: Needs, host: str) -> None:
        if isinstance(value, tuple):
            for each in value:
                visit(each, needs, host)
        elif isinstance(value, dict):
            for key, each in value.items():
                if each is world.bodies.get(key):
                    visit(each, ((key,),) * (key in world.things), key)
                else:
                    visit(each, needs, host)
        elif isinstance(value, Definition) and not isinstance(value, Condition):
            if isinstance(value, Rule):
                needs += _rule_needs(world, value, host)
            for outcome in _outcomes(value):
                found[outcome].append(needs)
            for name in value.model_fields_set:
                alive = value is world.npcs.get(host) and name in _WHILE_ALIVE
                visit(getattr(value, name), needs + ((host,),) * alive, host)

    visit(world.definition, (), "")
    for id, fact in world.facts.items():
        if fact.clues or fact.deduced_from:
            found["fact", id].append(())
    return dict(found)


def _rule_needs(world: World, rule: Rule, host: str) -> Needs:
    """A body can still be searched or examined, so only some verbs need someone alive."""
    living = _TO_THE_LIVING.issuperset(rule.on)
    groups = (rule.target, rule.with_, (host,) if host else (), *((id,) for id in (rule.if_.has if rule.if_ else ())))
    return tuple(group for group in groups if group and (living or world.npcs.keys().isdisjoint(group)))


def _outcomes(part: Definition) -> Iterator[tuple[str, str]]:
    if isinstance(part, Effect):
        yield from (("flag", name) for name in (*part.set, *part.add))
        yield from (("fact", id) for id in (*part.learn, *part.witness, *part.rumor))
        yield from (("thing", id) for id in (*part.give, *(id for id, to in part.move.items() if to != NOWHERE)))
    elif not isinstance(part, Rule):
        # Topics, tellings and tools hand over facts and things by these keys.
        yield from (("fact", id) for id in getattr(part, "reveals", ()))
        yield from ((key, id) for key in ("fact", "thing") if isinstance(id := getattr(part, key, None), str))
