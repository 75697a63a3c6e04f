"""Checks switches, dials, keypads, vehicles and clocks."""

from collections import Counter
from collections.abc import Iterator, Mapping

from tui_rpg import numerals
from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.english import fold, mentions
from tui_rpg.rules.turn import Verb
from tui_rpg.world.devices import Keypad, code_variable
from tui_rpg.world.script import Condition, Effect, Passage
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
