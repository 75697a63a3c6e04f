"""Runs a game: turns, undo and bookmarks, and the model's work between turns. Front ends use only this."""
