"""llama-bench's method on the game's own build of llama.cpp: a bare loop, with no sampling, pipe or tuning.

A packaged llama-bench may be built for other processors, and then says little about the game's overhead.
Arguments: the file, threads, and tokens to start after, to read and to write. Prints the two rates as JSON.
"""

import json
import sys
import time

from llama_cpp import Llama

from tui_rpg.llm import machine


def main(path: str, threads: int, depth: int, to_read: int, to_write: int) -> None:
    layers = 0 if machine.is_intel_mac() else -1
    model = Llama(
        path,
        n_ctx=depth + to_read + to_write,
        n_threads=threads,
        n_threads_batch=threads,
        n_gpu_layers=layers,
        verbose=False,
    )

    def rate(batches: list[list[int]]) -> float:
        model.n_tokens = depth  # forgets what came after
        started = time.perf_counter()
        for batch in batches:
            model.eval(batch)
        return sum(map(len, batches)) / (time.perf_counter() - started)

    tokens = [index % model.n_vocab() for index in range(300, 300 + max(depth, to_read, to_write))]
    model.eval(tokens[: depth or 8])  # which also brings the weights into memory
    print(json.dumps([rate([tokens[:to_read]]), rate([[token] for token in tokens[:to_write]])]))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
