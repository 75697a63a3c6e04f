"""The player's settings. Flags override the environment, which overrides the TOML file."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from typing import Literal, get_args

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.textfile import read_text

NARRATION = ("off", "brief", "rich")
PROFILES = ("tiny", "small", "strong")
ModelJob = Literal[
    "narration", "reaction", "speech", "asides", "choices", "recap", "hearing", "interpreting", "dressing"
]
JOBS: tuple[ModelJob, ...] = get_args(ModelJob)
_LIMIT = 64 * 1024
_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Settings:
    """Each field is a key of the file, and `TUI_RPG_` plus its name in capitals is its variable."""

    model: str = ""
    """A catalogue name, a GGUF file or `none`. Empty until the player has chosen."""
    server: str = ""
    server_model: str = ""
    narration: str = "brief"
    profile: str = ""
    """How much the model is told and asked. Empty chooses by its name."""
    jobs: str = ""
    """Changes to the profile's jobs: `recap, -speech`."""
    theme: str = ""
    threads: int = 0
    """0 counts the cores that are available."""
    suggestions: bool = True
    runtime_index: str = ""
    """Where prebuilt wheels of llama-cpp-python are looked for. Empty for the index that its makers keep."""
    offer_reader: bool = True
    """False once the player has declined or removed the reader."""


_TYPES = {field.name: field.type for field in fields(Settings)}


def load(flags: Mapping[str, object] | None = None) -> Settings:
    path = paths.settings()
    variables = {
        key: value
        for key in _TYPES
        if (flags or {}).get(key) is None and (value := os.environ.get(f"TUI_RPG_{key.upper()}"))
    }
    layers: list[tuple[str, Mapping[str, object]]] = [
        (str(path), _read() if path.exists() else {}),
        ("the TUI_RPG_ variables", variables),
        ("the command line", {key: value for key, value in (flags or {}).items() if value is not None}),
    ]
    values: dict[str, object] = {}
    for source, layer in layers:
        if "model" in layer:  # naming a model overrides a server from a weaker layer
            values.pop("server", None)
        values |= {key: _checked(key, value, source) for key, value in layer.items()}
    return Settings(**values)  # type: ignore[arg-type]


def save(**changes: str | int | bool) -> None:
    """Changes these keys of the file, and keeps its comments and everything else."""
    import tomlkit

    path = paths.settings()
    if path.exists():
        _read()
    document = tomlkit.parse(read_text(path, _LIMIT)) if path.exists() else tomlkit.document()
    for key, value in changes.items():
        document[key] = _checked(key, value, str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), "utf-8")
        draft.replace(path)
    except OSError as error:
        raise Unusable(f"{path}: can't be written: {error.strerror}") from error


def job_changes(text: str) -> tuple[frozenset[ModelJob], frozenset[ModelJob]]:
    """The jobs turned on, and those turned off. Raises Unusable for a word that is no job."""
    on: set[ModelJob] = set()
    off: set[ModelJob] = set()
    for word in text.lower().replace(",", " ").split():
        if not (named := [job for job in JOBS if word.lstrip("+-") in (job, "all")]):
            raise Unusable(f"there is no job {word[:40]!r}; name any of {', '.join(JOBS)} or all, with - for off")
        on, off = (on, off.union(named)) if word.startswith("-") else (on.union(named), off.difference(named))
    return frozenset(on), frozenset(off)


def _read() -> dict[str, object]:
    path = paths.settings()
    try:
        return tomllib.loads(read_text(path, _LIMIT))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Unusable(
            f'{path}: {error}. Write one `key = "value"` a line; put a Windows path in single quotes, '
            "and write true or false for yes or no."
        ) from error


def _checked(key: str, value: object, source: str) -> str | int | bool:
    if key not in _TYPES:
        near = get_close_matches(key.lower(), _TYPES, 1)
        raise Unusable(f"{source}: there is no setting {key!r}" + (f"; did you mean {near[0]!r}?" if near else ""))
    word = str(value).strip()
    if _TYPES[key] is bool:
        if word.lower() not in _BOOLEANS:
            raise Unusable(f"{source}: {key} must be true or false, not {word!r}")
        return _BOOLEANS[word.lower()]
    if _TYPES[key] is int:
        if not (word.isascii() and word.isdigit() and len(word) < 5):
            raise Unusable(f"{source}: {key} must be a whole number from 0 to 9999, not {word!r}")
        return int(word)
    if not isinstance(value, str):
        raise Unusable(f"{source}: {key} must be text in quotes, not {word}")
    if key == "narration":
        if word.lower() not in NARRATION:
            raise Unusable(f"{source}: narration must be off, brief or rich, not {word!r}")
        return word.lower()
    if key == "profile":
        if word.lower() not in ("", *PROFILES):
            raise Unusable(f"{source}: profile must be tiny, small or strong, not {word!r}")
        return word.lower()
    if key == "jobs":
        try:
            job_changes(word)
        except Unusable as error:
            raise Unusable(f"{source}: {error}") from error
    return word
