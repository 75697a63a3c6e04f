"""The tools that a model may choose for a mind, and the dispatcher that checks each call."""

from collections.abc import Callable
from dataclasses import dataclass

from tui_rpg.perception import names, scope, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.cues import Tone, ToolCall, ToolOffer
from tui_rpg.rules import deeds, hints, significance
from tui_rpg.rules.turn import Refused, Trigger, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.minds import Tool
from tui_rpg.world.script import Effect

REFILL_TICKS = 5
"""A power regains one point of influence in this many ticks."""
MAX_SWAY = 2
MAX_TEXT = 240
_TONES: dict[str, Tone] = {
    "shift_attitude+": "reward",
    "give_item": "reward",
    "open_way": "reward",
    "shift_attitude-": "penalty",
    "give_hint": "help",
    "offer_quest": "help",
    "send_message": "news",
    "OWNER_memorize_dependables": "news",
}


@dataclass(frozen=True)
class _Use:
    turn: Turn
    trigger: Trigger
    tool: Tool
    variant: str
    text: str = ""

    @property
    def mind(self) -> str:
        return self.trigger.mind

    def effect(self, **keys: object) -> None:
        self.turn.run([Effect.model_validate(keys)])


@dataclass(frozen=True)
class _Kind:
    price: int
    labels: dict[str, str]
    """By variant. None of them says what would be given, opened or set off."""
    use: Callable[[_Use], None]
    possible: Callable[[_Use], bool] = lambda use: True
    """May look only at what the character knows, since it shapes the prompt."""
    takes_text: bool = False
    once: bool = False


