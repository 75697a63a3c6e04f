import os
from pathlib import Path

import pytest

from tests.real_model import real_model_path
from tests.scene import Scene, write_world


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's own saves and settings."""
    for name in list(os.environ):
        if name.startswith("TUI_RPG_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TUI_RPG_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TUI_RPG_RUNTIME_INDEX", tmp_path.as_uri())  # and from the real index of runtimes
    return tmp_path / "home"


@pytest.fixture
def reader(monkeypatch):
    """Turns on the real sentence encoder. Other tests match lines by their words."""
    monkeypatch.setenv("TUI_RPG_MODELS", str(Path(real_model_path("reader")).parent))


@pytest.fixture
def play(tmp_path):
    """Starts a Scene from YAML text, or from a bundled world's id."""
    scenes = []

    def start(world, **options):
        number = len(scenes)
        source = write_world(tmp_path, world, f"world{number}.yaml") if "\n" in world else world
        scenes.append(Scene.start(source, tmp_path / f"game{number}.db", **options))
        return scenes[-1]

    yield start
    for scene in scenes:
        scene.session.close()
