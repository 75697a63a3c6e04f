"""The box that the player types in, with its history and completion."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.suggester import SuggestionReady
from textual.widgets import Input

from tui_rpg.english import clean
from tui_rpg.session import pasting

_KEPT = 500
_MAX_LINE = 2_000


class History:
    """Lines typed in any game, oldest first. A file that can't be read or written only makes it shorter."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.lines: list[str] = []
        with suppress(OSError):
            every = clean(path.read_text("utf-8", errors="replace")).splitlines()
            self.lines = every[-_KEPT:]
            if len(every) > 2 * _KEPT:
                path.write_text("".join(f"{line}\n" for line in self.lines), "utf-8")

    def add(self, line: str) -> None:
        if self.lines[-1:] != [line]:
            self.lines = [*self.lines[1 - _KEPT :], line]
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(f"{line}\n")


class Prompt(Input):
    BINDINGS = [
        Binding("up", "recall(-1)", "Earlier line", show=False, id="earlier", tooltip="A line typed before"),
        Binding("down", "recall(1)", "Later line", show=False, id="later", tooltip="Back towards the newest line"),
        Binding("tab", "complete(1)", "Complete", show=False, id="complete", tooltip="The next completion"),
        Binding("shift+tab", "complete(-1)", "Back", show=False, id="complete-back", tooltip="The one before"),
    ]

    class Entered(Message):
        def __init__(self, line: str) -> None:
            super().__init__()
            self.line = line

    class ChoicesChanged(Message):
        pass

    def __init__(self, history: History) -> None:
        super().__init__(placeholder="What do you do?", max_length=_MAX_LINE, select_on_focus=False, compact=True)
        self.cursor_blink = False
        self.choices: Sequence[str] = ()
        """Whole lines that Tab goes through."""
        self.stem = ""
        """What was in the box when they were offered."""
        self._history = history
        self._recalled = 0
        self._draft = self._tabbed = ""

    def offer(self, stem: str, choices: Sequence[str]) -> None:
        """Ignored if the box has changed since, or while Tab is going through an earlier offer."""
        if stem == self.value and not (stem and stem == self._tabbed):
            self.stem, self.choices = stem, choices
            if stem and choices:
                self.post_message(SuggestionReady(stem, choices[0]))
            self.post_message(self.ChoicesChanged())

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(self.value)

    def validate_value(self, value: str) -> str:
        return clean(value).replace("\n", " ")

    async def on_key(self, event: events.Key) -> None:
        """Textual acts on a binding only once the key has bubbled up, by when letters typed after it have gone in."""
        if not event.is_printable and (active := self.screen.active_bindings.get(event.key)) and active.node is self:
            event.stop()
            await self.run_action(active.binding.action)

    def _on_paste(self, event: events.Paste) -> None:
        """Pasted lines become one, where Input would keep only the first."""
        text = event.text[: 4 * _MAX_LINE]
        text = pasting.as_one_line(text) if len(text.splitlines()) > 1 else clean(text.strip("\r\n"))
        event.text = text[: _MAX_LINE - len(self.value)]

    async def action_submit(self) -> None:
        line, self.value, self._recalled, self._tabbed = self.value.strip(), "", 0, ""
        self.post_message(self.Entered(line))
        if line:
            self._history.add(line)

    def action_recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self.value
        self._recalled = max(-len(self._history.lines), min(0, self._recalled + step))
        self.put(self._history.lines[self._recalled] if self._recalled else self._draft)

    def action_complete(self, step: int) -> None:
        if self.value in self.choices:
            at = self.choices.index(self.value) + step
        elif self.value == self.stem and self.choices:
            at = min(0, step)
        else:
            return
        self._tabbed = self.choices[at % len(self.choices)]
        self.put(self._tabbed)
        self.post_message(self.ChoicesChanged())
