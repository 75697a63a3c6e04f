"""What can be got out of people: by asking, by talking them round, and by force."""

from tui_rpg.english import stems
from tui_rpg.solver.graph import ALWAYS, Node
from tui_rpg.solver.model.actions import Actions
from tui_rpg.solver.model.builder import Builder
from tui_rpg.solver.moves import WAIT, Gambit
from tui_rpg.world.fields import PLAYER, Match
from tui_rpg.world.minds import Mind, Npc, Tool
from tui_rpg.world.talk import Stake, Topic

_PLOY = 5
_VIOLENCE = 16
_TYPICAL = {"talk": "talk", "move": "leave", "gesture": "wave", "trade": "haggle", "use_item": "use"}
"""A verb of each type of action that is not itself a verb."""


def add(b: Builder, actions: Actions) -> None:
    for id, npc in b.world.npcs.items():
        listening = b.graph.all(b.sighted(id), b.awake(id))
        _presence(b, id, npc)
        _persuading(b, actions, id, npc, listening)
        for topic in b.world.topics(id):
            _topic(b, actions, id, topic, listening)
        for stake in npc.stakes:
            _stake(b, actions, id, stake, listening)
    for id, mind in b.world.minds.items():
        _reactions(b, id, mind)
        for tool in mind.tools:
            _tool(b, b.graph.somehow(b.with_model, b.claims.of(tool.if_)), tool)


def _presence(b: Builder, id: str, npc: Npc) -> None:
    graph, claims = b.graph, b.claims
    graph.lead(b.near(id), b.access(id))
    for stop in npc.schedule:
        b.put(graph.by(WAIT, cost=4), id, stop.room)
    if npc.schedule or npc.reports_to:  # they may be met on their way
        graph.lead(graph.somehow(), b.placed(id))
    for verb, deed in (("curse", "rudeness"), ("attack", "attack")):
        done = graph.by(Gambit(verb, id), b.near(id), claims.false("heard_of", f"{id}/{deed}"), cost=_VIOLENCE)
        claims.sets(done, "did", deed)
        claims.sets(done, "heard_of", f"{id}/{deed}")
        for kind, subject in (("reputation", ""), ("attitude", id)):
            claims.adds(done, kind, subject, -1)
    if npc.health:
        beaten = graph.by(Gambit("attack", id, dogged=True), b.near(id), claims.false("dead", id), cost=_VIOLENCE)
        b.run(beaten, npc.defeated)
        if not npc.defeated:
            claims.sets(beaten, "dead", id)


def _persuading(b: Builder, actions: Actions, id: str, npc: Npc, listening: Node) -> None:
    graph, claims = b.graph, b.claims
    greeted = actions.does(Gambit("talk", id), listening)
    b.show(greeted, npc.greeting)
    if npc.guise and npc.guise.introduces:
        claims.sets(greeted, "identified", id)
    claims.sets(graph.by(Gambit("wake", id), b.near(id), cost=_PLOY), "behaviour", id, "normal")
    for verb, order in (("follow", "follow me"), ("stay", "wait here")):
        claims.sets(graph.by(Gambit("order", actor=id, forms=(order,)), listening, cost=_PLOY), "behaviour", id, verb)
    for verb in ("flatter", "plead", "bluff", "threaten"):
        won = graph.by(Gambit(verb, id), listening, cost=_PLOY * (2 if verb == "threaten" else 1))
        claims.adds(won, "obliges", id, 1)
        if verb == "flatter":
            claims.adds(won, "attitude", id, 1)


