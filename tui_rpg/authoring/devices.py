"""Checks switches, dials, keypads, vehicles and clocks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from tui_rpg import numerals
from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.english import fold, mentions
from tui_rpg.rules.turn import Verb
from tui_rpg.world.devices import Keypad, code_variable
from tui_rpg.world.entities import Room, Thing
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Condition, Effect, Passage, Rule
from tui_rpg.world.source import Key
from tui_rpg.world.story import Clock
from tui_rpg.world.world import World


def check(outline: Outline, verbs: Mapping[str, Verb]) -> Iterator[Finding]:
    world = outline.world
    tested = {id for condition in outline.every(Condition) for id in condition.value.state}
    for id, thing in world.things.items():
        felt = id in tested or thing.states or thing.provides_light
        if (control := thing.control) and not (felt or any(control.at.values())):
            message = f"nothing depends on it; give it effects, or test it with `state: {{{id}: {control.first}}}`"
            yield Finding(("things", id, "switch" if thing.switch else "dial"), message)
        if thing.dial and ("set" in world.definition.verbs or not verbs["set"].grammar.forms):
            yield Finding(("things", id, "dial"), "this world's own verbs take the words that set a dial; rename them")
        if thing.keypad:
            yield from _keypad(outline, ("things", id, "keypad"), thing.keypad)
    for id in world.vehicles:
        yield from _vehicle(world, id)
    for clock in outline.every(Clock):
        if "minutes" in clock.value.model_fields_set and not clock.value.starts:
            yield Finding((*clock.key, "minutes"), "this does nothing without a time of day; add `starts: 22:30`")


def _keypad(outline: Outline, key: Key, keypad: Keypad) -> Iterator[Finding]:
    definition, name = outline.world.definition, code_variable(keypad.code)
    if not (keypad.opens or keypad.do):
        yield Finding(key, "the right code does nothing; add `opens` or `do`")
    for place, id in enumerate(keypad.opens):
        if not definition.things[id].closable:
            yield Finding((*key, "opens", place), f"{id!r} is not a door, or a container with a lid", "error")
    changed = any(name in (*effect.value.set, *effect.value.add) for effect in outline.every(Effect))
    if name is None and "{" in keypad.code:
        yield Finding((*key, "code"), "a code is digits, words or one variable, as in `{vars.pin}`", "error")
    elif name is not None and (changed or name not in definition.vars | definition.draws):
        message = f"a code's variable must be under `draws` or `vars`, and never change; {name!r} is not so"
        yield Finding((*key, "code"), message, "error")
    elif not (keypad.guessable or any(_gives(each.value.text, keypad.code) for each in outline.every(Passage))):
        message = "no text gives this code, so it will never work; write it somewhere, or add `guessable: true`"
        yield Finding((*key, "code"), message)


def _gives(text: str, code: str) -> bool:
    if code_variable(code):
        return code in text
    digits = numerals.in_digits(code)
    return digits in numerals.codes(text) if digits.isdecimal() else mentions(numerals.in_digits(text), digits)


def _vehicle(world: World, id: str) -> Iterator[Finding]:
    rooms = world.definition.rooms
    vehicle, way = rooms[id].carriage, rooms[id].way_off
    assert vehicle and way
    key = ("rooms", id, "lift" if rooms[id].lift else "vehicle", "stops")
    if rooms[id].exits[way].ends:
        yield Finding(
            ("rooms", id, "exits", way, "ends"), "its `stops` decide where this leads; remove `ends`", "error"
        )
    labels = Counter(label for stop in vehicle.stops.values() for label in set(map(fold, stop.called)))
    for room, stop in vehicle.stops.items():
        if room == id:
            yield Finding((*key, room), "it can't stop at itself", "error")
        elif not any(exit.to == id for exit in rooms[room].exits.values()):
            yield Finding((*key, room), f"there is no way back in from here; give {room} an exit such as `in: {id}`")
        if shared := next((label for label in stop.called if labels[fold(label)] > 1), None):
            yield Finding((*key, room), f"another stop is called {shared!r} too; rename one", "error")
    for room, each in rooms.items():
        for direction, exit in each.exits.items():
            if exit.to == id and room not in vehicle.stops:
                yield Finding(("rooms", room, "exits", direction), f"{id} never stops here; add {room} to its `stops`")


def as_rules(world: World) -> World:
    """The world with all that its devices can do written as rules, for the search for dead ends. It can't be played."""
    named = {id for fact in world.facts.values() for id in fact.about} | world.heard_of

    def rule(condition: Condition | None, *effects: Effect) -> Rule:
        return Rule.model_construct(on=(), if_=condition, do=effects)

    def both(*conditions: Condition | None, **more: Any) -> Condition:
        return Condition.model_construct(all=tuple(filter(None, conditions)), **more)

    def thing(id: str, thing: Thing) -> Thing:
        rules = list(thing.rules)
        if control := thing.control:
            states = (Effect.model_construct(state={id: name}) for name in control.settings)
            rules.append(rule(control.if_, *states, *(effect for each in control.at.values() for effect in each)))
        if pad := thing.keypad:
            rules.append(rule(pad.if_, Effect.model_construct(open=pad.opens), *pad.do, *pad.wrong))
        return thing.model_copy(update={"rules": tuple(rules)})

    def room(id: str, room: Room) -> Room:
        rules = list(room.rules)
        for way, exit in room.exits.items():
            passable = both(exit.shown_if, None if exit.guard else exit.if_, open=(exit.door,) if exit.door else ())
            for end in exit.ends if way != room.way_off else ():
                rules.append(rule(both(passable, end.if_), Effect.model_construct(move={PLAYER: end.to})))
        for to, stop in room.carriage.stops.items() if room.carriage else ():
            chosen = both(stop.if_, stop.shown_if, visited=() if stop.called or to in named else (to,))
            arrival = Effect.model_construct(state={id: to}, move={PLAYER: to})
            rules.append(rule(both(room.carriage.if_ if room.carriage else None, chosen), arrival, *stop.do))
        return room.model_copy(update={"rules": tuple(rules)})

    definition = world.definition
    sections = {
        "things": {id: thing(id, each) for id, each in definition.things.items()},
        "rooms": {id: room(id, each) for id, each in definition.rooms.items()},
        "setup": (*definition.setup, Effect.model_construct(state=world.settings)),
    }
    return World(definition.model_copy(update=sections), world.data, world.origin)
