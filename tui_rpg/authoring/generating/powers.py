"""Sets an Owner over a place, and a Questmaker over a quest."""

from collections.abc import Iterable
from typing import Literal

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Unseen

_STALLED = 35
"""Ticks without progress, after which the Questmaker speaks up."""


def _entry(part: Unseen) -> Data:
    return {"name": part.name, "persona": part.persona, "traits": list(part.traits)}


def add_spirit(
    draft: WorldDraft, haunts: Literal["house", "wild"], rooms: Iterable[str], boon: Iterable[Data] = ()
) -> str:
    """It greets whoever comes, answers a prayer, minds what is done there, and gives the boon for a kindness."""
    part = draft.stock.one(draft.kit.spirits, lambda each: each.haunts == haunts)
    reactions = [
        {"on": "pray", "once": True, "says": part.prayer},
        {"on": ["steal", "attack"], "once": True, "says": part.misdeed},
        {"if": {"did": "kindness"}, "once": True, "says": part.kindness, "do": list(boon)},
        {"on": "move", "once": True, "says": part.greets},
    ]
    tools = ["OWNER_memorize", "OWNER_memorize_dependables", "send_message"]
    keys = {"watches": list(rooms), "cares": ["move", "pray", "steal", "attack", "give"], "threshold": 3}
    return draft.add("owners", part.name, _entry(part) | keys | {"tools": tools, "reactions": reactions})


def add_muse(draft: WorldDraft, quest: str, involves: Iterable[str]) -> str:
    """It marks each step of the quest, and speaks up when the player is getting nowhere."""
    part = draft.stock.one(draft.kit.muses)
    steps = [("started", part.started), *(("advanced", line) for line in part.advanced), ("completed", part.completed)]
    reactions = [{"on": step, "once": True, "says": line} for step, line in steps]
    id = draft.add(
        "questmakers", part.name, _entry(part) | {"tools": ["give_hint", "send_message"], "reactions": reactions}
    )
    draft[quest].update(questmaker=id, involves=list(involves))
    nudge = {"omen": {id: f"{part.stuck} (HINT is free.)"}}
    draft.add("events", "stalled", {"stalled": _STALLED, "if": {"quest": {quest: "active"}}, "do": nudge})
    return id
