"""Next steps to offer a newcomer. They come from the view and from what the player has tried, never from a secret."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest

from tui_rpg.perception import names, recall, serializer
from tui_rpg.perception.views import EntityView, View
from tui_rpg.rules import combat, effects, hints
from tui_rpg.rules.talk import topics
from tui_rpg.rules.turn import Turn, Verb
from tui_rpg.world import tables as t
from tui_rpg.world.state import State

MOST = 5


def next_steps(state: State, verbs: Mapping[str, Verb]) -> list[str]:
    """Each begins with the name of its verb, so those that the world hides are easily left out."""
    hidden = state.world.definition.hide.verbs
    return list(
        islice(dict.fromkeys(line for line in _candidates(state, verbs) if line.split()[0] not in hidden), MOST)
    )


def _candidates(state: State, verbs: Mapping[str, Verb]) -> Iterable[str]:
    if state.get(t.ENDING):
        return ["undo", "restart", "quit"]
    turn, view = Turn(state, verbs, effects.apply), serializer.view(state)
    if foes := combat.foes(turn):
        return [f"attack {names.name(state, foes[0])}", "flee", "inventory"]
    first = ["accept"] * any(quest.status == "offered" for quest in recall.quests(state))
    first += ["hint"] * hints.stuck(turn)
    first += [f"light {each.name}" for each in view.entities if each.lit is False and view.light == "dark"][:1]
    ways = (f"go {exit.id}" for exit in sorted(view.exits, key=lambda exit: exit.leads_to is not None))
    people = sorted(view.people, key=lambda person: person.id != view.partner)
    talk = [steps for person in people if (steps := _talk(turn, view, person))]
    # Everyone present gets a place before anyone gets a second, short of crowding out the way on.
    first += [steps[0] for steps in talk[: MOST - 2]]
    more = _in_turn(*(steps[1:] for steps in talk))
    return chain(first, _in_turn(_handling(turn, view), ways, more))


def _in_turn(*kinds: Iterable[str]) -> Iterator[str]:
    return filter(None, chain.from_iterable(zip_longest(*kinds)))


def _talk(turn: Turn, view: View, person: EntityView) -> list[str]:
    npc = names.real(turn.state, person.id)
    if person.alive is False:
        return []
    if person.attitude is None or not turn.world.npcs[npc].speaks:
        return [] if turn.counted(t.ACTIONS_DONE, "examine", npc) else [f"examine {person.name}"]
    fresh = [f"ask {person.name} about {label}" for label, asked in topics.labels(turn, npc) if not asked]
    if person.id == view.partner:
        return fresh
    return (turn.state.get(t.EXCHANGES, npc) and fresh) or [f"talk to {person.name}"]


def _handling(turn: Turn, view: View) -> Iterator[str]:
    def tried(verb: str, entity: EntityView) -> bool:
        return bool(turn.counted(t.ACTIONS_DONE, verb, entity.id))

    for thing in view.entities:
        if thing.kind in ("actor", "detail", "lock", "door") or thing.carried:
            continue
        if thing.portable and not (thing.owned or thing.distant or tried("take", thing)):
            yield f"take {thing.name}"
        elif thing.open is False and not tried("open", thing):
            yield f"open {thing.name}"
        elif not (any(tried(verb, thing) for verb in ("examine", "read", "search"))):
            yield f"examine {thing.name}"
    if view.light != "dark" and not tried("search", view.room):
        yield "search"
