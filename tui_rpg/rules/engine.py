"""The engine's face: from a state and intents to events and messages. It never changes the state it is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from tui_rpg.english import series
from tui_rpg.perception import names, scope, serializer
from tui_rpg.perception.cues import NarrationCue, ToolCall
from tui_rpg.perception.text import render
from tui_rpg.perception.views import View
from tui_rpg.rules import (
    binding,
    character,
    combat,
    deeds,
    describe,
    effects,
    knowledge,
    losses,
    noticing,
    quests,
    reactions,
    recounting,
    significance,
    ticks,
    tools,
)
from tui_rpg.rules.carrying_out import carry_out, matching
from tui_rpg.rules.character import Character
from tui_rpg.rules.intents import Intent
from tui_rpg.rules.reactions import Pending
from tui_rpg.rules.recounting import Performed
from tui_rpg.rules.talk import listeners
from tui_rpg.rules.turn import Action, Asked, Failed, Refused, Runaway, Trigger, Turn, Verb, Warned
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message, Outcome
from tui_rpg.world.state import Event, State

_QUOTED = 120
"""How many characters of the player's words a mind keeps."""
_MOST_ARMFULS = 20
"""A list of things takes a tick for each, up to this many. A longer one is dealt with several at a time."""


@dataclass(frozen=True)
class Resolution:
    state: State
    events: tuple[Event, ...]
    messages: tuple[Message, ...]
    outcome: Outcome = "done"
    actions: tuple[Performed, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    pending: tuple[Pending, ...] = ()
    narration: NarrationCue | None = None
    deflected: bool = False


class Resolver:
    """Resolves the commands of one typed line, one at a time, since each is read against the view before it."""

    def __init__(self, state: State, verbs: Mapping[str, Verb]) -> None:
        self.turn = Turn(state, verbs, effects.apply)
        self.outcome: Outcome = "done"
        self.offered: Intent | None = None
        """What a yes would carry out, after a warning."""
        self._actions: list[Performed] = []
        self._triggers: list[Trigger] = []
        self._last: tuple[Action, Performed, str, int] | None = None
        self._taken_in = 0
        self._armful: tuple[View, noticing.Scene, list[str]] | None = None
        """While several things are dealt with in one tick: the view, scene and foes that they share."""

    @property
    def view(self) -> View:
        return serializer.view(self.turn.state)

    @property
    def over(self) -> bool:
        return bool(self.turn.state.get(t.ENDING))

    def tell(self, message: Message) -> None:
        """Adds a message from outside the rules. It may echo the player, so it teaches the character nothing."""
        self.turn.messages.append(message)
        self._taken_in = len(self.turn.messages)

    def answers_to(self, intent: Intent) -> bool:
        """Whether this would set off a rule that listens for its words."""
        action = Action(self.turn.verbs[intent.verb], text=intent.text, intent=intent)
        return any(found.rule.words for when in ("instead", "after") for found in matching(self.turn, action, when))

    def perform_each(self, intents: Sequence[Intent]) -> list[bool]:
        """Each of a list is tried, until the story ends. The world moves on only after each armful."""
        done: list[bool] = []
        size = -(-len(intents) // _MOST_ARMFULS)
        for start in range(0, len(intents), size):
            if done and self.over:
                break
            *hurried, last = intents[start : start + size]
            if hurried:
                self._armful = (self.view, noticing.Scene.of(self.turn), combat.foes(self.turn))
                done += [self.perform(intent) for intent in hurried if not self.over]
                self._armful = None
                self.settle()
            if not (hurried and self.over):
                done.append(self.perform(last))
        return done

    def perform(self, intent: Intent, passing: bool = False) -> bool:
        """Says whether it succeeded."""
        turn = self.turn
        before, turn.stealth = self._armful[0] if self._armful else self.view, None
        restore = turn.mark()
        action = Action(
            turn.verbs[intent.verb], text=intent.text, stealthy=intent.stealthy, intent=intent, passing=passing
        )
        try:
            if self.over and not action.verb.free:
                raise Refused("The story is over. You can undo, restart or quit.")
            binding.bind(turn, action, before)
            success = self._carry_out(action, before)
        except (Refused, Runaway, RecursionError) as error:
            restore()
            self.outcome = "question" if isinstance(error, Asked) else "refused"
            if isinstance(error, Warned):
                self.outcome, self.offered = "confirm", error.intent
                self.tell(Message("system", str(error)))
            elif isinstance(error, Refused):
                self.tell(Message("narrative", str(error)))
            else:
                self.tell(
                    Message(
                        "error", f"This world's rules set each other off without end ({error}), so nothing was done."
                    )
                )
            self._actions.append(self._performed(action, False, before))
            return False
        for place, step in enumerate(action.then, 1):
            told = len(turn.messages)
            if not self.perform(step, passing=place < len(action.then)):
                if len(action.then) > 1 and not self.over:
                    turn.say(f"You get no further towards {action.object} than {turn.noun(turn.state.here)}.")
                return False
            news = any(message.type in ("quest", "discovery") for message in turn.messages[told:])
            if (foes := combat.foes(turn)) or self.over or news:
                if place < len(action.then) and not self.over:  # the journey is interrupted, so show where
                    describe.room(turn)
                    why = f"{turn.noun(foes[0])} is upon you" if foes else "there is something here to think about"
                    turn.say(f"You stop on the way to {action.object}: {why}.")
                break
        if not success:
            self.outcome = "refused"
        return success

    def finish(self, counts_as_turn: bool = True) -> Resolution:
        turn = self.turn
        if counts_as_turn and turn.state.events():
            turn.state.set(t.TURN, "", turn.number)
        merged: dict[str, Trigger] = {}
        for trigger in self._triggers:
            earlier = merged.get(trigger.mind)
            merged[trigger.mind] = replace(trigger, acts=(*earlier.acts, *trigger.acts)) if earlier else trigger
        pending = [each for trigger in merged.values() if (each := reactions.pending(turn, trigger))]
        return Resolution(
            state=turn.state,
            events=turn.state.events(),
            messages=tuple(turn.messages),
            outcome=self.outcome,
            actions=tuple(self._actions),
            triggers=tuple(self._triggers),
            pending=tuple(sorted(pending, key=lambda each: (not each.addressed, each.cue.act is None))),
            narration=self._cue(),
            deflected=turn.deflected,
        )

    def settle(self, was_over: bool = False, meanwhile: Callable[[], None] | None = None) -> None:
        """Follows consequences; and again after `meanwhile`, so that they come before what the world does next."""
        turn = self.turn
        self._triggers += ticks.settle(turn)
        if meanwhile:
            meanwhile()
            self._triggers += ticks.settle(turn)
        if self.over and not was_over:
            character.finish(turn)
        knowledge.take_in(turn, turn.messages[self._taken_in :])
        self._taken_in = len(turn.messages)

    def _carry_out(self, action: Action, before: View) -> bool:
        turn, was_over = self.turn, self.over
        scene, foes = self._armful[1:] if self._armful else (noticing.Scene.of(turn), combat.foes(turn))
        start, scenes = len(turn.messages), [scene]
        if not action.verb.free:
            turn.state.set(t.COVER, "", None)
        if (action.stealthy or action.verb.earshot == "listener") and action.verb.type in noticing.SPEECH:
            action.private = True
        elif action.stealthy and action.verb.type not in ("look", "wait") and not action.verb.free:
            noticing.sneak(turn, action, watched=action.verb.type != "move")
        elif action.verb.type not in ("look", "wait", "steal", "hide") and not action.verb.free:
            _break_cover(turn)
        success, kept, written = True, losses.kept(turn.state), len(turn.authored)
        try:
            carry_out(turn, action)
        except Failed as failure:
            turn.say(str(failure))
            success = False
        if not any(turn.authored[written:]):  # an author's own words for putting it there need no addition
            losses.caution(turn, kept)
        if action.then:
            return True
        if (action.type or action.verb.type) == "attack":  # however quietly it was begun
            _break_cover(turn)
        person = next((noun.id for noun in (action.second, action.object) if noun and noun.npc), None)
        if action.addressee is None and person and action.verb.type == "talk":
            listeners.address(turn, action, person)  # a rule answered in the verb's place
        elif person in turn.answers and person:
            turn.state.set(t.PARTNER, "", person)
        if action.verb.free:
            if turn.state.events():
                self.settle(was_over)
            self._actions.append(self._performed(action, success, before))
            return success
        outcome = next((recounting.prose(m) for m in turn.messages[start:] if recounting.prose(m)), "")
        if turn.state.here != scenes[0].room:
            scenes.append(noticing.Scene.of(turn))
        elif not self._armful and scenes[0].dark != (scope.light(turn.state) == "dark"):
            scenes = [replace(scenes[0], dark=False)]
            describe.room(turn) if scope.light(turn.state) != "dark" else turn.say("It is pitch dark now.")
        self._be_noticed(action, success, scenes)
        subject = turn.state.here if len(scenes) > 1 or action.object is None else action.object.id
        repeats = turn.count(t.ACTIONS_DONE, action.verb.name, subject) if action.verb.narrated else 0
        if not self._armful:
            self._pass_time(action, was_over, foes)
        self._actions.append(self._performed(action, success, before, moved=len(scenes) > 1))
        self._last = (action, self._actions[-1], outcome, repeats)
        return success

    def _pass_time(self, action: Action, was_over: bool, foes: list[str]) -> None:
        turn, told = self.turn, len(self.turn.messages)
        if action.verb.timeless:
            self.settle(was_over)
            return
        for passed in range(1, action.ticks + 1):
            turn.renew_budget()
            self.settle(was_over, lambda: ticks.tick(turn, action, foes))
            if passed < action.ticks and (self.over or len(turn.messages) > told):
                turn.say("" if self.over or action.verb.type != "wait" else "You stop waiting.", "system")
                break

    def _be_noticed(self, action: Action, success: bool, scenes: list[noticing.Scene]) -> None:
        turn = self.turn
        audience = noticing.audience(turn, action, scenes)
        if action.stealth is not None and action.verb.type != "hide":
            company = noticing.strangers(turn)
            spotted = [names.the(turn.state, npc) for npc in audience.witnesses if npc in company]
            turn.state.set(t.UNNOTICED, "", not spotted and (len(scenes) > 1 or turn.state.get(t.UNNOTICED)))
            if company:
                turn.say(f"You are seen by {series(spotted)}." if spotted else "Nobody seems to notice.")
        deed = deeds.commit(turn, *action.deed, audience.witnesses, action.victim) if action.deed else ""
        text = recounting.past(action, success, action.text[:_QUOTED])
        wordless = f"spoke with {names.the(turn.state, action.addressee)}" if action.addressee else "muttered something"
        act = t.Act(action.type or action.verb.type, action.verb.name, text, turn.state.get(t.TICK), deed=deed)
        significance.record(turn, action, act, wordless, audience)

    def _performed(self, action: Action, success: bool, before: View, moved: bool = False) -> Performed:
        after = before if self._armful else self.view
        ids = [noun.seen.id if noun.seen else None for noun in (action.object, action.second) if noun]
        entities = [entity for id in ids if id and (entity := after.by_id.get(id) or before.by_id.get(id))]
        if action.shows is not None:
            entities = list(action.shows)
        elif moved or not entities:
            entities = [after.room]
        noun = action.object
        target = (noun.seen.id if noun.seen else names.handle(self.turn.state, noun.id)) if noun else None
        talk = action.verb.type == "talk" or action.addressee is not None
        return Performed(action.verb.name, target, success, talk, action.topic, tuple(entities))

    def _cue(self) -> NarrationCue | None:
        if self._last is None or self.over or not self._last[0].verb.narrated:
            return None
        action, performed, outcome, repeats = self._last
        deed = recounting.past(action, performed.success, "")
        return recounting.cue(self.turn, performed, deed, outcome, repeats) if performed is self._actions[-1] else None


def begin(state: State, verbs: Mapping[str, Verb], who: Character) -> Resolution:
    """The first screen, from a state in which nothing has happened."""
    resolver = Resolver(state, verbs)
    turn, definition = resolver.turn, state.world.definition
    turn.number = 0
    for name, options in definition.draws.items():
        turn.state.set(t.VARS, name, drawn(state.seed, name, options))
    character.create(turn, who)
    for fact in state.world.background:
        knowledge.note_words(turn, render(turn.state, state.world.facts[fact].text, 0))
    knowledge.take_in(turn, turn.messages)
    turn.messages.clear()
    turn.say(turn.text(definition.intro))
    turn.run(definition.setup)
    knowledge.deduce(
        turn, dict.fromkeys(c for id in state.world.background for c in state.world.conclusions.get(id, ()))
    )
    describe.room(turn)
    turn.run(state.world.rooms[turn.state.here].first)
    for id, quest in state.world.quests.items():
        if quest.start:
            quests.start(turn, id, quietly=True)
    resolver.settle()
    room = resolver.view.room
    cue = recounting.cue(turn, Performed("look", None, True, entities=(room,)), "looked around", room.description, 0)
    return replace(resolver.finish(counts_as_turn=False), narration=cue)


def glance(state: State, verbs: Mapping[str, Verb]) -> tuple[Message, ...]:
    """The room's description, with no action taken."""
    turn = Turn(state, verbs, effects.apply)
    describe.room(turn)
    return tuple(turn.messages)


def drawn(seed: int, name: str, options: tuple[int | str, ...]) -> int | str:
    return dice.pick(options, seed, "draw", name)


def land(
    state: State, verbs: Mapping[str, Verb], pending: Pending, speech: str, call: ToolCall | None
) -> tuple[Resolution, str]:
    """A model's reaction, checked against the state as it is by now. Also returns the verdict on its call."""
    resolver = Resolver(state, verbs)
    turn, mind = resolver.turn, pending.trigger.mind
    turn.number -= 1
    if speech:
        listeners.reword(turn, mind, pending.cue.heard, pending.stand_in, speech)
    restore, verdict = turn.mark(), ""
    try:
        if call:
            verdict = tools.dispatch(turn, pending.trigger, call)
            resolver.settle(was_over=bool(state.get(t.ENDING)))
    except (Runaway, RecursionError) as error:
        restore()
        verdict = f"rejected: {error}"
    if call and call.text:
        turn.messages[:] = [replace(m, source="model") if m.content == call.text.strip() else m for m in turn.messages]
    return replace(resolver.finish(counts_as_turn=False), pending=()), verdict


def audible(state: State, mind: str) -> bool:
    """Whether a mind's words would still reach the player."""
    return not state.get(t.ENDING) and (mind in state.world.powers or mind in scope.company(state))


def _break_cover(turn: Turn) -> None:
    turn.state.set(t.UNNOTICED, "", False)
    turn.state.set(t.COVER, "", None)
    turn.state.set(t.VARS, "hiding", 0)
