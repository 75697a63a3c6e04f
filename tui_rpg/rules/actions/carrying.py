"""Picking things up, and putting them somewhere."""

from tui_rpg.perception import names, scope
from tui_rpg.rules import moving, noticing, tracing
from tui_rpg.rules.carrying_out import first, instead, one
from tui_rpg.rules.moving import kept_within as kept_within
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering, listeners
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "Things"
THEFT = -2


def _takeable(turn: Turn, action: Action) -> Noun:
    target, state = action.target, turn.state
    if target.id == PLAYER == action.actor:
        raise Refused("You have a firm hold of yourself already.")
    if target.kind == "actor":
        raise Refused(f"{target.The} would not care for that.")
    if not (target.thing and target.thing.takeable):
        raise Refused(f"{target.is_} not something {one(turn)} can carry off.")
    if state.get(t.WHERE, target.id) == action.actor:
        raise Refused(f"{turn.doer.does('already has', 'already have')} {target}.")
    source = action.second
    near = (*scope.holders(state, target.id), *(target.thing.hidden.near if target.thing.hidden else ()))
    if source and source.id in turn.world.bodies and source.id not in near:
        raise Refused(
            f"{target.is_} not {'in' if source.kind == 'container' else 'with' if source.npc else 'on'} {source}."
        )
    return target


def _pick_up(turn: Turn, action: Action, word: str) -> None:
    target, state = _takeable(turn, action), turn.state
    holder, bearer = state.get(t.WHERE, target.id) or "", _bearer(turn, target)
    if _belongings(turn, target):
        if bearer and scope.awake(state, bearer):
            advice = f" You could ask for {target.it}, or steal {target.it}."
            raise Refused(f"{turn.noun(bearer).The} has {target}.{advice if action.actor == PLAYER else ''}")
        if action.actor != PLAYER or not scope.company(state):
            noticing.sneak(turn, action)
        _thieve(turn, action, target)
    elif bearer and scope.awake(state, bearer):
        moving.acquire(turn, target.id)
        turn.report(action, f"{turn.noun(bearer).The} hands {target} {'back' if action.actor == PLAYER else 'over'}.")
        return
    moving.acquire(turn, target.id)
    source = f" from {turn.noun(holder)}" if holder in turn.world.bodies or holder == PLAYER else ""
    turn.report(action, f"{turn.doer.does(word + 's')} {target}{source}.")


def _bearer(turn: Turn, thing: Noun) -> str | None:
    holders = scope.holders(turn.state, thing.id)
    return next((holder for holder in holders if holder in turn.world.npcs and holder != turn.actor), None)


def _belongings(turn: Turn, target: Noun) -> dict[str, str]:
    """What taking it would take from others, with whose each is: itself, and whatever can be seen in it."""
    state = turn.state
    if scope.carried(state, target.id) or scope.carried(state, target.id, turn.actor):
        return {}
    inside = scope.exposed(state, target.id) if scope.shows_contents(state, target.id) else ()
    owners = {id: state.get(t.OWNER, id) for id in (target.id, *inside)}
    if not state.get(t.HANDLED, target.id):
        owners[target.id] = owners[target.id] or _bearer(turn, target)
    return {id: owner for id, owner in owners.items() if owner and owner != turn.actor}


def _thieve(turn: Turn, action: Action, target: Noun) -> None:
    loot = _belongings(turn, target)
    stolen, owner = next(iter(loot.items()), (target.id, None))
    for id in loot:
        turn.state.set(t.OWNER, id, None)
    action.type, action.past, action.victim = "steal", f"stole {turn.noun(stolen)}", owner
    action.deed = ("theft", action.past, THEFT)


