"""Accounts of an action that is over: for the protocol, for onlookers' buffers and for the narrator."""

import re
from dataclasses import dataclass

from tui_rpg.perception import serializer
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message

_SKETCH = 10
"""Authored text of fewer words than this is a sketch, which the narrator may fill in."""
_PAGEFUL = 80
"""A turn of this many words needs no more, unless the player asked to look."""
_PICTURE = 25
"""Nor does a room that is described in this many."""


@dataclass(frozen=True)
class Performed:
    """What a command was taken to mean, with its entities as the serializer gives them afterwards."""

    verb: str
    target: str | None
    success: bool
    talk: bool = False
    topic: str | None = None
    entities: tuple[EntityView, ...] = ()


def cue(turn: Turn, performed: Performed, deed: str, outcome: str, repeats: int) -> NarrationCue:
    state = turn.state
    story = [message for message in turn.messages if message.type not in ("roll", "system")]
    shown = "\n".join(message.content for message in story)
    seed = dice.number(state.seed, "narration", state.get(t.TICK)) % 2**31
    last = story[-1] if story else None
    # The engine's own account of a ruling or a fight may run on for several sentences, and is no punchline.
    stock = last and last.type == "narrative" and not any(text in last.content for text in turn.authored if text)
    followed = last is not None and last.type != "room" and last.content != outcome and not stock
    authored = (*turn.authored, *(entity.description for entity in performed.entities if entity.kind != "room"))
    written = any(text in outcome and len(text.split()) >= _SKETCH for text in authored)
    rounded = followed or (written and bool(story) and story[-1].type != "room")
    view = serializer.view(state)
    pictured = view.room.description in shown and len(view.room.description.split()) >= _PICTURE
    rounded = rounded or (performed.verb != "look" and (pictured or len(shown.split()) >= _PAGEFUL))
    return NarrationCue(
        performed.verb, performed.success, deed, outcome, shown, performed.entities, view, repeats, seed, rounded
    )


def prose(message: Message) -> str:
    """What it tells of the action or the room, if anything."""
    payload = message.payload or {}
    if message.type == "room":
        return str(payload["description"])
    return message.content if message.type == "narrative" and not payload.get("aside") else ""


def past(action: Action, success: bool, words: str) -> str:
    """The action in the past tense, with no subject."""
    if action.past:
        return action.past
    slots = {"target": str(action.object or ""), "second": str(action.second or ""), "text": words}
    template = action.verb.past or f"tried to {action.verb.name.replace('_', ' ')}[ {{target}}]"
    if not action.meaning.terse:  # said whole, and not the name of a subject
        template = template.replace("about {text}", '"{text}"')
    if not success:
        template = f"tried and failed to {action.verb.name.replace('_', ' ')}[ {{target}}]"

    def optional(part: re.Match[str]) -> str:
        return part[1] if all(slots[name] for name in re.findall(r"\{(\w+)\}", part[1])) else ""

    return " ".join(re.sub(r"\[(.*?)\]", optional, template).format(**slots).split())
