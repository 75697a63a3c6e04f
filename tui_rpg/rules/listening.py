"""Whether what was said is what a rule listens for."""

from tui_rpg import numerals
from tui_rpg.english import stems
from tui_rpg.perception.talk import TalkView
from tui_rpg.rules.intents import Speech
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.script import Rule


def hear_again(turn: Turn, action: Action) -> None:
    if isinstance(action.intent, Speech) and action.intent.reread:
        action.intent = action.intent.reread(TalkView(turn.state))


def hears(turn: Turn, rule: Rule, action: Action) -> bool:
    if rule.fact and set(rule.fact).isdisjoint(action.intent.facts):
        return False
    said = action.intent.keywords.intersection(rule.words)
    return not rule.words or any(rule.guessable or met(turn, phrase) for phrase in said)


def met(turn: Turn, phrase: str) -> bool:
    """The character has heard or read it, with its numbers in words or in digits."""
    spellings = (phrase, numerals.in_digits(phrase))
    return any(all(turn.state.get(t.WORDS, word) for word in stems(each)) for each in spellings)
