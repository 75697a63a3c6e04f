"""Obstacles, beasts and tolls, and the several ways past each."""

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.expedition.journey import JOINED, Gate, Journey, delay, hurt
from tui_rpg.authoring.generating.handling import WORKING, answer_to, near_enough
from tui_rpg.authoring.generating.parts import Approach, Beast, Obstacle

TOLL = 3
ATTEMPTS: dict[Approach, str] = {
    "force": "force {gate}",
    "cutting": "cut {gate} with {knife}",
    "fire": "burn {gate} with {fire}",
    "water": "pour {flask} on {gate}",
    "digging": "dig {gate}",
    "squeezing": "squeeze through {gate}",
    "covering": "cover {gate} with {blanket}",
    "jamming": "jam {gate} with {knife}",
    "reach": "climb {gate}",
}
"""What to type for each approach, with what the player starts with."""
_ALSO_TRIES: dict[Approach, list[str]] = {
    "force": ["push", "pull", "open", "shake"],
    "digging": ["search"],
    "reach": ["jump", "swim", "reach", "pull", "swing", "take"],
    "squeezing": ["enter"],
    "covering": ["cover", "put", "fill"],
    "jamming": ["cover", "put", "fill", "tie", "push", "pull", "mend", "close"],
}
"""Verbs that the referee doesn't take for the approach, or for which it would want a loose thing to do it with.

`dig through` is read as searching.
"""
_TRIES: dict[Approach, list[str]] = {
    "force": ["force", "break", "attack"],
    "cutting": ["cut"],
    "fire": ["burn"],
    "water": ["pour"],
    "digging": ["dig"],
    "covering": ["cover"],
}
"""Where the approach is no good, these are pointed to one that is."""
_CROSSING = ["jump", "swim", "climb", "enter"]
_LEAVES = {"jamming": "knife", "covering": "blanket"}
"""What an approach would leave behind, and is wanted again."""
_BRUISING = ("force", "reach", "squeezing", "digging")
_TOIL = 8
"""Ticks that improvising takes. A companion halves it."""
_WITH_A_TOOL = ["use", "force", "cut", "break", "burn", "dig", "cover", "tie", "climb", "open", "push", "pull", "mend"]
_APPLYING = ["use", "throw", "put", "give", "show", "tie", "pour", "swing", "blow", "ring", "play", "wear", "light"]
_SWAYING = ["bluff", "plead", "threaten", "promise", "flatter", "haggle"]


def attempt(journey: Journey, gate: Gate) -> str:
    """A command that gets past an obstacle or a beast with no help."""
    if not isinstance(gate.part, Obstacle):
        return worded(journey, "lure {gate}", gate.id)
    return worded(journey, next(each for approach, each in ATTEMPTS.items() if approach in gate.part.yields), gate.id)


def worded(journey: Journey, command: str, target: str) -> str:
    """With articles, without which a deed may be taken for a remark to whoever was last spoken to."""
    return command.format(**{use: journey.the(id).lower() for use, id in (journey.pack | {"gate": target}).items()})


def bar_the_ways(journey: Journey) -> None:
    draft = journey.draft
    for gate in journey.gates:
        way = draft.chart.way(gate.near, gate.far)
        gate.part = entries.filled(gate.part, {"way": way, "name": journey.companion.name})
        if isinstance(gate.part, Obstacle):
            _obstacle(journey, gate, gate.part)
        elif gate.part:
            _beast(journey, gate, gate.part)
        else:
            _toll(journey, gate, way)
        draft.chart.exit(gate.near, gate.far)["if"] = gate.cleared
        if gate.part and gate.near not in journey.homeward:
            behind = {"on": "go", "target": draft.chart.way(gate.far, gate.near), "when": "before"}
            told = journey.say("beast_behind" if isinstance(gate.part, Beast) else "behind", gate=journey.the(gate.id))
            draft.extend(gate.far, "rules", behind | {"if": {"not": gate.cleared}, "narrate": told, "do": _past(gate)})


def _past(gate: Gate, how: str = "") -> list[entries.Data]:
    """`how` names the count that the epilogue reads."""
    gate.means |= {how} - {""}
    done: entries.Data = {"set": {gate.flag: True}, "add": {how: 1} if how else None, "xp": 1 if how else None}
    opened = [{"narrate": gate.opened}] if how and gate.opened else []
    return [*opened, done, *[{"remove": gate.id}] * isinstance(gate.part, Beast)]


