"""Moves that do damage. What is fixed is only ever scarred, and a lock holds unless its author says otherwise."""

from dataclasses import replace

from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.referee import obstacles, showing
from tui_rpg.rules.referee.case import EASY, FAIR, HARD, Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Failed, Refused, Warned
from tui_rpg.world import tables as t
from tui_rpg.world.matter import LARGE, MEDIUM

_SOUNDS = {
    "wood": "a solid thwack", "metal": "a clang", "stone": "a flat crack", "glass": "a sharp ring",
    "pottery": "a dull clink", "liquid": "a splash", "plant": "a rustle",
}  # fmt: skip
_SCARS = {"wood": "splintered", "metal": "dented", "stone": "chipped", "glass": "cracked", "pottery": "cracked"}


def sound_of(piece: Piece) -> str:
    return "a note that hangs in the air" if piece.has("rings") else _SOUNDS.get(piece.matter.material, "a thump")


def _fight(case: Case, piece: Piece) -> bool:
    """Violence to a person is a fight, and is never begun on a guess."""
    if piece.own and piece.sort != "clothes":
        raise case.refuse("You need all of yourself in working order.", "You have troubles enough without that.")
    if not piece.npc:
        return False
    if case.action.intent.warned != piece.id:
        intent = replace(case.action.intent, warned=piece.id)
        raise Warned(f"That would be an attack on {piece}. Do you mean it? (yes or no)", intent)
    case.action.past = ""
    instead(case.turn, case.action, "attack", piece, case.tool if case.tool and case.tool.loose else None)
    return True


def _holds(case: Case, piece: Piece) -> None:
    """A door or a lid that is locked stays so."""
    state, id = case.turn.state, piece.whole or piece.id
    if id in case.turn.world.things and case.turn.world.things[id].closable and state.get(t.LOCKED, id):
        state.set(t.SEEN_LOCKED, id, True)
        case.noise()
        raise case.miss(
            f"tried to force {piece}",
            f"You strain at {piece}{case.using}, but the lock holds. It was made to stand up to worse than you.",
            f"You go at {piece}{case.using} until your arms ache, but the lock holds. Force is not the way in.",
        )


def _immovable(case: Case, piece: Piece) -> None:
    if case.means and case.means.sort == "body" and case.means.word.startswith(("finger", "thumb", "toe", "teeth")):
        raise Refused(f"{case.means.The} would give out long before {piece} did.")
    if piece.has("liquid", "smear"):
        raise Refused(f"{piece.does('gives')} way, and {'are' if piece.plural else 'is'} none the worse for it.")
    if piece.matter.size > LARGE or piece.kind == "exit":
        raise case.refuse(
            f"You test your strength on {piece}, which {'are' if piece.plural else 'is'} far too solid to give.",
            f"There is a great deal more of {piece} than there is of you. Nothing you have would do it.",
        )


