"""Widgets and typesetting that several screens share."""
