"""Moves that change nothing: looking into things, fiddling with them, and wishing."""

from tui_rpg.english import mentions
from tui_rpg.perception import scope, serializer, traces
from tui_rpg.rules import clues, searching
from tui_rpg.rules.carrying_out import carry_out, instead, matching
from tui_rpg.rules.referee import pieces, showing
from tui_rpg.rules.referee.case import Case
from tui_rpg.rules.referee.moves import ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Action, Noun
from tui_rpg.world import matter
from tui_rpg.world.matter import MEDIUM

_FEEL = {
    "wood": "grained", "metal": "hard", "stone": "hard and gritty", "glass": "smooth", "pottery": "smooth",
    "cloth": "soft", "leather": "supple", "rope": "coarse", "paper": "thin", "plant": "pliant", "earth": "gritty",
    "liquid": "wet",
}  # fmt: skip
"""Nothing of warmth or damp, which a material doesn't settle: an oven is metal too."""
_SENSES = {"listen": "listen", "ear": "listen", "eavesdrop": "listen", "sniff": "smell", "smell": "smell"}
_GENTLE = ("tap", "poke", "prod", "drum", "pat", "rap", "knock", "blow", "flick")
_NOISY = ("slam", "shut", "bang", "rattle")
_ROCKING = ("rock", "shake", "rattle", "jiggle", "wiggle", "wobble", "nudge", "swing")
_WORKING = ("turn", "flip", "wind", "press", "click", "honk", "sound", "angle", "tilt", "flash", "work", "crank")
_PRYING = ("under", "behind", "beneath", "underneath", "between", "inside", "in", "into", "among", "for", "through")


def _noun(case: Case, piece: Piece) -> Noun | None:
    """As the stock verbs know it."""
    if piece.seen is None:
        return None
    return piece if piece.id in case.turn.world.bodies else Noun(piece.seen.id, piece.kind, piece.the, seen=piece.seen)


def _whole(case: Case, part: Piece) -> Piece | None:
    """What is in the beak is in the statue, and what is under the hay is in the manger that is said to hold it."""
    view, things = serializer.view(case.turn.state), case.turn.world.things
    found = [each for each in view.entities if each.id in things and each.id == part.whole]
    if not found and part.sort != "seen" and not part.has("ground", "far"):
        fixtures = (each for each in view.entities if each.id in things and not each.portable)
        found = [each for each in fixtures if mentions(each.description, part.word)]
    return pieces.seen(case.turn, found[0]) if len(found) == 1 else None


def clue(case: Case, piece: Piece) -> None:
    """What is written on it takes more than handling."""
    if not (piece.thing and piece.thing.text) or case.attempt.move == "inspect":
        clues.close_look(case.turn, piece)


def _is_a_question(case: Case) -> bool:
    """The player wants to know something in particular, which a description may not say."""
    return case.attempt.purpose == "discovery" or case.verb == "compare" or "for" in case.attempt.wording.split()


def _answer(case: Case) -> None:
    """When the world has nothing to say on the point."""
    said = {*case.attempt.wording.split(), *case.attempt.aim.split()}
    if not said.isdisjoint(("compare", "match", "matches", "same")):
        case.say("You go from one to the other and back, but find no likeness that you could swear to.")
    elif "for" in said or not case.attempt.aim:
        case.say("You take your time over it, but find no sign of any such thing.", "You find nothing of the kind.")
    elif not said.isdisjoint(("how", "if", "whether")):
        case.say("As near as you can judge, it is much as you would have guessed, and nothing is amiss.")
    else:
        case.say("You give it a fair trial, and turn up nothing out of the ordinary.")


def _is_called_otherwise(case: Case, piece: Piece) -> bool:
    """A detail answers to many words, and its description may be about quite another of them."""
    said = case.attempt.wording
    if piece.kind != "detail" or not piece.seen or not said or not {"it", "them"}.isdisjoint(said.split()):
        return False
    named = [word for word in said.split()[1:] if matter.is_physical(word)]
    return not any(mentions(f"{piece.seen.name} {piece.seen.description}", word) for word in named)


