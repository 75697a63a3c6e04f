"""Rolls of two dice, shown to the player."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tui_rpg.english import capital
from tui_rpg.perception import scope
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import two_dice
from tui_rpg.world.fields import PLAYER

Result = Literal["success", "cost", "failure"]
NEAR_MISS = 2
_WORDS = {"success": "success", "cost": "success at a cost", "failure": "failure"}


@dataclass(frozen=True)
class Roll:
    stat: str
    dice: tuple[int, int]
    modifiers: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(amount for _, amount in self.modifiers)


def gear(turn: Turn, whose: str | None = None) -> list[str]:
    """The things that count for the actor: worn if they can be, and otherwise at hand."""
    state, things = turn.state, turn.world.things
    at_hand = scope.exposed(state, whose or turn.actor)
    return [id for id in at_hand if id in things and state.get(t.WORN, id) == things[id].wearable]


def roll(turn: Turn, stat: str, purpose: str, modifiers: Mapping[str, int] | None = None) -> Roll:
    """Keyed by its purpose and by how often that was tried, so that only trying again rolls again."""
    purpose = purpose if turn.actor == PLAYER else f"{turn.actor}/{purpose}"
    dice = two_dice(turn.state.seed, stat, purpose, turn.count(t.ROLLS, stat, purpose))
    return rolled(turn, stat, dice, modifiers)


def rolled(turn: Turn, stat: str, dice: tuple[int, int], modifiers: Mapping[str, int] | None = None) -> Roll:
    parts = {stat: turn.state.get(t.STATS, stat) if turn.actor == PLAYER else 0}
    parts |= {turn.world.things[id].name: turn.world.things[id].bonus.get(stat, 0) for id in gear(turn)}
    return Roll(stat, dice, tuple((why, amount) for why, amount in (parts | dict(modifiers or {})).items() if amount))


def show(
    turn: Turn, rolled: Roll, difficulty: int | None = None, result: Result | None = None, odds: int | None = None
) -> None:
    """Without a difficulty, the roll says nothing of whether there was anything to find. Only the player's show."""
    if turn.actor != PLAYER:
        return
    extras = "".join(f" {'+' if amount > 0 else '-'} {abs(amount)} {why}" for why, amount in rolled.modifiers)
    text = f"{capital(rolled.stat)}: {rolled.dice[0]} + {rolled.dice[1]}{extras} = {rolled.total}"
    payload = {"stat": rolled.stat, "dice": list(rolled.dice), "bonus": rolled.total - sum(rolled.dice)}
    if difficulty is not None and result:
        text += f", against {difficulty}{'' if odds is None else f' (odds {odds}%)'}: {_WORDS[result]}"
        payload |= {"difficulty": difficulty, "result": result} | ({} if odds is None else {"odds": odds})
    turn.say(text + ".", "roll", total=rolled.total, **payload)


def check(
    turn: Turn,
    stat: str,
    purpose: str,
    difficulty: int,
    margin: int | None = NEAR_MISS,
    modifiers: Mapping[str, int] | None = None,
) -> Result:
    """An open check. A miss by no more than `margin`, or by anything if that is None, succeeds at a cost."""
    rolled = roll(turn, stat, purpose, modifiers)
    short = difficulty - rolled.total
    result: Result = "success" if short <= 0 else "cost" if margin is None or short <= margin else "failure"
    show(turn, rolled, difficulty, result)
    return result
