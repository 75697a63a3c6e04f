"""Finds events that call themselves without end, and schedules that can't be walked."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.rules import moving
from tui_rpg.world.script import Effect
from tui_rpg.world.world import World

_ONLY_TELLING = frozenset(("if_", "else_", "then", "event", "narrate", "say", "omen", "sound"))


def check(outline: Outline) -> Iterator[Finding]:
    yield from _events(outline)
    yield from _schedules(outline)


def _events(outline: Outline) -> Iterator[Finding]:
    """A call under a condition is a loop that can end, so long as the event changes something."""
    events = outline.world.definition.events
    steps = {part.key: part.value for part in outline.every(Effect) if part.key[0] == "events"}
    changing = {key[1] for key, step in steps.items() if step.model_fields_set - _ONLY_TELLING}
    calls: dict[str, list[tuple[str, str]]] = {id: [] for id in events}
    guarded: set[tuple[str, str]] = set()
    for key, step in steps.items():
        calls[str(key[1])] += [(called, called) for called in step.event]
        if "check" in key or any(steps[key[:size]].if_ for size in range(len(key) + 1) if key[:size] in steps):
            guarded.update((str(key[1]), called) for called in step.event)
    reported: set[str] = set()
    for id in events:
        routes = ((called, moving.route(called, id, calls.__getitem__)) for called, _ in calls[id])
        ring = next(([id, called, *rest] for called, rest in routes if rest is not None), None)
        if ring is None or id in reported:
            continue
        told = " calls ".join(ring)
        if not all(events[each].every or not (events[each].if_ or events[each].stalled) for each in ring):
            if len(ring) == 2:
                yield Finding(
                    ("events", id), "this event calls itself, which does nothing, since it happens once; use `every`"
                )
        elif changing.isdisjoint(ring) or guarded.isdisjoint(pairwise(ring)):
            reported.update(ring)
            advice = "take the call out, or put it under an `if` that the event itself makes false"
            yield Finding(("events", id), f"this event calls itself without end ({told}); {advice}", "error")


def _schedules(outline: Outline) -> Iterator[Finding]:
    world = outline.world
    effects = [each.value for each in outline.every(Effect)]
    sealed = {
        id for id, thing in world.things.items() if thing.locked and not (thing.key or thing.yields or thing.keypad)
    }
    sealed -= {id for each in effects for id in (*each.open, *each.unlock)}
    sealed -= {id for thing in world.things.values() if thing.keypad for id in thing.keypad.opens}
    for id, npc in world.npcs.items():
        stops = sorted(
            enumerate(npc.schedule), key=lambda stop: stop[1].time % npc.period if npc.period else stop[1].time
        )
        put = [room for each in effects for room in (each.move.get(id), each.send.get(id)) if room in world.rooms]
        at, ways = npc.location, partial(_ways, world, set() if npc.has_keys else sealed)
        for place, stop in (*stops, *stops[: bool(npc.period)]):
            starts = [room for room in (at, *put) if room and room in world.rooms]
            if starts and all(moving.route(room, stop.room, ways) is None for room in starts):
                message = f"there is no route from {starts[0]} to {stop.room}; add an exit, or change the stop"
                yield Finding(("npcs", id, "schedule", place), message)
                break
            at = stop.room


def _ways(world: World, sealed: set[str], room: str) -> Iterable[tuple[str, str]]:
    exits = ((way, exit) for way, exit in world.rooms[room].exits.items() if exit.door not in sealed)
    return [(way, to) for way, exit in exits for to in (exit.to, *(end.to for end in exit.ends))]
