"""What players try on things. Left to themselves these verbs do little; a world's rules give them their effects."""

from tui_rpg.perception import serializer
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.intents import Command
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Refused, Turn
from tui_rpg.world.fields import PLAYER

_GROUP = "Things"


def _idle(
    name: str,
    *forms: str,
    past: str,
    says: tuple[str, ...],
    futile: bool = False,
    like: tuple[str, ...] = (),
    help: str = "",
) -> None:
    """A `futile` act is not even tried, so it takes no time and ends a chain of commands."""

    @verb(name, *forms, past=past, help=help, group=_GROUP, type="use_item", like=like)
    def perform(turn: Turn, action: Action) -> None:
        target = action.target
        if target.id == PLAYER:
            raise Refused(turn.vary("You are well enough as you are.", "You leave yourself as you are."))
        if target.kind == "actor":
            raise Refused(turn.vary(f"{target.The} would hardly stand for that.", f"That is no way to treat {target}."))
        reply = turn.vary(*says).format(target=target)
        if futile:
            raise Refused(reply)
        turn.say(reply)


@verb(
    "break",
    "break|smash|shatter|destroy|crush|wreck|bust|snap|demolish|damage|break_up|smash_up|stamp_on|stomp_on TARGET",
    "break|smash|shatter|destroy|crush|wreck TARGET with|using|on|against SECOND",
    past="tried to break {target}",
    help="break jar: smash something",
    group=_GROUP,
    type="attack",
    second="weapon",
    grave=True,
    provokes=True,
)
def break_(turn: Turn, action: Action) -> None:
    instead(turn, action, "attack", action.target, action.second)


@verb(
    "burn",
    "burn|torch|scorch|singe|incinerate|burn_down|set_fire_to|melt TARGET",
    "burn|melt|heat TARGET with|using|in|on|over SECOND",
    "set TARGET on fire",
    "set TARGET alight|ablaze|aflame",
    past="tried to burn {target}",
    group=_GROUP,
    type="use_item",
    like=("light",),
)
def burn(turn: Turn, action: Action) -> None:
    target = action.target
    if target.thing and target.thing.provides_light:
        return instead(turn, action, "light", target)
    raise Refused(
        turn.vary("Fires are easier to start than to stop.", f"You think better of setting fire to {target}.")
    )


@verb(
    "taste",
    "taste|lick|sample|suck|suck_on TARGET",
    "have|take a taste|lick of TARGET",
    past="tasted {target}",
    group=_GROUP,
    type="use_item",
    target="edible",
)
def taste(turn: Turn, action: Action) -> None:
    target = action.target
    if target.kind == "actor":
        raise Refused("Some things are better left to the imagination.")
    if target.thing and (target.thing.edible or target.thing.drinkable):
        turn.say(f"You try the least bit of {target}. It would do.")
    else:
        turn.say(f"You touch your tongue to {target}, and learn nothing that you wanted to know.")


@verb(
    "empty",
    "empty|empty_out|tip_out|upend|unpack|unload|dump_out TARGET",
    past="emptied {target}",
    group=_GROUP,
    type="use_item",
    target="holder",
    like=("pour",),
)
def empty(turn: Turn, action: Action) -> None:
    target = action.target
    if target.kind not in ("container", "surface"):
        raise Refused(f"There is nothing to empty out of {target}.")
    if target.seen and target.seen.open is False:
        raise Refused(f"{target.is_} closed.")
    action.then = [
        Command("take", thing.id) for thing in serializer.view(turn.state).inside(target.id) if thing.portable
    ]
    if not action.then:
        raise Refused(f"You can see nothing to take out of {target}.")


