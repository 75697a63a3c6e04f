"""Where files live. `TUI_RPG_HOME` gathers them all under one folder, for portable installs and tests."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _folder(part: str, default: Callable[..., Path]) -> Path:
    home = os.environ.get("TUI_RPG_HOME")
    return Path(home) / part if home else default("tui-rpg", appauthor=False)


def saves() -> Path:
    return _folder("data", platformdirs.user_data_path) / "saves"


def kits() -> Path:
    return _folder("data", platformdirs.user_data_path) / "kits"


def worlds() -> Path:
    """Where the app keeps the adventures that it makes."""
    return _folder("data", platformdirs.user_data_path) / "worlds"


def models() -> Path:
    folder = os.environ.get("TUI_RPG_MODELS")
    return Path(folder) if folder else _folder("data", platformdirs.user_data_path) / "models"


def runtime() -> Path:
    return _folder("data", platformdirs.user_data_path) / "runtime"


def history() -> Path:
    return _folder("data", platformdirs.user_data_path) / "history.txt"


def cache() -> Path:
    return _folder("cache", platformdirs.user_cache_path)


def settings() -> Path:
    return _folder("config", platformdirs.user_config_path) / "settings.toml"


def log() -> Path:
    return _folder("logs", platformdirs.user_log_path) / "tui-rpg.log"


def bundled(name: str) -> Path:
    """`worlds`, `kits` or `models`: beside the package in a checkout, under `tui_rpg_data` once installed."""
    root = Path(__file__).resolve().parent.parent
    installed = root / "tui_rpg_data" / name
    return installed if installed.is_dir() else root / name
