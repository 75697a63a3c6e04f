"""Simulates nights until one leaves evidence that makes a fair puzzle."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from random import Random

from tui_rpg.authoring.generating.mystery.deduction import Reasoner
from tui_rpg.authoring.generating.mystery.evidence import Evidence, Statement, Visit, derive
from tui_rpg.authoring.generating.mystery.night import FloorPlan, Implausible, Night, Twist, simulate
from tui_rpg.authoring.generating.stock import Misfit

_MOST_NIGHTS = 3000
_MOST_MARKS = 4
_MISDIRECTIONS: tuple[Twist, ...] = ("moved", "faked", "planted")


def set_puzzle(rng: Random, layout: FloorPlan, suspects: Sequence[str]) -> tuple[Night, list[Evidence]]:
    """The more suspects, the more twists, and the more rooms' marks it may take to tell them apart."""
    twists: Collection[Twist] = [rng.choice(_MISDIRECTIONS)]
    if rng.random() < 0.25 * (len(suspects) - 2):
        twists = [*twists, "shielded"] if rng.random() < 0.5 * (len(suspects) - 3) else ["shielded"]
    deep = len(suspects) > 3 and rng.random() < 0.75
    for _ in range(_MOST_NIGHTS):
        with suppress(Implausible):
            night = simulate(rng, layout, suspects, twists)
            if _is_believable(night) and _is_fair(night, evidence := derive(rng, night), deep):
                return night, evidence
    raise Misfit("no night in this house makes a fair puzzle")


def _is_believable(night: Night) -> bool:
    """And the killer is not simply the dirtiest."""
    most = max(len(night.marks(who)) for who in night.innocents)
    alibi = "faked" not in night.twists or set(night.company(night.culprit, night.other_hour)) - set(night.covers)
    return bool(alibi) and len(night.marks(night.culprit)) <= most <= _MOST_MARKS


def _is_fair(night: Night, evidence: Sequence[Evidence], deep: bool) -> bool:
    def left(without: Callable[[Evidence], bool]) -> list[str]:
        return Reasoner(night.where, (each for each in evidence if not without(each))).remaining()

    def needed(without: Callable[[Evidence], bool]) -> bool:
        return len(left(without)) > 1

    def not_enough(room: str) -> bool:
        return needed(lambda each: isinstance(each, Visit) and each.room != room)

    return (
        left(lambda _: False) == [night.culprit]
        and needed(lambda each: isinstance(each, Statement))
        and needed(lambda each: isinstance(each, Visit))
        and (not deep or all(map(not_enough, night.calls.values())))
        and (
            len(night.calls) == 2  # a twist that adds a room must matter
            or needed(lambda each: isinstance(each, Visit) and each.purpose in ("kill", "pick_up"))
        )
    )
