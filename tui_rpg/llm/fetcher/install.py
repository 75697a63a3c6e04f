"""The steps from a catalogue entry to a model file. Each leaves something that the next attempt can resume from."""

import json
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from tui_rpg.llm.catalogue import Entry, ReaderEntry, Safetensors
from tui_rpg.llm.download import DownloadProgress, Report, Unobtainable
from tui_rpg.llm.fetcher import hub
from tui_rpg.llm.fetcher.disk import flush, need_space
from tui_rpg.llm.fetcher.hub import Remote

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
    """Each shard is fetched, quantized and deleted in turn, so that the disk never holds two."""
    from tui_rpg.llm.fetcher import convert

    workshop, draft = entry.workshop, entry.workshop / "draft.gguf"
    draft.unlink(missing_ok=True)
    shards = [Remote.look_up(source.repo, name, source.revision, sha256) for name, sha256 in source.shards.items()]
    names = ("config.json", "tokenizer.json", source.template)
    descriptions = [Remote.look_up(source.repo, name, source.revision) for name in names]
    folders = {shard: workshop / f"{shard.checksum[:16]}-{source.quantization}" for shard in shards}
    cached = {shard: shard.in_shared_cache(lambda _: None) for shard in shards if not folders[shard].exists()}
    wanted = [*descriptions, *(shard for shard, copy in cached.items() if not copy)]
    to_fetch = [remote.size - remote.bytes_in(workshop) for remote in wanted]
    _within_quote(entry, sum(to_fetch), why)
    # Beside the quantized tensors lies first a shard, and in the end the file that is made of them.
    most = entry.size + max(entry.size, *(remote.size for remote in wanted))
    need_space(workshop, most - sum(path.stat().st_size for path in workshop.rglob("*")))
    settled()

    config_file, tokenizer, chat = [remote.fetch(workshop, lambda _: None) for remote in descriptions]
    config = json.loads(config_file.read_bytes())
    for index, shard in enumerate(shards):
        if shard in cached:
            overall = _as_part(report, sum(each.size for each in shards[:index]), sum(each.size for each in shards))
            weights = cached[shard] or shard.fetch(workshop, overall)
            _quantize(weights, config, source.quantization, folders[shard], overall)
        shard.discard(workshop)
    writer = convert.describe(draft, entry.title, source.quantization, config, tokenizer, chat)
    convert.write(writer, list(folders.values()), report)
    return draft


def _quantize(weights: Path, config: dict[str, Any], quantization: str, folder: Path, report: Report) -> None:
    from tui_rpg.llm.fetcher import quantize

    unfinished = folder.with_suffix(".partial")
    unfinished.mkdir(exist_ok=True)
    quantize.shard(weights, config, quantization, unfinished, lambda done: report(DownloadProgress("converting", done)))
    unfinished.rename(folder)


def _as_part(report: Report, before: int, total: int) -> Report:
    """Counts one file's bytes among those of several."""
    return lambda progress: report(DownloadProgress(progress.stage, before + progress.done, total))
