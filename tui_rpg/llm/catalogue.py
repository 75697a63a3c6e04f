"""The models that the game knows by name, and which of them suits a machine."""

import tomllib
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from tui_rpg import paths
from tui_rpg.errors import Unusable
from tui_rpg.llm import llamacpp, machine
from tui_rpg.llm.machine import Machine
from tui_rpg.llm.text import amount

# Round guesses, for telling the player roughly what to expect before anything can be measured.
_DOWNLOAD_BYTES_A_SECOND = 50_000_000 / 8
_SENTENCE_SECONDS_PER_GB_ON_ONE_CORE = 5.0
_CORES_THAT_HELP = 6
"""Beyond this, memory bandwidth is the limit. A GPU counts as this many."""


@dataclass(frozen=True)
class Ready:
    """A GGUF file that can be used as it is."""

    repo: str
    file: str
    revision: str = "main"
    sha256: str = ""


@dataclass(frozen=True)
class Safetensors:
    """A publisher's safetensors, to convert."""

    repo: str
    size: int
    quantization: str
    shards: dict[str, str] = field(hash=False)
    """Each file's SHA-256, by its name."""
    revision: str = "main"
    template: str = "tokenizer_config.json"
    """The file that holds its chat template."""


@dataclass(frozen=True)
class Item:
    """Anything that the game downloads."""

    name: str
    title: str
    summary: str
    licence: str
    size: int
    """Bytes on disk once installed, roughly."""

    @property
    def path(self) -> Path:
        return paths.models() / self.name

    @property
    def workshop(self) -> Path:
        """Holds an unfinished download. It is beside the models so that the last step is a rename."""
        return self.path.with_name(f"{self.name}.partial")

    @property
    def installed(self) -> bool:
        return self.path.is_dir()

    @property
    def usable(self) -> bool:
        """Installed, with all that it needs."""
        return self.installed

    @property
    def size_text(self) -> str:
        return amount(self.size)

    @property
    def download_size(self) -> int:
        return self.size

    @property
    def download_wait(self) -> str:
        seconds = self.download_size / _DOWNLOAD_BYTES_A_SECOND
        return f"about {f'{max(1, round(seconds))} s' if seconds < 45 else f'{round(seconds / 60)} min'} at 50 Mbit/s"


@dataclass(frozen=True)
class PinnedFile:
    name: str
    """What it is called once installed."""
    file: str
    sha256: str


@dataclass(frozen=True)
class ReaderEntry(Item):
    """The sentence encoder: a folder of files from one revision of a repository."""

    repo: str
    revision: str
    files: tuple[PinnedFile, ...]

    @classmethod
    def parse(cls, table: dict[str, Any]) -> "ReaderEntry":
        return replace(cls(**table), files=tuple(PinnedFile(**file) for file in table["files"]))

    @property
    def installed(self) -> bool:
        return all((self.path / file.name).is_file() for file in self.files)


@dataclass(frozen=True)
class RuntimeEntry(Item):
    """llama-cpp-python, which may also have been installed with the game."""

    index: str
    source_sha256: str

    @property
    def path(self) -> Path:
        return llamacpp.own_folder()

    @property
    def workshop(self) -> Path:
        return self.path.with_name(f"{llamacpp.VERSION}.new")  # short, for Windows' limit on a path

    @property
    def installed(self) -> bool:
        return llamacpp.location() is not None

    @property
    def routes(self) -> str:
        return f"prebuilt, or else {self.size_text} to compile"


@dataclass(frozen=True)
class Entry(Item):
    """A language model."""

    cores: int | None = None
    """None for a model that is never recommended."""
    memory_gb: int = 0
    ready: Ready | None = None
    source: Safetensors | None = None
    quoted: int = field(default=0, compare=False)
    """The download's size, once it has turned out not to be the catalogue's."""

    @classmethod
    def parse(cls, table: dict[str, Any]) -> "Entry":
        ready, source = table.get("ready"), table.get("source")
        return replace(
            cls(**table), ready=Ready(**ready) if ready else None, source=Safetensors(**source) if source else None
        )

    @property
    def path(self) -> Path:
        return paths.models() / f"{self.name}.gguf"

    @property
    def checksum_path(self) -> Path:
        return paths.models() / f"{self.name}.sha256"

    @property
    def installed(self) -> bool:
        return self.path.is_file()

    @property
    def download_size(self) -> int:
        return self.quoted or (self.source.size if self.source and not self.ready else self.size)

    @property
    def usable(self) -> bool:
        return self.installed and runtime().installed

    def sentence_wait(self, host: Machine | None = None) -> str:
        """An estimate. `tui-rpg doctor` measures it."""
        host = host or machine.detect()
        cores = _CORES_THAT_HELP if host.gpu else min(host.cores, _CORES_THAT_HELP)
        return f"about {max(1, round(self.size / 1e9 * _SENTENCE_SECONDS_PER_GB_ON_ONE_CORE / cores))} s a sentence"

    def suits(self, host: Machine) -> bool:
        return (
            self.cores is not None
            and host.memory >= self.memory_gb * 1e9
            and (host.cores >= self.cores or bool(host.gpu))
        )


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((paths.bundled("models") / "catalogue.toml").read_text("utf-8"))


def entries() -> tuple[Entry, ...]:
    """The language models, strongest first."""
    return tuple(Entry.parse(table) for table in _tables()["model"])


def reader() -> ReaderEntry:
    return ReaderEntry.parse(_tables()["reader"])


def runtime() -> RuntimeEntry:
    return RuntimeEntry(**_tables()["runtime"])


def find(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name == name.strip().lower()), None)


def get(name: str) -> Entry:
    """Like `find`, but an unknown name raises Unusable."""
    if entry := find(name):
        return entry
    if helper := _helper(name):
        raise Unusable(f"the {helper.name} is not a language model; once it is installed, every game uses it")
    names = [reader().name, runtime().name, *(entry.name for entry in entries())]
    near = get_close_matches(name.lower(), names, 1)
    advice = f"did you mean {near[0]!r}?" if near else f"the models are {', '.join(names)}"
    raise Unusable(f"there is no model {name!r}; {advice}")


def item(name: str) -> Item:
    """The reader, the runtime or a language model. An unknown name raises Unusable."""
    return _helper(name) or get(name)


def _helper(name: str) -> Item | None:
    return next((each for each in (reader(), runtime()) if each.name == name.strip().lower()), None)


def locate(model: str) -> Path:
    """The file that a catalogue name or a path stands for. It may not exist."""
    if entry := find(model):
        return entry.path
    try:
        return Path(model).expanduser()
    except RuntimeError:  # "~" followed by no known user
        return Path(model)


def recommend(host: Machine | None = None) -> Entry | None:
    """None where the game plays best with the reader alone."""
    host = host or machine.detect()
    return next((entry for entry in entries() if entry.suits(host)), None)


def next_after(name: str) -> Entry | None:
    """The model to offer when this one can't be had."""
    weaker = entries()[entries().index(get(name)) + 1 :]
    return next((entry for entry in weaker if entry.cores is not None), None)
