"""Letting time pass, idly or in prayer."""

from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Turn

GROUP = "Daring"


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
    help="wait, z: let a moment pass",
    group=GROUP,
    roles=("lasting",),
)
def wait(turn: Turn, action: Action) -> None:
    turn.say("Time passes.")
