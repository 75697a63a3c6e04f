"""Reports what no player can reach. Where one thing bars the way to many, it names that one."""

from collections.abc import Iterator

from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.authoring.reach import Reach
from tui_rpg.english import series
from tui_rpg.perception.recall import DEATH
from tui_rpg.world.directions import OPPOSITE
from tui_rpg.world.minds import Tool
from tui_rpg.world.script import Effect
from tui_rpg.world.source import Severity
from tui_rpg.world.talk import TopicAnswer
from tui_rpg.world.world import World, grouped

CLUES = 3
"""Players miss one clue and misread another."""


def check(outline: Outline) -> Iterator[Finding]:
    reach = Reach(outline, with_model=True)
    yield from _keys(outline.world, reach)
    yield from _rooms(outline.world, reach)
    yield from _bodies(outline, reach)
    yield from _facts(outline, reach)
    yield from _story(outline.world, reach)
    if any(outline.every(Tool)):
        yield from _left_to_the_model(outline.world, reach, Reach(outline, with_model=False))


def _keys(world: World, reach: Reach) -> Iterator[Finding]:
    for id, thing in world.things.items():
        if thing.key and thing.locked and reach.has("seen", id) and not reach.has("unlocked", id):
            if _behind(world, reach, thing.key, id):
                message = f"the key {thing.key!r} is behind its own lock; move it, or add another way to open {id}"
            else:
                message = f"the player can never hold the key {thing.key!r}; put it within reach, and make it portable"
            yield Finding(("things", id, "key"), message)


def _behind(world: World, reach: Reach, key: str, lock: str) -> bool:
    holder: str | None = key
    while holder in world.starts and holder != lock:
        holder = world.starts[holder]
    beyond = [exit.to for room in world.rooms.values() for exit in room.exits.values() if exit.door == lock]
    shut_off: set[str] = {lock}
    while beyond:
        if (room := beyond.pop()) not in shut_off and not reach.has("room", room):
            shut_off.add(room)
            beyond += [exit.to for exit in world.rooms[room].exits.values()]
    return holder in shut_off


def _rooms(world: World, reach: Reach) -> Iterator[Finding]:
    entries = grouped((exit.to, (id, way)) for id, room in world.rooms.items() for way, exit in room.exits.items())
    for id, room in world.rooms.items():
        if reach.has("room", id):
            continue
        ways = entries.get(id, ())
        if near := next((entry for entry in ways if reach.has("room", entry[0])), None):
            exit = world.rooms[near[0]].exits[near[1]]
            shut = exit.door and not reach.has("open", exit.door)
            cause = f"nothing opens {exit.door}" if shut else "its condition never holds, or its door is never found"
            advice = f"the way {near[1]} from {near[0]} leads here, but {cause}"
        elif ways:
            others = series(dict.fromkeys(each for each, _ in ways))
            advice = f"it is entered only from {others}, also unreachable; join one to the rest"
        else:
            back = next((f", such as `{OPPOSITE[way]}: {id}` to {exit.to}" for way, exit in room.exits.items()), "")
            advice = f"add an exit that leads here{back}"
        yield Finding(("rooms", id), f"this room is unreachable; {advice}")


def _bodies(outline: Outline, reach: Reach) -> Iterator[Finding]:
    world = outline.world
    placed = {exit.door for room in world.rooms.values() for exit in room.exits.values()}
    for effect in outline.every(Effect):
        placed.update(effect.value.give, effect.value.move)
    for id, body in world.bodies.items():
        key = ("things" if id in world.things else "npcs", id)
        if world.starts[id] is None and id not in placed and not reach.has("about", id):
            door = id in world.things and world.things[id].kind == "door"
            advice = "name it as the `door` of an exit" if door else "give it a `location`, or `move` it in an effect"
            yield Finding(key, f"it never comes into the game; {advice}")
        elif body.hidden and reach.has("touched", id) and not reach.has("seen", id):
            yield Finding((*key, "hidden"), "it can never be found; give it a place to be `near`, or `reveal` it")


def _facts(outline: Outline, reach: Reach) -> Iterator[Finding]:
    world = outline.world
    offered = {id for body in world.bodies.values() for id in body.reveals}
    offered.update(id for answer in outline.every(TopicAnswer) for id in answer.value.reveals)
    for effect in outline.every(Effect):
        offered.update(effect.value.learn, effect.value.witness, effect.value.rumor)
    for id, fact in world.facts.items():
        clues = set(fact.clues)
        if clues and len(clues) < CLUES:
            message = f"this revelation has only {len(clues)} of the three clues that it should have; add more"
            yield Finding(("facts", id, "clues"), message)
        if fact.needs > max(len(fact.clues), 1):
            message = f"it needs {fact.needs} clues but has {len(fact.clues)}; lower `needs`, or add clues"
            yield Finding(("facts", id, "needs"), message, "error")
        elif not reach.has("fact", id):
            if id in offered or fact.clues or fact.deduced_from:
                advice = "all that would reveal it is out of reach; check the conditions on the way"
            else:
                advice = "name it in the `reveals` of a thing or topic, or in a `learn` effect"
            yield Finding(("facts", id), f"this fact can never be learned; {advice}")


def _story(world: World, reach: Reach) -> Iterator[Finding]:
    definition = world.definition
    for id, event in definition.events.items():
        if not reach.has("event", id):
            advice = "its `if` never holds" if event.if_ else "give it an `if`, or set it off with an `event` effect"
            yield Finding(("events", id), f"this event never happens; {advice}")
    for id, clock in definition.clocks.items():
        if not reach.has("clock", id):
            yield Finding(("clocks", id), "this clock never moves; add `running: true`, or a `start_clock` effect")
        for mark in clock.marks:
            if not 0 < mark <= clock.length:
                message = f"the clock never reaches this mark; use 1 to {clock.length}"
                yield Finding(("clocks", id, "marks", str(mark)), message)
    for id, quest in definition.quests.items():
        if not reach.has("offered", id):
            yield Finding(("quests", id), "this quest never begins; add `start: true`, or an `offer_quest` effect")
        for place, stage in enumerate(quest.stages):
            for number, objective in enumerate(stage.objectives):
                if reach.has("stage", id, stage.id) and not reach.possible(objective.done):
                    key = ("quests", id, "stages", place, "objectives", number, "done")
                    yield Finding(key, "this objective can never be done; check that all it asks for is within reach")
    endings = {id: reach.has("ending", id) for id in definition.endings if id != DEATH}
    for id in (id for id, reached in endings.items() if not reached):
        advice = "its `if` never holds" if definition.endings[id].if_ else f"add an `if`, or the effect `end: {id}`"
        severity: Severity = "warning" if any(endings.values()) else "error"
        yield Finding(("endings", id), f"nothing reaches this ending; {advice}", severity)


def _left_to_the_model(world: World, reach: Reach, unaided: Reach) -> Iterator[Finding]:
    for section, kind in (("rooms", "room"), ("quests", "offered"), ("endings", "ending")):
        for id in getattr(world.definition, section):
            if reach.has(kind, id) and not unaided.has(kind, id):
                yield Finding((section, id), "only a model's use of a tool leads here; add a way that needs no model")
