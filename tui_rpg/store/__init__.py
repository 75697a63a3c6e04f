"""Saves: one SQLite file a game, through peewee. No game rules."""
