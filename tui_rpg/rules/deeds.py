"""What people remember of the player, and how it gets about."""

import re
from collections.abc import Iterable

from tui_rpg.english import capital
from tui_rpg.perception import names, scope
from tui_rpg.perception.standing import bounded
from tui_rpg.rules import checks, knowledge
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.traces import UNFOOLED

ENGINE_DEEDS = ("theft", "attack", "killing", "rudeness", "damage", "deceit", "threat", "bribery")
MAX_MEMORIES = 12
_TELLINGS = 3
_SAW_BAD = ("I saw that. You {deed}.", "You {deed}! Don't think I'll forget it.", "Hey! You {deed}!")
_HEARD_BAD = (
    "I've heard about you. {source} says you {deed}.",
    "So you're the one who {deed}. {source} told me all about it.",
)
_HEARD_GOOD = ("{source} says you {deed}. That was well done.", "I hear you {deed}. Good for you.")


def disguised(turn: Turn) -> bool:
    return any(turn.world.things[id].disguise for id in checks.gear(turn))


def fooled(turn: Turn, npc: str) -> bool:
    """They don't know the player for who they are."""
    unfooled = turn.state.get(UNFOOLED)
    makeshift = unfooled is not None and npc not in unfooled and not scope.companion(turn.state, npc)
    return makeshift or disguised(turn)


def commit(turn: Turn, kind: str, text: str, weight: int, witnesses: Iterable[str], victim: str | None = None) -> str:
    """Records a deed, and returns its key if anyone can pin it on the player."""
    state, key = turn.state, f"{kind}: {text}"
    witnesses = sorted((id for id in witnesses if not fooled(turn, id)), key=lambda id: id != victim)
    # Someone in hiding keeps what they saw to themselves, or their being there would show.
    openly = [id for id in witnesses if not scope.concealment(state, id)]
    old = state.get(t.DEEDS, key)
    order = old.order if old else len(state.rows(t.DEEDS))
    state.set(t.DEEDS, key, t.DeedRecord(kind, text, weight, bool(openly or (old and old.seen)), order))
    state.set(t.FORGIVEN, key, False)
    spoken = False
    for npc in witnesses:
        if inform(turn, npc, key, "", raised=True) or weight < 0:
            shift(turn, npc, weight - (npc == victim and weight < 0))
        if npc in openly and not spoken and npc not in turn.answers and npc in scope.company(state):
            spoken = _remark(turn, npc, key, "", _SAW_BAD if weight < 0 else ())
        confidant = turn.world.npcs[npc].reports_to
        home = state.get(t.WHERE, npc)
        free = npc in openly and state.get(t.BEHAVIOUR, npc) == "normal"
        if confidant and weight < 0 and home and free and confidant not in state.get(t.WALKS, npc):
            state.set(t.WALKS, npc, (confidant, *(state.get(t.WALKS, npc) or (home,))))
    return key if openly else ""


def proclaim(turn: Turn, kind: str, text: str, weight: int, witnesses: Iterable[str]) -> None:
    """A deed that everyone hears of at once."""
    commit(turn, kind, text, weight, witnesses)
    key = f"{kind}: {text}"
    deed = turn.state.get(t.DEEDS, key)
    assert deed
    turn.state.set(t.DEEDS, key, deed._replace(seen=True))
    for mind in turn.world.minds:
        hear(turn, mind, key, mind)


def inform(turn: Turn, mind: str, deed: str, source: str, raised: bool = False) -> bool:
    """Whether it was news to them."""
    reports = turn.state.get(t.REPORTS, mind)
    if any(report.deed == deed for report in reports):
        return False
    turn.state.set(t.REPORTS, mind, (*reports, t.Report(deed, source, raised)))
    return True


