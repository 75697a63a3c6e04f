"""The odds of a social move. They rest on what the player has done and holds, never on what the listener hides."""

from dataclasses import dataclass

from tui_rpg.perception import standing
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import combat, deeds
from tui_rpg.rules.talk import memory, topics
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Move, Stake
from tui_rpg.world.talk_tables import NAMES_GIVEN, WARINESS


@dataclass(frozen=True)
class Terms:
    stats: tuple[str, ...]
    """The first that the world has is rolled."""
    difficulty: int
    leverage: int = 0
    """What winning adds, where the author has set no stake."""
    offence: tuple[str, str, int] | None = None
    """The deed that losing is: its kind, its text and its weight."""


_CHARM = ("charm", "charisma", "perception")
TERMS: dict[Move, Terms] = {
    "bluff": Terms(("charm", "charisma", "stealth"), 9, 2, ("deceit", "tried to fool {npc}", -1)),
    "threaten": Terms(("might",), 9, 4, ("threat", "threatened {npc}", -2)),
    "flatter": Terms(_CHARM, 8),
    "plead": Terms(_CHARM, 9, 1),
    "bribe": Terms(_CHARM, 9, 2, ("bribery", "tried to bribe {npc}", -1)),
    "haggle": Terms(_CHARM, 8),
    "accuse": Terms(("perception",), 10, 2, ("rudeness", "made wild charges against {npc}", -1)),
    "apologise": Terms(_CHARM, 7),
    "promise": Terms(_CHARM, 8, 1),
}
_ON_TRUST = ("bluff", "promise", "plead", "flatter")
_MOST = 3
"""What any one consideration can count for."""


def stat(turn: Turn, move: Move, stake: Stake | None) -> str:
    return (stake and stake.stat) or next(name for name in TERMS[move].stats if name in turn.world.stats)


def difficulty(move: Move, stake: Stake | None) -> int:
    return stake.difficulty if stake and stake.difficulty is not None else TERMS[move].difficulty


def misdeeds(turn: Turn, npc: str) -> list[str]:
    """Those of the player's that they saw or heard of, and that are not forgiven."""
    state = turn.state
    known = (report.deed for report in state.get(t.REPORTS, npc) if not state.get(t.FORGIVEN, report.deed))
    return [key for key in known if (deed := state.get(t.DEEDS, key)) and deed.weight < 0]


def modifiers(turn: Turn, action: Action, npc: str, move: Move, stake: Stake | None) -> dict[str, int]:
    state = turn.state
    forceful = move in ("threaten", "accuse")
    found = {"on their guard": -state.get(WARINESS, npc)}
    if not forceful:
        liking = int(standing.goodwill(state, npc) / 2)
        found["liked" if liking > 0 else "disliked"] = liking
    if move in _ON_TRUST:
        found["what they know of you"] = -len(misdeeds(turn, npc))
    if move == "bluff":
        disguised = deeds.disguised(turn)
        found["disguise"] = 2 * disguised
        found["they know who you are"] = -bool(state.get(NAMES_GIVEN, npc) and not disguised)
    if forceful:
        found["caught in a lie"] = 2 * bool(topics.lies(turn, npc))
        found["evidence"] = 2 * any(npc in turn.world.facts[fact].about for fact in action.meaning.cited)
    if move == "threaten":
        found["armed"] = int(combat.weapon(turn) is not None)
    if move == "bribe":
        found["the sum"] = (action.intent.amount or 1) // (stake.price if stake else 2) - bool(stake)
    if move == "apologise":
        found["much to forgive"] = min(0, 1 - len(misdeeds(turn, npc)) - len(memory.held(turn, npc, "slight")))
    found = {why: max(-_MOST, min(_MOST, amount)) for why, amount in found.items()}
    return found | {each.why: each.add for each in (stake.odds if stake else ()) if holds(state, each.if_)}
