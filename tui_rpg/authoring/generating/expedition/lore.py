"""What people can be asked about: the errand, the road, and each other."""

from tui_rpg.authoring.generating.cast import CastMember
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.hurry import Hurry
from tui_rpg.authoring.generating.expedition.journey import BRIEFED, Gate, Journey, Region
from tui_rpg.authoring.generating.parts import Beast, Person

_ROAD = ["road ahead", "way ahead", "dangers", "danger", "obstacles", "advice", "ahead"]
_ROAD_ASKS = ["What lies ahead?", "Is it dangerous?", "Any advice for the road?", "What should I watch out for?"]
_TIME_ASKS = ["How long do I have?", "How much time do we have left?"]


def briefing(journey: Journey, hurry: Hurry) -> None:
    """Nobody leaves without it."""
    draft, who, edge = journey.draft, journey.patron, journey.regions[0]
    story = draft.fact("story", journey.goal.story)
    names = [region.terrain.name for region in journey.regions[1:-1]]
    road = journey.say("route", wilds=" and ".join(names), deep=journey.regions[-1].terrain.name)
    scattered = journey.say("scattered", count=("three", "four", "five")[len(names) - 1])
    first = f"{journey.say('first_part')} {edge.lead}"
    outfit = journey.say("outfit", trader=journey.trader.name, stall=journey.whereabouts(journey.trader.id))
    helper = journey.say("recommends", place=journey.whereabouts(journey.companion.id), **journey.companion.slots)
    speeches = [
        f"{who.part.hires} {journey.goal.ask} {hurry.told}",
        f"{road} {scattered} {first}",
        f"{outfit} {helper}",
    ]
    brief = {"event": journey.event("briefing", None, *({"say": {who.id: each}} for each in speeches))}
    draft.extend(brief["event"], "do", {"set": {"briefed": True}, "rumor": story})
    unbriefed: Data = {"not": BRIEFED}
    draft.extend(who.id, "rules", {"on": "talk", "if": unbriefed, "do": [{"say": {who.id: who.part.greeting}}, brief]})
    draft.extend(who.id, "rules", {"on": ["ask", "tell"], "when": "after", "if": unbriefed, "do": brief})
    draft.extend(
        journey.start, "rules", {"on": "go", "if": unbriefed, "refuse": journey.say("called_back"), "do": brief}
    )
    words = ["errand", "quest", "job", "task", "mission", "favour", *journey.called(journey.prize)]
    asks = ["What do you want me to do?", "Why did you send for me?", "What is wrong?", "How can I help?"]
    journey.topic(who, words, None, label="the errand", asks=asks, if_=unbriefed, do=brief)
    journey.topic(who, words, journey.goal.ask, label="the errand", asks=asks, if_=BRIEFED)
    words = ["directions", "way", "route", *journey.called(journey.sanctum), *names, journey.regions[-1].terrain.name]
    asks = ["How do I get there?", "Where should I start?", "Which way do I go?"]
    journey.topic(who, [*words, *_ROAD], speeches[1], label="the way", asks=asks)
    asks = ["Can I have more money?", "What should I take?", "What do I get for it?"]
    money = f"{journey.say('no_more_money')} {outfit}"
    journey.topic(who, ["gear", "money", "supplies", "reward", "pay"], money, label="gear", asks=asks)
    journey.topic(who, hurry.words, hurry.told, label="the hurry", asks=_TIME_ASKS)
    unready = BRIEFED | {"not": [{"knows": edge.part}, {"flag": "warned"}]}
    warned = {"on": "go", "if": unready, "refuse": journey.say("unready", terrain=edge.terrain.name)}
    warned |= {"do": {"set": {"warned": True}}}
    for room in edge.rooms:
        if ways := [way for way, exit in draft.chart.exits(room).items() if exit["to"] not in edge.rooms]:
            draft.extend(room, "rules", warned | {"target": ways})


