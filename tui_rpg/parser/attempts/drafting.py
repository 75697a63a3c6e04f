"""Makes an attempt of a clause and a move, once the move has been squared with what the clause names."""

from dataclasses import replace

from tui_rpg.parser.attempts import clause as clauses
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import tokenize, typed, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    SMALL_WORDS,
)
from tui_rpg.rules.intents import Attempt, Prop
from tui_rpg.rules.referee.moves import moves

LOOKING = ("look", "examine", "inspect", "study", "check", "search")
_ON_AN_OBJECT = ("tie", "lift", "move", "topple", "throw", "wedge", "restore", "shape")
_AFOOT = ("stand", "step", "balance", "perch")
_ASTRIDE = ("on", "onto", "up", "over", "across", "off", "down", "from")
_BY_HAND = ("move", "handle", "break", "topple", "wedge", "shape", "combine", "lift", "place", "strike")
"""Done to a part of oneself, each of these is only a gesture."""


def _is_on_something(clause: Clause) -> bool:
    return any("thing" in each.tags or "person" in each.tags for each in clause.phrases)


def _is_astray(clause: Clause, move: str) -> bool:
    """The cue's particle belongs to some other phrase: `stand by the wall with my hat on`, `pour myself a drink`."""
    first = next((each for each in clause.phrases if "thing" in each.tags), None)
    if move == "soak":
        return clause.verb == "pour" and [each.link for each in clause.phrases[:2]] == ["", ""]
    if move in ("place", "move") and first:  # `slide along the floor on my knees`
        return first is clause.phrases[0] and first.link in ("along", "across")
    if move == "squeeze":  # `fall in step`
        return first is not None and len(first.tokens) == 1 and "unlisted" in first.tags and first.link == "in"
    return move == "climb" and clause.verb in _AFOOT and first is not None and first.link not in _ASTRIDE


def props_of(attempt: Attempt) -> list[Prop]:
    return [each for each in (attempt.subject, attempt.means, attempt.place) if each]


class Drafter:
    def __init__(self, stages: Stages) -> None:
        self._stages, self._view = stages, stages.scope.view

    def attempt(self, clause: Clause, move: str, surround: Surround) -> Attempt:
        direct = next((each for each in clause.phrases if each.prop or not each.link), None)
        if direct and direct.prop and direct.prop.kind == "body" and not direct.link and move in _BY_HAND:
            move = move if move == "strike" and len(clause.phrases) > 1 else "gesture"
        if move == "inspect" and clause.verb == "hold" and direct and "self" in direct.tags and not clause.purpose:
            move = "gesture"
        if clause.verb == "help" or _is_astray(clause, move):
            move = "gesture"
        if move == "burn" and clause.verb == "hold" and clause.purpose == "discovery":
            move = "inspect"
        things = sum("thing" in each.tags for each in clause.phrases)
        if move == "combine" and (
            things < 2 if clause.verb in ("join", "connect") else clause.verb == "make" and not things
        ):
            move = "gesture"
        bit = direct is not None and words_of(direct.tokens[:1]) == ("a",) and "of" in words_of(direct.tokens[2:3])
        if move == "break" and bit and any(each.link == "off" for each in clause.phrases):
            move = "handle"
        if move == "handle" and direct and direct.link in ("along", "across", "around", "toward"):
            move = "gesture"
        after = lexicon.senses(clause.tokens[1].word) if len(clause.tokens) > 1 else {}
        if (
            clause.verb == "look"
            and "adj" in after
            and "noun" not in after
            and clause.tokens[1].word not in SMALL_WORDS
        ):
            move = "feign"
        figure = (
            direct is not None and not direct.link and not direct.prop and not direct.unsure and bool(direct.tokens)
        )
        if figure and move in _ON_AN_OBJECT and (len(clause.phrases) > 1 or surround.chained):
            move = "gesture"  # `hitch a ride on the cart` ties nothing to it
        idle = "idle" in moves()[move].traits
        if clause.purpose == "concealment" and (idle or move in ("mark", "cover", "tie", "move")):
            move = "disguise"
        elif clause.purpose == "discovery" and move in ("gesture", "handle", "strike") and _is_on_something(clause):
            move = "inspect"
        attempt = clauses.attempt(clause, moves()[move], surround.line, self._stages)
        if move == "handle" and attempt.target and clause.verb in self._stages.syntax.grammars:
            attempt = replace(attempt, stock=clause.verb)  # `ring the bell with a stick` is ringing it still
        noticed = [self._view.by_id[key] for key in self._stages.nouns.context.it if key in self._view.by_id]
        letter = any("paper" in each.tags or "note" in words_of(each.tokens) for each in clause.phrases[:1])
        if (
            move == "mark"
            and surround.chained
            and not (attempt.subject or letter)
            and noticed
            and not noticed[0].carried
        ):
            attempt = replace(attempt, subject=Prop("seen", noticed[0].name, noticed[0].id), target=noticed[0].id)
        return replace(attempt, stealthy=surround.stealthy, prelude=bool(surround.rest))

    def conclude(self, attempt: Attempt, clause: Clause, surround: Surround, unsure: bool = False) -> Reading:
        concluder, grave = self._stages.concluder, "grave" in moves()[attempt.move].traits
        respelt = any(token.corrected for token in clause.tokens)
        if unsure or surround.mood == "hedged" or (grave and respelt):
            return concluder.offer((attempt,), surround)
        named = next(
            (
                each
                for each in clause.phrases
                if each.prop and attempt.subject in (each.prop, each.handful or each.prop)
            ),
            None,
        )
        direct = next((each for each in clause.phrases if not each.link and not each.prop), None)
        if direct and direct.tokens[0].word in ARTICLES and len(clause.phrases) > 1:
            named = direct
        if named and named.prop and named.prop.kind == "body":
            named = next((each for each in clause.phrases if "thing" in each.tags), named)
        it = next((token for token in tokenize(surround.rest)[:8] if token.word in ("it", "them")), None)
        whole = named is not direct and attempt.target is not None and not (attempt.subject and attempt.subject.part)
        if named and it and not whole:  # only things have ids for a pronoun to point at
            noun = typed(surround.line, named.tokens)
            surround = replace(surround, rest=surround.rest[: it.start] + noun + surround.rest[it.end :])
        return concluder.act((attempt,), surround)
