"""Deeds that are told and not kept, whatever their move: on a person, a bystander, a creature, a part or a trifle.

The other rulings reason from what a whole thing is like, which says nothing of its lid, or of somebody's sleeve.
"""

from tui_rpg.perception import scope, standing
from tui_rpg.rules.referee import pieces, showing, trifling
from tui_rpg.rules.referee.case import Case
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.world import kinds, matter
from tui_rpg.world.matter import MEDIUM, SMALL

_THEIR_OWN = ("feign", "perform", "distract", "throw")
"""Moves whose rulings suit any subject."""
_VIOLENT = ("force", "break", "strike", "cut", "burn")
_SHIFTING = ("lift", "move", "topple", "reach", "restore")
_ARRANGING = ("place", "shape", "tie", "wedge", "cover", "combine", "squeeze", "soak", "clean", "handle")
_TAKING = ("take", "grab", "borrow", "pinch", "steal", "snatch", "pocket", "pluck", "swipe", "remove", "filch", "nick")


def settles(case: Case) -> bool:
    """Rules on the attempt if it is one of these, and says whether it was."""
    move, subject = case.attempt.move, case.subject
    involved = [each for each in (subject, case.means, case.place) if each]
    things = case.turn.world.things
    if not case.attempt.wording or move in _THEIR_OWN or case.verb == "help":
        return False
    if any(things[id].yields for each in involved if (id := each.whole or each.id) in things):
        return False
    if touched := _touched(case, involved):
        _on_a_person(case, *touched)
    elif alive := next((each for each in involved if not each.thing and each.has("folk", "creature")), None):
        if move == "inspect":
            return False
        _on_a_bystander(case, alive)
    elif subject and _is_a_trifle(case, subject):
        _on_a_trifle(case, subject)
    else:
        return False
    return True


def _is_on_them(case: Case, piece: Piece) -> bool:
    """Someone's description may also mention what merely lies near them."""
    said = case.attempt.wording.split()
    return piece.has("body", "clothes") or any(word in ("his", "her", "their") or word.endswith("'s") for word in said)


def _touched(case: Case, involved: list[Piece]) -> tuple[Piece, str] | None:
    """Who has hands laid on them, and on what part."""
    state, move = case.turn.state, case.attempt.move
    party = pieces.of_prop(case.turn, case.attempt.party)
    worn = next((each for each in involved if each.whole in case.turn.world.npcs and _is_on_them(case, each)), None)
    person, part = (case.person(worn.whole), worn.word) if worn and worn.whole else (party, party.part if party else "")
    if person is None or not person.npc or not scope.awake(state, person.id) or move == "inspect":
        return None
    if move in ("mark", "soak") and case.subject and case.subject.id == person.id and not (move == "soak" and part):
        return None
    bodily = not part or (matter.of_scenery(part).has("body") and not worn) or part == "chest"
    if bodily and (move in _VIOLENT or (not part and move in (*_SHIFTING, "tie", "climb", "cover"))):
        return None
    contact = kinds.verb(case.verb).sort == "contact" or case.verb in _TAKING
    direct = case.subject is not None and case.subject.id in (person.id, worn.id if worn else "")
    if (
        not direct
        and case.link in ("in front of", "at", "before", "toward", "around", "round", "behind", "over")
        and case.means is None
    ):
        return None
    if move == "gesture" and not (
        contact and direct and case.link in ("", "on", "against") and not showing.is_forward(case)
    ):
        return None
    if not part and len(involved) == 1 and (case.link or kinds.verb(case.verb).sort != "contact") and move != "gesture":
        return None
    return (person, "" if bodily else part) if part or direct else None


def _on_a_person(case: Case, person: Piece, belonging: str) -> None:
    manner, move = standing.manner(case.turn.state, person.id), case.attempt.move
    speck = case.subject is not None and case.subject.sort == "stuff"
    if move in (*_VIOLENT, "topple") and case.verb not in ("snip", "trim") and not speck:
        case.offend(person, f"laid hands on {person}")
        raise case.fail(
            f"{case.a_try} {person.does('jerks')} out of your way just in time, and is not amused.",
            f"{case.a_try} {person.is_} too quick for you, and keeps a wary distance afterwards.",
        )
    case.did(f"fussed over {person}", "gesture")
    taking = (case.verb in _TAKING and " hold " not in case.attempt.wording) or move == "reach"
    if belonging and taking and not matter.of_scenery(belonging).has("smear"):
        raise case.fail(
            f"{case.a_try} {person.does('moves')} the {belonging} out of your reach, politely but firmly.",
            f"{case.a_try} {person.does('sees')} your hand coming, and keeps hold of the {belonging}.",
        )
    if manner < 0 or (case.unproven and not speck):
        raise case.fail(
            f"{case.a_try} {person.does('draws')} back, and would thank you to keep your hands to yourself.",
            f"{case.a_try} {person.does('steps')} out of reach, and will not be fussed over.",
        )
    if case.tool and case.tool.loose:
        case.take(case.tool)
    case.echo(case.deed(""))
    if case.attempt.prelude:
        return
    if belonging and not matter.of_scenery(belonging).has("clothes", "smear"):
        case.say(
            f"{person.does('lets')} you, but keeps a close eye on the {belonging}.",
            f"{person.does('watches', 'watch')} what you do with the {belonging}, and then takes charge again.",
        )
    elif manner > 1:
        case.say(f"{person.does('lets')} you, and seems not to mind.", f"{person.does('bears')} it with good humour.")
    else:
        case.say(
            f"{person.does('stiffens')}, but puts up with it.",
            f"{person.does('allows')} it for a moment, and then politely draws away.",
            f"{person.does('looks')} down at what you are doing, and then, for rather longer, at you.",
        )
    if case.attempt.purpose == "discovery":
        case.say(f"It tells you no more than a good look at {person} would.")


