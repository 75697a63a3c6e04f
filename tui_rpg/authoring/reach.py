"""Works out all that could ever happen in a world, by gaining whatever the gains so far allow.

It is an optimist: nothing gained is lost, every roll can succeed, and a condition that it can't judge holds. So
what it fails to reach, no player can.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from tui_rpg.authoring.outline import Outline
from tui_rpg.authoring.vocabulary import ENGINE_VARS
from tui_rpg.rules.searching import IMPOSSIBLE
from tui_rpg.world.entities import Exit, Thing
from tui_rpg.world.fields import NOWHERE, PLAYER
from tui_rpg.world.minds import Npc, Tool
from tui_rpg.world.properties import OPENING, Yielding
from tui_rpg.world.script import Condition, Effect, Rule
from tui_rpg.world.story import Fact, Quest
from tui_rpg.world.talk import TopicAnswer

Gain = tuple[str, ...]
"""A kind and an id. A thing or NPC can be `about` (in a room with the player), `seen`, `touched` and `held`."""
Test = Callable[[], object]
Step = Callable[[], object]


class Reach:
    def __init__(self, outline: Outline, with_model: bool) -> None:
        """`with_model` also allows whatever a model might do with its tools."""
        self.world = outline.world
        self._gains: set[Gain] = set()
        self._missed: list[Gain] = []
        self._waiting: dict[Gain, list[int]] = defaultdict(list)
        self._tasks: list[tuple[Test, Step] | None] = []
        self._ready: list[int] = []
        effects = [each.value for each in outline.every(Effect)]
        # A variable or state that nothing sets is reported as that, and not again for all that hangs on it.
        self._settable: set[Gain] = {("var", name) for each in effects for name in (*each.set, *each.add)}
        self._settable |= {("state", *pair) for each in effects for pair in each.state.items()}
        self._places()
        self._story()
        for tool in outline.every(Tool) if with_model else ():
            self._when(partial(self.possible, tool.value.if_), partial(self._use, tool.value))
        self._settle()

    def has(self, *gain: str) -> bool:
        if gain not in self._gains:
            self._missed.append(gain)
        return gain in self._gains

    def possible(self, condition: Condition | None) -> bool:
        if condition is None:
            return True
        c = condition
        needs = {
            "held": (*c.has, *c.wearing),
            "about": c.here,
            "seen": c.seen,
            "room": c.visited,
            "fact": (*c.knows, *c.sure, *c.disproved),
            "open": c.open,
            "event": c.happened,
        }
        return (
            all(self.has(kind, id) for kind, ids in needs.items() for id in ids)
            and self._any("room", c.at)
            and all(self._set("var", name) for name in c.flag)
            and all(self._set("var", name) for name, match in c.vars.items() if not match.accepts(0))
            and all(self._set("state", id, name) for id, name in c.state.items() if name != "normal")
            and all(any(self._quest_is(id, name) for name in names) for id, names in c.quest.items())
            and all(map(self.possible, c.all))
            and (not c.any or any(map(self.possible, c.any)))
        )

    def _any(self, kind: str, ids: tuple[str, ...]) -> bool:
        return not ids or any(self.has(kind, id) for id in ids)

    def _set(self, *gain: str) -> bool:
        return gain not in self._settable or self.has(*gain)

    def _quest_is(self, id: str, name: str) -> bool:
        if name == "done" or any(stage.id == name for stage in self.world.quests[id].stages):
            return self.has("stage", id, name)
        return name not in ("offered", "active", "failed") or self.has("offered", id)

    def _gain(self, *gain: str) -> None:
        if gain not in self._gains:
            self._gains.add(gain)
            self._ready += self._waiting.pop(gain, ())

    def _grant(self, kind: str, ids: Iterable[str | None]) -> None:
        for id in filter(None, ids):
            self._gain(kind, id)

    def _when(self, test: Test, step: Step) -> None:
        self._ready.append(len(self._tasks))
        self._tasks.append((test, step))

    def _after(self, gain: Gain, effects: tuple[Effect, ...]) -> None:
        if effects:
            self._when(partial(self.has, *gain), partial(self._run, effects))

    def _implies(self, cause: Gain, *result: str) -> None:
        self._when(partial(self.has, *cause), partial(self._gain, *result))

    def _settle(self) -> None:
        """A test is tried again only when something that it lacked is gained, which keeps this linear."""
        while self._ready:
            if task := self._tasks[number := self._ready.pop()]:
                self._missed = []
                if task[0]():
                    self._tasks[number] = None
                    task[1]()
                else:
                    for gain in self._missed:
                        self._waiting[gain].append(number)

    def _places(self) -> None:
        world = self.world
        self._gain("room", world.definition.player.location)
        for id, room in world.rooms.items():
            self._after(("room", id), room.first)
            for exit in room.exits.values():
                self._exit(id, exit)
            for rule in room.rules:
                self._rule(rule, ("room", id))
        for id, body in world.bodies.items():
            self._place(id, world.starts[id])
            self._when(partial(self._found, id), partial(self._gain, "seen", id))
            for fact in body.reveals:
                self._implies(("seen", id), "fact", fact)
            if body.hidden:
                self._implies(("seen", id), "revealed", id)
                self._after(("revealed", id), body.hidden.do)
            for rule in body.rules:
                self._rule(rule, ("seen", id))
            for each in body.yields:
                met = Condition.model_construct(seen=(id,), all=(each.if_,) if each.if_ else ())
                self._when(partial(self.possible, met), partial(self._yield, id, each))
        for id, thing in world.things.items():
            self._thing(id, thing)
        for id, npc in world.npcs.items():
            self._npc(id, npc)

    def _yield(self, id: str, yielding: Yielding) -> None:
        thing = self.world.things.get(id)
        if thing and not set(OPENING).isdisjoint(yielding.to):
            self._gain("unlocked", id)
        if thing and thing.takeable and "reach" in yielding.to:
            self._gain("held", id)
        self._run(yielding.do)

    def _exit(self, room: str, exit: Exit) -> None:
        def shown() -> bool:
            return self.has("room", room) and self.possible(exit.shown_if)

        def passable() -> bool:
            through = exit.door is None or (self.has("seen", exit.door) and self.has("open", exit.door))
            return shown() and through and (exit.guard is not None or self.possible(exit.if_))

        if exit.door:
            self._when(shown, partial(self._place, exit.door, room))
        self._when(passable, partial(self._gain, "room", exit.to))

    def _place(self, id: str, holder: str | None) -> None:
        if holder is None or holder == NOWHERE:
            return
        if holder == PLAYER:
            for kind in ("about", "revealed", "touched", "held"):
                self._gain(kind, id)
        elif holder in self.world.rooms:
            self._implies(("room", holder), "about", id)
            self._implies(("room", holder), "touched", id)
        else:
            thing = self.world.things.get(holder)
            self._implies(("about", holder), "about", id)
            self._implies(("open" if thing and thing.closable else "touched", holder), "touched", id)
            if thing and thing.transparent:
                self._implies(("seen", holder), "glimpsed", id)

    def _found(self, id: str) -> bool:
        hidden = self.world.bodies[id].hidden
        if not (self.has("touched", id) or self.has("glimpsed", id)):
            return False
        if hidden is None or self.has("revealed", id):
            return True
        placed = hidden.near or self.world.starts[id] not in self.world.rooms
        searchable = hidden.difficulty <= IMPOSSIBLE or placed or hidden.passive is not None
        return id in self.world.npcs or (bool(searchable) and self.possible(hidden.if_))

    def _thing(self, id: str, thing: Thing) -> None:
        def at_hand() -> bool:
            return self.has("seen", id) and self.has("touched", id)

        if thing.open or not thing.closable:
            self._gain("open", id)
        if not thing.locked:
            self._gain("unlocked", id)
        elif thing.key:
            self._implies(("held", thing.key), "unlocked", id)
        self._when(lambda: at_hand() and self.has("unlocked", id), partial(self._gain, "open", id))
        if (thing.takeable and not thing.distant) or thing.price is not None:
            self._when(at_hand, partial(self._gain, "held", id))

    def _npc(self, id: str, npc: Npc) -> None:
        for stop in npc.schedule:
            self._place(id, stop.room)
        if npc.schedule:  # they may be met anywhere on their way
            self._place(id, self.world.definition.player.location)
        self._after(("seen", id), npc.defeated)
        for stake in npc.stakes:
            at_stake = Condition.model_construct(seen=(id,), all=(stake.if_,) if stake.if_ else ())
            for result in filter(None, (stake.won, stake.lost, stake.exposed)):
                self._when(partial(self.possible, at_stake), partial(self._answer, result))
        for topic in self.world.topics(id):
            needs = Condition.model_construct(seen=(id,), knows=topic.needs, all=(topic.if_,) if topic.if_ else ())
            for answer in filter(None, (topic, topic.confronted)):
                self._when(partial(self.possible, needs), partial(self._answer, answer))

    def _answer(self, answer: TopicAnswer) -> None:
        self._grant("fact", answer.reveals)
        self._run(answer.do)

    def _rule(self, rule: Rule, host: Gain | None) -> None:
        bodies = tuple(id for id in rule.target if id in self.world.bodies)

        def applies() -> bool:
            return (
                (host is None or self.has(*host))
                and (len(bodies) < len(rule.target) or any(self._known(id) for id in bodies) or not bodies)
                and self._any("seen", rule.with_)
                and self._any("fact", rule.fact)
                and self.possible(rule.if_)
            )

        if rule.do:
            self._when(applies, partial(self._run, rule.do))

    def _known(self, id: str) -> bool:
        """Some verbs, such as `accuse`, take what has only been heard of."""
        return self.has("seen", id) or id in self.world.heard_of or id in self.world.facts_about

    def _story(self) -> None:
        definition = self.world.definition
        self._grant("var", (*ENGINE_VARS, *definition.draws, *(name for name, v in definition.vars.items() if v)))
        self._grant("fact", self.world.background)
        creation = definition.creation
        for origin in (*creation.races.values(), *creation.professions.values()) if creation else ():
            self._grant("fact", origin.knows)
            for thing in origin.things:
                self._place(thing, PLAYER)
        self._run(definition.setup)
        for rule in definition.rules:
            self._rule(rule, None)
        for mind in self.world.minds.values():
            for reaction in mind.reactions:
                self._when(partial(self.possible, reaction.if_), partial(self._run, reaction.do))
        for id, fact in definition.facts.items():
            self._after(("fact", id), fact.do)
            self._when(partial(self._follows, fact), partial(self._gain, "fact", id))
        for id, event in definition.events.items():
            self._after(("event", id), event.do)
            if event.if_ or event.stalled:
                self._when(partial(self.possible, event.if_), partial(self._gain, "event", id))
        for id, clock in definition.clocks.items():
            self._grant("clock", [id] * clock.running)
            for effects in (*clock.marks.values(), clock.full):
                self._after(("clock", id), effects)
        for id, ending in definition.endings.items():
            if ending.if_:
                self._when(partial(self.possible, ending.if_), partial(self._gain, "ending", id))
        for id, quest in definition.quests.items():
            self._quest(id, quest)

    def _follows(self, fact: Fact) -> bool:
        premises = bool(fact.deduced_from) and all(self.has("fact", id) for id in fact.deduced_from)
        return (premises or sum(self.has("fact", id) for id in fact.clues) >= fact.needs) and self.possible(fact.if_)

    def _quest(self, id: str, quest: Quest) -> None:
        self._grant("offered", [id] * quest.start)
        self._after(("offered", id), quest.failure)
        self._implies(("offered", id), "stage", id, quest.stages[0].id)
        for stage, following in zip(quest.stages, (*(each.id for each in quest.stages[1:]), "done"), strict=True):
            begun = Condition.model_construct(quest={id: (stage.id,)})
            for objective in stage.objectives:
                done = Condition.model_construct(all=(begun, objective.done))
                self._when(partial(self.possible, done), partial(self._run, objective.do))
            over = Condition.model_construct(all=(begun, *(o.done for o in stage.objectives if not o.optional)))
            self._when(partial(self.possible, over), partial(self._gain, "stage", id, following))
            self._after(("stage", id, following), stage.do)
        self._after(("stage", id, "done"), quest.reward)
        for following in quest.next:
            self._implies(("stage", id, "done"), "offered", following)

    def _use(self, tool: Tool) -> None:
        self._grant("offered", [tool.quest])
        self._grant("event", [tool.event])
        self._grant("open", [tool.door])
        self._grant("revealed", [tool.door])
        if tool.thing:
            self._place(tool.thing, PLAYER)

    def _run(self, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            self._when(partial(self.possible, effect.if_), partial(self._apply, effect))
            self._run(effect.else_)

    def _apply(self, effect: Effect) -> None:
        self._grant("var", (*effect.set, *effect.add))
        self._grant("unlocked", (*effect.unlock, *effect.open))
        self._grant("open", effect.open)
        self._grant("revealed", effect.reveal)
        self._grant("fact", (*effect.learn, *effect.witness, *effect.rumor))
        self._grant("clock", (*effect.start_clock, *effect.advance))
        self._grant("offered", (*effect.offer_quest, *effect.start_quest))
        self._grant("event", effect.event)
        self._grant("ending", [effect.end])
        for pair in effect.state.items():
            self._gain("state", *pair)
        for id, holder in (*effect.move.items(), *effect.send.items(), *((id, PLAYER) for id in effect.give)):
            if id != PLAYER:
                self._place(id, holder)
            elif room := self._room_of(holder):
                self._gain("room", room)
        check = effect.check
        self._run((*effect.then, *((*check.success, *check.cost, *check.failure) if check else ())))

    def _room_of(self, holder: str | None) -> str | None:
        while holder in self.world.starts:
            holder = self.world.starts[holder]
        return holder if holder in self.world.rooms else None
