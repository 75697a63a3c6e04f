"""A mind's reaction: it speaks, then chooses a tool, then writes the tool's text if it takes any."""

from collections.abc import Callable
from dataclasses import replace

from tui_rpg.english import sentences, words
from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import ReactionCue, Role, ToolCall
from tui_rpg.storyteller import briefing, roles
from tui_rpg.storyteller.calling import Caller, Judge
from tui_rpg.storyteller.choosing import Pulls, choose
from tui_rpg.storyteller.profiles import ModelProfile
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.ranking import bearing
from tui_rpg.storyteller.records import Call, Response
from tui_rpg.storyteller.sentences import Framing
from tui_rpg.storyteller.truth.check import fault
from tui_rpg.storyteller.truth.grounds import Mode, for_reaction

_STRANGER = "The stranger"
_FEWEST_WORDS, _RELEVANT = 4, 0.4
_HELPDESK = ("assist", "apologize", "information", "provide", "sorry", "afraid")
_PORTENTS = ("It comes to you, and is gone", "Out of nowhere, and only for a moment", "You could almost swear to it")


def request(role: Role, prompt: str = "", seed: int = 0) -> Request:
    return Request(role, roles.PREFIXES[role], prompt, temperature=0.4, seed=seed)


def _asking(caller: Caller, cue: ReactionCue, task: str) -> Request:
    asked = request(cue.role, briefing.prompt(cue, caller.profile, task), cue.seed)
    return replace(asked, max_tokens=caller.profile.tokens)


def _judge(cue: ReactionCue, mode: Mode) -> Judge:
    grounds = for_reaction(cue, mode, (answer for _, answer in roles.EXAMPLES[cue.role]))
    return lambda sentence, kept: fault(sentence, replace(grounds, said=(*grounds.said, *kept), begun=bool(kept)))


def _parrots(sentence: str, heard: str) -> bool:
    """To ask it back is an answer of sorts, unless `you` and `I` have been left the wrong way round."""
    asks_back = sentence.endswith("?") and not heard.endswith("?") and not {"i", "my", "me", "you"} & {*words(heard)}
    return len(words(sentence)) > 3 and words(sentence) == words(heard) and not asks_back


def speaks(cue: ReactionCue, profile: ModelProfile) -> bool:
    """An authored answer is hard to improve on, so a mind that has tools to think about leaves it at that."""
    if cue.act == "tell":
        return "asides" in profile.jobs and not cue.offers
    if cue.act == "remark" and profile.guided and (cue.apt or briefing.is_routine(cue)):
        return False
    return cue.act is not None and ("reaction" if cue.act == "remark" else "speech") in profile.jobs


def chooses(cue: ReactionCue, profile: ModelProfile) -> bool:
    return bool(cue.offers) and "choices" in profile.jobs


def _merit(cue: ReactionCue, text: str) -> float:
    """A reply must have more to do with the moment than the written line has. Then a whole one beats a fragment."""
    own, written = bearing(briefing.focus(cue), (text, cue.line))
    if cue.act != "tell" and cue.line and (own <= written or len(words(text)) < _FEWEST_WORDS):
        return 0
    return 0.1 + min(own, _RELEVANT) + 0.5 * (len(sentences(text)) > 1)


def _speak(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    profile = caller.profile
    if cue.act is None or not speaks(cue, profile):
        return "", ()
    task = "remark" if cue.act == "tell" and not cue.heard else cue.act
    thanked = not {"thank", "thanks"}.isdisjoint(words(cue.heard))
    avoided: tuple[str, ...] = _HELPDESK if thanked else (*_HELPDESK, "welcome")
    if task == "remark" and profile.guided:
        avoided += ("my",)  # or it takes whatever was touched for its own
    truthful = _judge(cue, "speech")

    def judge(sentence: str, kept: tuple[str, ...]) -> str:
        if profile.guided and sentence.endswith(("...", "…")):
            return "trails off"
        # Saying it back is a small model's commonest way of saying nothing.
        return "parrots the player" if profile.guided and _parrots(sentence, cue.heard) else truthful(sentence, kept)

    kept, calls = caller.write(
        cue.act,
        replace(_asking(caller, cue, task), discouraged=avoided),
        judge,
        most=1 if cue.act == "tell" else profile.sentences,
        speaker=cue.name,
        frames=[Framing(f'"{opening}') for opening in briefing.openings(cue, task, profile)],
        merit=lambda text: _merit(cue, text) if profile.guided else 1,
    )
    return " ".join(kept), calls


def _memory(caller: Caller, cue: ReactionCue) -> tuple[str, tuple[Call, ...]]:
    if caller.profile.guided:  # it would only copy the deed, slowly
        return clip(f"{cue.player} {briefing.focus(replace(cue, heard=''))}.", 200), ()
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


def _use_tool(caller: Caller, cue: ReactionCue, pulls: Pulls) -> tuple[ToolCall | None, tuple[Call, ...]]:
    offer, asked = choose(caller, cue, pulls)
    if isinstance(offer, str):
        return ToolCall(clip(offer, 60)) if offer else None, asked
    if not offer.takes_text:
        return ToolCall(offer.key), asked
    text, calls = _memory(caller, cue) if offer.tool.endswith("_memorize") else _omen(caller, cue)
    return ToolCall(offer.key, text) if text else None, (*asked, *calls)


def react(caller: Caller, cue: ReactionCue, pulls: Pulls, on_speech: Callable[[str], None] | None) -> Response:
    speech, calls = _speak(caller, cue)
    if caller.cancel.is_set():
        return Response(calls=calls)
    if speech and on_speech:
        on_speech(speech)
    tool, more = _use_tool(caller, cue, pulls) if chooses(cue, caller.profile) else (None, ())
    return Response(speech, tool, (*calls, *more))
