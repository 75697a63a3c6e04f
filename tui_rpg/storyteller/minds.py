"""A mind's reaction: it speaks, then chooses a tool, then writes the tool's text if it takes any."""

from collections.abc import Callable
from dataclasses import replace

from tui_rpg.english import words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import ReactionCue, Role, ToolCall, ToolOffer
from tui_rpg.storyteller.calling import Caller, Judge
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.records import Call, Response
from tui_rpg.storyteller.roles import EXAMPLES, NOTHING, PREFIXES
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import Mode, for_reaction

_TASKS = {
    "remark": "Remark on it.",
    "chat": "Answer.",
    "deflect": "Say you don't know.",
    "refuse": "Refuse to say.",
    "tell": "Add a few words of feeling.",
}
_LEADS = {"deflect": ("I don't know", "I couldn't", "I've never", "I have no"), "refuse": ("I won't", "I'd rather not")}


def request(role: Role, prompt: str = "", seed: int = 0) -> Request:
    return Request(role, PREFIXES[role], prompt, max_tokens=32, temperature=0.5, seed=seed)


def situation(cue: ReactionCue) -> str:
    lines = [f"{clip(cue.name, 48)}: {clip(cue.persona, 200)}"]
    lines += [f"Recalls: {clip(memory, 100)}" for memory in cue.memories[:2]]
    lines.append(f"Visitor: {'; '.join(clip(deed, 100) for deed in cue.batch[-6:])}.")
    if cue.goal:
        lines.append(f"Goal: {clip(cue.goal, 100)}")
    return "\n".join(lines)


def _judge(cue: ReactionCue, mode: Mode) -> Judge:
    grounds = for_reaction(cue, mode, (answer for _, answer in EXAMPLES[cue.role]))
    return lambda sentence, kept: fault(sentence, replace(grounds, said=(*grounds.said, *kept)))


def _speak(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    if cue.act is None:
        return "", ()
    leads = _LEADS.get(cue.act, ("",))
    asked = request(cue.role, f"{situation(cue)}\n{_TASKS[cue.act]}", cue.seed)
    asked = replace(asked, lead='"' + leads[cue.seed % len(leads)])
    kept, calls = caller.write(cue.act, asked, _judge(cue, "speech"), most=2, speaker=cue.name)
    return " ".join(kept), calls


def _use_tool(caller: Caller, cue: ReactionCue) -> tuple[ToolCall | None, tuple[Call, ...]]:
    offers: dict[str, ToolOffer] = {clip(offer.label, 60): offer for offer in cue.offers}
    choices = (*offers, NOTHING)
    asked = request(cue.role, f"{situation(cue)}\nChoose: {', '.join(choices)}.", cue.seed)
    answer, call = caller.choose("tool", replace(asked, choices=choices))
    offer = next((offer for label, offer in offers.items() if words(answer) in (words(label), words(offer.key))), None)
    if offer is None:
        strayed = words(answer) and words(answer) != words(NOTHING) and not caller.cancel.is_set()
        return ToolCall(clip(answer, 60)) if strayed else None, (call,)
    if not offer.takes_text:
        return ToolCall(offer.key), (call,)
    task = "Note what the visitor did." if "memorize" in offer.tool else "Send a sign."
    kept, calls = caller.write(
        offer.tool, request(cue.role, f"{situation(cue)}\n{task}", cue.seed), _judge(cue, "note")
    )
    return ToolCall(offer.key, kept[0]) if kept else None, (call, *calls)


def react(caller: Caller, cue: ReactionCue, on_speech: Callable[[str], None] | None) -> Response:
    speech, calls = _speak(caller, cue)
    if speech and on_speech:
        on_speech(speech)
    if not cue.offers or caller.cancel.is_set():
        return Response(speech, None, calls)
    tool, more = _use_tool(caller, cue)
    return Response(speech, tool, (*calls, *more))
