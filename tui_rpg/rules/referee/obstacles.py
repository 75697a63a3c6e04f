"""Where an idea reaches the story: what an author says that an obstacle yields to."""

from collections.abc import Mapping

from tui_rpg.english import series
from tui_rpg.perception import serializer
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import describe, knowledge, tracing
from tui_rpg.rules.referee.case import Case
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Failed, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.properties import OPENING, Approach, Yielding
from tui_rpg.world.traces import YIELDED

_TOOLS = {"any": "a tool of some kind", "long": "something long", "sharp": "an edge", "heavy": "something with weight"}


def entry(turn: Turn, id: str | None, approach: Approach) -> Yielding | None:
    """The first that is open now."""
    body = turn.world.bodies.get(id or "")
    for each in body.yields if body else ():
        spent = turn.state.get(YIELDED, f"{id}/{each.id}") and (each.do or each.narrate)
        if approach in each.to and not spent and holds(turn.state, each.if_):
            return each
    return None


def _suits(tool: Piece | None, wanted: str | None) -> bool:
    if tool is None or tool.own or wanted is None:
        return False
    weighty = tool.matter.weight != "light" or (tool.matter.hard and tool.matter.size > 0)
    return {"any": tool.matter.hard, "heavy": weighty}.get(wanted, tool.has(wanted))


def overcome(
    case: Case,
    piece: Piece,
    approach: Approach,
    effort: str,
    result: str,
    stat: str = "might",
    modifiers: Mapping[str, int] | None = None,
) -> bool:
    """Says whether the obstacle yields to this approach, and has done. Raises Failed on a miss.

    `effort` and `result` are sentences: what the player does, and what comes of it if the author doesn't say.
    """
    turn = case.turn
    # What is done to a door's hinge is done to the door. A person's details are only their belongings.
    id = piece.whole if piece.whole in turn.world.things else piece.id
    found = entry(turn, id, approach)
    if found is None or id is None:
        return False
    if case.means and case.means.supposed:
        raise Refused(f"You can find no {case.means.word} here that would be up to the job.")
    thing = turn.world.things.get(id)
    opens = thing is not None and thing.closable and approach in OPENING
    if not (found.do or found.narrate) and (opens and turn.state.get(t.OPEN, id)):
        return False
    if (wanted := found.tool) and not case.find(lambda tool: _suits(tool, wanted)):
        short = f"{case.tool.The} won't do" if case.tool else "Bare hands won't do"
        raise Refused(f"{short} for {piece}. You need {_TOOLS[wanted]}.")
    case.did(f"got the better of {turn.noun(id)}")
    outcome = "success"
    if found.difficulty:
        outcome = case.roll(stat, found.difficulty, modifiers, found.sure, way=case.verb)
    turn.say(effort, quotes=bool(case.attempt.wording and case.attempt.wording in effort))
    if outcome == "failure":
        case.did(f"tried to get the better of {turn.noun(id)}")
        close = f"{piece.is_} not taken in, not by that." if piece.npc else "It very nearly works."
        raise Failed(turn.text(found.miss) or f"{close} Another way of going about it might do better.")
    if opens:
        tracing.clear(turn, id, "wedged")
        turn.state.set(t.LOCKED, id, False)
        turn.state.set(t.OPEN, id, True)
        result = f"{turn.noun(id).does('gives')} way, and {'stand' if turn.noun(id).plural else 'stands'} open."
        case.leave(Piece(**vars(turn.noun(id))), "damaged", f"{turn.noun(id).does('bears')} the marks of a break-in.")
        if turn.state.get(t.OWNER, id):
            case.offend(piece, f"broke into {turn.noun(id)}", 2)
        if inside := serializer.view(turn.state).inside(id):
            result += f" Inside you see {series(describe.item(turn, each) for each in inside)}."
    succeed(turn, id, found, result)
    return True


def succeed(turn: Turn, id: str, found: Yielding, result: str) -> None:
    turn.state.set(YIELDED, f"{id}/{found.id}", True)
    turn.say(turn.text(found.narrate) or result)
    knowledge.progress(turn)
    outer, turn.source = turn.source, id
    try:
        turn.run(found.do)
    finally:
        turn.source = outer
