"""Looks that are put in other words: a rug that is lifted, the purpose of a walk, a deed that sounds like talk."""

from dataclasses import replace

from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.commands.own_deed import OwnDeed
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.words.tokens import tokenize, words_of
from tui_rpg.parser.words.wordlists import listed
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.intents import Command, Query, Speech
from tui_rpg.world import matter

_SHIFTING = listed("lift raise tilt roll peel flip fold pull push draw move shift turn tug sweep twitch slide")
_ASIDE = listed("up back aside over away")
_EDGES = listed("corner edge end side")
_UNDER = listed("under underneath beneath behind")
_COVERS = listed("picture painting portrait floorboard flagstone flowerpot")
_TO_SEE = (("to", "see"), ("to", "look"), ("to", "check"))


def _is_a_cover(thing: EntityView) -> bool:
    if thing.kind not in ("scenery", "detail", "item") or thing.carried or thing.worn is not None:
        return False
    stuffs = filter(None, map(matter.of_name, (thing.name, *thing.aliases)))
    cloth = any(each.material == "cloth" and not each.has("clothes", "rope", "hollow") for each in stuffs)
    return not thing.portable and (cloth or thing.name.split()[-1] in _COVERS)


def uncovering(deed: OwnDeed) -> Reading | None:
    """`roll back the rug`, `move the crate to see what is behind it`."""
    words, stages = deed.words, deed.stages
    verb = stages.syntax.grammars.first("uncovering")
    if words[0] not in _SHIFTING or verb is None:
        return None
    end = next((at for at in range(2, len(words) - 1) if words[at : at + 2] in _TO_SEE), len(words))
    name = tuple(word for word in words[1:end] if word not in _ASIDE)
    if "of" in name[1:-1] and name[name.index("of") - 1] in _EDGES:
        name = name[name.index("of") + 1 :]
    noun = stages.nouns.resolve(name, Need())
    thing = stages.scope.view.by_id.get(noun.ids[0]) if noun.status == "found" and noun.strain < 1 else None
    if thing is None or thing.kind in ("actor", "exit", "door", "room") or deed.has_own_verb:
        return None
    if not (_is_a_cover(thing) or not _UNDER.isdisjoint(words[end:])):
        return None
    looking, later = stages.first_clause(deed.rest) if deed.rest else ((), ())
    said = [word for word in words_of(looking) if word not in ("it", "them")]
    rest = deed.surround.rest if not (said and said[-1] in _UNDER) else deed.line[later[0].start :] if later else ""
    command = Command(verb.name, thing.id, stealthy=deed.surround.stealthy)
    return stages.concluder.act((command,), replace(deed.surround, rest=rest))


def purpose(deed: OwnDeed) -> Reading | None:
    """What a walk was for, read on arrival. It is done if it is plain and harmless, and is otherwise let go."""
    stages, last = deed.stages, deed.stages.nouns.context.last
    walked = bool(last) and "travel" in stages.syntax.grammars[last[-1].verb].roles
    if not (deed.surround.chained and walked and deed.words[0] == "to" and deed.clause[1:]):
        return None
    if not stages.framer.verb(deed.words[1]) or stages.scope.is_name(deed.words[1]):
        return None
    reading = ClauseReader(stages).read(deed.clause[1:], deed.surround)
    for intent in reading.intents[:1]:
        grammar, thing = stages.syntax.grammars[intent.verb], stages.scope.view.by_id.get(intent.target or "")
        fetching = grammar.target == "takeable" and not grammar.grave and thing and thing.portable and not thing.owned
        if thing and thing.kind not in ("room", "exit", "actor") and (grammar.curious or fetching):
            return replace(reading, rest=deed.surround.rest)
    return Reading(rest=deed.surround.rest, context=stages.nouns.context, outcome="refused", needless=True)


def unspoken(deed: OwnDeed, ruled: Reading) -> Reading | None:
    """`I look round the hall` and `I'd like to train my charm` are not said to anybody."""
    stages = deed.stages
    if not (deed.is_narrated and ruled.intents and isinstance(said := ruled.intents[0], Speech)) or said.reported:
        return None
    if deed.rest and deed.joint == ".":
        return None
    reading = ClauseReader(stages).read(deed.clause, deed.surround)
    if deed.words[0] == "feel" and not _UNDER.isdisjoint(deed.words[1:2]):
        return replace(reading, rest=deed.surround.rest)
    if not reading.intents or reading.guessed:
        return None
    intent = reading.intents[0]
    training = isinstance(intent, Query) and "my" in deed.words and len(tokenize(intent.text)) == 1
    looking = deed.words[0] == "look" and stages.syntax.grammars[intent.verb].curious and len(deed.words) > 2
    return replace(reading, rest=deed.surround.rest) if training or looking else None
