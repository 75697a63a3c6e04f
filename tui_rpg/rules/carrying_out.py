"""Carries out one action: reach, implicit steps, the world's rules, and then the verb's own effect."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tui_rpg.perception import names, scope, traces
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import borrowing, listening, orders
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
    if action.actor != PLAYER:
        _leave_to_the_player(turn, action, after)
    for found in list(matching(turn, action, "before")):
        _follow(turn, action, found)
        listening.hear_again(turn, action)
    if replacement := next(matching(turn, action, "instead"), None):
        _follow(turn, action, replacement)
    else:
        for noun in nouns if verb.touches else ():
            if traces.distant(turn.state, noun.id):
                raise Refused(f"{noun.is_} out of reach.")
        if action.actor != PLAYER and not verb.anyone:
            raise Failed(f"{turn.doer.does('tries', 'try')}, and nothing comes of it.")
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
    action = Action(turn.verbs[verb], target, second, actor=turn.actor, implicit=True)
    if turn.actor != PLAYER:
        return carry_out(turn, action)
    turn.say(f"(first {aside})", aside=True)
    place = len(turn.messages) - 1
    try:
        return carry_out(turn, action)
    except Failed:
        del turn.messages[place]
        raise


def one(turn: Turn) -> str:
    """Who can't, in a refusal: `not something you can open`."""
    return "you" if turn.actor == PLAYER else "anyone"


def hold(turn: Turn, noun: Noun) -> None:
    """Gets something into the actor's hands. Never by an implicit theft."""
    if noun.thing and turn.state.get(t.WHERE, noun.id) == turn.actor:
        return
    if noun.thing and turn.state.get(t.OWNER, noun.id) and not scope.carried(turn.state, noun.id, turn.actor):
        yours = f"not yours. You would have to take {noun.it} first"
        raise Refused(f"{noun.is_} {yours if turn.actor == PLAYER else 'the property of someone else'}.")
    first(turn, "take", f"taking {noun}", noun)
    if not noun.thing or turn.state.get(t.WHERE, noun.id) != turn.actor:
        raise Failed("")


def matching(turn: Turn, action: Action, when: str) -> Iterator[Found]:
    """The rules for this action, nearest first. An `after` rule's condition is left until afterwards."""
    # Someone with a stake on a bribe can turn down a tip, and still be tempted.
    stakes = action.object.npc.stakes if action.object and action.object.npc else ()
    verbs = {action.verb.name, ANY, *(() if any(action.verb.name in s.on for s in stakes) else action.verb.like)}
    if action.verb.free:
        verbs.remove(ANY)
    for found in _candidates(turn, action.object, action.second):
        fits = found.rule.when == when and verbs.intersection(found.rule.on) and _is_for(action, found)
        if fits and (bound := _bound(turn, action, found)) and (when == "after" or _applies(turn, bound)):
            yield bound


def rule_verb(turn: Turn, target: Noun, tool: Noun) -> str | None:
    """The verb of a rule that does something to the target with this tool, for `use TOOL on TARGET`."""
    for found in _candidates(turn, target, tool):
        rule = found.rule
        if rule.when == "instead" and tool.id in rule.with_:
            for name in rule.on:
                if name in turn.verbs and any(
                    matching(turn, Action(turn.verbs[name], target, tool, actor=turn.actor), "instead")
                ):
                    return name
    return None


def _is_for(action: Action, found: Found) -> bool:
    """A rule that names nobody binds a character if it bars the way, or is about this very thing."""
    rule = found.rule
    if rule.by:
        return action.actor in rule.by or ANY in rule.by
    if action.actor == PLAYER:
        return True
    particular = found.host is not None or (bool(rule.target) and ANY not in rule.target)
    if rule.refuse or rule.when == "instead":
        return particular or ANY not in rule.on
    return particular and action.verb.type != "move"


