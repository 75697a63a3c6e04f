"""Reads text files as people really save them: any byte-order mark, any line ending, or Windows-1252."""

import os
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tui_rpg.errors import Unusable

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


@dataclass(frozen=True)
class TextFile:
    """A file's text exactly as it is, and how it was saved, so that it can be written back the same way."""

    text: str
    encoding: str = "utf_8"
    start: bytes = b""
    """Its first bytes, if they are a byte-order mark."""

    def encoded(self) -> bytes:
        if not self.start:
            return self.text.encode(self.encoding)
        order = "" if self.encoding == "utf_8" else "_le" if self.start[0] == 0xFF else "_be"
        return f"\ufeff{self.text}".encode(self.encoding + order)

    def normalized(self) -> str:
        """With `\\n` line ends, in composed form."""
        text = self.text.replace("\r\n", "\n").replace("\r", "\n")
        return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


def read_text(path: Path, limit: int) -> str:
    """The file's normalized text. `limit` is in bytes."""
    return read_file(path, limit).normalized()


def read_file(path: Path, limit: int) -> TextFile:
    return decode(read_bytes(path, limit), path)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unusable(f"{path}: this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unusable(f"{path}: can't be read: {error.strerror}") from error
    if len(data) > limit:
        size = f"{limit // 1024**2} MB" if limit >= 10 * 1024**2 else f"{limit // 1024:,} KB"
        raise Unusable(f"{path}: the file is larger than the limit of {size}")
    return data


def decode(data: bytes, name: Path | str) -> TextFile:
    from charset_normalizer import from_bytes

    # With one byte to judge and no limit on how odd it may look, the first encoding that can read it all wins.
    # Judging the prose would misread short files, and refuse ones full of symbols.
    found = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if (best := found.best()) is None or "\0" in str(best):
        raise Unusable(f"{name}: this is not text in UTF-8, Windows-1252, or UTF-16 with its mark; save it as UTF-8")
    return TextFile(str(best), best.encoding, data[:2] if best.bom else b"")


def replace_files(contents: dict[Path, bytes]) -> None:
    """Writes each beside its target, and renames them only once all are written, so a full disk spoils none."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            target = Path(os.path.realpath(path))
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise Unusable(f"{path}: can't be written: it is read-only, or not an ordinary file")
            drafts[target] = draft = target.with_name(f".tui-rpg-{os.getpid()}-{len(drafts)}.new")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise Unusable(f"{path}: can't be written: {error.strerror}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
