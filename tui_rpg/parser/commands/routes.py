"""Any verb of motion, with the way that it describes: `slide out down the chute`, `stalk past Tom into the hall`."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tui_rpg.english import mentions, series, singular
from tui_rpg.parser.clauses.matching import way_in
from tui_rpg.parser.commands.own_deed import OwnDeed
from tui_rpg.parser.nouns.index import OPENINGS
from tui_rpg.parser.nouns.phrases import Need, determined, incidental
from tui_rpg.parser.reading import Reading, Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.wordlists import ARTICLES, MANNER, PARTICLES, PREPOSITIONS, STAIRS, WAYS, listed
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.intents import Attempt, Command, Speech
from tui_rpg.world import kinds

_ON_THE_SPOT = listed(
    "lean bend reach stretch turn point wave swing spin bow nod sway kneel crouch stoop shake fly soar float drive "
    "ride sail row swim throw pull move"
)
"""These move the body or something else, but take nobody anywhere on foot."""
_ALSO_GOING = listed("storm skip burst make get set press carry cut charge return exit enter try take")
_WITH_AN_OBJECT = listed("try take follow cross leave exit enter climb descend ascend")
_FORCIBLE = listed("cut charge burst try take")
_GOALS = listed("to toward into for inside in")
_PASSING = listed("through down up out along across via by past")
_LINKS = PREPOSITIONS.words - {"of", "top", "front", "next", "close"} | PARTICLES | {"via", "for", "outside", "after"}
_ENDS = listed(", like as while until so before without because")
_LEVELS = listed("level floor storey story deck landing")
_UPRIGHT = {"up": "up", "upper": "up", "above": "up", "down": "down", "lower": "down", "below": "down"}
_BEARINGS = WAYS | OPENINGS | {"side", "end"}
_SMALL_WAYS = ("in", "out", "up", "down")


def is_motion(verb: str) -> bool:
    return verb in _ALSO_GOING or (kinds.verb(verb).sort == "motion" and verb not in _ON_THE_SPOT)


@dataclass
class Itinerary:
    ways: list[str] = field(default_factory=list)
    """Directions that were named, or whose exits were."""
    hinted: list[str] = field(default_factory=list)
    """Directions that the room's description gives for what was named."""
    goal: str = ""
    beyond: str = ""
    """Where to go on to, if the goal is only on the way."""
    unnamed: bool = False
    """A door or a passage was spoken of, and nothing here is called that."""
    unexplained: bool = False

    @property
    def way(self) -> str:
        found = set(self.ways or self.hinted)
        return found.pop() if len(found) == 1 else ""


def route(words: Words, stages: Stages) -> Itinerary:
    """Where a clause that begins with a verb of motion leads."""
    found = Itinerary()
    if words[1:2] == ("from",) and "to" not in words:  # `I come from the north`
        return found
    start = 3 if words[1:3] in (("my", "way"), ("our", "way")) else 1
    for links, name in _legs(words[start:], stages):
        sided = bool(name) and singular(name[-1]) in _BEARINGS and any(map(_compass, name))
        found.ways += [way for word in (*links, *(name if sided else ())) if (way := _compass(word))]
        if name and not sided and "with" not in links and not _follow(found, words[0], links, name, stages):
            found.unexplained = True
    return found


def travelled(deed: OwnDeed, ruled: Reading) -> Reading | None:
    """The move that the clause describes, where nothing firmer was made of it."""
    stages, words = deed.stages, deed.words
    if not is_motion(words[0]) or _is_firm(deed, ruled) or deed.has_own_verb:
        return None
    grammars, found = stages.syntax.grammars, route(words, stages)
    found.ways += filter(None, [_storey(deed, found.goal)])
    step, journey = grammars.first("travel", "entering"), grammars.first("travel", target="place")
    if not (step and journey):
        return None
    surround = deed.surround
    if found.goal and not (found.ways and found.way):
        going = Command(journey.name, found.goal, stealthy=surround.stealthy)
        if found.beyond:
            later = ". ".join(filter(None, (f"go to {stages.scope.the(found.beyond)}", surround.rest)))
            surround = replace(surround, rest=later)
    elif found.way:
        going = Command(step.name, found.way, stealthy=surround.stealthy)
    elif found.unnamed and not (found.unexplained or ruled.context.pending):
        untried = [way.id for way in stages.scope.view.exits if not way.leads_to]
        if len(untried) != 1:
            return _which_way(stages)
        return stages.concluder.offer((Command(step.name, untried[0], stealthy=surround.stealthy),), surround)
    else:
        return _lost(deed, ruled) if found.unexplained else None
    if not found.unexplained:
        return stages.concluder.act((going,), surround)
    mimed = any(isinstance(each, Attempt) and each.move == "gesture" for each in ruled.intents)
    return stages.concluder.offer((going,), surround) if mimed else None


def _is_firm(deed: OwnDeed, ruled: Reading) -> bool:
    if not ruled.intents:
        return False
    intent, stages = ruled.intents[0], deed.stages
    if isinstance(intent, Speech):
        return not deed.is_narrated
    thing = stages.scope.view.by_id.get(intent.target or "")
    if isinstance(intent, Attempt):
        return thing is not None and thing.kind not in ("exit", "detail", "actor") and intent.move != "gesture"
    grammar = stages.syntax.grammars[intent.verb]
    if "travel" in grammar.roles and _storey(deed, intent.target or ""):
        return False
    if thing is None:  # `escape through the hatch` is no blind flight
        return intent.target is not None or grammar.meta or len(deed.words) < 3 or not grammar.takes("WAY")
    if "travel" in grammar.roles:
        return not (thing.kind == "detail" and grammar.target == "place")
    return thing.kind != "exit" or bool(thing.door)


