"""The actions that a line could be after, among those possible now, for a model to choose from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tui_rpg.english import singular
from tui_rpg.parser.nouns.index import FITS, ViewIndex
from tui_rpg.parser.reading import Context, Words
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.wordlists import AUXILIARIES, REMARKS, SMALL_WORDS
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Command, Intent, Speech
from tui_rpg.world.directions import direction

_MOST_THINGS = 10
_ALONE = {
    "look": "look around",
    "inventory": "check inventory",
    "search": "search the area",
    "listen": "listen",
    "hide": "hide",
    "wait": "wait",
    "go_back": "go back",
}
_WITH_ONE: dict[str, tuple[str, Callable[[EntityView], bool]]] = {
    "examine": ("examine", FITS["any"]),
    "take": ("take", FITS["takeable"]),
    "drop": ("drop", lambda e: e.holder == "player"),
    "open": ("open", FITS["openable"]),
    "close": ("close", FITS["closable"]),
    "unlock": ("unlock", lambda e: e.open is False and (bool(e.locked) or e.kind == "door")),
    "lock": ("lock", lambda e: e.kind == "door" and not e.locked),
    "look_in": ("look in", lambda e: e.kind == "container"),
    "read": ("read", lambda e: e.kind != "actor"),
    "eat": ("eat", FITS["edible"]),
    "drink": ("drink", FITS["drinkable"]),
    "wear": ("wear", FITS["wearable"]),
    "remove": ("remove", FITS["worn"]),
    "light": ("light", lambda e: e.lit is False),
    "extinguish": ("extinguish", lambda e: e.lit is True),
    "go": ("go through", lambda e: e.kind == "door"),
    "talk": ("talk to", FITS["person"]),
    "attack": ("attack", FITS["person"]),
    "buy": ("buy", FITS["for_sale"]),
}


@dataclass(frozen=True)
class Options:
    things: tuple[EntityView, ...]
    named: bool
    """The line names these things. Otherwise they are only what is at hand."""
    imperative: bool
    """The clause is a verb and its objects, so it is an attempt at something, not a remark."""
    commands: dict[str, Intent]
    """By the words that the model must answer with."""


def options(words: Words, line: str, scope: ViewIndex, context: Context, grammars: Mapping[str, Grammar]) -> Options:
    """A line that names things can only be about them, which keeps a model's guesses near the mark."""
    things = _named(words, scope, context)
    named = bool(things)
    if not named:
        telling = [e for e in scope.view.entities if e.edible or e.drinkable or e.lit is not None or e.worn is not None]
        things = [*telling, *scope.view.people]
    things = things[:_MOST_THINGS]
    found = dict(_about(things, line, named))
    ways = [way for way in scope.view.exits if way.id in map(direction, words) or _leads(way, words, scope)]
    for way in ways or (() if named else scope.view.exits):
        found[f"go {way.id}"] = Command("go", way.id)
    if not named:
        found |= {label: Command(verb) for verb, label in _ALONE.items()}
    return Options(
        tuple(things), named, _is_imperative(words), {label: c for label, c in found.items() if c.verb in grammars}
    )


def _is_imperative(words: Words) -> bool:
    if not words or lexicon.senses(words[0]).get("verb") != words[0] or REMARKS.at(words):
        return False
    return AUXILIARIES.isdisjoint(words) and not any(map(lexicon.is_participle, words))


def _leads(way: EntityView, words: Words, scope: ViewIndex) -> bool:
    return any(
        word not in SMALL_WORDS and (scope.way_to((word,)) is way or way in scope.with_word(word)) for word in words
    )


def _named(words: Words, scope: ViewIndex, context: Context) -> list[EntityView]:
    stems = {singular(word) for word in words if word not in SMALL_WORDS}
    shared = {e.id: scope.names[e.id].stems & stems for e in scope.view.entities}
    # `the iron key` does not also name the bone key.
    found = [
        entity
        for entity in scope.view.entities
        if shared[entity.id] and not any(shared[entity.id] < other for other in shared.values())
    ]
    meant = context.it[:1] if "it" in words else ()
    meant += context.people[:1] if {"him", "her"}.intersection(words) else ()
    return found + [e for e in scope.view.entities if e.id in meant and e not in found]


def _about(things: list[EntityView], line: str, named: bool) -> Iterator[tuple[str, Intent]]:
    for thing in things:
        for verb, (label, possible) in _WITH_ONE.items():
            if possible(thing) and (named or verb not in ("examine", "read", "take", "drop", "attack")):
                yield f"{label} {thing.name}", Command(verb, thing.id)
        if thing.kind == "actor" and named:
            yield f"ask {thing.name}", Speech("ask", thing.id, text=line)
        for other in things if named and thing.portable else ():
            if other.kind == "actor":
                yield f"give {thing.name} to {other.name}", Command("give", thing.id, other.id)
                yield f"show {thing.name} to {other.name}", Command("show", thing.id, other.id)
            elif other is not thing and FITS["holder"](other) and thing.holder != other.id:
                link = "in" if other.kind == "container" else "on"
                yield f"put {thing.name} {link} {other.name}", Command("put", thing.id, other.id)
            if other is not thing and other.open is False and "key" in thing.name:
                yield f"unlock {other.name} with {thing.name}", Command("unlock", other.id, thing.id)
