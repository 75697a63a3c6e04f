"""Telling someone what to do."""

from tui_rpg.perception import names, scope, serializer, ways
from tui_rpg.perception.views import View
from tui_rpg.rules import binding, companions, errands, orders, walking, willingness
from tui_rpg.rules.intents import Command
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering, banks, listeners
from tui_rpg.rules.turn import Action, Asked, Failed, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import PLAYER

_BEHAVIOURS = {"follow": "follow", "defend": "follow", "wait": "stay", "guard": "stay", "dismiss": "normal"}
_OWN_BUSINESS = ("look", "talk", "say", "trade", "move")
"""The types of verb that are no use to the player at second hand."""
_UNDERTAKINGS = {
    "follow": "will come with you",
    "defend": "will stay close, and fight for you",
    "wait": "will wait here",
    "guard": "will keep watch here",
    "dismiss": "is free to go",
}


@verb(
    "order",
    past="told {target} to {text}",
    help="Tom, follow me; Tom, wait here; Tom, fetch the lamp: someone who likes you will do as you ask",
    group="People",
    type="talk",
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed",),
    phrase="tell {target} to {text}",
    provokes=True,
)
def order(turn: Turn, action: Action) -> None:
    """It has no forms, since the parser knows an order by who is to carry it out."""
    npc, steps = listeners.listener(turn, action, action.target), orders.steps(action.intent)
    view = serializer.view(turn.state)
    verdicts = [willingness.judge(turn, npc, step, _whereabouts(turn, view, npc, step)) for step in steps]
    refusal = next((each for each in verdicts if each.situation != "order_accepted"), None)
    able = bool(steps) and all(_can_be_done(turn, step) for step in steps)
    if refusal or not able:
        if not (refusal and refusal.says) and answering.raise_topic(turn, action, npc):
            return None
        action.past = f"told {action.target} to {action.text}"
        if not refusal:
            raise Refused(f"That is something you will have to do yourself, not {action.target}.")
        _answer(turn, npc, refusal)
        risky = refusal.situation == "order_too_risky"
        raise Failed(f"{action.target.The} {'will not risk it' if risky else 'makes no move to do as you say'}.")
    tasks = _plan(turn, view, npc, steps)
    _answer(turn, npc, next((each for each in verdicts if each.says), verdicts[0]))
    return _assign(turn, npc, steps[-1].verb, tasks, action.text)


def _answer(turn: Turn, npc: str, verdict: willingness.Verdict) -> None:
    if verdict.says:
        turn.speak(npc, turn.text(verdict.says))
    else:
        banks.say(turn, npc, verdict.situation)


def _can_be_done(turn: Turn, step: Command) -> bool:
    """A verb that is not for anyone can still set off one of the world's rules."""
    if step.verb in orders.ORDER_VERBS or step.verb in ("go_to", "enter", "climb", "leave"):
        return True
    known, body = turn.verbs[step.verb], turn.world.bodies.get(names.real(turn.state, step.target or ""))
    invited = body is not None and any(rule.by and step.verb in rule.on for rule in body.rules)
    return known.anyone or invited or (body is not None and known.type not in _OWN_BUSINESS)


def _whereabouts(turn: Turn, view: View, npc: str, step: Command) -> str | None:
    """The other room that it would be done in, as far as the player knows."""
    state = turn.state
    if step.target in DIRECTIONS and step.target in turn.world.rooms[state.here].exits:
        return ways.remembered(state, state.here, step.target)
    rooms = (_last_seen(view, id) for id in (step.target, step.second) if id and id not in view.by_id)
    room = orders.place(step) or next(filter(None, rooms), None)
    return room if room != state.here else None


def _last_seen(view: View, id: str) -> str | None:
    if id in view.by_id:
        return view.room.id
    return next((id if each.kind == "room" else each.room for each in view.known if each.id == id), None)


def _plan(turn: Turn, view: View, npc: str, steps: tuple[Command, ...]) -> list[t.Task]:
    tasks: list[t.Task] = []
    start = turn.state.here
    for step in steps:
        in_hand = {task.target for task in tasks if task.verb == "take"} | {
            each.id for each in view.inside(names.handle(turn.state, npc))
        }
        tasks += _tasks(turn, view, step, in_hand, sent=bool(tasks) and tasks[-1].verb in ("", "go"))
    for task in tasks:
        if task.room not in ("", PLAYER, start) and start and not errands.way_to(turn, start, task.room):
            raise Refused(f"You can't tell {turn.noun(npc)} the way to {names.the(turn.state, task.room)}.")
        start = "" if task.verb == "go" else turn.state.here if task.room == PLAYER else task.room or start
    return tasks