@ruling("force")
def force(case: Case) -> None:
    piece, turn = case.it("force"), case.turn
    if _fight(case, piece):
        return None
    case.touch(piece)
    if case.tool:
        case.take(case.tool)
    tool = case.tool
    bare = f"You throw your weight against {piece}." if piece.matter.size > MEDIUM else f"You wrench at {piece}."
    effort = case.effort(f"You work {tool} into place and lean on it." if tool else bare, sure=False)
    if tool and not tool.matter.hard:
        raise Refused(f"{tool.The} would give way long before {piece} did.")
    if obstacles.overcome(
        case, piece, "force", effort, f"{piece.does('gives')} way.", "might", case.help_from("lever")
    ):
        return case.noise()
    if case.verb == "pick" and not piece.thing:
        raise Refused("You see no lock here that is worth picking.")
    _holds(case, piece)
    if piece.thing and piece.thing.closable and not turn.state.get(t.OPEN, piece.id):
        turn.say(f"{piece.does('needs')} no forcing.")
        return instead(turn, case.action, "open", piece)
    if piece.sort == "stuff":
        case.did(f"worked {piece} loose")
        return case.say(f"You work {piece} loose{case.using}. There is nothing under it but dirt.")
    if piece.part and not piece.thing and case.is_elaborate and case.verb in ("tear", "rip", "pull", "yank"):
        case.say(f"{case.deed('')} A good handful comes away, and there is plenty left.")
        return case.offend(piece, f"tore at {piece}", 0)
    if piece.sort == "scenery" and not piece.has("fixed") and piece.matter.size <= MEDIUM:
        case.say(f"You work {piece} loose{case.using}. There {piece.pronoun} can lie until wanted.")
        case.leave(piece, "moved", f"{piece.does('has', 'have')} been pulled loose.")
        return case.offend(piece, f"pulled {piece} loose", 0)
    if piece.loose or not (piece.has("fixed") or piece.matter.weight == "immense"):
        if case.link in ("off", "from") and case.attempt.wording:
            raise case.fail(f"{case.a_try} It won't come without breaking {piece}, and you stop short of that.")
        if case.is_elaborate and not piece.loose:
            case.did(f"heaved at {piece}")
            return case.say(f"{case.deed('')} {piece.is_} not fastened down, and could be shifted.")
        raise Refused(f"{piece.is_} not fastened to anything, and {'need' if piece.plural else 'needs'} no forcing.")
    _immovable(case, piece)
    if case.bears(piece, "damaged"):
        raise Refused(f"You have had all the give out of {piece} that there is.")
    if case.roll("might", FAIR if piece.matter.size <= MEDIUM else HARD, case.help_from("lever")) == "failure":
        case.leave(piece, "carved", f"There are fresh scrapes round the edge of {piece}.")
        raise case.miss(f"tried to force {piece}", f"{effort} You slip, and leave only a bright scrape on {piece}.")
    case.say(
        f"{effort} With a groan, {piece} {'shift' if piece.plural else 'shifts'} an inch and no more, "
        f"too well anchored to come away.",
        f"{effort} One edge of {piece} lifts, and stays lifted. The rest is fixed for good.",
    )
    case.leave(piece, "damaged", f"{piece.does('has', 'have')} been wrenched askew.")
    return case.offend(piece, f"wrenched at {piece}", 2)


@ruling("break")
def break_(case: Case) -> None:
    piece = case.it("break")
    if piece.has("ground") and case.verb in ("stamp", "stomp"):
        return strike(case)
    if piece.has("food") and piece.loose and case.verb in ("break", "snap") and " in" in case.attempt.wording:
        case.disturb(piece)
        case.leave(piece, "shaped", f"{piece.does('has', 'have')} been broken in pieces.")
        case.say(f"{case.deed('')} For now you keep the pieces together.")
        case.offend(piece, f"broke up {piece}")
        case.action.type = "use_item"  # whatever the verb, it is no attack
        return None
    if _fight(case, piece):
        return None
    case.disturb(piece)
    if case.tool:
        case.take(case.tool)
    effort = f"You lay into {piece}{case.using}."
    if obstacles.overcome(
        case, piece, "force", effort, f"{piece.does('gives')} way.", "might", case.help_from("lever")
    ):
        return case.noise()
    _holds(case, piece)
    _immovable(case, piece)
    stuff = piece.matter
    if stuff.soft and not piece.has("fixed") and stuff.size <= MEDIUM:
        return _shred(case, piece)
    whole = not piece.has("fixed") and (piece.loose or (not piece.thing and stuff.size <= MEDIUM))
    if piece.has("metal", "stone") and not (case.tool and case.tool.matter.hard):
        raise Refused(f"{piece.is_} {stuff.material}, and would break you first. You need something hard and heavy.")
    whole = whole and not piece.has("metal", "stone")
    if whole:
        case.warn(piece)
    elif case.bears(piece, "damaged"):
        raise Refused(f"You have done {piece} all the harm that you can.")
    difficulty = EASY + stuff.size + 2 * piece.has("metal", "stone") - 1
    if not stuff.brittle and case.roll("might", difficulty, case.help_from("lever")) == "failure":
        case.noise()
        case.leave(piece, "carved", f"There is a fresh scuff on {piece}.")
        case.offend(piece, f"tried to break {piece}")
        raise Failed(f"{effort} There is {sound_of(piece)}, but all you have to show for it is a scuff.")
    case.noise()
    if whole:
        end = "in a spray of fragments" if stuff.brittle else "with a crack"
        case.say(f"You smash {piece}{case.using}, {end}.", f"{effort} {piece.does('goes', 'go')} to pieces {end}.")
        case.offend(piece, f"smashed {piece}", 2, "attack")
        return case.destroy(piece, f"What is left of {piece} lies in pieces.")
    scar = _SCARS.get(stuff.material, "battered")
    case.say(f"{effort} With {sound_of(piece)} you leave {piece.it} badly {scar}, though still in one piece.")
    case.leave(piece, "damaged", f"{piece.is_} badly {scar}.")
    return case.offend(piece, f"damaged {piece}", 2, "attack")


