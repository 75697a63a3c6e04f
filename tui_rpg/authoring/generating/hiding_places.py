"""Lets a hiding place give up what it holds to any way of looking, and not only to `search`."""

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Place


def open_hiding_places(draft: WorldDraft) -> None:
    things = draft.section("things")
    for room, spot in draft.spots.items():
        place = draft.played_by[room]
        assert isinstance(place, Place)
        held = {id: hidden for id, each in things.items() if (hidden := each.get("hidden", {})).get("near") == spot}
        finds = [_find(id, hidden) for id, hidden in held.items()]
        looked = draft.say("common.rummage", where=place.spot.where)
        draft.extend(spot, "rules", {"id": "opened", "on": ["open", "empty"], "narrate": looked, "do": finds})
        if finds:
            draft.extend(spot, "rules", {"id": "examined", "on": "examine", "when": "after", "do": finds})


def _find(thing: str, hidden: Data) -> Data:
    there = {"all": [{"not": {"seen": thing}}, *filter(None, [hidden.get("if")])]}
    return {"if": there, "narrate": hidden.get("found") or f"You find {{{thing}}}.", "reveal": thing}
