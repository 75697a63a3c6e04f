"""Turns typed lines into intents. It sees views and grammars, never the state, so it can't spoil."""