def _find_nothing(case: Case, piece: Piece) -> None:
    feel = _FEEL.get(piece.matter.material) if case.verb in ("touch", "feel") and not case.link else None
    if left := " ".join(traces.on(case.turn.state, piece.id)):
        case.turn.say(left)
    elif feel:
        case.say(f"{piece.is_} {feel}, and no more.")
    elif _is_a_question(case):
        _answer(case)
    elif case.verb in ("follow", "trace"):
        case.say("There is little enough to go on, and it leads you nowhere.")
    elif case.verb in ("peel", "fold", "roll", "turn"):
        case.say("There is nothing underneath but dust.")
    else:
        case.say(
            f"You find nothing unusual about the {piece.word}.",
            f"You give it your full attention, but the {piece.word} can tell you nothing new.",
        )


def findings(case: Case, piece: Piece) -> None:
    """What a look would show of it, or of the thing that it is part of."""
    whole = piece if piece.seen else _whole(case, piece)
    if whole and (noun := _noun(case, whole)) and scope.light(case.turn.state) != "dark":
        carry_out(case.turn, Action(case.turn.verbs["examine"], noun))
        return clue(case, whole)
    return case.say(
        "It tells you nothing that you didn't know.", "If there is anything to learn that way, it escapes you."
    )


@ruling("inspect")
def inspect(case: Case) -> None:
    turn, action = case.turn, case.action
    piece = next((each for each in (case.subject, case.place) if each and not each.own), None)
    probing = case.verb in ("poke", "prod", "stick", "push", "dip", "lower", "shine", "point")
    if probing and case.place and not case.place.own:
        piece = case.place
    elif case.verb == "shine" and piece and piece.loose:
        if case.place:
            return showing.gesture(case)
        piece = None
    sense = _SENSES.get(case.verb) or next(
        (_SENSES.get(p.word) for p in (case.subject, case.means) if p and p.own), None
    )
    prying = case.link in _PRYING or case.attempt.purpose == "discovery" or case.verb in ("reach", "probe")
    if prying and piece and not (piece.thing or piece.npc or sense) and (piece.whole or case.link in _PRYING):
        piece = _whole(case, piece) or piece
    if case.tool and case.tool.loose:
        case.take(case.tool)
    touching = case.verb in ("touch", "feel", "run", "tap", "knock", "poke", "prod", "reach", "weigh", "heft", "shake")
    if piece and touching and not piece.npc:
        case.touch(piece)
    noun = _noun(case, piece) if piece else None
    plainly = f"go over {piece or 'the place'} closely"
    case.echo(case.deed(plainly))
    past = f"looked closely at {piece}" if piece else "looked about closely"
    action.past = ""
    if sense:
        instead(turn, action, sense, noun)
        return clue(case, piece) if piece else None
    if noun is None or piece is None or piece.kind == "room":
        if piece and piece.sort != "seen" and not piece.has("ground") and case.link != "for":
            _find_nothing(case, piece)
            return case.did(past, "look")
        if piece is None and case.verb in ("count", "measure", "weigh", "compare") and not case.attempt.purpose:
            case.say("You go over it twice, to be sure, but it tells you nothing of use.")
            return case.did(past, "gesture")
        return instead(turn, action, "search")
    if _is_called_otherwise(case, piece):
        _answer(case) if _is_a_question(case) else case.say("You find nothing out of the ordinary.")
        return case.did(past, "look")
    if prying and any(matching(turn, Action(turn.verbs["search"], noun), "instead")):
        return instead(turn, action, "search", noun)
    if (
        piece.npc
        and piece.part
        and piece.seen
        and not mentions(piece.seen.description, piece.part)
        and not matter.of_scenery(piece.part).has("body", "clothes")
    ):
        case.say(
            f"{piece.does('lets')} you look, with no great pleasure, but the {piece.part} can tell you nothing new."
        )
        return case.did(past, "look")
    if piece.npc and case.attempt.wording and case.verb not in ("look", "examine", "study", "inspect"):
        case.say(f"{piece.does('bears')} your attention, and you see no more than a good look would show.")
    elif case.verb in ("touch", "feel") and (feel := _FEEL.get(piece.matter.material)):
        turn.say(f"{piece.is_} {feel} to the touch.")
    if not (touching and scope.light(turn.state) == "dark"):
        carry_out(turn, Action(turn.verbs["examine"], noun))
        clue(case, piece)
        if prying and piece.thing and scope.light(turn.state) != "dark" and not searching.uncover(turn, noun, None):
            turn.say("You find nothing more than that.")
        elif not piece.thing and _is_a_question(case):
            case.say("Beyond that, you turn up nothing.")
    return case.did(past, "look")


