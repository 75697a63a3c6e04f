import pytest

from tests.llm.hub import Hub
from tests.llm.support import http_server


@pytest.fixture
def hub(tmp_path, monkeypatch):
    hub = Hub()
    with http_server(hub.serve) as url:
        for name in ("HF_HUB_OFFLINE", "HF_TOKEN", "HF_HUB_CACHE", "HF_TOKEN_PATH"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("TUI_RPG_MODELS", str(tmp_path / "my modèls"))
        yield hub
