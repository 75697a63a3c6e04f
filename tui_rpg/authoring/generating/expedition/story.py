"""The opening, the quest with its hints, and the epilogue."""

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.directions import FOUND
from tui_rpg.authoring.generating.expedition.gear import PURSE, hiding
from tui_rpg.authoring.generating.expedition.journey import (
    BRIEFED,
    CHOSEN,
    FORGONE,
    JOINED,
    SETTLED,
    WON_OVER,
    Journey,
    Region,
)
from tui_rpg.authoring.generating.powers import add_muse, add_spirit

_HABITS = {"fought": 1, "improvised": 4, "tricked": 2, "helped": 2, "equipped": 2}
"""How often a means must be used for the epilogue to remark on it."""


def opening(journey: Journey) -> None:
    draft, goal, edge = journey.draft, journey.goal, journey.regions[0].terrain
    hero = draft.stock.one(draft.kit.heroes, lambda each: each.kind == "expedition")
    deep = journey.regions[-1].terrain.name
    first = f"(You might TALK TO {draft.typed(journey.patron.id).upper()}. {journey.say('first_moves')})"
    sent = journey.say("sent_for", edge=edge.name, deep=deep, role=journey.patron.part.role)
    draft.data |= {
        "title": goal.title,
        "blurb": journey.say("blurb", edge=edge.name, deep=deep),
        "intro": "\n\n".join([hero.intro, goal.need, f"{edge.arrival} {sent}", first]),
        "player": {"location": journey.start, "description": hero.description, "money": PURSE},
        "stats": {"might": 1, "perception": 1, "stealth": 0, "charm": 1},
        "xp_per_level": 15,
    }


def quest(journey: Journey) -> None:
    draft, companion = journey.draft, journey.companion
    patron, slots = draft.typed(journey.patron.id).upper(), hiding(journey, journey.threshold)
    recruit = [f"{companion.name} is at {journey.whereabouts(companion.id)}. Say: {companion.name}, come with me."]
    signs = [
        {
            "done": {"knows": draft[sign]["reveals"]},
            "text": f"Examine {journey.the(sign)}, at {journey.whereabouts(sign)}.",
        }
        for sign in journey.signs
    ]
    other = f"{journey.goal.verb} {draft.typed(journey.altar)}".upper()
    bring = f"{draft.typed(journey.prize)}, follow me" if journey.captive else f"take {draft.typed(journey.prize)}"
    handing = "" if journey.captive else f", and GIVE {draft.typed(journey.prize).upper()} TO {patron}"
    stages: dict[str, list[Data]] = {
        "errand": [_task(journey.say("task_brief"), BRIEFED, f"TALK TO {patron}.")],
        "road": [
            *(_part(journey, region) for region in journey.regions),
            _task(journey.say("task_recruit", **companion.slots), JOINED, *recruit) | {"optional": True},
            _task(journey.say("task_signs"), {"knows": journey.truth}, journey.say("hint_signs"), signs)
            | {"optional": True},
        ],
        "way_in": [
            _task(
                journey.say("task_enter", **slots),
                {"visited": journey.sanctum},
                f"The directions begin at {slots['place']}.",
                [
                    {"done": FOUND, "text": f"At {slots['place']}, search {slots['spot']}."},
                    {"also": True, "text": f"From there, go {draft.chart.way(journey.threshold, journey.sanctum)}."},
                ],
            )
        ],
        "choice": [
            _task(
                journey.say("task_choose", altar=journey.the(journey.altar), verb=journey.goal.verb),
                CHOSEN,
                journey.say("hint_choose"),
                f"Either {bring.upper()}, or {other}.",
            )
        ],
        "return": [
            _task(
                [{"if": FORGONE, "text": journey.say("task_confess")}, journey.say("task_deliver")],
                {"flag": "reported"},
                f"A short way home leads OUT of $sanctum. $patron is at {journey.the(journey.start)}.",
                [
                    {"if": FORGONE, "text": f"Go to {journey.the(journey.start)}, and TALK TO {patron}."},
                    f"Go to {journey.the(journey.start)} with $goal{handing}.",
                ],
            )
        ],
    }
    entry = {
        "title": journey.goal.title,
        "summary": journey.say("summary", deep=journey.regions[-1].terrain.name),
        "start": True,
    }
    id = draft.add("quests", "errand", entry | {"stages": [{"id": k, "objectives": v} for k, v in stages.items()]})
    add_muse(
        draft, id, [journey.prize, journey.altar, *journey.signs, *(region.keeper.id for region in journey.regions)]
    )
    boon = {"narrate": journey.say("boon"), "health": 3, "stat": {"might": 1}}
    add_spirit(
        draft, "wild", [room for region in journey.regions[1:] for room in region.rooms] + journey.homeward, [boon]
    )


def _task(text: object, done: Data, *hints: object) -> Data:
    return {"text": text, "done": done, "hints": list(hints)}


def _part(journey: Journey, region: Region) -> Data:
    text = journey.say("task_part", terrain=region.terrain.name)
    return _task(text, {"knows": region.part}, *region.hints)


def epilogue(journey: Journey) -> None:
    companion, home = journey.companion, {"flag": "reported"}

    def noticed(when: Data, key: str, **slots: str) -> Data:
        return {"if": when, "text": journey.say(f"after_{key}", **slots)}

    paragraphs = [
        [noticed(home | {"flag": ["reported", "foresaw"]}, "foresaw"), noticed(home, "unwarned")],
        [
            noticed({"vars": {means: f"{least}+"}}, means, **companion.slots)
            for means, least in _HABITS.items()
            if any(means in gate.means for gate in journey.gates)
        ],
        [
            noticed({"vars": {"favours": "3+"}}, "favours"),
            noticed({"did": "threat"}, "threats"),
            noticed(home | {"vars": {"favours": 0}}, "no_favours"),
        ],
        [
            noticed({"flag": "wronged"}, "wronged", **companion.slots),
            {"if": JOINED, "text": companion.part.afterwards},
            noticed(home, "alone", **companion.slots),
        ],
    ]
    if rival := journey.rival:
        fates = [
            noticed(WON_OVER, "won_over", **rival.slots),
            noticed({"any": [SETTLED, home]}, "outdone", **rival.slots),
        ]
        paragraphs.append(fates)
    journey.draft.data["epilogue"] = paragraphs
