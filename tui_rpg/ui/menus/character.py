"""Making a character. Enter begins at any point, with the world's own choices for whatever is left."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Static

from tui_rpg.english import capital, clean
from tui_rpg.rules.character import MAX_NAME, Character
from tui_rpg.session.session import Session
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.page import Page, text
from tui_rpg.ui.widgets.chooser import Chooser
from tui_rpg.ui.widgets.typeset import Span
from tui_rpg.world.definition import Creation, Origin
from tui_rpg.world.world import World


class NameBox(Input):
    BINDINGS = [Binding("enter", "screen.begin", "Begin", id="named", tooltip="Start the story as this character")]

    def validate_value(self, value: str) -> str:
        return clean(value)


class Stat(Chooser):
    """Its index is the points spent on it."""

    def __init__(self, stat: str) -> None:
        super().__init__(capital(stat), ())
        self.stat, self.base, self.spare = stat, 0, 0

    def action_step(self, step: int) -> None:
        if self.index + step >= 0 and step <= self.spare:
            self.choose(self.index + step)

    def spans(self, room: int) -> list[Span]:
        return [*self.one_at_a_time(f"{self.base + self.index:+}"), Span("  " + "●" * self.index, "good")]


class CharacterScreen(Page):
    AUTO_FOCUS = "NameBox"
    BINDINGS = [
        Binding("enter", "begin", "Begin", id="begin", tooltip="Start the story as this character"),
        Binding("up", "app.focus_previous", "Up", show=False, priority=True, id="form-up", tooltip="The row above"),
        Binding("down", "app.focus_next", "Move", key_display="↑↓", priority=True, id="form-down", tooltip="Next row"),
    ]

    def __init__(self, context: AppContext, world: World, save: Path | None = None, back: str = "dismiss") -> None:
        super().__init__(context)
        self.heading, self.lead = world.title, "Who are you? Press Enter to begin as you are."
        self._world, self._save, self.back = world, save, back
        self._creation = creation = world.definition.creation or Creation()
        player = world.definition.player
        self._name_box = NameBox(placeholder=clean(player.name), max_length=MAX_NAME, compact=True)
        self._name_box.cursor_blink = False
        self._origins: dict[str, tuple[Chooser, dict[str, Origin]]] = {}
        for key, label, options, usual in (
            ("race", "Background", creation.races, player.race),
            ("profession", "Profession", creation.professions, player.profession),
        ):
            if options:
                index = list(options).index(usual) if usual in options else 0
                self._origins[key] = Chooser(label, [each.name for each in options.values()], index, id=key), options
        self._stats = [Stat(stat) for stat in world.stats]

    def body(self) -> ComposeResult:
        with VerticalScroll(id="form", can_focus=False):
            with Horizontal(id="naming"):
                yield Static("  Name")
                yield self._name_box
            yield from (chooser for chooser, _ in self._origins.values())
            for stat in self._stats:
                stat.can_focus = bool(self._creation.points)
                yield stat
        with Horizontal(id="closing"):
            yield Static(id="points")
            yield Button("Begin", variant="primary", compact=True)

    def on_mount(self) -> None:
        self.on_chooser_changed()

    def on_chooser_changed(self) -> None:
        chosen = []
        for chooser, options in self._origins.values():
            chosen.append(origin := list(options.values())[chooser.index])
            chooser.annotate(self._describe(origin))
        spare = self._creation.points - sum(stat.index for stat in self._stats)
        for stat in self._stats:
            stat.base = self._world.stats[stat.stat] + sum(origin.stats.get(stat.stat, 0) for origin in chosen)
            stat.spare = spare
            stat.reflow()
        note = f"{spare} point{'s' * (spare > 1)} to spend, now or later" if spare else ""
        self.query_one("#points", Static).update(text(note))

    def on_button_pressed(self) -> None:
        self.action_begin()

    def action_begin(self) -> None:
        ids = {key: list(options)[chooser.index] for key, (chooser, options) in self._origins.items()}
        points = {stat.stat: stat.index for stat in self._stats if stat.index}
        character = Character(self._name_box.value, ids.get("race", ""), ids.get("profession", ""), points)
        self.play(lambda: Session.start(self._world, self._save, self.context.flags.seed, character))

    def _describe(self, origin: Origin) -> str:
        gifts = [f"{amount:+} {stat}" for stat, amount in origin.stats.items()]
        gifts += [self._world.things[thing].name for thing in origin.things]
        return " ".join(filter(None, (origin.description.strip(), f"({', '.join(gifts)})" if gifts else "")))
