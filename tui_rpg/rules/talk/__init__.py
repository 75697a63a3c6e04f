"""Answering speech. The parser has said what a line means, and the rules choose written words for the reply."""
