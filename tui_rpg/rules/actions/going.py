"""Getting about."""

from collections.abc import Iterable
from functools import partial

from tui_rpg.english import fold, mentions, sentences, series, stems, words
from tui_rpg.perception import names, scope, serializer, standing, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.text import render
from tui_rpg.perception.views import EntityView, View
from tui_rpg.rules import checks, combat, moving, noticing, wayfinding
from tui_rpg.rules.carrying_out import first, instead, matching
from tui_rpg.rules.intents import Command
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import OPPOSITE
from tui_rpg.world.entities import Exit
from tui_rpg.world.fields import PLAYER

GROUP = "Moving"
GO = (
    "go|walk|head|move|run|travel|proceed|wander|stroll|step|hurry|rush|dash|sprint|jog|march|crawl|sneak|creep|"
    "tiptoe|venture|continue|return|amble|trudge|stride|slip|make_my_way|set_off|set_out|carry_on|press_on|come|get|"
    "journey|hike|pass|race|advance|make|squeeze|limp|trot|saunter|tread|bolt|scurry|tramp|plod|pop|nip|wriggle"
)
_ESCAPE = 7
_SMALL_WAYS = ("in", "out", "up", "down")
_ENTRANCES = ("door", "doorway", "entrance", "gate", "porch", "inside")
_FLIGHTS = frozenset(("ladder", "stair", "staircase", "stairway", "step", "rung", "ramp"))


def way(direction: str) -> Noun:
    return Noun(direction, "exit", f"the way {direction}")


def _direction(turn: Turn, noun: Noun) -> str | None:
    return noun.id if noun.kind == "exit" else ways.doors(turn.state).get(noun.id) or _flight(turn, noun)


def _flight(turn: Turn, noun: Noun) -> str | None:
    """A fixed ladder or stair leads to the room's one other level."""
    if noun.seen is None or noun.seen.portable or _FLIGHTS.isdisjoint(stems(noun.seen.name)[-1:]):
        return None
    upright = [way for way in ways.exits(turn.state) if way in ("up", "down")]
    return upright[0] if len(upright) == 1 else None


@verb(
    "go",
    f"{GO} WAY",
    "WAY",
    "scramble|turn|try|take|leave|exit|bear|keep_going|keep_walking|descend|ascend|follow|duck|lower_myself|"
    "pull_myself|let_myself|show_myself|see_myself WAY",
    f"{GO}|duck|let_myself in|out|on|back|up|down? through|along|down|up|across|out|out_of|via|over|past TARGET",
    "follow|chase|track|go_after|run_after TEXT WAY",
    "cross|descend|ascend TARGET",
    "leave|exit through|by|via TARGET",
    help="north, n, up, out, sneak east: go that way",
    group=GROUP,
    type="move",
    target="way",
    touches=False,
    roles=("travel", "entering"),
    anyone=True,
)
def go(turn: Turn, action: Action) -> None:
    state, direction = turn.state, _direction(turn, action.target)
    if direction is None and (action.target.npc or action.target.id == state.here):
        direction = _onward(turn)  # `sneak past the goose`, `cross the bridge`
    if direction is None and ruling.read_as(action):
        return ruling.take_over(turn, action, "squeeze")
    if direction is None:
        raise Refused(f"{turn.doer.The} can't go through {action.target}.")
    if direction != action.target.id:
        return instead(turn, action, "go", way(direction))
    if action.actor != PLAYER:
        _get_through(turn, action, _found_by_another(turn, direction))
        return moving.walk(turn, action.actor, direction)
    exit, known = ways.usable(state, direction), list(ways.exits(state))
    if exit is None and (meant := _implied(turn, direction)):
        return instead(turn, action, "go", way(meant))
    if exit is None:
        raise Refused("You can't go that way." + (f" You can go {series(known, 'or')}." if known else ""))
    if not state.get(t.WAYS, f"{state.here}/{direction}"):
        state.set(t.WAYS, f"{state.here}/{direction}", "seen")
    action.past = f"tried to go {direction}"
    _get_through(turn, action, exit, groping=direction not in known)
    if not _break_away(turn, action):
        return None
    turn.say(turn.text(exit.travel))
    beyond = ways.destination(turn.state, exit)
    moving.arrive(turn, beyond, direction, action.passing)
    action.past = f"{'crept' if action.stealthy else 'went'} {direction} to {turn.noun(beyond)}"
    return None


