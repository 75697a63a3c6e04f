"""The screen on which a story is played."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from tui_rpg import paths
from tui_rpg.english import clean
from tui_rpg.errors import SaveError
from tui_rpg.session.inspector import Tuning
from tui_rpg.session.results import Arrived, Thinking
from tui_rpg.session.session import Session
from tui_rpg.settings import NARRATION
from tui_rpg.store.save import Node, TurnRecord
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.game import bars, chart, looks, panels
from tui_rpg.ui.game.overlay import Overlay
from tui_rpg.ui.game.prompt import History, Prompt
from tui_rpg.ui.game.runner import HISTORY_TURNS, Answered, Completed, Learned, PanelData, Runner, Updated
from tui_rpg.ui.game.story import Story, StoryTurn
from tui_rpg.ui.model_manager import News
from tui_rpg.ui.widgets.sheet import Sheet
from tui_rpg.ui.widgets.typeset import Line
from tui_rpg.world.messages import Message

_NO_MODEL = "There is no model, so these are the author's words alone. F8 gets one."


class GameScreen(Screen[None]):
    AUTO_FOCUS = "Prompt"
    BINDINGS = [
        Binding("f1", "app.help", "Help", id="game-help", tooltip="The keys, and what to type"),
        Binding("f2", "notebook('Map')", "Map", id="map", tooltip="Everywhere that you have been"),
        Binding("f3", "notebook('Quests')", "Notebook", id="notebook", tooltip="Quests, journal, things and people"),
        Binding("f4", "timeline", "Timeline", id="timeline", tooltip="Go back to any turn, on any branch"),
        Binding("f5", "overlay", "Traits", show=False, id="overlay", tooltip="What the narrator was given"),
        Binding("f6", "overlay_page", "Next page", show=False, id="overlay-page", tooltip="The overlay's next page"),
        Binding("f7", "tune", "Tune", show=False, id="tune", tooltip="Edit scores, thresholds and personas"),
        Binding("f9", "fold", "Panels", show=False, id="fold", tooltip="Hide or show the side panels"),
        Binding("ctrl+o", "app.title", "Menu", id="menu", tooltip="Back to the title; the game is saved"),
        Binding("ctrl+z", "play('undo')", "Undo", show=False, id="undo", tooltip="Take back a turn"),
        Binding("ctrl+y", "play('redo')", "Redo", show=False, id="redo", tooltip="Play it again"),
        Binding("escape", "skip", "Skip", show=False, id="skip", tooltip="Stop the model, or clear the line"),
        Binding("pageup", "page(-1)", "Back", show=False, priority=True, id="back", tooltip="Scroll the story back"),
        Binding("pagedown", "page(1)", "On", show=False, priority=True, id="on", tooltip="Scroll the story on"),
        Binding("shift+up", "side(-3)", "Panel up", show=False, id="side-up", tooltip="Scroll the overlay or panels"),
        Binding("shift+down", "side(3)", "Panel down", show=False, id="side-down", tooltip="Scroll them down"),
    ]
    tells_model_news = True

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__()
        context.sessions.append(session)
        self.context, self.session = context, session
        self.runner = Runner(session, self.post_message)
        self.knowledge: PanelData | None = None
        self.waiting: deque[str] = deque()
        """Lines that have been entered and not yet answered."""
        self.thinker: str | None = None
        self._shows_thinker = False
        self._holds_line = False
        """The thinker is working out a line that has yet to be answered."""
        self.story = Story(self._older, self._show_activity)
        self.prompt = Prompt(History(paths.history()))
        self.overlay = Overlay(session, context.flags.debug)
        self._sheets = {id: Sheet(id=id, scrolls=False) for id in ("top-bar", "choices", "activity", "map")}
        self._sheets |= {id: Sheet(id=id) for id in ("left", "right")}
        self._model_mentioned = False

    def compose(self) -> ComposeResult:
        yield self._sheets["top-bar"]
        with Horizontal(id="table"):
            yield self._sheets["left"]
            with Vertical(id="middle"), Vertical(id="column"):
                yield self.overlay
                yield self.story
                yield self._sheets["activity"]
                with Horizontal(id="asking"):
                    yield Static("❯", id="caret")
                    yield self.prompt
                yield self._sheets["choices"]
            with Vertical(id="side"):
                yield self._sheets["map"]
                yield self._sheets["right"]
        yield Footer()

    def on_mount(self) -> None:
        self.overlay.display = self.context.flags.show_traits
        self.context.models.watchers.append(self._model_news)
        self.context.preferences.watchers.append(self._heed_preferences)
        self._heed_preferences()
        self._connect()
        self.runner.open()

    async def on_unmount(self) -> None:
        self.context.models.watchers.remove(self._model_news)
        self.context.preferences.watchers.remove(self._heed_preferences)
        await asyncio.to_thread(self.runner.close)
        self.context.sessions.remove(self.session)

    def on_screen_resume(self) -> None:
        self._mention_no_model()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_panels)

    # From the player.

    def on_prompt_entered(self, message: Prompt.Entered) -> None:
        if message.line:
            self.action_play(message.line)
        else:
            self.story.turn_page(1)

    def on_sheet_followed(self, message: Sheet.Followed) -> None:
        if page := panels.linked_page(message.link):
            self.action_notebook(page)
        elif message.link.endswith(" "):
            self.prompt.put(message.link)
        else:
            self.action_play(message.link)

    def on_input_changed(self, message: Input.Changed) -> None:
        self.runner.typing(message.value)
        if not (message.value or self.waiting):
            self._suggest()

    def on_prompt_choices_changed(self) -> None:
        prompt = self.prompt
        self._sheets["choices"].show(partial(bars.choices, prompt.stem, prompt.choices, prompt.value))

    def action_play(self, line: str) -> None:
        self.waiting.append(line)
        self.runner.submit(line)
        if len(self.waiting) > 1:
            self._show_activity()

    def action_skip(self) -> None:
        if not (self.thinker or self.waiting):
            self.prompt.value = ""
        self.session.skip()

    def action_page(self, direction: int) -> None:
        self.story.turn_page(direction)

    def action_side(self, rows: int) -> None:
        for sheet in [self.overlay.sheet] if self.overlay.display else [self._sheets["left"], self._sheets["right"]]:
            sheet.move(rows)

    def action_fold(self) -> None:
        if self.has_class("-narrow"):
            self.action_notebook("Here")
        else:
            self.toggle_class("-folded")
            self.call_after_refresh(self._show_panels)

    def action_overlay(self) -> None:
        self.overlay.display = not self.overlay.display
        self.overlay.update()

    def action_overlay_page(self) -> None:
        if self.overlay.display:
            self.overlay.next_page()
        else:
            self.action_overlay()

    def action_notebook(self, page: str) -> None:
        from tui_rpg.ui.game.notebook import NotebookScreen

        def follow(line: str | None) -> None:
            if line:
                self.action_play(line)

        if self.knowledge:
            self.app.push_screen(NotebookScreen(self.knowledge, page), follow)

    def action_timeline(self) -> None:
        from tui_rpg.ui.game.timeline import TimelineScreen

        def go(id: int | None) -> None:
            if id is not None:
                self.runner.travel(id)

        try:
            self.app.push_screen(TimelineScreen(self.session), go)
        except SaveError as error:
            self.story.add([Message("error", str(error))])

    def action_tune(self) -> None:
        from tui_rpg.ui.tuning.screen import TuningScreen

        def apply(tuning: Tuning) -> None:
            before = self.session.head
            result = self.session.tune(tuning)
            node = self.session.head if self.session.head != before else None
            self.post_message(Answered("", result, node, None, self.session.view()))
            self.runner.learn()

        self.app.push_screen(TuningScreen(self.session.tuning(), apply))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tune" or self.context.flags.debug

    def palette(self) -> Iterator[SystemCommand]:
        """Only what would do something now."""

        def line(title: str, help: str, text: str) -> SystemCommand:
            return SystemCommand(title, help, partial(self.action_play, text))

        session, knowledge = self.session, self.knowledge
        yield SystemCommand("Map", "Everywhere that you have been", partial(self.action_notebook, "Map"))
        yield SystemCommand(
            "Notebook", "All the panels, in full", partial(self.action_notebook, next(iter(bars.PAGES)))
        )
        for page, help in bars.PAGES.items():
            yield SystemCommand(page, help, partial(self.action_notebook, page))
        yield SystemCommand("Timeline", "Go back to any turn, on any branch", self.action_timeline)
        yield SystemCommand("Bookmark", "Name this moment, to come back to", partial(self.prompt.put, "save "))
        if session.head.parent is not None:
            yield line("Undo", "Take back the last turn", "undo")
            yield line("Recap", "The story so far", "recap")
            yield line("Restart", "Begin again, keeping this story as a branch", "restart")
        if any(node.parent == session.head.id for node in session.timeline()[0]):
            yield line("Redo", "Play the undone turn again", "redo")
        if knowledge and not knowledge.status.ending:
            yield line("Hint", "A nudge, and a plainer one each time", "hint")
        if session.model_name:
            for length in NARRATION:
                if length != session.narration:
                    yield line(f"Narration: {length}", "How much the narrator adds", f"narration {length}")
            if session.narration != "off":
                yield line("Retell", "Have the narrator word the last turn again", "retell")
        if not self.has_class("-narrow"):
            yield SystemCommand("Side panels", "Hide or show them", self.action_fold)
        yield SystemCommand(
            "Overlay: traits and model calls", "Hide or show what the narrator was given", self.action_overlay
        )
        if self.context.flags.debug:
            yield SystemCommand("Tune", "Edit scores, thresholds and personas", self.action_tune)
        yield SystemCommand("Title screen", "Leave this game, which is saved", partial(self.run_action, "app.title"))

    # From the game.

    def on_answered(self, message: Answered) -> None:
        result, first = message.result, not self.story.passages
        if message.line:
            self.waiting.popleft()
            if self._holds_line:  # a model that was given up on may be slow to stop
                self.thinker, self._holds_line = None, False
        if message.history is not None:
            self.story.restart(message.history)
        line = "" if result.rewound else message.line
        passage = StoryTurn(line, list(result.messages), message.node, looks.links_in(message.view))
        passage.divider = "Welcome back" if first and message.history else ""
        if self.knowledge and [action.verb for action in result.actions] == ["map"]:
            passage.figure, passage.messages = partial(chart.whole, self.knowledge.atlas), passage.messages[1:]
        if passage.messages or line:
            self.story.begin(passage)
        else:
            self.story.show_latest()
        self._show_activity()
        self._mention_no_model()
        if self.session.narration != self.context.preferences.current.narration:
            self.context.preferences.change(narration=self.session.narration)
        if result.quit:
            self.app.exit()

    def on_updated(self, message: Updated) -> None:
        update = message.update
        if isinstance(update, Arrived):
            if update.messages:
                self.story.add(update.messages)
            if not all(map(looks.is_prose, update.messages)):
                self.runner.learn()
        elif isinstance(update, Thinking):
            if self.thinker and not update.who:  # the model is free to start on what was typed meanwhile
                self.runner.typing(self.prompt.value)
                self.runner.learn()
            self.thinker, self._shows_thinker, self._holds_line = update.who, update.shown, bool(self.waiting)
            self._show_activity()
        else:
            self.overlay.add(update)

    def on_learned(self, message: Learned) -> None:
        self.knowledge = message.knowledge
        self._show_panels()
        self._suggest()
        self.overlay.update()

    def on_completed(self, message: Completed) -> None:
        self.prompt.offer(message.text, message.completions)

    def _older(self, before: Node) -> Sequence[TurnRecord]:
        try:
            return self.session.transcript(HISTORY_TURNS, before)
        except SaveError as error:
            self.notify(clean(str(error)), severity="error", markup=False)
            return ()

    def _suggest(self) -> None:
        wanted = self.knowledge and self.context.preferences.current.suggestions
        self.prompt.offer("", self.knowledge.suggestions if wanted and self.knowledge else ())

    def _show_panels(self) -> None:
        if (knowledge := self.knowledge) is None:
            return
        sheets, both = self._sheets, self.has_class("-widest")

        def column(side: str, names: Sequence[str], width: int) -> list[Line]:
            return panels.column(knowledge, names, sheets[side].size.height, width)

        sheets["top-bar"].show(partial(panels.top_bar, self.session.title, knowledge))
        sheets["map"].show(lambda width: chart.nearby(knowledge.atlas, width, sheets["map"].size.height))
        sheets["left"].show(partial(column, "left", ("You", "Quests", "Journal", "People")))
        right = ("Here", "Carrying") if both else ("Here", "Carrying", "Quests", "You", "People", "Journal")
        sheets["right"].show(partial(column, "right", right))

    def _show_activity(self) -> None:
        download = self.context.models.activity
        self._sheets["activity"].show(
            partial(
                bars.activity,
                self.thinker if self._shows_thinker else None,
                tuple(self.waiting),
                download,
                self.story.unread,
            )
        )

    def _heed_preferences(self) -> None:
        self.session.set_narration(self.context.preferences.current.narration)
        self._suggest()

    def _connect(self) -> None:
        usable = self.context.models.usable
        self.story.expects_more = usable is not None
        self.runner.connect(usable)

    def _mention_no_model(self) -> None:
        """Once, and not while the player is still being asked about one."""
        models = self.context.models
        if self.story.passages and self.is_active and not self._model_mentioned:
            self._model_mentioned = True
            if not (models.usable or models.pulling):
                self.story.add([Message("system", _NO_MODEL)])

    def _model_news(self, news: News) -> None:
        if news.switched:
            self._connect()
        if news.text and self.is_active:
            self.story.add([Message("error" if news.trouble else "system", news.text)])
        self._show_activity()
