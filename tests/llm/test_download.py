"""Downloads from a stand-in hub."""

import hashlib
import io
import os
import sys
from contextlib import nullcontext
from dataclasses import replace
from threading import Event

import pytest

from tests.llm.hub import MODEL
from tests.llm.proxy import socks_proxy
from tui_rpg import settings
from tui_rpg.commands import models
from tui_rpg.errors import Unusable
from tui_rpg.llm import catalogue, download, machine
from tui_rpg.llm.catalogue import Entry, Ready
from tui_rpg.llm.fetcher import install

READY = Entry("tiny", "Tiny", "", "MIT", len(MODEL), 1, 0, ready=Ready("maker/ready", "tiny.gguf"))


def test_a_ready_file_is_verified_installed_and_never_asked_for_again(hub):
    seen = []
    path = download.pull(READY, lambda progress: seen.append((progress.stage, progress.fraction)))
    assert path.read_bytes() == MODEL and not READY.workshop.exists()
    assert ("downloading", 1.0) in seen and ("verifying", 1.0) in seen
    hub.calls.clear()
    assert download.pull(READY) == path and not hub.calls


@pytest.mark.parametrize("ignores_ranges", [False, True])
def test_a_broken_download_installs_nothing_and_resumes(hub, ignores_ranges):
    hub.serves_up_to = 100_000
    with pytest.raises(download.DownloadError, match="will resume"):
        download.pull(READY)
    assert not READY.installed
    hub.serves_up_to, hub.ignores_ranges = None, ignores_ranges
    assert download.pull(READY).read_bytes() == MODEL
    assert hub.calls[-1].headers["range"] == "bytes=100000-"


def test_a_file_that_fails_its_checksum_is_deleted(hub):
    hub.garbles = True
    with pytest.raises(download.DownloadError, match="checksum"):
        download.pull(READY)
    assert not READY.installed and not READY.workshop.exists()


def test_the_catalogues_checksum_outranks_the_hubs(hub):
    with pytest.raises(download.DownloadError, match="checksum"):
        download.pull(replace(READY, ready=replace(READY.ready, sha256="0" * 64)))


def test_cancelling_stops_the_download_and_frees_it_for_removal(hub):
    hub.serves_up_to, cancel = 100_000, Event()

    def meanwhile(_):
        with pytest.raises(download.DownloadError, match="another game"):
            download.remove(READY)
        cancel.set()

    with pytest.raises(download.Cancelled):
        download.pull(READY, meanwhile, cancel)
    assert download.remove(READY) and not READY.workshop.exists()


def test_a_full_disk_is_refused_before_anything_is_downloaded(hub, monkeypatch):
    remote = install.Remote("maker/ready", "tiny.gguf", "main", 10**18, "0" * 64)
    monkeypatch.setattr(install.Remote, "look_up", lambda *_: remote)
    monkeypatch.setattr(install.Remote, "fetch", lambda *_: pytest.fail("it began to download"))
    with pytest.raises(download.Unobtainable, match=r"needs .* free in"):
        install.install(replace(READY, size=10**18), lambda _: None)


def test_a_refusal_says_so_and_offers_the_next_model(hub):
    with pytest.raises(Unusable, match=r"refused .*HTTP 403.*tui-rpg models pull smollm2-1.7b"):
        models.run(["pull", "qwen3-4b"])


@pytest.mark.parametrize(("typed", "fetched"), [("y\n", True), ("\n", False), (None, True)])
def test_the_command_line_quotes_only_the_true_size_and_asks_whoever_is_there(hub, monkeypatch, capsys, typed, fetched):
    hub.files["tiny.gguf"], entry = MODEL * 12, replace(READY, size=1_000_000)
    monkeypatch.setattr(catalogue, "entries", lambda: (entry,))
    monkeypatch.setattr(sys, "stdin", keyboard := io.StringIO(typed))
    keyboard.isatty = lambda: typed is not None
    with nullcontext() if fetched else pytest.raises(Unusable, match="Nothing was downloaded"):
        models.run(["pull", "tiny"])
    said = capsys.readouterr().err
    assert "3 MB, not 1 MB" in said and "Getting tiny: 1 MB" not in said and ("[y/N]" in said) == (typed is not None)
    assert entry.installed == ("Getting tiny: 3 MB" in said) == fetched


