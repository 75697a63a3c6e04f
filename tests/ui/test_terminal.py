"""The real program in a pseudo-terminal: every way out gives the terminal back and keeps the game."""

import re
import signal
import sys
from contextlib import closing

import pytest

from tests.ui.pseudo_terminal import PseudoTerminal
from tests.ui.support import inn
from tui_rpg import paths
from tui_rpg.session.session import Session

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
LEAVE_THE_SCREEN, SHOW_THE_CURSOR = "\x1b[?1049l", "\x1b[?25h"
FAULTY = """
import sys
from tui_rpg.cli import main
from tui_rpg.ui.game.screen import GameScreen
GameScreen.action_timeline = lambda self: 1 / 0
sys.exit(main())
"""


def playing(tmp_path, *program):
    terminal = PseudoTerminal(
        [*(program or ("-m", "tui_rpg")), inn(tmp_path), "--model", "none", "--save", f"{tmp_path}/g.db"]
    )
    terminal.until("Try ")
    terminal.send("take lamp\reast\r")
    terminal.until("Puddles.")
    return closing(terminal)


def assert_left_tidily(terminal, tmp_path):
    assert LEAVE_THE_SCREEN in terminal.output and SHOW_THE_CURSOR in terminal.output
    assert "Traceback" not in terminal.output
    with closing(Session.resume(tmp_path / "g.db")) as session:
        assert session.head.number == 2


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal(tmp_path, name):
    with playing(tmp_path) as terminal:
        terminal.process.send_signal(number := getattr(signal, name))
        assert terminal.drain() == 128 + number
    assert_left_tidily(terminal, tmp_path)


def test_ctrl_c_with_no_color(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with playing(tmp_path) as terminal:
        colours = re.findall(r"[34]8;2;(\d+);(\d+);(\d+)", terminal.output)
        assert all(red == green == blue for red, green, blue in colours)
        terminal.send("\x03")
        assert terminal.drain() == 0
    assert_left_tidily(terminal, tmp_path)


def test_an_unexpected_error_goes_to_the_log(tmp_path):
    with playing(tmp_path, "-c", FAULTY) as terminal:
        terminal.send("\x1bOS")
        assert terminal.drain() == 1
    assert_left_tidily(terminal, tmp_path)
    assert str(paths.log()) in terminal.output and "ZeroDivisionError" in paths.log().read_text()


def test_text_from_an_input_method_and_a_wrapped_paste(tmp_path):
    def committed(text):
        return f"\x1b[0;;{':'.join(str(ord(char)) for char in text)}u"

    said = "say 我的名字是李明, and I come from far away"
    with playing(tmp_path) as terminal:
        terminal.send(f"{committed(said)}\r{committed('drop')} \x1b[200~the\rlamp\x1b[201~")
        terminal.until("drop the lamp")
        terminal.send("\r")
        terminal.until("You put down")
    with closing(Session.resume(tmp_path / "g.db")) as session:
        assert [entry.node.line for entry in session.transcript()][-2:] == [said, "drop the lamp"]
