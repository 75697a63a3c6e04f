"""Moves that put things where they were not: shifting, toppling, folding, wedging, covering, and undoing all that."""

from tui_rpg.english import capital, series
from tui_rpg.perception import scope, serializer, ways
from tui_rpg.rules import moving, tracing
from tui_rpg.rules.carrying_out import first, instead
from tui_rpg.rules.referee import harming, obstacles, pieces, showing, throwing
from tui_rpg.rules.referee.case import EASY, FAIR, Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Asked, Refused
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.matter import LARGE, MEDIUM, SMALL, TINY
from tui_rpg.world.traces import JOINTS, PERCH, SHOVES, TRACES, UNFOOLED

_BESIDE = {"to": "beside", "toward": "near", "into": "against", "onto": "on", "at": "beside", "from": "away from",
           "off": "away from", "": "beside", "out": "away from", "with": "beside"}  # fmt: skip
_AT_REST = {"into": "in", "onto": "on", "to": "on", "": "by", "through": "beyond"}


def _where(case: Case) -> str:
    return f"{_BESIDE.get(case.link, case.link)} {case.place}"


def manhandle(case: Case, person: Piece, what: str) -> None:
    """Laying hands on somebody, short of a fight."""
    if not scope.awake(case.turn.state, person.id):
        raise Refused(f"{person.is_} a dead weight, and you think better of trying to {what} {person.it}.")
    case.offend(person, f"laid hands on {person}")
    effort = case.effort(f"You try to {what} {person}.", sure=False)
    raise case.fail(
        f"{effort} {person.does('sees')} it coming, and will not be handled like that.",
        f"{effort} {person.does('shakes')} you off, and will not be handled like that.",
    )


def _effort(case: Case, piece: Piece, *heavily: str) -> str:
    plain = case.vary(*heavily) if piece.matter.size > SMALL else f"You give {piece} a sharp tug."
    return case.effort(plain, sure=piece.matter.weight == "light" and not piece.has("fixed"))


def _shiftable(case: Case, piece: Piece, effort: str) -> bool:
    """Refuses what can't be shifted. False if that settles it: an obstacle has yielded, or a hanging been lifted."""
    case.disturb(piece)
    if case.tool:
        case.take(case.tool)
    if obstacles.overcome(
        case, piece, "force", effort, f"{piece.does('gives')} way.", "might", case.help_from("lever")
    ):
        return False
    if piece.has("liquid", "smear") and not piece.loose:
        raise Refused(f"There is nothing about {piece} to get a grip on.")
    if piece.has("fixed") and piece.matter.material == "cloth" and case.attempt.move != "topple":
        case.say(f"You hold {piece} aside.")
        instead(case.turn, case.action, "search", case.turn.noun(piece.id, piece.seen) if piece.thing else None)
        return False
    if piece.has("fixed") or piece.matter.weight == "immense":
        why = "fixed where " + ("they are" if piece.plural else "it is") if piece.has("fixed") else "far too heavy"
        why = "no more to be moved than the ground is" if piece.matter.size > LARGE else why
        raise case.miss(f"heaved at {piece}", f"{effort} {piece.does('does', 'do')} not budge, being {why}.")
    if case.turn.state.get(PERCH) == piece.the:
        case.turn.say(f"(first getting down from {piece})", aside=True)
        case.turn.state.set(PERCH, "", "")
    return True


@ruling("move")
def move(case: Case) -> None:
    piece, to = case.it("move"), case.place
    if piece.npc:
        return manhandle(case, piece, "shove" if case.verb in ("move", "push", "shove") else "manhandle")
    if piece.own or (piece.kind == "exit" and case.attempt.wording):
        return showing.gesture(case)
    if to and to.kind == "door" and piece.matter.size >= MEDIUM and not piece.has("fixed"):
        case.subject, case.means, case.place = to, piece, None
        return wedge(case)
    if piece.kind == "door" and not case.turn.state.get(t.OPEN, piece.id):
        return harming.force(case)
    if not piece.thing and piece.matter.size <= SMALL and not piece.has("fixed") and case.attempt.wording:
        case.touch(piece)
        if not obstacles.entry(case.turn, piece.whole, "force"):
            case.echo(case.deed(""))
            case.did(f"shifted {piece}", "gesture")
            if piece.has("rope"):
                return case.say(f"{piece.does('comes')} taut, and no further.")
            return showing.glance(case)
    effort = _effort(case, piece, f"You put your back into shifting {piece}.", f"You get a grip on {piece}, and heave.")
    if not _shiftable(case, piece, effort):
        return None
    hard = piece.matter.weight == "heavy" and piece.matter.size >= LARGE and not piece.has("wheels", "seat")
    if hard and case.roll("might", FAIR, case.help_from("lever")) == "failure":
        case.noise()
        raise case.miss(f"heaved at {piece}", f"{effort} {piece.does('grates')} an inch, loudly, and no further.")
    if to and to.kind == "exit":
        raise Refused(f"You could shift {piece} about here, but you would never get {piece.it} all that way.")
    how = "wheel" if piece.has("wheels") else "slide" if piece.matter.size <= SMALL else "drag"
    where = _where(case) if to and to.id != piece.id else "a few feet to one side"
    if piece.loose and scope.carried(case.turn.state, piece.id) and not to:
        return case.say(f"You shift {piece} from one hand to the other.")
    case.put_down(piece)
    case.echo(case.deed(f"{how} {piece} {where}") if to else case.effort(f"You {how} {piece} {where}."))
    if piece.matter.weight == "heavy":
        case.say("It takes some doing.", "It is heavy going, but you get there.")
    case.leave(piece, "moved", f"{piece.does('has', 'have')} been moved {where}.")
    return case.offend(piece, f"shifted {piece}", 0)


