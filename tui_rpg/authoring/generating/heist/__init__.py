"""A heist: layers of defence round a prize, each with a stealthy, a social and a forceful answer."""
