"""Moves that are made for an audience: gestures, performances, pretences, distractions and disguises."""

import re
from functools import cache

from tui_rpg.english import series
from tui_rpg.perception import scope, standing, traces
from tui_rpg.rules import deeds
from tui_rpg.rules.carrying_out import first, instead
from tui_rpg.rules.referee import obstacles, pieces
from tui_rpg.rules.referee.case import EASY, FAIR, Case
from tui_rpg.rules.referee.moves import read, ruling
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Failed, Refused
from tui_rpg.world import matter
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.traces import DISTRACTED, FOOLED, PERCH, UNFOOLED, YIELDED

_UNBLINKING = 12
"""Nobody more alert than this can be crept past by luck, so nor can they be distracted unless the author says so."""
_FORWARD = ("lick", "spit", "pinch", "bite", "kiss", "sit", "lie")
_REGARDING = ("stare", "gaze", "watch", "eye", "look")
_PLAYING = re.compile(r"\b(be|are|like|as) (an? |the |[A-Z])")
_MENACING = ("loom", "glare", "glower", "menace", "brandish", "snarl", "growl", "tower", "scowl", "sneer")


def _deed(case: Case, otherwise: str) -> str:
    for piece in filter(None, (case.subject, case.means)):
        if piece.loose and piece.seen and not piece.seen.carried and piece is case.means:
            case.take(piece)
    return case.deed(otherwise)


def _with(person: Piece, rest: str) -> str:
    return f"{person.The} {rest.rstrip('.')}."


@cache
def _sequels() -> dict[str, list[str]]:
    return {verb: lines for verbs, lines in read("sequels.yaml").items() for verb in verbs.split()}


def sequel(case: Case) -> bool:
    """Tells what the player sees, hears or manages by a deed that changes nothing, if its verb says."""
    if case.verb in ("flip", "toss", "spin", "flick") and case.subject and case.subject.word.endswith(pieces.COINS):
        case.say("It comes down heads.", "It comes down tails.")
        return True
    lines = () if case.attempt.prelude or case.attempt.party or case.unproven else _sequels().get(case.attempt.word, ())
    if lines:
        case.say(*lines)
    return bool(lines)


def glance(case: Case) -> None:
    """Somebody takes notice, as they are disposed to."""
    state = case.turn.state
    watching = [each for each in case.company if not traces.distracted(state, each.id)]
    if case.attempt.prelude:
        return
    if not watching or case.action.stealth is not None or scope.light(state) == "dark":
        return
    if case.attempt.purpose == "distraction":
        return
    party = case.attempt.party if case.verb not in _REGARDING else None
    touched = party and (not party.part or matter.of_scenery(party.part).has("body", "clothes"))
    who, manner = watching[0], standing.manner(state, watching[0].id)
    if who.npc and not who.npc.speaks:
        looks = ["watches you, head on one side", "keeps one eye on you", "is not visibly impressed"]
    elif touched and party and party.id == (who.seen.id if who.seen else who.id) and manner >= 0:
        looks = [
            "takes a moment to see what you are about, and then goes along with it",
            "is taken aback, but not offended",
        ]
        looks += ["plays along gladly"] if manner > 1 else ["studies you, and seems unsure what is expected"]
    elif manner < 0:
        looks = ["watches, unamused", "gives you a cold look", "looks on with narrowed eyes", "pointedly ignores it"]
    elif manner > 1:
        looks = ["looks on fondly", "hides a smile", "seems to expect no less of you", "watches with approval"]
    else:
        looks = ["raises an eyebrow", "gives you a curious look", "watches, and makes no comment"]
        looks += ["glances over, and lets you get on with it", "stops to see what you will do next"]
    case.say(*(_with(who, f"{look}.") for look in looks))


def is_forward(case: Case) -> bool:
    """It is a liberty, if it is done to someone. A hand may be kissed."""
    hand = case.attempt.party is not None and case.attempt.party.part == "hand"
    return case.verb in _FORWARD and case.link in ("", "on", "at") and not (hand and case.verb == "kiss")


