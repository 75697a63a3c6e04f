"""Works out what an intent's free words mean, so that the rules need never read them."""

from dataclasses import replace

from tui_rpg import numerals
from tui_rpg.english import stems
from tui_rpg.perception.talk import TalkView
from tui_rpg.perception.views import View
from tui_rpg.rules.intents import Intent


def understood(intent: Intent, view: View, talk: TalkView) -> Intent:
    if not intent.text:
        return intent
    keywords = numerals.keywords(intent.text, talk.passwords)
    return replace(intent, keywords=keywords, terms=frozenset(stems(intent.text)))
