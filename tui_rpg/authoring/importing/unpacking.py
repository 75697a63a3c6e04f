"""Gets the JSON out of a file, a PNG's text chunks or a CHARX zip. No picture or asset is ever unpacked."""

import base64
import io
import json
import struct
import zipfile
import zlib
from pathlib import Path

from tui_rpg.errors import Unusable
from tui_rpg.textfile import decode, read_bytes

MB = 1024 * 1024
MAX_FILE = 50 * MB
MAX_JSON = 4 * MB
MAX_RATIO = 100
MAX_CHUNKS = 100_000
_PNG = b"\x89PNG\r\n\x1a\n"
_KEYWORDS = ("ccv3", "chara", "naidata")
"""Of a PNG's text chunks, the best first: a V3 card, an older card, a NovelAI lorebook."""
_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")


def unpack(path: Path) -> object:
    """Goes by what the file holds, and not by its name."""
    data = read_bytes(path, MAX_FILE)
    if data.startswith(_PNG):
        data = _from_png(data, path)
    elif data.startswith(b"PK") or zipfile.is_zipfile(io.BytesIO(data)):  # a CHARX may follow a cover picture
        data = _from_zip(data, path)
    elif data.startswith(_PICTURES):
        raise Unusable(f"{path}: this picture is not a PNG, so it holds no card; download the card as PNG or JSON")
    if len(data) > MAX_JSON:
        raise _too_much_text(path)
    if not (text := decode(data, path).normalized()).strip():
        raise Unusable(f"{path}: there is nothing in it")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unusable(f"{path}: this is no card or lorebook, or its JSON is broken at {where}: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise Unusable(f"{path}: its JSON is nested too deeply, or holds a number that is too long") from error


def _too_much_text(path: Path) -> Unusable:
    return Unusable(f"{path}: its text is larger than the limit of {MAX_JSON // MB} MB")


def _from_png(data: bytes, path: Path) -> bytes:
    # `Image.open` would decode every pixel to reach the text after them, which is where cards keep theirs.
    from PIL.PngImagePlugin import MAX_TEXT_CHUNK, PngStream

    file = io.BytesIO(data)
    file.seek(len(_PNG))
    chunks = PngStream(file)
    try:
        for _ in range(MAX_CHUNKS):
            kind, start, length = chunks.read()
            if kind == b"IEND":
                break
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                chunks.crc(kind, chunks.call(kind, start, length))
            else:
                file.seek(length + 4, io.SEEK_CUR)
        else:
            raise Unusable(f"{path}: this PNG has more than the limit of {MAX_CHUNKS:,} chunks")
    except ValueError as error:
        limit = f"the limit of {MAX_TEXT_CHUNK // MB} MB"
        raise Unusable(f"{path}: this PNG is over-compressed: its text would unpack to more than {limit}") from error
    except (OSError, SyntaxError, struct.error) as error:
        raise Unusable(f"{path}: this PNG is damaged or cut short; download it again") from error
    texts = {key.lower(): str(text) for key, text in chunks.im_text.items()}
    if (found := next((texts[key] for key in _KEYWORDS if key in texts), None)) is None:
        advice = "editors and chat apps strip it, so download the original file"
        raise Unusable(f"{path}: this picture has no card in it; {advice}")
    try:
        return base64.b64decode("".join(found.split()).rstrip("=") + "==")
    except ValueError as error:
        raise Unusable(f"{path}: the card in this PNG is damaged: it is not base64") from error


def _from_zip(data: bytes, path: Path) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > max(MAX_JSON, MAX_RATIO * len(data)):
                limit = f"the limit of {MAX_RATIO} times its size"
                raise Unusable(f"{path}: this CHARX is over-compressed: it would unpack to more than {limit}")
            card = archive.getinfo("card.json")
            if card.file_size > MAX_JSON:
                raise _too_much_text(path)
            # The other methods can't be made to stop at a limit.
            if card.flag_bits & 1 or card.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unusable(f"{path}: this CHARX is encrypted or oddly compressed; unzip it, and import card.json")
            with archive.open(card) as file:
                return file.read(MAX_JSON + 1)
    except KeyError as error:
        raise Unusable(f"{path}: this zip is not a CHARX: it has no card.json at its top level") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError) as error:
        raise Unusable(f"{path}: this CHARX is damaged or cut short; download it again") from error
