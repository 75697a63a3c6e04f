"""Moves that fasten: a thing to a fixture, or two things into one."""

from tui_rpg.english import capital, series
from tui_rpg.perception import names
from tui_rpg.rules import moving
from tui_rpg.rules.referee import arranging, obstacles, pieces, showing
from tui_rpg.rules.referee.case import Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Asked, Refused
from tui_rpg.world import matter
from tui_rpg.world import tables as t
from tui_rpg.world.matter import MEDIUM, SMALL
from tui_rpg.world.traces import JOINTS, SHOVES, Joint


def _is_cord(piece: Piece) -> bool:
    return piece.has("flexible") and (piece.has("long") or piece.has("cloth"))


@ruling("tie")
def tie(case: Case) -> None:
    one, other = case.it("tie"), case.place or case.tool
    person = next((each for each in (one, other) if each and each.npc), None)
    cord = next((each for each in (case.tool, one, case.place) if each and _is_cord(each)), None)
    if person:
        if cord is None and not case.find(_is_cord):
            raise Refused(f"You have nothing to tie {person} with, even supposing that {person} stood for it.")
        return arranging.manhandle(case, person, "tie up")
    if other is None and case.link in ("on", "up") and not one.thing:
        return showing.gesture(case)
    if other is None:
        if not (_is_cord(one) or (one.sort == "scenery" and one.has("unplaced"))):
            raise Asked(f"Say what you want to fasten {one} to.")
        case.take(one) if one.loose else case.touch(one)
        case.say(case.effort(f"You tie a good firm knot in {one}."))
        case.leave(one, "shaped", f"There is a knot in {one}.")
        return case.did(f"knotted {one}", "gesture")
    if one.id == other.id:
        raise Refused(f"{one.is_} as close to {one.it}self as can be.".replace("themself", "themselves"))
    if one.loose and other.loose:
        return join(case, one, other)
    if other.own or one.own:
        worn = one if other.own else other
        if worn.own or worn.matter.size > MEDIUM or worn.has("fixed"):
            return showing.gesture(case)
        case.take(worn)
        case.say(f"You fasten {worn} about you, where you can get at {worn.it}.")
        return case.did(f"fastened {worn} on", "gesture")
    light, anchor = (other, one) if other.loose or other is cord else (one, other)
    case.touch(anchor)
    if not light.loose and light is not cord and cord is None and light.matter.size > SMALL:
        raise Refused(f"It would take a good length of rope to tie {light} to {anchor}, and you have named none.")
    if light.loose or light is cord:
        case.take(light)
    if obstacles.overcome(case, anchor, "jamming", f"You lash {light} to {anchor}.", "It holds.", "perception"):
        return case.put_down(light)
    case.put_down(light)
    case.say(f"You make {light} fast to {anchor}, and give it a tug. It holds.", f"You lash {light} to {anchor}.")
    if anchor.thing and anchor.thing.closable and light is cord and not case.turn.state.get(t.OPEN, anchor.id):
        case.turn.state.set(SHOVES, anchor.id, 0)
        case.leave(anchor, "wedged", f"{anchor.is_} tied shut with {light}.", light)
    else:
        case.leave(anchor, "tied", f"{capital(light.a)} {'are' if light.plural else 'is'} tied to {anchor}.", light)
    return case.did(f"tied {light} to {anchor}")


def join(case: Case, one: Piece, other: Piece) -> None:
    """The smaller is fastened to the larger, and the two go by a new name."""
    turn, state = case.turn, case.turn.state
    part, host = sorted((one, other), key=lambda each: (each.has("long") and each.matter.hard, each.matter.size))
    joined = {*state.rows(JOINTS), *(joint.part for joint in state.rows(JOINTS).values() if joint)}
    if busy := next((each for each in (host, part) if each.id in joined), None):
        raise Refused(f"{busy.is_} part of a contraption already. Take that apart first.")
    if box := next((each for each in (host, part) if each.kind in ("container", "surface")), None):
        if part.kind in ("container", "surface"):
            raise Refused(f"{box.is_} too awkward a shape to fasten to anything. You could put things in {box.it}.")
        part, host = host, part
    case.take(host)
    case.take(part)
    pole = host.has("long") and host.matter.hard
    made = "spear" if pole and part.has("sharp") else "flail" if pole and _is_cord(part) else ""
    name = f"makeshift {made}" if made else f"{host.word} with {names.a(state, part.id)} attached"
    binding = next((each for each in (case.tool, part, host) if each and _is_cord(each)), None)
    how = "" if binding in (part, host) else f" with {binding or 'a thread pulled from your hem'}"
    moving.place(turn, part.id, host.id)
    state.set(JOINTS, host.id, Joint(part.id, name))
    case.say(f"You bind {part} to {host}{how}. You now have {names.a(state, host.id)}, which you can take apart again.")
    case.did(f"fastened {part} to {host}")


@ruling("combine")
def combine(case: Case) -> None:
    one, other = case.subject, case.place or case.tool
    if (
        case.attempt.wording
        and case.attempt.text
        and not any(each and each.loose for each in (one, other))
        and matter.is_modest(case.attempt.text)
    ):
        return showing.gesture(case)
    if one is None:
        have = series(each.the for each in pieces.at_hand(case.turn)[:4]) or "empty hands"
        raise Refused(f"You would need something to make that from, and what you have is {have}.")
    if one.npc or (case.verb == "turn" and not case.attempt.text):
        return showing.gesture(case)
    if other is None:
        if one.has("flexible"):
            return arranging.shape(case)
        raise Refused(f"{one.The} alone won't make that. You would need something to join to {one.it}.")
    hoped = case.attempt.text.strip("“”")
    if hoped and not (one.loose and other.loose):
        raise Refused(
            f"You can see no way to get that from {one} and {other}. Two things in hand could be tied together."
        )
    case.place = other
    tie(case)
    return case.echo(f"It is as near to {hoped} as you are going to get.") if hoped else None
