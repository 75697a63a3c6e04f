"""A stand-in for Hugging Face."""

import hashlib
from dataclasses import dataclass, field

from tests.llm.support import Call

MODEL = b"GGUF" + bytes(range(256)) * 1000


@dataclass
class Hub:
    files: dict[str, bytes] = field(default_factory=lambda: {"tiny.gguf": MODEL})
    calls: list[Call] = field(default_factory=list)
    serves_up_to: int | None = None
    ignores_ranges: bool = False
    garbles: bool = False

    def serve(self, call: Call) -> None:
        self.calls.append(call)
        name = call.path.rpartition("/")[2]
        if call.headers.get("authorization") == "Bearer hf_expired":
            return call.reply(status=401)
        if name not in self.files:
            return call.reply(status=403)
        data = self.files[name]
        if name.endswith(".json"):
            return call.reply(data, etag=f'"{hashlib.sha1(b"blob %d%b" % (len(data), bytes(1)) + data).hexdigest()}"')
        if not call.path.startswith("/storage"):
            linked = {"x_linked_size": str(len(data)), "x_linked_etag": f'"{hashlib.sha256(data).hexdigest()}"'}
            return call.reply(status=302, location=f"/storage/{name}", **linked)
        start = 0 if self.ignores_ranges else int(call.headers.get("range", "bytes=0-")[6:-1])
        body = (data[::-1] if self.garbles else data)[start : self.serves_up_to]
        return call.reply(body, 206 if start else 200, content_length=str(len(data) - start))