def _shred(case: Case, piece: Piece) -> None:
    if piece.sort == "clothes":
        case.say(f"{case.effort(f'You rip a strip from {piece}.')} It leaves you looking the rougher for it.")
        case.leave(piece, "damaged", f"{piece.is_} torn.")
        return case.did("tore their own clothes", "gesture")
    if piece.has("rope", "leather") and not (case.tool and case.tool.has("sharp")):
        raise Refused(f"{piece.is_} too tough to part without a blade.")
    case.warn(piece)
    how = "cut" if case.tool and case.tool.has("sharp") else "crush" if piece.has("food", "plant") else "tear"
    case.say(f"You {how} {piece} to bits{case.using}.", f"You {how} {piece} up{case.using}, and let the bits fall.")
    case.offend(piece, f"destroyed {piece}", 2)
    return case.destroy(piece, f"Scraps of {piece} lie about.")


@ruling("strike")
def strike(case: Case) -> None:
    piece = case.it("hit")
    if _fight(case, piece):
        return None
    if (piece.matter.brittle and (case.tool or not piece.part)) or obstacles.entry(
        case.turn, piece.whole or piece.id, "force"
    ):
        return break_(case)
    case.touch(piece)
    if case.tool:
        case.take(case.tool)
    if piece.sort == "stuff" and case.attempt.wording:
        return showing.gesture(case)
    blow = "kick" if case.verb in ("kick", "boot", "stamp", "stomp") else "good hard knock"
    sting = (
        ""
        if case.tool or case.is_elaborate or piece.matter.size < MEDIUM or not piece.matter.hard
        else " You come off worse."
    )
    effort = case.effort(f"You give {piece} a {blow}{case.using}.", sure=case.link not in ("through", "off", "into"))
    case.say(
        f"{effort} You get {sound_of(piece)} for your trouble.{sting}",
        f"{effort} There is {sound_of(piece)}, but no harm done to {piece}.{sting}",
    )
    case.noise()
    case.offend(piece, f"struck {piece}", 0)
    return showing.glance(case) if not case.action.deed else None


