"""Getting on: points to spend, and hints."""

from tui_rpg.english import series, stems
from tui_rpg.rules import hints
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Refused, Turn
from tui_rpg.world import tables as t

GROUP = "Daring"


@verb(
    "train",
    "train|improve|level_up",
    "train|improve|level_up|upgrade my? TEXT",
    "increase|boost my TEXT",
    "put|spend|add|use|assign my|a|the|one|all_my? point|points in|into|on|to TEXT",
    help="train might: spend a point on a stat",
    group=GROUP,
    meta=True,
)
def train(turn: Turn, action: Action) -> None:
    state = turn.state
    if not state.get(t.POINTS):
        raise Refused("You have no points to spend. Each new level brings one.")
    stat = next((name for name in turn.world.shown_stats if set(stems(name)) == action.intent.terms), None)
    if stat is None:
        raise Asked(f"Type train and one of {series(turn.world.shown_stats, 'or')}.")
    state.add(t.POINTS, "", -1)
    turn.say(f"Your {stat} is now {state.add(t.STATS, stat)}.", "system")


@verb(
    "hint",
    "hint|hints|clue",
    "give me a hint|clue",
    "need a hint|clue",
    "hint|hints|clue about|for|on? TEXT",
    "stuck",
    help="hint: a nudge, and a plainer one each time you ask",
    group="The game",
    meta=True,
    questions=(
        "what should|do|shall i|we do now|next?",
        "what now|next",
        "now what",
        "am stuck|lost",
        "what to do",
    ),
)
def hint(turn: Turn, action: Action) -> None:
    hints.give(turn, action.intent.terms)
