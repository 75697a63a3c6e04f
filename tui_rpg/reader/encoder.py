"""The sentence encoder, all-MiniLM-L6-v2, on onnxruntime. Nothing heavy is imported until it is needed."""

import atexit
import hashlib
import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from tui_rpg import paths

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

    Vectors = NDArray[float32]

_log = logging.getLogger(__name__)
_LONGEST = 64
"""Tokens of a line that are read."""
_BATCH = 16
_WORTH_KEEPING = 100
"""This many examples take long enough to embed that their vectors are kept on disk."""
_working = Lock()
# A background thread that is inside onnxruntime when Python exits aborts the process, so it is kept out from then on.
atexit.register(_working.acquire, timeout=5)


class Encoder:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it would otherwise report to its makers, and the game is offline
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        # A line is too short to share out, and the other cores are the language model's.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)
        self._kept = folder / "examples"
        self._remembered: dict[str, Vectors] = {}
        self._recent = lru_cache(maxsize=4096)(self._embed)

    def embed(self, text: str) -> "Vectors":
        vector = self._remembered.get(text)
        return self._recent(text) if vector is None else vector

    def remember(self, texts: Sequence[str]) -> None:
        """Has these ready, each exactly as `embed` would give it."""
        import numpy as np

        vectors = self.kept(("singly", *texts), lambda: np.stack([self._embed(text) for text in texts]))
        self._remembered = dict(zip(texts, vectors, strict=True))

    def _embed(self, text: str) -> "Vectors":
        """A unit vector. A line goes alone, since a quantized model's results depend on the rest of a batch."""
        vector: Vectors = self._run([self._tokenizer.encode(text).ids])[0]
        return vector

    def _run(self, rows: Sequence[Sequence[int]]) -> "Vectors":
        import numpy as np

        ids = np.array(rows, np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        with _working:
            means = self._session.run(None, inputs)[0].mean(axis=1)
        vectors: Vectors = means / np.linalg.norm(means, axis=1, keepdims=True)
        return vectors

    def _embed_many(self, texts: Sequence[str]) -> "Vectors":
        """In batches of one length, which need no padding."""
        import numpy as np

        rows = [self._tokenizer.encode(text).ids for text in texts]
        order = sorted(range(len(rows)), key=lambda at: len(rows[at]))
        groups = ([rows[at] for at in group] for _, group in groupby(order, key=lambda at: len(rows[at])))
        batches = (group[at : at + _BATCH] for group in groups for at in range(0, len(group), _BATCH))
        return np.concatenate([self._run(batch) for batch in batches])[np.argsort(order)]

    def embed_all(self, texts: Sequence[str]) -> "Vectors":
        import numpy as np

        if len(texts) < _WORTH_KEEPING:
            return np.stack([self.embed(text) for text in texts])
        return self.kept(texts, lambda: self._embed_many(texts))

    def kept(self, key: Sequence[str], work_out: Callable[[], "Vectors"]) -> "Vectors":
        """Something worked out from these texts, which is kept on disk beside the encoder."""
        import numpy as np

        file = self._kept / f"{hashlib.sha256(chr(0).join(key).encode()).hexdigest()[:24]}.npy"
        with suppress(OSError, ValueError, EOFError):
            kept: Vectors = np.load(file)
            return kept
        vectors = work_out()
        with suppress(OSError):
            self._kept.mkdir(exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}.npy")
            np.save(draft, vectors)
            draft.replace(file)
        return vectors


def current() -> Encoder | None:
    """The encoder, from the moment that it has been downloaded."""
    folder = paths.models() / "reader"
    if not (folder / "model.onnx").is_file():
        return None
    with _working:
        return _loaded(folder)


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Encoder | None:
    try:
        return Encoder(folder)
    except Exception:  # onnxruntime's errors share no narrower class
        _log.exception("the reader can't be loaded, so lines are matched by their words")
        return None