@verb(
    "take",
    "take|get|grab|pick_up|lift|lift_up|carry|hold|collect|fetch|snatch|snatch_up|seize|pocket|scoop|scoop_up|"
    "retrieve|acquire|obtain|nab|snag|grasp|clutch|catch|claim|bring|bring_along|take_along|take_out|get_out|"
    "pull_out|fish_out|lift_out|gather_up|grab_hold_of|take_hold_of|get_hold_of|reach_for|help_myself_to|give_me|"
    "get_me|grab_me|fetch_me|make_off_with|take_possession_of|get_my_hands_on|lay_hands_on|go_for|hand_me|t|yoink|"
    "heft|hoist|bag|swipe|arm_myself_with|pack|wield|draw TARGETS",
    "take|get|grab|pick_up|lift|remove|collect|fetch|snatch|scoop|scoop_up|retrieve|pull|dig|swipe|fish|extract|draw|"
    "take_out|pull_out TARGETS from|off|out_of|off_of|from_inside|from_off|out_from SECOND",
    "put|slip|stuff|tuck|stash|stow|place|stick|shove|drop|pop|slide|add TARGETS in|into|to my? pocket|pockets|"
    "inventory|bag|pack|backpack",
    "wrap|close my fingers|hand around|round TARGET",
    past="took {target}",
    help="take lamp, take all: pick things up",
    group=GROUP,
    target="takeable",
    second="holder",
    roles=("reversible",),
    phrase="take {target} from {second}",
    anyone=True,
)
def take(turn: Turn, action: Action) -> None:
    if action.target.kind == "exit" and not action.implicit:
        return instead(turn, action, "go", action.target)
    if ruling.read_as(action) in ("lift", "move", "restore") and not (
        action.target.thing and action.target.thing.takeable
    ):
        return ruling.take_over(turn, action, "move")
    return _pick_up(turn, action, "take")


@verb(
    "gather",
    "gather|pick|harvest|pluck|forage TARGETS",
    "gather|pick|harvest|pluck TARGETS from|off|out_of SECOND",
    past="gathered {target}",
    target="takeable",
    like=("take",),
    anyone=True,
)
def gather(turn: Turn, action: Action) -> None:
    _pick_up(turn, action, "gather")


@verb(
    "steal",
    "steal|pinch|nick|pilfer|filch|shoplift|purloin TARGETS",
    "steal|pinch|nick|pilfer|filch TARGETS from|off SECOND",
    "pickpocket|rob|steal_from TARGET",
    "pick TARGET 's pocket|pockets",
    help="steal pie, pickpocket Tom: easier when hidden, or in noise or poor light",
    group=GROUP,
    target="takeable",
    grave=True,
    like=("take",),
    phrase="steal {target} from {second}",
    provokes=True,
    anyone=True,
)
def steal(turn: Turn, action: Action) -> None:
    state, target = turn.state, action.target
    mark = target.id if target.npc else _bearer(turn, _takeable(turn, action))
    if not mark and state.get(t.HANDLED, target.id) and not _belongings(turn, target):
        return instead(turn, action, "take", target)
    stealth, lit = noticing.sneak(turn, action, watched=True), scope.light(state, turn.room) != "dark"
    if mark and scope.awake(state, mark) and lit and noticing.alert(turn, mark, stealth):
        action.victim, action.past = mark, f"tried to rob {turn.noun(mark)}"
        action.deed = ("theft", f"tried to pick {names.the(state, mark)}'s pocket", THEFT)
        raise Failed(
            f"{turn.noun(mark).The} catches {'your hand' if action.actor == PLAYER else f'{turn.doer} at it'}."
        )
    if target.npc:
        loose = [id for id in state.contents(target.id) if turn.world.things[id].takeable and not state.get(t.WORN, id)]
        loose = [id for id in loose if not scope.concealment(state, id)]
        if not loose:
            action.past = f"went through {target}'s pockets"
            raise Failed(f"{turn.doer.does('finds')} nothing on {target} that {one(turn)} could take.")
        return instead(turn, action, "steal", turn.noun(loose[0]))
    _thieve(turn, action, target)
    moving.acquire(turn, target.id)
    loot = target if target.seen or action.actor != PLAYER else names.a(state, target.id)
    return turn.report(action, f"{turn.doer.does('steals')} {loot}.")


