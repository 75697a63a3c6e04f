"""The body, the weapon and the hour: the physical clues, and what follows from them."""

from typing import Any

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.evidence import Death, Fall, Visit
from tui_rpg.authoring.generating.mystery.night import Purpose
from tui_rpg.authoring.generating.parts import Article, Weapon


def lay_scene(case: Casebook) -> None:
    """Each conclusion has three clues, and follows from any two."""
    weapon = case.draft.stock.one(case.draft.kit.weapons)
    case.draft.slots["weapon"] = weapon.name
    fall = case.noted[case.every(Fall)[0]]
    _body(case, weapon)
    _hour(case, fall)
    _place(case, fall)
    _weapon(case, weapon)
    hidden = case.victim.part.hidden
    truth = case.record("truth", hidden.fact)
    hide(case, "truth", hidden.proof, case.draft.rng.choice(case.house.inside), reveals=truth)


def hide(case: Casebook, key: str, part: Article, room: str, finding: str = "", **keys: Any) -> str:
    """In the room's spot. `finding` is the fact that turning it up teaches."""
    id = case.things[key] = case.draft.hidden(part, room, keep=True, **keys)
    found = case.say("found", **case.place(room), thing=f"{{{id}}}")
    case.draft[id]["hidden"] |= {"found": found, "do": {"witness": finding} if finding else None}
    return id


def conclude_call(case: Casebook, purpose: Purpose, **keys: Any) -> None:
    room = case.night.calls[purpose]
    case.noted[Visit(purpose, room)] = case.fact(purpose, case.place(room), **keys)


def _body(case: Casebook, weapon: Weapon) -> None:
    night, victim = case.night, case.victim
    scene = case.place(night.scene)
    marks = case.say("body_marks", **scene)
    case.record("wound", case.say("fact_wound", wound=weapon.wound), aliases=["wound"])
    case.fact("body_marks", scene)
    body = {
        "name": "body",
        "aliases": ["corpse", "victim", "dead body", "wound", "injury", victim.name, *victim.aliases],
        "article": "the",
        "kind": "scenery",
        "known": True,
        "location": night.body,
        "presence": case.say("body_here"),
        "description": f"{victim.part.corpse} {weapon.wound} {marks}",
        "details": {"clothes, clothing, pockets": marks},
        "reveals": [case.facts["wound"], case.facts["body_marks"]],
        "rules": [{"on": ["take", "push", "pull"], "refuse": case.say("leave_body")}],
    }
    case.things["body"] = case.draft.add("things", "body", body)


def _hour(case: Casebook, fall: str) -> None:
    draft, night = case.draft, case.night
    faked, true = "faked" in night.twists, {"hour": case.when(night.hour)}
    shown = {"hour": case.when(night.other_hour)} if faked else true
    part = entries.filled(draft.stock.one(draft.kit.timepieces), shown)
    draft.slots["timepiece"] = part.name
    reading = case.fact("timepiece", shown)
    keys = {"description": f"{part.description} {part.tells}", "reveals": reading, "keep": True}
    case.things["timepiece"] = draft.thing(part, night.body, presence=case.say("timepiece_here"), **keys)
    slip: Data = {
        "name": "folded slip",
        "aliases": ["slip", "note", "message"],
        "location": night.body,
        "keep": True,
        "description": case.say("slip"),
        "text": case.say("slip_text", **true),
        "reveals": case.fact("slip", true),
        "hidden": {"near": case.things["body"], "found": case.say("slip_found")},
    }
    id = case.things["slip"] = draft.add("things", "folded slip", slip)
    looks = {"on": ["examine", "search", "look_in", "empty", "open", "touch"]}
    finding = looks | {"if": {"not": {"seen": id}}, "narrate": slip["hidden"]["found"], "do": {"reveal": id}}
    pockets = {"name": "pockets", "aliases": ["pocket"], "kind": "scenery", "location": night.body, "rules": [finding]}
    slip["hidden"]["do"] = {"remove": draft.add("things", "pockets", pockets | {"presence": case.say("pockets_here")})}
    clues = [case.fact("tampered", shown) if faked else reading, case.facts["slip"], fall]
    case.noted[Death(night.hour)] = case.fact("hour", true, clues=clues, needs=2)
    if faked:
        draft[reading]["disproved_by"] = [case.facts["hour"], case.facts["tampered"]]


def _place(case: Casebook, fall: str) -> None:
    night, scene = case.night, case.place(case.night.scene)
    scuffs = {
        "name": "scuff marks",
        "aliases": ["scuffs", "scuff"],
        "kind": "scenery",
        "location": night.scene,
        "presence": case.say("scuffs_here"),
        "description": case.say("scuffs_dragged" if "moved" in night.twists else "scuffs"),
        "reveals": case.fact("scuffs", scene),
    }
    case.things["scuffs"] = case.draft.add("things", "scuff marks", scuffs)
    clues = [case.facts["body_marks"], case.facts["scuffs"], fall]
    if "moved" in night.twists:
        conclude_call(case, "kill", clues=clues, needs=2)
        case.facts["place"] = case.facts["kill"]
    else:
        case.fact("place", scene, clues=clues, needs=2)


def _weapon(case: Casebook, weapon: Weapon) -> None:
    draft, rack, cache = case.draft, case.night.calls["fetch"], case.night.calls["hide"]
    gap, kept = case.fact("gap", case.place(rack)), case.fact("kept", case.place(rack))
    case.things["gap"] = draft.thing(weapon.gap, rack, reveals=gap)
    found = case.fact("stained", case.place(cache))
    id = hide(case, "weapon", weapon, cache, found, description=f"{weapon.description} {weapon.stained}")
    draft[id]["hidden"]["found"] += f" {weapon.stained}"
    disturbed = case.say("disturbed", **case.place(cache))
    draft[draft.spots[cache]]["presence"] = [{"if": {"not": {"seen": id}}, "text": disturbed}]
    used = case.fact("weapon", {}, clues=[case.facts["wound"], gap, found], needs=2)
    conclude_call(case, "hide", deduced_from=[used, found])
    conclude_call(case, "fetch")
    source = {"knows": used, "any": [{"knows": gap}, {"knows": kept}]}
    draft.add("events", "reflection", {"if": source, "do": {"learn": case.facts["fetch"]}})
