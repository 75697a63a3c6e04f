"""The screen that tunes scores, thresholds, monitored rooms and personas, for a world or a running game."""
