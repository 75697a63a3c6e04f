"""`--plain` with a server and at a terminal."""

import io
import os
import sys
from threading import Event

import pytest

from tests.llm.test_server import says, stage  # noqa: F401
from tests.scene import write_world
from tests.session.test_model_queue import INN, OIL, SlowModel
from tests.test_command_line import run
from tui_rpg.frontends import plain
from tui_rpg.frontends.keyboard import Keyboard
from tui_rpg.frontends.replies import Replies

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


class Screen(io.StringIO):
    def __init__(self, on_flush):
        super().__init__()
        self.flush = lambda: on_flush(self.getvalue())


@pytest.fixture
def terminal():
    keys, inner = os.openpty()
    with os.fdopen(inner, "rb") as stream:
        yield lambda text: os.write(keys, text.encode()), stream
    os.close(keys)


def test_the_outcome_is_printed_before_the_model_answers(play):
    session, model = play(INN).session, SlowModel(lambda request: OIL)
    replies = Replies(session, show_traits=False)
    session.use_model(model, patient=True)
    screen = Screen(lambda text: text.endswith("You take the lamp.\n") and model.release.set())
    plain.run(replies, [], io.BytesIO("take lamp\nsave olé\n".encode("cp1252")), screen)
    assert f"You take the lamp.\n{OIL}\n\n" in screen.getvalue() and "olé" in session.timeline()[1]


@posix
def test_a_player_who_types_on_does_not_wait_for_the_model(play, terminal):
    (send, stream), typed_on = terminal, Event()
    session = play(INN).session
    replies = Replies(session, show_traits=False)
    session.use_model(SlowModel(lambda request: OIL), patient=True)

    def watch(text):
        if "You take the lamp." in text and not typed_on.is_set():
            typed_on.set()
            send("quit\n")

    send("take lamp\n")
    plain.run(replies, [], stream, screen := Screen(watch))
    assert "Goodbye" in screen.getvalue() and OIL not in screen.getvalue()


@posix
def test_lines_that_reach_a_terminal_together_are_a_paste(terminal, monkeypatch):
    from tui_rpg.frontends import keyboard

    (send, stream), unfinished = terminal, keyboard._unfinished
    monkeypatch.setattr(keyboard, "_unfinished", lambda each: (held := unfinished(each), held and send("\r"))[0])
    lines = iter(Keyboard(stream))
    send("I beg Lou not to\rburn the boat\r")
    assert next(lines) == "I beg Lou not to burn the boat"
    send("I swear never to\rhit Lou")  # Enter is pressed afterwards
    assert next(lines) == "I swear never to hit Lou"
    send("take lamp\reast")
    assert [next(lines), next(lines)] == ["take lamp", "east"]
    send("look\r\x04")
    assert list(lines) == ["look"]


def test_a_model_named_beside_a_server_is_that_servers(stage, tmp_path):  # noqa: F811
    stage.answer = says(OIL)
    done = run(write_world(tmp_path, INN), "--server", stage.url, "--model", "llama3.2:3b", text=b"take lamp\n")
    assert stage.sent["model"] == "llama3.2:3b"
    assert done.stdout.count(b"The server's model is llama3.2:3b.") == 1 and OIL.encode() in done.stdout
