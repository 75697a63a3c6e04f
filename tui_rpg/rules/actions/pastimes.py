"""Resting, musing, and ambitions that the character has no means for unless a world's rules provide them."""

from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

_GROUP = "Other"


def _vain(name: str, *forms: str, says: tuple[str, ...] = (), like: tuple[str, ...] = (), move: str = "") -> None:
    @verb(name, *forms, group=_GROUP, type="gesture", touches=False, like=like)
    def perform(turn: Turn, action: Action) -> None:
        if found := move or ruling.read_as(action):
            return ruling.take_over(turn, action, found)
        raise Refused(turn.vary(*says))


@verb(
    "sit",
    "sit|perch|settle down?",
    "take|have a|my seat|place",
    "sit|perch|settle|rest|take_a_seat|take_my_seat|take_my_place|have_a_seat down? "
    "on|in|at|by|beside|upon|with|next_to? TARGET",
    past="sat down[ by {target}]",
    help="sit, sleep, think, wake Tom: pass a moment",
    group=_GROUP,
    type="gesture",
)
def sit(turn: Turn, action: Action) -> None:
    if action.object and action.object.kind != "surface" and ruling.is_elaborate(turn, action):
        ruling.take_over(turn, action, "gesture")
    elif action.object and action.object.id != PLAYER:
        turn.say(f"You settle {'on' if action.object.kind == 'surface' else 'by'} {action.object} for a moment.")
    else:
        turn.say(turn.vary("You sit for a moment, then get up again.", "You take the weight off your feet, briefly."))


@verb(
    "stand",
    "stand|rise|arise up?",
    "get up|to_my_feet",
    "stand up? on|by|beside|in|near|next_to? TARGET",
    past="stood about",
    group=_GROUP,
    type="wait",
)
def stand(turn: Turn, action: Action) -> None:
    if move := ruling.read_as(action):
        return ruling.take_over(turn, action, move)
    return turn.say(
        f"You take up a position by {action.object}." if action.object else "You are on your feet, and ready."
    )


@verb(
    "sleep",
    "sleep|nap|doze|snooze|rest|relax|dream|lie down|off?",
    "take|have a nap|rest|break|breather",
    "go to sleep|bed",
    "fall asleep",
    "close|shut my eyes",
    "sleep|nap|doze|lie down? on|in|by|under? TARGET",
    past="rested a while",
    group=_GROUP,
    type="wait",
)
def sleep(turn: Turn, action: Action) -> None:
    turn.say(
        turn.vary("You close your eyes for a moment, but sleep won't come.", "You rest a little, with one eye open.")
    )


@verb(
    "wake",
    "wake|awake|awaken|wake_up",
    "wake|waken|awaken|rouse|wake_up TARGET",
    past="tried to rouse {target}",
    group=_GROUP,
    type="gesture",
    target="person",
)
def wake(turn: Turn, action: Action) -> None:
    target = action.object
    if target is None or target.id == PLAYER:
        raise Refused("You pinch yourself. This is as awake as you get.")
    if not target.npc:
        raise Refused(f"{target.is_} beyond waking.")
    if target.seen and target.seen.alive is False:
        raise Refused(f"{target.is_} past waking.")
    if turn.state.get(t.BEHAVIOUR, target.id) != "asleep":
        raise Refused(f"{target.is_} awake already.")
    turn.state.set(t.BEHAVIOUR, target.id, "normal")
    turn.say(f"{target.does('stirs')}, and {'wake' if target.plural else 'wakes'}.")


@verb(
    "think",
    "think|ponder|muse|reflect|concentrate|meditate|focus|remember|recall|reminisce",
    "think|ponder|muse|reflect|concentrate|meditate about|of|on|over TEXT",
    "remember|recall|memorize|memorise|learn|research|ponder TEXT",
    past="stood thinking",
    group=_GROUP,
    type="wait",
    narrated=False,
)
def think(turn: Turn, action: Action) -> None:
    thought = turn.vary("You turn things over in your mind.", "You think hard for a moment.")
    turn.say(f"{thought} What you know so far is in your journal.")


_vain(
    "dig",
    "dig|excavate|burrow|tunnel here|down|a_hole?",
    "dig|excavate|dig_up|unearth in|into|at|under? TARGET",
    "dig|excavate|dig_up in|into|at|under? TARGET with|using SECOND",
    "dig a_hole? with|using SECOND",
    move="dig",
)
_vain(
    "swim",
    "swim|dive|wade|bathe|paddle|float",
    "go for a swim",
    "swim|dive|wade|bathe|paddle in|into|across|through|to|under? TARGET",
    says=("This is no time or place for a swim.", "You would rather stay dry."),
)
_vain(
    "fly",
    "fly|soar|hover",
    "fly|soar TEXT",
    says=("You flap a little. The ground keeps its hold.", "You have never had the knack of flying."),
)
_vain(
    "write",
    "write|scribble|sketch|paint|sign|inscribe|record|photograph|film|draw_a_picture TEXT",
    "write|scribble|sketch|draw|sign on|in TARGET",
    "write|scribble|sketch|draw|inscribe TEXT on|in TARGET",
    says=("Say what you want to put down, and on what. Your journal keeps what you learn.",),
)
_vain(
    "type",
    "type|dial|spell|key_in|input|type_in|punch_in|tap_in TEXT",
    "enter|try|use the? code|pin|combination|passcode|password|number TEXT",
    "type|dial|key_in|input|enter|type_in|punch_in|tap_in TEXT on|in|into|at TARGET",
    says=("Nothing here responds to that.",),
    like=("say",),
)
_vain(
    "make",
    "make|build|craft|construct|forge a|an|some TEXT",
    "make|build|craft TARGET",
    move="combine",
)
_vain(
    "cast",
    "cast|enchant|bewitch|hex|invoke|summon TEXT",
    "cast|spells|magic",
    says=("You say some impressive words. The world is not impressed.", "If you have any magic, it isn't that kind."),
)
_vain(
    "xyzzy",
    "xyzzy|plugh|plover|abracadabra|frotz|open_sesame|shazam",
    says=(
        "A hollow voice says, “Wrong cave.”",
        "Somewhere a long way off, a small brick building feels briefly missed.",
    ),
)
_vain(
    "despair",
    "give up",
    "admit defeat",
    says=("Not yet. Type “hint” for a nudge, or “quit” to stop: the game is saved.",),
)
_vain(
    "veer",
    "left|right|forward|forwards|ahead|onward|onwards|fore|aft|port|starboard",
    "go|walk|turn|head|move|keep_going straight? left|right|forward|forwards|ahead|straight|onward|fore|aft",
    says=("Ways here go by the compass: north, east, up, in and so on. “Look” shows which there are.",),
)
