"""The steps from a catalogue entry to a model file. Each leaves something that the next attempt can resume from."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tui_rpg.llm.catalogue import Entry, ReaderEntry, Safetensors
from tui_rpg.llm.download import DownloadProgress, Report, Unobtainable
from tui_rpg.llm.fetcher import hub
from tui_rpg.llm.fetcher.disk import flush, need_space
from tui_rpg.llm.fetcher.hub import Remote

_WEIGHTS = "model.safetensors"
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
_TOLERANCE = 1.05
"""The catalogue's sizes are rounded."""


class Larger(Exception):
    """More would be downloaded than was quoted."""

    def __init__(self, size: int, why: str) -> None:
        self.size, self.why = size, why


def install(entry: Entry, report: Report, settled: Callable[[], None] = lambda: None) -> None:
    """`settled` is called when the model is known to be available, as quoted, and before any of it is downloaded."""
    entry.workshop.mkdir(parents=True, exist_ok=True)
    try:
        made = _obtain(entry, report, cache(settled))
        flush(made)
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
    need_space(workshop, 2 * total)

    def overall(progress: DownloadProgress) -> None:
        if progress.stage == "downloading":
            report(DownloadProgress("downloading", done + progress.done, total))

    for name, remote in remotes.items():
        shutil.copyfile(remote.in_shared_cache(overall) or remote.fetch(workshop, overall), draft / name)
        flush(draft / name)
        done += remote.size
    shutil.rmtree(reader.path, ignore_errors=True)  # one that has lost a file
    draft.rename(reader.path)
    shutil.rmtree(workshop, ignore_errors=True)


def _obtain(entry: Entry, report: Report, settled: Callable[[], None]) -> Path:
    why = "the file on the hub has changed."
    if ready := entry.ready:
        try:
            remote = Remote.look_up(ready.repo, ready.file, ready.revision, ready.sha256)
            _within_quote(entry, remote.size - remote.bytes_in(entry.workshop), why)
            return _download(remote, entry.workshop, report, settled)
        except hub.Withheld:
            if not entry.source:
                raise
            why = "the ready-made file was refused, so the publisher's own must be fetched and converted."
    if not entry.source:
        raise Unobtainable("the catalogue doesn't say where to get it.")
    return _build(entry, entry.source, why, report, settled)


def _within_quote(entry: Entry, size: int, why: str) -> None:
    if size > entry.download_size * _TOLERANCE:
        raise Larger(size, why)


def _download(remote: Remote, workshop: Path, report: Report, settled: Callable[[], None]) -> Path:
    need_space(workshop, remote.size - remote.bytes_in(workshop))
    settled()
    made = remote.fetch(workshop, report)
    with made.open("rb") as file:
        is_model = file.read(4) == b"GGUF"
    if not is_model:
        made.unlink()
        raise hub.Withheld(f"{remote.name} is not a GGUF file.")
    return made


def _build(entry: Entry, source: Safetensors, why: str, report: Report, settled: Callable[[], None]) -> Path:
    from tui_rpg.llm.fetcher import convert

    workshop = entry.workshop
    whole, draft = workshop / "unquantized.gguf", workshop / "draft.gguf"
    draft.unlink(missing_ok=True)
    if not whole.exists():
        weights = Remote.look_up(source.repo, _WEIGHTS, source.revision, source.sha256)
        cached = weights.in_shared_cache(lambda _: None)
        if cached:
            need_space(workshop, weights.size + entry.size)
        else:  # the weights and their conversion are on disk together, and the weights go before quantizing
            _within_quote(entry, weights.size - weights.bytes_in(workshop), why)
            need_space(workshop, 2 * weights.size - weights.bytes_in(workshop))
        settled()
        config, tokenizer, chat = [
            Remote.look_up(source.repo, name, source.revision).fetch(workshop, lambda _: None) for name in _DESCRIPTIONS
        ]
        convert.to_gguf(cached or weights.fetch(workshop, report), config, tokenizer, chat, draft, entry.title, report)
        flush(draft)
        draft.replace(whole)
    for leftover in set(workshop.iterdir()) - {whole}:
        leftover.unlink()
    need_space(workshop, entry.size)
    settled()
    convert.quantize(whole, draft, source.quantization, report)
    return draft
