"""What can be done with things: taking, opening, lighting, working devices, and overcoming obstacles."""

from tui_rpg.solver.graph import ALWAYS
from tui_rpg.solver.model.actions import Actions
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.moves import Gambit
from tui_rpg.world.entities import Thing
from tui_rpg.world.fields import ANY, NOWHERE, PLAYER, Match
from tui_rpg.world.properties import OPENING, Approach

_THEFT = 10
_ATTEMPT = 6
_ATTEMPTS: dict[Approach, tuple[str, ...]] = {
    "force": ("force TARGET", "ram TARGET", "pry TARGET open with SECOND"),
    "cutting": ("cut TARGET", "cut TARGET with SECOND"),
    "fire": ("burn TARGET", "burn TARGET with SECOND"),
    "water": ("pour water on TARGET", "pour SECOND on TARGET"),
    "digging": ("dig under TARGET", "dig under TARGET with SECOND"),
    "reach": ("climb TARGET", "hook TARGET with SECOND", "throw SECOND at TARGET"),
    "squeezing": ("squeeze through TARGET",),
    "covering": ("cover TARGET with SECOND",),
    "jamming": ("jam TARGET with SECOND",),
    "distraction": ("distract TARGET",),
    "disguise": ("disguise myself",),
    "performance": ("sing", "juggle"),
    "pretence": ("pretend to faint",),
}


def add(b: Builder, actions: Actions) -> None:
    for id, thing in b.world.things.items():
        _carrying(b, actions, id, thing)
        _opening(b, actions, id, thing)
        _using(b, actions, id, thing)
        _devices(b, actions, id, thing)
    for id in b.world.bodies:
        _obstacle(b, id)


def _carrying(b: Builder, actions: Actions, id: str, thing: Thing) -> None:
    graph, claims, near, held = b.graph, b.claims, b.near(id), b.claims.true("has", id)
    holder = b.world.starts[id] or ""
    if thing.price is not None:
        afforded = claims.test("money", "", Match(low=thing.price))
        b.put(actions.does(Gambit("buy", id), near, afforded, cost=2), id, PLAYER)
        b.put(graph.somehow(near), id, PLAYER)  # at a better price
    if not thing.takeable:
        return
    if not thing.distant:
        borne = holder in b.world.npcs
        loose = claims.equals("located", id, holder, False) if borne else ALWAYS
        b.put(actions.does(Gambit("take", id), near, loose, cost=_THEFT if thing.owner else 1), id, PLAYER)
        if borne:
            plain = thing.shown or thing.price is not None or thing.worn or thing.lit
            stolen = (
                Gambit("steal", id) if plain else Gambit("steal", holder, forms=("pickpocket TARGET",), dogged=True)
            )
            b.put(graph.by(stolen, near, cost=_THEFT), id, PLAYER)
    claims.sets(actions.does(Gambit("drop", id), held), "has", id, False)
    for buyer in (name for name, npc in b.world.npcs.items() if npc.buys and (thing.value or thing.price)):
        claims.adds(actions.does(Gambit("sell", id, buyer), held, b.near(buyer), cost=_THEFT), "money", "", 1)


def add_placings(b: Builder, actions: Actions) -> None:
    """Putting things where a condition wants them. It comes last, when all conditions are known."""
    world, graph, claims = b.world, b.graph, b.claims
    for claim, node in list(claims.nodes.items()):
        id, holder = claim.subject, str(claim.match.equals)
        if claim.kind != "located" or id not in world.things:
            continue
        graph.lead(graph.somehow(b.placed(id)), node)
        if claim.negated or holder == PLAYER or not world.things[id].takeable:
            continue
        if holder == NOWHERE:
            move, there = Gambit("eat" if world.things[id].edible else "break", id), ALWAYS
        elif holder in world.rooms:
            move, there = Gambit("drop", id), claims.true("at", holder)
        else:
            move, there = Gambit("give" if holder in world.npcs else "put", id, holder), b.near(holder)
        graph.lead(actions.does(move, claims.true("has", id), there), node)