@ruling("gesture")
def gesture(case: Case) -> None:
    about = next((each for each in (case.subject, case.place) if each and not each.own), None)
    if case.verb == "help" and case.company:
        case.did(f"offered to help {case.company[0]}", "gesture")
        case.echo(f"You offer to {case.attempt.wording or 'help'}.")
        return case.say(_with(case.company[0], "takes it as kindly meant, but is content with things as they are."))
    if case.verb == "shake" and about and about.npc and about.part == "hand":
        return instead(case.turn, case.action, "shake_hands", about)
    if about and about is case.subject and not about.npc and (case.link in ("on", "onto") or not case.link):
        case.touch(about)
    if about and about.npc and is_forward(case):
        case.offend(about, f"took liberties with {about}")
        raise Failed(f"{about.does('sees')} what you are about, and gets smartly out of the way.")
    case.echo(_deed(case, f"go through the motions{f' with {about}' if about else ''}, and no harm is done"))
    case.did(f"gestured at {about}" if about else "made a gesture", "gesture")
    if about and about.npc and case.verb in _MENACING and scope.awake(case.turn.state, about.id):
        case.did(f"tried to stare down {about}", "say")
        if case.roll("might", FAIR, way=case.verb, sure=True) == "success":
            case.say(
                _with(about, "leans back a little, and watches your hands."),
                _with(about, "swallows, and gives ground."),
            )
        else:
            case.say(_with(about, "looks you up and down, and has evidently seen worse."))
        return case.free()
    if case.unproven:
        case.fall_short()
        return glance(case)
    if case.attempt.purpose == "discovery":
        glance(case)
        return case.say("It tells you nothing that you didn't know.", "You are none the wiser.")
    if sequel(case) or case.company or case.attempt.prelude:
        return glance(case)
    return case.say("Nobody is here to see it.", "It passes a moment.", "You feel a little better for it.")


@ruling("perform")
def perform(case: Case) -> None:
    turn, state = case.turn, case.turn.state
    prop = next((each for each in (case.means, case.subject) if each and not (each.own or each.npc)), None)
    if prop and prop is case.subject and case.verb == "juggle" and (prop.has("fixed") or prop.matter.weight != "light"):
        raise Refused(f"You can't so much as lift {prop}, let alone juggle with {prop.it}.")
    if prop and not case.link:
        case.take(prop) if prop.loose else case.touch(prop)
    effort = _deed(case, "put on a bit of a show")
    case.did("put on a show", "say")
    aids = {"a stage": int(bool(state.get(PERCH))), "an instrument": int(bool(prop and prop.has("instrument")))}
    for person in case.company:
        if obstacles.overcome(case, person, "performance", effort, _with(person, "is won over."), "charm", aids):
            return case.did(f"performed for {person}", "say")
    case.echo(effort)
    case.noise()
    if case.attempt.purpose == "distraction":
        return draw_eyes(case)
    people = [each for each in case.company if each.npc and each.npc.speaks]
    if not people:
        return (
            glance(case)
            if case.company
            else case.say("It deserved an audience.", "The silence afterwards is respectful.")
        )
    who = people[0]
    result = case.roll("charm", FAIR, aids, sure=True, way=case.verb)
    case.free()
    if result == "success":
        case.say(
            _with(who, "stops to watch, and is smiling by the end."),
            _with(who, "nods along, and looks sorry when it's over."),
        )
        if not state.get(YIELDED, f"{who.id}/entertained"):
            state.set(YIELDED, f"{who.id}/entertained", True)
            deeds.remember(turn, who.id, "They put on a good show for me.")
        return None
    return case.say(
        _with(who, "watches to the end, with the look of someone being polite."),
        _with(who, "winces, but lets you finish."),
    )


@ruling("feign")
def feign(case: Case) -> None:
    effort = _deed(case, "put on an act")
    case.did("put on an act", "say")
    for person in case.company:
        if obstacles.overcome(case, person, "pretence", effort, _with(person, "is taken in."), "charm"):
            return case.did("put on an act", "say")
    case.echo(effort)
    if not case.company:
        return case.say("It is a fine piece of acting, and there is nobody here to be taken in by it.")
    if case.attempt.purpose != "distraction" and _is_play(case):
        who = case.company[0]
        return case.say(
            _with(who, "watches the performance, in no doubt who you really are."),
            _with(who, "can see what it is meant to be, and lets you finish."),
        )
    return draw_eyes(case, "seems to be taken in")


def _is_play(case: Case) -> bool:
    """Anyone might be ill or lost, but nobody becomes somebody else in plain view."""
    return case.verb == "impersonate" or bool(_PLAYING.search(case.attempt.wording))


@ruling("distract")
def distract(case: Case) -> None:
    if not case.company:
        raise Refused("There is nobody here whose attention you could draw.")
    if case.tool:
        case.take(case.tool) if case.tool.loose else None
    who = case.company[0]
    bare = case.verb in ("distract", "divert", "lure", "sidetrack", "occupy") or not case.attempt.wording
    case.echo(f"You do what you can{case.using} to draw {who}'s eye elsewhere." if bare else _deed(case, ""))
    case.did("made a commotion", "say")
    draw_eyes(case)


