"""Puts a deed plainly: without what only leads up to it, and with the verb that a second leg leaves out."""

import re

from tui_rpg.english import singular
from tui_rpg.parser.clauses.matching import Parse, way_in
from tui_rpg.parser.commands.own_deed import OwnDeed
from tui_rpg.parser.commands.routes import is_motion, route
from tui_rpg.parser.nouns.index import OPENINGS
from tui_rpg.parser.nouns.phrases import Need, determined
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, typed, words_of
from tui_rpg.parser.words.wordlists import PARTICLES, PREPOSITIONS, SMALL_WORDS, STAIRS, listed
from tui_rpg.world import matter

_POSTURE = re.compile(
    r"(lie|lay|get|drop|sink|hunker|go) (down|flat|low|down low)"
    r"( (on|onto|to) (my (\w+ and )?\w+|all fours|one knee|the (floor|ground)))?|(get|drop) (on|onto|to) all fours"
)
_COURTESY = re.compile(
    r"(make|offer|give|mutter|murmur) (my|our|some|an) (excuses?|apolog(y|ies)|farewells?|goodbyes?)( to .+)?"
    r"|excuse (myself|ourselves)|take (my|our) leave( of .+)?|(bid|wish) .+ (good \w+|goodbye|goodnight|farewell)"
    r"|(gather|summon|pluck up|screw up|collect) (my |some )?(courage|nerve|wits|thoughts)|waste no time"
    r"|keep my \w+ (up|down|low|on)"
)
_TIDYING = re.compile(
    r"(close|shut|lock) (?P<door>the door)( behind me)?"
    r"|(light|finish|stub out) (?P<habit>(a|my) (cigarette|pipe|drink|tea))"
    r"|(adjust|straighten) my \w+|leave .+ (where (it is|they are)|alone)"
)
_GLANCE = re.compile(r"(have|take) (a|another|one) (\w+ ){0,2}?(look|peek|peep|glance|wander|stroll) ")
_READYING = listed("smooth flatten straighten uncrumple uncrease spread unfurl tilt angle")
_RAISING = listed("lift take move slide pull push shift remove")
_ONWARD = listed("to into through out up down back along across over inside toward")
_GOING_THROUGH = listed("in inside through out outside enter")
_LOOKING = listed("look peer peek check glance search feel")
_SIFTING = listed("dig sort paw pick delve burrow scrabble ferret rootle rake trawl")


def paraphrase(deed: OwnDeed) -> str | None:
    """A plainer line, if there is one. Each is a step nearer the plainest, so asking again comes to an end."""
    trimming = (_without_emphasis, _without_light_verb, _without_lead_up, _without_leaving, _without_reason)
    for reword in (
        *trimming,
        _without_readying,
        _with_second_verb,
        _through,
        _by_the_stairs,
        _sifted,
        _sought,
        _peeped,
        _visited,
    ):
        if (line := reword(deed)) and not deed.has_own_verb:
            return line
    return None


def _next(deed: OwnDeed) -> tuple[Tokens, Parse | None]:
    clause = deed.stages.first_clause(deed.rest)[0] if deed.rest and deed.joint in ("and", ",", "then") else ()
    return clause, deed.stages.verbs.best(clause) if clause else None


def _without_emphasis(deed: OwnDeed) -> str | None:
    """`I search the cart myself`."""
    words = deed.words
    start = len(words) - 1 - (words[-2:-1] == ("by",))
    if words[-1] not in ("myself", "ourselves") or start < 2:
        return None
    if words[start - 1] in SMALL_WORDS and words[start - 1] not in ("it", "them", "him", "her"):
        return None
    return deed.spliced(deed.clause[start].start, deed.clause[-1].end)


def _without_light_verb(deed: OwnDeed) -> str | None:
    """`I have a good look round the hall`, which would otherwise pass for a remark."""
    said = _GLANCE.match(" ".join(deed.words))
    if not (said and deed.is_narrated):
        return None
    last = deed.clause[said[0].count(" ") - 1]
    roaming = last.word in ("wander", "stroll")
    if roaming and deed.words[said[0].count(" ")] not in ("round", "around", "about"):
        return None
    return deed.spliced(deed.clause[0].start, last.end, "look")


def _sought(deed: OwnDeed) -> str | None:
    """`examine the floor for prints` and `look for the will`, which has only been heard of, are searches."""
    words, nouns = deed.words, deed.stages.nouns
    if words[0] not in (*_LOOKING, "hunt", "examine", "inspect", "study") or "for" not in words[1:-1]:
        return None
    at = words.index("for")
    wanted = nouns.resolve(words[at + 1 :], Need(anywhere=True)).ids
    rumoured = any(
        each.id in wanted and each.kind in ("item", "container") and not each.room for each in nouns.view.known
    )
    if (at == 1 and rumoured and wanted[0] not in nouns.view.by_id) or (
        words[at - 1] in ("floor", "ground") and not nouns.resolve(words[at - 1 : at], Need()).ids
    ):
        return deed.spliced(deed.clause[0].start, deed.clause[-1].end, "search")
    return None


