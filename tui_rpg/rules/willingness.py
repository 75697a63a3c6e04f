"""Whether someone will do as they are told. The risk is judged only from what the player knows as well."""

from dataclasses import dataclass
from typing import Literal

from tui_rpg.perception import names, scope, standing
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import combat, orders
from tui_rpg.rules.intents import Command
from tui_rpg.rules.turn import Noun, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.minds import Obedience
from tui_rpg.world.script import Passage

FAVOUR, ERRAND, DANGER, CRIME = 2, 3, 4, 5
"""The attitude that each takes."""
NEVER = 99
_TAKING = ("take", "gather", "steal", "fetch")
_PARTING = ("give", "drop", "put", "fetch", "throw")

Situation = Literal["order_accepted", "order_refused", "order_too_risky"]


@dataclass(frozen=True)
class Verdict:
    situation: Situation
    says: tuple[Passage, ...] = ()
    """The author's words for it."""


def judge(turn: Turn, npc: str, step: Command, room: str | None) -> Verdict:
    """`room` is where it would take them, if away from here."""
    if override := _override(turn, npc, step):
        return Verdict("order_accepted" if override.will == "always" else "order_refused", override.says)
    needed, loyalty = _needed(turn, npc, step, room), _loyalty(turn, npc)
    if loyalty >= needed:
        return Verdict("order_accepted")
    risky = _risk(turn, npc, step, room) > loyalty >= FAVOUR
    return Verdict("order_too_risky" if risky else "order_refused")


def scruple(turn: Turn, npc: str, verb: str, target: Noun) -> str:
    """Why they stop short on finding that a thing is someone's. Empty if they don't."""
    if verb not in _TAKING or not target.thing or turn.state.get(t.OWNER, target.id) in (None, npc):
        return ""
    override = _override(turn, npc, Command(verb, target.id)) or _override(turn, npc, Command("fetch", target.id))
    willing = override.will == "always" if override else _loyalty(turn, npc) >= CRIME
    return "" if willing else f"{target.is_} the property of someone else."


def _override(turn: Turn, npc: str, step: Command) -> Obedience | None:
    for each in turn.world.npcs[npc].obeys:
        objects = [names.handle(turn.state, id) for id in each.object]
        if orders.fits(step, each.verb, objects) and holds(turn.state, each.if_):
            return each
    return None


def _loyalty(turn: Turn, npc: str) -> int:
    state = turn.state
    goodwill = standing.goodwill(state, npc)
    if state.get(t.BEHAVIOUR, npc) == "hostile":
        return -NEVER
    return max(ERRAND, goodwill + 1) if scope.companion(state, npc) and goodwill >= 0 else goodwill


def _needed(turn: Turn, npc: str, step: Command, room: str | None) -> int:
    state, target = turn.state, names.real(turn.state, step.target or "")
    if step.verb in _PARTING and target in turn.world.things and state.get(t.OWNER, target) == npc:
        return NEVER if target in scope.perceived(state) else ERRAND
    if step.verb in ("wait", "dismiss") and scope.companion(state, npc) and not room:
        return -5
    leaving = room or step.verb in (*orders.DUTIES, "go")
    effort = FAVOUR if not leaving else CRIME if _has_a_post(turn, npc) else ERRAND
    return max(effort, _risk(turn, npc, step, room))


def _risk(turn: Turn, npc: str, step: Command, room: str | None) -> int:
    state, target = turn.state, names.real(turn.state, step.target or "")
    if step.verb in ("attack", "defend") and combat.spent(turn, npc):
        return NEVER
    if step.verb == "attack" and target in (npc, PLAYER):
        return NEVER
    foe = {"attack": target, "throw": names.real(state, step.second or "")}.get(step.verb, "")
    if foe in turn.world.npcs:
        innocent = turn.world.npcs[foe].speaks and state.get(t.BEHAVIOUR, foe) != "hostile"
        return CRIME if innocent else DANGER
    in_sight = target in turn.world.things and target in scope.perceived(state)
    if step.verb == "steal" or (step.verb in _TAKING and in_sight and state.get(t.OWNER, target) not in (None, npc)):
        return CRIME
    feared = (id for id, opinion in state.rows(t.OPINIONS).items() if opinion == -5)
    return DANGER if step.verb == "defend" or (room and any(state.get(t.SEEN, id) == room for id in feared)) else 0


def _has_a_post(turn: Turn, npc: str) -> bool:
    """They guard a way, keep a shop or have rounds to make, which they leave only for someone they are devoted to."""
    state, world = turn.state, turn.world
    if scope.companion(state, npc):
        return False
    guards = any(exit.guard == npc for exit in world.rooms[state.here].exits.values())
    sells = any(
        id in world.things and world.things[id].price is not None and state.get(t.OWNER, id) == npc
        for id in scope.perceived(state)
    )
    return guards or sells or bool(world.npcs[npc].schedule) or state.get(t.BEHAVIOUR, npc) == "stay"
