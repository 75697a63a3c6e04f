"""Lifts and vehicles, and journeys by ways whose end may change."""

from collections.abc import Iterator
from functools import partial

from tui_rpg.english import words
from tui_rpg.perception import devices, serializer, ways
from tui_rpg.rules import moving
from tui_rpg.rules.actions.devices import in_order, works
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.intents import Command
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.devices import Landing
from tui_rpg.world.state import State
from tui_rpg.world.world import World

_DRIVE = "drive|ride|sail|row|steer|pilot|fly|paddle|pedal"
_KINDS = "lift|elevator|car|boat|ferry|train|tram|bus|cab|taxi|cart|carriage|ship|shuttle|truck|van"
_RIDE = ">"
"""In a route, joins a vehicle's way off to the stop that it is first taken to."""


def wording(world: World) -> dict[str, tuple[str, ...]]:
    """By verb, a line of help and forms, which only a world with something to ride has."""
    if not world.vehicles:
        return {}
    way = "up|down|back|over|across|on? to PLACE"
    rides = (f"{_DRIVE} {way}", f"{_DRIVE}|take|send the|my? {_KINDS} {way}", f"{_DRIVE} SECOND {way}")
    found: dict[str, tuple[str, ...]] = {
        "ride_to": ("ride to the station, press 2: choose a stop", *rides, "select|choose PLACE")
    }
    if any(world.rooms[id].lift for id in world.vehicles):
        found["ride_to"] += ("press|push|select|choose one",)  # which would otherwise be read as a pronoun
        found["call_lift"] = ("", "call|summon|ring_for|send_for the|a? lift|elevator")
    return found


def _chosen(turn: Turn, noun: Noun | None) -> str | None:
    """The stop of the vehicle that the player is in, for its button or its room."""
    here = turn.state.here
    stops = devices.stops(turn.state, here).items() if noun else ()
    return next((room for room, stop in stops if noun and noun.id in (room, _handle(here, room, stop))), None)


def _handle(vehicle: str, room: str, stop: Landing) -> str:
    return serializer.stop_id(vehicle, stop) if stop.called else room


def _ride(turn: Turn, action: Action, room: str) -> None:
    state, here = turn.state, turn.noun(turn.state.here)
    vehicle = turn.world.rooms[here.id].carriage
    assert vehicle
    stop = vehicle.stops[room]
    called = devices.stop_name(state, room, stop)
    if devices.setting(state, here.id) == room:
        raise Refused(f"{here.is_} at {called} already.")
    in_order(turn, vehicle, f"{here.does('does', 'do')} not move.")
    in_order(turn, stop, f"{here.The} will not go there.")
    state.set(t.MODE, here.id, room)
    action.past = f"took {here} to {called}"
    turn.say(turn.text(vehicle.travel))
    turn.say(f"{here.does('stops')} at {called}.")
    turn.run(stop.do)


@verb(
    "ride_to",
    past="set off[ for {target}]",
    group="Moving",
    type="move",
    target="place",
    touches=False,
    far=True,
    phrase="ride to {target}",
)
def ride_to(turn: Turn, action: Action) -> None:
    if action.object is None:
        first = [room for room, stop in devices.stops(turn.state, turn.state.here).items() if "1" in stop.called]
        if not first:
            raise Asked("Which one?")
        return _ride(turn, action, first[0])
    if stop := _chosen(turn, action.target):
        return _ride(turn, action, stop)
    goal = _goal(action.target)
    for vehicle in turn.world.vehicles:
        walk = moving.route(turn.state.here, vehicle, partial(_known_ways, turn.state, rides=False))
        if goal and walk is not None and (steps := [s for s, room in _rides(turn.state, vehicle) if room == goal]):
            return _set_off(turn, action, [*walk, *steps])
    raise Refused(f"You know of nothing that will take you to {action.target}.")


