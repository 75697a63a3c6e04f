"""Casing the house: who will say what about its defences and its people, and how the strongroom is found."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from tui_rpg.authoring.generating.acquaintance import about_them
from tui_rpg.authoring.generating.cast import CastMember, topic
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.crew import SPENT, Crew
from tui_rpg.authoring.generating.heist.errands import Legwork
from tui_rpg.authoring.generating.heist.job import WAYS, HeistJob, Layer, Way, flag, unless
from tui_rpg.authoring.generating.parts import Person

_SHARES: tuple[tuple[Way, ...], ...] = (("talk", "stealth"), ("talk", "force"))
"""What one resident knows of a defence."""
_DEFENCES = ["defences", "security", "guards", "alarms", "traps", "precautions", "private rooms", "wing"]


def add_orders(job: HeistJob) -> str:
    """The guards' own book, which is left lying about. What it says is filled in by `spread`."""
    part = job.article("orders")
    presence = job.say("orders_presence", thing=part.name)
    return job.draft.thing(part, job.roomiest(job.layout.front[1:]), presence=presence, keep=True)


def add_concealment(job: HeistJob, orders: str) -> Layer:
    """The strongroom has no door that shows. Any two of three clues find it, or one in a short adventure."""
    draft, layout = job.draft, job.layout
    room, strongroom = layout.spine[-2:]
    part, named = layout.house.rooms[room], {"strongroom": job.the(strongroom)}
    slots = named | {"room": job.the(room), "spot": job.the(draft.spots[room]), "where": part.spot.where}
    seen, written, boasted = clues = [job.note(f"clue_{key}", **slots) for key in ("seen", "written", "boasted")]
    needs = draft.sized(1, 2, 2)
    found = draft.fact("note", job.say("way_found", **slots), clues=clues, needs=needs)
    way, known = draft.chart.way(room, strongroom), {"knows": found}
    draft.chart.exit(room, strongroom)["shown_if"] = known
    draft.add("events", "catch", {"if": known | {"at": room}, "do": {"narrate": job.say("catch", **slots, way=way)}})
    dead_end = {"if": {"at": room} | unless(known), "do": {"narrate": job.say("dead_end", **named)}}
    draft.add("events", "dead_end", dead_end)

    words = [*job.words(strongroom), "strongroom", "strong room", "hidden door", "secret door", "kept"]
    asks = ["Where is $prize kept?", f"How do I get to {named['strongroom']}?"]
    asks += ["I hear you have a strongroom.", "Is the strongroom impossible to break into?"]
    asks += [f"I'm told that you know how to get into {named['strongroom']}."]
    keys = {"label": "the strongroom", "asks": asks}
    witness = draft.rng.choice(job.residents)
    for who in (job.patron, job.companion, *job.residents):
        if who is witness:
            topic(draft, who, words, job.voiced(who, job.text(seen)), reveals=[seen], **keys)
        else:
            others = {"name": witness.name, "thing": job.the(orders), "at": job.where(orders)}
            says = [{"if": known, "text": job.aside("way_known", **named)}, job.say("ask_another", **others)]
            topic(draft, who, words, says, do={"rumor": _pointer(job, witness)}, asks=asks)
    topic(draft, job.master, words, job.say("boast"), reveals=[boasted], **keys)
    draft[orders]["reveals"] = [written]

    job.barred.append(entrance := link(room, strongroom))
    fact = job.note("concealed", [strongroom, job.master.id], **named)
    layer = Layer(strongroom, fact, job.say("concealed_goal", **named), {}, known, words)
    read = job.fetch(orders, verb="read")
    asked, flattered = job.asking(witness.id, strongroom), job.asking(job.master.id, strongroom)
    opened = Legwork(room, opens=(entrance,))
    for each, pair in zip(WAYS, ((read, asked), (asked, flattered), (flattered, read)), strict=True):
        layer.answers[each] = (*pair[:needs], opened)
    return layer


def _pointer(job: HeistJob, who: CastMember[Person]) -> str:
    """The fact of where someone is to be found."""
    wanted = f"{who.id}_whereabouts"
    if wanted not in job.draft.section("facts"):
        job.draft.fact(wanted, job.say("whereabouts", **who.slots, at=job.where(who.id)), about=[who.id])
    return wanted


