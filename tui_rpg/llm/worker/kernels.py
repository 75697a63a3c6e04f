"""Which of llama.cpp's two ways of multiplying on a CPU suits this file and this processor."""

import ctypes
from pathlib import Path

import llama_cpp

NO_DEVICES = (ctypes.c_void_p * 1)()
_TILED = (llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_S, llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M)


def quicker_unpacked(path: Path) -> bool:
    """llama.cpp repacks weights for the CPU as it loads them, which keeps them from its tiled kernel.

    With AVX-512 VNNI, that kernel is much the quicker at reading a prompt. With AVX2 alone it is not, and a
    processor with AMX has a packing of its own.
    """
    features = llama_cpp.llama_print_system_info()
    return b"AVX512_VNNI = 1" in features and b"AMX" not in features and _file_type(path) in _TILED


def _file_type(path: Path) -> int | None:
    options = llama_cpp.llama_model_default_params()
    options.vocab_only, options.n_gpu_layers, options.devices = True, 0, ctypes.addressof(NO_DEVICES)
    if not (model := llama_cpp.llama_model_load_from_file(bytes(path), options)):
        return None
    text = ctypes.create_string_buffer(16)
    llama_cpp.llama_model_meta_val_str(model, b"general.file_type", text, len(text))
    llama_cpp.llama_model_free(model)
    return int(text.value) if text.value.isdigit() else None
