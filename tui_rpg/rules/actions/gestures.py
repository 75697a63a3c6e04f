"""Harmless things to do in company. They change nothing, but take a moment and are seen."""

from tui_rpg.perception import scope, standing
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering
from tui_rpg.rules.turn import Action, Refused, Turn
from tui_rpg.world.fields import PLAYER

_GROUP = "Gestures"


def _gesture(
    name: str,
    *forms: str,
    past: str,
    alone: tuple[str, ...],
    to: str = "",
    help: str = "",
    provokes: bool = False,
    kind: str = "",
) -> None:
    """`to` is the wording when it is aimed at someone or something, and `kind` the speech that it is answered as."""

    @verb(
        name,
        *forms,
        past=past,
        help=help,
        group=_GROUP,
        type="gesture",
        target="person",
        touches=False,
        provokes=provokes,
    )
    def perform(turn: Turn, action: Action) -> None:
        if ruling.is_elaborate(turn, action):
            return ruling.take_over(turn, action, "perform")
        aimed = action.object and action.object.id != PLAYER
        turn.say(to.format(target=action.object) if aimed else turn.vary(*alone))
        return answering.acknowledge(turn, action, action.target, kind) if aimed and kind else None


def _contact(name: str, *forms: str, past: str, person: str, thing: str, met: str = "") -> None:
    """`met` is what someone does in return, if they can be expected to."""

    @verb(name, *forms, past=past, group=_GROUP, type="gesture", target="person", like=("touch",))
    def perform(turn: Turn, action: Action) -> None:
        target = action.target
        if target.id == PLAYER:
            raise Refused("That works better with somebody else.")
        living = target.seen is not None and target.seen.kind == "actor" and target.seen.alive is not False
        turn.say((person if living else thing).format(target=target))
        if met and target.npc and target.npc.speaks and scope.awake(turn.state, target.id):
            willing = standing.manner(turn.state, target.id) >= 0
            turn.say(f"{target.The} {met if willing else 'does not return it'}.")


