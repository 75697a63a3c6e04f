"""Settles what a parse leaves loose: an object that only says `here`, a way in, a part that stands for its whole."""

from dataclasses import replace

from tui_rpg import english
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.nouns.index import OPENINGS
from tui_rpg.parser.nouns.phrases import NounPhrase, determined, incidental
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import Grammar, Grammars

_THROUGH = ("in", "inside", "indoors", "through", "out", "outside", "enter")


def simplified(parse: Parse, nouns: NounResolver, grammars: Grammars) -> Parse:
    grammar, target, room = parse.grammar, parse.target, nouns.view.room.id
    if "looking" in grammar.roles:
        if grammar.target == "holder" and target and target.status == "scenery":
            return _with_wholes(parse)  # `look in the beak` of a statue
        if not (target and target.ids == (room,) and (survey := grammars.first("looking", "surveying"))):
            return parse
        return replace(_as(parse, survey), target=None)
    exploring = grammar.target == "place" and parse.tokens[0].word in ("explore", "check")
    if exploring and target and target.ids == (room,) and (search := grammars.first("seeking")):
        return replace(_as(parse, search), target=None)
    if _is_passed_through(parse, nouns) and (going := grammars.first("travel", "entering")):
        parse, grammar = _as(parse, going), going
    if "entering" in grammar.roles and (way := _way_in(parse, nouns) or _way_through(target, nouns)):
        return replace(parse, fit=replace(parse.fit, lacking=None), target=way, doubtful=parse.doubtful or way.doubtful)
    if "entering" in grammar.roles and _passes(parse, nouns) and (onward := grammars.get("go_on")):
        return _as(parse, onward)
    if target and target.phrase == ("all",) and "wary" in grammar.roles and grammar.stands_alone:
        return replace(parse, target=None)  # to search everything is to search the place, once
    if target and "pursuing" in grammar.roles and target.status in ("vague", "scenery"):
        return replace(parse, target=None)
    parse = _with_wholes(parse)
    if (target := parse.target) and grammar.stands_alone and "travel" not in grammar.roles and not grammar.grave:
        vague = target.status == "unknown" and ("surveying" in grammar.roles or incidental(target.phrase))
        if vague or target.status == "scenery" or target.ids == (room,):
            return replace(parse, target=None)
    return parse


def _as(parse: Parse, grammar: Grammar) -> Parse:
    return replace(parse, fit=replace(parse.fit, form=replace(parse.fit.form, grammar=grammar)))


def _is_passed_through(parse: Parse, nouns: NounResolver) -> bool:
    """To go through a drawer is to search it, but not to go through a hatch."""
    thing = nouns.view.by_id.get(parse.target.ids[0]) if parse.target and parse.clean else None
    return parse.tokens[0].word == "go" and "wary" in parse.grammar.roles and bool(thing and _is_an_opening(thing))


def _passes(parse: Parse, nouns: NounResolver) -> bool:
    """`dash past the statue` goes on beyond it."""
    thing = nouns.view.by_id.get(parse.target.ids[0]) if parse.target and parse.clean else None
    return thing is not None and thing.kind == "scenery" and any(token.word == "past" for token in parse.tokens)


def _with_wholes(parse: Parse) -> Parse:
    """`break the bolt` is done to the safe whose description has one. To part with the whole takes a `yes`."""
    grammar = parse.grammar

    def whole(noun: NounPhrase | None) -> NounPhrase | None:
        if not (noun and noun.status == "scenery" and noun.ids):
            return noun
        return replace(noun, status="found" if len(noun.ids) == 1 else "ambiguous", part=True)

    target = whole(parse.target)
    parting = "costly" in grammar.roles or "travel" in grammar.roles or (grammar.grave and grammar.target != "any")
    doubtful = parse.doubtful or bool(
        parting and target and target.part and grammar.target not in ("person", "lockable")
    )
    return replace(parse, target=target, second=whole(parse.second), doubtful=doubtful)


def _way_in(parse: Parse, nouns: NounResolver) -> NounPhrase | None:
    """`go in` or `step outside`, where no way has that name."""
    view, word = nouns.view, parse.tokens[-1].word
    if word not in _THROUGH or (parse.target and parse.target.ids[:1] and parse.target.ids[0] in view.by_id):
        return None
    if "in" in view.by_id:
        return None
    phrase, inward = (word,), not word.startswith("out")
    if pinned := dict(nouns.pins).get(phrase):
        return NounPhrase("found", phrase, pinned[:1])
    doors = [e for e in view.entities if e.kind == "door" and e.direction]
    if meant := [door for door in doors if door.id in nouns.context.it] or (doors if len(doors) == 1 else ()):
        sure = meant[0].open or meant[0].id in nouns.context.it or len(view.exits) == 1
        return NounPhrase("found", phrase, (meant[0].id,), doubtful=not sure)
    if not inward:
        return None
    noticed = [view.by_id[key] for key in nouns.context.it[:1] if key in view.by_id and not view.by_id[key].portable]
    if noticed and noticed[0].kind != "actor" and not nouns.context.age:
        way = nouns.scope.way_to(english.words(noticed[0].name)[-1:]) or noticed[0]
        return NounPhrase("found", phrase, (way.id,), guessed=True)
    ways = [way for way in view.exits if way.id != "out"]
    ways = [way for way in ways if way.door] or nouns.scope.entrances(ways) or ways
    ways = [way for way in ways if not way.leads_to] or ways
    if len(ways) == 1:
        return NounPhrase("found", phrase, (ways[0].id,), doubtful=len(view.exits) > 1, guessed=True)
    return NounPhrase("ambiguous", phrase, tuple(way.id for way in ways)) if ways else None


def _is_an_opening(entity: EntityView) -> bool:
    return entity.kind in ("scenery", "detail") and not OPENINGS.isdisjoint(english.words(entity.name)[-1:])


def _way_through(noun: NounPhrase | None, nouns: NounResolver) -> NounPhrase | None:
    """The exit that a gap, gate or arch is, going by the room's description."""
    entity = nouns.view.by_id.get(noun.ids[0]) if noun and noun.status == "found" else None
    if noun is None or entity is None or not (entity.kind == "detail" or _is_an_opening(entity)):
        return None
    names = (determined(noun.phrase), *map(english.words, (entity.name, *entity.aliases)))
    ways = (way for name in names if name and (way := nouns.scope.way_to(name)))
    return next((NounPhrase("found", noun.phrase, (way.id,)) for way in ways), None)
