"""Moves that change a surface: marking, wetting, cleaning and digging."""

from dataclasses import replace

from tui_rpg.english import capital, stems
from tui_rpg.perception import scope, serializer
from tui_rpg.rules import searching, tracing
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.intents import Prop
from tui_rpg.rules.referee import obstacles, pieces, showing, throwing, trifling
from tui_rpg.rules.referee.case import Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Asked, Failed, Refused
from tui_rpg.world import matter
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.traces import UNFOOLED

_INCISING = ("scratch", "carve", "etch", "engrave", "notch", "score", "gouge", "chisel", "cut", "scrape")


def _ground(case: Case) -> Piece:
    found = pieces.of_prop(case.turn, Prop("scenery", "ground"))
    assert found
    return found


@ruling("mark")
def mark(case: Case) -> None:
    piece, what = case.subject or _ground(case), case.attempt.text
    if (
        case.subject is None
        and case.attempt.wording
        and (case.company or case.link)
        and not case.attempt.text.startswith("“")
    ):
        return showing.gesture(case)
    if piece.own:
        return showing.disguise(case)
    if piece.npc:
        case.offend(piece, f"tried to daub {piece}")
        raise Failed(f"{piece.does('draws')} back sharply, having no wish to be decorated.")
    case.touch(piece)
    if piece.has("liquid"):
        raise Refused(f"{piece.The} won't hold a mark for as long as it takes to make one.")
    if case.tool and case.tool.has("smear", "food") and not what:
        case.take(case.tool)
        case.say(f"{case.effort(f'You smear {case.tool} over {piece}.')} It leaves a fine smear.")
        case.leave(piece, "smeared", f"{piece.is_} smeared with {case.tool.a}.")
        return case.offend(piece, f"dirtied {piece}", 0)
    incised = case.verb in _INCISING or bool(case.tool and case.tool.matter.hard and not case.tool.has("pen"))
    incised = incised and not piece.has("paper", "cloth", "earth")
    fitting = ("sharp",) if incised else ("pen", "smear")
    if case.tool:
        case.take(case.tool)
        if not (case.tool.has(*fitting) or case.tool.matter.hard):
            raise Refused(f"{case.tool.The} would leave no mark on {piece}.")
    tool = case.tool or (case.means is None and case.find(lambda each: each.has(*fitting)))
    if incised and not tool and piece.has("metal", "glass"):
        raise Refused(f"It would take a hard point to scratch {piece}, and you have none.")
    makeshift = "a bit of grit" if incised else "a fingertip" if piece.has("earth") else "a grimy fingertip"
    done = ("carved" if tool and tool.has("sharp") else "scratched") if incised else "drawn"
    done = "written" if done == "drawn" and case.verb in ("write", "sign", "scrawl", "scribble", "jot") else done
    verb = {"carved": "carve", "scratched": "scratch", "drawn": "draw", "written": "write"}[done]
    what, on = what or "a mark", "into" if incised else "in" if piece.has("smear") else "on"
    piece = replace(piece, the=f"the {piece.word}") if piece.sort == "stuff" else piece
    lasting = "It will be there for years." if incised else "It is not elegant, but it is plain enough."
    plain = f"With {tool or makeshift}, you {verb} {what} {on} {piece}."
    worded = not case.attempt.text.isupper() and case.verb not in ("write", "carve", "draw", "chalk", "scrawl")
    case.echo(f"{case.effort(plain) if worded else plain} {case.vary(lasting, 'There it stays.')}")
    kind = "carved" if incised else "marked"
    case.leave(piece, "carved" if incised else "marked", f"{capital(done)} {on} {piece}: {what}.", words=what)
    return case.offend(piece, f"defaced {piece}", int(kind == "carved"))


def _is_wet(piece: Piece) -> bool:
    return piece.has("wet") or (piece.has("liquid") and not piece.has("smear"))