def lore(journey: Journey, hurry: Hurry) -> None:
    for region in journey.regions:
        _road_ahead(journey, region)
    others = [each for each in (journey.companion, journey.rival) if each]
    everyone: list[CastMember[Person]] = [journey.patron, *others, *journey.locals]
    gossip = {each.id: _known_of(journey, each) for each in everyone if each is not journey.rival}
    places = {region.terrain.name: _lie_of(journey, region) for region in journey.regions}
    for who in everyone:
        for other in everyone:
            if other is not who and other.id in gossip:
                journey.topic(who, [other.name, *other.aliases], gossip[other.id])
        asks = ["Do you know the truth?", "Do you know what the signs mean?"]
        journey.topic(who, ["truth", "signs"], journey.voiced(who, "on_truth"), needs=journey.truth, asks=asks)
        if who is journey.patron:
            continue
        for name, lie in places.items():
            journey.topic(who, [name], lie)
        if who is not journey.rival:
            hearsay = f"{journey.voiced(who, 'hearsay')} {journey.goal.story}"
            journey.topic(who, [*journey.called(journey.prize), "errand", "story", "legend"], hearsay)
            key = "on_rival" if journey.rival else "on_deadline"
            journey.topic(who, hurry.words, journey.voiced(who, key, deadline=hurry.words[0]), asks=_TIME_ASKS)
    for who in others:
        words = ["directions", "way in", *journey.called(journey.sanctum)]
        says = journey.voiced(who, "on_directions" if who is journey.companion else "rival_closed")
        journey.topic(who, [*words, *_ROAD], says, asks=["Where do we go now?", "Do you know the way?", *_ROAD_ASKS])


def _known_of(journey: Journey, who: CastMember[Person]) -> str:
    if who in (journey.patron, journey.companion):
        return journey.say("on_patron" if who is journey.patron else "on_companion", **who.slots)
    room = journey.draft[who.id]["location"]
    region = journey.region_of(room)
    key = "on_stray" if region.shape == "stray" and who is region.keeper else "on_local"
    return journey.say(key, place=journey.the(room), terrain=region.terrain.name, **who.slots)


def _lie_of(journey: Journey, region: Region) -> list[Data | str]:
    done = {"if": {"knows": region.part}, "text": journey.say("on_terrain_done", terrain=region.terrain.name)}
    return [done, f"{journey.say('on_terrain', terrain=region.terrain.name)} {region.lead}"]


def _warning(journey: Journey, gate: Gate) -> str:
    key = "warns_homeward" if gate.near in journey.homeward else "warns"
    return journey.say(key, gate=journey.the(gate.id), place=journey.the(gate.near), terrain=gate.terrain.name)


def _supply(journey: Journey, gate: Gate, who: CastMember[Person]) -> str:
    if who.id != gate.supplier:
        return gate.supply
    return journey.say("tool_stocked" if who is journey.trader else "tool_mine", tool=journey.the(gate.tool))


def _told(journey: Journey, gate: Gate, who: CastMember[Person]) -> str:
    assert gate.part
    trick = gate.part.told if isinstance(gate.part, Beast) else gate.part.trick.told if gate.part.trick else ""
    return trick if gate.lever else f"{trick} {_supply(journey, gate, who)}".strip()


def _road_ahead(journey: Journey, region: Region) -> None:
    """Between them, a region's locals warn of all its barred ways. Those at the edge speak of the next region."""
    spoken_of = region if region is not journey.regions[0] else journey.regions[1]
    gates = [gate for gate in journey.gates if gate.region is spoken_of and gate.part]
    for place, who in enumerate(region.locals):
        own = gates[place::2][: 2 if spoken_of is region else 1]
        warnings = [f"{_warning(journey, gate)} {_told(journey, gate, who)}" for gate in own]
        says = " ".join(warnings) or journey.voiced(who, "no_warning")
        reveals = [gate.lore for gate in own if gate.lore]
        journey.topic(who, _ROAD, says, label="the road ahead", asks=_ROAD_ASKS, reveals=reveals)
        for gate in gates:
            asks = [f"How do I get past {journey.the(gate.id)}?", f"Is there another way round {journey.the(gate.id)}?"]
            journey.topic(who, journey.called(gate.id), _told(journey, gate, who), asks=asks, reveals=gate.lore)
            if who is not journey.trader:
                journey.topic(who, journey.called(gate.tool), _supply(journey, gate, who))
