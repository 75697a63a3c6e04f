"""What goes wrong once the strongroom is reached. Each builds the strongbox's lock to suit."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist import guards, strongbox
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, unless
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.english import series

_TOLD_ON = 2


@dataclass
class Complication:
    lock: Layer
    taking: Answer
    """From the open box to the prize in hand."""
    manner: str
    later: list[Layer] = field(default_factory=list)
    """Defences that it adds to the way out."""
    objectives: list[Data] = field(default_factory=list)
    epilogue: list[Data] = field(default_factory=list)


def _code(job: HeistJob, hoard: Hoard) -> strongbox.Code:
    rooms = job.layout.before(job.layout.spine[-2])
    return strongbox.scatter(job, strongbox.deal_codes(job, hoard)[0], job.draft.sized(2, 2, 3), rooms)


def _taking(job: HeistJob, hoard: Hoard) -> Legwork:
    return Legwork(job.layout.strongroom, (job.command("take {}", hoard.prize),), waits=True)


def _traced(job: HeistJob, room: str, clue: str) -> None:
    """Anyone who lives here can say which room a trace comes from."""
    part = job.layout.house.rooms[room]
    source = job.note("trace_source", trace=part.trace.name, at=part.at)
    words = [part.trace.name, part.trace.name.split()[-1], "trace"]
    here = job.say("trace_here", trace=part.trace.name)
    for who in (*job.residents, job.companion):
        says = job.voiced(who, job.text(source))
        asks = [f"Where in this house would you find {part.trace.name}?", f"Which room has {part.trace.name} in it?"]
        keys = {"needs": [clue], "label": f"the {part.trace.name}", "reveals": [source], "asks": asks}
        topic(job.draft, who, words, [{"if": {"at": room}, "text": here}, says], **keys)


def moved(crew: Crew, hoard: Hoard) -> Complication:
    """The box is empty, but for a note that bears the trace of the room where the prize now is."""
    job, draft, layout = crew.job, crew.job.draft, crew.job.layout
    lock, _ = strongbox.add_lock(crew, hoard, _code(job, hoard))
    room = job.roomiest([*layout.front[1:], *layout.sides])
    trace = layout.house.rooms[room].trace.name
    clue = job.note("moved", trace=trace)
    _traced(job, room, clue)
    asks = ["It's gone!", "Who could have taken it?", "Where could it be?", "What do we do now?"]
    missing = {"open": hoard.box} | unless({"seen": hoard.prize})
    topic(draft, job.companion, ["gone", "empty", "moved"], job.say("companion_on_empty"), asks=asks, if_=missing)
    note = draft.thing(job.article("scrap"), hoard.box, text=job.say("moved_note", trace=trace), reveals=[clue])
    for thing in (hoard.prize, hoard.proof):
        draft[thing].update(location=room, hidden={"near": draft.spots[room], "if": {"knows": clue}})
    draft.add(
        "events", "setback", {"if": {"open": hoard.box}, "do": {"narrate": job.say("empty", thing=job.the(note))}}
    )
    hints = [
        [{"done": {"knows": clue}, "text": f"Read {job.the(note)}."}, job.say("trace_hint", trace=trace)],
        [{"done": {"knows": clue}, "text": f"Read {job.the(note)}."}, f"Search {job.where(hoard.prize)}."],
    ]
    found = {"text": job.say("moved_goal"), "shown_if": {"open": hoard.box}, "done": {"seen": hoard.prize}}
    read = Legwork(layout.strongroom, (job.command("read {}", note),), waits=True)
    return Complication(lock, (read, job.fetch(hoard.prize)), f"moved to {room}", objectives=[found | {"hints": hints}])


def changed(crew: Crew, hoard: Hoard) -> Complication:
    """The code has just been changed. The new one is in pieces, in rooms that have left their traces on the box."""
    job, draft, layout = crew.job, crew.job.draft, crew.job.layout
    first, second = strongbox.deal_codes(job, hoard)
    rooms, due = layout.before(layout.spine[-2]), {"visited": layout.strongroom}
    old = strongbox.scatter(job, first, 1, rooms)
    lock, insider = strongbox.add_lock(crew, hoard, old)
    new = strongbox.scatter(job, second, draft.sized(1, 2, 3), rooms, due)
    traces = series(layout.house.rooms[job.room_of(paper)].trace.name for paper in new.papers)
    clue = job.note("changed", trace=traces)
    for paper in new.papers:
        _traced(job, job.room_of(paper), clue)
    for fact in (old.fact, *old.pieces):
        draft[fact]["disproved_by"] = [clue]
    for stale in (each for each in draft[insider.who.id]["topics"] if first in str(each["says"])):
        stale["if"]["all"].append(unless(due))
    told = [{"rumor": new.fact, "set": {"code_told": True}}]
    crew.insiders.serve(insider, lock, job.say("tells_new_code", piece=second), told, due)
    reset = {"narrate": job.say("changed_seen"), "set": {"code_told": False}, "witness": clue}
    draft.add("events", "setback", {"if": due, "do": reset})
    draft[hoard.box]["keypad"]["code"] = second.lower()  # nobody can reach it in time to use the first

    seen, typed = Legwork(layout.strongroom, waits=True), strongbox.typing(job, hoard, new)
    again = job.asking(insider.who.id, hoard.box)._replace(waits=True)
    lock.answers["stealth"] = (seen, *strongbox.piecing(job, hoard, new))
    lock.answers["talk"], *lock.spare = [
        (*each[:-2], seen, again, typed) for each in (lock.answers["talk"], *lock.spare)
    ]
    lock.manner = second
    return Complication(lock, (_taking(job, hoard),), "changed")


def betrayed(crew: Crew, hoard: Hoard) -> Complication:
    """An insider tells, unless the player has their secret, and another guard is put across the way back."""
    job, draft, layout = crew.job, crew.job.draft, crew.job.layout
    informer = draft.rng.choice([each for each in crew.insiders.all if each.hold == "secret"])
    lock, _ = strongbox.add_lock(crew, hoard, _code(job, hoard))
    beyond, room = layout.spine[:2]
    who, sold = guards.post_guard(job, draft.rng.choice(layout.front)), flag("told_on")
    waiting = flag("posted")
    clear = waiting | {"at": layout.front, "has": hoard.prize}
    layer = guards.sentry_layer(job, who, "ambush", waiting, clear, ["ambush"], at=layout.house.rooms[room].at)
    guards.make_fallible(crew, who, "")
    guards.bar(job, who, room, beyond, "bars", guards.make_gullible(crew, who, "fooled"), unless(waiting))
    done = Legwork(room, opens=(link(room, beyond),), waits=True)
    guards.by_diversion(crew, layer, who, done, beyond, layout.wing)
    guards.by_favour(crew, layer, who, done, layout.wing)
    guards.by_blow(crew, layer, who, done)
    guards.by_companion(crew, layer, who, done, waiting)

    named, due = informer.who.slots, {"visited": layout.strongroom}
    telling = [
        {"if": informer.turned, "text": job.say("sold_out", **named)},
        job.say("told_on", **named),
    ]
    posted: Data = {"if": unless(guards.floored(who)), "set": {"posted": True}, "move": {who.id: room}}
    posted["rumor"] = layer.fact
    betrayal = [{"narrate": telling, "set": {"told_on": True}}, posted, *crew.alert.noise(_TOLD_ON)]
    silent = {"if": informer.leaned_on, "narrate": job.say("kept_quiet", **named), "else": betrayal}
    draft.add("events", "setback", {"if": due, "do": silent})
    warning = job.note("informer", [informer.who.id], **named)
    informer.leads.append(warning)
    arrival = Legwork(layout.strongroom, bars=done.opens, noise=_TOLD_ON, waits=True)
    epilogue = [{"if": sold, "text": job.say("after_informer", **named)}]
    return Complication(lock, (arrival, _taking(job, hoard)), f"told by {named['role']}", [layer], epilogue=epilogue)


COMPLICATIONS: tuple[Callable[[Crew, Hoard], Complication], ...] = (moved, changed, betrayed)