@ruling("lift")
def lift(case: Case) -> None:
    piece = case.it("lift")
    if case.bears(piece, "toppled"):
        return restore(case)
    if piece.npc or piece.own or (case.place and piece.matter.size >= MEDIUM and not case.place.own):
        return move(case)
    if piece.sort == "stuff" or (piece.has("smear") and piece.whole is None):
        case.did(f"picked up {piece}", "gesture")
        return case.say(f"You get hold of {piece}. There is more here whenever you have a use for it.")
    if not piece.thing and piece.matter.size <= SMALL and not piece.has("fixed") and case.attempt.prelude:
        case.touch(piece)
        case.did(f"picked up {piece}", "gesture")
        return case.echo(case.deed(f"pick up {piece}"))
    if case.attempt.prelude and case.verb in ("grab", "take"):
        case.touch(piece)
        case.did(f"took hold of {piece}", "gesture")
        return case.say(f"You take hold of {piece}.")
    effort = case.effort(f"You get a grip on {piece}, and try the weight.", sure=False)
    if not _shiftable(case, piece, effort):
        return None
    case.did(f"lifted {piece}")
    if piece.matter.weight == "light" and case.attempt.prelude:
        return case.echo(case.deed(f"pick up {piece}"))
    if piece.matter.weight == "light":
        return case.say(f"You pick up {piece}, but have no reason to carry {piece.it} off, and put {piece.it} back.")
    return case.say(f"{effort} You can raise one end, and could drag {piece.it} about, but not carry {piece.it} off.")


@ruling("topple")
def topple(case: Case) -> None:
    piece, turn = case.it("knock over"), case.turn
    if piece.npc:
        return manhandle(case, piece, "trip" if case.verb == "trip" else "knock down")
    if piece.own:
        return showing.feign(case)
    if piece.kind == "door":
        return harming.force(case)
    if case.bears(piece, "toppled"):
        raise Refused(f"{piece.is_} over already.")
    effort = _effort(case, piece, f"You set your shoulder to {piece}.", f"You get your hands under {piece}, and heave.")
    if not _shiftable(case, piece, effort):
        return None
    if case.link in ("off", "onto") and piece.matter.size <= SMALL:
        case.put_down(piece)
        case.say(f"With a sweep of your arm you send {piece} to the floor.")
        case.leave(piece, "toppled", f"{piece.does('lies')} on the floor.")
        case.noise()
        return case.offend(piece, f"knocked {piece} to the floor")
    if piece.has("flexible") and not piece.has("seat", "long"):
        case.say(f"You give {piece} a tug, and down {piece.pronoun} {'come' if piece.plural else 'comes'} in a heap.")
        case.put_down(piece)
        case.leave(piece, "toppled", f"{piece.does('lies')} in a heap.")
        return case.offend(piece, f"pulled down {piece}")
    heavy = piece.matter.weight == "heavy"
    if heavy and case.roll("might", EASY + (piece.matter.size >= LARGE), case.help_from("lever")) == "failure":
        case.noise()
        case.offend(piece, f"tried to knock over {piece}")
        case.leave(piece, "moved", f"{piece.does('stands')} askew.")
        raise case.fail(f"{effort} {piece.does('tilts')}, only to come down again askew, with a bang.")
    case.put_down(piece)
    view = serializer.view(turn.state)
    holder = piece.thing and turn.state.get(t.OPEN, piece.id)
    spilt = [each for each in view.inside(piece.id) if each.portable and not each.distant] if holder else []
    for each in spilt:
        case.disturb(pieces.seen(turn, each))
        if turn.state.get(t.WHERE, each.id) == piece.id:
            moving.place(turn, each.id, turn.state.here)
    mess = f" {capital(series(each.the for each in spilt))} will have to be picked up." if spilt else ""
    if heavy or piece.matter.size >= MEDIUM:
        case.noise()
        case.say(
            f"{effort} Over {piece.pronoun} {'go' if piece.plural else 'goes'}, with a tremendous crash.{mess}",
            f"{effort} There is a crash that turns every head.{mess}",
        )
    else:
        case.say(f"{case.effort(f'You tip {piece} over.')}{mess}")
    tracing.clear(turn, piece.id, "moved")
    case.leave(piece, "toppled", f"{piece.does('lies')} overturned.")
    return case.offend(piece, f"knocked over {piece}", 2, "attack" if case.loud else "use_item")


