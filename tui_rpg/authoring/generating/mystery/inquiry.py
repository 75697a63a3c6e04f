"""What the officer needs to have before hearing a name, and the quest that lists it."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.evidence import Fall, Proof, Statement
from tui_rpg.authoring.generating.powers import add_muse
from tui_rpg.english import series


@dataclass(frozen=True)
class Requirement:
    """Its wording is under `task_KEY`, `nudge_KEY` and `lacks_KEY`."""

    key: str
    met: Data
    steps: list[Data]
    """The last hint: what to do, each until it is done."""


def requirements(case: Casebook) -> list[list[Requirement]]:
    """In stages. A player who has met them all can name the killer, and none of them says who that is."""
    night = case.night

    def step(key: str, done: Data, slots: dict[str, str]) -> Data:
        return {"done": done, "text": case.say(f"step_{key}", **slots)}

    def look(thing: str, fact: str) -> Data:
        return step("examine", case.knows(fact), case.lying(thing))

    def each(key: str, done: dict[str, Data]) -> Requirement:
        return Requirement(key, {"all": list(done.values())}, [step(key, done[who], _about(case, who)) for who in done])

    listen = step("listen", case.knows("hour"), _about(case, case.every(Fall)[0].teller))
    timepiece = step("examine", _heard(case.facts["timepiece"]), case.lying("timepiece"))
    second = step("timepiece", case.knows("hour"), case.officer.slots) if "faked" in night.twists else listen
    scene = [
        Requirement("hour", case.knows("hour"), [timepiece, step("slip", case.knows("slip"), {}), second]),
        Requirement("place", case.knows("place"), [look("body", "wound"), look("scuffs", "scuffs")]),
    ]
    search = step("search", case.knows("stained"), case.lying("weapon"))
    weapon = Requirement("weapon", case.knows("fetch", "hide"), [look("body", "wound"), look("gap", "gap"), search])
    stories = {who: _heard(case.noted[case.first_story(who)], _owned(case, who)) for who in case.suspects}
    people = [each("marks", {who: case.knows(f"marks/{who}") for who in case.suspects}), each("stories", stories)]
    liars = [who for who in case.suspects if who in night.covers]
    lies = each("lies", {who: {"knows": _owned(case, who)} for who in liars})
    motives = [_grudges(case)] * case.thorough
    return [scene, [weapon], [*people, *motives], [lies, _elimination(case)]]


def _grudges(case: Casebook) -> Requirement:
    known = {who: case.knows(f"grudge/{who}") for who in case.suspects}
    steps = [{"done": known[who], "text": case.say("step_paper", **case.lying(f"paper/{who}"))} for who in known]
    return Requirement("grudges", {"all": list(known.values())}, steps)


def _about(case: Casebook, who: str) -> dict[str, str]:
    cover = case.place(case.first_story(who).room)["room"]
    return case.place(case.draft[who]["location"]) | case.suspects[who].slots | {"cover": cover}


def _owned(case: Casebook, who: str) -> str:
    return case.noted[case.last_story(who)]


def _heard(*facts: str) -> Data:
    """Whether or not it is still believed."""
    return {"any": [{key: fact} for fact in dict.fromkeys(facts) for key in ("knows", "disproved")]}


def _elimination(case: Casebook) -> Requirement:
    """Each innocent is cleared, by any of the ways that there are."""
    night, met, steps = case.night, [], {}
    if night.framed:
        met.append(case.knows("pick_up"))
        steps[case.facts["pick_up"]] = case.say("step_token", **case.officer.slots)
    for who in night.innocents:
        ways = case.reasoner.clearances(who)
        met.append({"any": [{"knows": [case.noted[each] for each in way.rests_on]} for way in ways]})
        for each in ways[0].rests_on:
            if isinstance(each, Proof):
                steps[case.noted[each]] = case.say("step_search", **case.lying(f"proof/{each.who}"))
            elif isinstance(each, Statement) and each in case.observations(each.teller, withheld=False):
                want = case.lying(f"want/{each.teller}") | case.suspects[each.teller].slots
                favour = [case.say("step_favour", **want)] * (each.teller == case.reticent)
                steps[case.noted[each]] = " ".join([case.say("step_listen", **_about(case, each.teller)), *favour])
    return Requirement("rest", {"all": met}, [{"done": {"knows": fact}, "text": text} for fact, text in steps.items()])


def add_quest(case: Casebook, stages: list[list[Requirement]]) -> None:
    draft, officer = case.draft, case.officer.slots

    def objective(key: str, done: Data, *hints: list[Data] | str) -> Data:
        return {
            "text": case.say(f"task_{key}", **officer),
            "done": done,
            "hints": [case.say(f"nudge_{key}", **officer), *filter(None, hints)],
        }

    written = [
        {
            "id": f"part_{n}",
            "objectives": [objective(each.key, each.met, each.steps) for each in stage],
            "do": {"xp": 3},
        }
        for n, stage in enumerate(stages, 1)
    ]
    grudges = _grudges(case)
    truth = objective("truth", case.knows("truth"), case.say("step_paper", **case.lying("truth")))
    rooms = [case.place(room)["trace"] for room in case.night.calls.values()]
    method = case.say("method", hour=case.when(case.night.hour), traces=series(rooms))
    unread = [*grudges.steps, {"also": True, "text": case.say("step_accuse", **officer)}]
    name = objective("name", {"flag": "charged"}, method, unread)
    extras = {"truth": truth} | ({} if case.thorough else {"grudges": objective("grudges", grudges.met, grudges.steps)})
    written.append({"id": "last", "objectives": [name]})
    quest = {"title": case.say("quest"), "summary": case.say("summary", **officer), "start": True, "stages": written}
    id = draft.add("quests", "inquiry", quest | {"facts": list(draft.section("facts"))})
    for key, each in extras.items():  # set only if still to do, or it would be ticked off long after it was done
        side = {"title": case.say(f"side_{key}"), "summary": case.say("side_summary", **officer)}
        side_id = draft.add("quests", "loose_end", side | {"stages": [{"id": "only", "objectives": [each]}]})
        due = {"quest": {id: "last"}, "not": each["done"]}
        draft.add("events", "loose_end", {"if": due, "do": {"start_quest": side_id}})
    add_muse(draft, id, [*case.suspects, case.things["body"], case.things["weapon"]])
