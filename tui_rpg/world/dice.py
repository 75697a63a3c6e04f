"""Chance with no shared stream: each draw depends only on the seed and on what it is for.

So undoing and waiting reroll nothing, and a hidden thing that draws a number changes nothing that the player sees.
"""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def number(seed: int, *purpose: object) -> int:
    """A number below 2**63 that is the same on every machine and version of Python."""
    key = "\0".join(map(str, (seed, *purpose))).encode("utf-8", "replace")
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest()) >> 1


def two_dice(seed: int, *purpose: object) -> tuple[int, int]:
    draw = number(seed, *purpose)
    return draw % 6 + 1, draw // 6 % 6 + 1


def pick(options: Sequence[T], seed: int, *purpose: object) -> T:
    return options[number(seed, *purpose) % len(options)]


def shuffled(items: Sequence[T], seed: int, *purpose: object) -> tuple[T, ...]:
    """A shuffled copy."""
    if len(items) < 2:
        return tuple(items)
    pool, result, draw = list(items), [], 0
    while pool:
        if draw < len(pool) * 1024:
            draw = number(seed, *purpose, len(pool))
        draw, place = divmod(draw, len(pool))
        result.append(pool.pop(place))
    return tuple(result)
