"""From a typed line to its resolution. Pure, so that a line can be resolved ahead of time, or thrown away."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from tui_rpg.english import clean
from tui_rpg.parser.commands import replies
from tui_rpg.parser.parser import Parser
from tui_rpg.parser.reading import Context, Offer, Reading
from tui_rpg.perception import standing
from tui_rpg.perception.talk import TalkView
from tui_rpg.perception.views import View
from tui_rpg.rules import hints
from tui_rpg.rules.actions.improving import hint
from tui_rpg.rules.engine import Resolution, Resolver
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Doubt, Intent, Speech, Verdict
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.rules.verbs import verbs
from tui_rpg.solver.advice import advise
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message
from tui_rpg.world.state import State
from tui_rpg.world.world import World

_GAME = "The game"
SESSION_GRAMMARS = (
    Grammar(
        "undo",
        ("undo",),
        "undo, undo 3, redo: go back, as far as you like, and forward again",
        _GAME,
        meta=True,
        roles=("counted",),
    ),
    Grammar("redo", ("redo",), meta=True, roles=("counted",)),
    Grammar(
        "save",
        ("save|bookmark game|the_game|my_game?", "save|bookmark game|the_game|my_game? as? TEXT"),
        "save NAME, restore NAME: mark a moment and return to it; every turn is saved anyway",
        _GAME,
        meta=True,
        roles=("naming",),
    ),
    Grammar(
        "restore", ("restore|load game|the_game|my_game?", "restore|load game? TEXT"), meta=True, roles=("naming",)
    ),
    Grammar(
        "timeline", ("timeline|history|saves|branches",), "timeline: earlier turns and other branches", _GAME, meta=True
    ),
    Grammar(
        "restart",
        ("restart game?", "start_over|start_again"),
        "restart: begin again, keeping this story as a branch",
        _GAME,
        meta=True,
    ),
    Grammar(
        "create",
        ("create character?", "new_character"),
        "create: make your own character, before your first move",
        _GAME,
        meta=True,
    ),
    Grammar(
        "recap",
        ("recap|summary", "catch me up", "remind me what i was doing"),
        "recap: the story so far",
        _GAME,
        meta=True,
        questions=(
            "what was|were i|we doing|up_to",
            "where was|were i|we",
            "what has happened so_far?",
            "what happened so far",
        ),
    ),
    Grammar("retell", ("retell",), "retell: have the narrator word the last turn again", _GAME, meta=True),
    Grammar(
        "narration",
        ("narration", "narration TEXT", "verbose|brief|superbrief"),
        "narration off, brief or rich: how much the narrator adds",
        _GAME,
        meta=True,
    ),
    Grammar(
        "help",
        ("help|commands|verbs|instructions", "help with|on? TEXT"),
        "help, help VERB",
        _GAME,
        meta=True,
        questions=("what can i do|type|say", "how do i play", "how does this work", "what are the commands"),
    ),
    Grammar("about", ("about|version|credits|info",), meta=True),
    Grammar("quit", ("quit|q game?", "exit_game"), "quit: leave; the game is already saved", _GAME, meta=True),
)
_SESSION_VERBS = frozenset(grammar.name for grammar in SESSION_GRAMMARS)
MAX_CLAUSES = 50


@dataclass(frozen=True)
class UnreadLine:
    """Words that the rules could not read, and that a model may."""

    text: str
    view: View
    context: Context


@dataclass(frozen=True)
class UnsureSpeech:
    """Words that a written reply may or may not answer, as a model may be able to tell."""

    text: str
    hearer: str
    """By the name that the character knows."""
    doubt: Doubt


@dataclass(frozen=True)
class PlayedLine:
    resolution: Resolution
    context: Context
    request: Intent | None = None
    """A command about the game itself, which is the session's to carry out."""
    rest: str = ""
    """What followed the request."""
    unread: UnreadLine | None = None
    unsure: UnsureSpeech | None = None
    intents: tuple[Intent, ...] = ()
    """How it was read."""
    liberty: str = ""
    """If it was not taken as it stood, what the player was told of that."""


