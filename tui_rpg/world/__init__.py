"""What a world is, how it is loaded, and the state of a game in it. No rules."""