def _topic(b: Builder, actions: Actions, npc: str, topic: Topic, listening: Node) -> None:
    graph, claims, key = b.graph, b.claims, f"{npc}/{topic.id}"
    lies = [id for id in topic.reveals if topic.confronted]
    if not (topic.reveals or topic.do or topic.confronted or any(b.passwords_in(each.text) for each in topic.says)):
        return
    phrases = (*topic.about[:2], *filter(None, [topic.label]), *topic.about[2:])
    asked = actions.does(
        Gambit("ask", npc, words=phrases or topic.asks),
        listening,
        claims.of(topic.if_),
        *(claims.true("learned", id) for id in topic.needs),
        ALWAYS if topic.min_attitude is None else claims.test("obliges", npc, Match(low=topic.min_attitude)),
        graph.any(*(_nameable(b, topic, phrase) for phrase in topic.about)) if topic.about else ALWAYS,
    )
    b.answer(asked, topic, claims.false("asked", key) if topic.do else ALWAYS)
    claims.sets(asked, "asked", key)
    if topic.confronted:
        caught = graph.any(*(claims.true("disproved", id) for id in lies))
        confronted = actions.does(Gambit("confront", npc), listening, claims.true("asked", key), caught)
        b.answer(confronted, topic.confronted, claims.false("confronted", key))
        claims.sets(confronted, "confronted", key)


def _nameable(b: Builder, topic: Topic, phrase: str) -> Node:
    """A name raises a topic only once the character has come across it."""
    world, claims = b.world, b.claims
    bearers = world.named.get(stems(phrase)) or (world.sorts.get(stems(phrase), ()) if topic.reveals else ())
    if not bearers:
        return ALWAYS
    known = (claims.true(kind, id) for id in bearers for kind in ("seen", "heard"))
    return b.graph.any(claims.true("met", phrase), *known)


def _stake(b: Builder, actions: Actions, npc: str, stake: Stake, listening: Node) -> None:
    graph, tries = b.graph, list[Node]()
    for name in stake.on:
        move = Gambit("apologize" if name == "apologise" else name, npc, amount=stake.price * (name == "bribe"))
        if name == "promise":
            move = Gambit(name, npc, words=("I will make it up to you",))
        afforded = b.claims.test("money", "", Match(low=move.amount)) if move.amount else ALWAYS
        tries.append(actions.does(move, listening, b.claims.of(stake.if_), afforded, cost=_PLOY))
    tried = graph.any(*tries)
    b.answer(tried, stake.won)
    b.answer(graph.unlikely(tried, _PLOY), stake.lost)
    if stake.exposed:
        b.claims.sets(tried, "bluffed", key := f"{npc}/bluff/{stake.id}")
        b.answer(graph.somehow(b.claims.true("bluffed", key), b.claims.of(stake.exposed.if_)), stake.exposed)


def _reactions(b: Builder, id: str, mind: Mind) -> None:
    graph = b.graph
    watched = graph.any(*(b.claims.true("at", room) for room in b.world.monitors.get(id, ())))
    noticed = b.near(id) if id in b.world.npcs else watched
    for reaction in mind.reactions:
        due = b.claims.of(reaction.if_)
        verbs = [name for name in (_TYPICAL.get(kind, kind) for kind in reaction.on or ("talk",)) if name in b.verbs]
        aimed = {name: id in b.world.npcs and b.verbs[name].grammar.target == "person" for name in verbs}
        moves = (Gambit(name, id * aimed[name], words=("hello",) * (name == "say"), dogged=True) for name in verbs)
        tries = [
            graph.by(move, noticed, due, cost=_VIOLENCE if b.verbs[move.verb].provokes else _PLOY) for move in moves
        ]
        reacts = graph.any(*tries, graph.somehow(due))
        b.show(reacts, (*reaction.says, *reaction.line))
        b.run(reacts, reaction.do)


def _tool(b: Builder, used: Node, tool: Tool) -> None:
    if tool.quest:
        b.graph.lead(used, b.graph.named("offer_quest", tool.quest))
    if tool.event:
        b.graph.lead(used, b.graph.named("event", tool.event))
    if tool.thing:
        b.put(used, tool.thing, PLAYER)
    if tool.door:
        for kind, value in (("open", True), ("locked", False), ("revealed", True)):
            b.claims.sets(used, kind, tool.door, value)
