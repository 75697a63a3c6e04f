"""The player's character: who they are, and what harm, money and experience do to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tui_rpg.english import clean
from tui_rpg.errors import Unusable
from tui_rpg.perception import recall, standing
from tui_rpg.perception.conditions import deeds
from tui_rpg.rules import knowledge, moving
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.world import World

MAX_NAME = 40
_HEALTH_PER_LEVEL = 2
_DEEDS_RECALLED = 6


@dataclass(frozen=True)
class Character:
    """The player's choices. What is left out takes the world's default."""

    name: str = ""
    race: str = ""
    profession: str = ""
    points: Mapping[str, int] = field(default_factory=dict)
    """Added to stats. Any that are left can be spent later with `train`."""


def verify(world: World, character: Character) -> None:
    creation = world.definition.creation
    for key, options in (
        ("race", creation.races if creation else {}),
        ("profession", creation.professions if creation else {}),
    ):
        if (choice := getattr(character, key)) and choice not in options:
            raise Unusable(f"{world.title} has no {key} {choice!r}; it has {', '.join(options) or 'none'}")
    spent = character.points
    if any(stat not in world.stats or amount < 0 for stat, amount in spent.items()):
        raise Unusable(f"points go to {', '.join(world.stats)}")
    if sum(spent.values()) > (allowed := creation.points if creation else 0):
        raise Unusable(f"there are only {allowed} points to spend")


def create(turn: Turn, character: Character) -> None:
    state, creation = turn.state, turn.world.definition.creation
    verify(turn.world, character)
    for id, setting in turn.world.settings.items():
        state.set(t.MODE, id, "" if setting == "normal" else setting)
    if name := " ".join(clean(character.name).split())[:MAX_NAME]:
        state.set(t.CHARACTER, "name", name)
    if creation is None:
        return
    for key, options in (("race", creation.races), ("profession", creation.professions)):
        choice = getattr(character, key) or state.get(t.CHARACTER, key) or next(iter(options), "")
        state.set(t.CHARACTER, key, choice)
        if origin := options.get(choice):
            for stat, amount in origin.stats.items():
                state.add(t.STATS, stat, amount)
            for thing in origin.things:
                moving.place(turn, thing, PLAYER)
                state.set(t.WORN, thing, turn.world.things[thing].worn)
            state.set(t.MONEY, "", max(0, state.get(t.MONEY) + origin.money))
            for fact in origin.knows:
                knowledge.learn(turn, fact, "known", "background")
    for stat, amount in character.points.items():
        state.add(t.STATS, stat, amount)
    state.set(t.POINTS, "", creation.points - sum(character.points.values()))


def change_health(turn: Turn, amount: int) -> None:
    state = turn.state
    old, full = state.get(t.HEALTH, PLAYER), state.get(t.MAX_HEALTH, PLAYER)
    state.set(t.HEALTH, PLAYER, new := max(0, min(full, old + amount)))
    if new != old:
        turn.say(f"You {'lose' if new < old else 'regain'} {abs(new - old)} health ({new} of {full}).", "system")


def change_money(turn: Turn, amount: int) -> None:
    state = turn.state
    old = state.get(t.MONEY)
    state.set(t.MONEY, "", new := max(0, old + amount))
    if new != old:
        verb = "gain" if new > old else "part with"
        turn.say(f"You {verb} {standing.money(state, abs(new - old))}, and have {new}.", "system")


def gain_xp(turn: Turn, amount: int) -> None:
    """Each level brings more health and a point for `train`."""
    state, step = turn.state, turn.world.definition.xp_per_level
    if amount <= 0 or turn.world.definition.hide.levels:
        return
    levels = -(state.get(t.XP) // step) + state.add(t.XP, "", amount) // step
    text = f"You gain {amount} experience."
    if levels:
        state.add(t.POINTS, "", levels if turn.world.shown_stats else 0)
        state.add(t.MAX_HEALTH, PLAYER, _HEALTH_PER_LEVEL * levels)
        if state.get(t.HEALTH, PLAYER):
            state.add(t.HEALTH, PLAYER, _HEALTH_PER_LEVEL * levels)
        stats = ", ".join(turn.world.shown_stats)
        text += f" You reach level {state.get(t.XP) // step + 1}{stats and f': type train and one of {stats}'}."
    turn.say(text, "system")


def finish(turn: Turn) -> None:
    """Tells the ending and the epilogue."""
    state, ending = turn.state, recall.ending(turn.state)
    assert ending
    paragraphs = [turn.text(ending.text), *(turn.text(text) for text in turn.world.definition.epilogue)]
    if not turn.world.definition.epilogue and (done := deeds(state)[-_DEEDS_RECALLED:]):
        paragraphs.append(f"Along the way you {'; you '.join(deed.text for deed in done)}.")
    body = "\n\n".join(filter(None, paragraphs))
    turn.say(f"{ending.title}\n{body}".strip(), "ending", title=ending.title, kind=ending.kind)
    turn.say("The story is over. You can undo, restart or quit.", "system")
