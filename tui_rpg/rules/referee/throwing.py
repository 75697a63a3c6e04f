"""Throwing things, which only deep water keeps."""

from tui_rpg.perception import scope
from tui_rpg.rules import character, moving
from tui_rpg.rules.referee import harming, obstacles, pieces, showing
from tui_rpg.rules.referee.case import FAIR, Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Refused
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.matter import LARGE, SMALL
from tui_rpg.world.traces import FETCHED


@ruling("throw")
def throw(case: Case) -> None:
    missile, mark, turn = case.it("throw"), case.place, case.turn
    if missile.npc and mark and case.verb == "play":
        missile, mark, case.link = mark, missile, "to"
    if mark is None and case.link == "in" and not missile.own:
        mark = next((each for each in pieces.around(turn) if each.has("deep")), None)
    if missile.own and missile.sort != "clothes":
        case.subject = mark
        return harming.force(case)
    if missile.sort == "clothes":
        raise Refused(f"You would only have to go and fetch {missile} again, and you are wearing {missile.it}.")
    if missile.npc or missile.has("fixed") or (missile.matter.weight != "light" and not missile.loose):
        raise Refused(f"You can't so much as lift {missile}, let alone throw {missile.it}.")
    if missile.thing and not missile.loose:
        raise Refused(f"{missile.is_} too unwieldy to throw.")
    case.take(missile)
    if missile.sort == "stuff" and missile.word in pieces.COINS:
        part_with_a_coin(case, 0 if _is_caught(case) else 1)
    if missile.loose and turn.state.get(t.WORN, missile.id):
        turn.state.set(t.WORN, missile.id, False)
    case.did(f"threw {missile}" + (f" at {mark}" if mark else ""))
    past = (
        case.link in ("over", "through", "past", "across", "beyond") and mark is not None and mark.matter.size >= LARGE
    )
    if (
        mark is None
        or mark.has("far", "ground")
        or mark.own
        or (past and not (mark.npc or mark.matter.brittle or missile.has("rope")))
    ):
        return _lob(case, missile)
    if mark.has("deep"):
        case.warn(missile, "be the last you saw of")
        case.say(f"You send {missile} sailing into {mark}, and that is the last of {missile.it}.")
        case.loud = True
        return case.destroy(missile) if missile.thing else None
    if mark.npc and scope.awake(turn.state, mark.id) and (case.link == "to" or _is_friendly(case)):
        case.did(f"tossed {missile} to {mark}", "gesture")
        return case.say(f"You toss {missile} to {mark}, who catches {missile.it} and tosses {missile.it} back.")
    if mark.npc and scope.awake(turn.state, mark.id):
        return _pelt(case, missile, mark)
    case.subject, case.means = mark, missile
    effort = f"You take aim, and let fly at {mark} with {missile}."
    if mark.has("creature", "folk") and not mark.thing:
        case.put_down(missile)
        return case.say(f"{effort} {mark.does('dodges')}, and {'let' if mark.plural else 'lets'} you hear about it.")
    if case.link in ("in", "into", "on", "onto") and mark.has("flame") and not missile.thing:
        return case.say(f"{case.deed(f'feed {missile} to {mark}')} Sparks fly up, and the heat grows a little.")
    if obstacles.overcome(case, mark, "reach", effort, f"You knock {mark} down.", "perception"):
        bring_down(case, mark)
    elif not (missile.matter.hard and obstacles.overcome(case, mark, "force", effort, f"{mark.does('gives')} way.")):
        _hit(case, missile, mark, effort)
    if missile.loose and turn.state.get(t.WHERE, missile.id) == PLAYER:
        case.put_down(missile)
    return None


def part_with_a_coin(case: Case, count: int = 1) -> None:
    if not case.turn.state.get(t.MONEY):
        raise Refused(f"You haven't a coin to {case.verb}.")
    character.change_money(case.turn, -count)


def bring_down(case: Case, piece: Piece) -> None:
    state = case.turn.state
    if piece.loose and piece.thing and piece.thing.distant:
        state.set(FETCHED, piece.id, True)
        if scope.room_of(state, piece.id) == state.here and not scope.carried(state, piece.id):
            moving.place(case.turn, piece.id, state.here)


def _is_friendly(case: Case) -> bool:
    return case.verb in ("toss", "lob") and case.attempt.purpose == "discovery"


def _is_caught(case: Case) -> bool:
    coin = case.verb == "toss" and case.subject is not None and case.subject.word.endswith(pieces.COINS)
    return case.place.word == "air" if case.place else case.link == "up" or (coin and not case.link)


def _lob(case: Case, missile: Piece) -> None:
    if missile.has("smear", "wet") and not missile.loose:
        return case.say(f"You fling {missile} about. It hangs in the air a moment, and settles on everything.")
    if _is_caught(case):
        case.say(f"You toss {missile} up, and catch {missile.it} again.")
        showing.sequel(case)
        return None
    if case.is_elaborate:
        case.say(f"{case.deed('')} You hear {missile.it} land, a little way off.")
    else:
        case.say(
            f"You throw {missile}, and watch {missile.it} come down a little way off.",
            f"You send {missile} through the air, to land a few yards away.",
        )
    case.loud = True
    return case.put_down(missile)


def _pelt(case: Case, missile: Piece, mark: Piece) -> None:
    case.put_down(missile)
    case.action.victim = mark.id
    hurts = missile.matter.hard and missile.matter.size >= SMALL
    case.did(f"threw {missile} at {mark}", "attack")
    case.action.deed = ("attack" if hurts or missile.loose else "rudeness", case.action.past, -1)
    case.noise()
    if missile.loose or hurts:
        return case.say(f"You throw {missile} at {mark}, who dodges.")
    return case.say(f"You throw {missile} at {mark}, and score a hit. It does no harm, except to {mark}'s temper.")


def _hit(case: Case, missile: Piece, mark: Piece, effort: str) -> None:
    far = mark.has("high") or bool(mark.seen and mark.seen.distant)
    if (far or (mark.matter.size <= SMALL and not mark.has("smear"))) and case.roll(
        "perception", FAIR, sure=False, way=str(case.turn.state.get(t.TICK))
    ) == "failure":
        case.put_down(missile)
        raise case.miss(case.action.past, f"{effort} It goes wide, and lands with a clatter.")
    case.noise()
    if missile.has("smear") and not far:
        case.leave(mark, "smeared", f"{mark.is_} spattered with {missile.a}.")
        case.say(f"{effort} It lands with a splat, and sticks.")
    elif mark.matter.brittle and missile.matter.hard and not far and not pieces.bearer(case.turn, mark):
        case.leave(mark, "damaged", f"{mark.is_} starred with cracks.")
        case.say(f"{effort} A star of cracks spreads from where it strikes.")
        case.offend(mark, f"cracked {mark}", 2, "attack")
    else:
        sound = harming.sound_of(mark) if missile.matter.hard else "hardly a sound"
        case.say(f"{effort} It strikes with {sound}, and drops to the ground.")
