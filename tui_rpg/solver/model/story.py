"""What follows of its own accord: the opening, deductions, events, clocks, quests and endings."""

from tui_rpg.english import fold
from tui_rpg.perception.recall import DEATH
from tui_rpg.solver.graph import ALWAYS, NEVER
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.world.fields import PLAYER, Match
from tui_rpg.world.story import Fact, Quest

_STALLING = 20


def add(b: Builder) -> None:
    definition, graph, claims = b.world.definition, b.graph, b.claims
    _opening(b)
    for id, fact in definition.facts.items():
        _fact(b, id, fact)
    for id, quest in definition.quests.items():
        _quest(b, id, quest)
    for id, event in definition.events.items():
        scripted = event.if_ is None and event.stalled is None
        due = NEVER if scripted else claims.of(event.if_)
        due = graph.by(WAIT, due, cost=_STALLING) if event.stalled else due
        fresh = ALWAYS if scripted or event.every else claims.false("happened", id)
        happens = graph.all(graph.any(due, graph.named("event", id)), fresh)
        claims.sets(happens, "happened", id)
        b.run(happens, event.do)
    claims.adds(graph.by(WAIT, cost=4), "time", "", 1)
    for id, clock in definition.clocks.items():
        claims.adds(graph.by(WAIT, claims.true("running", id), cost=0), "clock", id, 1)
        for mark, effects in (*clock.marks.items(), (clock.length, clock.full)):
            passed = graph.all(*(claims.test("clock", id, Match(low=mark), wanted) for wanted in (True, False)))
            b.run(passed, effects)
            if mark == clock.length:
                claims.sets(passed, "running", id, False)
    for id, ending in definition.endings.items():
        if ending.if_:
            claims.sets(claims.of(ending.if_), "ending", "", id)
    claims.sets(claims.test("health", "", Match(high=0)), "ending", "", DEATH)


def _opening(b: Builder) -> None:
    """Every draw and every character at once."""
    definition, claims, start = b.world.definition, b.claims, b.prologue
    for name, options in definition.draws.items():
        for value in options:
            claims.sets(start, "vars", name, value)
    for id, setting in b.world.settings.items():
        claims.sets(start, "state", id, setting)
    creation = definition.creation
    for kind, origins in (("race", creation.races), ("profession", creation.professions)) if creation else ():
        for id, origin in origins.items():
            claims.sets(start, kind, "", fold(id))
            claims.adds(start, "money", "", origin.money)
            b.teach(start, origin.knows)
            for thing in origin.things:
                b.put(start, thing, PLAYER)
    b.show(start, definition.intro)
    for id in b.world.background:
        b.show(start, definition.facts[id].text)
    b.run(start, definition.setup)


def _fact(b: Builder, id: str, fact: Fact) -> None:
    graph, claims, allowed = b.graph, b.claims, b.claims.of(fact.if_)
    if fact.clues:
        b.teach(graph.all(graph.some(fact.needs, (claims.true("knows", clue) for clue in fact.clues)), allowed), [id])
    for kind in ("knows", "sure") if fact.deduced_from else ():
        b.teach(graph.all(*(claims.true(kind, each) for each in fact.deduced_from), allowed), [id], kind == "sure")
    proofs = (
        *(claims.true("knows", each) for each in fact.disproved_by),
        *(claims.true("disproved", each) for each in fact.deduced_from),
    )
    undone = graph.all(claims.true("learned", id), graph.any(*proofs))
    for kind, value in (("disproved", True), ("knows", False), ("sure", False)):
        claims.sets(undone, kind, id, value)
    learning = b.once("learned", id)
    b.show(learning, fact.text)
    b.run(learning, fact.do)
    for entity in fact.about:
        claims.sets(learning, "heard", entity)
    for npc in fact.identifies:
        claims.sets(learning, "identified", npc)


def _quest(b: Builder, id: str, quest: Quest) -> None:
    graph, claims = b.graph, b.claims
    unstarted, offered, active = (claims.equals("quest", id, status) for status in ("unstarted", "offered", "active"))
    claims.sets(graph.all(graph.named("offer_quest", id), unstarted), "quest", id, "offered")
    begins = graph.any(
        b.prologue if quest.start else NEVER,
        graph.all(graph.named("start_quest", id), graph.any(unstarted, offered)),
        graph.all(offered, claims.of(quest.accept)) if quest.accept else NEVER,
        graph.by(Gambit("accept"), offered),
    )
    claims.sets(begins, "quest", id, "active")
    b.show(begins, quest.summary)
    fails = graph.any(graph.named("fail_quest", id), claims.of(quest.fails) if quest.fails else NEVER)
    fails = graph.all(fails, graph.any(offered, active))
    claims.sets(fails, "quest", id, "failed")
    b.run(fails, quest.failure)
    for place, stage in enumerate(quest.stages):
        claims.sets(begins, "stage", id, stage.id)
        current = claims.equals("stage", id, stage.id)
        b.show(begins, stage.text)
        done = []
        for number, objective in enumerate(stage.objectives):
            key = f"{id}/{place}/{number}"
            met = graph.all(current, claims.of(objective.done))
            claims.sets(met, "objective", key)
            b.show(graph.all(current, claims.of(objective.shown_if)), objective.text)
            b.run(graph.all(met, claims.false("objective", key)), objective.do)
            done += [claims.true("objective", key)] * (not objective.optional)
        begins = graph.all(current, *done)
        for number in range(len(stage.objectives)):
            claims.sets(begins, "objective", f"{id}/{place}/{number}", False)
        b.run(begins, stage.do)
    claims.sets(begins, "quest", id, "done")
    claims.sets(graph.any(begins, fails), "stage", id, "")
    b.run(begins, quest.reward)
    for following in quest.next:
        graph.lead(begins, graph.named("offer_quest", following))