@ruling("handle")
def handle(case: Case) -> None:
    piece = case.subject
    if piece is None or piece.own or piece.npc:
        return showing.gesture(case)
    if piece.loose and not case.unproven and case.verb not in ("tap", "poke", "prod", "nudge", "pat"):
        case.take(piece)
    else:
        case.touch(piece)
    if case.tool:
        case.take(case.tool)
    opening = case.verb in ("open", "close", "shut") or "open" in case.attempt.wording.split()
    if (
        opening
        and (piece.has("opens", "clothes") or piece.word == "door")
        and not (piece.thing and piece.thing.closable)
    ):
        return _look_inside(case, piece)
    if case.verb in ("open", "close", "shut") and not piece.thing:
        raise case.miss(f"tried {piece}", f"You try {piece}, but {piece.pronoun} won't {case.verb} for you.")
    case.did(f"fiddled with {piece}", "gesture" if piece.loose else "use_item")
    if not piece.loose and (piece.has("fixed") or piece.matter.weight != "light"):
        _try_the_give(case, piece)
        return clue(case, piece)
    case.echo(case.deed(f"turn {piece} about in your hands"))
    if case.unproven:
        case.fall_short()
    if showing.sequel(case) or case.company or case.unproven or case.attempt.prelude:
        showing.glance(case)
    else:
        case.say(f"{piece.is_} none the worse for it.", f"You are getting the feel of {piece.it}.")
    return clue(case, piece)


def _look_inside(case: Case, piece: Piece) -> None:
    """The world doesn't record it as open or shut, so it is left as it was."""
    case.echo(case.deed(f"open {piece}"))
    case.did(f"fiddled with {piece}", "gesture")
    if not case.attempt.prelude:
        outward = piece.word.endswith(("window", "door"))
        within = "It holds no surprises." if piece.has("hollow") else "It works as it should."
        case.say("The air stirs, and nothing else does." if outward else within)
        case.say(f"You leave {piece} as you found {piece.it}.")
        showing.glance(case)


def _try_the_give(case: Case, piece: Piece) -> None:
    """What is too big to pick up is at most rocked, whatever the player's words claim."""
    wording, firm = case.attempt.wording, piece.has("fixed") or piece.matter.weight == "immense"
    gentle = case.verb in _GENTLE or piece.has("liquid", "plant", "rings", "flexible")
    small = piece.matter.size <= MEDIUM or (piece.whole and piece.has("unplaced"))
    fitting = piece.sort == "scenery" and small and case.verb in _WORKING
    # `hold a glass to the wall`: the deed is done at it, and asks nothing of it.
    beside = case.link and case.place is None and case.verb not in (*_GENTLE, *_ROCKING, *_WORKING, "hang", "dangle")
    plain = (
        case.is_elaborate
        and not firm
        and case.verb
        not in (
            *_GENTLE,
            *_ROCKING,
            *_NOISY,
            "hold",
            "raise",
            "flip",
            "spin",
            "twirl",
            "wave",
            "brandish",
            "balance",
            "wield",
        )
    )
    if wording and (fitting or beside or plain) and not case.unproven:
        case.echo(case.deed(""))
        if not (showing.sequel(case) or case.attempt.prelude or case.company):
            case.say(f"{piece.is_} none the worse for it.", f"{piece.does('takes')} no harm from it.")
        return showing.glance(case)
    if wording and (gentle or (not firm and case.verb in _ROCKING)):
        case.echo(case.deed(""))
    else:
        case.echo(f"You try to {wording}." if wording else f"You take hold of {piece}, and try what give there is.")
    if piece.has("rings") and case.verb != "hold":
        case.say(f"{piece.does('answers')} with a low note.")
        case.loud = True
    elif piece.has("flame"):
        case.say("Sparks fly up, and the heat reaches your face.")
    elif piece.has("liquid"):
        case.say("Ripples spread, and smooth themselves out.")
    elif case.verb in _NOISY:
        case.say("The noise is all that you could have hoped for.")
    elif piece.has("plant", "flexible") and not piece.has("paper"):
        case.say(f"{piece.does('sways')}, and {'settle' if piece.plural else 'settles'} again.")
    elif case.verb in _GENTLE:
        case.say(f"{piece.does('sounds')} {'hollow' if piece.has('hollow') else 'solid enough'}.")
    elif firm:
        case.say(f"{piece.does('stays')} just as {piece.pronoun} {'were' if piece.plural else 'was'}.")
    else:
        case.say(f"{piece.does('rocks')} a little, with a creak, and {'settle' if piece.plural else 'settles'} again.")
    return None
