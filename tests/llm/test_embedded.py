"""The model process's faults, acted out by a stand-in."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event, Timer

import psutil
import pytest

from tests.llm.support import eventually, gone
from tui_rpg.llm import pipe
from tui_rpg.llm.backend import ModelError, ModelLoading, Request
from tui_rpg.llm.connect import connect
from tui_rpg.llm.embedded import Embedded, Timeouts
from tui_rpg.settings import Settings

FAKE = [sys.executable, str(Path(__file__).with_name("fake_worker.py"))]


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(habit=b"", **patience):
            path = tmp_path / "modèle 1.gguf"
            path.write_bytes(b"GGUF" + habit)
            return stack.enter_context(closing(Embedded(path, command=FAKE, patience=Timeouts(**patience))))

        yield start


def say(backend, prompt, cancel=None, on_text=None):
    return backend.generate(Request("slot", (), prompt), cancel or Event(), on_text)


def failure(backend, prompt="hello"):
    with pytest.raises(ModelError) as raised:
        say(backend, prompt)
    return str(raised.value)


@pytest.mark.parametrize("model", ["", "none", "None"])
def test_no_model_means_no_backend(model):
    assert connect(Settings(model=model)) is None


def test_a_model_that_is_not_there_is_named_and_never_fetched(tmp_path, monkeypatch):
    monkeypatch.setenv("TUI_RPG_MODELS", str(tmp_path / "models"))
    assert "tui-rpg models pull smollm2-360m" in failure(connect(Settings(model="smollm2-360m")))
    assert not (tmp_path / "models").exists()
    (tmp_path / "page.gguf").write_text("<html>")
    assert "page.gguf is not a GGUF file" in failure(connect(Settings(model=str(tmp_path / "page.gguf"))))
    assert "not an ordinary file" in failure(connect(Settings(model=str(tmp_path))))


def test_a_missing_model_is_used_as_soon_as_it_appears(tmp_path):
    with closing(Embedded(tmp_path / "late.gguf", command=FAKE)) as backend:
        assert "late.gguf is missing" in failure(backend)
        backend.path.write_bytes(b"GGUF")
        assert say(backend, "João 李明").text == "João 李明"


def test_the_tail_of_an_abandoned_answer_stays_out_of_the_next(start):
    backend, pieces = start(), []
    assert say(backend, "one two three", on_text=lambda _: False).text == "one"
    say(backend, "four five", on_text=lambda piece: pieces.append(piece) or True)
    assert pieces == ["four", "five"]


def test_a_crash_is_one_line_and_the_model_comes_back(start):
    backend = start(first_rest=600)
    for _ in range(2):
        assert "stopped unexpectedly" in failure(backend, "crash")
        assert say(backend, "hello").text == "hello"


def test_repeated_crashes_back_off_until_the_rest_is_over(start, monkeypatch):
    backend = start(first_rest=600, longest_rest=600)
    assert failure(backend, "crash") == failure(backend, "crash") == failure(backend, "hello")
    later = time.monotonic() + 601
    monkeypatch.setattr("tui_rpg.llm.embedded.monotonic", lambda: later)
    assert say(backend, "hello").text == "hello"


def test_a_hung_process_is_replaced(start):
    backend = start(working=0.3)
    backend.warm([], Event())
    hung = backend.loaded.pid
    assert "stopped answering" in failure(backend, "hang")
    assert gone(hung)
    assert say(backend, "hello").text == "hello"


def test_a_hang_is_found_even_if_every_call_is_cancelled(start):
    backend = start(working=0.3)
    backend.warm([], Event())
    with pytest.raises(ModelError, match="stopped answering"):
        for _ in range(200):
            cancel = Event()
            Timer(0.05, cancel.set).start()
            say(backend, "hang", cancel)


def test_a_crash_while_loading_is_retried_when_the_file_changes(start):
    backend = start(b"crash", first_rest=600)
    assert "crashed while loading" in failure(backend)
    backend.path.write_bytes(b"GGUF mended")
    assert say(backend, "hello").text == "hello"


def test_a_caller_need_not_wait_for_loading(start):
    cancelled = Event()
    cancelled.set()
    with pytest.raises(ModelLoading):
        say(start(b"hang"), "hello", cancelled)


def test_closing_from_another_thread_ends_the_call_and_the_process(start):
    backend = start(working=600)
    backend.warm([], Event())
    pid = backend.loaded.pid
    Timer(0.05, backend.close).start()
    assert "closed" in failure(backend, "hang")
    assert "closed" in failure(backend)
    assert eventually(lambda: gone(pid))


def test_a_killed_game_leaves_no_orphan_and_never_loaded_llama_cpp(tmp_path):
    (tmp_path / "model.gguf").write_bytes(b"GGUF hang")
    script = (
        "import sys, pathlib, psutil\n"
        "from tui_rpg.llm import catalogue, connect, download, embedded\n"
        "catalogue.recommend()\n"
        "embedded.Embedded(pathlib.Path(sys.argv[1]), command=sys.argv[2:])\n"
        "print({'llama_cpp', 'numpy', 'huggingface_hub', 'httpx'} & set(sys.modules), flush=True)\n"
        "input()"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "model.gguf"), *FAKE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline().strip() == "set()"
        children = psutil.Process(game.pid).children(recursive=True)
        game.kill()
    assert children and eventually(lambda: all(gone(child.pid) for child in children))


def test_a_child_imports_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "this.py").write_text("raise SystemExit(9)")
    assert subprocess.run(pipe.python("this"), cwd=tmp_path, capture_output=True).returncode == 0