_idle(
    "cut",
    "cut|slice|chop|saw|carve|snip|sever|trim|prune|cut_up|cut_down|cut_open|cut_through|chop_down|chop_up TARGET",
    "cut|slice|chop|saw|carve|snip|sever|cut_open|cut_through TARGET with|using SECOND",
    past="tried to cut {target}",
    says=("Cutting {target} would only spoil {target.it}.", "You see nothing to gain by cutting {target}."),
    futile=True,
    help="cut, dig, tie, pour, fill, ring, rub, shake...: worth a try where they make sense",
)
_idle(
    "tear",
    "tear|rip|shred|tear_up|rip_up|tear_open|rip_open|crumple TARGET",
    past="tried to tear {target}",
    says=("You may want {target} in one piece.",),
    futile=True,
    like=("cut", "break"),
)
_idle(
    "tie",
    "tie|attach|fasten|bind|knot|connect|link|lash|hook|join|tie_up|plug|plug_in|hook_up TARGET",
    "tie|attach|fasten|bind|connect|link|lash|hook|join|plug|tie_up TARGET to|with|onto|on|around|into|in SECOND",
    past="tried to fasten {target}",
    says=("You see no useful way to fasten {target}.", "{target.The} would be no more use tied to anything."),
    futile=True,
)
_idle(
    "untie",
    "untie|detach|unbind|unhook|disconnect|unplug|loosen|unscrew|undo_the_knot_on|free|untangle TARGET",
    "untie|detach|unhook|disconnect|unplug|unscrew|free TARGET from|with SECOND",
    past="tried to loosen {target}",
    says=("You find nothing on {target} that will come undone.",),
    futile=True,
)
_idle(
    "pour",
    "pour|spill|splash|sprinkle|spray|squirt|pour_out|water TARGET",
    "pour|spill|splash|sprinkle|spray|squirt|empty|tip TARGET out? on|onto|in|into|over|at|with|down SECOND",
    past="tried to pour {target}",
    says=("That would only make a mess.", "You think of the mopping, and leave {target} be."),
    futile=True,
)
_idle(
    "fill",
    "fill|refill|fill_up|top_up|refuel TARGET",
    "fill|refill|fill_up|top_up|load TARGET with|from|at|in SECOND",
    past="tried to fill {target}",
    says=("You have no good way to fill {target}.",),
    futile=True,
)
_idle(
    "mend",
    "mend|fix|repair|patch|restore|sharpen|adjust|tune|tighten|oil|assemble TARGET",
    "mend|fix|repair|patch|sharpen TARGET with|using SECOND",
    past="tinkered with {target}",
    says=("You look {target} over, and find nothing that you can put right.",),
    futile=True,
)
_idle(
    "cook",
    "cook|bake|roast|fry|boil|brew|heat|warm|mix|stir|blend|meld TARGET",
    "cook|bake|roast|fry|boil|mix|stir|blend|meld TARGET with|in|on|over|into SECOND",
    past="tried to cook {target}",
    says=("No recipe that you know begins with {target}.",),
    futile=True,
)
_idle(
    "ride",
    "ride|drive|steer|sail|row|pilot|pedal|ride_on|ride_in TARGET",
    past="tried to ride {target}",
    says=("You won't get far on {target}.",),
    futile=True,
    like=("enter",),
)
_idle(
    "cover",
    "cover|wrap|block|bury|cover_up|wrap_up|conceal|barricade TARGET",
    "cover|wrap|block|bury|barricade TARGET with|in|under SECOND",
    past="tried to cover {target}",
    says=("Covering {target} would fool nobody for long.",),
    futile=True,
)
_idle(
    "ring",
    "ring|toll|chime|sound|jingle TARGET",
    past="tried to ring {target}",
    says=("You get no note out of {target}.",),
    futile=True,
)
_idle(
    "rub",
    "rub|polish|clean|wipe|wash|scrub|dust|shine|buff|brush|sweep|rinse|dry|scrape|wipe_off|dust_off|clean_up TARGET",
    "rub|polish|clean|wipe|wash|scrub|scrape TARGET with|using|on|in SECOND",
    past="rubbed {target}",
    like=("touch",),
    says=(
        "You give {target} a rub. No genie appears.",
        "You rub at {target}, which makes your sleeve a little dirtier.",
    ),
)
_idle(
    "shake",
    "shake|rattle|jiggle|wiggle|jostle|rock TARGET",
    "give TARGET a shake|rattle",
    past="shook {target}",
    says=("You give {target} a shake. Nothing comes loose.", "You rattle {target}, to no effect."),
)
_idle(
    "squeeze",
    "squeeze|squash|wring|knead|bend|fold|roll|flex TARGET",
    past="worked at {target}",
    says=("You work at {target} with your fingers, and leave {target.it} much as before.",),
)
_idle(
    "swing",
    "swing|brandish|wave|flourish|twirl|raise|aim|swing_on|swing_from|lower TARGET",
    "wave|brandish|point|aim|shine TARGET at|toward|over SECOND",
    past="flourished {target}",
    says=("You try a flourish with {target}. Nothing comes of it.",),
)
_idle(
    "blow",
    "blow|puff|breathe on|into|in|at|through? TARGET",
    past="blew on {target}",
    says=("You blow on {target}, and stir a little dust.",),
)
_idle(
    "play",
    "play|play_with|play_on|strum|fiddle_with|toy_with|tinker_with|mess_with|juggle TARGET",
    past="played with {target}",
    says=("You toy with {target} for a moment.", "You fiddle with {target}. It passes the time."),
)
_idle(
    "switch",
    "switch|toggle|flick TARGET",
    past="looked for a switch on {target}",
    says=("You find nothing to switch on {target}.",),
    futile=True,
    like=("push", "turn", "use"),
)
_idle(
    "reach",
    "reach in|into|inside|under|behind|through|toward|to? TARGET",
    "put|stick|slip|slide|poke my hand|hands|arm|arms|finger in|into|inside|under|behind|through TARGET",
    past="reached toward {target}",
    says=("You reach toward {target}, and close your hand on air.",),
    like=("search",),
)
_idle(
    "count",
    "count|weigh|compare TARGET",
    past="sized up {target}",
    says=("You take the measure of {target}, and are no wiser.",),
    like=("examine",),
)
