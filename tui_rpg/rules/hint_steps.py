"""Leaves out of a hint the plain instructions that have been carried out, or that can't be any more."""

import re

from tui_rpg.english import capital, mentions, sentences, stems, words
from tui_rpg.perception import names, scope
from tui_rpg.rules import losses
from tui_rpg.world import tables as t
from tui_rpg.world.state import State

_LEAD = re.compile(r"(?:(?:first|then|next|now|and|so),? |(?:in|at) [^,]+, )*", re.IGNORECASE)
_JOINT = re.compile(r",? and (?:then )?|[,;] then |[,;] ", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"(?P<verb>look at|pick up|put on|talk to|\w+) (?P<object>.+?)"
    r"(?: about (?P<subject>.+)| (?:in|on|at|from|under|behind|to|with) (?P<rest>.+))?",
    re.IGNORECASE,
)
_SAME = {"look at": "examine", "pick up": "take", "get": "take", "put on": "wear", "talk to": "talk"}
_INSPECTING = ("examine", "read", "search")
_VERBS = frozenset((*_INSPECTING, "take", "wear", "light", "open", "unlock", "ask", "talk", "tell", "give", "show"))
_POINTING_BACK = frozenset(("it", "them", "him", "her", "there", "or"))


def outstanding(state: State, text: str) -> str:
    """A sentence stays if any of it is still to do, or if the next one leans on it."""
    every, kept = sentences(text), list[str]()
    leaned_on = False
    for sentence in reversed(every):
        fate = _fate(state, sentence)
        if fate == "open" or (fate == "done" and leaned_on):
            kept.insert(0, sentence)
            leaned_on = not _POINTING_BACK.isdisjoint(words(sentence))
    if len(kept) == len(every):
        return text
    if kept and kept[0] != every[0]:
        kept[0] = capital(re.sub(r"(?i)^(then|next|or),? ", "", kept[0]))
    return " ".join(kept)


def _fate(state: State, sentence: str) -> str:
    """`done`, `lost` or `open`. Only a sentence that is nothing but instructions can be done."""
    if "or" in words(sentence)[1:] or sentence.endswith("?"):
        return "open"
    fates, verb = [], ""
    for clause in _JOINT.split(_LEAD.sub("", re.sub(r"(?i)^or ", "", sentence).rstrip(".!"), count=1)):
        found = _INSTRUCTION.fullmatch(clause)
        if not (found and _SAME.get(found["verb"].lower(), found["verb"].lower()) in _VERBS):
            found = _INSTRUCTION.fullmatch(f"{verb} {clause}") if verb else None  # `Examine this and that.`
        if found:
            verb = _SAME.get(found["verb"].lower(), found["verb"].lower())
        fates.append(_instruction(state, verb, found) if found else "open")
    return "lost" if "lost" in fates else "open" if "open" in fates else "done"


def _instruction(state: State, verb: str, found: re.Match[str]) -> str:
    id = _meant(state, found["object"])
    second = _meant(state, found["rest"]) if found["rest"] and verb in ("give", "show") else None
    corpse = id in state.world.npcs and verb in _INSPECTING
    if any(each and losses.gone(state, each) for each in (None if corpse else id, second)):
        return "lost"
    return "done" if id and _done(state, verb, id, found["subject"] or "") else "open"


def _meant(state: State, phrase: str) -> str | None:
    """The one thing or person that the words can name, if the character has perceived them under that name."""
    world, key = state.world, stems(phrase)
    fitting = world.named.get(key) or world.sorts.get(key, ())
    # A name in full comes before a surname that someone else shares.
    whole = [id for id in fitting if key in map(stems, (world.bodies[id].name, *world.bodies[id].aliases))]
    fitting = tuple(whole) or fitting
    if len(fitting) != 1 or state.get(t.SEEN, fitting[0]) is None or names.guise(state, fitting[0]):
        return None
    return fitting[0]


def _done(state: State, verb: str, id: str, subject: str) -> bool:
    body = state.world.bodies[id]
    if verb in _INSPECTING:
        # A second look is worth asking for where it may show what the first did not.
        changes = any(rule.if_ and verb in rule.on for rule in body.rules)
        missed = verb != "search" and any(state.get(t.FACTS, fact) is None for fact in body.reveals)
        alike = (verb,) if verb == "search" or getattr(body, "text", None) else ("examine", "read")
        return any(state.get(t.ACTIONS_DONE, f"{each}/{id}") for each in alike) and not (changes or missed)
    if id in state.world.npcs:
        fitting = [each for each in state.world.topics(id) if any(mentions(subject, word) for word in each.about)]
        asked = [state.get(t.TOPICS_ASKED, f"{id}/{topic.id}") for topic in fitting]
        return verb == "ask" and bool(asked) and all(asked)
    carried = scope.carried(state, id)
    return {
        "take": carried,
        "wear": carried and state.get(t.WORN, id),
        "light": carried and state.get(t.LIT, id),
        "open": bool(state.get(t.ACTIONS_DONE, f"open/{id}")) and state.get(t.OPEN, id),
        "unlock": state.get(t.SEEN_LOCKED, id) is False,
    }.get(verb, False)
