"""The one serializer: from the state to what the character perceives of an entity, a scene, or all they recall.

Every action result, query and prompt gets its entities from here. It names each field that it lets through.
"""

from collections.abc import Iterator
from operator import attrgetter

from tui_rpg.english import indefinite, series, singular
from tui_rpg.perception import devices, names, scope, standing, traces, ways
from tui_rpg.perception.conditions import believes
from tui_rpg.perception.text import render
from tui_rpg.perception.views import EntityView, Kind, Known, View
from tui_rpg.world import tables as t
from tui_rpg.world.devices import Landing
from tui_rpg.world.dice import shuffled
from tui_rpg.world.entities import Appearance, Exit, Variant
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Passage
from tui_rpg.world.state import State
from tui_rpg.world.traces import JOINTS

DETAIL = "#"
"""Joins an entity's id to the name of one of its parts: `hall#ceiling`, `chest#lock`."""


def part_names(nouns: str) -> list[str]:
    """A detail's or a part's name, and then its aliases."""
    return [noun.strip() for noun in nouns.split(",") if noun.strip()] or [nouns]


def stop_id(vehicle: str, stop: Landing) -> str:
    """Made from what it is marked, since its room's id might give the place away."""
    return f"{vehicle}{DETAIL}stop {stop.called[0]}"


def view(state: State) -> View:
    return state.memo("view", lambda: _view(state))


def _view(state: State) -> View:
    scene = _Scene(state)
    entities = [scene.entity(id) for id in scene.bodies]
    parts = [part for id in (state.here, *scene.bodies) for part in scene.parts(id)]
    room, partner = scene.entity(state.here), state.get(t.PARTNER)
    return View(
        room=room,
        player=scene.entity(PLAYER),
        light=scene.light,
        noise=scope.noise(state),
        entities=(*entities, *parts, *scene.stops()),
        exits=tuple(scene.exit(way, exit) for way, exit in ways.exits(state).items()),
        known=known(state),
        partner=names.handle(state, partner) if partner in scene.bodies else None,
    )


def known(state: State) -> tuple[Known, ...]:
    """Cached, since it changes only when the character meets or hears of something."""
    world = state.world

    def by_name(id: str) -> Known:
        entity = world.entities[id]
        called = names.definite(entity.name, names.true_article(state, id))
        pronoun = world.npcs[id].pronoun if id in world.npcs else names.pronoun(state, id)
        return Known(id, _kind(state, id), entity.name, called, entity.aliases, pronoun)

    def heard_of() -> dict[str, Known]:
        return {id: by_name(id) for id in (*world.heard_of, *state.rows(t.HEARD_OF))}

    def met(id: str, room: str | None) -> Known:
        shown = names.guise(state, id) or world.entities[id]
        called = names.name(state, id)
        aliases = shown.aliases if called == shown.name else ()
        where = room if room in world.rooms else None
        handle = names.handle(state, id)
        return Known(handle, _kind(state, id), called, names.the(state, id), aliases, names.pronoun(state, id), where)

    def everything() -> tuple[Known, ...]:
        # Each record is built once for each place that it is seen in, so a step costs little however much is known.
        records: dict[tuple[str, str | None], Known] = state.memo("records", dict, t.IDENTIFIED, t.HEARD_OF, JOINTS)
        found = dict(state.memo("heard_of", heard_of, t.HEARD_OF))
        for row in sorted((*state.rows(t.VISITED).items(), *state.rows(t.SEEN).items())):
            if row not in records:
                records[row] = met(row[0], row[0] if row[0] in world.rooms else row[1])
            found[records[row].id] = records[row]
        return tuple(sorted(found.values(), key=attrgetter("id")))

    return state.memo("known", everything, t.SEEN, t.VISITED, t.HEARD_OF, t.IDENTIFIED, JOINTS)


def _kind(state: State, id: str) -> Kind:
    if id in state.world.things:
        return state.world.things[id].kind
    return "room" if id in state.world.rooms else "actor"


