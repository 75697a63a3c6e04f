"""An order as the parser reads it, and what an author's `verb` and `object` make of one."""

from collections.abc import Sequence
from dataclasses import dataclass

from tui_rpg.rules.intents import Command, Intent, Speech
from tui_rpg.world.fields import ANY

DUTIES = ("follow", "wait", "guard", "defend", "dismiss")
"""The orders that last until the next."""
ORDER_VERBS = (*DUTIES, "fetch", "return")
_ALSO = {"go_to": "go", "defend": "guard", "fetch": "take", "steal": "take", "gather": "take"}


@dataclass(frozen=True)
class Instruction(Command):
    """One step of an order. Its objects may be things that are only remembered."""

    place: str | None = None
    """The room that the player named for it."""


@dataclass(frozen=True)
class Order(Speech):
    later: tuple[Command, ...] = ()
    """The steps after the first."""


def steps(intent: Intent) -> tuple[Command, ...]:
    if not (isinstance(intent, Speech) and intent.order):
        return ()
    return (intent.order, *(intent.later if isinstance(intent, Order) else ()))


def place(step: Command) -> str | None:
    return step.place if isinstance(step, Instruction) else None


def fits(step: Command, verbs: Sequence[str], objects: Sequence[str]) -> bool:
    named = {step.target, step.second, place(step), step.target and ANY}
    return (not verbs or step.verb in verbs or _ALSO.get(step.verb) in verbs) and (
        not objects or not named.isdisjoint(objects)
    )