@ruling("place")
def place(case: Case) -> None:
    piece, spot, turn = case.it("put somewhere"), case.place, case.turn
    if piece.sort == "clothes" and spot and not spot.own:
        case.subject, case.means = spot, piece
        return cover(case)
    if piece.own:
        return showing.gesture(case)
    if spot and spot.id == piece.id and not piece.loose:
        return showing.gesture(case)
    if not piece.loose and piece.matter.size >= MEDIUM:
        return (
            showing.gesture(case) if piece.has("unplaced") and not piece.thing and case.link != "under" else move(case)
        )
    case.take(piece)
    if spot and case.link in ("from", "out") and not piece.thing:
        return showing.gesture(case)
    if spot and case.link == "off":
        case.place = None
        return throwing.throw(case)
    if spot is None and piece.loose and (case.means or "your" in case.attempt.wording.split()[2:]):  # it is kept
        return showing.gesture(case)
    if spot is None:
        if not piece.loose:
            case.echo(case.deed(f"put {piece} down again"))
            case.leave(
                piece, "placed", f"{capital(piece.a)} {'are' if piece.plural else 'is'} as you arranged {piece.it}."
            )
            return showing.glance(case)
        return instead(turn, case.action, "drop", piece)
    if piece.loose and case.attempt.party and case.attempt.party.part.startswith("hand") and case.company:
        case.did(f"let {case.company[0]} hold {piece}", "gesture")
        return case.say(f"{case.company[0].does('holds')} {piece} for a moment, and hands {piece.it} back.")
    if spot.npc and piece.loose:
        raise Refused(f"{spot.The} would notice. You could give {piece.it} to {spot.it}, or show {piece.it}.")
    if spot.own:
        wearable = piece.thing and piece.thing.wearable
        return instead(turn, case.action, "wear", piece) if wearable else showing.gesture(case)
    if spot.has("deep") and case.link in ("in", "into", "down"):
        return throwing.throw(case)
    if spot.id == piece.id:
        raise Refused(f"{piece.The} can't very well go there.")
    if spot.thing and spot.thing.wearable and scope.carried(turn.state, spot.id) and spot.kind != "container":
        return case.echo(f"You tuck {piece} {case.link} {spot}, and keep {piece.it} with you.")
    if pieces.bearer(turn, spot) and case.link in ("next to", "beside", "by", "near", "alongside"):
        return showing.gesture(case)
    case.touch(spot)
    inside = case.link in ("in", "into", "inside")
    holder = spot.kind in ("container", "surface") and (inside or case.link in ("on", "onto"))
    if piece.loose and holder and case.action.verb.name != "put":
        return instead(turn, case.action, "put", piece, spot)
    if inside and spot.matter.size < LARGE and not spot.has("hollow", "plant", "flame"):
        raise Refused(f"There is no room inside {spot} for {piece}.")
    if case.attempt.prelude and piece.has("lever", "long") and case.link not in ("on", "onto"):
        case.did(f"poked at {spot}")
        return case.echo(case.deed(""))  # it is a tool for what comes next
    where = f"{_AT_REST.get(case.link, case.link)} {spot}"
    case.put_down(piece)
    case.echo(f"{case.deed(f'set {piece} {where}')} There {piece.pronoun} {'stay' if piece.plural else 'stays'}.")
    case.leave(
        piece, "placed", f"{capital(piece.a)} {'are' if piece.plural else 'is'} {where}, where you left {piece.it}."
    )
    return case.did(f"put {piece} {where}")