class _Scene:
    """Serializes the entities of one moment, which share its light and its scope."""

    def __init__(self, state: State) -> None:
        self.state, self.world = state, state.world
        self.light = scope.light(state)
        self.bodies = dict.fromkeys(ways.in_scope(state))
        self.doors = ways.doors(state)
        self.tick = state.get(t.TICK)

    def entity(self, id: str) -> EntityView:
        state = self.state
        if id == PLAYER:
            description = render(state, self.world.definition.player.description)
            own = names.name(state, id), "yourself", "yourself"
            return EntityView(PLAYER, "actor", *own, (), "they", description, traces=traces.on(state, id))
        mask, entity = names.guise(state, id), self.world.entities[id]
        thing, npc = self.world.things.get(id), self.world.npcs.get(id)
        handle = names.handle(state, id)
        condition, variant = self._variant(id)
        if self._visible(id):
            description, traits = self._looks(handle, mask or entity, None if mask else variant)
            if id in self.world.settings:
                description = f"{description} {devices.remark(state, id)}".strip()
        elif id in self.world.rooms:
            description, traits = self._looks(handle, Appearance(), variant)
        else:
            description, traits = render(state, entity.sound), ()
        holder = None if id in self.world.rooms else state.get(t.WHERE, id)
        carried = id in self.bodies and scope.carried(state, id)
        owner = state.get(t.OWNER, id) if thing and not carried else None
        called = names.name(state, id)
        return EntityView(
            id=handle,
            kind=_kind(state, id),
            name=called,
            the=names.the(state, id),
            a=names.a(state, id),
            aliases=self._aliases(id, called),
            pronoun=names.pronoun(state, id),
            description=description,
            traits=traits,
            state=condition,
            holder=self._holder(id, holder),
            carried=carried,
            portable=bool(thing and thing.takeable),
            distant=id in self.bodies and traces.distant(state, id),
            traces=traces.on(state, id) if self._visible(id) else (),
            open=state.get(t.OPEN, id) if thing and thing.closable else None,
            locked=state.get(t.SEEN_LOCKED, id) if thing else None,
            lit=state.get(t.LIT, id) if thing and (thing.provides_light or state.get(t.LIT, id)) else None,
            worn=state.get(t.WORN, id) if thing and (thing.wearable or thing.worn) else None,
            edible=bool(thing and thing.edible),
            drinkable=bool(thing and thing.drinkable),
            weapon=bool(thing and thing.damage),
            owned=owner is not None,
            price=standing.price(state, id) if owner in self.bodies else None,
            alive=not state.get(t.DEAD, id) if npc else None,
            attitude=standing.attitude_word(standing.manner(state, id)) if npc and scope.awake(state, id) else None,
            companion=npc is not None and scope.companion(state, id),
            direction=self.doors.get(id),
            facts=() if mask else self._facts(id),
            presence=render(state, (mask or npc).presence, 0) if npc and self._on_show(id) else "",
        )

    def exit(self, way: str, exit: Exit) -> EntityView:
        state = self.state
        description, traits = self._looks(f"{state.here}/{way}", exit if self.light != "dark" else Appearance(), None)
        riding = state.here in self.world.vehicles
        beyond = [ways.remembered(state, state.here, way)] if riding else sorted(ways.ends(state, state.here, way))
        return EntityView(
            id=way,
            kind="exit",
            name=exit.name or way,
            the=f"the {exit.name or f'way {way}'}",
            a=f"the {exit.name}" if exit.name else f"a way {way}",
            aliases=exit.aliases,
            description=description,
            traits=traits,
            holder=state.here,
            direction=way,
            door=exit.door,
            leads_to=series((names.name(state, room) for room in beyond if room), "or") or None,
        )

    def stops(self) -> Iterator[EntityView]:
        """The buttons or signs of the vehicle that the player is in."""
        here = self.state.here
        if here not in self.world.vehicles or not self._visible(here):
            return
        lift = self.world.rooms[here].lift is not None
        for stop in devices.stops(self.state, here).values():
            if stop.called:
                name = f"button {stop.called[0]}" if lift else stop.called[0]
                aliases, look = tuple(devices.stop_words(stop, lift)), f"It is marked {series(stop.called)}."
                yield EntityView(stop_id(here, stop), "detail", name, name, name, aliases, "it", look, holder=here)

    def parts(self, id: str) -> Iterator[EntityView]:
        """Its details, parts and lock. A lock that the author doesn't describe is noticed only once it is tried."""
        if not self._visible(id):
            return
        state, handle = self.state, names.handle(self.state, id)
        thing, details = self.world.things.get(id), (names.guise(state, id) or self.world.entities[id]).details
        for nouns, text in (details | thing.parts if thing else details).items():
            name, *aliases = part_names(nouns)
            if description := render(state, text):
                part = f"{handle}{DETAIL}{name}"
                many = singular(noun := name.split(" of ")[0]) != noun
                called = f"the {name}", f"some {name}" if many else indefinite(name)
                pronoun = "they" if many else "it"
                left = traces.on(state, f"{id}{DETAIL}{name}")
                yield EntityView(
                    part, "detail", name, *called, tuple(aliases), pronoun, description, holder=handle, traces=left
                )
        if thing and (thing.lock or state.get(t.SEEN_LOCKED, id) is not None):
            part, locked = f"{id}{DETAIL}lock", state.get(t.SEEN_LOCKED, id)
            description, traits = self._looks(part, thing.lock or Appearance(), None)
            yield EntityView(
                id=part,
                kind="lock",
                name=f"{thing.name} lock",
                the=f"the lock of {names.the(state, id)}",
                a="a lock",
                aliases=("lock", "keyhole"),
                description=description,
                traits=traits,
                state=None if locked is None else "locked" if locked else "unlocked",
                holder=id,
                locked=locked,
            )

    def _aliases(self, id: str, called: str) -> tuple[str, ...]:
        shown = names.guise(self.state, id) or self.world.entities[id]
        if self.state.get(JOINTS, id):
            return (shown.name, *shown.aliases, "contraption")
        return shown.aliases if called == shown.name else ()

    def _visible(self, id: str) -> bool:
        return self.light != "dark" or (id in self.bodies and scope.carried(self.state, id))

    def _on_show(self, id: str) -> bool:
        return self.light != "dark" and id in self.bodies and not self.state.get(t.DEAD, id)

    def _holder(self, id: str, holder: str | None) -> str | None:
        if holder == PLAYER or holder in self.bodies:
            return names.handle(self.state, holder)
        return None if id in self.world.rooms else self.state.here

    def _looks(self, key: str, usual: Appearance, variant: Variant | None) -> tuple[str, tuple[str, ...]]:
        text: tuple[Passage, ...] = (variant and variant.description) or usual.description
        groups = (variant.traits if variant else (), usual.traits)
        traits = tuple(
            trait for group in groups for trait in shuffled(group, self.state.seed, "traits", key, self.tick)
        )
        return render(self.state, text), traits

    def _variant(self, id: str) -> tuple[str | None, Variant | None]:
        """The first of its states that the author describes or, if none, simply the first."""
        variants = self.world.entities[id].states
        if id in self.world.rooms and self.light == "dark":
            return "dark", variants.get("dark")
        # The name of a state that an effect set is the author's own note, unless it has a look to go with it.
        mode = self.state.get(t.MODE, id)
        states = [*([mode] if mode in variants and not names.guise(self.state, id) else []), *self._states(id)]
        name = next((each for each in states if each in variants), states[0] if states else None)
        return name, variants.get(name or "")

    def _states(self, id: str) -> Iterator[str]:
        state = self.state
        if id in self.world.npcs:
            if state.get(t.DEAD, id):
                yield "dead"
            elif (behaviour := state.get(t.BEHAVIOUR, id)) in ("asleep", "hostile"):
                yield behaviour
        elif thing := self.world.things.get(id):
            if state.get(t.LIT, id):
                yield "lit"
            if state.get(t.WORN, id):
                yield "worn"
            if thing.provides_light and not state.get(t.LIT, id):
                yield "unlit"
            if state.get(t.SEEN_LOCKED, id):
                yield "locked"
            if thing.closable:
                yield "open" if state.get(t.OPEN, id) else "closed"

    def _facts(self, id: str) -> tuple[str, ...]:
        state = self.state
        learned = (fact for fact in self.world.facts_about.get(id, ()) if believes(state, fact))
        return tuple(render(state, self.world.facts[fact].text, 0) for fact in learned)
