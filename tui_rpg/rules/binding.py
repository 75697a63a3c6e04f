"""The validator's last word: an intent may be about only what is perceived, whoever proposed it."""

from dataclasses import replace

from tui_rpg.perception import names, serializer
from tui_rpg.perception.views import View
from tui_rpg.rules.carrying_out import matching
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn, Verb
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import ANY


def bind(turn: Turn, action: Action, view: View) -> None:
    action.object = noun(turn, action.intent.target, view, action.verb)
    action.second = noun(turn, action.intent.second, view, action.verb)
    if (
        action.object
        and (thing := whole(turn, action.object))
        and _passes(turn, replace(action, object=thing), action.object)
    ):
        action.object = thing
    if (
        action.second
        and (thing := whole(turn, action.second))
        and _passes(turn, replace(action, second=thing), action.second)
    ):
        action.second = thing
    if action.object is None and action.text:
        action.object = _listener(turn, action, view)


def whole(turn: Turn, part: Noun) -> Noun | None:
    """The thing that it is a detail or a part of."""
    holder = part.seen.holder if part.kind == "detail" and part.seen else None
    return (
        turn.noun(holder, serializer.view(turn.state).by_id.get(holder))
        if holder in turn.world.things and holder
        else None
    )


def _passes(turn: Turn, action: Action, part: Noun) -> bool:
    """Whether this action, on the whole, is what was meant by the same on a part.

    A mere detail passes on only what the whole has its own answer to, so that `eat stalk` doesn't eat the pear.
    """
    assert part.seen and part.seen.holder
    id, grammar = part.seen.holder, action.verb.grammar
    thing = turn.world.things[id]
    if action.verb.on_parts or "looking" in grammar.roles:
        return False
    if any(serializer.part_names(nouns)[0] == part.seen.name for nouns in thing.parts):
        return True
    if thing.closable and grammar.target in ("openable", "closable", "lockable") and action.target.id == id:
        return True
    rules = (found for found in matching(turn, action, "instead") if ANY not in found.rule.on)
    return any(id in (found.host, *found.rule.target, *found.rule.with_) for found in rules)


def _listener(turn: Turn, action: Action, view: View) -> Noun | None:
    """The thing at hand that has a rule for words typed at nothing in particular: `type 1234` beside a keypad."""
    if action.verb.free or not {"addressed", "voiced"}.isdisjoint(action.verb.grammar.roles):
        return None
    things = [turn.noun(e.id, e) for e in view.entities if e.id in turn.world.things and turn.world.things[e.id].rules]
    answers = [
        (not found.rule.words, thing)
        for thing in (None, *things)
        for found in matching(turn, replace(action, object=thing), "instead")
        if thing is None or (thing.id in (found.host, *found.rule.target) and action.verb.name in found.rule.on)
    ]
    return min(answers, key=lambda answer: answer[0])[1] if answers else None


def noun(turn: Turn, id: str | None, view: View, verb: Verb) -> Noun | None:
    if id is None:
        return None
    seen = view.by_id.get(id)
    looking = verb.type in ("look", "move")
    if seen and seen.kind == "lock" and not verb.on_parts:
        seen = view.by_id[seen.holder or ""]
    elif seen and seen.kind == "exit" and seen.door and not looking:
        seen = view.by_id[seen.door]
    if seen and seen.kind in ("exit", "detail", "lock"):
        return Noun(seen.id, seen.kind, seen.the, seen.pronoun, seen=seen)
    if seen:
        return turn.noun(names.real(turn.state, seen.id), seen)
    if id in DIRECTIONS:
        return Noun(id, "exit", f"the way {id}")
    known = next((each for each in view.known if each.id == id), None)
    if known is None:
        raise Asked("You don't know of any such thing. What do you mean?")
    if not verb.far:
        raise Refused(f"You can't see {known.the} here.")
    real = names.real(turn.state, id)
    return replace(turn.noun(real), the=known.the, known=known)