def _on_a_bystander(case: Case, alive: Piece) -> None:
    """They are only mentioned, so they can neither be hurt nor be won over."""
    case.did(f"bothered {alive}", "gesture")
    rough = case.attempt.move in (*_VIOLENT, "topple") or case.verb in ("shove", "barge")
    if alive.has("folk"):
        case.echo(case.a_try if rough else case.deed(""))
        if rough:
            return case.say("You get an elbow in the ribs and a few hard words, and there it ends.")
        return (
            None
            if case.attempt.prelude
            else case.say(
                "You get a look or two, and are made room for.",
                "A head or two turns. Then everyone carries on as before.",
            )
        )
    if rough or (alive.matter.size > MEDIUM and case.attempt.move in (*_SHIFTING, "climb")):
        raise case.fail(f"{case.a_try} {alive.does('twists')} away, protesting, and won't be got near again.")
    case.echo(case.deed(""))
    if case.attempt.prelude:
        return None
    case.say(
        f"{alive.does('takes')} it calmly enough.",
        f"{alive.does('considers')} this, and {'go' if alive.plural else 'goes'} on as before.",
    )
    return showing.glance(case)


def _is_a_trifle(case: Case, piece: Piece) -> bool:
    """Nothing that the world keeps track of would be changed by it."""
    move, others = case.attempt.move, [each for each in (case.means, case.place) if each]
    if (
        piece.npc
        or piece.has("far", "high", "deep")
        or case.bears(piece, "toppled", "wedged", "covered", "tied", "moved")
    ):
        return False
    if piece.own:
        plain = move in ("mark", "cover", "wedge", "shape", "soak", "place") and not pieces.is_the_face(piece)
        return plain and piece.sort != "seen" and not any(each.has("wet") for each in others)
    if move == "reach" and case.link in ("in", "into", "inside", "under", "behind"):
        return False
    if move in ("combine", "shape") and case.attempt.text and not matter.is_modest(case.attempt.text):
        return False
    if move == "force":
        return (
            not piece.thing
            and case.verb in ("take", "pull", "work", "twist")
            and (piece.matter.size <= MEDIUM or bool(piece.part))
        )
    if move == "dig":
        return not piece.thing and case.verb != "bury" and piece.matter.size <= SMALL and not piece.has("earth")
    if move == "restore" and not piece.thing:
        return piece.matter.size <= MEDIUM or piece.has("wood", "unplaced")
    if move not in (*_SHIFTING, *_ARRANGING) or (move in _ARRANGING and any(each.loose for each in others)):
        return False
    if piece.part:
        return not (move == "clean" and piece.thing) and not (piece.loose and move in ("place", "soak"))
    if piece.thing:
        flimsy = piece.has("paper", "food") and piece.matter.size <= SMALL and not piece.thing.edible
        return flimsy and not piece.loose and move in _SHIFTING
    small = piece.matter.size <= SMALL and not piece.has("fixed")
    handy = case.link in ("off", "from") or any(each.own for each in others)
    unknown = piece.has("unplaced") and bool(piece.whole or handy)
    if piece.supposed and piece.matter.size <= MEDIUM and move in ("lift", "move", "topple", "shape", "combine"):
        return piece.has("plant") or not piece.has("fixed")
    if move in ("soak", "place"):
        return (
            (small or unknown) and not any(each.has("wet") for each in (piece, *others)) and (unknown or move == "soak")
        )
    return (
        (small or unknown) and not (move in ("shape", "topple") and small and case.verb != "pull") and move != "handle"
    )


def _on_a_trifle(case: Case, piece: Piece) -> None:
    move = case.attempt.move
    for each in filter(None, (piece, case.place)):
        case.touch(each)
    if case.tool:
        case.take(case.tool) if case.tool.loose else case.touch(case.tool)
    case.did(f"fiddled with {piece}", "gesture")
    if move in ("lift", "reach") and not (piece.thing or piece.part) and matter.is_prize(piece.word):
        raise case.fail(f"{case.a_try} You find none that would be of any use to you, and leave well alone.")
    case.echo(case.deed(""))
    holder = piece.whole or (piece.id if piece.thing else None)
    if case.attempt.purpose == "discovery" and move != "squeeze":
        trifling.findings(case, piece)
    elif case.attempt.prelude:
        return
    elif case.unproven:
        case.fall_short()
    elif (holder and move in (*_SHIFTING, "force")) or case.verb.startswith("un"):
        case.say(
            "Having got that far, you put things back as you found them.",
            "It gets you no further, and you put things back.",
        )
    elif move in ("lift", "reach") and not (case.link or piece.has("food", "wet")):
        case.say("It is nothing worth carrying off, but it is here if you think of a use for it.")
    elif not (showing.sequel(case) or case.company):
        case.say("It is soon done.", "That will do.")
    if piece.thing:
        trifling.clue(case, piece)
    showing.glance(case)