@ruling("shape")
def shape(case: Case) -> None:
    piece = case.it("bend")
    if piece.own or piece.npc:
        return showing.gesture(case)
    wiry = piece.matter.size == TINY and piece.has("metal") and not piece.thing
    if not (wiry or piece.has("flexible", "food", "plant", "earth")) and (piece.matter.material or not piece.loose):
        if obstacles.entry(case.turn, piece.whole or piece.id, "force"):
            return harming.force(case)
        raise Refused(f"{piece.is_} too stiff to {case.verb}, and would break before taking a new shape.")
    case.take(piece) if piece.loose else case.touch(piece)
    form, crushed = case.attempt.text, case.verb in ("crumple", "scrunch", "squash", "squeeze", "ball", "wring")
    if crushed or not form:
        done = "crumpled" if crushed else "rolled up" if case.verb == "roll" else "folded"
        case.say(case.effort(f"You work at {piece} until {piece.pronoun} {'are' if piece.plural else 'is'} {done}."))
        case.leave(piece, "shaped", f"{piece.does('has', 'have')} been {done}.")
    else:
        case.echo(f"A crease here and a tuck there, and you have worked {piece} into a passable likeness of {form}.")
        case.leave(piece, "shaped", f"{piece.does('has', 'have')} been worked into the shape of {form}.", words=form)
    return case.offend(piece, f"folded {piece}", 0)


@ruling("wedge")
def wedge(case: Case) -> None:
    piece, turn = case.it("wedge"), case.turn
    if piece.npc or piece.own:
        return showing.gesture(case)
    if piece.loose and case.means is None and not (piece.thing and piece.thing.closable):
        raise Asked(f"Say where you want to wedge {piece}.")
    case.touch(piece)
    means = case.tool if case.means else case.find(lambda each: each.matter.hard and each.matter.size > TINY)
    if means is None and not piece.thing and case.link == "open":
        return showing.gesture(case)
    if means is None:
        raise Refused(f"You need something solid to jam {piece} with, and have nothing to hand.")
    own = means.whole == piece.id and means.id != piece.id  # the obstacle's description offers it
    if own and obstacles.overcome(case, piece, "jamming", f"You work {means} into place.", "It holds.", "might"):
        return None
    if means.has("fixed") or means.matter.weight == "immense" or means.npc:
        raise Refused(f"{means.The} can't be moved to where {means.pronoun} would do any good.")
    case.take(means) if means.matter.size <= MEDIUM else case.touch(means)
    effort = case.effort(f"You jam {means} hard against {piece}.")
    if obstacles.overcome(case, piece, "jamming", effort, f"{piece.is_} stuck fast.", "might"):
        return case.put_down(means) if means.loose and scope.carried(turn.state, means.id) else None
    if piece.kind == "exit":
        case.put_down(means)
        case.say(f"You set {means} across {piece}. It might bark a shin, but with no door to jam it will stop nobody.")
        case.leave(means, "placed", f"{means.does('lies')} across {piece}.")
        return case.did(f"put {means} in the way")
    closable = piece.thing is not None and piece.thing.closable
    if closable and not means.matter.hard and not means.has("paper", "leather") and means.matter.size < LARGE:
        raise Refused(f"{means.is_} too soft to hold {piece}.")
    ajar = closable and case.attempt.link == "open"
    if closable and turn.state.get(t.OPEN, piece.id) != ajar:
        first(turn, *(("open", f"opening {piece}") if ajar else ("close", f"closing {piece}")), piece)
    if means.loose and piece.loose:
        raise Refused(f"{piece.The} would only slide away. A wedge needs something solid to work against.")
    case.put_down(means)
    state = "wedged open" if case.attempt.link == "open" else "wedged shut" if closable else "blocked up"
    if closable:
        case.say(
            f"{effort} {piece.is_} {state}, and {'will stay so' if ajar else 'should hold anyone up for a while'}."
        )
    else:
        case.say(f"{effort} It sticks fast.", f"{effort} It stays where you put it.")
    turn.state.set(SHOVES, piece.id, 0)
    case.leave(piece, "wedged", f"{piece.is_} {state} with {means.a}.", means)
    return case.offend(piece, f"jammed {piece}", 0)


