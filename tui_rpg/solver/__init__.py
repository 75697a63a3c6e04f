"""Finds ways through a world: a hopeful model of it proposes moves, and the real engine plays them."""
