"""A loaded model and what it has read, through llama.cpp's low-level calls."""

import ctypes
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np
import psutil
from numpy.typing import NDArray

from tui_rpg.llm import machine, modelfile
from tui_rpg.llm.backend import ModelError
from tui_rpg.llm.text import amount, one_line
from tui_rpg.llm.worker import kernels
from tui_rpg.llm.worker.threads import Threads
from tui_rpg.llm.worker.vocabulary import Vocabulary

Logits = NDArray[np.float32]
CONTEXT_TOKENS = 2048
_BATCH_TOKENS = 192
"""Cancelling loses the batch being read, and keeps those before it."""
_BRANCHES = 16
"""How many continuations are read side by side."""
_WORKING_MEMORY = 300_000_000
_ABORTED = 2
_LOG_WARNING, _LOG_ERROR = 3, 4
_NEVER = llama_cpp.ggml_abort_callback()
_complaints: list[str] = []


class Interrupted(Exception):
    """The call was cancelled."""


@dataclass(frozen=True)
class Snapshot:
    """What the model has worked out from these tokens."""

    tokens: list[int]
    data: NDArray[np.uint8]

    @property
    def buffer(self) -> NDArray[np.uint8]:
        """All the memory that it holds, of which `data` may be only the start."""
        return self.data if self.data.base is None else self.data.base


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _on_log(level: int, text: bytes, _data: object) -> None:
    line = text.decode("utf-8", "replace")
    if level in (_LOG_WARNING, _LOG_ERROR) and not _about_cancelling(line):
        sys.stderr.write(line)
        if level == _LOG_ERROR and not _complaints:
            _complaints.append(line)


def _about_cancelling(line: str) -> bool:
    """llama.cpp logs an aborted batch as a failure. Real failures are raised, and logged from there."""
    return any(words in line for words in ("failed with error", "failed to compute", "removing memory", "to decode"))


