"""The real pip, against an index on loopback. Its packages wrap the llama.cpp that the tests have, so none compiles."""

import hashlib
import io
import os
import sys
import tarfile
import tomllib
import zipfile
from dataclasses import replace
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import llama_cpp
import pytest

from tests.llm.proxy import socks_proxy
from tests.llm.support import eventually, gone, http_server
from tui_rpg import paths
from tui_rpg.commands import doctor, models
from tui_rpg.llm import catalogue, download, llamacpp
from tui_rpg.llm.backend import ModelError
from tui_rpg.llm.embedded import Embedded
from tui_rpg.llm.fetcher import proof

STEM = f"llama_cpp_python-{llamacpp.VERSION}"
WHEEL, SOURCE = f"{STEM}-py3-none-any.whl", f"{STEM}.tar.gz"
SOUND = f"__path__ = {llama_cpp.__path__!r}\nfrom .llama_cpp import *\n__version__ = 'from the index'\n"
CRASHES = SOUND + "import os\nllama_decode = lambda *_: os._exit(132)\n"
GARBAGE = SOUND + "import ctypes as c\nllama_get_logits_ith = lambda *_: (c.c_float * 64)()\n"
BACKEND = f"""
import os, pathlib, shutil, time

def build_wheel(folder, config_settings=None, metadata_directory=None):
    if os.path.basename(os.getcwd()) == "source":
        assert os.path.isfile(config_settings["cmake.define.CMAKE_PROJECT_INCLUDE"])
        if not (begun := pathlib.Path(config_settings["build-dir"])).exists():
            begun.mkdir()
            print("[1/4] Building", os.getpid(), flush=True)
            (begun / "pid").write_text(str(os.getpid()))
            time.sleep(60)
        print("[4/4] Linking", flush=True)
    shutil.copy({WHEEL!r}, folder)
    return {WHEEL!r}

def prepare_metadata_for_build_wheel(folder, config_settings=None):
    shutil.unpack_archive({WHEEL!r}, folder, "zip")
    return {STEM!r} + ".dist-info"
"""
WINDOWS_LIMIT = r"""
import sys

def limit(event, arguments):
    if event == "open" and (inside := str(arguments[0]).partition("/data/runtime")[2]):
        if len(r"C:\Users\firstname.lastname\AppData\Local\tui-rpg\runtime" + inside) >= 260:
            raise FileNotFoundError(2, "No such file or directory", arguments[0])

sys.addaudithook(limit)
"""


def wheel(code):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("llama_cpp/__init__.py", code)
        about = f"Metadata-Version: 2.1\nName: llama_cpp_python\nVersion: {llamacpp.VERSION}\nRequires-Dist: numpy\n"
        archive.writestr(f"{STEM}.dist-info/METADATA", about)
        archive.writestr(f"{STEM}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{STEM}.dist-info/RECORD", "")
    return data.getvalue()


def source_package():
    files = {
        "pyproject.toml": b'[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        "backend.py": BACKEND.encode(),
        WHEEL: wheel(SOUND),
        "vendor/llama.cpp/ui/" + "components/" * 15 + "App.js": b"",  # as long as the real package's longest
    }
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            (member := tarfile.TarInfo(f"{STEM}/{name}")).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


