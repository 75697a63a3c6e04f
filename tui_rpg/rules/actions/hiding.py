"""Keeping out of sight."""

from tui_rpg.english import series
from tui_rpg.rules import noticing
from tui_rpg.rules.referee import pieces
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.matter import SMALL

GROUP = "Daring"


@verb(
    "hide",
    "hide|duck|dodge|lurk|take_cover|lie_low|crouch|hide_myself|conceal_myself down?",
    "hide|duck|crouch|take_cover|dive|get|shelter down? behind|under|beneath|underneath TARGET",
    "hide|duck|crouch|take_cover|shelter in|inside|into|among TARGET",
    "duck|dive|run|get|scramble|dash|head|go|look for|into|behind|to|under some? cover",
    "find|seek some? cover|shelter",
    "dodge|evade TARGET",
    "hit the deck|ground|dirt",
    past="took cover[ behind {target}]",
    help="hide: keep out of sight until you move or act openly",
    group=GROUP,
    touches=False,
    roles=("wary",),
)
def hide(turn: Turn, action: Action) -> None:
    seen = action.object.seen if action.object else None
    if seen and seen.portable and pieces.seen(turn, seen).matter.size <= SMALL:
        raise Refused(f"{turn.noun(seen.id, seen).The} would hide very little of you.")
    company = noticing.strangers(turn)
    stealth = noticing.sneak(turn, action)
    watching = [str(turn.noun(npc)) for npc in company if noticing.alert(turn, npc, stealth)]
    turn.state.set(t.UNNOTICED, "", not watching)
    turn.state.set(t.VARS, "hiding", 1)
    link = action.intent.otherwise.link if action.intent.otherwise else ""
    cover = f" {link if link in ('in', 'inside', 'under') else 'behind'} {action.object}" if action.object else ""
    turn.say(f"You take cover{cover}" + (f", though not from {series(watching)}." if watching else "."))
