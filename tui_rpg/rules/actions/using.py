"""Using things: food, clothes, lights, and whatever can be pushed or pulled."""

from tui_rpg.perception import scope, serializer, traces
from tui_rpg.rules import character, moving
from tui_rpg.rules.carrying_out import hold, instead, matching, one, rule_verb
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "Things"


@verb(
    "use",
    "use|operate|try|employ|apply|utilize|utilise|work|interact_with|make_use_of TARGET",
    "use|apply|employ|try|combine TARGET on|with|in|to|against|and SECOND",
    past="used {target}[ on {second}]",
    help="use key on door, use lamp",
    group=GROUP,
    type="use_item",
    target="held",
    touches=False,
    phrase="use {target} on {second}",
    anyone=True,
)
def use(turn: Turn, action: Action) -> None:
    """Hands over to the verb that is plainly meant."""
    tool, other = action.target, action.second
    thing = tool.thing
    if tool.kind != "exit":
        action.type = "use_item"
    if other:
        for target, second in ((other, tool), (tool, other)):
            if name := rule_verb(turn, target, second):
                return instead(turn, action, name, target, second)
        if action.actor == PLAYER and ruling.put_to_use(turn, action):
            return None
        if other.npc and thing:
            action.type = ""
            return instead(turn, action, "show", tool, other)
        if other.thing and other.thing.closable and thing and thing.takeable and not turn.state.get(t.OPEN, other.id):
            relock = turn.state.get(t.SEEN_LOCKED, other.id) is False
            return instead(turn, action, "lock" if relock else "unlock", other, tool)
        raise Failed(f"{turn.doer.does('tries', 'try')} {tool} on {other}, and nothing comes of it.")
    if tool.kind == "exit":
        return instead(turn, action, "go", tool)
    uses = (
        (thing and thing.provides_light, "extinguish" if thing and turn.state.get(t.LIT, tool.id) else "light"),
        (thing and thing.wearable, "wear"),
        (thing and thing.closable, "close" if thing and turn.state.get(t.OPEN, tool.id) else "open"),
        (thing and thing.edible, "eat"),
        (thing and thing.drinkable, "drink"),
        (thing and thing.text, "read"),
    )
    if name := next((name for fits, name in uses if fits), None):
        return instead(turn, action, name, tool)
    for name in ("push", "pull", "turn", "ring", "play"):
        if name in turn.verbs and any(matching(turn, Action(turn.verbs[name], tool, actor=action.actor), "instead")):
            return instead(turn, action, name, tool)
    if action.actor != PLAYER:
        raise Failed(f"{turn.doer.does('finds')} no use for {tool}.")
    shut = [e for e in serializer.view(turn.state).entities if e.open is False and (e.locked or e.kind == "door")]
    if len(shut) == 1 and "key" in tool.the:
        return instead(turn, action, "unlock", turn.noun(shut[0].id, shut[0]), tool)
    raise Failed(f"You find no use for {tool} alone. Try a plainer verb, or use {tool.it} on something.")


def _shove(turn: Turn, action: Action, word: str, does: str) -> None:
    target = action.target
    if target.npc:
        action.victim, action.deed = target.id, ("rudeness", f"laid hands on {target}", -1)
        raise Failed(f"{target.The} will not be handled like that.")
    if action.actor == PLAYER:
        return ruling.take_over(turn, action, "handle" if word == "turn" else "move")
    loose = target.thing and target.thing.takeable
    futile = f"{turn.doer.does(does, word)} {target}, and nothing comes of it."
    raise Failed(futile if loose else f"{target.does('does', 'do')} not budge.")


@verb(
    "push",
    "push|press|shove|nudge|move|shift|slide|push_on|press_on|push_against|depress TARGET",
    "push|press TARGET with SECOND",
    past="pushed {target}",
    help="push button, pull lever, turn wheel",
    group=GROUP,
    anyone=True,
)
def push(turn: Turn, action: Action) -> None:
    if action.target.kind == "door" and not turn.state.get(t.OPEN, action.target.id):
        return instead(turn, action, "open", action.target)
    return _shove(turn, action, "push", "pushes")


@verb("pull", "pull|tug|yank|drag|haul on|at? TARGET", past="pulled {target}", anyone=True)
def pull(turn: Turn, action: Action) -> None:
    if action.target.kind == "door" and not turn.state.get(t.OPEN, action.target.id):
        return instead(turn, action, "open", action.target)
    return _shove(turn, action, "pull", "pulls")