_gesture(
    "dance",
    "dance|jig|twirl|caper|prance|waltz|skip around|about?",
    "dance|do a little? jig|dance",
    "dance|waltz with|for|around|on|at? TARGET",
    past="danced[ for {target}]",
    alone=("You dance a few steps, to music only you can hear.", "You cut a caper, and land it. Mostly."),
    to="You dance a few steps for {target}.",
    help="dance, bow, wave, smile, nod, sing, whistle...: people notice, and may remember",
)
_gesture(
    "bow",
    "bow|curtsy|curtsey|genuflect down|low?",
    "take|make a bow",
    "bow|curtsy|curtsey down|low? to|at|before? TARGET",
    "tip|touch my hat|cap to|at TARGET",
    past="bowed[ to {target}]",
    alone=("You make a deep bow.", "You bow, with a small flourish of the wrist."),
    to="You bow to {target}.",
)
_gesture(
    "pace",
    "pace around|about|up_and_down?",
    "take a|one|two|three|a_few|a_couple_of step|steps back|backward|backwards|forward|forwards|away|aside|closer",
    past="took a step or two",
    alone=("You take a step or two, and see things much as before.",),
)
_gesture(
    "kneel",
    "kneel down?",
    "kneel down? to|at|before|by|beside TARGET",
    past="knelt[ before {target}]",
    alone=("You kneel for a moment, then get up and brush off your knees.",),
    to="You kneel before {target} for a moment.",
)
_gesture(
    "wave",
    "wave|beckon|gesture|signal hello|goodbye|my_hand|my_hands|my_arms?",
    "wave|beckon|gesture|signal hello|goodbye? to|at TARGET",
    past="waved[ to {target}]",
    alone=("You wave.", "You raise a hand and wave."),
    to="You wave to {target}.",
)
_gesture(
    "salute",
    "salute",
    "salute to|at? TARGET",
    past="saluted[ {target}]",
    alone=("You snap off a salute.",),
    to="You salute {target} smartly.",
)
_gesture(
    "smile",
    "smile|grin|beam|smirk",
    "smile|grin|beam|smirk at|to TARGET",
    past="smiled[ at {target}]",
    alone=("You smile.", "You try a smile, and it fits."),
    to="You smile at {target}.",
)
_gesture(
    "nod",
    "nod my_head?",
    "nod my_head? at|to TARGET",
    past="nodded[ to {target}]",
    alone=("You nod.", "You nod, as if that settled something."),
    to="You nod to {target}.",
)
_gesture(
    "wink",
    "wink|blink",
    "wink|blink at TARGET",
    "flirt with TARGET",
    past="winked[ at {target}]",
    alone=("You wink at nobody in particular.",),
    to="You wink at {target}.",
)
_gesture(
    "shrug",
    "shrug my_shoulders?",
    "shake|scratch my head",
    "shrug at TARGET",
    past="shrugged[ at {target}]",
    alone=("You shrug, and shake your head.", "You shrug. It seems to cover the situation."),
    to="You give {target} a shrug.",
)
_gesture(
    "frown",
    "frown|scowl|glare|glower|grimace|pout|sulk",
    "roll my eyes",
    "frown|scowl|glare|glower|grimace|roll_my_eyes at TARGET",
    past="scowled[ at {target}]",
    alone=("You scowl at the world in general.",),
    to="You give {target} a hard look.",
)
_gesture(
    "laugh",
    "laugh|chuckle|giggle|cackle|snicker|snigger",
    "tell|crack a joke",
    "laugh|chuckle|giggle at|with TARGET",
    past="laughed[ at {target}]",
    alone=("You laugh out loud.", "A laugh gets out before you can stop it."),
    to="You laugh at {target}.",
)
_gesture(
    "cry",
    "cry|weep|sob|wail|mourn|grieve|despair|panic",
    "cry|weep|sob|mourn for|over|at|on? TARGET",
    past="wept[ over {target}]",
    alone=("You let yourself go for a moment, and feel a little better for it.",),
    to="You shed a tear over {target}.",
)
_gesture(
    "sigh",
    "sigh|groan|moan|grumble|breathe|exhale|gasp",
    "take|draw a deep? breath",
    "sigh|groan at TARGET",
    past="sighed[ at {target}]",
    alone=("You let out a long breath.", "You sigh. It helps a little."),
    to="You look at {target} and sigh.",
)
_gesture(
    "yawn",
    "yawn|stretch my_legs|my_arms?",
    "yawn at TARGET",
    past="yawned[ at {target}]",
    alone=("You yawn, and stretch until something clicks.",),
    to="You yawn openly at {target}.",
)
_gesture(
    "cough",
    "cough|sneeze|ahem|burp|hiccup",
    "clear my throat",
    "cough|sneeze at|on TARGET",
    past="coughed[ at {target}]",
    alone=("You make a small, attention-getting noise.",),
    to="You cough pointedly at {target}.",
)
_gesture(
    "clap",
    "clap|applaud|cheer|celebrate my_hands?",
    "snap my fingers",
    "clap|applaud|cheer for|at|on? TARGET",
    past="applauded[ {target}]",
    alone=("You make a brief, cheerful racket with your hands.",),
    to="You applaud {target}.",
)
_gesture(
    "sing",
    "sing|hum|chant|croon|yodel along?",
    "sing|hum|chant a|the|some? song|tune|ballad|anthem|shanty|lullaby|something",
    "sing|hum|croon a_song|a_tune? to|for|with|at TARGET",
    "serenade TARGET",
    "sing|hum|chant|croon TEXT",
    "sing|hum|chant|croon TEXT to|for TARGET",
    past="sang[ to {target}]",
    alone=("You sing a verse of something, and hum where the words run out.", "You sing, with more heart than tune."),
    to="You sing a verse to {target}.",
)
_gesture(
    "toast",
    "toast",
    "toast to? TARGET",
    "propose|make|give|offer|drink a toast",
    "raise|lift a|my glass|cup|mug|tankard|toast",
    "propose|make|give|offer|drink|raise|lift a|my toast|glass|cup|mug|tankard to|for TARGET",
    "propose|make|give|offer|drink|raise|lift a|my toast|glass|cup|mug|tankard to|for TEXT",
    past="toasted[ {target}]",
    alone=("You raise an imaginary glass.",),
    to="You raise an imaginary glass to {target}.",
)
_gesture(
    "whistle",
    "whistle a_tune|a_song?",
    "whistle at|to|for TARGET",
    past="whistled[ at {target}]",
    alone=("You whistle a few bars.", "You whistle, low and tuneless."),
    to="You whistle at {target}.",
)
_gesture(
    "point",
    "point",
    "point at|to|toward|out? TARGET",
    past="pointed[ at {target}]",
    alone=("You point vaguely into the distance.",),
    to="You point at {target}.",
)
_gesture(
    "thank",
    "give thanks",
    "thank|congratulate TARGET",
    past="thanked[ {target}]",
    alone=("You count your blessings. It doesn't take long.",),
    to="You find a few warm words for {target}.",
    kind="thanks",
)
_gesture(
    "curse",
    "curse|swear|spit|damn|darn|bother|shit|fuck|crap",
    "curse|swear|spit|damn|fuck at|on? TARGET",
    "insult|mock|taunt|tease|scold|discipline TARGET",
    past="cursed[ at {target}]",
    alone=("You say something that you were not taught at home.", "You swear, briefly and with feeling."),
    to="You have some hard words for {target}.",
    kind="insult_abuse",
    provokes=True,
)
_gesture(
    "jump",
    "jump|hop|leap|bounce up|up_and_down|around|for_joy|in_the_air?",
    "jump|hop|leap|bounce|vault on|over|across|off|at|from? TARGET",
    past="jumped about[ near {target}]",
    alone=("You jump, and come down where you started.", "You leave the ground briefly."),
    to="You take a hop at {target}, and end up much where you began.",
)
_contact(
    "hug",
    "hug|embrace|cuddle|comfort|console TARGET",
    "give TARGET a hug|cuddle",
    past="hugged {target}",
    person="You put your arms round {target}, briefly.",
    met="is startled, and pats your back once or twice",
    thing="You hug {target}. The warmth is all on your side.",
)
_contact(
    "kiss",
    "kiss|smooch TARGET",
    "give|blow TARGET a kiss",
    past="blew a kiss at {target}",
    person="You settle for blowing {target} a kiss.",
    thing="You kiss {target}, and no spell is broken.",
)
_contact(
    "pet",
    "pet|pat|stroke|caress|tickle|scratch TARGET",
    "give TARGET a pat|stroke|scratch",
    past="patted {target}",
    person="You give {target} a friendly pat.",
    thing="You pat {target}, for luck.",
)
_contact(
    "shake_hands",
    "shake hands with TARGET",
    "shake TARGET 's hand",
    "shake on it|that with TARGET",
    "high five TARGET",
    past="offered {target} a hand",
    person="You offer {target} your hand.",
    met="meets it with a firm one",
    thing="{target.The} can't return the courtesy.",
)
