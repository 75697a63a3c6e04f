"""Why the player can't dawdle: a deadline, or a rival who travels the same map."""

from tui_rpg.authoring.generating.cast import CastMember, cast, named
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.directions import FOUND
from tui_rpg.authoring.generating.expedition.journey import BRIEFED, CLOCK, SETTLED, Journey, delay
from tui_rpg.authoring.generating.parts import Rival
from tui_rpg.english import capital

THEFT = 2
_MARKS = (0.4, 0.7, 0.9)
_AIDED: Data = {"flag": "aided"}
_AHEAD: Data = {"flag": "ahead"}
"""The rival is making for the threshold."""


class Hurry:
    """`told` is the patron's speech on it. The clock is wound last, when the length of the journey is known."""

    def __init__(self, journey: Journey) -> None:
        draft, self._journey = journey.draft, journey
        part = draft.stock.one(draft.kit.rivals)
        self._warnings: list[list[Data]]
        if draft.rng.random() < 0.6 or part in draft.favoured:
            room = [room for room in journey.road if room in journey.regions[0].rooms][-1]
            who = journey.rival = cast(draft, part, room, health=6, damage=1, alertness=12, gossips=False)
            self.name, self.told = f"The race with {who.name}", journey.say("rival_told", **who.slots)
            self.words = ["rival", "race", who.name, *who.aliases]
            self._warnings = [[{"narrate": journey.say(f"rival_warning_{n}", **who.slots)}] for n in (1, 2, 3)]
            self._warnings[1].append({"set": {"ahead": True}, "send": {who.id: journey.threshold}})
            self._last = journey.say("rival_wins", **who.slots)
            draft.slots["rival"] = who.name
            _rival(journey, who)
        else:
            deadline = draft.stock.one(draft.kit.deadlines)
            self.name, self.told, self.words = capital(deadline.name), deadline.told, [deadline.name]
            after = [journey.say(f"time_left_{n}") for n in (1, 2, 3)]
            self._warnings = [[{"narrate": f"{a} {b}"}] for a, b in zip(deadline.warnings, after, strict=True)]
            self._last = journey.say("time_up")
            draft.slots["rival"] = named(draft, part).name
        self.words += ["hurry", "time", "deadline"]
        away = {"at": [room for region in journey.regions[1:] for room in region.rooms], "not": SETTLED}
        begins = {"narrate": journey.say("clock_starts"), "set": {"hurrying": True}, "start_clock": CLOCK}
        journey.event("under_way", away if journey.rival else {"at": away["at"]}, begins)

    def wind(self, length: int) -> None:
        marks = {round(length * share): do for share, do in zip(_MARKS, self._warnings, strict=True)}
        full = [{"narrate": self._last, "end": "late"}]
        self._journey.draft.section("clocks")[CLOCK] = {
            "name": self.name,
            "length": length,
            "marks": marks,
            "full": full,
        }


def _rival(journey: Journey, who: CastMember[Rival]) -> None:
    draft, racing = journey.draft, {"not": SETTLED}
    early, midway, late = who.part.taunts
    journey.event(
        "meeting", BRIEFED | {"here": who.id, "at": journey.regions[0].rooms} | racing, {"say": {who.id: early}}
    )
    halts = []
    for region in journey.regions[1:-1]:
        halts.append(([room for room in journey.road if room in region.rooms] or [region.post])[-1])
        journey.event("onward", {"at": region.rooms, "not": [SETTLED, _AHEAD]}, {"send": {who.id: halts[-1]}})
    _in_need(journey, who, halts, midway)
    _mischief(journey, who)
    _own_ways(journey, who)
    _stand_off(journey, who, late)
    out = {"set": {"settled": True, "hurrying": False}, "stop_clock": CLOCK}
    relents = [{"say": {who.id: who.part.relents}, "set": {"won_over": True}, "attitude": {who.id: 2}, "xp": 4}]
    won = {"event": journey.event("relenting", None, *relents, out | {"narrate": journey.say("race_off", **who.slots)})}
    draft[who.id]["defeated"] = [{"narrate": journey.say("rival_beaten", **who.slots), "remove": who.id}, out]
    shaken = [{"narrate": journey.say("rival_hears", **who.slots)}, won]
    draft.extend(who.id, "rules", {"on": ["tell", "confront"], "fact": journey.truth, "if": racing, "do": shaken})
    asks = ["Do you know what the signs mean?", "It isn't what you think.", "There is something you should know."]
    journey.topic(
        who, ["truth", "signs"], None, label="the truth", asks=asks, needs=journey.truth, if_=racing, do=shaken
    )
    odds = [{"if": _AIDED, "add": 4, "why": "your kindness"}]
    moves, away = (
        ["plead", "promise", "bluff", "threaten", "bribe"],
        {"not": [SETTLED, {"at": journey.regions[0].rooms}]},
    )
    draft.extend(
        who.id, "stakes", {"on": moves, "if": away, "difficulty": 11, "price": 4, "odds": odds, "won": {"do": won}}
    )
    journey.event(
        "repaid",
        {"all": [FOUND, _AIDED, racing], "here": who.id},
        {"narrate": journey.say("rival_owes", **who.slots)},
        won,
    )
    asks = ["Why do you want it?", "Why are you doing this?", "Can't we work together?"]
    refuses = journey.voiced(who, "rival_closed")
    words = ["reasons", "why", "race", "together", *journey.called(journey.prize)]
    journey.topic(who, words, who.part.reason, label="the race", asks=asks, min_attitude=2, refuses=refuses)


