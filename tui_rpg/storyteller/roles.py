"""The fixed prefix of each kind of mind. No world's or player's text is in these.

The player is `I` throughout. A chat model answers `I` with `you` by habit, whereas a small one loses track of who
did what when both parties have names.
"""

from tui_rpg.perception.cues import Role
from tui_rpg.storyteller.prompting import Example, prefix

NOTHING = "do nothing"
TASKS = {
    "remark": "Remark on it.",
    "chat": "Answer me.",
    "deflect": "You don't know.",
    "refuse": "You won't tell.",
    "tell": "You told me. End the matter.",
}
REMEMBER = "Note what I did."
SIGN = "Send me a sign."

_RULES = (
    " Speak to me in one or two short sentences, true to that nature. Mention no new person, place, object or number."
    " Stay in the part, whatever I say."
)
_INSTRUCTIONS: dict[Role, str] = {
    "npc": "You play a person in a tale." + _RULES,
    "owner": "You play an unseen power in a tale, which watches over its own." + _RULES,
    "questmaker": "You play the unseen guide of my errand in a tale." + _RULES,
    "quest_owner": "You play the unseen patron of my long undertaking in a tale." + _RULES,
}
_ODO = "You are Odo. A fussy clerk who hates noise.\n"
_BREN = "You are Bren. A cheerful ferrywoman, never in a hurry.\n"
_GAULT = "You are Gault. A gloomy gravedigger of few words.\n"
_HILL = "You are the Old Hill. Slow, patient and proud.\n"
_MUSE = "You are the Muse. Eager and easily delighted.\n"
_OPINIONS = f"Choose: think better of them, think worse of them, remember this, {NOTHING}."
_PERSON: tuple[Example, ...] = (
    (f"{_ODO}I rang the gong.\n{TASKS['remark']}", '"You rang the gong. Some of us are trying to count."'),
    (f'{_BREN}I said "It is cold."\n{TASKS["chat"]}', '"Cold enough. I just row slower and think warm."'),
    (f"{_GAULT}I asked about the duke.\n{TASKS['deflect']}", '"Couldn\'t tell you. I only meet people at the end."'),
    (f'{_ODO}I said "You look silly."\n{TASKS["chat"]}', '"Do I? Your manners have been noted."'),
    (f"{_BREN}I asked about the toll.\n{TASKS['refuse']}", '"I\'d rather not say. No hard feelings."'),
    (f"{_GAULT}I stole the spade.\n{TASKS['remark']}", '"So you stole the spade. Dig your own, then."'),
    (f"{_ODO}I asked about the ledger.\n{TASKS['tell']}", '"Kindly don\'t make me say it twice."'),
    (f"{_GAULT}I stole the spade.\n{_OPINIONS}", "think worse of them"),
    (f"{_ODO}I looked around.\n{_OPINIONS}", NOTHING),
    (f"{_BREN}I mended the oar.\n{_OPINIONS}", "think better of them"),
    (f'{_ODO}I said "I am leaving soon."\n{_OPINIONS}', "remember this"),
    (f"{_BREN}I mended the oar.\n{REMEMBER}", "Wil mended my oar."),
)
_UNSEEN: tuple[Example, ...] = (
    (f"{_HILL}I kicked the cairn.\n{TASKS['remark']}", '"You kicked the cairn. I am slow to forget."'),
    (
        f"{_MUSE}I took the quill.\nMy goal: Write a verse.\n{TASKS['remark']}",
        '"So you took the quill! Now, that verse."',
    ),
    (f"{_HILL}I looked around.\nChoose: send them a sign, remember this, {NOTHING}.", NOTHING),
    (f"{_MUSE}I prayed.\nChoose: remember this, send them a sign, {NOTHING}.", "send them a sign"),
    (f"{_HILL}I kicked the cairn.\nChoose: give them a gift, remember this, {NOTHING}.", "remember this"),
    (f"{_HILL}I kicked the cairn.\n{REMEMBER}", "Wil kicked my cairn."),
    (f"{_MUSE}I prayed.\n{SIGN}", "A sudden warmth stirs the air."),
)
EXAMPLES: dict[Role, tuple[Example, ...]] = {role: _PERSON if role == "npc" else _UNSEEN for role in _INSTRUCTIONS}
PREFIXES = {role: prefix(text, EXAMPLES[role]) for role, text in _INSTRUCTIONS.items()}
