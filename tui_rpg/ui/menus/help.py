"""F1: how to play, the keys, and every command of the game in play."""

from textual.binding import Binding

from tui_rpg.ui.game.looks import listing
from tui_rpg.ui.widgets.reader import Reader
from tui_rpg.ui.widgets.sheet import Source
from tui_rpg.ui.widgets.typeset import BLANK, Para, Span, heading, para, typeset

_EXAMPLES = {
    "look": "see where you are",
    "north, or n": "go that way",
    "examine the pump": "look closely at anything that is mentioned",
    "ask Tom about the key": "people remember what you say and do",
    "hint": "a nudge, when you are stuck",
    "undo": "take back a turn, as many as you like",
}
_MARKS = (
    (Span("┃", "speech"), "someone speaks"),
    (Span("✦", "omen"), "an unseen power stirs"),
    (Span("◆", "primary"), "a quest or a hint"),
    (Span("★", "good"), "you learn or find something"),
    (Span("italics", "prose"), "the narrator's own words"),
)
_KEYS = {
    "Enter": "play the line; on an empty line, read on",
    "Tab": "go through the suggestions or completions",
    "↑ ↓": "lines that you typed before",
    "Esc": "skip the model's words, or clear the line",
    "PgUp PgDn": "scroll the story",
    "Ctrl+Z Ctrl+Y": "undo and redo",
    "F2": "the map",
    "F3": "the notebook: quests, journal, things and people",
    "F4": "the timeline: any turn, on any branch",
    "F5 F6": "what the narrator was given, and its next page",
    "F8": "models",
    "F9": "hide or show the side panels",
    "Shift+↑ ↓": "scroll the side panels or the overlay",
    "Ctrl+P": "search all that the app can do",
    "Ctrl+O": "the title screen",
    "Ctrl+Q": "quit; every turn is already saved",
    "Click": "an exit, a thing, a person or a room on the map",
    "Shift+drag": "select text, in most terminals",
}


def _table(rows: dict[str, str], column: int) -> list[Para]:
    return [para(meaning, "", Span(name.ljust(column), "speech")) for name, meaning in rows.items()]


def _page(paras: list[Para]) -> Source:
    return lambda width: typeset([BLANK, *paras], width)


class HelpScreen(Reader):
    BINDINGS = [Binding("f1", "dismiss", "Close", show=False, id="help-close", tooltip="Back to where you were")]

    def __init__(self, commands: str) -> None:
        playing = [
            para("Type what you want to do, briefly or in your own words. Every turn is saved."),
            BLANK,
            *_table(_EXAMPLES, 24),
            BLANK,
            heading("In the story"),
            *(para(meaning, "", mark._replace(text=mark.text.ljust(10))) for mark, meaning in _MARKS),
        ]
        pages = {"Playing": _page(playing), "Keys": _page(_table(_KEYS, 16))}
        super().__init__(pages | ({"Commands": _page(listing(commands))} if commands else {}), "Playing")
