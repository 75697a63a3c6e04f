"""Whether a line is said rather than done, to whom, and what it means."""