def _peeped(deed: OwnDeed) -> str | None:
    """`peek into the room to the north`, `see what is to the west`."""
    words = deed.words
    ways = [way for word in words[2:] if len(word) > 3 and (way := way_in((word,))) in deed.stages.scope.view.by_id]
    plain = all(word in SMALL_WORDS or word in ("room", "lies") or way_in((word,)) for word in words[1:])
    if words[0] not in (*_LOOKING, "see") or words[0] in ("search", "feel") or len(ways) != 1 or not plain:
        return None
    verb = "go" if "go" in deed.peel or ("us" in deed.peel and "what" in words) else "look"
    return deed.spliced(deed.clause[0].start, deed.clause[-1].end, f"{verb} {ways[0]}")


def _visited(deed: OwnDeed) -> str | None:
    """`let us go and look at the hall`, which is elsewhere."""
    if "go" not in deed.peel or not deed.is_narrated or deed.words[:2] not in (("look", "at"), ("look", "in")):
        return None
    view, noun = deed.stages.scope.view, deed.stages.nouns.resolve(deed.words[2:], Need())
    if noun.status != "absent" or not any(each.id in noun.ids and each.kind == "room" for each in view.known):
        return None
    return deed.spliced(0, deed.clause[1].end, "go to")


def _with_second_verb(deed: OwnDeed) -> str | None:
    """`go to the yard and into the barn`, `look in the chest and behind it`."""
    verb = deed.words[0]
    tokens = (*deed.clause, *deed.rest[:1])
    words = words_of(tokens)
    onward = len(words) > 2 and (words[1] in PARTICLES or bool(PREPOSITIONS.at(words, 1) or way_in(words[1:2])))
    going = is_motion(verb) and (verb in ("leave", "cross", "enter") or (onward and verb not in ("take", "try", "cut")))
    if verb in _LOOKING and len(deed.words) == 2 and way_in(words[1:2]) and deed.joint in ("and", "then"):
        also = len(deed.rest) == 1 and way_in(words[2:])  # `look north and then south`
        return deed.spliced(deed.rest[0].start, deed.rest[0].start, verb) if also else None
    if not (going or (verb in _LOOKING and PREPOSITIONS.at(words, 1))):
        return None
    for at in range(2, len(words)):
        broken = at == len(deed.clause)
        if not (deed.joint == "then" if broken else words[at - 1] == "and"):
            continue
        first, second = words[: at - (not broken)], words_of(deed.rest) if broken else deed.words[at:]
        linked = second[0] in _ONWARD if going else bool(PREPOSITIONS.at(second))
        if not (linked and determined(second[1:])) or (way_in(second[:1]) and second[1] in (",", ".", "then", "and")):
            continue
        if first[-1] in SMALL_WORDS and first[-1] != "it" and {"to", "into", "through"}.isdisjoint(second[:2]):
            continue  # `up and down the room`
        if going and not broken and _is_one_way(deed, first, second):
            return deed.spliced(tokens[at - 1].start, deed.clause[-1].end)
        again = "go" if going and not deed.surround.stealthy else verb if onward else "sneak"
        return deed.spliced(tokens[at].start, tokens[at].start, again)
    return None


