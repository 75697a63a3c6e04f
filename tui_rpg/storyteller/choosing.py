"""A mind's choice of tool.

A guided model is first asked how the mind takes the deeds, which it can tell far better than what to do about them.
That rules some tools out. Each answer is scored by how much likelier these deeds make it than any deeds would.
"""

from collections.abc import Mapping
from dataclasses import replace

from tui_rpg.english import words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import ReactionCue, ToolOffer
from tui_rpg.storyteller import briefing
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.prompting import clip, prefix
from tui_rpg.storyteller.records import Call

NOTHING = "do nothing"
_MOST_OFFERS = 12
_CORRECTION = 0.5
"""How much of an answer's pull is taken off, as a power of its odds with no deeds given."""
_FELT, _SURE = 1 / 3, 0.6
"""The odds that a mood needs to count at all, and to earn a reward or a penalty, which can't be taken back."""
_GLAD, _ANGRY, _UNMOVED = _MOODS = ("Glad", "Angry", "Indifferent")
_SUITS = {
    "reward": (_GLAD,),
    "penalty": (_ANGRY,),
    "help": (_GLAD, _UNMOVED),
    "news": (_GLAD, _ANGRY),
    "": _MOODS,
}

_INSTRUCTIONS = "Say how a character takes what the stranger did, given what the character cares about."
_CLERK, _HILL = "Odo: A fussy clerk who hates noise.", "The Old Hill: Proud of its cairns, and kind to shepherds."
_MUSE = "The Muse: An eager guide who wants the poem finished."
_EXAMPLES = (
    (_HILL, "kicked over the cairn", _ANGRY, "think worse of them"),
    (_CLERK, "went west to the Office and waited", _UNMOVED, NOTHING),
    (_HILL, "carried the lamb home", _GLAD, "think better of them"),
    (_MUSE, "searched the shelf, looked around and searched the shelf", _UNMOVED, "give them a hint"),
    (_CLERK, "smashed the inkwell", _ANGRY, "tell your people"),
    (_MUSE, "completed the quest The First Verse", _GLAD, "offer them a task"),
    (_CLERK, "asked Odo about the tax", _UNMOVED, "remember this"),
    (_HILL, "knelt and called on the hill", _GLAD, "send them a sign"),
)
_BLANK = "Someone.\nThe stranger did something."

Pulls = dict[tuple[str, ...], Mapping[str, float]]
"""For each lead and its options, their odds with no deeds given. It only saves asking again."""


def request(guided: bool) -> Request:
    examples = [
        (f"{mind}\nThe stranger {deeds}.", f"{mood}: {tool}" if guided else tool)
        for mind, deeds, mood, tool in _EXAMPLES
    ]
    return Request("choices", prefix(_INSTRUCTIONS, examples), "", temperature=0)


def _labelled(cue: ReactionCue) -> dict[str, ToolOffer]:
    offers: dict[str, ToolOffer] = {}
    for number, offer in enumerate(cue.offers[:_MOST_OFFERS], 1):
        label = clip(offer.label, 48)
        offers[f"{label} ({number})" if label in (*offers, NOTHING) else label] = offer
    return offers


def _scored(caller: Caller, why: str, asked: Request, pulls: Pulls) -> tuple[str, float, Call]:
    """The answer, and the model's own odds for it. A server that gives none is taken at its word."""
    answer, call = caller.choose(why, asked)
    key = (asked.lead, *asked.choices)
    if answer.odds and caller.profile.guided:
        blank = replace(asked, prompt=_BLANK, seed=0)
        if pull := pulls.get(key) or caller.backend.generate(blank, caller.cancel).odds:
            pulls[key] = pull
            best = max(asked.choices, key=lambda each: answer.odds[each] / max(pull[each], 1e-9) ** _CORRECTION)
            return best, answer.odds[best], replace(call, answer=best)
    return answer.text.strip(), 1, call


def choose(caller: Caller, cue: ReactionCue, pulls: Pulls) -> tuple[ToolOffer | str, tuple[Call, ...]]:
    """An offer; or else what a server said instead, which is empty for doing nothing."""
    offers, profile = _labelled(cue), caller.profile
    asked = replace(request(profile.guided), prompt=briefing.summary(cue, profile), seed=cue.seed)
    options, calls = (*offers, NOTHING), list[Call]()
    if profile.guided:
        mood, odds, call = _scored(caller, "mood", replace(asked, choices=_MOODS), pulls)
        calls.append(call)
        mood = mood if odds >= _FELT else _UNMOVED
        barred = () if odds >= _SURE else ("reward", "penalty")
        suited = tuple(key for key, each in offers.items() if mood in _SUITS[each.tone] and each.tone not in barred)
        options = suited if suited and mood != _UNMOVED else (*suited, NOTHING)
        asked = replace(asked, lead=f"{mood}: ")
    else:
        asked = replace(asked, prompt=f"{asked.prompt}\nChoose: {', '.join(options)}.")
    text = options[0]
    if len(options) > 1 and not caller.cancel.is_set():
        text, _, call = _scored(caller, "tool", replace(asked, choices=options), pulls)
        calls.append(call)
    if caller.cancel.is_set() or words(text) in ((), ("nothing",), words(NOTHING)):
        return "", tuple(calls)
    named = (each for label, each in offers.items() if words(text) in (words(label), words(each.tool)))
    return next(named, None) or next((each for each in offers.values() if each.key == text), text), tuple(calls)