def _found_by_another(turn: Turn, direction: str) -> Exit:
    """A way that is hidden from the player is hidden from a character too."""
    state, exit = turn.state, turn.world.rooms[turn.room].exits.get(direction)
    if exit is None or (exit.door and scope.concealment(state, exit.door)) or not holds(state, exit.shown_if):
        raise Refused(f"There is no way {direction}.")
    return exit


def _implied(turn: Turn, direction: str) -> str | None:
    """What `in` or `out` means where no way has that name."""
    exits = ways.exits(turn.state)
    if direction == "out" and len(exits) > 1:
        raise Asked(f"Which way? You can go {series(exits, 'or')}.")
    if direction == "out":
        return next(iter(exits), None)
    if direction != "in" or not exits:
        return None
    others = [each for each in exits if each not in ("out", _way_back(turn))]
    entrances = [each for each in others if exits[each].door or each in _ways_described(turn, _ENTRANCES)]
    if not others:
        raise Refused("You are as far in as you can go.")
    if len(entrances or others) > 1:
        raise Asked(f"Which way? You can go {series(entrances or others, 'or')}.")
    return (entrances or others)[0]


def _get_through(turn: Turn, action: Action, exit: Exit, groping: bool = False) -> None:
    _get_past(turn, action, exit)
    if exit.door and not turn.state.get(t.OPEN, exit.door):
        door = turn.noun(exit.door)
        if groping:
            turn.say(f"Your hands find {names.a(turn.state, exit.door)} in the dark.")
        first(turn, "open", f"opening {door}", door)
        if not turn.state.get(t.OPEN, exit.door):
            raise Failed("")


@verb("go_on", "go|carry|press|move|walk on", "keep going|walking|moving", group=GROUP, type="move")
def go_on(turn: Turn, action: Action) -> None:
    ruled = action.object and any(matching(turn, Action(turn.verbs["go"], action.object), "instead"))
    instead(turn, action, "go", action.object if ruled else way(_onward(turn)))


def _onward(turn: Turn) -> str:
    """Straight on from where the player came in, or the only other way."""
    back, exits = _way_back(turn), ways.exits(turn.state)
    others = [direction for direction in exits if direction != back]
    if back and OPPOSITE[back] in others:
        return OPPOSITE[back]
    if len(others) != 1:
        raise Asked(f"Which way? You can go {series(exits, 'or')}.") if exits else Refused("You see no way on.")
    return others[0]


def _get_past(turn: Turn, action: Action, exit: Exit) -> None:
    state, own = turn.state, action.actor == PLAYER
    if exit.guard is None:
        if holds(state, exit.if_, action.actor):
            return
        stock = f"{turn.doer.The} can't get through that way."
    else:
        permitted = exit.if_ is not None and holds(state, exit.if_, action.actor)
        # With an `if`, liking is a way past only where the author set a level for it.
        liked = exit.if_ is None or "min_attitude" in exit.model_fields_set
        liked = liked and standing.compliance(state, exit.guard) >= exit.min_attitude
        posted = exit.guard in scope.present(state, turn.room) and exit.guard != action.actor
        if not posted or permitted or liked or not noticing.alert(turn, exit.guard, action.stealth):
            return
        if own:
            state.set(t.REVEALED, exit.guard, True)
        guard = "Something" if scope.concealment(state, exit.guard) else turn.noun(exit.guard).The
        stock = f"{guard} bars {'your' if own else 'the'} way."
    raise Failed((turn.text(exit.blocked) if own else "") or stock)


def _break_away(turn: Turn, action: Action) -> bool:
    """Leaving a fight always works, but may cost a parting blow. Says whether the player is still standing."""
    foes = [foe for foe in combat.foes(turn) if noticing.alert(turn, foe, action.stealth)]
    if foes and not turn.state.get(t.UNNOTICED) and checks.check(turn, "stealth", "flee", _ESCAPE, None) == "cost":
        combat.strike(turn, foes[0], certain=True)
    return turn.state.get(t.HEALTH, PLAYER) > 0


