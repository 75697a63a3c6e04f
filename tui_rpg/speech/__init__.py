"""The shared kinds of speech and the voices that answer them, as data."""
