"""From a typed line to its resolution. Pure, so that a line can be resolved ahead of time, or thrown away."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tui_rpg.english import clean
from tui_rpg.parser.parser import Parser
from tui_rpg.parser.reading import Context, Reading
from tui_rpg.perception.talk import TalkView
from tui_rpg.perception.views import View
from tui_rpg.rules.engine import Resolution, Resolver
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Intent, Speech
from tui_rpg.rules.verbs import verbs
from tui_rpg.world.messages import Message
from tui_rpg.world.state import State
from tui_rpg.world.world import World

_GAME = "The game"
SESSION_GRAMMARS = (
    Grammar("undo", ("undo",), "undo, redo: go back a turn, as far as you like, and forward again", _GAME, meta=True),
    Grammar("redo", ("redo",), meta=True),
    Grammar(
        "save",
        ("save|bookmark game?", "save|bookmark game? as? TEXT"),
        "save NAME, restore NAME: mark a moment and return to it; every turn is saved anyway",
        _GAME,
        meta=True,
    ),
    Grammar("restore", ("restore|load game?", "restore|load TEXT"), meta=True),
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
class PlayedLine:
    resolution: Resolution
    context: Context
    request: Intent | None = None
    """A command about the game itself, which is the session's to carry out."""
    rest: str = ""
    """What followed the request."""
    unread: UnreadLine | None = None


class TurnLoop:
    """Reads each clause of a line, and has the rules resolve it."""

    def __init__(self, world: World) -> None:
        self.verbs = verbs(world)
        own = [verb.grammar for verb in self.verbs.values()]
        self.grammars = [*own, *(grammar for grammar in SESSION_GRAMMARS if grammar.name not in self.verbs)]
        self.parser = Parser(self.grammars)

    def play(
        self, state: State, line: str, context: Context, interpreted: Mapping[str, Reading | None] | None = None
    ) -> PlayedLine:
        """Resolves each clause against the view that the one before it left, and stops at the first failure.

        `interpreted` holds a model's readings of words that came back unread.
        """
        resolver = Resolver(state, self.verbs)
        text, unread = clean(line), None
        for clause in range(MAX_CLAUSES):
            view = resolver.view
            reading = self.parser.read(text, view, context, chained=clause > 0)
            talk = TalkView(resolver.turn.state)
            if reading.outcome == "not_understood":
                password = self.parser.understood(Speech("say", text=text), view, talk)
                reading = Reading((password,), context=context.settled()) if resolver.answers_to(password) else reading
            if reading.interpretable and not resolver.over:
                if text not in (interpreted or {}):
                    unread = UnreadLine(text, view, context)
                reading = (interpreted or {}).get(text) or reading
            context = reading.context
            for note in reading.notes:
                resolver.tell(Message("narrative", note, payload={"aside": True}))
            if not reading.intents:
                resolver.outcome = reading.outcome or "not_understood"
                resolver.tell(Message("system" if resolver.outcome != "refused" else "narrative", reading.reply))
                break
            if (first := reading.intents[0]).verb in _SESSION_VERBS and first.verb not in self.verbs:
                return PlayedLine(resolver.finish(), context, first, reading.rest)
            # Each of a list is tried, but a chain goes on only if all of them worked.
            done = [
                resolver.perform(self.parser.understood(intent, view, talk))
                for n, intent in enumerate(reading.intents)
                if not (n and resolver.over)
            ]
            if any(done):
                context = _with_find(context, view, resolver.view)
                resolver.outcome = "done" if len(done) > 1 else resolver.outcome
            if not (all(done) and reading.rest) or resolver.over:
                break
            text = reading.rest
        else:
            resolver.tell(Message("system", f"A line can hold {MAX_CLAUSES} commands, so the rest were left undone."))
        return PlayedLine(resolver.finish(), context, unread=unread)


def _with_find(context: Context, before: View, after: View) -> Context:
    """The one thing that a command brought to light can be `it`, where the command's own object won't do."""
    found = [each.id for each in after.entities if each.portable and each.id not in before.by_id]
    return (
        replace(context, it=(*context.it, *found)) if len(found) == 1 and after.room.id == before.room.id else context
    )
