"""Spells a world's lifts and vehicles out as exits and rules, so that going needs to know nothing of them."""

from collections.abc import Mapping

from tui_rpg.world.devices import End
from tui_rpg.world.entities import Exit, Room
from tui_rpg.world.script import Condition, Effect, Passage, Rule


def joined_up(rooms: Mapping[str, Room]) -> dict[str, Room]:
    joined = dict(rooms)
    for id, room in rooms.items():
        if (vehicle := room.carriage) and (door := room.way_off):
            ends = tuple(End.model_construct(if_=_at(id, stop), to=stop) for stop in vehicle.stops)
            joined[id] = _with_exit(joined[id], door, room.exits[door].model_copy(update={"ends": ends}))
            for stop in vehicle.stops:
                for way, exit in rooms[stop].exits.items():
                    if exit.to == id:
                        joined[stop] = _landing(joined[stop], stop, way, room)
    return joined


def _at(vehicle: str, stop: str) -> Condition:
    return Condition.model_construct(state={vehicle: stop})


def _with_exit(room: Room, way: str, exit: Exit) -> Room:
    return room.model_copy(update={"exits": room.exits | {way: exit}})


def _landing(room: Room, stop: str, way: str, vehicle: Room) -> Room:
    """A lift comes to whoever walks up to it. Any other vehicle can be boarded only where it is."""
    exit = room.exits[way]
    if exit.name is None:
        exit = exit.model_copy(update={"name": vehicle.name, "aliases": (*exit.aliases, *vehicle.aliases)})
    there = _at(exit.to, stop)
    if vehicle.lift is None:
        shown = Condition.model_construct(all=(there, exit.shown_if)) if exit.shown_if else there
        return _with_exit(room, way, exit.model_copy(update={"shown_if": shown}))
    needs = tuple(filter(None, (vehicle.lift.if_, exit.shown_if)))
    called = (Passage.model_construct(text=f"You call the {exit.name}, and it comes."),)
    stuck = vehicle.lift.blocked or (Passage.model_construct(text=f"You call the {exit.name}, and nothing comes."),)
    away = Condition.model_construct(at=(stop,), not_=(there,), all=(exit.shown_if,) if exit.shown_if else ())
    rule = Rule.model_construct(on=("go",), target=(way,), when="before")
    works = Condition.model_construct(all=needs)
    comes = {"narrate": called, "do": (Effect.model_construct(state={exit.to: stop}),)}
    rules = (
        rule.model_copy(update={"if_": Condition.model_construct(all=(away,), not_=(works,)), "refuse": stuck}),
        rule.model_copy(update={"if_": Condition.model_construct(all=(away, works)), **comes}),
    )
    return _with_exit(room, way, exit).model_copy(update={"rules": (*room.rules, *rules)})
