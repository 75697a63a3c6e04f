"""Reports what no player can reach, and rules that can never fire. One mistake gets one message."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tui_rpg.authoring.blockers import blocker
from tui_rpg.authoring.causes import Suspect, roots
from tui_rpg.authoring.outline import Finding, Outline, Part
from tui_rpg.english import series
from tui_rpg.perception.recall import DEATH
from tui_rpg.solver.graph import NEVER, Node, Prospects
from tui_rpg.solver.model.whole import WorldModel
from tui_rpg.world.directions import OPPOSITE
from tui_rpg.world.fields import ANY, Match
from tui_rpg.world.minds import Tool
from tui_rpg.world.script import Condition, Effect, Rule
from tui_rpg.world.source import Key, Severity
from tui_rpg.world.talk import TopicAnswer
from tui_rpg.world.world import grouped

CLUES = 3
"""Players miss one clue and misread another."""


def check(outline: Outline, model: WorldModel, known: Sequence[Finding], played: Sequence[Node]) -> Iterator[Finding]:
    """`known` are mistakes already found, which are given back. `played` is what the walkthroughs brought about."""
    given = (model.with_model, *played)
    survey, search = model.before_the_start(*given), _Search(outline, model)
    known = (*known, *_numbers(outline))
    cures = {finding: search.cure(finding.key) for finding in known}
    yield from (finding for finding in known if not cures[finding])
    suspects = [Suspect(NEVER, cure, partial(_as_it_is, finding)) for finding, cure in cures.items() if cure]
    suspects += [each for each in search.suspects() if each.sign not in survey]
    yield from roots(model, given, suspects)
    if any(outline.every(Tool)):
        unaided = model.before_the_start(*played)
        suspects = [each for each in search.aided() if each.sign in survey and each.sign not in unaided]
        yield from (each._replace(severity="warning") for each in roots(model, played, suspects))


def _as_it_is(finding: Finding, survey: Prospects) -> Finding:
    return finding


def _numbers(outline: Outline) -> Iterator[Finding]:
    for id, fact in outline.world.facts.items():
        clues = set(fact.clues)
        if clues and len(clues) < CLUES:
            message = f"this revelation has only {len(clues)} of the three clues that it should have; add more"
            yield Finding(("facts", id, "clues"), message)
        if fact.needs > max(len(fact.clues), 1):
            message = f"it needs {fact.needs} clues but has {len(fact.clues)}; lower `needs`, or add clues"
            yield Finding(("facts", id, "needs"), message, "error")
    for id, clock in outline.world.definition.clocks.items():
        for mark in (mark for mark in clock.marks if not 0 < mark <= clock.length):
            message = f"the clock never reaches this mark; use 1 to {clock.length}"
            yield Finding(("clocks", id, "marks", str(mark)), message)


class _Search:
    def __init__(self, outline: Outline, model: WorldModel) -> None:
        self._outline, self._model, self._world = outline, model, outline.world
        self._true = model.claims.true
        self._rules = {part.key: part for part in outline.every(Rule)}
        self._conditions = {part.key: part.value for part in outline.every(Condition)}

    def cure(self, key: Key) -> tuple[Node, ...]:
        """What a mistake at this place may have put out of reach."""
        model = self._model
        for size in range(len(key)):
            if key[:size] in self._conditions:
                node = model.claims.conditions.get(id(self._conditions[key[:size]]))
                return () if node in (None, NEVER) else (node,)
            if key[:size] in self._rules and key[size] in ("on", "verb"):
                return (self._fires(self._rules[key[:size]]),)
        if key[0] == "things" and key[2:] == ("keypad", "code") and (pad := self._world.things[str(key[1])].keypad):
            return (self._true("met", pad.code),)
        return self._learned(str(key[1])) if key[0] == "facts" and key[2:] == ("needs",) else ()

    def suspects(self) -> Iterator[Suspect]:
        """The likelier causes first."""
        model, world, true = self._model, self._world, self._true
        definition, claims = world.definition, model.claims
        for id, thing in world.things.items():
            if thing.key and thing.locked and thing.closable:
                unlocked = claims.false("locked", id)
                yield Suspect(unlocked, (unlocked, true("has", thing.key)), partial(self._key, id, thing.key))
        for id in world.rooms:
            yield Suspect(true("at", id), (true("at", id),), partial(self._room, id))
        yield from self._bodies()
        for id, clock in definition.clocks.items():
            message = "this clock never moves; add `running: true`, or a `start_clock` effect"
            full = claims.test("clock", id, Match(low=clock.length))
            yield Suspect(full, (true("running", id),), _saying(("clocks", id), message))
        for id in world.quests:
            message = "this quest never begins; add `start: true`, or an `offer_quest` effect"
            begun = model.graph.named("start_quest", id)
            yield Suspect(claims.equals("quest", id, "active"), (begun,), _saying(("quests", id), message))
        for id in world.facts:
            yield Suspect(true("learned", id), self._learned(id), partial(self._fact, id))
        for part in self._rules.values():
            yield Suspect(self._fires(part), (self._fires(part),), partial(self._rule, part))
        for id, event in definition.events.items():
            advice = "check its `if`" if event.if_ else "give it an `if`, or set it off with an `event` effect"
            happened, called = true("happened", id), model.graph.named("event", id)
            yield self._blocked(happened, ("events", id), "this event never happens", advice, called)
        for id, quest in world.quests.items():
            for place, stage in enumerate(quest.stages):
                for number in range(len(stage.objectives)):
                    key = ("quests", id, "stages", place, "objectives", number, "done")
                    done = true("objective", f"{id}/{place}/{number}")
                    yield self._blocked(done, key, "this objective can never be done", "check what it asks for")
        for id, ending in definition.endings.items():
            advice = "check its `if`" if ending.if_ else f"add an `if`, or the effect `end: {id}`"
            if id != DEATH:
                yield self._blocked(model.endings[id], ("endings", id), "nothing reaches this ending", advice)

    def aided(self) -> Iterator[Suspect]:
        model, message = self._model, "only a model's use of a tool leads here; add a way that needs no model"
        signs = {("rooms", id): self._true("at", id) for id in self._world.rooms}
        signs |= {("quests", id): model.claims.equals("quest", id, "active") for id in self._world.quests}
        signs |= {("endings", id): node for id, node in model.endings.items()}
        return (Suspect(node, (node,), _saying(key, message)) for key, node in signs.items())

    def _blocked(self, sign: Node, key: Key, what: str, advice: str, *cure: Node) -> Suspect:
        severity: Severity = "error" if key[0] == "endings" else "warning"
        return Suspect(
            sign,
            (sign, *cure),
            lambda survey: Finding(key, f"{what}; {blocker(self._model, survey, sign) or advice}", severity),
        )

    def _learned(self, id: str) -> tuple[Node, ...]:
        return tuple(self._true(kind, id) for kind in ("learned", "knows", "sure"))

    def _fires(self, part: Part[Rule]) -> Node:
        return self._model.graph.named("rule", *_address(part))

    def _key(self, id: str, key: str, survey: Prospects) -> Finding:
        opened = self._model.before_the_start(*survey.given, self._model.claims.false("locked", id))
        if self._true("has", key) in survey:
            message = f"a rule always answers in place of unlocking it; let that rule `unlock: {id}`"
        elif self._true("has", key) in opened:
            message = f"the key {key!r} is behind its own lock; move it, or add another way to open {id}"
        else:
            message = f"the player can never hold the key {key!r}; put it within reach, and make it portable"
        return Finding(("things", id, "key"), message)

    def _room(self, id: str, survey: Prospects) -> Finding:
        rooms = self._world.rooms
        ways = grouped((e.to, (room, way)) for room, each in rooms.items() for way, e in each.exits.items()).get(id, ())
        if near := next((entry for entry in ways if self._true("at", entry[0]) in survey), None):
            exit = rooms[near[0]].exits[near[1]]
            if exit.door and self._true("open", exit.door) not in survey:
                cause = f"nothing opens {exit.door}"
            else:
                cause = blocker(self._model, survey, self._true("at", id)) or "a rule always stops the player"
            advice = f"the way {near[1]} from {near[0]} leads here, but {cause}"
        elif ways:
            others = series(dict.fromkeys(each for each, _ in ways))
            advice = f"it is entered only from {others}, also unreachable; join one to the rest"
        else:
            back = next((f", such as `{OPPOSITE[way]}: {id}` to {e.to}" for way, e in rooms[id].exits.items()), "")
            advice = f"add an exit that leads here{back}"
        return Finding(("rooms", id), f"this room is unreachable; {advice}")

    def _bodies(self) -> Iterator[Suspect]:
        world, model = self._world, self._model
        placed = {exit.door for room in world.rooms.values() for exit in room.exits.values()}
        for effect in self._outline.every(Effect):
            placed.update(effect.value.give, effect.value.move)
        for id, body in world.bodies.items():
            key = ("things" if id in world.things else "npcs", id)
            if world.starts[id] is None and id not in placed:
                door = id in world.things and world.things[id].kind == "door"
                advice = (
                    "name it as the `door` of an exit" if door else "give it a `location`, or `move` it in an effect"
                )
                message = f"it never comes into the game; {advice}"
                yield Suspect(model.placed(id), (model.placed(id), model.near(id)), _saying(key, message))
            elif body.hidden:
                found, message = self._true("revealed", id), "it can never be found; give it a place to be `near`"
                yield Suspect(found, (found,), _saying((*key, "hidden"), f"{message}, or `reveal` it"))

    def _fact(self, id: str, survey: Prospects) -> Finding:
        offered = [each for body in self._world.bodies.values() for each in body.reveals]
        offered += [each for answer in self._outline.every(TopicAnswer) for each in answer.value.reveals]
        advice = blocker(self._model, survey, self._true("learned", id)) or (
            "all that would reveal it is out of reach"
            if id in offered
            else "name it in the `reveals` of a thing or topic, or in a `learn` effect"
        )
        return Finding(("facts", id), f"this fact can never be learned; {advice}")

    def _rule(self, part: Part[Rule], survey: Prospects) -> Finding:
        rule, model = part.value, self._model
        if rule.words and not rule.guessable and not any(self._true("met", each) in survey for each in rule.words):
            cause = f"no text within reach gives {rule.words[0]!r}; write it somewhere, or add `guessable: true`"
        elif rule.on == ("order",) and rule.target and {*self._world.npcs, ANY}.isdisjoint(rule.target):
            cause = f"an order's `target` is whoever is told; write `object: {rule.target[0]}` for what it is about"
        elif blocked := blocker(model, survey, self._fires(part)):
            cause = blocked
        elif first := model.actions.shadows.get(_address(part)):
            whose = f" of {first.host}" if first.host != _address(part)[0] and first.host else ""
            cause = f"rule {first.place + 1}{whose} always answers first; give that one an `if`, or put this before it"
        else:
            cause = "no action fits it"
        return Finding(part.key, f"this rule can never fire; {cause}")


def _address(part: Part[Rule]) -> tuple[str, int]:
    """Its host, and its place among the host's rules."""
    return str(part.key[1]) if part.key[0] != "rules" else "", int(part.key[-1])


def _saying(key: Key, message: str) -> Callable[[Prospects], Finding]:
    return partial(_as_it_is, Finding(key, message))