def _storey(deed: OwnDeed, goal: str) -> str:
    """`go up to the attic`, of which the player has only heard, is by the untried way up."""
    view = deed.stages.scope.view
    way = view.by_id.get(deed.words[1]) if deed.words[1:3] in (("up", "to"), ("down", "to")) else None
    rumoured = next((each for each in view.known if each.id == goal and each.kind == "room" and not each.room), None)
    if not (way and rumoured) or way.leads_to or mentions(view.room.description, rumoured.name):
        return ""
    return way.id


def _lost(deed: OwnDeed, ruled: Reading) -> Reading | None:
    """A journey to nowhere that is known is not to be acted out as though it had been made."""
    attempt = ruled.intents[0] if ruled.intents else None
    if not isinstance(attempt, Attempt) or attempt.move not in ("gesture", "climb"):
        return None
    if attempt.subject and attempt.subject.kind != "missing":
        return None
    if {"to", "into", "for"}.isdisjoint(deed.words[1:4]) or "my" in deed.words[2:]:
        return None
    return _which_way(deed.stages)


def _which_way(stages: Stages) -> Reading | None:
    ways = series([way.id for way in stages.scope.view.exits], "or")
    return stages.concluder.reply("question", f"Which way is that? You can go {ways}.") if ways else None


def _compass(word: str) -> str:
    """A direction that can be nothing else: `north` or `upstairs`, but not `up`."""
    return way_in((word,)) if len(word) > 3 and word not in (*_SMALL_WAYS, "inside", "outside") else ""


def _legs(words: Words, stages: Stages) -> Iterator[tuple[Words, Words]]:
    """Each name, with the small words that lead up to it. Manner and purpose are left out."""
    links: Words = ()
    name: Words = ()
    for at, word in enumerate(words):
        after, named = words[at + 1 : at + 2], stages.scope.is_name(word)
        aimed = word == "to" and after and stages.framer.verb(after[0]) and not stages.scope.is_name(after[0])
        if (
            word in _ENDS
            or MANNER.at(words, at) == len(words) - at > 1
            or aimed
            or (lexicon.is_participle(word) and not named and name[-1:] != ("the",))
        ):
            break
        described = bool(name) and name[-1] in ARTICLES
        level = word in _UPRIGHT and not after and not _LEVELS.isdisjoint(name)
        linking = word in _LINKS or (_compass(word) and not (described and after)) or (word == "of" and not name)
        if linking and not level and not (described and not _compass(word)):
            if determined(name):
                yield links, name
                links = ()
            links, name = (*links, word), ()
        elif described or named or not (stages.framer.is_manner(word) or (word,) in MANNER):
            name = (*name, word)
    yield links, name


def _follow(found: Itinerary, verb: str, links: Words, name: Words, stages: Stages) -> bool:
    """Adds what one leg says of the way. False if it says something else."""
    if name[-2:] == ("next", "room"):
        found.unnamed = True
        return True
    if name[0] == "where" and name[-1] in ("is", "are", "was", "were"):
        name = name[1:-1] or name
    link, view = links[-1] if links else "", stages.scope.view
    if not (link or verb in _WITH_AN_OBJECT):
        return False
    noun = stages.nouns.resolve(name, Need("place", anywhere=True) if link in _GOALS else Need("way"))
    key = noun.ids[0] if noun.status == "found" and not noun.doubtful else ""
    if singular(name[-1]) in _BEARINGS and key in {person.id for person in view.people}:
        key = ""  # `the door` is not the door keeper
    if key == view.room.id and not ("out" in links or verb in ("leave", "exit")):
        return link not in _GOALS
    if key == view.room.id:
        found.hinted.append("out")
    elif thing := view.by_id.get(key):
        return _by_way_of(found, verb, link, thing, name, stages)
    elif key and link in _GOALS:
        found.goal, found.beyond = (found.goal, key) if found.goal else (key, "")
    elif key and link in _PASSING:
        found.goal, found.beyond = key, found.goal
    else:
        return _unlisted(found, links, name)
    return True


def _by_way_of(found: Itinerary, verb: str, link: str, thing: EntityView, name: Words, stages: Stages) -> bool:
    if thing.kind in ("exit", "door"):
        shut = thing.kind == "door" or bool(thing.door)
        if not thing.direction or link not in (*_PASSING, *_GOALS, "of", "") or (shut and verb in _FORCIBLE):
            return False
        found.ways.append(thing.direction)
        return not (thing.kind == "door" and link in ("to", "toward", "up", ""))
    if thing.kind == "detail" and (way := stages.scope.way_towards(determined(name))) and link in _GOALS:
        found.hinted.append(way.id)
        return True
    return link in ("past", "after") or (link in ("across", "along", "over", "by") and not thing.portable)


def _unlisted(found: Itinerary, links: Words, name: Words) -> bool:
    """Another level, a side of the room, or the mere surroundings."""
    head = singular(name[-1])
    upright = {_UPRIGHT[word] for word in (*links, *name) if word in _UPRIGHT}
    floor = name[-2:] == ("the", "floor")
    if len(upright) == 1 and not floor and not (_LEVELS | STAIRS).isdisjoint(map(singular, name)):
        found.ways += upright
        return True
    if head in _BEARINGS:
        found.unnamed = bool(links) and links[-1] in ("through", "via", "down", "along")
        return True
    return incidental(name) and links[-1:] != ("to",)
