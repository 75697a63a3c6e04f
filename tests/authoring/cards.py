"""Small cards and lorebooks, in each of the forms that they are shared in."""

import base64
import io
import json
import struct
import zipfile
import zlib

MIRA = {
    "name": "Mira Voss",
    "description": "{{char}} is a cartographer. She has ink on her cuffs.",
    "personality": "Shy, anxious",
    "scenario": "{{user}} has hired {{char}}.",
    "first_mes": '*She looks up from her desk.* "Oh! You must be {{user}}."',
    "mes_example": "<START>\n{{user}}: How are you?\n{{char}}: *sighs* Smudged, mostly.\n"
    "<START>\n<USER>: Who drew the coastline?\nMira: My aunt did, from a balloon.",
}


def card(version=2, **fields):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": MIRA | fields}


def encoded(data):
    return json.dumps(data).encode()


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def text_chunk(keyword, data):
    return chunk(b"tEXt", keyword + b"\0" + base64.b64encode(encoded(data)))


def png(*chunks, side=1):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"\0\0"))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + b"".join(chunks) + chunk(b"IEND", b"")


def charx(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def saved(folder, data, name="mira.json"):
    (path := folder / name).write_bytes(data if isinstance(data, bytes) else encoded(data))
    return path