def draw_eyes(case: Case, taken: str = "") -> None:
    """Whoever was meant, or else everyone, may miss the next few things that the player does."""
    turn, state, company = case.turn, case.turn.state, case.company
    if not company:
        return turn.say("There is nobody here to be distracted by it.")
    named = pieces.of_prop(turn, case.attempt.dupe) or next(
        (p for p in (case.subject, case.place) if p and p.npc), None
    )
    dupes = (
        [each for each in company if named and each.id == named.id]
        or [each for each in company if not scope.companion(state, each.id)]
        or company
    )
    who = next((each for each in dupes if obstacles.entry(turn, each.id, "distraction")), dupes[0])
    aids = {"the commotion": 2 * case.loud, "once bitten": -2 * state.get(FOOLED, who.id)}
    away = f"{taken or case.vary('turns to look', 'looks round sharply', 'cranes to see what the matter is')}"
    moment, past = "For a few moments you are not being watched.", case.action.past
    case.subject = who
    if obstacles.overcome(case, who, "distraction", "", f"{_with(who, away)} {moment}", "charm", aids):
        dupes, case.action.past = [who], past
    else:
        dupes = [each for each in dupes if each.npc and each.npc.alertness <= _UNBLINKING]
        dupes = [each for each in dupes if state.get(t.BEHAVIOUR, each.id) != "hostile"]
        if not dupes:
            return turn.say(_with(who, "does not take an eye off you. It will take more than a trick."))
        who = dupes[0]
        assert who.npc
        try:
            result = case.roll("charm", max(EASY, who.npc.alertness - 1), aids, way=case.verb)
        except Refused:  # the deed is done, even if the trick is stale
            return turn.say(_with(who, "has seen that one from you already, and keeps watching."))
        case.free()
        if result == "failure":
            return turn.say(_with(who, "is not taken in, and watches you the more closely for it."))
        others = f" So {'does' if len(dupes) == 2 else 'do'} {series(map(str, dupes[1:]))}." if dupes[1:] else ""
        brief = "It won't last: you have a moment, no more." if result == "cost" else moment
        turn.say(f"{_with(who, 'turns to look' if others else away)}{others} {brief}")
        if result == "cost":
            return _look_away(case, dupes, traces.DISTRACTION - 1)
    return _look_away(case, dupes, 0)


def _look_away(case: Case, dupes: list[Piece], forgone: int) -> None:
    state = case.turn.state
    now = state.get(t.TICK)
    for each in dupes:
        state.set(DISTRACTED, each.id, (now, now + case.ticks - 1 + traces.DISTRACTION - forgone))
        state.add(FOOLED, each.id)


@ruling("disguise")
def disguise(case: Case) -> None:
    turn, state = case.turn, case.turn.state
    worn = next(
        (each for each in (case.tool, case.subject) if each and each.id != PLAYER and each.sort != "body"), None
    )
    if worn and worn.npc:
        worn = None
    if worn and worn.loose and worn.thing and worn.thing.wearable:
        if not state.get(t.WORN, worn.id):
            first(turn, "wear", f"putting on {worn}", worn)
    elif worn:
        case.take(worn)
    if worn is None:
        effort, look = "You rumple your hair, turn up your collar and change your walk.", "rumpled and stooping"
    elif worn.has("smear", "pen"):
        effort, look = f"You work {worn} well into your face.", f"daubed with {worn.a}"
    elif worn.has("sharp"):
        effort, look = f"You hack at your hair with {worn}.", "roughly cropped"
    elif worn.has("cloth", "leather", "plant") or (worn.thing and worn.thing.wearable):
        effort, look = f"You arrange {worn} so that little of your face shows.", f"muffled in {worn.a}"
    else:
        if case.attempt.wording and case.verb not in ("disguise", "wear", "use"):
            return gesture(case)
        raise Refused(f"With {worn} you would only look like yourself, holding {worn}.")
    effort = case.effort(effort)
    case.did("put on a disguise", "gesture")
    case.leave(case.person(PLAYER), "disguised", f"You are {look}, by way of a disguise.", worn)
    aid = {worn.word: 1} if worn else {}
    for person in case.company:
        if obstacles.overcome(
            case, person, "disguise", effort, _with(person, "takes you for someone else."), "stealth", aid
        ):
            return state.set(UNFOOLED, "", ())
    if case.roll("stealth", EASY if worn else FAIR, aid, way=state.here) == "failure":
        raise case.fail(f"{effort} The result is unmistakably you, only odder.")
    saw = [each for each in case.company if scope.alert(state, each.id, case.action.stealth)]
    state.set(UNFOOLED, "", tuple(each.id for each in saw))
    people = series(each.the for each in saw if each.npc and each.npc.speaks)
    but = f", though it won't fool {people}, who watched you do it" if people else ""
    return case.say(f"{effort} A passer-by would be hard put to name you{but}.")
