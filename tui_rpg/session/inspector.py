"""The unfiltered truth, and tuning. All of it spoils, so a front end offers it only with `--debug`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tui_rpg.errors import Unusable
from tui_rpg.rules.engine import Resolution
from tui_rpg.rules.intents import Intent, Speech
from tui_rpg.rules.turn import Trigger
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message
from tui_rpg.world.state import State


@dataclass(frozen=True)
class Meter:
    id: str
    name: str
    score: int
    threshold: int
    batch: tuple[str, ...]


@dataclass(frozen=True)
class MindTuning:
    name: str
    threshold: int
    immediate_threshold: int | None
    monitors: tuple[str, ...] | None
    """None for a mind that can't watch rooms."""
    persona: str


@dataclass(frozen=True)
class Tuning:
    """All that `tui-rpg edit` and the debug overlay can change."""

    scores: Mapping[str, int]
    minds: Mapping[str, MindTuning]
    rooms: tuple[str, ...]


def truth(state: State, triggers: tuple[Trigger, ...]) -> dict[str, Any]:
    world = state.world

    def thing(id: str) -> dict[str, Any]:
        definition = world.things[id]
        return {
            "location": state.get(t.WHERE, id),
            "open": state.get(t.OPEN, id) if definition.kind in ("container", "door") else None,
            "locked": state.get(t.LOCKED, id) if definition.closable else None,
            "lit": state.get(t.LIT, id) if definition.provides_light else None,
            "worn": state.get(t.WORN, id) if definition.wearable else None,
        }

    return {
        "digest": state.digest(),
        "room": state.here,
        "things": {id: thing(id) for id in world.things},
        "npcs": {id: {"location": state.get(t.WHERE, id), "attitude": state.get(t.ATTITUDE, id)} for id in world.npcs},
        "facts": {id: known.visibility if (known := state.get(t.FACTS, id)) else "world" for id in world.facts},
        "quests": {id: state.get(t.QUESTS, id).status for id in world.quests},
        "ending": state.get(t.ENDING) or None,
        "scores": {id: state.get(t.BUFFERS, id).score for id in world.minds},
        "reactions": [{"entity": each.mind, "batch": [act.type for act in each.acts]} for each in triggers],
    }


def reading(intent: Intent) -> dict[str, Any]:
    plain = {"intent": type(intent).__name__.lower(), "verb": intent.verb, "target": intent.target}
    if not isinstance(intent, Speech):
        return plain
    meaning = intent.meaning
    return plain | {
        "act": meaning.act,
        "kind": meaning.kind or None,
        "subject": meaning.subject or None,
        "raises_topic": meaning.topic is not None,
        "considered": dict(meaning.considered),
    }


def meters(state: State) -> list[Meter]:
    buffers = ((id, state.get(t.BUFFERS, id)) for id in state.world.minds)
    return [
        Meter(
            id, _name(state, id), buffer.score, state.get(t.THRESHOLDS, id)[0], tuple(act.type for act in buffer.acts)
        )
        for id, buffer in buffers
    ]


def tuning(state: State) -> Tuning:
    world = state.world
    types = dict.fromkeys((*world.scores, *sorted(state.rows(t.SCORES))))
    minds = {
        id: MindTuning(
            _name(state, id),
            *state.get(t.THRESHOLDS, id),
            state.get(t.MONITORS, id) if id in world.monitors else None,
            state.get(t.PERSONAS, id),
        )
        for id in world.minds
    }
    return Tuning({type: state.get(t.SCORES, type) or 0 for type in types}, minds, tuple(world.rooms))


def tuned(state: State, wanted: Tuning) -> Resolution:
    """The change as a turn of its own, so that it is undone and replayed like any other."""
    draft = state.fork()
    for type, score in wanted.scores.items():
        if score < 0:
            raise Unusable(f"the score of {type} can't be below 0")
        draft.set(t.SCORES, type, score)
    for id, mind in wanted.minds.items():
        if id not in state.world.minds or not set(mind.monitors or ()) <= state.world.rooms.keys():
            raise Unusable(f"{id}, or a room that it monitors, is not in this world")
        if mind.threshold < 1 or (mind.immediate_threshold is not None and mind.immediate_threshold < 1):
            raise Unusable(f"the thresholds of {id} must be 1 or more")
        draft.set(t.THRESHOLDS, id, (mind.threshold, mind.immediate_threshold))
        draft.set(t.MONITORS, id, mind.monitors or ())
        draft.set(t.PERSONAS, id, mind.persona)
    if changes := len(draft.events()):
        draft.add(t.TURN, "")
    return Resolution(draft, draft.events(), (Message("system", f"Tuned: {changes} changed."),))


def _name(state: State, id: str) -> str:
    return state.world.powers[id].name if id in state.world.powers else state.world.npcs[id].name
