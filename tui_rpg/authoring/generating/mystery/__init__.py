"""A murder: a night is simulated, evidence is derived from it, and only then is any of it put into words."""
