"""Reads text files as people really save them: any byte-order mark, any line ending, or Windows-1252."""

import codecs
import os
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tui_rpg.errors import Unusable

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


@dataclass(frozen=True)
class TextFile:
    """A file's text exactly as it is, and how it was saved, so that it can be written back the same way."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def encoded(self) -> bytes:
        return self.mark + self.text.encode(self.encoding)

    def normalized(self) -> str:
        """With `\\n` line ends, in composed form."""
        text = self.text.replace("\r\n", "\n").replace("\r", "\n")
        return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


def read_text(path: Path, limit: int) -> str:
    """The file's normalized text. `limit` is in bytes."""
    return read_file(path, limit).normalized()


def read_file(path: Path, limit: int) -> TextFile:
    try:
        if path.exists() and not path.is_file():
            raise Unusable(f"{path}: this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unusable(f"{path}: can't be read: {error.strerror}") from error
    if len(data) > limit:
        raise Unusable(f"{path}: the file is larger than the limit of {limit // 1024:,} KB")
    return decode(data, path)


def decode(data: bytes, path: Path) -> TextFile:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return TextFile(data[len(mark) :].decode(encoding), encoding, mark)
            except UnicodeDecodeError as error:
                raise Unusable(f"{path}: it is marked as {encoding} but is not; save it as UTF-8") from error
    if b"\0" in data:
        raise Unusable(f"{path}: this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8")
    try:
        return TextFile(data.decode("utf-8"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # Valid UTF-8 sequences beside invalid ones mean two encodings in one file, and either guess would garble it.
    if data.decode("utf-8", "ignore").isascii():
        with suppress(UnicodeDecodeError):
            return TextFile(data.decode("cp1252"), "cp1252")
    raise Unusable(f"{path}:{line}: the text is neither UTF-8 nor Windows-1252; save it as UTF-8")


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
