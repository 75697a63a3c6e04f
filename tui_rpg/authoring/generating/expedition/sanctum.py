"""The signs of the truth, the choice that it leads to, and the reckoning at home."""

from tui_rpg.authoring.generating.cast import cast
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.journey import CHOSEN, CLOCK, FORGONE, JOINED, Journey
from tui_rpg.authoring.generating.handling import WORKING
from tui_rpg.english import capital


def furnish(journey: Journey) -> None:
    """Sets the `goal` and `sanctum` slots."""
    draft, goal = journey.draft, journey.goal
    if goal.captive:
        journey.captive = cast(draft, goal.captive, journey.sanctum, attitude=1, gossips=False)
        journey.prize, draft.slots["name"] = journey.captive.id, journey.captive.name
    else:
        assert goal.prize
        journey.prize = draft.thing(goal.prize, journey.sanctum, kind="item", keep=True, portable=True)
    journey.altar = draft.thing(goal.altar, journey.sanctum)
    draft.slots |= {"goal": journey.the(journey.prize), "sanctum": journey.the(journey.sanctum)}


def signs(journey: Journey) -> None:
    """Spread over the regions beyond the edge, and on the road where they can be."""
    draft, beyond, clues, used = journey.draft, journey.regions[1:], [], {journey.threshold}
    regions = [beyond[0], beyond[len(beyond) // 2 - (len(beyond) == 2)], beyond[-1]]
    for part, region in zip(journey.goal.signs, regions, strict=True):
        rooms = [room for room in region.rooms if room not in used]
        used.add(room := max(rooms, key=lambda each: (each in journey.road) + 1.4 * draft.rng.random()))
        journey.signs.append(sign := draft.thing(part, room))
        seen = f"{capital(journey.the(sign))}: {part.description}"
        clues.append(draft.fact("sign", seen))
        draft[sign].update({"description": seen, "reveals": clues[-1]})
        draft.extend(sign, "rules", {"on": "read", "narrate": seen, "do": {"learn": clues[-1]}})
        notices = {"say": {journey.companion.id: journey.say("sign_noticed", sign=journey.the(sign))}}
        unread = {"at": room, "here": journey.companion.id, "not": {"knows": clues[-1]}}
        journey.event("noticed", JOINED | unread, notices)
        for who in (*region.locals, journey.companion):
            journey.topic(
                who, journey.called(sign), journey.voiced(who, "about_sign", sign=journey.the(sign)), if_={"seen": sign}
            )
    early = {"if": {"not": {"visited": journey.sanctum}}, "set": {"foresaw": True}, "xp": 4}
    journey.truth = draft.fact("matter", journey.goal.truth, clues=clues, needs=2, aliases=["truth"], do=early)


def choice(journey: Journey) -> None:
    draft, goal, companion = journey.draft, journey.goal, journey.companion
    slots = {"altar": journey.the(journey.altar), "verb": goal.verb}
    draft.extend(
        journey.sanctum,
        "first",
        {"set": {"hurrying": False}, "stop_clock": CLOCK},
        {"narrate": goal.dilemma, "learn": journey.truth},
        {"if": JOINED, "say": {companion.id: journey.say("your_choice")}},
    )
    taken = journey.event(
        "taken", None, {"if": {"not": CHOSEN}, "narrate": journey.say("way_home"), "set": {"chosen": True}}
    )
    if journey.captive:
        _captive(journey, taken)
        at_hand: Data = {"here": journey.prize}
    else:
        at_hand = {"any": [{"has": journey.prize}, {"here": journey.prize}]}
        journey.event("lifted", {"has": journey.prize}, {"event": taken})
    forgo = journey.event(
        "other_way",
        None,
        {"narrate": journey.say("altar_used", **slots), "set": {"chosen": True, "forgone": True}},
        {"remove": journey.prize},
        {"narrate": journey.say("leaves"), "move": {"player": journey.homeward[0]}},
    )
    again = f"{goal.verb} {draft.typed(journey.altar)}".upper()
    warning = f"{journey.say('altar_warning')} ({again} if you mean it.)"
    warns = {"if": {"all": [at_hand, {"not": {"flag": "resolved"}}]}, "narrate": warning}
    for step in (warns | {"do": {"set": {"resolved": True}}}, {"if": at_hand, "do": {"event": forgo}}):
        draft.extend(
            journey.altar, "rules", {"on": WORKING} | step, {"on": ["use", "put"], "target": journey.prize} | step
        )
    draft.extend(journey.altar, "rules", {"on": WORKING, "refuse": journey.say("altar_idle")})
    asks = ["What would you do in my place?", "What should I do?", "Which would you choose?"]
    undecided = {"at": journey.sanctum}
    journey.topic(companion, ["choice", "decision"], journey.say("your_choice"), asks=asks, if_=undecided)
    for room in (journey.threshold, journey.homeward[0]):
        back = {"on": "go", "target": draft.chart.way(room, journey.sanctum), "if": FORGONE}
        draft.extend(room, "rules", back | {"refuse": journey.say("no_return")})
    _reckoning(journey)


def _captive(journey: Journey, taken: str) -> None:
    draft, who = journey.draft, journey.captive
    assert who
    comes: list[Data] = [
        {"say": {who.id: journey.voiced(who, "captive_comes")}, "behaviour": {who.id: "follow"}},
        {"event": taken},
    ]
    led = {"event": journey.event("led", None, *comes)}
    draft[who.id]["obeys"] = [{"if": CHOSEN}]
    beside = [journey.say("beside", **who.slots) for _ in range(3)]
    draft[who.id]["presence"] = [{"if": {"not": CHOSEN}, "text": who.part.presence}, *beside]
    draft.extend(who.id, "greeting", {"if": {"not": CHOSEN}, "also": True, "text": journey.say("captive_waits")})
    draft.section("verbs")["escort"] = {"words": ["rescue"], "takes": "person", "reply": "{target} needs no rescuing."}
    draft.extend(
        who.id,
        "rules",
        {"on": "order", "verb": ["follow", "dismiss"], "do": led},
        {"on": ["take", "escort", "plead"], "do": led},
    )
    asks = ["Will you come home with me?", "I have come to take you home.", "Let's go home."]
    words = ["coming home", "come home", "come back"]
    journey.topic(who, words, None, label="coming home", asks=asks, if_={"not": CHOSEN}, do=led)
    asks = ["What do you want to do?", "Do you want to stay?", "What should I do?", "Why are you here?"]
    torn = f"{who.part.wish} {journey.say('captive_torn', altar=journey.the(journey.altar))}"
    journey.topic(
        who, ["choice", "staying", "stay", "truth", *journey.called(journey.altar)], torn, label="staying", asks=asks
    )


def _reckoning(journey: Journey) -> None:
    draft, goal, patron = journey.draft, journey.goal, journey.patron
    for id, finale, kind in (("home", goal.home, "win"), ("other", goal.otherwise, "win"), ("late", goal.late, "loss")):
        draft.section("endings")[id] = {"title": finale.title, "text": finale.text, "kind": kind}
    reported = {"set": {"reported": True}}
    home: list[Data] = [{"say": {patron.id: patron.part.pleased}} | reported, {"end": "home"}]
    other = [
        {"narrate": journey.say("confession"), "say": {patron.id: patron.part.crossed}} | reported,
        {"end": "other"},
    ]
    speaking = ["talk", "ask", "tell", "apologize"]
    rules: list[Data] = [{"on": speaking, "if": FORGONE, "do": other}]
    if journey.captive:
        journey.event("homecoming", {"at": journey.start, "here": journey.prize}, *home)
    else:
        rules.append({"on": "give", "target": journey.prize, "narrate": journey.say("hands_over"), "do": home})
        give = f"give {draft.typed(journey.prize)} to {draft.typed(patron.id)}".upper()
        handing = [{"narrate": f"{journey.say('awaited')} ({give}, or go back to $sanctum and think again.)"}]
        rules.append({"on": "show", "target": journey.prize, "do": handing})
        rules.append({"on": "talk", "if": {"has": journey.prize}, "do": handing})
        asks = [f"Here is {journey.the(journey.prize)}.", "Here it is.", "I have brought it back.", "It is yours."]
        journey.topic(patron, ["delivery"], journey.say("give_it"), asks=asks, if_={"has": journey.prize}, do=handing)
        awaits = {"narrate": journey.say("awaited")}
        journey.event("awaited", {"at": journey.start, "has": journey.prize}, awaits)
    journey.event("empty_handed", FORGONE | {"at": journey.start}, {"narrate": journey.say("empty_handed")})
    draft[patron.id]["rules"] = [*rules, *draft[patron.id].get("rules", ())]
