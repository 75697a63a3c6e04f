"""A loaded world, with the indexes that keep a turn's cost independent of the world's size."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from tui_rpg import numerals
from tui_rpg.english import fold, slug, stems
from tui_rpg.world.definition import CORE_STATS, SIGNIFICANCE, WorldDefinition
from tui_rpg.world.devices import code_variable
from tui_rpg.world.entities import Body, Entity
from tui_rpg.world.fields import NOWHERE
from tui_rpg.world.minds import Mind, Power
from tui_rpg.world.script import Rule
from tui_rpg.world.talk import Tell, Topic
from tui_rpg.world.vehicles import joined_up

K = TypeVar("K")
V = TypeVar("V")


def grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, tuple[V, ...]]:
    groups: dict[K, dict[V, None]] = defaultdict(dict)
    for key, value in pairs:
        groups[key][value] = None
    return {key: tuple(values) for key, values in groups.items()}


def fingerprint(data: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


class World:
    """Never changes once loaded. `data` is what a save embeds, and `origin` the path it was read from."""

    def __init__(self, definition: WorldDefinition, data: dict[str, Any], origin: str = "") -> None:
        self.definition, self.data, self.origin = definition, data, origin
        self.id, self.title = definition.id, definition.title
        self.rooms, self.things, self.npcs = joined_up(definition.rooms), definition.things, definition.npcs
        self.facts, self.quests = definition.facts, definition.quests
        self.bodies: dict[str, Body] = {**self.things, **self.npcs}
        self.entities: dict[str, Entity] = {**self.rooms, **self.bodies}
        self.powers: dict[str, Power] = {**definition.owners, **definition.questmakers, **definition.quest_owners}
        self.minds: dict[str, Mind] = {**self.npcs, **self.powers}
        self.stats = dict.fromkeys(CORE_STATS, 0) | definition.stats
        self.scores = SIGNIFICANCE | definition.significance
        self.order = {id: place for place, id in enumerate((*self.entities, *self.powers))}
        starts = {id: each.location for id, each in self.things.items()} | {
            id: each.location for id, each in self.npcs.items()
        }
        self.starts = {id: None if holder == NOWHERE else holder for id, holder in starts.items()}
        self.contents = grouped((holder, id) for id, holder in self.starts.items() if holder)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.data)

    @cached_property
    def guises(self) -> dict[str, str]:
        """The id that views give each disguised NPC, since the real one might name them."""
        handles: dict[str, str] = {}
        for id, npc in self.npcs.items():
            if npc.guise:
                handle = slug(npc.guise.name) or "stranger"
                while handle in handles.values() or (handle in self.order and handle != id):
                    handle += "_"
                handles[id] = handle
        return handles

    @cached_property
    def unmasked(self) -> dict[str, str]:
        return {handle: id for id, handle in self.guises.items()}

    @cached_property
    def facts_about(self) -> dict[str, tuple[str, ...]]:
        return grouped((entity, id) for id, fact in self.facts.items() for entity in fact.about)

    @cached_property
    def background(self) -> tuple[str, ...]:
        """The facts that the character starts with."""
        return tuple(id for id, fact in self.facts.items() if fact.visibility != "world")

    @cached_property
    def heard_of(self) -> frozenset[str]:
        """The entities that the character starts out knowing by name."""
        named = {entity for id in self.background for entity in self.facts[id].about}
        return frozenset(id for id, entity in self.entities.items() if entity.known or id in named)

    @cached_property
    def conclusions(self) -> dict[str, tuple[str, ...]]:
        """For each fact, those that may follow from it."""
        return grouped((each, id) for id, fact in self.facts.items() for each in (*fact.deduced_from, *fact.clues))

    @cached_property
    def conditional_conclusions(self) -> tuple[str, ...]:
        return tuple(id for id, fact in self.facts.items() if fact.if_)

    @cached_property
    def disproves(self) -> dict[str, tuple[str, ...]]:
        return grouped((proof, id) for id, fact in self.facts.items() for proof in fact.disproved_by)

    @cached_property
    def monitors(self) -> dict[str, tuple[str, ...]]:
        """For each NPC and each Owner of a place, the rooms that it hears about."""
        places = {id: owner.watches for id, owner in self.definition.owners.items() if owner.aspect == "location"}
        return {id: npc.monitors for id, npc in self.npcs.items()} | places

    @cached_property
    def watchers(self) -> dict[str, tuple[str, ...]]:
        return grouped((room, id) for id, rooms in self.monitors.items() for room in rooms)

    @cached_property
    def patrons(self) -> dict[tuple[str, str], tuple[str, ...]]:
        """The Owners of each (`race` or `profession`, name)."""
        owners = self.definition.owners.items()
        return grouped(((owner.aspect, fold(name)), id) for id, owner in owners for name in owner.watches)

    @cached_property
    def dependants(self) -> dict[str, tuple[str, ...]]:
        return grouped((owner, id) for id, npc in self.npcs.items() for owner in npc.owners)

    @cached_property
    def timetable(self) -> dict[int | None, dict[int, tuple[tuple[str, str], ...]]]:
        """By period and then by time, who sets off for where."""
        stops = grouped((npc.period, (id, stop)) for id, npc in self.npcs.items() for stop in npc.schedule)
        return {
            period: grouped((stop.time % period if period else stop.time, (id, stop.room)) for id, stop in each)
            for period, each in stops.items()
        }

    @cached_property
    def named(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        """For the stems of a whole name or alias, the things and NPCs that it means. A surname will do."""

        def names(id: str, body: Body) -> Iterable[tuple[str, ...]]:
            whole = stems(body.name)
            yield from (whole, *(stems(alias) for alias in body.aliases))
            if id in self.npcs and body.name[0].isupper():
                yield from ((word,) for word in (whole if len(whole) <= 2 else whole[-1:]))

        return grouped((name, id) for id, body in self.bodies.items() for name in names(id, body))

    @cached_property
    def sorts(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        """For the last word of a name, the things and NPCs that it may mean: `ledger` for the green ledger."""
        return grouped((stems(body.name)[-1:], id) for id, body in self.bodies.items())

    def topics(self, npc: str) -> tuple[Topic, ...]:
        """Their topics, and one for each fact that they will tell."""
        return (*self.npcs[npc].topics, *self._told.get(npc, ()))

    @cached_property
    def _told(self) -> dict[str, tuple[Topic, ...]]:
        def topic(npc: str, tell: Tell) -> Topic:
            fact = self.facts[tell.fact]
            about = [self.entities[id] for id in fact.about if id != npc and id in self.entities]
            return Topic.model_construct(
                id=f"tells{tell.id}",
                about=(*fact.aliases, *(name for each in about for name in (each.name, *each.aliases))),
                asks=tuple(passage.text for passage in fact.text),
                says=tell.says,
                reveals=(tell.fact,),
                min_attitude=tell.min_attitude,
                if_=tell.if_,
            )

        return {id: tuple(topic(id, tell) for tell in npc.tells) for id, npc in self.npcs.items() if npc.tells}

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.definition.rules, *(rule for entity in self.entities.values() for rule in entity.rules))

    @property
    def phrases(self) -> list[str]:
        """All that speech may be compared with."""
        topics = [topic for npc in self.npcs for topic in self.topics(npc)]
        banks = (each for bank in self.definition.banks.values() for each in (bank, bank.guise) if each)
        replies = (*(reply for bank in banks for reply in bank.replies), *(e for t in topics for e in t.follow_ups))
        found = [each for topic in topics for each in (*topic.about, *topic.asks, topic.label) if each]
        return list(dict.fromkeys((*found, *(each for reply in replies for each in reply.to))))

    @cached_property
    def passwords(self) -> frozenset[str]:
        """The phrases that rules and devices listen for."""
        controls = (thing.control for thing in self.things.values() if thing.control)
        named = (name for control in controls for name in control.settings if not name.isdecimal())
        return frozenset((*(phrase for rule in self.rules for phrase in rule.words), *named, *self._codes()))

    def _codes(self) -> Iterable[str]:
        """Every code that a keypad may have."""
        definition = self.definition
        for code in (thing.keypad.code for thing in self.things.values() if thing.keypad):
            name = code_variable(code)
            values = (code,) if name is None else definition.draws.get(name) or (definition.vars.get(name, 0),)
            yield from map(str, values)

    @cached_property
    def vehicles(self) -> tuple[str, ...]:
        """The rooms that travel, lifts included."""
        return tuple(id for id, room in self.rooms.items() if room.carriage)

    @cached_property
    def settings(self) -> dict[str, str]:
        """The state that each switch, dial and vehicle starts in."""
        stops = {id: room.exits[room.way_off].to for id, room in self.rooms.items() if room.way_off}
        return stops | {id: thing.control.first for id, thing in self.things.items() if thing.control}

    @cached_property
    def has_devices(self) -> bool:
        changing = (exit.ends for room in self.rooms.values() for exit in room.exits.values())
        return bool(self.settings) or any(changing) or any(thing.keypad for thing in self.things.values())

    @cached_property
    def shown_stats(self) -> tuple[str, ...]:
        return tuple(name for name in self.stats if name not in self.definition.hide.stats)

    @cached_property
    def keywords(self) -> frozenset[str]:
        """The words of topics and passwords, which the character may or may not have come across."""
        phrases = [*self.passwords, *map(numerals.in_digits, self.passwords)]
        phrases += [phrase for npc in self.npcs for topic in self.topics(npc) for phrase in topic.about]
        return frozenset(word for phrase in phrases for word in stems(phrase))

    @cached_property
    def has_codes(self) -> bool:
        return any(word.isdecimal() for word in self.keywords)

    @cached_property
    def has_money(self) -> bool:
        return "currency" in self.definition.model_fields_set or bool(self.definition.player.money)
