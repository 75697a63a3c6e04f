import os

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's own saves and settings."""
    for name in list(os.environ):
        if name.startswith("TUI_RPG_") and name != "TUI_RPG_MODELS":
            monkeypatch.delenv(name)
    monkeypatch.setenv("TUI_RPG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