def _leave_to_the_player(turn: Turn, action: Action, after: list[Found]) -> None:
    """A character neither slips past a rule that is the player's own, nor takes what it has to give."""
    due = [*matching(turn, action, "before"), *list(matching(turn, action, "instead"))[:1]]
    for found in (*due, *after):
        spent = found.rule.once and turn.counted(t.RULES_USED, found.key)
        if not (found.rule.by or spent or borrowing.suits_anyone(found.rule)):
            raise Refused("That is something you will have to do yourself.")


def _candidates(turn: Turn, *nouns: Noun | None) -> Iterator[Found]:
    world = turn.world
    for host in dict.fromkeys(noun.id for noun in nouns if noun and noun.id in world.bodies):
        yield from (Found(f"{host}/{rule.id}", rule, host) for rule in world.bodies[host].rules)
    here = turn.room
    yield from (Found(f"{here}/{rule.id}", rule, None) for rule in world.rooms[here].rules)
    yield from (Found(f"/{rule.id}", rule, None) for rule in world.definition.rules)


def _bound(turn: Turn, action: Action, found: Found) -> Found | None:
    rule = found.rule
    target, second = (noun.id if noun else None for noun in (action.object, action.second))
    if rule.target and not (target in rule.target or (target and ANY in rule.target)):
        return None
    if found.host and found.host != target and not rule.target and found.host not in rule.with_:
        return None
    if not (listening.hears(turn, rule, action) and _is_ordered(turn, rule, action)):
        return None
    if not rule.with_ or second in rule.with_:
        return found
    at_hand = scope.exposed(turn.state, action.actor) if second is None else ()
    tool = next((id for id in rule.with_ if id in at_hand), None)
    return replace(found, tool=tool) if tool else None


def _is_ordered(turn: Turn, rule: Rule, action: Action) -> bool:
    if not (rule.verb or rule.object):
        return True
    objects = [names.handle(turn.state, id) for id in rule.object]
    return any(orders.fits(step, rule.verb, objects) for step in orders.steps(action.intent))


def _applies(turn: Turn, found: Found) -> bool:
    spent = found.rule.once and turn.counted(t.RULES_USED, found.key)
    return not spent and holds(turn.state, found.rule.if_, turn.actor)


def _follow(turn: Turn, action: Action, found: Found) -> None:
    rule = found.rule
    tool = None if action.verb.holds else action.second  # with the target in hand, the second is where it goes
    if found.tool:
        action.second = turn.noun(found.tool)
        turn.say(f"(with {action.second})" if action.actor == PLAYER else "", aside=True)
    elif rule.with_ and rule.when != "after" and tool and tool.thing and tool.thing.takeable:
        hold(turn, tool)
    actor = "you" if action.actor == PLAYER else str(turn.doer)
    fills = {"target": str(action.object or ""), "second": str(action.second or ""), "actor": actor}
    borrowed = action.actor != PLAYER and not rule.by
    refusal = turn.text(rule.refuse, **fills)
    if refusal and borrowed:
        refusal = borrowing.retold(refusal) or f"{turn.doer.The} can't manage it."
    if refusal and not (rule.do or rule.narrate or rule.once):
        raise Refused(refusal)
    if rule.once:
        turn.count(t.RULES_USED, found.key)
    turn.say(refusal)
    narration = turn.text(rule.narrate, **fills)
    if borrowed and rule.when == "instead" and not refusal and action.verb.type != "move":
        turn.say(_deed(turn, action))
    turn.say(borrowing.retold(narration) if borrowed else narration)
    outer, turn.source = turn.source, found.host or turn.source
    try:
        turn.run(rule.do)
    finally:
        turn.source = outer
    if refusal:
        raise Failed("")


def _deed(turn: Turn, action: Action) -> str:
    """`Juno pushes the button.`"""
    verb, *rest = action.verb.name.split("_")
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else "s"
    return " ".join(filter(None, (turn.doer.does(verb + ending, verb), *rest, str(action.object or "")))) + "."
