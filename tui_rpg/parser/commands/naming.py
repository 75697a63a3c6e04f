"""Commands that end in a name of the player's choosing, which is taken as typed: `save before the fight`."""

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, tokenize, words_of
from tui_rpg.parser.words.wordlists import SELF
from tui_rpg.rules.grammar import OWN_GROUP
from tui_rpg.rules.intents import Command


def named(line: str, stages: Stages) -> Reading | None:
    tokens = tokenize(line)
    if not any("naming" in fit.form.grammar.roles for fit in stages.syntax.forms.fits(words_of(tokens[:1]))):
        return None
    clause, rest = _ending(tokens, line, stages)
    fits = [fit for fit in stages.syntax.forms.fits(words_of(clause)) if "naming" in fit.form.grammar.roles]
    if not (fits := [fit for fit in fits if not fit.lacking]) or _is_in_the_story(clause, stages):
        return None
    fit = max(fits, key=lambda fit: fit.spans[0].start if fit.spans else len(clause))
    end = max(clause[-1].end, 0 if rest else len(line.rstrip(" .")))
    name = line[clause[fit.spans[0].start - 1].end : end].strip() if fit.spans else ""
    surround = Surround(line, clause, line[rest[0].start :] if rest else "")
    return stages.concluder.act((Command(fit.form.grammar.name, text=name),), surround)


def _ending(tokens: Tokens, line: str, stages: Stages) -> tuple[Tokens, Tokens]:
    """The name runs on to `then`, or to a real command. Neither `rock and roll` nor `act2.n` is cut short."""
    for clause, rest, joint in stages.splitter.breaks(tokens):
        if not rest or (" " in line[clause[-1].end : rest[0].start] and (joint == "then" or stages.is_command(rest))):
            break
    return clause, rest


def _is_in_the_story(clause: Tokens, stages: Stages) -> bool:
    """`load the cart` and `save the old man` are not about the game."""
    words, parse = words_of(clause), stages.verbs.best(clause)
    if parse and parse.clean and (parse.second or parse.grammar.group == OWN_GROUP):
        return True
    if len(words) > 2 and words[1] in ("it", "them"):
        return True
    pointed = words[1:2] in (("the",), ("my",), ("this",), ("him",), ("her",)) or words[1:] in SELF
    return pointed and stages.nouns.resolve(words[1:], Need()).status in ("found", "ambiguous", "absent")
