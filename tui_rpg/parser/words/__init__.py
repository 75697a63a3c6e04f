"""The first stage: a line into words, with slips corrected."""
