"""Writes cards and lore as entries of the world format."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import Any, Literal, get_args

from tui_rpg.authoring.importing.cards import CHAR, USER, Card, Lore, SampleDialogue
from tui_rpg.authoring.importing.prose import cut
from tui_rpg.english import STOP_WORDS, mentions, slug, stems, words
from tui_rpg.parser.speech import kinds
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.reader.examples import Examples
from tui_rpg.speech import library
from tui_rpg.storyteller.truth import tagging
from tui_rpg.world.fields import ANY, NOWHERE, PLAYER
from tui_rpg.world.talk import Move
from tui_rpg.world.world import World

Data = dict[str, Any]
_LONGEST_ID, _LONGEST_QUESTION = 40, 200
_MOST_LABELS = 50
_CLEAR_LEAD = 0.02
"""Where no voice is this much nearer a persona than the next, the plain one does least harm."""
Role = Literal["resident", "willing", "companion"]
"""A companion follows from the start, and someone willing once they are asked to."""
_ROLES: dict[Role, Data] = {
    "resident": {},
    "willing": {"attitude": 3},
    "companion": {"attitude": 3, "behaviour": "follow"},
}
_SMALL_TALK = ("chat", "greet", "farewell", "thank", "agree", "decline", "identity", "insult", "flatter")
"""Acts whose answer fits any line of the same kind."""


def unused(wanted: str, taken: Collection[str]) -> str:
    options = (wanted if number == 1 else f"{wanted}_{number}" for number in count(1))
    return next(each for each in options if each not in taken)


class Casting:
    """Gathers what is to be added to a world. `data` is a further file for it, and clashes with nothing there."""

    def __init__(self, world: World) -> None:
        self.data: Data = {}
        self._world = world
        self._ids = {PLAYER, NOWHERE, ANY, *world.order}
        self._brace = unused("brace", world.definition.vars.keys() | world.definition.draws.keys())

    def character(self, card: Card, room: str, role: Role = "resident", lore: Sequence[Lore] = ()) -> str:
        """Returns their id. `lore` is what they know besides their own."""
        self._ids.add(id := unused(slug(card.name)[:_LONGEST_ID] or "character", self._ids))
        lines: dict[str, list[str]] = {"greeting": list(map(self._text, card.greetings[1:]))}
        replies: dict[str, list[str]] = {}
        for exchange in card.exchanges:
            keys = _kinds(exchange)
            for key in keys:
                lines.setdefault(key, []).append(self._text(exchange.reply))
            if not keys:
                replies.setdefault(self._question(exchange.heard), []).append(self._text(exchange.reply))
        topics = [_answer(heard, says, card.name) for heard, says in replies.items()]
        known = dict.fromkeys((*card.lore, *lore) if card.speaks else ())
        topics += [self._topic(each, card.name, place < _MOST_LABELS) for place, each in enumerate(known)]
        npc = {
            "name": card.name,
            "aliases": list(card.aliases),
            "article": "none",
            "pronoun": card.pronoun,
            "location": room,
            "conspicuous": self._world.rooms[room].crowd,
            "persona": _no_list(self._unfilled(card.persona)),
            "description": self._text(card.description),
            "greeting": [self._text(each) for each in card.greetings[: 1 if card.speaks else None]],
            "topics": topics,
        }
        extras = _ROLES[role] | ({} if card.speaks else {"speaks": False})
        self.data.setdefault("npcs", {})[id] = _filled_in(npc) | extras
        if card.speaks:
            self.data.setdefault("banks", {})[id] = _filled_in({"voice": _voice(card), "lines": _filled_in(lines)})
        return id

    def teach(self, lore: Iterable[Lore]) -> tuple[list[str], int]:
        """Lets those who are in the world already answer. Returns who they are, and how many entries none could take.

        Their own entries can't be added to from another file, so this takes rules. A rule comes before a topic,
        so it gets no word that the story already answers to.
        """
        world = self._world
        names = [each for entity in world.entities.values() for each in (entity.name, *entity.aliases)]
        names += [alias for fact in world.facts.values() for alias in fact.aliases]
        tellers: dict[str, None] = {}
        spoken_for = {id: _vocabulary(world, id, names) for id, npc in world.npcs.items() if npc.speaks}
        untold = 0
        for entry in _specific_first(list(lore)):
            free = {
                id: [key for key in entry.keys if not used.issuperset(stems(key))] for id, used in spoken_for.items()
            }
            untold += not any(free.values())
            for id in filter(free.__getitem__, free):
                tellers[id] = None
                npc = world.npcs[id]
                says = self._text(entry.text.replace(CHAR, (npc.guise or npc).name))
                rule = {"on": "ask", "target": id, "words": free[id], "guessable": True, "do": {"say": {id: says}}}
                self.data.setdefault("rules", []).append(rule | {"if": _can_answer(id)})
        return list(tellers), untold

    def _topic(self, lore: Lore, name: str, labelled: bool) -> Data:
        topic = {
            "about": list(lore.keys),
            "label": lore.title if labelled else "",
            "asks": [self._question(each.replace(CHAR, name)) for each in lore.asks],
            "says": self._text(lore.text.replace(CHAR, name)),
        }
        return _filled_in(topic)

    def _question(self, text: str) -> str:
        return cut(self._unfilled(text), _LONGEST_QUESTION)

    def _unfilled(self, text: str) -> str:
        """For where the format has no placeholders."""
        return text.replace(USER, self._world.definition.player.name)

    def _text(self, text: str) -> str:
        """The format has no escape for `{lamp}`, but a brace that comes from a variable opens nothing."""
        pieces = text.split(USER)
        if any(map(PLACEHOLDER.search, pieces)):
            self.data.setdefault("vars", {})[self._brace] = "{"
        escaped = (PLACEHOLDER.sub(lambda found: f"{{vars.{self._brace}}}{found[0][1:]}", each) for each in pieces)
        return _no_list(f"{{{PLAYER}}}".join(escaped))


def _no_list(text: str) -> str:
    """The loader takes text that starts like a YAML list for an author's slip, unless a space comes first."""
    return f" {text}" if text.startswith("- ") else text


