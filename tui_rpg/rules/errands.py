"""Characters carry out their orders, an action a tick, through the same verbs as the player."""

from collections.abc import Iterator

from tui_rpg.perception import names, scope, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import borrowing, combat, companions, deeds, moving, noticing, recounting, willingness
from tui_rpg.rules.carrying_out import carry_out, first
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.ends import ENDS
from tui_rpg.world.fields import PLAYER

RETURN = t.Task("", room=PLAYER)


def advance(turn: Turn, busy: str | None) -> None:
    """`busy` is in conversation."""
    state = turn.state
    for npc in sorted({*state.rows(t.ERRANDS), *state.rows(t.DUTIES)}, key=turn.world.order.__getitem__):
        if npc == busy or state.get(t.ENDING) or not (scope.awake(state, npc) and state.get(t.WHERE, npc)):
            continue
        if errand := state.get(t.ERRANDS, npc):
            _go_on(turn, npc, errand)
        elif (duty := state.get(t.DUTIES, npc)) and duty.guarding and state.get(t.WHERE, npc) == state.here:
            foes = [foe for foe in combat.foes(turn) if turn.world.npcs[foe].health]
            if foes and not combat.spent(turn, npc):
                _fight(turn, npc, t.Task("attack", foes[0]))


def _go_on(turn: Turn, npc: str, errand: t.Errand) -> None:
    state, tasks = turn.state, errand.tasks
    while len(tasks) > 1 and not tasks[0].verb and _has_arrived(turn, npc, tasks[0]):
        tasks = tasks[1:]
    task = tasks[0]
    if not _has_arrived(turn, npc, task):
        trouble = _walk_on(turn, npc, task)
        done = not task.verb and _has_arrived(turn, npc, task)
    elif task.verb == "attack":
        trouble, done = None, _fight(turn, npc, task)
    else:
        trouble, done = attempt(turn, npc, task) if task.verb else None, True
    if state.get(t.ERRANDS, npc) is not errand:  # what they did set off something that had other plans for them
        return
    if trouble is not None:
        _give_up(turn, npc, errand, task, trouble)
        return
    tasks = tasks[done:]
    # Handing over what they came with takes no time of its own.
    while tasks and tasks[0].room == PLAYER and _has_arrived(turn, npc, tasks[0]):
        if tasks[0].verb:
            attempt(turn, npc, tasks[0])
        tasks = tasks[1:]
    if state.get(t.ERRANDS, npc) is errand:
        _carry_on(turn, npc, errand._replace(tasks=tasks))


def _carry_on(turn: Turn, npc: str, errand: t.Errand) -> None:
    turn.state.set(t.ERRANDS, npc, errand if errand.tasks else None)
    if not errand.tasks:
        turn.state.set(t.BEHAVIOUR, npc, errand.after)


def _give_up(turn: Turn, npc: str, errand: t.Errand, task: t.Task, trouble: str) -> None:
    """They bring back what they have, and say what went wrong. If the way back is barred too, they wait."""
    state = turn.state
    away = state.get(t.WHERE, npc) != state.here
    if trouble:
        who = turn.noun(npc)
        companions.note(turn, npc, f"{who.The} could not {task.gist or 'get back to you'}. {trouble}")
    if task.room == PLAYER:
        _carry_on(turn, npc, t.Errand((), "stay"))
        return
    gifts = [each for each in errand.tasks if each.verb == "give" and each.second == PLAYER]
    tasks = (*(each for each in gifts if scope.carried(state, each.target, npc)), *(RETURN,) * away)
    if duty := state.get(t.DUTIES, npc):
        state.set(t.DUTIES, npc, duty._replace(guarding=False))
    _carry_on(turn, npc, errand._replace(tasks=tasks))


def _has_arrived(turn: Turn, npc: str, task: t.Task) -> bool:
    return not task.room or turn.state.get(t.WHERE, npc) == (turn.state.here if task.room == PLAYER else task.room)


def _walk_on(turn: Turn, npc: str, task: t.Task) -> str | None:
    start = turn.state.get(t.WHERE, npc) or ""
    way = way_to(turn, start, turn.state.here) if task.room == PLAYER else way_to(turn, start, task.room)
    if way is None and task.room == PLAYER:
        way = way_to(turn, start, turn.state.here, lost=True)
    return attempt(turn, npc, t.Task("go", way)) if way else "There was no way through."