@verb(
    "turn",
    "turn|twist|rotate|spin|crank|wind|screw|turn_over|flip|flip_over TARGET",
    "turn|twist TARGET with SECOND",
    past="turned {target}",
    anyone=True,
)
def turn_(turn: Turn, action: Action) -> None:
    _shove(turn, action, "turn", "turns")


def _swallow(turn: Turn, action: Action, word: str, fit: bool) -> None:
    target = action.target
    if not (target.thing and fit):
        raise Refused(f"{target.is_} not something {one(turn)} can {word}.")
    if target.thing.keep:
        raise Refused(f"You had better hold on to {target}.")
    if target.thing.takeable:
        hold(turn, target)
        _use_up(turn, target)
    turn.report(action, f"{turn.doer.does(word + 's')} {'' if target.thing.takeable else 'from '}{target}.")
    if action.actor == PLAYER:
        character.change_health(turn, target.thing.heals)
    else:
        health = max(1, turn.state.get(t.HEALTH, action.actor) + target.thing.heals)
        turn.state.set(t.HEALTH, action.actor, min(health, turn.state.get(t.MAX_HEALTH, action.actor)))


def _use_up(turn: Turn, noun: Noun) -> None:
    for inner in turn.state.contents(noun.id):
        moving.place(turn, inner, turn.state.get(t.WHERE, noun.id))
    moving.place(turn, noun.id, None)


@verb(
    "eat",
    "eat|eat_up|devour|consume|munch|munch_on|gobble|gobble_up|gobble_down|wolf_down|scarf_down|scarf|scoff|nibble|"
    "nibble_on|swallow|snack_on|bite_into|chow_down_on|chomp|chomp_on|tuck_into|dig_into|feast_on|dine_on|ingest|"
    "polish_off|finish|finish_off|bite|chew|chew_on TARGETS",
    "sink my teeth into TARGET",
    "have some|a_bit_of|a_piece_of|a_slice_of TARGET",
    "put|pop|stuff|shove|cram TARGET in|into my mouth",
    "make a meal|snack of TARGET",
    "have TARGET for breakfast|lunch|dinner|supper|a_snack",
    past="ate {target}",
    help="eat apple, drink tea",
    group=GROUP,
    target="edible",
    grave=True,
    anyone=True,
)
def eat(turn: Turn, action: Action) -> None:
    thing = action.target.thing
    if thing and thing.drinkable and not thing.edible:
        return instead(turn, action, "drink", action.target)
    return _swallow(turn, action, "eat", bool(thing and thing.edible))


@verb(
    "drink",
    "drink|sip|quaff|gulp|swig|chug|imbibe|swallow|drain|drink_up|gulp_down|knock_back|guzzle|slurp from|at? TARGET",
    "have some TARGET",
    past="drank {target}",
    target="drinkable",
    grave=True,
    anyone=True,
)
def drink(turn: Turn, action: Action) -> None:
    _swallow(turn, action, "drink", bool(action.target.thing and action.target.thing.drinkable))


@verb(
    "wear",
    "wear|don|put_on|slip_on|pull_on|throw_on|try_on|get_on|strap_on|shrug_on|slip_into|dress_in|change_into|equip|"
    "get_dressed_in|lace_up|zip_up|button_up|buckle_on|step_into|shrug_into|get_into|climb_into|suit_up_in|"
    "dress_up_in|bundle_up_in|wrap_up_in TARGETS",
    "put|throw|wrap|wind|drape|pull|sling|swing|place|fasten|tie|slip|toss|hang|slide|pop|set TARGET on|over|"
    "on_over|around|round|"
    "about|across|onto me|myself|my_clothes|my_shoulders|my_shoulder|my_head|my_neck|my_body|my_back|my_waist|"
    "my_finger|my_feet|"
    "my_hands|my_wrist|my_face|your_shoulders|your_head|yourself",
    "wrap|cover|dress|bundle myself|my_head|my_shoulders up? in|with TARGET",
    "put|slip|slide my hands|feet|arms|head in|into TARGET",
    past="put on {target}",
    help="wear cloak, remove cloak",
    group=GROUP,
    target="wearable",
    roles=("reversible",),
    questions=(
        "TARGET on",
        "on with|goes TARGET",
    ),
    anyone=True,
)
def wear(turn: Turn, action: Action) -> None:
    target = action.target
    improvised = (
        ("disguise",) if target.thing and target.thing.wearable else ("disguise", "place", "cover", "tie", "handle")
    )
    if ruling.read_as(action) in improvised:
        return ruling.take_over(turn, action, "disguise")
    if not (target.thing and target.thing.wearable):
        raise Refused(f"{target.is_} not something {one(turn)} can wear.")
    if turn.state.get(t.WORN, target.id) and scope.carried(turn.state, target.id, action.actor):
        raise Refused(f"{turn.doer.is_} wearing {target} already.")
    hold(turn, target)
    turn.state.set(t.WORN, target.id, True)
    return turn.report(action, f"{turn.doer.does('puts')} on {target}.")


