"""Tests an author's conditions. They read the true state, so what they switch is the author's to disclose."""

from collections.abc import Callable
from typing import Any

from tui_rpg.english import fold
from tui_rpg.perception import scope
from tui_rpg.world import tables as t
from tui_rpg.world.fields import NOWHERE, PLAYER
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State, Table

Test = Callable[[State, Any], bool]


def holds(state: State, condition: Condition | None, actor: str = PLAYER) -> bool:
    """What it says of the player's hands and whereabouts is taken to be about the actor."""
    return condition is None or all(
        _OF_THE_ACTOR[key](state, getattr(condition, key), actor)
        if key in _OF_THE_ACTOR
        else _TESTS[key](state, getattr(condition, key))
        for key in condition.model_fields_set
    )


def believes(state: State, fact: str) -> bool:
    knowledge = state.get(t.FACTS, fact)
    return knowledge is not None and not knowledge.disproved


def sure(state: State, fact: str) -> bool:
    knowledge = state.get(t.FACTS, fact)
    return knowledge is not None and not knowledge.disproved and knowledge.visibility != "rumored"


def disproved(state: State, fact: str) -> bool:
    knowledge = state.get(t.FACTS, fact)
    return knowledge is not None and knowledge.disproved


def deeds(state: State) -> list[t.DeedRecord]:
    return sorted((deed for deed in state.rows(t.DEEDS).values() if deed), key=lambda deed: deed.order)


def reputation(state: State) -> int:
    return sum(deed.weight for deed in deeds(state) if deed.seen)


def _each(test: Callable[[State, Any], object]) -> Test:
    return lambda state, values: all(test(state, value) for value in values)


def _pairs(test: Callable[[State, str, Any], object]) -> Test:
    return lambda state, pairs: all(test(state, key, value) for key, value in pairs.items())


def _true(table: Table[Any]) -> Test:
    return _each(lambda state, id: state.get(table, id))


def _matches(table: Table[Any]) -> Test:
    return _pairs(lambda state, key, match: match.accepts(state.get(table, key)))


def _character(key: str) -> Test:
    return lambda state, names: fold(state.get(t.CHARACTER, key)) in map(fold, names)


def _here(state: State, ids: tuple[str, ...], actor: str) -> bool:
    return all(scope.room_of(state, id) == state.get(t.WHERE, actor) and not state.get(t.DEAD, id) for id in ids)


def _wearing(state: State, ids: tuple[str, ...], actor: str) -> bool:
    return all(state.get(t.WORN, id) and state.get(t.WHERE, id) == actor for id in ids)


def _quest(state: State, id: str, wanted: tuple[str, ...]) -> bool:
    progress = state.get(t.QUESTS, id)
    at_stage = progress.status == "active" and state.world.quests[id].stages[progress.stage].id in wanted
    return at_stage or progress.status in wanted


def _heard_of(state: State, mind: str, kind: str) -> bool:
    return any((deed := state.get(t.DEEDS, report.deed)) and deed.kind == kind for report in state.get(t.REPORTS, mind))


_OF_THE_ACTOR: dict[str, Callable[[State, Any, str], bool]] = {
    "has": lambda state, ids, actor: all(scope.carried(state, id, actor) for id in ids),
    "wearing": _wearing,
    "at": lambda state, rooms, actor: state.get(t.WHERE, actor) in rooms,
    "here": _here,
    "dark": lambda state, wanted, actor: (scope.light(state, state.get(t.WHERE, actor)) == "dark") == wanted,
    "not_": lambda state, conditions, actor: not any(holds(state, each, actor) for each in conditions),
    "any": lambda state, conditions, actor: any(holds(state, each, actor) for each in conditions),
    "all": lambda state, conditions, actor: all(holds(state, each, actor) for each in conditions),
}
_TESTS: dict[str, Test] = {
    "located": _pairs(lambda state, id, holder: (state.get(t.WHERE, id) or NOWHERE) == holder),
    "visited": _true(t.VISITED),
    "seen": _each(lambda state, id: state.get(t.SEEN, id) is not None),
    "identified": _true(t.IDENTIFIED),
    "knows": _each(believes),
    "sure": _each(sure),
    "disproved": _each(disproved),
    "open": _true(t.OPEN),
    "locked": _true(t.LOCKED),
    "lit": _true(t.LIT),
    "dead": _true(t.DEAD),
    "state": _pairs(lambda state, id, name: (state.get(t.MODE, id) or "normal") == name),
    "flag": _true(t.VARS),
    "vars": _matches(t.VARS),
    "attitude": _matches(t.ATTITUDE),
    "behaviour": _pairs(lambda state, id, name: state.get(t.BEHAVIOUR, id) == name),
    "npc_knows": _pairs(lambda state, id, facts: set(facts) <= set(state.get(t.NPC_FACTS, id))),
    "heard_of": _pairs(_heard_of),
    "did": _each(lambda state, kind: any(deed.kind == kind for deed in deeds(state))),
    "reputation": lambda state, match: match.accepts(reputation(state)),
    "stat": _matches(t.STATS),
    "money": lambda state, match: match.accepts(state.get(t.MONEY)),
    "health": lambda state, match: match.accepts(state.get(t.HEALTH, PLAYER)),
    "time": lambda state, match: match.accepts(state.get(t.TICK)),
    "clock": _matches(t.CLOCKS),
    "quest": _pairs(_quest),
    "happened": _each(lambda state, id: state.get(t.HAPPENED, id) is not None),
    "race": _character("race"),
    "profession": _character("profession"),
    "alone": lambda state, wanted: (not scope.company(state)) == wanted,
    "noticed": _each(scope.has_noticed),
}