@ruling("soak")
def soak(case: Case) -> None:
    turn, piece = case.turn, case.subject
    if piece and case.place and case.link == "from" and _is_wet(piece) and not piece.loose:
        case.touch(case.place)
        return showing.gesture(case)
    if piece and piece.kind == "container" and case.means and case.means.loose and not _is_wet(case.means):
        return instead(turn, case.action, "put", case.means, piece)
    if piece and piece.has("smear") and not _is_wet(piece) and case.means and case.means.own:
        return showing.gesture(case)
    if piece and _is_wet(piece) and not (case.means and _is_wet(case.means)) and case.verb not in ("fill", "refill"):
        piece, case.means = case.means, piece
    if case.means and case.means.has("smear", "food") and not _is_wet(case.means):
        case.subject = piece
        return mark(case)
    dry = matter.is_dry(serializer.view(turn.state).room.description)

    def flowing(each: Piece) -> bool:
        return _is_wet(each) and (each.loose or not (dry or (each.seen and matter.is_dry(each.seen.description))))

    source = case.find(flowing, nearby=True)
    if source is None and piece and piece.npc and case.verb == "pour" and case.link != "over":
        return showing.gesture(case)
    unknown = case.means is not None and not case.means.matter.material
    if (
        source is None
        and case.attempt.wording
        and (
            unknown
            or (
                piece and piece.has("smear", "hollow") and not (case.means and case.means.loose) and case.verb != "fill"
            )
        )
    ):
        return showing.gesture(case)
    if source is None:
        empty = f"There is nothing wet to be had from {case.means}" if case.means else "You have nothing wet to hand"
        raise Refused(f"{empty}, so {piece or 'everything'} will have to stay dry.")
    piece = piece or _ground(case)
    case.subject = piece
    if piece.own:
        tracing.clear(turn, PLAYER, "smeared", "disguised")
        turn.state.set(UNFOOLED, "", None)
        case.did("had a wash", "gesture")
        if case.verb in ("dip", "dunk", "soak") and case.attempt.wording:
            return case.echo(f"{case.deed('')} It is bracing.")
        return case.say(f"You splash {piece} {'with' if source.sort == 'stuff' else 'from'} {source}. It is bracing.")
    if not piece.npc:
        case.touch(piece, stretch=True)
    filling = case.verb in ("fill", "refill")
    if filling and not piece.has("hollow"):
        raise Refused(f"{piece.The} won't hold anything.")
    some = source.the if source.sort == "stuff" else f"{'a splash' if source.loose else 'water'} from {source}"
    some = source.the if source.has("liquid") and not source.has("fixed") and not source.loose else some
    effort = (
        f"You dip {piece} in {source}." if piece.loose and source.has("fixed") else f"You douse {piece} with {some}."
    )
    if obstacles.overcome(case, piece, "water", effort, f"The wet does its work on {piece}.", "perception"):
        return None
    if piece.npc:
        case.say(f"{effort} {piece.does('splutters')}, dripping.")
        case.loud = True
        return case.offend(piece, f"drenched {piece}", 2)
    if piece.thing and turn.state.get(t.LIT, piece.id):
        return instead(turn, case.action, "extinguish", piece)
    if piece.has("flame") and not piece.loose:
        case.say(f"{effort} There is a hiss and a gout of steam, but the heat soon has the better of it.")
        return case.offend(piece, f"doused {piece}")
    after = "sodden, though still legible" if piece.has("paper") else "soaked" if piece.matter.soft else "dripping"
    after = "dark and wet" if piece.has("ground") else after
    if filling:
        return case.say(f"{case.effort(f'You dip {piece} in {source}.')} {piece.is_} as full as need be.")
    case.say(f"{case.effort(effort)} {piece.is_} {after}.")
    tracing.clear(turn, piece.id, "smeared")
    case.leave(piece, "wet", f"{piece.is_} wet.")
    return case.offend(piece, f"soaked {piece}", 0)


def _prose(case: Case) -> list[str]:
    return list(stems(serializer.view(case.turn.state).room.description))


@ruling("clean")
def clean(case: Case) -> None:
    turn, piece = case.turn, case.subject or _ground(case)
    if piece.own and case.bears(piece, "disguised"):
        tracing.clear(turn, PLAYER, "smeared", "disguised")
        turn.state.set(UNFOOLED, "", None)
        case.did("tidied up", "gesture")
        return case.say(f"You give {piece} a good going-over{case.using}, and look more like yourself for it.")
    if piece.npc or piece.own:
        return showing.gesture(case)
    case.touch(piece)
    if case.tool:
        case.take(case.tool)
    case.did(f"cleaned {piece}")
    cloth = case.using or " with your sleeve"
    if case.bears(piece, "marked", "smeared", "wet"):
        tracing.clear(turn, piece.id, "marked", "smeared", "wet")
        return case.say(f"You rub at {piece}{cloth} until your handiwork is gone.")
    erasing = not {"out", "off", "away"}.isdisjoint(case.attempt.wording.split())
    if erasing and piece.thing and piece.thing.text:
        return case.say(f"{case.a_try} It smudges, but can still be read.")
    if case.subject is None and case.attempt.wording:
        return showing.gesture(case)
    if piece.sort == "stuff" or case.verb == "dry" or (piece.matter.size <= matter.SMALL and not piece.thing):
        case.echo(case.deed(f"rub at {piece}{cloth}"))
        return showing.glance(case)
    shine = "a bit of a shine" if piece.has("metal", "glass", "pottery") else "a clean patch"
    case.echo(case.deed(f"rub at {piece}{cloth}"))
    case.say(f"A minute's work leaves {shine} on {piece}.", f"There is {shine} to show for it.")
    case.leave(piece, "cleaned", f"There is {shine} on {piece}, where you rubbed.")
    return trifling.clue(case, piece)


@ruling("dig")
def dig(case: Case) -> None:
    turn, piece = case.turn, case.subject or _ground(case)
    if (piece.loose or piece.sort == "stuff") and case.verb == "bury":
        case.take(piece)
        if piece.word in pieces.COINS and not piece.loose:
            throwing.part_with_a_coin(case)
        case.put_down(piece)
        case.say(f"You scrape together enough loose dirt to hide {piece}, and mark the spot in your mind.")
        case.leave(piece, "covered", f"A little heap of dirt shows where you buried {piece}.")
        return case.did(f"buried {piece}")
    if piece.npc or piece.own:
        raise Asked("Say where you want to dig.")
    case.touch(piece)
    case.take(case.tool) if case.tool else case.find(lambda each: each.has("spade"))
    effort = f"You dig at {piece}{case.using or ' with your hands'}."
    diggable = [each for each in pieces.around(turn) if obstacles.entry(turn, each.id, "digging")]
    for spot in (piece, *(diggable if piece.has("ground") else ())):
        if obstacles.overcome(case, spot, "digging", effort, "You break through.", "might", case.help_from("spade")):
            return None
    earthy = matter.implied("twig", frozenset(_prose(case))) or not {"mud", "sand", "earth"}.isdisjoint(_prose(case))
    if not piece.has("earth", "plant") or (case.subject is None and not earthy):
        raise Refused(f"{piece.is_} too hard to dig{case.using or ' with bare hands'}. You would need soft earth.")
    case.did(f"dug at {piece}")
    turn.say(f"{effort} Soon you have a hole as deep as your forearm.")
    case.leave(piece, "dug", f"There is a small hole in {piece}.")
    if not (piece.thing and scope.light(turn.state) != "dark" and searching.uncover(turn, piece, None)):
        case.say("You turn up nothing but more of the same.", "There is nothing in it but a surprised worm.")
    return None
