"""Finds a written line for a kind of speech or a situation: the character's own if there is one, else their voice's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from tui_rpg.english import capital
from tui_rpg.perception import names, standing
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.cues import SpeechAct
from tui_rpg.perception.text import PLACEHOLDER, fill
from tui_rpg.reader.examples import Examples
from tui_rpg.rules import knowledge
from tui_rpg.rules.talk import listeners
from tui_rpg.rules.turn import Turn
from tui_rpg.speech import library
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Bank, Line
from tui_rpg.world.talk_tables import VOICES

SLOTS = frozenset(("subject", "name", "old", "words", "price", "way", "wares", "speaker"))
_PLAYERS_OWN = frozenset(("subject", "name", "old", "words"))
"""Slots that hold what the player typed."""
_OPENING_QUESTION = re.compile(r"^(Is|Are|Do|Did|Have|Will) (you|I|that so)(, [\w ]+| really)?\? (?=.)")
"""It would only say again what the gist does."""


def say(
    turn: Turn,
    npc: str,
    key: str,
    heard: str = "",
    *,
    loose: bool = False,
    gist: str = "",
    before: str = "",
    after: str = "",
    **slots: str,
) -> bool:
    """Says whether there was a line.

    A model may find other words for one that is `loose`, answering nothing in particular, or that has been used. The
    `gist` is said back first, unless the line names the subject itself. `before` and `after` are other words of theirs.
    """
    if not turn.world.npcs[npc].speaks or not (line := _choose(turn, npc, key, heard, slots)):
        return False
    loose = bool(turn.count(t.LINES_SAID, _mark(line)) and key in library.shared_kinds()) or loose
    count = len(turn.messages)
    act: SpeechAct = "chat" if loose and not key.endswith("question") else "deflect"
    gist, text = "" if "{subject}" in line.text else gist, fill(turn.state, line.text, **slots)
    if gist:
        text = f"{capital(gist)}? {_OPENING_QUESTION.sub('', text)}"
    text = f"{before} {text} {after}".strip()
    listeners.answer(turn, npc, text, act, heard, replaceable=loose)
    if len(turn.messages) > count and (gist or _PLAYERS_OWN.intersection(PLACEHOLDER.findall(line.text))):
        # Hearing their own word back must not count as the character having come across it.
        turn.messages[-1] = quoting = replace(turn.messages[-1], payload={"quotes": True})
        turn.answers[npc] = replace(turn.answers[npc], message=quoting)
        knowledge.note_words(turn, PLACEHOLDER.sub("", line.text))
    return True


def phrase(turn: Turn, npc: str, key: str, heard: str, **slots: str) -> str:
    """Their words for a situation, to be said along with others. Nothing, if a slot is empty."""
    line = _choose(turn, npc, key, heard, slots) if turn.world.npcs[npc].speaks else None
    if line:
        turn.count(t.LINES_SAID, _mark(line))
    return fill(turn.state, line.text, **slots) if line else ""


def has_own(turn: Turn, npc: str, key: str, subject: str = "") -> bool:
    """Whether their own bank still has something new to say to this."""
    own = _own(turn, npc)
    return own is not None and any(_fresh(turn, line) for line in _fitting(turn, npc, own, key, {"subject": subject}))


def has_any(turn: Turn, npc: str, key: str) -> bool:
    """The same of their bank or their voice."""
    return any(_fresh(turn, line) for bank in _banks(turn, npc) for line in _fitting(turn, npc, bank, key, {}))


def _choose(turn: Turn, npc: str, key: str, heard: str, slots: Mapping[str, str]) -> Line | None:
    pools = [_fitting(turn, npc, bank, key, slots) for bank in _banks(turn, npc)]
    for pool in pools:
        if fresh := [line for line in pool if _fresh(turn, line)]:
            # What was written for this very state or mood beats what would do for any.
            apt = [line for line in fresh if line.if_] or [line for line in fresh if line.mood] or fresh
            return dice.pick(apt, turn.state.seed, "line", key, heard)
    every = [line for pool in pools for line in pool]
    return min(every, key=lambda line: turn.counted(t.LINES_SAID, _mark(line)), default=None)


def _fitting(turn: Turn, npc: str, bank: Bank, key: str, slots: Mapping[str, str]) -> Sequence[Line]:
    manner = standing.manner(turn.state, npc)
    mood = "warm" if manner > 1 else "cold" if manner < 0 else None
    return [
        line
        for line in bank.lines.get(key, ())
        if line.mood in (None, mood)
        and all(slots.get(slot) for slot in SLOTS.intersection(PLACEHOLDER.findall(line.text)))
        and holds(turn.state, line.if_)
    ]


def _mark(line: Line) -> int:
    return dice.number(0, line.text)


def _fresh(turn: Turn, line: Line) -> bool:
    return not turn.counted(t.LINES_SAID, _mark(line))


def _own(turn: Turn, npc: str) -> Bank | None:
    """Someone in a guise would give themselves away by their own lines, or their own voice."""
    own = turn.world.definition.banks.get(npc)
    return own.guise if own and names.guise(turn.state, npc) else own


def _banks(turn: Turn, npc: str) -> Iterator[Bank]:
    if own := _own(turn, npc):
        yield own
    yield from library.voices(turn.world, (own and own.voice) or _nearest_voice(turn, npc))


def _nearest_voice(turn: Turn, npc: str) -> str:
    """Chosen once and kept, so that a game sounds the same with the reader or without it."""
    state, handle = turn.state, names.handle(turn.state, npc)
    if not state.get(VOICES, handle):
        mask = names.guise(state, npc)
        persona = mask.persona if mask else state.get(t.PERSONAS, npc)
        state.set(VOICES, handle, _temperaments().nearest(persona)[0].label if persona else library.DEFAULT_VOICE)
    return state.get(VOICES, handle)


@lru_cache(maxsize=1)
def _temperaments() -> Examples:
    return Examples(library.personas())
