"""Rooms and the ways between them, and what it takes to perceive what is there."""

from tui_rpg.rules.searching import IMPOSSIBLE
from tui_rpg.solver.graph import ALWAYS, NEVER, Node
from tui_rpg.solver.model.actions import Actions
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.world.entities import Body, Entity, Exit, Room
from tui_rpg.world.fields import NOWHERE, Match

_SNEAKING = 8


def add(b: Builder, actions: Actions) -> None:
    world, graph, claims = b.world, b.graph, b.claims
    for id, room in world.rooms.items():
        here = claims.true("at", id)
        claims.sets(here, "visited", id)
        can_see = graph.all(here, _lit(b, id, room))
        graph.lead(can_see, b.access(id))
        b.run(b.once("visited", id), room.first)
        b.show(can_see, room.description)
        _sense(b, actions, id, room, can_see)
        for way, exit in room.exits.items():
            _exit(b, actions, id, way, exit)
        _vehicle(b, id, room)
    for id, body in world.bodies.items():
        _body(b, actions, id, body)
    carried = [graph.all(claims.true("lit", id), claims.true("has", id)) for id in b.lights]
    claims.sets(graph.any(*carried), "dark", "", False)
    claims.sets(graph.by(Gambit("hide")), "vars", "hiding", 1)


def _lit(b: Builder, id: str, room: Room) -> Node:
    graph, claims = b.graph, b.claims
    levels = {name: variant.light for name, variant in room.states.items() if variant.light}
    if room.light == "dark":
        own = graph.any(*(claims.equals("state", id, name) for name, level in levels.items() if level != "dark"))
    else:
        own = graph.all(*(claims.equals("state", id, name, False) for name, level in levels.items() if level == "dark"))
    if own == ALWAYS:
        return own
    shining = graph.named("shining", id)
    graph.lead(graph.named("glow"), shining)
    for light in b.lights:
        there = graph.any(claims.true("has", light), b.within(light, id))
        graph.lead(graph.all(claims.true("lit", light), there), shining)
        if (bearer := b.world.starts[light]) in b.world.npcs:
            graph.lead(graph.somehow(claims.equals("located", light, bearer)), shining)
    b.dark_rooms.append(id)
    return graph.any(own, shining)


def _exit(b: Builder, actions: Actions, room: str, way: str, exit: Exit) -> None:
    graph, claims = b.graph, b.claims
    door = b.world.things.get(exit.door or "")
    shown = graph.all(claims.true("at", room), claims.of(exit.shown_if))
    through = ALWAYS
    if exit.door and door:
        graph.lead(shown, b.placed(exit.door))
        through = graph.all(
            claims.true("open", exit.door), claims.true("revealed", exit.door) if door.hidden else ALWAYS
        )
    allowed, sneaked = claims.of(exit.if_), NEVER
    if guard := exit.guard:
        liked = exit.if_ is None or "min_attitude" in exit.model_fields_set
        allowed = graph.any(
            allowed if exit.if_ else NEVER,
            claims.test("obliges", guard, Match(low=exit.min_attitude)) if liked else NEVER,
            claims.equals("located", guard, room, False),
            claims.true("dead", guard),
            claims.equals("behaviour", guard, "asleep"),
        )
        sneaked = ALWAYS
    turned_off = [claims.of(end.if_, False) for end in exit.ends]
    ends = [(end.to, graph.all(claims.of(end.if_), *turned_off[:n])) for n, end in enumerate(exit.ends)]
    for to, leads in (*ends, (exit.to, graph.all(*turned_off))):
        for stealthy, passes in ((False, allowed), (True, sneaked)):
            move, cost = Gambit("go", way, stealthy=stealthy), _SNEAKING if stealthy else 1
            gone = actions.does(move, shown, through, leads, passes, cost=cost, room=room)
            claims.sets(gone, "at", to)
            claims.sets(gone, "at", room, False)
            claims.sets(gone, "vars", "hiding", 0)
            b.show(gone, exit.travel)