def _opening(b: Builder, actions: Actions, id: str, thing: Thing) -> None:
    graph, claims, near = b.graph, b.claims, b.near(id)
    graph.lead(graph.all(near, claims.true("open", id) if thing.closable else ALWAYS), b.access(id))
    if not thing.closable:
        return
    unlocked = claims.false("locked", id)
    graph.lead(graph.somehow(near, unlocked), b.access(id))  # broken, or tipped out
    claims.sets(actions.does(Gambit("open", id), near, unlocked), "open", id)
    claims.sets(actions.does(Gambit("close", id), near), "open", id, False)
    if thing.key:
        key = claims.true("has", thing.key)
        claims.sets(actions.does(Gambit("unlock", id, thing.key), near, key), "locked", id, False)
        claims.sets(actions.does(Gambit("lock", id, thing.key), near, key), "locked", id)


def _using(b: Builder, actions: Actions, id: str, thing: Thing) -> None:
    claims = b.claims
    if thing.provides_light and not thing.control:
        at_hand = claims.true("has", id) if thing.takeable and not thing.distant else b.near(id)
        for verb in ("light", "extinguish"):
            switched = b.graph.any(actions.does(Gambit(verb, id), at_hand), b.graph.somehow(b.near(id)))
            claims.sets(switched, "lit", id, verb == "light")
    if thing.wearable:
        for verb in ("wear", "remove"):
            claims.sets(actions.does(Gambit(verb, id), claims.true("has", id)), "wearing", id, verb == "wear")
    if thing.heals:
        claims.adds(actions.does(Gambit("eat" if thing.edible else "drink", id), b.near(id)), "health", "", thing.heals)


def _devices(b: Builder, actions: Actions, id: str, thing: Thing) -> None:
    claims = b.claims
    if control := thing.control:
        for setting in control.settings:
            move = Gambit("set", id, words=(setting,))
            if thing.switch:
                move = Gambit("light" if setting == "on" else "extinguish", id, forms=(f"turn {setting} TARGET",))
            turned = actions.does(move, b.near(id), claims.of(control.if_), claims.equals("state", id, setting, False))
            claims.sets(turned, "state", id, setting)
            if thing.switch and thing.provides_light:
                claims.sets(turned, "lit", id, setting == "on")
            b.run(turned, control.at.get(setting, ()))
    if pad := thing.keypad:
        working = b.graph.all(b.near(id), claims.of(pad.if_))
        known = ALWAYS if pad.guessable else claims.true("met", pad.code)
        typed = actions.does(Gambit("type", id, words=(pad.code,)), working, known)
        for door in pad.opens:
            claims.sets(typed, "open", door)
            claims.sets(typed, "locked", door, False)
        b.run(typed, pad.do)
        b.run(actions.does(Gambit("type", id, words=("90817",)), working), pad.wrong)


def _obstacle(b: Builder, id: str) -> None:
    graph, claims, thing = b.graph, b.claims, b.world.things.get(id)
    for each in b.world.bodies[id].yields:
        key = f"{id}/{each.id}"
        ready = graph.all(b.sighted(id), claims.of(each.if_), claims.false("yielded", key) if each.do else ALWAYS)
        for approach in each.to:
            for form in _ATTEMPTS[approach]:
                move = Gambit("attempted", id * ("TARGET" in form), ANY * ("SECOND" in form), forms=(form,))
                done = graph.by(
                    move, ready, cost=_ATTEMPT + 4 * bool(move.second) - 4 * bool(move.second and each.tool)
                )
                claims.sets(done, "yielded", key)
                b.show(done, each.narrate)
                b.run(done, each.do)
                if thing and thing.closable and approach in OPENING:
                    claims.sets(done, "open", id)
                    claims.sets(done, "locked", id, False)
                if thing and thing.takeable and approach == "reach":
                    b.put(done, id, PLAYER)
