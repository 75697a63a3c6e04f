"""Letting time pass, idly or in prayer."""

from tui_rpg.english import stems
from tui_rpg.perception import names
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Refused, Turn
from tui_rpg.world import tables as t

GROUP = "Daring"
LONGEST_WAIT = 240
_FOR_SOMEONE = 30
"""How long the player waits for a companion who is on an errand."""


@verb(
    "pray",
    "pray|worship|say_a_prayer|offer_a_prayer|kneel_in_prayer",
    "pray|worship at|to|before? TARGET",
    "say|offer|whisper|murmur|mutter a|my little|quick|short|small|silent|quiet? prayer|prayers",
    "say|offer|whisper|murmur a little|quick|short|small|silent|quiet? prayer at|to|before TARGET",
    "pray for|to? TEXT",
    past="prayed[ at {target}]",
    help="pray",
    group=GROUP,
    touches=False,
)
def pray(turn: Turn, action: Action) -> None:
    turn.say("You bow your head and pray.")


@verb(
    "wait",
    "wait|z|linger|idle|pause|stay around|here|put?",
    "do nothing",
    "pass the? time",
    "let some? time pass",
    "stand still",
    "bide my time",
    "wait and see",
    "hang|hold on",
    "wait for TEXT",
    "take my time",
    past="waited",
    help="wait, z, wait ten minutes: let time pass, until something happens",
    group=GROUP,
    roles=("lasting",),
)
def wait(turn: Turn, action: Action) -> None:
    state, asked = turn.state, action.intent.amount
    awaited = [npc for npc, duty in state.rows(t.DUTIES).items() if duty and duty.errand]
    if asked is None and any(action.intent.terms.intersection(stems(names.name(state, npc))) for npc in awaited):
        asked = _FOR_SOMEONE
    if asked is not None and not 0 < asked <= LONGEST_WAIT:
        raise Refused(f"You can wait from 1 to {LONGEST_WAIT} turns at a time.")
    action.ticks = asked or 1
    turn.say("Time passes.")