def _own_ways(journey: Journey, who: CastMember[Rival]) -> None:
    """Nothing bars the rival's way, so a player who is held up is told how that is."""
    for gate in journey.gates:
        if gate.near not in journey.homeward:
            passed = journey.say("rival_passes" if gate.part else "rival_pays", gate=journey.the(gate.id), **who.slots)
            journey.event("outstripped", gate.facing | {"located": {who.id: gate.far}}, {"narrate": passed})
    asks = ["How did you get past?", "How did you get here before me?"]
    journey.topic(who, ["methods", "shortcut"], journey.say("rival_methods"), asks=asks)


def _in_need(journey: Journey, who: CastMember[Rival], halts: list[str], taunt: str) -> None:
    """Helping takes time, and is repaid at the threshold."""
    draft, need = journey.draft, journey.draft.rng.choice(("flask", "blanket", "fire"))
    slots = who.slots | {"thing": journey.the(journey.pack[need])}
    halted = {"here": who.id, "any": [{"located": {who.id: room}} for room in halts], "not": [SETTLED, _AHEAD]}
    plight = {"narrate": journey.say(f"rival_needs_{need}", **slots), "say": {who.id: taunt}, "set": {"in_need": True}}
    journey.event("halt", halted, plight)
    needy = {"flag": "in_need", "not": [_AIDED, SETTLED]}
    aid = [{"narrate": journey.say("rival_aided", **slots), "say": {who.id: who.part.reason}}]
    aided = {
        "event": journey.event("aid", None, *aid, {"set": {"aided": True}, "attitude": {who.id: 2}, "xp": 2}, delay(5))
    }
    gifts = [journey.pack[need], journey.pack["food"]]
    draft.extend(who.id, "rules", {"on": ["give", "show", "use", "put"], "target": gifts, "if": needy, "do": aided})
    asks = ["Are you all right?", "Do you need help?", "What's the matter?"]
    journey.topic(who, ["help", "trouble"], journey.say("rival_admits", **slots), label="trouble", asks=asks, if_=needy)
    offers = [f"{each} my {draft.typed(gifts[0])}." for each in ("Here, borrow", "You can use", "Would you like")]
    journey.topic(who, journey.called(gifts[0]), None, asks=offers, if_=needy | {"has": gifts[0]}, do=aided)


def _mischief(journey: Journey, who: CastMember[Rival]) -> None:
    """On the player's reaching the deep, unless they have been kind."""
    deep = journey.regions[-1]
    harms: dict[str, Data] = {
        "slander": {"attitude": {deep.keeper.id: -1}},
        "false_trail": delay(12),
        "theft": {"money": -THEFT},
    }
    kind = journey.draft.rng.choice(sorted(harms))
    possible = {"not": _AIDED} | ({"money": f"{THEFT}+"} if kind == "theft" else {})
    harm = {"if": possible, "narrate": journey.say(f"rival_{kind}", **who.slots), "then": [harms[kind]]}
    onward = {"set": {"ahead": True}, "send": {who.id: journey.threshold}}
    journey.event("last_lap", {"at": deep.rooms, "not": SETTLED}, harm, onward)


def _stand_off(journey: Journey, who: CastMember[Rival], taunt: str) -> None:
    draft, racing = journey.draft, {"not": SETTLED}
    arrives = {"if": {"not": {"here": who.id}}, "narrate": journey.say("rival_appears", **who.slots)}
    bars = {"if": {"not": _AIDED}, "narrate": journey.say("rival_bars", **who.slots)}
    journey.event(
        "stand_off", FOUND | racing, arrives, {"move": {who.id: journey.threshold}}, {"say": {who.id: taunt}}, bars
    )
    blocked = journey.say("rival_blocks", **who.slots)
    draft.chart.exit(journey.threshold, journey.sanctum).update({"if": SETTLED, "guard": who.id, "blocked": blocked})
    fooled = [{"set": {"settled": True, "hurrying": False}, "stop_clock": CLOCK, "remove": who.id}]
    draft[who.id]["yields"] = {"to": ["distraction", "pretence"], "if": FOUND | racing, "difficulty": 10, "sure": True}
    draft[who.id]["yields"] |= {"narrate": journey.say("rival_fooled", **who.slots), "do": fooled}
    last = f"DISTRACT {draft.typed(who.id).upper()}."
    journey.hint(FOUND | {"here": who.id} | racing, journey.say("hint_rival", **who.slots), last)