def held(turn: Turn, action: Action) -> Noun:
    """The target, which the verb has already picked up if it could be."""
    target = action.target
    if not target.thing or turn.state.get(t.WHERE, target.id) != action.actor:
        heavy = f"{target.is_} not something {one(turn)} can carry."
        raise Refused(heavy if target.id != PLAYER else "You stay as you are.")
    if turn.state.get(t.WORN, target.id):
        first(turn, "remove", f"taking off {target}", target)
    return target


@verb(
    "drop",
    "drop|discard|put_down|set_down|lay_down|place_down|throw_down|toss_down|throw_away|toss_away|toss_aside|"
    "put_aside|set_aside|leave|leave_behind|dump|ditch|relinquish|jettison|lose|part_with|abandon|release|let_go_of|get_rid_of|"
    "dispose_of TARGETS",
    "drop|put|set|lay|place|leave|throw|toss|dump TARGETS down|back? on|onto|to the? floor|ground",
    "let TARGETS go|fall|drop to_the_floor|to_the_ground?",
    "put|leave|set|place TARGETS down? here|behind",
    "put|hang|set TARGETS back up|down",
    past="dropped {target}",
    help="drop lamp",
    group=GROUP,
    target="held",
    roles=("reversible",),
    anyone=True,
)
def drop(turn: Turn, action: Action) -> None:
    if not (action.target.thing and scope.carried(turn.state, action.target.id, action.actor)):
        raise Refused(turn.doer.does("isn't", "aren't") + f" carrying {action.target}.")
    if turn.state.get(t.WORN, action.target.id):
        held(turn, action)
    moving.place(turn, action.target.id, turn.room)
    turn.report(action, f"{turn.doer.does('puts')} down {action.target}.")


@verb(
    "put",
    "put|place|set|lay|insert|drop|leave|stick|stash|store|stow|slip|slide|stuff|tuck|shove|pop|deposit|rest|hang|"
    "hide|toss|throw|return|plop|pack|lower|balance|lean|prop|sit|stand|load|dump|replace|chuck TARGETS back|down|"
    "away|back_down|lying|sitting|standing? in|into|inside|inside_of|on|onto|upon|on_top_of|atop SECOND",
    "put_down|set_down|lay_down|put_back|put_away TARGETS in|into|on|onto SECOND",
    "slide|slip|push|post|put TARGETS under|underneath|beneath|through SECOND",
    "put|place TARGETS SECOND",
    "return|add|move|transfer TARGETS to SECOND",
    past="put {target} with {second}",
    help="put coin in box, put lamp on table",
    group=GROUP,
    target="held",
    second="holder",
    holds=True,
    roles=("reversible",),
    questions=("TARGETS goes|belongs|can_go back? in|into|inside|on|onto SECOND",),
    phrase="put {target} {in} {second}",
    anyone=True,
)
def put(turn: Turn, action: Action) -> None:
    place = action.second
    if place is None or place.kind == "room":
        return instead(turn, action, "drop", action.target)
    if ruling.read_as(action) in ("wedge", "cover") and place.kind != "container":
        return ruling.take_over(turn, action, "place")
    if place.id == action.actor:
        return instead(turn, action, "wear", action.target)
    if place.thing and place.thing.closable and place.kind == "door":
        return instead(turn, action, "unlock", place, action.target)
    if place.kind not in ("container", "surface") and action.actor == PLAYER:
        return ruling.take_over(turn, action, "place", "on")
    if place.kind not in ("container", "surface"):
        raise Refused(f"{turn.doer.The} can't put anything in or on {place}.")
    target = held(turn, action)
    if place.id == target.id or target.id in scope.holders(turn.state, place.id):
        raise Refused(f"{turn.doer.The} can't put {target} inside itself.")
    if (bearer := _bearer(turn, place)) and scope.awake(turn.state, bearer) and (kept := kept_within(turn, target.id)):
        raise Refused(f"You had better hold on to {turn.noun(kept[0])}.")
    if not turn.state.get(t.OPEN, place.id):
        first(turn, "open", f"opening {place}", place)
        if not turn.state.get(t.OPEN, place.id):
            raise Failed("")
    tracing.set_upright(turn, place.id)
    moving.place(turn, target.id, place.id)
    where = f"{target} {'in' if place.kind == 'container' else 'on'} {place}"
    action.past = f"put {where}"
    return turn.report(action, f"{turn.doer.does('puts')} {where}.")