@pytest.mark.parametrize(("token", "sent"), [("hf_expired", None), ("hf_good", "Bearer hf_good")])
def test_a_token_is_sent_unless_the_hub_rejects_it(hub, monkeypatch, token, sent):
    monkeypatch.setenv("HF_TOKEN", token)
    assert download.pull(READY).read_bytes() == MODEL and hub.calls[-1].headers.get("authorization") == sent


def test_a_socks_proxy_is_used_and_one_that_cannot_be_is_named(hub, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with socks_proxy() as (address, asked):
        monkeypatch.setenv("ALL_PROXY", f"socks4://{address}")
        with pytest.raises(download.DownloadError, match=r"proxy .* can't be used"):
            download.pull(READY)
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert download.pull(READY).read_bytes() == MODEL and asked


def test_pull_repair_list_and_remove(hub, monkeypatch, capsys):
    entry = catalogue.get("qwen3-4b")
    entry = replace(entry, ready=replace(entry.ready, sha256=hashlib.sha256(MODEL).hexdigest()))
    monkeypatch.setattr(catalogue, "entries", lambda: (replace(entry, cores=1, memory_gb=0),))
    hub.files = {entry.ready.file: MODEL}
    models.run(["pull", "qwen3-4b"])
    assert settings.load().model == "qwen3-4b"
    entry.path.write_bytes(MODEL[:-1] + b"!")
    models.run(["pull", "qwen3-4b"])
    assert entry.path.read_bytes() == MODEL and "damaged" in capsys.readouterr().err
    models.run([])
    assert "installed, in use" in capsys.readouterr().out.splitlines()[0]
    models.run(["remove", "qwen3-4b"])
    assert not entry.installed and settings.load().model == ""
    with pytest.raises(Unusable, match="not installed"):
        models.run(["remove", "qwen3-4b"])


@pytest.fixture
def reader(hub, monkeypatch):
    """The catalogue's reader, pinned to two small files on the stand-in."""
    hub.files = {"model_quantized.onnx": MODEL, "tokenizer.json": b"{}"}
    real = catalogue.reader()
    pins = zip(real.files, hub.files.values(), strict=True)
    reader = replace(real, files=tuple(replace(file, sha256=hashlib.sha256(data).hexdigest()) for file, data in pins))
    monkeypatch.setattr(catalogue, "reader", lambda: reader)
    monkeypatch.setattr(machine, "reader_problem", lambda: "")
    return reader


def test_the_reader_appears_whole_or_not_at_all(hub, reader):
    hub.files["tokenizer.json"] = b"[]"
    with pytest.raises(download.DownloadError, match="checksum"):
        download.pull("reader")
    assert not reader.path.exists()
    hub.files["tokenizer.json"] = b"{}"
    folder = download.pull("reader")
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"model.onnx": MODEL, "tokenizer.json": b"{}"}
    assert reader.revision in hub.calls[-1].path and not reader.workshop.exists()
    assert sum(call.path.startswith("/storage") for call in hub.calls) == 1


def test_the_reader_is_repaired_listed_and_removed_but_never_made_the_narrator(hub, reader, capsys):
    reader.path.mkdir(parents=True)
    (reader.path / "model.onnx").write_bytes(MODEL)
    models.run(["pull", "reader"])
    assert reader.installed and "damaged" in capsys.readouterr().err and settings.load().model == ""
    models.run([])
    assert "24 MB  Apache-2.0  installed" in capsys.readouterr().out
    with pytest.raises(Unusable, match="not a language model"):
        models.run(["use", "reader"])
    models.run(["remove", "reader"])
    assert not (reader.path.exists() or reader.workshop.exists() or settings.load().offer_reader)


def test_the_reader_is_not_fetched_where_it_cannot_run(hub, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(Unusable, match="onnxruntime doesn't load"):
        models.run(["pull", "reader"])
    assert not hub.calls


def test_use_takes_a_file_or_none_and_replaces_a_server(hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings.save(server="http://localhost:8080/v1")
    (tmp_path / "mine.gguf").write_bytes(MODEL)
    models.run(["use", "mine.gguf"])
    for name, words in (("lost.gguf", "lost.gguf is missing"), ("smolm2-360m", "did you mean 'smollm2-360m'")):
        with pytest.raises(Unusable, match=words):
            models.run(["use", name])
    assert (settings.load().model, settings.load().server) == (str(tmp_path / "mine.gguf"), "")
    models.run(["use", "none"])
    assert settings.load().model == "none"
