"""The screens around a game: title, worlds, character, saves, models, settings and help."""
