"""How the character comes to know things: by perceiving, being told, finding out and deducing."""

from collections.abc import Iterable

from tui_rpg import numerals
from tui_rpg.english import capital, stems, words
from tui_rpg.perception import names, scope, standing, traces, ways
from tui_rpg.perception.conditions import believes, holds, sure
from tui_rpg.perception.text import render
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.messages import Message

_RANK = {"rumored": 0, "known": 1, "witnessed": 2}
_NOTED = "Noted in your journal."
"""For a fact that has just been given word for word."""
_HEARSAY = 0.5


def observe(turn: Turn) -> None:
    """Takes note of all that the character perceives now."""
    state, here = turn.state, turn.state.here
    lit = scope.light(state) != "dark"
    if state.get(t.VISITED, here) != "lit":
        state.set(t.VISITED, here, "lit" if lit else "dark")
    bodies = dict.fromkeys(ways.in_scope(state))
    doors = ways.doors(state)
    for id, room in [row for row in state.rows(t.SEEN).items() if row[1] in (PLAYER, here)]:
        gone = room == PLAYER or (room == here and lit and id in turn.world.npcs)
        if gone and id not in bodies and not scope.carried(state, id):
            state.set(t.SEEN, id, "")
    for id in bodies:
        if id in doors:
            state.set(t.SEEN_OPEN, id, state.get(t.OPEN, id))
        if not (id in doors and state.get(t.SEEN, id)):
            state.set(t.SEEN, id, PLAYER if scope.carried(state, id) else here)
        if id in turn.world.things and state.get(t.WHERE, id) == PLAYER:
            state.set(t.HANDLED, id, True)
        if id in turn.world.npcs:
            state.set(t.OPINIONS, id, standing.manner(state, id) if not state.get(t.DEAD, id) else None)
        elif state.get(t.OPEN, id) and state.get(t.SEEN_LOCKED, id):
            state.set(t.SEEN_LOCKED, id, False)
    for way in ways.exits(state):
        if not state.get(t.WAYS, f"{here}/{way}"):
            state.set(t.WAYS, f"{here}/{way}", "seen")


def take_in(turn: Turn, messages: Iterable[Message]) -> None:
    """Notes the keywords in what was shown. An echo of the player's own words teaches nothing."""
    for message in messages:
        if not (message.payload and (message.payload.get("echo") or message.payload.get("quotes"))):
            note_words(turn, f"{message.speaker or ''} {traces.without_own_words(turn.state, message.content)}")


def note_words(turn: Turn, text: str) -> None:
    codes = numerals.codes(text) if turn.world.has_codes else ()
    for word in turn.world.keywords.intersection((*stems(text), *words(text), *codes)):
        turn.state.set(t.WORDS, word, True)


def progress(turn: Turn) -> None:
    turn.state.set(t.LAST_PROGRESS, "", turn.state.get(t.TICK))


def reveal(turn: Turn, id: str, stock: str = "") -> None:
    """Brings something out of hiding. `stock` is shown unless its author has words for the moment."""
    hidden = scope.concealment(turn.state, id)
    turn.state.set(t.REVEALED, id, True)
    if hidden:
        progress(turn)
        if stock:
            turn.say(turn.text(hidden.found) or stock, "discovery", kind="found")
        turn.run(hidden.do)


def identify(turn: Turn, npc: str) -> None:
    state = turn.state
    if names.guise(state, npc):
        before = names.the(state, npc)
        state.set(t.IDENTIFIED, npc, True)
        if state.get(t.SEEN, npc) is not None:
            turn.say(f"{capital(before)} is {names.the(state, npc)}.", "discovery", kind="identity")


def learn(turn: Turn, id: str, visibility: t.Certainty, method: t.Method, source: str | None = None) -> None:
    """Adds a fact to the journal, or makes the character surer of it, and draws what follows."""
    state, fact = turn.state, turn.world.facts[id]
    old = state.get(t.FACTS, id)
    sources = (source,) if source in turn.world.order and source else ()
    text = render(state, fact.text, 0)
    if old is None:
        confidence = _HEARSAY if visibility == "rumored" else 1.0
        order = 1 + max((each.order for each in state.rows(t.FACTS).values() if each), default=0)
        state.set(t.FACTS, id, t.Knowledge(visibility, method, sources, turn.number, order, confidence))
        label = "Deduced" if method == "deduced" else "Heard" if visibility == "rumored" else "Learned"
        if any(believes(state, proof) for proof in fact.disproved_by):
            _disprove(turn, id, "Heard, but you know better")
        elif not any(text in each.content for each in turn.messages):
            turn.say(f"{label}: {text}", "discovery", kind=label.lower())
        elif all(each.content != _NOTED for each in turn.messages):
            turn.say(_NOTED, "discovery", kind=label.lower())
        progress(turn)
    elif old.disproved:
        state.set(t.FACTS, id, old._replace(sources=tuple(dict.fromkeys((*old.sources, *sources)))))
        return
    elif _RANK[visibility] > _RANK[old.visibility]:
        state.set(t.FACTS, id, old._replace(visibility=visibility, confidence=1.0))
        if old.visibility == "rumored":
            turn.say(f"Confirmed: {text}", "discovery", kind="confirmed")
    elif sources and source not in old.sources:
        # Each new teller halves the doubt.
        state.set(t.FACTS, id, old._replace(sources=(*old.sources, *sources), confidence=(1 + old.confidence) / 2))
        return
    else:
        return
    if old is None:
        for entity in fact.about:
            if entity in turn.world.entities:
                state.set(t.HEARD_OF, entity, True)
        for npc in fact.identifies:
            identify(turn, npc)
        turn.run(fact.do)
    if believes(turn.state, id):
        for false in turn.world.disproves.get(id, ()):
            _disprove(turn, false)
        deduce(turn, turn.world.conclusions.get(id, ()))


def deduce(turn: Turn, conclusions: Iterable[str]) -> None:
    for id in conclusions:
        state, fact = turn.state, turn.world.facts[id]
        if sure(state, id) or not holds(state, fact.if_):
            continue
        if fact.clues and sum(believes(state, clue) for clue in fact.clues) >= fact.needs:
            learn(turn, id, "known", "deduced")
        elif fact.deduced_from and all(believes(state, premise) for premise in fact.deduced_from):
            certain = all(sure(state, premise) for premise in fact.deduced_from)
            learn(turn, id, "known" if certain else "rumored", "deduced")


def _disprove(turn: Turn, id: str, label: str = "Not true after all") -> None:
    """A conclusion falls with a rumour that it rested on."""
    knowledge = turn.state.get(t.FACTS, id)
    if knowledge is None or knowledge.disproved:
        return
    turn.state.set(t.FACTS, id, knowledge._replace(disproved=True, confidence=0.0))
    turn.say(f"{label}: {render(turn.state, turn.world.facts[id].text, 0)}", "discovery", kind="disproved")
    liar = next((source for source in knowledge.sources if source in turn.world.npcs), None)
    if liar and not turn.count(t.LIES_CAUGHT):
        turn.say(f"You could confront {names.the(turn.state, liar)} with that.", "system")
    for conclusion in turn.world.conclusions.get(id, ()):
        if id in turn.world.facts[conclusion].deduced_from and not sure(turn.state, conclusion):
            _disprove(turn, conclusion)


def teach(turn: Turn, npc: str, facts: Iterable[str]) -> None:
    turn.state.set(t.NPC_FACTS, npc, tuple(dict.fromkeys((*turn.state.get(t.NPC_FACTS, npc), *facts))))
