"""The ways out of a room."""

_PAIRS = (
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
)
DIRECTIONS = tuple(way for pair in _PAIRS for way in pair)
OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
ABBREVIATIONS = {
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
    "ne": "northeast",
    "nw": "northwest",
    "se": "southeast",
    "sw": "southwest",
    "u": "up",
    "d": "down",
    "inside": "in",
    "outside": "out",
    "upstairs": "up",
    "downstairs": "down",
}
_TOWARDS = {"up": "above", "down": "below", "in": "inside", "out": "outside"}


def direction(word: str) -> str | None:
    """The full name of a direction written as `North`, `n` or `north-east`."""
    plain = word.lower().replace("-", "").replace(" ", "").replace("_", "")
    return plain if plain in OPPOSITE else ABBREVIATIONS.get(plain)


def towards(way: str) -> str:
    """`to the north`, `above`."""
    return _TOWARDS.get(way, f"to the {way}")


def coming_from(way: str) -> str:
    """`from the north`, `from above`."""
    return f"from {_TOWARDS.get(way, f'the {way}')}"
