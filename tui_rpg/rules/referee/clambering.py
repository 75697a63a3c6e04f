"""Moves that take the player's body somewhere, or lengthen their reach. None leaves the room unless a world says so."""

from tui_rpg.english import series
from tui_rpg.perception import scope, serializer, traces, ways
from tui_rpg.rules import searching
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.referee import obstacles, pieces, showing, throwing, trifling
from tui_rpg.rules.referee.case import EASY, FAIR, RIGHT_TOOL, Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Noun, Refused
from tui_rpg.world.matter import HUGE, LARGE, MEDIUM, SMALL
from tui_rpg.world.traces import FETCHED, PERCH

_LEAPING = ("jump", "leap", "vault", "hop", "hurdle", "spring")


def _through(case: Case, piece: Piece) -> bool:
    """A way out is gone through as any way is."""
    way = piece.seen.id if piece.seen and piece.kind == "exit" else ways.doors(case.turn.state).get(piece.id)
    if way:
        case.action.past = ""
        instead(case.turn, case.action, "go", Noun(way, "exit", f"the way {way}"))
    return bool(way)


@ruling("climb")
def climb(case: Case) -> None:
    state, piece = case.turn.state, case.subject
    perch = state.get(PERCH)
    if case.link in ("down", "off", "from") and (perch or piece is None):
        if not perch:
            raise Refused("You have both feet on the ground already.")
        state.set(PERCH, "", "")
        case.did(f"got down from {perch}", "gesture")
        return case.say(f"You get down from {perch}.", f"You hop down from {perch}.")
    level = case.link in ("off", "from") or (case.verb == "step" and case.link in ("over", "across"))
    if piece is None or piece.own or piece.has("ground") or (level and case.attempt.wording):
        return showing.gesture(case) if case.attempt.wording else _nothing_to_climb(case)
    if piece.supposed and case.link == "over" and case.is_elaborate:
        return showing.gesture(case)
    if piece.npc:
        raise Refused(f"{piece.is_} not going to stand there and be climbed.")
    if case.tool:
        case.take(case.tool) if case.tool.loose else case.touch(case.tool)
    aid = {"a leg up": RIGHT_TOOL * bool(perch or (case.tool and case.tool.has("long", "seat")))}
    effort = f"You look for holds on {piece}, and start up."
    if not (piece.seen and piece.seen.distant) and obstacles.overcome(
        case, piece, "reach", effort, "You make it.", "might", aid
    ):
        return None
    if piece.kind == "exit" and _through(case, piece):
        return None
    if piece.has("high") or (piece.matter.size == HUGE and not piece.has("far", "liquid")):
        raise case.refuse(
            f"You look for a way up {piece}, but the holds give out not far above your head.",
            f"You get a few feet towards the top of {piece}, run out of holds, and think better of it.",
        )
    case.touch(piece)
    if piece.has("liquid", "smear", "deep") or piece.kind == "door":
        raise Refused(f"There is no footing to be had on {piece}.")
    if (
        not piece.thing
        and (piece.matter.size < LARGE or piece.supposed)
        and not piece.has("seat")
        and case.is_elaborate
    ):
        raise case.miss(
            f"tried to climb {piece}",
            f"{case.a_try} You get a foot or two up, feel something give, and come down again.",
        )
    if piece.matter.size <= SMALL or piece.matter.brittle or (piece.has("flexible", "lever") and not piece.has("seat")):
        raise Refused(f"{piece.The} would never bear your weight, and would hardly raise you if {piece.pronoun} did.")
    if perch == piece.the:
        raise Refused(f"You are up on {piece} already.")
    if piece.loose and scope.carried(state, piece.id):
        case.put_down(piece)
    easy = piece.has("seat") or piece.word.endswith("ladder") or piece.kind == "surface"
    if not easy and case.roll("might", EASY if piece.matter.size < LARGE else FAIR - 1, aid) == "failure":
        case.noise()
        case.leave(piece, "smeared", f"There are boot marks down {piece}.")
        raise case.miss(f"fell off {piece}", f"{effort} Halfway, your foot skids, and you land in a heap.")
    if case.verb in _LEAPING and case.link in ("over", "across"):
        case.did(f"vaulted {piece}", "gesture")
        case.say(f"You take a run at {piece}, clear {piece.it}, and land on the other side.")
        return showing.glance(case)
    state.set(PERCH, "", piece.the)
    case.did(f"climbed on {piece}")
    case.say(
        f"You get up on {piece} and find your balance, head and shoulders above everything.",
        f"You clamber onto {piece}, and stand. You can see and reach a good deal higher from here.",
    )
    if not piece.supposed:
        _come_within_reach(case)
    return showing.glance(case)


