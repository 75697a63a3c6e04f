import codecs

import pytest

from tui_rpg import paths, settings
from tui_rpg.errors import Unusable


def write(data):
    paths.settings().parent.mkdir(parents=True, exist_ok=True)
    paths.settings().write_bytes(data if isinstance(data, bytes) else data.encode())


def test_flags_override_the_environment_which_overrides_the_file(monkeypatch):
    write('narration = "off"\ntheme = "dusk"\nthreads = 3\nserver = "http://localhost:1/v1"')
    monkeypatch.setenv("TUI_RPG_NARRATION", "brief")
    monkeypatch.setenv("TUI_RPG_THREADS", "2")
    loaded = settings.load({"narration": "rich", "theme": None, "model": "none"})
    assert (loaded.narration, loaded.threads, loaded.theme, loaded.server) == ("rich", 2, "dusk", "")


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_the_file_loads_the_same_however_it_was_saved(encode, monkeypatch):
    monkeypatch.delenv("TUI_RPG_RUNTIME_INDEX")
    write(encode('model = "João\'s models/a.gguf"\n\tsuggestions = "no"\n'))
    assert settings.load() == settings.Settings(model="João's models/a.gguf", suggestions=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("naration = 'off'", "did you mean 'narration'"),
        ("suggestions = yes", "true or false"),
        ('model = "C:\\models\\a.gguf"', "single quotes"),
        ("threads = -1", "whole number"),
        ("narration = 'loud'", "off, brief or rich"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(text, cause):
    write(text)
    with pytest.raises(Unusable, match=cause) as error:
        settings.load()
    assert "settings.toml" in str(error.value)


def test_saving_keeps_comments():
    write("# mine\ntheme = 'dusk'  # calm\n")
    settings.save(narration="rich")
    assert paths.settings().read_text("utf-8").startswith("# mine\ntheme = 'dusk'  # calm\n")
    assert settings.load().narration == "rich"