def _obstacle(journey: Journey, gate: Gate, part: Obstacle) -> None:
    draft, helper = journey.draft, journey.companion
    gate.id = draft.thing(part, gate.near)
    name, barred = journey.the(gate.id), {"not": gate.cleared}
    shared, alone = journey.say("toil_shared", **helper.slots), journey.say("toil", gate=name)
    toil = {"if": JOINED | {"here": helper.id}, "then": delay(_TOIL // 2, shared), "else": delay(_TOIL, alone)}
    entry, approaches = draft[gate.id], near_enough(part.yields)
    gate.opened = journey.say("way_clear", way=draft.chart.way(gate.near, gate.far))
    entry |= {
        "presence": [{"if": gate.cleared, "text": part.cleared}, part.presence],
        "description": [{"if": gate.cleared, "text": part.cleared}, part.description],
        "yields": [
            {"to": approach, "if": barred, "difficulty": 9, "sure": True, "narrate": part.improvised}
            | {"do": [toil, *[hurt(1)] * (approach in _BRUISING), *_past(gate, "improvised")]}
            for approach in approaches
        ],
    }
    blocked = f"{part.blocked} {journey.say('look_closer', gate=name)}"
    draft.chart.exit(gate.near, gate.far)["blocked"] = blocked
    _tool(journey, gate, part)
    effort = f"{journey.say('set_about', gate=name)} {part.improvised}"
    answered: set[str] = set()
    for approach, yielding in zip(approaches, entry["yields"], strict=True):
        tried = {"if": barred, "narrate": effort, "do": yielding["do"]}
        if verbs := [verb for verb in _ALSO_TRIES.get(approach, ()) if verb not in answered]:
            answered.update(verbs)
            draft.extend(gate.id, "rules", {"on": verbs} | tried)
        if approach == "covering":
            draft.extend(gate.id, "rules", {"on": "put", "target": "any"} | tried)
        if left := journey.pack.get(_LEAVES.get(approach, "")):
            back = {"narrate": journey.say("recovered", thing=journey.the(left)), "move": {left: "player"}}
            journey.event("recovery", gate.cleared | {"at": gate.near, "located": {left: gate.near}}, back)
    if "reach" not in part.yields:
        draft.extend(gate.id, "rules", {"on": ["jump", "swim", "climb"], "if": barred, "refuse": blocked})
    if useless := [verb for approach, verbs in _TRIES.items() if approach not in approaches for verb in verbs]:
        rethink = f"{journey.say('no_good', gate=name)} {part.description}"
        draft.extend(gate.id, "rules", {"on": useless, "if": barred, "refuse": rethink})
    spent = {"if": gate.cleared, "refuse": journey.say("no_need", gate=name)}
    draft.extend(gate.id, "rules", {"on": ["push", "pull", "force", "cut", "cover"]} | spent)
    crossing = {"narrate": draft.chart.exit(gate.near, gate.far).get("travel"), "move": {"player": gate.far}}
    draft.extend(gate.id, "rules", {"on": _CROSSING, "by": "player", "if": gate.cleared, "do": crossing})
    if trick := part.trick:
        gate.lore = draft.fact("lore", trick.fact)
        known = {"knows": gate.lore}
        gate.lever = draft.thing(trick.part, gate.near, kind="scenery", hidden={"difficulty": 30, "if": known})
        works = {"on": WORKING, "if": barred, "narrate": trick.works, "do": _past(gate, "tricked")}
        draft.extend(gate.lever, "rules", works, {"on": trick.verb, "refuse": journey.say("no_need", gate=name)})
        spotted = {"narrate": journey.say("spotted", lever=journey.the(gate.lever)), "reveal": gate.lever}
        journey.event("spotted", gate.facing | known, spotted)
    _companions_part(journey, gate, part)


def _companions_part(journey: Journey, gate: Gate, part: Obstacle) -> None:
    """With the knack they clear it. Otherwise they advise and, where there is no trick, will grudgingly toil at it."""
    draft, helper, name, able = journey.draft, journey.companion, journey.the(gate.id), gate.facing | JOINED
    words = [*journey.called(gate.id), "help"]
    asks = ["Can you help with this?", "Can you get us past?", "Any ideas?", "Deal with it."]
    asks += ["How do we get past this?", "How are we going to get across?", "Yes please, go ahead."]
    if part.knack == helper.part.knack:
        ordered = [{"narrate": part.helped}, *_past(gate, "helped")]
        journey.topic(helper, words, journey.say("my_line"), asks=asks, if_=able, do=ordered)
        journey.event("offer", able | {"here": helper.id}, {"say": {helper.id: journey.say("could_do", gate=name)}})
    else:
        advice = journey.voiced(helper, "advice", gate=name, how=journey.say(f"by_{part.yields[-1]}"))
        ordered = [{"say": {helper.id: advice}}]
        if not part.trick:
            advice += " " + journey.say("would_toil")
            toils = {"narrate": journey.say("toils", gate=name, **helper.slots), "attitude": {helper.id: -1}}
            ordered = [toils, *_past(gate, "helped"), delay(_TOIL // 2)]
        journey.topic(helper, words, advice, asks=asks, if_=gate.facing)
    draft.extend(helper.id, "rules", {"on": "order", "object": gate.id, "if": able, "do": ordered})


def _tool(journey: Journey, gate: Gate, part: Obstacle | Beast) -> None:
    """It is nowhere until it is supplied, and is used up."""
    draft, tool = journey.draft, part.tool if isinstance(part, Obstacle) else part.bait
    gate.tool = draft.thing(tool, None)
    used = [{"narrate": tool.used, "remove": gate.tool}, *_past(gate, "equipped")]
    works = {"if": gate.facing, "do": {"event": journey.event("tool", None, *used)}}
    draft.extend(gate.tool, "rules", {"on": _APPLYING} | works)
    draft.extend(
        gate.id, "rules", {"on": _WITH_A_TOOL if isinstance(part, Obstacle) else "use", "with": gate.tool} | works
    )
    reminder = {"narrate": journey.say("tool_in_hand", tool=journey.the(gate.tool), gate=journey.the(gate.id))}
    journey.event("reminder", gate.facing | {"has": gate.tool}, reminder)


def _beast(journey: Journey, gate: Gate, part: Beast) -> None:
    draft = journey.draft
    keys = {"pronoun": "it", "speaks": False, "gossips": False, "behaviour": "stay", "alertness": 11}
    entry: entries.Data = (
        entries.item(part) | keys | {"location": gate.near, "health": 4, "damage": 2, "persona": part.description}
    )
    del entry["kind"]
    gate.id = draft.add("npcs", part.name, entry)
    name = journey.the(gate.id)
    lured = [*_past(gate, "improvised"), delay(_TOIL, journey.say("lured", gate=name))]
    entry["defeated"] = [{"narrate": part.beaten}, *_past(gate, "fought")]
    entry["yields"] = {"to": ["distraction", "performance", "pretence"], "difficulty": 9, "sure": True}
    entry["yields"] |= {"narrate": part.drawn_off, "do": lured}
    reply = "You can't think how to lure {target} anywhere."
    draft.section("verbs")["lure"] = {"words": ["lure", "entice", "draw off"], "reply": reply, "past": "lured"}
    draft.extend(gate.id, "rules", {"on": "lure", "narrate": part.drawn_off, "do": lured})
    blocked = f"{part.blocked} {journey.say('beast_ways', gate=name)}"
    draft.chart.exit(gate.near, gate.far).update(guard=gate.id, blocked=blocked)
    _tool(journey, gate, part)
    gate.lore = draft.fact("lore", journey.say("bait_fact", gate=name, tool=journey.the(gate.tool)))
    helper = journey.companion
    advice = journey.voiced(helper, "beast_advice", gate=name)
    journey.topic(helper, [*journey.called(gate.id), "help"], advice, asks=["Any ideas?"], if_=gate.facing)


def _toll(journey: Journey, gate: Gate, way: str) -> None:
    draft, who = journey.draft, gate.region.locals[1]
    price = journey.sum(TOLL)
    owed, demand = {"not": gate.cleared}, journey.voiced(who, "toll_demand", way=way, price=price)
    stands = {"if": owed, "also": True, "text": journey.say("toll_presence", way=way, **who.slots)}
    draft[who.id]["presence"] = [who.part.presence, stands]
    draft.extend(who.id, "aliases", "toll", "collector")
    draft.extend(who.id, "greeting", {"if": owed, "also": True, "text": demand})
    blocked = f'{journey.say("toll_blocked", **who.slots)} "{demand}"'
    draft.chart.exit(gate.near, gate.far).update(guard=who.id, blocked=blocked)
    paid = [{"money": -TOLL}, {"say": {who.id: journey.voiced(who, "toll_paid")}}, *_past(gate)]
    short = journey.say("toll_short", price=price, **who.slots)
    draft.extend(
        who.id,
        "rules",
        {"on": "pay", "if": owed | {"money": f"{TOLL}+"}, "do": paid},
        {"on": "pay", "if": owed, "refuse": short},
    )
    won = {"says": journey.voiced(who, "toll_waived"), "do": _past(gate)}
    charmer = {
        "if": JOINED | {"here": journey.companion.id},
        "add": 3 if journey.companion.part.knack == "charm" else 1,
    }
    odds = [charmer | {"why": journey.companion.name}]
    draft.extend(who.id, "stakes", {"on": _SWAYING, "if": owed, "difficulty": 9, "odds": odds, "won": won})
    asks = ["Will you let me past?", "How much is it?", "Why should I pay?", "Is there another way?"]
    terms = f"{demand} {journey.say('toll_terms')}"
    journey.topic(who, ["toll", "pass", "passing", "price", "fee"], terms, label="the toll", asks=asks, if_=owed)
    journey.hint(gate.facing, journey.say("hint_toll", **who.slots), f"PAY {draft.typed(who.id).upper()}, if you can.")


def name_their_parts(journey: Journey) -> None:
    for gate in journey.gates:
        if isinstance(gate.part, Obstacle):
            answer_to(journey.draft, gate.id, gate.part.description)


def hint_at_the_ways(journey: Journey) -> None:
    """Once each tool has been supplied."""
    for gate in journey.gates:
        if gate.part:
            slots = {"gate": journey.the(gate.id), "tool": journey.the(gate.tool)}
            last = f"With no help at all: {attempt(journey, gate).upper()}. It will cost you some time."
            journey.hint(
                gate.facing,
                journey.say("hint_gate", **slots),
                f"{journey.say('hint_tool', **slots)} {gate.supply}",
                last,
            )
