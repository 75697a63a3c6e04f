"""The move for a clause that no cue fits: by the verbs that its own is a way of doing, and by the reader."""

from typing import NamedTuple

from tui_rpg.parser.attempts import cues
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import words_of
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world import kinds

SURE, LIKELY = 0.75, 0.5
HARMLESS = ("gesture", "handle", "perform", "inspect")
_VAGUE = ("move", "make", "touch", "change", "take", "turn")
"""Too many verbs are ways of doing these for that to say anything."""
_BORNE_OUT = 0.1
"""The reader's odds that are enough for a move which the verb's kind suggests too."""


class Guess(NamedTuple):
    move: str
    rivals: tuple[str, ...] = ()
    """The other moves that it might be, for a model to choose among."""


def is_physical(verb: str) -> bool:
    return cues.is_verb(verb) or bool(kinds.verb(verb).sort or kinds.verb(_stem(verb)).sort)


def _stem(verb: str) -> str:
    return verb[2:] if verb.startswith(("un", "re")) and "verb" in lexicon.senses(verb[2:]) else verb


def guess(clause: Clause) -> Guess:
    """Where nothing is likely, the move is a harmless one."""
    after = words_of(clause.tokens[1:])
    ranked = cues.likeliest(" ".join(words_of((*clause.tokens, *clause.reason))))
    odds = {label: score for label, score in ranked if label in moves()}
    kin = (*[_stem(clause.verb)] * clause.verb.startswith("re"), *kinds.verb(clause.verb).kin)
    akin = [cue.move for verb in kin if verb not in _VAGUE and (cue := cues.best(verb, after, clause.phrases))]
    things = [each for each in clause.phrases if "thing" in each.tags and not each.link]
    plain = "handle" if things and "walk" not in (clause.verb, *kin) else "gesture"
    move = next((each for each in akin if odds.get(each, 0) >= _BORNE_OUT), plain)
    if ranked[0].label in odds and ranked[0].score >= SURE:
        move = ranked[0].label
    elif move == plain and ranked[0].label in odds and ranked[0].score >= LIKELY:
        move = ranked[0].label if "grave" in moves()[ranked[0].label].traits or ranked[0].label in HARMLESS else move
    slight = next((each.prop for each in clause.phrases if each.prop), None)
    if "grave" in moves()[move].traits and move != "throw" and slight and slight.kind in ("stuff", "body", "clothes"):
        move = plain
    if move not in (*HARMLESS, "feign") and "grave" not in moves()[move].traits:
        # A guess never lays hands on anyone, nor makes the player answer a question about a move they never named.
        first = next((each for each in clause.phrases if each.prop), None)
        move = plain if move in ("move", "lift") and "walk" in (clause.verb, *kin) else move
        move = move if first and "thing" in first.tags and move not in ("combine", "disguise", "distract") else plain
    return Guess(move, tuple(label for label, score in odds.items() if score >= LIKELY / 3 and label != move))
