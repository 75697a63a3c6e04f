"""Getting in, and getting out again with the prize."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.chart import Link, link
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist import guards
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, tally, unless

_SEALED = flag("sealed")
_ENTERING = ["enter", "climb", "go", "use", "open", "search"]
"""`go through the hatch` is read as searching it."""


@dataclass(frozen=True)
class Threshold:
    entering: Layer
    leaving: Layer
    opens: tuple[Link, ...]
    bars: tuple[Link, ...]
    """What taking the prize does to the ways out."""


def add_threshold(crew: Crew, prize: str) -> Threshold:
    """Before any other layer, so that the back way is the first link to be barred."""
    job, draft, layout = crew.job, crew.job.draft, crew.job.layout
    approach, hall = layout.house.approach, layout.house.hall
    who = guards.post_guard(job, approach)
    door, gate, laden = link(approach, hall), link(approach, layout.meeting), {"has": prize}
    inside = {"any": [{"visited": room} for room in layout.front]}
    words = ["way in", "get in", "getting in", "get inside", "entrance", "front door", "doorkeeper"]
    entering = guards.sentry_layer(job, who, "entrance", {"visited": approach}, inside, words)
    clear = {"at": [layout.meeting, layout.rear], "has": prize}
    leaving = guards.sentry_layer(job, who, "leaving", laden, clear, ["way out", "get out", "getting out", "escape"])
    sealing = draft.rng.random() < draft.sized(0.0, 0.5, 0.8)
    back, thing = _back_way(job, entering)
    job.barred += [back, door]

    guards.make_fallible(crew, who, approach)
    admitted = guards.make_gullible(crew, who, "admits", {"all": [unless(laden)]})
    guards.bar(job, who, approach, hall, "bars", admitted, guards.familiar(crew, who, hall))
    welcome = [{"if": {"any": [admitted, guards.squared(who)]}, "text": who.part.fooled}, who.part.challenge]
    asks = ["May we go in?", "Can I come in?", "Is there another way in?", "Who is allowed in?"]
    topic(draft, who, ["admission", "going in"], welcome, asks=asks, if_=unless(laden))
    excused = guards.make_gullible(crew, who, "excuses", laden)
    guards.bar(job, who, approach, layout.meeting, "searches", unless(laden), excused)
    done = Legwork(approach, opens=(door, gate))
    entering.answers["talk"] = _by_pass(job, entering, who, admitted, door)
    for layer in (entering, leaving):
        guards.by_blow(crew, layer, who, done)
    guards.by_companion(crew, entering, who, done)
    leaving.spare += entering.spare
    guards.by_favour(crew, leaving, who, done, layout.front)

    taken: list[Data] = [{"narrate": job.say("order_passed"), "rumor": leaving.fact}]
    if sealing:
        guards.by_diversion(crew, leaving, who, done, layout.meeting, layout.front)
        shut = job.say("sealed", thing=job.the(thing))
        for room, other in (sorted(back), sorted(back, reverse=True)):
            draft.chart.exit(room, other).update({"if": unless(_SEALED), "blocked": shut})
        draft[thing]["rules"].insert(0, {"on": _ENTERING, "if": _SEALED, "refuse": shut})
        taken.insert(0, {"narrate": job.say("sealing", thing=job.the(thing)), "set": {"sealed": True}})
        job.forfeits.append({"set": {"sealed": False}})
    else:
        leaving.answers["stealth"], leaving.leads["stealth"] = entering.answers["stealth"], entering.leads["stealth"]
    draft.add("events", "leaving", {"if": laden, "do": taken})
    return Threshold(entering, leaving, (door,), (gate, *[back] * sealing))


def _back_way(job: HeistJob, layer: Layer) -> tuple[Link, str]:
    """It is there for whoever has heard of it, or has looked at it."""
    draft, layout = job.draft, job.layout
    part = draft.stock.one(draft.kit.back_ways)
    rooms = [room for room in layout.front[1:] if room != layout.spine[0]]
    room = draft.rng.choice(rooms)
    thing = draft.thing(part, layout.rear)
    lead = job.note("lead_back_way", [thing], thing=job.the(thing), at=job.where(thing), to=job.the(room))
    draft.chart.join(layout.rear, "in", room, shown_if={"knows": lead}, travel=part.travel)
    draft.chart.exit(room, layout.rear).update(name=part.name, aliases=list(part.aliases), description=part.description)
    through = [{"learn": lead}, {"narrate": part.travel}, {"move": {"player": room}}]
    entered = {"on": _ENTERING, "by": "player", "do": through}
    draft[thing].update(reveals=[lead], rules=[entered])
    crept = {"if": {"visited": room} | unless({"visited": layout.house.hall}), "do": tally("stealth")}
    draft.add("events", "crept_in", crept)
    about = [*job.words(thing), "back way", "another way", "other way", "back door"]
    asks = ["Is there another way in?", "Is there another way out?", "Is there a back door?"]
    for who in (job.patron, job.companion, *job.residents):
        topic(draft, who, about, part.rumour, reveals=[lead], asks=asks)
    back = link(layout.rear, room)
    layer.answers["stealth"] = (Legwork(layout.rear, (job.command("examine {}", thing),), (back,)),)
    layer.leads["stealth"] = lead
    layer.manner += f" {part.name}"
    return back, thing


def _by_pass(job: HeistJob, layer: Layer, who: guards.Sentry, admitted: Data, door: Link) -> Answer:
    """The patron has it, or someone has dropped it outside. It is no good to a face that is known."""
    draft, patron = job.draft, job.patron
    part = draft.stock.one(draft.kit.passes)
    if draft.rng.random() < 0.5:
        paper = draft.thing(part, None, keep=True)
        lead = job.note("lead_pass_patron", [paper], **who.slots, thing=job.the(paper))
        job.overtake(lead, paper, "lead_pass_patron")
        job.own_words[patron.id, lead] = job.say("has_pass", **who.slots, thing=job.the(paper))
        about = [*job.words(paper), "pass", "papers"]
        says = job.say("gives_pass")
        topic(draft, patron, about, says, needs=[lead], label=job.label(paper), do={"give": paper}, again=says)
        asked = {"on": "ask_for", "if": {"knows": lead, "located": {paper: "nowhere"}}, "words": job.words(paper)}
        draft.extend(patron.id, "rules", asked | {"do": {"say": {patron.id: says}, "give": paper}})
        heard = f"ask {draft.typed(patron.id)} about {layer.words[0]}"
        got = Legwork(job.layout.meeting, (heard, job.command("ask {} about {}", patron.id, paper)))
    else:
        paper = job.stow(part, [job.layout.meeting, job.layout.rear])
        lead = job.lead("lead_pass", paper, **who.slots, thing=job.the(paper))
        got = job.fetch(paper)
    shown = {"on": ["show", "give"], "target": paper}
    welcome = [{"say": {who.id: who.part.fooled}, "set": {admitted["flag"]: True}}, tally("talk")]
    draft.extend(
        who.id,
        "rules",
        shown | {"if": flag("captures"), "refuse": job.say("known_face", **who.slots)},
        shown | {"narrate": job.say("pass_read", **who.slots, thing=job.the(paper)), "do": welcome},
    )
    layer.leads["talk"] = lead
    guards.name_terms(job, who, job.say("terms_pass", thing=job.the(paper)))
    return got, Legwork(job.room_of(who.id), (job.command("show {} to {}", paper, who.id),), (door,))
