"""Reads text files as people really save them: any byte-order mark, any line ending, or Windows-1252."""

import codecs
import unicodedata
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


def read_text(path: Path, limit: int) -> str:
    """The file's text with `\\n` line ends, in composed form. `limit` is in bytes."""
    try:
        if path.exists() and not path.is_file():
            raise Unusable(f"{path}: this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unusable(f"{path}: can't be read: {error.strerror}") from error
    if len(data) > limit:
        raise Unusable(f"{path}: the file is larger than the limit of {limit // 1024:,} KB")
    text = _decode(data, path).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


def _decode(data: bytes, path: Path) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data[len(mark) :].decode(encoding)
            except UnicodeDecodeError as error:
                raise Unusable(f"{path}: it is marked as {encoding} but is not; save it as UTF-8") from error
    if b"\0" in data:
        raise Unusable(f"{path}: this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # Valid UTF-8 sequences beside invalid ones mean two encodings in one file, and either guess would garble it.
    if data.decode("utf-8", "ignore").isascii():
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise Unusable(f"{path}:{line}: the text is neither UTF-8 nor Windows-1252; save it as UTF-8")
