"""A mind's reaction: it speaks, then chooses a tool, then writes the tool's text if it takes any.

Each call's prompt begins with the same situation, so the later calls read only their last line.
"""

from collections.abc import Callable
from dataclasses import replace

from tui_rpg.english import stems, words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import ReactionCue, Role, ToolCall, ToolOffer
from tui_rpg.storyteller import briefing, roles
from tui_rpg.storyteller.calling import Caller, Judge
from tui_rpg.storyteller.profiles import ModelProfile
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.records import Call, Response
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import Mode, for_reaction

_STRANGER = "The stranger"
_MOST_OFFERS = 12
_HELPDESK = ("assist", "apologize", "information", "provide", "sorry", "afraid")
_PORTENTS = ("It comes to you, and is gone", "Out of nowhere, and only for a moment", "You could almost swear to it")


def request(role: Role, prompt: str = "", seed: int = 0) -> Request:
    return Request(role, roles.PREFIXES[role], prompt, temperature=0.4, seed=seed)


def _asking(caller: Caller, cue: ReactionCue, task: str, choices: tuple[str, ...] = ()) -> Request:
    prompt = briefing.prompt(cue, caller.profile, task, choices)
    return replace(request(cue.role, prompt, cue.seed), max_tokens=caller.profile.tokens, choices=choices)


def _judge(cue: ReactionCue, mode: Mode) -> Judge:
    grounds = for_reaction(cue, mode, (answer for _, answer in roles.EXAMPLES[cue.role]))
    return lambda sentence, kept: fault(sentence, replace(grounds, said=(*grounds.said, *kept), begun=bool(kept)))


def _recites(sentence: str, prompt: str) -> bool:
    own = set(stems(sentence))
    return len(own) > 2 and any(len(own & set(stems(line))) >= 0.75 * len(own) for line in prompt.splitlines())


def _parrots(sentence: str, heard: str) -> bool:
    return len(words(sentence)) > 3 and words(sentence) == words(heard)


def speaks(cue: ReactionCue, profile: ModelProfile) -> bool:
    """An authored answer is hard to improve on, so a mind that has tools to think about leaves it at that."""
    if cue.act == "tell":
        return "asides" in profile.jobs and not cue.offers
    return cue.act is not None and ("reaction" if cue.act == "remark" else "speech") in profile.jobs


def chooses(cue: ReactionCue, profile: ModelProfile) -> bool:
    return bool(cue.offers) and "choices" in profile.jobs


def _speak(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    if cue.act is None or not speaks(cue, caller.profile):
        return "", ()
    task = "remark" if cue.act == "tell" and not cue.heard else cue.act
    thanked = not {"thank", "thanks"}.isdisjoint(words(cue.heard))
    avoided = _HELPDESK if thanked else (*_HELPDESK, "welcome")
    asked = replace(_asking(caller, cue, task), lead='"' + briefing.opening(cue, task), discouraged=avoided)
    truthful = _judge(cue, "speech")

    def judge(sentence: str, kept: tuple[str, ...]) -> str:
        # Reading the prompt back is true enough, but it is a small model's commonest way of saying nothing.
        recites = caller.profile.guided and (_recites(sentence, asked.prompt) or _parrots(sentence, cue.heard))
        if caller.profile.guided and sentence.endswith(("...", "…")):
            return "trails off"
        return "recites its prompt" if recites else truthful(sentence, kept)

    kept, calls = caller.write(
        cue.act, asked, judge, most=1 if cue.act == "tell" else caller.profile.sentences, speaker=cue.name
    )
    return " ".join(kept), calls


def _labelled(cue: ReactionCue) -> dict[str, ToolOffer]:
    offers: dict[str, ToolOffer] = {}
    for number, offer in enumerate(cue.offers[:_MOST_OFFERS], 1):
        label = clip(offer.label, 48)
        offers[f"{label} ({number})" if label in (*offers, roles.NOTHING) else label] = offer
    return offers


def _memory(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    asked = replace(_asking(caller, cue, "memory"), lead=_STRANGER)
    kept, calls = caller.write("memory", asked, _judge(cue, "memory"), speaker=cue.name)
    text = "".join(kept)
    # Memories are recalled by the character's name.
    return cue.player + text.removeprefix(_STRANGER) if text.startswith(_STRANGER) else text, calls


def _omen(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    """Left to think of a sign, a small model makes up an event. So it sends a trait, or with none a feeling."""
    if caller.profile.guided and cue.sign:
        return f"{_PORTENTS[cue.seed % len(_PORTENTS)]}: {cue.sign.rstrip('.')}.", ()
    asked = replace(_asking(caller, cue, "omen"), lead="You feel" if caller.profile.guided else "")
    kept, calls = caller.write("omen", asked, _judge(cue, "omen"), speaker=cue.name)
    return "".join(kept), calls


def _use_tool(caller: Caller, cue: ReactionCue) -> tuple[ToolCall | None, tuple[Call, ...]]:
    offers = _labelled(cue)
    choices = (*offers, roles.NOTHING)
    answer, call = caller.choose("tool", _asking(caller, cue, "tool", choices))
    if caller.cancel.is_set() or words(answer) in ((), ("nothing",), words(roles.NOTHING)):
        return None, (call,)
    offer = next((offer for label, offer in offers.items() if words(answer) in (words(label), words(offer.tool))), None)
    offer = offer or next((offer for offer in offers.values() if offer.key == answer), None)
    if offer is None:
        return ToolCall(clip(answer, 60)), (call,)
    if not offer.takes_text:
        return ToolCall(offer.key), (call,)
    text, calls = _memory(caller, cue) if offer.tool.endswith("_memorize") else _omen(caller, cue)
    return ToolCall(offer.key, text) if text else None, (call, *calls)


def react(caller: Caller, cue: ReactionCue, on_speech: Callable[[str], None] | None) -> Response:
    speech, calls = _speak(caller, cue)
    if caller.cancel.is_set():
        return Response(calls=calls)
    if speech and on_speech:
        on_speech(speech)
    tool, more = _use_tool(caller, cue) if chooses(cue, caller.profile) else (None, ())
    return Response(speech, tool, (*calls, *more))