@pytest.fixture(autouse=True)
def index(monkeypatch):
    """A game installed without the runtime. Gives the files of both the prebuilt index and pip's own."""
    files = {}

    def serve(call):
        links = "".join(f'<a href="/files/{name}">{name}</a>' for name in files)
        page = call.path.endswith("/llama-cpp-python/")
        call.reply(links.encode() if page else files[call.path.rpartition("/")[2]], content_type="text/html")

    for name in list(os.environ):
        if (
            name.startswith("PIP_")
            or name.lower().endswith("_proxy")
            or name in ("CMAKE_ARGS", "CXX", "TUI_RPG_MODELS")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setattr(llamacpp, "metadata", SimpleNamespace(distributions=lambda name: []))
    with http_server(serve) as url:
        monkeypatch.setenv("TUI_RPG_RUNTIME_INDEX", f"{url}/prebuilt")
        for name, value in {"INDEX_URL": f"{url}/usual", "CONFIG_FILE": os.devnull, "NO_CACHE_DIR": "1"}.items():
            monkeypatch.setenv(f"PIP_{name}", value)
        yield files


def test_the_extra_and_the_installer_name_one_version():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["optional-dependencies"]["llama"] == [f"{llamacpp.PACKAGE}=={llamacpp.VERSION}"]
    assert not any(llamacpp.PACKAGE in requirement for requirement in project["dependencies"])


def test_a_model_that_is_here_gets_a_prebuilt_runtime_through_a_socks_proxy(index, monkeypatch, capsys):
    index[WHEEL], entry = wheel(SOUND), catalogue.get("smollm2-135m")
    entry.path.parent.mkdir(parents=True)
    entry.path.write_bytes(b"GGUF")
    with socks_proxy() as (address, asked):
        monkeypatch.setenv("all_proxy", f"socks://{address}")
        models.run(["pull", entry.name])
    said = capsys.readouterr().err
    assert asked and entry.usable and "Testing llama.cpp" in said and "269 MB" not in said
    assert proof.prove().startswith("from the index")
    models.run(["remove", "runtime"])
    assert not entry.usable and [path.name for path in paths.runtime().iterdir()] in ([], [".runtime.lock"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a compiler is found without the PATH")
@pytest.mark.parametrize(
    ("code", "why"),
    [(None, "no prebuilt runtime"), (CRASHES, "crashed"), (GARBAGE, "its answers are wrong")],
    ids=["none", "crashes", "garbage"],
)
def test_with_no_wheel_that_works_and_no_compiler_one_line_says_what_to_install(index, monkeypatch, code, why):
    index.update({WHEEL: wheel(code)} if code else {})
    monkeypatch.setenv("PATH", "")
    with pytest.raises(download.DownloadError, match=rf"\A.*{why}.*no compiler. Install g\+\+.*\Z"):
        download.pull("runtime")
    assert not (catalogue.runtime().installed or catalogue.runtime().workshop.exists())


def test_a_build_stops_whole_goes_on_later_and_keeps_within_windows_limit(index, monkeypatch, tmp_path):
    index[SOURCE], cancel, seen = source_package(), Event(), []
    runtime = replace(catalogue.runtime(), source_sha256=hashlib.sha256(index[SOURCE]).hexdigest())
    (tmp_path / "sitecustomize.py").write_text(WINDOWS_LIMIT)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, (str(tmp_path), os.environ.get("PYTHONPATH")))))
    monkeypatch.setenv("CXX", "c++")

    def stop_once_compiling(progress):
        if progress.total and eventually(lambda: any(p.read_text() for p in runtime.workshop.glob("build-*/pid"))):
            cancel.set()

    with pytest.raises(download.Cancelled):
        download.pull(runtime, stop_once_compiling, cancel)
    assert eventually(lambda: gone(int(next(runtime.workshop.glob("build-*/pid")).read_text())))
    assert not runtime.installed
    index.clear()
    download.pull(runtime, seen.append)
    assert [step.fraction for step in seen if step.total] == [1.0] and any("compiled" in step.note for step in seen)
    assert runtime.installed and not runtime.workshop.exists()


def test_source_that_is_not_the_pinned_one_is_never_built(index, monkeypatch):
    index.update({SOURCE: source_package(), WHEEL: wheel(SOUND)})
    monkeypatch.setenv("CXX", "c++")
    monkeypatch.setenv("CMAKE_ARGS", "-DGGML_CUDA=on")  # which also passes over the wheel
    with pytest.raises(download.DownloadError, match="checksum"):
        download.pull("runtime")


def test_only_someone_with_a_model_of_their_own_is_told_to_get_it(tmp_path, capsys):
    def serve(call):
        chunk = b'data: {"choices": [{"delta": {"content": "One two three"}, "finish_reason": "stop"}]}\n\n'
        if call.method == "GET":
            return call.reply(b'{"data": [{"id": "tale"}]}', content_type="application/json")
        return call.reply(chunk + b"data: [DONE]\n\n", content_type="text/event-stream")

    with http_server(serve) as url:
        assert doctor.run([]) == doctor.run(["--server", f"{url}/v1"]) == 0, capsys.readouterr().out
    (mine := tmp_path / "mine.gguf").write_bytes(b"GGUF")
    assert doctor.run(["--model", str(mine)]) == 1 and "models pull runtime" in capsys.readouterr().out
    with pytest.raises(ModelError, match="models pull runtime"):
        Embedded(mine).warm([], Event())
