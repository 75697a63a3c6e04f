"""A tiny model is converted from the publisher's files on a stand-in hub."""

import json
from dataclasses import replace
from threading import Event

import gguf
import numpy as np
import pytest

from tui_rpg.llm import download
from tui_rpg.llm.catalogue import Entry, Ready, Safetensors
from tui_rpg.llm.fetcher import quantize
from tui_rpg.llm.worker import kernels
from tui_rpg.llm.worker.runtime import Runtime
from tui_rpg.llm.worker.threads import Threads

WIDTH = 256
ROWS = np.repeat(np.arange(WIDTH, dtype=np.float32), WIDTH).reshape(WIDTH, WIDTH) / 1024
"""Each row holds its own number, which shows where it ends up."""
CONFIG = dict.fromkeys(("vocab_size", "hidden_size", "intermediate_size", "max_position_embeddings"), WIDTH) | {
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10000,
    "bos_token_id": 0,
    "eos_token_id": 0,
}


def safetensors(tensors):
    header, data = {}, b""
    for name, tensor in tensors:
        offsets = [len(data), len(data) + 2 * tensor.size]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": tensor.shape, "data_offsets": offsets}
        data += (tensor.view(np.uint32) >> 16).astype("<u2").tobytes()
    index = json.dumps(header).encode()
    return len(index).to_bytes(8, "little") + index + data


def publish(hub, architecture, shards, quantization, template):
    matrices = [f"self_attn.{part}_proj" for part in "qkvo"] + [f"mlp.{part}_proj" for part in ("gate", "up", "down")]
    norm = np.full(WIDTH, 1.5, np.float32)
    layer = dict.fromkeys(matrices, ROWS) | dict.fromkeys(("input_layernorm", "post_attention_layernorm"), norm)
    tensors = [("embed_tokens", ROWS), ("norm", norm)]
    tensors += [(f"layers.{number}.{name}", tensor) for number in (0, 1) for name, tensor in layer.items()]
    weights = {f"model-{number}.safetensors": safetensors(tensors[number::shards]) for number in range(shards)}
    vocabulary = {"vocab": {chr(48 + token): token for token in range(WIDTH)}, "merges": [["a", "b"]]}
    added = [{"id": 0, "content": "<|end|>", "special": True}, {"id": 1, "content": "<think>", "special": False}]
    hub.files = weights | {
        "config.json": json.dumps(CONFIG | {"model_type": architecture}).encode(),
        "tokenizer.json": json.dumps({"model": vocabulary, "added_tokens": added}).encode(),
        template: b'{"chat_template": "{{ messages }}"}' if template.endswith(".json") else b"{{ messages }}",
    }
    size = sum(map(len, hub.files.values()))
    source = Safetensors("maker/source", size, quantization, dict.fromkeys(weights, ""), template=template)
    return Entry("tiny", "Tiny", "", "MIT", 1000, 1, 0, source=source)


def fetched(hub):
    return [call.path.rpartition("/")[2] for call in hub.calls if call.path.startswith("/storage")]


def test_safetensors_are_converted_when_the_ready_file_is_refused(hub):
    entry, seen = publish(hub, "llama", 1, "Q8_0", "tokenizer_config.json"), []
    with pytest.raises(download.Resized, match="refused") as raised:
        download.pull(replace(entry, ready=Ready("maker/ready", "tiny.gguf")), seen.append)
    assert raised.value.entry.download_size == entry.source.size
    assert not seen and {call.method for call in hub.calls} == {"HEAD"}
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(download.pull(raised.value.entry)).tensors}
    assert not entry.workshop.exists()

    def rows(name):
        assert tensors[name].tensor_type == gguf.GGMLQuantizationType.Q8_0
        return (1024 * gguf.dequantize(tensors[name].data, tensors[name].tensor_type)[:, 0]).round().tolist()

    assert rows("blk.0.attn_q.weight")[:4] == rows("blk.1.attn_k.weight")[:4] == [0, 64, 1, 65]
    assert rows("blk.0.attn_v.weight") == pytest.approx(range(WIDTH), abs=1)
    assert set(tensors["output_norm.weight"].data.tolist()) == {1.5}


def test_shards_are_converted_one_at_a_time_and_a_stopped_conversion_goes_on(hub):
    entry, cancel = publish(hub, "smollm3", 2, "Q4_K_M", "chat_template.jinja"), Event()
    first, second = entry.source.shards

    def stop_at_the_second_shard(progress):
        if progress.stage == "downloading" and progress.done > len(hub.files[first]):
            cancel.set()

    hub.files[second] += bytes(len(hub.files[first]))  # so that the first arrives whole, and the second can't
    entry, hub.serves_up_to = replace(entry, quoted=2 * entry.source.size), len(hub.files[first])
    with pytest.raises(download.Cancelled):
        download.pull(entry, stop_at_the_second_shard, cancel)
    assert not entry.installed and not list(entry.workshop.glob(f"*{first}"))

    hub.calls, hub.serves_up_to = [], None
    runtime = Runtime(download.pull(entry), Threads(1), lambda: False)
    assert fetched(hub) == [second]
    runtime.read([5, 6, 7])
    assert runtime.logits().argmax() > 200  # the largest rows win
    assert runtime.chat_template == "{{ messages }}"
    assert [runtime.vocabulary.is_marker(token) for token in range(3)] == [True, True, False]


@pytest.mark.parametrize(("quantization", "k_quant"), [("Q4_K_M", True), ("Q4_0", False)])
def test_only_a_k_quant_on_a_processor_with_vnni_is_left_unpacked(hub, monkeypatch, quantization, k_quant):
    path = download.pull(publish(hub, "llama", 1, quantization, "tokenizer_config.json"))
    for features, suits in (b"AVX512_VNNI = 1", True), (b"AVX2 = 1", False), (b"AVX512_VNNI = 1 | AMX_INT8 = 1", False):
        monkeypatch.setattr(kernels.llama_cpp, "llama_print_system_info", lambda said=features: said)
        assert kernels.quicker_unpacked(path) == (k_quant and suits)


def test_the_mixture_has_as_many_fine_tensors_as_the_ready_file_of_smollm3():
    parts = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
    names = ["token_embd.weight", *(f"blk.{layer}.{part}.weight" for layer in range(36) for part in parts)]
    kinds = [quantize.kind_of(name, "Q4_K_M", 36).name for name in names]
    assert (kinds.count("Q4_K"), kinds.count("Q6_K")) == (216, 37)
