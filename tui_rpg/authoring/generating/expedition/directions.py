"""The way into the sanctum, of which each region holds one part."""

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.gear import hiding
from tui_rpg.authoring.generating.expedition.journey import Journey, hurt
from tui_rpg.authoring.generating.expedition.shapes import shape

FOUND: Data = {"flag": "way_found"}


def directions(journey: Journey) -> None:
    draft, rng = journey.draft, journey.draft.rng
    slots = hiding(journey, journey.threshold)
    steps = rng.sample(["part_count", "part_hand", "part_false"], len(journey.regions) - 2)
    for region, key in zip(journey.regions, [*steps[:1], "part_place", *steps[1:], "part_spot"], strict=True):
        text = journey.say(key, **slots, hand=rng.choice(("left", "right")), count=journey.say("number"))
        region.part = draft.fact("directions", text, aliases=["directions"])
        shape(journey, region)
    parts = [region.part for region in journey.regions]
    journey.way = draft.fact("way", journey.say("way_known", **slots), deduced_from=parts)
    _threshold(journey, slots)


def _threshold(journey: Journey, slots: dict[str, str]) -> None:
    draft, room = journey.draft, journey.threshold
    way, spot = draft.chart.way(room, journey.sanctum), draft.spots[room]
    ready = {"knows": journey.way, "not": FOUND}
    opens = {"narrate": journey.say("way_opens", way=way, **slots), "set": {"way_found": True}, "xp": 3}
    follows = {"if": ready, "do": {"event": journey.event("opening", None, opens)}}
    draft.extend(spot, "rules", {"on": ["search", "examine", "look_in", "open", "push", "pull", "use"]} | follows)
    draft.extend(room, "rules", {"on": ["search", "retrace"]} | follows)
    words = ["follow the directions", "follow directions", "use the directions", "use directions"]
    reply = journey.say("not_here")
    draft.section("verbs")["retrace"] = {"words": words, "takes": "nothing", "reply": reply, "past": "paced about"}
    journey.event("at_threshold", ready | {"at": room}, {"narrate": journey.say("threshold", **slots)})
    partly = {"if": {"knows": journey.regions[1].part, "not": {"knows": journey.way}}, "also": True}
    opened = {"if": FOUND, "also": True, "text": journey.say("way_open", way=way)}
    draft[room]["description"] = [draft[room]["description"], partly | {"text": journey.say("too_little")}, opened]
    draft.chart.exit(room, journey.sanctum)["shown_if"] = FOUND
    first = {"not": {"visited": journey.sanctum}}
    draft.chart.exit(room, journey.sanctum)["travel"] = [
        {"if": first | {"has": journey.light}, "text": journey.say("lit", light=journey.the(journey.light))},
        {"if": first, "text": journey.say("unlit")},
    ]
    draft.extend(journey.sanctum, "first", {"if": {"not": {"has": journey.light}}, "then": [hurt(2)]})
