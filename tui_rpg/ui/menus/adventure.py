"""Asking for a new adventure, and waiting for it."""

from threading import Event

from textual.app import ComposeResult

from tui_rpg import paths
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.commission import Abandoned, Commission, Proceedings, deliver, make
from tui_rpg.authoring.generating.draft import LENGTHS
from tui_rpg.authoring.generating.plots import KINDS
from tui_rpg.authoring.importing.casting import unused
from tui_rpg.ui.context import AppContext
from tui_rpg.ui.menus.forms import FormBox, FormPage, ReadyScreen, typed_paths
from tui_rpg.ui.widgets.chooser import Chooser
from tui_rpg.world.loader import load_world
from tui_rpg.world.world import World


class AdventureScreen(FormPage):
    heading = "New adventure"
    lead = "Say what it should be about, or just press Enter to be surprised."

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._premise = FormBox(placeholder="Surprise me")
        self._length = Chooser("Length", LENGTHS, LENGTHS.index("standard"))
        self._kind = Chooser("Kind", ["any", *KINDS])
        self._kit = Chooser("Setting", ["any", *kits.available()])
        self._cards = FormBox(placeholder="Nobody, or drop character cards here")
        self._part = Chooser("Cast as", ["your companion", "suspects"])
        self._cancel: Event | None = None

    def body(self) -> ComposeResult:
        yield self._premise.labelled("Premise")
        yield from (self._length, self._kind, self._kit)
        yield self._cards.labelled("With")
        yield self._part
        yield self.closing("Make it")

    def _commission(self) -> Commission:
        cards, suspects = typed_paths(self._cards.value), bool(self._part.index)
        return Commission(
            self._premise.value,
            (None, *KINDS)[self._kind.index],
            self._kit.choices[self._kit.index] if self._kit.index else "",
            LENGTHS[self._length.index],
            self.context.flags.seed,
            () if suspects else cards,
            cards if suspects else (),
            self.context.models.usable,
        )

    def action_submit(self) -> None:
        commission = self._commission()

        def work() -> tuple[World, list[str]] | None:
            self._cancel = Event()
            proceedings = Proceedings(lambda stage: self.report(f"{stage}… (Esc stops)"), self._cancel)
            try:
                made = make(commission, proceedings)
                taken = {each.name for each in paths.worlds().glob("*")}
                folder = paths.worlds() / unused(made.adventure.data["id"], taken)
                deliver(made, folder)
                kept = f"It is listed under New game. To edit or share it, its folder is {folder}"
                return load_world(folder), [made.adventure.data.get("blurb", ""), "", *proceedings.notes, kept]
            except Abandoned:
                return None
            finally:
                self._cancel = None
                self.report("")

        self.load(work, lambda ready: ready and self.app.push_screen(ReadyScreen(self.context, *ready)))

    async def action_back(self) -> None:
        if self._cancel:
            self._cancel.set()
            self.show_status("Stopping…")
        else:
            await super().action_back()

    def on_unmount(self) -> None:
        if self._cancel:
            self._cancel.set()
