"""Who notices an action: the rules of stealth, darkness and earshot."""

from dataclasses import dataclass

from tui_rpg.perception import scope
from tui_rpg.rules import checks
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import two_dice
from tui_rpg.world.fields import PLAYER

SPEECH = ("say", "talk")
_NOISE = {"quiet": 0, "noisy": 1, "deafening": 3}
_PLAIN_VIEW = -2


@dataclass(frozen=True)
class Scene:
    """One room's part in an action. A move has two."""

    room: str
    present: tuple[str, ...]
    dark: bool
    noise: str

    @classmethod
    def of(cls, turn: Turn) -> "Scene":
        state = turn.state
        return cls(
            state.here, tuple(scope.present(state, state.here)), scope.light(state) == "dark", scope.noise(state)
        )


@dataclass(frozen=True)
class Audience:
    witnesses: tuple[str, ...]
    """The NPCs who saw or heard it themselves."""
    open_rooms: tuple[str, ...]
    """Where it was open enough for those who monitor the room to hear of it."""
    rooms: tuple[str, ...]


def sneak(turn: Turn, action: Action, watched: bool = False) -> int:
    """The action's stealth roll, made once. `watched` is for doing it under the noses of those present."""
    if action.stealth is None and action.actor != PLAYER:
        action.stealth = checks.roll(turn, "stealth", turn.room).total
    elif action.stealth is None:
        state = turn.state
        light = scope.light(state)
        company = scope.company(state)
        if action.verb.type != "move" and (light == "dark" or not company):
            # With nobody to be seen by there is nothing to show, though someone in hiding may still be watching.
            action.stealth = sum(two_dice(state.seed, "unwatched", state.get(t.TICK))) + state.get(t.STATS, "stealth")
            turn.stealth = action.stealth
            state.set(t.COVER, "", action.stealth)
            return action.stealth
        modifiers = {
            "noise": _NOISE[scope.noise(state)],
            "poor light": {"bright": 0, "dim": 1, "dark": 3}[light],
            "crowd": int(turn.world.rooms[state.here].crowd),
            "in plain view": _PLAIN_VIEW if watched and light == "bright" and not state.get(t.UNNOTICED) else 0,
        }
        rolled = checks.roll(turn, "stealth", state.here, modifiers)
        checks.show(turn, rolled)
        action.stealth = turn.stealth = rolled.total
        state.set(t.COVER, "", rolled.total)
    return action.stealth


def alert(turn: Turn, npc: str, stealth: int | None) -> bool:
    return scope.alert(turn.state, npc, stealth)


def strangers(turn: Turn) -> list[str]:
    """Those in sight whom the player might be hiding from, which a companion is not."""
    return [npc for npc in scope.company(turn.state) if not scope.companion(turn.state, npc)]


def audience(turn: Turn, action: Action, scenes: list[Scene]) -> Audience:
    type = action.type or action.verb.type
    lying_low = turn.state.get(t.UNNOTICED) and type in ("look", "wait")
    witnesses: list[str] = []
    open_rooms: list[str] = []
    for scene in scenes:
        if type in SPEECH:
            loud = action.verb.earshot == "loud"
            masked = scene.noise == "deafening" or (scene.noise == "noisy" and action.addressee is not None)
            carries = loud or not (action.private or masked)
            here = list(scene.present) if carries else []
            is_open = carries and (loud or not scene.dark)
        elif scene.dark or lying_low:
            here, is_open = [], False
        else:
            here = [npc for npc in scene.present if alert(turn, npc, action.stealth)]
            is_open = action.stealth is None or any(not scope.concealment(turn.state, npc) for npc in here)
        witnesses += here
        open_rooms += [scene.room] if is_open else []
    felt = [action.addressee]
    if action.stealth is None and not lying_low and (action.verb.touches or type == "attack"):
        felt += [noun.id for noun in (action.object, action.second) if noun and noun.npc]
    witnesses += [npc for npc in felt if npc and npc in scenes[0].present]
    alive = [npc for npc in dict.fromkeys(witnesses) if not turn.state.get(t.DEAD, npc)]
    return Audience(tuple(alive), tuple(open_rooms), tuple(scene.room for scene in scenes))
