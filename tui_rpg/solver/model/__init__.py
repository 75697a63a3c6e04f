"""A world as a graph of what can lead to what. It is an optimist, so what it fails to reach, no player can."""
