"""Sets an Owner over a place, and a Questmaker over a quest."""

from collections.abc import Callable, Iterable
from typing import Literal

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Unseen

_STALLED = 35
"""Ticks without progress, after which the Questmaker speaks up."""


def _add(draft: WorldDraft, section: str, part: Unseen, **keys: object) -> str:
    entry = {"name": part.name, "persona": part.persona, "traits": list(part.traits)}
    return draft.add(section, part.name, entry | keys)


def _voice(draft: WorldDraft, id: str, key: str) -> Callable[[str], list[Data]]:
    """Makes the effects that give an omen. The first to be given says whose voice it is."""
    met, entry = f"{id}_met", draft[id]
    said = f"{draft.say(f'common.{key}', name=entry['name'])} {entry['persona']}"
    event = draft.add("events", "presence", {"do": {"if": {"not": {"flag": met}}, "narrate": said, "set": {met: True}}})
    return lambda line: [{"event": event}, {"omen": {id: line}}]


def add_spirit(
    draft: WorldDraft, haunts: Literal["house", "wild"], rooms: Iterable[str], boon: Iterable[Data] = ()
) -> str:
    """It greets whoever comes, answers a prayer, minds what is done there, and gives the boon for a kindness."""
    part = draft.stock.one(draft.kit.spirits, lambda each: each.haunts == haunts)
    tools = ["OWNER_memorize", "OWNER_memorize_dependables", "send_message"]
    cares = ["move", "pray", "steal", "attack", "give"]
    id = _add(draft, "owners", part, watches=list(rooms), cares=cares, threshold=3, tools=tools)
    omen = _voice(draft, id, "spirit")
    draft[id]["reactions"] = [
        {"on": "pray", "once": True, "do": omen(part.prayer)},
        {"on": ["steal", "attack"], "once": True, "do": omen(part.misdeed)},
        {"if": {"did": "kindness"}, "once": True, "do": [*omen(part.kindness), *boon]},
        {"on": "move", "once": True, "do": omen(part.greets)},
    ]
    return id


def add_muse(draft: WorldDraft, quest: str, involves: Iterable[str]) -> str:
    """It marks each step of the quest, and speaks up when the player is getting nowhere."""
    part = draft.stock.one(draft.kit.muses)
    id = _add(draft, "questmakers", part, tools=["give_hint", "send_message"])
    omen = _voice(draft, id, "muse")
    steps = [("started", part.started), *(("advanced", line) for line in part.advanced), ("completed", part.completed)]
    draft[id]["reactions"] = [{"on": step, "once": True, "do": omen(line)} for step, line in steps]
    draft[quest].update(questmaker=id, involves=list(involves))
    nudge = omen(f"{part.stuck} (HINT is free.)")
    draft.add("events", "stalled", {"stalled": _STALLED, "if": {"quest": {quest: "active"}}, "do": nudge})
    return id
