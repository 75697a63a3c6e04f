"""A mind's reaction: it speaks, then chooses a tool, then writes the tool's text if it takes any.

Each call's prompt begins with the same situation, so the later calls read only their last line.
"""

from collections.abc import Callable
from dataclasses import replace

from tui_rpg.english import words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import ReactionCue, Role, ToolCall, ToolOffer
from tui_rpg.storyteller import briefing, roles
from tui_rpg.storyteller.calling import Caller, Judge
from tui_rpg.storyteller.prompting import MAX_TOKENS, clip
from tui_rpg.storyteller.records import Call, Response
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import Mode, for_reaction

_MOST_OFFERS = 12
_HELPDESK = ("assist", "apologize", "information", "provide", "sorry", "afraid")


def request(role: Role, prompt: str = "", seed: int = 0) -> Request:
    return Request(role, roles.PREFIXES[role], prompt, max_tokens=MAX_TOKENS, temperature=0.35, seed=seed)


def _asking(cue: ReactionCue, task: str) -> Request:
    return request(cue.role, f"{briefing.situation(cue)}\n{task}", cue.seed)


def _judge(cue: ReactionCue, mode: Mode) -> Judge:
    grounds = for_reaction(cue, mode, (answer for _, answer in roles.EXAMPLES[cue.role]))
    return lambda sentence, kept: fault(sentence, replace(grounds, said=(*grounds.said, *kept)))


def _speak(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    # After an authored answer, someone with no feelings about the player has nothing to add but a choice of tool.
    if cue.act is None or (cue.act == "tell" and cue.attitude == "neutral" and cue.offers):
        return "", ()
    asked = replace(_asking(cue, roles.TASKS[cue.act]), lead='"' + briefing.opening(cue), discouraged=_HELPDESK)
    most = 1 if cue.act == "tell" else 2
    kept, calls = caller.write(cue.act, asked, _judge(cue, "speech"), most=most, speaker=cue.name)
    # The opening alone is the engine's own report, and a poor exchange for an authored line.
    return "" if " ".join(kept) == briefing.opening(cue) else " ".join(kept), calls


def _labelled(cue: ReactionCue) -> dict[str, ToolOffer]:
    offers: dict[str, ToolOffer] = {}
    for number, offer in enumerate(cue.offers[:_MOST_OFFERS], 1):
        label = clip(offer.label, 48)
        offers[f"{label} ({number})" if label in (*offers, roles.NOTHING) else label] = offer
    return offers


def _use_tool(caller: Caller, cue: ReactionCue) -> tuple[ToolCall | None, tuple[Call, ...]]:
    offers = _labelled(cue)
    choices = (*offers, roles.NOTHING)
    answer, call = caller.choose("tool", replace(_asking(cue, f"Choose: {', '.join(choices)}."), choices=choices))
    if caller.cancel.is_set() or words(answer) in ((), ("nothing",), words(roles.NOTHING)):
        return None, (call,)
    offer = next((offer for label, offer in offers.items() if words(answer) in (words(label), words(offer.tool))), None)
    offer = offer or next((offer for offer in offers.values() if offer.key == answer), None)
    if offer is None:
        return ToolCall(clip(answer, 60)), (call,)
    if not offer.takes_text:
        return ToolCall(offer.key), (call,)
    if offer.tool.endswith("_memorize"):
        asked, mode = replace(_asking(cue, roles.REMEMBER), lead=clip(cue.player, 24)), "memory"
    else:
        asked, mode = _asking(cue, roles.SIGN), "omen"
    kept, calls = caller.write(mode, asked, _judge(cue, "note"))
    return ToolCall(offer.key, kept[0]) if kept else None, (call, *calls)


def react(caller: Caller, cue: ReactionCue, on_speech: Callable[[str], None] | None) -> Response:
    speech, calls = _speak(caller, cue)
    if caller.cancel.is_set():
        return Response(calls=calls)
    if speech and on_speech:
        on_speech(speech)
    tool, more = _use_tool(caller, cue) if cue.offers else (None, ())
    return Response(speech, tool, (*calls, *more))
