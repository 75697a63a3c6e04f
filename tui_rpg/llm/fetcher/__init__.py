"""The child process that downloads, verifies and converts a model. The game itself never imports this."""
