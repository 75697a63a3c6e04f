"""Turns a shard of safetensors into a folder of quantized tensors, a few rows at a time and without PyTorch.

llama.cpp's whole-file quantizer would need the model on disk twice over, unquantized. So only its kernels are used.
"""

import ctypes
import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind
from numpy.typing import NDArray

from tui_rpg.llm import llamacpp, machine
from tui_rpg.llm.download import DownloadError
from tui_rpg.llm.fetcher.disk import flush

Config = dict[str, Any]
ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3}
_ROWS_AT_ONCE = 8192
_ROWS_A_TASK = 128


def shard(weights: Path, config: Config, quantization: str, folder: Path, advance: Callable[[int], None]) -> None:
    """Tensors that are already in the folder are kept. `advance` is told how many of the shard's bytes are done."""
    with weights.open("rb") as file, ThreadPoolExecutor(machine.cores()) as pool:
        listed = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
        listed.pop("__metadata__", None)
        if config.get("model_type") not in ARCHITECTURES or any(each["dtype"] != "BF16" for each in listed.values()):
            raise DownloadError("only Llama and SmolLM3 models in bfloat16 can be converted.")
        layers = config["num_hidden_layers"]
        names = gguf.get_tensor_name_map(ARCHITECTURES[config["model_type"]], layers)
        for original, tensor in sorted(listed.items(), key=lambda item: item[1]["data_offsets"]):
            name, shape = names.get_name(original, try_suffixes=[".weight"]), tensor["shape"]
            if name is None:
                raise DownloadError(f"its tensor {original} is of an unknown kind.")
            kind = kind_of(name, quantization, layers) if len(shape) > 1 else Kind.F32
            target, draft = folder / f"{name}.{kind.name}.npy", folder / "draft"
            if target.exists():
                continue
            file.seek(start + tensor["data_offsets"][0])
            if kind == Kind.F32:
                data = _floats(file, shape[0]).view(np.uint8)
            else:
                data = np.empty(gguf.quant_shape_to_byte_shape(shape, kind), np.uint8)
                for row, numbers in _rows(file, name, shape, config):
                    list(pool.map(partial(_pack, numbers, data[row:], kind), range(0, len(numbers), _ROWS_A_TASK)))
                    advance(file.tell())
            with draft.open("wb") as out:
                np.save(out, data)
            flush(draft)
            draft.replace(target)


def tensors(folder: Path) -> Iterator[tuple[str, Kind, Path]]:
    """What `shard` has made. Each file holds a tensor's bytes, row by row."""
    for path in sorted(folder.glob("*.npy")):
        name, _, kind = path.stem.rpartition(".")
        yield name, Kind[kind], path


def kind_of(name: str, quantization: str, layers: int) -> Kind:
    """The same mixtures as llama.cpp makes under these names."""
    if quantization == "Q8_0":
        return Kind.Q8_0
    if not name.startswith("blk."):  # the vocabulary
        return Kind.Q6_K
    if quantization != "Q4_K_M":
        return Kind[quantization]
    _, number, part, _ = name.split(".")
    layer, eighth = int(number), layers // 8
    favoured = not eighth <= layer < 7 * layers // 8 or (layer - eighth) % 3 == 2
    return Kind.Q6_K if favoured and part in ("attn_v", "ffn_down") else Kind.Q4_K


def _rows(file: BinaryIO, name: str, shape: list[int], config: Config) -> Iterator[tuple[int, NDArray[np.float32]]]:
    """Runs of a matrix's rows, in llama.cpp's order, each with the number of its first."""
    rows, width = shape
    if heads := {"attn_q": "num_attention_heads", "attn_k": "num_key_value_heads"}.get(name.split(".")[-2]):
        # Its rotary embedding pairs neighbouring rows, not the two halves of a head.
        yield 0, _floats(file, rows * width).reshape(config[heads], 2, -1, width).swapaxes(1, 2).reshape(shape)
        return
    for row in range(0, rows, _ROWS_AT_ONCE):
        yield row, _floats(file, min(_ROWS_AT_ONCE, rows - row) * width).reshape(-1, width)


def _floats(file: BinaryIO, count: int) -> NDArray[np.float32]:
    """A bfloat16 is the upper half of a float32."""
    widened = np.frombuffer(file.read(2 * count), "<u2").astype(np.uint32)
    widened <<= 16
    return widened.view(np.float32)


def _pack(numbers: NDArray[np.float32], packed: NDArray[np.uint8], kind: Kind, row: int) -> None:
    some = np.ascontiguousarray(numbers[row : row + _ROWS_A_TASK])
    sizes = map(ctypes.c_int64, (0, *some.shape))
    _ggml().ggml_quantize_chunk(int(kind), some.ctypes, packed[row:].ctypes, *sizes, None)


@cache
def _ggml() -> Any:
    llamacpp.make_importable()
    from llama_cpp._ctypes_extensions import load_shared_library
    from llama_cpp._ggml import libggml_base_path

    return load_shared_library("ggml-base", libggml_base_path)
