"""The verbs that format 1 began with. Like the format, this list never changes.

A world that declares one of these adds to it. Any other built-in verb came later than some world, whose author may
have meant something else by the name, so it gives way.
"""

_NAMES = (
    "accept accuse apologize ask ask_for attack blow bow break burn buy cast clap climb close confront cook cough "
    "count cover cry curse cut dance despair dig drink drop eat empty enter examine exits extinguish fill flee fly "
    "follow force frown gather give go go_back go_on go_to haggle here hide hint hug inventory journal jump kiss "
    "kneel knock laugh leave light listen lock look look_in make map mend nod open order pace pay people pet play "
    "point pour pray pull push put quests reach read remove ride ring rub salute say scan search sell shake "
    "shake_hands shout show shrug sigh sing sit sleep smell smile squeeze stand status steal swim swing switch take "
    "talk taste tear tell thank think throw tie toast topics touch train turn type unfold unlock untie use veer wait "
    "wake wave wear whisper whistle wink write xyzzy yawn "
)
ORIGINAL = frozenset(_NAMES.split())
