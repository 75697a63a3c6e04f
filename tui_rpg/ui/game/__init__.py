"""The screen on which a story is played, and what opens over it."""
