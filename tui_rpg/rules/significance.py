"""The significance monitor: keeps each mind's buffer of what it noticed, and says when one has had enough."""

from collections import Counter
from collections.abc import Iterable

from tui_rpg.english import fold
from tui_rpg.perception import recall, scope
from tui_rpg.rules.noticing import SPEECH, Audience
from tui_rpg.rules.turn import Action, Trigger, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.state import State

MAX_BUFFER = 24


def score(state: State, type: str, verb: str) -> int:
    """A score given to the verb itself wins over its type's."""
    own = state.get(t.SCORES, verb) if verb not in SPEECH or verb == type else None
    return own if own is not None else state.get(t.SCORES, type) or 0


def record(turn: Turn, action: Action, act: t.Act, wordless: str, audience: Audience) -> None:
    """Logs an action for every mind that it is relevant to. `wordless` is its text without what was said."""
    state = turn.state
    # What is said to someone is for those in earshot. Others learn only that there was talk.
    remote = act._replace(text=wordless) if action.addressee or action.private else act
    is_public = bool(audience.open_rooms)
    entries = dict.fromkeys(audience.witnesses, act._replace(public=is_public))
    for room in audience.open_rooms:
        for mind in _watchers(state, room):
            if mind in turn.world.npcs and scope.awake(state, mind) and state.get(t.WHERE, mind) != room:
                entries.setdefault(mind, remote)
    for mind in _powers(turn, action, audience):
        entries.setdefault(mind, remote._replace(public=is_public))
    for mind, entry in entries.items():
        log(turn, mind, entry, score(state, act.type, act.verb))


def log(turn: Turn, mind: str, act: t.Act, points: int, urgent: bool = False) -> None:
    state = turn.state
    buffer = state.get(t.BUFFERS, mind)
    acts, folded, total = (*buffer.acts, act), buffer.folded, buffer.score + points
    if len(acts) > MAX_BUFFER:
        folded = tuple(sorted((Counter(dict(folded)) + Counter([acts[0].type])).items()))
        acts = acts[1:]
    threshold, immediate = state.get(t.THRESHOLDS, mind)
    if urgent or total >= threshold or (immediate is not None and points >= immediate):
        state.set(t.BUFFERS, mind, t.Buffer())
        waiting = next((trigger for trigger in turn.triggers if trigger.mind == mind), None)
        if waiting:
            turn.triggers.remove(waiting)
        turn.triggers.append(Trigger(mind, (*waiting.acts, *acts) if waiting else acts, folded))
    else:
        state.set(t.BUFFERS, mind, t.Buffer(total, acts, folded))


def _watchers(state: State, room: str) -> list[str]:
    tuned = state.rows(t.MONITORS)
    usual = [mind for mind in state.world.watchers.get(room, ()) if mind not in tuned]
    return usual + sorted(mind for mind, rooms in tuned.items() if room in rooms)


def _powers(turn: Turn, action: Action, audience: Audience) -> Iterable[str]:
    """The Owners and Questmakers who care. Having no eyes to deceive, they know even what was done unseen."""
    state, world = turn.state, turn.world
    involved = [noun.id for noun in (action.object, action.second) if noun]
    involved += filter(None, (action.addressee, action.victim))
    owners = [mind for room in audience.rooms for mind in _watchers(state, room)]
    for aspect in ("race", "profession"):
        owners += world.patrons.get((aspect, fold(state.get(t.CHARACTER, aspect))), ())
    for id in involved:
        holder = (state.get(t.OWNER, id) if id in world.things else id) or ""
        owners += world.npcs[holder].owners if holder in world.npcs else [holder]
    kinds = {action.type or action.verb.type, action.verb.name}
    for mind in owners:
        owner = world.definition.owners.get(mind)
        if owner and (not owner.cares or kinds.intersection(owner.cares)):
            yield mind
    for id, progress in recall.quests_in_play(state):
        quest = world.quests[id]
        if progress.status == "active" and quest.questmaker and {*involved, *audience.rooms} & set(quest.involves):
            yield quest.questmaker