@ruling("cut")
def cut(case: Case) -> None:
    piece = case.it("cut")
    if piece.word in ("hair", "beard"):
        if not case.find(lambda tool: tool.has("sharp")):
            raise Refused(f"You have nothing sharp enough to cut {piece}.")
        return showing.disguise(case)
    if _fight(case, piece):
        return None
    case.disturb(piece)
    tearing = case.verb in ("tear", "rip", "shred") and not case.tool
    if piece.supposed and piece.matter.soft and (tearing or piece.has("food", "plant")):
        return showing.gesture(case)
    if tearing and piece.has("paper", "cloth") and piece.sort == "scenery" and case.link in ("off", "from", "down"):
        case.say(f"You rip {piece} free, and let {piece.it} fall.")
        case.leave(piece, "toppled", f"{piece.does('lies')} where you dropped {piece.it}.")
        return case.offend(piece, f"tore down {piece}")
    if tearing and piece.matter.soft and not piece.has("fixed") and not (piece.thing and piece.thing.yields):
        return _shred(case, piece)
    if tearing and not piece.matter.soft:
        return force(case) if piece.has("fixed") else break_(case)
    if not tearing and not case.find(lambda tool: tool.has("sharp")):
        blunt = f"{case.means.does('has', 'have')} no edge" if case.means else "You have nothing with an edge"
        raise Refused(f"{blunt}, and it would take something sharp to cut {piece}.")
    effort = f"You set to work on {piece}{case.using}."
    if obstacles.overcome(case, piece, "cutting", effort, f"{piece.does('parts')}.", "might", case.help_from("sharp")):
        return None
    _holds(case, piece)
    if piece.has("metal", "stone", "glass", "pottery", "liquid", "earth"):
        raise Refused(f"{piece.is_} {piece.matter.material}, and {case.means or 'an edge'} won't cut that.")
    if piece.has("food") and piece.loose:
        case.say(f"You cut {piece} neatly into pieces{case.using}, and keep them together.")
        case.leave(piece, "shaped", f"{piece.does('has', 'have')} been cut up.")
        return case.offend(piece, f"cut up {piece}")
    if (
        piece.matter.soft
        and not piece.has("fixed")
        and piece.matter.size <= MEDIUM
        and (piece.loose or not piece.thing)
    ):
        return _shred(case, piece)
    rest = "the rest is too well fixed to come away" if piece.matter.soft else "to go right through would take all day"
    case.say(f"{effort} You open a long gash in {piece.it}, but {rest}.")
    case.leave(piece, "carved", f"There is a long gash in {piece}.")
    return case.offend(piece, f"slashed {piece}", 2)


@ruling("burn")
def burn(case: Case) -> None:
    piece, turn = case.it("burn"), case.turn
    if case.place and not case.means and not case.place.own:
        held_to = piece.has("flame") and not case.place.has("flame")
        piece, case.means = (case.place, piece) if held_to else (piece, case.place)
        case.subject = piece
    if piece.thing and piece.thing.provides_light and case.action.verb.name != "light":
        return instead(turn, case.action, "light", piece)
    if piece.own:
        raise Refused(f"You are too attached to {piece} for that.")
    if piece.has("flame") and not case.means:
        raise Refused(f"{piece.does('needs')} no help from you to burn. Say what you want to put to the flame.")
    if not case.find(lambda tool: tool.has("flame"), nearby=True):
        cold = f"There is no flame to be had from {case.means} just now" if case.means else "You have no flame"
        raise Refused(f"{cold}, and {piece} won't catch without one.")
    if _fight(case, piece):
        return None
    case.disturb(piece)
    effort = f"You bring {piece} and {case.means} together." if piece.loose else f"You put {case.means} to {piece}."
    effort = f"You feed {piece} to {case.means}." if case.means and case.means.has("fixed") else effort
    if case.bears(piece, "wet"):
        raise Refused(f"{piece.is_} too wet to catch.")
    if obstacles.overcome(case, piece, "fire", effort, f"The flame does its work on {piece}.", "perception"):
        return None
    small = piece.matter.size <= MEDIUM and not piece.has("fixed") and (piece.loose or not piece.thing)
    if piece.has("flammable") and small:
        case.warn(piece)
        case.say(
            f"{effort} The flame takes hold, and soon there is only ash.", f"{effort} It is over in one bright flare."
        )
        case.loud = True
        case.offend(piece, f"burned {piece}", 2, "attack")
        return case.destroy(piece, f"A little ash is all that is left of {piece}.")
    if piece.has("flammable"):
        case.say(f"{effort} Flames lick up, smoke heavily and die back, leaving a black scar.")
        case.leave(piece, "scorched", f"{piece.is_} scorched black down one side.")
        case.loud = True
        return case.offend(piece, f"set fire to {piece}", 3, "attack")
    case.say(f"{effort} {piece.does('grows')} warm and a little sooty, but there is nothing there to burn.")
    case.leave(piece, "smeared", f"There is a smudge of soot on {piece}.")
    return case.offend(piece, f"held a flame to {piece}", 0)
