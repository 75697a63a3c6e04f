"""The child process that runs llama.cpp. The game itself never imports this."""