@works("push", "use", "touch")
def _press(turn: Turn, action: Action) -> bool:
    if action.object and action.object.kind == "detail" and _chosen(turn, action.object):
        instead(turn, action, "ride_to", action.object)
        return True
    return False


@works("ride")
def _board(turn: Turn, action: Action) -> bool:
    target, state = action.target, turn.state
    if target.id == state.here and state.here in turn.world.vehicles:
        raise Asked(f"{devices.remark(state, state.here)} Say where, as in “ride to” and a stop.".strip())
    exit = ways.exits(state).get(target.id)
    if exit and exit.to in turn.world.vehicles:
        instead(turn, action, "go", target)
        return True
    return False


@verb("call_lift", past="called the lift", group="Moving", type="use_item", phrase="call the lift")
def call_lift(turn: Turn, action: Action) -> None:
    state = turn.state
    for way, exit in ways.exits(state).items():
        if (lift := turn.world.rooms[exit.to].lift) and state.here in lift.stops:
            if devices.setting(state, exit.to) != state.here:
                in_order(turn, lift, f"You call the {exit.name}, and nothing comes.")
                state.set(t.MODE, exit.to, state.here)
            return turn.say(f"The {exit.name} is here. Go {way} to get in.")
    raise Refused("You see no lift to call.")


@works("go_to")
def _journey(turn: Turn, action: Action) -> bool:
    """Plans the journeys that need a ride, or an exit that may have changed. A walk is preferred to a ride."""
    state = turn.state
    if stop := _chosen(turn, action.target):
        steps: list[str] | None = [f"{turn.world.rooms[state.here].way_off}{_RIDE}{stop}"]
    elif goal := _goal(action.target):
        routes = (moving.route(state.here, goal, partial(_known_ways, state, rides=rides)) for rides in (False, True))
        steps = next(filter(None, routes), None)
    else:
        return False
    if not steps or not any(turn.world.rooms[room].exits[way].ends for room, way, _ in _legs(state, steps)):
        return False
    _set_off(turn, action, steps)
    return True


def _goal(target: Noun) -> str | None:
    return None if target.known is None else target.id if target.kind == "room" else target.known.room


def _known_ways(state: State, room: str, rides: bool) -> Iterator[tuple[str, str]]:
    for way in state.world.rooms[room].exits:
        if beyond := ways.remembered(state, room, way):
            yield way, beyond
    if rides and state.get(t.VISITED, room):
        yield from _rides(state, room)


def _rides(state: State, vehicle: str) -> Iterator[tuple[str, str]]:
    """Where a marked stop is, the character knows only from having got off there, or from its bearing the name."""
    way = state.world.rooms[vehicle].way_off
    for room, stop in devices.stops(state, vehicle).items():
        named = words(state.world.rooms[room].name) in map(words, stop.called)
        if way and (named or not stop.called or room in ways.ends(state, vehicle, way)):
            yield f"{way}{_RIDE}{room}", room


def _legs(state: State, steps: list[str]) -> Iterator[tuple[str, str, str]]:
    """Each step's room, direction, and the stop to ride to first, if any."""
    room = state.here
    for step in steps:
        way, _, stop = step.partition(_RIDE)
        yield room, way, stop
        room = stop or ways.remembered(state, room, way) or room


def _set_off(turn: Turn, action: Action, steps: list[str]) -> None:
    state, came = turn.state, None
    for place, (room, way, stop) in enumerate(_legs(state, steps), 1):
        vehicle = turn.world.rooms[room].carriage
        if vehicle and stop and stop != (came or devices.setting(state, room)):
            action.then.append(Command("ride_to", _handle(room, stop, vehicle.stops[stop])))
        action.then.append(Command("go", way, stealthy=action.stealthy))
        if turn.world.rooms[room].exits[way].ends and not vehicle and place < len(steps):
            # It may not lead where it did, so the rest is planned from wherever it comes out.
            action.then.append(Command("go_to", action.intent.target, stealthy=action.stealthy))
            return
        came = room
