"""SmolLM2-135M for tests. It is downloaded on first use, and kept between runs."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from threading import Event
from unittest.mock import patch

import platformdirs
import pytest

from tui_rpg.llm import download
from tui_rpg.llm.embedded import Embedded

NAME = "smollm2-135m"
# Read on import, before any test points the environment at a temporary folder.
_FOLDER = os.environ.get("TUI_RPG_MODELS") or str(platformdirs.user_cache_path("tui-rpg-tests", appauthor=False))


@cache
def _pulled(name: str) -> Path | download.DownloadError:
    with patch.dict(os.environ, TUI_RPG_MODELS=_FOLDER):
        try:
            return download.pull(name)
        except download.DownloadError as error:
            return error


def real_model_path(name: str = NAME) -> Path:
    """Skips the test if the model can't be had, except in CI, where that is a failure."""
    result = _pulled(name)
    if isinstance(result, Path):
        return result
    if os.environ.get("CI"):
        pytest.fail(str(result))
    pytest.skip(str(result))


@contextmanager
def real_backend() -> Iterator[Embedded]:
    """A model process that has finished loading."""
    with closing(Embedded(real_model_path())) as backend:
        backend.warm([], Event())
        yield backend
