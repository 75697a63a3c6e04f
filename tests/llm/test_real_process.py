"""The whole model process, and the commands that use it, with SmolLM2-135M."""

import os
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from threading import Event

import psutil
import pytest

from tests.real_model import NAME, real_backend, real_model_path
from tui_rpg.bench import latency
from tui_rpg.bench import model as bench
from tui_rpg.commands import doctor
from tui_rpg.llm.backend import Chat, ModelError, Request
from tui_rpg.llm.embedded import Embedded

pytestmark = pytest.mark.real_model

RULES = Chat("system", "You tell stories of the sea, and of the ships and sailors on it, in plain and simple words.")
STORY = Request("teller", (RULES,), "Tell a long story.", "Once upon a time,", max_tokens=8, temperature=0)


def test_a_prefix_outlives_the_process_which_comes_back_when_killed():
    with real_backend() as backend:
        backend.warm([STORY], Event())
        before = backend.generate(STORY, Event())
        psutil.Process(backend.loaded.pid).kill()
        with pytest.raises(ModelError, match="stopped unexpectedly"):
            backend.generate(STORY, Event())
        after = backend.generate(STORY, Event())
    assert after.text == before.text != ""
    assert after.new_tokens == before.new_tokens < 20


def test_cancelling_cuts_an_answer_short_and_the_next_is_whole():
    with real_backend() as backend:
        cancel, pieces = Event(), []
        cut = backend.generate(replace(STORY, max_tokens=1000), cancel, lambda _: cancel.set() or True)
        whole = backend.generate(STORY, Event(), lambda piece: pieces.append(piece) or True)
    assert (cut.written_tokens, cut.finished) == (1, False)
    assert whole.text == "".join(pieces) and whole.text.startswith(cut.text) and whole.written_tokens == 8


def test_a_truncated_file_is_named_as_damaged(tmp_path):
    with real_model_path().open("rb") as file:
        (tmp_path / "half.gguf").write_bytes(file.read(5_000_000))
    with closing(Embedded(tmp_path / "half.gguf")) as backend, pytest.raises(ModelError) as raised:
        backend.warm([], Event())
    assert "half.gguf is damaged" in str(raised.value) and str(raised.value).isprintable()


def test_no_process_touches_the_network_once_the_model_is_there(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def note(text):\n"
        "    with open(os.environ['NETWORK_LOG'], 'a') as log:\n"
        "        print(text, file=log)\n"
        "def watch(event, _):\n"
        "    if event.startswith('socket.') and event not in ('socket.gethostname', 'socket.__new__'):\n"
        "        note(event)\n"
        "        raise OSError('no network')\n"
        "note('watching')\n"
        "sys.addaudithook(watch)\n"
    )
    script = (
        "from threading import Event\n"
        "from tui_rpg import settings\n"
        "from tui_rpg.commands import models\n"
        "from tui_rpg.llm import backend, connect\n"
        f"models.run(['pull', '{NAME}'])\n"
        "model = connect.connect(settings.load())\n"
        "assert model.generate(backend.Request('slot', (), 'Hello', max_tokens=2), Event()).text\n"
    )
    log, folder = tmp_path / "network.log", real_model_path().parent
    search = os.pathsep.join(filter(None, (str(tmp_path), os.environ.get("PYTHONPATH"))))
    watched = os.environ | {"PYTHONPATH": search, "NETWORK_LOG": str(log), "TUI_RPG_MODELS": str(folder)}
    subprocess.run([sys.executable, "-c", script], env=watched, check=True)
    assert log.read_text().split() == ["watching", "watching"]


def test_doctor_reports_the_build_the_paths_and_the_speed(capsys, home):
    assert doctor.run(["--model", str(real_model_path())]) == 0
    report = capsys.readouterr().out
    assert "CPU" in report and str(home) in report and re.search(r"writes +[\d.]+ tokens a second", report)


def test_doctor_names_what_is_wrong(capsys, tmp_path):
    assert doctor.run(["--model", str(tmp_path / "lost.gguf")]) == 1
    assert "lost.gguf is missing" in capsys.readouterr().out


def test_the_benchmark_reports_rates_and_memory(capsys):
    assert bench.run(["--model", str(real_model_path()), "--runs", "1", "--depth", "30", "--quick"]) == 0
    assert re.search(r"the game +[\d.]+ +[\d.]+\n.*cores busy.*\n\nModel process memory", capsys.readouterr().out)


def test_the_benchmark_times_ties(capsys):
    assert latency.run(["--model", str(real_model_path()), "--only", "ties"]) == 0
    assert re.search(r"A tie broken: median [\d.]+ s", capsys.readouterr().out)
