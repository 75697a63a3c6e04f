"""Working switches, dials and keypads. Everyday verbs such as `push` and `turn` come here when used on one."""

from collections import defaultdict
from collections.abc import Callable

from tui_rpg import numerals
from tui_rpg.english import series, words
from tui_rpg.perception import devices, recall, scope, serializer, traces
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.text import fill
from tui_rpg.rules import binding, listening
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.intents import Command
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.devices import Device, Keypad
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Effect
from tui_rpg.world.world import World

_NO_CODE = frozenset(("code", "pin", "combination", "passcode", "password", "number", "it"))

Working = Callable[[Turn, Action], bool]
"""Says whether the action was about its kind of device, and so has been dealt with."""
WORKINGS: dict[str, list[Working]] = defaultdict(list)
"""By verb. They come after a world's rules, and before the verb's own effect."""


def works(*verbs: str) -> Callable[[Working], Working]:
    def register(working: Working) -> Working:
        for name in verbs:
            WORKINGS[name].append(working)
        return working

    return register


def wording(world: World) -> dict[str, tuple[str, ...]]:
    """By verb, a line of help and further forms, which only a world with such devices has."""
    found: dict[str, tuple[str, ...]] = {}
    if any(thing.dial for thing in world.things.values()):
        found["set"] = ("set dial to low: choose a setting",)
    if any(thing.keypad for thing in world.things.values()):
        found["type"] = ("type CODE: try a code on a keypad", "press|punch|tap TEXT on|into TARGET")
    if world.has_codes and (found.get("type") or any("type" in rule.on for rule in world.rules)):
        found["enter_code"] = ("", "enter TEXT")
    return found


def in_order(turn: Turn, device: Device, stock: str) -> None:
    if not holds(turn.state, device.if_):
        raise Failed(turn.text(device.blocked) or stock)


def _control(turn: Turn, action: Action) -> Noun | None:
    """The device that the action is about, itself or by one of its details."""
    noun = action.object and (binding.whole(turn, action.object) or action.object)
    if not (noun and noun.thing and (noun.thing.control or noun.thing.keypad)):
        return None
    if traces.distant(turn.state, noun.id) or scope.barrier(turn.state, noun.id):
        raise Refused(f"{noun.is_} out of reach.")
    if (holder := turn.state.get(t.WHERE, noun.id)) in turn.world.npcs and holder != turn.actor:
        raise Refused(f"{noun.is_} in someone else's hands.")
    return noun


def _put(turn: Turn, action: Action, noun: Noun, setting: str) -> None:
    thing = turn.world.things[noun.id]
    assert thing.control
    if devices.setting(turn.state, noun.id) == setting:
        raise Refused(f"{noun.is_} {setting if thing.switch else f'set to {setting}'} already.")
    in_order(turn, thing.control, f"{turn.doer.does('tries', 'try')} {noun}, and nothing happens.")
    turn.state.set(t.MODE, noun.id, "" if setting == "normal" else setting)
    if thing.switch and thing.provides_light:
        turn.state.set(t.LIT, noun.id, setting == "on")
    action.past = f"switched {noun} {setting}" if thing.switch else f"set {noun} to {setting}"
    # The setting is the player's own word, so saying it back must not count as coming across a code.
    done = turn.doer.does("switches", "switch") if thing.switch else turn.doer.does("sets")
    turn.say(f"{done} {noun} {setting if thing.switch else f'to {setting}'}.", echo=True)
    turn.run(thing.control.at.get(setting, ()))


def _advice(noun: Noun, settings: tuple[str, ...]) -> str:
    marks = devices.choices(settings, "or")
    return f"{noun.The} can be set {marks if marks.startswith('from ') else f'to {marks}'}."


@works("push", "pull", "turn", "switch", "use")
def _operate(turn: Turn, action: Action) -> bool:
    noun = None if action.second else _control(turn, action)
    if not (noun and noun.thing):
        return False
    if noun.thing.control is None:
        if noun.thing.closable:
            return False
        raise Asked(f"{noun.does('wants')} a code. Write “type” and then the code.")
    settings = noun.thing.control.settings
    if len(settings) > 2 and turn.actor != PLAYER:
        raise Refused(f"{noun.is_} better set by you.")
    if len(settings) > 2:
        raise Asked(f"{_advice(noun, settings)} Say which, as in “set {noun.thing.name} to {settings[1]}”.")
    _put(turn, action, noun, settings[devices.setting(turn.state, noun.id) == settings[0]])
    return True