def way_to(turn: Turn, start: str, goal: str, lost: bool = False) -> str | None:
    """The first step by the player's own map, so that an errand tells nothing of ways that the player hasn't found.

    Someone who is `lost` will try any way that is not hidden.
    """
    state = turn.state

    def onward(room: str) -> Iterator[tuple[str, str]]:
        for way, exit in turn.world.rooms[room].exits.items():
            if beyond := ways.remembered(state, room, way):
                yield way, beyond
            elif lost and holds(state, exit.shown_if) and not (exit.door and scope.concealment(state, exit.door)):
                yield way, ways.destination(state, exit)

    # The map changes only as the player explores, unless they have used a way whose end depends on the moment.
    steady = not (lost or state.rows(ENDS))
    known: dict[tuple[str, str], str | None] = state.memo("first_steps", dict, t.WAYS) if steady else {}
    if (start, goal) not in known:
        known[start, goal] = next(iter(moving.route(start, goal, onward) or ()), None)
    return known[start, goal]


def attempt(turn: Turn, npc: str, task: t.Task) -> str | None:
    """One action. None if it worked; otherwise what went wrong, or "" if the player saw that for themselves."""
    state = turn.state
    with turn.acting(npc) as unseen:
        action, room, watched = Action(turn.verbs[task.verb], actor=npc), turn.room, turn.unseen is None
        trouble = None
        try:
            action.object, action.second = _find(turn, task.target), _find(turn, task.second)
            if action.object and (scruple := willingness.scruple(turn, npc, task.verb, action.object)):
                raise Refused(scruple)
            carry_out(turn, action)
        except (Refused, Failed) as failure:
            who = turn.doer
            turn.say(str(failure) if str(who) in str(failure) or not str(failure) else f"{who.The} stops. {failure}")
            trouble = "" if watched else " ".join(unseen[-1:]).removeprefix(f"{who.The} stops. ") or "It was no good."
        if action.deed:
            _be_seen(turn, action, room)
        if trouble is None and not watched and action.verb.type != "move" and action.verb.name != "take":
            told = [text for text in map(borrowing.retold, unseen) if not text.startswith(turn.doer.The)]
            deed = f"{turn.doer.The} reports that {turn.doer.pronoun} {recounting.past(action, True, '')}."
            companions.note(turn, npc, " ".join(filter(None, (deed, *told))))
    if state.get(t.WHERE, npc) == state.here and watched:
        state.set(t.SEEN, npc, state.here)
    return trouble


def _find(turn: Turn, id: str) -> Noun | None:
    """What the actor can lay hands on. Whatever is hidden from the player is hidden from them too."""
    state, room = turn.state, turn.room
    if not id or id in DIRECTIONS:
        return Noun(id, "exit", f"the way {id}") if id else None
    if id in (room, turn.actor) or (id == PLAYER and room == state.here) or id in scope.exposed(state, turn.actor):
        return turn.noun(id)
    if any(exit.door == id for exit in turn.world.rooms[room].exits.values()) and not scope.concealment(state, id):
        return turn.noun(id)
    if room == state.here and id in scope.perceived(state):
        return turn.noun(id)
    if scope.light(state, room) == "dark":
        raise Failed("It is too dark to find anything.")
    box = state.get(t.WHERE, id) if id in turn.world.things and state.get(t.SEEN, id) == room else None
    if box in turn.world.things and box in scope.exposed(state, room) and not scope.shows_contents(state, box):
        first(turn, "open", "", turn.noun(box))
    if id not in scope.exposed(state, room):
        raise Failed(f"There is no sign of {'you' if id == PLAYER else names.the(state, id)}.")
    return turn.noun(id)


def _be_seen(turn: Turn, action: Action, room: str) -> None:
    """What is done on the player's orders is held against the player."""
    assert action.deed
    state, (kind, text, weight) = turn.state, action.deed
    around = scope.present(state, room) if scope.light(state, room) != "dark" else []
    witnesses = [npc for npc in around if npc != action.actor and noticing.alert(turn, npc, action.stealth)]
    text = f"gave the word, and {turn.doer} {text}"
    with turn.acting(PLAYER):
        deeds.commit(turn, kind, text, weight, witnesses, action.victim)


def _fight(turn: Turn, npc: str, task: t.Task) -> bool:
    """One exchange of blows, and whether it was the last. Nobody fights on once the player has gone."""
    state, foe = turn.state, turn.world.npcs.get(task.target)
    if state.get(t.WHERE, npc) != state.here or attempt(turn, npc, task) is not None:
        return True
    if not (foe and state.get(t.HEALTH, task.target) and scope.awake(state, task.target)):
        return True
    if foe.damage and turn.world.npcs[npc].health:
        combat.strike(turn, task.target, victim=npc)
    if spent := combat.spent(turn, npc):
        turn.say(f"{turn.noun(npc).The} falls back, too badly hurt to fight on.")
    return spent