def _recipient(turn: Turn, action: Action) -> Noun:
    person = action.second
    if person and person.id == PLAYER != action.actor:
        return person
    if person is None or person.npc is None:
        raise Refused(
            f"{person.does('has', 'have')} no use for {action.target}." if person else "There is nobody to take it."
        )
    if not scope.awake(turn.state, person.id):
        raise Refused(f"{person.is_} in no state to notice.")
    return person


@verb(
    "give",
    "give|hand|offer|pass|feed|present|lend|donate|deliver|bring|carry|return|gift|hand_over|give_back|hand_back|hold_out|"
    "take|slip|toss TARGETS over|back? to SECOND",
    "give|hand|offer|pass|feed|lend|bring|gift|slip|toss SECOND back? TARGETS",
    "give TARGETS SECOND",
    "present SECOND with TARGETS",
    "let SECOND have TARGETS",
    "share TARGETS with SECOND",
    "press|put|place|slip|drop TARGETS in|into SECOND 's hand|hands|palm",
    "hold TARGETS out to|for SECOND",
    past="gave {target} to {second}",
    help="give apple to Tom, show letter to Tom",
    group=GROUP,
    target="held",
    second="person",
    holds=True,
    roles=("costly",),
    phrase="give {target} to {second}",
    anyone=True,
)
def give(turn: Turn, action: Action) -> None:
    person, target = _recipient(turn, action), held(turn, action)
    kept = kept_within(turn, target.id) if person.id != PLAYER else []
    if kept and (kept != [target.id] or action.actor != PLAYER):
        inside = f", which is in {target}" if kept[-1] != target.id else ""
        raise Refused(f"You had better hold on to {turn.noun(kept[-1])}{inside}.")
    if kept:
        turn.say(f"(You had better hold on to {target}, so you only show {target.it}.)", aside=True)
        return instead(turn, action, "show", target, person)
    moving.place(turn, target.id, person.id)
    turn.report(action, f"{turn.doer.does('gives')} {target} to {person}.")
    return answering.acknowledge(turn, action, person, "thing_given") if action.actor == PLAYER else None


@verb(
    "show",
    "show|display|flash|reveal|hold_up|show_off TARGETS to|for|at SECOND",
    "show SECOND TARGETS",
    "show TARGETS SECOND",
    "let SECOND see|look_at TARGETS",
    past="showed {target} to {second}",
    type="talk",
    target="held",
    second="person",
    touches=False,
    narrated=False,
    phrase="show {target} to {second}",
)
def show(turn: Turn, action: Action) -> None:
    npc = listeners.listener(turn, action, _recipient(turn, action))
    answering.shown(turn, action, npc)


@verb(
    "throw",
    "throw|toss|hurl|fling|chuck|lob|pitch TARGET",
    "throw|toss|hurl|fling|chuck|lob|pitch TARGET at|to|toward|against|through|over|down SECOND",
    past="threw {target}[ at {second}]",
    target="held",
    grave=True,
    holds=True,
    touches=False,
    phrase="throw {target} at {second}",
    anyone=True,
)
def throw(turn: Turn, action: Action) -> None:
    mark = action.second
    if mark and mark.kind == "container" and turn.state.get(t.OPEN, mark.id):
        return instead(turn, action, "put", held(turn, action), mark)
    if action.actor == PLAYER:
        return ruling.take_over(turn, action, "throw", "at")
    target = held(turn, action)
    moving.place(turn, target.id, turn.room)
    throws = turn.doer.does("throws")
    if mark and mark.npc and scope.awake(turn.state, mark.id):
        action.type, action.victim = "attack", mark.id
        action.deed = ("attack", f"threw {target} at {mark}", -1)
        return turn.say(f"{throws} {target} at {mark}, who dodges.")
    return turn.say(f"{throws} {target}{f' at {mark}' if mark else ''}, and it drops to the ground.")