@works("throw")
def _throw(turn: Turn, action: Action) -> bool:
    thing = action.target.thing
    return bool(thing and thing.switch and not thing.takeable) and _operate(turn, action)


def _power(setting: str) -> Working:
    def working(turn: Turn, action: Action) -> bool:
        noun = _control(turn, action)
        settings = noun.thing.control.settings if noun and noun.thing and noun.thing.control else ()
        found = next((each for each in settings if words(each) == (setting,)), None)
        if noun and found:
            _put(turn, action, noun, found)
        return bool(found)

    return working


works("light")(_power("on"))
works("extinguish")(_power("off"))


@verb(
    "set",
    "set|turn|twist|rotate|spin|dial|tune|adjust|switch|flip|flick|reset TARGET up|down|back|round|over? to TEXT",
    "set|dial TARGET at TEXT",
    past="turned {target}",
    group="Things",
    type="use_item",
    like=("turn",),
    phrase="set {target}",
)
def set_(turn: Turn, action: Action) -> None:
    noun = _control(turn, action)
    if not (noun and noun.thing):
        return turn.verbs["turn"].perform(turn, action)
    if noun.thing.control is None:
        assert noun.thing.keypad
        return _try_code(turn, action, noun, noun.thing.keypad)
    said = {word.lstrip("0") or "0" if word.isdecimal() else word for word in action.intent.keywords}
    settings = noun.thing.control.settings
    named = [each for each in settings if each in said or each in action.intent.keywords]
    fullest = [each for each in named if not any(set(words(each)) < set(words(other)) for other in named)]
    if len(fullest) != 1:
        raise Refused(_advice(noun, settings))
    return _put(turn, action, noun, fullest[0])


@works("type")
def _type(turn: Turn, action: Action) -> bool:
    if action.object is None:
        things = turn.world.things
        pads = [e for e in serializer.view(turn.state).entities if e.id in things and things[e.id].keypad]
        if len(pads) > 1:
            raise Asked(f"Say where to type it: on {series((each.the for each in pads), 'or')}.")
        if pads:
            instead(turn, action, "type", turn.noun(pads[0].id, pads[0]))
        return bool(pads)
    noun = _control(turn, action)
    if not (noun and noun.thing and noun.thing.keypad):
        return False
    _try_code(turn, action, noun, noun.thing.keypad)
    return True


@verb("enter_code", group="Things", type="use_item", free=True)
def enter_code(turn: Turn, action: Action) -> None:
    """What follows `enter` and names nothing here is a code only if it holds a number."""
    if not any(each.isdecimal() for each in action.intent.keywords):
        raise Refused("You see no way into any such thing.")
    action.then = [Command("type", text=action.text, keywords=action.intent.keywords, terms=action.intent.terms)]


def _try_code(turn: Turn, action: Action, noun: Noun, keypad: Keypad) -> None:
    """A right code that the character has never come across is answered exactly as a wrong one is."""
    if action.intent.terms <= _NO_CODE and keypad.code not in action.intent.keywords:
        raise Asked("Which code? Write “type” and then the code itself.")
    action.past = f"tried a code on {noun}"
    in_order(turn, keypad, f"You try {noun}, and nothing happens.")
    code = fill(turn.state, keypad.code).lower()
    digits, typed = numerals.in_digits(code), action.intent.keywords
    right = {each for each in typed if each.isdecimal()} == {digits} if digits.isdecimal() else code in typed
    if not (right and (keypad.guessable or listening.met(turn, code))):
        turn.say(f"{noun.does('refuses')} the code.")
        turn.run(keypad.wrong)
        raise Failed("")
    turn.say(f"{noun.does('accepts')} the code.")
    shut = [id for id in keypad.opens if not turn.state.get(t.OPEN, id)]
    turn.run([Effect.model_construct(open=keypad.opens)])
    for id in shut:
        if id in serializer.view(turn.state).by_id:
            turn.say(f"{turn.noun(id).does('opens')}.")
    turn.run(keypad.do)


@verb(
    "tell_time",
    "time",
    group="The game",
    meta=True,
    questions=("what time is it now?", "what is the time", "how late is it"),
)
def tell_time(turn: Turn, action: Action) -> None:
    times = recall.status(turn.state).times
    if len(times) != 1:
        return instead(turn, action, "status")
    return turn.say(f"It is {times[0][1]}.", "system")
