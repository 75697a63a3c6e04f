"""What the suspects have on them and have left about the house, and how that gives a liar away."""

from itertools import cycle

from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.evidence import Marks, Proof, Sighting, claim
from tui_rpg.authoring.generating.mystery.night import HOURS
from tui_rpg.authoring.generating.mystery.scene import conclude_call, hide
from tui_rpg.english import series


def leave_traces(case: Casebook) -> None:
    draft, night = case.draft, case.night
    rooms = [room for room in case.house.inside if room != night.calls["hide"]]
    described: set[str] = set()
    for (who, suspect), room in zip(case.suspects.items(), cycle(draft.rng.sample(rooms, len(rooms))), strict=False):
        part, den = suspect.part, night.secret_room(who)
        _mark(case, who, described)
        grudge = case.record(f"grudge/{who}", part.grudge.fact, about=who)
        hide(case, f"paper/{who}", part.grudge.proof, room, reveals=grudge)
        found = case.fact(f"proof/{who}", case.place(den) | {"thing": part.secret.proof.name})
        case.noted[Proof(who, den)] = found
        hide(case, f"proof/{who}", part.secret.proof, den, found)
        case.record(f"secret/{who}", part.secret.fact, about=who)
        _drop(case, who)
        admitted = [claim(night, who, hour).room for hour in HOURS if hour != night.hour]
        mislaid = draft.rng.choice(
            [each for each in admitted if each not in (night.body, draft[who]["location"])] or [case.house.hall]
        )
        case.things[f"want/{who}"] = draft.thing(part.want.item, mislaid)
    for who in night.covers:
        _give_away(case, who)


def _mark(case: Casebook, who: str, described: set[str]) -> None:
    """The kit's words for a trace go to the first who bears it."""
    draft, rooms = case.draft, case.night.marks(who)
    traces = sorted((case.house.rooms[room].trace for room in rooms), key=lambda trace: trace.name)
    slots = case.suspects[who].slots | {"traces": series(trace.name for trace in traces)}
    fact = case.noted[Marks(who, rooms)] = case.fact(f"marks/{who}", slots)
    looks = {e.name: case.say("smudge", trace=e.name) if e.name in described else e.worn for e in traces}
    described.update(looks)
    worn = " ".join(case.say("worn_too" if place else "worn", worn=each) for place, each in enumerate(looks.values()))
    draft[who].update(description=f"{draft[who]['description']} {worn}", reveals=fact)
    draft[who]["details"] = {"clothes, clothing, marks, stains, shoes, hands": worn}
    draft[who]["details"] |= {name: case.say("worn", worn=each) for name, each in looks.items()}
    draft.extend(who, "rules", {"on": "search", "narrate": worn, "do": {"witness": fact}})
    draft.extend(who, "rules", {"on": "examine", "when": "after", "do": {"witness": fact}})


def _drop(case: Casebook, who: str) -> None:
    night, suspect = case.night, case.suspects[who]
    part, room = suspect.part.belonging, night.dropped[who]
    slots = case.place(room) | suspect.slots | {"thing": part.name}
    description, reveals = part.description, [case.fact(f"dropped/{who}", slots)]
    if who == night.framed:
        case.draft.slots["token"] = part.name
        lost = case.place(night.calls["pick_up"]) | suspect.slots
        description += f" {case.say('smeared', **lost)}"
        clues = [case.fact(key, lost) for key in ("smeared", "missed", "arranged")]
        conclude_call(case, "pick_up", clues=clues, needs=2)
        reveals.append(clues[0])
    presence = case.say("dropped_by_body" if room == night.body else "dropped_here", thing=part.name)
    keys = {"description": description, "reveals": reveals, "presence": presence, "keep": True}
    case.things[f"belonging/{who}"] = case.draft.thing(part, room, **keys)


def _give_away(case: Casebook, who: str) -> None:
    """A lie falls to the mark that its teller lacks, to whoever really was there, to a sighting, or to a confession."""
    draft, night, story = case.draft, case.night, case.first_story(who)
    lie, slots = case.noted[story], case.told(story) | case.suspects[who].slots
    unmarked = case.fact(f"unmarked/{who}", slots, aliases=[slots["trace"]])
    noticing = {"knows": [lie, case.facts[f"marks/{who}"]], "visited": story.room}
    draft.add("events", "reflection", {"if": noticing, "do": {"learn": unmarked}})
    proofs = [unmarked, case.fact(f"wavered/{who}", slots)]
    proofs += [case.noted[case.last_story(each)] for each in (who, *story.company)]
    proofs += [case.noted[each] for each in case.every(Sighting) if (each.who, each.hour) == (who, night.hour)]
    for other in night.present(story.room, night.hour)[:1]:
        proofs.append(case.fact(f"crowded/{who}", slots | {"other": case.names(other)}))
        premises = [lie, case.noted[case.last_story(other)], case.facts[f"marks/{other}"]]
        draft.add("events", "reflection", {"if": {"knows": premises}, "do": {"learn": proofs[-1]}})
    draft[lie]["disproved_by"] = proofs
    premises = [case.noted[case.last_story(who)], case.facts[f"proof/{who}"]]
    slots = case.suspects[who].slots | case.lying(f"proof/{who}")
    borne_out = case.fact(f"borne_out/{who}", slots)
    draft.add("events", "reflection", {"if": {"knows": premises}, "do": {"learn": borne_out}})