def hear(turn: Turn, mind: str, key: str, source: str) -> None:
    """Hearsay moves an attitude half as far as seeing does, but always a little."""
    deed = turn.state.get(t.DEEDS, key)
    if deed and not turn.state.get(t.DEAD, mind) and inform(turn, mind, key, source):
        shift(turn, mind, (abs(deed.weight) + 1) // 2 * (1 if deed.weight > 0 else -1))


def meet(turn: Turn, room: str) -> None:
    """Those who share a room share their news."""
    state, npcs = turn.state, turn.world.npcs
    people = [id for id in scope.present(state, room) if npcs[id].speaks and not scope.lurking(state, id)]
    tellers = [id for id in people if npcs[id].gossips or npcs[id].reports_to in people]
    news = {report.deed: teller for teller in reversed(tellers) for report in state.get(t.REPORTS, teller)}
    facts = [fact for teller in tellers for fact in state.get(t.NPC_FACTS, teller) if turn.world.facts[fact].spreads]
    for listener in people if news or facts else ():
        for deed, teller in news.items():
            hear(turn, listener, deed, teller)
        knowledge.teach(turn, listener, facts)


def bring_up(turn: Turn) -> None:
    """One of those present mentions one thing that they have heard about the player."""
    state = turn.state
    if state.get(t.UNNOTICED) or scope.noise(state) == "deafening":
        return
    for npc in scope.company(state):
        reports = state.get(t.REPORTS, npc)
        fresh = [report for report in reports if not report.raised]
        if fresh and npc not in turn.answers and turn.world.npcs[npc].speaks and not fooled(turn, npc):
            gravest = min(fresh, key=lambda report: _weight(turn, report.deed))
            state.set(t.REPORTS, npc, tuple(report._replace(raised=True) for report in reports))
            weight = _weight(turn, gravest.deed)
            # A story wears thin, so after a few tellings only a guard has reason to bring it up.
            guards = any(exit.guard == npc for exit in turn.world.rooms[state.here].exits.values())
            stale = turn.counted(t.DEEDS_RAISED, gravest.deed) >= _TELLINGS and not guards
            stock = _HEARD_BAD if weight < 0 else _HEARD_GOOD if weight else ()
            if not (stale or state.get(t.FORGIVEN, gravest.deed)) and _remark(
                turn, npc, gravest.deed, gravest.source, stock
            ):
                turn.count(t.DEEDS_RAISED, gravest.deed)
                return


def forgive(turn: Turn, kind: str) -> None:
    """Nobody brings up the deeds of this kind done so far. What they thought of them stands."""
    for key, deed in turn.state.rows(t.DEEDS).items():
        if deed and deed.kind == kind:
            turn.state.set(t.FORGIVEN, key, True)


def shift(turn: Turn, mind: str, amount: int) -> None:
    turn.state.set(t.ATTITUDE, mind, bounded(turn.state.get(t.ATTITUDE, mind) + amount))


def remember(turn: Turn, mind: str, text: str, weight: int = 1) -> None:
    """When a mind is full, it forgets the oldest of its least important memories."""
    memories = [memory for memory in turn.state.get(t.MEMORIES, mind) if memory.text != text]
    if len(memories) >= MAX_MEMORIES:
        memories.remove(min(memories, key=lambda memory: (memory.weight, memory.tick)))
    turn.state.set(t.MEMORIES, mind, (*memories, t.Memory(text, weight, turn.state.get(t.TICK))))


def informant(turn: Turn, listener: str, source: str) -> str:
    """Who told them, if the character would know the name."""
    known = source in turn.world.powers or (source and turn.state.get(t.SEEN, source) is not None)
    return names.the(turn.state, source) if known and source != listener else "someone"


def _remark(turn: Turn, npc: str, key: str, source: str, stock: tuple[str, ...]) -> bool:
    deed, definition = turn.state.get(t.DEEDS, key), turn.world.npcs[npc]
    assert deed
    teller = informant(turn, npc, source) if source else "my own eyes"
    own = re.escape(names.the(turn.state, npc))
    told = re.sub(rf"\b{own}('s)?(?!\w)", lambda name: "my" if name[1] else "me", deed.text)
    words = turn.text(definition.remarks.get(deed.kind, ()), deed=told, source=teller)
    if not words and stock and definition.speaks:
        words = turn.vary(*stock).format(deed=told, source=capital(teller))
    turn.speak(npc, words)
    return bool(words)


def _weight(turn: Turn, key: str) -> int:
    deed = turn.state.get(t.DEEDS, key)
    return deed.weight if deed else 0
