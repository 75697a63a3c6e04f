"""Turns typed lines into commands. It sees views and grammars, never the state, so it can't spoil."""
