"""Turns of phrase that belong to no one verb: questions, and steps that only lead up to an act."""

from collections.abc import Sequence
from dataclasses import replace

from tui_rpg.rules.grammar import Grammar

_QUESTIONS = {
    "look": (
        "where am|are i|we now|standing?",
        "what is here|around|around_me|around_here|nearby|this_place|this_room|in_here|there|going_on|happening",
        "what else? do|can i see here|around|around_me?",
        "what else is here|there|around",
        "who else? is here|around|there|nearby|with_me",
        "is anyone|anybody|anything here|around|there",
        "is there anyone|anybody|anything else? here|around|nearby",
        "what room|place is this",
        "what room am i in",
        "where is this",
        "what|where i see|am",
    ),
    "inventory": (
        "what am i carrying|holding|wearing",
        "what items|things|stuff|gear|equipment|else? do|have i have|got|carry|own on_me|with_me|in_my_pockets|"
        "in_my_inventory?",
        "what is in my pockets|pocket|inventory|hands|hand|bag|pack|backpack",
        "what i am carrying|holding|wearing",
        "what i have got? on_me?",
        "am i carrying|holding anything",
        "do i have anything on_me|in_my_pockets?",
        "my inventory|things|stuff|items",
    ),
    "examine": (
        "what|who is|are TARGET",
        "what else? is|lies|sits that|this? on|on_top_of|upon TARGET",
        "what do|does TARGET look like",
        "what is|are TARGET like|made_of",
        "how do|does TARGET look",
        "where is|are TARGET",
        "is|are TARGET open|closed|shut|locked|unlocked|lit|on|off|edible|alive|dead",
        "is there? anything|something on|special_about|interesting_about|unusual_about TARGET",
        "is|are there TARGET here?",
        "do i have|see TARGET",
    ),
    "look_in": (
        "what else? is in|inside|inside_of|within TARGET",
        "what do|does TARGET contain|hold",
        "what TARGET contains|holds",
        "is there? anything|something in|inside TARGET",
        "is TARGET empty",
    ),
    "search": ("what is under|behind|beneath TARGET", "is there? anything|something under|behind|beneath TARGET"),
    "read": ("what do|does TARGET say|read", "what is written on|in TARGET", "what TARGET says"),
    "light": ("TARGET on",),
    "extinguish": ("TARGET off|out",),
    "wear": ("TARGET on", "on with|goes TARGET"),
    "remove": ("TARGET off",),
    "put": ("TARGETS goes|belongs|can_go back? in|into|inside|on|onto SECOND",),
    "listen": ("what do|can i hear", "what is that noise|sound", "do i hear anything"),
    "smell": ("what do|can i smell", "what is that smell", "what|how do|does TARGET smell like|of?"),
    "touch": ("what|how do|does TARGET feel like?",),
    "hint": ("what should|do|shall i|we do now|next?", "what now|next", "now what", "am stuck|lost", "what to do"),
    "help": ("what can i do|type|say", "how do i play", "how does this work", "what are the commands"),
    "exits": ("where can i go", "which way|ways can i go", "what|where are the exits", "what exits are there"),
    "status": (
        "who am i",
        "how am i doing?",
        "am i hurt|injured|wounded",
        "what is my health|score|level",
        "how long|much_time|much_longer|much_money do|have i have|got left|on_me?",
        "how much time is left",
    ),
    "recap": (
        "what was|were i|we doing|up_to",
        "where was|were i|we",
        "what has happened so_far?",
        "what happened so far",
    ),
    "quests": ("what am i supposed|meant to do|be_doing", "what is|are my quest|quests|goal|goals|task|tasks|job"),
    "journal": ("what do i know", "what have i learned|learnt"),
}

PRELUDE = Grammar(
    "prelude",
    (
        "go|walk|head|move|step|run|stroll|wander|come|hurry|rush|amble|saunter|stride|sneak|creep|tiptoe|sidle|get "
        "over|up|across|back|closer|close? to|toward|near TARGET",
        "go|walk|head|move|step|run|stroll|wander|come|hurry over|up|forward|closer|across|back_a_step",
        "approach|face|near TARGET",
        "turn|lean|bend|kneel|crouch|stoop|squat|reach down|over|out|in|up|forward|closer|around|across? "
        "to|toward|by|beside|near|over|at|before|into|in|inside|under|across|next_to|in_front_of TARGET",
        "lean|bend|kneel|crouch|stoop|squat|reach down|over|out|in|inside|up|forward|closer|across?",
        "reach|stretch|put|hold out? my hand|arm out?",
        "turn around|round",
        "turn|twist|try|grab|grasp|take the handle|knob|doorknob|latch",
        "tear|break|cut|rip|slice off TARGET",
        "take|draw a deep? breath",
        "steel|brace|steady|ready myself",
        "clear my throat",
        "roll up my sleeves",
        "pause|hesitate|stop",
        "stand|stay|keep|hold still|quiet",
        "hold my breath",
    ),
)
"""A clause that only sets the scene for the next: `walk over to the table and ...`. It is passed over."""


def questions(grammars: Sequence[Grammar]) -> list[Grammar]:
    """The questions that these verbs answer, as further forms of them."""
    return [replace(grammar, forms=_QUESTIONS[grammar.name]) for grammar in grammars if grammar.name in _QUESTIONS]
