"""Proves that a game can still be won, by winning it: it follows the winning walkthroughs, mending as it goes."""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from tui_rpg.parser.reading import Context
from tui_rpg.perception import names, recall, scope
from tui_rpg.rules import combat, effects
from tui_rpg.rules.engine import Resolver
from tui_rpg.rules.intents import Command
from tui_rpg.rules.turn import Turn
from tui_rpg.session import walkthroughs
from tui_rpg.world import tables as t
from tui_rpg.world.state import TABLES

GAINS = {table.name for table in (t.FACTS, t.REVEALED, t.VARS, t.OPEN, t.LOCKED, t.MODE, t.DEAD, t.WORDS, t.HANDLED)}


@dataclass
class Move:
    line: str
    before: object
    person: str | None
    gains: list
    ends: bool


def moves_of(world, language, walkthrough):
    found = []
    for earlier, step in pairwise(walkthroughs.replay(world, walkthrough, language)):
        before, turn = earlier.resolution.state, step.resolution
        ends = bool(turn.state.get(t.ENDING))
        if all(action.verb == "go" for action in turn.actions) and not ends:
            found.append(Move("", turn.state, None, [], False))
            continue
        people = [names.real(before, each.id) for action in turn.actions for each in action.entities]
        person = next((id for id in people if id in world.npcs), None)
        found.append(Move(step.line, before, person, [event for event in turn.events if event.table in GAINS], ends))
    return found


def lost(state):
    ending = recall.ending(state)
    return ending is not None and ending.kind == "loss"


class Recovery:
    """Every step is a command that a player could type. One that loses the game is taken back, as with undo."""

    def __init__(self, state, language):
        self.state, self.language, self.tried = state, language, set()

    @property
    def won(self):
        return bool(self.state.get(t.ENDING))

    def win(self, plans):
        for plan in [*plans, *plans]:
            for move in plan:
                if self.won:
                    return True
                self.follow(move)
        return self.won

    def follow(self, move):
        if move.gains and self.has(move.gains) and not move.ends:
            return
        if not move.line and self.state.get(t.VISITED, move.before.here) == "lit":
            return
        self.equip(move.before)
        self.walk(scope.room_of(self.state, move.person) if move.person else move.before.here)
        for _ in range(6 if move.line else 0):
            turn = self.language.play(self.state, move.line, Context()).resolution
            chancy = any(message.type == "roll" for message in turn.messages)
            if not self.keep(turn.state) or not chancy or self.has(move.gains):
                break

    def has(self, gains):
        def gained(event):
            now = self.state.get(TABLES[event.table], event.key)
            return now == event.after or (
                event.table == t.FACTS.name and now and now.visibility == event.after.visibility
            )

        return all(map(gained, gains))

    def keep(self, state):
        if lost(state) or self.won:
            return False
        self.state = state
        return True

    def after(self, state, verb, target=None, stealthy=False):
        resolver = Resolver(state, self.language.verbs)
        resolver.perform(Command(verb, target, stealthy=stealthy))
        return resolver.finish().state

    def do(self, verb, target):
        self.keep(self.after(self.state, verb, names.handle(self.state, target)))

    def equip(self, model):
        """Fetches what the walkthrough had in hand by now, and lights and wears what it did."""
        for id in model.contents("player"):
            where = self.state.get(t.WHERE, id)
            strayed = where not in (None, "player") and self.state.get(t.HANDLED, id)
            if strayed and (id, where) not in self.tried and self.walk(scope.room_of(self.state, id)):
                self.tried.add((id, where))
                for holder in reversed(list(scope.holders(self.state, id))):
                    if holder in self.state.world.things and not self.state.get(t.OPEN, holder):
                        self.do("open", holder)
                for verb in ("take", "buy", "steal", "steal"):
                    if self.state.get(t.WHERE, id) != "player":
                        self.do(verb, id)
            for table, on, off in ((t.LIT, "light", "extinguish"), (t.WORN, "wear", "remove")):
                if self.state.get(t.WHERE, id) == "player" and model.get(table, id) != self.state.get(table, id):
                    self.do(on if model.get(table, id) else off, id)

    def walk(self, goal):
        """By the shortest way that really works, trying each door openly and then by stealth."""
        frontier, seen = deque([self.state]), {self.state.here}
        while goal and frontier:
            state = frontier.popleft()
            if state.here == goal or state.get(t.ENDING):
                return self.keep(state) and self.fight()
            for way, exit in state.world.rooms[state.here].exits.items():
                beyond = state
                for attempt in range(0 if exit.to in seen else 8 if exit.guard else 1):
                    beyond = self.after(beyond, "go", way, stealthy=attempt > 0)
                    if beyond.here != state.here:
                        break
                if beyond.here not in seen and not lost(beyond):
                    seen.add(beyond.here)
                    frontier.append(beyond)
        return False

    def fight(self):
        """Sees off a foe that the random play stirred up, if that can be done and survived."""
        state = self.state
        for _ in range(12):
            foes = combat.foes(Turn(state, self.language.verbs, effects.apply))
            provoked = [foe for foe in foes if state.world.npcs[foe].behaviour != "hostile"]
            if not provoked:
                self.keep(state)
                break
            state = self.after(state, "attack", names.handle(state, provoked[0]))
        return True
