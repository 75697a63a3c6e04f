"""What people remember of the player's words: a name, claims, promises and slights."""

import textwrap
from typing import Literal

from tui_rpg.perception import scope
from tui_rpg.rules import deeds
from tui_rpg.rules.talk import banks
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.talk_tables import NAMES_GIVEN, RECOLLECTIONS, THREADS, Recollection

Sort = Literal["claim", "promise", "slight", "bluff"]
_OF_EACH = 3
_QUOTED = 70
_A_WHILE = 8
"""Ticks without a word, after which the next is a new meeting."""
_LINES: dict[Sort, str] = {
    "bluff": "bluff_exposed",
    "slight": "slight_recalled",
    "promise": "promise_recalled",
    "claim": "told_recalled",
}
"""In the order in which they come to mind."""


def keep(turn: Turn, npc: str, sort: Sort, words: str, quest: str = "", raised: bool = False) -> None:
    """They hold the latest few of each sort."""
    if words := textwrap.shorten(words, _QUOTED, placeholder="…").strip('"“”'):
        held = turn.state.get(RECOLLECTIONS, npc)
        alike = [each for each in held if each.kind == sort and each.words != words][1 - _OF_EACH :]
        others = [each for each in held if each.kind != sort]
        turn.state.set(RECOLLECTIONS, npc, (*others, *alike, Recollection(sort, words, quest=quest, raised=raised)))


def forget(turn: Turn, npc: str, *sorts: Sort) -> None:
    turn.state.set(RECOLLECTIONS, npc, tuple(e for e in turn.state.get(RECOLLECTIONS, npc) if e.kind not in sorts))


def held(turn: Turn, npc: str, *sorts: Sort) -> list[Recollection]:
    """The latest first. A promise is forgotten once its quest is done."""
    kept = reversed(turn.state.get(RECOLLECTIONS, npc))
    found = [each for each in kept if not (each.quest and turn.state.get(t.QUESTS, each.quest).status == "done")]
    return [each for sort in sorts for each in found if each.kind == sort]


def recall(turn: Turn, npc: str, heard: str, *sorts: Sort, unraised: bool = False) -> bool:
    """Has them quote the player. Says whether they had anything to quote."""
    found = next((each for each in held(turn, npc, *sorts) if not (unraised and each.raised)), None)
    if found is None:
        return False
    every = turn.state.get(RECOLLECTIONS, npc)
    turn.state.set(
        RECOLLECTIONS, npc, tuple(each._replace(raised=each.raised or each.kind == found.kind) for each in every)
    )
    return banks.say(turn, npc, _LINES[found.kind], heard, words=f"“{found.words.rstrip('.')}”")


def learn_name(turn: Turn, npc: str, name: str, heard: str) -> None:
    old = turn.state.get(NAMES_GIVEN, npc)
    turn.state.set(NAMES_GIVEN, npc, name)
    key = "name_learned" if not old else "name_recalled" if old.casefold() == name.casefold() else "name_changed"
    banks.say(turn, npc, key, heard, name=name, old=old)


def greet_by_name(turn: Turn, npc: str, heard: str) -> bool:
    name = "" if deeds.disguised(turn) else turn.state.get(NAMES_GIVEN, npc)
    return bool(name) and banks.say(turn, npc, "greeting_by_name", heard, name=name)


def bring_up(turn: Turn) -> None:
    """Someone whom the player meets again mentions, once, a lie, a slight or a promise."""
    state = turn.state
    if not state.rows(RECOLLECTIONS) or state.get(t.UNNOTICED) or scope.noise(state) == "deafening":
        return
    for npc in () if deeds.disguised(turn) else scope.company(state):
        thread = state.get(THREADS, npc)
        apart = state.get(t.TICK) - thread.tick >= _A_WHILE and state.get(t.BEHAVIOUR, npc) != "follow"
        if apart and npc not in turn.answers and recall(turn, npc, "", "bluff", "slight", "promise", unraised=True):
            state.set(THREADS, npc, thread._replace(tick=state.get(t.TICK)))
            return