def _nothing_to_climb(case: Case) -> None:
    fit = [each.the for each in pieces.around(case.turn) if each.has("seat")][:3]
    raise Refused(f"You could get up on {series(fit, 'or')}." if fit else "You see nothing here to get up on.")


def _come_within_reach(case: Case) -> None:
    turn = case.turn
    for id in ways.in_scope(turn.state):
        found = obstacles.entry(turn, id, "reach") if traces.distant(turn.state, id) else None
        if found and not found.tool:
            turn.state.set(FETCHED, f"{id}/perched", True)
            obstacles.succeed(turn, id, found, f"From here, {turn.noun(id)} can be reached.")


@ruling("squeeze")
def squeeze(case: Case) -> None:
    turn, piece = case.turn, case.subject
    if piece is None or piece.own or piece.has("ground"):
        return showing.gesture(case)
    link = {"into": "into", "in": "into", "inside": "into", "": "into", "beneath": "under", "underneath": "under"}.get(
        case.link, case.link
    )
    effort = f"You breathe out, and work yourself {link} {piece}."
    if obstacles.overcome(case, piece, "squeezing", effort, "You are through.", "stealth"):
        return None
    if piece.npc or link not in ("into", "under", "behind", "through", "between", "past"):
        return showing.gesture(case)
    if piece.kind == "door" and piece.seen and piece.seen.open is False:
        raise Refused(f"{piece.is_} shut, and the gap would hardly admit a letter.")
    if _through(case, piece):
        return None
    case.touch(piece)
    if link in ("through", "between", "past"):
        raise Refused(f"You try {piece} for a gap that would take your shoulders, and there is none.")
    if piece.has("flame") and link != "behind":
        raise Refused(f"The heat of {piece} turns you back before you have so much as an elbow in.")
    if piece.has("wet") and not piece.has("deep"):
        return showing.gesture(case)
    if piece.has("liquid", "deep"):
        raise Refused(f"You could get into {piece} easily enough. It is getting out again that stops you.")
    roomy = {"under": piece.has("under", "plant"), "into": piece.has("hollow", "plant", "wheels")}.get(link, True)
    if piece.matter.size < (LARGE if link == "into" and not piece.has("seat") else MEDIUM) or not roomy:
        raise Refused(f"There is no room for someone of your size {link.replace('into', 'inside')} {piece}.")
    if link == "into" and piece.seen and piece.seen.open is False:
        raise Refused(f"{piece.is_} closed.")
    turn.state.set(PERCH, "", "")
    case.say(f"{case.effort(f'You get down and wriggle {link} {piece}.')} It is cramped, and none too clean.")
    if piece.thing and scope.light(turn.state) != "dark":
        searching.uncover(turn, piece, None)
    instead(turn, case.action, "hide")
    return case.did(f"crawled {link} {piece}", "hide")


@ruling("reach")
def reach(case: Case) -> None:
    turn, piece = case.turn, case.it("reach")
    if piece.npc or piece.own or (case.verb == "stretch" and piece.has("seat", "ground")):
        return showing.gesture(case)
    if piece.has("far"):
        case.touch(piece)
    id = piece.whole or piece.id
    far = id in turn.world.bodies and traces.distant(turn.state, id)
    if (far or piece.has("high")) and not piece.has("far"):
        if not case.find(lambda each: each.has("long")):
            short = f"{case.tool.is_} too short" if case.tool else "Your arm is too short"
            raise Refused(f"{short} to reach {piece}. Something long might do it, or something to stand on.")
        effort = f"You stretch out with {case.means}, and fish for {piece}."
        done = f"{piece.does('comes')} down at your feet." if piece.loose else "You just manage it."
        if obstacles.overcome(case, piece, "reach", effort, done, "perception", case.help_from("long")):
            return throwing.bring_down(case, piece)
        if far:
            raise Refused(f"Even with {case.means}, you fall well short of {piece}.")
        case.did(f"poked at {piece}")
        return case.say(f"{effort} You can just scrape {piece.it}, and bring down a little dust.")
    hooking = case.verb in ("hook", "snag", "lasso")
    if hooking and obstacles.overcome(case, piece, "reach", f"You fish for {piece}.", "You manage it.", "perception"):
        return None
    if piece.loose and case.link not in ("in", "into", "under", "behind", "inside"):
        seen = serializer.view(turn.state).by_id[piece.id]
        return instead(turn, case.action, "take", turn.noun(piece.id, seen))
    return trifling.inspect(case)
