"""Something that a player might do, and the lines that they could type for it, naming only what they perceive."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from tui_rpg.english import stems
from tui_rpg.perception import devices, names, serializer
from tui_rpg.perception.text import fill, render
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.turn import Verb
from tui_rpg.world import tables as t
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import ANY, PLAYER
from tui_rpg.world.state import State

_SLOTS = {"TARGETS": "TARGET", "WAY": "TARGET", "PLACE": "TARGET"}
_MOST_GUESSES = 4


@dataclass(frozen=True)
class Gambit:
    verb: str
    target: str = ""
    """An id, a direction, or `any` for whatever is at hand."""
    second: str = ""
    words: tuple[str, ...] = ()
    """What may be said: any one of these."""
    facts: tuple[str, ...] = ()
    """What may be brought up: any one of these."""
    amount: int = 0
    stealthy: bool = False
    actor: str = ""
    """Whom it is asked of."""
    forms: tuple[str, ...] = ()
    """Ways to put it, where no verb has one."""
    dogged: bool = False
    """It may have to be done several times before anything shows."""


WAIT = Gambit("wait")


def lines(move: Gambit, state: State, verbs: Mapping[str, Verb]) -> Iterator[str]:
    """The likeliest first."""
    if move.verb == "go" and move.target in DIRECTIONS and not move.actor:
        yield f"sneak {move.target}" if move.stealthy else move.target
        return
    forms = move.forms or (verbs[move.verb].grammar.forms if move.verb in verbs else (move.verb, f"{move.verb} TARGET"))
    askers = [f"{name}, " for name in _called(state, move.actor)[:1]] if move.actor else [""]
    choices = product(askers, _called(state, move.target), _called(state, move.second), _said(move, state))
    for asker, target, second, text in choices:
        slots = {"TARGET": target, "SECOND": second, "TEXT": text, "SUM": f"{move.amount} coins" * bool(move.amount)}
        fitting = [line for form in forms if (line := _filled(form, {k: v for k, v in slots.items() if v}))]
        yield from (asker + line for line in (fitting if move.forms else fitting[:1]))


def fits(grammar: Grammar, *slots: str) -> bool:
    """Whether the verb has a form with just these slots."""
    return any(_filled(form, dict.fromkeys(slots, "it")) for form in grammar.forms)


def _filled(form: str, slots: Mapping[str, str]) -> str:
    tokens = [_SLOTS.get(token, token) for token in form.split()]
    if {token for token in tokens if token.isupper()} != slots.keys():
        return ""
    needed = (token for token in tokens if not token.endswith("?"))
    return " ".join(slots.get(token) or token.split("|")[0].replace("_", " ") for token in needed)


def _called(state: State, id: str) -> list[str]:
    """Nothing, for what the character can't name."""
    if not id or id in DIRECTIONS or id == PLAYER:
        return ["myself" if id == PLAYER else id]
    view = serializer.view(state)
    if id == ANY:
        at_hand = sorted(view.entities, key=lambda each: (not each.carried, each.kind == "detail"))
        return [each.name for each in at_hand[:_MOST_GUESSES]]
    if (stop := devices.stops(state, state.here).get(id)) and stop.called:
        return [stop.called[0]]
    handle = names.handle(state, id)
    if found := view.by_id.get(handle) or next((each for each in view.known if each.id == handle), None):
        return [found.name, *found.aliases[:1]]
    part = next((each for each in view.entities if each.kind == "detail" and f"{each.holder}/{each.name}" == id), None)
    return [part.name] if part else []


def _said(move: Gambit, state: State) -> list[str]:
    """Words that the character has come across go first."""
    facts = [state.world.facts[id] for id in move.facts if state.get(t.FACTS, id)]
    told = [each for fact in facts for each in (*fact.aliases[:1], render(state, fact.text, 0))]
    words = [fill(state, each) for each in move.words]
    words.sort(key=lambda each: not all(state.get(t.WORDS, word) for word in stems(each)))
    return [*told, *words][:_MOST_GUESSES] if move.words or move.facts else [""]