def influence(turn: Turn, mind: str) -> int:
    short, since = turn.state.get(t.SPENT, mind)
    return turn.world.powers[mind].influence - max(0, short - (turn.state.get(t.TICK) - since) // REFILL_TICKS)


def offer(key: str, tool: str, variant: str = "", label: str | None = None) -> ToolOffer:
    """A tool as it is put to a model. `label` is its author's, if any."""
    kind = _KINDS[tool]
    named = label if label and len(kind.labels) == 1 else kind.labels[variant]
    return ToolOffer(key, tool, named, kind.takes_text, _TONES.get(tool + variant, ""))


def offers(turn: Turn, trigger: Trigger) -> tuple[ToolOffer, ...]:
    """The calls that this mind may make now."""
    return tuple(offer for offer, _ in _open(turn, trigger))


def dispatch(turn: Turn, trigger: Trigger, call: ToolCall) -> str:
    """Checks a call against the state as it is by now, and makes it. Returns the verdict, for the log."""
    found = next(((offer, use) for offer, use in _open(turn, trigger) if offer.key == call.key), None)
    if found is None or turn.state.get(t.ENDING):
        return f"rejected {call.key!r:.60}: not a call that it may make now"
    offer, use = found
    kind, text = _KINDS[offer.tool], " ".join(call.text.split())
    if kind.takes_text and not 0 < len(text) <= MAX_TEXT:
        return f"rejected {offer.tool}: it needs a text of at most {MAX_TEXT} characters"
    restore = turn.mark()
    try:
        turn.say(turn.text(use.tool.text))
        kind.use(_Use(turn, trigger, use.tool, use.variant, text))
    except Refused as refusal:
        restore()
        return f"rejected {offer.tool}: {refusal}"
    if kind.once:
        turn.count(t.TOOLS_USED, use.mind, use.tool.id)
    if use.mind in turn.world.powers and kind.price:
        short = turn.world.powers[use.mind].influence - influence(turn, use.mind) + kind.price
        turn.state.set(t.SPENT, use.mind, (short, turn.state.get(t.TICK)))
    return f"{offer.tool}({text or use.variant})"


def _open(turn: Turn, trigger: Trigger) -> list[tuple[ToolOffer, _Use]]:
    mind, found = trigger.mind, []
    if mind in turn.world.npcs and not scope.awake(turn.state, mind):
        return []
    for number, tool in enumerate(turn.world.minds[mind].tools):
        kind = _KINDS[tool.tool]
        affordable = mind not in turn.world.powers or influence(turn, mind) >= kind.price
        for variant in kind.labels if affordable and holds(turn.state, tool.if_) else ():
            key, use = f"{number}{variant}", _Use(turn, trigger, tool, variant)
            if not (kind.once and turn.counted(t.TOOLS_USED, mind, tool.id)) and kind.possible(use):
                found.append((offer(key, tool.tool, variant, tool.label), use))
    return found


def _at_hand(use: _Use) -> bool:
    return use.mind in use.turn.world.powers or use.mind in scope.company(use.turn.state)


def _news(use: _Use) -> t.Act | None:
    """The weightiest thing in the batch that was done in the open. Nothing private or unseen is passed on."""
    public = [act for act in reversed(use.trigger.acts) if act.public]
    return max(public, key=lambda act: significance.score(use.turn.state, act.type, act.verb), default=None)


def _tell_dependants(use: _Use) -> None:
    act = _news(use)
    assert act
    for npc in use.turn.world.dependants.get(use.mind, ()):
        deeds.remember(use.turn, npc, f"I heard that {names.name(use.turn.state, 'player')} {act.text}.")


def _swayed(use: _Use) -> int:
    return use.turn.state.get(t.SWAY, use.mind) + (1 if use.variant == "+" else -1)


def _provoked(use: _Use) -> bool:
    """Left to itself, a small model takes offence at `How has your day been?`."""
    verbs = (use.turn.verbs.get(name) for act in use.trigger.acts for name in (act.type, act.verb))
    return any(act.deed for act in use.trigger.acts) or any(verb and verb.provokes for verb in verbs)


def _give(use: _Use) -> None:
    assert use.tool.thing
    state = use.turn.state
    if state.get(t.WHERE, use.tool.thing) not in (None, use.mind) or state.get(t.HANDLED, use.tool.thing):
        raise Refused("it no longer has the thing")
    use.effect(give=use.tool.thing)


def _change_behaviour(use: _Use) -> None:
    npc = use.tool.npc or use.mind
    if npc not in use.turn.world.npcs or use.turn.state.get(t.DEAD, npc):
        raise Refused("there is no such living NPC")
    use.effect(behaviour={npc: use.tool.behaviour})


def _open_way(use: _Use) -> None:
    door, turn = use.tool.door, use.turn
    assert door
    if turn.state.get(t.OPEN, door):
        raise Refused("the way is open already")
    use.effect(reveal=door, open=door)
    if not use.tool.text and door in ways.in_scope(turn.state):
        turn.say(f"{turn.noun(door).does('swings')} open.")


def _set_off(use: _Use) -> None:
    assert use.tool.event
    event = use.turn.world.definition.events[use.tool.event]
    if not event.every and use.turn.state.get(t.HAPPENED, use.tool.event) is not None:
        raise Refused("it has already happened")
    use.effect(event=use.tool.event)


_MEMORIZE = _Kind(0, {"": "remember this"}, lambda use: deeds.remember(use.turn, use.mind, use.text), takes_text=True)
_KINDS: dict[str, _Kind] = {
    "NPC_memorize": _MEMORIZE,
    "OWNER_memorize": _MEMORIZE,
    "OWNER_memorize_dependables": _Kind(2, {"": "tell your people"}, _tell_dependants, lambda use: bool(_news(use))),
    "shift_attitude": _Kind(
        1,
        {"+": "think better of them", "-": "think worse of them"},
        lambda use: use.turn.state.set(t.SWAY, use.mind, _swayed(use)),
        lambda use: abs(_swayed(use)) <= MAX_SWAY and (use.variant == "+" or _provoked(use)),
    ),
    "send_message": _Kind(
        1, {"": "send them a sign"}, lambda use: use.turn.speak(use.mind, use.text), _at_hand, takes_text=True
    ),
    "give_hint": _Kind(
        2,
        {"": "give them a hint"},
        lambda use: use.turn.say(hints.nudge(use.turn), "quest", title="Hint", status="hint"),
        lambda use: _at_hand(use) and hints.stuck(use.turn),
    ),
    "offer_quest": _Kind(
        3,
        {"": "offer them a task"},
        lambda use: use.effect(offer_quest=use.tool.quest),
        lambda use: _at_hand(use) and use.turn.state.get(t.QUESTS, use.tool.quest or "").status == "unstarted",
    ),
    "change_behaviour": _Kind(4, {"": "change your ways"}, _change_behaviour, once=True),
    "give_item": _Kind(5, {"": "give them a gift"}, _give, _at_hand, once=True),
    "open_way": _Kind(6, {"": "open a way for them"}, _open_way, once=True),
    "trigger_event": _Kind(6, {"": "make something happen"}, _set_off, once=True),
}
