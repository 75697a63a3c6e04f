"""The way in to the referee: for an attempt that no verb covers, and for a stock verb with no answer of its own."""

from dataclasses import replace

from tui_rpg.perception import scope, serializer
from tui_rpg.rules import binding
from tui_rpg.rules.carrying_out import carry_out, instead, rule_verb
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import ATTEMPT, Attempt, Prop
from tui_rpg.rules.referee import (
    arranging,
    clambering,
    fastening,
    harming,
    marking,
    obstacles,
    pieces,
    showing,
    telling,
    throwing,
    trifling,
)
from tui_rpg.rules.referee.case import Case, lacking
from tui_rpg.rules.referee.moves import RULINGS, moves
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Failed, Noun, Refused, Turn, Verb
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.properties import Approach

_RULING = (arranging, clambering, fastening, harming, marking, showing, throwing, trifling)
"""Importing these registers their moves."""
_USES: dict[Approach, tuple[str, ...]] = {
    "fire": ("burn", "flame"),
    "cutting": ("cut", "sharp"),
    "water": ("soak", "wet"),
    "digging": ("dig", "spade"),
    "reach": ("reach", "long"),
    "force": ("force", "lever"),
    "covering": ("cover", "cloth"),
    "jamming": ("wedge", "wood", "metal", "stone"),
}


@verb(ATTEMPT, type="use_item", touches=False)
def attempted(turn: Turn, action: Action) -> None:
    """The move takes this verb's place, so that the world's rules for verbs like it come first."""
    attempt = action.intent
    if not isinstance(attempt, Attempt):
        raise Refused("Say what you want to try.")
    move, own = moves()[attempt.move], turn.world.definition.verbs
    name = ATTEMPT if move.name in own and move.name not in move.like else move.name
    lacks = any(prop and prop.kind == "missing" for prop in (attempt.subject, attempt.means, attempt.place))
    # A rule that names no target is about its verb done to nothing, and not to some scenery.
    # `sit on the empty stool` is still `sit`, though the stock verb doubted a word of it.
    stock = attempt.stock or (attempt.word if attempt.link and not attempt.means and attempt.word in turn.verbs else "")
    like = () if lacks or (attempt.subject and not attempt.target) else (*move.like, *filter(None, [stock]))
    like = () if move.name == "squeeze" and attempt.link in ("under", "beneath", "underneath", "behind") else like
    grammar = Grammar(name if like or name not in turn.verbs else ATTEMPT, ())
    action.verb = Verb(grammar, lambda *_: _rule(turn, action, attempt), "", "use_item", touches=False, like=like)
    action.past = f"tried to {move.gist.split(' {')[0]}"
    if action.object and (whole := binding.whole(turn, action.object)) and whole.thing:
        binding.bind(turn, action, serializer.view(turn.state))
    carry_out(turn, action)


def take_over(turn: Turn, action: Action, move: str, link: str = "") -> None:
    """Rules on a stock verb's action, as the parser read its words if it did, and otherwise as this move."""
    if action.actor != PLAYER:
        raise Failed(f"{turn.doer.does('tries', 'try')}, and nothing comes of it.")
    attempt = action.intent.otherwise
    if attempt is None:
        subject, other = _prop(action.object), _prop(action.second)
        means, place = (None, other) if link else (other, None)
        attempt = Attempt(ATTEMPT, move=move, subject=subject, means=means, place=place, link=link)
        attempt = replace(attempt, word=action.verb.name, text=action.text)
    _rule(turn, action, attempt)


def read_as(action: Action) -> str:
    """The move that the player's words would be, if they would be one."""
    attempt = action.intent.otherwise
    return attempt.move if attempt and action.actor == PLAYER else ""


def is_elaborate(turn: Turn, action: Action) -> bool:
    """Whether a stock gesture was meant as more than its own wording would say."""
    attempt = action.intent.otherwise
    if attempt is None or attempt.move == "gesture":
        return attempt is not None and len(attempt.wording.split()) > (
            4 if attempt.word == action.verb.name != "sit" else 2
        )
    swayed = any(obstacles.entry(turn, id, "performance") for id in scope.company(turn.state))
    return attempt.move != "perform" or swayed or len(attempt.wording.split()) > 3


def put_to_use(turn: Turn, action: Action) -> bool:
    """`use X on Y` is whichever approach X lends itself to and Y yields to. Says whether there was one."""
    tool, other = action.target, action.second
    if not (tool.seen and other and other.seen and other.thing) or other.thing.key == tool.id:
        return False
    piece = pieces.seen(turn, tool.seen)
    for approach, (move, *tags) in _USES.items():
        if piece.has(*tags) and obstacles.entry(turn, other.id, approach):
            _rule(turn, action, Attempt(ATTEMPT, move=move, subject=_prop(other), means=_prop(tool), word=move))
            return True
    return False


def _prop(noun: Noun | None) -> Prop | None:
    return Prop("seen", noun.seen.name, noun.seen.id) if noun and noun.seen else None


def _rule(turn: Turn, action: Action, attempt: Attempt) -> None:
    case = Case(turn, action, attempt)
    for piece in (case.means, case.subject, case.place):
        if piece and piece.sort == "missing":
            raise Refused(f"You can see no {piece.word} here.") if piece is case.place else lacking(piece)
        if piece and attempt.move != "inspect":
            case.spent(piece)
    if scope.light(turn.state) == "dark" and "sighted" in moves()[attempt.move].traits:
        raise Refused("It is too dark to see what you would be doing.")
    # The right tool, brought to bear on the right thing, does what the author says, whatever the verb.
    for target, tool in ((case.subject, case.means), (case.place, case.means or case.subject)):
        fitting = target and tool and target.thing and tool.thing and attempt.move != "inspect"
        if fitting and target and tool and (name := rule_verb(turn, target, tool)):
            return instead(turn, action, name, target, tool)
    room = turn.state.here
    try:
        if not telling.settles(case):
            RULINGS[attempt.move](case)
    except Asked:
        if not case.is_elaborate:
            raise
        showing.gesture(case)  # it was said in full, so it was some other deed than the move took it for
    if action.then or turn.state.here != room:
        return None
    case.pay()
    if attempt.purpose == "distraction" and attempt.move not in ("distract", "feign", "perform"):
        showing.draw_eyes(case)
    return None
