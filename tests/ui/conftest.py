import asyncio
import inspect

import pytest

from tests.ui.support import CATALOGUE
from tui_rpg.llm import catalogue, llamacpp, machine


def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(autouse=True)
def modest_machine(home, monkeypatch):
    """The same machine and catalogue wherever the tests run, with no model installed and no reader to offer."""
    for name in ("TUI_RPG_MODELS", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(machine, "detect", lambda: machine.Machine(cores=2, memory=8 * 10**9))
    monkeypatch.setattr(machine, "reader_problem", lambda: "onnxruntime is not installed")
    monkeypatch.setattr(llamacpp, "location", lambda: home)
    monkeypatch.setattr(catalogue, "entries", lambda: CATALOGUE)