def _vehicle(b: Builder, id: str, room: Room) -> None:
    if vehicle := room.carriage:
        for to, stop in vehicle.stops.items():
            known = b.graph.any(b.claims.true("visited", to), b.claims.true("heard", to))
            needs = map(b.claims.of, (vehicle.if_, stop.if_, stop.shown_if))
            ridden = b.graph.by(
                Gambit("ride_to", to), b.claims.true("at", id), ALWAYS if stop.called else known, *needs
            )
            b.claims.sets(ridden, "state", id, to)
            b.run(ridden, stop.do)


def _sense(b: Builder, actions: Actions, id: str, entity: Entity, perceived: Node) -> None:
    """Only the text that holds a password is worth a move."""
    target = "" if isinstance(entity, Room) else id
    texts = [(Gambit("listen", target), entity.sound), (Gambit("smell", target), entity.smell)]
    texts += [(Gambit("examine", f"{id}/{name.split(',')[0].strip()}"), text) for name, text in entity.details.items()]
    for move, text in texts:
        if any(b.passwords_in(passage.text) for passage in text):
            b.show(actions.does(move, perceived), text)


def _body(b: Builder, actions: Actions, id: str, body: Body) -> None:
    graph, claims, world = b.graph, b.claims, b.world
    crowded = id in world.npcs and not world.npcs[id].conspicuous and any(room.crowd for room in world.rooms.values())
    out = claims.true("revealed", id) if body.hidden else ALWAYS
    if crowded and not body.hidden:
        crowds = (claims.equals("located", id, name, False) for name, room in world.rooms.items() if room.crowd)
        out = graph.any(claims.true("seen", id), claims.true("revealed", id), graph.all(*crowds))
        claims.sets(graph.by(Gambit("search"), b.placed(id), cost=2), "revealed", id)
    graph.lead(graph.all(b.placed(id), out), b.near(id))
    graph.lead(claims.true("has", id), b.placed(id))
    graph.lead(b.near(id), b.sighted(id))
    if (box := world.things.get(holder := world.starts[id] or "")) and box.transparent:
        graph.lead(graph.all(b.sighted(holder), out), b.sighted(id))
    if body.sound or id in world.npcs:  # perceived even in the dark
        for room in b.dark_rooms:
            graph.lead(graph.somehow(claims.true("at", room), claims.equals("located", id, room)), b.placed(id))
    claims.sets(graph.unlikely(ALWAYS, 3), "here", id, False)  # by walking away
    claims.sets(b.sighted(id), "seen", id)
    alive = claims.false("dead", id) if id in world.npcs else ALWAYS
    unlit = graph.somehow(claims.equals("located", id, NOWHERE, False))
    graph.lead(graph.all(graph.any(b.placed(id), unlit), alive), graph.named("here", id))
    b.show(b.sighted(id), body.presence)
    for phrase in b.passwords_in(body.name):
        claims.sets(b.sighted(id), "met", phrase)
    _sense(b, actions, id, body, b.sighted(id))
    text = getattr(body, "text", ())
    examined = actions.does(Gambit("examine", id), b.sighted(id))
    read = actions.does(Gambit("read", id), b.sighted(id)) if text else examined
    b.show(examined, body.description)
    b.show(read, text)
    b.teach(read, body.reveals)
    if hidden := body.hidden:
        findable = graph.all(b.placed(id), claims.of(hidden.if_))
        spots = [*hidden.near, *([holder] if holder in world.bodies else [])]
        ways = [actions.does(Gambit("search", spot), findable, b.sighted(spot)) for spot in spots]
        ways += [actions.does(Gambit("search"), findable, cost=4)] * (hidden.difficulty <= IMPOSSIBLE)
        ways += [graph.by(WAIT, findable, cost=10)] * (hidden.passive is not None)
        ways += [graph.somehow(b.placed(id))] * (id in world.npcs)
        claims.sets(graph.any(*ways), "revealed", id)
        b.show(b.once("revealed", id), hidden.found)
        b.run(b.once("revealed", id), hidden.do)
