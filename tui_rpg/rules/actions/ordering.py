"""Telling someone what to do."""

from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering, listeners
from tui_rpg.rules.turn import Action, Failed, Turn


@verb(
    "order",
    past="told {target} to {text}",
    type="talk",
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed",),
    phrase="tell {target} to {text}",
    provokes=True,
)
def order(turn: Turn, action: Action) -> None:
    """`Tom, open the box`. It has no forms, since the parser marks the command with its actor."""
    npc = listeners.listener(turn, action, action.target)
    if answering.raise_topic(turn, action, npc):
        return
    action.past = f"told {action.target} to {action.text}"
    raise Failed(f"{action.target.The} makes no move to do as you say.")
