"""Choosing the world of a new game."""

from textual.app import ComposeResult
from textual.widgets import OptionList

from tui_rpg.session.session import Session
from tui_rpg.ui.context import Play
from tui_rpg.ui.menus.character import CharacterScreen
from tui_rpg.ui.menus.page import Menu, Page, option
from tui_rpg.world.loader import bundled_worlds, load_world, own_worlds
from tui_rpg.world.world import World


class WorldsScreen(Page):
    heading = "New game"
    lead = "Choose a world. To play one of your own, run: tui-rpg FOLDER"

    def body(self) -> ComposeResult:
        yield Menu(*(option(world.title, world.blurb, world.id) for world in (*bundled_worlds(), *own_worlds())))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        def prepare() -> World | Session:
            world = load_world(str(message.option_id))
            return world if world.definition.creation else Session.start(world, seed=self.context.flags.seed)

        self.load(prepare, self._begin)

    def _begin(self, ready: World | Session) -> None:
        if isinstance(ready, World):
            self.app.push_screen(CharacterScreen(self.context, ready))
        else:
            self.app.post_message(Play(ready))
