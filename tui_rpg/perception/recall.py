"""What the character remembers beyond the scene: the journal, quests, the map, their own state and people's regard."""

from typing import Literal

from tui_rpg.perception import devices, names, standing, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.party import party
from tui_rpg.perception.text import render
from tui_rpg.perception.views import JournalEntry, MapExit, MapRoom, Opinion, QuestView, Status
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.state import State
from tui_rpg.world.story import Ending, Objective
from tui_rpg.world.world import World

DEATH = "death"
_DEFAULT_DEATH = Ending(title="You have died", kind="loss")


def best_endings(world: World) -> list[str]:
    """The wins or, in a world with none, the mixed ones."""
    kinds = ([id for id, each in world.definition.endings.items() if each.kind == kind] for kind in ("win", "mixed"))
    return next(filter(None, ([id for id in ids if id != DEATH] for ids in kinds)), [])


def learned(state: State) -> dict[str, t.Knowledge]:
    """Every fact that the character has, oldest first."""
    ids = dict.fromkeys((*state.world.background, *state.rows(t.FACTS)))
    found = [(id, knowledge) for id in ids if (knowledge := state.get(t.FACTS, id))]
    return dict(sorted(found, key=lambda pair: pair[1].order))


def entries(state: State) -> dict[str, JournalEntry]:
    return {
        id: JournalEntry(
            text=render(state, state.world.facts[id].text, 0),
            visibility=knowledge.visibility,
            method=knowledge.method,
            source=names.the(state, knowledge.sources[0]) if knowledge.sources else None,
            turn=knowledge.turn,
            confidence=knowledge.confidence,
            disproved=knowledge.disproved,
        )
        for id, knowledge in learned(state).items()
    }


def journal(state: State) -> tuple[JournalEntry, ...]:
    return tuple(entries(state).values())


def known_dead(state: State, npc: str) -> bool:
    """The character has seen the body. Until then, the last impression of them stands."""
    return state.get(t.DEAD, npc) and state.get(t.SEEN, npc) is not None and state.get(t.OPINIONS, npc) is None


def quests_in_play(state: State) -> list[tuple[str, t.Progress]]:
    """Those that the player has met, in the world's order."""
    rows = state.rows(t.QUESTS)
    return state.memo("quests", lambda: [(id, rows[id]) for id in state.world.quests if id in rows], t.QUESTS)


def objectives(state: State, quest: str) -> list[tuple[int, Objective, bool]]:
    """The shown objectives of an active quest's stage, each with its place and whether it is done."""
    progress = state.get(t.QUESTS, quest)
    if progress.status != "active":
        return []
    every = enumerate(state.world.quests[quest].stages[progress.stage].objectives)
    return [(n, each, n in progress.done) for n, each in every if n in progress.done or holds(state, each.shown_if)]


def quests(state: State) -> tuple[QuestView, ...]:
    views = []
    for id, progress in quests_in_play(state):
        if progress.status != "unstarted":
            quest = state.world.quests[id]
            shown = [] if state.get(t.ENDING) else objectives(state, id)
            steps = tuple((render(state, each.text, 0), done) for _, each, done in shown)
            views.append(QuestView(quest.title, progress.status, render(state, quest.summary, 0), steps))
    return tuple(sorted(views, key=lambda quest: quest.status in ("done", "failed")))


def atlas(state: State) -> tuple[MapRoom, ...]:
    """The visited rooms. The starting room comes first, so that a map drawn from them keeps its shape."""

    def way_out(room: str, way: str) -> MapExit:
        exit = state.world.rooms[room].exits[way]
        known = ways.ends(state, room, way)
        # A lift's floors are in order, but the order in which other ends are written is the author's own affair.
        ordered = [end.to for end in exit.ends if end.to in known] if rooms[room].lift else sorted(known)
        beyond, ends = known[-1] if known else None, tuple(ordered) if exit.ends else ()
        if exit.door is None:
            return MapExit(way, beyond, None, ends)
        if state.get(t.SEEN_OPEN, exit.door):
            return MapExit(way, beyond, "open", ends)
        return MapExit(way, beyond, "locked" if state.get(t.SEEN_LOCKED, exit.door) else "closed", ends)

    start, rooms = state.world.definition.player.location, state.world.rooms
    return tuple(
        MapRoom(
            room,
            names.name(state, room),
            room == state.here,
            tuple(way_out(room, way) for way in state.world.rooms[room].exits if state.get(t.WAYS, f"{room}/{way}")),
            "lift" if rooms[room].lift else "vehicle" if rooms[room].vehicle else None,
        )
        for room in sorted(state.rows(t.VISITED), key=lambda room: (room != start, state.world.order[room]))
    )


def ending(state: State) -> Ending | None:
    id = state.get(t.ENDING)
    return state.world.definition.endings.get(id, _DEFAULT_DEATH) if id else None


def status(state: State) -> Status:
    definition = state.world.definition
    creation = definition.creation

    def origin(key: str) -> str | None:
        id = state.get(t.CHARACTER, key)
        options = (creation.races if key == "race" else creation.professions) if creation else {}
        return options[id].name if id in options else id or None

    level = state.get(t.XP) // definition.xp_per_level + 1
    over = ending(state)
    clocks = {
        id: clock
        for id, clock in definition.clocks.items()
        if clock.visible and (state.get(t.RUNNING, id) or 0 < state.get(t.CLOCKS, id) < clock.length or clock.starts)
    }
    hidden: list[Literal["health", "levels"]] = ["levels"] if definition.hide.levels else []
    if definition.hide.health and state.get(t.HEALTH, PLAYER) == state.get(t.MAX_HEALTH, PLAYER):
        hidden.append("health")
    return Status(
        name=names.name(state, PLAYER),
        race=origin("race"),
        profession=origin("profession"),
        health=state.get(t.HEALTH, PLAYER),
        max_health=state.get(t.MAX_HEALTH, PLAYER),
        money=standing.money(state, state.get(t.MONEY)) if state.world.has_money or state.get(t.MONEY) else None,
        stats=tuple((name, state.get(t.STATS, name)) for name in state.world.shown_stats),
        level=level,
        xp=state.get(t.XP),
        next_level=level * definition.xp_per_level,
        points=state.get(t.POINTS),
        tick=state.get(t.TICK),
        clocks=tuple((clock.name, state.get(t.CLOCKS, id), clock.length) for id, clock in clocks.items()),
        companions=party(state),
        ending=over.title if over else None,
        times=tuple((clock.name, time) for id, clock in clocks.items() if (time := devices.clock(state, id))),
        hidden=tuple(hidden),
    )


def opinions(state: State) -> tuple[Opinion, ...]:
    found = (
        Opinion(names.name(state, id), standing.attitude_word(attitude))
        for id, attitude in state.rows(t.OPINIONS).items()
        if attitude is not None
    )
    return tuple(sorted(found, key=lambda opinion: opinion.name))
