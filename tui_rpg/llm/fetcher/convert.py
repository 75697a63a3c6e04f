"""Writes a GGUF file from quantized tensors, and the publisher's description of the model."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from tui_rpg.llm.download import DownloadProgress, Report
from tui_rpg.llm.fetcher import quantize
from tui_rpg.llm.fetcher.quantize import Config

_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}
"""llama.cpp's names for the ways that SmolLM2 and SmolLM3 split text into words."""


def describe(
    target: Path, title: str, quantization: str, config: Config, tokenizer: Path, chat: Path
) -> gguf.GGUFWriter:
    """`chat` is the chat template, or the JSON file that holds it."""
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_name(title)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, json.loads(tokenizer.read_bytes()))
    template = chat.read_text("utf-8")
    writer.add_chat_template(json.loads(template)["chat_template"] if chat.suffix == ".json" else template)
    return writer


def write(writer: gguf.GGUFWriter, folders: Sequence[Path], report: Report) -> None:
    """Only one tensor is in memory at a time."""
    tensors = [tensor for folder in folders for tensor in quantize.tensors(folder)]
    for name, kind, path in tensors:
        data = np.load(path, mmap_mode="r")
        writer.add_tensor_info(name, data.shape, data.dtype, data.nbytes, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, (_, _, path) in enumerate(tensors, 1):
        writer.write_tensor_data(np.load(path))
        report(DownloadProgress("writing", done, len(tensors)))
    writer.close()


def _describe_network(writer: gguf.GGUFWriter, config: Config) -> None:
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


def _describe_tokenizer(writer: gguf.GGUFWriter, config: Config, tokenizer: dict[str, Any]) -> None:
    texts = {token: text for text, token in tokenizer["model"]["vocab"].items()}
    texts |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    kinds = {
        added["id"]: gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        for added in tokenizer["added_tokens"]
    }
    tokens = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list([texts[token] for token in tokens])
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
