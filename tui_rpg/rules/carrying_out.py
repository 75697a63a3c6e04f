"""Carries out one action: reach, implicit steps, the world's rules, and then the verb's own effect."""

from collections.abc import Iterator
from dataclasses import dataclass

from tui_rpg.perception import scope, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import listening
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import ANY, PLAYER
from tui_rpg.world.script import Rule


@dataclass(frozen=True)
class Found:
    key: str
    rule: Rule
    host: str | None
    """The thing or NPC that it is written on."""
    tool: str | None = None
    """A held thing that it needs and the player did not name."""


def carry_out(turn: Turn, action: Action) -> None:
    """Raises Refused or Failed if it doesn't succeed."""
    verb = action.verb
    nouns = [noun for noun in (action.object, action.second) if noun and noun.id in turn.world.bodies]
    for noun in nouns if verb.touches else ():
        if barrier := scope.barrier(turn.state, noun.id):
            raise Refused(f"{turn.noun(barrier).is_} closed, with {noun} inside.")
    if verb.holds and action.object and action.object.thing and action.object.thing.takeable:
        hold(turn, action.object)
    after = list(matching(turn, action, "after"))
    for found in list(matching(turn, action, "before")):
        _follow(turn, action, found)
    if replacement := next(matching(turn, action, "instead"), None):
        _follow(turn, action, replacement)
    else:
        for noun in nouns if verb.touches else ():
            if turn.world.bodies[noun.id].distant:
                raise Refused(f"{noun.is_} out of reach.")
        verb.perform(turn, action)
    for found in after:
        if _applies(turn, found):
            _follow(turn, action, found)


def instead(turn: Turn, action: Action, verb: str, target: Noun | None = None, second: Noun | None = None) -> None:
    """Hands the action over to another verb, which is then what it is recorded as."""
    action.verb, action.object, action.second = turn.verbs[verb], target, second
    carry_out(turn, action)


def first(turn: Turn, verb: str, aside: str, target: Noun, second: Noun | None = None) -> None:
    """An announced implicit step. `aside` follows "first": `taking the key`."""
    turn.say(f"(first {aside})", aside=True)
    place = len(turn.messages) - 1
    try:
        carry_out(turn, Action(turn.verbs[verb], target, second, implicit=True))
    except Failed:
        del turn.messages[place]
        raise


def hold(turn: Turn, noun: Noun) -> None:
    """Gets something into the player's hands. Never by an implicit theft."""
    if turn.state.get(t.WHERE, noun.id) == PLAYER if noun.thing else False:
        return
    if noun.thing and turn.state.get(t.OWNER, noun.id) and not scope.carried(turn.state, noun.id):
        raise Refused(f"{noun.is_} not yours. You would have to take {noun.it} first.")
    first(turn, "take", f"taking {noun}", noun)
    if not noun.thing or turn.state.get(t.WHERE, noun.id) != PLAYER:
        raise Failed("")


def matching(turn: Turn, action: Action, when: str) -> Iterator[Found]:
    """The rules for this action, nearest first. An `after` rule's condition is left until afterwards."""
    verbs = {action.verb.name, *action.verb.like, ANY}
    if action.verb.free:
        verbs.remove(ANY)
    for found in _candidates(turn, action.object, action.second):
        fits = found.rule.when == when and verbs.intersection(found.rule.on)
        if fits and (bound := _bound(turn, action, found)) and (when == "after" or _applies(turn, bound)):
            yield bound


def rule_verb(turn: Turn, target: Noun, tool: Noun) -> str | None:
    """The verb of a rule that does something to the target with this tool, for `use TOOL on TARGET`."""
    for found in _candidates(turn, target, tool):
        rule = found.rule
        if rule.when == "instead" and tool.id in rule.with_:
            for name in rule.on:
                if name in turn.verbs and any(matching(turn, Action(turn.verbs[name], target, tool), "instead")):
                    return name
    return None


def _candidates(turn: Turn, *nouns: Noun | None) -> Iterator[Found]:
    world = turn.world
    for host in dict.fromkeys(noun.id for noun in nouns if noun and noun.id in world.bodies):
        yield from (Found(f"{host}/{rule.id}", rule, host) for rule in world.bodies[host].rules)
    here = turn.state.here
    yield from (Found(f"{here}/{rule.id}", rule, None) for rule in world.rooms[here].rules)
    yield from (Found(f"/{rule.id}", rule, None) for rule in world.definition.rules)


def _bound(turn: Turn, action: Action, found: Found) -> Found | None:
    rule = found.rule
    target, second = (noun.id if noun else None for noun in (action.object, action.second))
    if rule.target and not (target in rule.target or (target and ANY in rule.target)):
        return None
    if found.host and found.host != target and not rule.target and found.host not in rule.with_:
        return None
    if not listening.hears(turn, rule, action):
        return None
    if not rule.with_ or second in rule.with_:
        return found
    at_hand = ways.in_scope(turn.state) if second is None else ()
    tool = next((id for id in rule.with_ if id in at_hand and scope.carried(turn.state, id)), None)
    return Found(found.key, rule, found.host, tool) if tool else None


def _applies(turn: Turn, found: Found) -> bool:
    return not (found.rule.once and turn.counted(t.RULES_USED, found.key)) and holds(turn.state, found.rule.if_)


def _follow(turn: Turn, action: Action, found: Found) -> None:
    rule = found.rule
    tool = None if action.verb.holds else action.second  # with the target in hand, the second is where it goes
    if found.tool:
        action.second = turn.noun(found.tool)
        turn.say(f"(with {action.second})", aside=True)
    elif rule.with_ and rule.when != "after" and tool and tool.thing and tool.thing.takeable:
        hold(turn, tool)
    fills = {"target": str(action.object or ""), "second": str(action.second or "")}
    refusal = turn.text(rule.refuse, **fills)
    if refusal and not (rule.do or rule.narrate or rule.once):
        raise Refused(refusal)
    if rule.once:
        turn.count(t.RULES_USED, found.key)
    turn.say(refusal)
    turn.say(turn.text(rule.narrate, **fills))
    outer, turn.source = turn.source, found.host or turn.source
    try:
        turn.run(rule.do)
    finally:
        turn.source = outer
    if refusal:
        raise Failed("")
