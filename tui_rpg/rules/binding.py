"""The validator's last word: an intent may be about only what is perceived, whoever proposed it."""

from dataclasses import replace

from tui_rpg.perception import names
from tui_rpg.perception.views import View
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn, Verb
from tui_rpg.world.directions import DIRECTIONS


def bind(turn: Turn, action: Action, view: View) -> None:
    action.object = noun(turn, action.intent.target, view, action.verb)
    action.second = noun(turn, action.intent.second, view, action.verb)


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
