"""The way into the sanctum, of which each region holds one part: a local knows it, and it is written down."""

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.gear import hiding
from tui_rpg.authoring.generating.expedition.journey import JOINED, Journey, Region, hurt

FOUND: Data = {"flag": "way_found"}
_FEE = 4
_SWAYING = ["bluff", "plead", "threaten", "promise", "bribe", "flatter"]
_WORDS = ["directions", "way in", "way", "route", "entrance", "your part"]
_ASKS = ["Do you know the way?", "How do I get there?", "Can you give me directions?", "Tell me what you know."]


def directions(journey: Journey) -> None:
    draft, rng = journey.draft, journey.draft.rng
    slots = hiding(journey, journey.threshold)
    steps = rng.sample(["part_count", "part_hand", "part_false"], len(journey.regions) - 2)
    for region, key in zip(journey.regions, [*steps[:1], "part_place", *steps[1:], "part_spot"], strict=True):
        text = journey.say(key, **slots, hand=rng.choice(("left", "right")), count=journey.say("number"))
        region.part = draft.fact("directions", text, aliases=["directions"])
        _keeper(journey, region, text)
        _notes(journey, region, text)
    parts = [region.part for region in journey.regions]
    journey.way = draft.fact("way", journey.say("way_known", **slots), deduced_from=parts)
    _threshold(journey, slots)


def _keeper(journey: Journey, region: Region, text: str) -> None:
    """They tell a friend, or whoever pays or sways them."""
    draft, who, other = journey.draft, region.keeper, region.locals[1]
    unknown, says = {"not": {"knows": region.part}}, f"{journey.voiced(who, 'confides')} {text}"
    draft.add("events", f"told_{who.id}", {"do": [{"if": unknown, "say": {who.id: says}, "learn": region.part}]})
    deep = journey.regions[-1].terrain.name
    words = [*_WORDS, *journey.called(journey.sanctum), *[deep] * (region is not journey.regions[-1])]
    asks = [
        *_ASKS,
        f"Do you know the way to {deep}?",
        f"Where is {journey.the(journey.sanctum)}?",
        f"How do I find {journey.the(journey.sanctum)}?",
    ]
    keys = {"label": "the directions", "asks": asks}
    journey.topic(who, words, text, if_={"knows": region.part}, **keys)
    refuses = (
        f"{journey.voiced(who, 'withholds')} {who.part.want.asks} {journey.say('or_pay', price=journey.sum(_FEE))}"
    )
    journey.topic(who, words, says, if_=unknown, min_attitude=2, refuses=refuses, reveals=region.part, **keys)
    odds = [{"if": JOINED | {"here": journey.companion.id}, "add": 1, "why": journey.companion.name}]
    won = {"says": says, "reveals": region.part}
    stake = {"on": _SWAYING, "if": unknown, "difficulty": 10, "price": 2, "odds": odds, "won": won}
    draft.extend(who.id, "stakes", stake)
    paid = [{"money": -_FEE}, {"event": f"told_{who.id}"}]
    short = journey.say("toll_short", price=journey.sum(_FEE), **who.slots)
    draft.extend(who.id, "rules", {"on": "pay", "if": unknown | {"money": f"{_FEE}+"}, "do": paid})
    draft.extend(who.id, "rules", {"on": "pay", "if": unknown, "refuse": short})
    slots = who.slots | hiding(journey, region.cache) | {"post": journey.the(region.post)}
    pointer = f"{journey.voiced(other, 'ask_keeper', **slots)} {journey.say('notes_at', **slots)}"
    journey.topic(other, words, pointer, **keys)


def _notes(journey: Journey, region: Region, text: str) -> None:
    """Left by someone who went before, with what they learned of this region's obstacles."""
    draft = journey.draft
    lore = [gate.lore for gate in journey.gates if gate.region is region and gate.lore][:2]
    written = " ".join(
        [journey.say("notes_open", terrain=region.terrain.name), text, *(draft[id]["text"] for id in lore)]
    )
    entry: Data = {"name": journey.say("notes_name"), "aliases": ["notes", "note"], "description": journey.say("notes")}
    entry |= {"text": written, "reveals": [region.part, *lore], "keep": True, "location": region.cache}
    region.notes = draft.add("things", "notes", entry | {"hidden": {"near": draft.spots[region.cache]}})
    marked = {"if": {"not": {"seen": region.notes}}, "also": True}
    sign = journey.say("cache_mark", spot=journey.the(draft.spots[region.cache]))
    draft[region.cache]["description"] = [draft[region.cache]["description"], marked | {"text": sign}]
    draft[region.cache]["details"].setdefault("mark, cross, arrow", journey.say("mark"))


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
