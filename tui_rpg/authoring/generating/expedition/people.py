"""Puts the patron, the companion and the locals on the map."""

from tui_rpg.authoring.generating.cast import cast
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.expedition.journey import BRIEFED, JOINED, Gate, Journey, Region
from tui_rpg.authoring.generating.parts import Beast, Local, Obstacle


def people(journey: Journey) -> None:
    """It decides which barred ways are tolls, since a local stands at each."""
    draft, edge = journey.draft, journey.regions[0]
    journey.patron = cast(draft, draft.stock.one(draft.kit.patrons), journey.start, attitude=1)
    draft.slots["patron"] = journey.patron.name
    tolls = _tolls(journey)
    for region in journey.regions:
        toll = next((gate for gate in tolls if gate.region is region), None)
        keeper, other = _pair(journey, region, settled=bool(toll) or region is edge)
        free = [room for room in region.rooms if room not in (region.post, journey.start, journey.threshold)]
        met_early = [room for room in journey.road if room in free] or free
        region.locals += [cast(draft, keeper, region.post), cast(draft, other, toll.near if toll else met_early[0])]
        if toll:
            toll.id = region.locals[1].id
    for gate in journey.gates:
        if not gate.id:
            pool: list[Obstacle | Beast] = [*gate.terrain.obstacles, *gate.terrain.beasts]
            gate.part = draft.stock.one(pool)
    _companion(journey, draft.rng.choice([room for room in journey.road if room in edge.rooms][:2]))


def _pair(journey: Journey, region: Region, settled: bool) -> list[Local]:
    """The keeper first. Only a wayfarer strays, and only one who lives there keeps a stall or a toll."""
    stock, wayfarers = journey.draft.stock, journey.draft.kit.wayfarers
    if len(wayfarers) < len(journey.regions) - 1 or (settled and region.shape != "stray"):
        return stock.deal(region.terrain.locals, 2)
    native, wayfarer = stock.one(region.terrain.locals), stock.one(wayfarers)
    return [wayfarer, native] if region.shape == "stray" else [native, wayfarer]


def _tolls(journey: Journey) -> list[Gate]:
    """One to a region at most, and never so that there is no way round."""
    chart, tolls = journey.draft.chart, list[Gate]()
    outward = [gate for gate in journey.gates if gate.near not in journey.homeward]
    for gate in sorted(outward, key=lambda each: journey.draft.rng.random() - 0.5 * (each.far in journey.road)):
        barred = [link(each.near, each.far) for each in (*tolls, gate)]
        alone = gate.near != gate.region.post and all(each.region is not gate.region for each in tolls)
        if alone and len(chart.paths(journey.start, barred)) == len(chart.cells):
            tolls.append(gate)
    return tolls[: journey.draft.sized(1, 1, 2)]


def _companion(journey: Journey, room: str) -> None:
    draft = journey.draft
    knacks = {gate.part.knack for gate in journey.gates if isinstance(gate.part, Obstacle)}
    useful = [each for each in draft.kit.companions if each.knack in knacks or each in draft.favoured]
    part = draft.stock.one(useful or draft.kit.companions)
    who = journey.companion = cast(draft, part, room, attitude=1, health=6, damage=1, gossips=False)
    join = [{"set": {"joined": True}, "behaviour": {who.id: "follow"}, "attitude": {who.id: 2}}]
    join.append({"narrate": journey.say("joined", **who.slots)})
    draft[who.id]["greeting"] = [
        {"if": JOINED, "text": journey.voiced(who, "with_you")},
        f"{who.part.greeting} {who.part.offers} {journey.say('would_come')}",
    ]
    beside = [journey.say("beside", **who.slots) for _ in range(3)]
    draft[who.id]["presence"] = [{"if": {"not": JOINED}, "text": who.part.presence}, *beside, who.part.presence]
    draft[who.id]["obeys"] = [
        {"verb": "attack", "object": [journey.patron.id, *(each.id for each in journey.locals)], "will": "never"}
        | {"says": who.part.balks},
        {"if": JOINED},
    ]
    draft[who.id]["defeated"] = [
        {"narrate": journey.say("walks_out", **who.slots), "remove": who.id, "set": {"joined": False, "wronged": True}}
    ]
    asks = ["Will you come with me?", "Would you like to join me?", "Can you help me?", "I could use your help."]
    words = ["joining", "join", "come", "coming along", "hire", "recruit", "help"]
    journey.topic(who, words, who.part.joins, label="coming along", asks=asks, if_={"not": JOINED}, do=join)
    skills = ["What are you good at?", "What can you do?"]
    journey.topic(who, ["knack", "skills", "talent"], who.part.offers, label="a knack", asks=skills)
    accepts = [{"say": {who.id: who.part.joins}}, *join]
    draft.extend(who.id, "rules", {"on": "order", "verb": ["follow", "defend"], "if": {"not": JOINED}, "do": accepts})
    offer = {"say": {who.id: journey.say("volunteers")}}
    journey.event("volunteer", BRIEFED | {"here": who.id, "not": JOINED}, offer)
