"""The briefing, the quest and its hints, and what is said afterwards."""

from collections.abc import Sequence

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.complications import Complication
from tui_rpg.authoring.generating.heist.crew import SPENT, Crew
from tui_rpg.authoring.generating.heist.errands import Answer
from tui_rpg.authoring.generating.heist.job import WAYS, HeistJob, Layer, flag, unless
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.authoring.generating.parts import Occasion
from tui_rpg.english import capital

ADVANCE = 12
_BRIEFED = flag("briefed")


def add_opening(job: HeistJob, occasion: Occasion) -> None:
    draft, site = job.draft, job.layout.house.site
    hero = draft.stock.one(draft.kit.heroes, lambda each: each.kind == "heist")
    first = job.say("first_steps", name=draft.typed(job.patron.id).upper())
    situation = f"{job.say('the_mark')} {job.master.part.known_for} {occasion.text}"
    draft.data.update(
        title=job.prize.title,
        blurb=job.say("blurb", what=site.what),
        intro="\n\n".join((hero.intro, site.arrival, situation, job.say("goal", name=job.companion.name), first)),
        player={"name": "Thief", "location": job.layout.meeting, "description": hero.description},
        stats={"might": 1, "perception": 1, "stealth": 2, "charm": 1},
    )


def add_briefing(job: HeistJob, hoard: Hoard, facts: Sequence[str]) -> None:
    """The first word to the patron brings it, and so does walking off without one."""
    draft, patron, companion = job.draft, job.patron, job.companion
    once = job.say("knack_once", knack=job.say(f"can_{companion.part.knack}"))
    briefing = [
        {
            "say": {
                patron.id: f"{patron.part.hires} {job.say('to_business', thing=job.prize.item.name)} {job.prize.why}"
            },
            "set": {"briefed": True},
        },
        {"say": {patron.id: " ".join(map(job.text, facts))}, "rumor": list(facts)},
        {"say": {patron.id: job.say("terms")}, "money": ADVANCE},
        {"say": {companion.id: companion.part.offers}},
        {
            "narrate": job.say("agreed", **companion.slots),
            "say": {companion.id: f"{companion.part.joins} {once}"},
        },
        {"behaviour": {companion.id: "follow"}},
    ]
    brief = {"if": unless(_BRIEFED), "do": {"event": draft.add("events", "briefing", {"do": briefing})}}
    draft.extend(patron.id, "rules", brief | {"on": ["talk", "ask", "tell"]})
    draft.extend(job.layout.meeting, "rules", brief | {"on": "go", "narrate": job.say("called_back")})
    about = ["job", "task", "errand", "plan", "reward", "fee", *job.words(hoard.prize), "prize"]
    asks = ["What do you want me to do?", "Why do you want it?"]
    topic(
        draft,
        patron,
        about,
        f"{job.prize.why} {job.say('terms_again')}",
        label="the job",
        asks=asks,
        if_=unless({"has": hoard.prize}),
    )


def _spelt_out(job: HeistJob, answer: Answer) -> str:
    """The commands, room by room."""
    steps = []
    for errand in (each for each in answer if each.commands):
        typed = filter(None, (errand.search, *errand.commands))
        commands = ", then ".join(command.partition(" until ")[0].upper() for command in typed)
        awaited = "".join(f" until {each.partition(' until ')[2]}" for each in errand.commands if " until " in each)
        dash = f", and go straight to {job.the(errand.dash)}" if errand.dash else ""
        steps.append(f"{capital(job.layout.house.rooms[errand.room].at)}, {commands}{awaited}{dash}.")
    return " ".join(steps)


def _objective(job: HeistJob, layer: Layer, shown: bool = False, lead: bool = True) -> Data:
    """Without `lead`, the last hint gives only the commands, as the lead may be out of date."""
    subject = job.the(layer.subject)
    leads = " ".join(job.text(layer.leads[way]) for way in WAYS[1:] if way in layer.leads)
    hints = [job.aside("nudge" if leads else "nudge_strongroom", thing=subject), leads]
    quietly = job.text(layer.leads["stealth"]) if leads and lead else ""
    hints.append(" ".join(filter(None, (job.say("quiet_way"), quietly, _spelt_out(job, layer.answers["stealth"])))))
    objective = {"text": layer.goal, "done": layer.passed, "hints": [each for each in hints if each]}
    return objective if shown else objective | {"shown_if": layer.met}