@verb(
    "remove",
    "remove|doff|take_off|pull_off|slip_off|shrug_off|strip_off|throw_off|peel_off|kick_off|shed|off_with|"
    "stop_wearing|tug_off|unequip|slip_out_of|get_out_of|step_out_of|unbutton|unzip|unlace|unbuckle TARGETS",
    "take|pull|slip|lift TARGET off|from my head|shoulders|back|feet|hands|finger|neck|face",
    past="took off {target}",
    target="worn",
    roles=("reversible",),
    questions=("TARGET off",),
    anyone=True,
)
def remove(turn: Turn, action: Action) -> None:
    target = action.target
    if not (target.thing and turn.state.get(t.WHERE, target.id) == action.actor) and not action.implicit:
        return instead(turn, action, "take", target)
    if not (target.thing and turn.state.get(t.WORN, target.id)):
        raise Refused(turn.doer.does("isn't", "aren't") + f" wearing {target}.")
    turn.state.set(t.WORN, target.id, False)
    return turn.report(action, f"{turn.doer.does('takes')} off {target}.")


def _switch(turn: Turn, action: Action, lit: bool) -> None:
    target = action.target
    if lit and not (target.thing and target.thing.provides_light) and ruling.read_as(action) == "burn":
        return ruling.take_over(turn, action, "burn")
    if not (target.thing and target.thing.provides_light):
        raise Refused(f"{target.is_} not something {one(turn)} can {'light' if lit else 'put out'}.")
    if turn.state.get(t.LIT, target.id) == lit:
        raise Refused(f"{target.is_} {'lit already' if lit else 'not lit'}.")
    if (holder := turn.state.get(t.WHERE, target.id)) in turn.world.npcs and holder != action.actor:
        raise Refused(f"{target.is_} in someone else's hands.")
    turn.state.set(t.LIT, target.id, lit)
    return turn.report(
        action, f"{turn.doer.does('lights') if lit else turn.doer.does('puts out', 'put out')} {target}."
    )


@verb(
    "light",
    "light|light_up|ignite|kindle|relight|turn_on|switch_on|flick_on|fire_up|power_on|spark|strike|activate|click_on|"
    "flip_on|power_up|spark_up|put_on TARGET",
    "light|ignite|kindle TARGET with|using|from SECOND",
    "get TARGET going|lit|burning",
    "put|hold|touch|set a? flame|match|light to TARGET",
    "flip|flick|press|hit the switch|button on|of TARGET",
    past="lit {target}",
    help="light lamp, put out lamp",
    group=GROUP,
    target="light",
    roles=("reversible",),
    questions=("TARGET on",),
    anyone=True,
)
def light(turn: Turn, action: Action) -> None:
    _switch(turn, action, True)


@verb(
    "extinguish",
    "extinguish|douse|snuff|quench|unlight|deactivate|put_out|blow_out|snuff_out|turn_off|switch_off|shut_off|"
    "turn_out|flick_off|power_off|power_down|click_off|pinch_out|smother|dim|kill TARGET",
    past="put out {target}",
    target="light",
    roles=("reversible",),
    questions=("TARGET off|out",),
    anyone=True,
)
def extinguish(turn: Turn, action: Action) -> None:
    _switch(turn, action, False)


@verb("unfold", "unfold|unroll|unfurl TARGET", past="unfolded {target}", group=GROUP, type="use_item")
def unfold(turn: Turn, action: Action) -> None:
    thing = action.target.thing
    if traces.find(turn.state, action.target.id, "shaped"):
        return ruling.take_over(turn, action, "restore")
    name = "open" if thing and thing.closable else "read" if thing and thing.text else "squeeze"
    return instead(turn, action, name, action.target)
