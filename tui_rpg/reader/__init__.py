"""The reader: compares a line with example phrasings, by meaning if the encoder is there and otherwise by words."""