def spread(crew: Crew, entering: Layer, inner: Sequence[Layer], late: Sequence[Layer], orders: str) -> None:
    """Gives each lead at least two sources. Nobody speaks of the `late` layers until they arise."""
    job, draft = crew.job, crew.job.draft
    for outsider in (job.patron, job.companion):
        _tell(job, outsider, entering, WAYS, label="the way in")
    for layer in late:
        for who in (job.companion, *job.residents):
            _tell(job, who, layer, WAYS, if_=layer.met, label="the way out")
    listed = [inner[0], *draft.rng.sample(inner[1:-1], len(inner) // 2 - 1)]
    for layer in inner:
        helper = crew.insiders.helper.get(layer.subject)
        others = [who for who in job.residents if not (helper and helper.who is who)]
        shares = cycle(draft.rng.sample(_SHARES if layer in listed else (WAYS, _SHARES[0]), 2))
        for who in others:
            _tell(job, who, layer, next(shares) if len(others) > 1 else WAYS, needs=[layer.fact])
        guessed: tuple[Way, ...] = ("force",) if len(others) > 1 or layer in listed else ("stealth", "force")
        more: list[Data] = [{"also": True, "text": job.aside("ask_inside")}]
        if any(answer[0].knack for answer in layer.spare):
            mine = {"also": True, "if": unless(SPENT), "text": job.say("knack_later", thing=job.the(layer.subject))}
            more = [mine, more[0] | {"if": SPENT}]
        _tell(job, job.companion, layer, guessed, more, needs=[layer.fact])
        topic(draft, job.patron, [*job.words(layer.subject), *layer.words], job.aside("ask_inside"))
        draft.add("events", "met", {"if": layer.met, "do": {"if": unless(layer.passed), "witness": layer.fact}})
    written = [fact for layer in listed for fact in (layer.fact, layer.leads["stealth"])]
    heading, read = job.say("orders_heading"), {"knows": [*written, *draft[orders]["reveals"]]}
    # The first reading lists what is learned, so the text itself is only for later ones.
    whole = "\n".join((heading, *map(job.text, read["knows"])))
    draft[orders]["text"] = [{"if": read, "text": whole}, heading]
    draft.extend(orders, "reveals", *written)
    asks = ["How is the place guarded?", "What am I up against?"]
    for place, who in enumerate(job.residents):
        facts = [layer.fact for layer in inner[place :: len(job.residents)]]
        says = job.voiced(who, *map(job.text, facts))
        topic(draft, who, _DEFENCES, says, label="the defences", asks=asks, reveals=facts)
    for who in (job.patron, job.companion):
        says = job.say("ask_about_defences", thing=job.the(orders), at=job.where(orders))
        topic(draft, who, _DEFENCES, says, label="the defences", asks=asks)
    _gossip(crew)


def _tell(
    job: HeistJob, who: CastMember[Person], layer: Layer, ways: Sequence[Way], more: Sequence[Data] = (), **keys: Any
) -> None:
    """Once it is behind the player they say only that, unless a capture has made it all to do again."""
    leads, subject = [layer.leads[way] for way in ways], job.the(layer.subject)
    says = [*job.telling(who.id, job.voiced(who), leads), *more]
    asks = [f"How do I get past {subject}?", f"Any idea how to deal with {subject}?"]
    about, due = [*layer.words, *job.words(layer.subject)], [keys.pop("if_")] if "if_" in keys else []
    behind = {"all": [layer.passed, unless(flag("captures"))]}
    keys = {"label": job.label(layer.subject), "asks": asks} | keys
    topic(job.draft, who, about, says, reveals=leads, if_={"all": [*due, unless(behind)]}, **keys)
    topic(
        job.draft,
        who,
        about,
        job.aside("behind_you", thing=subject),
        if_={"all": [*due, behind]},
        **keys | {"label": None},
    )


def _gossip(crew: Crew) -> None:
    """Everyone in the house knows what would move the others, and where they left it."""
    job = crew.job
    for insider in crew.insiders.all:
        them = insider.who
        for who in (*job.residents, job.master, job.companion, job.patron, *job.guards):
            if who is them:
                continue
            if who is job.patron:
                opening, leads = them.part.persona, [_pointer(job, them)]
            else:
                opening = them.part.gossip
                leads = insider.leads if who in job.residents else insider.leads[:1] if who is job.companion else []
            keys = {"reveals": leads, "label": them.name if leads else None, "asks": about_them(them)}
            topic(job.draft, who, job.words(them.id), job.telling(who.id, opening, leads), **keys)
            if who in job.residents:
                says = [job.overtaken[leads[0]], job.text(leads[0])]
                topic(job.draft, who, job.words(insider.items[0]), says, reveals=leads[:1])
