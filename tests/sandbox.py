"""Lines played through the parser and the rules alone, from any point, with no save behind them."""

from pathlib import Path

from tui_rpg.parser.reading import Context
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import PlayedLine, TurnLoop
from tui_rpg.world import tables as t
from tui_rpg.world.world import World


class Sandbox:
    def __init__(self, world: World) -> None:
        self.loop = TurnLoop(world)
        self.start = PlayedLine(first_screen(world, self.loop, 7, Character()), Context())

    def play(self, played: PlayedLine, *lines: str) -> PlayedLine:
        for line in lines:
            played = self.loop.play(played.resolution.state, line, played.context)
        return played

    def verdicts(self, table: Path) -> dict[str, list[str]]:
        """Sorts a table's lines by how they compare with their plain meanings. A line may earn several verdicts.

        Its columns are the lines that come before, the line, and what it means, or `-` if nothing may change.
        """
        found: dict[str, list[str]] = {"all": [], "asked": [], "missed": [], "harmful": []}
        for row in table.read_text("utf-8").splitlines():
            if row and not row.startswith("#"):
                setup, line, meaning = row.split("\t")
                before = self.play(self.start, *filter(None, setup.split("|")))
                for verdict in self._judged(before, line, [] if meaning == "-" else meaning.split("|")):
                    found[verdict].append(line)
        return found

    def _judged(self, before: PlayedLine, line: str, meaning: list[str]) -> list[str]:
        got, wanted = self.play(before, line), self.play(before, *meaning)
        if asked := bool(meaning) and got.resolution.outcome == "confirm":
            got = self.play(got, "yes")
        missed = _layout(got) != _layout(wanted)
        if meaning and not missed and _layout(wanted) == _layout(before):
            missed = not _last_act(wanted) or _last_act(got) != _last_act(wanted)
        harmful = missed and not asked and _layout(got) != _layout(before)
        return ["all", *["asked"] * asked, *["missed"] * missed, *["harmful"] * harmful]


def _layout(played: PlayedLine) -> list[object]:
    return [dict(played.resolution.state.rows(table)) for table in (t.WHERE, t.OPEN, t.LOCKED, t.LIT, t.WORN)]


def _last_act(played: PlayedLine) -> list[object]:
    return [(act.verb, act.target, act.topic, act.success) for act in played.resolution.actions][-1:]
