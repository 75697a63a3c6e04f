"""A role-playing game for the terminal, played offline with a small local language model."""

__version__ = "0.1.0"