def _filled_in(entry: Data) -> Data:
    return {key: value for key, value in entry.items() if value}


def _voice(card: Card) -> str:
    best, second = Examples(library.personas()).nearest(card.persona, 2)
    return best.label if card.persona and best.score - second.score >= _CLEAR_LEAD else library.DEFAULT_VOICE


def _kinds(exchange: SampleDialogue) -> tuple[str, ...]:
    """Where in a bank the reply belongs. Nowhere, if it answers only those very words."""
    best = kinds.ranked(cut(exchange.heard or exchange.reply, _LONGEST_QUESTION), {})[0]
    act = best.kind.act
    if not words(exchange.heard):
        return (best.name,) if act in ("greet", "farewell") and best.odds >= kinds.PROBABLE else ("any_news",)
    particular = any(_subjects(cut(exchange.heard, _LONGEST_QUESTION)))
    if best.kind.subject or best.odds < (kinds.SURE if particular else kinds.PROBABLE):
        return ()
    if act in _SMALL_TALK or best.name.startswith("your_"):
        return (best.name, f"{act}_won") if act in get_args(Move) else (best.name,)
    return ()


def _answer(heard: str, says: list[str], name: str) -> Data:
    about = (*(each for each in _subjects(heard) if not mentions(name, each)), heard.lower())
    return {"about": list(dict.fromkeys(each[:_LONGEST_QUESTION] for each in about)), "asks": [heard], "says": says}


def _subjects(line: str) -> Iterator[str]:
    """Its runs of nouns: `computer hardware`."""
    for is_noun, run in groupby(tagging.parse(line).words, lambda word: word.tag in tagging.NOUNS):
        if is_noun and not STOP_WORDS.issuperset(phrase := [word.text for word in run]):
            yield " ".join(phrase)


def _vocabulary(world: World, npc: str, names: Iterable[str]) -> frozenset[str]:
    """The stems that mean something already when they are put to this character."""
    phrases = [each for topic in world.topics(npc) for each in (*topic.about, topic.label or "")]
    phrases += [each for rule in world.rules if npc in rule.target or not rule.target for each in rule.words]
    return frozenset(stem for phrase in (*names, *phrases) for stem in stems(phrase))


def _specific_first(lore: list[Lore]) -> list[Lore]:
    """The first rule that matches runs, so `leather armor` must come after `studded leather armor`."""
    return sorted(lore, key=lambda each: -min(len(stems(key)) for key in each.keys))


def _can_answer(npc: str) -> Data:
    return {"here": npc, "not": [{"behaviour": {npc: "asleep"}}]}
