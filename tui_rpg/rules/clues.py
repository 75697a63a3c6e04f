"""A close look by any fitting means teaches what examining would."""

from tui_rpg.perception import scope
from tui_rpg.rules.carrying_out import carry_out
from tui_rpg.rules.turn import Action, Noun, Turn
from tui_rpg.world import tables as t


def close_look(turn: Turn, noun: Noun) -> bool:
    """Examines or reads it, if that has anything left to teach. Says whether it had."""
    body = turn.world.bodies.get(noun.id)
    if not (body and noun.seen) or scope.light(turn.state) == "dark":
        return False
    learned = (turn.state.get(t.FACTS, fact) for fact in body.reveals)
    if all(each and (each.visibility != "rumored" or each.disproved) for each in learned):
        return False
    carry_out(turn, Action(turn.verbs["read" if noun.thing and noun.thing.text else "examine"], noun))
    return True
