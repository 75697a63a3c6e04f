"""Rules on what no author foresaw. `moves.yaml` lists the moves, and each has one function that settles it."""
