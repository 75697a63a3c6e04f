"""Lines that begin with a walk to a person or place out of sight: `go and see the mayor`, `take the pie to Tom`."""

from dataclasses import replace

from tui_rpg.parser.kit import Kit
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.tokens import Tokens, words_of
from tui_rpg.parser.verdict import Setting
from tui_rpg.parser.wordlists import listed
from tui_rpg.rules.grammar import Command

_CARRYING = listed("take bring carry deliver return")
_CALLING_ON = listed("see meet check")


def errand(kit: Kit, tokens: Tokens, ruled: Reading, setting: Setting) -> Reading | None:
    """The walk, with the line itself left to be read again on arrival."""
    if not (ruled.flags and ruled.referenced and "go_to" in kit.language.grammars):
        return None
    core = kit.framer.unframe(tokens).core
    verb, peel = core[0].word, words_of(tokens[: len(tokens) - len(core)])
    kinds = ("actor", "room") if verb in _CALLING_ON else ("actor",)
    away = [known for known in kit.scope.view.known if known.id in ruled.referenced and known.kind in kinds]
    if len(away) != 1:
        return None
    walk = (Command("go_to", away[0].id),)
    if (setting.chained and kit.nouns.context.last == walk) or not ("go" in peel or verb in _CARRYING):
        return None
    after = kit.split(core)[1] if verb in _CALLING_ON else core
    return kit.judge.act(walk, replace(setting, rest=setting.line[after[0].start :] if after else ""))
