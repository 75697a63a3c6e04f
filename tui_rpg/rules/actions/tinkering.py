"""What players try on things. A world's rules come first, and the referee settles the rest."""

from tui_rpg.perception import serializer
from tui_rpg.rules.carrying_out import instead, matching
from tui_rpg.rules.intents import Command
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Refused, Turn

_GROUP = "Things"


def _refereed(name: str, *forms: str, past: str, move: str, like: tuple[str, ...] = (), help: str = "") -> None:
    @verb(name, *forms, past=past, help=help, group=_GROUP, type="use_item", like=like)
    def perform(turn: Turn, action: Action) -> None:
        ruling.take_over(turn, action, move)


def _futile(name: str, *forms: str, past: str, says: tuple[str, ...], like: tuple[str, ...] = ()) -> None:
    """It is not even tried, so it takes no time, unless the words make it some move as well."""

    @verb(name, *forms, past=past, group=_GROUP, type="use_item", like=like)
    def perform(turn: Turn, action: Action) -> None:
        if move := ruling.read_as(action):
            return ruling.take_over(turn, action, move)
        if action.target.kind == "actor":
            raise Refused(f"That is no way to treat {action.target}.")
        raise Refused(turn.vary(*says).format(target=action.target))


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
    attack = Action(turn.verbs["attack"], action.target, action.second)
    if action.target.npc or any(matching(turn, attack, "instead")):
        return instead(turn, action, "attack", action.target, action.second)
    return ruling.take_over(turn, action, "break")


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
    ruling.take_over(turn, action, "burn")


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
    if ruling.read_as(action) == "topple":
        return ruling.take_over(turn, action, "topple")
    if target.kind not in ("container", "surface"):
        raise Refused(f"There is nothing to empty out of {target}.")
    if target.seen and target.seen.open is False:
        raise Refused(f"{target.is_} closed.")
    action.then = [
        Command("take", thing.id) for thing in serializer.view(turn.state).inside(target.id) if thing.portable
    ]
    if not action.then:
        raise Refused(f"You can see nothing to take out of {target}.")
    return None


_refereed(
    "cut",
    "cut|slice|chop|saw|carve|snip|sever|trim|prune|cut_up|cut_down|cut_open|cut_through|chop_down|chop_up TARGET",
    "cut|slice|chop|saw|carve|snip|sever|cut_open|cut_through TARGET with|using SECOND",
    past="tried to cut {target}",
    move="cut",
    help="cut, dig, tie, pour, fill, ring, rub, shake...: worth a try where they make sense",
)
_refereed(
    "tear",
    "tear|rip|shred|tear_up|rip_up|tear_open|rip_open|crumple TARGET",
    past="tried to tear {target}",
    move="cut",
    like=("cut", "break"),
)
_refereed(
    "tie",
    "tie|attach|fasten|bind|knot|connect|link|lash|hook|join|tie_up|plug|plug_in|hook_up TARGET",
    "tie|attach|fasten|bind|connect|link|lash|hook|join|plug|tie_up TARGET to|with|onto|on|around|into|in SECOND",
    past="tried to fasten {target}",
    move="tie",
)
_refereed(
    "untie",
    "untie|detach|unbind|unhook|disconnect|unplug|loosen|unscrew|undo_the_knot_on|free|untangle TARGET",
    "untie|detach|unhook|disconnect|unplug|unscrew|free TARGET from|with SECOND",
    past="tried to loosen {target}",
    move="restore",
)
_refereed(
    "pour",
    "pour|spill|splash|sprinkle|spray|squirt|pour_out|water TARGET",
    "pour|spill|splash|sprinkle|spray|squirt|empty|tip TARGET out? on|onto|in|into|over|at|with|down SECOND",
    past="tried to pour {target}",
    move="soak",
)
_refereed(
    "fill",
    "fill|refill|fill_up|top_up|refuel TARGET",
    "fill|refill|fill_up|top_up|load TARGET with|from|at|in SECOND",
    past="tried to fill {target}",
    move="soak",
)
_refereed(
    "mend",
    "mend|fix|repair|patch|restore|sharpen|adjust|tune|tighten|oil|assemble TARGET",
    "mend|fix|repair|patch|sharpen TARGET with|using SECOND",
    past="tinkered with {target}",
    move="restore",
)
_futile(
    "cook",
    "cook|bake|roast|fry|boil|brew|heat|warm|mix|stir|blend|meld TARGET",
    "cook|bake|roast|fry|boil|mix|stir|blend|meld TARGET with|in|on|over|into SECOND",
    past="tried to cook {target}",
    says=("No recipe that you know begins with {target}.",),
)
_futile(
    "ride",
    "ride|drive|steer|sail|row|pilot|pedal|ride_on|ride_in TARGET",
    past="tried to ride {target}",
    says=("You won't get far on {target}.",),
    like=("enter",),
)
_refereed(
    "cover",
    "cover|wrap|block|bury|cover_up|wrap_up|conceal|barricade TARGET",
    "cover|wrap|block|bury|barricade TARGET with|in|under SECOND",
    past="tried to cover {target}",
    move="cover",
)
_refereed(
    "ring",
    "ring|toll|chime|sound|jingle TARGET",
    past="tried to ring {target}",
    move="handle",
)
_refereed(
    "rub",
    "rub|polish|clean|wipe|wash|scrub|dust|shine|buff|brush|sweep|rinse|dry|scrape|wipe_off|dust_off|clean_up TARGET",
    "rub|polish|clean|wipe|wash|scrub|scrape TARGET with|using|on|in SECOND",
    past="rubbed {target}",
    like=("touch",),
    move="clean",
)
_refereed(
    "shake",
    "shake|rattle|jiggle|wiggle|jostle|rock TARGET",
    "give TARGET a shake|rattle",
    past="shook {target}",
    move="handle",
)
_refereed(
    "squeeze",
    "squeeze|squash|wring|knead|bend|fold|roll|flex TARGET",
    past="worked at {target}",
    move="handle",
)
_refereed(
    "swing",
    "swing|brandish|wave|flourish|twirl|raise|aim|swing_on|swing_from|lower TARGET",
    "wave|brandish|point|aim|shine TARGET at|toward|over SECOND",
    past="flourished {target}",
    move="handle",
)
_refereed(
    "blow",
    "blow|puff|breathe on|into|in|at|through? TARGET",
    past="blew on {target}",
    move="handle",
)
_refereed(
    "play",
    "play|play_with|play_on|strum|fiddle_with|toy_with|tinker_with|mess_with|juggle TARGET",
    past="played with {target}",
    move="handle",
)
_futile(
    "switch",
    "switch|toggle|flick TARGET",
    past="looked for a switch on {target}",
    says=("You find nothing to switch on {target}.",),
    like=("push", "turn", "use"),
)
_refereed(
    "reach",
    "reach in|into|inside|under|behind|through|toward|to? TARGET",
    "put|stick|slip|slide|poke my hand|hands|arm|arms|finger in|into|inside|under|behind|through TARGET",
    past="reached toward {target}",
    move="reach",
    like=("search",),
)
_refereed(
    "count",
    "count|weigh|compare TARGET",
    past="sized up {target}",
    move="inspect",
    like=("examine",),
)
