"""The summing-up, which gives the reasoning from the clues that the player found, and the endings."""

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.cast import SPOKEN
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.deduction import Clearance
from tui_rpg.authoring.generating.mystery.evidence import Visit
from tui_rpg.english import series

_PLAIN = {
    "mercy": [
        *("mercy", "merciful", "spare", "pardon", "forgive", "leniency", "lenient", "clemency"),
        *("soft", "softly", "go easy", "lesser charge"),
    ],
    "justice": ["justice", "condemn", "punish", "write hard", "full charge"],
}
_LOOSE = {
    "mercy": ["gentle", "gently", "kind", "kindly", "pity", "provoked", "suffered", "chance", "lightly", "truth"],
    "justice": ["hard", "harsh", "law", "hang", "pay", "prison", "deserves", "take away", "nothing", "no"],
}
"""A plain word decides. A loose one, or any in a line with a denial in it, is put back to the player."""


def add_verdict(case: Casebook) -> str:
    """Returns the event that follows an accusation."""
    draft, night, officer = case.draft, case.night, case.officer.id
    culprit = case.suspects[night.culprit]
    arrest = entries.fill(case.officer.part.arrests, {"accused": culprit.name})
    slots = culprit.slots | {"officer": case.officer.name}
    _ending(case, "justice", "win", f"{arrest} {case.say('justice', **slots)}")
    _ending(case, "mercy", "win", case.say("mercy", **slots, thing=case.victim.part.hidden.proof.name))
    _ending(case, "mistake", "loss", [*_mistakes(case), {"also": True, "text": case.say("mistake_after")}])
    choice = [{"say": {officer: case.say("anything_more", **slots)}}, {"narrate": case.say("choose")}]
    proved = [
        *({"narrate": _why_not(case, who)} for who in night.innocents),
        {"narrate": _why(case)},
        {"say": {culprit.id: culprit.part.grudge.confesses}},
        {"if": case.knows("truth"), "set": {"charged": True}, "then": choice, "else": {"end": case.endings["justice"]}},
    ]
    steps = [
        {"move": dict.fromkeys(case.suspects, case.house.hall), "narrate": case.say("gathering", **case.officer.slots)},
        {"narrate": _recital(case)},
        {"if": {"vars": {"accused": culprit.id}}, "then": proved, "else": {"end": case.endings["mistake"]}},
    ]
    _pleas(case)
    _epilogue(case)
    return draft.add("events", "charge", {"do": steps})


def _ending(case: Casebook, key: str, kind: str, text: object) -> None:
    case.endings[key] = case.draft.add("endings", key, {"title": case.say(f"title_{key}"), "kind": kind, "text": text})


def _recital(case: Casebook) -> str:
    night = case.night
    hours = {"hour": case.when(night.hour), "false": case.when(night.other_hour)}
    lines = [case.say("sum_faked" if "faked" in night.twists else "sum_hour", **hours, **case.place(night.scene))]
    lines += [
        case.say(f"sum_{purpose}", **case.place(room))
        for purpose, room in sorted(night.calls.items(), key=lambda call: call[0] == "hide")
    ]
    return " ".join(lines)


def _why_not(case: Casebook, who: str) -> list[Data | str]:
    """The first reason for which the player has the evidence."""
    *ways, last = case.reasoner.clearances(who)
    known = [
        {"if": {"knows": [case.noted[each] for each in way.rests_on]}, "text": _reason(case, who, way)} for way in ways
    ]
    return [*known, _reason(case, who, last)]


def _reason(case: Casebook, who: str, way: Clearance) -> str:
    slots = case.place(way.by.room) if isinstance(way.by, Visit) else case.told(way.by)
    return case.say(f"cleared_{type(way.by).__name__.lower()}", **slots, **case.suspects[who].slots)


def _why(case: Casebook) -> str:
    night, culprit = case.night, case.suspects[case.night.culprit]
    traces = series(case.place(room)["trace"] for room in night.calls.values())
    slots = case.told(case.last_story(culprit.id)) | culprit.slots | {"traces": traces}
    story = case.say("sum_lied" if culprit.id in night.covers else "sum_unvouched", **slots)
    return f"{case.say('sum_left', **slots)} {story} {case.say('sum_motive')} {culprit.part.grudge.fact}"


