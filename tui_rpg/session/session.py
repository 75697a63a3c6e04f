"""One game in play. Front ends send it lines, and read messages and views back."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import RLock, Timer
from typing import Any

from tui_rpg import settings
from tui_rpg.english import clean, fold
from tui_rpg.errors import SaveError
from tui_rpg.llm.backend import Backend
from tui_rpg.parser import parser
from tui_rpg.parser.reading import Reading
from tui_rpg.perception import recall, serializer
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.dossier import Dossier, dossiers
from tui_rpg.perception.journal import Grouping, JournalGroup, groups
from tui_rpg.perception.views import JournalEntry, MapRoom, Opinion, QuestView, Status, View
from tui_rpg.rules import suggestions
from tui_rpg.rules.character import Character
from tui_rpg.rules.engine import Resolution
from tui_rpg.rules.intents import Intent, Verdict
from tui_rpg.session import inspector, requests, saves
from tui_rpg.session.creation import Interview
from tui_rpg.session.game import Game, first_screen
from tui_rpg.session.model_queue import ModelQueue
from tui_rpg.session.results import Result, Traits, Update
from tui_rpg.session.turn_loop import PlayedLine
from tui_rpg.settings import Settings
from tui_rpg.store.save import LoggedCall, Node, TurnRecord
from tui_rpg.storyteller import recap
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message, Outcome
from tui_rpg.world.world import World

_log = logging.getLogger(__name__)

_FIRST_SCREEN_SECONDS = 0.7
"""The reader gets ready in the background, once the first screen has had time to be drawn."""


class Session:
    """Safe to use from any thread, as long as only one at a time submits lines.

    Make one with `start` or `resume`, set `listener`, give it a model with `use_model`, and call `open`.
    """

    def __init__(self, game: Game, notes: Sequence[str] = (), temporary: bool = False) -> None:
        self.listener: Callable[[Update], None] = lambda update: None
        """Called on any thread, with the session locked, so it must only pass the update on."""
        self.narration = "brief"
        self._game, self._notes, self._temporary = game, notes, temporary
        self._lock = RLock()
        self._queue: ModelQueue | None = None
        self._last_cue: NarrationCue | None = None
        self._interview: Interview | None = None
        self._warned_at: Node | None = None
        self._closed = False
        self._intents: tuple[Intent, ...] = ()
        warming = Timer(_FIRST_SCREEN_SECONDS, lambda: parser.prepare(game.world.phrases))
        warming.daemon = True
        warming.start()

    @classmethod
    def start(
        cls, world: World, save: Path | None = None, seed: int | None = None, character: Character | None = None
    ) -> "Session":
        """With no `save`, the game goes in the player's folder, and is not kept if no turn is played."""
        note = "" if save else saves.passed_over(None)
        return cls(Game.start(world, save, seed, character or Character()), [note], temporary=save is None)

    @classmethod
    def resume(cls, save: Path, world: str | None = None) -> "Session":
        """`world` is only compared with the one in the save."""
        game = Game.resume(save)
        return cls(game, [saves.passed_over(game.save), saves.drift(game.save, world)])

    def use_model(self, backend: Backend | None, patient: bool = False, settings: Settings | None = None) -> None:
        """May be called again in mid-game. The session closes the backend."""
        with self._lock:
            old, self._queue = self._queue, None
            if old:
                old.skip()
            if backend:
                self._queue = ModelQueue(self._game, self._lock, self._emit, backend, patient, settings)
                self.set_narration(self.narration)
        if old:
            old.close()

    def set_narration(self, narration: str) -> None:
        self.narration = narration
        if self._queue:
            self._queue.length = None if narration == "off" else "rich" if narration == "rich" else "brief"

    def open(self) -> Result:
        """The first screen of a new game, or a recap and the room for one that is resumed."""
        with self._lock:
            game = self._game
            notes = [Message("system", text) for text in self._notes if text]
            if game.opening:
                result = self._shown(game.opening)
                return replace(result, messages=(*notes, *result.messages))
            if game.save.head.parent is None:
                return self._result((*notes, *game.save.messages(game.save.head.id)))
            return self._result((*notes, Message("system", self._recap()), *requests.surroundings(game)))

    def submit(self, line: str) -> Result:
        """Plays a line. It returns at once, unless the model has to interpret it; `skip` cuts that short."""
        try:
            result = self._submit(" ".join(clean(line).split()))
        except SaveError as error:
            refusal = Message("error", f"{error}. That was not done; try again when it is mended.")
            result = self._result((refusal,), "refused")
        return self._with_notices(result)

    def anticipate(self, line: str) -> None:
        """Tells the session what is in the prompt, so that an idle model can start on it. Nothing of it is kept."""
        game, queue = self._game, self._queue
        if queue and line.strip() and not self._interview:
            state, context = game.state, game.context
            queue.guess(lambda: game.loop.play(state, " ".join(line.split()), context).resolution)

    def skip(self) -> None:
        """Stops the model. Authored lines stand in for what it had not yet said."""
        with self._lock:
            if self._queue:
                self._queue.skip()

    def wait(self) -> None:
        """Until narration and reactions have finished."""
        if self._queue:
            self._queue.wait()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed, self.listener = True, lambda update: None
            if self._queue:
                self._queue.skip(show=False)
        if self._queue:
            self._queue.close()
        with self._lock:
            save = self._game.save
            with closing(save):
                try:
                    if self._temporary and not save.played():
                        save.discard()
                    else:
                        save.secure()
                except SaveError as error:
                    _log.warning("%s", error)

    # What the character perceives and knows.

    @property
    def title(self) -> str:
        return self._game.world.title

    @property
    def path(self) -> Path:
        return self._game.save.path

    @property
    def model_name(self) -> str | None:
        return self._queue.backend.name if self._queue else None

    @property
    def can_create(self) -> bool:
        """Whether the player may still make their own character."""
        return self._game.world.definition.creation is not None and not self._game.state.get(t.TICK)

    def view(self) -> View:
        return serializer.view(self._game.state)

    def status(self) -> Status:
        return recall.status(self._game.state)

    def journal(self) -> tuple[JournalEntry, ...]:
        return recall.journal(self._game.state)

    def journal_groups(self, by: Grouping) -> tuple[JournalGroup, ...]:
        return groups(self._game.state, by)

    def dossiers(self) -> tuple[Dossier, ...]:
        return dossiers(self._game.state)

    def quests(self) -> tuple[QuestView, ...]:
        return recall.quests(self._game.state)

    def atlas(self) -> tuple[MapRoom, ...]:
        return recall.atlas(self._game.state)

    def opinions(self) -> tuple[Opinion, ...]:
        return recall.opinions(self._game.state)

    def complete(self, text: str) -> tuple[str, ...]:
        return self._game.loop.parser.complete(text, self.view())

    def suggestions(self) -> list[str]:
        """A few lines that are worth typing now."""
        return suggestions.next_steps(self._game.state, self._game.loop.verbs)

    def help(self) -> str:
        return requests.help(self._game.loop.grammars, "")

    # The story so far.

    @property
    def head(self) -> Node:
        return self._game.save.head

    def transcript(self, limit: int | None = None, before: Node | None = None) -> list[TurnRecord]:
        """The last turns of this branch, or those before one of them, oldest first."""
        with self._lock:
            return self._game.save.transcript(limit, before)

    def turn(self, id: int) -> TurnRecord:
        """Any turn of any branch."""
        with self._lock:
            return TurnRecord(self._game.save.node(id), tuple(self._game.save.messages(id)))

    def timeline(self) -> tuple[list[Node], dict[str, int]]:
        """Every turn of every branch, and the bookmarks."""
        with self._lock:
            return self._game.save.nodes(), self._game.save.bookmarks()

    def travel(self, id: int) -> Result:
        """Goes to any turn of the timeline."""
        try:
            with self._lock:
                return self._with_notices(self._travel(id, f"You are at turn {self._game.save.node(id).number}."))
        except SaveError as error:
            return self._result((Message("error", str(error)),), "refused")

    # For debugging.

    def calls(self, limit: int = 50) -> list[LoggedCall]:
        with self._lock:
            return self._game.save.calls(limit)

    def truth(self, result: Result) -> dict[str, Any]:
        return inspector.truth(self._game.state, result.triggers) | {"readings": self.readings()}

    def readings(self) -> list[dict[str, Any]]:
        """How the last line was read. It holds no secret."""
        return [inspector.reading(intent) for intent in self._intents]

    def meters(self) -> list[inspector.Meter]:
        return inspector.meters(self._game.state)

    def tuning(self) -> inspector.Tuning:
        return inspector.tuning(self._game.state)

    def tune(self, tuning: inspector.Tuning) -> Result:
        """Raises Unusable for values that make no sense."""
        with self._lock:
            resolution = inspector.tuned(self._game.state, tuning)
            if resolution.events:
                self._game.commit("(tuning)", resolution)
            return self._result(resolution.messages)

    def _emit(self, update: Update) -> None:
        self.listener(update)

    def _submit(self, line: str) -> Result:
        game = self._game
        interpreted: dict[str, Reading | None] = {}
        heard: dict[str, Verdict] = {}
        while True:
            with self._lock:
                if self._interview:
                    return self._continue_interview(self._interview, line)
                if self._queue:
                    self._queue.interrupt()
                played = game.loop.play(game.state, line, game.context, interpreted, heard)
                if not ((played.unread or played.unsure) and self._queue):
                    return self._conclude(line, played)
            if played.unread:
                interpreted[played.unread.text] = self._queue.interpret(played.unread)
            elif played.unsure:
                heard[played.unsure.text] = self._queue.hear(played.unsure)

    def _conclude(self, line: str, played: PlayedLine) -> Result:
        resolution = played.resolution
        if resolution.events:
            self._game.commit(line, resolution)
        self._game.context, self._intents = played.context, played.intents
        result = self._shown(resolution)
        if played.request is None:
            return result
        answer = self._request(played.request, line)
        if played.rest and answer.outcome == "done" and not (resolution.events or answer.quit):
            later = self._conclude(played.rest, self._game.loop.play(self._game.state, played.rest, self._game.context))
            answer = replace(
                later, messages=(*answer.messages, *later.messages), rewound=answer.rewound or later.rewound
            )
        elif played.rest:
            undone = Message("system", f"The rest of the line was left undone: {played.rest}")
            answer = replace(answer, messages=(*answer.messages, undone))
        return replace(
            answer,
            messages=(*result.messages, *answer.messages),
            actions=(*result.actions, *answer.actions),
            triggers=(*result.triggers, *answer.triggers),
        )

    def _shown(self, resolution: Resolution) -> Result:
        """The result of a turn that is on disk, less the lines that the model may yet replace."""
        held: list[Message] = []
        earlier = self._queue.overtaken(resolution) if self._queue else []
        if resolution.events or resolution is self._game.opening:
            self._last_cue = cue = resolution.narration
            held = self._queue.follow(resolution) if self._queue else []
            if cue and not (self._queue and self._queue.length):
                self._emit(
                    Traits(self.head.number, tuple((each.name, each.traits) for each in cue.subjects), sent=False)
                )
        messages = tuple(message for message in resolution.messages if not any(message is each for each in held))
        return Result(
            self.head.number, resolution.outcome, (*earlier, *messages), resolution.actions, resolution.triggers
        )

    def _result(self, messages: tuple[Message, ...], outcome: Outcome = "done") -> Result:
        return Result(self.head.number, outcome, messages)

    def _with_notices(self, result: Result) -> Result:
        """Adds what has befallen the save's file since the last result."""
        with self._lock:
            notices, self._game.save.notices = self._game.save.notices, []
        return replace(result, messages=(*result.messages, *(Message("system", text) for text in notices)))

    def _said(self, text: str, outcome: Outcome = "done") -> Result:
        return self._result((Message("system", text),), outcome)

    def _request(self, command: Intent, line: str) -> Result:
        game, text = self._game, requests.unquoted(command.text)
        turns = 1 if command.amount is None else max(command.amount, 0)
        answers: dict[str, Callable[[], Result]] = {
            "undo": lambda: self._travel(*requests.undo(game, turns)),
            "redo": lambda: self._travel(*requests.redo(game, turns)),
            "restart": lambda: self._travel(*requests.restart(game)),
            "restore": lambda: self._travel(*requests.restore(game, text)),
            "save": lambda: self._said(requests.save(game, text)),
            "timeline": lambda: self._said(requests.timeline(game)),
            "recap": lambda: self._said(self._recap()),
            "help": lambda: self._said(requests.help(game.loop.grammars, text)),
            "about": lambda: self._said(requests.about(game)),
            "narration": lambda: self._narration(fold(text or line)),
            "retell": self._retell,
            "create": self._begin_interview,
            "quit": self._quit,
        }
        try:
            return answers[command.verb]()
        except requests.Declined as declined:
            return self._said(str(declined), "refused")

    def _recap(self) -> str:
        """If a model is to choose the older news, that follows."""
        cue = requests.older_news(self._game)
        older = "" if not cue.notes or (self._queue and self._queue.recall(cue)) else recap.written(cue)
        return requests.recap(self._game, older)

    def _quit(self) -> Result:
        """A game that can't be saved is left only on being asked twice, since leaving loses it."""
        try:
            self._game.save.secure()
        except SaveError as error:
            warned, self._warned_at = self._warned_at == self.head, self.head
            advice = "Goodbye." if warned else "Mend that and quit again, or just quit again to leave without it."
            warning = Message("error", f"{error}. The game is not saved. {advice}")
            return replace(self._result((warning,), "done" if warned else "refused"), quit=warned)
        return replace(self._said("The game is saved. Goodbye."), quit=True)

    def _travel(self, id: int, text: str) -> Result:
        game, room = self._game, self._game.state.here
        if self._queue:
            self._queue.skip(show=False)
        game.travel(id)
        self._last_cue = None
        scene = requests.surroundings(game) if game.state.here != room or game.save.head.parent is None else ()
        return replace(self._result((Message("system", text), *scene)), rewound=True)

    def _narration(self, word: str) -> Result:
        word = {"verbose": "rich", "superbrief": "off"}.get(word, word)
        if word in settings.NARRATION:
            self.set_narration(word)
        return self._said(f"Narration is {self.narration}. It can be off, brief or rich.")

    def _retell(self) -> Result:
        if not (self._queue and self._queue.length):
            raise requests.Declined("There is no narrator to ask: retelling needs a model, with narration on.")
        if self._last_cue is None:
            raise requests.Declined("There is nothing for the narrator to tell again.")
        self._last_cue = replace(self._last_cue, seed=self._last_cue.seed + 1, repeats=0, rounded=False)
        self._queue.narrate(self._last_cue, asked_for=True)
        return self._result((Message("narrative", self._last_cue.outcome or "(again)", payload={"aside": True}),))

    def _begin_interview(self) -> Result:
        if self._game.world.definition.creation is None:
            raise requests.Declined("This story has one fixed character.")
        if not self.can_create:
            raise requests.Declined("A character is made before the first move. Type restart, and then create.")
        self._interview = Interview(self._game.world)
        return self._said(self._interview.question(), "question")

    def _continue_interview(self, interview: Interview, line: str) -> Result:
        game = self._game
        if fold(line) in ("cancel", "quit", "undo"):
            self._interview = None
            return self._said("You stay as you are.")
        interview.answer(line)
        if not interview.done:
            return self._said(interview.question(), "question")
        self._interview = None
        if self._queue:
            self._queue.skip(show=False)
        opening = first_screen(game.world, game.loop, game.state.seed, interview.character)
        game.commit("", opening, root=True)
        game.opening = opening
        result, points = self._shown(opening), self.status().points
        note = [Message("system", f"You have {points} points to spend: type status, then train and a stat.")] * bool(
            points
        )
        return replace(result, messages=(*result.messages, *note), rewound=True)