def _is_one_way(deed: OwnDeed, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """`climb up the ladder and out through the hatch` is one move."""
    there = route(("go", *second), deed.stages)
    way = route(first, deed.stages).way or way_in(first[1:2])
    return bool(there.ways) and there.way == way and not OPENINGS.isdisjoint(second)


def _without_lead_up(deed: OwnDeed) -> str | None:
    """`I make my excuses and go north`, `I lie down and look under the car`."""
    said = " ".join(deed.words)
    posture = _POSTURE.fullmatch(said)
    tidying = _TIDYING.fullmatch(said)
    if not (posture or tidying or _COURTESY.fullmatch(said)):
        return None
    prop = tidying and (tidying["door"] or tidying["habit"])
    if prop and deed.stages.nouns.resolve(tuple(prop.split()), Need()).status in ("found", "ambiguous"):
        return None
    clause, parse = _next(deed)
    going = bool(clause) and is_motion(clause[0].word)
    if not (going or (parse and (parse.grammar.curious or not (posture or tidying or parse.text)))):
        return None
    descending = (
        deed.words[1:] == ("down",) and deed.words[0] not in ("lie", "lay") and "down" in deed.stages.scope.view.by_id
    )
    if descending and (deed.words[0] == "go" or going or not (parse and parse.clean and parse.target)):
        return None
    return deed.spliced(deed.clause[0].start, deed.rest[0].start)


def _without_leaving(deed: OwnDeed) -> str | None:
    """`I leave the inn and go to the quay`: the going says which way."""
    here = deed.stages.nouns.resolve(deed.words[1:], Need()) if deed.words[1:] else None
    if deed.words[0] != "leave" or (here and here.ids != (deed.stages.scope.view.room.id,)):
        return None
    clause, parse = _next(deed)
    going = parse and parse.target and "travel" in parse.grammar.roles
    return deed.spliced(deed.clause[0].start, clause[0].start) if going else None


def _without_reason(deed: OwnDeed) -> str | None:
    """`I check my notes to see what I know`: the game's own pages need no reason."""
    at = next((at for at in range(2, len(deed.words)) if deed.words[at : at + 2] == ("to", "see")), 0)
    parse = deed.stages.verbs.best(deed.clause[:at]) if at else None
    if not (parse and parse.clean and parse.grammar.meta and not parse.text):
        return None
    return deed.spliced(deed.clause[at].start, deed.clause[-1].end)


def _without_readying(deed: OwnDeed) -> str | None:
    """`smooth out the note and read it`, `lift the stone off the tub and look inside`."""
    words, stages = deed.words, deed.stages
    name = tuple(each for each in deed.clause[1:] if each.word not in ("out", "flat", "up"))
    if words[0] in _RAISING and "off" in words[2:-1]:
        at = words.index("off", 2)
        lid = stages.nouns.resolve(words[1:at], Need())
        things = [stages.scope.view.by_id.get(key) for key in lid.ids] if lid.status == "found" else []
        if words[at - 1] != "lid" and not (things and all(each and each.kind == "detail" for each in things)):
            return None
        name = deed.clause[at + 1 :]
    elif not (words[0] in _READYING or (words[0].startswith("un") and not lexicon.is_word(words[0]))):
        return None
    clause, said = _next(deed)[0], typed(deed.line, name)
    if not (clause and name) or stages.nouns.resolve(words_of(name), Need()).status != "found":
        return None
    it = next((each for each in clause if each.word in ("it", "them")), None)
    start, end = (it.start, it.end) if it else (clause[-1].end, clause[-1].end)
    if words_of(clause[1:]) not in ((), ("inside",), ("in",)) and not it:
        return None
    if clause[0].word not in (*_LOOKING, "read", "see", "examine", "study", "inspect", "rummage", "have", "take"):
        return None
    return deed.spliced(deed.clause[0].start, end, f"{deed.line[deed.rest[0].start : start].rstrip()} {said}")


def _through(deed: OwnDeed) -> str | None:
    """`push open the shop door and go in`, where the door is only described."""
    words, scope = deed.words, deed.stages.scope
    if "open" not in (*words[:2], words[-1]) or OPENINGS.isdisjoint(words):
        return None
    clause = words_of(_next(deed)[0])
    if not (0 < len(clause) < 4 and is_motion(clause[0]) and clause[-1] in _GOING_THROUGH):
        return None
    name = tuple(word for word in words[1:] if word != "open")
    noun = deed.stages.nouns.resolve(name, Need())
    things = [scope.view.by_id[key] for key in noun.ids if key in scope.view.by_id and noun.status != "scenery"]
    core = determined(name)
    way = core and (scope.way_to(core) or (core[1:] and scope.way_to(core[:-1])))
    way = next((each for each in things if each.kind == "exit" and len(things) == 1), way)
    room = any(known.kind == "room" for known in scope.remembered(core[:-1])[1])
    if not (way or room) or any(each.kind not in ("detail", "exit") for each in things):
        return None
    going = f"go {way.id}" if way else f"go to the {' '.join(core[:-1])}"
    return deed.spliced(deed.clause[0].start, _next(deed)[0][-1].end, going)


def _by_the_stairs(deed: OwnDeed) -> str | None:
    """`take the steps down under the bridge`, `climb the stairs to the office`."""
    words, scope = deed.words, deed.stages.scope
    at = next((at for at, word in enumerate(words[:4]) if singular(word) in STAIRS), 0)
    if words[0] not in ("take", "climb") or not at or not words[at + 1 :]:
        return None
    way = words[at + 1] if words[at + 1] in ("up", "down") else "up" * (words[0] == "climb" and words[at + 1] == "to")
    return deed.spliced(deed.clause[0].start, deed.clause[-1].end, f"go {way}") if way in scope.view.by_id else None


def _sifted(deed: OwnDeed) -> str | None:
    """To dig through a barrel is to search it, as to dig through a wall is not."""
    words = deed.words
    personal = words[0] == "go" and (words[2:3] in (("his",), ("her",), ("their",)) or "'s" in words[3:6])
    if personal and words[1] == "through" and OPENINGS.isdisjoint(words):  # `go through his pockets`
        return deed.spliced(deed.clause[0].start, deed.clause[1].end, "search")
    if words[0] not in _SIFTING or words[1:2] != ("through",) or "with" in words:
        return None
    end = next((at for at in range(3, len(words)) if words[at] in ("for", "looking", "to", ",")), len(words))
    noun = deed.stages.nouns.resolve(words[2:end], Need())
    thing = deed.stages.scope.view.by_id.get(noun.ids[0]) if noun.status == "found" else None
    if thing is None or thing.kind in ("door", "exit"):
        return None
    stuff = matter.of_scenery(thing.name)
    solid = stuff.material in ("earth", "stone") or stuff.has("fixed", "ground")
    if words[0] in ("dig", "burrow") and solid and thing.kind != "container" and not stuff.has("hollow"):
        return None
    return deed.spliced(deed.clause[0].start, deed.clause[1].end, "search")
