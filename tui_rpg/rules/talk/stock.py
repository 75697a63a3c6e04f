"""The answer to what nobody wrote one for: a view of its theme, or a line for its kind of speech."""

from tui_rpg.english import STOP_WORDS, stems
from tui_rpg.rules.talk import banks, listeners, topics
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.speech import library
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.talk_tables import THREADS

_TAKEN_UP = ("ask", "tell", "request", "chat")
_OF_THEIR_VIEWS = ("opinion_of", "tell_about", "heard_of", "your_view", "what_you", "yesno_you", "have_you_ever")
"""A view is itself an answer to these."""


def answer(turn: Turn, action: Action, npc: str) -> None:
    meaning, said = action.meaning, action.text
    key, kind = meaning.kind, library.kind(turn.world, meaning.kind)
    if kind and kind.subject and meaning.standing != "strange":
        # They can't say that they never heard of what is plainly so.
        key = kind.like or f"about_known_{meaning.standing}"
    turn.deflected |= not kind or kind.subject or meaning.by_form or meaning.terse or meaning.act == "request"
    vague = meaning.terse or (meaning.by_form and meaning.asking and npc not in turn.world.definition.banks)
    if vague and not banks.has_own(turn, npc, key, meaning.subject) and _deflect(turn, npc, said):
        return
    if _stands_on_what_was_said(turn, action, npc) or _gives_a_view(turn, action, npc):
        return
    gist = meaning.gist if meaning.act in _TAKEN_UP else ""
    after, loose = _steer(turn, action, npc), meaning.by_form and not (gist or banks.has_own(turn, npc, key))
    for each in filter(None, (key, kind.like) if kind else ()):
        if banks.say(turn, npc, each, said, loose=loose, gist=gist, after=after, subject=meaning.subject):
            return
    form = "request" if meaning.act == "request" else "question" if meaning.asking else "statement"
    banks.say(turn, npc, f"unclear_{form}", said, loose=not banks.has_own(turn, npc, f"unclear_{form}"))


def _stands_on_what_was_said(turn: Turn, action: Action, npc: str) -> bool:
    """They can't claim to know nothing of what they have just brought up."""
    meaning, thread = action.meaning, turn.state.get(THREADS, npc)
    if not (meaning.asking and (meaning.by_form or meaning.subject)) or meaning.terse:
        return False
    heard, last = (turn.state.get(t.EXCHANGES, npc) or [("", "")])[-1]
    asked = {word for word in action.intent.terms if len(word) > 3} - STOP_WORDS
    shared = asked.intersection(stems(f"{thread.answer} {last}")) - {*stems(heard)}
    return bool(shared) and len(shared) * 2 >= len(asked) and banks.say(turn, npc, "nothing_more", action.text)


def _gives_a_view(turn: Turn, action: Action, npc: str) -> bool:
    """Of a theme that the words touch on, once. A question or a request is first put by in a few words."""
    meaning, lead = action.meaning, ""
    if not banks.has_any(turn, npc, meaning.theme):
        return False
    if meaning.act == "request":
        lead = banks.phrase(turn, npc, "briefly_declines", action.text)
    elif meaning.asking and meaning.kind not in _OF_THEIR_VIEWS:
        lead = banks.phrase(turn, npc, "briefly_unsure", action.text)
    return banks.say(turn, npc, meaning.theme, action.text, before=lead)


def _steer(turn: Turn, action: Action, npc: str) -> str:
    """They name something that they could tell of, if asked what to do or when stumped twice running."""
    meaning, thread = action.meaning, turn.state.get(THREADS, npc)
    stumped = meaning.by_form and meaning.asking
    unasked = [label for label, asked in topics.labels(turn, npc) if not asked]
    due = bool(unasked) and (meaning.act == "concern" or (stumped and thread.stumped))
    turn.state.set(THREADS, npc, thread._replace(stumped=stumped and not due))
    return banks.phrase(turn, npc, "steer", action.text, subject=unasked[0]) if due else ""


def _deflect(turn: Turn, npc: str, said: str) -> bool:
    """The author's own ways of not knowing, until each has been used.

    The same for what they don't know, what the character hasn't learned of, and what doesn't exist.
    """
    text = turn.text(turn.world.npcs[npc].deflects)
    if not text or turn.count(t.LINES_SAID, dice.number(0, text)):
        return False
    listeners.answer(turn, npc, text, "deflect", said)
    return True
