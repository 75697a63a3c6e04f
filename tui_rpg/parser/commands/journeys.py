"""Lines that begin with a walk to a person or place out of sight: `go and see the mayor`, `take the pie to Tom`."""

from dataclasses import replace

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.own_deed import OwnDeed
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import listed
from tui_rpg.rules.intents import Command

_CARRYING = listed("take bring carry deliver return")
_ERRANDS = listed("get fetch collect retrieve grab pick read look examine inspect study search check see")
_CALLING_ON = listed("see meet check")


def journey(stages: Stages, tokens: Tokens, ruled: Reading, surround: Surround) -> Reading | None:
    """The walk, with the line itself left to be read again on arrival."""
    if not (ruled.flags and ruled.referenced and (going := stages.syntax.grammars.first("travel", target="place"))):
        return None
    if any(token.word == "you" for token in tokens[1:]) and stages.scope.view.partner:
        return None  # `I'll go and see her for you` is a promise
    core = stages.framer.unframe(tokens).core
    verb, peel = core[0].word, words_of(tokens[: len(tokens) - len(core)])
    kinds: tuple[str, ...] = ("actor", "room") if verb in _CALLING_ON else ("actor",)
    kinds = (*kinds, "room", "item", "container", "scenery", "surface") if "go" in peel and verb in _ERRANDS else kinds
    away = [known for known in stages.scope.view.known if known.id in ruled.referenced and known.kind in kinds]
    if len(away) != 1:
        return None
    walk = (Command(going.name, away[0].id),)
    if (surround.chained and stages.nouns.context.last == walk) or not ("go" in peel or verb in _CARRYING):
        return None
    after = stages.split(core)[1] if verb in _CALLING_ON or away[0].kind == "room" else core
    return stages.concluder.act(walk, replace(surround, rest=surround.line[after[0].start :] if after else ""))


def with_purpose(deed: OwnDeed, reading: Reading) -> Reading:
    """`go to the study to read the will`: what the walk is for is left to be read on arrival."""
    stages, words = deed.stages, deed.words
    if not any("travel" in stages.syntax.grammars[each.verb].roles for each in reading.intents):
        return reading
    aims = (at for at in range(2, len(words) - 2) if words[at] == "to" and words[at + 1] in _ERRANDS)
    at = next((at for at in aims if not stages.scope.is_name(words[at + 1])), 0)
    return (
        replace(reading, rest=deed.line[deed.clause[at].start :])
        if at and reading.rest == deed.surround.rest
        else reading
    )