def _mistakes(case: Casebook) -> list[Data]:
    texts = []
    for who in case.night.innocents:
        arrest = entries.fill(case.officer.part.arrests, {"accused": case.names(who)})
        text = f"{arrest} {case.say('mistake')} {_reason(case, who, case.reasoner.clearances(who)[0])}"
        texts.append({"if": {"vars": {"accused": who}}, "text": text})
    return texts


def _pleas(case: Casebook) -> None:
    """Someone who knows the truth about the dead has the last word."""
    draft, charged = case.draft, {"flag": "charged"}
    rules: list[Data] = draft.data.setdefault("rules", [])
    for key, synonym, verb in (("mercy", "spare", "plead"), ("justice", "condemn", "accuse")):
        draft.section("verbs")[key] = {
            "words": synonym,
            "takes": "optional",
            "type": "talk",
            "reply": case.say("too_soon"),
        }
        rules.append({"id": key, "on": [key, verb], "if": charged, "do": {"end": case.endings[key]}})
    rules += _spoken_pleas(case)
    shown = {"on": ["show", "give"], "target": case.things["truth"], "do": {"end": case.endings["mercy"]}}
    rules.append({"id": "mercy_shown", "if": charged} | shown)
    rules.append({"id": "awaited", "on": "go", "if": charged, "refuse": case.say("choose")})
    draft.data["hints"] = [{"if": charged, "steps": [case.say("choose")]}]


def _spoken_pleas(case: Casebook) -> list[Data]:
    """The first that is heard applies."""
    officer, keys = case.officer.id, list(_PLAIN)

    def heard(words: list[str], do: object, *flags: str) -> Data:
        condition = {"all": [{"flag": each} for each in ("charged", *flags)]}
        return {"on": [*SPOKEN, "order"], "words": words, "guessable": True, "if": condition, "do": do}

    def leaning(key: str) -> list[Data]:
        asked = {"say": {officer: case.say(f"means_{key}")}, "set": {f"for_{each}": each == key for each in keys}}
        return [asked, {"narrate": "(Say YES, or else MERCY or JUSTICE.)"}]

    ends, asks = {key: {"end": case.endings[key]} for key in keys}, {key: leaning(key) for key in keys}
    denied = {key: [f"not {each}" for each in (*_PLAIN[key], *_LOOSE[key][:2])] for key in keys}
    unsure = {"say": {officer: case.say("which_plea")}, "set": {f"for_{key}": False for key in keys}}
    rules = [
        *(heard(["yes"], ends[key], f"for_{key}") for key in keys),
        *(heard(denied[key], asks[other]) for key, other in zip(keys, reversed(keys), strict=True)),
        *(heard(_PLAIN[key], ends[key]) for key in keys),
        heard(["no"], asks["mercy"], "for_justice"),
        *(heard(_LOOSE[key], asks[key]) for key in keys),
        {"on": ["ask", "ask_for", "tell", "talk"], "target": officer, "if": {"flag": "charged"}, "do": unsure},
    ]
    return [{"id": f"plea_{place}"} | each for place, each in enumerate(rules)]


def _epilogue(case: Casebook) -> None:
    night = case.night
    solved, texts = {"vars": {"accused": night.culprit}}, []
    for who in night.innocents:
        them, exposed = case.suspects[who], case.knows(f"secret/{who}")
        after = [{"if": solved | exposed, "text": them.part.afterwards}]
        texts.append([*after, {"if": solved, "text": case.aside("secret_kept", **them.slots)}])
    texts.append([{"if": {"not": case.knows("truth")}, "text": case.say("truth_missed")}])
    texts.append([{"if": {"did": "kindness"}, "text": case.say("was_kind")}])
    texts.append([{"if": {"did": "threat"}, "text": case.say("was_harsh")}])
    case.draft.data["epilogue"] = texts