class Runtime:
    """A loaded model, and the one sequence of tokens that it holds. It lives as long as its process."""

    def __init__(self, path: Path, threads: Threads, pulse: Callable[[], bool]) -> None:
        """`pulse` is called often while the model works, and returns True to interrupt it."""
        self._threads, self._pulse = threads, pulse
        self._on_progress = llama_cpp.llama_progress_callback(lambda _fraction, _data: not pulse())
        self._on_step = llama_cpp.ggml_abort_callback(lambda _data: pulse())
        llama_cpp.llama_log_set(_on_log, ctypes.c_void_p())
        llama_cpp.llama_backend_init()
        # A model that the GPU can't hold may still fit the CPU's memory.
        has_gpu = llama_cpp.llama_supports_gpu_offload() and not machine.is_intel_mac()
        self.on_gpu = has_gpu and self._open(path, gpu=True)
        if not self.on_gpu and not self._open(path, gpu=False):
            cause = one_line(_complaints[0].split(": ", 1)[-1], 100) if _complaints else "no reason given"
            raise ModelError(f"The model {path} is damaged or unsupported ({cause}).{modelfile.advice(path)}")
        self._memory: Any = llama_cpp.llama_get_memory(self._context)
        self._branches = llama_cpp.llama_batch_init(_BATCH_TOKENS, 0, _BRANCHES)
        self.vocabulary = Vocabulary(self._model)
        self.context_tokens = llama_cpp.llama_n_ctx(self._context)
        self.chat_template = (llama_cpp.llama_model_chat_template(self._model, None) or b"").decode("utf-8", "replace")
        self.build = f"{llama_cpp.__version__} {llama_cpp.llama_print_system_info().decode()}"
        self.tokens: list[int] = []
        self.tokens_read = 0
        """Counts every token evaluated since loading."""

    def _open(self, path: Path, *, gpu: bool) -> bool:
        size = path.stat().st_size
        if not gpu and size + _WORKING_MEMORY > (memory := machine.memory()):
            raise ModelError(
                f"The model {path} is too large: it needs {amount(size + _WORKING_MEMORY)} of memory, "
                f"and this machine has {amount(memory)}."
            )
        _complaints.clear()
        options = llama_cpp.llama_model_default_params()
        options.n_gpu_layers = -1 if gpu else 0
        if not gpu:
            options.devices = ctypes.addressof(kernels.NO_DEVICES)
            options.use_extra_bufts = not kernels.quicker_unpacked(path)
        options.progress_callback = self._on_progress
        # The CPU repacks most weights, so a mapped file would be held twice. But only a mapping can be paged out.
        if not gpu and psutil.virtual_memory().available > 2 * size:
            options.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        self._model: Any = llama_cpp.llama_model_load_from_file(bytes(path), options)
        if not self._model:
            return False
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = min(CONTEXT_TOKENS, llama_cpp.llama_model_n_ctx_train(self._model) or CONTEXT_TOKENS)
        settings.n_batch = settings.n_ubatch = _BATCH_TOKENS
        settings.n_threads = settings.n_threads_batch = self._threads.most
        settings.offload_kqv = settings.op_offload = gpu
        if not gpu:  # on a CPU, flash attention is the slower way to add a few tokens to a cached prefix
            settings.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_DISABLED
        # Branches share the cache of what came before them. A recurrent model would need a whole state for each.
        recurrent = llama_cpp.llama_model_is_recurrent(self._model) or llama_cpp.llama_model_is_hybrid(self._model)
        self._can_branch = settings.kv_unified = not recurrent
        settings.n_seq_max = 1 if recurrent else 1 + _BRANCHES
        settings.swa_full = True  # lets a sliding-window model roll back
        self._context: Any = llama_cpp.llama_init_from_model(self._model, settings)
        if not self._context:
            llama_cpp.llama_model_free(self._model)
        return bool(self._context)

    def read(self, tokens: Sequence[int]) -> None:
        """Appends the tokens. Raises Interrupted, having kept the batches that it finished."""
        for start in range(0, len(tokens), _BATCH_TOKENS):
            batch = tokens[start : start + _BATCH_TOKENS]
            array = (llama_cpp.llama_token * len(batch))(*batch)
            self._decode(llama_cpp.llama_batch_get_one(array, len(batch)))
            self.tokens += batch

    def can_explore(self, paths: Sequence[tuple[int, ...]]) -> bool:
        room = min(_BATCH_TOKENS, self.context_tokens - len(self.tokens))
        return self._can_branch and all(len(_tree(group)) <= room for group in _groups(paths))

    def explore(self, paths: Sequence[tuple[int, ...]]) -> Iterator[Logits]:
        """The scores after each of these continuations, which are read side by side and then forgotten."""
        for group in _groups(paths):
            tree, batch = _tree(group), self._branches
            batch.n_tokens = len(tree)
            for index, (path, sequences) in enumerate(tree.items()):
                batch.token[index], batch.pos[index] = path[-1], len(self.tokens) + len(path) - 1
                batch.logits[index], batch.n_seq_id[index] = path in group, len(sequences)
                for place, sequence in enumerate(sequences):
                    batch.seq_id[index][place] = sequence
            borrowed = range(1, len(group) + 1)
            for sequence in borrowed:
                llama_cpp.llama_memory_seq_cp(self._memory, 0, sequence, -1, -1)
            try:
                self._decode(batch)
            finally:
                for sequence in borrowed:
                    llama_cpp.llama_memory_seq_rm(self._memory, sequence, -1, -1)
            yield from (self.logits(list(tree).index(path)) for path in group)

    def _decode(self, batch: Any) -> None:
        if self._pulse():
            raise Interrupted
        threads = self._threads.for_batch(batch.n_tokens)
        llama_cpp.llama_set_n_threads(self._context, threads, threads)
        # Calling into Python after every operation is only worth it when the batch is long.
        llama_cpp.llama_set_abort_callback(self._context, self._on_step if batch.n_tokens > 1 else _NEVER, None)
        if status := llama_cpp.llama_decode(self._context, batch):
            if llama_cpp.llama_memory_seq_pos_max(self._memory, 0) != len(self.tokens) - 1:
                self.clear()
            if status == _ABORTED:
                raise Interrupted
            raise ModelError(f"The model failed while reading (llama.cpp error {status}).")
        self.tokens_read += batch.n_tokens

    def logits(self, index: int = -1) -> Logits:
        """The scores for the token after the last one read, or after another of its batch. They may be changed."""
        scores = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(self._context, index), (self.vocabulary.size,))
        if not np.isfinite(scores.max()):
            raise ModelError("The model's answers make no sense; its file may be damaged.")
        return np.array(scores, np.float32)

    def roll_back(self, length: int) -> None:
        """Keeps the first tokens. Recurrent and sliding-window models may be unable to, and then keep none."""
        if length >= len(self.tokens):
            return
        window = llama_cpp.llama_model_n_swa(self._model)
        forgotten = window > 0 and llama_cpp.llama_memory_seq_pos_min(self._memory, 0) > max(0, length - window)
        if forgotten or not llama_cpp.llama_memory_seq_rm(self._memory, 0, length, -1):
            self.clear()
        del self.tokens[length:]

    def clear(self) -> None:
        llama_cpp.llama_memory_clear(self._memory, False)
        self.tokens = []

    def snapshot(self, spare: Snapshot | None = None) -> Snapshot:
        """Overwrites `spare` if it is large enough: touching fresh memory takes far longer than the copy."""
        size = llama_cpp.llama_state_seq_get_size(self._context, 0)
        buffer = spare.buffer if spare and spare.buffer.size >= size else np.empty(size + size // 8, np.uint8)
        size = llama_cpp.llama_state_seq_get_data(self._context, _pointer(buffer), size, 0)
        return Snapshot(list(self.tokens), buffer[:size])

    def restore(self, snapshot: Snapshot) -> bool:
        """False, leaving no tokens, if llama.cpp rejects the data."""
        self.clear()
        if llama_cpp.llama_state_seq_set_data(self._context, _pointer(snapshot.data), snapshot.data.size, 0):
            self.tokens = list(snapshot.tokens)
        else:
            self.clear()
        return bool(self.tokens)


def _groups(paths: Sequence[tuple[int, ...]]) -> list[Sequence[tuple[int, ...]]]:
    return [paths[start : start + _BRANCHES] for start in range(0, len(paths), _BRANCHES)]


def _tree(paths: Sequence[tuple[int, ...]]) -> dict[tuple[int, ...], list[int]]:
    """Every beginning of a path, shortest first, with the numbers of the paths that begin so, counted from 1."""
    tree: dict[tuple[int, ...], list[int]] = {}
    for number, path in enumerate(paths, 1):
        for length in range(1, len(path) + 1):
            tree.setdefault(path[:length], []).append(number)
    return dict(sorted(tree.items(), key=lambda item: len(item[0])))


def _pointer(data: NDArray[np.uint8]) -> Any:
    return data.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
