"""The child process that runs llama.cpp. The game itself never imports this."""

from tui_rpg.llm import llamacpp

llamacpp.make_importable()
