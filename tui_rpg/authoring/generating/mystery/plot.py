"""Puts a mystery together."""

from tui_rpg.authoring.generating.cast import cast, named, on_first_names
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.house import House, build_house
from tui_rpg.authoring.generating.mystery import inquiry, officer
from tui_rpg.authoring.generating.mystery.bearings import add_bearings
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.interviews import interview
from tui_rpg.authoring.generating.mystery.night import FloorPlan
from tui_rpg.authoring.generating.mystery.puzzle import set_puzzle
from tui_rpg.authoring.generating.mystery.scene import lay_scene
from tui_rpg.authoring.generating.mystery.sidekick import add_sidekick
from tui_rpg.authoring.generating.mystery.testimony import note_statements
from tui_rpg.authoring.generating.mystery.traces import leave_traces
from tui_rpg.authoring.generating.mystery.verdict import add_verdict
from tui_rpg.authoring.generating.mystery.walkthrough import add_walkthroughs
from tui_rpg.authoring.generating.parts import Occasion
from tui_rpg.authoring.generating.powers import add_spirit
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.english import mentions, series

_FEWEST_COMMANDS = (20, 46, 56)


def build(draft: WorldDraft) -> None:
    compose(draft)


def compose(draft: WorldDraft) -> Casebook:
    case = _open_case(draft)
    occasion = _introduce(case)
    note_statements(case)
    lay_scene(case)
    leave_traces(case)
    for who in case.suspects:
        interview(case, who)
    stages = inquiry.requirements(case)
    needs = [each for stage in stages for each in stage]
    officer.brief(case, needs)
    officer.hear_accusations(case, needs, add_verdict(case))
    add_bearings(case, occasion)
    inquiry.add_quest(case, stages)
    boon = {"if": {"not": {"seen": case.things["truth"]}}, "narrate": case.say("boon", **case.lying("truth"))}
    add_spirit(draft, "house", case.house.rooms, [boon])
    add_sidekick(case)
    for key in ("truth", *(f"paper/{who}" for who in case.suspects)):
        draft.extend(case.things[key], "aliases", "paper", "document")
    add_walkthroughs(case)
    if len(draft.section("walkthroughs")["justice"]["commands"]) < draft.sized(*_FEWEST_COMMANDS):
        raise Misfit("it is solved too quickly")
    night = case.night
    reasons = sorted(type(case.reasoner.clearances(who)[0].by).__name__ for who in night.innocents)
    rooms = [case.house.rooms[room].name for room in (night.scene, *night.calls.values())]
    killer = case.suspects[night.culprit].part.role
    draft.solution = (killer, draft.slots["weapon"], case.when(night.hour), *rooms, *night.twists, *reasons)
    return case


def _open_case(draft: WorldDraft) -> Casebook:
    kit, rng = draft.kit, draft.rng
    victim = named(draft, draft.stock.one(kit.masters))
    draft.slots["master"] = victim.name
    on_first_names(draft, victim)
    residents = draft.stock.deal(kit.residents, draft.sized(3, 4, 5))
    house = build_house(draft, draft.sized(9, 12, 15))
    suspects = {each.id: each for each in (cast(draft, part, None, known=True) for part in residents)}
    law = cast(draft, draft.stock.one(kit.officers), house.hall, known=True, behaviour="stay")
    night, evidence = set_puzzle(rng, _layout(draft, house), list(suspects))
    rooms = [room for room in house.rooms if room not in (house.hall, house.approach, night.body)]
    rng.shuffle(rooms)
    for who in suspects:
        rooms.remove(room := next(each for each in rooms if each != night.dropped[who]))
        draft[who].update(location=room, obeys="never", gossips=False)
    draft.extend(law.id, "aliases", "officer")
    for room, part in house.rooms.items():
        draft[room].update(known=True, article="the" if " the " in part.at else None)
    case = Casebook(draft, house, night, evidence, victim, law, suspects, "")
    case.reticent = rng.choice([who for who in suspects if case.observations(who, withheld=False)] or [""])
    return case


def _layout(draft: WorldDraft, house: House) -> FloorPlan:
    steps = {room: {to: len(path) for to, path in draft.chart.paths(room).items()} for room in house.rooms}
    return FloorPlan(house.hall, house.inside, steps)


def _introduce(case: Casebook) -> Occasion:
    draft, site = case.draft, case.house.site
    draft.slots |= {"early": case.when(case.night.window[0]), "late": case.when(case.night.window[1])}
    hero = draft.stock.one(draft.kit.heroes, lambda each: each.kind == "mystery")
    occasion = draft.stock.one(draft.kit.occasions)
    draft.slots["occasion"] = occasion.name
    people = series(
        each.name if mentions(each.name, each.part.role) else f"{each.name} (the {each.part.role})"
        for each in case.suspects.values()
    )
    known_for = case.victim.part.known_for
    host = "" if case.victim.name in known_for else f"{case.say('host')} "
    slots = case.place(case.night.body) | {"officer": case.officer.name, "what": site.what}
    paragraphs = [
        f"{hero.intro} {site.arrival}",
        f"{occasion.text} {host}{known_for}",
        f"{case.say('news', **slots)} {site.sealed} {case.say('suspects', people=people)}",
        f"{case.say('goal', **slots)} {case.say('first_move', **slots)}",
    ]
    draft.data.update(title=case.say("title", **slots), blurb=case.say("blurb", **slots), intro="\n\n".join(paragraphs))
    draft.data["player"] = {"location": case.house.approach, "description": hero.description, "money": 10}
    draft.data["stats"] = {"might": 0, "perception": 2, "stealth": 0, "charm": 1}
    return occasion