class TurnLoop:
    """Reads each clause of a line, and has the rules resolve it."""

    def __init__(self, world: World) -> None:
        self.verbs = verbs(world)
        if self.verbs["hint"].perform is hint:
            self.verbs["hint"] = replace(self.verbs["hint"], perform=self._hint)
        own = [verb.grammar for verb in self.verbs.values()]
        self.grammars = [*own, *(grammar for grammar in SESSION_GRAMMARS if grammar.name not in self.verbs)]
        currency = world.definition.currency
        self.parser = Parser(self.grammars, (currency.one, currency.many) if world.has_money else ())

    def play(
        self,
        state: State,
        line: str,
        context: Context,
        interpreted: Mapping[str, Reading | None] | None = None,
        verdicts: Mapping[str, Verdict] | None = None,
    ) -> PlayedLine:
        """Resolves each clause against the view that the one before it left, and stops at the first failure.

        `interpreted` holds a model's readings of words that came back unread, and `verdicts` its word on speech
        that came back unsure.
        """
        resolver = Resolver(state, self.verbs)
        text, unread, begun = clean(line), None, False
        unsure, intents, liberty = None, list[Intent](), ""
        for clause in range(MAX_CLAUSES):
            view = resolver.view
            reading = self.parser.read(text, view, context, chained=clause > 0)
            talk = TalkView(resolver.turn.state)
            astray = not reading.intents and any(flag.issue == "not_perceived" for flag in reading.flags)
            if reading.outcome == "not_understood" or reading.wondrous or (astray and view.partner):
                password = self.parser.understood(Speech("say", text=text), view, talk)
                reading = Reading((password,), context=context.settled()) if resolver.answers_to(password) else reading
            if reading.interpretable and not resolver.over:
                if text not in (interpreted or {}):
                    unread = UnreadLine(text, view, context)
                reading = (interpreted or {}).get(text) or reading
            if reading.needless and (begun or (reading.intents and reading.rest)):
                context, text = reading.context, reading.rest
                if text:
                    continue
                break
            reading = self._within_means(reading, resolver.turn.state, context)
            if begun and reading.outcome == "not_understood":
                _aside(resolver, liberty := replies.undone(text))
                break
            context = reading.context
            if reading.guessed:
                liberty = " ".join(reading.notes)
            for note in reading.notes:
                _aside(resolver, note)
            if not reading.intents:
                resolver.outcome = reading.outcome or "not_understood"
                resolver.tell(Message("system" if resolver.outcome != "refused" else "narrative", reading.reply))
                _aside(resolver, reading.rest and replies.undone(reading.rest))
                break
            if reading.intents[0].verb == "help" and clean(line).removesuffix(text).split()[-1:] == ["and"]:
                break  # `come with me and help` asks for no manual
            if (first := reading.intents[0]).verb in _SESSION_VERBS and first.verb not in self.verbs:
                return PlayedLine(resolver.finish(), context, first, reading.rest)
            # Each of a list is tried, but a chain goes on only if all of them worked.
            meant = [
                self.parser.understood(each, view, talk, (verdicts or {}).get(each.text, ""))
                for each in reading.intents
            ]
            unsure = unsure or _unsure(meant[0], view, verdicts or {})
            intents += meant
            context = _with_subject(context, meant[0], view)
            done = resolver.perform_each(meant)
            context = _with_door(context, reading, view, resolver.view)
            if resolver.offered:
                context, resolver.outcome = (
                    replace(context, pending=Offer((resolver.offered,), reading.rest)),
                    "confirm",
                )
                break
            if any(done):
                begun = True
                context = _with_find(context, self.parser.grammars[meant[0].verb], view, resolver.view)
                resolver.outcome = "done" if len(done) > 1 else resolver.outcome
            if not (all(done) and reading.rest) or resolver.over:
                _aside(resolver, replies.undone(reading.rest) if reading.rest and not resolver.over else "")
                break
            text = reading.rest
        else:
            resolver.tell(Message("system", f"A line can hold {MAX_CLAUSES} commands, so the rest were left undone."))
        return PlayedLine(resolver.finish(), context, None, "", unread, unsure, tuple(intents), liberty)

    def _hint(self, turn: Turn, action: Action) -> None:
        """The rules can't call on the solver, which plays by them."""
        hints.give(turn, action.intent.terms, partial(advise, self))

    def _within_means(self, reading: Reading, state: State, context: Context) -> Reading:
        """A deal is tried first, and put to the player if it comes out worse than the sum that they named."""
        grammar = self.parser.grammars[reading.intents[0].verb] if reading.intents else None
        if not (grammar and grammar.takes("SUM")) or (named := reading.intents[0].amount) is None:
            return reading
        trial = Resolver(state, self.verbs)
        for intent in reading.intents:
            trial.perform(self.parser.understood(intent, trial.view, TalkView(state)))
        gain = trial.turn.state.get(t.MONEY) - state.get(t.MONEY)
        if not (0 < gain < named if grammar.target == "held" else -gain > named):
            return reading
        agreed = Offer(tuple(replace(intent, amount=abs(gain)) for intent in reading.intents), reading.rest)
        terms = f"{'fetch' if gain > 0 else 'cost'} {standing.money(state, abs(gain))}, not {named}"
        reply = f"That would {terms}. Do you still mean to {reading.gist}? (yes or no)"
        return Reading(context=replace(context.settled(), pending=agreed), outcome="confirm", reply=reply)


def _unsure(intent: Intent, view: View, settled: Mapping[str, Verdict]) -> UnsureSpeech | None:
    if not isinstance(intent, Speech) or intent.text in settled or not (doubt := intent.meaning.doubt):
        return None
    return UnsureSpeech(intent.text, view.by_id[intent.meaning.hearer or ""].the, doubt)


def _with_subject(context: Context, intent: Intent, view: View) -> Context:
    """A thing that was spoken of is `it`."""
    thing = view.by_id.get(intent.meaning.about or "") if isinstance(intent, Speech) else None
    return context.mentioning((thing.id,), view) if thing and thing.kind != "actor" else context


def _aside(resolver: Resolver, text: str) -> None:
    if text:
        resolver.tell(Message("narrative", text, payload={"aside": True}))


def _with_door(context: Context, reading: Reading, before: View, after: View) -> Context:
    """A door that stopped the player is `it`."""
    way = after.by_id.get(reading.intents[-1].target or "")
    return context.mentioning((way.door,), after) if way and way.door and after.room.id == before.room.id else context


def _with_find(context: Context, grammar: Grammar, before: View, after: View) -> Context:
    """What a command brought to light is `them`. One thing can be `it`, where the command's own object won't do."""
    if after.room.id != before.room.id:
        return replace(context, found=None)
    found = tuple(each.id for each in after.entities if each.portable and each.id not in before.by_id)
    if len(found) == 1:
        return replace(context, it=(*context.it, *found), found=found)
    if found:
        return replace(context, them=found, found=found)
    return replace(context, found=()) if "seeking" in grammar.roles else context