def add_quest(
    job: HeistJob,
    hoard: Hoard,
    entering: Layer,
    inner: Sequence[Layer],
    hidden: Layer,
    snag: Complication,
    leaving: Layer,
) -> str:
    say, patron = job.say, job.patron
    heard = {"text": say("brief_goal"), "done": _BRIEFED, "hints": [f"Talk to {job.the(patron.id)}."]}
    first, last = job.layout.spine[0], job.layout.strongroom
    onward = [say("reach_hint", to=job.the(first)), " ".join(job.text(layer.fact) for layer in inner)]
    reached = {"text": say("reach_goal", strongroom=job.the(last)), "done": {"visited": last}, "hints": onward}
    # What is seen to from afar is ticked off only when the player comes to it.
    patrol, *barriers = (
        _objective(job, layer) | {"done": {"all": [layer.passed, {"any": [layer.met, {"visited": last}]}]}}
        for layer in inner
    )
    patrol["optional"] = True
    taken = {"text": say("take_goal"), "done": {"has": hoard.prize}, "hints": ["Take $prize."]}
    read = {"text": say("read_goal"), "done": {"knows": hoard.truth}, "hints": [f"Read {job.the(hoard.proof)}."]}
    ambushes = [_objective(job, layer) | {"optional": True} for layer in snag.later]
    chosen = {
        "text": say("choose_goal"),
        "done": flag("chosen"),
        "hints": [say("choose_hint", at=job.where(patron.id))],
    }
    stages = {
        "briefing": [heard],
        "entering": [_objective(job, entering, shown=True)],
        "casing": [*barriers, _objective(job, hidden, shown=True), reached, patrol],
        "taking": [_objective(job, snag.lock, shown=True, lead=False), *snag.objectives, taken],
        "leaving": [*ambushes, _objective(job, leaving, shown=True), read | {"optional": True}],
        "choosing": [chosen],
    }
    quest = {
        "title": job.prize.title,
        "summary": say("summary"),
        "start": True,
        "stages": [{"id": id, "objectives": each, "do": {"xp": 1}} for id, each in stages.items()],
    }
    retaken = {"located": {hoard.prize: hoard.box}, "quest": {"job": ["leaving", "choosing"]}}
    job.draft.data["hints"].append({"if": retaken, "steps": [say("fetch_again", strongroom=job.the(last))]})
    return job.draft.add("quests", "job", quest)


def add_epilogue(crew: Crew, hoard: Hoard, snag: Complication, kindness: str) -> None:
    """`kindness` is the fact that puts the master in a better light."""
    job, say = crew.job, crew.job.say
    done = flag("chosen")

    def after(key: str, *conditions: Data, **slots: str) -> Data:
        return {"if": {"all": [done, *conditions]}, "text": say(key, **slots)}

    def often(way: str) -> Data:
        return {"vars": {f"by_{way}": "3+"}}

    gentle = unless(flag("by_force"))
    manner = [
        after("after_force", often("force")),
        after("after_stealth", gentle, often("stealth"), unless(often("talk"), flag("captures"))),
        after("after_talk", gentle, often("talk")),
        after("after_mixed"),
    ]
    notice = [after("after_caught", flag("captures")), after("after_unheard", unless(flag("heard")))]
    people = [
        [
            *([after("after_cowed", each.leaned_on, **each.who.slots)] if each.hold == "secret" else []),
            {"if": {"all": [done, each.turned]}, "text": each.who.part.afterwards},
        ]
        for each in crew.insiders.all
    ]
    companion = job.companion
    job.draft.data["epilogue"] = [
        manner,
        notice,
        [after("after_unread", unless({"knows": hoard.truth}), thing=job.the(hoard.proof))],
        [after("after_master", {"knows": kindness})],
        *([each] for each in snag.epilogue),
        *people,
        [companion.part.afterwards, after("after_idle", unless(SPENT), **companion.slots) | {"also": True}],
    ]
