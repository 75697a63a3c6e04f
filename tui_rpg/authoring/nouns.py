"""Finds the things that a room's description mentions and that the player can't examine."""

from collections.abc import Iterable, Iterator

from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.english import series, singular, stems
from tui_rpg.parser.reading import Context
from tui_rpg.perception import serializer
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.storyteller.truth import lexicon, tagging
from tui_rpg.world import tables as t
from tui_rpg.world.entities import Entity
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.minds import Guise, Npc
from tui_rpg.world.script import Effect, Passage
from tui_rpg.world.source import Key
from tui_rpg.world.state import State
from tui_rpg.world.world import World, grouped

_CONCRETE = 4
"""In ninths of a noun's use."""
_FIGURES = lexicon.wordset("like as than if though unlike whether could would might should")
_SENSES = lexicon.wordset("smell scent reek stink whiff sound taste size colour color shape memory idea kind sort")
_FURNISHINGS = lexicon.wordset(
    "table chair seat bench tapestry curtain plaque arch gutter poster sign map picture photograph case pillar column "
    "altar throne well fire path hole ladder pipe screen panel terminal counter grave book letter bell"
)
"""Objects in a story, though a dictionary's counts say that they are mostly something else."""
_VAGUE = lexicon.wordset(
    "thing object stuff way side end top bottom edge corner middle centre center front back rest part piece bit "
    "place spot row line pair lot air light sun sky world floor ground ceiling wall step foot yard inch mile"
)


def check(outline: Outline, loop: TurnLoop) -> Iterator[Finding]:
    world = outline.world
    moves = [(holder, id) for effect in outline.every(Effect) for id, holder in effect.value.move.items()]
    moves += [(room, id) for effect in outline.every(Effect) for id, room in effect.value.send.items()]
    moves += [(stop.room, id) for id, npc in world.npcs.items() for stop in npc.schedule]
    visitors = grouped((holder, id) for holder, id in moves if id != PLAYER)
    places = {stem for room in world.rooms.values() for name in (room.name, *room.aliases) for stem in stems(name)}
    for id, room in world.rooms.items():
        present = _present(world, id, visitors)
        named = {stem for each in (room, *map(world.bodies.__getitem__, present)) for stem in _names(each)}
        named.update(
            stem for exit in room.exits.values() for n in (exit.name or "", *exit.aliases) for stem in stems(n)
        )
        texts: list[tuple[Key, tuple[Passage, ...]]] = [(("rooms", id, "description"), room.description)]
        texts += [(("rooms", id, "states", name, "description"), v.description) for name, v in room.states.items()]
        for key, text in texts:
            for place, passage in enumerate(text):
                nouns = [noun for noun in _concrete(passage.text) if singular(noun) not in named]
                nouns = [n for n in nouns if singular(n) not in places and not _examinable(world, loop, id, n)]
                named.update(map(singular, nouns))
                if nouns:
                    listed = series(repr(noun) for noun in dict.fromkeys(nouns))
                    advice = "add to the room's `details`, or to the `aliases` of what is meant"
                    yield Finding((*key, place), f"{listed} can't be examined; {advice}")


def _present(world: World, room: str, visitors: dict[str, tuple[str, ...]]) -> set[str]:
    """All that may at some time be in the room, unless the player brings it."""
    found: set[str] = set()
    doors = [exit.door for exit in world.rooms[room].exits.values() if exit.door]
    holders = [room, *doors]
    found.update(doors)
    while holders:
        holder = holders.pop()
        fresh = {*world.contents.get(holder, ()), *visitors.get(holder, ())} - found
        found |= fresh
        holders += fresh
    return found


def _names(entity: Entity | Guise) -> Iterable[str]:
    yield from (stem for name in (entity.name, *entity.aliases, *entity.details) for stem in stems(name))
    if isinstance(entity, Npc) and entity.guise:
        yield from _names(entity.guise)


def _concrete(text: str) -> Iterator[str]:
    """The head of each noun phrase that says an object is there: not a likeness, a smell or something missing."""
    sentence = tagging.parse(PLACEHOLDER.sub("it", text))
    figurative = False
    for index, word in enumerate(sentence.words):
        figurative = word.text in _FIGURES or word.text in tagging.NEGATIONS or (figurative and word.tag != "STOP")
        figurative = figurative or (word.lemma in _SENSES and sentence.at(index + 1).text == "of")
        if figurative or word.tag not in tagging.NOUNS or word.capital or word.lemma in _VAGUE:
            continue
        following, start = sentence.at(index + 1), sentence.phrase_start(index)
        if following.tag in (*tagging.NOUNS, "POSS") or sentence.at(start - 1).text == "for":
            continue
        if sentence.at(start - 1).text == "of":  # a portrait of a dog is no dog
            continue
        counted = any(each.tag in ("DET", "NUM") for each in sentence.words[max(start - 1, 0) : index])
        kinds = lexicon.entry(word.lemma).noun
        concrete = word.lemma in _FURNISHINGS or kinds.get("thing", 0) + kinds.get("creature", 0) >= _CONCRETE
        if concrete and (counted or word.tag == "NS"):
            yield word.text


def _examinable(world: World, loop: TurnLoop, room: str, noun: str) -> bool:
    """The parser has the last word, since it also knows that stairs go up and that a lid belongs to a box."""
    state = State(world, 0)
    state.set(t.WHERE, PLAYER, room)
    return bool(loop.parser.read(f"examine {noun}", serializer.view(state), Context()).intents)