@verb(
    "go_to",
    f"{GO} back? home|over|up|down|out|off|on|across|through|outside|inside|upstairs|downstairs? "
    "to|toward|into|for PLACE",
    "goto|visit|call_on|drop_in_on|drop_by|stop_by|approach|find|locate|seek|seek_out|rejoin|revisit|go|back_to|"
    "explore|check_out|take_me_to PLACE",
    "look|search|hunt for PLACE",
    f"{GO} back|over|up|down? to|and see|meet PLACE",
    "retrace my steps to PLACE",
    "let myself into PLACE",
    "climb|descend|ascend back? up|down? to|into PLACE",
    help="go to the market: walk to a place that you know the way to",
    group=GROUP,
    type="move",
    target="place",
    touches=False,
    far=True,
    free=True,
    roles=("travel",),
)
def go_to(turn: Turn, action: Action) -> None:
    state, target = turn.state, action.target
    if target.kind == "exit":
        action.then = [Command("go", target.id, stealthy=action.stealthy)]
        return None
    if target.id == state.here:
        raise Refused("You are there already.")
    if target.seen and target.kind in ("scenery", "detail") and not target.seen.distant:
        return instead(turn, action, "examine", target)
    if target.seen:
        turn.say(f"{target.is_} {'too far off to reach' if target.seen.distant else 'right here'}.")
        return None
    goal = (target.known.room or _likely_room(turn, target)) if target.known else None
    if goal is None or goal == state.here:
        raise Refused(f"You don't know {'the way to' if target.kind == 'room' else 'where to find'} {target}.")

    steps = moving.route(state.here, goal, partial(wayfinding.known_ways, state))
    if not steps:
        raise Refused(f"You don't know a way to {target} from here.{wayfinding.untried(state)}")
    action.then = [Command("go", step, stealthy=action.stealthy) for step in steps]
    return None


def _likely_room(turn: Turn, target: Noun) -> str | None:
    """Where to look for what has only been heard of: the place itself, or the one that bears its owner's name."""
    if target.kind == "room":
        return target.id
    owned = [f"{word}'s " for word in words(target.known.name)] if target.known and target.npc else []
    rooms = [known for known in serializer.known(turn.state) if known.kind == "room"]
    homes = [room.id for room in rooms if any(name in fold(room.name) for name in owned)]
    return homes[0] if len(homes) == 1 else None


def _way_back(turn: Turn) -> str | None:
    state = turn.state
    came_from = state.get(t.CAME_FROM)
    return next((way for way in ways.exits(state) if ways.remembered(state, state.here, way) == came_from), None)


@verb(
    "go_back",
    "back|return|backtrack|retreat",
    "go|head|walk|turn|run|get|come|double|step|sneak|hurry back",
    "retrace my steps",
    "go|head|walk|return|turn|leave back? out? the way i|we came in?",
    "go|head|walk|return back? to the previous|last room|place|area",
    "go|head|walk|return back? to where i was|came_from",
    help="go back: return the way you came",
    group=GROUP,
    type="move",
)
def go_back(turn: Turn, action: Action) -> None:
    if (back := _way_back(turn)) is None:
        raise Refused("There is no way back that you know of.")
    instead(turn, action, "go", way(back))


@verb(
    "leave",
    "leave|exit|depart",
    "get|walk|step|climb|head out|off|away",
    "get out of here",
    "leave here|this_place",
    "leave|exit|get_out_of|get_off|climb_out_of TARGET",
    type="move",
    touches=False,
)
def leave(turn: Turn, action: Action) -> None:
    if action.object and action.object.seen and action.object.seen.carried:
        return instead(turn, action, "drop", action.object)
    if action.object and action.object.seen and action.object.seen.portable:
        action.past = f"left {action.object} alone"
        return turn.say(f"You leave {action.object} alone.")
    exits = list(ways.exits(turn.state))
    direction = "out" if "out" in exits else exits[0] if len(exits) == 1 else None
    if direction is None and action.object and action.object.thing:
        return turn.say(f"You step away from {action.object}.")
    if direction is None:
        raise Asked(f"Which way? You can go {series(exits, 'or')}.") if exits else Refused("You see no way out.")
    return instead(turn, action, "go", way(direction))


@verb(
    "enter",
    "enter",
    "enter|board TARGET",
    "go|get|step|walk|climb|crawl|hop|head|sneak|slip|jump|pop|nip|duck in|into|inside TARGET",
    type="move",
    target="way",
    roles=("travel", "entering"),
)
def enter(turn: Turn, action: Action) -> None:
    direction = _direction(turn, action.object) if action.object else "in"
    if direction is None and action.target.kind == "room":
        raise Refused("You are there already.")
    if direction is None:
        return ruling.take_over(turn, action, "squeeze")
    return instead(turn, action, "go", way(direction))


