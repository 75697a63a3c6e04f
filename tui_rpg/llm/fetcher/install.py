"""The steps from a catalogue entry to a model file. Each leaves something that the next attempt can resume from."""

import os
import shutil
from pathlib import Path

from tui_rpg.llm.catalogue import Entry, ReaderEntry, Ready, Source
from tui_rpg.llm.download import Progress, Refused
from tui_rpg.llm.fetcher import hub
from tui_rpg.llm.fetcher.hub import Remote, Report
from tui_rpg.llm.text import amount

_WEIGHTS = "model.safetensors"
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
_SPARE_BYTES = 100_000_000
"""Left free, so that a download never takes the room that a save needs."""


def install(entry: Entry, report: Report) -> None:
    entry.workshop.mkdir(parents=True, exist_ok=True)
    try:
        made = _obtain(entry, report)
        _flush(made)
        entry.checksum_path.write_text(hub.digest(made, report) + "\n", "ascii")
        made.replace(entry.path)
    finally:
        if entry.installed or not any(entry.workshop.iterdir()):
            shutil.rmtree(entry.workshop, ignore_errors=True)


def install_reader(reader: ReaderEntry, report: Report) -> None:
    """The folder is filled elsewhere and then renamed, since a running game loads it as soon as it is there."""
    workshop, draft = reader.workshop, reader.workshop / "draft"
    remotes = {file.name: Remote.look_up(reader.repo, file.file, reader.revision, file.sha256) for file in reader.files}
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    total, done = sum(remote.size for remote in remotes.values()), 0
    _need_space(workshop, 2 * total)

    def overall(progress: Progress) -> None:
        if progress.stage == "downloading":
            report(Progress("downloading", done + progress.done, total))

    for name, remote in remotes.items():
        shutil.copyfile(remote.in_shared_cache(overall) or remote.fetch(workshop, overall), draft / name)
        _flush(draft / name)
        done += remote.size
    shutil.rmtree(reader.path, ignore_errors=True)  # one that has lost a file
    draft.rename(reader.path)
    shutil.rmtree(workshop, ignore_errors=True)


def _obtain(entry: Entry, report: Report) -> Path:
    if entry.ready:
        try:
            return _download(entry.ready, entry.workshop, report)
        except hub.Withheld:
            if not entry.source:
                raise
            note = f"The ready-made file was refused. Converting the publisher's {amount(entry.source.size)} instead."
            report(Progress("downloading", 0, entry.source.size, note))
    if not entry.source:
        raise Refused("the catalogue doesn't say where to get it.")
    return _build(entry, entry.source, report)


def _download(ready: Ready, workshop: Path, report: Report) -> Path:
    remote = Remote.look_up(ready.repo, ready.file, ready.revision, ready.sha256)
    _need_space(workshop, remote.size - remote.bytes_in(workshop))
    made = remote.fetch(workshop, report)
    with made.open("rb") as file:
        is_model = file.read(4) == b"GGUF"
    if not is_model:
        made.unlink()
        raise hub.Withheld(f"{ready.file} is not a GGUF file.")
    return made


def _build(entry: Entry, source: Source, report: Report) -> Path:
    from tui_rpg.llm.fetcher import convert

    workshop = entry.workshop
    whole, draft = workshop / "unquantized.gguf", workshop / "draft.gguf"
    draft.unlink(missing_ok=True)
    if not whole.exists():
        weights = Remote.look_up(source.repo, _WEIGHTS, source.revision, source.sha256)
        cached = weights.in_shared_cache(report)
        if cached:
            _need_space(workshop, weights.size + entry.size)
        else:  # the weights and their conversion are on disk together, and the weights go before quantizing
            _need_space(workshop, 2 * weights.size - weights.bytes_in(workshop))
        config, tokenizer, chat = [
            Remote.look_up(source.repo, name, source.revision).fetch(workshop, lambda _: None) for name in _DESCRIPTIONS
        ]
        convert.to_gguf(cached or weights.fetch(workshop, report), config, tokenizer, chat, draft, entry.title, report)
        _flush(draft)
        draft.replace(whole)
    for leftover in set(workshop.iterdir()) - {whole}:
        leftover.unlink()
    _need_space(workshop, entry.size)
    convert.quantize(whole, draft, source.quantization, report)
    return draft


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _need_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE_BYTES:
        raise Refused(f"it needs {amount(size + _SPARE_BYTES)} free in {folder.parent}, which has {amount(free)}.")