@ruling("cover")
def cover(case: Case) -> None:
    piece, turn = case.it("cover"), case.turn
    if piece.own:
        return showing.disguise(case) if piece.word in ("face", "head") or case.tool else showing.gesture(case)
    if piece.npc and scope.awake(turn.state, piece.id):
        kindly = case.verb in ("drape", "wrap", "put", "lay", "spread") and case.means and case.means.has("cloth")
        if not kindly:
            return manhandle(case, piece, "cover up")
        case.did(f"fussed over {piece}", "gesture")
        case.echo(case.deed(f"put {case.means} round {piece}"))
        return case.say(f"{piece.does('accepts')} the kindness for a moment, and then you have {case.means} back.")
    case.touch(piece)
    means = case.means or case.find(lambda each: each.has("cloth"))
    if means is None:
        raise Refused(f"You have nothing to spread over {piece}. Say what you would use.")
    if means.sort == "body":
        return showing.gesture(case)
    case.take(means)
    heaped = means.sort in ("stuff", "scenery") and means.has("smear", "plant")
    effort = case.effort(f"You {'heap' if heaped else 'spread'} {means} over {piece}.")
    if obstacles.overcome(case, piece, "covering", effort, f"{piece.is_} well covered.", "stealth"):
        return case.put_down(means) if means.loose and scope.carried(turn.state, means.id) else None
    size = MEDIUM if piece.has("unplaced") and not piece.thing else piece.matter.size
    if means.sort == "clothes" and case.verb == "hang":
        case.did(f"hung {means} up", "gesture")
        return case.say(f"You hang {means} on {piece} for a while, and then put {means.it} on again.")
    if means.id == piece.id or size > means.matter.size + 1 + (means.loose and means.has("cloth")):
        raise Refused(f"There is not nearly enough of {means} to cover {piece}.")
    if means.sort == "clothes":
        case.did(f"covered {piece}", "gesture")
        return case.say(
            f"{effort} It does well enough, but you can't spare {means.it} for long, and take {means.it} back."
        )
    case.put_down(piece)
    case.put_down(means)
    case.say(f"{effort} Only a lump shows where {piece.pronoun} {'are' if piece.plural else 'is'}.", effort)
    if piece.thing and turn.state.get(t.LIT, piece.id):
        first(turn, "extinguish", f"putting out {piece}", piece)
    case.leave(piece, "covered", f"{piece.is_} covered with {means.a}.", means)
    return case.did(f"covered {piece}")


@ruling("restore")
def restore(case: Case) -> None:
    turn, state, piece = case.turn, case.turn.state, case.subject
    if piece is None or piece.own:
        if state.get(UNFOOLED) is None and not (piece and case.bears(piece, "disguised")):
            return showing.gesture(case)
        state.set(UNFOOLED, "", None)
        tracing.clear(turn, PLAYER, "disguised")
        case.did("dropped a disguise", "gesture")
        return case.say("You put yourself to rights, and are plainly you again.")
    case.touch(piece)
    for host, joint in sorted(state.rows(JOINTS).items()):
        if joint and piece.id in (host, joint.part):
            case.take(pieces.seen(turn, serializer.view(state).by_id[host]))
            moving.place(turn, joint.part, PLAYER)
            case.did("took something apart")
            return case.say(
                f"You pick the binding loose, and have {turn.noun(host)} and {turn.noun(joint.part)} again."
            )
    held = [key for key, left in state.rows(TRACES).items() if any(trace.by == piece.id for trace in left)]
    if piece.thing and held and piece.id in ways.in_scope(state):
        return instead(turn, case.action, "take", piece)
    trace = case.bears(piece, "toppled", "wedged", "covered", "tied", "moved", "shaped")
    if trace is None:
        if case.verb in ("pick", "lift", "heave"):
            return lift(case)
        if case.bears(piece, "damaged", "scorched", "blunted", "carved"):
            raise Refused(f"The harm to {piece} is past anything that you can put right here.")
        if obstacles.entry(turn, piece.whole or piece.id, "force") and case.verb not in ("fix", "mend", "repair"):
            return harming.force(case)
        if case.verb in ("unscrew", "loosen", "detach") and piece.has("fixed") and piece.matter.size <= MEDIUM:
            raise Refused(f"Whatever holds {piece} has been there too long to turn. Only brute force might tell.")
        if case.verb in ("straighten", "smooth", "flatten", "stand", "set", "unfold") and case.attempt.wording:
            return showing.gesture(case)
        if case.verb in ("fix", "mend", "repair", "right", "straighten", "tidy"):
            raise Refused(f"You look {piece} over, and find nothing that you can put right.")
        raise Refused(f"You go over {piece} with your fingers, and find nothing that will come undone.")
    tracing.clear(turn, piece.id, trace.kind)
    case.did(f"put {piece} to rights")
    done = {"toppled": f"heave {piece} upright again", "moved": f"put {piece} back", "covered": f"uncover {piece}",
            "shaped": f"smooth {piece} out"}  # fmt: skip
    return case.say(f"You {done.get(trace.kind, f'work {piece} free')}.")
