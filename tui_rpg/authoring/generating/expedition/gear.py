"""What the player sets out with, and what can be bought, found or earned."""

from itertools import cycle

from tui_rpg.authoring.generating.cast import CastMember, grant
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.journey import Gate, Journey, Region
from tui_rpg.authoring.generating.parts import Local, Place
from tui_rpg.english import mentions, series

PURSE = 8
_REWARD = 3
_PACK: dict[str, Data] = {
    "knife": {"aliases": ["blade"], "damage": 2, "properties": {"sharp": True, "material": "metal"}},
    "fire": {"aliases": ["lighter", "flame", "fire"], "properties": {"flame": True, "size": "tiny"}},
    "flask": {"aliases": ["water", "bottle"], "properties": {"material": "liquid"}},
    "blanket": {"aliases": ["bedroll"], "properties": {"material": "cloth", "flexible": True, "size": "medium"}},
}


def pack(journey: Journey) -> None:
    for use, keys in _PACK.items():
        entry = {"name": journey.say(f"{use}_name"), "description": journey.say(use), "location": "player"}
        journey.pack[use] = journey.draft.add("things", use, entry | keys | {"keep": True})
    journey.draft.extend(journey.pack["flask"], "rules", {"on": "drink", "narrate": journey.say("sip")})


def supply(journey: Journey) -> None:
    """The stall holds more than the purse can buy. Other tools are rewards, or lie hidden on the way."""
    draft, trader = journey.draft, journey.trader
    gates = [gate for gate in journey.gates if gate.tool]
    draft.rng.shuffle(gates)
    sold, rest = gates[: draft.sized(2, 3, 4)], gates[draft.sized(2, 3, 4) :]
    _stall(journey, sold)
    tolls = {gate.id: gate for gate in journey.gates if not gate.part}
    for place, region in enumerate(journey.regions):
        for who in region.locals:
            later = next((gate for gate in rest if gate.region in journey.regions[max(place, 1) :]), None)
            reward: list[Data] = [{"money": _REWARD}]
            if who is region.keeper and region.shape == "bargain":
                reward = [{"event": f"told_{who.id}"}]
            elif who.id in tolls:
                reward = [{"say": {who.id: journey.say("toll_waived")}, "set": {tolls[who.id].flag: True}}]
            elif later and who is not trader:
                rest.remove(later)
                later.supplier = who.id
                later.supply = journey.say("tool_earned", tool=journey.the(later.tool), **who.slots)
                reward = [{"say": {who.id: journey.say("gift", gate=journey.the(later.id))}, "give": later.tool}]
            _want(journey, region, who, reward)
    for gate in rest:
        room = _hiding_place(journey, gate.region, draft.chart.paths(journey.start).get(gate.near, []))
        draft[gate.tool].update({"location": room, "hidden": {"near": draft.spots[room]}})
        gate.supply = journey.say("tool_hidden", tool=journey.the(gate.tool), **hiding(journey, room))


def keep_hidden(journey: Journey) -> None:
    """Traits are public, so any that happens to name a hidden thing is dropped."""
    draft = journey.draft
    names = [thing["name"] for thing in draft.section("things").values() if thing.get("hidden")]
    for entry in (*draft.section("rooms").values(), *draft.section("npcs").values()):
        entry["traits"] = [each for each in entry.get("traits", ()) if not any(mentions(each, name) for name in names)]


def hiding(journey: Journey, room: str) -> dict[str, str]:
    """Slots for wording about something that is hidden there."""
    draft = journey.draft
    place = draft.played_by[room]
    assert isinstance(place, Place)
    return {"place": journey.the(room), "spot": journey.the(draft.spots[room]), "where": place.spot.where}


def _hiding_place(journey: Journey, region: Region, preferred: list[str], avoided: str = "") -> str:
    """The least used, so that searching pays in most places."""
    draft = journey.draft
    used = [entry["location"] for entry in draft.section("things").values() if "near" in entry.get("hidden", ())]
    used.append(region.cache)
    rooms = [room for room in region.rooms if room not in (journey.threshold, avoided)]
    return min(rooms, key=lambda room: used.count(room) - 1.5 * (room in preferred) + draft.rng.random())


def _want(journey: Journey, region: Region, who: CastMember[Local], reward: list[Data]) -> None:
    """The other local knows where it is."""
    draft, want = journey.draft, who.part.want
    room = _hiding_place(journey, region, [], draft[who.id]["location"])
    thing = journey.wants[who.id] = draft.hidden(want.item, room)
    slots = hiding(journey, room) | {"thing": journey.the(thing)}
    want = want.model_copy(update={"asks": f"{want.asks} {journey.say('want_near', **slots)}"})
    met = grant(draft, who, want, thing, {"add": {"favours": 1}}, *reward)
    other = next(each for each in region.locals if each is not who)
    seen = journey.voiced(other, "want_seen", **slots, name=who.name)
    journey.topic(other, journey.called(thing), seen, if_={"not": [met, {"seen": thing}]})


def _stall(journey: Journey, sold: list[Gate]) -> None:
    draft, trader = journey.draft, journey.trader
    journey.light = draft.thing(draft.stock.one(draft.kit.lights), trader.id, price=2, provides_light=True)
    food = {"name": journey.say("food_name"), "aliases": ["food", "rations"], "description": journey.say("food")}
    journey.pack["food"] = draft.add("things", "food", food | {"location": trader.id, "price": 1})
    draft[journey.pack["food"]].update({"edible": True, "heals": 4})
    uses = [journey.say("ware_light", tool=journey.the(journey.light), terrain=journey.regions[-1].terrain.name)]
    journey.topic(trader, journey.called(journey.light), uses[0])
    for gate, price in zip(sold, cycle((3, 4, 3))):
        draft[gate.tool].update({"location": trader.id, "price": price})
        slots = {"tool": journey.the(gate.tool), "gate": journey.the(gate.id), "terrain": gate.terrain.name}
        gate.supplier = trader.id
        gate.supply = journey.say("tool_sold", **slots, **trader.slots)
        uses.append(journey.say("ware_tool", **slots))
        journey.topic(trader, journey.called(gate.tool), uses[-1])
    wares = series(journey.the(id) for id in (journey.light, *(gate.tool for gate in sold), journey.pack["food"]))
    words = ["gear", "supplies", "equipment", "wares", "tools", "provisions"]
    asks = ["What should I take with me?", "What will I need?", "What should I buy?", "What are these for?"]
    asks.append(f"What would you recommend for someone going to {journey.regions[-1].terrain.name}?")
    journey.topic(trader, words, " ".join([*uses, journey.say("buys")]), label="gear", asks=asks)
    draft.extend(trader.id, "greeting", {"also": True, "text": journey.say("sells", wares=wares)})
    draft[trader.id]["buys"] = True
    draft.section("banks")[trader.id]["lines"]["offer_sale"] = journey.say("buys")
    for curio in draft.curios.values():
        draft[curio]["value"] = 1
