"""Lines that begin with a walk to a person or place out of sight: `go and see the mayor`, `take the pie to Tom`."""

from dataclasses import replace

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import listed
from tui_rpg.rules.intents import Command

_CARRYING = listed("take bring carry deliver return")
_CALLING_ON = listed("see meet check")


def journey(stages: Stages, tokens: Tokens, ruled: Reading, surround: Surround) -> Reading | None:
    """The walk, with the line itself left to be read again on arrival."""
    if not (ruled.flags and ruled.referenced and (going := stages.syntax.grammars.first("travel", target="place"))):
        return None
    if any(token.word == "you" for token in tokens[1:]) and stages.scope.view.partner:
        return None  # `I'll go and see her for you` is a promise
    core = stages.framer.unframe(tokens).core
    verb, peel = core[0].word, words_of(tokens[: len(tokens) - len(core)])
    kinds = ("actor", "room") if verb in _CALLING_ON else ("actor",)
    away = [known for known in stages.scope.view.known if known.id in ruled.referenced and known.kind in kinds]
    if len(away) != 1:
        return None
    walk = (Command(going.name, away[0].id),)
    if (surround.chained and stages.nouns.context.last == walk) or not ("go" in peel or verb in _CARRYING):
        return None
    after = stages.split(core)[1] if verb in _CALLING_ON else core
    return stages.concluder.act(walk, replace(surround, rest=surround.line[after[0].start :] if after else ""))