def _tasks(turn: Turn, view: View, step: Command, in_hand: set[str], sent: bool) -> list[t.Task]:
    """`sent` says that they have just been told where to go, so what follows is to be looked for there."""
    named = orders.place(step)
    if step.verb in ("follow", "defend", "return"):
        return [errands.RETURN]
    if step.verb in orders.DUTIES or step.verb == "go_to":
        post = named or (_where(turn, view, step.target, sent) if step.target else "")
        return [t.Task("", room=post, gist=f"get to {names.the(turn.state, post)}")] if post else []
    target, second = (_real(turn, view, step.verb, id) for id in (step.target, step.second))
    if step.verb in ("go", "enter", "climb", "leave"):
        way = ways.doors(turn.state).get(target, target) or {"enter": "in", "climb": "up"}.get(step.verb, "out")
        if way not in DIRECTIONS or not (sent or way in ways.exits(turn.state)):
            raise Refused("You see no such way.")
        return [t.Task("go", way, gist=f"go {way}")]
    thing = names.the(turn.state, target) if target in turn.world.entities else "it"
    gist = f"{step.verb.replace('_', ' ')} {thing}"
    fetching = step.verb == "fetch" or (step.verb == "take" and step.target not in view.by_id and not sent)
    room = "" if target in in_hand or not step.target else named or _where(turn, view, step.target, sent)
    taking = [t.Task("take", target, room=room, gist=f"get {thing}")] * (target not in in_hand)
    if fetching or (step.verb == "give" and second in ("", PLAYER)):
        return [*taking, t.Task("give", target, PLAYER, PLAYER, f"bring you {thing}")]
    beyond = named or (_where(turn, view, step.second, sent) if step.second and second not in in_hand else room)
    if second and (turn.verbs[step.verb].holds or step.verb == "use") and target in turn.world.things:
        portable = turn.world.things[target].takeable
        return [*taking * portable, t.Task(step.verb, target, second, beyond, gist)]
    if second in turn.world.things and turn.world.things[second].takeable and step.verb != "take":
        tool = t.Task("take", second, room=beyond, gist=f"get {names.the(turn.state, second)}")
        return [*[tool] * (second not in in_hand), t.Task(step.verb, target, second, room, gist)]
    return [t.Task(step.verb, target, second, room, gist)]


def _real(turn: Turn, view: View, verb: str, id: str | None) -> str:
    """A lock stands for what it locks, and a detail for what it is part of."""
    if id is None or id not in view.by_id:
        return names.real(turn.state, id or "")
    noun = binding.noun(turn, id, view, turn.verbs.get(verb) or turn.verbs["take"])
    assert noun
    if noun.kind in ("detail", "lock"):
        raise Refused(f"There is nothing that anyone could do with {noun}.")
    return noun.id


def _where(turn: Turn, view: View, id: str, sent: bool) -> str:
    if id in DIRECTIONS or (sent and id not in view.by_id and id not in turn.world.rooms):
        return ""
    if id == PLAYER or (id in view.by_id and view.by_id[id].carried):
        return PLAYER
    if room := _last_seen(view, id):
        return room
    called = next((each.the for each in view.known if each.id == id), "that")
    raise Asked(f"You don't know where {called} is. Say which room to look in.")


def _assign(turn: Turn, npc: str, last: str, tasks: list[t.Task], gist: str) -> None:
    """They come back afterwards and carry on as before, unless the last step says where to be."""
    state, who = turn.state, turn.noun(npc)
    serving, duty = scope.companion(state, npc), state.get(t.DUTIES, npc) or t.Duty()
    companions.release(turn, npc)
    walking.halt(turn, npc)
    before = state.get(t.BEHAVIOUR, npc)
    posted = last in ("go", "go_to", "enter", "climb", "leave")
    after = "stay" if posted else _BEHAVIOURS.get(last, before)
    elsewhere = any(task.verb == "go" or task.room not in ("", PLAYER, state.here) for task in tasks)
    if last not in orders.DUTIES and not posted and (elsewhere or before == "follow"):
        tasks = [*tasks, errands.RETURN]
    if not elsewhere and not any(task.verb for task in tasks):
        tasks = []
        turn.say(f"{who.The} {_UNDERTAKINGS.get(last, 'is here already')}.")
    guarding = last in ("guard", "defend") or (duty.guarding and last not in orders.DUTIES and not posted)
    state.set(t.BEHAVIOUR, npc, "stay" if tasks else after)
    state.set(t.ERRANDS, npc, t.Errand(tuple(tasks), after) if tasks else None)
    if last == "dismiss":
        if (home := turn.world.starts[npc]) and home != state.here and serving:
            state.set(t.WALKS, npc, (home,))
    elif serving or elsewhere or last in orders.DUTIES:
        state.set(t.DUTIES, npc, t.Duty(gist if tasks else "", guarding))
