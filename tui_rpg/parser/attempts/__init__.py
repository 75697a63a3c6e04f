"""Reads a clause that no verb covers as a move, with its objects, its means and its purpose."""
