"""Which jobs a model is given, and with how much context."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from tui_rpg import paths
from tui_rpg.llm.backend import Backend
from tui_rpg.settings import ModelJob, Settings, job_changes

_SIZE = re.compile(r"(?<![a-z\d.])(\d+(?:\.\d+)?)([bm])(?![a-z])")
_SMALL_BILLIONS, _STRONG_BILLIONS = 1, 6


@dataclass(frozen=True)
class ModelProfile:
    name: str
    jobs: frozenset[ModelJob]
    guided: bool
    """Its replies are begun for it, and ended where it would start to pad."""
    tries: int
    """How many candidates it may write for one line."""
    tokens: int
    """The cap on one answer."""
    sentences: int
    """In a character's reply."""
    persona: int
    """Characters of it."""
    memories: int
    deeds: int
    """Of a batch, besides the one that is responded to."""
    exchanges: int
    """Of the conversation so far."""
    voice: int
    """Written lines that show how the character talks."""
    notes: int
    """Journal entries, for the story so far."""


@cache
def every() -> dict[str, ModelProfile]:
    tables: dict[str, dict[str, Any]] = tomllib.loads((paths.bundled("models") / "profiles.toml").read_text("utf-8"))
    found = {}
    for name, table in tables.items():
        keys: dict[str, Any] = tables.get(table.pop("like", ""), {}) | table
        found[name] = ModelProfile(name, frozenset(keys.pop("jobs")), **keys)
    return found


def _bare(name: str) -> str:
    return re.sub(r"[^a-z\d]", "", name.lower())


def _fitting(model: str, embedded: bool) -> str:
    """A large model in the game's own process still gets `small`, since a CPU would take too long to read more."""
    if named := next((name for name in every() if _SIZE.search(name) and _bare(name) in _bare(model)), ""):
        return named
    sizes = [float(number) / (1000 if unit == "m" else 1) for number, unit in _SIZE.findall(model.lower())]
    billions = max(sizes, default=_STRONG_BILLIONS)
    return "tiny" if billions < _SMALL_BILLIONS else "small" if embedded or billions < _STRONG_BILLIONS else "strong"


def profile_for(backend: Backend, settings: Settings) -> ModelProfile:
    """Ask again for each use, since a server tells its model's name only once it has answered."""
    profile = every()[settings.profile or _fitting(backend.name, backend.embedded)]
    on, off = job_changes(settings.jobs)
    return replace(profile, jobs=(profile.jobs | on) - off)
