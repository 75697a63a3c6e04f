"""The installed command, as scripts and screen readers meet it."""

import json
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.scene import write_world
from tests.session.test_model_queue import INN
from tui_rpg import cli, paths
from tui_rpg.frontends import streams

COMMAND = [sys.executable, "-m", "tui_rpg"]


@pytest.fixture
def world(tmp_path):
    folder = tmp_path / "my wörlds"
    folder.mkdir()
    return write_world(folder, INN.replace("name: Lou", "name: João 李明"))


def run(*args, text=b"", **env):
    return subprocess.run(
        [*COMMAND, *map(str, args)], input=text, capture_output=True, env=os.environ | env, timeout=120
    )


def start(world, save):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background job ignores SIGINT, and its children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    game = subprocess.Popen([*COMMAND, str(world), "--json", "--save", str(save)], **pipes)
    signal.signal(signal.SIGINT, previous)
    game.stdout.readline()
    return game


def send(game, text):
    game.stdin.write(json.dumps({"type": "input", "text": text}).encode() + b"\n")
    game.stdin.flush()


def test_plain_mode_is_automatic_in_a_pipe_and_keeps_names_under_any_locale(world):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run(world, text="take lamp\r\n\ntalk to joao\nsay 李明 \x1b[2J\nmap".encode(), **ascii_only)
    shown = done.stdout.decode()
    assert (done.returncode, done.stderr) == (0, b"")
    assert shown.count("You take the lamp.") == 1 and "take lamp" not in shown and "\x1b" not in shown
    assert 'João 李明: "' in shown and "Inn (you are here): east untried." in shown
    assert shown.count("There is no model") == 1


def test_with_no_world_named_plain_mode_picks_up_the_latest_game(world):
    run(world, text=b"east\n")
    assert b"The story so far" in (shown := run("--plain").stdout) and b"Yard" in shown


def test_every_request_gets_exactly_one_line(world):
    requests = [
        b'{"type": "input", "text": "take lamp"}',
        b"not json",
        b"",
        b"[1]",
        b"\xff\xfe",
        b"[" * 50_000,
        b'{"type": "input", "text": "' + b"a" * streams.MAX_LINE_BYTES + b'"}',
        b'{"type": "input", "text": 3}',
        b'{"type": "query", "query": "secrets"}',
        b'{"type": "query", "query": "entity"}',
        b'{"type": "input", "text": "say \\ud800"}',
        b'{"type": "query", "query": "inventory"}',
    ]
    done = run(world, "--json", "--show-traits", text=b"\n".join(requests))
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [reply["type"] for reply in replies] == ["result", "result", *["error"] * 9, "result", "query_response"]
    assert replies[1]["messages"][-1]["payload"] == {"subject": "lamp", "traits": ["smells of whale oil"]}
    assert replies[1]["actions"][0]["entities"] == replies[-1]["entities"] and "debug" not in replies[1]


JSON = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner)
)
FIELDS = {
    "type": st.sampled_from(["input", "query"]) | JSON,
    "text": JSON,
    "id": JSON,
    "query": st.sampled_from(["entity", "journal", "location"]) | JSON,
}


def test_no_request_raises(play):
    scene = play(INN)

    @settings(derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
    @given(st.binary() | st.fixed_dictionaries({}, optional=FIELDS).map(lambda each: json.dumps(each).encode()))
    def answered(line):
        reply = scene.protocol.answer(line)
        assert reply["type"] in ("result", "query_response", "error") and json.dumps(reply)

    answered()


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["nowhere.yaml"], "nowhere.yaml"),
        (["mushrom_hunt"], "did you mean 'mushroom_hunt'"),
        (["WORLD", "--seed", "many"], "--seed"),
        (["WORLD", "--plain", "--json"], "--json"),
        (["WORLD", "--model", "smollm2-17b"], "smollm2-1.7b"),
        (["WORLD", "--server", "localhost"], "localhost"),
        (["WORLD", "--save", "."], "not a file"),
    ],
)
def test_unusable_input_exits_2_and_changes_nothing(world, home, args, named):
    done = run(*(world if each == "WORLD" else each for each in args))
    assert done.returncode == 2 and named in done.stderr.decode() and b"Traceback" not in done.stderr
    assert not paths.saves().exists()


def test_a_broken_model_gets_one_line_and_play_goes_on(world, tmp_path):
    (tmp_path / "junk.gguf").write_bytes(b"junk" * 999)
    shown = run(world, "--model", tmp_path / "junk.gguf", text=b"take lamp\ntake mug\n").stdout.decode()
    assert shown.count("junk.gguf") == 1 and "You take the mug." in shown


@pytest.mark.skipif(sys.platform == "win32", reason="these are POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_loses_no_turn(world, tmp_path, name):
    with start(world, tmp_path / "game.db") as game:
        send(game, "take lamp")
        game.stdout.readline()
        game.send_signal(getattr(signal, name))
        assert game.wait(60) != 0 and game.stderr.read() == b""
    assert json.loads(run("--json", "--save", tmp_path / "game.db").stdout)["turn"] == 1


def test_a_closed_pipe_ends_the_game_quietly_and_saved(world, tmp_path):
    game = start(world, tmp_path / "game.db")
    game.stdout.close()
    send(game, "take lamp")
    assert (game.stderr.read(), game.wait()) == (b"", 0)
    assert json.loads(run("--json", "--save", tmp_path / "game.db").stdout)["turn"] == 1


def test_an_unexpected_error_goes_to_the_log(monkeypatch, capsys):
    monkeypatch.setattr("tui_rpg.commands.play.run", lambda args: 1 / 0)
    monkeypatch.setattr(signal, "signal", lambda number, handler: None)
    assert cli.main([]) == 1
    errors = capsys.readouterr().err
    assert str(paths.log()) in errors and "Traceback" not in errors
    assert "ZeroDivisionError" in paths.log().read_text("utf-8")