@verb(
    "climb",
    "climb|clamber|scale",
    "climb|clamber WAY",
    "climb|scale|mount TARGET",
    "climb|clamber|scramble|shin up|down|on|onto|over|through TARGET",
    "get|hop on|onto|up_on TARGET",
    help="climb ladder",
    group=GROUP,
    type="move",
    target="way",
    roles=("travel",),
)
def climb(turn: Turn, action: Action) -> None:
    direction = _direction(turn, action.object) if action.object else "up"
    if direction is None:
        return ruling.take_over(turn, action, "climb")
    return instead(turn, action, "go", way(direction))


@verb(
    "flee",
    "flee|escape|bolt|scram|run|run_away|run_off|get_away",
    "run for it|my_life",
    "make a run|break for it",
    "flee|escape|run_away WAY",
    help="flee: get out of a fight, perhaps with a parting blow",
    group=GROUP,
    type="move",
    roles=("wary",),
)
def flee(turn: Turn, action: Action) -> None:
    direction = action.object.id if action.object else _way_back(turn) or next(iter(ways.exits(turn.state)), None)
    if direction is None:
        raise Refused("There is nowhere to run.")
    instead(turn, action, "go", way(direction))


@verb(
    "follow",
    "follow|chase|pursue|tail|shadow|track|trail|accompany|go_after|run_after|chase_after|go_with PLACE",
    type="move",
    far=True,
    free=True,
    touches=False,
    roles=("pursuing",),
)
def follow(turn: Turn, action: Action) -> None:
    target = action.object
    if target and target.npc and target.seen:
        raise Refused(f"{target.is_} right here.")
    if target and target.seen and target.kind not in ("room", "exit") and (heading := _heading(turn, target.seen)):
        return instead(turn, action, "go", way(heading))
    whereabouts = target.known.room if target and target.known else None
    if target and not target.seen and target.kind in ("item", "container", "surface"):
        raise Refused(f"{target.is_} not here to be followed.")
    if target is None or (target.kind == "room" and target.seen) or not (target.kind == "exit" or whereabouts):
        exits = list(ways.exits(turn.state))
        raise Asked(f"Which way? You can go {series(exits, 'or')}.") if exits else Refused("You see no way on.")
    return instead(turn, action, "go_to", target)


def _heading(turn: Turn, trail: EntityView) -> str | None:
    """The way that a track leads: by its own description, by the room's, or because there is no other."""
    view, called = serializer.view(turn.state), (trail.name, trail.name.split()[-1], *trail.aliases)
    body = turn.world.bodies.get(trail.id)
    own = " ".join((trail.description, render(turn.state, body.presence, 0) if body else ""))
    onward = [exit.id for exit in view.exits if exit.id != _way_back(turn)]
    for found in (_ways_named(view, own), _ways_described(turn, called), [] if trail.portable else onward):
        if found:
            return found[0] if len(found) == 1 else None
    return None


def _ways_described(turn: Turn, nouns: Iterable[str]) -> list[str]:
    """The ways that the room's description, or their own, gives in the same sentence as one of these."""
    view, nouns = serializer.view(turn.state), tuple(nouns)

    def about(text: str) -> bool:
        return any(mentions(text, noun) for noun in nouns)

    found = _ways_named(view, " ".join(filter(about, sentences(view.room.description))))
    return found or [exit.id for exit in view.exits if about(f"{exit.name} {exit.description}")]


def _ways_named(view: View, text: str) -> list[str]:
    """`in`, `out`, `up` and `down` are such common words that they count only if nothing else is named."""
    said = {word.removesuffix("s").removesuffix("ward") for word in words(text)}
    found = [
        exit.id
        for exit in view.exits
        if (exit.id in said and exit.id not in _SMALL_WAYS)
        or any(name and name != exit.id and mentions(text, name) for name in _names(view, exit))
    ]
    return found or [exit.id for exit in view.exits if exit.id in said]


def _names(view: View, exit: EntityView) -> tuple[str | None, ...]:
    door = view.by_id.get(exit.door or "")
    return (exit.name, exit.leads_to, door.name if door else None)
