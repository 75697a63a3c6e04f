"""Lets a hiding place give up what it holds to any way of looking, and not only to `search`."""

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Place
from tui_rpg.english import STOP_WORDS, words


def open_hiding_places(draft: WorldDraft) -> None:
    things, nothing = draft.section("things"), draft.say("common.bare")
    for room, spot in draft.spots.items():
        place = draft.played_by[room]
        assert isinstance(place, Place)
        held = {id: hidden for id, each in things.items() if (hidden := each.get("hidden", {})).get("near") == spot}
        finds = [_find(id, hidden) for id, hidden in held.items()]
        looked = draft.say("common.rummage", where=place.spot.where)
        verbs = ["open", "empty", "pull", "reach", "push", "take", "dig", "shake"]
        bare: Data = {"narrate": nothing}
        if finds:
            bare["if"] = {"not": [each["if"] for each in finds]}
        draft.extend(spot, "rules", {"id": "opened", "on": verbs, "narrate": looked, "do": [bare, *finds]})
        # `In the griffin's beak` sends the player to the beak.
        nook, taken = (
            words(place.spot.where)[-1],
            words(" ".join((place.spot.name, *place.spot.aliases, *place.details))),
        )
        if nook not in (*taken, *STOP_WORDS):
            draft.extend(spot, "aliases", nook)
        if finds:
            draft.extend(spot, "rules", {"id": "examined", "on": "examine", "when": "after", "do": finds})


def _find(thing: str, hidden: Data) -> Data:
    there = {"all": [{"not": {"seen": thing}}, *filter(None, [hidden.get("if")])]}
    return {"if": there, "narrate": hidden.get("found") or f"You find {{{thing}}}.", "reveal": thing}
