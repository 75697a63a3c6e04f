"""Shows that llama.cpp works here: it runs a tiny quantized model, and must agree with the same sums done in NumPy.

A build for another processor may load, and then die or give garbage at its first real work. So this runs in a
process of its own, which prints the build's description if all is well.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray

from tui_rpg.llm import pipe
from tui_rpg.llm.text import one_line

_WIDTH, _TOKENS, _TOKEN, _EPSILON = 256, 64, 7, 1e-5
_PATIENCE_SECONDS = 180
"""A GPU's first use compiles its kernels."""
_MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
Numbers = NDArray[np.floating]


class Unproven(Exception):
    """The text says what went wrong, in a few words."""


def prove(folder: Path | None = None) -> str:
    """Tries the package in this folder, or else the one in use. Returns what it was built with."""
    search = os.pathsep.join(filter(None, (str(folder or ""), os.environ.get("PYTHONPATH"))))
    with tempfile.TemporaryDirectory() as scratch:
        try:
            ran = subprocess.run(
                [*pipe.python(__name__), str(Path(scratch, "proof.gguf"))],
                env={**os.environ, "PYTHONPATH": search},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise Unproven("it never answered") from None
    if ran.returncode == 0:
        return ran.stdout.decode("utf-8", "replace").strip()
    said = ran.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
    raise Unproven(one_line(said) if ran.returncode == 1 else "it crashed, as one made for another processor does")


def _write(path: Path) -> dict[str, Numbers]:
    """One layer of random weights. Returns them as they are once quantized."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(256)
    writer.add_embedding_length(_WIDTH)
    writer.add_feed_forward_length(_WIDTH)
    writer.add_block_count(1)
    writer.add_head_count(4)
    writer.add_layer_norm_rms_eps(_EPSILON)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([chr(48 + token) for token in range(_TOKENS)])
    writer.add_token_merges(["a b"])
    random, weights = np.random.default_rng(0), {}
    for name in ("token_embd", "output", *_MATRICES):
        kind = gguf.GGMLQuantizationType.Q4_0 if name.startswith("ffn") else gguf.GGMLQuantizationType.Q8_0
        rows, prefix = (_WIDTH, "blk.0.") if name in _MATRICES else (_TOKENS, "")
        packed = gguf.quantize(random.standard_normal((rows, _WIDTH), np.float32) / 16, kind)
        writer.add_tensor(f"{prefix}{name}.weight", packed, raw_dtype=kind)
        weights[name] = gguf.dequantize(packed, kind)
    for name in ("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"):
        writer.add_tensor(f"{name}.weight", np.ones(_WIDTH, np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return weights


def _expected(weights: dict[str, Numbers]) -> Numbers:
    """The scores after one token, however often it is repeated: attention then only averages equal values."""

    def normed(vector: Numbers) -> Numbers:
        return vector / float(np.sqrt(np.mean(vector**2) + _EPSILON))

    state = weights["token_embd"][_TOKEN]
    state = state + weights["attn_output"] @ weights["attn_v"] @ normed(state)
    gate, up = weights["ffn_gate"] @ normed(state), weights["ffn_up"] @ normed(state)
    return weights["output"] @ normed(state + weights["ffn_down"] @ (gate / (1 + np.exp(-gate)) * up))


def main(path: Path) -> None:
    from tui_rpg.llm.worker.runtime import Runtime
    from tui_rpg.llm.worker.threads import Threads

    expected = _expected(_write(path))
    runtime = Runtime(path, Threads(1), lambda: False)
    for count in (40, 1):  # reading a prompt and writing a token take different code
        runtime.read([_TOKEN] * count)
        if np.abs(runtime.logits() - expected).max() > 0.2:  # the scores' spread is 1
            sys.exit("its answers are wrong")
    print(runtime.build, flush=True)
    os._exit(0)  # as in the model process, the model is never freed, and Metal objects to that on a tidy exit


if __name__ == "__main__":
    main(Path(sys.argv[1]))
