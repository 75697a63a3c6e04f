"""Turns SmolLM2's safetensors into a quantized GGUF file, a tensor at a time and without PyTorch."""

import ctypes
import json
import math
import re
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from tui_rpg import paths
from tui_rpg.llm import llamacpp, machine
from tui_rpg.llm.download import DownloadError, DownloadProgress, Report


def to_gguf(
    weights: Path, config_file: Path, tokenizer: Path, tokenizer_config: Path, target: Path, title: str, report: Report
) -> None:
    """Matrices stay in bfloat16, which llama.cpp quantizes from directly, so nothing is lost or widened."""
    config = json.loads(config_file.read_bytes())
    with weights.open("rb") as file:
        tensors = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
        tensors.pop("__metadata__", None)
        if config.get("model_type") != "llama" or any(tensor["dtype"] != "BF16" for tensor in tensors.values()):
            raise DownloadError("only Llama models in bfloat16 can be converted.")

        writer = gguf.GGUFWriter(target, "llama")
        writer.add_name(title)
        _describe_network(writer, config)
        _describe_tokenizer(writer, config, json.loads(tokenizer.read_bytes()))
        writer.add_chat_template(json.loads(tokenizer_config.read_bytes())["chat_template"])
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        for name, tensor in tensors.items():
            shape = tensor["shape"]
            kind, width = (gguf.GGMLQuantizationType.BF16, 2) if len(shape) > 1 else (gguf.GGMLQuantizationType.F32, 4)
            renamed = names.get_name(name, try_suffixes=[".weight"])
            if renamed is None:
                raise DownloadError(f"its tensor {name} is of an unknown kind.")
            writer.add_tensor_info(renamed, shape, np.dtype(f"float{width * 8}"), math.prod(shape) * width, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()

        for done, (name, tensor) in enumerate(tensors.items(), 1):
            begin, end = tensor["data_offsets"]
            file.seek(start + begin)
            data = np.frombuffer(file.read(end - begin), "<u2").reshape(tensor["shape"])
            writer.write_tensor_data(_arranged(name, data, config))
            report(DownloadProgress("converting", done, len(tensors)))
        writer.close()


def quantize(source: Path, target: Path, quantization: str, report: Report) -> None:
    llamacpp.make_importable()
    import llama_cpp

    def on_log(_level: int, text: bytes, _data: object) -> None:
        # The log is the only sign of progress that llama.cpp gives.
        if counted := re.match(rb"\[\s*(\d+)/\s*(\d+)\]", text):
            report(DownloadProgress("quantizing", int(counted[1]), int(counted[2])))
        elif b"fail" in text or b"error" in text:
            sys.stderr.write(text.decode("ascii", "replace"))

    callback = llama_cpp.llama_log_callback(on_log)
    llama_cpp.llama_log_set(callback, ctypes.c_void_p())
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    options.nthread = machine.cores()
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.pointer(options)):
        source.unlink()  # it may be the cause, and would then fail every later attempt too
        raise DownloadError(f"quantizing failed; see {paths.log()}")


def _arranged(name: str, data: NDArray[np.uint16], config: dict[str, Any]) -> NDArray[Any]:
    if data.ndim == 1:  # llama.cpp wants norms in float32, of which bfloat16 is the upper half
        return (data.astype(np.uint32) << 16).view(np.float32)
    for projection, heads in (("q_proj", "num_attention_heads"), ("k_proj", "num_key_value_heads")):
        if projection in name:  # its rotary embedding pairs neighbouring rows, not the two halves of a head
            return data.reshape(config[heads], 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
    return data


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_BF16)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    texts = {token: text for text, token in tokenizer["model"]["vocab"].items()}
    texts |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    controls = {added["id"] for added in tokenizer["added_tokens"] if added["special"]}
    tokens = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([texts[token] for token in tokens])
    writer.add_token_types([gguf.TokenType.CONTROL if token in controls else gguf.TokenType.NORMAL for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
